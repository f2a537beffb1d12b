"""Explains the terms on screen: when one is pointed at, and all of them in a list."""

import html
import re
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QToolTip, QWidget

from lrviz.lessons.glossary import glossary
from lrviz.ui.kit import language, theme
from lrviz.ui.kit.language import tr, translated
from lrviz.ui.kit.widgets import button, column, explain, row

_MOST_EXPLAINED = 3


class GlossaryEntry(NamedTuple):
    name: str  # with the English beside it, in another language
    pattern: re.Pattern[str]
    meaning: str

    @property
    def html(self) -> str:
        return f"<p><b>{html.escape(self.name)}</b><br>{html.escape(self.meaning)}</p>"


@cache
def _entries(code: str) -> list[GlossaryEntry]:
    entries = []
    for english, meaning in glossary().items():
        spellings, first = re.split(", |，", translated(english)), english.split(", ")[0]
        longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        pattern = re.compile(f"(?<![a-z])(?:{longest_first})(?:e?s)?(?![a-z])", re.IGNORECASE)
        name = (
            spellings[0] if spellings[0].lower() == first.lower() else f"{spellings[0]} ({first})"
        )
        entries.append(GlossaryEntry(name, pattern, translated(meaning)))
    return entries


def terms_in(text: str, at: int | None = None) -> list[GlossaryEntry]:
    """All of them, or the one at that position. A longer term hides those within it."""
    found = [
        (match.span(), entry)
        for entry in _entries(language.current)
        for match in entry.pattern.finditer(text)
    ]
    kept = (
        entry
        for (start, end), entry in sorted(found, key=lambda each: each[0])
        if (at is None or start <= at <= end)
        and not any(
            low <= start and end <= high and high - low > end - start for (low, high), _ in found
        )
    )
    return list(dict.fromkeys(kept))


def explain_pointed(window: QWidget, event: QHelpEvent) -> bool:
    """A widget that paints its words says which are where, with `words_at`."""
    widget, entries = window.childAt(event.pos()), list[GlossaryEntry]()
    while widget and not entries and widget is not window:
        if words_at := getattr(widget, "words_at", None):
            entries = terms_in(*words_at(QPointF(widget.mapFrom(window, event.pos()))))
        elif isinstance(text := widget.property("text"), str):
            entries = terms_in(text)
        widget = widget.parentWidget()
    QToolTip.showText(event.globalPos(), "".join(each.html for each in entries[:_MOST_EXPLAINED]))
    return True


class GlossaryDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Glossary"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search = QLineEdit(placeholderText=tr("Search"))
        explain(self.search, tr("Search"), "")
        self.search.textChanged.connect(self._list)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Glossary"))
        whole = column(self.search, self.text, row(None, button(tr("Close"), "", self.accept)))
        whole.setContentsMargins(12, 12, 12, 12)
        self.setLayout(whole)
        self.resize(theme.px(540), min(theme.px(600), parent.height()))
        self._list("")

    def _list(self, wanted: str) -> None:
        """Those with it in their name come first."""
        wanted = wanted.strip().lower()
        found = (
            each
            for each in _entries(language.current)
            if wanted in f"{each.name} {each.meaning}".lower()
        )
        ordered = sorted(found, key=lambda each: wanted not in each.name.lower())
        self.text.setHtml("".join(each.html for each in ordered))
