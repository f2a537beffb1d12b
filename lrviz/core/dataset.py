"""Labelled rows, with any number of columns and classes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.arrays import Floats, Ints, Mask
from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase, joined, listed

MOST_CLASSES = 100


@dataclass(frozen=True)
class Feature:
    """A column. A text column has levels, and its values are positions among them."""

    name: str
    levels: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows to learn from. The arrays are read-only, so that threads can share them."""

    features: tuple[Feature, ...]
    columns: Floats  # features × rows
    labels: Ints  # positions in `classes`
    classes: tuple[str, ...]
    positive: int = 1  # the class whose probability a two-class model gives
    target: str = "class"
    dropped: int = 0  # rows of the source that are not here
    notes: tuple[str, ...] = ()  # sentences on what was dropped, merged or left out

    def __post_init__(self) -> None:
        for name in ("columns", "labels"):
            view = getattr(self, name).view()  # the caller's own array stays writable
            view.flags.writeable = False
            object.__setattr__(self, name, view)
        if not self.features:
            raise InputError(Phrase("There is no feature column to learn from."))
        check_class_count(self.target, len(self.classes), self.classes)

    @property
    def rows(self) -> int:
        return len(self.labels)

    @cached_property
    def counts(self) -> Ints:
        """The number of rows in each class."""
        if len(self.classes) == 2:  # several times quicker than binning
            second = np.count_nonzero(self.labels)
            return np.array([self.rows - second, second])
        return np.bincount(self.labels, minlength=len(self.classes))

    def take(self, rows: Ints) -> "Dataset":
        return replace(self, columns=self.columns.take(rows, axis=1), labels=self.labels[rows])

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
        rows = np.flatnonzero(np.isin(self.labels, kept))
        lost = self.rows - len(rows)
        gone = [name for index, name in enumerate(self.classes) if index not in kept]
        return replace(
            self,
            columns=self.columns.take(rows, axis=1),
            labels=np.searchsorted(kept, self.labels[rows]),
            classes=tuple(self.classes[index] for index in kept),
            positive=kept.index(self.positive) if self.positive in kept else len(kept) - 1,
            dropped=self.dropped + lost,
            notes=(*self.notes, note_dropped_classes(lost, listed(gone))),
        )

    def without_codes(self, feature: int, codes: Sequence[float]) -> "Dataset":
        """The rows in which that feature has one of these values count as dropped."""
        kept = self.take(np.flatnonzero(~np.isin(self.columns[feature], codes)))
        note = Phrase(
            "Dropped {rows:,} rows in which “{name}” is {codes}.",
            rows=self.rows - kept.rows,
            name=self.features[feature].name,
            codes=joined(Phrase(" or "), (f"{each:.15g}" for each in codes)),
        )
        return replace(
            kept, dropped=self.dropped + self.rows - kept.rows, notes=(*self.notes, note)
        )

    def held_out_counts(self, share: float) -> Ints:
        """That share of every class, always leaving a class one row to train on."""
        return np.array(
            [min(round(share * each), max(each - 1, 0)) for each in self.counts.tolist()]
        )

    def hold_out(self, share: float, seed: int) -> Mask:
        """Each row draws a lot, so that adding rows deals the others out much as before."""
        held = np.zeros(self.rows, dtype=bool)
        if share:
            lots = np.random.default_rng([seed, 1]).random(self.rows)
            for index, count in enumerate(self.held_out_counts(share).tolist()):
                members = np.flatnonzero(self.labels == index)
                if count:
                    held[members[lots[members].argpartition(count)[:count]]] = True
        return held


def note_dropped_classes(rows: int, classes: str) -> str:
    if rows == 1:
        return Phrase("Dropped 1 row of the class {classes}.", classes=classes)
    return Phrase("Dropped {rows:,} rows of the class {classes}.", rows=rows, classes=classes)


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
