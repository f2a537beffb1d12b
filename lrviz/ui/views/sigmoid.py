"""From score to probability to decision, with the threshold to drag."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetrics

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.digits import cut_off
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.lab.experiment import SETTINGS, Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.places import jitter
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer, draw_shares
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.state.forms import Form
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView
from lrviz.ui.views.scale import ScaleSwitch

_MOST_DISCS = 500
_REACH = 12  # pixels from the line within which it can be taken hold of


class SigmoidView(PlotView):
    name = Phrase("Sigmoid and threshold")
    place, height_share, width_share = "side", 36, 46
    tip = Phrase(
        "A score becomes a probability along the curve; above the threshold it becomes a yes"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.scale = ScaleSwitch(self)
        self.plot.tallest = 0.85
        form = Form(self.store)
        form.add_setting("threshold")
        self.body.addWidget(form)
        self.controls_only(form)
        self.plot.bottom.describe(tr("score z = θᵀx"))

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.binary or experiment.focus is not None

    @property
    def snapshot(self) -> Snapshot:
        assert self.frame.binary is not None
        return self.frame.binary

    def refresh(self) -> None:
        estimate = self.snapshot.estimate
        low, high = (
            estimate.model.score_at(0.5) + side * 8 * estimate.model.per_log_odds
            for side in (-1, 1)
        )
        self.scale.refresh(f"P({self.snapshot.event})")
        if self.scale.name:  # closer, so that a step of 1 can be seen
            low, high = low + (high - low) / 6, high - (high - low) / 6
        self.plot.frame((low, high), (-0.12, 1.12))
        self.plot.redraw()

    def draw(self, canvas: Canvas) -> None:
        snapshot, colours = self.snapshot, theme.current
        model, threshold = snapshot.estimate.model, snapshot.decision.threshold
        canvas.layer(
            "curve",
            (model, threshold, snapshot.focus, snapshot.estimate.positive, self.scale.moment),
            self._draw_curve,
        )

        self._point_layer(self.frame.drawn_batch).mark(canvas, slice(None), markers.glow_marker(4))
        if groups := self.frame.split.groups:
            kept = spread(len(groups.cases), _MOST_DISCS)
            discs = self._point_layer(groups.first_rows[kept])
            draw_shares(canvas, discs.xs, discs.ys, groups.cases[kept], discs.size)
        else:
            self._point_layer(self.frame.split.few_drawn).draw(canvas, only=snapshot.focus)
        row = self.store.view_state.row
        if row is not None and row < self.frame.split.drawn.rows:
            point = self._point_layer(np.array([row]))
            (x,), (y,) = point.xs, point.ys
            probability = self.scale.level(model.own_probabilities(snapshot.scores[0, [row]])[0])
            canvas.line((x, x), (y, probability), colours.muted, 1.5, dashed=True)
            canvas.markers([x], [probability], markers.Marker(markers.CIRCLE, 8, colours.ink, None))
            canvas.markers([x], [y], markers.hover_marker(6))

    def _draw_curve(self, canvas: Canvas) -> None:
        snapshot, colours = self.snapshot, theme.current
        estimate, threshold = snapshot.estimate, snapshot.decision.threshold
        (left, right), (bottom, top) = canvas.map.xs, canvas.map.ys
        cut = min(max(estimate.model.score_at(threshold), left), right)
        focused = snapshot.focus is not None
        sides = (None, snapshot.focus) if focused else (1 - estimate.positive, estimate.positive)
        for label, xs in zip(sides, ((left, cut), (cut, right)), strict=True):
            tint = theme.mix(
                colours.card, colours.muted if label is None else theme.class_colour(label), 0.1
            )
            canvas.between(np.array(xs), np.full(2, bottom), np.full(2, top), tint)
        scores = np.linspace(left, right, 120)
        model, level = estimate.model, self.scale.level(threshold)
        self.scale.draw_curve(canvas, scores, model.own_probabilities(scores), colours.ink)
        canvas.level(level, colours.threshold)
        self.scale.draw_steps(canvas, model.score_at(0.5), 1, model.own_probabilities)
        canvas.markers([cut], [level], markers.handle_marker(colours.threshold))
        at = canvas.map.pixel(left if threshold > 0.2 else right, level)
        anchor = (threshold <= 0.2, 1.05 if level < 0.8 else -0.05)
        text = tr("threshold {threshold}", threshold=cut_off(threshold))
        if not self.scale.plain:
            canvas.text(f"P = {cut_off(threshold)}", at, colours.threshold, anchor)
            return
        room = abs(canvas.map.x(cut) - at.x()) - theme.px(14)
        fits = QFontMetrics(theme.font(bold=True)).horizontalAdvance(text) < room
        canvas.text(text if fits else cut_off(threshold), at, colours.threshold, anchor)

    def _point_layer(self, rows: Ints) -> PointLayer:
        """Rows by score, at their class or their group's share; far ones wait at the ends."""
        snapshot, split = self.snapshot, self.frame.split
        reach = 0.985 * np.array(self.plot.mapping.xs)
        xs: Floats = snapshot.scores[0, rows].clip(*reach)
        ys = (snapshot.labels[rows] == snapshot.estimate.positive) + 0.05 * jitter(
            split.drawn_rows[rows]
        )[1]
        if groups := split.groups:
            yes = snapshot.estimate.positive if snapshot.focus is None else snapshot.focus
            ys = self.scale.height(groups.shares[yes, groups.of_row[rows]]).clip(0, 1)
        weights = split.drawn.weights
        weights = None if weights is None else weights[rows] / weights.max()
        return PointLayer(xs, ys, split.drawn.labels[rows], split.drawn_held[rows], 7.0, weights)

    def grip(self, pixel: QPointF) -> Drag | None:
        line = self.plot.mapping.y(self.scale.level(self.snapshot.decision.threshold))
        if abs(line - pixel.y()) > theme.px(_REACH):
            return None
        stops = SETTINGS["threshold"].stops

        def drag(to: QPointF) -> None:
            height = self.scale.probability_at(self.plot.mapping.place(to)[1])
            self.store.change(threshold=min(stops, key=lambda stop: abs(stop - height)))

        return drag

    def hover(self, pixel: QPointF | None) -> None:
        on_line = pixel is not None and self.grip(pixel) is not None
        self.plot.viewport().setCursor(
            Qt.CursorShape.SizeVerCursor if on_line else Qt.CursorShape.ArrowCursor
        )
        row = None
        if pixel is not None and not on_line:
            rows = self.frame.split.few_drawn
            point_layer = self._point_layer(rows)
            nearest = self.plot.mapping.nearest(point_layer.xs, point_layer.ys, pixel, theme.px(9))
            row = None if nearest is None else int(rows[nearest])
        self.store.look(row=row)
