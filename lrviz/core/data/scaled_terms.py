"""Terms with their scaling: from columns to what is trained, and back to the data's units.

Numeric columns are first moved to `origin` and divided by `unit`. The *raw* terms are made from
those. The *standardised* terms are the raw ones less `centre`, over `scale`, after a first row of
ones for the intercept.
"""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.moments import mean_and_variance, row_blocks
from lrviz.core.data.terms import TermList

_FAR = 1e3  # a column whose mean is this many deviations from zero costs the scores digits


@dataclass(frozen=True, eq=False)
class ScaledTerms:
    listed: TermList
    origin: Floats
    unit: Floats
    centre: Floats
    scale: Floats  # infinite for a constant term, which makes it 0 on every row
    plain: bool  # the raw terms are the columns themselves

    @classmethod
    def learn(
        cls, listed: TermList, data: Dataset, mean: Floats, deviation: Floats
    ) -> "ScaledTerms":
        """Take the scaling from these rows, given each column's mean and deviation."""
        far = np.abs(mean) >= _FAR * deviation
        unit = np.ones(len(mean))
        if listed.are_the_columns and not any(far.tolist()):
            return cls(listed, unit - 1, unit, mean, deviation, plain=True)

        origin = mean * (listed.movable & (far | listed.has_products))
        if listed.has_products:
            unit = np.where(listed.movable & (deviation > 0), deviation, 1.0)
        raw = partial(listed.uncoded.evaluate, origin=origin, unit=unit)
        rows, weights = data.rows, data.relative_weights
        blocks = [data.columns[:, block] for block in row_blocks(rows, len(listed.uncoded))]
        centre, variance = mean_and_variance(map(raw, blocks), rows, weights)
        if (variance < 1e-5 * centre * centre).any():
            centred = (raw(block) - centre[:, None] for block in blocks)
            variance = mean_and_variance(centred, rows, weights)[1]
        if listed.coded:
            centre, variance = _with_levels(listed, data, centre, variance)
        scale = np.sqrt(np.where(variance > 1e-24 * centre * centre, variance, np.inf))
        return cls(listed, origin, unit, centre, scale, plain=False)

    def unscaled(self) -> "ScaledTerms":
        """The same terms without standardising. Products keep their centred and scaled columns."""
        return replace(
            self,
            origin=self.origin * self.listed.has_products,
            centre=np.zeros_like(self.centre),
            scale=np.where(self.constant[1:], np.inf, 1.0),
        )

    def carry(self, theta: Floats, other: "ScaledTerms") -> Floats:
        """The same scores, as coefficients of the same terms under another scaling."""
        intercepts, weights = self.fold(theta)
        if (self.origin != other.origin).any() or (self.unit != other.unit).any():
            moved = (self.origin - other.origin) / other.unit
            expansion = self.listed.expansion(moved, self.unit / other.unit)
            raw = np.hstack([intercepts, weights]) @ expansion
            intercepts, weights = raw[:, :1], raw[:, 1:]
        scale = np.where(other.constant[1:], 0.0, other.scale)
        return np.hstack([intercepts + weights @ other.centre[:, None], weights * scale])

    def __len__(self) -> int:
        return len(self.listed.terms)

    @property
    def features(self) -> tuple[Feature, ...]:
        return self.listed.features

    @property
    def names(self) -> tuple[str, ...]:
        return self.listed.names

    @property
    def constant(self) -> Mask:
        return np.concatenate([[False], self.scale == np.inf])

    def raw(self, columns: Floats) -> Floats:
        return columns if self.plain else self.listed.evaluate(columns, self.origin, self.unit)

    def as_given(self, case: Floats) -> Floats:
        """One case's terms in the data's units: what the reported coefficients multiply."""
        values = self.listed.evaluate(case[:, None], np.zeros_like(case), np.ones_like(case))
        return np.append(1.0, values)

    def standardise(self, raw: Floats) -> Floats:
        terms = np.empty((len(raw) + 1, raw.shape[1]), np.result_type(raw, float))
        terms[0] = 1.0
        rest = terms[1:]
        rest[:] = raw  # a plain copy is the quickest way to transpose
        rest -= self.centre[:, None]
        rest *= 1.0 / self.scale[:, None]
        return terms

    def fold(self, theta: Floats) -> tuple[Floats, Floats]:
        """Intercepts and weights that give the same scores from the raw terms."""
        weights = theta[:, 1:] / self.scale
        return theta[:, :1] - weights @ self.centre[:, None], weights

    def in_units(self, theta: Floats) -> Floats:
        """Coefficients of the standardised terms, as coefficients of the data's own columns."""
        folded = np.hstack(self.fold(theta))
        sizes = np.abs(folded)
        sizes[:, 0] += sizes[:, 1:] @ np.abs(self.centre)
        if self.origin.any() or (self.unit != 1).any():
            folded, sizes = folded @ self._expansion, sizes @ abs(self._expansion)
        return np.where(np.abs(folded) < 4e-15 * sizes, 0.0, folded)  # only rounding was left

    @cached_property
    def unit_rows(self) -> Floats:
        """Row j turns standardised coefficients into coefficient j in the data's units."""
        return self.in_units(np.eye(len(self))).T

    @cached_property
    def _expansion(self) -> Any:
        return self.listed.expansion(self.origin, self.unit)


def _with_levels(
    listed: TermList, data: Dataset, means: Floats, variances: Floats
) -> tuple[Floats, Floats]:
    """The moments of all the terms, from those of the uncoded ones."""
    moments = np.empty((2, len(listed)))
    moments[:, listed.uncoded_positions[1:]] = means, variances
    for each in listed.coded:
        levels = data.columns[each.feature].astype(np.intp)
        totals = np.bincount(levels, data.weights, each.first_level + each.count)
        shares = totals[each.first_level :] / totals.sum()
        moments[:, each.positions] = shares, shares * (1 - shares)
    return moments[0, 1:], moments[1, 1:]
