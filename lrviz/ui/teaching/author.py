"""The ways into the user's own lesson: its editor, its file, and presenting it."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from lrviz.ui.kit.widgets import discard
from lrviz.ui.notices.banners import Banners
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.task import Task
from lrviz.ui.teaching.draft import Draft
from lrviz.ui.teaching.editor import LessonEditor
from lrviz.ui.teaching.handout import HandoutKind, export_handout
from lrviz.ui.teaching.presenter import Presenter


class Author(QObject):
    def __init__(
        self,
        presenter: Presenter,
        playback: Playback,
        banners: Banners,
        task: Task,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._presenter, self._playback, self._window = presenter, playback, window
        self.draft = Draft(playback.pool, banners, task, window)
        self.draft.recovered.connect(self.edit)
        self.editor: LessonEditor | None = None
        self._editing = False

    def open(self, path: Path) -> None:
        self.draft.open(path, self.show)

    def show(self) -> None:
        if self.draft.lesson.scenes:
            self._presenter.show(self.draft.lesson, at=None)
        else:
            self.edit()

    def present(self) -> None:
        """The lesson that is being written, or else the experiment as it stands."""
        if self.editor and self.draft.lesson.scenes:
            self.editor.present()
        else:
            self._presenter.toggle()

    def edit(self) -> LessonEditor:
        self._presenter.leave()
        self._editing = True
        if self.editor is None:
            self.editor = LessonEditor(self.draft, self._playback, self._presenter, self._window)
            self.editor.finished.connect(self._forget_editor)
        self.editor.show()
        return self.editor

    def add_scene(self) -> None:
        self.edit().add_scene()

    def edit_what_is_shown(self) -> None:
        """A lesson of the course is copied."""
        if lecture := self._presenter.lecture:
            lesson, at = lecture.lesson, lecture.at

            def go_on() -> None:
                self.draft.become(lesson, at)
                self.edit()

            if lesson is self.draft.lesson:
                go_on()
            else:
                self.draft.adopt(lesson, then=go_on)

    def export_what_is_shown(self, kind: HandoutKind) -> None:
        if lecture := self._presenter.lecture:
            export_handout(
                lecture.lesson, kind, self._presenter.seed, self._playback.pool, self._window
            )

    def remove_editor(self) -> None:
        if self.editor:
            self.editor.form.preview.stop()
            self._window.removeDockWidget(self.editor)
            discard(self.editor)
            self.editor = None

    def resume_editing(self) -> None:
        """The editor stays away during a lesson, and comes back afterwards."""
        if self._editing and not self._presenter.lecture:
            self.edit()

    def _forget_editor(self) -> None:
        self._editing = False
        self.remove_editor()

    @property
    def has_focus(self) -> bool:
        focus = self._window.focusWidget()
        return bool(self.editor and focus and self.editor.isAncestorOf(focus))
