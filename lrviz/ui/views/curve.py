"""The main view when there is one feature: each fitted probability over it."""

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.digits import cut_off
from lrviz.core.base.wording import Phrase
from lrviz.core.results.profile import Z_95
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import Span, snap
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.views.plane_view import PlaneView

_BEYOND = 0.19  # room for a least-squares line to be seen leaving 0 to 1


class CurveView(PlaneView):
    name = Phrase("Fitted curve")
    tip = Phrase("The probability that the model gives at each value of the feature")

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.plane.y is None

    def home(self) -> tuple[Span, Span]:
        experiment = self.frame.experiment
        lanes = 0 if experiment.binary else len(experiment.data.classes)
        return super().home()[0], (min(-_BEYOND, -0.06 * (lanes + 1)), 1 + _BEYOND)

    def refresh(self) -> None:
        snapshot = self.snapshot if self.frame.runs else None
        binary = snapshot is not None and snapshot.estimate.model.binary
        self.plot.left.describe(
            f"P({snapshot.event})" if snapshot and binary else tr("probability")
        )
        parts = [said(snapshot.estimate.model.label)] if snapshot and not binary else []
        parts += [tr("observed shares, larger for more cases")] * bool(self.frame.split.groups)
        self.hint.set_text(tr("; ").join(parts))
        super().refresh()

    def draw_model(self, canvas: Canvas) -> None:
        snapshot, colours = self.snapshot, theme.current
        estimate, xs = snapshot.estimate, np.linspace(*canvas.map.xs, 300)
        cases = snap(estimate.terms.features, xs[None].copy())
        curves = estimate.model.own_probabilities(estimate.scores(cases))
        if inference := self.band:
            scores = inference.solution.estimate.scores(cases)[0]
            reach = Z_95 * inference.score_errors(cases)
            low, high = estimate.model.own_probabilities(np.array([scores - reach, scores + reach]))
            canvas.between(xs, low, high, "#30" + colours.ink[1:])

        self.draw_points(canvas)
        for index, (other, colour, name) in enumerate(self.others()):
            for curve in other.model.own_probabilities(other.scores(cases)):
                canvas.line(xs, curve, colour, 2, dashed=True)
            near = np.abs(curve - (0.8 - 0.12 * index)).argmin()
            canvas.text(
                name, canvas.map.pixel(xs[near], curve[near]), colour, (0.5, 0.5), backed=True
            )
        if estimate.model.binary:
            threshold = snapshot.decision.threshold
            canvas.level(threshold, colours.threshold, 2)
            at = canvas.map.pixel(xs[-1], threshold)
            canvas.text(
                tr("threshold {threshold}", threshold=cut_off(threshold)),
                at,
                colours.threshold,
                (1, 1.1),
            )
            if not estimate.model.bernoulli:
                for level in (0, 1):
                    canvas.level(level, colours.faint, 1)
                canvas.line(xs, estimate.scores(cases)[0], colours.ink, 2, dashed=True)
            canvas.line(xs, curves[0], colours.ink)
        else:
            for index, curve in enumerate(curves):
                canvas.line(xs, curve, theme.class_colour(index))
                peak = canvas.map.pixel(xs[curve.argmax()], curve.max()) + QPointF(0, theme.px(4))
                canvas.text(
                    estimate.classes[index], peak, theme.class_ink(index), (0.5, 0), backed=True
                )
