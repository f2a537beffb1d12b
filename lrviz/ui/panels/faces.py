"""The switch between the window's two faces."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.lab.view_state import Face
from lrviz.ui.kit.language import said
from lrviz.ui.kit.widgets import button, row
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store

FACES: dict[Face, tuple[str, str]] = {
    "watch": (Phrase("Watch it learn"), Phrase("The run of an optimiser, step by step")),
    "read": (Phrase("Read the model"), Phrase("The exact fit: its terms, odds ratios and checks")),
}


class FaceSwitch(QWidget):
    def __init__(self, store: Store, playback: Playback) -> None:
        super().__init__()
        self._store = store
        self.buttons = {
            face: button(said(name), said(tip), partial(playback.show_face, face), small=True)
            for face, (name, tip) in FACES.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            each.clicked.connect(self._refresh)
        self.setLayout(row(*self.buttons.values(), spacing=3))
        store.turned.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for face, each in self.buttons.items():
            each.setChecked(face == self._store.view_state.face)
