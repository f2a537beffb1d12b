"""New cases to score, matched by column name to the features of a fitted model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, Plural, listed, quoted
from lrviz.core.data.dataset import Feature
from lrviz.core.data.labels import order_key
from lrviz.files.importing.levels import factorise, name_levels, typed_labels
from lrviz.files.tables import ReadOptions, Table, read_file
from lrviz.files.tables.cells import MISSING

if TYPE_CHECKING:
    import pandas as pd


class Cases(NamedTuple):
    cells: "pd.DataFrame"  # every row of the file, as it was written
    columns: Floats  # features × those rows
    notes: list[str]


def read_cases(path: Path, features: Sequence[Feature], options: ReadOptions) -> Cases:
    from lrviz.files.tables.verbatim import written_cells

    # The model's own levels settle what the table could not.
    labels = tuple(level for each in features for level in each.levels if level in MISSING)
    table = read_file(path, replace(options, not_missing=(*options.not_missing, *labels)))
    known, notes = case_columns(features, table)
    cells = written_cells(path, table)
    positions = table.row_numbers.get_indexer(cells.index)  # −1 for a row that is not data
    columns = np.column_stack([known, np.full(len(features), np.nan)])[:, positions]
    if others := len(cells) - len(table.frame):
        notes.append(
            Phrase("No prediction for {rows} of empty cells or footnotes.", rows=_rows(others))
        )
    return Cases(cells, columns, [*table.notes, *notes])


def case_columns(features: Sequence[Feature], table: Table) -> tuple[Floats, list[str]]:
    """Features × rows, with NaN for a missing cell or an unseen level, and notes on those."""
    columns = np.empty((len(features), len(table.frame)))
    notes: list[str] = []
    for feature, column in zip(features, columns, strict=True):
        name = table.names[find(feature.name, table.names, "column")]
        table.check_calculated(name)
        if missing := int(table.frame[name].isna().sum()):
            notes.append(
                Phrase(
                    "No prediction for {rows} where {name} is missing.",
                    rows=_rows(missing),
                    name=quoted(name),
                )
            )
        if not feature.levels:
            column[:] = _numbers(table, name)
            continue
        seen = name_levels(*factorise(typed_labels(table, name, every_zero=True)), None, exact=True)
        positions = _positions(seen.names, feature.levels)
        column[:] = np.array([*positions, np.nan])[seen.codes]
        if unseen := [each for each, at in zip(seen.names, positions, strict=True) if np.isnan(at)]:
            rows = _rows(int(np.isnan(column).sum()) - missing)
            notes.append(
                Phrase(
                    "No prediction for {rows} where {name} is {levels}, which the model has not "
                    "seen.",
                    rows=rows,
                    name=quoted(name),
                    levels=listed(unseen, 5),
                )
            )
    return columns, notes


def _rows(count: int) -> str:
    return Plural(count, "1 row", "{n:,} rows")


def _numbers(table: Table, name: str) -> Floats:
    """A DataFrame's truth values are fitted as 0 and 1, and come back from a file as words."""
    cells = table.frame[name]
    if cells.dtype in ("str", "category"):
        truths = cells.astype("str").str.lower().map({"false": 0.0, "true": 1.0})
        if truths.count() == cells.count():
            return truths.to_numpy(dtype=float)
    return table.numbers(name)


def _positions(seen: Sequence[str], levels: Sequence[str]) -> list[float]:
    """By spelling; or else in another case or by value, where that leaves only one level."""

    def only(keys: list[Any]) -> dict[Any, int]:
        counts = Counter(keys)
        return {key: at for at, key in enumerate(keys) if counts[key] == 1}

    exact, folded = only(list(levels)), only([level.casefold() for level in levels])
    values = only([order_key(level)[0] for level in levels])
    by_value = {value: at for value, at in values.items() if value < 2**53}

    def position(label: str) -> float:
        loosely = folded.get(label.strip().casefold(), by_value.get(order_key(label)[0], np.nan))
        return exact.get(label, loosely)

    return list(map(position, seen))
