"""A view of more plots than there is room for, with a bar that scrolls through them."""

from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QScrollBar

from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import ColourKey, explain, row
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View

OwnPane = TypeVar("OwnPane", bound=Pane)
_MOST_PANES, _NARROWEST = 8, 170


class PagedView(View, Generic[OwnPane]):
    follows_size = roomy = True

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self._first = Remembered(0, name=f"{key}_from")
        self.panes: list[OwnPane] = []
        self.pane_row = row(spacing=2)
        self.colour_key = ColourKey()
        self.scroll_bar = QScrollBar(Qt.Orientation.Horizontal)
        explain(self.scroll_bar, tr("Columns"), tr("Show the other columns"))
        self.scroll_bar.valueChanged.connect(lambda at: self._first.__set__(self, at))
        self.controls_only(self.scroll_bar)
        self.body.addWidget(self.colour_key)
        self.body.addLayout(self.pane_row, 1)
        self.body.addWidget(self.scroll_bar)

    def make_pane(self, number: int) -> OwnPane:
        raise NotImplementedError

    def page(self, total: int, room: float = 1.0) -> range:
        """Shows as many panes as fit in that share of the width, and says which they are."""
        count = min(max(int(room * self.width()) // theme.px(_NARROWEST), 1), _MOST_PANES, total)
        wanted = self._first.of(self.store.view_state)
        first = min(max(wanted, 0), total - count)
        if not self.context.playback.live and first < wanted < total:
            first, count = wanted, total - wanted  # a last page repeats nothing
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, total - count)
            self.scroll_bar.setPageStep(count)
            self.scroll_bar.setValue(first)
        self.scroll_bar.setVisible(count < total)
        while len(self.panes) < count:
            self.panes.append(self.make_pane(len(self.panes) + 1))
            self.pane_row.addWidget(self.panes[-1].plot, 1)
        for at, pane in enumerate(self.panes):
            pane.plot.setVisible(at < count)
        return range(first, first + count)
