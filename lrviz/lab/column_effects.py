"""What the Effects view draws for one column: curves, with the shares that were observed."""

from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.effects import EffectCurve, effect_curve, reported_labels, usual_values
from lrviz.core.results.fit_checks import Binned, binned
from lrviz.core.results.inference import Inference

MOST_SPLIT_LEVELS = 6
_MOST_BINS, _CASES_A_BIN = 10, 25


class EffectLine(NamedTuple):
    label: int
    held: float | None  # the value of the column that splits
    curve: EffectCurve
    observed: Binned | None


def effect_lines(
    inference: Inference, data: Dataset, feature: int, split_by: int | None
) -> list[EffectLine]:
    """One for each class or, of two classes, for each value of the column that splits."""
    values, lines = usual_values(data, feature), []
    bins = min(max(data.cases // _CASES_A_BIN, 3), _MOST_BINS)
    if data.features[feature].levels or len(data.classes) * _MOST_BINS * 2 > data.rows < data.cases:
        bins = max(len(values), data.rows * (data.rows < data.cases))  # each value has its own
    for held in [None] if split_by is None else _split_values(data, split_by).tolist():
        own: Dataset | None = data
        if split_by is not None and held is not None:
            curve = effect_curve(inference, data, feature, values, (split_by, held))
            rows = np.flatnonzero(data.columns[split_by] == held)
            own = data.take(rows) if len(rows) and _is_discrete(data, split_by) else None
        else:
            curve = effect_curve(inference, data, feature, values)
        for label in reported_labels(inference.solution.estimate):
            shares = (
                binned(own, own.columns[feature], label, np.zeros(own.rows), bins) if own else None
            )
            lines.append(EffectLine(label, held, curve, shares))
    return lines


def _is_discrete(data: Dataset, feature: int) -> bool:
    return bool(data.features[feature].levels) or data.is_indicator(feature)


def _split_values(data: Dataset, feature: int) -> Floats:
    """Its levels, or else a low, a middle and a high value."""
    if _is_discrete(data, feature):
        return usual_values(data, feature)
    return np.unique(data.quantiles(data.columns[feature], np.array([0.1, 0.5, 0.9])))
