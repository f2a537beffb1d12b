"""One scene's words, views, exercise and beats, over its preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import compress, pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QTabWidget,
    QWidget,
)

from lrviz.core.base.errors import InputError
from lrviz.lab.experiment import SETTINGS
from lrviz.lessons.caption_values import meaning
from lrviz.lessons.lesson import LONGEST_TEXT, LONGEST_TITLE, Beat, Scene
from lrviz.ui.kit import theme
from lrviz.ui.kit.checklist import Checklist
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import (
    Choice,
    boxed,
    button,
    column,
    explain,
    label,
    row,
    scrolled,
    shortened,
)
from lrviz.ui.panels.controls import CONTROLS, TIMELINE
from lrviz.ui.state.marks import HIDDEN, MARKS
from lrviz.ui.state.playback import Playback
from lrviz.ui.teaching.exercise_form import ExerciseForm
from lrviz.ui.teaching.scene_preview import ScenePreview
from lrviz.ui.teaching.words_box import WordsBox
from lrviz.ui.views.view_area import views_for_scenes


class SceneForm(QWidget):
    def __init__(
        self,
        playback: Playback,
        current: Callable[[], Scene],
        revise: Callable[..., object],
        refuse: Callable[[InputError], object],
        width: int,
    ) -> None:
        """`current` is the main window's state."""
        super().__init__()
        self._playback, self._current, self._revise, self._refuse = (
            playback,
            current,
            revise,
            refuse,
        )
        self._scene: Scene | None = None
        self.preview = ScenePreview(playback.pool, width)
        self.preview.numbered.connect(self._offer_numbers)
        self.numbers = Choice(
            tr("Insert a number"), tr("It is computed from the scene's own run"), self._insert
        )
        self.numbers.setPlaceholderText(tr("Insert a number"))
        self.numbers.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.exercise = ExerciseForm(lambda exercise: self._change(exercise=exercise))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName(tr("Parts of the scene"))
        self.tabs.addTab(self._words_page(), tr("Words"))
        self.tabs.addTab(self._views_page(), tr("Views"))
        self.tabs.addTab(scrolled(self.exercise), tr("Exercise"))
        self.tabs.addTab(self._beats_page(), tr("Beats"))
        self.tabs.currentChanged.connect(self._show_preview)
        self.setLayout(layout := column(self.tabs, self.numbers, self.preview, spacing=4))
        layout.setStretch(0, 1)

    def _words_page(self) -> QWidget:
        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=tr("The scene's title"))
        explain(self.title, tr("The scene's title"), "")
        self.title.textEdited.connect(lambda text: self._change(title=text))
        hint = tr(
            "One idea, in a few lines. It may have {examples}", examples=r"$\sigma(z)$, **…**, - …"
        )
        self.caption = WordsBox(tr("Caption"), hint, lambda text: self._change(caption=text))
        self.prompt = WordsBox(
            tr("Try it"), tr("One thing to try"), lambda text: self._change(prompt=text)
        )
        layout = column(self.title, self.caption, self.prompt, spacing=3)
        layout.setStretch(1, 3)
        layout.setStretch(2, 1)
        return boxed(layout)

    def _views_page(self) -> QWidget:
        self.views = Checklist([tr("Views")], self._tick)
        self.controls = Checklist([tr("Controls")], self._tick)
        self.marks = Checklist([tr("At first")], self._tick)
        return boxed(row(self.views, column(self.controls, self.marks, spacing=3), spacing=3))

    def _beats_page(self) -> QWidget:
        self.beats = QListWidget()
        self.beats.setAccessibleName(tr("Beats"))
        self.beats.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.beats.setMinimumHeight(theme.px(40))
        self.beats.currentRowChanged.connect(self._show_beat)
        self.beat_text = WordsBox(
            tr("The beat's words"),
            tr("Words that appear with this beat, if any"),
            self._reword_beat,
        )
        tip = tr(
            "Move a control or play the run in the main window, and then record where it has got to"
        )
        self.record = button(
            tr("Record a beat"), tip, self._record, "record-circle-outline", small=True
        )
        self.show_beat = button(
            tr("Show"), tr("Put this beat in the main window"), self._restore_beat, small=True
        )
        self.delete_beat = button(
            "", tr("Delete the beat"), self._delete_beat, "delete-outline", small=True
        )
        return boxed(
            column(
                label(
                    tr("First do it in the main window, and then record it."), "muted", wrap=True
                ),
                row(self.record, None, self.show_beat, self.delete_beat),
                self.beats,
                self.beat_text,
                spacing=3,
            )
        )

    def show_scene(self, scene: Scene | None) -> None:
        self.setEnabled(scene is not None)
        if scene is self._scene:
            return
        self._scene = scene
        self.title.setText(scene.title if scene else "")
        self.caption.show_text(scene.caption if scene else "")
        self.prompt.show_text(scene.prompt if scene else "")
        self.exercise.show_exercise(scene.exercise if scene else None)
        self._show_ticks()
        self._list_beats(0)

    def _change(self, loss: str = "", **changes: Any) -> bool:
        if self._scene is None:
            return True
        try:
            self._scene = replace(self._scene, **changes)
        except InputError as error:
            QTimer.singleShot(0, self, partial(self._refuse, error))
            return False
        self._revise(self._scene, loss)
        self._show_preview()
        return True

    def _show_preview(self, *_: object) -> None:
        """The stage that is being written."""
        asks = bool(self._scene and self._scene.exercise)
        stages = (0, 0, int(asks), asks + self.beats.currentRow() + 1)
        self.preview.show_scene(self._scene, stages[self.tabs.currentIndex()])

    def _offered(self) -> list[dict[str, str]]:
        if self._scene is None:
            return [{}, {}, {}]
        controls = {TIMELINE: tr("Timeline")} | {key: said(each) for key, each in CONTROLS.items()}
        marks = {key: said(each) for key, each in MARKS.items()}
        return [views_for_scenes(self._scene.saved.experiment), controls, marks]

    def _show_ticks(self) -> None:
        scene, lists = self._scene, (self.views, self.controls, self.marks)
        shown = MARKS.keys() - HIDDEN.of(scene.saved.layout) if scene else ()
        chosen = (scene.views, scene.controls, shown) if scene else ((), (), ())
        for checklist, offered, keys in zip(lists, self._offered(), chosen, strict=True):
            checklist.fill([(text, key in keys)] for key, text in offered.items())

    def _tick(self) -> None:
        assert self._scene is not None
        (views, controls, _), scene = self._offered(), self._scene
        chosen = tuple(compress(views, self.views.ticks(0))) or ("boundary",)
        hidden = [key for key, shown in zip(MARKS, self.marks.ticks(0), strict=True) if not shown]
        layout = replace(
            scene.saved.layout, states=scene.saved.layout.states | {HIDDEN.name: hidden}
        )
        self._change(
            views=chosen,
            controls=tuple(compress(controls, self.controls.ticks(0))),
            saved=replace(scene.saved, layout=layout),
            beats=tuple(
                replace(each, views=chosen) if each.views == scene.views else each
                for each in scene.beats
            ),
        )
        self._show_ticks()

    @property
    def _beats(self) -> tuple[Beat, ...]:
        return self._scene.beats if self._scene else ()

    def _list_beats(self, chosen: int) -> None:
        moments = self._scene.moments if self._scene else ()
        names = (_beat_name(*pair) for pair in pairwise(moments))
        with QSignalBlocker(self.beats):
            self.beats.clear()
            self.beats.addItems([f"{at}  {name}" for at, name in enumerate(names, 1)])
            self.beats.setCurrentRow(min(chosen, len(self._beats) - 1))
        self._show_beat()

    def _show_beat(self, *_: object) -> None:
        at = self.beats.currentRow()
        self.beat_text.show_text(self._beats[at].text if at >= 0 else "")
        for each in (self.beat_text, self.show_beat, self.delete_beat):
            each.setEnabled(at >= 0)
        self._show_preview()

    def _record(self) -> None:
        """The views stay, but for one that has been opened since."""
        assert self._scene is not None
        now, at = self._current(), self.beats.currentRow() + 1
        before = self._scene.moments[at]
        views = before.views if now.saved.layout.drawer == before.saved.layout.drawer else now.views
        layout = replace(now.saved.layout, states=now.saved.layout.states | {HIDDEN.name: []})
        beat = Beat(replace(now.saved, layout=layout), views)
        if self._change(beats=(*self._beats[:at], beat, *self._beats[at:])):
            self._list_beats(at)
            self.beat_text.setFocus()

    def _reword_beat(self, text: str) -> bool:
        at, beats = self.beats.currentRow(), self._beats
        if len(text) > LONGEST_TEXT:
            return False
        return self._change(beats=(*beats[:at], replace(beats[at], text=text), *beats[at + 1 :]))

    def _restore_beat(self) -> None:
        self._playback.restore(self._beats[self.beats.currentRow()].saved)

    def _delete_beat(self) -> None:
        at = self.beats.currentRow()
        self._change(tr("The beat was deleted."), beats=self._beats[:at] + self._beats[at + 1 :])
        self._list_beats(at)

    def _offer_numbers(self, numbers: dict[str, str]) -> None:
        told = ((fact, labelled(said(meaning(fact)), value)) for fact, value in numbers.items())
        self.numbers.offer(told, None)

    def _insert(self, fact: str) -> None:
        """Where the cursor is, or else in the caption."""
        self.numbers.setCurrentIndex(-1)
        box = self.window().focusWidget()
        if isinstance(box, QLineEdit) and self.isAncestorOf(box):
            box.insert(fact)
        else:
            (box if isinstance(box, WordsBox) else self.caption).insertPlainText(fact)


def _beat_name(before: Beat, beat: Beat) -> str:
    """By what it does."""
    one, other = before.saved, beat.saved
    parts = [
        f"{said(each.label)} → {other.experiment.get(name)}"
        for name, each in SETTINGS.items()
        if one.experiment.get(name) != other.experiment.get(name)
    ]
    if other.solved and not one.solved:
        parts.append(tr("Solve"))
    elif not other.solved and other.cursor and (parts or other.cursor != one.cursor):
        parts.append(tr("play to step {step:,.0f}", step=other.cursor))
    return shortened(tr(", ").join(parts), 44) or tr("words, or a change of view")
