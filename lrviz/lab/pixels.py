"""Where a table's columns lie in a picture, if they are its pixels."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Feature

_FEWEST = 16


class PixelGrid(NamedTuple):
    rows: Ints  # of each feature, from the top
    columns: Ints

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.rows.max()) + 1, int(self.columns.max()) + 1

    def pictures(self, values: Floats) -> Floats:
        """From a number for each feature, along the last axis."""
        pictures = np.zeros((*values.shape[:-1], *self.shape))
        pictures[..., self.rows, self.columns] = values
        return pictures


@lru_cache(maxsize=4)
def pixel_grid(features: tuple[Feature, ...]) -> PixelGrid | None:
    """By a row and a column in each name, as in r2c5; or else row by row, as a square."""
    if len(features) < _FEWEST or any(each.levels for each in features):
        return None
    numbers = [re.findall(r"[0-9]{1,4}", each.name) for each in features]
    if all(len(each) == 2 for each in numbers):
        places = np.array(numbers, dtype=np.intp)
        grid = PixelGrid(*(places - places.min(axis=0)).T)
        if len(np.unique(places, axis=0)) == len(features) >= math.prod(grid.shape) / 2:
            return grid
    side = math.isqrt(len(features))
    return PixelGrid(*np.divmod(np.arange(side**2), side)) if side**2 == len(features) else None


@lru_cache(maxsize=4)
def are_named_as_pixels(features: tuple[Feature, ...]) -> bool:
    """Many, and alike but for their numbers."""
    stems = {re.sub("[0-9]+", "", each.name) for each in features}
    return len(features) >= 48 and len(stems) == 1 and pixel_grid(features) is not None
