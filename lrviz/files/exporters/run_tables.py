"""A frame's data with its predictions, and a run's history, as tables."""

import numpy as np
import pandas as pd

from lrviz.core.estimate import Estimate
from lrviz.core.settings import Decision
from lrviz.files.exporters.csv_out import with_predictions
from lrviz.lab.run import Run


def data_table(run: Run, estimate: Estimate, decision: Decision) -> pd.DataFrame:
    """Every row in use, those placed by hand too."""
    split, data = run.split, run.split.data
    columns = [
        (
            feature.name,
            np.array(feature.levels, dtype=object)[values.astype(int)]
            if feature.levels
            else values,
        )
        for feature, values in zip(data.features, data.columns, strict=True)
    ]
    columns.append((data.target, np.array(data.classes, dtype=object)[data.labels]))
    if data.frequencies is not None:
        columns.append(("count", data.frequencies.astype(int)))
    if data.sampling_weights is not None:
        columns.append(("weight", data.sampling_weights))
    if split.held_out:
        columns.append(("held_out", split.held_cases.astype(int)))
    return with_predictions(_table(columns), estimate, decision, data.columns)


def history_table(run: Run) -> pd.DataFrame:
    """A row a step, with the coefficients in the data's units."""
    history, problem, length = run.history, run.problem, run.length
    steps, sample = np.arange(length), run.estimate_at(0)
    columns = [
        ("step", steps),
        ("epoch", steps / run.batches.per_epoch),
        ("loss", history.losses[:length]),
    ]
    if run.split.held_out:
        columns.append(("held_out_loss", history.held_out_losses[:length]))
    coefficients = np.array(
        [problem.estimate(theta).coefficients.ravel() for theta in history.thetas[:length]]
    )
    owners = [""] if sample.model.binary else [f"{name}: " for name in sample.reported_classes]
    names = (owner + term for owner in owners for term in sample.terms.names)
    return _table([*columns, *zip(names, coefficients.T, strict=True)])


def _table(columns: list[tuple[str, np.ndarray]]) -> pd.DataFrame:
    """By position, so that a feature named like one of our columns cannot replace it."""
    table = pd.DataFrame(dict(enumerate(values for _, values in columns)))
    return table.set_axis([name for name, _ in columns], axis=1)
