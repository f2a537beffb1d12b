"""The experiment as a file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.files.saving.experiment_file import SUFFIX, read_experiment, write_experiment
from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.ui.documents.autosave import SET_ASIDE, Autosave, DocumentKind
from lrviz.ui.documents.document import Document
from lrviz.ui.notices.banners import Banners
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.state.task import Task

_MOST_SET_ASIDE = 5


class ExperimentDocument(Document[Saved]):
    kind = DocumentKind(SUFFIX, read_experiment, write_experiment, lambda saved: saved.experiment)
    saving = Phrase("Save the experiment")
    asking = Phrase("Save this experiment first?")
    recovering = Phrase("lrviz ended with unsaved work")

    def __init__(
        self, store: Store, playback: Playback, banners: Banners, task: Task, window: QWidget
    ) -> None:
        super().__init__(playback.pool, banners, task, window)
        self._store, self._playback = store, playback
        self._saved_from: object = None  # the data's source when `path` was last opened or saved
        self._set_aside: list[Autosave[Saved]] = []
        store.history.cleanChanged.connect(self.changed)
        store.edits_replaced.connect(self._keep_a_copy)

    def _keep_a_copy(self, replaced: Experiment, was_saved: bool) -> None:
        """Undo would bring the points back, but not after a crash."""
        if not was_saved:
            work = Saved(replaced, Layout())
            self._set_aside.append(
                Autosave(self.kind, lambda: work, self._playback.pool, self, SET_ASIDE)
            )
            self._set_aside[-1].start_writing()
        if len(self._set_aside) > _MOST_SET_ASIDE:
            oldest = self._set_aside.pop(0)
            oldest.close(keep=False)
            oldest.deleteLater()

    def close(self, keep_autosave: bool) -> None:
        for each in self._set_aside:
            each.close(keep_autosave)
        super().close(keep_autosave)

    @property
    def path(self) -> Path | None:
        """Once other data has been opened, the experiment is no longer that file's."""
        return super().path if self._store.experiment.source is self._saved_from else None

    @property
    def modified(self) -> bool:
        return not self._store.history.isClean()

    def as_it_stands(self) -> Saved:
        return self._playback.saved

    def _suggested_name(self) -> str:
        source = self._store.experiment.source
        return Path(source.name).stem if source else "experiment"

    def _restore(self, content: Saved) -> None:
        self._playback.restore(content)

    def _mark(self, saved: bool) -> None:
        self._saved_from, history = self._store.experiment.source, self._store.history
        if saved:
            history.setClean()
        else:
            history.resetClean()
