"""The numbers in many cells at once.

Whether a cell is a number, and in which spelling, depends only on its *shape*: the cell with every
digit made a 1, bar a 0 that leads. A million cells have few shapes, and each is judged once.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import repeat

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.files.tables.cells import Numeral, ascii_forms, bare_number, read_numeral

_CELLS_BETWEEN_PAUSES = 50_000
_CONVERTED = Numeral(1.0, 1.0)  # the shape of a cell that is a float already


class Numerals:
    """Cells without outer spaces, of which the `absent` ones count as no numbers."""

    def __init__(
        self, cells: NDArray[np.object_], absent: Mask, pause: Callable[[], object]
    ) -> None:
        self._cells, self._pause = cells, pause
        self._is_text: Mask = np.fromiter(map(isinstance, cells, repeat(str)), bool, len(cells))
        self._values: dict[str, Floats] = {}
        self._shapes: list[Numeral | None] = [None, _CONVERTED]
        self._shape_of = (~absent).astype(np.intp)
        for batch in self._batches(self._is_text & ~absent):
            codes, shapes = pd.factorize(_shapes_of(self._cells[batch].tolist()))
            self._shape_of[batch] = len(self._shapes) + codes
            self._shapes += (read_numeral(shape.decode()) for shape in shapes)

    def where(self, holds: Callable[[Numeral], object]) -> Mask:
        """The numbers whose spelling passes a test. The test sees a shape's value, not theirs."""
        passing = np.array([shape is not None and bool(holds(shape)) for shape in self._shapes])
        found: Mask = passing[self._shape_of]
        return found

    def values(self, mark: str) -> Floats:
        """Each cell as this decimal mark reads it, or NaN."""
        if mark not in self._values:
            readable = self.where(lambda shape: shape.value(mark) is not None)
            values = np.full(len(self._cells), np.nan)
            values[readable & ~self._is_text] = self._cells[readable & ~self._is_text]
            for batch in self._batches(readable & self._is_text):
                texts = bare_number(ascii_forms("\0".join(self._cells[batch].tolist())), mark)
                values[batch] = np.fromiter(map(float, texts.split("\0")), float, len(batch))
            values[self.where(lambda shape: shape.unit == "%")] /= 100
            self._values[mark] = values
        return self._values[mark]

    @property
    def has_converted_fractions(self) -> bool:
        converted = self._cells[~self._is_text].astype(float)
        return bool((converted != np.trunc(converted)).any())

    @cached_property
    def proven_marks(self) -> Counter[str]:
        """How many of the cells can be read with only the one or the other decimal mark."""
        return self._tally(lambda shape: shape.mark, self._shape_of > 0)

    @cached_property
    def unit(self) -> str:
        """The percent or currency sign that most numbers have, or nothing. Zeros have no say."""
        if not any(shape and shape.unit for shape in self._shapes):
            return ""
        units = self._tally(lambda shape: shape.unit, self.values(".") != 0)
        return max(units, key=lambda unit: units[unit], default="")

    def _tally(self, trait: Callable[[Numeral], str | None], counted: Mask) -> Counter[str]:
        """In the order in which the cells show each trait, which settles ties."""
        codes, shapes = pd.factorize(self._shape_of[counted])
        tally: Counter[str] = Counter()
        for at, count in zip(shapes.tolist(), np.bincount(codes).tolist(), strict=True):
            if (shape := self._shapes[at]) and (found := trait(shape)) is not None:
                tally[found] += count
        return tally

    def _batches(self, chosen: Mask) -> Iterator[Ints]:
        positions = np.flatnonzero(chosen)
        for first in range(0, len(positions), _CELLS_BETWEEN_PAUSES):
            yield positions[first : first + _CELLS_BETWEEN_PAUSES]
            self._pause()


def _shapes_of(texts: list[str]) -> NDArray[np.object_]:
    joined = "\0".join(texts)
    if joined.count("\0") >= len(texts):
        joined = "\0".join(text.replace("\0", "?") for text in texts)
    letters = np.frombuffer(ascii_forms(joined).encode(errors="replace"), np.uint8)
    is_digit = (letters >= ord("0")) & (letters <= ord("9"))
    leads = (letters == ord("0")) & ~np.append(False, is_digit[:-1])[: len(letters)]
    shapes = np.where(is_digit & ~leads, np.uint8(ord("1")), letters).tobytes().split(b"\0")
    return np.array(shapes, dtype=object)
