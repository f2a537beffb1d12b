"""The peaks of Firth's penalised likelihood, which can have several.

The determinant is a sum over sets of rows (Cauchy–Binet), and each set alone would give one peak.
So peaks differ in which rows hold them, and only a row whose score is poorly known can hold one.
Where there are such rows, many starts are taken uphill at once, and the best are climbed.
"""

from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import triangle_of
from lrviz.core.data.design import Pulse
from lrviz.core.objective.firth import FirthObjective
from lrviz.core.objective.minimise import minimise
from lrviz.core.objective.objective import Objective, Point

_TOLERANCE = 1e-12  # in the summed log-likelihood
POORLY_KNOWN = 2.0  # the variance of a score; while all are below this, the likelihood is concave
_MOST_STARTS, _FEWEST_STARTS, _WORK = 96, 3, 3e6  # the last in rows × terms² × starts
_ROUGH_STEPS = 20
_MOST_CLIMBED = 4
_LET_GO = 6.0
_SAME, _AT_THE_TOP = 1e-4, 1e-8  # squared standard errors
_WITHIN_REACH = 2.0  # below the highest: such a peak may be inside the 95% limits


@dataclass(frozen=True)
class Subspace:
    """Firth's objective over the coefficients `origin + basis · u` alone."""

    objective: FirthObjective
    origin: Floats
    basis: Floats
    l1: Floats | None = None

    @property
    def hessian_cost(self) -> float:
        return self.objective.hessian_cost

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point:
        _, value, gradient, full, _ = self.objective.evaluate(
            self.origin + self.basis @ theta, hessian
        )
        reduced = None if full is None else self.basis.T @ full @ self.basis
        return Point(theta, value, self.basis.T @ gradient, reduced)


def climb(objective: FirthObjective, start: Floats, basis: Floats) -> Point:
    """To the nearest peak, along the basis's columns. Its value is infinite if there is none."""
    subspace = Subspace(objective, start, basis)
    first = subspace.evaluate(np.zeros(basis.shape[1]), hessian=True)
    if basis.size and np.isfinite(first.value):
        start = start + basis @ minimise(subspace, first, _TOLERANCE / objective.cases).theta
    return objective.evaluate(start, hessian=True)


def is_top(objective: FirthObjective, point: Point, basis: Floats) -> bool:
    """Whether the climb got there, which rounding can prevent."""
    if point.hessian is None or not np.isfinite(point.value):
        return False
    triangle = triangle_of(
        [(objective.factor(point.theta, point.hessian) @ basis).T], basis.shape[1]
    )
    slope = np.linalg.solve(triangle.T, point.gradient @ basis)
    return bool(objective.cases * slope @ slope < _AT_THE_TOP)


def peaks(objective: FirthObjective, known: Point, basis: Floats) -> list[Point]:
    """The highest peak along the basis's columns, and then those within reach of it."""
    found, cases = [known], objective.cases
    if basis.size and known.hessian is not None and np.isfinite(known.value):
        with np.errstate(all="ignore"):  # a start may lie where no row has any weight
            for start in _promising(objective, known, basis):
                other = climb(objective, start, basis)
                gaps = (other.theta - each.theta for each in found)
                if all(cases * gap @ known.hessian @ gap > _SAME for gap in gaps):
                    found.append(other)
    best, *others = sorted(found, key=lambda each: each.value)
    return [best, *(each for each in others if cases * (each.value - best.value) < _WITHIN_REACH)]


def is_searched_widely(objective: Objective) -> bool:
    """A larger problem gets only a flat start and a steep one."""
    return objective.design.rows * objective.size**2 * _FEWEST_STARTS < _WORK


def _promising(objective: FirthObjective, peak: Point, basis: Floats) -> list[Floats]:
    """Coefficients near the top of other peaks, the highest first."""
    assert peak.hessian is not None
    theta, design = peak.theta, objective.design
    used = objective.used_terms
    factor = objective.factor(theta, peak.hessian)[used][:, used] * objective.cases**0.5
    # Along these a unit is a standard error, and the whole of them whitens the terms.
    turn, triangle = np.linalg.qr(factor @ basis[used], mode="complete")
    free = basis.shape[1]
    root = basis @ np.linalg.inv(triangle[:free])
    blocks = map(design.terms, objective.blocks)
    if max(np.square(root.T @ each).sum(axis=0).max() for each in blocks) < POORLY_KNOWN:
        return []

    terms = design.terms(slice(None))
    whitened = turn.T @ np.linalg.inv(factor).T @ terms[used]
    weights = objective.case_weights(slice(None))
    hill = _Hill(whitened, free, theta @ terms, objective.targets[0], weights, design.pulse)
    starts = hill.starts(to_zero=-(factor @ theta[used] @ turn)[:free])
    moves, heights = hill.ascend(starts)
    here = hill.ascend(np.zeros((1, free)), steps=0)[1][0]

    chosen = [np.zeros(free)]
    for at in np.argsort(-heights).tolist():
        apart = all(np.linalg.norm(moves[at] - each) > 0.3 for each in chosen)
        if apart and heights[at] > here - _WITHIN_REACH and len(chosen) <= _MOST_CLIMBED:
            chosen.append(moves[at])
    return [theta + root @ move for move in chosen[1:]]


