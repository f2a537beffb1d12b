"""Labelled rows, with any number of columns and classes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, joined, listed, quoted

MOST_CLASSES = 100
MOST_LEVELS = 1_000
MOST_CASES = 10**15  # doubles hold whole numbers exactly up to here


class TooManyLevels(InputError):
    def __init__(self, name: str, count: int) -> None:
        super().__init__(
            Phrase(
                "{name} has {count:,} different values, and the limit for a column of categories "
                "is {most:,}.",
                name=quoted(name),
                count=count,
                most=MOST_LEVELS,
            )
        )
        self.count = count


@dataclass(frozen=True)
class Feature:
    """A column. A text column has levels, and its values are positions among them."""

    name: str
    levels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Weighting:
    """Where the rows' weights came from."""

    kind: Literal["counts", "trials", "sampling"]
    column: str
    table_rows: int | None  # a row of trials is two rows here, and one of weight 0 is none


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows to learn from. The arrays are read-only, so that threads can share them.

    A row stands for one *case* or, with `frequencies`, for that many. Statistics count cases and
    never rows. With `sampling_weights`, each case weighs more or less than the others.
    """

    features: tuple[Feature, ...]
    columns: Floats  # features × rows
    labels: Ints  # positions in `classes`
    classes: tuple[str, ...]
    positive: int = 1  # the class whose probability a two-class model gives
    target: str = "class"
    dropped: int = 0  # rows of the source that are not here
    notes: tuple[str, ...] = ()  # sentences on what was dropped, merged or left out
    frequencies: Floats | None = None  # whole numbers from 1
    sampling_weights: Floats | None = None  # above 0
    weighting: Weighting | None = None
    row_numbers: Ints | None = None  # in the table; 0 for a row that was added by hand
    unbalanced: "Dataset | None" = None  # what `balanced` made it from

    def __post_init__(self) -> None:
        for name in ("columns", "labels", "frequencies", "sampling_weights"):
            if (array := getattr(self, name)) is not None:
                view = array.view()  # the caller's own array stays writable
                view.flags.writeable = False
                object.__setattr__(self, name, view)
        if not self.features:
            raise InputError(Phrase("There is no feature column to learn from."))
        check_class_count(self.target, len(self.classes), self.classes)

    @property
    def rows(self) -> int:
        return len(self.labels)

    @property
    def table_rows(self) -> int:
        return (self.weighting and self.weighting.table_rows) or self.rows

    def table_rows_among(self, rows: Mask) -> int:
        trials = self.weighting is not None and self.weighting.kind == "trials"
        return len(np.unique(self.numbers[rows])) if trials else int(np.count_nonzero(rows))

    @property
    def numbers(self) -> Ints:
        """Of the rows, as their table has them or else from 1."""
        return np.arange(1, self.rows + 1) if self.row_numbers is None else self.row_numbers

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @cached_property
    def minima(self) -> Floats:
        """Of each column; NaN for one with gaps."""
        minima: Floats = self.columns.min(axis=1, initial=np.inf)
        return minima

    def is_indicator(self, feature: int) -> bool:
        """Whether its only values are 0 and 1."""
        column = self.columns[feature]
        return all(((part == 0) | (part == 1)).all() for part in (column[:100], column))

    def quantiles(self, values: Floats, shares: Floats) -> Floats:
        """Of a number for each row, over the cases."""
        if self.frequencies is None:
            return np.quantile(values, shares)
        order, places = np.argsort(values), shares * (self.cases - 1)
        ends = np.cumsum(self.frequencies[order])
        low, high = (
            values[order[ends.searchsorted(each, "right")]]
            for each in (np.floor(places), np.ceil(places))
        )
        return low + (high - low) * (places % 1)

    @cached_property
    def weights(self) -> Floats | None:
        """Each row's part in the likelihood; None where all have 1."""
        if self.frequencies is None or self.sampling_weights is None:
            return self.sampling_weights if self.frequencies is None else self.frequencies
        return self.frequencies * self.sampling_weights

    @cached_property
    def relative_weights(self) -> Floats | None:
        """With mean 1."""
        return None if self.weights is None else self.weights * (self.rows / self.total)

    @cached_property
    def row_counts(self) -> Ints:
        """The number of rows in each class."""
        if len(self.classes) == 2:  # several times quicker than binning
            second = np.count_nonzero(self.labels)
            return np.array([self.rows - second, second])
        return np.bincount(self.labels, minlength=len(self.classes))

    @cached_property
    def counts(self) -> Ints:
        """The number of cases in each class."""
        if self.frequencies is None:
            return self.row_counts
        return self._by_class(self.frequencies).astype(np.int64)

    @cached_property
    def totals(self) -> Floats:
        """The weight of each class."""
        if self.weights is None or self.sampling_weights is None:
            return self.counts.astype(float)
        return self._by_class(self.weights)

    def _by_class(self, amounts: Floats) -> Floats:
        if len(self.classes) == 2:
            second = np.einsum("i,i", amounts, self.labels)  # which converts no whole array
            return np.array([amounts.sum() - second, second])
        return np.bincount(self.labels, amounts, len(self.classes)).astype(float)

    @property
    def cases(self) -> int:
        return self.rows if self.frequencies is None else int(self.counts.sum())

    @property
    def total(self) -> float:
        return self.rows if self.weights is None else float(self.totals.sum())

    @cached_property
    def lightest(self) -> float:
        return 1.0 if self.weights is None else float(self.weights.min())

    def cases_among(self, rows: Mask) -> int:
        return int(rows.sum() if self.frequencies is None else self.frequencies[rows].sum())

    def rows_of(self, cases: Ints) -> Ints:
        """Cases are numbered as if each row were repeated."""
        return cases if self.frequencies is None else self._last_cases.searchsorted(cases, "right")

    @cached_property
    def _last_cases(self) -> Floats:
        assert self.frequencies is not None
        return np.cumsum(self.frequencies)

    def take(self, rows: Ints) -> "Dataset":
        return replace(
            self,
            columns=self.columns.take(rows, axis=1),
            labels=self.labels[rows],
            frequencies=None if self.frequencies is None else self.frequencies[rows],
            sampling_weights=None if self.sampling_weights is None else self.sampling_weights[rows],
            row_numbers=self.numbers[rows],
            unbalanced=None,
        )

    def part(self, cases: Mask | Floats) -> "Dataset":
        """With only so many of each row's cases."""
        rows = np.flatnonzero(cases)
        if self.frequencies is not None:
            return replace(self.take(rows), frequencies=cases[rows].astype(float))
        return self.take(rows).counting_rows(self.table_rows - (self.rows - len(rows)))

    def resampled(self, cases: Floats) -> "Dataset":
        """With each row so many times."""
        rows = np.flatnonzero(cases)
        return replace(self.take(rows), frequencies=cases[rows])

    def counting_rows(self, table_rows: int | None) -> "Dataset":
        """As coming from so many rows of a table; None, from as many as it has."""
        return replace(
            self, weighting=self.weighting and replace(self.weighting, table_rows=table_rows)
        )

    def balanced(self) -> "Dataset":
        """With every class of the same weight, and the same weight in all."""
        present = self.totals > 0
        factors = self.total / present.sum() / np.where(present, self.totals, 1.0)
        own = 1.0 if self.sampling_weights is None else self.sampling_weights
        return replace(self, sampling_weights=own * factors[self.labels], unbalanced=self)

    def with_features(self, kept: Sequence[int]) -> "Dataset":
        features = tuple(self.features[index] for index in kept)
        return replace(self, features=features, columns=self.columns[list(kept)])

    def against_rest(self, chosen: int) -> "Dataset":
        """The two-class question "is it this class?"."""
        name = self.classes[chosen]
        labels = (self.labels == chosen).view(np.int8)
        return replace(self, labels=labels, classes=(f"not {name}", name), positive=1)

    def keeping(self, kept: Sequence[int]) -> "Dataset":
        """Only the rows of these classes; the others count as dropped."""
        kept = sorted(kept)
        rest = self.dropping(~np.isin(self.labels, kept))
        gone = [name for index, name in enumerate(self.classes) if index not in kept]
        return replace(
            rest,
            labels=np.searchsorted(kept, rest.labels),
            classes=tuple(self.classes[index] for index in kept),
            positive=kept.index(self.positive) if self.positive in kept else len(kept) - 1,
            notes=(*self.notes, note_dropped_classes(rest.dropped - self.dropped, listed(gone))),
        )

    def without_codes(self, feature: int, codes: Sequence[float]) -> "Dataset":
        """The rows in which that feature has one of these values count as dropped."""
        rest = self.dropping(np.isin(self.columns[feature], codes))
        note = Phrase(
            "Dropped the rows in which “{name}” is {codes} ({rows:,}).",
            rows=rest.dropped - self.dropped,
            name=self.features[feature].name,
            codes=joined(Phrase(" or "), (f"{each:.15g}" for each in codes)),
        )
        return replace(rest, notes=(*self.notes, note))

    def without_row(self, number: int) -> "Dataset":
        note = Phrase("Left out row {row}.", row=number)
        return replace(self.dropping(self.numbers == number), notes=(*self.notes, note))

    @property
    def left_out(self) -> list[str]:
        """The notes of single rows. One that was read from a file is plain text."""
        return [note for note in self.notes if note.startswith("Left out row ")]

    def dropping(self, rows: Mask) -> "Dataset":
        lost = self.table_rows_among(rows)
        rest = self.take(np.flatnonzero(~rows)).counting_rows(self.table_rows - lost)
        return replace(rest, dropped=self.dropped + lost)

    def held_out_counts(self, share: float) -> Ints:
        """That share of every class, always leaving a class one case to train on."""
        return np.array(
            [min(round(share * each), max(each - 1, 0)) for each in self.counts.tolist()]
        )

    def hold_out(self, share: float, seed: int) -> Mask | Floats:
        """How many of each row's cases are held out.

        Each plain row draws a lot, so that adding rows deals the others out much as before.
        """
        held = np.zeros(self.rows, dtype=bool if self.frequencies is None else float)
        if share:
            random = np.random.default_rng([seed, 1])
            lots = random.random(self.rows)
            for index, count in enumerate(self.held_out_counts(share).tolist()):
                members = np.flatnonzero(self.labels == index)
                if count and self.frequencies is None:
                    held[members[lots[members].argpartition(count)[:count]]] = True
                elif count and self.frequencies is not None:
                    held[members] = draw_cases(self.frequencies[members], count, random)
        return held


