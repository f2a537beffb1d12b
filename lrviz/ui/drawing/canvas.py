"""Drawing in data coordinates. Text goes through QPainter, so no name is ever read as markup."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from lrviz.core.base.arrays import Floats
from lrviz.lab.plane import Span
from lrviz.ui.drawing.label_cache import CachedLabel, blank, measured, stamp_of
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.markers import Marker, sprite
from lrviz.ui.kit import theme

Layers = dict[Hashable, "_Layer"]
Numbers = Floats | Sequence[float]
THICK = 3.0
_FAR = 1e5  # pixels: Qt's rasteriser is slow or wrong far outside the picture


class Canvas:
    def __init__(self, painter: QPainter, mapping: Mapping, layers: Layers) -> None:
        self.painter = painter
        self.map = mapping
        self.rect = mapping.rect
        self._layers = layers
        self._written: list[QRectF] = []
        self.texts: list[tuple[QRectF, str]] = []  # for whoever points at one
        self._vectors = painter.paintEngine().type() != QPaintEngine.Type.Raster
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def line(
        self, xs: Numbers, ys: Numbers, colour: str, width: float = THICK, dashed: bool = False
    ) -> None:
        pixels = self._pixels(xs, ys)
        pen = _pen(colour, width, Qt.PenCapStyle.FlatCap)  # round ends cost double
        if dashed:
            pen.setDashPattern([5, 3])
        self.painter.setPen(pen)
        self.painter.drawPolyline(_polygon(pixels))

    def lines(
        self, lines: Iterable[Floats], colour: str, width: float, dashed: bool = False
    ) -> None:
        """Each is rows of (x, y)."""
        for line in lines:
            self.line(line[:, 0], line[:, 1], colour, width, dashed)

    def jagged_line(self, xs: Floats, ys: Floats, colour: str, width: float = THICK) -> None:
        """Segment by segment: Qt takes very long over one wide stroke that doubles back."""
        pixels = self._pixels(xs, ys)
        self._stroke(
            np.hstack([pixels[:-1], pixels[1:]]), _pen(colour, width, Qt.PenCapStyle.RoundCap)
        )

    def segments(self, starts: Floats, ends: Floats, colour: str, width: float = 1.0) -> None:
        """Many straight lines, from and to rows of (x, y). A width of 1 is by far the quickest."""
        pixels = [self._pixels(*each.T) for each in (starts, ends)]
        self._stroke(np.hstack(pixels), _pen(colour, width, Qt.PenCapStyle.FlatCap))

    def bars(self, lows: Floats, highs: Floats, colour: str) -> None:
        """Rectangles, between rows of (x, y) that are their opposite corners."""
        one, other = (self._pixels(*each.T) for each in (lows, highs))
        boxes = PrimitiveArray(QRectF, 4)
        boxes.resize(len(one))
        boxes.ndarray()[:] = np.hstack([np.minimum(one, other), np.abs(one - other)])
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        if len(one):
            self.painter.drawRects(*boxes.drawargs())

    def quads(self, corners: Floats, colours: Sequence[QColor]) -> None:
        """Flat patches in their order, from patches × 4 × (x, y)."""
        points = PrimitiveArray(QPointF, 2)
        points.resize(4 * len(corners))
        points.ndarray()[:] = self._pixels(*corners.reshape(-1, 2).T)
        painter, each = self.painter, points.instances()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # which would show seams
        last = None
        for first, colour in zip(range(0, 4 * len(corners), 4), colours, strict=True):
            if colour is not last:
                painter.setBrush(last := colour)
            painter.drawConvexPolygon(each[first : first + 4])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def arrow(self, start: QPointF, end: QPointF, colour: str, width: float = 2.5) -> None:
        """Between two pixels."""
        tip, along = complex(*end.toTuple()), complex(*(end - start).toTuple())
        if abs(along) > 1:
            back = -along / abs(along) * min(theme.px(10), abs(along))
            head = np.array([tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)])
            self.painter.setPen(_pen(colour, width, Qt.PenCapStyle.FlatCap))
            self.painter.drawLine(start, end + QPointF(back.real, back.imag) * 0.8)
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(QColor(colour))
            self.painter.drawPolygon(_polygon(np.column_stack([head.real, head.imag])))

    def _stroke(self, ends: Floats, pen: QPen) -> None:
        segments = PrimitiveArray(pg.QtCore.QLineF, 4)
        segments.resize(len(ends))
        segments.ndarray()[:] = ends
        self.painter.setPen(pen)
        if len(ends):
            self.painter.drawLines(*segments.drawargs())

    def message(self, text: str) -> None:
        """In the middle, in the place of a picture."""
        self.painter.setPen(QColor(theme.current.muted))
        self.painter.setFont(theme.font())
        self.painter.drawText(
            self.rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text
        )

    def level(self, y: float, colour: str, width: float = THICK, dashed: bool = False) -> None:
        self.line(self.map.xs, (y, y), colour, width, dashed)

    def upright(self, x: float, colour: str, width: float = THICK, dashed: bool = False) -> None:
        self.line((x, x), self.map.ys, colour, width, dashed)

    def area(self, rings: Iterable[Floats], brush: QBrush | str) -> None:
        """Fill closed rings of (x, y) rows; a ring inside another is a hole."""
        path = QPainterPath()
        for ring in rings:
            path.addPolygon(_polygon(self._pixels(ring[:, 0], ring[:, 1])))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.fillPath(path, QColor(brush) if isinstance(brush, str) else brush)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def hatch(self, rings: Iterable[Floats], crossed: bool) -> None:
        colour = QColor("#58" + theme.current.ink[1:])
        pattern = Qt.BrushStyle.DiagCrossPattern if crossed else Qt.BrushStyle.FDiagPattern
        scale = theme.zoom * self._ratio
        if self._vectors or scale < 1.3:
            self.area(rings, QBrush(colour, pattern))
        else:  # Qt's patterns are in the screen's pixels, and too fine for a hall
            self.area(rings, _hatching(colour.rgba(), crossed, round(8 * scale), self._ratio))

    def between(self, xs: Floats, lows: Floats, highs: Floats, colour: str) -> None:
        self.area([np.column_stack([np.r_[xs, xs[::-1]], np.r_[lows, highs[::-1]]])], colour)

    def image(self, colours: NDArray[np.uint32]) -> None:
        """Stretch a grid of 0xAARRGGBB over the rectangle, its first row at the bottom."""
        rows = np.ascontiguousarray(colours[::-1])
        height, width = rows.shape
        image = QImage(rows.data, width, height, QImage.Format.Format_RGB32)
        # The grid's outer values lie on the edges, so half of each outer cell is cut off.
        zoom = 4 if self._vectors else 1  # a PDF viewer would show the cells as blocks
        source = QRectF(zoom / 2, zoom / 2, zoom * (width - 1), zoom * (height - 1))
        image = image.scaled(image.size() * zoom, mode=Qt.TransformationMode.SmoothTransformation)
        self.painter.save()
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.painter.drawImage(self.rect, image, source)
        self.painter.restore()

    def overlay(self, colours: NDArray[np.uint32], spans: tuple[Span, Span]) -> None:
        """Lay cells of premultiplied ARGB over those spans, their first row at the bottom."""
        if self._vectors and colours.size < 5000:  # a viewer would blur so few
            colours = colours.repeat(12, axis=0).repeat(12, axis=1)
        rows = np.ascontiguousarray(colours[::-1])
        height, width = rows.shape
        image = QImage(rows.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
        (left, right), (bottom, top) = spans
        target = QRectF(self.map.pixel(left, top), self.map.pixel(right, bottom))
        if max(target.width(), target.height()) < _FAR:
            self.painter.save()
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self.painter.drawImage(target, image.copy() if self._vectors else image)
            self.painter.restore()

    def markers(self, xs: Numbers, ys: Numbers, marker: Marker) -> None:
        pixels = self._pixels(xs, ys)
        if self._vectors or not len(pixels):
            for x, y in pixels.tolist():
                if self.rect.adjusted(-20, -20, 20, 20).contains(x, y):
                    marker.draw(self.painter, x, y)
            return
        ratio = self._ratio
        stamp = sprite(marker, ratio)
        fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
        fragments.resize(len(pixels))
        table = fragments.ndarray()
        table[:, :2] = pixels
        table[:, 2:] = 0, 0, stamp.width(), stamp.height(), 1 / ratio, 1 / ratio, 0, 1
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        arguments: list[Any] = [*fragments.drawargs(), stamp]
        self.painter.drawPixmapFragments(*arguments)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def text(
        self,
        text: str,
        at: QPointF,
        colour: str,
        anchor: tuple[float, float] = (0, 0),
        bold: bool = True,
        backed: bool = False,
    ) -> QRectF:
        """`anchor` is the part of the text's box, from its top left, that is put `at` a pixel.

        It moves up or down if an earlier text is in the way.
        """
        font = theme.font(bold=bold)
        text, width, height = measured(text, font, int(self.rect.width()) - 12)
        box = self._clear_of_others(self.box(width + theme.px(8), height + 2, at, anchor))
        self.texts.append((box, text))
        writing = CachedLabel(text, font, colour, theme.current.card if backed else None)
        if self._vectors:
            writing.draw(self.painter, box)
        else:
            stamp = stamp_of(writing, box.size().toSize(), self._ratio)
            self.painter.drawPixmap(box.topLeft().toPoint(), stamp)
        return box

    def _clear_of_others(self, box: QRectF) -> QRectF:
        def is_clear(box: QRectF) -> bool:
            return not any(map(box.adjusted(6, 3, -6, -3).intersects, self._written))

        if not is_clear(box):
            ends = (
                top for each in self._written for top in (each.top() - box.height(), each.bottom())
            )
            moves = (
                box.translated(0, by) for by in sorted((top - box.top() for top in ends), key=abs)
            )
            box = next((each for each in moves if self.rect.contains(each) and is_clear(each)), box)
        self._written.append(box)
        return box

    def box(self, width: float, height: float, at: QPointF, anchor: tuple[float, float]) -> QRectF:
        """A box at that pixel, moved if need be to stay inside the picture."""
        left = min(at.x() - anchor[0] * width, self.rect.right() - width - 1)
        top = min(at.y() - anchor[1] * height, self.rect.bottom() - height - 1)
        return QRectF(
            round(max(left, self.rect.left() + 1)), round(max(top, self.rect.top())), width, height
        )

    def note(
        self,
        rows: Sequence[tuple[str, Sequence[str]]],
        at: QPointF,
        scale: float = 1.0,
        widest: int = 190,
    ) -> None:
        """A small table beside a pixel, shrunk if need be. Each row is a colour and its cells."""
        room = (self.rect.height() - 8) / (len(rows) * QFontMetrics(theme.font()).height())
        scale = min(0.85 if len(rows) > 8 else scale, round(room - 0.1, 1))
        self.painter.setFont(theme.font(max(scale, 0.6)))
        metrics = self.painter.fontMetrics()
        table = [
            [
                metrics.elidedText(cell, Qt.TextElideMode.ElideMiddle, theme.px(widest))
                for cell in cells
            ]
            for _, cells in rows
        ]
        widths = [
            max(map(metrics.horizontalAdvance, cells)) + 10 for cells in zip(*table, strict=True)
        ]
        width, height = sum(widths) + 2, metrics.height() * len(rows) + 6
        flipped = at.x() + 16 + width > self.rect.right()
        box = self.box(width, height, at + QPointF(-16 if flipped else 16, 10), (flipped, 0))
        self.painter.setPen(QColor(theme.current.faint))
        self.painter.setBrush(QColor(theme.current.card))
        self.painter.drawRoundedRect(box, 4, 4)
        for line, ((colour, _), cells) in enumerate(zip(rows, table, strict=True)):
            self.painter.setPen(QColor(colour))
            left, top = box.left() + 6, box.top() + 3 + line * metrics.height()
            for index, (cell, room) in enumerate(zip(cells, widths, strict=True)):
                side = Qt.AlignmentFlag.AlignRight if index else Qt.AlignmentFlag.AlignLeft
                self.painter.drawText(
                    QRectF(left, top, room - 9, metrics.height()),
                    side | Qt.TextFlag.TextSingleLine,
                    cell,
                )
                left += room

    def layer(self, name: Hashable, key: Hashable, draw: Callable[["Canvas"], object]) -> None:
        """Draw what is kept as a picture until `key`, the theme or the mapping changes."""
        if self._vectors:
            draw(self)
            return
        ratio, corner = self._ratio, self.rect.toAlignedRect().topLeft()
        key = (key, self.map, theme.current, theme.zoom, ratio)
        kept = self._layers.setdefault(name, _Layer())
        if key != kept.key:
            kept.key, kept.pixmap, kept.changes = key, None, kept.changes + 1
        else:
            kept.changes = 0
        if kept.changes > 2:  # during a drag a picture would be used only once
            draw(self)
            return
        if kept.pixmap is None:
            kept.pixmap = blank(self.rect.toAlignedRect().size(), ratio)
            with QPainter(kept.pixmap) as painter:
                painter.translate(-corner)
                draw(own := Canvas(painter, self.map, {}))
                kept.texts = own.texts
        self.texts += kept.texts
        self.painter.drawPixmap(corner, kept.pixmap)

    @cached_property
    def _ratio(self) -> float:
        """Device pixels for each of ours, also when a widget is drawn into a picture."""
        return abs(self.painter.deviceTransform().m11())

    def _pixels(self, xs: Numbers, ys: Numbers) -> Floats:
        scale, shift = self._to_pixels
        pixels = np.empty((len(xs), 2))
        pixels[:, 0], pixels[:, 1] = xs, ys
        pixels -= shift
        pixels *= scale
        return np.maximum(np.minimum(pixels, _FAR, out=pixels), -_FAR, out=pixels)

    @cached_property
    def _to_pixels(self) -> tuple[Floats, Floats]:
        (left, right), (bottom, top), rect = self.map.xs, self.map.ys, self.rect
        scale = rect.width() / (right - left), rect.height() / (bottom - top)
        return np.array(scale), np.array(self.map.place(QPointF()))


@dataclass
class _Layer:
    key: Hashable = None
    pixmap: QPixmap | None = None
    texts: Sequence[tuple[QRectF, str]] = ()
    changes: int = 0  # paints in a row with another key


@lru_cache(maxsize=4)
def _hatching(colour: int, crossed: bool, side: int, ratio: float) -> QBrush:
    tile = blank(QSize(side, side), 1.0)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor.fromRgba(colour), side / 9))
        painter.drawLines([QLineF(0, 0, side, side), *[QLineF(0, side, side, 0)] * crossed])
    tile.setDevicePixelRatio(ratio)
    return QBrush(tile)


def _pen(colour: str, width: float, cap: Qt.PenCapStyle) -> QPen:
    return QPen(QColor(colour), width * theme.zoom, c=cap)


def _polygon(pixels: Floats) -> Any:
    polygon = pg.functions.create_qpolygonf(len(pixels))
    if len(pixels):
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels
    return polygon
