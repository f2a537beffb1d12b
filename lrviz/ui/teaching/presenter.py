"""Takes the window into a lesson and out again, and to the full screen and back."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QInputDialog, QMessageBox, QWidget

from lrviz.core.base.errors import InputError
from lrviz.lessons import course
from lrviz.lessons.answers import LONGEST_NAME, SUFFIX, AnswersFile
from lrviz.lessons.lesson import Lesson, Scene
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import tr, translated
from lrviz.ui.kit.widgets import ask_where
from lrviz.ui.notices.banners import Banners
from lrviz.ui.panels.controls import CONTROLS, TIMELINE
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.teaching import progress
from lrviz.ui.teaching.draft import file_name
from lrviz.ui.teaching.lecture import Lecture
from lrviz.ui.views.view_area import on_show


class Presenter(QObject):
    changed = Signal()

    def __init__(self, store: Store, playback: Playback, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._playback, self._window = store, playback, window
        self.lecture: Lecture | None = None
        self.presenting = False
        self.seed = 0  # of the exercises that take fresh numbers
        self._own_work = False  # what is on show is the user's experiment, and no lesson
        self._from_bench = False

    def show(
        self, lesson: Lesson, name: str | None = None, at: int | None = 0, full: bool = False
    ) -> None:
        """From that scene or, with None, from where it was left."""
        self._playback.pause()
        self._end()
        at = progress.place_in(lesson, name) if at is None else at
        self.lecture = Lecture(lesson, name, at, self.seed, self)
        self._from_bench = full
        self._fill_screen(full)

    def show_course(self, name: str, at: int | None = None) -> None:
        self.show(course.find_lesson(name, translated), name, at, self.presenting)

    def current_scene(self) -> Scene:
        """The user's experiment as it stands."""
        saved, views = self._playback.saved, on_show(self._store.experiment, self._store.view_state)
        return Scene(
            replace(saved, layout=replace(saved.layout, full=None)),
            views=views,
            controls=(TIMELINE,),
        )

    def save_answers(self, banners: Banners) -> None:
        """To the lesson on show; in the course, to all of it."""
        ids = [id for name in course.titles() for id in course.exercise_ids(name)]
        if self.lecture and self.lecture.name is None:
            ids = [each.id for each in self.lecture.lesson.exercises.values()]
        if not (answers := progress.all_answered(ids)):
            banners.refuse(InputError(tr("You have answered nothing yet.")))
            return
        usual = preferences.recall("student") or ""
        words = tr("Answers given on this computer: {count}. Your name:", count=len(answers))
        name, accepted = QInputDialog.getText(
            self._window, tr("Save my answers"), words, text=usual
        )
        name = name.strip()[:LONGEST_NAME]
        suggestion = preferences.last_folder() / (file_name(name, "my") + SUFFIX)
        if accepted and (path := ask_where(self._window, tr("Save my answers"), suggestion)):
            preferences.remember("student", name)
            banners.write_file(path, AnswersFile(1, name, answers).to_json())

    def clear_answers(self) -> None:
        question = tr("Forget every answer that was given on this computer? Saved files stay.")
        buttons = QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel
        box = QMessageBox(QMessageBox.Icon.Question, "lrviz", question, buttons, self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.accepted.connect(self._start_afresh)
        box.open()

    def _start_afresh(self) -> None:
        progress.clear()
        if self.lecture:
            self.lecture.go(0)

    def left_full_screen(self) -> None:
        """By the system's own means."""
        if self.presenting and not self._window.isFullScreen():
            self.escape()

    def toggle(self) -> None:
        if self.lecture and not self._own_work:
            self._from_bench = False
            self._fill_screen(not self.presenting)
        elif self.lecture:
            self.leave()
        else:
            scene = replace(self.current_scene(), controls=(TIMELINE, *CONTROLS))
            source = scene.saved.experiment.source
            self.show(Lesson(source.name if source else tr("Synthetic data"), (scene,)), full=True)
            self._own_work = True
            assert self.lecture is not None
            keep_tool = partial(self.lecture.store.look, tool=self._store.view_state.tool)
            self.lecture.turned.connect(keep_tool)
            keep_tool()

    def escape(self) -> None:
        """One step back the way that the user came."""
        if self.presenting and not self._from_bench:
            self._fill_screen(False)
        else:
            self.leave()

    def leave(self) -> None:
        if self.lecture:
            self._end()
            self._fill_screen(False)

    def carry(self) -> None:
        """Leave, and go on from what was on show; Undo brings the earlier experiment back."""
        self._own_work = True
        self.leave()

    def _end(self) -> None:
        if self.lecture:
            if self._own_work:
                self._playback.restore(self.lecture.playback.saved)
            self.lecture.close()
        self.lecture, self._own_work = None, False

    def _fill_screen(self, full: bool) -> None:
        self.presenting = full
        if full:  # or the large page would stretch the window for good, before the screen is filled
            self._window.setMinimumSize(1, 1)
        self.changed.emit()
        if not full:
            self._window.setMinimumSize(0, 0)  # the page decides again
        state, flag = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | flag if full else state & ~flag)
