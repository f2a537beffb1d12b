"""What a choice of columns would give, for showing before it is taken."""

from dataclasses import dataclass, replace

import numpy as np

from lrviz.core.dataset import Dataset
from lrviz.core.errors import InputError
from lrviz.files.columns import (
    ColumnInfo,
    describe_columns,
    find_column,
    guess_target,
    plane_features,
)
from lrviz.files.levels import declared_order, factorise, name_levels
from lrviz.files.selection import Selection, find_class, to_dataset
from lrviz.files.tables import Table

_MOST_LISTED_CLASSES = 1000


@dataclass(frozen=True)
class Proposal:
    table: Table
    columns: tuple[ColumnInfo, ...]
    selection: Selection  # with every default filled in, and every name as the table spells it
    classes: dict[str, int]  # all of the target's, with their counts of rows
    outcome: Dataset | InputError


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

    try:
        target = next(iter(present((wanted.target,))), None) or guess_target(table)
    except InputError as error:
        return Proposal(table, columns, Selection(), {}, error)
    features = tuple(name for name in present(wanted.features or ()) if name != target)
    if not features and wanted.features != ():
        features = plane_features(table, target)
    selection = replace(
        wanted, target=target, features=features, categorical=present(wanted.categorical)
    )

    classes = _count_classes(table, target)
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
    codes, values = factorise(table.frame[target])
    if len(values) > _MOST_LISTED_CLASSES:
        return {}
    levels = name_levels(codes, values, declared_order(table.frame[target]))
    return dict(
        zip(levels.names, np.bincount(levels.codes[levels.codes >= 0]).tolist(), strict=True)
    )
