"""The least-squares classifier: a straight line through the 0s and 1s, to compare with."""

from collections.abc import Sequence

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.expression import Expression, call
from lrviz.core.base.wording import Phrase
from lrviz.core.models.base import Model, RowLoss, Targets


class LeastSquares(Model):
    """Its score stands in for a probability, and is cut off at 0 and 1 where one is needed."""

    name = "least-squares"
    label = Phrase("Least squares")
    symbol = "clip"
    loss_name = Phrase("½ squared error")
    formulas = (
        r"h = z",
        r"L = \prod_i \exp(-\tfrac{1}{2}(h_i - y_i)^2)",
        r"J = \frac{1}{n} \sum_i \tfrac{1}{2}(h_i - y_i)^2",
        r"g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i",
    )
    steepest = 1.0
    per_log_odds = 0.25
    log_odds = False
    bernoulli = False
    binary = True

    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        scores -= targets < 0
        return RowLoss(0.5 * np.square(scores), scores, np.ones_like(scores) if curvature else None)

    def log_probabilities(self, scores: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self.own_probabilities(np.concatenate([1 - scores, scores])))

    def link(self, share: Floats) -> Floats:
        return share

    def own_probabilities(self, scores: Floats) -> Floats:
        return scores.clip(0.0, 1.0)

    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        return [call("clip", each, 0.0, 1.0) for each in (1.0 - top, top)]
