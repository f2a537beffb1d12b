"""The loss over two coefficients, with the path of every run."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.estimate import Estimate
from lrviz.core.solver.problem import has_hessian
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.run import Run
from lrviz.lab.surface import MOST_ROWS, Surface, axes_for, survey, surveyed
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.bowl import Bowl, draw_contours
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.legend import draw_legend
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.space import SPANS
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import coefficient_labels, conversion
from lrviz.ui.kit.widgets import Choice, Readout, switch
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView
from lrviz.ui.views.pointer_tool import set_by_hand
from lrviz.ui.views.turning import Turning

_PATH_POINTS = 130


class SurfaceView(PlotView):
    name = Phrase("Loss surface")
    roomy = True
    square = True
    surface_axes = Remembered((1, 2), tuple[int, int])  # positions among the coefficients
    surface_in_3d = Remembered(False)
    tip = Phrase(
        "Contours of the loss over two coefficients, as they are trained. Click to start from there"
    )

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return all(has_hessian(each.data, each.fitting) for each in experiment.plans)

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.axes = [
            Choice(tr("Across"), tr("The coefficient across"), partial(self._choose, 0)),
            Choice(tr("Up"), tr("The coefficient up"), partial(self._choose, 1)),
        ]
        for choice in self.axes:
            choice.setMinimumWidth(theme.px(70))
            self.add_to_header(choice)
            self.header.setStretchFactor(choice, 100)
        self.header.setStretchFactor(self.hint, 1)
        self.in_3d = switch(
            tr("3D"),
            tr("The loss as a height. Drag to turn it"),
            partial(setattr, self, "surface_in_3d"),
        )
        self.add_to_header(self.in_3d)
        self.turning = Turning(self, tilted=(-25, 28))
        self._bowl: Bowl | None = None  # while it is drawn in three dimensions
        self.plot.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.conversion = Readout()
        self.body.addWidget(self.conversion)
        self.surface: Surface | None = None
        self._surveyed: object = None

    @property
    def picked(self) -> tuple[int, int]:
        return axes_for(self.snapshot.run, self.surface_axes)

    def _choose(self, side: int, index: int) -> None:
        picked = list(self.picked)
        picked[1 - side] = picked[side] if index == picked[1 - side] else picked[1 - side]
        picked[side] = index
        self.surface_axes = picked[0], picked[1]

    def refresh(self) -> None:
        self.snapshot = self.last_snapshot()
        run, estimate, picked = self.snapshot.run, self.snapshot.estimate, self.picked
        names = coefficient_labels(estimate)
        scaled = run.plan.fitting.standardise or estimate.terms.listed.has_products
        for choice, axis, index in zip(
            self.axes, (self.plot.bottom, self.plot.left), picked, strict=True
        ):
            choice.offer(enumerate(names), index)
            choice.setVisible(len(names) > 2)
            if self.context.playback.live:
                needed = self.fontMetrics().horizontalAdvance(names[index]) + theme.px(40)
                choice.setMaximumWidth(max(needed, theme.px(70)))
            axis.describe(
                tr("standardised θ of {name}", name=names[index])
                if scaled
                else tr("θ of {name}", name=names[index])
            )
        self.conversion.setVisible(scaled)
        if scaled:
            theta = run.standard_terms.carry(run.standardised(estimate), run.problem.terms)
            self.conversion.set_text(conversion(run.problem.estimate(theta), picked))
        surface = surveyed.get(run, {}).get(picked)
        if surface is None and run.optimum and len(names) > 1:
            key = (run.plan.data, run.plan.sampling, run.plan.fitting, run.plan.start, picked)
            surface = self.context.playback.later("surface", key, partial(survey, run, picked))
        # The last surface stays up while the next is surveyed, if it is of the same objective.
        surveyed_for = run.plan.data, run.plan.sampling, run.plan.fitting, picked
        if surface or surveyed_for != self._surveyed:
            self.surface, self._surveyed = surface, surveyed_for
        solid = self.surface_in_3d
        if solid == self.plot.left.isVisible():
            self.plot.showAxis("left", not solid)
            self.plot.showAxis("bottom", not solid)
            self.plot.box.setAspectLocked(solid)
        self.in_3d.setChecked(solid)
        self.turning.refresh()
        self._names = [names[each] for each in picked]
        if self.surface:
            self.plot.frame(*(SPANS if solid else self.surface.spans))
        self.hint.set_text(self._hint())
        self.plot.redraw()

    def _hint(self) -> str:
        if self.surface is None:
            return tr("working it out…")
        optimum, parts = self.snapshot.run.optimum, []
        if self.snapshot.estimate.theta.size > 2:
            parts.append(
                tr("others held at the optimum")
                if optimum and optimum.converged
                else tr(
                    "{outcome}; others held on the way to it",
                    outcome=optimum.outcome if optimum else "",
                )
            )
        if self.surface.sampled:
            parts.append(tr("from {rows:,} rows", rows=MOST_ROWS))
        return tr("; ").join(parts)

    def draw(self, canvas: Canvas) -> None:
        if self.surface is None:
            return
        frame, main, self._bowl = self.frame, self.snapshot, None
        if self.surface_in_3d:
            self._bowl = Bowl(self.surface, self.turning.space(canvas))
            canvas.layer(
                "bowl",
                (self.surface, self._bowl.space.angles),
                partial(self._bowl.draw, names=self._names),
            )
        else:
            start = main.run.history.thetas[0, list(self.picked)]
            canvas.layer(
                "contours", self.surface, partial(draw_contours, surface=self.surface, start=start)
            )
        if main.run.optimum and main.run.optimum.converged:
            xs, ys = self._seen(self.surface.held[None, list(self.picked)])
            canvas.markers(
                xs, ys, markers.Marker(markers.CROSS, 12, theme.current.ink, theme.current.card)
            )
        for pin in frame.pinned:
            same_terms = pin.estimate.terms.names == main.estimate.terms.names
            if same_terms and pin.estimate.theta.shape == main.estimate.theta.shape:
                self._draw_path(
                    canvas, pin.run, pin.estimate, theme.pin_colour(pin.place), pinned=True
                )
        self._draw_path(canvas, main.run, main.estimate, theme.current.ink, pinned=False)
        if not (self._bowl or frame.solved):
            self._draw_gradient(canvas)
        if self.store.view_state.full:
            draw_legend(canvas, frame, canvas.rect.topRight())

    def _seen(self, places: Floats) -> Floats:
        """From rows of two coefficients to the plot's xs and ys."""
        return self._bowl.seen(places) if self._bowl else places.T

    def _draw_gradient(self, canvas: Canvas) -> None:
        """The one that the coming step is given: of its batch, if it has one."""
        run, picked, colour = self.snapshot.run, list(self.picked), theme.current.second
        step = int(self.frame.run_group.step_of(run, self.frame.cursor))
        start, gradient = (run.history.step_from(each).workings["g"][picked] for each in (0, step))
        x, y = self.snapshot.estimate.theta.ravel()[picked]
        here = canvas.map.pixel(x, y)
        way, first = (
            canvas.map.pixel(x - each[0], y - each[1]) - here for each in (gradient, start)
        )
        length = math.hypot(*way.toTuple())
        shown = theme.px(70) * min(length / (math.hypot(*first.toTuple()) or 1.0), 1.5) ** 0.5
        if shown > theme.px(12) and canvas.rect.contains(here):
            end = here + way * (shown / length)
            canvas.arrow(here, end, colour)
            canvas.text(tr("−gradient"), end, colour, (way.x() < 0, way.y() < 0), bold=False)

    def _draw_path(
        self, canvas: Canvas, run: Run, now: Estimate, colour: str, pinned: bool
    ) -> None:
        frame = self.frame
        last = run.last if frame.solved else int(frame.run_group.step_of(run, frame.cursor))
        steps = np.unique(np.geomspace(1, last + 1, _PATH_POINTS).round().astype(np.intp)) - 1
        walked = run.problem.estimate(run.history.thetas[steps])
        points = np.vstack(
            [self._placed(run, each).reshape(-1, now.theta.size) for each in (walked, now)]
        )
        seen = self._seen(points[:, list(self.picked)])
        (xs, ys), tip = seen[:, : -1 if frame.solved else None], seen[:, -1]
        if run.noisy and len(xs) > 1:
            canvas.jagged_line(xs, ys, colour, 1.5)
        else:
            canvas.line(xs, ys, colour, 2.2, dashed=pinned)
        early = np.flatnonzero(steps < 12)
        canvas.markers(
            xs[early],
            ys[early],
            markers.Marker(markers.CIRCLE, 5, colour, None),
        )
        canvas.markers(
            tip[:1], tip[1:], markers.Marker(markers.CIRCLE, 10, colour, theme.current.card)
        )

    def _placed(self, run: Run, estimate: Estimate) -> Floats:
        """Another run's coefficients as the shown run would have them, for the same boundary."""
        shown = self.snapshot.run
        theta = shown.problem.model.from_log_odds(
            estimate.model.to_log_odds(run.standardised(estimate))
        )
        return run.standard_terms.carry(theta, shown.problem.terms)

    def grip(self, pixel: QPointF) -> Drag | None:
        surface, run = self.surface, self.snapshot.run
        if surface is None or self.surface_in_3d:
            return None
        trained, mapping, picked = (
            Snapshot(run, run.estimate_at(0), self.snapshot.decision, False),
            self.plot.mapping,
            list(self.picked),
        )

        def start_from(to: QPointF) -> None:
            theta = surface.held.copy()
            theta[picked] = mapping.place(to)
            set_by_hand(self.context, trained, theta.reshape(trained.estimate.theta.shape))

        return start_from

    def pan(self, pixel: QPointF) -> Drag | None:
        return self.turning.drag(pixel) if self.surface_in_3d else None

    def let_go(self) -> None:
        self.turning.let_go()
        super().let_go()
        if not self.surface_in_3d:
            self.context.playback.play()
