"""Where rows are drawn on the plane."""

from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Dataset

_LEVEL_JITTER = 0.28
_FEW = 60  # so few rows need no parting, unless they coincide
_IRRATIONAL = np.array([[0.7548776662466927], [0.5698402909980532]])


def jitter(rows: Ints) -> Floats:
    """Two offsets between −1 and 1 for each row, to part those that would coincide."""
    offsets: Floats = _IRRATIONAL * (rows * rows % 1_000_003) % 1.0 * 2 - 1
    return offsets


class Axes(NamedTuple):
    x: int
    y: int | None
    binary: bool  # with one feature, two classes lie at 0 and 1, and more in lanes under the curves

    def places(self, data: Dataset, rows: Ints) -> tuple[Floats, Floats]:
        return self._along(data, rows, self.x, 0), self._upright(data, rows)

    def _along(self, data: Dataset, rows: Ints, feature: int, direction: int) -> Floats:
        """The rows of a text level are spread over its band."""
        values: Floats = data.columns[feature].take(rows)
        if data.features[feature].levels:
            values += _LEVEL_JITTER * jitter(rows)[direction]
        return values

    def _upright(self, data: Dataset, rows: Ints) -> Floats:
        if self.y is not None:
            return self._along(data, rows, self.y, 1)
        labels, offsets = data.labels[rows], jitter(rows)[1]
        if data.rows <= _FEW and len(np.unique(data.columns[self.x])) == data.rows:
            offsets = 0 * offsets
        heights: Floats = (
            (labels == data.positive) + 0.03 * offsets
            if self.binary
            else -0.06 * (labels + 1 + 0.3 * offsets)
        )
        return heights
