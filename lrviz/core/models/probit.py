"""Probit regression: P(positive) = Φ(z). SciPy is slow to load, so it is imported on use."""

import math
from collections.abc import Sequence

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.expression import Expression, call
from lrviz.core.base.wording import Phrase
from lrviz.core.models.base import BERNOULLI, Model, RowLoss, Targets


class Probit(Model):
    name = "probit"
    label = Phrase("Probit")
    symbol = "Φ"
    formulas = (
        r"h = \Phi(z)",
        *BERNOULLI,
        r"g = \frac{1}{n} \sum_i \frac{\varphi(z_i)\,(h_i - y_i)}{h_i (1 - h_i)}\,x_i",
    )
    steepest = 1.0
    curvature_over_residual = 40.0  # about the score, until the residual underflows
    log_odds = False
    per_log_odds = 1 / 1.702
    binary = True

    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        from scipy.special import erfcx, log_ndtr

        scores *= targets
        # φ/Φ through the scaled error function, since both underflow in the tail.
        hazard = math.sqrt(2 / math.pi) / erfcx(scores * math.sqrt(0.5))
        weights = np.clip(hazard * (hazard - scores), 0.0, 1.0) if curvature else None
        return RowLoss(-log_ndtr(-scores), hazard * targets, weights)

    def log_probabilities(self, scores: Floats) -> Floats:
        from scipy.special import log_ndtr

        return log_ndtr(np.concatenate([-scores, scores]))

    def link(self, share: Floats) -> Floats:
        from scipy.special import ndtri

        return ndtri(share)

    def own_probabilities(self, scores: Floats) -> Floats:
        from scipy.special import ndtr

        return ndtr(scores)

    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        return [call("normal_cdf", each) for each in (-top, top)]
