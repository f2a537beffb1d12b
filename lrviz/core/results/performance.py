"""How good some predictions are: log-loss, AUC, Brier score and accuracy."""

import math
from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.dataset import Dataset
from lrviz.core.estimate import Estimate
from lrviz.core.results.metrics import Confusion
from lrviz.core.settings import Decision


@dataclass(frozen=True)
class Performance:
    """Among many classes, AUC is the mean of each against the rest, and Brier's sums over them."""

    log_loss: float | None
    auc: float | None
    brier: float | None
    accuracy: float | None

    @classmethod
    def of_estimate(cls, estimate: Estimate, data: Dataset, decision: Decision) -> "Performance":
        return cls.of(estimate, estimate.scores(data.columns), data.labels, data.weights, decision)

    @classmethod
    def of(
        cls,
        like: Estimate,
        scores: Floats,
        labels: Ints,
        weights: Floats | None,
        decision: Decision,
    ) -> "Performance":
        """Of scores that a model `like` that one gave."""
        with np.errstate(divide="ignore"):  # least squares gives probabilities of 0
            logs = like.log_probabilities(scores)
        truth = labels == np.arange(len(logs))[:, None]
        loss = float(np.average(-logs[labels, np.arange(len(labels))], weights=weights))
        misses = np.square(np.exp(logs) - truth).sum(axis=0) / (2 if len(logs) == 2 else 1)
        ranked = (
            [(scores[0], truth[like.positive])]
            if like.model.binary
            else zip(logs, truth, strict=True)
        )
        areas = [area_under_roc(*each, weights) for each in ranked]
        known = [each for each in areas if math.isfinite(each)]
        return cls(
            loss if math.isfinite(loss) else None,
            float(np.mean(known)) if known else None,
            float(np.average(misses, weights=weights)),
            Confusion.of(labels, like.decide(scores, decision), len(logs), weights).accuracy,
        )


def area_under_roc(scores: Floats, positive: Mask, weights: Floats | None) -> float:
    """The chance that a positive case outranks a negative one, ties counting a half."""
    if positive.all() or not positive.any():
        return math.nan
    own = None if weights is None else weights[positive]
    return float(np.average(placements(scores, positive, weights), weights=own))


def placements(scores: Floats, positive: Mask, weights: Floats | None) -> Floats:
    """For each positive row, the share of the negative cases that it outranks."""
    order = np.argsort(scores)
    ranked, yes = scores[order], positive[order]
    others = np.cumsum(~yes if weights is None else ~yes * weights[order])
    starts = np.append(True, ranked[1:] != ranked[:-1])
    under = np.append(0, others[np.append(starts[1:], True)])
    shares = np.empty(len(scores))
    shares[order] = ((under[:-1] + under[1:]) / (2 * under[-1]))[np.cumsum(starts) - 1]
    return shares[positive]
