"""All the rows of large data on the plane: a shaded density, and the lonely ones as markers."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Ints
from lrviz.lab.density import Density, density
from lrviz.lab.frame import Frame
from lrviz.lab.places import Axes
from lrviz.lab.plane import Span
from lrviz.lab.split import Split
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.point_layer import PointLayer, axes_of, plane_points
from lrviz.ui.kit import theme
from lrviz.ui.state.view_context import FrameSource

_CELL = 3  # pixels
_MARGIN = 0.15  # on each side, so that a pan does not at once reach the edge
_FAINTEST = 0.35


@dataclass(frozen=True, eq=False)
class DensityLayer:
    subject: object  # what it shows, apart from where the camera is
    split: Split
    density: Density
    colours: NDArray[np.uint32]
    singles: PointLayer

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(self.colours, self.density.spans)
        self.singles.draw(canvas)


def density_layer_of(
    frame: Frame, mapping: Mapping, frames: FrameSource, view: str
) -> DensityLayer | None:
    """The latest that there is, which may be for where the camera just was."""
    if not frame.split.sampled:
        return None
    axes, zoom = axes_of(frame.experiment), 1 + 2 * _MARGIN
    spans = _widened(mapping.xs), _widened(mapping.ys)
    cell = theme.px(_CELL)
    shape = (
        int(zoom * mapping.rect.width() / cell) + 1,
        int(zoom * mapping.rect.height() / cell) + 1,
    )
    palette = tuple(map(theme.class_colour, range(len(frame.split.data.classes))))
    key = (frame.experiment.framing, axes), frame.split, axes, spans, shape, palette
    density_layer = frames.latest(f"density {view}", key, partial(_survey, *key))
    return density_layer if density_layer and density_layer.subject == key[0] else None


def within_reach(frame: Frame, density_layer: DensityLayer | None) -> tuple[PointLayer, Ints]:
    """The points that the pointer can pick out, and their rows in the data."""
    if density_layer and density_layer.split is frame.split:
        return density_layer.singles, density_layer.density.singles
    return plane_points(frame), frame.split.drawn_rows


def _widened(span: Span) -> Span:
    room = _MARGIN * (span[1] - span[0])
    return span[0] - room, span[1] + room


def _survey(
    subject: object,
    split: Split,
    axes: Axes,
    spans: tuple[Span, Span],
    shape: tuple[int, int],
    palette: tuple[str, ...],
) -> DensityLayer:
    found = density(split, axes, spans, shape)
    rows = found.singles
    size = 6.0 if found.counts.any() else markers.size_for(len(rows))
    singles = PointLayer(found.xs, found.ys, split.data.labels[rows], split.held[rows], size)
    return DensityLayer(subject, split, found, _shaded(found.counts, palette), singles)


def _shaded(counts: Ints, palette: tuple[str, ...]) -> NDArray[np.uint32]:
    """Premultiplied ARGB. A cell is as opaque as its count's logarithm is high. Its hue mixes the
    classes by the roots of their counts, which lets a minority show."""
    total = counts.sum(axis=0)
    filled = np.flatnonzero(total)
    weights = np.sqrt(counts.reshape(len(counts), -1)[:, filled], dtype=np.float32)
    hues = np.array([list(bytes.fromhex(each[1:])) for each in palette], np.float32).T @ weights
    depth = np.log(total.flat[filled], dtype=np.float32) / np.log(max(total.max(), 8))
    alpha = _FAINTEST + (1 - _FAINTEST) * np.minimum(depth, 1)
    red, green, blue = (hues * (alpha / weights.sum(axis=0))).astype(np.uint32)
    colours = np.zeros(total.shape, dtype=np.uint32)
    colours.flat[filled] = (
        np.ceil(255 * alpha).astype(np.uint32) << 24 | red << 16 | green << 8 | blue
    )
    return colours
