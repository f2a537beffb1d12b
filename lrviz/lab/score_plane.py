"""Where rows stand when each is drawn at its own score."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.settings import Decision
from lrviz.lab.contributions import added_by, mean_terms, stands_apart
from lrviz.lab.places import jitter
from lrviz.lab.plane import Span, span_of
from lrviz.lab.split import Split

_BAND = 0.36  # half the width that a level's rows are spread over


@dataclass(frozen=True, eq=False)
class ScorePlane:
    """Of two classes: one feature across, and up all that the other terms add to the score.

    Of more: a lane for each predicted class, and up the true class's lead over its best rival.
    """

    split: Split
    feature: int

    @cached_property
    def levels(self) -> tuple[str, ...]:
        data = self.split.drawn
        return data.features[self.feature].levels or ("0", "1") * data.is_indicator(self.feature)

    @cached_property
    def across(self) -> Floats:
        values: Floats = self.split.drawn.columns[self.feature]
        return values + _BAND * jitter(self.split.drawn_rows)[0] if self.levels else values

    @cached_property
    def span(self) -> Span:
        return (-0.5, len(self.levels) - 0.5) if self.levels else span_of(self.across, 0.04)

    def own(self, estimate: Estimate, values: Floats) -> Floats:
        """What the feature adds, at these places across; 0 if that depends on other features."""
        terms, about = self._parts(estimate)
        if terms is None:
            return np.zeros(len(values))
        if self.levels:
            values = np.rint(values).clip(0, len(self.levels) - 1)
        cases = np.zeros((len(estimate.terms.features), len(values)))
        cases[self.feature] = values
        own: Floats = added_by(estimate, terms, cases, about)[0]
        return own

    def is_apart(self, estimate: Estimate) -> bool:
        return self._parts(estimate)[0] is not None

    def _parts(self, estimate: Estimate) -> tuple[Mask | None, Floats]:
        terms = estimate.terms
        return stands_apart(terms.listed, self.feature), mean_terms(terms, self.split.drawn)

    def places(
        self, estimate: Estimate, decision: Decision, scores: Floats, across: Floats, labels: Ints
    ) -> tuple[Floats, Floats]:
        if estimate.model.binary:
            return across, scores[0] - self.own(estimate, across)
        (low, high), rows = self.span, np.arange(len(labels))
        lanes = estimate.decide(scores, decision)
        lanes = np.where(lanes == UNDECIDED, len(scores), lanes)
        rivals = np.where(labels == np.arange(len(scores))[:, None], -np.inf, scores)
        within = ((across - low) / (high - low)).clip(0, 1) - 0.5
        return lanes + 0.86 * within, scores[labels, rows] - rivals.max(axis=0)
