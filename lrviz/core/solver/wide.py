"""Penalised fits of many coefficients, which form no Hessian of them all."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.design import Design
from lrviz.core.objective.minimise import Minimum, line_search, minimise
from lrviz.core.objective.objective import Inverse, Objective, Point
from lrviz.core.objective.quadratic import Quadratic
from lrviz.core.solver.first_guess import intercepts_alone

_MOST_KEPT = 20_000_000  # cells of the preconditioner
_MOST_PASSES, _MOST_A_STEP = 6000, 500
_FIRST_TERMS = 60
_LEAST_CURVATURE = 1e-12  # products of less would be subnormal, and many times slower


def ridge_minimum(objective: Objective, tolerance: float) -> Minimum:
    solver = _TruncatedNewton(objective, tolerance)
    minimum = minimise(solver, solver.evaluate(intercepts_alone(objective)), tolerance)
    return minimum._replace(converged=minimum.converged and solver.reached)


@dataclass(eq=False)
class _TruncatedNewton:
    """Conjugate gradients find each step in single precision. The gradient, which says where the
    optimum is, stays in double."""

    objective: Objective
    tolerance: float
    l1 = None
    hessian_cost = 0.0
    passes = _due = 0
    reached = False  # the last step was solved for as closely as was wanted
    _precondition: Inverse | None = None

    @cached_property
    def _design(self) -> Design:
        return self.objective.design.in_single_precision()

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point:
        point, curvature = self.objective.with_curvature(theta)
        kept = curvature.astype(np.float32).clip(min=_LEAST_CURVATURE)
        return point._replace(inverse=partial(self._solve, kept))

    def _times(self, curvature: Floats, vector: Floats) -> Floats:
        objective, design = self.objective, self._design
        assert objective.l2 is not None
        length, self.passes = np.abs(vector).max(), self.passes + 1
        shifts = design.scorer((vector / length).reshape(objective.outputs, -1).astype(design.kind))
        pulls = np.zeros(1)
        for rows in design.passes(objective.outputs, hessian=False):
            block = design.block(rows)
            bent = objective.model.bend(curvature[:, rows], shifts(block))
            if objective.weights is not None:
                bent *= objective.weights[rows]
            pulls = pulls + design.pull(bent, block)
        bend: Floats = design.gradient(pulls).ravel() * (length / design.rows)
        return bend + objective.l2 * vector

    def _solve(self, curvature: Floats, gradient: Floats) -> Floats:
        if self.passes > _MOST_PASSES:
            return np.full_like(gradient, np.nan)
        self._consider_preconditioning(curvature)
        precondition = self._precondition or np.copy
        move, rest = np.zeros_like(gradient), gradient.copy()
        way = precondition(rest)
        left = first = float(rest @ way)
        gain, self.reached = 0.0, not first
        for _ in range(_MOST_A_STEP if first else 0):
            bent = self._times(curvature, way)
            if not (bend := float(way @ bent)) > 0:
                break
            move, rest = move + left / bend * way, rest - left / bend * bent
            gain += 0.5 * left * left / bend
            onward = precondition(rest)
            before, left = left, float(rest @ onward)
            # Roughly far from the optimum, and no closer than the tolerance asks for.
            wanted = max(min(0.03, gain**0.6), 0.05 * self.tolerance / gain, 1e-9)
            if left <= first * min(wanted, 0.03):
                self.reached = True
                break
            way = onward + left / before * way
        return move

    def _consider_preconditioning(self, curvature: Floats) -> None:
        """By each output's own block, whenever the passes since have cost about as much as that."""
        objective, design, joint = self.objective, self._design, self.objective.model.joint
        if self.passes < self._due + design.size / 20 or objective.size * design.size > _MOST_KEPT:
            return
        assert objective.l2 is not None
        own = curvature * (1 - curvature) if joint else curvature
        inverses, self._due = [], 4 * self.passes
        for weights in own if objective.weights is None else own * objective.weights:
            rows = np.flatnonzero(weights > weights.mean() / 10)
            gram = design.take(rows).gram(weights[rows].astype(design.kind))
            gram = gram * (len(rows) / design.rows) + np.diag(objective.l2[: design.size])
            gram.flat[:: design.size + 1] *= 1 + 1e-5  # for single precision's rounding
            gram.flat[:: design.size + 1] += gram.diagonal() == 0  # as a constant term's is
            inverses.append(np.linalg.inv(gram))
        blocks = np.array(inverses)

        def precondition(vector: Floats) -> Floats:
            moves = (blocks @ vector.reshape(len(blocks), -1, 1))[..., 0]
            return np.ravel(moves - joint * moves.mean(axis=0))

        self._precondition = precondition


def lasso_on_few_terms(objective: Objective, tolerance: float) -> Minimum:
    """Fits a few terms, and admits those whose slope exceeds their penalty, until none does."""
    assert objective.l1 is not None
    terms = objective.design.terms(slice(None))
    whole = replace(objective, design=Design(terms, objective.design.pulse))
    shape = objective.outputs, len(terms)
    theta, l1 = intercepts_alone(objective).reshape(shape), objective.l1.reshape(shape)
    chosen, exact, converged = np.arange(len(terms)) == 0, False, True
    last = np.inf
    while True:
        point = whole.evaluate(theta.ravel())
        excess = (np.abs(point.gradient).reshape(shape) - l1 * (1 + 1e-9)).max(axis=0) * ~chosen
        waiting = int(np.count_nonzero(excess > 0))
        if exact and not waiting:
            return Minimum(theta.ravel(), point.value, converged, point)
        if not exact:  # from then on terms only join, so that it ends
            chosen = theta.any(axis=0) | (np.arange(len(terms)) == 0)
        room = max(_FIRST_TERMS, int(chosen.sum()) // 2)
        chosen[np.argsort(-excess)[: min(waiting, room)]] = True
        exact = exact or waiting <= room // 8 or point.value > last - 1e-6
        last = point.value
        few = replace(
            whole,
            design=Design(terms[chosen], objective.design.pulse),
            l1=l1[:, chosen].ravel(),
            l2=None if objective.l2 is None else objective.l2.reshape(shape)[:, chosen].ravel(),
            idle=None,
        )
        start = few.evaluate(theta[:, chosen].ravel(), hessian=True)
        if exact:
            reached, _, converged, _ = minimise(few, start, tolerance)
        else:
            assert start.hessian is not None
            reached = (
                line_search(few, start, *Quadratic(start.hessian, few.l1).step(start)) or start
            ).theta
        theta[:, chosen] = reached.reshape(objective.outputs, -1)
