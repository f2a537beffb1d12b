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
from lrviz.lab.pool import ColumnPool
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout

SUFFIX = ".lrviz"
FORMAT = 2  # added weights, terms and faces; without them, a file of format 1 means what it did
_DESCRIPTION, _COLUMNS, _LABELS = "experiment.json", "columns.f64", "labels.u8"
_WEIGHTS, _NUMBERS, _POOL = "weights.f64", "rows.i32", "pool/"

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
    numbered: bool = False


class _Pool(Struct):
    data: _Data
    usual: tuple[str, ...]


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
    pool: _Pool | None = None
    common_rows: bool = False


_CHOICES = [each.name for each in fields(Experiment) if each.name not in ("data", "pool")]
_ABOUT_DATA = [name for name in _Data.__struct_fields__ if name not in ("rows", "numbered")]


def is_experiment(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def write_experiment(saved: Saved, path: Path) -> None:
    with writing(path) as archive:
        archive.put_json(_DESCRIPTION, describe(saved, whole=True))
        put_rows(archive, saved.experiment.data)
        put_pool(archive, saved.experiment, whole=True)


def read_experiment(path: Path) -> Saved:
    with reading(path, Phrase("experiment")) as archive:
        description = archive.json(_DESCRIPTION, Description, FORMAT)
        return restored(description, rows(archive, description.data), pool(archive, description))


def describe(saved: Saved, whole: bool = False) -> Description:
    experiment, kept = saved.experiment, _kept_pool(saved.experiment, whole)
    return Description(
        format=2,
        data=_about(experiment.data),
        pool=_Pool(_about(kept.data), kept.usual) if kept else None,
        layout=saved.layout.flat,
        cursor=saved.cursor,
        solved=saved.solved,
        **{name: getattr(experiment, name) for name in _CHOICES},
    )


def _about(data: Dataset) -> _Data:
    about = {name: getattr(data, name) for name in _ABOUT_DATA}
    return _Data(data.rows, numbered=data.row_numbers is not None, **about)


def _kept_pool(experiment: Experiment, whole: bool) -> ColumnPool | None:
    """The columns of its models and, if `whole`, those that the table was opened with.

    A file that is passed on must not hold the others, which were never asked for.
    """
    if not (pool := experiment.pool):
        return None
    datasets = {experiment.data, *map(experiment.data_of, experiment.pins)}
    names = {name for data in datasets for name in data.names}.union(pool.usual * whole)
    needed = len(datasets) > 1 or experiment.common_rows or experiment.formula.categorical
    return pool.only(names) if needed or names > set(experiment.data.names) else None


def put_pool(
    archive: Archive, experiment: Experiment, folder: str = "", whole: bool = False
) -> None:
    if kept := _kept_pool(experiment, whole):
        put_rows(archive, kept.data, folder + _POOL)


def pool(archive: Archive, description: Description, folder: str = "") -> ColumnPool | None:
    if description.pool is None:
        return None
    data, usual = rows(archive, description.pool.data, folder + _POOL, True), description.pool.usual
    _require(usual and set(usual) <= set(data.names))
    return ColumnPool(data, usual)


def put_rows(archive: Archive, data: Dataset, folder: str = "") -> None:
    archive.put_numbers(folder + _COLUMNS, data.columns, "<f8")
    archive.put_numbers(folder + _LABELS, data.labels[None], "u1")
    if data.weights is not None:
        archive.put_numbers(folder + _WEIGHTS, data.weights[None], "<f8")
    if data.row_numbers is not None:
        archive.put_numbers(folder + _NUMBERS, data.row_numbers[None], "<i4")


def rows(archive: Archive, about: _Data, folder: str = "", gaps: bool = False) -> Dataset:
    shape = len(about.features), about.rows
    content = archive.member(folder + _COLUMNS, 8 * shape[0] * shape[1])
    columns = np.frombuffer(content, "<f8").reshape(shape)
    labels = np.frombuffer(archive.member(folder + _LABELS, about.rows), "u1").reshape(about.rows)
    _require(
        (not np.isinf(columns).any() if gaps else np.isfinite(columns).all())
        and max(labels.max(initial=0), about.positive) < len(about.classes)
        and all(map(_suits, about.features, columns))
    )
    weights, sampled = None, about.weighting and about.weighting.kind == "sampling"
    if about.weighting:
        content = archive.member(folder + _WEIGHTS, 8 * about.rows)
        weights = np.frombuffer(content, "<f8").reshape(about.rows)
        _require((weights > 0).all() and weights.sum() < MOST_CASES)
        _require(sampled or not (weights % 1).any())
    numbers = None
    if about.numbered:
        content = archive.member(folder + _NUMBERS, 4 * about.rows)
        numbers = np.frombuffer(content, "<i4").reshape(about.rows)
    return Dataset(
        row_numbers=numbers,
        frequencies=None if sampled else weights,
        sampling_weights=weights if sampled else None,
        columns=columns,
        labels=labels.astype(np.intp),
        **{name: getattr(about, name) for name in _ABOUT_DATA},
    )


def restored(description: Description, data: Dataset, pool: ColumnPool | None) -> Saved:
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
    choices = {name: getattr(description, name) for name in _CHOICES}
    experiment = Experiment(data, pool=pool, **choices).remade()
    if layout.camera and not all(0 < high - low < 1e150 for low, high in layout.camera):
        layout = replace(layout, camera=None)
    return Saved(experiment, layout, description.cursor, description.solved)


def _suits(feature: Feature, values: Floats | float) -> bool:
    return not feature.levels or bool(
        np.isin(np.nan_to_num(np.unique(values)), range(len(feature.levels))).all()
    )


def _require(fits: object) -> None:
    """What the types cannot say: that every position points at something."""
    if not fits:
        raise ValueError(Phrase("its parts do not fit one another"))
