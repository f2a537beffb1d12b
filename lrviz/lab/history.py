"""The steps of a run, in memory that is set aside once."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.optimisers import Step

HISTORY_BYTES = 64_000_000


def most_steps(coefficients: int, vectors: int = 7) -> int:
    """That a history can hold; by default, whichever the optimiser."""
    return HISTORY_BYTES // (8 * (vectors * coefficients + 3)) - 1


class History:
    """One thread appends and others read: a step is filled in before `length` counts it."""

    def __init__(self, first: Step, wanted: int) -> None:
        self._workings, self._addends = tuple(first.workings), tuple(first.addends)
        shape = 2 + len(first.workings) + len(first.addends), len(first.theta)
        self.limit = min(wanted, most_steps(shape[1], shape[0]))
        self.length = 0
        self._vectors = np.empty((self.limit + 1, *shape))
        self._numbers = np.empty((3, self.limit + 1))

    def append(self, theta: Floats, step: Step, value: float, loss: float, held_out: float) -> None:
        vectors = theta, step.theta, *step.workings.values(), *step.addends.values()
        self._vectors[self.length] = vectors
        self._numbers[:, self.length] = value, loss, held_out
        self.length += 1

    @property
    def thetas(self) -> Floats:
        return self._vectors[: self.length, 0]

    @property
    def values(self) -> Floats:
        """Of the objective."""
        return self._numbers[0, : self.length]

    @property
    def losses(self) -> Floats:
        """On the training rows: for two classes with the penalty, for more the cross-entropy."""
        return self._numbers[1, : self.length]

    @property
    def held_out_losses(self) -> Floats:
        return self._numbers[2, : self.length]

    def step_from(self, index: int) -> Step:
        _, theta, *rest = self._vectors[index]
        count = len(self._workings)
        workings = dict(zip(self._workings, rest[:count], strict=True))
        return Step(theta, workings, dict(zip(self._addends, rest[count:], strict=True)))
