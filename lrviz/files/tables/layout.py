"""Finds the header and the first row of data among the titles and comments atop a table."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, listed
from lrviz.files.tables.cells import MISSING, is_comment, is_date, read_numeral
from lrviz.files.tables.options import ReadOptions

Row = Sequence[str]  # cells without outer spaces

ROW_NAMES = "row names"
HEAD_ROWS = 300  # how many rows from the top the layout is judged by
_TYPICAL_CELLS = 400
_UNIT = re.compile(
    r"[(\[].*[)\]]|[\W_]*|(?:in )?(?:[kcmµμnd]?[gmls]|°?[cf]|y(?:ea)?rs?|days?|h|min|eur|usd|gbp"
    r"|mmhg|bpm|mmol|units?)(?:/\w+)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TableLayout:
    names: tuple[str, ...]  # empty without a header; a column without a name has ""
    start: int  # the position of the first row of data
    width: int  # the columns that rows may fill
    numeric: frozenset[int]  # the columns that hold numbers
    notes: tuple[str, ...]


def find_layout(rows: Sequence[Row], options: ReadOptions, first_row: int = 1) -> TableLayout:
    """Judge the first rows of a table, of which at least one is not blank."""
    rows = [() if at in options.skip_rows else row for at, row in enumerate(rows, first_row)]
    if not any(map(any, rows)):
        raise InputError(Phrase("The table is empty."))
    head, header = _Head(rows, MISSING.union(options.missing)), options.header
    names_at = head.find_header()
    start = head.find_data(names_at)
    if header and names_at is None:
        names_at, start = start, start + 1
    elif header is False and names_at is not None:
        start = names_at
        names_at = None

    notes: list[str] = []
    skipped = [
        " ".join(filter(None, row))
        for index, row in enumerate(rows[:start])
        if any(row) and index != names_at
    ]
    if skipped:
        notes.append(
            Plural(
                len(skipped),
                "Skipped 1 line above the data: {lines}.",
                "Skipped {n:,} lines above the data: {lines}.",
                lines=listed(skipped, 3),
            )
        )

    if names_at is None:
        if header is None:
            notes.append(Phrase("No header was found, so the columns are named x1, x2 and so on."))
        return TableLayout((), start, head.width, head.numeric, tuple(notes))

    names = head.uncommented(rows[names_at])
    if head.has_row_names(names, start):
        names = [ROW_NAMES, *names[len(names) > 0 and not names[0] :]]
        notes.append(
            Phrase("The first column has no name in the header, and was taken as row names.")
        )
    return TableLayout(tuple(names), start, len(names), head.numeric, tuple(notes))


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row)]


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _extent(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row) if cell), default=0)


def _is_comment(row: Row) -> bool:
    return bool(row) and is_comment(row[0])


class _Head:
    """The first rows of a table, and what a typical row of its data looks like."""

    def __init__(self, rows: Sequence[Row], missing: frozenset[str]) -> None:
        self.rows, self.missing = rows, missing
        written = [row for row in rows if any(row)]
        body = [row for row in written if not _is_comment(row)]
        body = body if len(body) > 1 else written
        # Titles are at the top, so the lower half shows what data looks like.
        lower = body[len(body) // 2 :]
        self.typical = lower[: max(5, _TYPICAL_CELLS // len(lower[0]))]
        self.typically_filled = statistics.median_low(map(_filled, self.typical))
        self.width = max(statistics.multimode(map(len, self.typical)))
        self.extent = max(map(_extent, self.typical))

        numeric, dates = set(), set()
        for column in range(self.extent):
            cells = [cell for cell in column_of(self.typical, column) if cell not in missing]
            if cells and 2 * sum(read_numeral(cell) is not None for cell in cells) >= len(cells):
                numeric.add(column)
            elif 2 * sum(map(is_date, cells)) > len(cells):
                dates.add(column)
        self.numeric, self.valued = frozenset(numeric), numeric | dates
        self.labels = {
            column: Counter(cell.casefold() for cell in column_of(rows, column))
            for column in range(self.extent)
            if column not in self.valued
        }

    def find_header(self) -> int | None:
        """The fullest row of names above the data; of equally full ones, the last."""
        best, best_score = None, 0.0
        for index, row in enumerate(self.rows):
            names = self.uncommented(row)
            if not any(names):
                continue
            as_names, as_data = self._votes(names)
            if best is None and self._counts_columns(names):
                return index
            if as_data > (as_names if best is None else 0):
                if _filled(row) >= self.typically_filled and not _is_comment(row):
                    break
                continue
            score = self._fullness(names, index)
            if best is not None and self._explains(names, self.rows[best]):
                continue
            if score and score >= best_score:
                best, best_score = index, score
            if not self.valued and best is not None and not _is_comment(row):
                break  # with text alone, a row of rare labels would pass for names
        return best

    def find_data(self, names_at: int | None) -> int:
        """The first row of data: below the header and what explains it, or below the titles."""
        first = 0 if names_at is None else names_at + 1
        for index, row in enumerate(self.rows[first:], first):
            if not any(row):
                continue
            as_names, as_data = self._votes(row)
            if names_at is None:
                is_data = as_data or (not as_names and _filled(row) >= self.typically_filled)
                if is_data and not (_is_comment(row) and _filled(row) != self.typically_filled):
                    return index
            elif not self._explains(row, self.rows[names_at]):
                return index
        return len(self.rows) if names_at is not None else 0

    def uncommented(self, row: Row) -> list[str]:
        """A row without the “# ” that NumPy puts before a header."""
        if row and row[0] == "#" and len(row) > self.width:
            return list(row[1:])
        if row and row[0].startswith("# ") and not row[0].lower().startswith("# of "):
            return [row[0][2:].strip(), *row[1:]]
        return list(row)

    def has_row_names(self, names: Row, start: int) -> bool:
        """R leaves the name of its first column out of the header, and pandas leaves it blank."""
        if names and names[0] and not len(names) + 1 == self.width == self.extent:
            return False
        rows = [row for row in self.rows[start:] if len(row) > 1 and any(row)]
        cells = column_of(rows, 0)
        is_measured = 0 in self.numeric and not all(map(str.isdecimal, cells))
        return bool(cells) and all(cells) and len(set(cells)) == len(cells) and not is_measured

    def _votes(self, row: Row) -> tuple[int, int]:
        """How many cells of a row look like names, and how many like data."""
        as_names = as_data = 0
        copies = max(self.rows.count(row), 1)  # a header may come again where files were joined
        for column, cell in enumerate(row[: self.extent]):
            if cell in self.missing:
                as_data += bool(cell)
            elif column in self.valued:
                is_value = bool(read_numeral(cell) if column in self.numeric else is_date(cell))
                as_names, as_data = as_names + (not is_value), as_data + is_value
            elif self.labels[column][cell.casefold()] > copies:
                as_data += 1 if self.valued else 2
            elif not self.valued:
                as_names += 1
        return as_names, as_data

    def _fullness(self, names: Row, index: int) -> float:
        """How well a row covers the columns with names; 0 for a title."""
        has_row_names = self.has_row_names(names, index + 1)
        filled = _filled(names) + (has_row_names and not names[0])
        if filled < min(2, self.typically_filled) or 2 * filled < self.typically_filled:
            return 0
        commented = _is_comment(self.rows[index])
        if len(names) + has_row_names < self.extent or (commented and _extent(names) < self.extent):
            # One name short of the rows right below, it is a header whose rows split wrongly.
            below = self.rows[index + 1 : index + 2]
            return 0.5 * (not commented and [len(row) for row in below] == [len(names) + 1])
        if _extent(names) > max(self.width, self.extent):
            return 0 if commented else 0.5  # a header only if nothing else is
        return len(set(names) - {""}) + has_row_names

    def _counts_columns(self, row: Row) -> bool:
        """Whether the names are years in a row, or the 0, 1, 2 of a DataFrame above fractions."""
        cells = [cell for cell in row if read_numeral(cell)]
        if len(cells) < 3 or not all(cell.isdecimal() and len(cell) < 5 for cell in cells):
            return False
        if any(int(right) - int(left) != 1 for left, right in pairwise(cells)):
            return False
        column = row.index(cells[0])
        below = [cell for cell in column_of(self.typical, column) if cell not in self.missing]
        if int(cells[0]) == 0:
            return not any(cell.lstrip("-").isdecimal() for cell in below)
        return 1800 < int(cells[0]) < 2100 and not any(
            len(cell) == 4 and "1800" < cell < "2100" and cell.isdecimal() for cell in below
        )

    def _explains(self, row: Row, names: Row) -> bool:
        """Whether a row under the names holds their units, or a survey's questions."""
        if self._is_units(row):
            return True
        has_labels = any(max(seen.values(), default=0) > 2 for seen in self.labels.values())
        as_names, as_data = self._votes(row)
        if _filled(names) < self.extent or as_names <= as_data or not (self.valued or has_labels):
            return False
        asks = any(cell[1:].endswith(("?", "？")) or cell.startswith('{"') for cell in row)
        words = sum(len(cell.split()) for cell in row)
        return asks or words >= max(3 * _filled(row), 2 * sum(len(each.split()) for each in names))

    def _is_units(self, row: Row) -> bool:
        cells = [cell for cell in row if cell not in self.missing]
        units = sum(bool(_UNIT.fullmatch(cell)) for cell in cells)
        has_numbers = any(map(read_numeral, cells))
        return bool(self.valued) and not has_numbers and 2 * units > len(cells)
