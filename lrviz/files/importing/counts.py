"""Notices a table of counts, which would be fitted wrongly as plain rows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.lookup import name_pattern
from lrviz.core.base.wording import Phrase, quoted
from lrviz.files.importing.columns import ColumnKind, describe_columns
from lrviz.files.importing.restated import restating_trials
from lrviz.files.importing.weights import NO_WEIGHTS, PERCENT
from lrviz.files.tables import Table
from lrviz.files.tables.errors import Answer, Question

if TYPE_CHECKING:
    import pandas as pd


COUNT = name_pattern(
    "n|counts?|cnt|freq|frequency|cases|number|num|total|size|people|persons|anzahl|频数|人数|数量"
)
_TRIALS = name_pattern(
    "n|m|trials?|totals?|all|size|count|tested|exposed|attempts|at.?risk|visitors|gesamt|总数"
)
_STRATUM = name_pattern("pairs?|set|stratum|strata|match(?:ed)?")
_FAILURES = name_pattern(
    "no|not|non|fail(?:ures?|ed|s)?|alive|survived|survivors|n?controls?|losses|lost|negatives?"
    "|rejected|misses|healthy"
)
_PROBED_ROWS = 2000
_MOST_UNNAMED_COLUMNS = 12
_MOST_PAIRED_COLUMNS = 40  # to try each against each
_FEW_VALUES = 12


class TableOfCounts(Question):
    def __init__(self, message: str, *answers: Answer, evident: bool) -> None:
        super().__init__(message, *answers, Answer(Phrase("Fit plain rows"), "weights", NO_WEIGHTS))
        self.evident = evident  # a column's name bears out the first answer


def check_plain_rows(table: Table, target: str) -> None:
    """Whatever the features are: leaving a column of counts out makes the rows no plainer."""
    if question := _trials(table, target) or _frequencies(table, target):
        raise question


def counted_outcome(table: Table, weighing: str | None) -> str | None:
    """The column of successes, where no target is named and the table is one of trials."""
    names = [name for name in table.names if name != weighing and not _TRIALS.fullmatch(name)]
    if len(names) > _MOST_PAIRED_COLUMNS:
        return None
    if any(each.distinct == 2 for each in describe_columns(table)) and len(table.frame) > 30:
        return None
    found, partners = {}, {}
    for name in reversed(names):
        question = None if _FAILURES.fullmatch(name) else _trials(table, name, guessing=True)
        if question and len(question.answers) > 1:
            partners[name] = question.answers[0].value
            found[name] = question.evident or partners[name] == weighing
    best = max(found, key=found.__getitem__, default=None)
    if best and PERCENT.fullmatch(best):  # the counts behind a rounded percentage are better
        for name in found.keys() - {best}:
            if found[name] and restating_trials(table, [best], name, partners[name], True):
                return name
    return best


def _whole_columns(frame: "pd.DataFrame", target: str) -> Iterator[tuple[str, Floats]]:
    for name, cells in frame.items():
        if name != target and cells.dtype.kind in "iuf":
            values = cells.to_numpy(dtype=float, na_value=np.nan)
            present = values[~np.isnan(values)]
            if len(present) and present.min() >= 0 and (present == np.rint(present)).all():
                yield str(name), values


def _frequencies(table: Table, target: str) -> Question | None:
    """The mark: like rows appear under several classes, and equally often under each."""
    head = table.frame.iloc[:_PROBED_ROWS]
    small = len(table.frame) <= _PROBED_ROWS and head.shape[1] <= _MOST_UNNAMED_COLUMNS
    suspects = [name for name in table.names if small or COUNT.fullmatch(name)]
    suspects.sort(key=lambda name: not COUNT.fullmatch(name))
    whole = dict(_whole_columns(head[suspects], target))
    for name in suspects:
        named = bool(COUNT.fullmatch(name)) and name != target and head[name].dtype.kind in "iuf"
        if (named or name in whole) and head[name].max() > 1 and _tallies(table, target, name):
            return TableOfCounts(
                Phrase(
                    "This looks like a frequency table, in which {name} says how many cases each "
                    "row stands for. As plain rows it would be fitted wrongly.",
                    name=quoted(name),
                ),
                Answer(Phrase("Count by {name}", name=quoted(name)), "weights", name),
                evident=named,
            )
    return None


def _tallies(table: Table, target: str, name: str) -> bool:
    frame, rows = table.frame, len(table.frame)
    others = [each for each in describe_columns(table) if each.name not in (target, name)]
    others = [each for each in others if each.kind not in (ColumnKind.IDENTIFIER, ColumnKind.EMPTY)]
    # A column that does not repeat, such as a percentage, classifies nothing.
    repeating = [each for each in others if each.distinct <= 0.75 * rows]
    keys = [each.name for each in repeating]
    if not keys:
        return False
    if frame.iloc[:_PROBED_ROWS].duplicated([*keys, target]).any():
        return bool(COUNT.fullmatch(name)) and _is_stacked(table, target, keys)
    shared = frame.duplicated(keys, keep=False).sum()
    patterns = shared - frame.duplicated(keys).sum()
    if frame.duplicated([*keys, target]).any():
        return False
    if COUNT.fullmatch(name):
        return bool(patterns >= 6 or (patterns >= 1 and 2 * shared >= rows))
    # Matched pairs have the same mark, by the pair's number. A count is also seldom one of few.
    if any(map(_STRATUM.fullmatch, keys)):
        return False
    classified = all(each.distinct <= _FEW_VALUES for each in repeating)
    varied = frame[name].nunique() >= max(each.distinct for each in repeating)
    whole = len(repeating) == len(others)
    return bool(classified and varied and whole and patterns >= 2 and shared >= 0.8 * rows)


def _is_stacked(table: Table, target: str, keys: list[str]) -> bool:
    """Whether every cell of a cross-classification is there the same few times."""
    if len(table.frame) > _PROBED_ROWS:
        return False
    cells = table.frame.groupby([*keys, target], observed=True).size().unstack(fill_value=0)
    times = cells.to_numpy()
    return bool(len(times) >= 2 and times.min() == times.max() <= _FEW_VALUES)


def _trials(table: Table, target: str, guessing: bool = False) -> TableOfCounts | None:
    """The mark: the target is no set of classes, but counts or shares of another column.

    If `guessing`, nobody has said that this is the target, and so the marks must be plainer.
    """
    head = table.frame.iloc[:_PROBED_ROWS]
    if head[target].dtype.kind not in "iuf":
        return None
    head = head[head[target].notna()]
    values = head[target].to_numpy(dtype=float)
    distinct = len(np.unique(values))
    if PERCENT.fullmatch(target) and values.max(initial=0) > 1:
        values = values / 100
    if (
        distinct < 2
        or values.min() < 0
        or (distinct == 2 and (len(values) > 2 or values.max() == 1))
    ):
        return None
    shares = bool((values != np.rint(values)).any())
    if shares and values.max() > 1:
        return None
    no_classes = shares or (distinct >= min(4, len(values)) and 2 * distinct > len(values))
    named, likely, possible = [], [], []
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
        if guessing and shares and not tight:
            continue
        if bounds and _TRIALS.fullmatch(name) and (tight or no_classes or len(values) <= 3):
            named.append(answer)
        elif bounds and tight and (no_classes or _is_group_size(values, other)):
            likely.append(answer)
        elif bounds and no_classes and not shares:
            possible.append(answer)
        answer = Answer(Phrase("Against {name}", name=quoted(name)), "failures", name)
        if shares or np.nanmax(other) <= 1 or np.ptp(other) == 0:
            continue
        if _FAILURES.fullmatch(name) and (no_classes or distinct > 5 or len(values) <= 3):
            named.append(answer)
        elif np.ptp(values + other) == 0 and distinct > 3:
            likely.insert(0, answer)
        elif no_classes and not guessing:
            (likely if np.corrcoef(values, other)[0, 1] < -0.5 else possible).append(answer)
    if not (named or likely or (no_classes and distinct <= 100 and len(values) <= 100)):
        return None
    return TableOfCounts(
        Phrase(
            "{target} looks like successes out of a number of trials, or a continuous measurement, "
            "and not like classes. Name the column of trials, or that of failures.",
            target=quoted(target),
        ),
        *(named or likely or ([] if guessing else possible))[:2],
        evident=bool(named),
    )


def _is_group_size(successes: Floats, other: Floats) -> bool:
    """One small number beside a few rows of counts that begin at 0, as six O-rings a launch."""
    return bool(np.ptp(other) == 0 and successes.min() == 0 and max(other[0], len(other)) <= 100)
