"""Newton's method for ill-conditioned problems, which forms no Hessian.

It keeps a basis of the coefficients in which the information is the identity, and renews it at each
step by a QR factorisation. So every step is taken in a well-conditioned problem, and the last basis
is a root of the covariance. Rounding shows as a basis that will not settle.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.linear import triangle_of
from lrviz.core.data.bulk import MOST_SCORING_ERROR, BulkDesign
from lrviz.core.data.moments import row_blocks
from lrviz.core.models.base import RowLoss
from lrviz.core.objective.objective import Objective

_MOST_STEPS = 200
_MOST_IDLE_STEPS = 20
_MOST_EXTENDED = 200  # directions: BLAS has no extended precision, so more would be slow
_NEAR = 1e-6  # standard errors from the optimum
_SETTLED = 1e-5  # the change of the basis over a step
_LONGEST = 2.0**40  # Newton steps
_CERTAIN = 1e150  # a lead that leaves its rival nothing


class Reached(NamedTuple):
    theta: Floats
    value: float
    root: Floats | None  # directions × outputs × terms; None if the optimum is out of reach


class WhitenedNewton:
    """Coefficients are outputs × terms, in extended precision."""

    def __init__(self, objective: Objective, won: Mask | None = None) -> None:
        """`won` marks the scores, outputs × rows, whose contests are to count as won outright."""
        assert isinstance(objective.design, BulkDesign)
        self._objective, self._design, self._won = objective, objective.design, won
        self._model, self._targets = objective.model, objective.targets
        self._weights = objective.case_weights(slice(None))

    def minimise(self, theta: Floats, basis: Floats, first_move: Floats) -> Reached:
        """Over `theta` plus the span of `basis`."""
        theta = theta.astype(np.longdouble)
        basis = basis.astype(np.longdouble) if len(basis) <= _MOST_EXTENDED else basis
        best, idle_steps = Reached(theta.astype(float), np.inf, None), 0
        move, gain, near = first_move, 0.0, False
        for _ in range(_MOST_STEPS):
            scores = self._scores(theta)
            length = self._step_length(scores, self._shifts(move), gain)
            theta = theta + np.longdouble(length) * move
            scores = self._scores(theta)
            as_scored = self._decided(self._plain_scores(theta))
            value, idle_steps = self._mean_loss(as_scored), idle_steps + 1
            if value < best.value:
                idle_steps *= value > best.value * (1 - 1e-9)
                best = Reached(theta.astype(float), value, None)
            whitened = self._whiten(basis, scores)
            if whitened is None or idle_steps > _MOST_IDLE_STEPS:
                break
            basis, gradient, change = whitened
            if near and length >= 1 and change < _SETTLED:
                if not self._agree(as_scored, scores):
                    break
                return Reached(theta, self._mean_loss(scores), basis.astype(float))
            move, gain = -np.tensordot(gradient, basis, 1), float(gradient @ gradient)
            near = gain < _NEAR**2
        return best

    def scores_truly(self, theta: Floats) -> bool:
        """Whether prediction, which is in double precision, gives the right probabilities."""
        return self._agree(self._plain_scores(theta), self._scores(theta))

    def _agree(self, given: Floats, wanted: Floats) -> bool:
        error = self._model.own_probabilities(given) - self._model.own_probabilities(wanted)
        return bool(np.abs(error).max() < MOST_SCORING_ERROR)

    def _whiten(self, basis: Floats, scores: Floats) -> tuple[Floats, Floats, float] | None:
        """The new basis, the summed gradient in it, and how far the basis had to change."""
        change = 0.0
        for _ in range(4):  # each round gains about as many digits as a double has
            gradient = np.zeros(len(basis))
            triangle = triangle_of(self._weighted_rows(basis, scores, gradient), len(basis))
            if not (np.isfinite(triangle).all() and np.abs(triangle.diagonal()).min() > 1e-100):
                return None
            inverse = np.linalg.inv(triangle)
            basis = np.tensordot(inverse.T, basis, 1)
            change = max(change, np.abs(np.abs(triangle) - np.eye(len(basis))).max())
            if np.abs(triangle).max() * np.abs(inverse).max() < 1e3:
                break
        return basis, gradient @ inverse, change

    def _weighted_rows(self, basis: Floats, scores: Floats, gradient: Floats) -> Iterator[Floats]:
        """Blocks whose Gram matrix is the information. Adds up the `gradient` on the way."""
        for rows in row_blocks(self._design.rows, basis[..., 0].size):
            shifts = self._design.scores(basis, rows, self._own(rows))
            _, residual, curvature = self._evaluate(scores[:, rows], rows, curvature=True)
            assert curvature is not None
            gradient += np.tensordot(shifts, residual * self._weights[rows], 2)
            if self._model.joint:
                shifts -= (shifts * curvature).sum(axis=1, keepdims=True)
            yield (shifts * np.sqrt(curvature * self._weights[rows])).reshape(len(basis), -1)

    def _step_length(self, scores: Floats, shifts: Floats, gain: float) -> float:
        """To the lowest point along the move, which a far row can put at any multiple of it.

        This goes by the slope, as the loss itself cannot show gains of 1e-30.
        """

        weighted = shifts * self._weights

        def slope(length: float) -> float:
            self._design.pulse()
            return float(np.vdot(self._evaluate(scores + length * shifts).residual, weighted))

        length = 1.0
        if slope(length) <= _NEAR * gain**0.5 + 0.1 * gain:
            while length < _LONGEST and slope(2 * length) < 0:
                length *= 2
            return length
        low, high = 0.0, length
        for _ in range(100):
            length = (low + high) / 2 if low else high / 16
            if (rise := slope(length)) > 0:
                high = length
            elif rise > -gain / 2 or length == low:
                return length
            else:
                low = length
        return low

    def _own(self, rows: slice) -> Mask | None:
        """Softmax is worked in leads over each row's own class, which keep their digits."""
        model, outputs = self._model, self._objective.outputs
        return model.members(self._targets[..., rows], outputs) if model.joint else None

    def _shifts(self, move: Floats) -> Floats:
        blocks = self._objective.blocks
        return np.hstack([self._design.scores(move[None], at, self._own(at))[0] for at in blocks])

    def _scores(self, theta: Floats) -> Floats:
        return self._decided(self._shifts(theta))

    def _plain_scores(self, theta: Floats) -> Floats:
        blocks = map(self._design.block, self._objective.blocks)
        return np.hstack([theta.astype(float) @ block for block in blocks])

    def _decided(self, scores: Floats) -> Floats:
        if self._won is None:
            return scores
        return np.where(self._won, -_CERTAIN * (1 if self._model.joint else self._targets), scores)

    def _evaluate(
        self, scores: Floats, rows: slice = slice(None), curvature: bool = False
    ) -> RowLoss:
        return self._model.evaluate(scores.copy(), self._targets[..., rows], curvature)

    def _mean_loss(self, scores: Floats) -> float:
        return float(np.sum(self._evaluate(scores).loss @ self._weights)) / self._objective.cases
