"""Fits in which a few rows lie so far out that standardising squeezes the rest into one point.

A column with heavy tails does that, above all in its powers. Here the terms take their scale from
the bulk of the rows instead, and each far row is shortened to a cap. That keeps its score's sign,
so it changes neither separation nor collinearity, and both can be judged within double precision.
"""

from dataclasses import replace

import numpy as np

from lrviz.core.arrays import Floats
from lrviz.core.collinearity import find_collinear
from lrviz.core.design import Design, Pulse, Rows
from lrviz.core.moments import row_blocks
from lrviz.core.problem import Problem
from lrviz.core.subsample import spread
from lrviz.core.terms import Terms

FIRST_CAP = 1e2
_BULK = 5  # median distances from the median
_FAR = 1e3  # bulks, in the highest power
_OVERFLOWING = 1e60


class CappedDesign(Design):
    """Terms made block by block, in which no row has a term larger than the cap."""

    def __init__(self, terms: Terms, columns: Floats, cap: float, pulse: Pulse) -> None:
        super().__init__(columns, pulse)
        self.size = len(terms)
        self._terms, self._cap = terms, cap

    def capped(self, cap: float) -> "CappedDesign":
        return CappedDesign(self._terms, self._matrix, cap, self.pulse)

    def block(self, rows: Rows) -> Floats:
        terms = self._terms.standardise(self._terms.raw(super().block(rows)))
        terms /= np.maximum(np.abs(terms).max(axis=0) / self._cap, 1.0)
        return terms

    def gram(self) -> Floats:
        blocks = map(self.block, row_blocks(self.rows, self.size))
        return sum((block @ block.T for block in blocks), np.zeros(1)) / self.rows

    def largest(self) -> float:
        blocks = map(self.block, row_blocks(self.rows, self.size))
        return max(float(np.abs(block).max()) for block in blocks)


def on_bulk_scale(problem: Problem) -> Problem | None:
    """The problem with a `CappedDesign` that has no cap yet; None if no row is far."""
    data, degree = problem.data, problem.settings.degree
    low, high = data.columns.min(axis=1), data.columns.max(axis=1)
    farthest = 0.0
    for index, column in enumerate(data.columns[:, spread(data.rows, 2000)]):
        middle = np.median(column)
        distances = np.abs(column[column != middle] - middle)
        if len(distances) and not data.features[index].levels:
            reach = _BULK * np.median(distances)
            farthest = max(farthest, (high[index] - middle) / reach, (middle - low[index]) / reach)
            low[index], high[index] = middle - reach, middle + reach
    if not _FAR ** (1 / degree) < farthest < _OVERFLOWING ** (1 / degree):
        return None

    terms = Terms.learn(data.features, data.columns.clip(low[:, None], high[:, None]), degree)
    design = CappedDesign(terms, data.columns, np.inf, problem.design.pulse)
    capped = design.capped(FIRST_CAP)
    idle = np.flatnonzero(terms.constant | find_collinear(capped, terms.constant))
    return replace(
        problem,
        terms=terms,
        design=design,
        sample=None,
        gram=capped.gram(),
        idle=idle if len(idle) else None,
    )
