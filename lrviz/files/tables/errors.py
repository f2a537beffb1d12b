"""Errors that the user can answer, by a click, a flag or a keyword."""

from typing import Any, NamedTuple

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, quoted


class Answer(NamedTuple):
    text: str
    option: str  # a field of `ReadOptions` or of `Selection`
    value: Any
    adds: bool = False  # the value joins those that the option has


class Question(InputError):
    """Something that the table cannot settle. The first answer is the likeliest."""

    def __init__(self, message: str, *answers: Answer) -> None:
        super().__init__(message)
        self.answers = answers

    def __str__(self) -> str:
        keywords = (f"{each.option}={each.value!r}" for each in self.answers)
        return f"{self.args[0]} ({' or '.join(keywords)})" if self.answers else str(self.args[0])


class BadCell(Question):
    """A typo in a numeric column."""

    def __init__(self, column: str, row: int, cell: str) -> None:
        super().__init__(
            Phrase(
                "Column {column}, row {row}: {cell} is not a number. Correct the cell, treat it as "
                "missing, or use the column as categories.",
                column=quoted(column),
                row=row,
                cell=quoted(cell),
            ),
            Answer(Phrase("Treat it as missing"), "missing", cell, adds=True),
        )
        self.column, self.row, self.cell = column, row, cell


class AmbiguousNumber(Question):
    """A number such as 1,234 that nothing settles."""

    def __init__(self, column: str, row: int, cell: str) -> None:
        place = {"column": quoted(column), "row": row, "cell": quoted(cell)}
        readings = {
            mark: cell.replace(other, "").replace(mark, ".") for mark, other in (".,", ",.")
        }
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
            ),
            *(
                Answer(Phrase("It means {number}", number=meant), "decimal", mark)
                for mark, meant in readings.items()
            ),
        )
        self.column, self.row, self.cell = column, row, cell


class NumbersOrLabels(Question):
    """Cells such as 01 or 1.10, which would lose something as numbers."""

    def __init__(self, column: str, cells: str) -> None:
        super().__init__(
            Phrase(
                "{column} has cells such as {cells}, which may be labels or numbers. Say which.",
                column=quoted(column),
                cells=cells,
            ),
            Answer(Phrase("They are labels"), "categorical", column, adds=True),
            Answer(Phrase("They are numbers"), "exact_labels", False),
        )


class MissingOrLabel(Question):
    """NA among codes such as EU, where it may be North America or Namibia."""

    def __init__(self, column: str, others: str) -> None:
        super().__init__(
            Phrase(
                "In {column}, “NA” may be a label like {others}, or may mean missing. Say which.",
                column=quoted(column),
                others=others,
            ),
            Answer(Phrase("It is a label"), "not_missing", "NA", adds=True),
            Answer(Phrase("Treat it as missing"), "missing", "NA", adds=True),
        )
