"""The list of pinned runs."""

from dataclasses import replace
from functools import partial

from lrviz.lab.experiment import Experiment
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Card, boxed, button, column, discard, explain, label, row, switch
from lrviz.ui.state.store import Store


class PinnedPanel(Card):
    def __init__(self, store: Store) -> None:
        super().__init__(tr("Pinned runs"))
        self._store = store
        self.by_passes = switch(
            tr("Replay by passes over the data"),
            tr("Line the runs up by the rows that they have seen, and not by their steps"),
            lambda on: store.edit(lambda now: replace(now, by_passes=on)),
        )
        self._list = boxed(column())
        self.body.addWidget(self._list)
        self.body.addWidget(self.by_passes)
        self._shown: object = None
        store.changed.connect(self.refresh)

    def refresh(self) -> None:
        now = self._store.experiment
        self.setVisible(bool(now.pins))
        self.by_passes.setChecked(now.by_passes)
        names = now.run_names[: len(now.pins)]
        if names == self._shown:
            return
        self._shown, rows = names, []
        for index, name in enumerate(map(said, names)):
            text = label(f"╍ {name}")
            text.setStyleSheet(f"color: {theme.pin_colour(index)}")
            text.setMinimumWidth(1)
            explain(text, name, name)
            unpin = partial(self._store.edit, partial(Experiment.unpinned, index=index))
            rows.append(
                row(text, button("", tr("Unpin: {name}", name=name), unpin, "close", quiet=True))
            )
            rows[-1].setStretch(0, 1)
        old, self._list = self._list, boxed(column(*rows, spacing=0))
        self.body.replaceWidget(old, self._list)
        discard(old)
