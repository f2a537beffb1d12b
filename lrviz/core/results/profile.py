"""Tests and intervals from the profile penalised likelihood (Heinze and Schemper 2002)."""

import math
from functools import partial

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import null_space
from lrviz.core.objective.firth import FirthObjective
from lrviz.core.objective.objective import Point
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.peaks import climb, is_top, peaks

Z_95 = 1.959963984540054


def profile_statistic(optimum: Optimum, rows: Floats) -> float:
    """Twice what the penalised log-likelihood falls by, with each `row · θ` held at zero."""
    objective = optimum.objective
    assert isinstance(objective, FirthObjective)
    used = objective.used_terms
    rows = (rows if optimum.basis is None else rows @ optimum.basis)[:, used]
    lengths = np.linalg.norm(rows, axis=1)
    rows = rows[lengths > 0] / lengths[lengths > 0, None]
    free = np.eye(len(used))[:, used] @ null_space(rows.T @ rows, 1e-12)[0]
    point = climb(objective, np.zeros(len(used)), free)
    lowest = peaks(objective, point, free)[0] if free.shape[1] > 1 else point
    return 2 * objective.cases * (lowest.value - optimum.value)


class Profile:
    """Of the coefficient `row · θ`. A number that cannot be reached is NaN."""

    def __init__(self, optimum: Optimum, row: Floats) -> None:
        assert isinstance(optimum.objective, FirthObjective)
        self._objective, self._optimum = optimum.objective, optimum
        used, root = optimum.objective.used_terms, optimum.root
        self._row = row = used * (row if optimum.basis is None else row @ optimum.basis)
        self._error = float(np.linalg.norm(row @ root))
        # How all move, to first order, as this one moves by 1; and the ways that leave it alone.
        self._path = root @ (row @ root) / self._error**2
        self._others = root[:, used] @ np.linalg.svd(row[None] @ root[:, used])[2][1:].T

    def completed(self, known: Floats) -> Floats:
        """The lower limit, the upper and the p-value, searching for those that are NaN."""
        searches = [partial(self.limit, -1), partial(self.limit, 1), partial(self.p_value)]
        with np.errstate(all="ignore"):  # far out, no row has any weight
            pairs = zip(known.tolist(), searches, strict=True)
            return np.array([search() if math.isnan(each) else each for each, search in pairs])

    def p_value(self) -> float:
        point = self._objective.evaluate(self._optimum.theta)
        # Far out every weight underflows, so approach in stages, each from where the last ended.
        start = self._row @ point.theta
        for held in np.linspace(start, 0, min(math.ceil(abs(start) / self._error / 3), 8) + 2)[1:]:
            point = self._follow(point, held)
        plain = climb(self._objective, 0 * point.theta, self._others)
        best = self._highest(min(point, plain, key=lambda each: each.value))
        reached = is_top(self._objective, best, self._others)
        return math.erfc(self._height(best) / math.sqrt(2)) if reached else math.nan

    def limit(self, side: int) -> float:
        """The outermost value on that side, −1 or 1, that the test does not reject."""
        near = map(self._objective.evaluate, (self._optimum.theta, *self._optimum.rivals))
        inside = max(
            (each for each in near if self._height(each) < Z_95),
            key=lambda each: side * self._row @ each.theta,
        )
        for _ in range(20):
            edge = self._edge(inside, side)
            if edge is None or not is_top(self._objective, edge, self._others):
                break
            inside = self._highest(edge)
            if self._height(inside) > Z_95 - 1e-6:
                return float(self._row @ edge.theta)
        return math.nan

    def _edge(self, inside: Point, side: int) -> Point | None:
        """Follow one ridge out to where it falls to the limit, by a safeguarded Newton's method."""
        start = float(self._row @ inside.theta)
        low, high, distance = 0.0, math.inf, self._error * (Z_95 - self._height(inside))
        for _ in range(80):
            point = self._follow(inside, start + side * distance)
            height = self._height(point)
            if abs(height - Z_95) < 1e-7:
                return point
            if height < Z_95:
                low, inside = distance, point
            else:
                high = distance
            slope = side * self._objective.cases * float(point.gradient @ self._path) / height
            newton = distance + (Z_95 - height) / slope if slope > 0 else math.inf
            reach = min(high, 4 * distance + self._error)
            if point is inside and newton > high:  # that bound may be from a lower ridge
                distance, high = high, math.inf
            else:
                distance = newton if low < newton < reach else (low + reach) / 2
        return None

    def _follow(self, point: Point, held: float) -> Point:
        moved = point.theta + self._path * (held - self._row @ point.theta)
        return climb(self._objective, moved, self._others)

    def _highest(self, point: Point) -> Point:
        return peaks(self._objective, point, self._others)[0]

    def _height(self, point: Point) -> float:
        """The root of the deviance."""
        drop = 2 * self._objective.cases * (point.value - self._optimum.value)
        return math.sqrt(max(drop, 1e-300))
