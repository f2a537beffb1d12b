"""The keys that drive a timeline, and the sheet that lists every key."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import boxed, button, column, label, row, scrolled
from lrviz.ui.state.playback import Playback

Deed = Callable[[], object]


def timeline_deeds(playback: Playback) -> list[tuple[tuple[Qt.Key, ...], str, Deed]]:
    """Their keys are no shortcuts, so that a focused control gets them first."""
    return [
        ((Qt.Key.Key_Space,), tr("Play or pause"), playback.toggle),
        ((Qt.Key.Key_Right,), tr("Step forward"), partial(playback.step, 1)),
        ((Qt.Key.Key_Left,), tr("Step back"), partial(playback.step, -1)),
        ((Qt.Key.Key_Home, Qt.Key.Key_BracketLeft), tr("Restart"), playback.restart),
        ((Qt.Key.Key_End, Qt.Key.Key_BracketRight), tr("Solve"), playback.solve),
        ((Qt.Key.Key_Period,), tr("Stop training"), playback.cancel),
    ]


def timeline_keys(playback: Playback) -> dict[Qt.Key, Deed]:
    return {key: deed for keys, _, deed in timeline_deeds(playback) for key in keys}


def spelt(keys: QKeySequence | Qt.Key) -> str:
    sequence = QKeySequence(keys)
    plainer = {".": tr("full stop"), "Left": "←", "Right": "→"}
    return plainer.get(sequence.toString()) or sequence.toString(
        QKeySequence.SequenceFormat.NativeText
    )


def unmarked(text: str) -> str:
    """Without the letter that Chinese adds in brackets for a menu's shortcut."""
    return re.sub(r"\(&?[A-Z]\)", "", text).replace("&", "")


def keys_of(actions: Iterable[QAction]) -> list[tuple[str, str]]:
    """The keys and the words of those that have keys."""
    listed = []
    for action in actions:
        shortcuts = ",  ".join(map(spelt, action.shortcuts()[:2]))
        keys, text = action.data() or (shortcuts, action.iconText())
        if keys:
            listed.append((keys, unmarked(text)))
    return listed


class KeySheet(QDialog):
    def __init__(self, groups: dict[str, list[tuple[str, str]]], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keyboard shortcuts"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        forms = [QFormLayout(horizontalSpacing=14, verticalSpacing=3) for _ in range(3)]
        for title, entries in sorted(groups.items(), key=lambda group: -len(group[1])):
            form = min(forms, key=QFormLayout.rowCount)
            if form.rowCount():
                form.addRow(label())
            form.addRow(label(title, "title"))
            for keys, text in entries:
                form.addRow(label(keys, "muted"), label(text))
        sheet = boxed(row(*forms, spacing=32))
        whole = column(scrolled(sheet), row(None, button(tr("Close"), "", self.accept)))
        whole.setContentsMargins(16, 14, 16, 12)
        self.setLayout(whole)
        self.resize(sheet.sizeHint().width() + 50, sheet.sizeHint().height() + 80)
