"""The model as a network: one row's numbers flow forward, and its gradient flows back."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPen

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.glide import GLIDE_MS, Glide
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, labelled, term_labels
from lrviz.ui.kit.widgets import ColourKey, button, shortened
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, PlotView
from lrviz.ui.views.rows import row_name, selected_row

INPUTS, SUMS, LINK, OUTPUTS = 0.26, 0.62, 0.75, 0.85  # across
_ROOM = 30  # pixels for each input
_THICKEST = 9.0


@dataclass(frozen=True)
class _Flow:
    """One row's numbers, in the data's units."""

    names: list[str]  # of the terms that are drawn
    values: Floats
    weights: Floats  # outputs × those terms
    strengths: Floats  # the same, standardised
    scores: Floats
    probabilities: Floats
    residuals: Floats  # the derivative of the row's loss by each score
    truths: Floats
    left_out: int


def _heights(count: int) -> Floats:
    reach = min(0.15 * (count - 1), 0.42)
    return np.linspace(0.5 + reach, 0.5 - reach, count)


class NetworkView(PlotView):
    name = Phrase("Network")
    square = roomy = shows_coefficients = follows_size = True
    backward = Remembered(False)
    tip = Phrase(
        "Each input is multiplied by its weight; the sum is the score; the score becomes a "
        "probability. Click a point to send it through"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        ways = {
            False: (tr("Forward"), tr("From the inputs to the probability")),
            True: (tr("Back"), tr("From the error to each weight's gradient")),
        }
        self.ways = {
            way: button(*words, partial(self._send, way), small=True) for way, words in ways.items()
        }
        for each in self.ways.values():
            each.setCheckable(True)
            self.add_to_header(each)
        self.colour_key = ColourKey()
        self.body.addWidget(self.colour_key)
        self.pulse = Glide(self, context.playback.live, self.plot.redraw)
        self.pulse.setDuration(2 * GLIDE_MS)
        self.pulse.setEasingCurve(QEasingCurve.Type.Linear)
        self.plot.without_axes(equal_scales=False)
        self.plot.frame((0, 1), (0, 1))
        self._sent = 0

    def _send(self, backward: bool) -> None:
        self._sent += 1
        self.backward = backward
        self.refresh()

    def refresh(self) -> None:
        self.snapshot, frame, colours = self.last_snapshot(), self.frame, theme.current
        chosen = selected_row(frame, self.store.view_state)
        self.row = chosen or 0
        self.flow = self._flow()
        self.pulse.aim((self.row, self.backward, self._sent))
        for way, each in self.ways.items():
            each.setChecked(way == self.backward)
        data = frame.split.drawn
        about = f"{row_name(frame, self.row)} {data.classes[data.labels[self.row]]}"
        if frame.experiment.source:
            about = labelled(row_name(frame, self.row), data.classes[data.labels[self.row]])
        if data.frequencies is not None:
            about = tr("one case of {row}", row=about)
        self.hint.set_text(
            tr("click a point") if chosen is None and self.context.playback.live else about
        )
        key = [(colours.muted, tr("thicker: it moves the score more; dashed: negative"))]
        if self.backward:
            key = [
                (colours.second, tr("each weight's gradient = the error h − y, times its input"))
            ]
        if len(self.flow.scores) > 1:
            own = data.classes[data.labels[self.row]]
            key.append((colours.muted, tr("the numbers are on the edges to {name}", name=own)))
        if self.flow.left_out:
            key.append((colours.muted, tr("inputs not drawn: {count:,}", count=self.flow.left_out)))
        self.colour_key.show_entries(
            [(hue, text + " ·" * (text != key[-1][1])) for hue, text in key]
        )
        self.plot.redraw()

    def _flow(self) -> _Flow:
        estimate, run, data = self.snapshot.estimate, self.snapshot.run, self.frame.split.drawn
        strengths, names = run.standardised(estimate), term_labels(estimate.terms)
        final = run.standardised(run.optimum.estimate) if run.optimum else strengths
        room = max(int(self.plot.height() * 0.84 / theme.px(_ROOM)), 2)
        kept = [0, *sorted(1 + np.argsort(-np.abs(final[:, 1:]).max(axis=0))[:room])]
        scores, label = self.snapshot.scores[:, [self.row]], data.labels[[self.row]]
        wanted = [estimate.positive] if estimate.model.binary else range(len(scores))
        return _Flow(
            [names[at] for at in kept],
            estimate.terms.as_given(data.columns[:, self.row])[kept],
            estimate.terms.in_units(estimate.theta)[:, kept],
            strengths[:, kept] / max(np.abs([final, strengths])[..., 1:].max(initial=0), 1e-9),
            scores[:, 0],
            estimate.model.own_probabilities(scores)[:, 0],
            estimate.evaluate(scores, label).residual[:, 0],
            1.0 * (label == np.array(wanted)),
            len(names) - len(kept),
        )

    def draw(self, canvas: Canvas) -> None:
        flow = self.flow
        ins, outs = _heights(len(flow.names)), _heights(len(flow.scores))
        told = int(flow.truths.argmax())  # the output whose edges have their numbers
        self._draw_edges(canvas, ins, outs, told)
        self._draw_pulses(canvas, ins, outs)
        self._draw_inputs(canvas, ins, outs[told], told)
        self._draw_outputs(canvas, outs)

    def _hue(self, output: int) -> str:
        estimate = self.snapshot.estimate
        return theme.class_colour(estimate.positive if estimate.model.binary else output)

    def _reached(self, across: float) -> bool:
        """Whether the pulse has come so far, in the direction that is shown."""
        way = (across - INPUTS) / (OUTPUTS - INPUTS)
        return self.pulse.share >= (1 - way if self.backward else way) - 1e-9

    def _draw_edges(self, canvas: Canvas, ins: Floats, outs: Floats, told: int) -> None:
        colours = theme.current
        for output in sorted(range(len(outs)), key=lambda each: each == told):
            colour = theme.mix(self._hue(output), colours.card, 0.0 if output == told else 0.55)
            strengths = np.append(
                0.0, np.abs(self.flow.strengths[output, 1:])
            )  # the bias moves none
            for y, strength, weight in zip(ins, strengths, self.flow.weights[output], strict=True):
                width = max(_THICKEST * strength / (1 + (len(outs) > 4)), 1)
                canvas.line((INPUTS, SUMS), (y, outs[output]), colour, width, dashed=weight < 0)
            canvas.line((SUMS, OUTPUTS), outs[[output, output]], colours.muted, 1.5)

    def _draw_pulses(self, canvas: Canvas, ins: Floats, outs: Floats) -> None:
        if self.pulse.share == 1:
            return
        x = INPUTS + (OUTPUTS - INPUTS) * (
            1 - self.pulse.share if self.backward else self.pulse.share
        )
        along = min((x - INPUTS) / (SUMS - INPUTS), 1)
        ys = (ins[:, None] + along * (outs - ins[:, None])).ravel()
        colour = theme.current.second if self.backward else theme.current.ink
        canvas.markers(
            np.full(len(ys), x), ys, markers.Marker(markers.CIRCLE, 10, colour, theme.current.card)
        )

    def _draw_inputs(self, canvas: Canvas, ins: Floats, out: float, told: int) -> None:
        flow, colours, x = self.flow, theme.current, INPUTS + 0.03
        letters = max(int(INPUTS * canvas.rect.width() / theme.px(8)) - 9, 5)
        for at, y in enumerate(ins.tolist()):
            place = canvas.map.pixel(INPUTS, y)
            self._node(canvas, place, "", colours.muted, theme.px(7))
            name = shortened(flow.names[at], letters) if at else tr("bias")
            value = f"{flow.values[at]:.4g}".replace("-", "−")
            canvas.text(
                f"{name} = {value}",
                place - QPointF(theme.px(8), 0),
                colours.ink,
                (1, 0.5),
                bold=False,
            )
            text, colour = f"× {figure(flow.weights[told, at])}", colours.ink
            if self.backward and self._reached(x):
                text, colour = (
                    figure(flow.residuals[told] * flow.values[at] + 0.0, 3),
                    colours.second,
                )
            place = canvas.map.pixel(x, y + (out - y) * 0.05 / (SUMS - INPUTS))
            canvas.text(text, place, colour, (0, 0.5), backed=True)

    def _draw_outputs(self, canvas: Canvas, outs: Floats) -> None:
        flow, colours, estimate = self.flow, theme.current, self.snapshot.estimate
        model, roomy = estimate.model, canvas.rect.height() / len(outs) > theme.px(78)
        radius = (
            theme.px(20) if roomy else min(theme.px(15), 0.4 * canvas.rect.height() / len(outs))
        )
        if model.joint:
            top, bottom = (canvas.map.pixel(LINK, y) for y in outs[[0, -1]])
            self._link(canvas, QRectF(top, bottom).adjusted(-15, -radius, 15, radius))
        if not roomy:
            heading = tr("error") if self.backward else tr("probability")
            canvas.text(heading, canvas.map.pixel(1, 1), colours.muted, (1, 0), bold=False)
        for output, y in enumerate(outs.tolist()):
            at_sum, at_link, end = (canvas.map.pixel(x, y) for x in (SUMS, LINK, OUTPUTS))
            score = (
                figure(flow.scores[output], 3 if roomy else 2)
                if self.backward or self._reached(SUMS)
                else ""
            )
            self._node(canvas, at_sum, "Σ" if roomy else score, self._hue(output), radius)
            if roomy and score:
                canvas.text(
                    f"z = {score}", at_sum - QPointF(0, radius), colours.ink, (0.5, 1), backed=True
                )
            if not model.joint:
                self._node(canvas, at_link, model.symbol, colours.ink, radius * 0.85)
            name = estimate.classes[estimate.positive if model.binary else output]
            if self.backward or self._reached(OUTPUTS):
                self._write_output(canvas, end, output, shortened(name, 9), roomy)

    def _write_output(
        self, canvas: Canvas, end: QPointF, output: int, name: str, roomy: bool
    ) -> None:
        flow, colours, ink = (
            self.flow,
            theme.current,
            theme.mix(self._hue(output), theme.current.ink, 0.3),
        )
        probability, error = (
            chance(flow.probabilities[output]),
            figure(flow.residuals[output], 3)
            if roomy
            else f"{flow.residuals[output]:+z.2f}".replace("-", "−"),
        )
        if not roomy:
            text = labelled(name, error if self.backward else f"{flow.probabilities[output]:.2f}")
            canvas.text(
                text,
                end - QPointF(theme.px(18), 0),
                colours.second if self.backward else ink,
                (0, 0.5),
                backed=True,
            )
            return
        canvas.text(f"P({name})", end, ink, (0, 1.5), bold=False)
        canvas.text(f"h = {probability}", end, ink, (0, 0.5), backed=True)
        canvas.text(f"y = {flow.truths[output]:.0f}", end, colours.muted, (0, -0.5), bold=False)
        if self.backward and self._reached(LINK):
            place = QPointF(canvas.map.x(SUMS) + theme.px(24), end.y() + theme.px(22))
            plain = self.snapshot.estimate.model.log_odds
            text = (
                tr("error h − y = {error}", error=error)
                if plain
                else tr("error {error}", error=error)
            )
            canvas.text(text, place, colours.second, (1, 0), backed=True)

    def _node(self, canvas: Canvas, at: QPointF, text: str, colour: str, radius: float = 0) -> None:
        size = 2 * (radius or theme.px(18)) / theme.zoom
        disc = markers.Marker(markers.CIRCLE, size, theme.current.card, colour, 2)
        x, y = canvas.map.place(at)
        canvas.markers([x], [y], disc)
        CellPainter(canvas.painter).cell(
            QRectF(at, at).adjusted(-size, -size, size, size),
            text,
            scale=1.1 if len(text) < 2 else 0.85 if len(text) < 5 else 0.75,
        )

    def _link(self, canvas: Canvas, box: QRectF) -> None:
        """One box for all the classes, since softmax takes their scores together."""
        painter, colours = canvas.painter, theme.current
        painter.save()
        painter.setPen(QPen(QColor(colours.ink), 2 * theme.zoom))
        painter.setBrush(QColor(colours.card))
        painter.drawRoundedRect(box, 8, 8)
        painter.translate(box.center())
        painter.rotate(-90)
        CellPainter(painter).cell(
            QRectF(-60, -15, 120, 30), said(self.snapshot.estimate.model.label)
        )
        painter.restore()
