"""From a table and a choice of its columns to an experiment for the window."""

from dataclasses import replace
from typing import Any

from lrviz.core.data.arranging import spelt_references
from lrviz.core.settings import Costs, Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.importing.selection import Selection, to_pool
from lrviz.files.tables import Table
from lrviz.lab.experiment import Experiment, Source
from lrviz.lab.fitting import choose_model
from lrviz.lab.pixels import are_named_as_pixels
from lrviz.lab.pool import ColumnPool

_RATE_TIMES_PIXELS = 32


def pool_for(table: Table, selection: Selection, settings: dict[str, Any]) -> ColumnPool:
    """Slow, and for any thread. A formula among the settings chooses the features."""
    if settings.get("terms"):
        selection, settings["terms"] = selection.following(table, settings["terms"])
    pool = to_pool(table, selection)
    _ = pool.data.minima
    return pool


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
    pool: ColumnPool,
    source: Source,
    positive_named: bool,
    settings: dict[str, Any],
) -> Experiment:
    """The experiment moved to a table's rows, with these settings."""
    settings = dict(settings)
    if positive_named:
        data, model = choose_model(pool.data, settings.get("model"), positive_named)
        pool = replace(pool, data=data)
        if "model" in settings or not experiment.binary:
            settings["model"] = model
    fitting = experiment.fitting
    if "terms" in settings or "degree" in settings or pool.usual != experiment.data.names:
        fitting = replace(fitting, terms="")
    if terms := settings.pop("terms", ""):
        fitting = replace(fitting, terms=pool.formula(terms).text, degree=settings.pop("degree", 1))
    if reference := settings.pop("reference", ()):
        plain = pool.data_for(replace(fitting, reference=()))
        fitting = replace(fitting, reference=spelt_references(plain, reference))
    # The limit on a model's size depends on these.
    fitting = replace(
        fitting, **{name: settings[name] for name in ("l1", "l2") if name in settings}
    )
    moved = experiment.with_data(pool.data_for(fitting), source, pool, fitting=fitting)
    return moved.change(**(_rate_for(moved) | settings))


def _rate_for(experiment: Experiment) -> dict[str, float]:
    """Neighbouring pixels pull together, so the usual rate overshoots on a large picture."""
    features, usual = experiment.data.features, TrainingSettings().rate
    if are_named_as_pixels(features) and experiment.training.rate == usual:
        return {"rate": min(usual, float(f"{_RATE_TIMES_PIXELS / len(features):.1g}"))}
    return {}


def first_layout(experiment: Experiment, watching: bool) -> dict[str, Any]:
    """How a table is first looked at."""
    if watching or experiment.side_by_side:
        pictured = {"drawer": "images"} if are_named_as_pixels(experiment.data.features) else {}
        return {"face": "watch", "sliced": False, **pictured}
    return {"face": "read", "sliced": False, "drawer": "effects"}
