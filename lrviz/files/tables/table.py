"""A table as it was read, with all that is needed to tell the user about it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lrviz.core.arrays import Floats, Mask
from lrviz.core.errors import InputError
from lrviz.core.labels import spell
from lrviz.core.wording import Phrase, quoted
from lrviz.files.tables.errors import AmbiguousNumber, BadCell
from lrviz.files.tables.options import AUTOMATIC, ReadOptions

if TYPE_CHECKING:
    import pandas as pd


class Unread(NamedTuple):
    """A numeric column that is still text, as it has a typo or an ambiguous number."""

    cells: "pd.Series[Any]"  # as the source gave them, some perhaps numbers already
    decimal: str | None  # None if it is ambiguous


@dataclass(frozen=True, eq=False)
class Table:
    frame: "pd.DataFrame"  # under unique names: numbers, or else text as `Column.texts` gives it
    options: ReadOptions  # as resolved; `decimal` is None where nothing settles it
    sheets: tuple[str, ...]
    notes: tuple[str, ...]  # sentences on what was skipped or assumed
    row_numbers: "pd.Index[int]"  # of each row, as the user sees it in the file
    unread: Mapping[str, Unread]

    @staticmethod
    def of(frame: "pd.DataFrame", options: ReadOptions = AUTOMATIC) -> "Table":
        """Wrap a frame, which is left unchanged. Of the options, `missing` and `decimal` apply."""
        from lrviz.files.tables.tidy import tidy_frame

        return tidy_frame(frame, options)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.frame.columns)

    def plain_frame(self) -> "pd.DataFrame":
        """With all text as strings, as pandas' own readers give it."""
        frame = self.frame.copy(deep=False)
        for name, cells in self.frame.items():
            if cells.dtype == "category":
                codes = cells.cat.codes.to_numpy()
                has_gaps = bool(codes.min() < 0)  # filling them takes longer, and `astype` longest
                frame[name] = cells.cat.categories.array.take(codes, allow_fill=has_gaps)
            elif cells.dtype == object:
                frame[name] = cells.map(spell, na_action="ignore").astype("str")
        return frame

    def with_missing(self, cell: str) -> "Table":
        """The remedy for a `BadCell`, without reading the source again."""
        return self._converted(replace(self.options, missing=(*self.options.missing, cell)))

    def with_decimal(self, mark: str) -> "Table":
        """The remedy for an `AmbiguousNumber`, without reading the source again."""
        return self._converted(replace(self.options, decimal=mark))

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

            source, mark = self.unread.get(name, Unread(cells, self.options.decimal))
            column = Column(source, self.options.missing)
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

    def _converted(self, options: ReadOptions) -> "Table":
        frame = self.frame.copy(deep=False)
        for name, unread in self.unread.items():
            frame[name] = unread.cells.astype(object)
        table = Table.of(frame, options)
        return replace(self, frame=table.frame, options=table.options, unread=table.unread)
