"""Each row's chance of its own label: their product, and the mean of their negative logarithms."""

import math

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.digits import share
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.core.models import MODELS
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import span_of
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import exponential, figure
from lrviz.ui.kit.widgets import Readout
from lrviz.ui.state.marks import is_hidden
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View
from lrviz.ui.views.pointer_tool import once_moved, set_by_hand

_MOST_BARS, _MOST_WRITTEN = 200, 14
_STEEP_AT = 0.85  # the probability at which the handle for the steepness sits


class LikelihoodView(View):
    name = Phrase("Likelihood")
    square = roomy = True
    tip = Phrase(
        "A bar is the chance that the curve gives to what that row really is. A good curve makes "
        "all of them long. Drag the curve"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.chances, self.losses = _Chances(self, "likelihood"), _Losses(self, "row-losses")
        self.panes = [self.chances, self.losses]
        self.product, self.mean = Readout(), Readout()
        for widget, stretch in (
            (self.chances.plot, 3),
            (self.product, 0),
            (self.losses.plot, 2),
            (self.mean, 0),
        ):
            self.body.addWidget(widget, stretch)
        self.product.strong = self.mean.strong = True

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.binary and MODELS[experiment.fitting.model].bernoulli

    def refresh(self) -> None:
        self.snapshot = snapshot = self.frame.snapshots[0]
        split, estimate = self.frame.split, snapshot.estimate
        training = np.arange(split.drawn.rows)[split.drawn_part(held_out=False)[0]]
        rows = training[spread(len(training), _MOST_BARS)]
        scores = snapshot.scores[0]
        # The score is `middle` + `slope` × the place across.
        self.own_feature = len(split.data.features) == 1 and estimate.terms.listed.are_the_columns
        if self.own_feature:
            self.middle, self.slope = estimate.coefficients[0].tolist()
            xs, across = split.drawn.columns[0, rows], split.data.names[0]
            span = span_of(split.drawn.columns[0])
        else:
            self.middle, self.slope = float(scores.mean()), float(scores.std()) or 1.0
            xs, span = ((scores[rows] - self.middle) / self.slope).clip(-3.1, 3.1), (-3.2, 3.2)
            across = tr("score, in standard deviations from its mean")
        order = np.argsort(xs, kind="stable")
        self.rows, self.xs = rows[order], xs[order]
        self.labels = split.drawn.labels[self.rows]
        weights = (
            np.ones(len(rows)) if split.drawn.weights is None else split.drawn.weights[self.rows]
        )
        self.widths = weights / weights.mean()  # of the lower bars, so that their mean can be seen
        self.middles = np.cumsum(self.widths) - self.widths / 2 - 0.5
        self.row_losses = estimate.row_losses(snapshot.scores[:, self.rows], self.labels)

        self.chances.plot.bottom.describe(across)
        self.chances.plot.left.describe(f"P({snapshot.event})")
        self.chances.plot.frame(span, (-0.08, 1.08))
        self.losses.lay_out()
        self._write_totals()
        drawn = tr("{drawn:,} of {rows:,} points drawn", drawn=len(rows), rows=split.training.rows)
        self.hint.set_text(
            drawn if len(rows) < split.training.rows else tr("bar: a row's chance of its own label")
        )
        for pane in self.panes:
            pane.plot.redraw()

    def _write_totals(self) -> None:
        total, data = self.snapshot.total_loss, self.snapshot.run.problem.data
        self.loss = total / data.total
        first = " × ".join(share(math.exp(-each)) for each in self.row_losses[:3].tolist())
        product = (
            f"{first} × … = {exponential(-total)}" if data.weights is None else exponential(-total)
        )
        mean = tr("mean of the bars: the loss J = {loss}", loss=figure(self.loss, 3))
        if data.weights is not None:
            mean = tr("their mean by weight: the loss J = {loss}", loss=figure(self.loss, 3))
        self.product.set_text(tr("product: L = {product}", product=product))
        self.mean.set_text(
            tr("{summary} (from a sample)", summary=mean) if self.snapshot.rough else mean
        )

    @property
    def lit(self) -> Mask:
        state = self.store.view_state
        return np.isin(
            self.rows, [each for each in (state.row, state.selected) if each is not None]
        )


class _BarPane(Pane):
    def __init__(self, view: LikelihoodView, name: str) -> None:
        self.view = view
        super().__init__(view, name)

    def draw_bars(
        self,
        canvas: Canvas,
        xs: Floats,
        ends: tuple[Floats, Floats],
        half: Floats | float,
        alpha: str,
    ) -> None:
        view, lit = self.view, self.view.lit
        lows, highs = np.column_stack([xs - half, ends[0]]), np.column_stack([xs + half, ends[1]])
        for label in (0, 1):
            own = view.labels == label
            canvas.bars(lows[own], highs[own], f"#{alpha}{theme.class_colour(label)[1:]}")
        for at in np.flatnonzero(lit):
            canvas.line(xs[[at, at]], (ends[0][at], ends[1][at]), theme.current.ink, 3.5)

    def point_at(self, xs: Floats, pixel: QPointF | None) -> None:
        near = (
            None
            if pixel is None
            else self.plot.mapping.nearest(
                xs, np.full(len(xs), self.plot.mapping.place(pixel)[1]), pixel, theme.px(14)
            )
        )
        self.store.look(row=None if near is None else int(self.view.rows[near]))


class _Chances(_BarPane):
    def _curve(self, xs: Floats) -> Floats:
        view = self.view
        return view.snapshot.estimate.model.own_probabilities(view.middle + view.slope * xs)

    @property
    def handles(self) -> Floats:
        """Across, where the curve is at a half and where it is nearly up; kept in sight."""
        view, (left, right) = self.view, self.plot.mapping.xs
        scores = np.array([*map(view.snapshot.estimate.model.score_at, (0.5, _STEEP_AT))])
        places = (scores - view.middle) / (view.slope or 1e-300)
        margins = np.array([0.12, 0.03]) * (right - left)
        handles: Floats = places.clip(left + margins, right - margins)
        return handles

    def draw(self, canvas: Canvas) -> None:
        view, colours, (left, right) = self.view, theme.current, canvas.map.xs
        yes = view.labels == view.snapshot.estimate.positive
        pixels = min(max(0.3 * canvas.rect.width() / len(yes), 1.5), theme.px(8))
        half = pixels / 2 * (right - left) / canvas.rect.width()
        self.draw_bars(
            canvas,
            view.xs,
            (1.0 * ~yes, self._curve(view.xs)),
            half,
            "A8" if len(yes) < 60 else "70",
        )
        size = 9.0 if len(yes) < 60 else 6.0
        PointLayer(view.xs, 1.0 * yes, view.labels, np.zeros(len(yes), dtype=bool), size).draw(
            canvas
        )
        xs = np.linspace(left, right, 160)
        canvas.line(xs, self._curve(xs), colours.ink)
        if view.context.playback.live:
            canvas.markers(
                self.handles, self._curve(self.handles), markers.handle_marker(colours.ink)
            )
            if not self.store.experiment.start:
                x = self.handles[1:]
                canvas.text(
                    tr("drag"),
                    canvas.map.pixel(x[0], self._curve(x)[0]),
                    colours.ink,
                    (-0.2, 0),
                    backed=True,
                )
        for at in np.flatnonzero(view.lit)[: int(not is_hidden(self.store.view_state, "outcome"))]:
            own = math.exp(-view.row_losses[at])
            place = canvas.map.pixel(view.xs[at], own / 2 if yes[at] else 1 - own / 2)
            canvas.text(share(own, 3), place, colours.ink, (-0.1, 0.5), backed=True)

    def hover(self, pixel: QPointF | None) -> None:
        held = pixel is not None and self.grip(pixel)
        self.plot.viewport().setCursor(
            Qt.CursorShape.OpenHandCursor if held else Qt.CursorShape.ArrowCursor
        )
        self.point_at(self.view.xs, None if held else pixel)

    def grip(self, pixel: QPointF) -> Drag | None:
        view, mapping, handles = self.view, self.plot.mapping, self.handles
        line = np.linspace(*mapping.xs, 200)
        if mapping.nearest(line, self._curve(line), pixel, theme.px(12)) is None:
            return None
        snapshot, middle, slope = view.snapshot, view.middle, view.slope or 1e-12
        model, pivot, pressed = snapshot.estimate.model, float(handles[0]), mapping.place(pixel)[0]
        turning = mapping.nearest(handles, self._curve(handles), pixel, theme.px(12)) == 1
        at_pivot = middle + slope * pivot

        def move(to: QPointF) -> None:
            """Every score becomes `times` itself `plus` something."""
            x, y = mapping.place(to)
            times, plus = 1.0, slope * (pressed - x)
            if turning and abs(mapping.x(x) - mapping.x(pivot)) > 2:
                times = (model.score_at(min(max(y, 0.02), 0.98)) - at_pivot) / (x - pivot) / slope
                times = times if view.own_feature else max(times, 0.01)
                plus = at_pivot * (1 - times)
            elif turning:
                return
            theta = times * snapshot.estimate.theta
            theta[0, 0] += plus
            set_by_hand(view.context, snapshot, theta)

        return once_moved(pixel, move)


class _Losses(_BarPane):
    def lay_out(self) -> None:
        view, count = self.view, len(self.view.rows)
        written = [share(math.exp(-each)) for each in view.row_losses[:_MOST_WRITTEN].tolist()]
        few = count <= _MOST_WRITTEN and (view.widths == 1).all()
        self.plot.bottom.describe("", tuple(written) * bool(few))
        self.plot.bottom.mark(
            [] if few else [((count - 1) / 2, tr("the same rows, in the same order"))]
        )
        self.plot.left.describe(tr("−ln(chance)"))
        top = 2.0 ** math.ceil(math.log2(min(max(view.row_losses.max(), 2), 64)))
        self.plot.frame((-0.7, count - 0.3), (0, top))

    def draw(self, canvas: Canvas) -> None:
        view, ink = self.view, theme.current.ink
        xs = view.middles
        self.draw_bars(
            canvas,
            xs,
            (0 * xs, view.row_losses),
            view.widths * (0.4 if len(xs) < 100 else 0.5),
            "FF",
        )
        canvas.level(view.loss, ink, 2, dashed=True)
        canvas.text("J", canvas.map.pixel(canvas.map.xs[1], view.loss), ink, (1, 1.1), backed=True)

    def hover(self, pixel: QPointF | None) -> None:
        self.point_at(self.view.middles, pixel)
