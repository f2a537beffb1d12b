"""A model's own columns and rows, from a dataset that may have others, and gaps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, Plural, joined, quoted
from lrviz.core.data.dataset import MOST_LEVELS, Dataset, Feature, TooManyLevels
from lrviz.core.data.formula import ModelFormula, Variable
from lrviz.core.data.labels import order_key, spell

References = tuple[tuple[str, str], ...]  # columns with their levels; the target with its class


def for_formula(data: Dataset, formula: ModelFormula, required: Iterable[str] = ()) -> Dataset:
    """Its columns in its order, on the rows that are complete in those and in the `required`."""
    names = formula.columns or (data.names[int(np.isnan(data.columns).sum(axis=1).argmin())],)
    data = _complete(data, [*names, *required])
    if names != data.names:
        data = data.with_features([data.names.index(name) for name in names])
    for name in formula.categorical:
        at = names.index(name)
        if not data.features[at].levels:
            if Variable(name) in formula.variables:
                raise InputError(
                    Phrase(
                        "The formula takes {name} both as numbers and as categories.",
                        name=quoted(name),
                    )
                )
            values, codes = np.unique(data.columns[at], return_inverse=True)
            if len(values) > MOST_LEVELS:
                raise TooManyLevels(name, len(values))
            data = _with_levels(data, at, tuple(map(spell, values)), codes)
    return data


def spelt_references(data: Dataset, references: References) -> References:
    """As the data spells them. Refuses those that it does not have."""
    spelt = {}
    for column, level in references:
        name = (*data.names, data.target)[find(column, (*data.names, data.target), "column")]
        levels = (
            data.features[data.names.index(name)].levels if name in data.names else data.classes
        )
        if not levels:
            raise InputError(
                Phrase(
                    "{name} is a column of numbers, which has no reference level. Take it as "
                    "categories first: {term}.",
                    name=quoted(name),
                    term=Variable(name, "categories").text,
                )
            )
        spelt[name] = levels[find_level(level, levels)]
    return tuple(spelt.items())


def with_references(data: Dataset, references: References) -> Dataset:
    """Each of those levels goes first. Of two classes, the other becomes the positive one."""
    for name, level in spelt_references(data, references) if references else ():
        if name not in data.names:
            data = _with_baseline(data, data.classes.index(level))
        elif first := (levels := data.features[at := data.names.index(name)].levels).index(level):
            order = _first(first, len(levels))
            codes = np.argsort(order)[data.columns[at].astype(np.intp)]
            data = _with_levels(data, at, tuple(levels[each] for each in order), codes)
    return data


def without_unused_levels(data: Dataset) -> Dataset:
    for at, feature in enumerate(data.features):
        if feature.levels and data.rows and not np.isnan(column := data.columns[at]).any():
            used = np.bincount(column.astype(np.intp), minlength=len(feature.levels)) > 0
            if not used.all():
                levels = tuple(np.array(feature.levels, dtype=object)[used])
                data = _with_levels(data, at, levels, (used.cumsum() - 1)[column.astype(np.intp)])
    return data


def note_gaps(rows: int, gaps: dict[str, int]) -> str:
    worst = sorted(gaps, key=lambda name: -gaps[name])
    named = [
        Phrase("{count:,} in {name}", count=gaps[name], name=quoted(name)) for name in worst[:10]
    ]
    places = joined(Phrase(", "), [*named, "…"] if len(worst) > 10 else named)
    return Plural(
        rows,
        "Dropped 1 row with a missing cell ({places}).",
        "Dropped {n:,} rows with a missing cell ({places}).",
        places=places,
    )


def _complete(data: Dataset, names: Sequence[str]) -> Dataset:
    holed = [name for name in dict.fromkeys(names) if np.isnan(data.minima[data.names.index(name)])]
    if not holed:
        return data
    gaps = np.isnan(data.columns[[data.names.index(name) for name in holed]])
    rest = data.dropping(np.logical_or.reduce(gaps))
    if not rest.rows:
        raise InputError(Phrase("There are no rows left to learn from."))
    counts = dict(zip(holed, map(data.table_rows_among, gaps), strict=True))
    rest = replace(rest, notes=(*data.notes, note_gaps(rest.dropped - data.dropped, counts)))
    return without_unused_levels(rest)


def find_level(wanted: str, levels: Sequence[str]) -> int:
    """A number also matches by its value."""
    value = order_key(wanted)[0]
    equal = [at for at, each in enumerate(levels) if order_key(each)[0] == value < np.inf]
    return equal[0] if len(equal) == 1 else find(wanted, levels, "level")


def _first(chosen: int, count: int) -> list[int]:
    return [chosen, *(each for each in range(count) if each != chosen)]


def _with_baseline(data: Dataset, baseline: int) -> Dataset:
    order = _first(baseline, len(data.classes))
    positive = 1 if len(order) == 2 else order.index(data.positive)
    if not baseline and positive == data.positive:
        return data
    classes = tuple(data.classes[each] for each in order)
    return replace(data, labels=np.argsort(order)[data.labels], classes=classes, positive=positive)


def _with_levels(data: Dataset, at: int, levels: tuple[str, ...], codes: Ints | Floats) -> Dataset:
    features, columns = list(data.features), data.columns.copy()
    features[at], columns[at] = Feature(features[at].name, levels), codes
    return replace(data, features=tuple(features), columns=columns)
