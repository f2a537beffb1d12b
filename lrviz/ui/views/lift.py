"""Curved in the plane, flat among the terms: the points rise by what the curved terms add."""

from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np
from PySide6.QtGui import QShowEvent

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.wording import Phrase
from lrviz.core.data.factors import Level, Number
from lrviz.core.data.terms import TermList
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import snap
from lrviz.lab.view_state import Face
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.glide import GLIDE_MS, Glide
from lrviz.ui.drawing.regions import Regions
from lrviz.ui.drawing.space import cell_means, ramp
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import term_labels
from lrviz.ui.kit.widgets import ColourKey, switch
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.turning import BoxView

_SHEET, _FINE = 13, 41


def _curved(listed: TermList) -> Mask:
    return np.array(
        [
            len(term.factors) > 1
            or not all(isinstance(each, Number | Level) for each in term.factors)
            for term in listed
        ]
    )


@guarded
class LiftView(BoxView):
    name = Phrase("The lift")
    tilted = -32.0, 13.0
    lifted = Remembered(True)
    tip = Phrase(
        "Each point rises by what the curved terms add to its score. Up there a flat sheet "
        "divides the classes, and its cut is the curved boundary"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.rise = Glide(self, context.playback.live, self.plot.redraw)
        self.rise.setDuration(2 * GLIDE_MS)
        self.switch = switch(
            tr("lifted"), tr("Raise the points, or lay them flat"), partial(setattr, self, "lifted")
        )
        self.add_to_header(self.switch)
        self.colour_key = ColourKey()
        self.body.addWidget(self.colour_key)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.binary and len(experiment.data.features) == 2

    @classmethod
    def featured(cls, experiment: Experiment, face: Face) -> bool:
        return face == "watch" and bool(experiment.fitting.degree > 1 or experiment.fitting.terms)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.rise.aim(False, gliding=False)  # so that they are seen to rise
            self.rise.aim(self.lifted)

    def refresh(self) -> None:
        super().refresh()
        estimate = self.snapshot.estimate
        self._curved = _curved(estimate.terms.listed)
        if not self._curved.any():
            self.leave_blank(tr("This model has no curved terms to lift by. Try degree 2."))
            return
        self.switch.setChecked(self.lifted)
        self.rise.aim(self.lifted)
        # The score is the flat part plus the lift, so where it meets the threshold is flat too.
        self._lift = replace(estimate, theta=estimate.theta * self._curved)
        self._flat = replace(estimate, theta=estimate.theta * ~self._curved)
        points = self.box.points
        lifts = self._lift.scores(self.frame.split.drawn.columns[:, self.box.rows])[0]
        outward = np.square(points.xs) + np.square(points.ys)
        self._low, self._high = float(lifts.min()), float(lifts.max())
        # The rim is to rise, whichever class it is.
        sinks = (lifts - lifts.mean()) @ outward < -0.5 * len(lifts) * lifts.std() * outward.std()
        if sinks:
            self._low, self._high = self._high, self._low
        self._lifts = lifts
        self.turning.poses["side"] = self.uphill(self._flat), 0
        names = list(compress(term_labels(estimate.terms), self._curved))
        terms = tr(", ").join([*names[:4], *"…" * (len(names) > 4)])
        up = (
            tr("Up: what {terms} take from the score.", terms=terms)
            if sinks
            else tr("Up: what {terms} add to the score.", terms=terms)
        )
        sheet = tr("There the flat, grey sheet divides the classes.")
        self.colour_key.show_entries([(theme.current.ink, up), (theme.current.muted, sheet)])

    def height_of(self, lifts: Floats) -> Floats:
        risen = self.rise.share if self.lifted else 1 - self.rise.share
        return risen * (0.1 + 1.85 * (lifts - self._low) / (self._high - self._low or 1.0)) - 1

    def draw(self, canvas: Canvas) -> None:
        space, colours, estimate = self.turning.space(canvas), theme.current, self.snapshot.estimate
        cut = estimate.model.score_at(self.snapshot.decision.threshold)
        space.walls()
        fine, xs, ys = self.box.grid(self.frame, _FINE)
        bowl = self.height_of(fine.fill(self._lift.scores)[0])
        space.wires(
            space.seen(xs, ys, np.where(np.abs(bowl) <= 1, bowl, np.nan)),
            "#30" + colours.muted[1:],
            4,
        )

        points = space.points(self.box.points, self.height_of(self._lifts))
        over = (self.snapshot.scores[0, self.box.rows] > cut) == (self._high > self._low)
        points.part(np.flatnonzero(~over), points.size).draw(canvas)
        grid, xs, ys = self.box.grid(self.frame, _SHEET)
        sheet = self.height_of(cut - grid.fill(self._flat.scores)[0]).clip(-9, 9)
        shown = (np.abs(cell_means(sheet)) <= 1.05) & (sheet.max() > -0.98)
        space.patches(
            [(space.seen(xs, ys, sheet), shown.astype(np.intp) - 1)],
            ramp((colours.muted,) * 2, 1, 0x48),
        )
        for edge in Regions(estimate, fine, self.snapshot.decision).edges():
            cases = snap(estimate.terms.features, self.frame.experiment.plane.columns(*edge.T))
            (across, along), ups = (
                self.box.inside(edge).T,
                self.height_of(self._lift.scores(cases)[0]),
            )
            space.line(across, along, -1.0, colours.faint, 2)
            space.line(across, along, ups.clip(-1, 1), colours.ink, 3)
        points.part(np.flatnonzero(over), points.size).draw(canvas)
        self.light_chosen(canvas, points)
        space.name_axes(self.box.names[0], self.box.names[1], "", [])
