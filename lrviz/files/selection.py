"""From a table and the user's choice of its columns to the rows that a model learns from."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lrviz.core.arrays import Floats, Ints, Mask
from lrviz.core.dataset import Dataset, Feature, check_class_count, note_dropped_classes
from lrviz.core.errors import InputError
from lrviz.core.labels import guess_positive, spell
from lrviz.core.wording import Phrase, joined, listed, quoted
from lrviz.files.columns import (
    MOST_LEVELS,
    Kind,
    default_features,
    describe_columns,
    find_column,
    guess_target,
    hardly_repeats,
    holds_dates,
    holds_numbers,
)
from lrviz.files.levels import Levels, declared_order, factorise, levels_of, name_levels
from lrviz.files.lookup import find
from lrviz.files.tables import Table
from lrviz.files.tables.cells import read_numeral


@dataclass(frozen=True)
class Selection:
    """A column is a name or, where none has that name, a number from 1. None means the default."""

    target: str | None = None
    features: tuple[str, ...] | None = None
    categorical: tuple[str, ...] = ()  # numeric columns to be taken as levels
    positive: str | None = None
    classes: tuple[str, ...] | None = None  # the only classes to keep


def to_dataset(table: Table, selection: Selection) -> Dataset:
    """The rows that are complete in the columns used, with notes on all that is not among them."""
    notes = list(table.notes)
    if selection.target is None:
        target = guess_target(table)
        notes.append(Phrase("Took {name} as the target.", name=quoted(target)))
    else:
        target = find_column(table, selection.target)
    categorical = {find_column(table, name) for name in selection.categorical}
    names = _choose_features(table, target, selection.features, categorical, notes)
    for name in (target, *names):
        _check_usable(table, name)

    used = _choose_rows(table, target, names, selection.classes, notes)
    labels = _read_levels(table, target, used, notes, is_target=True)
    features = []
    columns: Floats = np.empty((len(names), len(labels.codes)))
    for name, column in zip(names, columns, strict=True):
        if holds_numbers(table, name) and name not in categorical:
            features.append(Feature(name))
            numbers = table.numbers(name, used)
            column[:] = numbers if len(column) == len(numbers) else numbers[used]
        else:
            levels = _read_levels(table, name, used, notes)
            features.append(Feature(name, levels.names))
            column[:] = levels.codes

    if selection.positive is None:
        positive = guess_positive(labels.names, labels.declared)
    else:
        positive = find_class(selection.positive, labels.names)
    dropped = len(used) - len(labels.codes)
    return Dataset(
        tuple(features),
        columns,
        labels.codes,
        labels.names,
        positive,
        target,
        dropped,
        tuple(notes),
    )


def _choose_features(
    table: Table,
    target: str,
    wanted: Sequence[str] | None,
    categorical: set[str],
    notes: list[str],
) -> list[str]:
    if wanted is not None:
        names = list(dict.fromkeys(find_column(table, name) for name in wanted))
        if target in names:
            raise InputError(
                Phrase("{name} is the target, so it cannot be a feature too.", name=quoted(target))
            )
        return names

    chosen = categorical.union(default_features(table, target)) - {target}
    left_out = [each for each in describe_columns(table) if each.name not in {target} | chosen]
    reasons = [
        Phrase("Left out {names} ({kind}).", names=listed(names), kind=kind.label)
        for kind in Kind
        if (names := [each.name for each in left_out if each.kind is kind])
    ]
    if not chosen:
        only = Phrase(
            "The table has only the column {name}. Is the delimiter right?", name=quoted(target)
        )
        lack = Phrase("There is no feature column to learn from.")
        raise InputError(joined(" ", [lack, *(reasons or [only])]))
    notes += reasons
    return [name for name in table.names if name in chosen]


def _check_usable(table: Table, name: str) -> None:
    if table.frame[name].isna().all():
        raise InputError(Phrase("The column {name} is empty.", name=quoted(name)))
    if holds_dates(table, name):
        raise InputError(
            Phrase(
                "The column {name} holds dates or times, which are neither numbers nor categories. "
                "Make a number of it first, such as the days since a start.",
                name=quoted(name),
            )
        )


def _choose_rows(
    table: Table,
    target: str,
    features: Sequence[str],
    classes: Sequence[str] | None,
    notes: list[str],
) -> Mask:
    used = np.ones(len(table.frame), dtype=bool)
    reasons = []
    if classes is not None:
        labels = levels_of(table.frame[target])
        kept = [find_class(label, labels.names) for label in classes]
        used = np.isin(labels.codes, [*kept, -1])
        if outside := int((~used).sum()):
            others = [name for at, name in enumerate(labels.names) if at not in kept]
            reasons.append(note_dropped_classes(outside, listed(others, 5)))

    gaps: dict[str, int] = {}
    incomplete = np.zeros_like(used)
    for name in (target, *features):
        missing = table.frame[name].isna().to_numpy() & used
        if count := int(np.count_nonzero(missing)):
            gaps[name] = count
            incomplete |= missing
    if gaps:
        reasons.append(_note_gaps(int(incomplete.sum()), gaps))

    used &= ~incomplete
    if not used.any():
        raise InputError(joined(" ", [Phrase("There are no rows left to learn from."), *reasons]))
    notes += reasons
    return used


def _note_gaps(rows: int, gaps: dict[str, int]) -> str:
    worst = sorted(gaps, key=lambda name: -gaps[name])
    named = [
        Phrase("{count:,} in {name}", count=gaps[name], name=quoted(name)) for name in worst[:10]
    ]
    places = joined(Phrase(", "), [*named, "…"] if len(worst) > 10 else named)
    if rows == 1:
        return Phrase("Dropped 1 row with a missing cell ({places}).", places=places)
    return Phrase("Dropped {rows:,} rows with a missing cell ({places}).", rows=rows, places=places)


def _read_levels(
    table: Table, name: str, used: Mask, notes: list[str], *, is_target: bool = False
) -> Levels:
    cells = table.frame[name]
    codes, values = factorise(cells if used.all() else cells[used])
    if len(values) > MOST_LEVELS:  # refused before the work of spelling them all
        if is_target:
            check_class_count(name, len(values))
        raise InputError(
            Phrase(
                "{name} has {count:,} different values, and the limit for a column of categories "
                "is {most:,}.",
                name=quoted(name),
                count=len(values),
                most=MOST_LEVELS,
            )
        )
    levels = name_levels(codes, values, declared_order(cells))
    if is_target:
        check_classes(name, levels.names, levels.codes)
    notes += [
        Phrase(
            "In {name}, merged {others} into {kept}.",
            name=quoted(name),
            others=listed(others),
            kept=quoted(kept),
        )
        for kept, *others in levels.merged
    ]
    notes += [
        Phrase(
            "In {name}, {labels} look alike, but were kept apart.",
            name=quoted(name),
            labels=listed(alike),
        )
        for alike in _look_alikes(levels.names)
    ]
    return levels


def _look_alikes(labels: Sequence[str]) -> list[list[str]]:
    """Labels that differ only in a full stop, inner spaces or the width of their letters."""
    groups: dict[str, list[str]] = {}
    for label in labels:
        key = "".join(unicodedata.normalize("NFKC", label).casefold().split()).removesuffix(".")
        groups.setdefault(key, []).append(label)
    return [group for group in groups.values() if len(group) > 1]


def check_classes(target: str, classes: Sequence[str], labels: Ints) -> None:
    check_class_count(target, len(classes), classes)
    if hardly_repeats(len(classes), len(labels)):
        raise InputError(
            Phrase(
                "{target} has {count} different values in {rows} rows. Is it a continuous "
                "measurement? The target must be a column of classes.",
                target=quoted(target),
                count=len(classes),
                rows=len(labels),
            )
        )


def find_class(wanted: object, classes: Sequence[str]) -> int:
    """Numbers match by value, so 1.0 finds the class 1."""
    label = spell(wanted)
    numeral = read_numeral(label)
    if label not in classes and numeral and spell(numeral.value(numeral.mark or ".")) in classes:
        label = spell(numeral.value(numeral.mark or "."))
    return find(label, classes, "class")
