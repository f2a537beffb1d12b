"""Coefficients with their terms and scaling: what predicts, and what reports and exporters read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.design import Pulse, no_pulse
from lrviz.core.data.level_design import lay_out
from lrviz.core.data.moments import row_blocks
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.models import MODELS, Model
from lrviz.core.models.base import RowLoss
from lrviz.core.settings import Decision

UNDECIDED = -1


@dataclass(frozen=True, eq=False)
class Estimate:
    model: Model
    terms: ScaledTerms
    theta: Floats  # outputs × standardised terms
    classes: tuple[str, ...]
    positive: int

    @cached_property
    def coefficients(self) -> Floats:
        """In the data's own units, a row for each of `reported_classes`."""
        return self.terms.in_units(self.model.contrasts(self.theta)) + 0.0  # no negative zero

    @property
    def odds_ratios(self) -> Floats:
        """NaN where scores are not log-odds, or the ratio means nothing or is beyond a float."""
        usable = self.model.log_odds & (np.abs(self.coefficients) < 700)
        usable &= self.terms.listed.stand_alone
        return np.exp(np.where(usable, self.coefficients, np.nan))

    @property
    def reported_classes(self) -> tuple[str, ...]:
        if self.model.binary:
            return (self.classes[self.positive],)
        return self.classes[1:] if self.model.joint else self.classes

    def scores(self, columns: Floats) -> Floats:
        design = lay_out(self.terms, columns, most_cells=0)
        scorer, scores = design.scorer(self.theta), np.empty((len(self.theta), design.rows))
        for rows in design.passes(0, hessian=False):
            scores[:, rows] = scorer(design.block(rows))
        return scores

    def log_probabilities(self, scores: Floats) -> Floats:
        """Classes × rows, in class order."""
        logs = self.model.log_probabilities(scores)
        return logs[::-1] if self.model.binary and self.positive == 0 else logs

    def probabilities(self, scores: Floats) -> Floats:
        return np.exp(self.log_probabilities(scores))

    def probabilities_and_slopes(self, scores: Floats) -> tuple[Floats, Floats]:
        """Of scores that are outputs × any shape: classes × that, and classes × outputs × that.

        The derivatives by the scores hold for the models that have one likelihood.
        """
        flat, classes = scores.reshape(len(scores), -1), len(self.classes)
        if self.model.binary:
            yes = self.model.own_probabilities(flat)
            slope, order = self.model.slope(flat, yes), slice(None, None, 2 * self.positive - 1)
            probability, slopes = np.vstack([1 - yes, yes])[order], np.array([-slope, slope])[order]
        else:
            probability = self.probabilities(flat)
            slopes = probability[:, None] * (np.eye(classes)[..., None] - probability)
        return probability.reshape(classes, *scores.shape[1:]), slopes.reshape(
            classes, *scores.shape
        )

    def decide(self, scores: Floats, decision: Decision) -> Ints:
        """Each row's predicted class, or `UNDECIDED`. Every view and export decides here."""
        if self.model.binary:
            yes = self.model.own_probabilities(scores[0]) > decision.threshold
            return (yes if self.positive else ~yes).view(np.int8)
        winners: Ints = scores.argmax(axis=0)
        if decision.min_confidence:
            winners[self.probabilities(scores).max(axis=0) < decision.min_confidence] = UNDECIDED
        return winners

    def predict(self, columns: Floats, decision: Decision) -> tuple[Floats, Ints]:
        """Probabilities and decisions; NaN and `UNDECIDED` where a term has no value."""
        unknown = ~self.terms.listed.defined(columns)
        scores = self.scores(np.where(unknown, 0.0, columns) if unknown.any() else columns)
        probabilities, chosen = self.probabilities(scores), self.decide(scores, decision)
        probabilities[:, unknown], chosen[unknown] = np.nan, UNDECIDED
        return probabilities, chosen

    def mean_loss(self, data: Dataset, pulse: Pulse = no_pulse) -> float:
        total = 0.0
        for rows in row_blocks(data.rows, len(self.classes)):
            pulse()
            losses = self.row_losses(self.scores(data.columns[:, rows]), data.labels[rows])
            total += float(losses.sum() if data.weights is None else losses @ data.weights[rows])
        return total / data.total

    def row_losses(self, scores: Floats, labels: Ints) -> Floats:
        """A two-class model's own loss. Among more, −ln(the true class's normalised probability),
        which one-vs-rest and softmax can share."""
        losses: Floats
        if self.model.binary:
            losses = self.evaluate(scores, labels).loss[0]
        else:
            losses = -self.log_probabilities(scores)[labels, np.arange(len(labels))]
        return losses

    def evaluate(self, scores: Floats, labels: Ints) -> RowLoss:
        targets = self.model.targets(labels, len(self.classes), self.positive)
        return self.model.evaluate(scores.copy(), targets, curvature=False)

    def classifier(self, index: int) -> "Estimate":
        """One of a one-vs-rest model's classifiers, on its own."""
        name = self.classes[index]
        classes = Phrase("not {name}", name=name), name
        return Estimate(MODELS["logit"], self.terms, self.theta[[index]], classes, 1)
