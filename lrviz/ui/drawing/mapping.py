"""Between the data's coordinates and the pixels of a rectangle."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from lrviz.core.base.arrays import Floats
from lrviz.lab.plane import Span


@dataclass(frozen=True)
class Mapping:
    rect: QRectF
    xs: Span
    ys: Span

    def x(self, value: Any) -> Any:
        return self.rect.left() + (value - self.xs[0]) * (
            self.rect.width() / (self.xs[1] - self.xs[0])
        )

    def y(self, value: Any) -> Any:
        return self.rect.bottom() - (value - self.ys[0]) * (
            self.rect.height() / (self.ys[1] - self.ys[0])
        )

    def pixel(self, x: float, y: float) -> QPointF:
        return QPointF(self.x(x), self.y(y))

    def place(self, pixel: QPointF) -> tuple[float, float]:
        across = (pixel.x() - self.rect.left()) / self.rect.width()
        up = (self.rect.bottom() - pixel.y()) / self.rect.height()
        return self.xs[0] + across * (self.xs[1] - self.xs[0]), self.ys[0] + up * (
            self.ys[1] - self.ys[0]
        )

    def moved(self, held: QPointF, to: QPointF, closer: float = 1.0) -> tuple[Span, Span]:
        """The spans once the place at one pixel is at another, and is that many times closer."""
        corners = self.rect.bottomLeft(), self.rect.topRight()
        (left, bottom), (right, top) = (self.place(held + (each - to) / closer) for each in corners)
        return (left, right), (bottom, top)

    def nearest(self, xs: Floats, ys: Floats, pixel: QPointF, reach: float) -> int | None:
        distances = np.hypot(self.x(xs) - pixel.x(), self.y(ys) - pixel.y())
        return int(distances.argmin()) if len(distances) and distances.min() <= reach else None
