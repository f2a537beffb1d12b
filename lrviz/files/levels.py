"""Turns a column of labels into positions among its levels, for targets and text features."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lrviz.core.arrays import Ints
from lrviz.core.labels import order_key, spell

_WIDEST_COUNTED_SPAN = 1 << 16


@dataclass(frozen=True)
class Levels:
    codes: Ints  # a position in `names` for each row; -1 where the cell is missing
    names: tuple[str, ...]  # in class order
    values: NDArray[Any]  # each level as the caller gave it
    merged: tuple[tuple[str, ...], ...]  # groups of spellings that were taken as one level
    declared: bool = False  # the order is the owner's, and not alphabetical by default


def factorise(column: Any) -> tuple[Ints, NDArray[Any]]:
    """Codes and distinct values of an array or Series, in no order. Missing cells get -1."""
    if isinstance(column.dtype, np.dtype) and column.dtype.kind in "biu" and len(column):
        # Counting is many times faster than hashing, and needs no pandas.
        numbers = np.asarray(column)
        low, high = int(numbers.min()), int(numbers.max())
        if low >= 0 and high < _WIDEST_COUNTED_SPAN:
            numbers = numbers.astype(np.intp, copy=False)
            present = np.flatnonzero(np.bincount(numbers)) if high > 1 else np.arange(low, high + 1)
            codes = numbers if len(present) == high + 1 else np.searchsorted(present, numbers)
            return codes, present.astype(column.dtype)

    import pandas as pd

    codes, values = pd.factorize(getattr(column, "array", column))
    return codes, np.asarray(values)


def declared_order(column: Any) -> list[Any] | None:
    """The categories of a pandas column that is ordered, or whose order is not alphabetical."""
    if column.dtype.name != "category":
        return None
    categories = column.dtype.categories
    keys = [order_key(spell(each)) for each in categories]
    alphabetical = categories.is_monotonic_increasing or keys == sorted(keys)
    return categories.tolist() if column.dtype.ordered or not alphabetical else None


def levels_of(column: Any) -> Levels:
    return name_levels(*factorise(column), declared_order(column))


def name_levels(codes: Ints, values: NDArray[Any], order: list[Any] | None) -> Levels:
    """Put factorised values in class order. Those that differ in case or outer spaces are one."""
    if not order and values.dtype.kind in "iu" and (numbers := values.tolist()) == sorted(numbers):
        return Levels(codes, tuple(map(str, numbers)), values, ())
    spellings = [spell(value) for value in values]
    groups: dict[str, list[int]] = {}
    places = {each: place for place, each in enumerate(order or ())}
    keys: list[Any] = [places[each] for each in values] if order else [*map(order_key, spellings)]
    for index in sorted(range(len(values)), key=keys.__getitem__):
        groups.setdefault(spellings[index].casefold(), []).append(index)
    members = list(groups.values())

    if len(members) < len(values):
        counts = np.bincount(codes[codes >= 0], minlength=len(values))
        for group in members:  # the commonest spelling names the level
            group.sort(key=lambda index: (-counts[index], spellings[index]))

    chosen = [group[0] for group in members]
    if chosen != list(range(len(values))):
        positions = np.full(len(values) + 1, -1, dtype=np.min_scalar_type(-len(members) - 1))
        for position, group in enumerate(members):
            positions[group] = position
        codes = positions.take(codes)
    return Levels(
        codes,
        tuple(spellings[index] for index in chosen),
        values[chosen],
        tuple(tuple(str(values[index]) for index in group) for group in members if len(group) > 1),
        bool(order),
    )
