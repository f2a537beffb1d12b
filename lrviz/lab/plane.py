"""The slice through the features that is drawn, and grids of scores over it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.polynomial import chebyshev

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.subsample import spread
from lrviz.core.data.terms import TermList

Span = tuple[float, float]


def span_of(values: Floats, margin: float = 0.07) -> Span:
    if not values.size:
        return -4.0, 4.0
    low, high = float(values.min()), float(values.max())
    room = margin * (high - low) or 0.1 * abs(high) or 1.0
    return low - room, high + room


@dataclass(frozen=True)
class Plane:
    x: int
    y: int | None  # None with a single feature, when probability takes the upright axis
    held: tuple[float, ...]  # a value for each feature; those of the two axes go unused

    @classmethod
    def of(cls, data: Dataset) -> "Plane":
        """The first two numeric features, with the others at their median or commonest level."""
        order = sorted(range(len(data.features)), key=lambda at: bool(data.features[at].levels))
        columns = data.columns[:, data.rows_of(spread(data.cases, 10_000))]
        if not data.rows:
            columns = np.zeros((len(order), 1))
        held = (
            np.bincount(column.astype(np.intp)).argmax() if feature.levels else np.median(column)
            for feature, column in zip(data.features, columns, strict=True)
        )
        return cls(order[0], order[1] if len(order) > 1 else None, tuple(map(float, held)))

    @property
    def axes(self) -> list[int]:
        """The one or two features that are drawn."""
        return [self.x] if self.y is None else [self.x, self.y]

    def holding(self, feature: int, value: float) -> "Plane":
        if not abs(value) < 1e40:
            raise InputError(Phrase("A feature cannot be held at {value}.", value=value))
        return replace(self, held=(*self.held[:feature], float(value), *self.held[feature + 1 :]))

    def along(self, axis: str, feature: int) -> "Plane":
        """With that feature along "x" or "y"; if it was along the other, the two swap."""
        if self.y is None:
            return self
        if axis == "x":
            return replace(self, x=feature, y=self.x if feature == self.y else self.y)
        return replace(self, y=feature, x=self.y if feature == self.x else self.x)

    def columns(self, xs: Floats, ys: Floats) -> Floats:
        """Whole cases for these places on the plane."""
        columns = np.repeat(np.array(self.held)[:, None], len(xs), axis=1)
        columns[self.x] = xs
        if self.y is not None:
            columns[self.y] = ys
        return columns


def snap(features: tuple[Feature, ...], columns: Floats) -> Floats:
    """Move the values of text features to their nearest level, in place."""
    for feature, column in zip(features, columns, strict=True):
        if feature.levels:
            np.clip(np.rint(column), 0, len(feature.levels) - 1, out=column)
    return columns


class Grid:
    """Evenly spaced places over part of the plane.

    Along an axis in which the terms are a polynomial, the scores at a few nodes give all the rest
    exactly, at a cost that depends on neither the number of features nor of terms.
    """

    def __init__(
        self,
        terms: TermList,
        plane: Plane,
        spans: tuple[Span, Span],
        shape: tuple[int, int],
    ) -> None:
        self.xs, self.ys = (
            np.linspace(*span, size) for span, size in zip(spans, shape, strict=True)
        )
        self._up: Floats
        x_nodes, self._across = _nodes(terms, plane.x, self.xs)
        y_nodes, self._up = (
            (np.zeros(1), np.ones((len(self.ys), 1)))
            if plane.y is None
            else _nodes(terms, plane.y, self.ys)
        )
        self._features, self._plane = terms.features, plane
        straight = all(terms.power_of(axis) == 1 for axis in plane.axes)
        self.flat = straight and not terms.has_products  # the scores are planes
        self._columns = plane.columns(np.tile(x_nodes, len(y_nodes)), y_nodes.repeat(len(x_nodes)))

    def fill(self, scores: Callable[[Floats], Floats]) -> Floats:
        """Outputs × ys × xs, from a function of columns that weighs the grid's terms."""
        at_nodes = scores(self._columns).reshape(-1, self._up.shape[1], self._across.shape[1])
        return self._up @ at_nodes @ self._across.T

    def evaluate(self, function: Callable[[Floats], Floats]) -> Floats:
        """Ys × xs, from any function of columns, place by place."""
        rows = (self._plane.columns(self.xs, np.full(len(self.xs), y)) for y in self.ys)
        return np.array([function(snap(self._features, row)) for row in rows])


def _nodes(terms: TermList, axis: int, places: Floats) -> tuple[Floats, Floats]:
    """Nodes along one axis, and the matrix that takes values there to the places."""
    feature, power = terms.features[axis], terms.power_of(axis)
    if feature.levels:
        levels, nearest = np.unique(snap((feature,), places[None].copy())[0], return_inverse=True)
        return levels, np.eye(len(levels))[nearest]
    if power is None:
        return places, np.eye(len(places))
    nodes, weights = _chebyshev(len(places), power)
    return places[0] + (nodes + 1) / 2 * (places[-1] - places[0]), weights


@cache
def _chebyshev(count: int, power: int) -> tuple[Floats, Floats]:
    nodes = chebyshev.chebpts1(power + 1)
    even = chebyshev.chebvander(np.linspace(-1, 1, count), power)
    return nodes, even @ np.linalg.inv(chebyshev.chebvander(nodes, power))
