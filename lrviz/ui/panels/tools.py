"""The tools that change points, and how points are sized."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.lab import edits
from lrviz.lab.view_state import Tool
from lrviz.ui.drawing.markers import point_marker, sprite
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, button, column, label, row
from lrviz.ui.state.store import Store

TOOLS: dict[Tool, tuple[str, str]] = {
    "select": (
        Phrase("Select"),
        Phrase("Click a point to select it, or drag to pan; no row changes"),
    ),
    "move": (Phrase("Move"), Phrase("Drag a point or the boundary; drag anywhere else to pan")),
    "paint": (
        Phrase("Paint"),
        Phrase("Click to add a point of the chosen class, or drag to paint many"),
    ),
    "relabel": (Phrase("Relabel"), Phrase("Give the points under the brush the chosen class")),
    "erase": (Phrase("Erase"), Phrase("Remove the points under the brush")),
}
SIZINGS = {
    "same": Phrase("plain"),
    "loss": Phrase("by their loss"),
    "pull": Phrase("by their pull on the gradient"),
}


def clear_points(store: Store) -> None:
    store.edit(lambda now: now.revised(edits.erased(now.data, np.arange(now.data.rows))))
    store.look(tool="paint")


class Tools(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.buttons = {
            tool: button(said(text), said(tip), partial(self._take, tool), small=True)
            for tool, (text, tip) in TOOLS.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
        self.buttons["select"].setText("")
        theme.set_glyph(self.buttons["select"], "cursor-default-outline")
        self.clear = button(
            "",
            tr("Erase every point, for an empty canvas"),
            partial(clear_points, store),
            "delete-sweep-outline",
            small=True,
        )
        self.brush = Choice(
            tr("Class to paint"),
            tr("The class that new and relabelled points get"),
            lambda index: store.look(brush=index),
        )
        self.sizing = Choice(
            tr("Size of points"),
            tr("Larger points have more loss, or pull harder on the next step"),
            lambda how: store.look(sizing=how),
        )
        self._caption = label(role="muted")
        second = row(self._caption, self.brush, self.sizing, spacing=8)
        for index in (1, 2):
            second.setStretch(index, 1)
        self.setLayout(
            column(row(*self.buttons.values(), self.clear, spacing=3), second, spacing=4)
        )
        self._shown: object = None
        store.changed.connect(self._refresh)
        store.looked.connect(self._refresh)
        self._refresh()

    def _take(self, tool: Tool) -> None:
        self._store.look(tool=tool)
        self.buttons[tool].setChecked(True)

    def _refresh(self) -> None:
        view_state, classes = self._store.view_state, self._store.experiment.data.classes
        from_table = self._store.experiment.source is not None
        shown = (
            from_table,
            view_state.tool,
            view_state.brush,
            view_state.sizing,
            classes,
            theme.current,
        )
        if shown == self._shown:
            return
        self._shown = shown
        for tool, each in self.buttons.items():
            each.setChecked(tool == view_state.tool)
        self.buttons["select"].setVisible(from_table or view_state.tool == "select")
        self.clear.setVisible(not from_table)
        coloured = view_state.tool in ("paint", "relabel")
        self._caption.setText(tr("Class") if coloured else tr("Size"))
        self.brush.setVisible(coloured)
        self.sizing.setVisible(not coloured)
        self.brush.offer(enumerate(classes), view_state.brush)
        for index in range(len(classes)):
            self.brush.setItemIcon(index, sprite(point_marker(index, 10), 2.0))
        self.sizing.offer(((how, said(text)) for how, text in SIZINGS.items()), view_state.sizing)
