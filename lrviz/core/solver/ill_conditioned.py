"""The optimum of an unpenalised problem with far rows or nearly collinear terms."""

from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.bulk import CappedDesign
from lrviz.core.objective.minimise import minimise_thoroughly
from lrviz.core.objective.objective import Objective
from lrviz.core.solver.first_guess import intercepts_alone
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.separation import Separation, find_separation
from lrviz.core.solver.whitened_newton import WhitenedNewton

_AMPLE_LEAD = 40.0
_NOISE = 1e-9


def ill_conditioned_optimum(objective: Objective) -> Optimum:
    """Fit with the far rows shortened, which settles separation, and go on from there."""
    model, design = objective.model, objective.design
    used = objective.used_terms
    whitening = CappedDesign(design, used).whitening(used)
    # Separation does not depend on the weights, and very unequal ones would hide it.
    capped = replace(
        objective, design=CappedDesign(design, used, whitening), weights=None, idle=None, cases=0
    )
    rough = minimise_thoroughly(capped, np.zeros(capped.size)).theta
    separation = find_separation(capped, rough) if model.bernoulli else None

    # From here on softmax holds its first class at zero, as it is reported.
    reported = np.eye(objective.outputs)[:, int(model.joint) :]
    basis = np.kron(reported, whitening).T.reshape(-1, objective.outputs, design.size)
    heading = model.contrasts(rough.reshape(objective.outputs, -1)).ravel()
    if separation and (limit := _limit(objective, basis, heading, separation)):
        return limit
    start = np.tensordot(heading, basis, 1)
    theta, value, root = WhitenedNewton(objective).minimise(_guessing(objective), basis, start)
    root = None if root is None else _as_reported(objective, root)
    return Optimum(objective, theta.astype(float).ravel(), value, root is not None, known_root=root)


def _limit(
    objective: Objective, basis: Floats, heading: Floats, separation: Separation
) -> Optimum | None:
    """The bounded coefficients at their limits, if the separation holds at the rows' full length.

    They are those of the fit to the contests that stay open.
    """
    unbounded = separation.unbounded
    found = np.tensordot(unbounded @ (heading @ unbounded), basis, 1)
    for rounding in (1e-13, 1e-10, 1e-7):  # a far row would magnify what should be a zero
        escape = found * (np.abs(found) > rounding * np.abs(found).max())
        gains, noise = _leads(objective, escape), _NOISE * _sizes(objective, escape)
        if (won := gains > noise).any() and (gains >= -noise).all():
            break
    else:
        return None

    solver, theta = WhitenedNewton(objective, won), _guessing(objective)
    value, root = 0.0, np.tensordot(separation.bounded.T, basis, 1)
    if len(root):
        start = np.tensordot(heading @ separation.bounded, root, 1)
        theta, value, reached = solver.minimise(theta, root, start)
        if reached is None:
            return None
        root = reached
    shortfall = _AMPLE_LEAD - _leads(objective, theta.astype(float))
    theta = theta + max((shortfall[won] / gains[won]).max(), 0.0) * escape
    if not solver.scores_truly(theta):
        return None
    directions = _as_reported(objective, np.tensordot(unbounded.T, basis, 1))
    separation = separation._replace(unbounded=np.linalg.qr(directions)[0])
    root = _as_reported(objective, root)
    return Optimum(objective, theta.astype(float).ravel(), value, True, separation, known_root=root)


def _sizes(objective: Objective, theta: Floats) -> Floats:
    """Of the parts that each row's scores add up."""
    blocks = map(objective.design.block, objective.blocks)
    return np.hstack([np.abs(theta).max(axis=0) @ np.abs(block) for block in blocks])


def _leads(objective: Objective, theta: Floats) -> Floats:
    """Outputs × rows: each row's lead in each contest."""
    scores = np.hstack([theta @ objective.design.block(rows) for rows in objective.blocks])
    if not objective.model.joint:
        return -scores * objective.targets
    return np.take_along_axis(scores, objective.targets[None], axis=0) - scores


def _guessing(objective: Objective) -> Floats:
    return intercepts_alone(objective).reshape(objective.outputs, -1)


def _as_reported(objective: Objective, directions: Floats) -> Floats:
    """From directions × outputs × terms to a column for each direction."""
    reported = directions[:, int(objective.model.joint) :]
    return reported.reshape(len(directions), reported.shape[1] * reported.shape[2]).T
