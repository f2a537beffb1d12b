"""A model's terms as the user states them: a sum of products of columns, each in some shape."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

from lrviz.core.data.dataset import Feature

VariableShape = Literal["line", "power", "log", "sqrt", "poly", "spline", "categories"]
PLAIN_NAME = r"(?![\d.])[\w.]+"


class Variable(NamedTuple):
    column: str
    shape: VariableShape = "line"
    size: float = 0  # a power, a degree, degrees of freedom, or what is added before a logarithm

    def spelt(self, column: str) -> str:
        size = f"{abs(self.size):.15g}"
        shift = f" {'-' if self.size < 0 else '+'} {size}" * bool(self.size)
        return {
            "line": column,
            "power": f"{column}^{size}",
            "log": f"log({column}{shift})",
            "sqrt": f"sqrt({column})",
            "poly": f"poly({column}, {size})",
            "spline": f"spline({column}, {size})",
            "categories": f"C({column})",
        }[self.shape]

    @property
    def name(self) -> str:
        return self.column if self.shape == "categories" else self.spelt(self.column)

    @property
    def text(self) -> str:
        """As it is typed."""
        plain = re.fullmatch(PLAIN_NAME, self.column)
        return self.spelt(self.column if plain else f"`{self.column.replace('`', '``')}`")

    @property
    def power(self) -> int:
        """Of a line or a single power; 0 for other shapes."""
        return {"line": 1, "power": int(self.size)}.get(self.shape, 0)

    def spans(self, other: "Variable") -> bool:
        """Whether its terms can make those of the other."""
        highest = {"poly": self.size, "spline": 1}.get(self.shape, 0)
        return self == other or (self.column == other.column and 0 < other.power <= highest)


Product = tuple[Variable, ...]


def power_of(column: str, power: int) -> Variable:
    return Variable(column, "power", power) if power > 1 else Variable(column)


def product_name(product: Product) -> str:
    return "*".join(each.name for each in product)


def contains(outer: Product, inner: Product) -> bool:
    """As an interaction contains its main effects, and a power the lower ones."""

    def atoms(product: Product) -> Counter[Variable]:
        counted: Counter[Variable] = Counter()
        for each in product:
            counted[Variable(each.column) if each.power else each] += each.power or 1
        return counted

    return atoms(inner) < atoms(outer)


@dataclass(frozen=True)
class ModelFormula:
    products: tuple[Product, ...]

    @classmethod
    def of(cls, products: Iterable[Product]) -> "ModelFormula":
        """Each once, in the order given, but with main effects first."""
        distinct: dict[frozenset[Variable], Product] = {}
        for product in filter(None, products):
            distinct.setdefault(frozenset(product), tuple(dict.fromkeys(product)))
        return cls(tuple(sorted(distinct.values(), key=len)))

    @classmethod
    def polynomial(cls, features: Sequence[Feature], degree: int) -> "ModelFormula":
        """Every column, and the numeric ones' powers and products."""
        numbers = [feature.name for feature in features if not feature.levels]
        products: list[Product] = [(Variable(feature.name),) for feature in features]
        for power in range(2, degree + 1):
            for columns in combinations_with_replacement(numbers, power):
                products.append(tuple(power_of(*each) for each in Counter(columns).items()))
        return cls(tuple(products))

    @cached_property
    def text(self) -> str:
        return " + ".join(":".join(each.text for each in part) for part in self.products) or "1"

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(each for product in self.products for each in product))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.column for each in self.variables))

    @property
    def categorical(self) -> tuple[str, ...]:
        return tuple(each.column for each in self.variables if each.shape == "categories")

    def is_like(self, other: "ModelFormula") -> bool:
        """But for the order."""
        return set(map(frozenset, self.products)) == set(map(frozenset, other.products))

    def difference(self, before: "ModelFormula | None") -> str:
        """For reading: as what was added to and taken from the one before, if that is shorter."""

        def written(product: Product) -> str:
            return ":".join(each.name for each in product)

        whole = " + ".join(map(written, self.products)) or "1"
        if before is None:
            return whole
        ours, theirs = (set(map(frozenset, each.products)) for each in (self, before))
        changes = [f"+ {written(each)}" for each in self.products if frozenset(each) not in theirs]
        changes += [f"− {written(each)}" for each in before.products if frozenset(each) not in ours]
        return min(whole, " ".join(changes), key=len)

    def has(self, product: Product) -> bool:
        return set(product) in map(set, self.products)

    def plus(self, product: Product) -> "ModelFormula":
        return self.of((*self.products, product))

    def minus(self, product: Product) -> "ModelFormula":
        return self.of(each for each in self.products if set(each) != set(product))

    def without(self, column: str) -> "ModelFormula":
        """And without its interactions."""
        return self.of(
            product for product in self.products if all(each.column != column for each in product)
        )

    def reshaped(self, variable: Variable) -> "ModelFormula":
        """With its column in that shape throughout."""
        return self.of(
            tuple(variable if each.column == variable.column else each for each in product)
            for product in self.products
        )
