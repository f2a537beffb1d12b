"""From columns to the terms that a model weighs, and from coefficients back to the data's units.

Columns are first moved to `origin` and divided by `unit`. The *raw* terms are those columns, one
0/1 term for each level of text but the first, and the powers and products. The *standardised*
terms are the raw ones less `centre`, over `scale`, after a first row of ones for the intercept.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from lrviz.core.arrays import Floats, Mask
from lrviz.core.dataset import Dataset, Feature
from lrviz.core.moments import mean_and_variance, row_blocks
from lrviz.core.wording import Phrase

INTERCEPT = Phrase("(intercept)")
_FAR = 1e3  # a column whose mean is this many deviations from zero costs the scores digits


class Term(NamedTuple):
    factors: tuple[int, ...]  # the features multiplied together; none for the intercept
    level: int | None = None  # of a text feature


@dataclass(frozen=True, eq=False)
class Terms:
    features: tuple[Feature, ...]
    degree: int
    origin: Floats
    unit: Floats
    centre: Floats
    scale: Floats  # infinite for a constant term, which makes it 0 on every row
    plain: bool  # the raw terms are the columns themselves

    @classmethod
    def learn(cls, data: Dataset, degree: int, mean: Floats, deviation: Floats) -> "Terms":
        """Take the scaling from these rows, given each column's mean and deviation."""
        features, columns, weights = data.features, data.columns, data.relative_weights
        far = np.abs(mean) >= _FAR * deviation
        unit = np.ones(len(features))
        if degree == 1 and not (any(far.tolist()) or any(feature.levels for feature in features)):
            return cls(features, degree, unit - 1, unit, mean, deviation, plain=True)

        numeric = np.array([not feature.levels for feature in features])
        origin = mean * (numeric & (far | (degree > 1)))
        if degree > 1:
            unit = np.where(numeric & (deviation > 0), deviation, 1.0)
        terms = cls(features, degree, origin, unit, mean, deviation, plain=False)
        rows = columns.shape[1]
        blocks = [columns[:, block] for block in row_blocks(rows, len(terms))]
        centre, variance = mean_and_variance(map(terms.raw, blocks), rows, weights)
        if (variance < 1e-5 * centre * centre).any():
            centred = (terms.raw(block) - centre[:, None] for block in blocks)
            variance = mean_and_variance(centred, rows, weights)[1]
        scale = np.sqrt(np.where(variance > 1e-24 * centre * centre, variance, np.inf))
        return replace(terms, centre=centre, scale=scale)

    def unscaled(self) -> "Terms":
        """The same terms without standardising. Powers keep their centred and scaled columns."""
        return replace(
            self,
            origin=self.origin * (self.degree > 1),
            centre=np.zeros_like(self.centre),
            scale=np.where(self.constant[1:], np.inf, 1.0),
        )

    def carry(self, theta: Floats, other: "Terms") -> Floats:
        """The same scores, as coefficients of the same terms under another scaling."""
        intercepts, weights = self.fold(theta)
        if (self.origin != other.origin).any() or (self.unit != other.unit).any():
            moved = (self.origin - other.origin) / other.unit
            raw = np.hstack([intercepts, weights]) @ self._expand(moved, self.unit / other.unit)
            intercepts, weights = raw[:, :1], raw[:, 1:]
        scale = np.where(other.constant[1:], 0.0, other.scale)
        return np.hstack([intercepts + weights @ other.centre[:, None], weights * scale])

    def __len__(self) -> int:
        return len(self.features) + 1 if self.plain else len(self.listed)

    @cached_property
    def listed(self) -> tuple[Term, ...]:
        listed = [Term(())]
        for index, feature in enumerate(self.features):
            levels = range(1, len(feature.levels)) if feature.levels else [None]
            listed += [Term((index,), level) for level in levels]
        numeric = [index for index, feature in enumerate(self.features) if not feature.levels]
        for power in range(2, self.degree + 1):
            listed += map(Term, combinations_with_replacement(numeric, power))
        return tuple(listed)

    @cached_property
    def _positions(self) -> dict[Term, int]:
        return {term: position for position, term in enumerate(self.listed)}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self._name(term) for term in self.listed)

    def _name(self, term: Term) -> str:
        if term.level is not None:
            feature = self.features[term.factors[0]]
            return f"{feature.name}={feature.levels[term.level]}"
        powers = (
            self.features[index].name + (f"^{power}" if power > 1 else "")
            for index, power in Counter(term.factors).items()
        )
        return "*".join(powers) or INTERCEPT

    @property
    def constant(self) -> Mask:
        return np.concatenate([[False], self.scale == np.inf])

    def with_multiples(self, marked: Mask) -> Mask:
        """These terms, and every product that has one of them as a part."""
        marked = marked.copy()
        for position, (factors, _) in enumerate(self.listed):
            if len(factors) > 1:
                parts = map(Term, combinations(factors, len(factors) - 1))
                marked[position] |= any(marked[self._positions[part]] for part in parts)
        return marked

    def raw(self, columns: Floats) -> Floats:
        if self.plain:
            return columns
        raw = np.empty((len(self) - 1, columns.shape[1]), np.result_type(columns, float))
        for row, (factors, level) in zip(raw, self.listed[1:], strict=True):
            last = factors[-1]
            if level is not None:
                np.equal(columns[last], level, out=row)
            elif len(factors) == 1:
                np.subtract(columns[last], self.origin[last], out=row)
                row /= self.unit[last]
            else:
                lower, linear = self._positions[Term(factors[:-1])], self._positions[Term((last,))]
                np.multiply(raw[lower - 1], raw[linear - 1], out=row)
        return raw

    def as_given(self, case: Floats) -> Floats:
        """One case's terms in the data's units: what the reported coefficients multiply."""
        return np.array(
            [
                case[list(factors)].prod() if level is None else case[factors[0]] == level
                for factors, level in self.listed
            ]
        )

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
        if not self.plain:
            folded, sizes = folded @ self._expansion, sizes @ np.abs(self._expansion)
        return np.where(np.abs(folded) < 4e-15 * sizes, 0.0, folded)  # only rounding was left

    @cached_property
    def unit_rows(self) -> Floats:
        """Row j turns standardised coefficients into coefficient j in the data's units."""
        return self.in_units(np.eye(len(self))).T

    @cached_property
    def _expansion(self) -> Floats:
        return self._expand(self.origin, self.unit)

    def _expand(self, origin: Floats, unit: Floats) -> Floats:
        """Each term of (column − origin) / unit, multiplied out into powers of the columns."""
        expansion = np.eye(len(self))
        for position, (factors, level) in enumerate(self.listed):
            if factors and level is None:
                last = factors[-1]
                lower = expansion[self._positions[Term(factors[:-1])]] / unit[last]
                expansion[position] = -origin[last] * lower
                for index in np.flatnonzero(lower):
                    raised = Term(tuple(sorted((*self.listed[index].factors, last))))
                    expansion[position, self._positions[raised]] += lower[index]
        return expansion


def count_terms(features: tuple[Feature, ...], degree: int) -> int:
    """How many terms there would be, intercept included, without listing them."""
    text = [len(feature.levels) - 1 for feature in features if feature.levels]
    return math.comb(len(features) - len(text) + degree, degree) + sum(text)