@dataclass(frozen=True)
class _Hill:
    """The penalised log-likelihood around a peak, for a stack of moves away from it."""

    terms: Floats  # whitened at the peak
    free: int  # how many of the first of them may move
    scores: Floats  # at the peak
    signs: Floats  # 1 − 2y
    weights: Floats
    pulse: Pulse

    def starts(self, to_zero: Floats) -> Floats:
        """Flat and steep fits, each telling row let go or taken hold of, and some at random."""
        count = int(
            np.clip(_WORK / self.terms.size / len(self.terms), _FEWEST_STARTS, _MOST_STARTS)
        )
        moving, scores = self.terms[: self.free], self.scores
        variances = np.square(moving).sum(axis=0)
        leverages = self.weights * variances / (2 + 2 * np.cosh(scores))
        worth = np.log1p(self.weights * variances / 4) - scores * scores / variances
        loose = np.argsort(-leverages * (leverages < 1 - 1e-9))[: count // 6]
        held = np.argsort(np.where(leverages < 0.3, -worth, np.inf))[: count // 4]
        rows = np.concatenate([loose, held])
        wanted = np.concatenate([-self.signs[loose] * (np.abs(scores[loose]) + _LET_GO), 0 * held])
        by_row = (moving[:, rows] * (wanted - scores[rows]) / variances[rows]).T
        by_scale = np.outer([1.0, -1.0, 0.5], to_zero)
        left = max(count - len(by_row) - len(by_scale), 0)
        random = np.random.default_rng(0).standard_normal((left, self.free))
        return np.vstack([by_scale, by_row, random * np.geomspace(1, 8, left)[:, None]])

    def ascend(self, moves: Floats, steps: int = _ROUGH_STEPS) -> tuple[Floats, Floats]:
        """Where each gets to, and its height there. A step that fails is shortened."""
        heights, ascents = self._look(moves)
        lengths = np.ones(len(moves))
        for _ in range(steps):
            self.pulse()
            tried = moves + lengths[:, None] * ascents
            higher, onward = self._look(tried)
            better = higher > heights
            moves[better], heights[better], ascents[better] = (
                each[better] for each in (tried, higher, onward)
            )
            lengths = np.where(better, np.minimum(2 * lengths, 2.0), lengths / 5)
        return moves, heights

    def _look(self, moves: Floats) -> tuple[Floats, Floats]:
        """Heights, and Fisher scoring's steps, cut to what can be trusted."""
        terms, free = self.terms, self.free
        scores = self.scores + moves @ terms[:free]
        odds = np.exp(-np.abs(scores))
        weighted = terms * (self.weights * odds / (1 + odds) ** 2)[:, None]
        information = np.nan_to_num(weighted @ terms.T)
        # A ridge at the level of rounding keeps a start with no weight from stopping the rest.
        np.einsum("sii->si", information)[:] *= 1 + 1e-12
        np.einsum("sii->si", information)[:] += 1e-100
        leverages = (np.linalg.inv(information) @ weighted * terms).sum(axis=1)
        losses = np.log1p(odds) + np.maximum(self.signs * scores, 0)
        heights = np.linalg.slogdet(information)[1] / 2 - losses @ self.weights
        pulls = self.weights * self.signs + (self.weights + leverages) * np.tanh(scores / 2)
        slopes = pulls @ terms[:free].T / -2
        ascents = np.linalg.solve(information[:, :free, :free], slopes[..., None])[..., 0]
        reach = 3 + np.linalg.norm(moves, axis=1) / 2
        ascents /= np.maximum(np.linalg.norm(ascents, axis=1) / reach, 1)[:, None]
        return np.nan_to_num(heights, nan=-np.inf), ascents
