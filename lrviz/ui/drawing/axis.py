"""A plot's axis: few ticks, no SI prefix, and names for the levels of a text feature."""

import html
import math
from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.widgets import shortened

_TICK, _GAP = 4, 3  # pixels


@guarded
class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.title, self._logarithmic, self._room = "", False, 0
        self._levels: Sequence[str] = ()
        self._written = ""
        self._marks: Sequence[tuple[float, str]] = ()
        self.first_tick = -math.inf  # on a logarithmic axis, what lies before it stands for zero
        self.enableAutoSIPrefix(False)
        self.setStyle(hideOverlappingLabels=False)  # which leaves a margin at both ends
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def describe(self, title: str, levels: Sequence[str] = (), logarithmic: bool = False) -> None:
        if (title, levels, logarithmic) != (self.title, self._levels, self._logarithmic):
            self.title, self._levels, self._logarithmic = title, levels, logarithmic
            self.restyle()

    def mark(self, marks: Sequence[tuple[float, str]]) -> None:
        """These ticks in the place of the usual ones."""
        if marks != self._marks:
            self._marks = marks
            self.update()

    def restyle(self) -> None:
        self.label.setFont(theme.font())
        self.label.document().setDocumentMargin(theme.px(5))
        self._write_title()
        self._make_room(self._room or theme.px(20 if self._upright else 16))

    def resizeEvent(self, event: object = None) -> None:
        if event is not None and "title" in vars(self) and self._fitting_title != self._written:
            self._write_title()
        super().resizeEvent(event)

    @property
    def _fitting_title(self) -> str:
        """Shortened in the middle, since long names often differ at their ends."""
        length = self.size().height() if self._upright else self.size().width()
        room = int(length) + theme.px(16)
        return _fitted(shortened(self.title, 200), QFontMetrics(theme.font()), room)

    def _write_title(self) -> None:
        self._written = self._fitting_title
        self.setLabel(html.escape(self._written) or None, color=theme.current.muted)

    def paint(self, painter: QPainter, *_: Any) -> None:
        """pyqtgraph's own painting takes three times as long, on every frame of a pan."""
        (start, end), size, upright = self.range, self.size(), self._upright
        length, edge = (size.height(), size.width() - 1) if upright else (size.width(), 1.0)
        painter.setPen(QPen(QColor(theme.current.muted), 1))
        painter.setFont(theme.font(0.95))
        metrics, ticks = painter.fontMetrics(), self.ticks(start, end, length)
        if self._levels and not upright and len(ticks) > 1:
            room = int(length * (ticks[1][0] - ticks[0][0]) / (end - start)) - 3
            ticks = [(at, _fitted(text, metrics, room)) for at, text in ticks]
        widths = [metrics.horizontalAdvance(text) for _, text in ticks]
        if (
            not (upright or self._levels)
            and len(ticks) > 2
            and sum(widths) + 6 * len(ticks) > length
        ):
            ticks, widths = ticks[::2], widths[::2]
        rise = metrics.capHeight()
        lines = [QLineF(edge, 0, edge, length) if upright else QLineF(0, edge, length, edge)]
        for (value, text), width in zip(ticks, widths, strict=True):
            along = length * ((end - value) if upright else (value - start)) / (end - start)
            if upright:
                lines.append(QLineF(edge - _TICK, along, edge, along))
                corner = QPointF(edge - _TICK - _GAP - width, along + rise / 2)
            else:
                lines.append(QLineF(along, edge, along, edge + _TICK))
                left = min(max(along - width / 2, -12), length + theme.px(8) - width)
                corner = QPointF(left, edge + _TICK + _GAP + 2 + rise)
            painter.drawText(corner, text)
        painter.drawLines(lines)
        needed = max(widths, default=0) if upright else metrics.height()
        if not needed <= self._room <= needed + theme.px(14):  # so that it seldom changes
            self._make_room(needed)

    def ticks(self, start: float, end: float, pixels: float) -> list[tuple[float, str]]:
        if not (math.isfinite(end - start) and end > start):
            return []
        if self._marks:
            return list(self._marks)
        wanted = max(3.2, pixels / theme.px(65 if self._upright else 95))
        spacing = _round_up((end - start) / wanted)
        if self._logarithmic:
            powers = _powers(start, end, spacing, pixels)
            return [(at, _power_of_ten(at)) for at in powers if at >= self.first_tick]
        if levels := self._levels:
            spacing = 1 if len(levels) <= 3 * wanted else math.ceil(spacing)
            places = _multiples(spacing, max(start, 0), min(end, len(levels) - 1))
            return [(at, shortened(levels[int(at)], 15)) for at in places]
        largest = max(abs(start), abs(end))
        digits = math.ceil(math.log10(largest / spacing + 1)) + 1
        commas = "," if largest >= 10_000 else ""  # a year has none
        form = f"{commas}.{max(digits, 7)}g" if largest < 1e7 else f".{digits}g"
        return [(at, format(at, form).replace("-", "−")) for at in _multiples(spacing, start, end)]

    @property
    def _upright(self) -> bool:
        return bool(self.orientation == "left")

    def _make_room(self, for_ticks: int) -> None:
        self._room = for_ticks
        title = 0.8 * self.label.boundingRect().height() * bool(self.title)
        (self.setWidth if self._upright else self.setHeight)(for_ticks + _TICK + _GAP + 2 + title)


def _fitted(text: str, metrics: QFontMetrics, room: int) -> str:
    cut = Qt.TextElideMode.ElideMiddle if room > theme.px(80) else Qt.TextElideMode.ElideRight
    return metrics.elidedText(text, cut, max(room, theme.px(20)))


def _multiples(spacing: float, start: float, end: float) -> list[float]:
    counts = range(math.ceil(start / spacing), math.floor(end / spacing + 1e-9) + 1)
    return [spacing * each for each in counts]


def _powers(start: float, end: float, spacing: float, pixels: float) -> list[float]:
    if end - start >= 2.5:
        return _multiples(math.ceil(spacing), start, end)
    digits = (1, 2, 5) if pixels / (end - start) < theme.px(330) else (1, 2, 3, 5, 7)
    powers = range(math.floor(start), math.ceil(end))
    places = (power + math.log10(digit) for power in powers for digit in digits)
    return [place for place in places if start <= place <= end]


def _power_of_ten(power: float) -> str:
    return format(10**power, ",.0f" if 0 <= power <= 5 else ".1g")


def _round_up(value: float) -> float:
    decade = 10.0 ** math.floor(math.log10(value))
    return next(digit * decade for digit in (1, 2, 5, 10) if digit * decade >= 0.85 * value)
