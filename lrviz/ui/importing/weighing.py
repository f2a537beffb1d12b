"""The import dialog's choice of what a row stands for."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.files.importing.columns import ColumnKind
from lrviz.files.importing.proposal import Proposal
from lrviz.files.importing.selection import WAYS_TO_WEIGH
from lrviz.files.importing.weights import NO_WEIGHTS
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, row

_WAYS = {
    None: Phrase("one case"),
    "weights": Phrase("counted or weighted by"),
    "trials": Phrase("successes out of"),
    "failures": Phrase("successes against"),
    "sampling_weights": Phrase("a survey's, weighted by"),
}


class Weighing(QWidget):
    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__()
        self._choose = choose
        self._way: str | None = None
        self._name: str | None = None
        self.way = Choice(
            tr("A row is"),
            tr(
                "Whole weights count cases, and others are sampling weights. With trials or "
                "failures, the target holds the successes"
            ),
            lambda way: self._take(way, self._name),
        )
        self.column = Choice(
            tr("Column"),
            tr("The column of counts, weights, trials or failures"),
            lambda name: self._take(self._way, name),
        )
        layout = row(self.way, self.column)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def show_proposal(self, proposal: Proposal) -> None:
        selection = proposal.selection
        names = [
            each.name
            for each in proposal.columns
            if each.kind is ColumnKind.NUMBER and each.name != selection.target
        ]
        named = {getattr(selection, way): way for way in WAYS_TO_WEIGH}
        self._name = next((name for name in names if name in named), names[-1] if names else None)
        self._way = named.get(self._name) if self._name else None
        self.way.offer(((way, said(text)) for way, text in _WAYS.items()), self._way)
        self.way.setEnabled(bool(names))
        self.column.offer(((name, name) for name in names), self._name)
        self.column.setVisible(self._way is not None)

    def _take(self, way: str | None, name: str | None) -> None:
        chosen = {way: name} if way else {"weights": NO_WEIGHTS}
        self._choose(**dict.fromkeys(WAYS_TO_WEIGH) | chosen, positive=None, classes=None)
