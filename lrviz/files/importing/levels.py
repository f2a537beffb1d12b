"""Turns a column of labels into positions among its levels, for targets and text features."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Ints, Mask
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, listed, quoted
from lrviz.core.data.dataset import MOST_LEVELS, TooManyLevels
from lrviz.core.data.labels import STRAY_SHARE, is_yes_or_no, order_key, spell
from lrviz.files.tables import Table
from lrviz.files.tables.cells import read_numeral
from lrviz.files.tables.errors import Answer, Question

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


def is_category(column: Any) -> bool:
    return hasattr(getattr(column, "dtype", None), "categories")


def declared_order(column: Any) -> list[Any] | None:
    """The categories of a pandas column that is ordered, or whose order is not alphabetical."""
    if not is_category(column):
        return None
    categories = column.dtype.categories
    keys = [order_key(spell(each)) for each in categories]
    alphabetical = categories.is_monotonic_increasing or keys == sorted(keys)
    return categories.tolist() if column.dtype.ordered or not alphabetical else None


def name_levels(
    codes: Ints, values: NDArray[Any], order: list[Any] | None, exact: bool | None, name: str = ""
) -> Levels:
    """Put factorised values in class order, with stray spellings merged unless they are `exact`."""
    if not order and values.dtype.kind in "iu" and (numbers := values.tolist()) == sorted(numbers):
        return Levels(codes, tuple(map(str, numbers)), values, ())
    spellings = [spell(value) for value in values]
    if exact and len(set(spellings)) < len(set(map(str, values))):
        spellings = list(map(str, values))
    places = {each: place for place, each in enumerate(order or ())}
    keys: list[Any] = [
        places[each] if order else (*order_key(text), text)
        for each, text in zip(values, spellings, strict=True)
    ]
    ranked = sorted(range(len(values)), key=keys.__getitem__)

    folded = [text.casefold() for text in spellings]
    if len(set(folded)) < len(values):
        counts = np.bincount(codes[codes >= 0], minlength=len(values))
        folded = _merged(spellings, counts.tolist(), exact, name)
    groups: dict[str, list[int]] = {}
    for index in ranked:
        groups.setdefault(folded[index], []).append(index)
    members = list(groups.values())
    for group in members if len(members) < len(values) else ():  # the commonest spelling names it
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


def _merged(spellings: list[str], counts: list[int], exact: bool | None, name: str) -> list[str]:
    """A key for each spelling, equal for those that are one label.

    Letter case is a slip in a word, or where one spelling is much the commonest. It is the whole
    meaning where nothing else tells the labels apart, as in genotypes.
    """
    alike: dict[str, Counter[str]] = defaultdict(Counter)
    for text, count in zip(spellings, counts, strict=True):
        alike[text.casefold()][text] += count
    if exact:
        return spellings
    for seen in alike.values() if exact is None else ():
        if all(map(_is_word, seen)):
            continue
        if len(alike) == 1:
            return spellings
        if max(seen.values()) <= (1 - STRAY_SHARE) * seen.total():
            raise Question(
                Phrase(
                    "In {name}, {labels} differ only in letter case. Are they one label?",
                    name=quoted(name),
                    labels=listed(sorted(seen)),
                ),
                Answer(Phrase("Keep them apart"), "exact_labels", True),
                Answer(Phrase("Merge them"), "exact_labels", False),
            )
    return [text.casefold() for text in spellings]


def _is_word(text: str) -> bool:
    plain = text in (text.lower(), text.upper(), text.title(), text.capitalize())
    spelt = len(text) > 2 and len(set(text.casefold())) > 1  # AAA and Aaa are ratings
    return plain and (spelt or (is_yes_or_no(text) and text not in "tTfF"))


def table_levels(table: Table, name: str, rows: Mask | None = None) -> Levels:
    """A column's labels as they were typed."""
    cells = typed_labels(table, name)
    codes, values = factorise(cells if rows is None or rows.all() else cells[rows])
    if len(values) > MOST_LEVELS:  # refused before the work of spelling them all
        raise TooManyLevels(name, len(values))
    exact = name in table.declared or table.options.exact_labels
    return name_levels(codes, values, declared_order(cells), exact, name)


def typed_labels(table: Table, name: str, every_zero: bool = False) -> Any:
    """The column, with the last zero of a label such as 1.10, which its number has lost.

    Where all fractions have as many decimals the zeros are only a format, unless `every_zero`.
    """
    cells = table.frame[name]
    if cells.dtype.kind != "f" or cells.nunique() > MOST_LEVELS or not (cells % 1 > 0).any():
        return cells
    written = table.written(name).astype("str").str.replace(",", ".")
    fractions = [
        each for each in written.dropna().unique() if re.fullmatch(r"-?\d+\.0*[1-9]\d*", each)
    ]
    uneven = len({len(each.partition(".")[2]) for each in fractions}) > 1
    kept = written.isin(
        [each for each in fractions if each.endswith("0") and (uneven or every_zero)]
    )
    return written.where(kept, cells.map(spell, na_action="ignore")) if kept.any() else cells


def find_class(wanted: object, classes: Sequence[str]) -> int:
    """Numbers match by value, so 1.0 finds the class 1."""
    label = spell(wanted)
    numeral = read_numeral(label)
    if label not in classes and numeral and spell(numeral.value(numeral.mark or ".")) in classes:
        label = spell(numeral.value(numeral.mark or "."))
    return find(label, classes, "class")
