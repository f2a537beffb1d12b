"""Firth's limits and tests for all coefficients at once, where the likelihood has one plain peak.

Each is the top of the penalised likelihood under one condition, and all take their steps together
(Venzon and Moolgavkar 1988). What this leaves in doubt is NaN, and is for `Profile` to search.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.bordered import Bordered
from lrviz.core.data.level_design import LevelDesign
from lrviz.core.results.profile import Z_95
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.peaks import POORLY_KNOWN, is_searched_widely

_MOST_STEPS = 60
_LONGEST = 8.0  # that a step may move a score
_STILL = 1e-8  # squared standard errors
_CELLS, _MOST_CELLS = 400_000, 20_000_000  # of a stack's rows × terms, and of one fit's


class _Look(NamedTuple):
    heights: Floats
    slopes: Floats
    curvature: Bordered
    variances: Floats  # of the rows' scores


class _Likelihood:
    """For a stack of coefficients. Those of a column of many levels come first."""

    def __init__(self, optimum: Optimum, rows: Floats) -> None:
        objective, design = optimum.objective, optimum.objective.design
        used, self.levels = objective.used_terms, 0
        order: slice | np.ndarray = slice(None)
        if isinstance(design, LevelDesign) and used.all():
            codes, terms = design.raw_terms()
            order, self.levels = np.argsort(codes, kind="stable"), design.widest
            self._codes = codes[order]
            self._starts = np.searchsorted(self._codes, np.arange(self.levels + 1))
            self.peak, self.rows = (
                design.raw_coefficients(optimum.theta[None]),
                design.raw_slopes(rows),
            )
        else:
            terms = design.terms(slice(None))[used]
            self.peak, self.rows = optimum.theta[None, used], rows[:, used]
        self.terms = np.ascontiguousarray(terms[:, order])
        self._pairs = None  # with few terms, all the stack's products are one matrix product
        if not self.levels and self.terms.size * len(terms) <= 5 * _CELLS:
            self._pairs = (self.terms[:, None] * self.terms).reshape(-1, design.rows)
        self._signs = 1.0 * objective.targets[0, order]
        self._weights = objective.case_weights(slice(None))[order]

    def _by_level(self, values: Floats) -> Floats:
        """Sums along the last axis. The reference level's rows come last, and there may be none."""
        if not self.levels:
            return values[..., :0]
        return np.add.reduceat(values[..., : self._starts[-1]], self._starts[:-1], axis=-1)

    def _by_row(self, values: Floats) -> Floats:
        padded = np.concatenate([values, np.zeros((*values.shape[:-1], 1))], axis=-1)
        return padded.take(self._codes, axis=-1)

    def scores(self, thetas: Floats) -> Floats:
        scores = thetas[:, self.levels :] @ self.terms
        return scores + self._by_row(thetas[:, : self.levels]) if self.levels else scores

    def _products(self, weights: Floats) -> Bordered:
        if self._pairs is not None:
            corner = (weights @ self._pairs.T).reshape(len(weights), len(self.terms), -1)
            return Bordered(weights[:, :0], corner[:, :0], corner)
        weighted = self.terms * weights[:, None]
        return Bordered(
            self._by_level(weights), self._by_level(weighted).mT, weighted @ self.terms.T
        )

    def _variances(self, information: Bordered) -> Floats:
        inverse = information.inverse_corner
        if self._pairs is not None:
            return inverse.reshape(len(inverse), -1) @ self._pairs
        rest = self.terms - self._by_row(information.ratios.mT) if self.levels else self.terms
        variances: Floats = (inverse @ rest * rest).sum(axis=1)
        return variances + self._by_row(1 / information.diagonal) if self.levels else variances

    def look(self, thetas: Floats) -> _Look:
        scores = self.scores(thetas)
        odds = np.exp(-np.abs(scores))
        total = 1 + odds
        bends = odds / (total * total)
        information = self._products(self._weights * bends)
        variances = self._variances(information)
        # The penalty acts as if each row's leverage were half a case more of either class.
        cases = self._weights * (1 + bends * variances)
        pulls = (self._weights * self._signs + cases * np.copysign((1 - odds) / total, scores)) / -2
        losses = np.log(total) + np.maximum(self._signs * scores, 0)
        return _Look(
            information.log_determinant / 2 - losses @ self._weights,
            np.concatenate([self._by_level(pulls), pulls @ self.terms.T], axis=1),
            self._products(cases * bends),
            variances,
        )

    def tops(
        self, starts: Floats, rows: Floats, sides: Floats, held: Floats, level: float
    ) -> tuple[Floats, Floats, Mask]:
        """The coefficients, their height, and whether another peak could be near. With a side,
        `row · θ` goes that way until the height is at the `level`; without, it is `held`."""
        thetas, going = starts.copy(), np.arange(len(starts))
        heights, doubtful = np.full(len(starts), np.nan), np.zeros(len(starts), dtype=bool)
        for _ in range(_MOST_STEPS):
            now, row, side = thetas[going], rows[going], sides[going]
            look = self.look(now)
            up, along = look.curvature.solve(np.stack([look.slopes, row], axis=1)).swapaxes(0, 1)
            rise, spread, lead = (
                np.vecdot(look.slopes, up),
                np.vecdot(row, along),
                np.vecdot(row, up),
            )
            outward = side * np.sqrt(np.maximum(2 * (look.heights - level) + rise, 0) / spread)
            push = np.where(side, outward, (held[going] - np.vecdot(row, now) - lead) / spread)
            length = rise + push * (2 * lead + push * spread)
            move = up + push[:, None] * along
            reach = np.abs(self.scores(move)).max(axis=1, keepdims=True) if length.max() > 1 else 0
            thetas[going] = now + move / np.maximum(reach / _LONGEST, 1)
            if (done := length < _STILL).any():
                heights[going[done]] = (look.heights + np.vecdot(look.slopes, move))[done]
                fixed = np.square(self.scores(along[done])) / spread[done, None]
                doubtful[going[done]] = (look.variances[done] - fixed).max(axis=1) > POORLY_KNOWN
            if not len(going := going[length >= _STILL]):
                break
        return thetas, heights, doubtful


