"""Each class's marker, and the marks that are laid over points."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from lrviz.ui.kit import theme

CIRCLE, SQUARE, DIAMOND, STAR, CROSS = 0, 2, 3, 5, 6
# Corners, turn in degrees, radius, and the share of the radius that notches between corners reach.
_OUTLINES = (
    None, (3, 0, 1.3, 0), (4, 45, 1.2, 0), (4, 0, 1.25, 0), (3, 180, 1.3, 0), (5, 0, 1.45, 0.5),
    (4, 0, 1.45, 0.42), (5, 0, 1.12, 0), (3, 90, 1.3, 0), (4, 45, 1.45, 0.42), (3, 270, 1.3, 0),
    (6, 0, 1.35, 0.6),
)  # fmt: skip


class Marker(NamedTuple):
    shape: int
    size: float
    fill: str | None
    edge: str | None
    edge_width: float = 1.0

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        pen = QPen(QColor(self.edge), self.edge_width * theme.zoom) if self.edge else None
        painter.setPen(pen or Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(QColor(self.fill)) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(_outline(self.shape, self.size * theme.zoom).translated(x, y))


def point_marker(label: int | None, size: float, held_out: bool = False) -> Marker:
    """A class's marker, hollow for held-out rows. None stands for "the rest"."""
    card = theme.current.card
    colour = (
        theme.mix(theme.current.faint, theme.current.muted, 0.3)
        if label is None
        else theme.class_colour(label)
    )
    if held_out:
        return Marker(label or CIRCLE, size - 1, card, colour, min(1.8, size / 4))
    edge = theme.current.ink if theme.current.stark else card
    return Marker(label or CIRCLE, size, colour, edge if size >= 5 else None, 0.9)


def miss_marker(size: float) -> Marker:
    if size < 5:  # among dense points rings would hide the classes
        return Marker(CIRCLE, size / 2, theme.current.ink, None)
    return Marker(
        CIRCLE, size * 1.7, None, theme.mix(theme.current.ink, theme.current.card, 0.2), size / 8
    )


def glow_marker(size: float) -> Marker:
    return Marker(
        CIRCLE, max(size * 2.4, 13), "#D0" + theme.current.glow[1:], theme.current.muted, 0.8
    )


def hover_marker(size: float) -> Marker:
    return Marker(CIRCLE, max(size * 2.4, 16), None, theme.current.ink, 2.5)


def handle_marker(colour: str) -> Marker:
    """For whatever can be dragged."""
    return Marker(CIRCLE, 13, theme.current.card, colour, 3)


def size_for(count: int) -> float:
    """Smaller as points get denser."""
    return min(9.0 if count > 40 else 12.0, max(2.6, round(9.0 * (300 / max(count, 1)) ** 0.28, 1)))


def sprite(marker: Marker, ratio: float) -> QPixmap:
    """The marker, drawn once to be stamped many times."""
    return _sprite(marker, ratio, theme.zoom)


@lru_cache(maxsize=512)
def _sprite(marker: Marker, ratio: float, zoom: float) -> QPixmap:
    reach = 1.0 if marker.shape == CIRCLE else 1.5
    side = math.ceil(((marker.size * reach + marker.edge_width) * zoom + 0.5) * ratio)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        marker.draw(painter, side / ratio / 2, side / ratio / 2)
    return pixmap


@lru_cache(maxsize=512)
def _outline(shape: int, size: float) -> QPainterPath:
    path, outline = QPainterPath(), _OUTLINES[shape]
    if outline is None:
        path.addEllipse(QPointF(), size / 2, size / 2)
        return path
    corners, turn, radius, notch = outline
    reaches = [1.0, notch] * corners if notch else [1.0] * corners
    angles = (math.radians(turn + 360 * at / len(reaches)) for at in range(len(reaches)))
    path.addPolygon(
        QPolygonF(
            [
                QPointF(math.sin(angle), -math.cos(angle)) * (reach * radius * size / 2)
                for angle, reach in zip(angles, reaches, strict=True)
            ]
        )
    )
    path.closeSubpath()
    return path
