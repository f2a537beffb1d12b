"""The main window: it puts the parts together, and holds no logic of theirs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDropEvent, QHelpEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QWidget

from lrviz.files.importing.request import Request
from lrviz.lab.experiment import Experiment
from lrviz.ui.app import menus
from lrviz.ui.app.workbench import Workbench
from lrviz.ui.documents.experiment_document import ExperimentDocument
from lrviz.ui.exporting.scorer import Scorer
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit import appearance, preferences, runtime
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import discard
from lrviz.ui.notices.banner_updater import BannerUpdater
from lrviz.ui.notices.banners import Banners, Notice
from lrviz.ui.panels.keys import timeline_keys
from lrviz.ui.panels.table import table_name
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.state.task import Task
from lrviz.ui.teaching import glossary
from lrviz.ui.teaching.author import Author
from lrviz.ui.teaching.lesson_page import LessonPage
from lrviz.ui.teaching.presenter import Presenter

_SETTLING_MS = 400  # a window manager reports the states on its way, too


@guarded
class Window(QMainWindow):
    page: Workbench | LessonPage

    def __init__(self, experiment: Experiment) -> None:
        super().__init__()
        runtime.enter(self._report)
        self._open = True
        self.store = Store(experiment, self)
        self.playback = playback = Playback(self.store, self)
        self.banners = Banners()
        self._shelf = QWidget(self, visible=False)  # for the banners, while a lesson is on show
        BannerUpdater(self.store, playback, self.banners)
        self.task = Task(playback.pool, self)
        self.banners.follow(self.task)
        self.document = ExperimentDocument(self.store, playback, self.banners, self.task, self)
        self.opener = Opener(
            self.store, playback.pool, self.document, self.banners, self.task, self
        )
        self.scorer = Scorer(playback, self.banners, self.task, self.opener.sources, self)
        self.presenter = Presenter(self.store, playback, self)
        self.author = Author(self.presenter, playback, self.banners, self.task, self)
        self.opener.lesson_wanted.connect(self.author.open)
        self.presenter.changed.connect(self.rebuild)
        self.document.changed.connect(self._retitle)
        self.store.changed.connect(self._retitle)
        self.rebuild()
        self.resize(1440, 880)

    def rebuild(self) -> None:
        """Widgets take their words and sizes when made, so a change of either remakes them."""
        presenter, lecture = self.presenter, self.presenter.lecture
        self.author.remove_editor()
        self.banners.setParent(self._shelf)
        if old := self.takeCentralWidget():
            old.setParent(self._shelf)
            discard(old)
        appearance.dress(appearance.zoom_for(self.screen().size(), presenter.presenting))
        if lecture:
            self.page = LessonPage(
                lecture, presenter.toggle, presenter.escape, presenter.leave, presenter.carry
            )
        else:
            self.page = Workbench(self.store, self.playback, self.opener, self.banners, self.export)
        menus.build_menus(self)
        self.setCentralWidget(self.page)
        self.page.show()
        self.page.setFocus()
        self.setAcceptDrops(lecture is None)
        self.author.resume_editing()
        self._retitle()

    def open_file(self, path: Path) -> None:
        self.presenter.leave()
        self.opener.open(Request(path))

    def export(self) -> None:
        from lrviz.ui.exporting.export_dialog import ExportDialog

        self.playback.pause()
        frame = self.playback.frame
        if not (frame and frame.runs):
            self.store.refused.emit(tr("There is no model to export yet."))
            return
        dialog = ExportDialog(
            frame, self.store.view_state.layout, self.playback.pool, self.opener.sources, self
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.follow(self.store)
        dialog.open()

    def save(self, choose: bool = False) -> None:
        """The lesson while its editor has the keyboard, and else the experiment."""
        (self.author.draft if self.author.has_focus else self.document).save(choose=choose)

    def choose_language(self, code: str | None) -> None:
        preferences.remember("language", code)
        appearance.speak()
        self.store.changed.emit()  # so that the diagnoses are said again
        lecture = self.presenter.lecture
        if lecture and lecture.name:
            self.presenter.show_course(lecture.name, lecture.at)
        else:
            self.rebuild()

    def resize_text(self, by: int) -> None:
        appearance.resize_text(by, self.screen().size(), self.presenter.presenting)
        self.rebuild()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            return glossary.explain_pointed(self, event)  # nothing under the pointer had a tip
        if event.type() == QEvent.Type.WindowStateChange and self.presenter.presenting:
            QTimer.singleShot(_SETTLING_MS, self, self.presenter.left_full_screen)
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        playback = (self.presenter.lecture or self).playback
        with playback.pool.gate.closed():  # all of the window's painting happens in here
            return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = timeline_keys((self.presenter.lecture or self).playback)
        if event.key() == Qt.Key.Key_Escape:
            self.store.look(full=None)
            self.page.setFocus()
        elif event.key() in keys and (self.page.timeline.isVisible() or not self.presenter.lecture):
            keys[Qt.Key(event.key())]()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would cut cells from their sheet
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        self.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._open:
            self.presenter.leave()
            self.document.after_asking(partial(self.author.draft.after_asking, self.shut))
        event.setAccepted(not self._open)

    def shut(self, keep_autosave: bool = False) -> None:
        """Close without asking, and end all work."""
        if self._open:
            self._open = False
            self.presenter.leave()
            preferences.remember_layout(self, self.store.view_state.drawer)
            for dialog in self.findChildren(QDialog):
                dialog.reject()
            self.task.cancel()
            if self.author.editor:
                self.author.editor.form.preview.stop()
            self.document.close(keep_autosave)
            self.author.draft.close(keep_autosave)
            self.playback.close()
            runtime.leave(self._report)
            self.close()

    def _retitle(self) -> None:
        named = self.document.path or self.store.experiment.source
        name = named.name if named and self.document.path else table_name(self.store.experiment)
        self.setWindowTitle(f"{name}[*] – lrviz" if named else "lrviz[*]")
        if self.isWindowModified() != self.document.modified:  # setting it is slow
            self.setWindowModified(self.document.modified)

    def _report(self, error: BaseException) -> None:
        fault = f"{type(error).__name__}: {error}"
        notice = Notice(tr("Something went wrong inside lrviz: {fault}", fault=fault), "error")
        # Later, since this may be in the middle of a paint.
        QTimer.singleShot(0, self, lambda: self.page.banners.post("fault", notice))
