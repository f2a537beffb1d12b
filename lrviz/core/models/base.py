"""What every model provides: from scores to loss, residual, curvature and probabilities."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.expression import Expression
from lrviz.core.base.linear import weighted_gram
from lrviz.core.base.wording import Phrase

Targets = NDArray[Any]  # the labels in the form that a model computes with; rows on the last axis

BERNOULLI = (r"L = \prod_i h_i^{y_i} (1 - h_i)^{1 - y_i}", r"J = -\frac{1}{n} \ln L")
_SIGNS = np.array([[1], [-1]], dtype=np.int8)


class RowLoss(NamedTuple):
    loss: Floats  # one or more lines × rows, to be summed
    residual: Floats  # outputs × rows: the loss's derivative by each score
    curvature: Floats | None  # what `Model.information` needs; only when asked for


class Model(ABC):
    """Scores are laid out outputs × rows. A model knows no optimiser and walks no rows."""

    name: str
    label: str
    symbol = "σ"  # of the function from a score to its probability
    loss_name = Phrase("cross-entropy")
    formulas: tuple[str, str, str, str]  # LaTeX: probability, likelihood, loss and gradient
    steepest: float  # the most curvature that one row can have
    curvature_over_residual = 2.0  # a bound on that ratio, for any row
    log_odds = True  # what a score is, so that a coefficient gives an odds ratio
    per_log_odds = 1.0  # roughly how much score one unit of log-odds is
    bernoulli = True  # the loss is minus the log-likelihood of the labels
    binary = False
    joint = False  # adding one vector to every class's coefficients changes nothing

    def outputs(self, classes: int) -> int:
        return 1 if self.binary else classes

    def targets(self, labels: Ints, classes: int, positive: int) -> Targets:
        """1 − 2y for each output, so that sign × score is how wrong the score is."""
        wanted = np.array([positive] if self.binary else range(classes), dtype=labels.dtype)
        signs: Targets = (labels != wanted[:, None]).view(np.int8)
        signs += signs
        signs -= 1
        # As floats they need no converting on each pass; as bytes they need little memory.
        return signs.astype(float) if signs.size <= 50_000 else signs

    def members(self, targets: Targets, outputs: int) -> Mask:
        """Classes × rows, from one fit's targets. A binary model gives the negative class first."""
        members: Mask = targets == _SIGNS
        return members

    @abstractmethod
    def evaluate(self, scores: Floats, targets: Targets, curvature: bool) -> RowLoss:
        """The loss and its derivatives. May overwrite `scores`."""

    def evaluate_summed(
        self, scores: Floats, targets: Targets, curvature: bool, weights: Floats | None
    ) -> RowLoss:
        """The same, where only the weighted sum of the losses is wanted."""
        each = self.evaluate(scores, targets, curvature)
        return each if weights is None else each._replace(loss=each.loss @ weights)

    def derivatives(
        self, scores: Floats, targets: Targets, curvature: bool
    ) -> tuple[Floats, Floats | None]:
        """For scores that are outputs × fits × rows, which it may overwrite: the residuals, and
        the second derivatives as outputs × outputs × fits × rows."""
        each = self.evaluate(scores[0], targets, curvature)
        bends = each.curvature if curvature else None
        return each.residual[None], None if bends is None else bends[None, None]

    @abstractmethod
    def log_probabilities(self, scores: Floats) -> Floats:
        """Classes × rows, normalised. A binary model gives the negative class first."""

    @abstractmethod
    def link(self, share: Floats) -> Floats:
        """The scores at which the outputs have these probabilities."""

    @abstractmethod
    def own_probabilities(self, scores: Floats) -> Floats:
        """Each output's probability, before any normalising across outputs."""

    @abstractmethod
    def share_formulas(self, scores: Sequence[Expression], top: Expression) -> list[Expression]:
        """For the exports: a binary model's two probabilities, the negative first; or else a
        number for each class in proportion to its probability. `top` is the highest score."""

    def slope(self, scores: Floats, probabilities: Floats) -> Floats:
        """Of a binary model's probability, by its score."""
        positive = np.full(scores.shape, -1.0)
        return -probabilities * self.evaluate(scores.copy(), positive, curvature=False).residual

    def score_at(self, probability: float) -> float:
        """Where a single output's probability is this one; far out for 0 and 1."""
        return float(self.link(np.array([min(max(probability, 1e-300), 1 - 1e-16)]))[0])

    def from_log_odds(self, theta: Floats) -> Floats:
        """Coefficients that give this model the boundary that logit has with those."""
        return self.per_log_odds * theta + self._even_odds(theta)

    def to_log_odds(self, theta: Floats) -> Floats:
        return (theta - self._even_odds(theta)) / self.per_log_odds

    def _even_odds(self, theta: Floats) -> Floats:
        return self.score_at(0.5) * np.eye(1, theta.shape[1])

    def curvature(self, scores: Floats, targets: Targets) -> Floats:
        curvature = self.evaluate(scores, targets, curvature=True).curvature
        assert curvature is not None
        return curvature

    def contrasts(self, theta: Floats) -> Floats:
        """The coefficients as they are reported: those of a joint model against the first class."""
        return theta[1:] - theta[0] if self.joint else theta

    def bend(self, curvature: Floats, shifts: Floats) -> Floats:
        """How the residuals change as the scores shift. May overwrite `shifts`."""
        shifts *= curvature
        return shifts

    def information_by(self, products: Callable[[Floats], Floats], curvature: Floats) -> Floats:
        """The same as `information`, given the terms' summed products under any rows' weights."""
        blocks = [products(own) for own in curvature]
        if len(blocks) == 1:
            return blocks[0]
        return np.block([[each * (each is own) for each in blocks] for own in blocks])

    def information(self, terms: Floats, curvature: Floats, weights: Floats | None) -> Floats:
        """The summed Hessian of these rows by the coefficients, output after output."""
        curvature = curvature if weights is None else curvature * weights
        if len(curvature) == 1:
            return weighted_gram(terms, curvature)
        size = len(terms)
        hessian = np.zeros((len(curvature), size, len(curvature), size))
        for output, own in enumerate(curvature):
            hessian[output, :, output] = weighted_gram(terms, own)
        return hessian.reshape(len(curvature) * size, -1)
