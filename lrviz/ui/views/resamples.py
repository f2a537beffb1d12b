"""What an interval means: the fit again on resamples of the rows, or on fresh samples."""

from functools import partial

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.results.inference import Inference
from lrviz.core.validation.bootstrap import Resamples
from lrviz.core.validation.coverage import FreshSamples
from lrviz.lab.frame import Frame
from lrviz.lab.plane import snap, span_of
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.fan import draw_fan
from lrviz.ui.drawing.point_layer import home_of, plane_points
from lrviz.ui.drawing.regions import Regions, grid_for
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import coefficient_labels
from lrviz.ui.kit.widgets import Choice
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.validating import resamples_of
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.state.work_bar import WorkBar, waiting_words
from lrviz.ui.views.base import Pane
from lrviz.ui.views.paged import PagedView

_BINS = 16


def resamples_on_show(context: ViewContext, frame: Frame) -> LongWork[Resamples] | None:
    fresh = ResamplesView.fresh_samples.of(context.store.view_state)
    return resamples_of(context, frame, fresh and frame.experiment.source is None)


def has_fan(frame: Frame) -> bool:
    """It surrounds the exact fit, and not a step on the way."""
    return frame.solved or frame.at_end


class ResamplesView(PagedView["_CoefficientPane"]):
    name = Phrase("Resamples")
    faces = ("read",)
    shows_coefficients = True
    fresh_samples = Remembered(False)
    tip = Phrase(
        "The fit again, on rows drawn at random from these. How much it then varies is what an "
        "interval says"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.bar = WorkBar(context.playback)
        self.kind = Choice(
            tr("Drawn from"),
            tr("The bootstrap draws from the rows. Generated points can be drawn afresh"),
            partial(setattr, self, "fresh_samples"),
        )
        self.add_to_header(self.bar)
        self.add_to_header(self.kind)
        self.fan = _FanPane(self)
        self.pane_row.addWidget(self.fan.plot, 3)
        self.found: Resamples | None = None
        self.limits: Floats | None = None
        self.waiting = ""

    def make_pane(self, number: int) -> "_CoefficientPane":
        return _CoefficientPane(self, f"resamples-{number}")

    def refresh(self) -> None:
        frame, estimate = self.frame, self.last_snapshot().estimate
        generated = frame.experiment.source is None
        fresh = generated and self.fresh_samples
        self.kind.offer([(False, tr("bootstrap")), (True, tr("fresh samples"))], fresh)
        self.kind.setVisible(generated)
        long = resamples_on_show(self.context, frame)
        self.bar.show_works(*filter(None, [long]))
        self.found = long.found if long else None
        self.waiting = waiting_words(long) if long else tr("working it out…")
        limits = None if fresh else self.attempt("limits", _limits)
        self.limits = limits if isinstance(limits, np.ndarray) else None
        self.hint.set_text(self._summary(self.found) if self.found else "")
        self.colour_key.show_entries(self._key(fresh))

        alone = self.store.view_state.full == self.key and len(frame.split.data.features) <= 2
        self.fan.plot.setVisible(alone)
        if alone:
            self.fan.lay_out(frame)
        names = coefficient_labels(estimate, estimate.reported_classes)
        # The slopes are what is read, so the intercepts come last.
        order = sorted(range(len(names)), key=lambda at: not at % len(estimate.terms))
        shown = self.page(len(order) if self.found else 1, room=0.5 if alone else 1.0)
        for pane, at in zip(self.panes, shown, strict=False):
            pane.show_coefficient(order[at], names[order[at]])

    def _summary(self, found: Resamples) -> str:
        count, lost = len(found.thetas), int((~found.fitted).sum())
        if not isinstance(found, FreshSamples):
            return tr("{count} refits on resampled rows", count=count - lost)
        words = tr("{count} fresh samples, each with its 95% interval", count=count)
        return (
            tr("{lost} of {count} samples have no finite optimum", lost=lost, count=count)
            if lost
            else words
        )

    def _key(self, fresh: bool) -> list[tuple[str, str]]:
        colours = theme.current
        if fresh:
            truth = tr("the truth: the fit on the whole population")
            return [(colours.ink, f"━ {truth}"), (colours.threshold, f"┃ {tr('misses it')}")]
        own, middle = tr("the fit's own 95% interval"), tr("the middle 95% of the refits")
        bounded = self.limits is not None and bool(np.isfinite(self.limits).any())
        key = [(colours.ink, f"━ {own}")] * bounded
        if found := self.found:
            key += [(colours.second, f"━ {middle}")] * bool(np.isfinite(found.limits).any())
            key += [(colours.muted, said(found.note))] * bool(found.note)
        if not has_fan(self.frame) and len(self.frame.split.data.features) <= 2:
            key.append((colours.muted, tr("Press Solve to see them as a fan.")))
        return key


def _limits(inference: Inference) -> Floats:
    return np.array([inference.uncertainty.low.ravel(), inference.uncertainty.high.ravel()])


class _CoefficientPane(Pane):
    def __init__(self, view: ResamplesView, name: str) -> None:
        self._view, self.position = view, 0
        super().__init__(view, name)

    def show_coefficient(self, position: int, name: str) -> None:
        found, self.position = self._view.found, position
        fresh = isinstance(found, FreshSamples)
        if self.plot.left.isVisible() != fresh:
            self.plot.left.setVisible(fresh)
        self.plot.bottom.describe(name if found else "", ("",) * (fresh or not found))
        if isinstance(found, FreshSamples):
            seen = found.intervals[..., position]
            seen = np.append(seen[np.isfinite(seen)], found.like.coefficients.flat[position])
            self.plot.frame((-2, found.count + 1), span_of(np.quantile(seen, [0.005, 0.995]), 0.14))
        elif found:
            self._lay_out_histogram(found)
        self.plot.redraw()

    def _lay_out_histogram(self, found: Resamples) -> None:
        self._own = float(found.like.coefficients.flat[self.position])
        self._values = found.coefficients[found.fitted, self.position]
        limits = self._view.limits
        self._limits = np.full(2, np.nan) if limits is None else limits[:, self.position]
        seen = np.concatenate([self._values, self._limits, [self._own]])
        low, high = span_of(seen[np.isfinite(seen)], 0.05)
        (left, right), dragging = self.plot.mapping.xs, self.store.in_gesture
        if not (dragging and left < self._own < right):  # the axis holds still under a drag
            self.plot.frame((low, high), (0, 1))

    def draw(self, canvas: Canvas) -> None:
        found = self._view.found
        if isinstance(found, FreshSamples):
            self._draw_intervals(canvas, found)
        elif found:
            self._draw_histogram(canvas, found)
        else:
            canvas.message(self._view.waiting)

    def _draw_histogram(self, canvas: Canvas, found: Resamples) -> None:
        colours = theme.current
        edges = np.linspace(*canvas.map.xs, _BINS + 1)
        counts = np.bincount(edges.searchsorted(self._values), minlength=_BINS + 2)[1:-1]
        heights, gap = 0.7 * counts / max(counts.max(), 1), 0.04 * (edges[1] - edges[0])
        lows = np.column_stack([edges[:-1] + gap, 0 * heights])
        canvas.bars(lows, np.column_stack([edges[1:] - gap, heights]), colours.faint)
        middle = found.limits[:, self.position]
        for ends, y, colour in ((self._limits, 0.91, colours.ink), (middle, 0.8, colours.second)):
            if np.isfinite(ends).all():
                canvas.line(ends, (y, y), colour)
        canvas.markers([self._own], [0.91], markers.Marker(markers.SQUARE, 8, colours.ink, None))

    def _draw_intervals(self, canvas: Canvas, found: FreshSamples) -> None:
        colours, (lows, highs) = theme.current, found.intervals[..., self.position]
        known, covering = np.isfinite(lows + highs), found.covering[:, self.position]
        grey = theme.mix(colours.faint, colours.muted, 0.3)
        for rows, colour, width in ((covering, grey, 1), (known & ~covering, colours.threshold, 2)):
            xs = np.flatnonzero(rows)
            starts, ends = (np.column_stack([xs, each[rows]]) for each in (lows, highs))
            canvas.segments(starts, ends, colour, width)
        canvas.level(float(found.like.coefficients.flat[self.position]), colours.ink, 2)
        text = tr("{covering} of {count} cover it", covering=covering.sum(), count=known.sum())
        canvas.text(text, canvas.rect.topLeft(), colours.ink, backed=True)


class _FanPane(Pane):
    """Stands in for the main view, which has the fan while it is on show."""

    def __init__(self, view: ResamplesView) -> None:
        self._view = view
        super().__init__(view, "fan")

    def lay_out(self, frame: Frame) -> None:
        plane, features = frame.experiment.plane, frame.split.data.features
        self.plot.bottom.describe(features[plane.x].name, features[plane.x].levels)
        if plane.y is None:
            self.plot.left.describe(tr("probability"))
        else:
            self.plot.left.describe(features[plane.y].name, features[plane.y].levels)
        self.plot.frame(*home_of(frame))
        self.plot.redraw()

    def draw(self, canvas: Canvas) -> None:
        frame, found = self._view.frame, self._view.found
        plane_points(frame).draw(canvas)
        if not found:
            return
        draw_fan(canvas, frame, found)
        like, ink = found.like, theme.current.ink
        if frame.experiment.plane.y is None:
            xs = np.linspace(*canvas.map.xs, 200)
            scores = like.scores(snap(like.terms.features, xs[None].copy()))
            for curve in like.model.own_probabilities(scores):
                canvas.line(xs, curve, ink)
        else:
            grid = grid_for(frame, canvas.map, 5.5, like.terms.listed)
            canvas.lines(Regions(like, grid, frame.experiment.decision).edges(), ink, 3)
