"""Which views are on show, and where. A view that is not on show costs nothing."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from lrviz.lab.experiment import Experiment
from lrviz.lab.view_state import ViewState
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import boxed, button, column, refilled, row
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views import DRAWER, SIDE, VIEWS, View

_SHORT = 800  # pixels of the window's height


class Arrangement(NamedTuple):
    top: tuple[str, ...]
    drawer: tuple[str, ...]
    side: tuple[str, ...]


def arrange(experiment: Experiment, view_state: ViewState, short: bool = False) -> Arrangement:
    """In a `short` window, a view under the plane would shrink the data to a clump."""
    drawer = tuple(
        key for key, view in DRAWER.items() if key == view_state.drawer and view.applies(experiment)
    )
    side = tuple(key for key, view in SIDE.items() if view.applies(experiment))
    if view_state.face == "read" and not experiment.side_by_side:
        usual = Arrangement(("boundary", "forest"), tuple({*drawer} - {"forest"}), ())
        if drawer and DRAWER[drawer[0]].square:
            usual = Arrangement(("boundary", *drawer), (), ())
    elif experiment.side_by_side:  # there is room for the first of them, or for a classifier's own
        under = side[:1] if experiment.focus is None else side[1:]
        usual = Arrangement(("boundary-ovr", "boundary-softmax"), drawer + under, ())
    elif drawer and (short or DRAWER[drawer[0]].square):
        wanted = "sigmoid" if experiment.focus is not None else DRAWER[drawer[0]].companion
        usual = Arrangement(("boundary",), (), (*drawer, wanted if wanted in side else side[0]))
    else:
        usual = Arrangement(("boundary",), drawer, side)
    if view_state.full and view_state.full in offered_views(experiment):
        return Arrangement((view_state.full,), (), ())
    planes = tuple(key for key in usual.top if key.startswith("boundary"))
    return usual if view_state.only is None else _of_a_scene(experiment, view_state.only, planes)


def _of_a_scene(
    experiment: Experiment, only: tuple[str, ...], planes: tuple[str, ...]
) -> Arrangement:
    """In a scene "boundary" stands for both planes, if there are two."""
    offered = offered_views(experiment)
    drawer, side = (
        tuple(key for key in dict.fromkeys(only) if key in offered and key in kinds)
        for kinds in (DRAWER, SIDE)
    )
    if "boundary" not in only and (drawer or side):
        first, *others = drawer or side
        return Arrangement(
            (first,), tuple(others) if drawer else (), side if drawer else tuple(others)
        )
    if len(planes) > 1:
        return Arrangement(planes, drawer + side, ())
    if len(drawer + side) == 1 and (side or VIEWS[drawer[0]].square):
        return Arrangement(planes + drawer + side, (), ())
    if len(drawer) == len(side) == 1 and VIEWS[drawer[0]].square:
        return Arrangement(planes, (), drawer + side)
    return Arrangement(planes, drawer, side)


def views_for_scenes(experiment: Experiment) -> dict[str, str]:
    others = {key: name for key, name in offered_views(experiment).items() if key in SIDE | DRAWER}
    return {"boundary": tr("The main view")} | others


def on_show(experiment: Experiment, view_state: ViewState) -> tuple[str, ...]:
    """As a scene names them."""
    keys = (key.partition("-")[0] for part in arrange(experiment, view_state) for key in part)
    return tuple(dict.fromkeys(keys))


def offered_views(experiment: Experiment) -> dict[str, str]:
    """The key and name of every view that suits the experiment."""
    planes = {"boundary": tr("The main view")}
    if experiment.side_by_side:
        planes = {"boundary-ovr": tr("One-vs-rest"), "boundary-softmax": tr("Softmax")}
    return planes | {
        key: said(view.name) for key, view in (SIDE | DRAWER).items() if view.applies(experiment)
    }


def on_the_strip(experiment: Experiment, view_state: ViewState) -> list[str]:
    """The face's own views, and one of the others while it is open."""
    return [
        key
        for key, view in DRAWER.items()
        if view.applies(experiment)
        and (view.featured(experiment, view_state.face) or key == view_state.drawer)
    ]


def toggle_drawer(store: Store, key: str) -> None:
    store.look(drawer=None if store.view_state.drawer == key else key, full=None)


