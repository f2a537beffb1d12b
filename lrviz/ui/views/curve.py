"""The main view when there is one feature: each fitted probability over it."""

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import cut_off
from lrviz.core.base.wording import Phrase
from lrviz.core.results.profile import Z_95
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import Span, snap
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import draw_shares
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.plane_view import PlaneView
from lrviz.ui.views.scale import ScaleSwitch

_BEYOND = 0.19  # room for a least-squares line to be seen leaving 0 to 1


class CurveView(PlaneView):
    name = Phrase("Fitted curve")
    tip = Phrase("The probability that the model gives at each value of the feature")

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.plane.y is None

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.scale = ScaleSwitch(self)
        self.plot.tallest = 0.95

    def home(self) -> tuple[Span, Span]:
        experiment = self.frame.experiment
        lanes = 0 if experiment.binary else len(experiment.data.classes)
        return super().home()[0], (min(-_BEYOND, -0.06 * (lanes + 1)), 1 + _BEYOND)

    def height_of(self, probability: float) -> float:
        return self.scale.level(probability)

    def refresh(self) -> None:
        snapshot = self.snapshot if self.frame.runs else None
        binary = snapshot is not None and snapshot.estimate.model.binary
        self.scale.refresh(f"P({snapshot.event})" if snapshot and binary else tr("probability"))
        parts = [said(snapshot.estimate.model.label)] if snapshot and not binary else []
        parts += [tr("observed shares, larger for more cases")] * bool(self.frame.split.groups)
        self.hint.set_text(tr("; ").join(parts))
        super().refresh()

    def draw_model(self, canvas: Canvas) -> None:
        snapshot, colours, scale = self.snapshot, theme.current, self.scale
        estimate, xs = snapshot.estimate, np.linspace(*canvas.map.xs, 300)
        cases = snap(estimate.terms.features, xs[None].copy())
        curves = estimate.model.own_probabilities(estimate.scores(cases))
        if inference := self.band:
            scores = inference.solution.estimate.scores(cases)[0]
            reach = Z_95 * inference.score_errors(cases)
            low, high = estimate.model.own_probabilities(np.array([scores - reach, scores + reach]))
            canvas.between(xs, scale.height(low), scale.height(high), "#30" + colours.ink[1:])

        if (groups := self.frame.split.groups) and estimate.model.binary and not scale.plain:
            points, rows = self.point_layer, groups.first_rows
            heights = scale.height(points.ys[rows]).clip(0, 1)
            draw_shares(canvas, points.xs[rows], heights, groups.cases, points.size)
        else:
            self.draw_points(canvas)
        for index, (other, colour, name) in enumerate(self.others()):
            for curve in other.model.own_probabilities(other.scores(cases)):
                scale.draw_curve(canvas, xs, curve, colour, 2, dashed=True)
            near = np.abs(curve - (0.8 - 0.12 * index)).argmin()
            canvas.text(
                name,
                canvas.map.pixel(xs[near], scale.level(curve[near])),
                colour,
                (0.5, 0.5),
                backed=True,
            )
        if estimate.model.binary:
            if self.shows("threshold"):
                self._draw_threshold(canvas, snapshot.decision.threshold)
            if not estimate.model.bernoulli and scale.plain:
                for level in (0, 1):
                    canvas.level(level, colours.faint, 1)
                canvas.line(xs, estimate.scores(cases)[0], colours.ink, 2, dashed=True)
                curves = curves if self.shows("clipping") else estimate.scores(cases)
            scale.draw_curve(canvas, xs, curves[0], colours.ink)
            if not estimate.terms.features[0].levels:
                self._draw_steps(canvas, xs, curves[0])
        else:
            for index, curve in enumerate(curves):
                scale.draw_curve(canvas, xs, curve, theme.class_colour(index))
                peak = canvas.map.pixel(xs[curve.argmax()], scale.level(curve.max())) + QPointF(
                    0, theme.px(4)
                )
                canvas.text(
                    estimate.classes[index], peak, theme.class_ink(index), (0.5, 0), backed=True
                )

    def _draw_steps(self, canvas: Canvas, xs: Floats, curve: Floats) -> None:
        """From near the curve's middle, in steps of 1 unless those would be too small or large."""
        estimate, width = self.snapshot.estimate, xs[-1] - xs[0]
        decade = 10.0 ** np.floor(np.log10(width / 7))
        unit = (
            1.0
            if 5 <= width <= 30
            else float(max(each * decade for each in (1, 2, 5) if each * decade <= width / 7))
        )
        middle = xs[np.abs(curve - 0.5).argmin()] - unit * (0.5 if curve[-1] > curve[0] else 1.5)
        start = unit * round(min(max(middle, xs[0] + unit), xs[-1] - 3 * unit) / unit)

        def probabilities(at: Floats) -> Floats:
            heights: Floats = estimate.model.own_probabilities(estimate.scores(at[None]))[0]
            return heights

        self.scale.draw_steps(canvas, start, unit, probabilities)

    def _draw_threshold(self, canvas: Canvas, threshold: float) -> None:
        level, colour = self.scale.level(threshold), theme.current.threshold
        canvas.level(level, colour, 2)
        text = tr("threshold {threshold}", threshold=cut_off(threshold))
        at = canvas.map.pixel(canvas.map.xs[1], level)
        canvas.text(text if self.scale.plain else f"P = {cut_off(threshold)}", at, colour, (1, 1.1))
