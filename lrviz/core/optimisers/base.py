"""What every optimiser provides."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.objective.objective import Minimisable, Point

_SHRINK = Phrase("L1 shrink")


class Sees(Enum):
    """The rows behind one step's gradient."""

    ALL = auto()
    ONE = auto()
    BATCH = auto()


class Step(NamedTuple):
    theta: Floats
    workings: dict[str, Floats]  # what the update is computed from
    addends: dict[str, Floats]  # these add up to the change of the coefficients


class Optimiser(ABC):
    """An optimiser knows no model. One is made for each run, so it may keep state."""

    name: str
    label: str
    short_label = ""  # in the name of a run, where the label is too long
    formula: str  # the update, in LaTeX
    sees = Sees.ALL
    uses_rate = True
    uses_hessian = False
    descends = True  # on all rows and at a sound rate, no step goes uphill
    tolerance = 1e-6  # a run has converged once its loss is this close to the least

    def __init__(self, objective: Minimisable) -> None:
        self.objective = objective

    @abstractmethod
    def step(self, point: Point, rate: float) -> Step: ...

    def _add_up(
        self, point: Point, addends: dict[str, Floats], rate: float | Floats, **workings: Floats
    ) -> Step:
        """Take the step, and then L1's proximal one: what would cross zero stops there, exactly."""
        theta = sum(addends.values(), point.theta)
        if self.objective.l1 is not None:
            pull = rate * self.objective.l1
            addends[_SHRINK] = -np.clip(theta, -pull, pull)
            theta = theta + addends[_SHRINK]
        return Step(theta, {"g": point.gradient, **workings}, addends)
