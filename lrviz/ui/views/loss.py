"""The loss at every step, against the best that is possible."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase, joined
from lrviz.lab.run import Run
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.legend import MOST_NAMED_ON_LINES, draw_legend
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, labelled
from lrviz.ui.kit.widgets import switch
from lrviz.ui.state.marks import is_hidden
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView

_LEAST_SHOWN = 1e-9


@dataclass(frozen=True, eq=False)
class _Curve:
    run: Run
    name: str
    colour: str
    held_out: bool = False
    pinned: bool = False

    @property
    def losses(self) -> Floats:
        held_out = self.run.held_out_losses
        return held_out if self.held_out and held_out is not None else self.run.losses


class LossView(PlotView):
    name = Phrase("Loss")
    place, height_share, width_share = "side", 26, 29
    follows_size = True
    log_loss = Remembered(False)
    tip = Phrase(
        "Cross-entropy: the mean of −ln(the probability given to the true class). One-vs-rest is "
        "judged on its normalised probabilities, so that it compares with softmax."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.log = switch(
            tr("log"), tr("Use a logarithmic scale"), partial(setattr, self, "log_loss")
        )
        self.add_to_header(self.log)
        self.plot.tallest = 0.9
        self._drawn: dict[Run, int] = {}  # how many of each run's steps the kept pictures show
        self._extent = (0.0, 1.0)

    def refresh(self) -> None:
        frame, log = self.frame, self.log_loss
        measure, sampled = self._measure(), any(run.sampled for run in frame.runs)
        self.hint.set_text(tr("{summary} (from a sample)", summary=measure) if sampled else measure)
        self.plot.bottom.describe(
            tr("passes over the data") if frame.run_group.by_passes else tr("step")
        )
        self.log.setChecked(log)
        drawn = {run: self._steps_to_draw(run) for run in frame.run_group.everyone}
        if drawn != self._drawn:
            self._drawn, self._extent = drawn, self._find_extent()
        low, high = self._extent
        self.plot.left.describe("", logarithmic=log)
        # The share of the height that a name under the lowest line needs.
        spare = min(
            (self.fontMetrics().height() + 3) / max(self.plot.mapping.rect.height(), 1), 0.3
        )
        ys = (min(0.0, (low - spare * 1.12 * high) / (1 - spare)), 1.12 * high)
        if log:
            bottom, top = math.log10(max(low, _LEAST_SHOWN)), math.log10(high)
            room = max(top - bottom, 0.3)
            ys = (bottom - 1.1 * room * spare / (1 - spare), top + 0.1 * room)
        self.plot.frame((0.0, 1.02 * max(frame.end, 1) * self._unit), ys)
        self.plot.redraw()

    def share(self, column: bool) -> int:
        """In a scene it may be the only view beside the plane."""
        return super().share(column) if column or self.store.view_state.only is None else 46

    def _measure(self) -> str:
        experiment, fitting = self.frame.experiment, self.frame.experiment.fitting
        names = dict.fromkeys(run.problem.model.loss_name for run in self.frame.run_group.everyone)
        loss = joined(Phrase(" or "), names)
        if experiment.binary and (fitting.shrunk or fitting.firth):
            return tr("{loss} + penalty", loss=loss)
        if experiment.has_ovr:
            return tr("normalised {loss}", loss=loss)
        return tr("mean {loss}", loss=loss)

    @property
    def _foretells(self) -> bool:
        return not is_hidden(self.store.view_state, "outcome")

    @property
    def _unit(self) -> float:
        """How far along the axis one step of the cursor is."""
        return 1 / self.frame.runs[0].batches.per_epoch if self.frame.run_group.by_passes else 1.0

    def _steps_to_draw(self, run: Run) -> int:
        """Redrawing the curves is dear, so what lies beyond the cursor may lag."""
        drawn = self._drawn.get(run, 0)
        step = self.frame.run_group.step_of(run, self.frame.cursor)
        hidden = step + 1 - drawn < run.end / 150  # by the dot at the curve's tip
        stale = run.stop or not (drawn and hidden) or run.length - drawn > run.end / 8
        return run.length if stale else drawn

    def _find_extent(self) -> tuple[float, float]:
        curves = [curve.losses for curve in self._curves()]
        bests = [run.best_loss for run in self.frame.runs if run.optimum]
        start = max(curve[0] for curve in curves)
        highest = max(curve.max() for curve in curves)
        high = start * 2 ** math.ceil(math.log2(highest / start)) if start > 0 else highest
        return min(*(curve.min() for curve in curves), *bests, high), float(high) or 1.0

    def _curves(self) -> list[_Curve]:
        frame, colours = self.frame, theme.current
        curves = [
            _Curve(pin.run, said(pin.name), theme.pin_colour(pin.place), pinned=True)
            for pin in frame.pinned
        ]
        several = len(frame.runs) > 1
        names = (
            frame.experiment.run_names[-len(frame.runs) :]
            if several or curves
            else [tr("training")]
        )
        for run, name in zip(frame.runs, map(said, names), strict=True):
            colour = colours.second if several and run is frame.runs[0] else colours.ink
            curves.append(_Curve(run, name, colour))
            if run.split.held_out:
                paler = theme.mix(colour, colours.card, 0.5)
                curves.append(
                    _Curve(
                        run,
                        tr("{name}, held out", name=name) if several else tr("held out"),
                        paler,
                        held_out=True,
                    )
                )
        return curves

    def _height(self, loss: Floats | float) -> Floats:
        return np.log10(np.maximum(loss, _LEAST_SHOWN)) if self.log_loss else np.asarray(loss)

    def draw(self, canvas: Canvas) -> None:
        frame, curves = self.frame, self._curves()
        cursor = frame.end if frame.solved else frame.cursor
        key = (
            self._foretells,
            tuple(self._drawn.items()),
            tuple(run.optimum for run in frame.runs),
            frame.run_group.by_passes,
            frame.experiment.pins,
            self.log_loss,
        )
        canvas.layer("ahead", key, partial(self._draw_curves, ahead=True))
        canvas.painter.save()
        canvas.painter.setClipRect(
            canvas.rect.adjusted(
                0, 0, canvas.map.x(cursor * self._unit) - canvas.rect.right(), 0
            ).toRect()
        )
        canvas.layer("behind", key, partial(self._draw_curves, ahead=False))
        canvas.painter.restore()

        ceiling, crowded = canvas.rect.bottom(), len(frame.pinned) > MOST_NAMED_ON_LINES
        if crowded and self.store.view_state.full:
            draw_legend(canvas, frame, canvas.rect.topRight())
        for loss, x, curve in sorted(
            (self._tip(curve, cursor) for curve in curves), key=lambda tip: tip[0]
        ):
            height = float(self._height(loss))
            canvas.markers(
                [x], [height], markers.Marker(markers.CIRCLE, 9, curve.colour, theme.current.card)
            )
            text = (
                labelled(curve.name, figure(loss, 3))
                if len(curves) > 1 and not crowded
                else figure(loss, 3)
            )
            leftwards = canvas.map.x(x) > canvas.rect.center().x()
            at = QPointF(
                canvas.map.x(x) + theme.px(-6 if leftwards else 6),
                min(canvas.map.y(height) - theme.px(4), ceiling),
            )
            has_room = at.y() > canvas.rect.top() + theme.px(8) or ceiling == canvas.rect.bottom()
            if has_room and not (crowded and curve.pinned):
                colour = theme.mix(curve.colour, theme.current.ink, 0.25)
                ceiling = canvas.text(text, at, colour, (leftwards, 1), backed=True).top() + 2
        if self.pointer is not None and self._foretells:
            step = self._step_at(self.pointer)
            canvas.upright(step * self._unit, theme.current.faint, 1)
            canvas.note(self.readout(step), self.pointer)

    def _tip(self, curve: _Curve, cursor: float) -> tuple[float, float, _Curve]:
        """The loss at the cursor, and where along the axis the curve has got to."""
        run, run_group = curve.run, self.frame.run_group
        if self.frame.solved:
            return (
                run.best_held_out_loss if curve.held_out else run.best_loss,
                cursor * self._unit,
                curve,
            )
        step = run_group.step_of(run, cursor)
        loss = np.interp(step % 1, (0, 1), curve.losses[[int(step), math.ceil(step)]])
        return float(loss), step / run_group.tempo(run) * self._unit, curve

    def readout(self, step: int) -> list[tuple[str, list[str]]]:
        run_group = self.frame.run_group
        values = [
            (
                theme.mix(curve.colour, theme.current.ink, 0.25),
                [curve.name, figure(curve.losses[own])],
            )
            for curve in self._curves()
            if (own := round(step * run_group.tempo(curve.run))) < len(curve.losses)
        ]
        return [
            (
                theme.current.muted,
                [tr("passes") if run_group.by_passes else tr("step"), f"{step * self._unit:,.6g}"],
            ),
            *values,
        ]

    def grip(self, pixel: QPointF) -> Drag:
        return lambda to: self.context.playback.seek(self._step_at(to))

    def _step_at(self, pixel: QPointF) -> int:
        return min(max(round(self.plot.mapping.place(pixel)[0] / self._unit), 0), self.frame.end)

    def _draw_curves(self, canvas: Canvas, ahead: bool) -> None:
        colours = theme.current
        if ahead and not self._foretells:
            return
        if ahead:
            self._draw_best(canvas)
        for curve in self._curves():
            run, losses = curve.run, curve.losses[: self._drawn.get(curve.run, 0)]
            stride = self._unit / self.frame.run_group.tempo(run)
            if len(losses) > 1:
                pixels = canvas.map.x(len(losses) * stride) - canvas.map.x(0)
                steps, kept = _envelope(losses, int(pixels / 2) + 1)
                noisy = run.noisy
                colour = theme.mix(curve.colour, colours.card, 0.82) if ahead else curve.colour
                if curve.pinned and not noisy:
                    canvas.line(steps * stride, self._height(kept), colour, 2.2, dashed=True)
                else:
                    canvas.jagged_line(
                        steps * stride, self._height(kept), colour, 2 if ahead or noisy else 3
                    )

    def _draw_best(self, canvas: Canvas) -> None:
        solved = [(run.best_loss, run.optimum) for run in self.frame.runs if run.optimum]
        for best, _ in solved:
            canvas.level(float(self._height(best)), theme.current.muted, 1.2, dashed=True)
        if solved:
            best, optimum = min(solved, key=lambda each: each[0])
            if not optimum.converged:
                text = said(optimum.outcome)
            elif self.frame.experiment.binary:
                text = tr("best possible {loss}", loss=figure(best, 3))
            else:  # among many classes the curve is not quite what the fit minimises
                text = tr("exact fit {loss}", loss=figure(best, 3))
                if len(solved) > 1:
                    text = labelled(optimum.estimate.model.label, text)
            at = canvas.map.pixel(0, float(self._height(best))) + QPointF(4, 0)
            canvas.text(text, at, theme.current.muted, bold=False)


def _envelope(losses: Floats, stretches: int) -> tuple[Floats, Floats]:
    """The highest and lowest of each stretch of steps, which draw as all of them would."""
    if len(losses) <= 2 * stretches:
        return np.arange(len(losses), dtype=float), losses
    starts = np.arange(stretches) * len(losses) // stretches
    steps = np.column_stack([starts, starts + len(losses) / stretches / 2]).ravel()
    ends = np.column_stack(
        [np.maximum.reduceat(losses, starts), np.minimum.reduceat(losses, starts)]
    )
    return np.append(steps, len(losses) - 1), np.append(ends, losses[-1])
