"""A pyqtgraph plot, with its axes, whose content one function draws."""

from collections.abc import Callable
from typing import Any, Protocol

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem

from lrviz.lab.plane import Span
from lrviz.ui.drawing.axis import Axis
from lrviz.ui.drawing.canvas import Canvas, Layers
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded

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


@guarded
class _Content(pg.GraphicsWidget):  # type: ignore[misc]
    def __init__(self, plot: "Plot", subject: Subject) -> None:
        super().__init__(plot.box)
        self._plot, self._subject = plot, subject
        self._layers: Layers = {}
        self.texts: list[tuple[QRectF, str]] = []
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def paint(self, painter: QPainter, *_: Any) -> None:
        mapping = self._plot.mapping
        if mapping.rect.width() < 20 or mapping.rect.height() < 20:
            return
        painter.save()
        try:
            painter.setClipRect(mapping.rect.toRect())
            self._subject.draw(canvas := Canvas(painter, mapping, self._layers))
            self.texts = canvas.texts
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
        self.tallest = 9.0  # times its width; a sigmoid in a sliver would look like a step
        self._drag: Drag | None = None
        self._hovered = False
        self._framed: tuple[Span, Span] | None = None
        self._content = _Content(self, subject)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.setMinimumSize(120, 90)
        self.hideButtons()
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # spares the card's
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # a plain fill is quicker than a copy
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

    def without_axes(self, equal_scales: bool = True) -> None:
        """For a diagram."""
        self.hideAxis("left")
        self.hideAxis("bottom")
        self.box.setAspectLocked(equal_scales)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if "_content" in vars(self):
            spare = max(self.height() - self.tallest * self.width(), 0) / 2
            self.getPlotItem().layout.setContentsMargins(
                0, theme.px(7) + spare, theme.px(10), spare
            )
        super().resizeEvent(event)

    def keep_no_pictures(self) -> None:
        """So that the axes are drawn as vectors."""
        for axis in (self.left, self.bottom):
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def redraw(self) -> None:
        self._content.update()

    def point_at(self, x: float, y: float) -> QPointF:
        """Where a place in the data is, in the widget."""
        return QPointF(self.mapFromScene(self.box.mapToScene(self.mapping.pixel(x, y))))

    def words_at(self, point: QPointF) -> tuple[str, None]:
        """A label in the plot, or an axis's title."""
        pixel, rect = self.box.mapFromScene(self.mapToScene(point.toPoint())), self.mapping.rect
        if pixel.x() < rect.left() or pixel.y() > rect.bottom():
            return (self.left if pixel.x() < rect.left() else self.bottom).title, None
        return next((text for box, text in self._content.texts if box.contains(pixel)), ""), None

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
            self._hovered = True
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
        if self._hovered:  # else the subject may have nothing to show yet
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
