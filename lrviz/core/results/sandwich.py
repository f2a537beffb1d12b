"""Standard errors that hold under sampling weights (Huber 1967, White 1980)."""

from collections.abc import Iterator

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.linear import triangle_of
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.moments import row_blocks
from lrviz.core.solver.optimum import Optimum


def sandwich_root(optimum: Optimum, data: Dataset) -> Floats:
    """Like `optimum.root`, for the inverse information on both sides of the scores' spread."""
    objective, root = optimum.objective, optimum.root
    model, design, count = objective.model, objective.design, root.shape[1]
    if not count:
        return root
    directions = np.zeros((count, objective.outputs, design.size))
    directions[:, int(model.joint) :] = root.T.reshape(count, -1, design.size)
    theta = optimum.theta.reshape(1, objective.outputs, -1)

    def pulls() -> Iterator[Floats]:
        """Each row's part of the gradient, in the basis that whitens the information."""
        for rows in row_blocks(design.rows, count * objective.outputs):
            scores, targets = design.scores(theta, rows)[0], objective.targets[..., rows]
            residual = model.evaluate(scores, targets, curvature=False).residual
            residual *= objective.case_weights(rows)
            if data.frequencies is not None:  # each of a row's cases is drawn apart
                residual /= np.sqrt(data.frequencies[rows])
            yield (design.scores(directions, rows) * residual).sum(axis=1)

    return root @ triangle_of(pulls(), count).T
