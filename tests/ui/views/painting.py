"""What a view really paints: its pixels, and its texts with their places."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage

from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.views.base import CellPainter


@dataclass
class Painting:
    pixels: np.ndarray  # height × width × RGB
    texts: list[tuple[str, QRectF]]
    widget: object

    @classmethod
    def of(cls, widget, monkeypatch):
        texts, cell, text = [], CellPainter.cell, Canvas.text

        def recorded_cell(pen, box, words, *others, **named):
            texts.append((words, QRectF(box)))
            cell(pen, box, words, *others, **named)

        def recorded_text(canvas, words, *others, **named):
            texts.append((words, text(canvas, words, *others, **named)))
            return texts[-1][1]

        with monkeypatch.context() as patch:
            patch.setattr(CellPainter, "cell", recorded_cell)
            patch.setattr(Canvas, "text", recorded_text)
            patch.setattr(Canvas, "layer", lambda canvas, name, key, draw: draw(canvas))
            image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = np.array(image.constBits()).reshape(image.height(), image.width(), 4)
        return cls(pixels[..., :3].astype(int), texts, widget)

    def near(self, at, reach):
        at = at if isinstance(at, QPointF) else self.widget.point_at(*at)
        x, y = round(at.x()), round(at.y())
        return self.pixels[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1]

    def has(self, colour, at, reach=2):
        """Whether that colour is at a pixel, or at a place in a plot's data."""
        distances = np.abs(self.near(at, reach) - QColor(colour).getRgb()[:3]).max(axis=2)
        return bool(distances.size and distances.min() < 40)

    def traces(self, colour, xs, ys, off=14):
        """Whether a line runs through most of these places, and not beside them."""
        points = [self.widget.point_at(*each) for each in zip(xs, ys, strict=True)]
        on = np.mean([self.has(colour, each) for each in points])
        beside = min(
            np.mean([self.has(colour, each + shift) for each in points])
            for shift in (QPointF(0, off), QPointF(0, -off), QPointF(off, 0))
        )
        return on >= 0.8 and beside <= 0.4

    def says(self, words):
        return any(words in text for text, _ in self.texts)

    def cell(self, row, column):
        """The text that is level with one text, and under another."""
        y = next(box for text, box in self.texts if text == row).center().y()
        x = next(box for text, box in self.texts if text == column).center().x()
        (found,) = [text for text, box in self.texts if box.contains(x, y)]
        return found

    def number(self, row, column):
        return number(self.cell(row, column))


def number(text):
    return float(text.replace("−", "-").replace(",", ""))
