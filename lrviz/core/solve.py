"""The exact fit, shared by the window, the command line and the library."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.arrays import Floats, Mask
from lrviz.core.estimate import Estimate
from lrviz.core.far_rows import FIRST_CAP, CappedDesign, on_bulk_scale
from lrviz.core.first_guess import first_point, rough_hessian
from lrviz.core.minimise import Minimum, minimise
from lrviz.core.objective import Objective
from lrviz.core.problem import FEW_ROWS, Problem
from lrviz.core.separation import Separation, find_separation, plainly_finite

# How far above its least the mean loss may be left.
_FINE = 1e-16  # six significant digits and some to spare, up to FEW_ROWS
_PILOT = 5e-11
_SUMMED = 1e-7  # over all of more rows: every estimate is within 0.0005 standard errors
_FINEST = 1e-28

# For the length of far rows. Past the ample cap, the mean loss falls by about its inverse.
_AMPLE_CAP = 1e10
_LAST_CAP = 1e16


@dataclass(frozen=True, eq=False)
class Optimum:
    """Of one objective. One-vs-rest has one for each class."""

    objective: Objective
    theta: Floats
    value: float
    converged: bool
    separation: Separation | None


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    optima: tuple[Optimum, ...]

    @cached_property
    def estimate(self) -> Estimate:
        return self.problem.estimate(np.concatenate([each.theta for each in self.optima]))

    @property
    def value(self) -> float:
        """The least that the objective can be, or its infimum under separation."""
        return sum(each.value for each in self.optima)

    @property
    def separated(self) -> bool:
        return any(each.separation for each in self.optima)

    @property
    def converged(self) -> bool:
        return not self.separated and all(each.converged for each in self.optima)

    @cached_property
    def log_likelihood(self) -> float | None:
        losses = (each.objective.loss(each.theta, each.value) for each in self.optima)
        return self.problem.log_likelihood(sum(losses))

    @cached_property
    def unbounded(self) -> Mask:
        """Which of the reported coefficients have no finite estimate."""
        size = len(self.problem.terms)
        idle = () if self.problem.idle is None else self.problem.idle
        lengths = np.linalg.norm(np.delete(self.problem.terms.unit_rows, idle, axis=1), axis=1)
        parts = []
        for each in self.optima:
            count = each.objective.outputs - each.objective.model.joint
            directions = (
                each.separation.unbounded if each.separation else np.zeros((count * size, 1))
            )
            drift = self.problem.terms.unit_rows @ directions.reshape(count, size, -1)
            parts.append(np.linalg.norm(drift, axis=2) > 1e-6 * lengths)
        return np.concatenate(parts)


def solve(problem: Problem) -> Solution:
    """The solution has terms of its own where far rows make the standardised ones useless."""
    settings = problem.settings
    surely_finite = settings.shrunk or settings.firth or not problem.model.bernoulli
    quick = [_quick_optimum(problem, each, surely_finite) for each in _objectives(problem)]
    in_doubt = problem.idle is not None or not all(each.converged for each in quick)
    if in_doubt and not surely_finite and (rescaled := on_bulk_scale(problem)):
        return Solution(rescaled, tuple(map(_far_optimum, _objectives(rescaled))))
    optima = [
        each if each.converged else _settle(each.objective, each.theta, surely_finite)
        for each in quick
    ]
    return Solution(problem, tuple(optima))


def _objectives(problem: Problem) -> Iterable[Objective]:
    if problem.model.binary or problem.model.joint:
        return [problem.objective()]
    return map(problem.objective, range(len(problem.data.classes)))


def _quick_optimum(problem: Problem, objective: Objective, surely_finite: bool) -> Optimum:
    """It counts as converged only with a proof that it is finite.

    Fits a sample first where there is one: the few passes over all rows reuse its Hessian.
    """
    tolerance = _FINE if problem.data.rows <= FEW_ROWS else _SUMMED / problem.data.rows
    minimum = None
    if sample := problem.sample:
        targets = objective.targets[..., sample.rows]
        pilot = replace(objective, design=sample.design, targets=targets, weights=sample.weights)
        lead = _from_scratch(pilot, problem.gram, _PILOT)
        point = pilot.evaluate(lead.theta, hessian=True) if lead.last.hessian is None else lead.last
        # If some of the rows cannot be separated, nor can all of them.
        if surely_finite or plainly_finite(pilot, point, problem.data.rows):
            start = objective.evaluate(lead.theta)
            minimum = minimise(objective, start, tolerance, point.hessian)
            if minimum.converged:
                return Optimum(objective, minimum.theta, minimum.value, True, None)

    minimum = minimum or _from_scratch(objective, problem.gram, tolerance)
    finite = surely_finite or plainly_finite(objective, minimum.last, problem.data.rows)
    return Optimum(objective, minimum.theta, minimum.value, minimum.converged and finite, None)


def _settle(objective: Objective, theta: Floats, surely_finite: bool) -> Optimum:
    """The thorough way: a new Hessian at each step, and then the exact test of separation."""
    minimum = minimise(objective, objective.evaluate(theta, hessian=True), _FINE, thrifty=False)
    separation = None if surely_finite else find_separation(objective, minimum.theta)
    return Optimum(objective, minimum.theta, minimum.value, minimum.converged, separation)


def _far_optimum(objective: Objective) -> Optimum:
    """Fit with the far rows shortened, and then let them out by stages.

    Once a far row is on its own side, its length hardly moves the optimum, so the last stages may
    be beyond double precision and still not be missed.
    """
    design = objective.design
    assert isinstance(design, CappedDesign)

    def fit_within(cap: float, theta: Floats) -> Optimum:
        capped = replace(objective, design=design.capped(cap))
        # A long row can hold the coefficients back with a loss that is as many times smaller.
        tolerance = max(_FINE / cap, _FINEST)
        start = capped.evaluate(theta, hessian=True)
        minimum = minimise(capped, start, tolerance, thrifty=False, floor=tolerance)
        return Optimum(capped, minimum.theta, minimum.value, minimum.converged, None)

    cap, largest = FIRST_CAP, design.largest()
    capped = replace(objective, design=design.capped(cap))
    stage = _settle(capped, np.zeros(objective.size), surely_finite=False)
    stages = {cap: stage}
    while stage.converged and not stage.separation and cap < min(largest, _LAST_CAP):
        cap *= 100
        stages[cap] = stage = fit_within(cap, stage.theta)

    # In a late stage, rounding can tip a far row onto the wrong side when it has its full length.
    values = {cap: objective.evaluate(stage.theta).value for cap, stage in stages.items()}
    for cap, stage in reversed(stages.items()):
        ample = cap >= min(largest, _AMPLE_CAP)
        if ample and stage.converged and values[cap] < stage.value + 1e-12:
            return stage
    cap = min(values, key=values.__getitem__)
    return replace(stages[cap], objective=objective, value=values[cap], converged=False)


def _from_scratch(objective: Objective, gram: Floats, tolerance: float) -> Minimum:
    start = first_point(objective, gram)
    hessian = rough_hessian(objective, start.theta, gram) if start.hessian is None else None
    return minimise(objective, start, tolerance, hessian)
