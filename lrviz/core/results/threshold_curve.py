"""What every possible threshold would decide: ROC, precision and recall, cost and calibration."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.models import Model
from lrviz.core.results.profile import Z_95
from lrviz.core.settings import Costs


@dataclass(frozen=True, eq=False)
class ThresholdCurve:
    """Entry k says yes to the rows with the k highest distinct scores, from none to all."""

    levels: Floats  # 1, each distinct probability, and 0: entry k holds between k and k + 1
    hits: Floats
    false_alarms: Floats

    @classmethod
    def of(
        cls, model: Model, scores: Floats, positive: Mask, weights: Floats | None = None
    ) -> "ThresholdCurve":
        order = np.argsort(-scores)
        scores, positive = scores[order], positive[order]
        weights = np.ones(len(scores)) if weights is None else weights[order]
        ends = np.flatnonzero(np.append(scores[1:] != scores[:-1], True))
        hits, rows = (
            np.append(0.0, np.cumsum(each)[ends]) for each in (weights * positive, weights)
        )
        levels = np.concatenate([[1.0], model.own_probabilities(scores[ends]), [0.0]])
        return cls(levels, hits, rows - hits)

    @cached_property
    def thresholds(self) -> Floats:
        """For each entry, the one halfway between its two levels."""
        return (self.levels[:-1] + self.levels[1:]) / 2

    @cached_property
    def reachable(self) -> Mask:
        """False where rounding leaves no threshold between the two."""
        return np.append(True, self.thresholds[1:] < self.levels[1:-1])

    @property
    def has_both_classes(self) -> bool:
        return bool(self.hits[-1] and self.false_alarms[-1])

    @cached_property
    def recall(self) -> Floats:
        return self.hits / float(self.hits[-1])

    @cached_property
    def false_rate(self) -> Floats:
        return self.false_alarms / float(self.false_alarms[-1])

    @cached_property
    def precision(self) -> Floats:
        """1 where nothing is claimed."""
        return np.append(1.0, self.hits[1:] / (self.hits + self.false_alarms)[1:])

    @cached_property
    def called(self) -> Floats:
        """The share of all cases that get a yes."""
        return (self.hits + self.false_alarms) / float(self.hits[-1] + self.false_alarms[-1])

    @property
    def lift(self) -> Floats:
        """How many times as often as among all cases those are positive."""
        lift = self.recall[1:] / self.called[1:]
        return np.append(lift[0], lift)

    @property
    def ks(self) -> float:
        """Kolmogorov and Smirnov's distance between the two classes' scores."""
        return float(self.youden.max())

    @property
    def gini(self) -> float:
        return 2 * self.auc - 1

    @property
    def auc(self) -> float:
        return float(np.trapezoid(self.recall, self.false_rate))

    @property
    def average_precision(self) -> float:
        return float(np.diff(self.recall) @ self.precision[1:])

    @property
    def f1(self) -> Floats:
        return 2 * self.hits / (self.hits + self.false_alarms + float(self.hits[-1]))

    @property
    def youden(self) -> Floats:
        index: Floats = self.recall - self.false_rate
        return index

    def cost(self, costs: Costs) -> Floats:
        return costs.of(self.false_alarms, self.hits[-1] - self.hits)

    def best(self, merit: Floats) -> float:
        """The threshold with the most of that merit; of equals, the one nearest a half."""
        merit = np.where(self.reachable, merit, -np.inf)
        equals = self.thresholds[merit >= merit.max() - 1e-12 * abs(merit.max())]
        return float(equals[np.abs(equals - 0.5).argmin()])


class Calibration(NamedTuple):
    """For each group of rows, from the least likely."""

    claimed: Floats  # their mean probability
    found: Floats  # the share that is positive
    low: Floats  # its 95% interval (Wilson 1927)
    high: Floats


def calibration(
    threshold_curve: ThresholdCurve, seen: float = 1.0, groups: int = 10
) -> Calibration:
    """In groups of equal counts, as far as ties allow. `seen` is the cases per unit of weight."""
    rows = threshold_curve.hits + threshold_curve.false_alarms
    cuts = np.unique(np.searchsorted(rows, np.linspace(0, 1, groups + 1) * rows[-1] * (1 - 1e-12)))
    claims = np.append(0.0, np.cumsum(np.diff(rows) * threshold_curve.levels[1:-1]))
    counts, claimed, found = (
        np.diff(each[cuts])[::-1] for each in (rows, claims, threshold_curve.hits)
    )
    share, pull = found / counts, Z_95**2 / (seen * counts)
    middle, reach = share + pull / 2, np.sqrt(pull * (share * (1 - share) + pull / 4))
    return Calibration(
        claimed / counts, share, (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)
    )
