"""The main view when there is one feature: each fitted probability over it."""

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.profile import Z_95
from lrviz.core.wording import Phrase
from lrviz.lab.plane import Span, snap
from lrviz.ui import theme
from lrviz.ui.canvas import Canvas
from lrviz.ui.cloud import draw_points
from lrviz.ui.desk import Desk
from lrviz.ui.language import said, tr
from lrviz.ui.views.plane_view import PlaneView


class CurveView(PlaneView):
    name = Phrase("Fitted curve")
    tip = Phrase("The probability that the model gives at each value of the feature")

    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk, key)
        self.plot.box.setMouseEnabled(True, False)

    def home(self) -> tuple[Span, Span]:
        experiment = self.frame.experiment
        return self.cloud.spans[0], (
            -0.08 if experiment.binary else -0.06 * (len(experiment.data.classes) + 1),
            1.08,
        )

    def refresh(self) -> None:
        snapshot = self.snapshot if self.frame.runs else None
        binary = snapshot is not None and snapshot.estimate.model.binary
        self.plot.left.describe(
            f"P({snapshot.event})" if snapshot and binary else tr("probability")
        )
        self.hint.set_text(said(snapshot.estimate.model.label) if snapshot and not binary else "")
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

        draw_points(canvas, self.frame, snapshot, self.store.outlook)
        for other, colour, _ in self.others():
            for curve in other.model.own_probabilities(other.scores(cases)):
                canvas.line(xs, curve, colour, 2, dashed=True)
        if estimate.model.binary:
            threshold = snapshot.decision.threshold
            canvas.level(threshold, colours.threshold, 2)
            at = canvas.map.pixel(xs[-1], threshold)
            canvas.text(
                tr("threshold {threshold:.2f}", threshold=threshold),
                at,
                colours.threshold,
                (1, 1.1),
            )
            canvas.line(xs, curves[0], colours.ink)
        else:
            for index, curve in enumerate(curves):
                canvas.line(xs, curve, theme.class_colour(index))
                peak = canvas.map.pixel(xs[curve.argmax()], curve.max()) + QPointF(0, theme.px(4))
                canvas.text(
                    estimate.classes[index], peak, theme.class_ink(index), (0.5, 0), backed=True
                )
