"""The points on the plane, with the marks that a frame lays over them."""

from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.view_state import ViewState
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.density_layer import DensityLayer
from lrviz.ui.drawing.point_layer import PointLayer, draw_shares, plane_points

_GRADES = 7


def draw_points(
    canvas: Canvas,
    frame: Frame,
    snapshot: Snapshot | None,
    view_state: ViewState,
    density_layer: DensityLayer | None,
    ringed: bool,
) -> None:
    """The points, with the batch lit, the misclassified ringed and the chosen ones circled."""
    point_layer, groups = plane_points(frame), frame.split.groups
    batch: Ints | list[int] = frame.drawn_batch if snapshot else []
    glow = markers.glow_marker(point_layer.size)
    if point_layer.size >= 5:
        point_layer.mark(canvas, batch, glow)
    if snapshot and view_state.sizing != "same":
        _draw_sized(canvas, point_layer, snapshot.weights_on_points(view_state.sizing))
    elif density_layer:
        canvas.layer("points", density_layer, density_layer.draw)
    elif frame.split.sampled:  # until the density is ready
        point_layer.part(frame.split.few_drawn, point_layer.size).draw(canvas)
    elif groups and frame.experiment.plane.y is None and frame.experiment.binary:
        rows = groups.first_rows
        draw_shares(
            canvas, point_layer.xs[rows], point_layer.ys[rows], groups.cases, point_layer.size
        )
    else:
        canvas.layer("points", point_layer, point_layer.draw)
        if snapshot and ringed and point_layer.weights is None:
            point_layer.mark(canvas, snapshot.misclassified, markers.miss_marker(point_layer.size))
    if point_layer.size < 5:  # underneath, it would be buried
        point_layer.mark(canvas, batch, glow)
    circled = [
        row
        for row in (view_state.row, view_state.selected)
        if row is not None and row < len(point_layer.xs)
    ]
    for row in circled if density_layer else ():  # it may be lost in the density
        point_layer.mark(canvas, [row], markers.point_marker(int(point_layer.labels[row]), 7))
    point_layer.mark(canvas, circled, markers.hover_marker(point_layer.size))


def _draw_sized(canvas: Canvas, point_layer: PointLayer, weights: Floats) -> None:
    """A marker's area goes with its weight, in a few steps; the lightest are drawn once."""
    if point_layer.weights is not None:
        weights, point_layer = (
            weights * point_layer.weights / point_layer.weights.mean(),
            replace(point_layer, weights=None),
        )
    small = replace(point_layer, size=max(0.45 * point_layer.size, 2.0))
    canvas.layer("small points", point_layer, small.draw)
    grades = np.minimum(
        np.sqrt(weights / max(float(weights.max()), 1.0)) * _GRADES, _GRADES - 1
    ).astype(np.intp)
    for grade in range(1, _GRADES):
        rows = np.flatnonzero(grades == grade)
        size = round(small.size * (1 + 4.5 * grade / _GRADES), 1)
        point_layer.part(rows, size).draw(canvas)
