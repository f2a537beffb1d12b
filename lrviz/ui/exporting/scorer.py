"""Scores a file of new cases with the model on show, as `lrviz predict` does."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined
from lrviz.files.atomic import replacing
from lrviz.files.exporters.model_file import describe
from lrviz.files.exporters.predictions import check_output, scored_file
from lrviz.files.importing.request import Request, cures
from lrviz.ui.exporting.export_formats import result_of
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import ask_where
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.task import Task

if TYPE_CHECKING:
    import pandas as pd


class Scorer:
    """`sources` are the files that the data came from, which it may not replace."""

    def __init__(
        self, playback: Playback, banners: Banners, task: Task, sources: list[Path], window: QWidget
    ) -> None:
        self._playback, self._banners, self._task = playback, banners, task
        self._sources, self._window = sources, window

    def browse(self) -> None:
        self._playback.pause()
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Score a file"), str(preferences.last_folder())
        )
        if name:
            self.score(Request(Path(name)))

    def score(self, request: Request) -> None:
        frame, path = self._playback.frame, request.origin
        assert isinstance(path, Path)
        if not (frame and frame.runs):
            self._banners.refuse(InputError(Phrase("There is no model to export yet.")))
            return
        snapshot = frame.snapshots[-1]

        def work() -> tuple["pd.DataFrame", list[str]]:
            model = describe(result_of(frame, snapshot, frame.solved), snapshot.decision)
            return scored_file(model, path, request.options)

        title = tr("Scoring {name}", name=path.name)
        self._task.start(title, work, partial(self._save, path), partial(self._refuse, request))

    def _save(self, source: Path, made: tuple["pd.DataFrame", list[str]]) -> None:
        table, notes = made
        path = ask_where(
            self._window, tr("Save the predictions"), source.with_name(f"{source.stem}-scored.csv")
        )
        if path is None:
            return

        def write() -> str:
            from lrviz.files.exporters.csv_out import write_csv

            check_output(path, source, *self._sources)
            with replacing(path) as file:
                write_csv(table, file)
            return joined(" ", [Phrase("Saved {path}.", path=path), *notes])

        def done(text: str) -> None:
            self._banners.post("message", Notice(text, "warning" if notes else "note"))

        self._task.start(tr("Scoring {name}", name=source.name), write, done, self._banners.refuse)

    def _refuse(self, request: Request, error: InputError) -> None:
        remedies = (
            Remedy(text, partial(self.score, cured)) for text, cured in cures(error, request)
        )
        self._banners.post("message", Notice(said(error), "error", tuple(remedies)))
