"""A small weighted sample that stands in for many rows: sorted, rare or periodic as they may be."""

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.factors import Number
from lrviz.core.data.scaled_terms import ScaledTerms

_GOLDEN = (5**0.5 - 1) / 2
_ROWS_A_LEVEL = 100


def spread(rows: int, count: int) -> Ints:
    """One position from each of `count` equal stretches, jittered so as to follow no period."""
    if count >= rows:
        return np.arange(rows)
    whole, rest = divmod(rows, count)  # so that no product overflows
    edges = np.arange(count + 1) * whole + np.arange(count + 1) * rest // count
    jitter = np.arange(count) * _GOLDEN % 1.0
    positions: Ints = edges[:-1] + (jitter * np.diff(edges)).astype(np.intp)
    return positions


def subsample(data: Dataset, terms: ScaledTerms, count: int) -> tuple[Ints, Floats | None]:
    """About `count` rows and their weights, with extra rows of every rare class and level."""
    rate = count / data.rows
    class_quota = count // (3 * len(data.classes))
    rare: list[tuple[Ints, int]] = [
        (np.flatnonzero(data.labels == label), class_quota)
        for label in np.flatnonzero(data.row_counts * rate < class_quota)
    ]
    rare += [(members, _ROWS_A_LEVEL) for members in _rare_levels(data, terms, rate)]
    rows = spread(data.rows, count)
    if not rare and data.weights is None:
        return rows, None

    weights = np.full(count, 1 / rate)
    for members, quota in sorted(rare, key=lambda group: -len(group[0])):
        # A group's own sample replaces whatever had been drawn from it.
        others = ~np.isin(rows, members, kind="table")
        drawn = members[spread(len(members), quota)]
        rows = np.concatenate([rows[others], drawn])
        weights = np.concatenate([weights[others], np.full(len(drawn), len(members) / len(drawn))])
    weights = weights if data.weights is None else weights * data.weights[rows]
    return rows, weights / weights.mean()


def _rare_levels(data: Dataset, terms: ScaledTerms, rate: float) -> list[Ints]:
    """The rows of each level, in text and 0/1 columns, that an even sample would all but miss."""
    groups = []
    for position, (factors,) in enumerate(terms.listed.terms[1:]):
        if len(factors) == 1 and isinstance(factors[0], Number):
            index = factors[0].feature
            mean = terms.origin[index] + terms.unit[index] * terms.centre[position]
            variance = (terms.unit[index] * terms.scale[position]) ** 2
            zero_or_one = abs(variance - mean * (1 - mean)) < 1e-9 * mean
            if zero_or_one and min(mean, 1 - mean) * data.rows * rate < _ROWS_A_LEVEL:
                groups.append(np.flatnonzero(data.columns[index] == (mean < 0.5)))
    for column, feature in zip(data.columns, data.features, strict=True):
        if feature.levels:
            counts = np.bincount(column.astype(np.intp))
            scarce = np.flatnonzero(counts * rate < _ROWS_A_LEVEL)
            groups += [np.flatnonzero(column == level) for level in scarce]
    return [group for group in groups if len(group)]
