"""Which rows train, which are held out, and which are drawn."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.subsample import spread
from lrviz.core.settings import Sampling
from lrviz.lab.groups import Groups
from lrviz.lab.worker import pulse

MOST_DRAWN_ROWS = 20_000
_MOST_DRAWN_CELLS = 1_000_000  # each frame scores them


@dataclass(frozen=True, eq=False)
class Split:
    data: Dataset
    sampling: Sampling

    @cached_property
    def held_cases(self) -> Mask | Floats:
        """Of each row."""
        return self.data.hold_out(self.sampling.held_out, self.sampling.seed)

    @cached_property
    def _training_cases(self) -> Mask | Floats:
        frequencies = self.data.frequencies
        return (
            np.logical_not(self.held_cases)
            if frequencies is None
            else frequencies - self.held_cases
        )

    @cached_property
    def held(self) -> Mask:
        """The rows that have no case in training."""
        return np.logical_not(self._training_cases)

    @cached_property
    def held_out(self) -> Dataset | None:
        return self.data.part(self.held_cases) if self.held_cases.any() else None

    @property
    def training_count(self) -> int:
        """Of cases."""
        return self.data.cases - int(self.data.held_out_counts(self.sampling.held_out).sum())

    @cached_property
    def _training_rows(self) -> Ints:
        return np.flatnonzero(self._training_cases)

    @cached_property
    def training(self) -> Dataset:
        return self.data.part(self._training_cases) if self.held_out else self.data

    def drawn_part(self, held_out: bool) -> tuple[Ints | slice, Dataset]:
        """The drawn rows that have cases held out, or else in training, and just those cases."""
        return self._drawn_parts[held_out] if self.held_out else (slice(None), self.drawn)

    @cached_property
    def _drawn_parts(self) -> list[tuple[Ints, Dataset]]:
        parts = (each[self.drawn_rows] for each in (self._training_cases, self.held_cases))
        return [(np.flatnonzero(each), self.drawn.part(each)) for each in parts]

    @cached_property
    def groups(self) -> Groups | None:
        """The drawn rows by their features, if they are counts and few enough to draw as discs."""
        return (
            Groups.of(self.drawn)
            if self.data.frequencies is not None and not self.sampled
            else None
        )

    @cached_property
    def drawn_rows(self) -> Ints:
        """Every row, or of very many an even sample that leaves no class short."""
        return _sample(self.data, self._most_drawn, least_a_class=self._most_drawn * 3 // 200)

    @cached_property
    def few_drawn(self) -> Ints:
        """Positions among the drawn rows, for a small view."""
        return _sample(self.drawn, 500, least_a_class=20)

    @cached_property
    def drawn(self) -> Dataset:
        return self.data.take(self.drawn_rows) if self.sampled else self.data

    @cached_property
    def drawn_held(self) -> Mask:
        return self.held[self.drawn_rows]

    @cached_property
    def extremes(self) -> Floats:
        """The least of each feature, and under it the greatest."""
        return np.array([self.data.columns.min(axis=1), self.data.columns.max(axis=1)])

    def prepare(self) -> None:
        """Do on this thread what the window would otherwise do as it first draws."""
        if self.sampled:
            for name in ("drawn", "drawn_held", "extremes", "training"):
                getattr(self, name)
                pulse()

    @property
    def prepared(self) -> bool:
        """Its rows can be drawn with no wait."""
        return not self.sampled or "training" in vars(self)

    def in_data(self, training_rows: Ints) -> Ints:
        return self._training_rows[training_rows] if self.held_out else training_rows

    def among_drawn(self, rows: Ints) -> Ints:
        """The positions of those of the data's rows that are drawn."""
        places = np.searchsorted(self.drawn_rows, rows).clip(max=len(self.drawn_rows) - 1)
        return np.compress(self.drawn_rows[places] == rows, places)

    @property
    def sampled(self) -> bool:
        return self.data.rows > self._most_drawn

    @property
    def _most_drawn(self) -> int:
        fitting = _MOST_DRAWN_CELLS // max(len(self.data.features), 1)
        return min(max(fitting, 1000), MOST_DRAWN_ROWS)


def _sample(data: Dataset, count: int, least_a_class: int) -> Ints:
    if data.rows <= count:
        return np.arange(data.rows)
    quotas = np.maximum(data.row_counts * count // data.rows, least_a_class)
    members = (np.flatnonzero(data.labels == label) for label in range(len(quotas)))
    chosen = [rows[spread(len(rows), quota)] for rows, quota in zip(members, quotas, strict=True)]
    return np.sort(np.concatenate(chosen))
