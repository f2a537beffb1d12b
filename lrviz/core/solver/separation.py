"""Decides whether the likelihood has a finite maximum.

It has none exactly when some direction of the coefficients lowers no row's lead over a rival class
and raises some (Albert and Anderson 1984). A row and one rival class are called a *contest* here.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.linear import exceeds, null_space
from lrviz.core.data.design import Rows
from lrviz.core.data.moments import row_blocks
from lrviz.core.data.subsample import spread
from lrviz.core.objective.objective import Objective, Point

# Near the infimum, a contest that can be won outright has left its rival far less than this.
_LOG_OPEN = np.log(1e-4)
_ZERO = 1e-7
# The least mean curvature in any direction at which a Hessian can be inverted to seven digits.
WELL_CURVED = 1e-8


class Separation(NamedTuple):
    complete: bool
    unbounded: Floats  # orthonormal columns: the directions that the data put no limit on

    @property
    def bounded(self) -> Floats:
        """Orthonormal columns for all other directions."""
        return null_space(self.unbounded @ self.unbounded.T, 0.5)[0]


def plainly_finite(objective: Objective, point: Point, lightest: float) -> bool:
    """A proof that costs next to nothing; False only means that it does not apply.

    Along a separating direction the slope is at least the curvature over the longest row. So a
    small gradient beside curvature in every direction rules one out, and shows too that
    the fit is well conditioned. `lightest` is the least share of the weight that any row has.
    """
    hessian = point.hessian
    if hessian is None:  # some of the rows give a lower bound on it
        rows = spread(objective.design.rows, 200 + 2 * objective.size)
        weights = None if objective.weights is None else objective.weights[rows]
        hessian = objective.on_rows(rows, weights).hessian(point.theta)
        hessian *= len(rows) / objective.design.rows
    slope = objective.model.curvature_over_residual * math.sqrt(point.gradient @ point.gradient)

    def holds(longest_squared: float) -> bool:
        return exceeds(hessian, slope * math.sqrt(longest_squared) + WELL_CURVED)

    # The squares of all standardised rows have a mean of `size`, which is often bound enough.
    blocks = (objective.design.terms(rows) for rows in objective.blocks)
    return holds(objective.design.size / lightest) or holds(
        max(np.einsum("ij,ij->j", terms, terms).max() for terms in blocks)
    )


def find_separation(objective: Objective, theta: Floats) -> Separation | None:
    """Settle it exactly, given coefficients at which the loss has all but reached its infimum.

    Directions are those of `objective.model.contrasts`. Contests that are still open pin most of
    them, so the linear programme gets few unknowns, and usually is not needed.
    """
    free = _unpinned_directions(objective, theta)
    if not free.size:
        return None
    leads, contests = _decided_leads(objective, theta, free)
    heading = free.T @ objective.model.contrasts(theta.reshape(objective.outputs, -1)).ravel()
    won = _winnable(leads, heading)
    if not won.any():
        return None
    still_free, _ = null_space(leads[~won].T @ leads[~won], _ZERO**2 * len(leads))
    return Separation(complete=int(won.sum()) == contests, unbounded=free @ still_free)


def _open_contests(objective: Objective, scores: Floats, rows: Rows) -> tuple[Mask, Mask]:
    """Classes × rows: each row's own class, and the rivals that keep some probability."""
    log_probabilities = objective.model.log_probabilities(scores)
    own = objective.model.members(objective.targets[..., rows], objective.outputs)
    return own, (log_probabilities > _LOG_OPEN) & ~own


def _unpinned_directions(objective: Objective, theta: Floats) -> Floats:
    def in_play(scores: Floats, rows: slice) -> Floats:
        own, rivals = _open_contests(objective, scores, rows)
        playing = own | rivals if objective.model.joint else rivals.any(axis=0, keepdims=True)
        return playing.astype(float)

    gram = objective.information_with(theta, in_play)
    objective.pin_idle(gram)
    gram = objective.of_contrasts(gram)
    return null_space(gram, 1e-14 * gram.trace())[0]


def _decided_leads(objective: Objective, theta: Floats, free: Floats) -> tuple[Floats, int]:
    """How each free direction moves each decided contest that it moves at all, in unit rows.

    Also gives the number of all contests.
    """
    size = objective.design.size
    by_class = np.concatenate([np.zeros((size, free.shape[1])), free]).reshape(
        -1, size, free.shape[1]
    )
    parts = [np.zeros((0, free.shape[1]))]
    for rows in _blocks_with_decided(objective, theta):
        terms = objective.design.terms(rows)
        own, rivals = _open_contests(objective, theta.reshape(-1, size) @ terms, rows)
        rival, row = np.nonzero(~own & ~rivals)
        shifts = terms.T @ by_class
        leads = shifts[own.argmax(axis=0)[row], row] - shifts[rival, row]
        lengths = np.linalg.norm(leads, axis=1)
        moved = lengths > _ZERO * np.linalg.norm(terms, axis=0)[row]
        parts.append(leads[moved] / lengths[moved, None])
    return np.concatenate(parts), objective.design.rows * (len(by_class) - 1)


def _blocks_with_decided(objective: Objective, theta: Floats) -> Iterator[Ints]:
    design = objective.design
    scores = design.scorer(theta.reshape(objective.outputs, -1))
    for rows in design.passes(objective.outputs, hessian=False):
        own, rivals = _open_contests(objective, scores(design.block(rows)), rows)
        decided = rows.start + np.flatnonzero((~own & ~rivals).any(axis=0))
        yield from (decided[each] for each in row_blocks(len(decided), design.size))


def _winnable(leads: Floats, heading: Floats) -> Mask:
    """The contests that some direction wins while it loses none."""
    won: Mask = leads @ heading > 1e-12 * np.linalg.norm(heading)
    if won.all():  # the way that the solver was going proves it
        return won

    from scipy.optimize import linprog

    won[:] = False
    while len(rest := leads[~won]):
        # Contests already won can be ignored: more of the direction that won them keeps them so.
        best = linprog(-rest.sum(axis=0), A_ub=-rest, b_ub=np.zeros(len(rest)), bounds=(-1, 1))
        if best.x is None or not (gained := rest @ best.x > 10 * _ZERO).any():
            break
        won[~won] = gained
    return won
