"""A pyqtgraph plot, with its axes, whose content one function draws."""

import html
import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem

from lrviz.lab.plane import Span
from lrviz.ui import theme
from lrviz.ui.canvas import Canvas, Layers, Mapping
from lrviz.ui.guard import guarded
from lrviz.ui.widgets import shortened

Drag = Callable[[QPointF], object]  # is given the pointer's pixel, on the press and on each move


class Subject(Protocol):
    def draw(self, canvas: Canvas) -> None: ...

    def hover(self, pixel: QPointF | None) -> None: ...

    def grip(self, pixel: QPointF) -> Drag | None:
        """What a drag from here would do; None leaves it to pan."""

    def pan(self, pixel: QPointF) -> Drag | None: ...

    def zoom(self, pixel: QPointF, closer: float) -> None: ...

    def take_hold(self) -> None: ...

    def let_go(self) -> None: ...

    def double_click(self) -> None: ...


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Few ticks, no SI prefix, and names for the levels of a text feature."""

    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self._described: tuple[str, Sequence[str], bool] = ("", (), False)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, maxTextLevel=0, hideOverlappingLabels=False, tickAlpha=255)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def describe(self, title: str, levels: Sequence[str] = (), logarithmic: bool = False) -> None:
        if (title, levels, logarithmic) != self._described:
            self._described = title, levels, logarithmic
            self.restyle()

    def restyle(self) -> None:
        title = self._described[0]
        self.setPen(theme.current.muted)
        self.setTextPen(theme.current.muted)
        self.setTickFont(theme.font(0.95))
        self.label.setFont(theme.font())
        self.label.document().setDocumentMargin(theme.px(5))
        self.setLabel(html.escape(shortened(title, 48)) or None)

    def tickValues(
        self, start: float, end: float, pixels: float
    ) -> list[tuple[float, list[float]]]:
        _, levels, logarithmic = self._described
        if not (math.isfinite(end - start) and end > start):
            return []
        wanted = max(3.2, pixels / theme.px(65 if self.orientation == "left" else 95))
        spacing = _round_up((end - start) / wanted)
        if logarithmic and end - start < 2.5:
            digits = (1, 2, 5) if pixels / (end - start) < theme.px(330) else (1, 2, 3, 5, 7)
            powers = range(math.floor(start), math.ceil(end))
            places = (power + math.log10(digit) for power in powers for digit in digits)
            return [(spacing, [place for place in places if start <= place <= end])]
        if levels or logarithmic:
            spacing = 1 if 0 < len(levels) <= 3 * wanted else math.ceil(spacing)
        ticks = [
            spacing * each
            for each in range(math.ceil(start / spacing), math.floor(end / spacing + 1e-9) + 1)
        ]
        return [(spacing, [tick for tick in ticks if not levels or 0 <= tick < len(levels)])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        _, levels, logarithmic = self._described
        if levels:
            return [shortened(levels[int(at)], 15) for at in values]
        if logarithmic:
            return [
                f"{10**value:.1g}" if value < 0 or value > 5 else f"{10**value:,.0f}"
                for value in values
            ]
        largest = max(map(abs, values), default=0.0)
        digits = math.ceil(math.log10(largest / spacing + 1)) + 1
        form = f",.{max(digits, 7)}g" if largest < 1e7 else f".{digits}g"
        return [format(value + 0.0, form).replace("-", "−") for value in values]


def _round_up(value: float) -> float:
    decade = 10.0 ** math.floor(math.log10(value))
    return next(digit * decade for digit in (1, 2, 5, 10) if digit * decade >= 0.85 * value)


@guarded
class _Content(pg.GraphicsWidget):  # type: ignore[misc]
    def __init__(self, plot: "Plot", subject: Subject) -> None:
        super().__init__(plot.box)
        self._plot, self._subject = plot, subject
        self._layers: Layers = {}
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def paint(self, painter: QPainter, *_: Any) -> None:
        mapping = self._plot.mapping
        if mapping.rect.width() < 20 or mapping.rect.height() < 20:
            return
        painter.save()
        try:
            painter.setClipRect(mapping.rect.toRect())
            self._subject.draw(Canvas(painter, mapping, self._layers))
        finally:
            painter.restore()


@guarded
class Plot(pg.PlotWidget):  # type: ignore[misc]
    """The mouse goes straight to the subject: pyqtgraph's scene takes milliseconds a move."""

    def __init__(self, name: str, subject: Subject) -> None:
        left, bottom = Axis("left"), Axis("bottom")
        super().__init__(axisItems={"left": left, "bottom": bottom}, enableMenu=False)
        self.left, self.bottom = left, bottom
        self.box = self.getViewBox()
        self._subject = subject
        self._drag: Drag | None = None
        self._framed: tuple[Span, Span] | None = None
        self._content = _Content(self, subject)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.setMinimumSize(120, 90)
        self.hideButtons()
        self.getPlotItem().layout.setContentsMargins(0, theme.px(7), theme.px(10), 0)
        self.box.setMouseEnabled(False, False)
        self.box.disableAutoRange()
        self.box.sigResized.connect(self._resized)
        self._restyle()

    @property
    def mapping(self) -> Mapping:
        xs, ys = self.box.viewRange()
        size = self.box.size().toSize()
        return Mapping(QRectF(0, 0, size.width(), size.height()), tuple(xs), tuple(ys))

    def frame(self, xs: Span, ys: Span) -> None:
        """Show at least these spans."""
        if (xs, ys) != self._framed:
            self._framed = xs, ys
            self.box.setRange(xRange=xs, yRange=ys, padding=0)

    def keep_no_pictures(self) -> None:
        """So that the axes and the background are drawn as vectors."""
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        for axis in (self.left, self.bottom):
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def redraw(self) -> None:
        self._content.update()

    def point_at(self, x: float, y: float) -> QPointF:
        """Where a place in the data is, in the widget."""
        return QPointF(self.mapFromScene(self.box.mapToScene(self.mapping.pixel(x, y))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, subject = self._pixel(event), self._subject
        if self.mapping.rect.contains(pixel) and not self._drag:
            gripped = subject.grip(pixel) if event.button() == Qt.MouseButton.LeftButton else None
            self._drag = gripped or subject.pan(pixel)
            if self._drag:
                subject.take_hold()
                self._drag(pixel)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event)
        if self._drag:
            self._drag(pixel)
        else:
            self._subject.hover(pixel if self.mapping.rect.contains(pixel) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._end_drag()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._drag:
            self._subject.zoom(self._pixel(event), 1.002 ** event.angleDelta().y())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._subject.grip(self._pixel(event)) is None:
            self._subject.double_click()
        self.mousePressEvent(event)

    def hideEvent(self, event: QEvent) -> None:
        self._end_drag()  # its release would never arrive

    def _end_drag(self) -> None:
        if self._drag:
            self._drag = None
            self._subject.let_go()

    def leaveEvent(self, event: QEvent) -> None:
        self._subject.hover(None)

    def changeEvent(self, event: QEvent) -> None:
        restyled = event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange)
        if restyled and "_content" in vars(self):
            self._restyle()

    def _pixel(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        pixel: QPointF = self.box.mapFromScene(self.mapToScene(event.position().toPoint()))
        return pixel

    def _resized(self) -> None:
        self._content.resize(self.box.size())
        if self._framed:  # with equal scales, the spans on show depend on the shape
            self.box.setRange(xRange=self._framed[0], yRange=self._framed[1], padding=0)

    def _restyle(self) -> None:
        self.setBackground(theme.current.card)
        self.left.restyle()
        self.bottom.restyle()
