"""Lies over the lesson: as a spotlight that follows the pointer, or as a blank screen."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded

_RADIUS = 90
_DIM = QColor(0, 0, 0, 150)


@guarded
class PresenterOverlay(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.blank = self.spotlight = False
        self._centre = QPoint()
        self._timer = QTimer(self, interval=16)  # no move reaches a widget that lets clicks through
        self._timer.timeout.connect(self._follow)
        self.hide()

    def toggle_blank(self) -> None:
        self.drape(not self.blank, self.spotlight)

    def toggle_spotlight(self) -> None:
        self.drape(False, not self.spotlight)

    def drape(self, blank: bool, spotlight: bool) -> None:
        self.blank, self.spotlight = blank, spotlight
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not blank)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setVisible(blank or spotlight)
        self.raise_()
        self.update()
        if spotlight:
            self._follow()
            self._timer.start()
        else:
            self._timer.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.toggle_blank()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.blank:
                painter.fillRect(event.rect(), Qt.GlobalColor.black)
                return
            # Only the square around the light needs a smooth edge, which is dear.
            rim = QPainterPath()
            rim.addRect(self._lit)
            rim.addEllipse(self._lit)
            painter.setClipRegion(event.region().subtracted(self._lit))
            painter.fillRect(event.rect(), _DIM)
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rim, _DIM)

    @property
    def _lit(self) -> QRect:
        radius = theme.px(_RADIUS)
        return QRect(self._centre.x() - radius, self._centre.y() - radius, 2 * radius, 2 * radius)

    def _follow(self) -> None:
        centre = self.mapFromGlobal(QCursor.pos())
        if centre != self._centre:
            self.update(self._lit)
            self._centre = centre
            self.update(self._lit)
