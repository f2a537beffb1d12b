"""Gradient descent. Its three kinds differ only in the rows that a step sees."""

from lrviz.core.base.wording import Phrase
from lrviz.core.objective.objective import Point
from lrviz.core.optimisers.base import Optimiser, Sees, Step


class BatchDescent(Optimiser):
    name = "gd"
    label = Phrase("Batch descent")
    short_label = Phrase("Batch")
    formula = r"\theta \leftarrow \theta - \alpha\,g"

    def step(self, point: Point, rate: float) -> Step:
        return self._add_up(point, {"−α·g": -rate * point.gradient}, rate)


class StochasticDescent(BatchDescent):
    name = "sgd"
    label = Phrase("Stochastic descent")
    short_label = Phrase("Stochastic")
    sees = Sees.ONE


class MiniBatchDescent(BatchDescent):
    name = "minibatch"
    label = Phrase("Mini-batch descent")
    short_label = Phrase("Mini-batch")
    sees = Sees.BATCH
