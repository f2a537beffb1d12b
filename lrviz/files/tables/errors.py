"""Errors that carry what a one-click remedy needs."""

from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase, quoted


class BadCell(InputError):
    """A typo in a numeric column. The remedy is to add `cell` to the option `missing`."""

    def __init__(self, column: str, row: int, cell: str) -> None:
        super().__init__(
            Phrase(
                "Column {column}, row {row}: {cell} is not a number. Correct the cell, treat it as "
                "missing, or use the column as categories.",
                column=quoted(column),
                row=row,
                cell=quoted(cell),
            )
        )
        self.column, self.row, self.cell = column, row, cell


class AmbiguousNumber(InputError):
    """A number such as 1,234 that nothing settles. The remedy is to set the option `decimal`."""

    def __init__(self, column: str, row: int, cell: str) -> None:
        place = {"column": quoted(column), "row": row, "cell": quoted(cell)}
        super().__init__(
            Phrase(
                "Column {column}, row {row}: {cell} is ambiguous, as its comma may mark decimals "
                "or thousands. Say which decimal mark the table uses.",
                **place,
            )
            if "," in cell
            else Phrase(
                "Column {column}, row {row}: {cell} is ambiguous, as its point may mark decimals "
                "or thousands. Say which decimal mark the table uses.",
                **place,
            )
        )
        self.column, self.row, self.cell = column, row, cell
