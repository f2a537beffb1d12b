"""Logistic regression: P(positive) = σ(z)."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.expression import Expression, exp
from lrviz.core.base.wording import Phrase
from lrviz.core.models.base import BERNOULLI, Model, RowLoss, Targets

# exp overflows a little above this, where ln(1 + eᶻ) has long been z to the last bit.
_LARGEST_EXPONENT = 700.0
_POOL, _FEWEST_POOLED = 8, 2048


class Logit(Model):
    name = "logit"
    label = Phrase("Logistic")
    formulas = (r"h = \frac{1}{1 + e^{-z}}", *BERNOULLI, r"g = \frac{1}{n} \sum_i (h_i - y_i)\,x_i")
    steepest = 0.25
    binary = True

    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        return self._evaluate(scores, targets, curvature, _row_losses)

    def evaluate_summed(
        self, scores: Floats, targets: Targets, curvature: bool, weights: Floats | None
    ) -> RowLoss:
        if weights is not None:
            return self._evaluate(scores, targets, curvature, partial(_weighted_loss, weights))
        many = scores.size >= _FEWEST_POOLED and not scores.size % _POOL
        return self._evaluate(scores, targets, curvature, _pooled_losses if many else _row_losses)

    def _evaluate(
        self, scores: Floats, targets: Targets, curvature: bool, losses: Callable[..., Floats]
    ) -> RowLoss:
        scores *= targets
        odds = np.minimum(scores, _LARGEST_EXPONENT)  # of the wrong class
        np.exp(odds, out=odds)
        total = odds + 1.0
        loss = losses(scores, odds, total)
        wrong = np.divide(odds, total, out=odds)
        weights = np.divide(wrong, total, out=total) if curvature else None
        wrong *= targets
        return RowLoss(loss, wrong, weights)

    def derivatives(
        self, scores: Floats, targets: Targets, curvature: bool
    ) -> tuple[Floats, Floats | None]:
        np.exp(np.minimum(scores, _LARGEST_EXPONENT, out=scores), out=scores)
        scores += 1.0
        no = np.reciprocal(scores, out=scores)
        bends = (no * (1.0 - no))[None] if curvature else None
        return np.subtract((targets > 0).astype(float), no, out=no), bends

    def log_probabilities(self, scores: Floats) -> Floats:
        return log_sigmoid(np.concatenate([-scores, scores]))

    def link(self, share: Floats) -> Floats:
        return np.log(share / (1.0 - share))

    def own_probabilities(self, scores: Floats) -> Floats:
        return 1.0 / (1.0 + np.exp(np.minimum(-scores, _LARGEST_EXPONENT)))

    def slope(self, scores: Floats, probabilities: Floats) -> Floats:
        return probabilities * (1.0 - probabilities)

    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        return [1.0 / (exp(each) + 1.0) for each in (top, -top)]


def _row_losses(scores: Floats, odds: Floats, total: Floats) -> Floats:
    loss = np.log(total)
    np.maximum(loss, scores, out=loss)
    # Making up for what rounding took from the total is as exact as log1p, and twice as fast.
    excess = np.subtract(total, 1.0, out=scores)
    excess -= odds
    excess /= total
    loss -= excess
    return loss


def _pooled_losses(scores: Floats, odds: Floats, total: Floats) -> Floats:
    """One logarithm for several rows, unless their product overflows or rounding would show."""
    if scores.max() < _LARGEST_EXPONENT / _POOL:
        pooled: Floats = np.log(total.reshape(_POOL, -1).prod(axis=0))
        if pooled.max() > 1:
            return pooled
    return _row_losses(scores, odds, total)


def _weighted_loss(weights: Floats, scores: Floats, odds: Floats, total: Floats) -> Floats:
    """With plain logarithms, unless one overflows or their rounding would show."""
    if scores.max() < _LARGEST_EXPONENT:
        loss = np.log(total) @ weights
        if loss.min() > 0.01 * len(weights):
            return loss
    return _row_losses(scores, odds, total) @ weights


def log_sigmoid(scores: Floats) -> Floats:
    # The same as -logaddexp(0, -z), which is not vectorised and takes several times as long.
    return np.minimum(scores, 0.0) - np.log1p(np.exp(-np.abs(scores)))
