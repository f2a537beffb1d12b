"""Icons from the Material Design font that QtAwesome ships."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

_SCALES = (1, 1.5, 2, 3)  # of screens


@cache
def _font() -> tuple[str, dict[str, str]]:
    """Its family, and each icon's code. To import QtAwesome would add a fifth to the start-up."""
    package = find_spec("qtawesome")
    assert package
    folder = Path(str(package.origin)).with_name("fonts")
    font, codes = (next(folder.glob(f"materialdesignicons6-*.{each}")) for each in ("ttf", "json"))
    number = QFontDatabase.addApplicationFontFromData(font.read_bytes())
    return QFontDatabase.applicationFontFamilies(number)[0], json.loads(codes.read_bytes())


@cache
def icon(name: str, side: int, colour: str, disabled: str) -> QIcon:
    drawn = QIcon()
    for scale in _SCALES:
        drawn.addPixmap(_picture(name, round(side * scale), colour))
        drawn.addPixmap(_picture(name, round(side * scale), disabled), QIcon.Mode.Disabled)
    return drawn


def _picture(name: str, side: int, colour: str) -> QPixmap:
    family, codes = _font()
    font, picture = QFont(family), QPixmap(side, side)
    font.setPixelSize(round(0.875 * side))
    font.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))
    return picture
