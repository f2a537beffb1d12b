"""Seeded synthetic data in the plane."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.setting_spec import Settings, even_stops, round_stops, setting
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset, Feature

MOST_POINTS = 10_000_000
MOST_DRAWN_CLASSES = 12
UTILITY = (0.5, 1.5, -1.0)  # the hidden utility's intercept and slopes


Points = Any  # a complex array, x + iy, which makes turning them easy


class Draw(NamedTuple):
    """What a generator works from. It may change `labels` in place."""

    random: "np.random.Generator"  # quoted, as numpy.random is slow to load
    labels: Ints  # dealt evenly
    classes: int
    noise: float

    def normal(self) -> Points:
        x, y = self.random.standard_normal((2, len(self.labels)))
        return x + 1j * y

    def scatter(self, size: float) -> Points:
        return size * self.noise * self.normal()

    def along(self) -> Floats:
        return self.random.uniform(size=len(self.labels))

    def turns(self) -> Points:
        """A direction for each row's class, evenly around the circle."""
        return np.exp(2j * np.pi * np.arange(self.classes) / self.classes)[self.labels]

    @property
    def from_middle(self) -> Floats:
        offsets: Floats = self.labels - (self.classes - 1) / 2
        return offsets


def _blobs(draw: Draw) -> Points:
    radius = (0.95 if draw.classes == 2 else 1.5) / np.sin(np.pi / draw.classes)
    start = np.exp(1.25j * np.pi)
    return radius * start * draw.turns() + draw.scatter(1.0)


def _row(draw: Draw) -> Points:
    return 1.15 * draw.from_middle + draw.scatter(1.0)


def _moons(draw: Draw) -> Points:
    side = 1 - 2 * (draw.labels % 2)
    angle = np.pi * draw.along()
    arcs = 2 * np.cos(angle) + 1j * side * (2 * np.sin(angle) - 0.5)
    return arcs + 2 * draw.from_middle + draw.scatter(0.39)


def _circles(draw: Draw) -> Points:
    rings = (1 + 1.6 * draw.labels) * np.exp(2j * np.pi * draw.along())
    return rings + draw.scatter(0.45)


def _xor(draw: Draw) -> Points:
    """Each class has two opposite clusters."""
    side = draw.random.choice([-1, 1], len(draw.labels))
    angle = np.pi * (draw.labels / draw.classes + 0.25)
    clusters = side * 1.5 / np.sin(np.pi / (2 * draw.classes)) * np.exp(1j * angle)
    return clusters + draw.scatter(0.8)


def _spiral(draw: Draw) -> Points:
    along = np.sqrt(draw.along())
    arms = (0.3 + 3.2 * along) * np.exp(2j * np.pi * along) * draw.turns()
    return arms + draw.scatter(0.7 / draw.classes)


def _stretched(draw: Draw) -> Points:
    long, short = 2.4 * draw.normal().real, draw.from_middle + draw.scatter(0.4).real
    return (long + 1j * short) * complex(np.exp(0.45j))


def _imbalanced(draw: Draw) -> Points:
    """The last class is rare: it keeps one in five of its rows."""
    last = np.flatnonzero(draw.labels == draw.classes - 1)
    given_away = last[max(1, len(last) // 5) :]
    draw.labels[given_away] = np.arange(len(given_away)) % (draw.classes - 1)
    return _blobs(draw)


def _outliers(draw: Draw) -> Points:
    """A few rows of the last class lie far out, behind the other classes."""
    points = _blobs(draw)
    last = np.flatnonzero(draw.labels == draw.classes - 1)
    far = last[: len(last) // 12]
    points[far] = -3 * points[last].mean() * np.exp(-0.7j) + draw.scatter(0.4)[far]
    return points


def _utility(draw: Draw) -> Points:
    """The label says whether utility plus normal noise is above zero, which is a probit model."""
    points = 1.3 * draw.normal()
    utility = UTILITY[0] + UTILITY[1] * points.real + UTILITY[2] * points.imag
    draw.labels[:] = utility + draw.scatter(1.0).real > 0
    return points


@dataclass(frozen=True)
class Shape:
    label: str
    help: str
    place: Callable[[Draw], Points]
    least_classes: int = 2
    most_classes: int = MOST_DRAWN_CLASSES
    names: tuple[str, ...] = tuple("ABCDEFGHIJKL")


SHAPES = {
    "blobs": Shape(Phrase("Blobs"), Phrase("Round clouds that a straight line suits"), _blobs),
    "moons": Shape(Phrase("Moons"), Phrase("Interlocking arcs: try degree 3"), _moons),
    "circles": Shape(Phrase("Circles"), Phrase("One ring inside another: try degree 2"), _circles),
    "xor": Shape(Phrase("XOR"), Phrase("Opposite corners agree: try degree 2"), _xor),
    "spiral": Shape(
        Phrase("Spiral"), Phrase("Arms that wind around each other: try degree 5"), _spiral
    ),
    "stretched": Shape(
        Phrase("Stretched"), Phrase("Correlated features, which slow descent down"), _stretched
    ),
    "imbalanced": Shape(
        Phrase("Imbalanced"), Phrase("One class is rare: try a lower threshold"), _imbalanced
    ),
    "outliers": Shape(
        Phrase("Outliers"), Phrase("A few far points pull on the boundary"), _outliers
    ),
    "utility": Shape(
        Phrase("Hidden utility"),
        Phrase(
            "A customer buys when a hidden utility is above zero; the true coefficients are known"
        ),
        _utility,
        most_classes=2,
        names=(Phrase("declines"), Phrase("buys")),
    ),
    "row": Shape(
        Phrase("In a row"),
        Phrase("One-vs-rest's middle classifier never says yes, and still wins the middle"),
        _row,
        least_classes=3,
    ),
}


@dataclass(frozen=True)
class SyntheticSettings(Settings):
    shape: str = setting(
        "blobs",
        Phrase("Shape"),
        Phrase("The pattern that points are drawn from"),
        choices={name: shape.label for name, shape in SHAPES.items()},
    )
    points: int = setting(
        200,
        Phrase("Points"),
        Phrase("The number of rows to generate"),
        limits=(2, MOST_POINTS),
        stops=round_stops(20, 100_000),
        format=",",
    )
    noise: float = setting(
        1.0,
        Phrase("Noise"),
        Phrase("How far points stray from their pattern"),
        limits=(0, 100),
        stops=even_stops(0, 3, 0.1),
        format=".1f",
    )
    classes: int = setting(
        2,
        Phrase("Classes"),
        Phrase("The number of classes"),
        limits=(2, MOST_DRAWN_CLASSES),
        stops=even_stops(2, MOST_DRAWN_CLASSES, 1),
    )

    def generate(self, seed: int) -> Dataset:
        shape = SHAPES[self.shape]
        count = min(max(self.classes, shape.least_classes), shape.most_classes, self.points)
        draw = Draw(np.random.default_rng(seed), np.arange(self.points) % count, count, self.noise)
        points = shape.place(draw)
        present = np.flatnonzero(np.bincount(draw.labels))
        labels = draw.labels if len(present) == count else np.searchsorted(present, draw.labels)
        return Dataset(
            (Feature("x₁"), Feature("x₂")),
            np.array([points.real, points.imag]),
            labels,
            tuple(shape.names[index] for index in present),
            positive=len(present) - 1,
        )

    @property
    def true_coefficients(self) -> tuple[float, ...] | None:
        """Those of the probit model that made the labels, where one did."""
        if self.shape != "utility" or not self.noise:
            return None
        return tuple(each / self.noise for each in UTILITY)
