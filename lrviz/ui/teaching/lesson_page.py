"""A lecture on screen: the scene's words and controls at the left, and its views beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from lrviz.lessons.exercise import MOST_OPTIONS
from lrviz.lessons.lesson import Scene
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import Card, Choice, boxed, button, column, label, row, scrolled
from lrviz.ui.notices.banner_updater import BannerUpdater
from lrviz.ui.notices.banners import Banners
from lrviz.ui.panels.controls import CONTROLS, TIMELINE, Controls
from lrviz.ui.panels.keys import spelt
from lrviz.ui.panels.timeline import Timeline
from lrviz.ui.teaching import progress
from lrviz.ui.teaching.answer_panel import AnswerPanel
from lrviz.ui.teaching.lecture import Lecture
from lrviz.ui.teaching.overlay import PresenterOverlay
from lrviz.ui.views.caption import Caption
from lrviz.ui.views.script import count_stages
from lrviz.ui.views.view_area import ViewArea

Action = Callable[[], object]
_ASIDE_SHARE = 0.31


def lesson_keys() -> dict[str, tuple[str, tuple[str, ...]]]:
    """The words and the keys of each thing that can be done in a lesson."""
    return {
        "next": (tr("Go on"), ("PgDown", "N")),
        "previous": (tr("Go back"), ("PgUp", "P")),
        "next scene": (tr("Next scene"), ("Shift+PgDown", "Shift+N")),
        "previous scene": (tr("Previous scene"), ("Shift+PgUp", "Shift+P")),
        "restore": (tr("Restore the scene"), ("R",)),
        "everything": (tr("All controls and views"), ("A",)),
        "spotlight": (tr("Spotlight"), ("S",)),
        "blank": (tr("Blank the screen"), ("B", ".")),
        "carry": (tr("Continue in the main window"), ("W",)),
        "present": (tr("Full screen"), ("F5", "Ctrl+Return", "Shift+F5")),
        "leave": (tr("Leave"), ("Esc",)),
    }


@guarded
class LessonPage(QWidget):
    def __init__(
        self, lecture: Lecture, present: Action, escape: Action, leave: Action, carry: Action
    ) -> None:
        super().__init__()
        self.lecture, store, playback = lecture, lecture.store, lecture.playback
        self._step_back, self._leave = escape, leave
        self.banners = Banners()
        BannerUpdater(store, playback, self.banners)
        self.view_area = ViewArea(lecture.context)
        self.timeline = Timeline(playback)
        self.caption, self.answers = Caption(), AnswerPanel(lecture)
        self.controls = Controls(store, CONTROLS)
        self.overlay = PresenterOverlay(self)
        self.deeds: dict[str, Action] = {
            "next": partial(lecture.step, 1),
            "previous": partial(lecture.step, -1),
            "next scene": partial(lecture.turn, 1),
            "previous scene": partial(lecture.turn, -1),
            "restore": lecture.restore,
            "everything": lecture.toggle_restriction,
            "spotlight": self.overlay.toggle_spotlight,
            "blank": self.overlay.toggle_blank,
            "carry": carry,
            "present": present,
            "leave": self._escape,
        }
        for name, (_, keys) in lesson_keys().items():
            self._bind(partial(self._do, name), *keys)
        self._bind(store.undo, "Ctrl+Z")
        self._bind(store.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        for at in range(MOST_OPTIONS):
            self._bind(partial(self.answers.choose, at), str(at + 1))
        self._lay_out()
        self.answers.said.connect(self._scroll_to_the_end)
        lecture.answered.connect(self._show_place)
        store.changed.connect(self._fit_controls)
        lecture.turned.connect(self._show_scene)
        lecture.scripted.connect(self._show_script)
        lecture.foreseen.connect(self._make_ready)
        self._show_scene()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.overlay.blank:
            self.overlay.toggle_blank()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.overlay.setGeometry(self.rect())
        self._aside.setFixedWidth(min(round(_ASIDE_SHARE * self.width()), theme.px(420)))
        self._fit_controls()
        QTimer.singleShot(0, self, self._show_script)  # once the words have their room

    def _bind(self, action: Action, *keys: str) -> None:
        shortcut = QAction(self)
        shortcut.setShortcuts([QKeySequence(each) for each in keys])
        shortcut.triggered.connect(lambda: action())
        self.addAction(shortcut)

    def _do(self, name: str) -> None:
        """On a blank screen any key only brings the picture back."""
        self.deeds["blank" if self.overlay.blank else name]()

    def _escape(self) -> None:
        if self.overlay.spotlight:
            self.overlay.toggle_spotlight()
        elif self.lecture.store.view_state.full:
            self.lecture.store.look(full=None)
        else:
            self._step_back()

    def _lay_out(self) -> None:
        glyphs = {
            "previous": "chevron-left",
            "next": "chevron-right",
            "restore": "restore",
            "everything": "tune-variant",
            "spotlight": "spotlight-beam",
            "carry": "open-in-app",
            "present": "fullscreen",
            "leave": "close",
        }
        self.buttons = {name: self._button(name, glyph) for name, glyph in glyphs.items()}
        self.buttons["everything"].setCheckable(True)
        previous, following, *others, leave = self.buttons.values()
        self._place, self._stages = label(role="muted"), label(role="muted")
        self._stages.setFont(theme.font(0.6))
        self._stages.setMinimumWidth(1)
        self.lessons = Choice(tr("Lesson"), tr("The lessons of the course"), self.lecture.open)
        self._aside = Card("")
        self._aside.title.setMinimumWidth(1)
        self._aside.hint.hide()
        for part in (self.lessons, leave):
            self._aside.header.addWidget(part, part is self.lessons)
        self._aside.header.setStretch(0, 1)
        self._words = scrolled(boxed(column(self.caption, self.answers, None, spacing=0)))
        self._knobs = scrolled(self.controls)
        self._words.verticalScrollBar().rangeChanged.connect(self._scroll_to_the_end)
        for area in (self._words, self._knobs):
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._aside.body.setSpacing(theme.px(7))
        self._aside.body.addWidget(self._words, 1)
        self._aside.body.addWidget(self._knobs, 100)
        self._aside.body.addStretch()
        self._aside.body.addLayout(
            row(previous, self._place, following, self._stages, None, *others, spacing=3)
        )

        views = column(self.banners, self.view_area, self.timeline)
        views.setStretch(1, 1)
        whole = row(self._aside, views)
        whole.setContentsMargins(*[theme.px(7)] * 4)
        self.setLayout(whole)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _button(self, name: str, glyph: str) -> QPushButton:
        text, (key, *_) = lesson_keys()[name]
        action = self._leave if name == "leave" else self.deeds[name]
        looks = {"primary": name == "next", "quiet": name not in ("previous", "next")}
        return button("", f"{text} ({spelt(QKeySequence(key))})", action, glyph, **looks)

    def _show_scene(self) -> None:
        lecture, everything = self.lecture, self.lecture.unrestricted
        self._aside.title.setText(lecture.lesson.title)
        self._aside.title.setVisible(lecture.name is None)
        self.lessons.setVisible(lecture.name is not None)
        self._show_place()
        self.buttons["previous"].setEnabled(lecture.can_step(-1))
        self.buttons["next"].setEnabled(lecture.can_step(1))
        self.buttons["everything"].setChecked(everything)
        self.timeline.setVisible(everything or TIMELINE in lecture.scene.controls)
        self._words.setVisible(lecture.scene.has_words and not everything)
        self.controls.offer(CONTROLS if everything else lecture.scene.controls)
        self._fit_controls()
        self._show_script()

    def _show_place(self) -> None:
        lecture = self.lecture
        self.lessons.offer(progress.course_menu().items(), lecture.name)
        count = count_stages(lecture.scene)
        dots = "●" * (lecture.stage + 1) + "○" * (count - lecture.stage - 1)
        self._place.setText(f" {lecture.at + 1} / {len(lecture.lesson.scenes)} ")
        self._stages.setText(dots * (count > 1))
        if not lecture.stage:
            progress.keep_place(lecture.lesson, lecture.name, lecture.at)

    def _scroll_to_the_end(self, *_: object) -> None:
        """Where the words outgrow their room, the latest are those to see."""
        bar = self._words.verticalScrollBar()
        bar.setValue(bar.maximum() * bool(self.lecture.stage))

    def _fit_controls(self) -> None:
        """They take what they need and the words the rest, until there are very many."""
        needed = self.controls.sizeHint().height()
        if self._words.isHidden():
            self._knobs.setMinimumHeight(0)
            self._knobs.setMaximumHeight(needed)
        else:
            self._knobs.setFixedHeight(min(needed, round(0.45 * self.height())))

    def _make_ready(self, scene: Scene) -> None:
        for moment in scene.moments:
            self.view_area.views_for(moment.saved.experiment, moment.view_state)

    def _show_script(self) -> None:
        self._aside.body.activate()
        for_answers = self.answers.show_stage(self._words.width() - theme.px(10))
        self.caption.show_stage(
            self.lecture.script, self.lecture.stage, self._words.height(), for_answers
        )
