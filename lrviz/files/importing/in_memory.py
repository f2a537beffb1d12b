"""Arrays and DataFrames as the library takes them: whole, or not at all."""

from collections.abc import Sequence
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.data.dataset import MOST_CLASSES, Dataset, Feature, check_class_count
from lrviz.core.data.labels import guess_positive
from lrviz.core.data.moments import check_finite
from lrviz.files.importing.columns import find_column
from lrviz.files.importing.counts import COUNT, check_plain_rows
from lrviz.files.importing.levels import (
    Levels,
    declared_order,
    factorise,
    find_class,
    is_category,
    name_levels,
)
from lrviz.files.importing.selection import (
    WAYS_TO_WEIGH,
    check_classes,
    check_usable,
    read_features,
)
from lrviz.files.importing.weights import (
    NO_WEIGHTS,
    OUTCOMES,
    Amounts,
    check_one_way,
    out_of_trials,
    weighted,
)
from lrviz.files.tables import ReadOptions, read_frame

_NUMERIC = frozenset("biuf")


def dataset_of(
    X: Any,
    y: Any,
    positive: object,
    categorical: Sequence[object],
    exact_labels: bool | None,
    **amounts: Any,
) -> tuple[Dataset, NDArray[Any]]:
    """The dataset, and its classes as the caller gave them.

    `amounts` are by `WAYS_TO_WEIGH`, and one at most is not None.
    """
    X, y = as_table(X), _as_column(y, "y")
    target = _name(y, "y")
    _check_rows_match(X, y, "y")
    if plain := isinstance(amounts["weights"], str) and amounts["weights"] == NO_WEIGHTS:
        amounts["weights"] = None
    check_one_way(**amounts)
    weights, trials, failures, sampling = (
        None if amounts.get(name) is None else _read_amounts(X, amounts[name], name)
        for name in WAYS_TO_WEIGH
    )
    weights = weights or sampling
    if trials or failures:
        labels = Levels(np.zeros(len(y), np.intp), OUTCOMES, np.arange(2), ())
    else:
        labels = _read_labels(y, target, exact_labels)
        if not (plain or weights):
            _check_plain_rows(X, y, labels, target)
        check_classes(target, labels.names, max(len(y), weights.total if weights else 0))
    notes = [
        f"In “{target}”, took {', '.join(map(repr, each))} as one class." for each in labels.merged
    ]

    numbers = None if len(categorical) else numbers_of(X)
    if numbers is None:
        features, columns, more_notes = _mixed_columns(X, categorical, exact_labels)
        notes += more_notes
    else:
        features, columns = _numeric_features(tuple(names_of(X))), numbers
    chosen = (
        guess_positive(labels.names, labels.declared)
        if positive is None
        else find_class(positive, labels.names)
    )
    data = Dataset(
        features, columns, labels.codes, labels.names, chosen, target, notes=tuple(notes)
    )
    if trials or failures or (weights and not weights.values.all()):
        for feature, column in zip(features, columns, strict=True):
            check_finite(column, feature.name)  # while the rows have their own numbers
    if trials or failures:
        data = out_of_trials(data, _read_amounts(X, y, "y"), trials, failures)
    elif weights:
        data = weighted(data, weights, sampling is not None)
    if len(data.classes) < len(labels.names):
        return data, labels.values[np.isin(labels.names, data.classes)]
    return data, labels.values


def _name(column: Any, otherwise: str) -> str:
    return otherwise if getattr(column, "name", None) is None else str(column.name)


def _read_amounts(X: Any, given: Any, role: str) -> Amounts:
    """A single number stands for every row's."""
    column = np.full(len(X), given) if isinstance(given, Real) else _as_column(given, role)
    _check_rows_match(X, column, role)
    numbers = numbers_of(as_table(column))
    if numbers is None:
        raise InputError(f"{role} must be numbers, one for each row.")
    return Amounts(_name(column, role), numbers[0], range(1, len(X) + 1))


def _check_plain_rows(X: Any, y: Any, labels: Levels, target: str) -> None:
    """Only where a name or many numeric classes give cause, since it takes longer than a fit."""
    named = hasattr(X, "iloc") and any(map(COUNT.fullmatch, names_of(X)))
    numeric = labels.values.dtype.kind in "iuf" and len(labels.names) > 3
    if named or (numeric and (hasattr(X, "iloc") or 2 * len(labels.names) > len(y))):
        name = target + "_" * (target in names_of(X))
        check_plain_rows(read_frame(frame_of(X).assign(**{name: np.asarray(y)})), name)


def as_table(X: Any) -> Any:
    """A DataFrame or a two-dimensional array; a single column may come as a vector."""
    if hasattr(X, "iloc"):
        return X if X.ndim == 2 else X.to_frame("x1" if X.name is None else X.name)
    if np.ma.isMaskedArray(X):
        X = np.ma.filled(X.astype(float), np.nan)
    try:
        array = np.asarray(X)
    except ValueError as error:
        raise InputError("The rows of X are not all of one length.") from error
    if array.ndim not in (1, 2):
        raise InputError(f"X must be a table of rows and columns, not {array.ndim}-dimensional.")
    return array if array.ndim == 2 else array[:, None]


