"""Paragraphs of plain text, with formulas between dollar signs, **bold** and lists."""

import re
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from lrviz.ui.drawing.formulas import EM, draw_formula, natural_box, typeset

# As in Pandoc, no space may touch the inside of a single $, so that prices stay text.
_FORMULA = re.compile(r"(\$\$[^$]{1,400}\$\$|\$[^$\s](?:[^$\n]{0,400}[^$\s])?\$(?!\d))")
_MACRO = re.compile(
    r"\\(def|(re)?new(command|environment)|Declare)"
)  # these can expand without end
_BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*")
_ITEM = re.compile(r"(?:[-*•]|(\d{1,2}[.)])) +")
_STAND_IN = "x"  # holds a formula's place in its line, and breaks as a word does
_FORMULA_MARK = "\ufffc"
_LEADING = 1.32
_LARGER = 1.1  # the mathematics font looks small beside a sans-serif


@dataclass(frozen=True)
class Formula:
    latex: str
    alone: bool  # on a line of its own

    def svg(self, colour: str) -> bytes:
        return typeset(self.latex, colour, inline=not self.alone)


Paragraph = tuple[str | Formula, ...]


def paragraphs(text: str) -> tuple[Paragraph, ...]:
    """Slow where a formula is new; any thread may call it. One that fails stays as it was typed."""
    found: list[list[str | Formula]] = [[]]
    for index, piece in enumerate(_FORMULA.split(text)):
        formula = _formula(piece) if index % 2 else None
        if formula and formula.alone:
            found += [[formula], []]
        elif formula:
            found[-1].append(formula)
        else:
            first, *others = piece.split("\n")
            found[-1].append(first)
            found += [[each] for each in others]
    return tuple(tuple(filter(None, each)) for each in found if "".join(map(str, each)).strip())


def _formula(source: str) -> Formula | None:
    formula = Formula(source.strip("$"), alone=source.startswith("$$"))
    if _MACRO.search(source) or max(source) >= "\u2e80":  # the font has no Chinese
        return None
    try:
        formula.svg("#000000")
    except Exception:  # the parser raises many kinds, with no common base
        return None
    return formula


def _item(paragraph: Paragraph) -> re.Match[str] | None:
    return _ITEM.match(paragraph[0]) if isinstance(paragraph[0], str) else None


def _length(text: str) -> int:
    """As Qt counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _emboldened(start: int, length: int) -> QTextLayout.FormatRange:
    heavy, part = QTextCharFormat(), QTextLayout.FormatRange()
    heavy.setFontWeight(QFont.Weight.Bold)
    part.start, part.length, part.format = start, length, heavy
    return part


class Prose:
    def __init__(
        self, content: tuple[Paragraph, ...], font: QFont, width: float, colour: str
    ) -> None:
        self._font, self._width, self._colour = font, width, colour
        self._em = QFontInfo(font).pixelSize()
        self._layouts: list[QTextLayout] = []
        self._formulas: list[tuple[bytes, QRectF, float]] = []
        self.height = 0.0
        for paragraph in content:
            self.height += (0.2 if _item(paragraph) else 0.5) * self._em * bool(self._layouts)
            self._set(paragraph)

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        painter.setPen(QColor(self._colour))
        for layout in self._layouts:
            layout.draw(painter, corner)
        for svg, box, scale in self._formulas:
            draw_formula(painter, svg, box.translated(corner), scale)

    def text_at(self, point: QPointF) -> tuple[str, int]:
        """The paragraph there, and the position in it."""
        for layout in self._layouts:
            for line in map(layout.lineAt, range(layout.lineCount())):
                if line.naturalTextRect().contains(point):
                    return layout.text(), line.xToCursor(point.x())
        return "", 0

    def _set(self, paragraph: Paragraph) -> None:
        indent = 0.0
        if item := _item(paragraph):
            indent, top = 1.4 * self._em, self.height
            self._set_lines((item[1] or "•",), 0.0)
            self.height, paragraph = top, (item.string[item.end() :], *paragraph[1:])
        self._set_lines(paragraph, indent)

    def _set_lines(self, paragraph: Paragraph, indent: float) -> None:
        whole = "".join(
            _FORMULA_MARK if isinstance(each, Formula) else each.replace(_FORMULA_MARK, "")
            for each in paragraph
        )
        formulas = (each for each in paragraph if isinstance(each, Formula))
        text, placed, bold = "", [], []
        for at, part in enumerate(_BOLD.split(whole)):
            bold += [_emboldened(_length(text), _length(part))] * (at % 2)
            text += part
        for mark in re.finditer(_FORMULA_MARK, text):
            piece = next(formulas)
            svg = piece.svg(self._colour)
            box = natural_box(svg)
            scale = min(_LARGER * self._em / EM, 0.96 * self._width / max(box.width(), 1))
            box = QRectF(box.topLeft() * scale, box.size() * scale)
            placed.append((_length(text[: mark.start()]), svg, box, scale))
        layout = QTextLayout(text.replace(_FORMULA_MARK, _STAND_IN), self._font)
        centred = isinstance(paragraph[0], Formula) and paragraph[0].alone
        option = QTextOption(
            Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        )
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setFormats([*bold, *(self._room_for(at, box.width()) for at, _, box, _ in placed)])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._width - indent)
            here = [each for each in placed if 0 <= each[0] - line.textStart() < line.textLength()]
            baseline = self.height + max([self._em, *(-box.top() for _, _, box, _ in here)])
            line.setPosition(QPointF(indent, baseline - line.ascent()))
            below = (_LEADING - 1) * self._em
            self.height = baseline + max([below, *(box.bottom() for _, _, box, _ in here)])
            for at, svg, box, scale in here:
                left, _ = cast("tuple[float, int]", line.cursorToX(at))
                self._formulas.append((svg, box.translated(left - box.left(), baseline), scale))
        layout.endLayout()
        self._layouts.append(layout)

    def _room_for(self, position: int, width: float) -> QTextLayout.FormatRange:
        unseen = QTextCharFormat()
        unseen.setForeground(Qt.GlobalColor.transparent)
        unseen.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        unseen.setFontLetterSpacing(width - QFontMetricsF(self._font).horizontalAdvance(_STAND_IN))
        room = QTextLayout.FormatRange()
        room.start, room.length, room.format = position, 1, unseen
        return room
