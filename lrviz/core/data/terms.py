"""What a model weighs: a list of terms, each a product of factors that are made from one column."""

import math
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import combinations, combinations_with_replacement
from operator import mul
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.expression import Expression, call
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Feature

INTERCEPT = Phrase("(intercept)")


@dataclass(frozen=True)
class Factor(ABC):
    """A function of one column. Only `Number` uses the column's scaling."""

    feature: int

    @abstractmethod
    def name(self, feature: Feature) -> str: ...

    @abstractmethod
    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None: ...

    @abstractmethod
    def formula(self, given: Expression, scaled: Expression) -> Expression:
        """The same for an export, from the cell as it is given and as it is scaled."""

    @property
    def group(self) -> tuple[type, int]:
        return type(self), self.feature


@dataclass(frozen=True)
class Number(Factor):
    def name(self, feature: Feature) -> str:
        return feature.name

    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None:
        np.subtract(column, origin, out=out)
        out /= unit

    def formula(self, given: Expression, scaled: Expression) -> Expression:
        return scaled


@dataclass(frozen=True)
class Level(Factor):
    """1 where a text column has that level, and else 0."""

    level: int

    def name(self, feature: Feature) -> str:
        return f"{feature.name}={feature.levels[self.level]}"

    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None:
        np.equal(column, self.level, out=out)

    def formula(self, given: Expression, scaled: Expression) -> Expression:
        return call("equal", given, self.level)


class Term(NamedTuple):
    factors: tuple[Factor, ...]  # in the order of their features; none for the intercept

    def powers(self, features: Sequence[Feature]) -> list[tuple[str, int]]:
        counted = Counter(self.factors).items()
        return [(factor.name(features[factor.feature]), power) for factor, power in counted]

    def name(self, features: Sequence[Feature]) -> str:
        parts = (name + f"^{power}" * (power > 1) for name, power in self.powers(features))
        return "*".join(parts) or INTERCEPT

    def formula(self, given: Sequence[Expression], scaled: Sequence[Expression]) -> Expression:
        parts = (each.formula(given[each.feature], scaled[each.feature]) for each in self.factors)
        product: Expression = reduce(mul, parts)
        return product

    @property
    def group(self) -> tuple[tuple[type, int], ...]:
        """Terms of one group, such as a column's levels, stand or fall together."""
        return tuple(factor.group for factor in self.factors)

    @property
    def parts(self) -> Iterator["Term"]:
        """It without one of its factors, the last first."""
        return map(Term, combinations(self.factors, len(self.factors) - 1) if self.factors else ())

    def times(self, factor: Factor) -> "Term":
        return Term(tuple(sorted((*self.factors, factor), key=lambda each: each.feature)))


@dataclass(frozen=True, eq=False)
class TermList:
    """The intercept comes first."""

    features: tuple[Feature, ...]
    terms: tuple[Term, ...]

    def __len__(self) -> int:
        return len(self.terms)

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)

    @cached_property
    def positions(self) -> dict[Term, int]:
        return {term: position for position, term in enumerate(self.terms)}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(term.name(self.features) for term in self.terms)

    @cached_property
    def most_factors(self) -> int:
        return max(len(term.factors) for term in self.terms)

    @property
    def has_products(self) -> bool:
        return self.most_factors > 1

    @cached_property
    def are_the_columns(self) -> bool:
        return self.terms[1:] == tuple(Term((Number(at),)) for at in range(len(self.features)))

    @cached_property
    def movable(self) -> Mask:
        """The numeric features whose origin can move and leave the terms' span as it is."""
        movable = np.array([not feature.levels for feature in self.features])
        for term in self.terms:
            for part, factor in zip(term.parts, reversed(term.factors), strict=True):
                if isinstance(factor, Number) and part not in self.positions:
                    movable[factor.feature] = False
        return movable

    def power_of(self, feature: int) -> int | None:
        """The degree of the scores along a numeric feature; None if they are no polynomial."""
        uses = [[each for each in term.factors if each.feature == feature] for term in self.terms]
        polynomial = all(isinstance(each, Number) for factors in uses for each in factors)
        return max(map(len, uses)) if polynomial else None

    def evaluate(self, columns: Floats, origin: Floats, unit: Floats) -> Floats:
        """All but the intercept, × rows."""
        values = np.empty((len(self._steps), columns.shape[1]), np.result_type(columns, float))
        for row, step in self._steps:
            if isinstance(step, Factor):
                at = step.feature
                step.evaluate(columns[at], origin[at], unit[at], out=values[row])
            else:
                np.multiply(values[step[0]], values[step[1]], out=values[row])
        return values[: len(self) - 1]

    @cached_property
    def _steps(self) -> list[tuple[int, Factor | tuple[int, int]]]:
        """How each row is made: from a column, or from two earlier rows. Those past the terms' own
        are parts of products that are not terms themselves."""
        rows = {term.factors: row for row, term in enumerate(self.terms[1:])}
        steps: dict[int, Factor | tuple[int, int]] = {}

        def row_of(factors: tuple[Factor, ...]) -> int:
            row = rows.setdefault(factors, len(rows))
            if row not in steps:
                steps[row] = (
                    (row_of(factors[:-1]), row_of(factors[-1:])) if factors[1:] else factors[0]
                )
            return row

        for term in self.terms[1:]:
            row_of(term.factors)
        return list(steps.items())

    def expansion(self, origin: Floats, unit: Floats) -> Floats:
        """Each term of the scaled columns, multiplied out into terms of the columns as given."""
        expansion = np.zeros((len(self), len(self)))
        for row, term in zip(expansion, self.terms, strict=True):
            sums = {Term(()): 1.0}
            for factor in term.factors:
                at, scaled = factor.feature, isinstance(factor, Number)
                lower, sums = sums, defaultdict(float)
                for part, weight in lower.items():
                    sums[part.times(factor)] += weight / unit[at] if scaled else weight
                    if scaled and origin[at]:
                        sums[part] -= weight / unit[at] * origin[at]
            row[[self.positions[part] for part in sums]] = list(sums.values())
        return expansion

    def with_multiples(self, marked: Mask) -> Mask:
        """These terms, and every product that has one of them as a part."""
        marked = marked.copy()
        for position, term in enumerate(self.terms):
            parts = (self.positions[part] for part in term.parts if part in self.positions)
            marked[position] |= any(marked[part] for part in parts)
        return marked


@lru_cache(maxsize=32)
def polynomial_terms(features: tuple[Feature, ...], degree: int) -> TermList:
    """Every column, text by its levels but the first, and the numbers' powers and products."""
    terms, numbers = [Term(())], []
    for index, feature in enumerate(features):
        terms += [Term((Level(index, level),)) for level in range(1, len(feature.levels))]
        if not feature.levels:
            numbers.append(Number(index))
            terms.append(Term((numbers[-1],)))
    for power in range(2, degree + 1):
        terms += map(Term, combinations_with_replacement(numbers, power))
    return TermList(features, tuple(terms))


def count_polynomial_terms(features: tuple[Feature, ...], degree: int) -> int:
    """Without listing them, which may be millions."""
    text = [len(feature.levels) - 1 for feature in features if feature.levels]
    return math.comb(len(features) - len(text) + degree, degree) + sum(text)
