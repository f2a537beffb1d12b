"""One-vs-rest: a separate logistic classifier for each class; the largest wins."""

from collections.abc import Sequence

from lrviz.core.base.arrays import Floats
from lrviz.core.base.expression import Expression, call, exp
from lrviz.core.base.wording import Phrase
from lrviz.core.models.logit import Logit, log_sigmoid
from lrviz.core.models.softmax import log_softmax


class OneVsRest(Logit):
    """The loss is the sum of the classifiers' own, so each trains as it would alone."""

    name = "ovr"
    label = Phrase("One-vs-rest")
    formulas = (
        r"h_k = \frac{1}{1 + e^{-z_k}}",
        r"L_k = \prod_i h_{ik}^{y_{ik}} (1 - h_{ik})^{1 - y_{ik}}",
        r"J_k = -\frac{1}{n} \ln L_k",
        r"g_k = \frac{1}{n} \sum_i (h_{ik} - y_{ik})\,x_i",
    )
    binary = False

    def log_probabilities(self, scores: Floats) -> Floats:
        # In log space, so that a far point where every classifier says no still sums to 1.
        return log_softmax(log_sigmoid(scores))

    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        """σ(z) times a factor that all share, and that keeps the largest from underflowing."""
        shift = call("min", top, 0.0)
        return [exp(call("min", z, 0.0) - shift) / (exp(-call("abs", z)) + 1.0) for z in scores]
