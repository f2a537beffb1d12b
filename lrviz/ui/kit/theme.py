"""Colours, type and the style sheet. One colour has one meaning in every view."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication

from lrviz.core.base.wording import Phrase
from lrviz.ui.kit import glyphs

# Okabe and Ito's colours, less the threshold's vermilion, then some of Paul Tol's.
_CLASS_COLOURS = (
    "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#8C613C",
    "#999933", "#6F4C9B", "#882255", "#44AA99", "#EE8866", "#EE3377",
)  # fmt: skip
_PIN_COLOURS = ("#8659B8", "#117733", "#C2185B", "#007C89", "#7A5C00", "#3F51B5")


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    ink: str
    muted: str
    faint: str
    border: str
    accent: str
    chosen: str
    threshold: str
    warning: str
    error: str
    second: str  # a second model, beside the one in ink
    glow: str = "#F0E442"
    stark: bool = False  # every mark and box has an outline

    @property
    def dark(self) -> bool:
        return QColor(self.card).lightness() < 128


THEMES = {
    "Light": Theme(
        window="#F0F2F5", card="#FFFFFF", ink="#1C2330", muted="#5D6776", faint="#C9CFD8",
        border="#D5DAE2", accent="#0072B2", chosen="#E2EEF8", threshold="#D55E00",
        warning="#FFF3D6", error="#FDE4E0", second="#8659B8",
    ),
    "Dark": Theme(
        window="#12161C", card="#1D232C", ink="#EEF1F5", muted="#A3ADBB", faint="#4A5462",
        border="#39424F", accent="#56B4E9", chosen="#21394D", threshold="#FF8438",
        warning="#4A3C17", error="#542A27", second="#BE9BEA",
    ),
    "Contrast": Theme(
        window="#E4E4E4", card="#FFFFFF", ink="#000000", muted="#1A1A1A", faint="#767676",
        border="#000000", accent="#00497A", chosen="#C9E4FA", threshold="#A83A00",
        warning="#FFE9A8", error="#FFCFC8", second="#5B2A96", stark=True,
    ),
    "Contrast-dark": Theme(
        window="#202020", card="#000000", ink="#FFFFFF", muted="#EAEAEA", faint="#8F8F8F",
        border="#FFFFFF", accent="#7FD0FF", chosen="#0B3A5C", threshold="#FF9A57",
        warning="#453300", error="#581510", second="#D3B5FF", stark=True,
    ),
}  # fmt: skip
NAMES = {
    "Light": Phrase("Light"),
    "Dark": Phrase("Dark"),
    "Contrast": Phrase("High contrast"),
    "Contrast-dark": Phrase("High contrast, dark"),
}
# After the system's own font, and before those that draw the same characters the Japanese way.
_CHINESE_FONTS = ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"]
FOLDER = Path(str(files("lrviz.resources") / "style"))

current = THEMES["Light"]
zoom = 1.0  # of type, lines and markers


def apply(name: str | None = None, new_zoom: float | None = None) -> None:
    """Dress the application in that theme, or in the one that suits the system."""
    _wear(THEMES.get(name or "") or THEMES[_of_the_system()], new_zoom or zoom)


@contextmanager
def for_paper() -> Iterator[None]:
    """Light, and at the usual size, for the while."""
    before = current, zoom
    _wear(THEMES["Light"], 1.0)
    try:
        yield
    finally:
        _wear(*before)


def _of_the_system() -> str:
    hints = QApplication.styleHints()
    dark = hints.colorScheme() == Qt.ColorScheme.Dark
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "Contrast-dark" if dark else "Contrast"
    return "Dark" if dark else "Light"


@cache
def _usual_font() -> QFont:
    usual = QApplication.font()
    usual.setPointSizeF(max(usual.pointSizeF(), 10.0))
    usual.setFamilies([QFontInfo(usual).family(), *_CHINESE_FONTS])
    return usual


@contextmanager
def _without_collection() -> Iterator[None]:
    """Qt goes through a list of all widgets, and would crash on one that is collected meanwhile."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_without_collection()
def _wear(theme: Theme, new_zoom: float) -> None:
    global current, zoom
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if (theme, new_zoom) == (current, zoom) and app.styleSheet():
        return
    current, zoom = theme, new_zoom
    font.cache_clear()
    app.setFont(font())
    app.setPalette(_palette(current))
    sheet = (FOLDER / "lrviz.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)px", lambda length: f"{px(int(length[1]))}px", sheet)
    outline = current.border if current.stark else current.card
    app.setStyleSheet(
        Template(sheet).substitute(asdict(current), outline=outline, folder=FOLDER.as_posix())
    )
    for widget in app.allWidgets():
        if isinstance(widget, QAbstractButton) and widget.property("glyph"):
            set_glyph(widget, widget.property("glyph"))


def _palette(theme: Theme) -> QPalette:
    palette, role = QPalette(QColor(theme.card), QColor(theme.window)), QPalette.ColorRole
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.window, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def set_glyph(button: QAbstractButton, name: str) -> None:
    """Give a button an icon that follows the theme."""
    button.setProperty("glyph", name)
    button.setIconSize(QSize(px(16), px(16)))
    colours = (current.card,) * 2 if button.property("primary") else (current.ink, current.faint)
    button.setIcon(glyphs.icon(name, px(16), *colours))


def px(pixels: float) -> int:
    """A length that has to keep pace with the type."""
    return round(pixels * zoom)


def class_colour(index: int) -> str:
    colour = _CLASS_COLOURS[index]
    return mix(colour, "#FFFFFF", 0.26) if current.dark else colour


def pin_colour(index: int) -> str:
    return mix(_PIN_COLOURS[index], "#FFFFFF", 0.35) if current.dark else _PIN_COLOURS[index]


def undecided_colour() -> str:
    return mix(current.card, current.muted, 0.25)


def class_ink(index: int) -> str:
    """The class's colour, with the contrast that text needs."""
    return mix(class_colour(index), current.ink, 0.5 if current.stark else 0.28)


@cache
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved that share of the way to `other`."""
    ends = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + share * (end - start)) for start, end in ends).hex()


@cache
def font(scale: float = 1.0, bold: bool = False) -> QFont:
    result = QFont(_usual_font())
    result.setPointSizeF(result.pointSizeF() * scale * zoom)
    result.setBold(bold)
    return result
