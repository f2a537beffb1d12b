"""The experiment as a file: saving, opening, and asking before work is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase
from lrviz.files.experiment_file import SUFFIX, Saved, read_experiment, write_experiment
from lrviz.lab.outlook import Outlook
from lrviz.ui import preferences
from lrviz.ui.autosave import Autosave, Orphan, orphans
from lrviz.ui.banners import Banners, Notice, Remedy
from lrviz.ui.language import said, tr
from lrviz.ui.playback import Playback
from lrviz.ui.store import Store
from lrviz.ui.task import Task
from lrviz.ui.widgets import ask_where

_BUTTON = QMessageBox.StandardButton


class Document(QObject):
    changed = Signal()  # its name, or whether it has unsaved work

    def __init__(
        self, store: Store, playback: Playback, banners: Banners, task: Task, window: QWidget
    ) -> None:
        super().__init__(window)
        self._store, self._playback = store, playback
        self._banners, self._task, self._window = banners, task, window
        self._path: Path | None = None
        self._saved_from: object = None  # the data's source when `path` was last opened or saved
        self._orphans: list[Orphan] = []
        self.autosave = Autosave(self._unsaved, playback.trainer, self)
        self.autosave.failed.connect(self._warn_of_autosave)
        store.history.cleanChanged.connect(self.changed)

    @property
    def path(self) -> Path | None:
        """Once other data has been opened, the experiment is no longer that file's."""
        return self._path if self._store.experiment.source is self._saved_from else None

    @property
    def modified(self) -> bool:
        return not self._store.history.isClean()

    def as_it_stands(self) -> Saved:
        playback = self._playback
        return Saved(
            self._store.experiment,
            self._store.outlook.layout,
            round(playback.cursor),
            playback.solved,
        )

    def save(self, choose: bool = False) -> bool:
        path = self.path
        if choose or path is None:
            name = (
                Path(self._store.experiment.source.name).stem
                if self._store.experiment.source
                else "experiment"
            )
            path = ask_where(
                self._window,
                tr("Save the experiment"),
                preferences.last_folder() / f"{name}{SUFFIX}",
            )
        if path is None:
            return False
        try:
            write_experiment(self.as_it_stands(), path)
        except InputError as error:
            self._refuse(error)
            return False
        self._banners.post("message")
        self._settle_on(path)
        return True

    def open(
        self, path: Path, settings: dict[str, Any], then: Callable[[], object] | None = None
    ) -> None:
        def show(saved: Saved) -> None:
            self._restore(saved)
            self._settle_on(path)
            self._store.change(**settings)
            if then:
                then()

        def read() -> None:
            self._task.start(
                tr("Opening {name}", name=path.name),
                partial(read_experiment, path),
                show,
                self._refuse,
            )

        self.after_asking(read)

    def after_asking(self, go_on: Callable[[], object]) -> None:
        """At once if nothing would be lost; otherwise once the user has saved, or declined to."""
        if not self.modified:
            go_on()
            return
        buttons = _BUTTON.Save | _BUTTON.Discard | _BUTTON.Cancel
        box = QMessageBox(
            QMessageBox.Icon.Question,
            "lrviz",
            tr("Save this experiment first?"),
            buttons,
            self._window,
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def answered(answer: int) -> None:
            if answer == _BUTTON.Discard or (answer == _BUTTON.Save and self.save()):
                go_on()

        box.finished.connect(answered)
        box.open()

    def offer_recovery(self) -> None:
        """Of work from windows that ended without being closed."""
        self._orphans = orphans()
        self._show_orphans()

    def close(self, keep_autosave: bool) -> None:
        self.autosave.close(keep_autosave)
        for orphan in self._orphans:
            orphan.release()

    def _show_orphans(self) -> None:
        notices = (
            Notice(
                Phrase("lrviz ended with unsaved work, last autosaved {when}.", when=orphan.when),
                "note",
                (
                    Remedy(Phrase("Recover"), partial(self._recover, orphan)),
                    Remedy(Phrase("Discard"), partial(self._drop, orphan)),
                ),
                key=orphan,
            )
            for orphan in self._orphans
        )
        self._banners.post("recovery", *notices)

    def _recover(self, orphan: Orphan) -> None:
        def show(saved: Saved) -> None:
            self._restore(saved)
            self._path = None
            self._store.history.resetClean()
            if self.autosave.write_now():  # so that there is never a moment with no copy
                self._drop(orphan)

        self.after_asking(
            partial(
                self._task.start,
                tr("Recovering"),
                partial(read_experiment, orphan.path),
                show,
                self._refuse,
            )
        )

    def _drop(self, orphan: Orphan) -> None:
        orphan.discard()
        self._orphans.remove(orphan)
        self._show_orphans()

    def _warn_of_autosave(self, why: str) -> None:
        text = Phrase("Your work is not being autosaved. {why}", why=why)
        self._banners.post("autosave", Notice(text))

    def _unsaved(self) -> Saved | None:
        return self.as_it_stands() if self.modified else None

    def _restore(self, saved: Saved) -> None:
        self._banners.post("message")
        self._store.edit(lambda _: saved.experiment)
        self._store.look(**vars(Outlook(**vars(saved.layout))))
        self._playback.seek(saved.cursor)
        if saved.solved:
            self._playback.solve()

    def _settle_on(self, path: Path) -> None:
        self._path, self._saved_from = path, self._store.experiment.source
        self._store.history.setClean()
        preferences.add_recent(path)
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        self._banners.post("message")
        self._banners.post("message", Notice(said(error), "error"))
