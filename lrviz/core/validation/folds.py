"""Deals a dataset's cases out into folds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, listed, quoted
from lrviz.core.data.dataset import Dataset, draw_cases

USUAL_FOLDS = 10
_MOST_CELLS = 200_000_000  # folds times rows


@dataclass(frozen=True, eq=False)
class Folds:
    """An entry is the cases of one row that one fold holds out. They are in the folds' order."""

    data: Dataset
    count: int
    rows: Ints
    of_entry: Ints
    cases: Floats

    def __post_init__(self) -> None:
        if self.count < 2:
            raise InputError(Phrase("Cross-validation needs at least two folds."))
        if self.count * self.data.rows > _MOST_CELLS:
            raise InputError(Phrase("Folds times rows may be at most {most:,}.", most=_MOST_CELLS))
        for label in np.flatnonzero(self._held_whole(self.labels).any(axis=0)).tolist():
            raise InputError(
                Phrase(
                    "All the cases of the class {name} ({count:,}) are in one fold, so the model "
                    "that is tested on it could never have learnt that class. Leave the class out.",
                    name=quoted(self.data.classes[label]),
                    count=self.data.counts[label],
                )
            )

    @classmethod
    def dealt(cls, data: Dataset, count: int, seed: int) -> "Folds":
        """Each class evenly, by lot. Neither the features nor the classes' order matter."""
        if count > data.cases:
            raise InputError(Phrase("{count:,} folds need as many cases.", count=count))
        random, dealt, count = np.random.default_rng([seed, 2]), 0, max(count, 1)
        parts: list[tuple[Ints, Ints, Floats]] = []
        for name in sorted(data.classes):
            members = np.flatnonzero(data.labels == data.classes.index(name))
            if data.frequencies is None:
                turns = (dealt + random.permutation(len(members))) % count
                parts.append((members, turns, np.ones(len(members))))
                dealt += len(members)
                continue
            left = data.frequencies[members].copy()
            whole, extra = divmod(int(left.sum()), count)
            for turn in range(count):
                drawn = draw_cases(left, whole + (turn < extra), random)
                rows, left = np.flatnonzero(drawn), left - drawn
                parts.append(
                    (members[rows], np.full(len(rows), (dealt + turn) % count), drawn[rows])
                )
            dealt += extra
        rows, folds, cases = (np.concatenate(each) for each in zip(*parts, strict=True))
        order = np.lexsort((rows, folds))
        return cls(data, count, rows[order], folds[order], cases[order])

    @classmethod
    def given(cls, data: Dataset, of_row: Ints) -> "Folds":
        """A row's cases then stay together."""
        names, folds = np.unique(of_row, return_inverse=True)
        rows = np.argsort(folds, kind="stable")
        cases = np.ones(data.rows) if data.frequencies is None else data.frequencies[rows]
        return cls(data, len(names), rows, folds[rows], cases)

    @cached_property
    def labels(self) -> Ints:
        return self.data.labels[self.rows]

    @cached_property
    def entries(self) -> list[slice]:
        edges = np.searchsorted(self.of_entry, np.arange(self.count + 1)).tolist()
        return list(map(slice, edges, edges[1:]))

    def training_cases(self, fold: int) -> Floats:
        data, held = self.data, self.entries[fold]
        cases = np.ones(data.rows) if data.frequencies is None else data.frequencies.copy()
        cases[self.rows[held]] -= self.cases[held]
        return cases

    @cached_property
    def unseen(self) -> Mask:
        """The entries with a level that their training rows lack. They get no prediction."""
        unseen = np.zeros(len(self.rows), dtype=bool)
        for feature, column in zip(self.data.features, self.data.columns, strict=True):
            if feature.levels:
                levels = column[self.rows].astype(np.intp)
                unseen |= self._held_whole(levels)[self.of_entry, levels]
        if unseen.all():
            raise InputError(Phrase("Every row has a level that the other folds lack."))
        return unseen

    @cached_property
    def weights(self) -> Floats:
        """Of the entries, in the scores."""
        sampling = self.data.sampling_weights
        return self.cases * ~self.unseen * (1.0 if sampling is None else sampling[self.rows])

    @property
    def notes(self) -> list[str]:
        notes: list[str] = []
        if small := [
            name
            for name, each in zip(self.data.classes, self.data.counts, strict=True)
            if each < self.count
        ]:
            notes.append(
                Phrase(
                    "Some folds hold no case of {classes}; the scores pool all the folds.",
                    classes=listed(small, 4),
                )
            )
        if lost := int(self.cases[self.unseen].sum()):
            notes.append(
                Plural(
                    lost,
                    "1 case has a level that its training folds lack, and is not scored.",
                    "{n:,} cases have a level that their training folds lack, and are not scored.",
                )
            )
        return notes

    def _held_whole(self, kinds: Ints) -> Mask:
        """Folds × kinds: whether that fold holds every case of that kind."""
        size = int(kinds.max()) + 1
        cells = np.bincount(self.of_entry * size + kinds, self.cases, self.count * size)
        held = cells.reshape(self.count, size)
        whole: Mask = (held == held.sum(axis=0)) & (held > 0)
        return whole