def stacked_profiles(optimum: Optimum, rows: Floats) -> Iterator[Floats]:
    """The lower limit, upper limit and p-value of each `row · θ` in turn."""
    objective = optimum.objective
    plain = optimum.basis is None and not optimum.rivals
    design, levels = objective.design, getattr(objective.design, "widest", 0)
    if not plain or design.rows * (design.size - levels * (objective.idle is None)) > _MOST_CELLS:
        yield from np.full((len(rows), 3), np.nan)
        return
    likelihood = _Likelihood(optimum, rows)
    top = float(likelihood.look(likelihood.peak).heights[0])
    at_once = max(_CELLS // (3 * likelihood.terms.size), 1)
    for first in range(0, len(rows), at_once):
        own = likelihood.rows[first : first + at_once]
        try:
            with np.errstate(all="ignore"):  # far out, no row has any weight
                found = _profiles(likelihood, own, top, is_searched_widely(objective))
        except np.linalg.LinAlgError:
            found = np.full((len(own), 3), np.nan)
        yield from found


def _profiles(likelihood: _Likelihood, rows: Floats, top: float, searched: bool) -> Floats:
    """Where doubt is not `searched` by `Profile`, a flat and a steep start must find no better."""
    sides, rows = np.tile([-1.0, 1.0, 0.0], len(rows)), np.repeat(rows, 3, axis=0)
    level, starts = top - Z_95**2 / 2, likelihood.peak * np.abs(sides)[:, None]
    thetas, heights, doubtful = likelihood.tops(starts, rows, sides, 0 * sides, level)
    reached = np.vecdot(rows, thetas)
    if not searched and len(again := np.flatnonzero(doubtful)):
        doubtful[again] = False
        for scale in (0.0, 2.0):
            others = likelihood.tops(
                scale * thetas[again], rows[again], 0 * sides[again], reached[again], level
            )[1]
            doubtful[again] |= others > heights[again] + 1e-6
    p_values = [math.erfc(math.sqrt(max(top - each, 0))) for each in heights.tolist()]
    found = np.where(sides, reached, p_values)
    return np.where(doubtful | ~(heights <= top + 1e-9), np.nan, found).reshape(-1, 3)
