"""The data: a shape to draw points from, or the table in use."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from lrviz.core.data.synthetic import SHAPES, SyntheticSettings
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import span_of
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.importing.opening import Opener
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.kit.widgets import Card, explain, label
from lrviz.ui.panels.controls import DATA, Controls
from lrviz.ui.panels.table import TableControls
from lrviz.ui.state.forms import Form
from lrviz.ui.state.store import Store

_THUMBNAIL = 40
_ACROSS = 5


def _synthetic(now: Experiment) -> bool:
    return now.source is None


class DataPanel(Card):
    def __init__(self, store: Store, opener: Opener) -> None:
        super().__init__(tr("1  Data"))
        self._store = store
        self.shapes = {name: self._shape_button(name) for name in SHAPES}
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, each in enumerate(self.shapes.values()):
            grid.addWidget(each, *divmod(index, _ACROSS))
        self.body.addLayout(grid)
        self.body.addWidget(TableControls(store, opener))

        form = Form(store)
        truth = label(role="muted", wrap=True)
        form.add(
            "",
            truth,
            lambda now: truth.setText(_truth(now)),
            lambda now: _synthetic(now) and not now.edited and now.synthetic.true_coefficients,
        )
        self.body.addWidget(form)
        self.body.addWidget(Controls(store, DATA))
        store.changed.connect(self._refresh)
        self._refresh()

    def _shape_button(self, name: str) -> QToolButton:
        shape = SHAPES[name]
        choice = QToolButton()
        choice.setCheckable(True)
        choice.setIcon(_thumbnail(name))
        choice.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL) * theme.zoom)
        choice.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        explain(choice, said(shape.label), tr("{name}. {help}.", name=shape.label, help=shape.help))
        choice.clicked.connect(partial(self._choose, name))
        return choice

    def _choose(self, name: str) -> None:
        self._store.change(shape=name)
        self._refresh()

    def _refresh(self) -> None:
        now = self._store.experiment
        self.hint.set_text(
            tr(", ").join(
                [said(SHAPES[now.synthetic.shape].label), tr("synthetic")] * _synthetic(now)
                + [tr("edited")] * now.edited
            )
        )
        for name, each in self.shapes.items():
            each.setChecked(_synthetic(now) and name == now.synthetic.shape)


def _truth(now: Experiment) -> str:
    values = ", ".join(figure(each, 3) for each in now.synthetic.true_coefficients or ())
    return tr("True probit coefficients: {values}", values=values)


def _thumbnail(shape: str) -> QIcon:
    data, side = (
        SyntheticSettings(shape, points=130, noise=0.6).generate(seed=1),
        theme.px(3 * _THUMBNAIL),
    )
    span = span_of(data.columns)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        canvas = Canvas(painter, Mapping(QRectF(0, 0, side, side), span, span), {})
        for index in range(len(data.classes)):
            dot = markers.Marker(markers.CIRCLE, 8, theme.class_colour(index), None)
            xs, ys = data.columns[:, data.labels == index]
            canvas.markers(xs, ys, dot)
    return QIcon(pixmap)
