"""Settles what one column of mixed cells holds: numbers, numbers with typos, or text."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.labels import order_key, spell
from lrviz.files.tables.cells import MISSING, read_numeral
from lrviz.files.tables.numerals import Numerals

_PROBED_VALUES = 300
_MOST_KINDS_OF_TYPO = 10
_RUN = 20_000  # cells; a tenth of them is still more than a column may have categories


class Column:
    """The distinct cells of a column, so that each spelling is looked at once."""

    def __init__(
        self,
        cells: "pd.Series[Any]",
        missing: Sequence[str] = (),
        gaps: frozenset[str] = MISSING,
        pause: Callable[[], object] = lambda: None,
    ) -> None:
        self._pause = pause  # lets the user cancel
        self._cells = cells
        self._measured = _measurements(cells, missing, pause)
        codes, distinct = _factorise_around(cells, self._measured)
        self.codes: Ints = codes  # -1 for an empty cell
        self.raw: list[Any] = distinct
        # Most cells need no more than stripping, which is worth knowing on a million values.
        cleaned = [
            (cell.strip() if cell.isascii() else clean_text(cell))
            if type(cell) is str
            else (cell if type(cell) is float else _clean(cell))
            for cell in self.raw
        ]
        self.values = np.array(cleaned, dtype=object)  # each a text or a float
        self.absent: Mask = np.fromiter(map(gaps.__contains__, cleaned), bool, len(cleaned))
        if missing:
            texts = {text.casefold() for text in missing}
            self.absent |= np.array([spell(each).casefold() in texts for each in self.values], bool)

    @cached_property
    def counts(self) -> Ints:
        """How many cells hold each value; none for a value that means “missing”."""
        return np.bincount(self.codes[self.codes >= 0], minlength=len(self.values)) * ~self.absent

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self.values, self.absent, self._pause)

    @cached_property
    def is_numeric(self) -> bool:
        """Whether the column is meant as numbers, though a few cells may not be."""
        present = np.flatnonzero(~self.absent)
        probed = present[:: len(present) // _PROBED_VALUES + 1]
        if len(present) and not any(_is_number(self.values[at]) for at in probed):
            return False
        present = np.flatnonzero(self.counts)
        is_number = self.numerals.where(lambda shape: True)[present]
        numbers, words = self.counts[present][is_number], self.counts[present][~is_number]
        mostly_numbers = numbers.sum() >= words.sum() or len(numbers) > 2 * len(words)
        few_words = len(words) <= _MOST_KINDS_OF_TYPO or 9 * words.sum() <= numbers.sum()
        return bool(mostly_numbers and few_words)

    @property
    def spellings(self) -> dict[str, int]:
        """With their counts; none if they are too many for labels, or some are numbers already."""
        present = np.flatnonzero(self.counts)
        if len(present) > _PROBED_VALUES or not all(
            isinstance(each, str) for each in self.values[present]
        ):
            return {}
        return dict(zip(self.values[present].tolist(), self.counts[present].tolist(), strict=True))

    def ambiguous_rows(self) -> Mask:
        return self._spread(self.numerals.where(lambda shape: shape.ambiguous), False)

    def numbers(self, mark: str) -> tuple[Floats, Mask]:
        """The number in each row, and the rows that hold something else."""
        values, unit = self.numerals.values(mark), self.numerals.unit
        # 12 among percentages may be 12% or 1200%, but zero is zero.
        fitting = self.numerals.where(lambda shape: shape.unit == unit) | (values == 0)
        numbers = np.where(fitting, values, np.nan)
        typos = np.isnan(numbers) & ~self.absent
        by_row = self._spread(numbers, math.nan)
        if self._measured is not None:
            np.copyto(by_row, self._measured, where=~(np.isnan(by_row) | np.isnan(self._measured)))
        return by_row, self._spread(typos, False)

    def texts(self) -> Any:
        """Each row as text. Numbers that were converted already are spelt plainly.

        Categories and measurements stay as they are: millions of strings are slow to make, and
        each look at them would hold up the window's thread.
        """
        texts = self.values.copy()
        if pd.api.types.infer_dtype(texts) != "string":
            # So that 1 and “1.0” are one label, where only part of the column was converted.
            plain = self.numerals.where(
                lambda shape: not (shape.unit or shape.ambiguous or shape.mark == ",")
            )
            texts[plain] = list(map(spell, self.numerals.values(".")[plain].tolist()))
        texts[self.absent] = None
        if self._measured is not None:
            mixed, rest = self._cells.to_numpy(copy=True), np.isnan(self._measured)
            mixed[rest] = np.append(texts, np.array([None]))[self.codes[rest]]
            return pd.Series(mixed, dtype=object, copy=False)
        distinct = pd.array(texts, dtype="str")
        if isinstance(self._cells.array, pd.Categorical):
            labels = pd.Categorical(distinct)
            codes = np.insert(labels.codes, len(labels), -1)[self.codes]
            return pd.Categorical.from_codes(codes, dtype=labels.dtype, validate=False)
        return distinct.take(self.codes, allow_fill=True)

    def _spread(self, per_value: Any, empty: object) -> NDArray[Any]:
        return np.append(per_value, np.array([empty])).astype(type(empty))[self.codes]


def clean_text(text: str) -> str:
    """Text without the differences that a reader cannot see."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip().strip("\ufeff\u200b")


