"""Finds the columns of a table of counts that only say its counts again, such as totals."""

import re
from collections.abc import Iterable

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.files.tables import Table

_PROBED_ROWS = 2000
_SUMMARY = re.compile(
    r"(?:(?:row|col|column|valid|cum|cumulative)[\W_]*)?(?:percent|pct|%|freq|frequency)",
    re.IGNORECASE,
)


def restating_counts(table: Table, names: Iterable[str], counts: str) -> list[str]:
    """Percentages and running totals of a frequency column."""
    values = _head(table, counts)
    derived = [values, values.cumsum()]
    return [
        name
        for name in _numeric(table, names)
        if _SUMMARY.fullmatch(name) or _is_multiple(_head(table, name), derived)
    ]


def restating_trials(
    table: Table, names: Iterable[str], target: str, other: str, other_is_trials: bool
) -> list[str]:
    """Whichever of successes, failures, trials and their shares the table has besides."""
    wins, second = _head(table, target), _head(table, other)
    trials = second if other_is_trials else wins + second
    derived = [trials]
    with np.errstate(all="ignore"):
        for successes in (wins, wins * trials, wins * trials / 100):
            if not (successes > trials).any():
                shares = successes / trials
                derived += [successes, trials - successes, shares, 1 - shares]
    return [name for name in _numeric(table, names) if _is_multiple(_head(table, name), derived)]


def _numeric(table: Table, names: Iterable[str]) -> list[str]:
    return [name for name in names if table.frame[name].dtype.kind in "iuf"]


def _head(table: Table, name: str) -> Floats:
    import pandas as pd

    cells = pd.to_numeric(table.frame[name].iloc[:_PROBED_ROWS], errors="coerce")
    return cells.to_numpy(dtype=float, na_value=np.nan)


def _is_multiple(values: Floats, derived: list[Floats]) -> bool:
    """Of one of those: itself, a share or a percentage, to within a report's rounding."""
    for other in derived:
        known = np.isfinite(values + other)
        ours, theirs = values[known], other[known]
        if len(np.unique(ours)) < 3 or not theirs.any():
            continue
        decimals = next((n for n in range(4) if (ours.round(n) == ours).all()), 4)
        units = (
            1,
            100,
            *(whole / total for whole in (1, 100) for total in (theirs.sum(), theirs.max())),
        )
        rounding = min(0.501 * 10.0**-decimals, 0.02 * np.ptp(ours))
        if any(np.abs(ours - unit * theirs).max() <= rounding for unit in units):
            return True
    return False
