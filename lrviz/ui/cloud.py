"""The data's points, as the views of the plane draw them."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from lrviz.core.arrays import Floats, Ints, Mask
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.outlook import Outlook
from lrviz.lab.places import Axes
from lrviz.lab.plane import Grid, Span
from lrviz.lab.split import Split
from lrviz.ui import markers, theme
from lrviz.ui.canvas import Canvas, Mapping

if TYPE_CHECKING:
    from lrviz.ui.swarm import Swarm

_GRADES = 7


def span_of(values: Floats, margin: float = 0.07) -> Span:
    if not values.size:
        return -4.0, 4.0
    low, high = float(values.min()), float(values.max())
    room = margin * (high - low) or 0.1 * abs(high) or 1.0
    return low - room, high + room


@dataclass(frozen=True, eq=False)
class Cloud:
    """Some or all of the drawn rows, each with a place in a view."""

    xs: Floats
    ys: Floats
    labels: Ints
    held: Mask
    size: float

    def draw(self, canvas: Canvas, only: int | None = None) -> None:
        """With `only`, the other classes are "the rest"."""
        counts = np.bincount(self.labels)
        order = sorted(
            np.flatnonzero(counts).tolist(), key=lambda label: (label == only, -counts[label])
        )
        # In several rounds, so that where classes overlap none buries another.
        rounds = 1 if only is not None else min(1 + len(self.labels) // 1000, 12)
        for start in range(rounds):
            part = slice(start, None, rounds)
            for label in order:
                members = self.labels[part] == label
                for held in (False, True) if self._any_held else (False,):
                    chosen = members & (self.held[part] == held)
                    shown = label if only in (None, label) else None
                    marker = markers.point_marker(shown, self.size, held)
                    canvas.markers(self.xs[part][chosen], self.ys[part][chosen], marker)

    def mark(
        self, canvas: Canvas, rows: Mask | Ints | list[int] | slice, marker: markers.Marker
    ) -> None:
        canvas.markers(self.xs[rows], self.ys[rows], marker)

    def part(self, rows: Ints, size: float) -> "Cloud":
        return Cloud(self.xs[rows], self.ys[rows], self.labels[rows], self.held[rows], size)

    @cached_property
    def _any_held(self) -> bool:
        return bool(self.held.any())


def axes_of(experiment: Experiment) -> Axes:
    plane = experiment.plane
    return Axes(plane.x, plane.y, experiment.binary and plane.y is None)


def plane_cloud(frame: Frame) -> Cloud:
    return _plane_cloud(frame.split, axes_of(frame.experiment))


@lru_cache(maxsize=1)
def _plane_cloud(split: Split, axes: Axes) -> Cloud:
    xs, ys = axes.places(split.data, split.drawn_rows)
    return Cloud(xs, ys, split.drawn.labels, split.drawn_held, markers.size_for(len(xs)))


def home_of(frame: Frame) -> tuple[Span, Span]:
    """Spans that show every row, drawn or not."""
    cloud, plane, split = plane_cloud(frame), frame.experiment.plane, frame.split
    xs, ys = (
        np.append(values, split.extremes[:, axis]) if split.sampled and axis is not None else values
        for values, axis in ((cloud.xs, plane.x), (cloud.ys, plane.y))
    )
    return span_of(xs), span_of(ys)


def draw_points(
    canvas: Canvas,
    frame: Frame,
    snapshot: Snapshot | None,
    outlook: Outlook,
    swarm: "Swarm | None" = None,
) -> None:
    """The points, with the batch lit, the misclassified ringed and the chosen ones circled."""
    cloud = plane_cloud(frame)
    batch: Ints | list[int] = frame.drawn_batch if snapshot else []
    glow = markers.glow_marker(cloud.size)
    if cloud.size >= 5:
        cloud.mark(canvas, batch, glow)
    if snapshot and outlook.sizing != "same":
        _draw_sized(canvas, cloud, snapshot.weights_on_points(outlook.sizing))
    elif swarm:
        canvas.layer("points", swarm, swarm.draw)
    else:
        canvas.layer("points", cloud, cloud.draw)
        if snapshot:
            cloud.mark(canvas, snapshot.misclassified, markers.miss_marker(cloud.size))
    if cloud.size < 5:  # underneath, it would be buried
        cloud.mark(canvas, batch, glow)
    circled = [
        row for row in (outlook.row, outlook.selected) if row is not None and row < len(cloud.xs)
    ]
    for row in circled if swarm else ():  # it may be lost in the density
        cloud.mark(canvas, [row], markers.point_marker(int(cloud.labels[row]), 7))
    cloud.mark(canvas, circled, markers.hover_marker(cloud.size))


def _draw_sized(canvas: Canvas, cloud: Cloud, weights: Floats) -> None:
    """A marker's area goes with its weight, in a few steps; the lightest are drawn once."""
    small = replace(cloud, size=max(0.45 * cloud.size, 2.0))
    canvas.layer("small points", cloud, small.draw)
    grades = np.minimum(
        np.sqrt(weights / max(float(weights.max()), 1.0)) * _GRADES, _GRADES - 1
    ).astype(np.intp)
    for grade in range(1, _GRADES):
        rows = np.flatnonzero(grades == grade)
        size = round(small.size * (1 + 4.5 * grade / _GRADES), 1)
        cloud.part(rows, size).draw(canvas)


def grid_for(frame: Frame, mapping: Mapping, cell: float, degree: int | None = None) -> Grid:
    """A grid over what is on show, with about `cell` pixels between its places."""
    experiment, rect = frame.experiment, mapping.rect
    cell = max(cell * theme.zoom, (rect.width() * rect.height() / 30_000) ** 0.5)
    shape = int(rect.width() / cell) + 2, int(rect.height() / cell) + 2
    return _grid(
        experiment.data.features,
        experiment.plane,
        degree or experiment.fitting.degree,
        (mapping.xs, mapping.ys),
        shape,
    )


_grid = lru_cache(maxsize=12)(Grid)
