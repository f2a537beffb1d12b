"""The loss over two coefficients: as contours with their values, or as a bowl."""

from collections.abc import Sequence

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.lab.surface import Surface
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.contours import Contours
from lrviz.ui.drawing.space import Space, cell_means, ramp
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import figure

_LEVELS, _SHADES = 12, 14
_RINGS = [0, 4, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16]  # of the survey's, out to the run's start


def draw_contours(canvas: Canvas, surface: Surface, start: Floats) -> None:
    """Their values stand off to the side of the way from the `start`."""
    colours, lowest = theme.current, surface.heights.min()
    rise = np.median(surface.heights[:, -1]) - lowest
    if not rise > 0:
        return
    contours, named = Contours(surface.xs, surface.ys, surface.heights), []
    for index, level in enumerate((lowest + 2 * rise * 0.55 ** np.arange(_LEVELS)).tolist(), 1):
        level = (
            float(f"{level:.3g}") if level - lowest > 0.03 * level else level
        )  # as it is written
        lines = contours.lines(level)
        canvas.area(
            contours.rings(-np.inf, level), theme.mix(colours.card, colours.muted, 0.03 * index)
        )
        canvas.lines(lines, theme.mix(colours.card, colours.muted, 0.55), 0.8)
        if lines and level - lowest > 0.03 * level:
            named.append((level, np.concatenate(lines)))
    across, up = surface.inside(start[:1], start[1:])
    aside = 1j * (complex(across[0], up[0]) or 1)
    written = [canvas.map.pixel(surface.xs[0, 0], surface.ys[0, 0])]
    for level, places in named:
        x, y = surface.inside(places[:, 0], places[:, 1])
        at = canvas.map.pixel(*places[np.abs(np.angle((x + 1j * y) / aside)).argmin()])
        apart = all((at - each).manhattanLength() > theme.px(38) for each in written)
        if apart and canvas.rect.adjusted(16, 8, -16, -8).contains(at):
            written.append(at)
            canvas.text(figure(level, 3), at, colours.muted, (0.5, 0.5), bold=False, backed=True)


class Bowl:
    def __init__(self, surface: Surface, space: Space) -> None:
        self._surface, self.space = surface, space
        self._heights = surface.heights[:, _RINGS]
        self._low, self._high = float(self._heights.min()), float(self._heights.max())
        self._reach = float(
            np.hypot(*surface.inside(surface.xs[0, _RINGS[-1]], surface.ys[0, _RINGS[-1]]))
        )

    def _placed(self, xs: Floats, ys: Floats, heights: Floats) -> Floats:
        across, along = self._surface.inside(xs, ys)
        ups = 2 * (heights - self._low) / (self._high - self._low or 1.0) - 1
        return self.space.seen(across / self._reach, along / self._reach, ups.clip(-1, 1.3))

    def seen(self, places: Floats) -> Floats:
        """From rows of two coefficients to the xs and ys at which they lie on the bowl."""
        xs, ys = places.T
        return self._placed(xs, ys, self._surface.height_at(xs, ys))[:, :2].T

    def draw(self, canvas: Canvas, names: Sequence[str]) -> None:
        surface, colours, space = self._surface, theme.current, Space(canvas, *self.space.angles)
        rays = np.append(np.arange(0, len(surface.xs) - 1, 2), 0)[:, None]
        heights = surface.heights[rays, _RINGS]
        mesh = self._placed(surface.xs[rays, _RINGS], surface.ys[rays, _RINGS], heights)
        depths = np.sqrt(
            (cell_means(heights) - self._low).clip(0) / (self._high - self._low or 1.0)
        )
        shades = (depths * _SHADES).astype(np.intp).clip(0, _SHADES - 1)
        space.walls()
        space.patches([(mesh, shades)], ramp((colours.accent, colours.card), _SHADES, 0x80))
        space.wires(mesh, "#58" + colours.muted[1:])
        ticks = [(-1.0, figure(self._low, 3)), (1.0, figure(self._high, 3))]
        across, along = (tr("θ of {name}", name=each) for each in names)
        space.name_axes(across, along, tr("loss"), ticks)
