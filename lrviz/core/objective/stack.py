"""Many fits at once, that differ only in their rows' weights and in their penalties.

Folds, resamples and the strengths of a path share one design, so a pass for all of them is two
matrix products. They start near their optima and take full steps; `minimise` has the strays.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.objective.minimise import minimise
from lrviz.core.objective.objective import Objective, Point
from lrviz.core.objective.quadratic import lasso_minimum

_BLOCK_CELLS = 1 << 15
_MOST_STEPS = 30
_MOST_EXACT = 26  # coefficients, up to which a fit's own Hessian costs about a gradient
_NEAR = 1e-3  # no longer step is the last, so a fit with no finite optimum never ends
_TRUSTED_SHRINK = 1e-2  # of the gain from one step to the next, with a Hessian that is only near


class Penalties(NamedTuple):
    """Fits × coefficients."""

    l2: Floats | None = None
    l1: Floats | None = None

    def of(self, fits: Ints | int) -> "Penalties":
        return Penalties(*(None if each is None else each[fits] for each in self))


@dataclass(eq=False)
class Stack:
    objective: Objective  # whose own weights and penalties are ignored
    weights: Floats  # fits × rows, each adding up to 1
    hessians: Floats | None = None  # of the losses; kept from one call to the next
    passes: int = 0  # that the last call took

    @cached_property
    def _plain(self) -> Objective:
        weights = self.weights.mean(axis=0) * self.objective.design.rows
        return replace(self.objective, weights=weights, l2=None, l1=None)

    @property
    def exact(self) -> bool:
        """Whether each step has each fit's own Hessian."""
        cells = self.objective.design.rows * self.objective.size**2
        return self.objective.size <= _MOST_EXACT and cells <= 500_000

    def minimise(
        self, start: Floats, penalties: Penalties, tolerance: float
    ) -> tuple[Floats, Mask]:
        """The coefficients, and which of them were found to be a finite optimum."""
        theta, found = start.copy(), np.zeros(len(start), dtype=bool)
        if not self.exact and (self.hessians is None or self.passes > 3):
            self.hessians = np.tile(self._shared_hessian(start.mean(axis=0)), (len(start), 1, 1))
        near = max(_NEAR, 5 * tolerance**0.5)
        going, before, last_gain = np.arange(len(start)), None, np.inf
        with np.errstate(all="ignore"):  # a stray may overflow
            for self.passes in range(1, _MOST_STEPS):
                now, (l2, l1) = theta[going], penalties.of(going)
                gradient, hessians = self._derivatives(now, going)
                if hessians is None:
                    hessians = self._updated(going, before, now, gradient)
                move, gain = self._step(now, gradient, hessians, l2, l1)
                theta[going] = now + move
                shrink = np.minimum(gain / last_gain, 1.0)
                shrink = 100 * gain if self.exact else np.maximum(shrink, _TRUSTED_SHRINK)
                longest = np.abs(move).max(axis=1)
                done = (gain * shrink <= tolerance) & ((longest <= near) | (l1 is not None))
                found[going[done]] = True
                kept = ~done & (longest < 50) & (gain < 4 * last_gain + 1e-6)
                if not kept.any():
                    break
                going, before, last_gain = going[kept], (now[kept], gradient[kept]), gain[kept]
        return theta, found

    def minimise_one(
        self, fit: int, start: Floats, penalties: Penalties, tolerance: float
    ) -> Floats:
        """A penalised stray, with a line search."""
        l2, l1 = penalties.of(fit)
        weights = self.weights[fit] * self.objective.design.rows
        own = replace(self.objective, weights=weights, l2=l2, l1=l1)
        self.hessians = None
        return minimise(own, own.evaluate(start, hessian=True), tolerance, thrifty=False).theta

    def _shared_hessian(self, theta: Floats) -> Floats:
        return self._plain.information(theta) / self._plain.cases

    def _derivatives(self, theta: Floats, fits: Ints) -> tuple[Floats, Floats | None]:
        """Of the losses: fits × coefficients, and the Hessians if they are cheap."""
        objective, design, count = self.objective, self.objective.design, len(fits)
        outputs, size, exact = objective.outputs, design.size, self.exact
        scorer = design.scorer(theta.reshape(count, outputs, size).swapaxes(0, 1).reshape(-1, size))
        weights = self.weights if count == len(self.weights) else self.weights[fits]
        length = max(_BLOCK_CELLS // (count * outputs), 256)
        pulls: Floats = np.zeros(1)
        bent: Floats = np.zeros(1)
        for first in range(0, design.rows, length):
            rows = slice(first, first + length)
            block, own = design.block(rows), weights[:, rows]
            scores = scorer(block).reshape(outputs, count, -1)
            residual, bends = objective.model.derivatives(
                scores, objective.targets[..., rows], exact
            )
            residual *= own
            pulls = pulls + design.pull(residual.reshape(outputs * count, -1), block)
            if bends is not None:
                bent = bent + (bends * own).reshape(-1, own.shape[1]) @ self._pairs[rows]
        gradient = design.gradient(pulls).reshape(outputs, count, size).swapaxes(0, 1)
        if not exact:
            return gradient.reshape(count, -1), None
        hessians = bent.reshape(outputs, outputs, count, size, size).transpose(2, 0, 3, 1, 4)
        return gradient.reshape(count, -1), hessians.reshape(count, objective.size, -1)

    @cached_property
    def _pairs(self) -> Floats:
        """Rows × the product of every two terms."""
        terms = self.objective.design.terms(slice(None)).T
        return (terms[:, :, None] * terms[:, None]).reshape(len(terms), -1)

    def _updated(
        self, fits: Ints, before: tuple[Floats, Floats] | None, theta: Floats, gradient: Floats
    ) -> Floats:
        """These fits' Hessians, after BFGS has taken in their last steps."""
        assert self.hessians is not None
        hessians = self.hessians[fits]
        if before is not None:
            move, change = theta - before[0], gradient - before[1]
            expected = (hessians @ move[..., None])[..., 0]
            bends = np.column_stack([np.vecdot(move, change), -np.vecdot(move, expected)])
            sound = (bends * [1, -1] > 1e-18).all(axis=1, keepdims=True)
            pair = np.stack([change, expected], axis=2)
            hessians += (pair * np.where(sound, 1 / bends, 0.0)[:, None]) @ pair.mT
            self.hessians[fits] = hessians
        return hessians

    def _step(
        self,
        theta: Floats,
        gradient: Floats,
        hessians: Floats,
        l2: Floats | None,
        l1: Floats | None,
    ) -> tuple[Floats, Floats]:
        """The moves, and what each should gain. Overwrites the Hessians."""
        objective, diagonal = self.objective, np.einsum("fii->fi", hessians)
        diagonal += 1e-12 if l2 is None else l2 + 1e-12
        gradient = gradient if l2 is None else gradient + l2 * theta
        if objective.model.joint:
            hessians += objective.common_shifts(every_term=l1 is None and l2 is None)
        if objective.idle is not None:
            idle = objective.idle_coefficients
            gradient[:, idle] = hessians[:, idle] = hessians[:, :, idle] = 0.0
            diagonal[:, idle] = 1.0
        if l1 is None:
            move = -np.linalg.solve(hessians, gradient[..., None])[..., 0]
            return move, -0.5 * np.vecdot(move, gradient)
        move = _lasso_minima(hessians, theta, gradient, l1) - theta
        return move, 0.5 * np.vecdot(move, (hessians @ move[..., None])[..., 0])


def _lasso_minima(hessians: Floats, theta: Floats, gradient: Floats, l1: Floats) -> Floats:
    """Guess the signs, solve, and correct them. `lasso_minimum` has those that cycle."""
    pull = (hessians @ theta[..., None])[..., 0] - gradient
    signs = np.where(theta != 0, np.sign(theta), -np.sign(gradient) * (np.abs(gradient) > l1))
    minima, fits = np.zeros_like(theta), np.arange(len(theta))
    own, free, limit = hessians, l1 == 0, l1
    for _ in range(5):
        active = free | (signs != 0)
        used = np.flatnonzero(active.any(axis=0))
        kept, few = active[:, used], len(used) < theta.shape[1]
        system = (own[:, used[:, None], used] if few else own) * (kept[:, :, None] & kept[:, None])
        np.einsum("fii->fi", system)[:] += ~kept
        solved = np.zeros_like(pull)
        wanted = ((pull - limit * signs) * active)[:, used, None]
        solved[:, used] = np.linalg.solve(system, wanted)[..., 0]
        slope = (own @ solved[..., None])[..., 0] - pull
        leaving = (signs * solved < 0) & ~free
        entering = ~active & (np.abs(slope) > limit * (1 + 1e-10))
        minima[fits], wrong = solved, (leaving | entering).any(axis=1)
        if not wrong.any():
            return minima
        signs = np.where(entering, -np.sign(slope), signs * ~leaving)[wrong]
        fits, own, pull, free, limit = (each[wrong] for each in (fits, own, pull, free, limit))
    for fit in fits.tolist():
        point = Point(theta[fit], 0.0, gradient[fit], None)
        minima[fit] = (
            lasso_minimum(hessians[fit], point, l1[fit]) if np.isfinite(pull).all() else np.nan
        )
    return minima
