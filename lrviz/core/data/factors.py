"""What terms are made of: functions of one column, which evaluate, name and export themselves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.expression import Expression, call
from lrviz.core.data.dataset import Feature
from lrviz.core.data.formula import Variable

_LEAST = 1e-300  # stands in below a logarithm's floor, so that a plot can shade that side


class Floor(NamedTuple):
    """Under it a function has no value."""

    bound: float
    reached: bool  # it has one at the bound itself

    def admits(self, values: Floats) -> Mask:
        return values >= self.bound if self.reached else values > self.bound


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
    def floor(self) -> "Floor | None":
        return None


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


@dataclass(frozen=True)
class Logarithm(Factor):
    shift: float

    def name(self, feature: Feature) -> str:
        return Variable(feature.name, "log", self.shift).name

    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None:
        np.log(np.maximum(column + self.shift, _LEAST), out=out)

    def formula(self, given: Expression, scaled: Expression) -> Expression:
        return call("log", given + self.shift if self.shift else given)

    @property
    def floor(self) -> Floor:
        return Floor(0.0 - self.shift, reached=False)


@dataclass(frozen=True)
class SquareRoot(Factor):
    def name(self, feature: Feature) -> str:
        return Variable(feature.name, "sqrt").name

    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None:
        np.sqrt(np.maximum(column, 0.0), out=out)

    def formula(self, given: Expression, scaled: Expression) -> Expression:
        return call("sqrt", given)

    @property
    def floor(self) -> Floor:
        return Floor(0.0, reached=True)


@dataclass(frozen=True)
class Spline(Factor):
    """The natural cubic spline that is 1 at one knot and 0 at the others. Its coefficient is then
    the score at that knot, less that at the first."""

    knots: tuple[float, ...]
    knot: int  # from 1

    def name(self, feature: Feature) -> str:
        return f"{Variable(feature.name, 'spline', len(self.knots) - 1).name}[{self.knot}]"

    def evaluate(self, column: Floats, origin: float, unit: float, out: Floats) -> None:
        piece = np.searchsorted(self.knots, column, "right")
        cubic, square, slope, height = _pieces(self.knots)[self.knot].take(piece, axis=1)
        along = column - np.take((self.knots[0], *self.knots), piece)
        out[:] = ((cubic * along + square) * along + slope) * along + height

    def formula(self, given: Expression, scaled: Expression) -> Expression:
        """The sum of what each piece rises by, as far as the value has come."""
        first, *inner, last = _pieces(self.knots)[self.knot].T.tolist()
        parts = [(call("min", given, self.knots[0]) - self.knots[0]) * first[2]]
        for (start, end), (cubic, square, slope, _) in zip(
            pairwise(self.knots), inner, strict=True
        ):
            along = call("clip", given, start, end) - start
            parts.append(((along * cubic + square) * along + slope) * along)
        return call("sum", *parts, (given - call("min", given, self.knots[-1])) * last[2])


@lru_cache(maxsize=64)
def _pieces(knots: tuple[float, ...]) -> Floats:
    """Splines × powers from the third down × pieces, with a straight piece beyond each end."""
    from scipy.interpolate import CubicSpline

    splines = CubicSpline(knots, np.eye(len(knots)), bc_type="natural")
    ends = np.zeros((4, 2, len(knots)))
    ends[2], ends[3] = splines([knots[0], knots[-1]], 1), np.eye(len(knots))[[0, -1]]
    return np.concatenate([ends[:, :1], splines.c, ends[:, 1:]], axis=1).transpose(2, 0, 1)
