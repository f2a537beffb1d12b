"""What a model weighs: a list of terms, each a product of factors that are made from one column."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations
from operator import mul
from typing import Any, NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.base.expression import Expression
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Feature
from lrviz.core.data.factors import Factor, Floor, Level, Number
from lrviz.core.data.formula import Product, product_name

INTERCEPT = Phrase("(intercept)")
_FEWEST_CODED = 30
_MOST_DENSE = 2000  # terms, for a matrix of them by them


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
    def parts(self) -> Iterator["Term"]:
        """It without one of its factors, the last first."""
        return map(Term, combinations(self.factors, len(self.factors) - 1) if self.factors else ())

    @classmethod
    def of(cls, factors: Iterable[Factor]) -> "Term":
        return cls(tuple(sorted(factors, key=lambda each: (each.feature, repr(each)))))


class TermGroup(NamedTuple):
    """Terms that stand or fall together, such as a column's levels or a spline's basis."""

    product: Product
    positions: range

    @property
    def name(self) -> str:
        return product_name(self.product)


@dataclass(frozen=True)
class CodedColumn:
    """The terms of a text column on its own, of which a row has at most one."""

    feature: int
    first_level: int
    positions: slice
    count: int

    def codes(self, column: Floats) -> Floats:
        """Each row's term among them, or else their count."""
        codes = column - self.first_level
        return np.where((codes >= 0) & (codes < self.count), codes, self.count)


@dataclass(frozen=True, eq=False)
class TermList:
    """The intercept comes first."""

    features: tuple[Feature, ...]
    terms: tuple[Term, ...]
    groups: tuple[TermGroup, ...]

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
    def coded(self) -> list[CodedColumn]:
        """The widest first. None where the levels are so few that plain terms are quicker."""
        found = [
            CodedColumn(first.feature, first.level, slice(at.start, at.stop), len(at))
            for product, at in self.groups
            if len(product) == 1 and isinstance(first := self.terms[at.start].factors[0], Level)
        ]
        many = sum(each.count for each in found) >= _FEWEST_CODED
        return sorted(found, key=lambda each: -each.count) * many

    @cached_property
    def uncoded(self) -> "TermList":
        if not self.coded:
            return self
        starts = {each.positions.start for each in self.coded}
        return self.only(each for each in self.groups if each.positions.start not in starts)

    @cached_property
    def uncoded_positions(self) -> Ints:
        kept = np.ones(len(self), dtype=bool)
        for each in self.coded:
            kept[each.positions] = False
        return np.flatnonzero(kept)

    @cached_property
    def movable(self) -> Mask:
        """The numeric features whose origin can move and leave the terms' span as it is."""
        movable = np.array([not feature.levels for feature in self.features])
        for term in self.terms:
            for part, factor in zip(term.parts, reversed(term.factors), strict=True):
                if isinstance(factor, Number) and part not in self.positions:
                    movable[factor.feature] = False
        return movable

    @cached_property
    def floors(self) -> dict[int, Floor]:
        """By feature, for those that are under a logarithm or a root."""
        found = {(each.feature, each.floor) for term in self.terms for each in term.factors}
        floors = sorted((floor.bound, not floor.reached, at) for at, floor in found if floor)
        return {at: Floor(bound, not open_end) for bound, open_end, at in floors}

    def defined(self, columns: Floats) -> Mask:
        """The rows at which every term has a value."""
        defined: Mask = np.logical_and.reduce(np.isfinite(columns))
        for at, floor in self.floors.items():
            defined &= floor.admits(columns[at])
        return defined

    def involving(self, feature: int) -> Mask:
        return np.array([any(each.feature == feature for each in term.factors) for term in self])

    def only(self, groups: Iterable[TermGroup]) -> "TermList":
        terms, kept = [self.terms[0]], []
        for product, positions in groups:
            kept.append(TermGroup(product, range(len(terms), len(terms) + len(positions))))
            terms += self.terms[positions.start : positions.stop]
        return TermList(self.features, tuple(terms), tuple(kept))

    @cached_property
    def stand_alone(self) -> Mask:
        """The terms whose coefficient says something by itself, as that of a power does not."""
        products = [group.product for group in self.groups]
        mains = Counter(product[0].column for product in products if len(product) == 1)
        curved = {column for column, count in mains.items() if count > 1} | {
            each.column
            for product in products
            for each in product
            if each.shape in ("power", "poly", "spline")
        }
        alone = np.ones(len(self), dtype=bool)
        for product, positions in self.groups:
            alone[positions] = not any(each.column in curved for each in product)
        return alone

    def power_of(self, feature: int) -> int | None:
        """The degree of the scores along a numeric feature; None if they are no polynomial."""
        uses = [[each for each in term.factors if each.feature == feature] for term in self.terms]
        polynomial = all(isinstance(each, Number) for factors in uses for each in factors)
        return max(map(len, uses)) if polynomial else None

    def evaluate(
        self,
        columns: Floats,
        origin: Floats,
        unit: Floats,
        counted: Callable[[int], bool] | None = None,
    ) -> Floats:
        """All but the intercept, × rows. Factors of features that are not `counted` are 1."""
        values = np.empty((len(self._steps), columns.shape[1]), np.result_type(columns, float))
        for row, step in self._steps:
            if isinstance(step, Factor) and counted and not counted(step.feature):
                values[row] = 1.0
            elif isinstance(step, Factor):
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

    def expansion(self, origin: Floats, unit: Floats) -> Any:
        """Each term of the scaled columns, multiplied out into terms of the columns as given."""
        rows, columns, weights = list[int](), list[int](), list[float]()
        for row, term in enumerate(self.terms):
            sums = {Term(()): 1.0}
            for factor in term.factors:
                at, scaled = factor.feature, isinstance(factor, Number)
                lower, sums = sums, defaultdict(float)
                for part, weight in lower.items():
                    sums[Term.of((*part.factors, factor))] += (
                        weight / unit[at] if scaled else weight
                    )
                    if scaled and origin[at]:
                        sums[part] -= weight / unit[at] * origin[at]
            rows += [row] * len(sums)
            columns += [self.positions[part] for part in sums]
            weights += sums.values()
        if len(self) > _MOST_DENSE:
            from scipy.sparse import csr_array

            return csr_array((weights, (rows, columns)), shape=(len(self), len(self)))
        expansion = np.zeros((len(self), len(self)))
        expansion[rows, columns] = weights
        return expansion

    def with_multiples(self, marked: Mask) -> Mask:
        """These terms, and every product that has one of them as a part."""
        marked = marked.copy()
        for position, term in enumerate(self.terms):
            parts = (self.positions[part] for part in term.parts if part in self.positions)
            marked[position] |= any(marked[part] for part in parts)
        return marked
