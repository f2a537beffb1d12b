"""The points on the plane, with the marks that a frame lays over them."""

from dataclasses import replace

import numpy as np

from lrviz.core.arrays import Floats, Ints
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.outlook import Outlook
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.cloud import Cloud, draw_shares, plane_cloud
from lrviz.ui.drawing.swarm import Swarm

_GRADES = 7


def draw_points(
    canvas: Canvas,
    frame: Frame,
    snapshot: Snapshot | None,
    outlook: Outlook,
    swarm: Swarm | None,
) -> None:
    """The points, with the batch lit, the misclassified ringed and the chosen ones circled."""
    cloud, groups = plane_cloud(frame), frame.split.groups
    batch: Ints | list[int] = frame.drawn_batch if snapshot else []
    glow = markers.glow_marker(cloud.size)
    if cloud.size >= 5:
        cloud.mark(canvas, batch, glow)
    if snapshot and outlook.sizing != "same":
        _draw_sized(canvas, cloud, snapshot.weights_on_points(outlook.sizing))
    elif swarm:
        canvas.layer("points", swarm, swarm.draw)
    elif frame.split.sampled:  # until the density is ready
        cloud.part(frame.split.few_drawn, cloud.size).draw(canvas)
    elif groups and frame.experiment.plane.y is None and frame.experiment.binary:
        rows = groups.first_rows
        draw_shares(canvas, cloud.xs[rows], cloud.ys[rows], groups.cases, cloud.size)
    else:
        canvas.layer("points", cloud, cloud.draw)
        if snapshot and cloud.weights is None:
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
    if cloud.weights is not None:
        weights, cloud = (
            weights * cloud.weights / cloud.weights.mean(),
            replace(cloud, weights=None),
        )
    small = replace(cloud, size=max(0.45 * cloud.size, 2.0))
    canvas.layer("small points", cloud, small.draw)
    grades = np.minimum(
        np.sqrt(weights / max(float(weights.max()), 1.0)) * _GRADES, _GRADES - 1
    ).astype(np.intp)
    for grade in range(1, _GRADES):
        rows = np.flatnonzero(grades == grade)
        size = round(small.size * (1 + 4.5 * grade / _GRADES), 1)
        cloud.part(rows, size).draw(canvas)
