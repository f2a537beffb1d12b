"""What a choice of columns would give, for showing before it is taken."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.files.importing.columns import (
    ColumnInfo,
    describe_columns,
    find_column,
)
from lrviz.files.importing.counts import TableOfCounts, check_plain_rows
from lrviz.files.importing.levels import find_class, table_levels
from lrviz.files.importing.selection import WAYS_TO_WEIGH, Selection, likely_target, to_dataset
from lrviz.files.importing.weights import NO_WEIGHTS
from lrviz.files.tables import Table


@dataclass(frozen=True)
class Proposal:
    table: Table
    columns: tuple[ColumnInfo, ...]
    selection: Selection  # with every default filled in, and every name as the table spells it
    classes: dict[str, int]  # all of the target's, with their counts of rows
    outcome: Dataset | InputError
    assumed: str = ""  # a reading that nobody asked for


def propose(table: Table, wanted: Selection) -> Proposal:
    """Names that the table does not have fall back to the guesses."""
    columns = describe_columns(table)

    def present(names: tuple[str | None, ...]) -> tuple[str, ...]:
        found = []
        for name in filter(None, names):
            try:
                found.append(find_column(table, name))
            except InputError:
                continue
        return tuple(found)

    for way in WAYS_TO_WEIGH:
        if (name := getattr(wanted, way)) != NO_WEIGHTS:
            found: dict[str, Any] = {way: next(iter(present((name,))), None)}
            wanted = replace(wanted, **found)
    try:
        weigher = wanted.weight_column(table)
        target = next(iter(present((wanted.target,))), None) or likely_target(table, weigher)
    except InputError as error:
        return Proposal(table, columns, Selection(), {}, error)
    if weigher is None and wanted.weights is None:
        try:
            check_plain_rows(table, target)
        except TableOfCounts as question:
            if question.evident:
                _, way, name, _ = question.answers[0]
                counted = propose(table, replace(wanted, target=target, **{way: name}))
                return replace(
                    counted,
                    assumed=Phrase("This looks like a table of counts, and is read as one."),
                )
    features = tuple(
        name for name in present(wanted.features or ()) if name not in (target, weigher)
    )
    if not features and wanted.features != ():
        features = tuple(wanted.usual_features(table, target)[0])
    selection = replace(
        wanted, target=target, features=features, categorical=present(wanted.categorical)
    )

    classes = {} if wanted.counts_successes else _count_classes(table, target)
    try:
        if wanted.classes is not None:
            names = list(classes)
            selection = replace(
                selection, classes=tuple(names[find_class(each, names)] for each in wanted.classes)
            )
        return Proposal(table, columns, selection, classes, to_dataset(table, selection))
    except InputError as error:
        return Proposal(table, columns, selection, classes, error)


def _count_classes(table: Table, target: str) -> dict[str, int]:
    try:
        levels = table_levels(table, target)
    except InputError:  # the outcome says why
        return {}
    return dict(
        zip(levels.names, np.bincount(levels.codes[levels.codes >= 0]).tolist(), strict=True)
    )
