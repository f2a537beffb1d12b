"""Descent with momentum: the heavy ball (Polyak 1964)."""

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.objective.objective import Point
from lrviz.core.optimisers.base import Optimiser, Step

_KEPT = 0.9
_CARRIED = Phrase("0.9·last")


class Momentum(Optimiser):
    name = "momentum"
    label = Phrase("Momentum")
    formula = r"\theta \leftarrow \theta - \alpha\,g + 0.9\,\Delta\theta_{\mathrm{last}}"
    descends = False
    _previous: Floats | None = None

    def step(self, point: Point, rate: float) -> Step:
        last_move = point.theta - (point.theta if self._previous is None else self._previous)
        self._previous = point.theta
        addends = {"−α·g": -rate * point.gradient, _CARRIED: _KEPT * last_move}
        return self._add_up(point, addends, rate)
