"""The usual page of the window: the timeline on top, the panels at the left, and the views."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from lrviz.lab.experiment import Experiment
from lrviz.ui.app import menus
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import GAP, Card, boxed, button, column, row, scrolled
from lrviz.ui.notices.banners import Banners
from lrviz.ui.panels.controls import MODEL, TRAINING, Controls
from lrviz.ui.panels.data import DataPanel
from lrviz.ui.panels.pinned import PinnedPanel
from lrviz.ui.panels.timeline import Timeline
from lrviz.ui.state.playback import Playback
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.view_area import ViewArea


class Workbench(QWidget):
    def __init__(
        self,
        store: Store,
        playback: Playback,
        opener: Opener,
        banners: Banners,
        export: Callable[[], object],
    ) -> None:
        super().__init__()
        self.banners = banners
        self.timeline = Timeline(playback)
        self.view_area = ViewArea(ViewContext(store, playback))
        self.data_panel, self.pinned_panel = DataPanel(store, opener), PinnedPanel(store)
        self.samples = button(
            tr("Samples"), tr("Real data sets that come with lrviz"), glyph="flower-outline"
        )
        self.samples.setMenu(menus.samples_menu(QMenu(self.samples), opener, playback))
        self.pin = button(
            tr("Pin run"),
            tr("Keep this run, to compare the next with"),
            partial(store.edit, Experiment.pinned),
            "pin-outline",
        )
        opening = button(
            tr("Open…"),
            tr("Open a table of your own; or drop it here, or paste cells"),
            opener.browse,
            "folder-open-outline",
        )
        exporting = button(
            tr("Export…"),
            tr("The model, the data, a picture or an animation"),
            export,
            "export-variant",
        )
        top = row(opening, self.samples, self.timeline, self.pin, exporting)
        top.insertSpacing(2, 14)

        model, training = Card(tr("2  Model")), Card(tr("3  Training"))
        model.body.addWidget(Controls(store, MODEL))
        training.body.addWidget(Controls(store, TRAINING))
        training.body.addStretch()
        cards = column(self.data_panel, model, training, self.pinned_panel)
        cards.setStretch(2, 1)
        panels = scrolled(boxed(cards))
        reveal = partial(panels.ensureWidgetVisible, self.pinned_panel)
        self.pin.clicked.connect(lambda: QTimer.singleShot(50, self, reveal))  # once it is laid out
        panels.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        letters = 16 * self.fontMetrics().horizontalAdvance("nn")
        panels.setFixedWidth(max(theme.px(256), letters) + 40)  # the gaps do not grow with the text

        middle = column(banners, self.view_area)
        middle.setStretch(1, 1)
        layout = column(top, row(panels, middle))
        layout.setContentsMargins(GAP + 2, 2, GAP + 2, GAP + 2)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.pinned_panel.refresh()
        banners.remake()
