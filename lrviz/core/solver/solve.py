"""The exact fit, shared by the window, the command line and the library."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.bulk import BulkDesign, bulk_terms
from lrviz.core.data.collinearity import plainly_independent
from lrviz.core.estimate import Estimate
from lrviz.core.objective.minimise import FINE, Minimum, minimise, minimise_thoroughly
from lrviz.core.objective.objective import Objective
from lrviz.core.solver.first_guess import first_point, rough_hessian
from lrviz.core.solver.firth_optimum import highest_peak, ill_conditioned_peak
from lrviz.core.solver.ill_conditioned import ill_conditioned_optimum
from lrviz.core.solver.many_levels import has_many_levels, optimum_by_levels
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.problem import FEW_ROWS, MOST_COEFFICIENTS, Problem
from lrviz.core.solver.separation import find_separation, plainly_finite
from lrviz.core.solver.wide import lasso_on_few_terms, ridge_minimum

# How far above its least the mean loss may be left.
_PILOT = 5e-11
_SUMMED = 1e-7  # over more than FEW_ROWS: every estimate is within 0.0005 standard errors

_FAINTEST = 1e-8  # of the weight: the mean loss cannot show what becomes of a lighter row
_WIDE = 300  # coefficients
_MOST_LASSO_CELLS = 20_000_000
_ROUNDING = 1e-15  # of a standardised coefficient


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    optima: tuple[Optimum, ...]

    @cached_property
    def estimate(self) -> Estimate:
        return self.problem.estimate(np.concatenate([each.coefficients for each in self.optima]))

    @property
    def value(self) -> float:
        """The least that the objective can be, or its infimum under separation."""
        return sum(each.value for each in self.optima)

    @property
    def separated(self) -> bool:
        return any(each.separation for each in self.optima)

    @property
    def converged(self) -> bool:
        return not self.separated and all(each.found for each in self.optima)

    @cached_property
    def log_likelihood(self) -> float | None:
        losses = (each.objective.loss(each.theta, each.value) for each in self.optima)
        return self.problem.log_likelihood(sum(losses))

    @property
    def withheld(self) -> Mask:
        """Which of the reported coefficients double precision cannot give."""
        lost = np.array([not each.found for each in self.optima])
        return np.broadcast_to(lost[:, None], self.estimate.coefficients.shape)

    @cached_property
    def unbounded(self) -> Mask:
        """Which of the reported coefficients have no finite estimate."""
        if not self.separated:
            return np.zeros(self.estimate.coefficients.shape, dtype=bool)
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
    """The solution has terms of its own where the standardised ones are ill-conditioned."""
    optima = [_quick_optimum(problem, each) for each in problem.objectives()]
    if problem.settings.firth and optima[0].found:
        optima = [highest_peak(optima[0])]
    if all(each.found for each in optima):
        return Solution(problem, tuple(optima))

    if problem.settings.shrunk:
        return Solution(problem, tuple(_settle(each, shrunk=True) for each in optima))
    terms, far = bulk_terms(problem.terms, problem.data.columns)
    firth, left_out = problem.settings.firth, ~optima[0].objective.used_terms
    tame = problem.lightest > _FAINTEST and not far and plainly_independent(problem.gram, left_out)
    if tame and not firth:
        optima = [_settle(each, shrunk=False) for each in optima]
        if all(each.found for each in optima):
            return Solution(problem, tuple(optima))

    design = BulkDesign(terms, problem.data.columns, problem.design.pulse)
    problem = replace(problem, terms=terms, design=design, sample=None)
    careful = ill_conditioned_peak if firth else ill_conditioned_optimum
    with np.errstate(all="ignore"):  # what overflows is not found
        return Solution(problem, tuple(map(careful, problem.objectives())))


def value_without(optimum: Optimum, terms: Ints) -> float:
    """The least value with these terms' coefficients at zero; NaN if it is not found quickly.

    It starts where the optimum's own Hessian points, and goes by that.
    """
    if optimum.known_root is not None or optimum.basis is not None:
        return np.nan
    objective, hessian = replace(optimum.objective, idle=terms), optimum.loss_hessian.copy()
    optimum.objective.complete_hessian(hessian)
    start = optimum.theta.reshape(objective.outputs, -1).copy()
    start[:, terms] = 0.0
    pull = (hessian @ (optimum.theta - start.ravel())).reshape(start.shape)
    pull[:, terms] = 0.0
    objective.pin_idle(hessian)
    point = objective.evaluate(start.ravel() + np.linalg.solve(hessian, pull.ravel()))
    minimum = minimise(objective, point, _SUMMED / 100 / objective.cases, hessian)
    return minimum.value if minimum.converged else np.nan


def _quick_optimum(problem: Problem, objective: Objective) -> Optimum:
    """Without a penalty it counts as found only with a proof that it is finite.

    Fits a sample first where there is one: the few passes over all rows reuse its Hessian.
    """
    shrunk, rows = problem.settings.shrunk, problem.data.rows
    tolerance = FINE if rows <= FEW_ROWS else max(_SUMMED / objective.cases, FINE)
    minimum = None
    if has_many_levels(objective):
        assert problem.level_gram is not None
        return optimum_by_levels(objective, problem.level_gram, problem.lightest, tolerance)
    if shrunk and objective.size >= _WIDE and not problem.sample:
        if objective.l1 is None:
            minimum = ridge_minimum(objective, tolerance)
        elif objective.design.size * rows <= _MOST_LASSO_CELLS:
            minimum = lasso_on_few_terms(objective, tolerance)
    elif sample := problem.sample:
        targets = objective.targets[..., sample.rows]
        pilot = replace(objective, design=sample.design, targets=targets, weights=sample.weights)
        lead = _from_scratch(pilot, problem.gram, _PILOT)
        point = pilot.evaluate(lead.theta, hessian=True) if lead.last.hessian is None else lead.last
        # If some of the rows cannot be separated, nor can all of them.
        if shrunk or plainly_finite(pilot, point, problem.lightest):
            start = objective.evaluate(lead.theta)
            minimum = minimise(objective, start, tolerance, point.hessian)
            if minimum.converged:
                return Optimum(objective, minimum.theta, minimum.value, found=True)

    minimum = minimum or _from_scratch(objective, problem.gram, tolerance)
    last = minimum.last
    if not shrunk and problem.level_gram:  # a few of the rows would miss some levels
        last = objective.evaluate(minimum.theta, hessian=True)
    finite = shrunk or plainly_finite(objective, last, problem.lightest)
    theta = minimum.theta * (np.abs(minimum.theta) > _ROUNDING)  # symmetric rows give a true 0
    return Optimum(objective, theta, minimum.value, minimum.converged and finite)


def _settle(rough: Optimum, shrunk: bool) -> Optimum:
    """The thorough way: a new Hessian at each step, and then the exact test of separation."""
    objective = rough.objective
    if rough.found or objective.size > MOST_COEFFICIENTS:
        return rough
    theta, value, converged, _ = minimise_thoroughly(objective, rough.theta)
    if shrunk:
        return Optimum(objective, theta, value, converged)
    separation = find_separation(objective, theta) if objective.model.bernoulli else None
    optimum = Optimum(objective, theta, value, converged, separation)
    return optimum if optimum.well_conditioned else replace(optimum, found=False)


def _from_scratch(objective: Objective, gram: Floats, tolerance: float) -> Minimum:
    start = first_point(objective, gram)
    hessian = rough_hessian(objective, start.theta, gram) if start.hessian is None else None
    return minimise(objective, start, tolerance, hessian)
