"""An exact fit's out-of-fold predictions, as the window's views want them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.metrics import Confusion
from lrviz.core.results.performance import Performance
from lrviz.core.results.result import Result
from lrviz.core.settings import Decision, Sampling
from lrviz.core.validation.cross_validation import AucDifference, OutOfFold, cross_validate
from lrviz.core.validation.folds import USUAL_FOLDS, Folds
from lrviz.lab.frame import effective_cases
from lrviz.lab.ranking import Ranking
from lrviz.lab.split import MOST_DRAWN_ROWS


def folds_for(data: Dataset, sampling: Sampling) -> Folds:
    return Folds.dealt(data, sampling.cv or min(USUAL_FOLDS, data.cases), sampling.seed)


def out_of_fold(result: Result, progress: Callable[[float], object]) -> OutOfFold:
    assert result.inference is not None
    assert result.sampling is not None
    folds = folds_for(result.judged, result.sampling)
    return cross_validate(result.inference.solution, folds, result.sampling.seed, progress)


class ValidatedScores(NamedTuple):
    scores: Performance
    errors: Performance
    notes: list[str]
    against: AucDifference | None  # its AUC less the current model's, where both have one


def validated_scores(found: tuple[OutOfFold, ...], decision: Decision) -> list[ValidatedScores]:
    """The current model comes last."""

    def against(each: OutOfFold) -> AucDifference | None:
        try:
            return None if each is found[-1] else each.auc_against(found[-1])
        except InputError:  # other rows, as the list of models says; or many classes
            return None

    return [
        ValidatedScores(
            each.performance(decision), each.std_errors(decision), each.notes, against(each)
        )
        for each in found
    ]


class ValidatedRanking:
    """Of a two-class model or, with a `focus`, of one classifier of one-vs-rest."""

    def __init__(self, found: OutOfFold, focus: int | None) -> None:
        folds, kept = found.folds, found.folds.weights > 0
        self._like = like = found.like if focus is None else found.like.classifier(focus)
        self._scores, self._weights = found.scores[[focus or 0]][:, kept], folds.weights[kept]
        labels = folds.labels[kept]
        self._labels = labels if focus is None else (labels == focus).view(np.int8)
        self.folds, seen = folds.count, effective_cases(folds.data) / folds.data.total
        positive = self._labels == like.positive
        self.ranking = Ranking(like.model, self._scores[0], positive, self._weights, seen)
        if len(labels) > MOST_DRAWN_ROWS:
            self.ranking = self.ranking.condensed()

    def confusion(self, decision: Decision) -> Confusion:
        predicted = self._like.decide(self._scores, decision)
        return Confusion.of(self._labels, predicted, 2, self._weights)
