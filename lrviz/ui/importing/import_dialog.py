"""Shows what lrviz made of a table, and lets the user choose its target and features."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QTableView,
    QWidget,
)

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Plural, joined
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.synthetic import MOST_DRAWN_CLASSES
from lrviz.files.importing.columns import ColumnKind, default_features
from lrviz.files.importing.proposal import Proposal, propose
from lrviz.files.importing.request import Request, cures, spare_column
from lrviz.files.importing.selection import WAYS_TO_WEIGH
from lrviz.files.tables import Table
from lrviz.lab.worker import WorkerPool
from lrviz.ui.importing.preview import Preview
from lrviz.ui.importing.reading_options import ReadingOptions
from lrviz.ui.importing.weighing import Weighing
from lrviz.ui.kit import theme
from lrviz.ui.kit.checklist import Checklist
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, boxed, button, column, label, row
from lrviz.ui.notices.banners import Banners, Notice, Remedy
from lrviz.ui.state.task import Task

_NAME, _KIND, _AS_LEVELS = range(3)


class ImportDialog(QDialog):
    chosen = Signal(object, object)  # the request and its table

    def __init__(
        self, request: Request, table: Table | None, pool: WorkerPool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open {name}", name=request.name))
        self.resize((QSize(1000, 620) * theme.zoom).boundedTo(self.screen().availableSize()))
        self._request, self._table = request, table
        self.proposal: Proposal | None = None
        self.task = Task(pool, self)
        self.banners = Banners(dismissable=False)
        self.banners.follow(self.task)

        self.reading = ReadingOptions(self._reread)
        if isinstance(request.origin, Table):
            self.reading.hide()
        self._cells = Preview(self)
        preview = QTableView(wordWrap=False, cornerButtonEnabled=False)
        preview.setModel(self._cells)
        self._cells.modelReset.connect(partial(_fit_headings, preview))
        preview.setAccessibleName(tr("The table's first rows"))
        preview.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.px(6))

        self.target = Choice(
            tr("Target"), tr("The column of classes to predict"), self._choose_target
        )
        self.positive = Choice(
            tr("Positive class"),
            tr("The class whose probability the model gives"),
            lambda name: self._choose(positive=name),
        )
        self.classes = Checklist([tr("Classes"), tr("cases")], self._tick_classes)
        self.features = Checklist(
            [tr("Features"), tr("kind"), tr("as categories")], self._tick_features
        )
        self.weighing = Weighing(self._choose)
        self._form = form = QFormLayout()
        form.addRow(label(tr("Target"), "muted"), self.target)
        form.addRow(label(tr("A row is"), "muted"), self.weighing)
        form.addRow(label(tr("Positive"), "muted"), self.positive)
        every = button(
            tr("All"), tr("Use every column of numbers or categories"), self._use_all, small=True
        )
        none = button(
            tr("None"), tr("Untick every feature"), lambda: self._choose(features=()), small=True
        )
        choices = column(
            form,
            self.classes,
            self.features,
            row(label(tr("With more than two, the plane is a slice."), "muted"), None, every, none),
        )
        choices.setStretch(1, 2)
        choices.setStretch(2, 4)
        side = boxed(choices)
        side.setFixedWidth(theme.px(380))

        self.summary = label()
        self.ok = button(tr("Open"), tr("Use these rows and columns"), self._take, primary=True)
        self.ok.setDefault(True)
        body = row(preview, side, spacing=12)
        layout = column(
            self.reading,
            body,
            self.banners,
            row(self.summary, None, button(tr("Cancel"), "", self.reject), self.ok),
            spacing=8,
        )
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.finished.connect(self.task.cancel)
        self._update()

    def _choose(self, **changes: Any) -> None:
        self._request = self._request.choosing(**changes)
        self._update()

    def _choose_target(self, name: str) -> None:
        ways = {way: None for way in WAYS_TO_WEIGH if getattr(self._request.selection, way) == name}
        self._choose(target=name, positive=None, classes=None, **ways)

    def _use_all(self) -> None:
        if self._table and self._request.selection.target:
            self._choose(features=default_features(self._table, self._request.selection.target))

    def _tick_classes(self) -> None:
        kept, positive = self.classes.ticked(_NAME), self._request.selection.positive
        self._choose(classes=kept, positive=positive if positive in kept else None)

    def _tick_features(self) -> None:
        self._choose(
            features=self.features.ticked(_NAME), categorical=self.features.ticked(_AS_LEVELS)
        )

    def _reread(self, option: str, value: Any) -> None:
        request = self._request.choosing(classes=None, positive=None)
        self._read_again(replace(request, options=replace(request.options, **{option: value})))

    def _answer(self, request: Request) -> None:
        if request.options == self._request.options:
            self._choose(**vars(request.selection))
        else:
            self._read_again(request)

    def _read_again(self, request: Request) -> None:
        self._request, self._table = request, None
        self._update()

    def _update(self) -> None:
        request, table = self._request, self._table
        self.ok.setEnabled(False)
        self.task.start(
            tr("Reading {name}", name=request.name),
            lambda: propose(table or request.read(self.task.report), request.selection),
            self._show,
            self._show_unreadable,
        )

    def _show_unreadable(self, error: InputError) -> None:
        self.reading.show_options(
            self._request.options, None, isinstance(self._request.origin, Path)
        )
        self._cells.show_table(None, None, ())
        self.summary.clear()
        self.banners.refuse(error)

    def _show(self, proposal: Proposal) -> None:
        self.proposal, self._table, selection = proposal, proposal.table, proposal.selection
        self._request = replace(self._request, selection=selection)
        self.reading.show_options(
            self._request.options, proposal.table, isinstance(self._request.origin, Path)
        )
        self._cells.show_table(proposal.table, selection.target, selection.features or ())
        targets = (
            each.name
            for each in proposal.columns
            if each.can_be_target or each.kind is ColumnKind.NUMBER or each.name == selection.target
        )
        self.target.offer(((name, name) for name in targets), selection.target)
        self.weighing.show_proposal(proposal)
        self._form.setRowVisible(self.positive, not selection.counts_successes)
        self.classes.setVisible(not selection.counts_successes)
        self._show_classes(proposal)
        self._show_features(proposal)
        self._show_outcome(proposal)

    def _show_classes(self, proposal: Proposal) -> None:
        selection, data = proposal.selection, proposal.outcome
        kept = list(proposal.classes) if selection.classes is None else selection.classes
        counts = proposal.classes
        if isinstance(data, Dataset):  # what is left of those that are kept
            counts = counts | dict(zip(data.classes, data.counts.tolist(), strict=True))
        self.classes.fill(
            (((name, name in kept), (f"{count:,}", None)) for name, count in counts.items()),
        )
        if len(kept) == 2:
            guessed = data.classes[data.positive] if isinstance(data, Dataset) else None
            self.positive.offer(((name, name) for name in kept), guessed)
        else:
            options = [
                (None, tr("none: fit all the classes")),
                *((name, tr("{name}, against the rest", name=name)) for name in kept),
            ]
            self.positive.offer(options, selection.positive)

    def _show_features(self, proposal: Proposal) -> None:
        selection = proposal.selection
        self.features.fill(
            (
                (
                    (
                        each.name,
                        None
                        if each.kind in (ColumnKind.DATE, ColumnKind.EMPTY)
                        else each.name in (selection.features or ()),
                    ),
                    (said(each.kind.label), None),
                    (
                        "",
                        each.name in selection.categorical
                        if each.kind is ColumnKind.NUMBER
                        else None,
                    ),
                )
                for each in proposal.columns
                if each.name not in (selection.target, selection.weight_column(proposal.table))
            ),
        )

    def _show_outcome(self, proposal: Proposal) -> None:
        data, rows = proposal.outcome, len(proposal.table.frame)
        total = said(Plural(rows, "1 row", "{n:,} rows"))
        if isinstance(data, InputError):
            remedies = (
                Remedy(text, partial(self._answer, cured))
                for text, cured in cures(data, self._request)
            )
            self.summary.setText(total)
            self.banners.post("message", Notice(said(data), "error", tuple(remedies)))
            return
        features = said(Plural(len(data.features), "1 feature", "{n:,} features"))
        if data.frequencies is not None:
            features = tr("{text}; {count:,} cases", text=features, count=data.cases)
        self.summary.setText(
            tr(
                "{used:,} of {total} used, {dropped:,} dropped; {features}",
                used=data.table_rows,
                total=total,
                dropped=data.dropped,
                features=features,
            )
        )
        remarks = joined(" ", filter(None, [proposal.assumed, *data.notes]))
        sparing = spare_column(proposal.table, data, self._request)
        offers = tuple(Remedy(text, partial(self._answer, cured)) for text, cured in sparing)
        notices = [Notice(remarks, "note", offers)] if remarks else []
        too_many = len(data.classes) > MOST_DRAWN_CLASSES and proposal.selection.positive is None
        if too_many:
            largest = sorted(data.classes, key=lambda name: -proposal.classes[name])[
                :MOST_DRAWN_CLASSES
            ]
            keep = Remedy(
                tr("Keep the {count} largest", count=MOST_DRAWN_CLASSES),
                partial(self._choose, classes=tuple(largest)),
            )
            text = tr(
                "The window draws at most {count} classes. Untick some.", count=MOST_DRAWN_CLASSES
            )
            notices.append(Notice(text, remedies=(keep,)))
        self.banners.post("message", *notices)
        self.ok.setEnabled(not too_many)

    def _take(self) -> None:
        self.chosen.emit(self._request, self._table)
        self.accept()


def _fit_headings(view: QTableView) -> None:
    header = view.horizontalHeader()
    for section in range(min(header.count(), 200)):
        header.resizeSection(
            section, min(max(header.sectionSizeHint(section), theme.px(84)), theme.px(260))
        )
