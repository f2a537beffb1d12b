"""Work that has a file: saving, opening, recovering, and asking before any of it is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.atomic import version_of
from lrviz.lab.worker import WorkerPool
from lrviz.ui.documents.autosave import SET_ASIDE, Autosave, DocumentKind, Orphan, orphans
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import ask_where
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.task import Task

T = TypeVar("T")
_REPLACED = Phrase("Points that you had edited were replaced by other data")
_BUTTON = QMessageBox.StandardButton


class Document(QObject, Generic[T]):
    changed = Signal()
    refused = Signal(object)
    recovered = Signal()

    kind: DocumentKind[T]
    saving: Phrase
    asking: Phrase
    recovering: Phrase

    def __init__(self, pool: WorkerPool, banners: Banners, task: Task, window: QWidget) -> None:
        super().__init__(window)
        self._banners, self._task, self._window = banners, task, window
        self._path: Path | None = None
        self._version: object = None  # of the file, when it was last opened or saved
        self._orphans: list[Orphan] = []
        self.autosave = Autosave(self.kind, self._unsaved, pool, self)
        self.autosave.failed.connect(self._warn_of_autosave)

    @property
    def path(self) -> Path | None:
        return self._path

    @property
    def modified(self) -> bool:
        raise NotImplementedError

    def as_it_stands(self) -> T:
        raise NotImplementedError

    def _suggested_name(self) -> str:
        raise NotImplementedError

    def _restore(self, content: T) -> None:
        raise NotImplementedError

    def _mark(self, saved: bool) -> None:
        raise NotImplementedError

    def save(self, choose: bool = False) -> bool:
        path = self.path
        if not choose and path and version_of(path) not in (self._version, None):
            answer = self._ask_about_change(path)
            if answer is None:
                return False
            choose = answer
        if choose or path is None:
            name = self._suggested_name() + self.kind.suffix
            path = ask_where(self._front, said(self.saving), preferences.last_folder() / name)
        if path is None:
            return False
        try:
            self.kind.write(self.as_it_stands(), path)
        except InputError as error:
            self._refuse(error)
            return False
        self._settle_on(path, version_of(path))
        return True

    def _ask_about_change(self, path: Path) -> bool | None:
        """Whether to save under another name; None not to save."""
        text = tr(
            "{name} has changed on disk since it was opened or saved here. Replacing it loses "
            "those changes.",
            name=path.name,
        )
        box = QMessageBox(QMessageBox.Icon.Warning, "lrviz", text, _BUTTON.Cancel, self._front)
        box.setTextFormat(Qt.TextFormat.PlainText)
        elsewhere = box.addButton(tr("Save as…"), QMessageBox.ButtonRole.AcceptRole)
        over = box.addButton(tr("Replace it"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(elsewhere)
        box.exec()
        box.deleteLater()
        return (
            True
            if box.clickedButton() is elsewhere
            else False
            if box.clickedButton() is over
            else None
        )

    def browse(self, then: Callable[[], object] | None = None) -> None:
        folder, pattern = str(preferences.last_folder()), f"*{self.kind.suffix}"
        if name := QFileDialog.getOpenFileName(self._front, tr("Open"), folder, pattern)[0]:
            self.open(Path(name), then)

    def open(self, path: Path, then: Callable[[], object] | None = None) -> None:
        show = partial(self._take, path=path, version=version_of(path), then=then)
        self._read(tr("Opening {name}", name=path.name), path, show)

    def adopt(
        self, content: T, path: Path | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """Go on with this, which is safe elsewhere."""
        self.after_asking(partial(self._take, content, path, path and version_of(path), then))

    def after_asking(self, go_on: Callable[[], object]) -> None:
        """At once if nothing would be lost; otherwise once the user has saved, or declined to."""
        if not self.modified:
            go_on()
            return
        buttons = _BUTTON.Save | _BUTTON.Discard | _BUTTON.Cancel
        box = QMessageBox(
            QMessageBox.Icon.Question,
            "lrviz",
            said(self.asking),
            buttons,
            self._front,
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def answered(answer: int) -> None:
            if answer == _BUTTON.Discard or (answer == _BUTTON.Save and self.save()):
                go_on()

        box.finished.connect(answered)
        box.open()

    def offer_recovery(self) -> None:
        """Of work from windows that ended without being closed."""
        self._orphans = orphans(self.kind.suffix)
        self._show_orphans()

    def close(self, keep_autosave: bool) -> None:
        self.autosave.close(keep_autosave)
        for orphan in self._orphans:
            orphan.release()

    def _show_orphans(self) -> None:
        notices = (
            Notice(
                Phrase(
                    "{loss}, last autosaved {when}.",
                    loss=_REPLACED if orphan.path.stem.endswith(SET_ASIDE) else self.recovering,
                    when=orphan.when,
                ),
                "note",
                (
                    Remedy(Phrase("Recover"), partial(self._recover, orphan)),
                    Remedy(Phrase("Discard"), partial(self._drop, orphan)),
                ),
                key=orphan,
            )
            for orphan in self._orphans
        )
        self._banners.post(f"recovery{self.kind.suffix}", *notices)

    def _recover(self, orphan: Orphan) -> None:
        def show(content: T) -> None:
            self._restore(content)
            self._settle_on(None, None, saved=False)
            if self.autosave.write_now():  # so that there is never a moment with no copy
                self._drop(orphan)
            self.recovered.emit()

        self._read(tr("Recovering"), orphan.path, show)

    def _drop(self, orphan: Orphan) -> None:
        orphan.discard()
        self._orphans.remove(orphan)
        self._show_orphans()

    def _warn_of_autosave(self, why: str) -> None:
        text = Phrase("Your work is not being autosaved. {why}", why=why)
        self._banners.post("autosave", Notice(text))

    def _unsaved(self) -> T | None:
        return self.as_it_stands() if self.modified else None

    @property
    def _front(self) -> QWidget:
        """What a question should appear over."""
        active = QApplication.activeWindow()
        ours = active and active.parent() is self._window and active.isVisible()
        return active if active and ours else self._window

    def _read(self, title: str, path: Path, show: Callable[[T], object]) -> None:
        read = partial(self.kind.read, path)
        self.after_asking(partial(self._task.start, title, read, show, self._refuse))

    def _take(
        self, content: T, path: Path | None, version: object, then: Callable[[], object] | None
    ) -> None:
        self._restore(content)
        self._settle_on(path, version)
        if then:
            then()

    def _settle_on(self, path: Path | None, version: object, saved: bool = True) -> None:
        self._banners.post("message")
        self._path, self._version = path, version
        self._mark(saved)
        if path:
            preferences.add_recent(path)
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        self._banners.refuse(error)
        self.refused.emit(error)
