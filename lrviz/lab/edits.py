"""Changes to the points. Each makes a new dataset; the table that they came from is untouched."""

from dataclasses import replace
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset

EDITED = Phrase("Points were edited by hand.")


def moved(data: Dataset, row: int, case: Floats) -> Dataset:
    columns = data.columns.copy()
    columns[:, row] = case
    return _edited(data, columns=columns)


def added(data: Dataset, cases: Floats, label: int) -> Dataset:
    """Each is one case, of the mean sampling weight."""
    count, frequencies, weights = cases.shape[1], data.frequencies, data.sampling_weights
    if frequencies is not None:
        frequencies = np.append(frequencies, np.ones(count))
    if weights is not None:
        weights = np.append(weights, np.full(count, weights.mean() if len(weights) else 1.0))
    return _edited(
        data,
        columns=np.hstack([data.columns, cases]),
        labels=np.concatenate([data.labels, np.full(count, label, data.labels.dtype)]),
        frequencies=frequencies,
        sampling_weights=weights,
        row_numbers=np.append(data.numbers, np.zeros(count, np.int32)),
    )


def erased(data: Dataset, rows: Ints) -> Dataset:
    return _edited(data.take(np.delete(np.arange(data.rows), rows))) if len(rows) else data


def relabelled(data: Dataset, rows: Ints, label: int) -> Dataset:
    if (data.labels[rows] == label).all():
        return data
    labels = data.labels.copy()
    labels[rows] = label
    return _edited(data, labels=labels)


def _edited(data: Dataset, **changes: Any) -> Dataset:
    notes = data.notes if EDITED in data.notes else (*data.notes, EDITED)
    return replace(data, notes=notes, **changes).counting_rows(None)
