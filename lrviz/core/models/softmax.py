"""Softmax regression: one joint fit, whose probabilities sum to 1."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.expression import Expression, exp
from lrviz.core.base.wording import Phrase
from lrviz.core.models.base import Model, RowLoss, Targets


class Softmax(Model):
    name = "softmax"
    label = Phrase("Softmax")
    formulas = (
        r"h_k = \frac{e^{z_k}}{\sum_j e^{z_j}}",
        r"L = \prod_i \prod_k h_{ik}^{y_{ik}}",
        r"J = -\frac{1}{n} \ln L",
        r"g_k = \frac{1}{n} \sum_i (h_{ik} - y_{ik})\,x_i",
    )
    steepest = 0.5
    joint = True

    def targets(self, labels: Ints, classes: int, positive: int) -> Targets:
        return labels.astype(np.int8)

    def members(self, targets: Targets, outputs: int) -> Mask:
        members: Mask = targets == np.arange(outputs, dtype=np.int8)[:, None]
        return members

    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        rows = len(targets)
        own = targets * np.intp(rows) + np.arange(rows)  # where each row's class is, flattened
        scores -= scores.max(axis=0)
        own_scores = scores.take(own)
        probabilities = np.exp(scores, out=scores)
        total = probabilities.sum(axis=0)
        probabilities /= total
        residual = probabilities.copy() if curvature else probabilities
        residual.reshape(-1)[own] -= 1.0
        return RowLoss(np.log(total) - own_scores, residual, probabilities if curvature else None)

    def derivatives(
        self, scores: Floats, targets: Targets, curvature: bool
    ) -> tuple[Floats, Floats | None]:
        scores -= scores.max(axis=0)
        shares, bends = np.exp(scores, out=scores), None
        shares *= 1.0 / shares.sum(axis=0)
        if curvature:
            bends = shares[:, None] * (np.eye(len(shares))[..., None, None] - shares)
        shares -= self.members(targets, len(shares)).astype(float)[:, None]
        return shares, bends

    def log_probabilities(self, scores: Floats) -> Floats:
        return log_softmax(scores)

    def link(self, share: Floats) -> Floats:
        scores = np.log(share)
        return scores - float(scores.sum()) / len(scores)

    def own_probabilities(self, scores: Floats) -> Floats:
        return np.exp(log_softmax(scores))

    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        return [exp(score - top) for score in scores]

    def bend(self, curvature: Floats, shifts: Floats) -> Floats:
        shifts *= curvature
        shifts -= curvature * shifts.sum(axis=0)
        return shifts

    def information_by(self, products: Callable[[Floats], Floats], curvature: Floats) -> Floats:
        classes = range(len(curvature))
        pairs = {
            frozenset(at): products(curvature[[*at]].prod(axis=0))
            for at in combinations(classes, 2)
        }
        own = [sum(each for at, each in pairs.items() if one in at) for one in classes]
        return np.block(
            [[own[i] if i == j else -pairs[frozenset((i, j))] for j in classes] for i in classes]
        )

    def information(self, terms: Floats, curvature: Floats, weights: Floats | None) -> Floats:
        classes, size = len(curvature), len(terms)
        curvature = curvature if weights is None else curvature * np.sqrt(weights)
        weighted = (curvature[:, None] * terms).reshape(classes * size, -1)
        hessian = -(weighted @ weighted.T).reshape(classes, size, classes, size)
        # p(1 − p) as the sum of p times each other p, which stays exact as p nears 1.
        diagonal = np.einsum("kikj->kij", hessian)
        diagonal[:] = 0.0
        diagonal -= hessian.sum(axis=2)
        return hessian.reshape(classes * size, -1)


def log_softmax(scores: Floats) -> Floats:
    shifted: Floats = scores - scores.max(axis=0)
    shifted -= np.log(np.exp(shifted).sum(axis=0))
    return shifted
