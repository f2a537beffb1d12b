"""Logistic regression: P(positive) = σ(z)."""

import numpy as np

from lrviz.core.arrays import Floats
from lrviz.core.models.base import BERNOULLI, Model, RowLoss, Targets
from lrviz.core.wording import Phrase

# exp overflows a little above this, where ln(1 + eᶻ) has long been z to the last bit.
_LARGEST_EXPONENT = 700.0


class Logit(Model):
    name = "logit"
    label = Phrase("Logistic")
    formulas = (r"h = \frac{1}{1 + e^{-z}}", *BERNOULLI, r"g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i")
    steepest = 0.25
    binary = True

    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        scores *= targets
        odds = np.minimum(scores, _LARGEST_EXPONENT)  # of the wrong class
        np.exp(odds, out=odds)
        total = odds + 1.0
        loss = np.log(total)
        np.maximum(loss, scores, out=loss)
        # Making up for what rounding took from the total is as exact as log1p, and twice as fast.
        excess = np.subtract(total, 1.0, out=scores)
        excess -= odds
        excess /= total
        loss -= excess
        wrong = np.divide(odds, total, out=odds)
        weights = np.divide(wrong, total, out=total) if curvature else None
        wrong *= targets
        return RowLoss(loss, wrong, weights)

    def log_probabilities(self, scores: Floats) -> Floats:
        return log_sigmoid(np.concatenate([-scores, scores]))

    def link(self, share: Floats) -> Floats:
        return np.log(share / (1.0 - share))

    def own_probabilities(self, scores: Floats) -> Floats:
        return 1.0 / (1.0 + np.exp(np.minimum(-scores, _LARGEST_EXPONENT)))


def log_sigmoid(scores: Floats) -> Floats:
    # The same as -logaddexp(0, -z), which is not vectorised and takes several times as long.
    return np.minimum(scores, 0.0) - np.log1p(np.exp(-np.abs(scores)))
