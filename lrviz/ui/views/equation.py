"""The model's formula, with live coefficients in the data's units."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.core.estimate import Estimate
from lrviz.lab.frame import Snapshot
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import figure, term_labels

_MOST_LINES = 3
_MOST_TERMS = 40


@guarded
class Equation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._estimate: Estimate | None = None
        self._event = ""
        self._scale = 1.0
        self._lines = 1
        self._fit()

    def show_model(self, snapshot: Snapshot | None) -> None:
        """Without one it is blank, and keeps its height."""
        before, estimate = self._estimate, snapshot.estimate if snapshot else None
        self._estimate, self._event = estimate, snapshot.event if snapshot else ""
        if estimate and (before is None or before.terms.names != estimate.terms.names):
            self._fit()
        if estimate is not before:
            self.update()

    @property
    def text(self) -> str:
        return " ".join(self._pieces())

    def resizeEvent(self, event: object) -> None:
        if self._estimate:
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(self._scale))
            painter.setPen(QColor(theme.current.ink))
            lines = self._wrap(painter.fontMetrics())
            high = self.height() / self._lines  # left to Qt, lines with Chinese would be taller
            top = (self._lines - len(lines)) * high / 2
            for at, line in enumerate(lines):
                box = QRectF(0, top + at * high, self.width(), high)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)

    def _pieces(self, sample: float | None = None) -> list[str]:
        estimate = self._estimate
        if estimate is None:
            return []
        values = estimate.coefficients[0, :_MOST_TERMS].tolist()
        intercept, *slopes = values if sample is None else [sample] * len(values)
        digits, names = 4 if len(values) <= 6 else 3, term_labels(estimate.terms)[1:]
        head = f"P({self._event}) = {estimate.model.symbol}( "
        head += figure(intercept, digits)
        terms = [
            f"{'−' if slope < 0 else '+'} {figure(abs(slope), digits)}·{name}"
            for slope, name in zip(slopes, names, strict=False)
        ]
        return [" ".join(each.split()) for each in (head, *terms, ")")]

    def _fit(self) -> None:
        """Choose a size from typical numbers, so that it holds still while they change."""
        typical = " ".join(self._pieces(sample=-0.08888))
        for self._scale in (1.5, 1.25, 1.0):
            metrics = QFontMetrics(theme.font(self._scale))
            needed = 1.05 * metrics.horizontalAdvance(typical) / max(self.width(), 1)
            if needed <= 1:
                break
        self._lines = min(int(needed) + 1, _MOST_LINES)
        self.setFixedHeight(self._lines * (metrics.lineSpacing() + theme.px(2)) + 2)

    def _wrap(self, metrics: QFontMetrics) -> list[str]:
        lines, pieces, room = [""], self._pieces(), self.width()
        for index, piece in enumerate(pieces):
            last = len(lines) == self._lines
            left_out = len(self._estimate.terms) - index if self._estimate else 0
            rest = tr(" + … {count} more )", count=left_out)
            tail = " )" if index >= len(pieces) - 2 or not last else rest
            if (
                not index
                or metrics.horizontalAdvance(f"{lines[-1]} {piece}{tail}") <= room
                or piece == ")"
            ):
                lines[-1] += f" {piece}"
            elif last:
                lines[-1] += rest
                break
            else:
                lines.append(piece)
        return lines
