"""Opens tables: files, pasted cells and samples. Whatever goes wrong, the data on show stays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import joined
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.synthetic import MOST_DRAWN_CLASSES
from lrviz.core.solver.problem import NeedsL2
from lrviz.files.importing.prepare import afresh, first_layout, on_table, pool_for
from lrviz.files.importing.request import Request, cures, spare_column
from lrviz.files.saving.experiment_file import is_experiment
from lrviz.files.tables import Table
from lrviz.lab.experiment import Source
from lrviz.lab.pool import ColumnPool
from lrviz.lab.worker import WorkerPool
from lrviz.lessons.lesson_file import is_lesson
from lrviz.ui.documents.experiment_document import ExperimentDocument
from lrviz.ui.importing.import_dialog import ImportDialog
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import said, tr
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.notices.remedies import USUAL_PENALTY
from lrviz.ui.state.store import Store
from lrviz.ui.state.task import Task

_MOST_TABLES_KEPT = 3  # for choosing other columns after an undo
_PATTERNS = "*.lrviz *.lesson *.csv *.tsv *.txt *.dat *.data *.xlsx *.xlsm *.xls *.ods"
_PATTERNS += " *.sav *.zsav *.dta *.sas7bdat *.xpt *.arff *.parquet *.gz *.zip"


@dataclass(frozen=True)
class _Opened:
    request: Request
    table: Table


class Opener(QObject):
    lesson_wanted = Signal(object)  # its path
    opened = Signal()

    def __init__(
        self,
        store: Store,
        pool: WorkerPool,
        document: ExperimentDocument,
        banners: Banners,
        task: Task,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._store, self._pool, self._document = store, pool, document
        self.sources: list[Path] = []  # every table file opened here
        self._banners, self._task, self._window = banners, task, window
        self._opened: WeakKeyDictionary[Source, _Opened] = WeakKeyDictionary()
        self._settings: dict[str, Any] = {}
        self._then: Callable[[], object] | None = None

    def browse(self) -> None:
        filters = [
            tr("Tables and experiments ({patterns})", patterns=_PATTERNS),
            tr("All files (*)"),
        ]
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open"), str(preferences.last_folder()), ";;".join(filters)
        )
        if name:
            self.open(Request(Path(name)))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, content: QMimeData | None) -> None:
        """Open what was dropped or pasted: a file, or cells."""
        paths = (
            [url.toLocalFile() for url in content.urls() if url.isLocalFile()] if content else []
        )
        if paths:
            self.open(Request(Path(paths[0])))
        elif content and content.text().strip():
            self.open(Request(content.text()))
        else:
            self._banners.post(
                "message",
                Notice(
                    tr("There are no cells to paste. Copy some from a spreadsheet first."), "error"
                ),
            )

    def open(
        self,
        request: Request,
        settings: dict[str, Any] | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """With a target named the table opens at once, and otherwise through the dialog.

        With something to do `then`, such as to play, it opens to be watched.
        """
        self._settings, self._then = request.settings | (settings or {}), then
        if isinstance(request.origin, Path) and is_lesson(request.origin):
            self.lesson_wanted.emit(request.origin)
            return
        if isinstance(request.origin, Path) and is_experiment(request.origin):
            self._document.open(request.origin, partial(self._go_on, settings or {}))
            return
        self._banners.post("message")
        done = partial(self._ask if request.selection.target is None else self._use, request)
        work = partial(request.read, self._task.report)
        self._task.start(
            tr("Reading {name}", name=request.name),
            work,
            done,
            partial(self._refuse, request, None),
        )

    @property
    def _current(self) -> _Opened | None:
        source = self._store.experiment.source
        return self._opened.get(source) if source else None

    @property
    def can_choose(self) -> bool:
        return self._current is not None

    @property
    def usable_columns(self) -> tuple[str, ...]:
        return self._store.experiment.candidates.names if self._current else ()

    def choose_columns(self) -> None:
        if current := self._current:
            self._ask(self._as_shown(current.request), current.table)

    def use_features(self, names: Sequence[str]) -> None:
        if current := self._current:
            self._use(
                self._as_shown(current.request).choosing(features=tuple(names)),
                current.table,
                again=True,
            )

    def _as_shown(self, request: Request) -> Request:
        """The request, with what the user has changed in the window since."""
        data, selection = self._store.experiment.data, request.selection
        request = request.choosing(
            target=data.target, features=tuple(each.name for each in data.features)
        )
        against_rest = (
            selection.positive is not None and data.classes[0] == f"not {data.classes[-1]}"
        )
        if against_rest or selection.counts_successes:
            return request
        positive = data.classes[data.positive] if self._store.experiment.binary else None
        return request.choosing(positive=positive, classes=data.classes if data.dropped else None)

    def _ask(self, request: Request, table: Table | None) -> None:
        dialog = ImportDialog(request, table, self._pool, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.chosen.connect(self._use)
        dialog.open()

    def _use(self, request: Request, table: Table, again: bool = False) -> None:
        settings = dict(self._settings)

        def show(pool: ColumnPool) -> None:
            store = self._store
            source = (again and store.experiment.source) or Source(request.name, request.credit)
            named = request.selection.positive is not None
            try:
                same_table = (
                    self._current is not None and self._current.request.origin is request.origin
                )
                before = store.experiment if same_table else afresh(store.experiment)
                after = on_table(before, pool, source, named, settings)
            except InputError as error:
                self._refuse(
                    request, table, error, many=len(pool.data.classes) > MOST_DRAWN_CLASSES
                )
                return
            self._opened[source] = _Opened(request, table)
            for old in list(self._opened)[:-_MOST_TABLES_KEPT]:
                del self._opened[old]
            nothing_to_lose = not (self._document.modified or again) and isinstance(
                request.origin, Path
            )
            store.edit(lambda _: after)
            if not same_table:
                watching = bool(self._then or "optimiser" in settings or request.credit)
                store.look(**first_layout(after, watching))
            if nothing_to_lose:  # the file can simply be opened again
                store.history.setClean()
            self._announce(request, table, after.data)

        self._task.start(
            tr("Preparing {name}", name=request.name),
            partial(pool_for, table, request.selection, settings),
            show,
            partial(self._refuse, request, table),
        )

    def _penalise(self, request: Request, table: Table) -> None:
        self._settings = {**self._settings, "l1": 0.0, "l2": USUAL_PENALTY}
        self._use(request, table)

    def _announce(self, request: Request, table: Table, data: Dataset) -> None:
        remarks = joined(" ", filter(None, [request.credit, *data.notes]))
        offers = tuple(
            Remedy(text, partial(self._use, cured, table, again=True))
            for text, cured in spare_column(table, data, request)
        )
        self._banners.post("message", *([Notice(remarks, "note", offers)] if remarks else []))
        if isinstance(request.origin, Path):
            self.sources.append(request.origin)
            if not request.title:
                preferences.add_recent(request.origin)
        self._go_on({})

    def _go_on(self, settings: dict[str, Any]) -> None:
        then, self._then, self._settings = self._then, None, {}
        self.opened.emit()
        if settings:
            self._store.change(**settings)
        if then:
            then()

    def _refuse(
        self, request: Request, table: Table | None, error: InputError, many: bool = False
    ) -> None:
        remedies = [
            Remedy(text, partial(self.open, cured, self._settings, self._then))
            for text, cured in cures(error, request)
        ]
        if table and isinstance(error, NeedsL2):
            remedies.append(
                Remedy(tr("Add an L2 penalty"), partial(self._penalise, request, table))
            )
        if table or (isinstance(request.origin, Path) and request.origin.is_file()):
            text = (
                tr("Choose classes…")
                if many
                else tr("Choose columns…")
                if table
                else tr("Reading options…")
            )
            remedies.append(Remedy(text, partial(self._ask, request, table)))
        self._store.changed.emit()  # so that a control that asked for this springs back
        self._banners.post(
            "message",
            Notice(
                tr("Could not open {name}. {why}", name=request.name, why=said(error)),
                "error",
                tuple(remedies),
            ),
        )
