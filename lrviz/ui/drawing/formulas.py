"""Typeset formulas."""

import threading
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

EM = 16  # the size of type that a formula's own measures are in
_ANY_COLOUR = "#010203"
_one_at_a_time = threading.Lock()  # ziamath's font reads its glyphs through one shared file


def typeset(latex: str, colour: str, inline: bool = False) -> bytes:
    """SVG. The first time this takes many milliseconds, and any thread may call it."""
    return _typeset(latex, inline).replace(_ANY_COLOUR, colour).encode()


@lru_cache(maxsize=1024)
def _typeset(latex: str, inline: bool) -> str:
    with _one_at_a_time:
        import ziamath

        ziamath.config.svg2 = False  # Qt reads only SVG 1.1
        svg = ziamath.Latex(latex, size=EM, color=_ANY_COLOUR, inline=inline).svg()
    # Where an outline has no stroke at all, Qt's PDF writer gives it a black one.
    return svg.replace("<svg ", '<svg stroke="transparent" ', 1)


@lru_cache(maxsize=256)
def _renderer(svg: bytes) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg))


def natural_box(svg: bytes) -> QRectF:
    """Its baseline is at a height of zero."""
    return _renderer(svg).viewBoxF()


def natural_size(svg: bytes) -> QSizeF:
    return natural_box(svg).size()


def draw_formula(painter: QPainter, svg: bytes, box: QRectF, scale: float) -> None:
    """Centred in the box."""
    target = QRectF(box.topLeft(), natural_size(svg) * scale)
    target.moveCenter(box.center())
    _renderer(svg).render(painter, target)
