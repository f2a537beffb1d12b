"""Every class's probability along a line across the plane."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.plane import snap
from lrviz.lab.view_state import ViewState
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import home_of
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView

_ALONG = np.linspace(0, 1, 70)


def probe_ends(frame: Frame, view_state: ViewState) -> Floats:
    """The line's two ends, as rows: where the user left them, or else across the points."""
    (left, right), (bottom, top) = home_of(frame)
    across, up = 0.1 * (right - left), 0.4 * (top - bottom)
    return np.array(view_state.probe or ((left + across, bottom + up), (right - across, top - up)))


class ProbeView(PlotView):
    name = Phrase("Probabilities along a line")
    faces, square = (), True
    short_name = Phrase("Along a line")
    tip = Phrase(
        "Drag the line's handles on the plane. One-vs-rest shows each classifier's own probability"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.plot.bottom.describe("", levels=(tr("from"), tr("to")))
        self.plot.left.describe(tr("probability"))
        self.plot.frame((-0.01, 1.01), (-0.03, 1.19))

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return not experiment.binary and experiment.plane.y is not None

    def refresh(self) -> None:
        both = len(self.frame.runs) > 1
        self.hint.set_text(
            tr("dashed: one-vs-rest; solid: softmax")
            if both
            else tr("drag the line's handles on the plane")
        )
        self.plot.redraw()

    def curves(self) -> list[Floats]:
        """For each model, classes × places along the line."""
        experiment = self.frame.experiment
        start, end = probe_ends(self.frame, self.store.view_state)
        places = start[:, None] + np.outer(end - start, _ALONG)
        cases = snap(experiment.data.features, experiment.plane.columns(*places))
        estimates = (snapshot.estimate for snapshot in self.frame.snapshots)
        return [each.model.own_probabilities(each.scores(cases)) for each in estimates]

    def draw(self, canvas: Canvas) -> None:
        *others, last = self.curves()
        for curves in (*others, last):
            for index, curve in enumerate(curves):
                canvas.line(
                    _ALONG,
                    curve,
                    theme.class_colour(index),
                    3 if curves is last else 1.8,
                    dashed=curves is not last,
                )
        for index, curve in enumerate(last):
            if curve.max() > 0.15:
                peak = canvas.map.pixel(_ALONG[curve > 0.98 * curve.max()].mean(), curve.max())
                canvas.text(
                    self.frame.experiment.data.classes[index],
                    peak,
                    theme.class_ink(index),
                    (0.5, 1),
                )
