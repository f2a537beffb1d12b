"""Where an exercise is answered: options, a number, a sketch, or a goal that is watched for."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from lrviz.core.base.errors import InputError
from lrviz.files.tables.cells import typed_number
from lrviz.lessons.exercise import MOST_OPTIONS, Attempt, Exercise
from lrviz.lessons.rehearsal import Rehearsal, Verdict
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import button, column, explain, label, row
from lrviz.ui.state.task import Task
from lrviz.ui.teaching import progress
from lrviz.ui.teaching.lecture import Lecture

_REST_MS = 300  # after a change, before a goal is checked


class _OptionButton(QPushButton):
    """Its text wraps."""

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.words = label(wrap=True)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(layout := row(self.words))
        layout.setContentsMargins(theme.px(8), 0, theme.px(8), 0)

    def show_text(self, text: str, width: int) -> None:
        self.words.setText(text)
        explain(self, text, "")
        self.setFixedHeight(self.words.heightForWidth(width - theme.px(16)) + theme.px(9))


class AnswerPanel(QWidget):
    said = Signal()

    def __init__(self, lecture: Lecture) -> None:
        super().__init__()
        self._lecture, self._store = lecture, lecture.store
        self._rehearsal: Rehearsal | None = None
        self._misses = 0
        self.options = [_OptionButton() for _ in range(MOST_OPTIONS)]
        for at, each in enumerate(self.options):
            each.clicked.connect(partial(self.choose, at))
        self.typed = QLineEdit(maxLength=40, placeholderText=tr("Your answer"))
        explain(self.typed, tr("Your answer"), "")
        self.typed.returnPressed.connect(self._check)
        self.check = button(tr("Check"), "", self._check, small=True, primary=True)
        self.hint = button(tr("Hint"), "", self._show_hint, small=True)
        self.fresh = button(
            tr("New numbers"), tr("The same question, on other data"), lecture.reseed, small=True
        )
        self.feedback = label(wrap=True)
        self.feedback.setAlignment(Qt.AlignmentFlag.AlignTop)
        tools = row(self.typed, self.check, None, self.hint, self.fresh, spacing=4)
        self.setLayout(column(*self.options, tools, self.feedback, spacing=4))
        self.task = Task(lecture.playback.pool, self)
        self._rest = QTimer(self, interval=_REST_MS, singleShot=True)
        self._rest.timeout.connect(self._check_goal)
        self._store.changed.connect(self._watch)

    @property
    def busy(self) -> bool:
        return self.task.running or self._rest.isActive()

    def show_stage(self, width: int) -> int:
        """Returns the height that it needs when it asks, with room for feedback."""
        script, lecture = self._lecture.script, self._lecture
        rehearsal = script.rehearsal if script and script.scene.exercise else None
        if rehearsal is not self._rehearsal or not lecture.asking:
            self._rehearsal, self._misses = rehearsal, 0
            self._clear()
        self.setVisible(bool(rehearsal and lecture.asking))
        if not (script and rehearsal):
            return 0
        exercise = rehearsal.exercise
        texts = [script.filled(each.text) for each in exercise.options] * (
            exercise.kind == "choice"
        )
        for at, each in enumerate(self.options):
            each.setVisible(at < len(texts))
            each.show_text(f"{at + 1}   {texts[at]}" if at < len(texts) else "", width)
        self.typed.setVisible(exercise.kind == "number")
        self.check.setVisible(exercise.kind in ("number", "sketch"))
        self.hint.setVisible(bool(exercise.hint))
        self.fresh.setVisible(exercise.fresh)
        if exercise.kind == "sketch" and lecture.asking:
            self._store.look(tool="sketch")
        if not self.feedback.text() and (before := progress.answered(exercise.id)) and before.right:
            self._say(
                tr("Solved earlier on this computer. That answer is kept."), theme.current.muted
            )
        options = sum(each.height() + 4 for each in self.options[: len(texts)])
        return options + self.check.sizeHint().height() + 2 * self.fontMetrics().lineSpacing() + 12

    def choose(self, option: int, *_: object) -> None:
        if self.options[option].isVisible():
            for at, each in enumerate(self.options):
                each.setChecked(at == option)
            self._hand_in(Attempt(self._lecture.seed, option=option))

    def _clear(self) -> None:
        self.task.cancel()
        self._rest.stop()
        self.typed.clear()
        self.typed.clearFocus()
        self.feedback.clear()
        for each in self.options:
            each.setChecked(False)

    def _check(self) -> None:
        """What is no answer at all does not count as a try."""
        typed, sketch = self.typed.text().strip(), self._store.view_state.sketch
        if self.typed.isVisible() and typed_number(typed) is None:
            self._say(tr("Type a number, such as 0.25."), theme.current.muted)
        elif not self.typed.isVisible() and len(sketch) < 2:
            self._say(tr("Draw a line on the plane first."), theme.current.muted)
        else:
            self._hand_in(Attempt(self._lecture.seed, typed=typed, sketch=sketch))

    def _hand_in(self, attempt: Attempt) -> None:
        assert self._rehearsal is not None
        try:
            self._take(attempt, self._rehearsal.verdict(attempt))
        except InputError as error:
            self._refuse(error)

    def _watch(self) -> None:
        if self._lecture.asking and self._rehearsal and self._rehearsal.exercise.kind == "goal":
            self._rest.start()

    def _check_goal(self) -> None:
        if self._rehearsal and self._lecture.asking:
            attempt = self._rehearsal.attempt_of(self._store.experiment, self._lecture.seed)
            work = partial(self._rehearsal.verdict, attempt)
            if attempt.settings or attempt.start:
                self.task.start("", work, partial(self._take, attempt), self._refuse)

    def _take(self, attempt: Attempt, verdict: Verdict) -> None:
        assert self._rehearsal is not None
        exercise, colours = self._rehearsal.exercise, theme.current
        if exercise.kind == "goal" and not verdict.right:  # the way there is no wrong answer
            self._say(tr("Not yet."), colours.muted)
            return
        if self._lecture.keeps_answers:
            progress.record(exercise.id, attempt, verdict.right)
        self._lecture.answered.emit()
        self._misses += not verdict.right
        if verdict.right:
            self._say(
                "✓ "
                + (tr("Goal met.") if exercise.kind == "goal" else tr("Right."))
                + " "
                + tr("Go on, to see why."),
                theme.class_ink(2),
            )
        else:
            self._say(
                " ".join(
                    ["✗", said(verdict.remark) or tr("Not that one."), self._advice(exercise)]
                ),
                colours.threshold,
            )

    def _advice(self, exercise: Exercise) -> str:
        if exercise.hint and self._misses == 1 and self._lecture.script:
            return self._lecture.script.filled(exercise.hint)
        return tr("Try again, or go on to see why.")

    def _show_hint(self) -> None:
        if script := self._lecture.script:
            assert script.scene.exercise is not None
            self._say(script.filled(script.scene.exercise.hint), theme.current.ink)

    def _refuse(self, error: InputError) -> None:
        self._say(said(error), theme.current.threshold)

    def _say(self, text: str, colour: str) -> None:
        self.feedback.setText(text)
        self.feedback.setStyleSheet(f"color: {colour}")
        self.said.emit()
