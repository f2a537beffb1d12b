"""Intervals as bars on one axis, for a column of a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lrviz.ui.drawing import markers
from lrviz.ui.kit import theme

_FARTHEST_RATIO = math.log(1e30)
_ROUND_POWERS = (1, 2, 3, 6, 10, 15, 20, 30)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _ratio(value: float) -> str:
    power = str(round(math.log10(value))).translate(_RAISED)
    return f"{value:g}" if 0.01 <= value <= 100 else f"10{power}"


@dataclass(frozen=True)
class IntervalAxis:
    """Of coefficients. If they are log-odds, its ticks are odds ratios."""

    low: float
    high: float
    ratios: bool

    @classmethod
    def around(cls, limits: Sequence[float], ratios: bool) -> "IntervalAxis":
        """With room for all of these, and for zero."""
        low, high = min(0, *limits), max(0, *limits)
        if ratios:
            low, high = max(low, -_FARTHEST_RATIO), min(high, _FARTHEST_RATIO)
        margin = 0.12 * (high - low) or 1.0
        return cls(low - margin, high + margin, ratios)

    def x(self, value: float, area: QRectF) -> float:
        share = (value - self.low) / (self.high - self.low)
        return area.left() + area.width() * min(max(share, 0), 1)

    def ticks(self, area: QRectF, apart: float) -> dict[float, str]:
        """No effect, and then the roundest values that keep `apart` pixels from the others."""
        ticks = {0.0: "1" if self.ratios else "0"}
        reach = max(-self.low, self.high)
        if self.ratios:
            ratios = [10**power for power in _ROUND_POWERS] + [3, 2, 5, 1.5, 1.2, 1.1, 1.05, 1.01]
            shown = (float(f"{each**sign:.2g}") for each in ratios for sign in (1, -1))
            wanted = {math.log(each): _ratio(each) for each in shown}
        else:
            unit = 10 ** math.floor(math.log10(reach))
            values = (sign * each * unit for each in (5, 2, 1, 0.5) for sign in (1, -1))
            wanted = {each: f"{each:g}".replace("-", "−") for each in values}
        for value, text in wanted.items():
            gaps = (abs(self.x(value, area) - self.x(each, area)) for each in ticks)
            if self.low < value < self.high and min(gaps) > apart:
                ticks[value] = text
        return ticks

    def draw(
        self, painter: QPainter, area: QRectF, ticks: Sequence[float], bar: Sequence[float] | None
    ) -> None:
        """One row: the grid, and over it the bar's low end, its dot and its high end."""
        colours, y = theme.current, area.center().y()
        for tick in ticks:
            painter.setPen(QColor(colours.border if tick else colours.muted))
            painter.drawLine(
                QLineF(self.x(tick, area), area.top(), self.x(tick, area), area.bottom())
            )
        if bar:
            low, dot, high = (self.x(each, area) for each in bar)
            grey = QColor(theme.mix(colours.muted, colours.card, 0.3))
            painter.setPen(QPen(grey, theme.px(4), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QLineF(low, y, high + 0.1, y))
            markers.Marker(markers.CIRCLE, 8, colours.ink, colours.card).draw(painter, dot, y)
