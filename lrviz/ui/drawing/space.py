"""A box seen from any side, drawn with the same painter as the flat plots.

Places in the box run from −1 to 1 along each axis. There is no perspective, so from the side and
from above it is exactly the flat picture.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtGui import QColor

from lrviz.core.base.arrays import Floats, Ints
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.kit import theme

_HEIGHT = 0.72  # of the box, for a width of 1
_SQUARE = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
SPANS = (-1.62, 1.62), (-1.3, 1.25)  # that show the box from the usual angles


class Space:
    def __init__(self, canvas: Canvas, turn: float, tilt: float) -> None:
        """In degrees: around the upright axis, and from level (0) to straight down (90)."""
        self.canvas, self.tilt, self.angles = canvas, tilt, (turn, tilt)
        (cos, sin), (level, down) = ((math.cos(a), math.sin(a)) for a in np.radians([turn, tilt]))
        self._away = np.array([sin, cos])
        self._seen = np.array(
            [
                [cos, sin * down, sin * level],
                [-sin, cos * down, cos * level],
                [0, _HEIGHT * level, -_HEIGHT * down],
            ]
        )
        self._seen[:, :2] *= min(
            1.16 / np.abs(self._seen[:, 1]).sum(), 1
        )  # so that all of it shows

    def seen(self, xs: Floats, ys: Floats, zs: Floats | float) -> Floats:
        """Along a last axis: across and up in the plot, and the distance from the eye."""
        seen: Floats = np.stack(np.broadcast_arrays(xs, ys, zs), axis=-1) @ self._seen
        return seen

    def line(self, xs: Floats, ys: Floats, zs: Floats | float, colour: str, width: float) -> None:
        across, up, _ = self.seen(xs, ys, zs).T
        self.canvas.line(across, up, colour, width)

    def points(self, points: PointLayer, zs: Floats) -> PointLayer:
        """As the plot has them."""
        across, up, _ = self.seen(points.xs, points.ys, zs).T
        return replace(points, xs=across, ys=up)

    def sheet(self, z: float, colour: str) -> None:
        """A level one, right across the box."""
        tint = round(32 * math.cos(math.radians(self.tilt)))  # from above it would muddy all
        self.canvas.area(
            [self.seen(_SQUARE[:, 0], _SQUARE[:, 1], z)[:, :2]], f"#{tint:02x}{colour[1:]}"
        )
        self.line(_SQUARE[:, 0], _SQUARE[:, 1], z, colour, 2)

    def patches(self, meshes: Iterable[tuple[Floats, Ints]], palette: Sequence[QColor]) -> None:
        """Each mesh is as `seen`, with a colour's number for each cell, or −1 to leave it out."""
        corners, numbers = [], []
        for mesh, colours in meshes:
            around = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], axis=2)
            corners.append(around[colours >= 0])
            numbers.append(colours[colours >= 0])
        every = np.concatenate(corners)
        order = np.argsort(-every[..., 2].sum(axis=1))
        colours_in_order = [palette[each] for each in np.concatenate(numbers)[order].tolist()]
        self.canvas.quads(every[order, :, :2], colours_in_order)

    def wires(self, mesh: Floats, colour: str, every: int = 1) -> None:
        """Along every so many rows and columns of a mesh. NaN leaves a gap."""
        lines = mesh[::every, :, :2], mesh[:, ::every, :2].swapaxes(0, 1)
        starts = np.concatenate([each[:, :-1].reshape(-1, 2) for each in lines])
        ends = np.concatenate([each[:, 1:].reshape(-1, 2) for each in lines])
        known = np.isfinite(starts[:, 1] + ends[:, 1])
        self.canvas.segments(starts[known], ends[known], colour)

    def walls(self) -> None:
        """The floor, and the two walls that are at the back."""
        colours, far = theme.current, np.where(self._away >= 0, 1.0, -1.0)
        one, other = _SQUARE.T
        sides = (one, other, -1.0), (far[0] + 0 * one, one, other), (one, far[1] + 0 * one, other)
        for at, side in enumerate(sides):
            outline = self.seen(*side)[:, :2]
            self.canvas.area([outline], theme.mix(colours.card, colours.muted, 0.04 + 0.025 * at))
            self.canvas.lines([outline], colours.border, 1)

    def name_axes(
        self, across: str, along: str, up: str, ticks: Sequence[tuple[float, str]]
    ) -> None:
        """Beside the floor's near edges, and up the edge that is furthest to the left."""
        canvas, muted, near = self.canvas, theme.current.muted, np.where(self._away >= 0, -1.0, 1.0)

        def write(text: str, place: Floats, anchor: tuple[float, float]) -> None:
            canvas.text(
                text, canvas.map.pixel(*(place @ self._seen)[:2]), muted, anchor, bold=False
            )

        for name, place in ((across, (0, 1.1 * near[1], -1)), (along, (1.1 * near[0], 0, -1))):
            if self.tilt < 8 and abs(self._seen[int(name is along), 0]) < 0.95:
                continue  # seen from the side, only an axis that runs across is one to read
            x = float((np.array(place) @ self._seen)[0])
            anchor = 0.5 - min(max(x, -0.5), 0.5), 0.5 if abs(x) > 1 and self.tilt > 60 else 0.0
            write(name, np.array(place), anchor)
        if self.tilt < 70:
            corner = min(_SQUARE, key=lambda each: each @ self._seen[:2, 0])
            self.line(corner[[0, 0]], corner[[1, 1]], np.array([-1.0, 1]), muted, 1)
            for z, text in ticks:
                write(text, np.append(corner, z), (1.05, 0.5))
            write(up, np.append(corner, 1.1), (0.3, 1))


@lru_cache(maxsize=32)
def ramp(colours: tuple[str, ...], steps: int, alpha: int) -> list[QColor]:
    """So many from each colour to the next."""
    pairs = pairwise(colours)
    mixed = (theme.mix(*pair, (at + 0.5) / steps) for pair in pairs for at in range(steps))
    return [QColor(f"#{alpha:02x}{each[1:]}") for each in mixed]


def cell_means(heights: Floats) -> Floats:
    return (heights[:-1, :-1] + heights[1:, :-1] + heights[:-1, 1:] + heights[1:, 1:]) / 4
