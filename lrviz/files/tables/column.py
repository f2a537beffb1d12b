"""Settles what one column of mixed cells holds: numbers, numbers with typos, or text."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lrviz.core.arrays import Floats, Ints, Mask
from lrviz.core.labels import spell
from lrviz.files.tables.cells import MISSING, read_numeral
from lrviz.files.tables.numerals import Numerals

_PROBED_VALUES = 300
_MOST_KINDS_OF_TYPO = 10


class Column:
    """The distinct cells of a column, so that each spelling is looked at once."""

    def __init__(
        self,
        cells: "pd.Series[Any]",
        missing: Sequence[str] = (),
        pause: Callable[[], object] = lambda: None,
    ) -> None:
        self._pause = pause  # lets the user cancel
        self._repeats = isinstance(cells.array, pd.Categorical)
        codes, distinct = _factorise(cells)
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
        self.absent: Mask = np.fromiter(map(MISSING.__contains__, cleaned), bool, len(cleaned))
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

    def ambiguous_rows(self) -> Mask:
        return self._spread(self.numerals.where(lambda shape: shape.ambiguous), False)

    def numbers(self, mark: str) -> tuple[Floats, Mask]:
        """The number in each row, and the rows that hold something else."""
        values, unit = self.numerals.values(mark), self.numerals.unit
        # 12 among percentages may be 12% or 1200%, but zero is zero.
        fitting = self.numerals.where(lambda shape: shape.unit == unit) | (values == 0)
        numbers = np.where(fitting, values, np.nan)
        typos = np.isnan(numbers) & ~self.absent
        return self._spread(numbers, math.nan), self._spread(typos, False)

    def texts(self) -> "pd.api.extensions.ExtensionArray":
        """Each row as text. Numbers that were converted already are spelt plainly.

        Categories stay so: each look at millions of strings would hold up the window's thread.
        """
        texts = self.values.copy()
        if pd.api.types.infer_dtype(texts) != "string":
            # So that 1 and “1.0” are one label, where only part of the column was converted.
            plain = self.numerals.where(
                lambda shape: not (shape.unit or shape.ambiguous or shape.mark == ",")
            )
            texts[plain] = list(map(spell, self.numerals.values(".")[plain].tolist()))
        texts[self.absent] = None
        distinct = pd.array(texts, dtype="str")
        if self._repeats:
            labels = pd.Categorical(distinct)
            codes = np.insert(labels.codes, len(labels), -1)[self.codes]
            return pd.Categorical.from_codes(codes, dtype=labels.dtype, validate=False)
        return distinct.take(self.codes, allow_fill=True)

    def _spread(self, per_value: Any, empty: object) -> NDArray[Any]:
        return np.append(per_value, np.array([empty])).astype(type(empty))[self.codes]


def clean_text(text: str) -> str:
    """Text without the differences that a reader cannot see."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip().strip("\ufeff\u200b")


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
