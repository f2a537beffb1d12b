"""A table's cells for a Qt view, with the columns in use marked."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from lrviz.core.data.labels import spell
from lrviz.files.tables import Table
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr

Index = QModelIndex | QPersistentModelIndex
_MOST_ROWS = 1000
_ROLE = Qt.ItemDataRole


class Preview(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._table: Table | None = None
        self._names: tuple[str, ...] = ()
        self._target: str | None = None
        self._features: Collection[str] = ()

    def show_table(
        self, table: Table | None, target: str | None, features: Collection[str]
    ) -> None:
        self._target, self._features = target, set(features)
        if table is self._table:
            self.dataChanged.emit(
                self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1)
            )
        else:
            self.beginResetModel()
            self._table, self._names = table, table.names if table else ()
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return min(len(self._table.frame), _MOST_ROWS) if self._table else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._names)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole
    ) -> Any:
        if role != _ROLE.DisplayRole or not self._table:
            return None
        across = orientation == Qt.Orientation.Horizontal
        return self._names[section] if across else str(self._table.row_numbers[section])

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        name, colours = self._names[index.column()], theme.current
        if role == _ROLE.BackgroundRole and name == self._target:
            return QColor(colours.chosen)
        if role == _ROLE.ForegroundRole and name != self._target and name not in self._features:
            return QColor(theme.mix(colours.muted, colours.card, 0.35))
        if role == _ROLE.DisplayRole and self._table:
            import pandas as pd

            cell = self._table.frame.iat[index.row(), index.column()]
            return tr("(missing)") if pd.isna(cell) else spell(cell)
        return None
