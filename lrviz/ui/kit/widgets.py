"""Small widgets. All of them show the user's text as typed, never as markup."""

import html
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded

GAP = 6
_CAVEAT = re.compile("[(（]([^()（）]{4,})[)）]$")  # as "(from a sample)", which must not be lost
_LAST_CLAUSE = re.compile(r"([;；]|  ·  )[^;；·]*$")


def plain(text: str) -> str:
    """For a button or a menu, where & would make a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, most: int = 18) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 4] + "…" + text[-3:]


def explain(widget: QWidget, name: str, tip: str) -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(f"<p>{html.escape(tip)}</p>" if tip else "")
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.inherits("QLineEdit"):
        # A click leaves the focus where it is, so Space and the arrows still drive the timeline.
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def button(
    text: str, tip: str, action: Callable[[], object] | None = None, glyph: str = "", **looks: bool
) -> QPushButton:
    """`looks` are those of the style sheet: primary, quiet, link and small."""
    widget = QPushButton(plain(text), autoDefault=False)
    for name, value in looks.items():
        widget.setProperty(name, value)
    explain(widget, text or tip, tip)
    if glyph:
        theme.set_glyph(widget, glyph)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def fold(text: str, tip: str, content: QWidget) -> QPushButton:
    """A button that shows and hides the content."""

    def show(on: bool) -> None:
        content.setVisible(on)
        widget.setText(f"{plain(text)} {'▾' if on else '▸'}")

    widget = button(f"{text} ▸", tip, quiet=True, link=True)
    widget.setCheckable(True)
    widget.toggled.connect(show)
    return widget


def switch(text: str, tip: str, action: Callable[[bool], object]) -> QCheckBox:
    widget = QCheckBox(plain(text))
    explain(widget, text, tip)
    widget.clicked.connect(lambda: action(widget.isChecked()))
    return widget


def row(*parts: QWidget | QLayout | None, spacing: int = GAP) -> QHBoxLayout:
    """Side by side, with None for a stretch."""
    layout = QHBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def column(*parts: QWidget | QLayout | None, spacing: int = GAP) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def _fill(layout: QBoxLayout, parts: Iterable[QWidget | QLayout | None], spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def refilled(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    """A menu that is made afresh each time it opens."""

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def ask_where(parent: QWidget, title: str, suggestion: Path) -> Path | None:
    """A path to write, with the suggestion's suffix; the dialog asks before a file is replaced."""
    suffix = suggestion.suffix
    dialog = QFileDialog(parent, title, str(suggestion), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def refill(area: QScrollArea, content: QWidget) -> None:
    """`setWidget` alone would delete the old content at once, perhaps inside one of its events."""
    if old := area.takeWidget():
        old.setParent(area)
        discard(old)
    area.setWidget(content)


class Card(QFrame):
    """A titled white box."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = label(title, "title")
        self.title.setFont(theme.font(1.1))
        self.hint = Readout(Qt.AlignmentFlag.AlignRight)
        self.header = row(self.title, self.hint)
        self.body = column(self.header, spacing=4)
        self.body.setContentsMargins(*map(theme.px, (10, 6, 10, 7)))
        self.setLayout(self.body)


@guarded
class Readout(QWidget):
    """One line of text that may change on every frame without disturbing the layout."""

    def __init__(
        self, alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft, headline: bool = False
    ) -> None:
        super().__init__()
        self.text, self.strong = "", headline
        if headline:
            self.setFont(theme.font(1.25, bold=True))
        self._alignment = alignment | Qt.AlignmentFlag.AlignVCenter
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current.ink if self.strong else theme.current.muted))
            painter.drawText(self.rect(), self._alignment, self._fitting())

    def words_at(self, point: QPointF) -> tuple[str, None]:
        return self.text, None

    def enterEvent(self, event: QEvent) -> None:
        self.setToolTip("" if self._fitting() == self.text else f"<p>{html.escape(self.text)}</p>")

    def _fitting(self) -> str:
        """Whole clauses while they fit; a stump that says nothing is left out."""
        metrics, text = self.fontMetrics(), self.text
        if metrics.horizontalAdvance(text) > self.width() and (caveat := _CAVEAT.search(text)):
            text = caveat[1]
        while metrics.horizontalAdvance(text) > self.width() and (cut := _LAST_CLAUSE.search(text)):
            text = text[: cut.start()]
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        return shown if shown == text or len(shown) > 32 else ""


@guarded
class Slider(QSlider):
    """Its handle jumps to a click, and the wheel scrolls past it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        place, span = round(event.position().x()) - handle // 2, self.width() - handle
        held = QStyle.sliderPositionFromValue(self.minimum(), self.maximum(), self.value(), span)
        if event.button() == Qt.MouseButton.LeftButton and abs(place - held) > handle // 2:
            self.setSliderDown(True)
            self.setSliderPosition(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span)
            )
        if self.isVisible():  # the jump itself may have replaced this slider
            super().mousePressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.setSliderDown(False)  # its release would never arrive

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ColourKey(QLabel):
    """Names in their colours, in a line that wraps. It hides while it has none."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.hide()
        self.setMinimumWidth(1)
        self.entries: list[tuple[str, str]] = []

    def show_entries(self, entries: list[tuple[str, str]]) -> None:
        if entries != self.entries:
            self.entries = entries
            spans = (f'<font color="{hue}">{html.escape(text)}</font>' for hue, text in entries)
            self.setText("&emsp; ".join(spans))
            self.setVisible(bool(entries))


@guarded
class Choice(QComboBox):
    """A list of (value, text) that calls back only when the user chooses."""

    def __init__(self, name: str, tip: str, action: Callable[..., object]) -> None:
        super().__init__()
        explain(self, name, tip)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self._options: list[tuple[object, str]] = []
        self.in_header = False
        self.currentIndexChanged.connect(lambda: self.updateGeometry() if self.in_header else None)
        self.activated.connect(lambda index: action(self._options[index][0]))

    def offer(self, options: Iterable[tuple[object, str]], chosen: object) -> None:
        options = list(options)
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([text for _, text in options])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 500))
        values = [value for value, _ in options]
        self.setCurrentIndex(values.index(chosen) if chosen in values else -1)

    def sizeHint(self) -> QSize:
        """In a header, room for the choice in full."""
        usual = super().sizeHint()
        needed = self.fontMetrics().horizontalAdvance(self.currentText()) + theme.px(40)
        return QSize(min(needed, theme.px(230)), usual.height()) if self.in_header else usual

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
