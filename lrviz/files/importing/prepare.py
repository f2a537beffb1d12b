"""From a table and a choice of its columns to an experiment for the window."""

from dataclasses import replace
from typing import Any

from lrviz.core.base.wording import Phrase, listed
from lrviz.core.data.dataset import Dataset
from lrviz.core.settings import Costs, Decision, ModelSettings, Sampling
from lrviz.files.importing.columns import plane_features
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import Table
from lrviz.lab.experiment import Experiment, Source
from lrviz.lab.fitting import choose_model


def plane_dataset(table: Table, selection: Selection) -> Dataset:
    """As `to_dataset`, but the features default to two that make a plane."""
    weighing = selection.weight_column(table)
    if selection.features is None and selection.target is not None and not weighing:
        selection = replace(selection, features=plane_features(table, selection.target) or None)
    data = to_dataset(table, selection)
    used = {data.target, weighing, *(feature.name for feature in data.features)}
    if others := [name for name in table.names if name not in used]:
        return replace(
            data,
            notes=(*data.notes, Phrase("Not in the model: {columns}.", columns=listed(others, 4))),
        )
    return data


def afresh(experiment: Experiment) -> Experiment:
    """For another table: a penalty, degree or threshold that suited the last must not linger."""
    fitting = ModelSettings(experiment.fitting.model)
    return replace(
        experiment,
        fitting=fitting,
        decision=Decision(),
        costs=Costs(),
        sampling=Sampling(),
        pins=(),
        start=(),
        start_terms=(),
    )


def on_table(
    experiment: Experiment,
    data: Dataset,
    source: Source,
    positive_named: bool,
    settings: dict[str, Any],
) -> Experiment:
    """The experiment moved to a table's rows, with these settings."""
    if positive_named:
        data, model = choose_model(data, settings.get("model"), positive_named)
        if "model" in settings or not experiment.binary:
            settings = settings | {"model": model}
    return experiment.with_data(data, source).change(**settings)
