"""The checks of an exact fit, made ready to draw or to print."""

import math
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Ints
from lrviz.core.base.digits import p_text
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.core.results.fit_checks import Binned, binned, grouped_fit, hosmer_lemeshow
from lrviz.core.results.inference import ChiSquareTest, Inference
from lrviz.core.results.influence import Influence, influence
from lrviz.core.results.term_tests import inflation

_MOST_POINTS, _MOST_INFLATED = 1500, 5


class InfluentialRows(NamedTuple):
    measures: Influence  # of the most influential rows first, and then of a sample of the others
    numbers: Ints
    labels: Ints


def residual_bins(inference: Inference, label: int, feature: int | None) -> list[Binned]:
    """For the residuals, and for calibration."""
    data, estimate = inference.solution.problem.data, inference.solution.estimate
    scores = estimate.scores(data.columns)
    probability = estimate.probabilities(scores)[label]
    own = (
        np.log(probability.clip(1e-15) / (1 - probability).clip(1e-15))
        if len(scores) > 1
        else scores[0]
    )
    along = own if feature is None else data.columns[feature]
    count = min(max(math.isqrt(data.cases), 4), 40)
    count = max(count, 0 if feature is None else len(data.features[feature].levels))
    return [
        binned(data, along, label, probability, count),
        binned(data, probability, label, probability, 10),
    ]


def influential_rows(inference: Inference) -> InfluentialRows:
    whole, data = influence(inference), inference.solution.problem.data
    order = np.argsort(-np.nan_to_num(whole.cooks_distance, nan=np.inf))
    rest = order[_MOST_POINTS:]
    kept = np.append(
        order[:_MOST_POINTS], rest[spread(len(rest), _MOST_POINTS)] if len(rest) else rest
    )
    rows, numbers = whole.rows[kept], [each[kept] for each in whole[1:]]
    trials = data.weighting is not None and data.weighting.kind == "trials"
    labels = (numbers[0] > 0).astype(np.intp) if trials else data.labels[rows]
    return InfluentialRows(Influence(rows, *numbers), data.numbers[rows], labels)


def words_of_test(name: str, test: ChiSquareTest) -> str:
    return Phrase(
        "{name}: χ² {statistic:,.1f} on {df:,} df, p {p}",
        name=name,
        statistic=test.statistic,
        df=test.df,
        p=p_text(test.p_value),
    )


def fit_words(inference: Inference) -> list[str]:
    inference.require_one_likelihood()
    lines = []
    try:
        lines.append(words_of_test("Hosmer–Lemeshow", hosmer_lemeshow(inference)))
    except InputError as error:
        lines.append(Phrase("{owner}: {text}", owner="Hosmer–Lemeshow", text=error.args[0]))
    if inference.solution.problem.data.frequencies is not None:
        try:
            grouped = grouped_fit(inference)
            lines.append(words_of_test(Phrase("Deviance"), grouped.deviance))
            lines.append(Phrase("dispersion {dispersion:,.2f}", dispersion=grouped.dispersion))
        except InputError as error:
            lines.append(error.args[0])
    return lines


def inflation_words(inference: Inference) -> list[str]:
    if inference.lack or len(inference.solution.optima) > 1:  # as the words above it say
        return []
    groups = inference.solution.problem.terms.listed.groups
    known = [
        each for each in zip(inflation(inference), groups, strict=True) if math.isfinite(each[0])
    ]
    largest = sorted(known, key=lambda each: -each[0])[:_MOST_INFLATED]
    lines = [f"   {vif:,.2f}   {group.name}" for vif, group in largest]
    return [Phrase("Most variance inflation:"), *lines] * bool(lines)
