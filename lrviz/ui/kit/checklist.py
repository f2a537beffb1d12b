"""A list in columns, any cell of which may have a tick."""

from collections.abc import Callable, Iterable
from itertools import compress

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

_STATES = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, None: None}


class Checklist(QTreeWidget):
    def __init__(self, headings: list[str], changed: Callable[[], object]) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAccessibleName(headings[0])
        self.setHeaderLabels(headings)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(lambda *_: changed())

    def fill(self, rows: Iterable[Iterable[tuple[str, bool | None]]]) -> None:
        """A cell is its text, and its tick or None. Items are reused, so the list does not jump."""
        listed = list(rows)
        with QSignalBlocker(self):
            if self.topLevelItemCount() != len(listed):
                self.clear()
            for index, cells in enumerate(listed):
                item = self.topLevelItem(index) or QTreeWidgetItem(self)
                for at, (text, tick) in enumerate(cells):
                    item.setText(at, text)
                    item.setData(at, Qt.ItemDataRole.CheckStateRole, _STATES[tick])

    def ticks(self, at: int) -> list[bool]:
        """Row by row, whether that column is ticked."""
        return [item.checkState(at) == _STATES[True] for item in self._items()]

    def ticked(self, at: int) -> tuple[str, ...]:
        """The names of the rows that are ticked in that column."""
        return tuple(item.text(0) for item in compress(self._items(), self.ticks(at)))

    def _items(self) -> list[QTreeWidgetItem]:
        return list(filter(None, map(self.topLevelItem, range(self.topLevelItemCount()))))
