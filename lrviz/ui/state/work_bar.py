"""How far some long work is, with a button that stops it."""

from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import boxed, button, row
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.view_context import FrameSource


@guarded
class WorkBar(QWidget):
    """It shows only while the work is slow or stopped. Once out of sight, it ends the work."""

    def __init__(self, frames: FrameSource) -> None:
        super().__init__()
        self._frames = frames
        self._works: list[LongWork[Any]] = []
        self.progress = QProgressBar(maximum=100, textVisible=False)
        self.progress.setFixedWidth(theme.px(70))
        self.button = button(tr("Stop"), tr("Stop this work, or start it again"), self._toggle)
        self.button.setProperty("small", True)
        self._box = boxed(row(self.progress, self.button))
        self._box.hide()
        self.setLayout(row(self._box))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_works(self, *works: LongWork[Any]) -> None:
        self._works = list(works)
        self._box.setVisible(any(each.slow or each.stopped for each in works))
        share = min((each.share for each in self._unfinished), default=1)
        self.progress.setUpdatesEnabled(False)  # or it paints the window, half brought up to date
        self.progress.setValue(round(100 * share))
        self.progress.setUpdatesEnabled(True)
        self.button.setText(tr("Start again") if self._stopped else tr("Stop"))

    @property
    def _unfinished(self) -> list[LongWork[Any]]:
        return [each for each in self._works if not each.done]

    @property
    def _stopped(self) -> bool:
        return any(each.stopped for each in self._works)

    def _toggle(self) -> None:
        keep = not self._stopped
        for each in self._works:
            self._frames.stop(each, keep)

    def hideEvent(self, event: QHideEvent) -> None:
        for each in () if event.spontaneous() else self._works:
            self._frames.stop(each, keep=each.stopped)
        self._works = []


def waiting_words(long: LongWork[Any]) -> str:
    """Why it has nothing to show."""
    if long.refusal:
        return said(long.refusal)
    return tr("stopped") if long.stopped else tr("working it out…")