@guarded
class ViewArea(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context = context
        self._made: dict[tuple[str, type[View]], View] = {}
        self._shown: object = None
        self._drawn: object = None
        self._turn, self._was_short = 0, False
        self.views: dict[str, View] = {}
        self.buttons = {
            key: button(
                said(view.short_name or view.name),
                said(view.tip),
                partial(toggle_drawer, context.store, key),
                small=True,
            )
            for key, view in DRAWER.items()
        }
        for each in self.buttons.values():
            each.setCheckable(True)
        self._top, self._drawer, self._side = row(), row(), column()
        self._drawer_box, self._side_box = boxed(self._drawer), boxed(self._side)
        self.more = button(tr("More ▾"), tr("The other views that suit this model"), small=True)
        self.more.setMenu(refilled(QMenu(self.more), self._fill_more))
        self._strip = boxed(row(*self.buttons.values(), self.more, None))
        self._strip.setMinimumWidth(1)
        self._side_box.setMinimumWidth(theme.px(300))
        self._middle = column(self._top, self._drawer_box)
        self._middle.setStretch(0, 62)
        self._middle.setStretch(1, 38)
        self._halves = row(self._middle, self._side_box)
        whole = column(self._halves, self._strip)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        # Or a passing mix of views would widen the window.
        self.setMinimumWidth(theme.px(640) if context.playback.live else 1)
        context.playback.framed.connect(self._show_frame)
        self._show_frame()

    @property
    def _short(self) -> bool:
        """By the window, since a banner must not rearrange the views."""
        return self._context.playback.live and self.window().height() < theme.px(_SHORT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._short != self._was_short:
            self._was_short = self._short
            QTimer.singleShot(0, self, self._show_frame)

    def _fill_more(self, menu: QMenu) -> None:
        store = self._context.store
        shown = *on_the_strip(store.experiment, store.view_state), *self.views
        for key, view in DRAWER.items():
            if view.applies(store.experiment) and key not in shown:
                menu.addAction(said(view.name), partial(toggle_drawer, store, key))

    def views_for(self, experiment: Experiment, view_state: ViewState) -> dict[str, View]:
        """Made when first asked for, which is slow."""
        main = _main_view(experiment, view_state)
        kinds = {
            key: (DRAWER | SIDE).get(key, main)
            for part in arrange(experiment, view_state, self._short)
            for key in part
        }
        for key, kind in kinds.items() - self._made.keys():
            view = self._made[key, kind] = kind(self._context, key)
            view.setParent(self)
            view.hide()
            view.ensurePolished()
        return {key: self._made[key, kind] for key, kind in kinds.items()}

    def _show_frame(self) -> None:
        frame, view_state = self._context.playback.frame, self._context.store.view_state
        if frame is None:
            return
        experiment, drawn = frame.experiment, (frame.experiment, frame.run_group)
        arrangement = arrange(experiment, view_state, self._short)
        offered = on_the_strip(experiment, view_state)
        shown = arrangement, offered, _main_view(experiment, view_state), view_state.only is None
        hurried = self._context.playback.strained and (shown, drawn) == (self._shown, self._drawn)
        self._drawn, self._turn = drawn, self._turn + 1
        if shown != self._shown:
            self._shown = shown
            self._place(arrangement, self.views_for(experiment, view_state))
            for key, each in self.buttons.items():
                each.setVisible(key in offered)
                each.setChecked(key in self.views)
        for turn, (key, view) in enumerate(self.views.items(), self._turn):
            if not hurried or key in arrangement.top or DRAWER.get(key, View).square or turn % 2:
                view.show_frame(frame)

    def _place(self, arrangement: Arrangement, views: dict[str, View]) -> None:
        before, self.views = self.views, views
        for layout, keys in zip((self._top, self._drawer, self._side), arrangement, strict=True):
            _empty(layout)
            for key in keys:
                layout.addWidget(views[key], views[key].share(column=layout is self._side))
        for key, view in before.items():
            if view not in self.views.values():
                view.hide()
                if view.holds_much:
                    self._made.pop((key, type(view))).deleteLater()
        self._drawer_box.setVisible(bool(arrangement.drawer))
        self._side_box.setVisible(bool(arrangement.side))
        for view in self.views.values():
            view.show()
        free = self._context.playback.live and self._context.store.view_state.only is None
        filled = arrangement.top == (self._context.store.view_state.full,)
        self._strip.setVisible(free and not filled)
        roomy = any(DRAWER[key].roomy for key in arrangement.drawer if key in DRAWER)
        self._middle.setStretch(1, 47 if roomy else 38)
        beside = [DRAWER[key] for key in arrangement.side if key in DRAWER]
        share = 36 if not beside else 52 if beside[0].square else 60
        self._halves.setStretch(0, 100 - share)
        self._halves.setStretch(1, share)
        self._side_box.setMaximumWidth(theme.px(4000 if beside else 620))


def _main_view(experiment: Experiment, view_state: ViewState) -> type[View]:
    return [each for each in VIEWS.values() if each.leads(experiment, view_state)][-1]


def _empty(layout: QBoxLayout) -> None:
    while layout.count():
        layout.takeAt(0)
