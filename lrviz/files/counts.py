"""Notices a table of counts, which would be fitted wrongly as plain rows."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from lrviz.core.arrays import Floats
from lrviz.core.wording import Phrase, quoted
from lrviz.files.columns import Kind, describe_columns
from lrviz.files.tables import Table
from lrviz.files.tables.errors import Answer, Question
from lrviz.files.weights import NO_WEIGHTS

if TYPE_CHECKING:
    import pandas as pd


def _named(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:.*[\W_])?(?:{words})(?:[\W_].*)?", re.IGNORECASE)


COUNT = _named("n|counts?|cnt|freq|frequency|cases|number|num|total|size|anzahl|频数|人数|数量")
_TRIALS = _named("n|m|trials?|totals?|size|count|tested|exposed|attempts|at.?risk|gesamt|总数")
_FAILURES = _named(
    "no|not|non|fail(?:ures?|ed|s)?|alive|survived|survivors|n?controls?|losses|lost|negatives?"
    "|rejected|misses"
)
_PROBED_ROWS = 2000
_MOST_UNNAMED_COLUMNS = 12
_FEW_VALUES = 12


class TableOfCounts(Question):
    def __init__(self, message: str, *answers: Answer) -> None:
        super().__init__(message, *answers, Answer(Phrase("Fit plain rows"), "weights", NO_WEIGHTS))


def check_plain_rows(table: Table, target: str) -> None:
    """Whatever the features are: leaving a column of counts out makes the rows no plainer."""
    if question := _trials(table, target) or _frequencies(table, target):
        raise question


def counted_outcome(table: Table, weighing: str | None) -> str | None:
    """The column of successes, where no target is named and the table is one of trials."""
    names = [name for name in table.names if name != weighing and not _TRIALS.fullmatch(name)]
    if any(each.distinct == 2 for each in describe_columns(table)) and len(table.frame) > 30:
        return None
    for name in reversed(names):
        question = None if _FAILURES.fullmatch(name) else _trials(table, name)
        partner = question.answers[0].value if question and len(question.answers) > 1 else ""
        if partner == weighing or _TRIALS.fullmatch(partner) or _FAILURES.fullmatch(partner):
            return name
    return None


def _whole_columns(frame: "pd.DataFrame", target: str) -> Iterator[tuple[str, Floats]]:
    for name, cells in frame.items():
        if name != target and cells.dtype.kind in "iuf":
            values = cells.to_numpy(dtype=float, na_value=np.nan)
            present = values[~np.isnan(values)]
            if len(present) and present.min() >= 0 and (present == np.rint(present)).all():
                yield str(name), values


def _frequencies(table: Table, target: str) -> Question | None:
    """The mark: like rows appear under several classes, and yet never twice under one."""
    head = table.frame.iloc[:_PROBED_ROWS]
    small = len(table.frame) <= _PROBED_ROWS and head.shape[1] <= _MOST_UNNAMED_COLUMNS
    suspects = [name for name in table.names if small or COUNT.fullmatch(name)]
    suspects.sort(key=lambda name: not COUNT.fullmatch(name))
    for name, counts in _whole_columns(head[suspects], target):
        if np.nanmax(counts) > 1 and _tallies(table, target, name):
            return TableOfCounts(
                Phrase(
                    "This looks like a frequency table, in which {name} says how many cases each "
                    "row stands for. As plain rows it would be fitted wrongly.",
                    name=quoted(name),
                ),
                Answer(Phrase("Count by {name}", name=quoted(name)), "weights", name),
            )
    return None


def _tallies(table: Table, target: str, name: str) -> bool:
    frame, rows = table.frame, len(table.frame)
    others = [each for each in describe_columns(table) if each.name not in (target, name)]
    others = [each for each in others if each.kind not in (Kind.IDENTIFIER, Kind.EMPTY)]
    # A column that does not repeat, such as a percentage, classifies nothing.
    repeating = [each for each in others if each.distinct <= 0.75 * rows]
    keys = [each.name for each in repeating]
    if not keys or frame.iloc[:_PROBED_ROWS].duplicated([*keys, target]).any():
        return False
    shared = frame.duplicated(keys, keep=False).sum()
    patterns = shared - frame.duplicated(keys).sum()
    if frame.duplicated([*keys, target]).any():
        return False
    if COUNT.fullmatch(name):
        return bool(patterns >= 6 or (patterns >= 1 and 2 * shared >= rows))
    # Matched pairs have the same mark, by the pair's number. A count is also seldom one of few.
    classified = all(each.distinct <= _FEW_VALUES for each in repeating)
    varied = frame[name].nunique() >= max(each.distinct for each in repeating)
    whole = len(repeating) == len(others)
    return bool(classified and varied and whole and patterns >= 2 and shared >= 0.8 * rows)


def _trials(table: Table, target: str) -> Question | None:
    """The mark: the target is no set of classes, but counts or shares of another column."""
    head = table.frame.iloc[:_PROBED_ROWS]
    if head[target].dtype.kind not in "iuf":
        return None
    head = head[head[target].notna()]
    values = head[target].to_numpy(dtype=float)
    distinct = len(np.unique(values))
    if (
        distinct < 2
        or values.min() < 0
        or (distinct == 2 and (len(values) > 2 or values.max() == 1))
    ):
        return None
    shares = bool((values != np.rint(values)).any())
    if shares and values.max() > 1:
        return None
    no_classes = shares or (distinct >= 4 and 2 * distinct > len(values))
    named, likely = [], []
    for name, other in _whole_columns(head, target):
        if shares:
            bounds = bool(np.nanmax(other) > 1)
            tight = np.nanmax(np.abs(values * other - np.rint(values * other)) - other / 199) < 0
        else:
            bounds = not (values > other).any()
            # How often chance would have broken the bound; or it is one number that is reached.
            chance = np.searchsorted(np.sort(other), values).sum() / len(values)
            tight = chance >= 3 or np.ptp(other) == 0 or distinct > _FEW_VALUES
        answer = Answer(Phrase("Out of {name}", name=quoted(name)), "trials", name)
        if bounds and _TRIALS.fullmatch(name) and (tight or no_classes or len(values) <= 3):
            named.append(answer)
        elif bounds and no_classes and (tight or not shares):
            likely.append(answer)
        answer = Answer(Phrase("Against {name}", name=quoted(name)), "failures", name)
        if shares or np.nanmax(other) <= 1 or np.ptp(other) == 0:
            continue
        if _FAILURES.fullmatch(name) and (no_classes or distinct > 5 or len(values) <= 3):
            named.append(answer)
        elif np.ptp(values + other) == 0 and distinct > 3:
            likely.insert(0, answer)
        elif no_classes and np.corrcoef(values, other)[0, 1] < -0.5:
            likely.append(answer)
    if not (named or likely or (no_classes and distinct <= 100 and len(values) <= 100)):
        return None
    return TableOfCounts(
        Phrase(
            "{target} looks like successes out of a number of trials, or a continuous measurement, "
            "and not like classes. Name the column of trials, or that of failures.",
            target=quoted(target),
        ),
        *(named or likely)[:2],
    )
