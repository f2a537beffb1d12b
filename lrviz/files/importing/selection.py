"""From a table and the user's choice of its columns to the rows that a model learns from."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined, listed, quoted
from lrviz.core.data.dataset import Dataset, Feature, TooManyLevels, check_class_count
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.data.labels import guess_positive
from lrviz.files.importing.columns import (
    ColumnKind,
    default_features,
    describe_columns,
    find_column,
    guess_target,
    hardly_repeats,
    holds_dates,
    holds_numbers,
)
from lrviz.files.importing.counts import check_plain_rows, counted_outcome
from lrviz.files.importing.levels import Levels, find_class, table_levels
from lrviz.files.importing.restated import restating_counts, restating_trials
from lrviz.files.importing.rows import choose_rows
from lrviz.files.importing.weights import (
    NO_WEIGHTS,
    OUTCOMES,
    Amounts,
    check_one_way,
    out_of_trials,
    weighted,
)
from lrviz.files.tables import Table
from lrviz.files.tables.errors import NumbersOrLabels
from lrviz.lab.pool import ColumnPool

_MOST_POOLED_CELLS = 20_000_000
WAYS_TO_WEIGH = ("weights", "trials", "failures", "sampling_weights")


@dataclass(frozen=True)
class Selection:
    """A column is a name or, where none has that name, a number from 1. None means the default."""

    target: str | None = None
    features: tuple[str, ...] | None = None
    categorical: tuple[str, ...] = ()  # numeric columns to be taken as levels
    positive: str | None = None
    classes: tuple[str, ...] | None = None  # the only classes to keep
    weights: str | None = None  # counts or sampling weights; `NO_WEIGHTS` for plain rows
    trials: str | None = None  # the target then holds successes, or their shares
    failures: str | None = None
    sampling_weights: str | None = None  # as `weights`, even where they are whole

    @property
    def counts_successes(self) -> bool:
        return self.trials is not None or self.failures is not None

    def weight_column(self, table: Table) -> str | None:
        """The one that is named for weights, trials or failures."""
        named = {way: getattr(self, way) for way in WAYS_TO_WEIGH}
        if self.weights is not None and self.weights.casefold() == NO_WEIGHTS:
            del named["weights"]
        check_one_way(**named)
        return next((find_column(table, each) for each in named.values() if each is not None), None)

    def following(self, table: Table, terms: str) -> tuple["Selection", str]:
        """With the features that a formula names; and that formula in full."""
        weighing = self.weight_column(table)
        target = find_column(table, self.target) if self.target else likely_target(table, weighing)
        usual = (
            self.usual_features(table, target)[0]
            if self.features is None
            else [find_column(table, each) for each in self.features]
        )
        formula = parse_formula(terms, table.names, tuple(usual), self.target or "")
        # The others become categories later, and can turn back into numbers.
        doubtful = {*table.questions, *table.unread}
        categorical = (
            *self.categorical,
            *(name for name in formula.categorical if name in doubtful),
        )
        features = formula.columns or tuple(usual[:1])
        return replace(self, features=features, categorical=categorical), formula.text

    def usual_features(self, table: Table, target: str) -> tuple[list[str], list[str]]:
        """Those that are taken if none are named, and those that would only restate the counts."""
        weighing = self.weight_column(table)
        names = [name for name in default_features(table, target) if name != weighing]
        if weighing is None:
            restating = []
        elif self.counts_successes:
            restating = restating_trials(table, names, target, weighing, self.failures is None)
        else:
            restating = restating_counts(table, names, weighing)
        return [name for name in names if name not in restating], restating


def to_dataset(table: Table, selection: Selection) -> Dataset:
    """The rows that are complete in the columns used, with notes on all that is not among them."""
    return _read(table, selection, pooled=False)[0]


def to_pool(table: Table, selection: Selection) -> ColumnPool:
    """Also with the rows that have gaps and, in a table that is not huge, its other columns."""
    return ColumnPool(*_read(table, selection, pooled=True))


def _read(table: Table, selection: Selection, pooled: bool) -> tuple[Dataset, tuple[str, ...]]:
    notes, weighing = list(table.notes), selection.weight_column(table)
    if selection.target is None:
        target = likely_target(table, weighing)
        notes.append(Phrase("Took {name} as the target.", name=quoted(target)))
    else:
        target = find_column(table, selection.target)
    if weighing is None and selection.weights is None:
        check_plain_rows(table, target)
    categorical = {find_column(table, name) for name in selection.categorical}
    names = _choose_features(table, target, weighing, selection, categorical, notes)
    for name in (target, *names, *filter(None, [weighing])):
        check_usable(table, name, as_labels=name == target or name in categorical)
    if selection.counts_successes and (
        selection.classes or selection.positive not in (None, *OUTCOMES)
    ):
        raise InputError(Phrase("Successes out of trials have no classes to choose among."))

    choose = partial(choose_rows, table, target, classes=selection.classes)
    used = choose(names, has_classes=not selection.counts_successes, notes=[] if pooled else notes)
    if pooled:
        weighed = table.frame[weighing].notna().to_numpy() if weighing else True
        used |= choose([], has_classes=False, notes=notes) & weighed
    rows, row_numbers = int(used.sum()), table.row_numbers[used]
    amounts = (
        None
        if weighing is None
        else Amounts(weighing, _numbers(table, weighing, used), row_numbers)
    )
    if selection.counts_successes:
        labels = Levels(np.zeros(rows, np.intp), OUTCOMES, np.arange(2), ())
    else:
        labels = _read_classes(table, target, used, notes)
        check_classes(target, labels.names, max(rows, amounts.total if amounts else 0))
    spare = _spare_columns(table, selection, target, names, categorical) if pooled else []
    offered = [name for name in table.names if name in {*names, *spare}] if spare else names
    features, columns = read_features(table, offered, categorical, used, notes)
    if selection.positive is None:
        positive = guess_positive(labels.names, labels.declared)
    else:
        positive = find_class(selection.positive, labels.names)
    data = Dataset(
        features,
        columns,
        labels.codes,
        labels.names,
        positive,
        target,
        len(used) - rows,
        tuple(notes),
        row_numbers=np.asarray(row_numbers, np.int32),
    )
    if selection.counts_successes:
        totals = (amounts, None) if selection.failures is None else (None, amounts)
        successes = Amounts(target, _numbers(table, target, used), row_numbers)
        data = out_of_trials(data, successes, *totals)
    elif amounts:
        data = weighted(data, amounts, selection.sampling_weights is not None)
    return data, tuple(names)


def _spare_columns(
    table: Table, selection: Selection, target: str, names: list[str], categorical: set[str]
) -> list[str]:
    """Those that could be features as they stand, but are not chosen."""

    def is_readable(name: str) -> bool:
        try:
            check_usable(table, name, as_labels=name in categorical)
            read_features(table, [name], categorical, np.ones(len(table.frame), dtype=bool), [])
        except InputError:
            return False
        return True

    if table.frame.size > _MOST_POOLED_CELLS:
        return []
    usable = selection.usual_features(table, target)[0]
    return [name for name in usable if name not in names and is_readable(name)]


def read_features(
    table: Table, names: Sequence[str], categorical: set[str], used: Mask, notes: list[str]
) -> tuple[tuple[Feature, ...], Floats]:
    features = []
    columns: Floats = np.empty((len(names), np.count_nonzero(used)))
    for name, column in zip(names, columns, strict=True):
        if holds_numbers(table, name) and name not in categorical:
            features.append(Feature(name))
            column[:] = _numbers(table, name, used)
        else:
            levels = _read_levels(table, name, used, notes)
            features.append(Feature(name, levels.names))
            column[:] = np.where(levels.codes < 0, np.nan, levels.codes)
    return tuple(features), columns


def _numbers(table: Table, name: str, used: Mask) -> Floats:
    every = table.numbers(name, used)
    return every if used.all() else every[used]


def likely_target(table: Table, weighing: str | None = None) -> str:
    return counted_outcome(table, weighing) or guess_target(table, besides=weighing)


def _choose_features(
    table: Table,
    target: str,
    weighing: str | None,
    selection: Selection,
    categorical: set[str],
    notes: list[str],
) -> list[str]:
    if weighing == target:
        raise InputError(
            Phrase("{name} is the target, so it cannot weigh the rows too.", name=quoted(target))
        )
    if selection.features is not None:
        names = list(dict.fromkeys(find_column(table, name) for name in selection.features))
        if target in names:
            raise InputError(
                Phrase("{name} is the target, so it cannot be a feature too.", name=quoted(target))
            )
        return names

    usual, restating = selection.usual_features(table, target)
    chosen = categorical.union(usual) - {target, weighing}
    known = {target, weighing, *chosen, *restating}
    left_out = [each for each in describe_columns(table) if each.name not in known]
    reasons = [
        Phrase("Left out {names} ({kind}).", names=listed(names), kind=kind.label)
        for kind in ColumnKind
        if (names := [each.name for each in left_out if each.kind is kind])
    ]
    if restating := [name for name in restating if name not in chosen]:
        reasons.append(Phrase("Left out {names} (made from the counts).", names=listed(restating)))
    if not chosen:
        only = Phrase(
            "The table has only the column {name}. Is the delimiter right?", name=quoted(target)
        )
        lack = Phrase("There is no feature column to learn from.")
        raise InputError(joined(" ", [lack, *(reasons or [only])]))
    notes += reasons
    return [name for name in table.names if name in chosen]


def check_usable(table: Table, name: str, as_labels: bool) -> None:
    table.check_calculated(name)
    question = table.questions.get(name)
    if question and not (as_labels and isinstance(question, NumbersOrLabels)):
        raise question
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


def _read_classes(table: Table, target: str, used: Mask, notes: list[str]) -> Levels:
    try:
        return _read_levels(table, target, used, notes)
    except TooManyLevels as error:
        check_class_count(target, error.count)
        raise


def _read_levels(table: Table, name: str, used: Mask, notes: list[str]) -> Levels:
    levels = table_levels(table, name, used)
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
    """Labels that differ only in case, a full stop, inner spaces or the width of their letters."""
    groups: dict[str, list[str]] = {}
    for label in labels:
        key = "".join(unicodedata.normalize("NFKC", label).casefold().split()).removesuffix(".")
        groups.setdefault(key, []).append(label)
    return [group for group in groups.values() if len(group) > 1]


def check_classes(target: str, classes: Sequence[str], cases: float) -> None:
    check_class_count(target, len(classes), classes)
    if hardly_repeats(len(classes), int(cases)):
        raise InputError(
            Phrase(
                "{target} has {count} different values in {rows} rows. Is it a continuous "
                "measurement? The target must be a column of classes.",
                target=quoted(target),
                count=len(classes),
                rows=int(cases),
            )
        )
