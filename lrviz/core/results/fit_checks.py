"""Whether the probabilities fit the shares that were observed."""

from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.inference import ChiSquareTest, Inference
from lrviz.core.results.influence import by_table_row, squared_residuals, tally
from lrviz.core.results.profile import Z_95

_DECILES = np.linspace(0, 1, 11)
_FEWEST_A_GROUP = 5  # cases on average, for a χ² to hold


class Binned(NamedTuple):
    """Sets of rows that are alike in some value."""

    place: Floats  # its mean
    observed: Floats  # the share of one class
    predicted: Floats
    reach: Floats  # how far apart those two are in 95 of 100 sets, if the model is right
    weight: Floats


class GroupedFit(NamedTuple):
    deviance: ChiSquareTest
    pearson: ChiSquareTest

    @property
    def dispersion(self) -> float:
        return self.pearson.statistic / self.pearson.df


def binned(data: Dataset, values: Floats, label: int, probability: Floats, bins: int) -> Binned:
    """In bins of equal counts, or one for each value if there are no more."""
    distinct = np.unique(values)
    inner = np.linspace(0, 1, bins + 1)[1:-1]
    cuts = distinct[:-1] if len(distinct) <= bins else data.quantiles(values, inner)
    of_row = np.searchsorted(cuts, values)
    weights = np.ones(data.rows) if data.weights is None else data.weights
    squares = weights if data.sampling_weights is None else weights * data.sampling_weights
    parts = weights * np.array([values, data.labels == label, probability])
    total = np.bincount(of_row, weights).astype(float)
    kept = total > 0
    place, observed, predicted = (np.bincount(of_row, each)[kept] / total[kept] for each in parts)
    variance = np.bincount(of_row, squares * probability * (1 - probability))[kept]
    return Binned(place, observed, predicted, Z_95 * np.sqrt(variance) / total[kept], total[kept])


def hosmer_lemeshow(inference: Inference) -> ChiSquareTest:
    """Among many classes, by the probability of not being the first (Fagerland et al. 2008)."""
    data, estimate = _plain_data(inference), inference.solution.estimate
    probability = estimate.probabilities(estimate.scores(data.columns))
    risk = probability[estimate.positive] if estimate.model.binary else 1 - probability[0]
    risk = risk.round(12)  # like rows may differ in the last bit
    cuts = np.unique(data.quantiles(risk, _DECILES))[1:-1]
    _, first_rows, of_row = np.unique(np.searchsorted(cuts, risk), True, True)
    if len(first_rows) < 3:
        raise InputError(Phrase("The model gives too few different probabilities for this test."))
    counts = tally(data, first_rows, of_row).counts
    weighted = probability if data.weights is None else probability * data.weights
    expected = np.array([np.bincount(of_row, each) for each in weighted])
    statistic = squared_residuals(counts, expected / counts.sum(axis=0))[1].sum()
    return ChiSquareTest.of(statistic, (len(first_rows) - 2) * (len(data.classes) - 1))


def grouped_fit(inference: Inference) -> GroupedFit:
    """Against a model with a probability for each row of trials, or each set of like cases."""
    data, solution = _plain_data(inference), inference.solution
    if data.weighting and data.weighting.kind == "trials":
        first_rows, counts = by_table_row(data)
    else:
        _, first_rows, of_row = np.unique(data.columns, True, True, axis=1)
        counts = tally(data, first_rows, of_row).counts
    degrees = len(first_rows) * (len(data.classes) - 1) - solution.problem.parameters
    if data.cases < _FEWEST_A_GROUP * len(first_rows):
        raise InputError(
            Phrase("The deviance test is for grouped data, and these groups are too small.")
        )
    if degrees < 1:
        raise InputError(Phrase("The model has a coefficient for each group, so it fits exactly."))
    probability = solution.estimate.probabilities(
        solution.estimate.scores(data.columns[:, first_rows])
    )
    deviance, pearson = (each.sum() for each in squared_residuals(counts, probability))
    return GroupedFit(ChiSquareTest.of(deviance, degrees), ChiSquareTest.of(pearson, degrees))


def _plain_data(inference: Inference) -> Dataset:
    inference.require_one_likelihood()
    data = inference.solution.problem.data
    if data.sampling_weights is not None:
        raise InputError(
            Phrase("This test counts cases, so it does not hold for sampling weights.")
        )
    return data