def draw_cases(cases: Floats, count: int, random: np.random.Generator) -> Floats:
    """So many from among each row's cases. NumPy's exact draw stops at a billion."""
    if cases.sum() < 1e9:
        return random.multivariate_hypergeometric(cases.astype(np.int64), count).astype(float)
    drawn = random.binomial(cases.astype(np.int64), count / cases.sum()).astype(float)
    short = count - drawn.sum()
    room = np.cumsum(cases - drawn if short > 0 else drawn)
    evened: Floats = drawn + np.diff(np.round(room / room[-1] * short), prepend=0)
    return evened


def note_dropped_classes(rows: int, classes: str) -> str:
    return Plural(
        rows,
        "Dropped 1 row of the class {classes}.",
        "Dropped {n:,} rows of the class {classes}.",
        classes=classes,
    )


def check_class_count(target: str, count: int, names: Sequence[str] = ()) -> None:
    """Refuse too few or too many classes. Callers may ask before they spell every label."""
    if count < 2:
        raise InputError(
            Phrase(
                "“{target}” has only one class (“{name}”); a fit needs at least two.",
                target=target,
                name=names[0],
            )
            if names
            else Phrase("“{target}” has only one class; a fit needs at least two.", target=target)
        )
    if count > MOST_CLASSES:
        raise InputError(
            Phrase(
                "“{target}” has {count:,} different values, and the limit is {most} classes. Is it "
                "a continuous measurement? The target must be a column of categories.",
                target=target,
                count=count,
                most=MOST_CLASSES,
            )
        )
