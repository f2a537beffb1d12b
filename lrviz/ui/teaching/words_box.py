"""A box for some of a scene's words, which takes back what the scene refuses."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit

from lrviz.ui.kit import theme


class WordsBox(QPlainTextEdit):
    def __init__(self, name: str, hint: str, take: Callable[[str], bool]) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self._take = take
        self.setAccessibleName(name)
        self.setMinimumHeight(theme.px(40))
        self.textChanged.connect(self._changed)

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def _changed(self) -> None:
        if not self._take(self.toPlainText()):
            with QSignalBlocker(self):
                self.undo()
            self._take(self.toPlainText())
