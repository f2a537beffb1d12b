"""Newton's method for one output and a column of many levels, whose block it eliminates."""

from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.bordered import Bordered
from lrviz.core.data.level_design import LevelDesign
from lrviz.core.objective.minimise import minimise
from lrviz.core.objective.objective import Inverse, Objective, Point
from lrviz.core.solver.first_guess import intercepts_alone
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.separation import WELL_CURVED

_MOST_OTHERS = 700  # terms beside the widest column's


@dataclass(eq=False)
class _Eliminating:
    objective: Objective
    design: LevelDesign
    l1 = None
    hessian_cost = 1.0

    def evaluate(self, theta: Floats, hessian: bool = False) -> Point:
        if not hessian:
            return self.objective.evaluate(theta)
        point, curvature = self.objective.with_curvature(theta)
        return point._replace(inverse=self.inverse(self.mean_products(curvature[0])))

    def mean_products(self, curvature: Floats) -> Bordered:
        weights = 1.0 if self.objective.weights is None else self.objective.weights
        return self.design.raw_products(curvature * (weights / self.design.rows))

    def inverse(self, hessian: Bordered) -> Inverse:
        design = self.design
        if self.objective.l2 is not None:
            hessian = hessian.plus(design.raw_ridge(self.objective.l2))
        if not hessian.least_pivot:
            return lambda vector: vector * np.nan
        return lambda vector: design.standardised_coefficients(
            hessian.solve(design.raw_slopes(vector[None]))
        ).ravel()


def has_many_levels(objective: Objective) -> bool:
    design, plain = objective.design, type(objective) is Objective and objective.outputs == 1
    few_others = isinstance(design, LevelDesign) and design.size - design.widest <= _MOST_OTHERS
    return plain and few_others and objective.l1 is None and objective.idle is None


def optimum_by_levels(
    objective: Objective, gram: Bordered, lightest: float, tolerance: float
) -> Optimum:
    assert isinstance(objective.design, LevelDesign)
    solver, theta = _Eliminating(objective, objective.design), intercepts_alone(objective)
    start, curvature = objective.with_curvature(theta)
    bend = float(curvature.mean())
    first = solver.inverse(Bordered(gram.diagonal * bend, gram.border * bend, gram.corner * bend))
    theta, value, found, _ = minimise(solver, start._replace(inverse=first), tolerance)
    if found and objective.l2 is None:
        # As `plainly_finite` has it, but among whitened terms, where no row is longer than this.
        longest = lightest**-0.5
        point, curvature = objective.with_curvature(theta)
        slopes = objective.design.raw_slopes(point.gradient[None])
        slope = objective.model.curvature_over_residual * np.vdot(gram.solve(slopes), slopes) ** 0.5
        least = slope * longest + WELL_CURVED / gram.least_pivot
        found = (
            curvature.min() > least or solver.mean_products(curvature[0] - least).least_pivot > 0
        )
    return Optimum(objective, theta, value, bool(found))
