"""Three classes' probabilities as points in a triangle, beside what they add up to."""

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.places import jitter
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import row, shortened
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View

CORNERS = np.array([[0, 0], [1, 0], [0.5, 3**0.5 / 2]])
GAUGE, TOP = 1.28, CORNERS[2, 1]  # where the sums stand; its top is a sum of 2
_MOST_POINTS = 800


class SimplexView(View):
    name = Phrase("Simplex")
    square = roomy = True
    tip = Phrase(
        "Each row's three probabilities are one point: at a corner the model is sure of that "
        "class, and in the middle it has no idea"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.panes = [_Triangle(self, name) for name in ("simplex", "simplex-2")]
        self.body.addLayout(row(*(each.plot for each in self.panes)), 1)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return len(experiment.data.classes) == 3

    def refresh(self) -> None:
        snapshots = self.frame.snapshots
        self.rows = spread(self.frame.split.drawn.rows, _MOST_POINTS // len(snapshots))
        self.panes[1].plot.setVisible(len(snapshots) > 1)
        for pane, snapshot in zip(self.panes, snapshots, strict=False):
            pane.show_model(snapshot)
        self.hint.set_text(
            tr("one-vs-rest: each probability divided by their sum")
            if self.frame.experiment.has_ovr
            else tr("each row's three probabilities")
        )


class _Triangle(Pane):
    def __init__(self, view: SimplexView, name: str) -> None:
        self._view = view
        super().__init__(view, name)
        self.plot.without_axes()
        self.plot.frame((-0.1, GAUGE + 0.2), (-0.12, TOP + 0.16))

    def show_model(self, snapshot: Snapshot) -> None:
        self._snapshot, split, rows = snapshot, self._view.frame.split, self._view.rows
        estimate, scores = snapshot.estimate, snapshot.scores[:, rows]
        self._own = estimate.model.own_probabilities(scores)
        xs, ys = CORNERS.T @ estimate.probabilities(scores)
        about = split.drawn.labels[rows], split.drawn_held[rows]
        self.points = PointLayer(xs, ys, *about, min(markers.size_for(len(rows)), 8.0))
        heights = np.minimum(self._own.sum(axis=0), 2.1) * TOP / 2
        self.sums = PointLayer(GAUGE + 0.07 * jitter(rows)[0], heights, *about, 5.0)
        self.plot.redraw()

    def draw(self, canvas: Canvas) -> None:
        estimate, state = self._snapshot.estimate, self.store.view_state
        canvas.layer(
            "ground",
            (estimate.classes, estimate.model, len(self._view.frame.runs)),
            self._draw_ground,
        )
        lit = np.isin(
            self._view.rows, [each for each in (state.row, state.selected) if each is not None]
        )
        for points in (self.points, self.sums):
            points.draw(canvas)
            points.mark(canvas, lit, markers.hover_marker(points.size))
        for at in np.flatnonzero(self._view.rows == state.row) if self.pointer is not None else ():
            own = self._own[:, at].tolist()
            lines = [
                (theme.class_ink(k), [name, chance(own[k])])
                for k, name in enumerate(estimate.classes)
            ]
            assert self.pointer is not None
            canvas.note([*lines, (theme.current.ink, [tr("sum"), f"{sum(own):.3f}"])], self.pointer)

    def _draw_ground(self, canvas: Canvas) -> None:
        colours, estimate, middle = theme.current, self._snapshot.estimate, CORNERS.mean(axis=0)
        for label, corner in enumerate(CORNERS):
            one, other = (corner + np.delete(CORNERS, label, axis=0)) / 2
            tint = theme.mix(colours.card, theme.class_colour(label), 0.14)
            canvas.area([np.array([corner, one, middle, other])], tint)
            canvas.lines([np.array([middle, one]), np.array([middle, other])], colours.faint, 1)
            text = tr("sure of {name}", name=shortened(estimate.classes[label]))
            at = canvas.map.pixel(*corner) + QPointF(0, theme.px(-6 if label == 2 else 6))
            canvas.text(text, at, theme.class_ink(label), ((0.25, 0.75, 0.5)[label], label == 2))
        canvas.lines([CORNERS[[0, 1, 2, 0]]], colours.muted, 1.5)
        for total in range(3):
            y, colour = total * TOP / 2, colours.ink if total == 1 else colours.faint
            canvas.line((GAUGE - 0.1, GAUGE + 0.1), (y, y), colour, 2 if total == 1 else 1)
            canvas.text(
                str(total), canvas.map.pixel(GAUGE + 0.1, y), colours.muted, (0, 0.5), bold=False
            )
        at = canvas.map.pixel(GAUGE, TOP) - QPointF(0, theme.px(6))
        canvas.text(tr("their sum"), at, colours.muted, (0.5, 1), bold=False)
        if len(self._view.frame.runs) > 1:
            canvas.text(said(estimate.model.label), canvas.map.pixel(-0.15, TOP), colours.ink)

    def hover(self, pixel: QPointF | None) -> None:
        super().hover(pixel)
        found = (
            self.plot.mapping.nearest(each.xs, each.ys, pixel, theme.px(8))
            for each in (self.points, self.sums)
            if pixel is not None
        )
        near = next((each for each in found if each is not None), None)
        self.store.look(row=None if near is None else int(self._view.rows[near]))
