"""Counts of decisions, and the measures that follow from them."""

from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Confusion:
    """A measure is None where it would be 0/0."""

    counts: Floats  # true class × predicted class: whole, but for sampling weights
    undecided: Floats  # by true class; these rows are in no measure

    @classmethod
    def of(
        cls, labels: Ints, predicted: Ints, classes: int, weights: Floats | None = None
    ) -> "Confusion":
        cells = labels * np.intp(classes + 1) + predicted + 1  # undecided is -1
        totals = np.bincount(cells, weights, minlength=classes * (classes + 1))
        table = totals.astype(float).reshape(classes, -1)
        return cls(table[:, 1:], table[:, 0])

    @property
    def accuracy(self) -> float | None:
        return _share(self.counts.trace(), self.counts.sum())

    def mistakes(self, index: int) -> tuple[float, float]:
        """The rows wrongly given that class, and those of it that are missed."""
        right = self.counts[index, index]
        return float(self.counts[:, index].sum() - right), float(self.counts[index].sum() - right)

    def precision(self, index: int) -> float | None:
        return _share(self.counts[index, index], self.counts[:, index].sum())

    def recall(self, index: int) -> float | None:
        return _share(self.counts[index, index], self.counts[index].sum())

    def f1(self, index: int) -> float | None:
        claimed_or_true = self.counts[:, index].sum() + self.counts[index].sum()
        return _share(2 * self.counts[index, index], claimed_or_true)


def _share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
