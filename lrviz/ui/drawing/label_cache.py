"""Labels, drawn once and then stamped: setting text on every frame is dear."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPixmap,
)

_CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextSingleLine.value


class CachedLabel(NamedTuple):
    text: str
    font: QFont
    colour: str
    ground: str | None

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.ground:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#E0" + self.ground[1:]))
            painter.drawRoundedRect(box, 4, 4)
        painter.setFont(self.font)
        painter.setPen(QColor(self.colour))
        painter.drawText(box, _CENTRED, self.text)


@lru_cache(maxsize=128)
def stamp_of(writing: CachedLabel, size: QSize, ratio: float) -> QPixmap:
    pixmap = blank(size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        writing.draw(painter, QRectF(QPointF(), size))
    return pixmap


def blank(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=256)
def measured(text: str, font: QFont, room: int) -> tuple[str, int, int]:
    metrics = QFontMetrics(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
    return text, metrics.horizontalAdvance(text), metrics.height()
