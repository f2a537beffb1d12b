"""Changes to the points. Each makes a new dataset; the table that they came from is untouched."""

from dataclasses import replace

import numpy as np

from lrviz.core.arrays import Floats, Ints
from lrviz.core.dataset import Dataset
from lrviz.core.wording import Phrase

EDITED = Phrase("Points were edited by hand.")


def moved(data: Dataset, row: int, case: Floats) -> Dataset:
    columns = data.columns.copy()
    columns[:, row] = case
    return _edited(data, columns, data.labels)


def added(data: Dataset, cases: Floats, label: int) -> Dataset:
    labels = np.concatenate([data.labels, np.full(cases.shape[1], label, data.labels.dtype)])
    return _edited(data, np.hstack([data.columns, cases]), labels)


def erased(data: Dataset, rows: Ints) -> Dataset:
    if not len(rows):
        return data
    return _edited(data, np.delete(data.columns, rows, axis=1), np.delete(data.labels, rows))


def relabelled(data: Dataset, rows: Ints, label: int) -> Dataset:
    if (data.labels[rows] == label).all():
        return data
    labels = data.labels.copy()
    labels[rows] = label
    return _edited(data, data.columns, labels)


def _edited(data: Dataset, columns: Floats, labels: Ints) -> Dataset:
    notes = data.notes if EDITED in data.notes else (*data.notes, EDITED)
    return replace(data, columns=columns, labels=labels, notes=notes)
