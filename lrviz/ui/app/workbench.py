"""The usual page of the window: the timeline on top, the panels at the left, and the views."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QMenu, QScrollArea, QWidget

from lrviz.lab.experiment import Experiment
from lrviz.ui.app import menus
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import GAP, Card, Readout, boxed, button, column, fold, row, scrolled
from lrviz.ui.notices.banners import Banners
from lrviz.ui.panels.controls import MODEL, READING, TRAINING, Controls
from lrviz.ui.panels.data import DataPanel
from lrviz.ui.panels.faces import FaceSwitch
from lrviz.ui.panels.models import ModelsPanel
from lrviz.ui.panels.pinned import PinnedPanel
from lrviz.ui.panels.table import TableControls
from lrviz.ui.panels.terms import TermsList
from lrviz.ui.panels.timeline import Timeline, standing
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
        self._store, self._playback, self._opener = store, playback, opener
        self._context = ViewContext(store, playback)
        self.view_area = ViewArea(self._context)
        self.data_panel, self.pinned_panel = DataPanel(store, opener), PinnedPanel(store)
        self.samples = button(
            tr("Samples"), tr("Real data sets that come with lrviz"), glyph="flower-outline"
        )
        self.samples.setMenu(menus.samples_menu(QMenu(self.samples), opener, playback))
        pin = partial(store.edit, Experiment.pinned)
        self.pin = button("", tr("Keep this one, to compare the next with"), pin, "pin-outline")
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
        self.standing = Readout(Qt.AlignmentFlag.AlignRight)
        top = row(opening, self.samples, self.timeline, self.standing, self.pin, exporting)
        top.insertSpacing(2, 14)
        playback.framed.connect(self._show_standing)

        self.faces = FaceSwitch(store, playback)
        self._columns = {"watch": self._watching_panels()}
        self._left = column(self.faces, self._columns["watch"])
        left = boxed(self._left)
        letters = 16 * self.fontMetrics().horizontalAdvance("nn")
        left.setFixedWidth(max(theme.px(256), letters) + 40)  # the gaps do not grow with the text

        middle = column(banners, self.view_area)
        middle.setStretch(1, 1)
        layout = column(top, row(left, middle))
        layout.setContentsMargins(GAP + 2, 2, GAP + 2, GAP + 2)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.pinned_panel.refresh()
        store.turned.connect(self._turn)
        self._turn()
        banners.remake()

    def _turn(self) -> None:
        face = self._store.view_state.face
        if face not in self._columns:  # made when first wanted, for a quick start
            self._columns[face] = self._reading_panels()
            self._left.addWidget(self._columns[face])
        for name, panels in self._columns.items():
            panels.setVisible(name == face)
        self.timeline.setVisible(face == "watch")
        self.standing.setVisible(face == "read")
        self.pin.setText(tr("Pin run") if face == "watch" else tr("Pin model"))
        self.pin.setAccessibleName(self.pin.text())

    def _show_standing(self) -> None:
        if frame := self._playback.frame:
            self.standing.set_text(standing(frame) if self.standing.isVisible() else "")

    def _watching_panels(self) -> QWidget:
        model, training = Card(tr("2  Model")), Card(tr("3  Training"))
        model.body.addWidget(Controls(self._store, MODEL))
        self.watched_terms = TermsList(self._store)
        self.terms_fold = fold(tr("Terms"), tr("Choose the terms one by one"), self.watched_terms)
        model.header.addWidget(self.terms_fold)
        model.body.addWidget(self.watched_terms)
        self.watched_terms.hide()
        training.body.addWidget(Controls(self._store, TRAINING))
        training.body.addStretch()
        cards = column(self.data_panel, model, training, self.pinned_panel)
        cards.setStretch(2, 1)
        panels = _scrolled(cards)
        self.terms_fold.clicked.connect(
            lambda: QTimer.singleShot(
                50, self, lambda: panels.ensureWidgetVisible(self.watched_terms.formula)
            )
        )
        reveal = partial(panels.ensureWidgetVisible, self.pinned_panel)
        self.pin.clicked.connect(lambda: QTimer.singleShot(50, self, reveal))  # once it is laid out
        return panels

    def _reading_panels(self) -> QWidget:
        store, table, model = self._store, Card(tr("Terms")), Card(tr("Model"))
        self.terms, self.models = TermsList(store, self._playback), ModelsPanel(self._context)
        table.body.insertWidget(0, TableControls(store, self._opener, axes=False))
        table.body.insertWidget(1, Controls(store, ("positive",)))
        table.header.addWidget(self.terms.interaction)
        table.header.addWidget(self.terms.heading)
        table.body.addWidget(self.terms, 1)
        model.body.addWidget(Controls(store, READING))
        model.title.hide()
        model.hint.hide()
        cards = column(table, model, self.models)
        cards.setStretch(0, 1)
        panels = _scrolled(cards)
        reveal = partial(panels.ensureWidgetVisible, self.models)
        self.pin.clicked.connect(lambda: QTimer.singleShot(150, self, reveal))
        return panels


def _scrolled(cards: QLayout) -> QScrollArea:
    panels = scrolled(boxed(cards))
    panels.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return panels
