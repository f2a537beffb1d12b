"""One-vs-rest taken apart: each class against the rest, small."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.lab.experiment import Experiment
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas, Layers
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.point_layer import home_of, plane_points
from lrviz.ui.drawing.regions import grid_for, regions_of
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import explain
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import View


class ClassifiersView(View):
    name = Phrase("Each against the rest")
    short_name = Phrase("Classifiers")
    tip = Phrase("One-vs-rest fits these separately; the most confident one wins")

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.tiles = _Tiles(self)
        self.body.addWidget(self.tiles, 1)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.has_ovr

    def refresh(self) -> None:
        only = self.store.view_state.only
        if self.frame.experiment.focus is not None:
            self.invite(tr("click it again to go back"))
        elif only is None or "sigmoid" in only:
            self.invite(tr("click one for its sigmoid and threshold"))
        else:
            self.invite(tr("click one to pick out its line"))
        self.tiles.update()

    def focus_on(self, index: int | None) -> None:
        self.store.edit(lambda now: replace(now, focus=None if index == now.focus else index))


@guarded
class _Tiles(QWidget):
    def __init__(self, view: ClassifiersView) -> None:
        super().__init__()
        self._view = view
        self._layers: Layers = {}
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        explain(self, said(view.name), "")

    def boxes(self) -> list[QRectF]:
        """In as many rows as make the tiles largest."""
        count, width, height = (
            len(self._view.frame.experiment.data.classes),
            self.width(),
            self.height(),
        )
        rows = max(
            range(1, count + 1),
            key=lambda rows: min(width / math.ceil(count / rows), height / rows),
        )
        across = math.ceil(count / rows)
        wide, high = width // across, height // rows
        return [
            QRectF(at % across * wide + 2, at // across * high + 2, wide - 5, high - 5)
            for at in range(count)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes()):
            if box.contains(event.position()):
                self._view.focus_on(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        experiment = self._view.frame.experiment
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            following = 0 if experiment.focus is None else experiment.focus + 1
            self._view.focus_on(following if following < len(experiment.data.classes) else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, boxes = self._view.frame, self.boxes()
        snapshot, point_layer = frame.snapshot("ovr"), plane_points(frame)
        if min(boxes[0].width(), boxes[0].height()) < 20:
            return
        spans = self._view.store.view_state.camera or home_of(frame)
        grid = grid_for(frame, Mapping(boxes[0], *spans), cell=7)
        regions = regions_of(snapshot.estimate, grid, snapshot.decision)
        full = markers.size_for(len(frame.split.few_drawn))
        size = max(2.2, min(full * boxes[0].width() / theme.px(380), 0.75 * full))
        bold = QFontMetrics(theme.font(bold=True))
        with QPainter(self) as painter:
            for index, box in enumerate(boxes):
                painter.setClipRect(box)
                canvas = Canvas(painter, Mapping(box, *spans), self._layers)
                canvas.image(regions.two_sided(index, None, index))
                canvas.layer(index, point_layer, partial(self._draw_still, index=index, size=size))
                canvas.lines(regions.own_edge(index), theme.class_colour(index), 2, dashed=True)
                name = frame.experiment.data.classes[index]
                title = tr("{name} against the rest", name=name)
                if bold.horizontalAdvance(title) + 16 > box.width():
                    title = name
                canvas.text(
                    title, box.topLeft() + QPointF(3, 3), theme.class_ink(index), backed=True
                )
                if index == frame.experiment.focus:
                    painter.setPen(QPen(QColor(theme.current.ink), theme.px(5)))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRect(box)

    def _draw_still(self, canvas: Canvas, index: int, size: float) -> None:
        frame = self._view.frame
        plane_points(frame).part(frame.split.few_drawn, size).draw(canvas, only=index)
        canvas.painter.setPen(QColor(theme.current.border))
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
        canvas.painter.drawRect(canvas.rect.adjusted(0.5, 0.5, -0.5, -0.5))
