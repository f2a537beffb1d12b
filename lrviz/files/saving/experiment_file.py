"""The `.lrviz` file: one JSON description of an experiment, and its rows."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta, Struct, field

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import MOST_CASES, Dataset, Feature, Weighting
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.core.settings import Costs, Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.saving.archive import Archive, reading, writing
from lrviz.lab.experiment import Experiment, Source
from lrviz.lab.pins import Pin
from lrviz.lab.plane import Plane
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout

SUFFIX = ".lrviz"
FORMAT = 2  # added weights and balance, so that a file of format 1 has neither
_DESCRIPTION, _COLUMNS, _LABELS = "experiment.json", "columns.f64", "labels.u8"
_WEIGHTS = "weights.f64"

_Count = Annotated[int, Meta(ge=0)]
_Coefficient = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Data(Struct):
    rows: _Count
    features: tuple[Feature, ...]
    classes: tuple[str, ...]
    positive: _Count
    target: str
    dropped: _Count
    notes: tuple[str, ...]
    weighting: Weighting | None = None


class Description(Struct):
    format: Literal[1, 2]
    data: _Data
    plane: Plane
    source: Source | None
    synthetic: SyntheticSettings = field(name="recipe")
    sampling: Sampling
    fitting: ModelSettings
    training: TrainingSettings
    decision: Decision
    costs: Costs
    start: tuple[tuple[_Coefficient, ...], ...]
    pins: tuple[Pin, ...]
    by_passes: bool
    focus: _Count | None
    layout: dict[str, Any]
    cursor: Annotated[float, Meta(ge=0)]
    solved: bool
    start_terms: tuple[str, ...] = ()


_CHOICES = [each.name for each in fields(Experiment) if each.name != "data"]
_ABOUT_DATA = [name for name in _Data.__struct_fields__ if name != "rows"]


def is_experiment(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def write_experiment(saved: Saved, path: Path) -> None:
    with writing(path) as archive:
        archive.put_json(_DESCRIPTION, describe(saved))
        put_rows(archive, saved.experiment.data)


def read_experiment(path: Path) -> Saved:
    with reading(path, Phrase("experiment")) as archive:
        description = archive.json(_DESCRIPTION, Description, FORMAT)
        return restored(description, rows(archive, description))


def describe(saved: Saved) -> Description:
    experiment, data = saved.experiment, saved.experiment.data
    return Description(
        format=2,
        data=_Data(data.rows, **{name: getattr(data, name) for name in _ABOUT_DATA}),
        layout=saved.layout.flat,
        cursor=saved.cursor,
        solved=saved.solved,
        **{name: getattr(experiment, name) for name in _CHOICES},
    )


def put_rows(archive: Archive, data: Dataset, folder: str = "") -> None:
    archive.put_numbers(folder + _COLUMNS, data.columns, "<f8")
    archive.put_numbers(folder + _LABELS, data.labels[None], "u1")
    if data.weights is not None:
        archive.put_numbers(folder + _WEIGHTS, data.weights[None], "<f8")


def rows(archive: Archive, description: Description, folder: str = "") -> Dataset:
    about = description.data
    shape = len(about.features), about.rows
    content = archive.member(folder + _COLUMNS, 8 * shape[0] * shape[1])
    columns = np.frombuffer(content, "<f8").reshape(shape)
    labels = np.frombuffer(archive.member(folder + _LABELS, about.rows), "u1").reshape(about.rows)
    _require(
        np.isfinite(columns).all()
        and max(labels.max(initial=0), about.positive) < len(about.classes)
        and all(map(_suits, about.features, columns))
    )
    weights, sampled = None, about.weighting and about.weighting.kind == "sampling"
    if about.weighting:
        content = archive.member(folder + _WEIGHTS, 8 * about.rows)
        weights = np.frombuffer(content, "<f8").reshape(about.rows)
        _require((weights > 0).all() and weights.sum() < MOST_CASES)
        _require(sampled or not (weights % 1).any())
    return Dataset(
        frequencies=None if sampled else weights,
        sampling_weights=weights if sampled else None,
        columns=columns,
        labels=labels.astype(np.intp),
        **{name: getattr(about, name) for name in _ABOUT_DATA},
    )


def restored(description: Description, data: Dataset) -> Saved:
    plane, layout, width = description.plane, Layout.of(description.layout), len(data.features)
    _require(
        (description.focus or 0) < len(data.classes)
        and (description.focus is None or description.fitting.model in ("ovr", "both"))
        and len(set(plane.axes)) == len(plane.axes) == min(width, 2)
        and all(0 <= axis < width for axis in plane.axes)
        and len(plane.held) == width
        and all(map(_suits, data.features, plane.held))
        and len({len(row) for row in description.start}) <= 1
        and (layout.selected or 0) >= 0
    )
    experiment = Experiment(data, **{name: getattr(description, name) for name in _CHOICES})
    if layout.camera and not all(0 < high - low < 1e150 for low, high in layout.camera):
        layout = replace(layout, camera=None)
    return Saved(experiment, layout, description.cursor, description.solved)


def _suits(feature: Feature, values: Floats | float) -> bool:
    return not feature.levels or bool(np.isin(np.unique(values), range(len(feature.levels))).all())


def _require(fits: object) -> None:
    """What the types cannot say: that every position points at something."""
    if not fits:
        raise ValueError(Phrase("its parts do not fit one another"))
