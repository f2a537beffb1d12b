"""The data's points, as the views of the plane draw them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.places import Axes
from lrviz.lab.plane import Span, span_of
from lrviz.lab.split import Split
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme


@dataclass(frozen=True, eq=False)
class PointLayer:
    """Some or all of the drawn rows, each with a place in a view."""

    xs: Floats
    ys: Floats
    labels: Ints
    held: Mask
    size: float
    weights: Floats | None = None  # as shares of the heaviest; a marker's area goes with its own

    def draw(self, canvas: Canvas, only: int | None = None) -> None:
        """With `only`, the other classes are "the rest"."""
        if self.weights is not None:
            for rows, size in graded(self.weights, self.size):
                replace(self.part(rows, size), weights=None).draw(canvas, only)
            return
        counts = np.bincount(self.labels)
        order = sorted(
            np.flatnonzero(counts).tolist(), key=lambda label: (label == only, -counts[label])
        )
        # In several rounds, so that no class buries another. A rare one comes last.
        rounds = 1 if only is not None else min(1 + len(self.labels) // 1000, 12)
        rare = [label for label in order if 20 * counts[label] < counts.max() and rounds > 1]
        turns = [
            (label, slice(start, None, rounds), self.size)
            for start in range(rounds)
            for label in order
            if label not in rare
        ]
        for label, part, size in turns + [(each, slice(None), max(self.size, 6)) for each in rare]:
            members = self.labels[part] == label
            for held in (False, True) if self._any_held else (False,):
                chosen = members & (self.held[part] == held)
                marker = markers.point_marker(label if only in (None, label) else None, size, held)
                canvas.markers(self.xs[part][chosen], self.ys[part][chosen], marker)

    def mark(
        self, canvas: Canvas, rows: Mask | Ints | list[int] | slice, marker: markers.Marker
    ) -> None:
        canvas.markers(self.xs[rows], self.ys[rows], marker)

    def part(self, rows: Ints, size: float) -> "PointLayer":
        weights = None if self.weights is None else self.weights[rows]
        return PointLayer(
            self.xs[rows], self.ys[rows], self.labels[rows], self.held[rows], size, weights
        )

    @cached_property
    def _any_held(self) -> bool:
        return bool(self.held.any())


def graded(weights: Floats, size: float) -> Iterator[tuple[Ints, float]]:
    """Rows and their markers' width, the largest first, so that none hides a smaller."""
    widths = np.maximum(np.rint(2.4 * size * np.sqrt(weights)), min(size, 4))
    for width in np.unique(widths)[::-1].tolist():
        yield np.flatnonzero(widths == width), width


def draw_shares(canvas: Canvas, xs: Floats, shares: Floats, cases: Floats, size: float) -> None:
    """Groups' observed shares, as discs whose areas go with their cases."""
    fill, edge = "#90" + theme.current.muted[1:], theme.current.card
    for rows, width in graded(cases / cases.max(), size):
        canvas.markers(xs[rows], shares[rows], markers.Marker(markers.CIRCLE, width, fill, edge))


def axes_of(experiment: Experiment) -> Axes:
    plane = experiment.plane
    return Axes(plane.x, plane.y, experiment.binary and plane.y is None)


def plane_points(frame: Frame) -> PointLayer:
    return _plane_points(frame.split, axes_of(frame.experiment))


@lru_cache(maxsize=1)
def _plane_points(split: Split, axes: Axes) -> PointLayer:
    xs, ys = axes.places(split.data, split.drawn_rows)
    data, groups = split.drawn, split.groups
    if groups and axes.y is None:  # each row lies at its group's share
        xs = data.columns[axes.x]
        ys = groups.shares[data.positive if axes.binary else data.labels, groups.of_row]
    weights = None if data.weights is None or not data.rows else data.weights / data.weights.max()
    return PointLayer(xs, ys, data.labels, split.drawn_held, markers.size_for(len(xs)), weights)


def home_of(frame: Frame) -> tuple[Span, Span]:
    """Spans that show every row, drawn or not."""
    point_layer, plane, split = plane_points(frame), frame.experiment.plane, frame.split
    xs, ys = (
        np.append(values, split.extremes[:, axis]) if split.sampled and axis is not None else values
        for values, axis in ((point_layer.xs, plane.x), (point_layer.ys, plane.y))
    )
    return span_of(xs), span_of(ys)
