"""The main view of many features: every row at its own score, and so on its own side."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QCheckBox

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.core.estimate import Estimate
from lrviz.core.settings import Decision
from lrviz.lab.contributions import importance
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.plane import span_of
from lrviz.lab.run import Run
from lrviz.lab.score_plane import ScorePlane
from lrviz.lab.view_state import ViewState
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.drawing.regions import two_sided
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, switch
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.store import Store
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView
from lrviz.ui.views.pointer_tool import once_moved
from lrviz.ui.views.rows import mark_case, row_note

_MOST_LEVELS = 40  # of the column that is across at first
_MOST_MOVING, _MOST_STILL = 4000, 10_000  # rows that are drawn
_CELL = 3  # pixels


def slice_switch(store: Store) -> QCheckBox:
    return switch(
        tr("slice"),
        tr(
            "Show two features with the others held still. The points then need not lie on their "
            "own colour"
        ),
        lambda on: store.look(sliced=on, camera=None, place=None),
    )


class ScoresView(PlotView):
    name = Phrase("Decision boundary")
    place = "main"
    across = Remembered("")
    tip = Phrase(
        "Every row stands at its own score, so it lies on the colour that the model predicts for it"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.column = Choice(tr("Across"), tr("The feature along this axis"), self._choose)
        self.sliced = slice_switch(self.store)
        self.add_to_header(self.column)
        self.add_to_header(self.sliced)
        self._made_for: object = None
        self._placed: object = None

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return len(experiment.data.features) > 2

    @classmethod
    def leads(cls, experiment: Experiment, view_state: ViewState) -> bool:
        return cls.applies(experiment) and not view_state.sliced

    @property
    def snapshot(self) -> Snapshot:
        return self.frame.snapshot(self.key.partition("-")[2])

    def _choose(self, name: str) -> None:
        self.store.look(camera=None, states=self.store.view_state.states | {"across": name})

    def refresh(self) -> None:
        snapshot, split = self.snapshot, self.frame.split
        estimate, run = snapshot.estimate, snapshot.run
        if (made_for := (run, run.optimum, self.across, snapshot.decision)) != self._made_for:
            self._made_for = made_for
            self._lay_out(run, snapshot.decision)
        self.column.offer(((name, name) for name in split.data.names), self._name)
        self.sliced.setChecked(False)
        moving = self.frame.moving or not self.frame.solved
        if (placed := (made_for, estimate, moving)) != self._placed:
            self._placed = placed
            self.rows = spread(split.drawn.rows, _MOST_MOVING if moving else _MOST_STILL)
            self.points = self._points(estimate, snapshot.scores[:, self.rows], self.rows)
        self.plot.frame(*(self.store.view_state.camera or self._home))
        shown = tr("{drawn:,} of {rows:,} points drawn", drawn=len(self.rows), rows=split.data.rows)
        self.hint.set_text(
            shown if len(self.rows) < split.data.rows else tr("every row at its own score")
        )
        if self.frame.experiment.side_by_side:
            self.title.setText(said(estimate.model.label))
        self.plot.redraw()

    def _lay_out(self, run: Run, decision: Decision) -> None:
        """By the exact fit, so that the axes hold still while the run plays."""
        split, best = run.split, run.optimum.estimate if run.optimum else run.estimate_at(0)
        names = split.data.names
        legible = [len(each.levels) <= _MOST_LEVELS for each in split.data.features]
        usual = names[int(np.lexsort((-importance(best, split.drawn), np.logical_not(legible)))[0])]
        self._name = self.across if self.across in names else usual
        self.plane = plane = ScorePlane(split, names.index(self._name))
        everyone = np.arange(split.drawn.rows)
        ups = self._points(best, best.scores(split.drawn.columns), everyone).ys
        if best.model.binary:
            cut = float(
                np.clip(best.model.score_at(decision.threshold), ups.min() - 4, ups.max() + 4)
            )
            self._home = plane.span, span_of(np.append(ups, cut), 0.12)
            unit = tr("log-odds") if best.model.log_odds else tr("score")
            self.plot.bottom.describe(self._name, plane.levels)
            up = tr("all the other terms ({unit})", unit=unit)
            self.plot.left.describe(
                up if plane.is_apart(best) else tr("the whole score ({unit})", unit=unit)
            )
            return
        lanes = [*best.classes, *[tr("undecided")] * bool(decision.min_confidence)]
        self._home = (-0.5, len(lanes) - 0.5), span_of(np.append(ups, [-1, 1]), 0.12)
        self.plot.bottom.describe(
            tr("predicted class; within each, {name}", name=self._name), lanes
        )
        self.plot.left.describe(tr("true class's lead in score"))

    def _points(self, estimate: Estimate, scores: Floats, rows: Ints) -> PointLayer:
        split, data = self.plane.split, self.plane.split.drawn
        xs, ys = self.plane.places(
            estimate, self.snapshot.decision, scores, self.plane.across[rows], data.labels[rows]
        )
        weights = None if data.weights is None else data.weights[rows] / data.weights.max()
        size = min(markers.size_for(len(rows)), 8.0)
        return PointLayer(xs, ys, data.labels[rows], split.drawn_held[rows], size, weights)

    def draw(self, canvas: Canvas) -> None:
        snapshot, state = self.snapshot, self.store.view_state
        binary = snapshot.estimate.model.binary
        canvas.layer("rows", self.points, self._draw_two if binary else self._draw_lanes)
        self.points.mark(canvas, np.isin(self.rows, self.frame.drawn_batch), markers.glow_marker(4))
        lit = [each for each in (state.row, state.selected) if each is not None]
        self.points.mark(canvas, np.isin(self.rows, lit), markers.hover_marker(self.points.size))
        mark_case(canvas, self.frame, state, self._place_of)
        if self.pointer is not None and state.row is not None and state.row <= self.rows[-1]:
            canvas.note(row_note(self.frame, state.row), self.pointer)

    def _place_of(self, case: Floats) -> tuple[float, float]:
        estimate, row = self.snapshot.estimate, self.store.view_state.selected
        if row is not None and (at := np.flatnonzero(self.rows == row)).size:
            return self.points.xs[at[0]], self.points.ys[at[0]]
        scores, across = estimate.scores(case), case[self.plane.feature]
        xs, ys = self.plane.places(
            estimate, self.snapshot.decision, scores, across, scores.argmax(axis=0)
        )
        return xs[0], ys[0]

    def _draw_two(self, canvas: Canvas) -> None:
        estimate, rect = self.snapshot.estimate, canvas.rect
        xs = np.linspace(*canvas.map.xs, int(rect.width() / _CELL) + 2)
        ys = np.linspace(*canvas.map.ys, int(rect.height() / _CELL / 2) + 2)
        edge = estimate.model.score_at(self.snapshot.decision.threshold) - self.plane.own(
            estimate, xs
        )
        no, yes = 1 - estimate.positive, estimate.positive
        canvas.image(two_sided(estimate.model, ys[:, None] - edge, no, yes))
        self.points.draw(canvas)
        canvas.line(xs, edge, theme.current.ink)
        inner = rect.adjusted(6, 4, -6, -4)
        for label, down, lead in ((yes, 0, ys[-1] - edge[[0, -1]]), (no, 1, edge[[0, -1]] - ys[0])):
            right = int(lead[1] >= lead[0])
            if lead[right] > 0:
                at = QPointF(
                    (inner.left(), inner.right())[right], (inner.top(), inner.bottom())[down]
                )
                text = tr("predicts “{name}”", name=estimate.classes[label])
                canvas.text(text, at, theme.class_ink(label), (right, down), backed=True)

    def _draw_lanes(self, canvas: Canvas) -> None:
        colours, (bottom, top) = theme.current, canvas.map.ys
        classes = len(self.snapshot.estimate.classes)
        for lane in range(classes + bool(self.snapshot.decision.min_confidence)):
            tint = theme.mix(colours.card, theme.class_colour(lane), 0.2)
            ends = lane + np.array([-0.49, 0.49])
            tint = tint if lane < classes else theme.undecided_colour()
            canvas.between(ends, np.full(2, bottom), np.full(2, top), tint)
        self.points.draw(canvas)
        canvas.level(0, colours.ink)
        corner = canvas.rect.adjusted(4, 4, -4, -4)
        canvas.text(tr("rightly predicted"), corner.topLeft(), colours.muted, backed=True)
        canvas.text(
            tr("wrongly predicted"), corner.bottomLeft(), colours.muted, (0, 1), backed=True
        )

    def _row_under(self, pixel: QPointF) -> int | None:
        nearest = self.plot.mapping.nearest(self.points.xs, self.points.ys, pixel, theme.px(9))
        return None if nearest is None else int(self.rows[nearest])

    def hover(self, pixel: QPointF | None) -> None:
        super().hover(pixel)
        self.store.look(row=None if pixel is None else self._row_under(pixel))

    def grip(self, pixel: QPointF) -> Drag | None:
        row = self._row_under(pixel)
        return None if row is None else partial(self._select, row)

    def _select(self, row: int, _: QPointF) -> None:
        self.store.look(selected=row)

    def pan(self, pixel: QPointF) -> Drag:
        mapping = self.plot.mapping
        self.store.look(selected=None, omitted=0)
        return once_moved(pixel, lambda to: self.store.look(camera=mapping.moved(pixel, to)))

    def zoom(self, pixel: QPointF, closer: float) -> None:
        spans = self.plot.mapping.moved(pixel, pixel, closer)
        if 1e-4 < (spans[1][1] - spans[1][0]) / (self._home[1][1] - self._home[1][0]) < 1e4:
            self.store.look(camera=spans)

    def double_click(self) -> None:
        self.store.look(camera=None)
