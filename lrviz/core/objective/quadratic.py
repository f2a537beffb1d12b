"""The quadratic picture of an objective, and the step to its lowest point."""

from collections import deque
from functools import partial

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import damped_cholesky, solve_factored
from lrviz.core.objective.objective import Inverse, Point


class Quadratic:
    """A Hessian, kept true by BFGS updates as the coefficients move on from where it was taken."""

    def __init__(
        self, hessian: Floats | Inverse, l1: Floats | None, memory: int | None = None
    ) -> None:
        """With a `memory`, only so many updates are kept, and the Hessian is rescaled to suit."""
        self._memory = memory
        self._l1 = l1
        if callable(hessian):
            self._inverse = hessian
        elif l1 is None:
            self._inverse = partial(solve_factored, damped_cholesky(hessian))
        else:
            self._hessian = hessian
        self._secants: deque[tuple[Floats, Floats, float]] = deque(maxlen=memory)

    def step(self, point: Point) -> tuple[Floats, float]:
        """The move to the lowest point, and how much lower it should be."""
        if self._l1 is None:
            move = -self._solve(point.gradient)
            return move, -0.5 * float(move @ point.gradient)
        theta = lasso_minimum(self._hessian, point, self._l1)
        move = theta - point.theta
        smooth = move @ (point.gradient + 0.5 * (self._hessian @ move))
        return move, -float(smooth + self._l1 @ (np.abs(theta) - np.abs(point.theta)))

    def update(self, before: Point, after: Point) -> None:
        move, change = after.theta - before.theta, after.gradient - before.gradient
        bend = float(move @ change)
        if bend <= 0:
            return
        if self._l1 is None:
            self._secants.append((move, change, bend))
        else:  # the lasso solves on ever-changing subsets, so it needs the matrix itself
            expected = self._hessian @ move
            pair = np.array([change, expected])
            self._hessian = self._hessian + (pair.T / [bend, -(move @ expected)]) @ pair

    def _solve(self, vector: Floats) -> Floats:
        """The two-loop recursion (Nocedal 1980), starting from the Hessian."""
        shares = []
        for move, change, bend in reversed(self._secants):
            shares.append(move @ vector / bend)
            vector = vector - shares[-1] * change
        vector = self._inverse(vector)
        if self._memory and self._secants:
            _, change, bend = self._secants[-1]
            vector *= bend / (change @ change)
        for move, change, bend in self._secants:
            vector += (shares.pop() - change @ vector / bend) * move
        return vector


def lasso_minimum(hessian: Floats, point: Point, l1: Floats) -> Floats:
    """Minimise the quadratic plus Σ l1·|θ| by an active set, which leaves zeros exact.

    With the signs held, the problem is a linear system. Move towards its solution, dropping
    coefficients that reach zero, then admit those whose slope exceeds their penalty.
    """
    theta, signs = point.theta.copy(), np.sign(point.theta)
    free = l1 == 0
    slope, settled = point.gradient, False

    def height(at: Floats) -> float:
        move = at - point.theta
        return float(move @ (point.gradient + 0.5 * (hessian @ move)) + l1 @ np.abs(at))

    admit = True
    for _ in range(20 + 10 * len(theta)):
        if admit:
            entering = (signs == 0) & ~free & (np.abs(slope) > l1 * (1 + 1e-10))
            if settled and not entering.any():
                break
            signs[entering] = -np.sign(slope[entering])

        active = np.logical_or(free, signs).nonzero()[0]
        system = hessian.take(active, axis=0).take(active, axis=1)
        system.flat[:: len(active) + 1] *= 1 + 1e-10  # twin terms and softmax make it singular
        move = np.zeros(len(theta))
        move[active] = -solve_factored(damped_cholesky(system), (slope + l1 * signs)[active])

        crossing = ~free & (signs * (theta + move) < 0)
        admit = settled = not crossing.any()
        if settled:
            theta += move
        elif (refused := crossing & (theta == 0)).any():
            signs[refused] = 0
            continue
        else:
            reach = np.where(crossing, -theta / np.where(crossing, move, 1.0), np.inf)
            first = np.where(reach == reach.min(), 0.0, theta + reach.min() * move)
            theta = min(np.where(crossing, 0.0, theta + move), first, key=height)
        signs = np.sign(theta)
        slope = point.gradient + hessian @ (theta - point.theta)
    return theta