def only(X: Any, names: Sequence[str]) -> Any:
    """Those columns of it, so that gaps and dates in the others do no harm."""
    _numeric_features(tuple(names_of(X)))
    return frame_of(X)[list(names)]


def kept_among(wanted: Sequence[object], names: Sequence[str], kept: Sequence[str]) -> list[str]:
    asked = [wanted] if isinstance(wanted, str) else map(str, wanted)
    found = (names[find(each, names, "column", numbered=True)] for each in asked)
    return [name for name in found if name in kept]


def names_of(X: Any) -> list[str]:
    if isinstance(X, np.ndarray):
        return [f"x{number}" for number in range(1, X.shape[1] + 1)]
    return [str(name) for name in X.columns.tolist()]


def numbers_of(X: Any) -> Floats | None:
    """The columns, features × rows and uncopied where possible, if all of them are numeric."""
    if isinstance(X, np.ndarray):
        return X.astype(float, copy=False).T if X.dtype.kind in _NUMERIC else None
    if all(dtype.kind in _NUMERIC for dtype in X.dtypes.tolist()):
        columns: Floats = X.to_numpy(dtype=float, na_value=np.nan).T
        return columns
    return None


def frame_of(X: Any) -> Any:
    import pandas as pd

    frame = pd.DataFrame(X).infer_objects() if isinstance(X, np.ndarray) else X
    return frame.set_axis(names_of(X), axis=1)


@lru_cache(maxsize=16)
def _numeric_features(names: tuple[str, ...]) -> tuple[Feature, ...]:
    if len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise InputError(f"X has more than one column named “{twice}”.")
    return tuple(map(Feature, names))


def _as_column(y: Any, role: str) -> Any:
    is_pandas = hasattr(y, "iloc") or is_category(y)
    column = y if is_pandas else np.asarray(y, dtype=object if _is_text_list(y) else None)
    if column.ndim == 2 and column.shape[1] == 1:
        column = column.iloc[:, 0] if hasattr(column, "iloc") else column[:, 0]
    if column.ndim != 1:
        raise InputError(f"{role} must be one column, but its shape is {column.shape}.")
    return column


def _is_text_list(y: Any) -> bool:
    """NumPy would turn a NaN among text into the label "nan"."""
    return isinstance(y, list | tuple) and any(isinstance(label, str) for label in y)


def _check_rows_match(X: Any, y: Any, role: str) -> None:
    if len(X) != len(y):
        raise InputError(f"X has {len(X):,} rows, but {role} has {len(y):,}.")
    if not len(y):
        raise InputError("There are no rows to learn from.")
    if hasattr(X, "iloc") and hasattr(y, "iloc") and not X.index.equals(y.index):
        fault = (
            "have the same index in different orders"
            if X.index.isin(y.index).all()
            else "hold different rows, going by their indexes"
        )
        raise InputError(
            f"X and {role} {fault}. Align them ({role}.loc[X.index]), or pass {role}.to_numpy() to "
            "pair the rows by position."
        )


def _read_labels(y: Any, target: str, exact: bool | None) -> Levels:
    codes, values = factorise(y)
    if len(values) > 10 * MOST_CLASSES:  # refused before the work of spelling them all
        check_class_count(target, len(values))
    if codes.min() < 0:
        raise InputError(
            f"“{target}” has a missing value (NaN) in row {codes.argmin() + 1:,}. "
            "Drop such rows first."
        )
    if values.dtype.kind == "f":
        check_finite(values[codes] if np.isinf(values).any() else values, target)
    return name_levels(codes, values, declared_order(y), is_category(y) or exact, target)


def _mixed_columns(
    X: Any, categorical: Sequence[object], exact_labels: bool | None
) -> tuple[tuple[Feature, ...], Floats, tuple[str, ...]]:
    """Columns with text among them get the same scrutiny as those of a file."""
    frame = frame_of(X)
    names = tuple(feature.name for feature in _numeric_features(tuple(frame.columns)))
    levelled = [name for name in names if frame[name].dtype == "category"]
    levelled += [categorical] if isinstance(categorical, str) else map(str, categorical)
    table = read_frame(frame, ReadOptions(exact_labels=exact_labels))
    for name in table.names:
        check_finite(np.where(table.frame[name].isna(), np.nan, 0.0), name)
    notes, as_levels = list(table.notes), {find_column(table, name) for name in levelled}
    for name in table.names:
        check_usable(table, name, as_labels=name in as_levels)
    everyone = np.ones(len(frame), dtype=bool)
    return *read_features(table, table.names, as_levels, everyone, notes), tuple(notes)
