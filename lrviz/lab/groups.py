"""Grouped data as the textbooks draw it: for each set of like cases, its classes' shares."""

from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Dataset


class Groups(NamedTuple):
    """A group is all the rows with the same features."""

    first_rows: Ints
    of_row: Ints
    cases: Floats
    shares: Floats  # classes × groups

    @classmethod
    def of(cls, data: Dataset) -> "Groups":
        _, first_rows, of_row = np.unique(data.columns, True, True, axis=1)
        counts = np.zeros((len(data.classes), len(first_rows)))
        np.add.at(counts, (data.labels, of_row), 1.0 if data.weights is None else data.weights)
        cases = counts.sum(axis=0)
        return cls(first_rows, of_row, cases, counts / cases)