def _measurements(
    cells: "pd.Series[Any]", missing: Sequence[str], pause: Callable[[], object]
) -> Floats | None:
    """The long runs of converted numbers that are too varied to be labels; NaN for other cells.

    Such are the blocks of a large file before and after a typo. They need no look one by one.
    """
    if cells.dtype != object or len(cells) < _RUN:
        return None
    objects, numbers = cells.to_numpy(), np.full(len(cells), np.nan)
    special = [0, *(order_key(text)[0] for text in missing)]  # zero suits any unit
    for first in range(0, len(cells) - _RUN + 1, _RUN):
        run = objects[first : first + _RUN]
        if pd.api.types.infer_dtype(run, skipna=False) in ("floating", "integer"):
            with suppress(OverflowError):  # an integer of hundreds of digits
                run = run.astype(float)
                if len(pd.unique(run)) > _RUN // 10:
                    numbers[first : first + _RUN] = np.where(np.isin(run, special), np.nan, run)
        pause()
    return None if np.isnan(numbers).all() else numbers


def _factorise_around(
    cells: "pd.Series[Any]", measured: Floats | None
) -> tuple[Ints, list[object]]:
    """One of the measurements stands for them all: a fraction, if they have one."""
    if measured is None:
        return _factorise(cells)
    rest = np.isnan(measured)
    is_fraction = (measured != np.trunc(measured)) & ~rest
    stand_in = is_fraction.argmax() if is_fraction.any() else rest.argmin()
    rest[stand_in] = True
    few_codes, distinct = _factorise(cells[rest])
    codes = np.full(len(cells), few_codes[np.count_nonzero(rest[:stand_in])])
    codes[rest] = few_codes
    return codes, distinct


def _factorise(cells: "pd.Series[Any]") -> tuple[Ints, list[object]]:
    if isinstance(cells.array, pd.Categorical):
        return cells.array.codes, cells.array.categories.tolist()
    try:
        codes, distinct = cells.factorize()
    except TypeError:  # cells that are lists or the like
        codes, distinct = cells.map(str, na_action="ignore").factorize()
    return codes, distinct.tolist()


def _clean(cell: Any) -> str | float:
    if isinstance(cell, float):
        return float(cell)
    if isinstance(cell, Number) and not isinstance(cell, bool | complex):
        return float(str(cell))  # which makes a huge integer infinite rather than an error
    return clean_text(str(cell))


def _is_number(value: str | float) -> bool:
    return not isinstance(value, str) or read_numeral(value) is not None
