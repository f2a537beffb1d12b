"""Where the exact solver starts, and what it first takes the curvature to be."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import cholesky, solve_factored
from lrviz.core.data.subsample import spread
from lrviz.core.objective.objective import Objective, Point

_BETWEEN = 0.98  # a little of the spread between classes is kept, so that it always inverts


def first_point(objective: Objective, gram: Floats) -> Point:
    """Fisher's linear discriminant, which costs less than a step and saves about two.

    Where it is worse than guessing, as far outliers can make it, the start is the intercept alone.
    """
    model, design = objective.model, objective.design
    pulls = np.zeros(1)
    for rows in design.passes(objective.outputs, hessian=False):
        members = model.members(objective.targets[..., rows], objective.outputs)
        weight = 1.0 if objective.weights is None else objective.weights[rows]
        pulls = pulls + design.pull(members * weight, design.block(rows))
    sums = design.gradient(pulls) / design.rows
    shares = sums[:, 0]
    logs, hessian = np.log(shares), objective.hessian_cost < 1

    means = sums[:, 1:] / sums[:, :1]
    dense = objective.l1 is None or hessian  # a lasso of many terms is quicker to build up from 0
    plain = model.bernoulli and dense and objective.idle is None and means.size
    factor = cholesky(gram[1:, 1:] - _BETWEEN * (sums[:, 1:].T @ means)) if plain else None
    if factor is not None:
        theta = np.empty_like(sums)
        theta[:, 1:] = slopes = solve_factored(factor, means.T).T
        theta[:, 0] = logs - 0.5 * np.vecdot(slopes, means)
        theta = (
            theta - theta.mean(axis=0)
            if model.joint
            else model.per_log_odds * (theta[1] - theta[0])
        )
        point = objective.evaluate(theta.ravel(), hessian)
        if point.value < -(shares @ logs):
            return point

    return objective.evaluate(intercepts_alone(objective), hessian)


def intercepts_alone(objective: Objective) -> Floats:
    members = objective.model.members(objective.targets, objective.outputs)
    shares = np.average(members, axis=1, weights=objective.weights)
    theta = np.zeros((objective.outputs, objective.design.size))
    theta[:, 0] = objective.model.link(shares[-objective.outputs :])
    return theta.ravel()


def rough_hessian(objective: Objective, theta: Floats, gram: Floats) -> Floats:
    """The Hessian if every row had the mean curvature."""
    model, design = objective.model, objective.design
    rows = spread(design.rows, 300)
    scores = design.scorer(theta.reshape(objective.outputs, -1))(design.block(rows))
    weights = np.ones(len(rows)) if objective.weights is None else objective.weights[rows]
    curvature = model.curvature(scores, objective.targets[..., rows])
    mean = model.information(np.ones((1, len(rows))), curvature, weights / weights.sum())
    hessian = (mean[:, None, :, None] * gram[:, None]).reshape(objective.size, -1)
    objective.complete_hessian(hessian)
    return hessian
