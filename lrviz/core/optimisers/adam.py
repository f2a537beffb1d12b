"""Adam (Kingma and Ba 2015): each coefficient's step is scaled by its own recent gradients."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.objective.objective import Point
from lrviz.core.optimisers.base import Optimiser, Step

_MEAN_KEPT, _SQUARE_KEPT, _GUARD = 0.9, 0.999, 1e-8


class Adam(Optimiser):
    name = "adam"
    label = Phrase("Adam")
    formula = (
        r"\theta \leftarrow \theta - \alpha\,\frac{m}{s}, \quad "
        r"m = \overline{g},\; s = \sqrt{\overline{g^2}}"
    )
    descends = False
    _steps = 0
    _mean: Floats = np.zeros(1)
    _square: Floats = np.zeros(1)

    def step(self, point: Point, rate: float) -> Step:
        self._steps += 1
        self._mean = _MEAN_KEPT * self._mean + (1 - _MEAN_KEPT) * point.gradient
        self._square = _SQUARE_KEPT * self._square + (1 - _SQUARE_KEPT) * point.gradient**2
        mean = self._mean / (1 - _MEAN_KEPT**self._steps)
        size = np.sqrt(self._square / (1 - _SQUARE_KEPT**self._steps)) + _GUARD
        return self._add_up(point, {"−α·m/s": -rate * mean / size}, rate / size, m=mean, s=size)
