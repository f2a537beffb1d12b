"""L-BFGS (Nocedal 1980): Newton's step, with curvature learnt from the latest gradients."""

import numpy as np

from lrviz.core.base.wording import Phrase
from lrviz.core.objective.objective import Point
from lrviz.core.objective.quadratic import Quadratic
from lrviz.core.optimisers.base import Optimiser, Step
from lrviz.core.optimisers.newton import searched_step

_MEMORY = 10


class LBFGS(Optimiser):
    name = "lbfgs"
    label = Phrase("L-BFGS")
    formula = r"\theta \leftarrow \theta + t\,d, \quad d = -B^{-1} g, \; B \approx H"
    uses_rate = False
    tolerance = 1e-10
    _previous: Point | None = None
    _quadratic: Quadratic

    def step(self, point: Point, rate: float) -> Step:
        if self._previous is None:
            l1 = self.objective.l1
            self._quadratic = Quadratic(np.copy if l1 is None else np.eye(len(l1)), l1, _MEMORY)
        else:
            self._quadratic.update(self._previous, point)
        self._previous = point
        return searched_step(self.objective, point, self._quadratic)
