"""Colours, type and the style sheet. One colour has one meaning in every view."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication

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
}  # fmt: skip

current = THEMES["Light"]
zoom = 1.0  # of type, lines and markers


def apply(name: str | None = None) -> None:
    """Dress the application in that theme, or in the one that suits the system."""
    global current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system = "Dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "Light"
    current = THEMES.get(name or system, THEMES[system])
    font.cache_clear()
    app.setPalette(_palette(current))
    folder = Path(str(files("lrviz.resources") / "style"))
    sheet = Template((folder / "lrviz.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(current), folder=folder.as_posix()))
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


def glyph(name: str, colour: str | None = None) -> QIcon:
    icon: QIcon = qtawesome.icon(
        f"mdi6.{name}", color=colour or current.ink, color_disabled=current.faint
    )
    return icon


def set_glyph(button: QAbstractButton, name: str) -> None:
    """Give a button an icon that follows the theme."""
    button.setProperty("glyph", name)
    button.setIcon(glyph(name, current.card if button.property("primary") else None))


def px(pixels: float) -> int:
    """A length that has to keep pace with the type."""
    return round(pixels * zoom)


def class_colour(index: int) -> str:
    colour = _CLASS_COLOURS[index]
    return mix(colour, "#FFFFFF", 0.18) if current.dark else colour


def pin_colour(index: int) -> str:
    return mix(_PIN_COLOURS[index], "#FFFFFF", 0.35) if current.dark else _PIN_COLOURS[index]


def undecided_colour() -> str:
    return mix(current.card, current.muted, 0.25)


def class_ink(index: int) -> str:
    """The class's colour, with the contrast that text needs."""
    return mix(class_colour(index), current.ink, 0.28)


@cache
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved that share of the way to `other`."""
    ends = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + share * (end - start)) for start, end in ends).hex()


@cache
def font(scale: float = 1.0, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPointSizeF(result.pointSizeF() * scale)
    result.setBold(bold)
    return result
