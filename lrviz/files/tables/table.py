"""A table as it was read, with all that is needed to tell the user about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.labels import spell
from lrviz.files.tables.cells import MISSING
from lrviz.files.tables.errors import AmbiguousNumber, BadCell, Question
from lrviz.files.tables.options import ReadOptions

if TYPE_CHECKING:
    import pandas as pd


class Unread(NamedTuple):
    """A numeric column that is still text, as it has a typo or an ambiguous number."""

    cells: "pd.Series[Any]"  # as the source gave them, some perhaps numbers already
    decimal: str | None  # None if it is ambiguous
    gaps: frozenset[str]  # the texts that are missing values in its source


@dataclass(frozen=True, eq=False)
class Table:
    frame: "pd.DataFrame"  # under unique names: numbers, or else text as `Column.texts` gives it
    options: ReadOptions  # as resolved; `decimal` is None where nothing settles it
    sheets: tuple[str, ...]
    notes: tuple[str, ...]  # sentences on what was skipped or assumed
    row_numbers: "pd.Index[int]"  # of each row, as the user sees it in the file
    unread: Mapping[str, Unread]
    positions: Mapping[str, int]  # of the columns in the source
    declared: frozenset[str]  # the columns whose categories the source declares
    questions: Mapping[str, Question]  # to be answered before a column is used
    uncalculated: Mapping[str, int]  # a column's first row with a formula that has no value
    source: Callable[[ReadOptions], "Table"] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.frame.columns)

    def plain_frame(self) -> "pd.DataFrame":
        """With all text as strings, as pandas' own readers give it."""
        frame = self.frame.copy(deep=False)
        for name, cells in self.frame.items():
            if cells.dtype == "category" and name not in self.declared:
                codes = cells.cat.codes.to_numpy()
                has_gaps = bool(codes.min() < 0)  # filling them takes longer, and `astype` longest
                frame[name] = cells.cat.categories.array.take(codes, allow_fill=has_gaps)
            elif cells.dtype == object:
                frame[name] = cells.map(spell, na_action="ignore").astype("str")
        return frame

    def reread(self, **options: Any) -> "Table":
        """From its source again, with these options changed."""
        assert self.source is not None
        return self.source(replace(self.options, **options))

    def written(self, name: str) -> "pd.Series[Any]":
        """A numeric column as its source spells it."""
        again = self.reread(as_text=(self.positions[name],))
        if not again.row_numbers.equals(self.row_numbers):
            raise InputError(Phrase("The file has changed since it was read. Open it again."))
        return again.frame[name]

    def check_calculated(self, name: str) -> None:
        if name in self.uncalculated:
            raise InputError(
                Phrase(
                    "Column {column}, row {row}: the formula has never been calculated, so it has "
                    "no value. Open the workbook in a spreadsheet, recalculate it and save it.",
                    column=quoted(name),
                    row=self.uncalculated[name],
                )
            )

    def numbers(self, name: str, used: Mask | None = None) -> Floats:
        """A column as numbers, NaN where missing. Refuses any other cell in the rows used."""
        cells = self.frame[name]

        def first(faulty: Mask) -> tuple[str, int, str] | None:
            found = np.flatnonzero(faulty if used is None else faulty & used)
            if not len(found):
                return None
            return name, int(self.row_numbers[found[0]]), str(cells.iloc[found[0]])

        if cells.dtype.kind in "biuf":
            numbers: Floats = cells.to_numpy(dtype=float, na_value=np.nan)
        else:
            from lrviz.files.tables.column import Column

            source, mark, gaps = self.unread.get(name, Unread(cells, self.options.decimal, MISSING))
            column = Column(source, self.options.missing, gaps)
            if mark is None and (place := first(column.ambiguous_rows())):
                raise AmbiguousNumber(*place)
            numbers, typos = column.numbers(mark or ".")
            if place := first(typos):
                raise BadCell(*place)

        if place := first(np.isinf(numbers)):
            _, row, cell = place
            raise InputError(
                Phrase(
                    "Column {column}, row {row}: {cell} is infinite. Correct the cell, or treat it "
                    "as missing.",
                    column=quoted(name),
                    row=row,
                    cell=quoted(cell),
                )
            )
        return numbers
