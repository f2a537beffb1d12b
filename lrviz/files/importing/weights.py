"""Gives rows their weights: counts, sampling weights, or successes out of trials."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import name_pattern
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.arranging import without_unused_levels
from lrviz.core.data.dataset import MOST_CASES, Dataset, Weighting
from lrviz.core.data.moments import row_blocks

if TYPE_CHECKING:
    import pandas as pd

NO_WEIGHTS = "none"  # says that the rows are plain, whatever they look like
OUTCOMES = ("0", "1")
PERCENT = name_pattern("pct|perc|percent(?:age)?|prozent|.*%.*|.*百分比.*")
_SURVEY_WEIGHT = name_pattern(r"\w*(?:weights?|wgt|wt|gewicht)\w*|.*权重.*")


@dataclass(frozen=True)
class Amounts:
    """A column of numbers from 0 up."""

    name: str
    values: Floats
    row_numbers: "range | pd.Index[int]"

    def __post_init__(self) -> None:
        if not (self.values.min() >= 0 and self.total < MOST_CASES):
            self.refuse(np.isnan(self.values), Phrase("is missing"))
            self.refuse(self.values < 0, Phrase("is negative"))
            raise InputError(
                Phrase(
                    "{name} adds up to more than the limit of {most:.0e}.",
                    name=quoted(self.name),
                    most=MOST_CASES,
                )
            )

    @cached_property
    def total(self) -> float:
        return float(self.values.sum())

    def refuse(self, faulty: Mask, fault: str) -> None:
        if faulty.any():
            row = self.row_numbers[int(faulty.argmax())]
            raise InputError(
                Phrase(
                    "In row {row}, {name} {fault}.", row=row, name=quoted(self.name), fault=fault
                )
            )

    @property
    def fractional(self) -> Mask:
        fractional: Mask = self.values != np.rint(self.values)
        return fractional

    @property
    def are_whole(self) -> bool:
        blocks = (self.values[rows] for rows in row_blocks(len(self.values), 1))
        return all((block == np.rint(block)).all() for block in blocks)

    def whole(self) -> Floats:
        self.refuse(self.fractional, Phrase("is not a whole number"))
        return self.values


def check_one_way(**given: object) -> None:
    if len(named := [name for name, each in given.items() if each is not None]) > 1:
        raise InputError(f"Give only one of {' and '.join(named)}.")


def weighted(data: Dataset, weights: Amounts, sampling: bool) -> Dataset:
    """Whole numbers count cases, unless they are said to be `sampling` weights as others are."""
    name, notes = quoted(weights.name), data.notes
    if sampling or not weights.are_whole:
        if not sampling:
            notes += (
                Phrase(
                    "Took {name} as sampling weights, since it is not all whole numbers.", name=name
                ),
            )
        weighting = Weighting("sampling", weights.name, data.rows)
        data = replace(data, sampling_weights=weights.values)
    else:
        if _SURVEY_WEIGHT.fullmatch(weights.name) and weights.total > 100 * data.rows:
            notes += (
                Phrase(
                    "Took {name} as counts of cases, since it is all whole numbers. A survey's "
                    "weights must be given as sampling weights, or the errors are far too small.",
                    name=name,
                ),
            )
        weighting = Weighting("counts", weights.name, data.rows)
        data = replace(data, frequencies=weights.values)
    return _without_empty_rows(replace(data, weighting=weighting, notes=notes))


def out_of_trials(
    data: Dataset, successes: Amounts, trials: Amounts | None, failures: Amounts | None
) -> Dataset:
    """Each row as two, one of its failures and one of its successes. Its labels are ignored."""
    if trials is not None:
        wins, name = _successes(successes, trials), trials.name
        successes.refuse(wins > trials.values, Phrase("is more than {name}", name=quoted(name)))
        losses: Floats = trials.values - wins
    else:
        assert failures is not None
        wins, losses = successes.whole(), failures.whole()
        name = f"{successes.name} + {failures.name}"
    return _without_empty_rows(
        replace(
            data,
            columns=data.columns.repeat(2, axis=1),
            labels=np.tile([0, 1], data.rows),
            row_numbers=data.numbers.repeat(2),
            frequencies=np.column_stack([losses, wins]).ravel(),
            weighting=Weighting("trials", name, data.rows),
        )
    )


def _successes(given: Amounts, trials: Amounts) -> Floats:
    """A column with fractions, and nothing above 1, holds shares; one that is named so holds
    percentages. Either may have been rounded."""
    totals = trials.whole()
    whole = 100 if PERCENT.fullmatch(given.name) and given.values.max() > 1 else 1
    if whole == 1 and (given.are_whole or given.values.max() > 1):
        return given.whole()
    decimals = next((n for n in range(6) if (given.values.round(n) == given.values).all()), 6)
    exact = given.values * totals / whole
    astray = np.abs(exact - np.rint(exact)) > totals * 0.5001 * 10.0**-decimals / whole
    given.refuse(astray, Phrase("is no whole share of {name}", name=quoted(trials.name)))
    return np.rint(exact)


def _without_empty_rows(data: Dataset) -> Dataset:
    """As if those of weight 0 were not there, and so without the labels that only they have."""
    assert data.weights is not None
    assert data.weighting is not None
    if data.lightest:
        return data
    if not data.weights.any():
        raise InputError(Phrase("{name} is 0 in every row.", name=quoted(data.weighting.column)))
    data = without_unused_levels(data.take(np.flatnonzero(data.weights)))
    if data.row_counts.all():
        return data
    return replace(data.keeping(np.flatnonzero(data.row_counts).tolist()), notes=data.notes)
