"""Where the sigmoid comes from, and why its loss is the one to use."""

import math
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase
from lrviz.core.models import MODELS
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.kit.widgets import Choice, switch
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView

SCALING = 1 / MODELS["probit"].per_log_odds
_PICTURES = {
    "curves": Phrase("Curves"),
    "densities": Phrase("Densities"),
    "utility": Phrase("Hidden utility"),
    "losses": Phrase("Losses"),
}
_MOST_LOSS = 4.0  # curves end here, under their names
_T = np.linspace(-5, 5, 201)
_logistic, _normal = MODELS["logit"].own_probabilities, MODELS["probit"].own_probabilities


def density(model: str, t: Floats) -> Floats:
    if model == "probit":
        return np.exp(-t * t / 2) / math.sqrt(2 * math.pi)
    return _logistic(t) * _logistic(-t)


def largest_gap(scaling: float) -> tuple[float, float]:
    """Where the logistic curve is furthest from the normal one, and how far."""
    t = np.linspace(0, 5, 1001)
    gaps = np.abs(_logistic(scaling * t) - _normal(t))
    return float(t[gaps.argmax()]), float(gaps.max())


class LinksView(PlotView):
    name = Phrase("Link functions")
    faces, square, companion = (), True, "sigmoid"
    link_picture = Remembered("curves", Literal["curves", "densities", "utility", "losses"])
    link_scaled = Remembered(True)
    tip = Phrase(
        "A choice is a hidden utility above zero: normal noise gives probit, logistic logit"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.scaled = switch(
            f"× {SCALING:g}",
            tr("Stretch the logistic curve to match the normal one"),
            partial(setattr, self, "link_scaled"),
        )
        self.picture = Choice(
            tr("Picture"), tr("What to draw"), partial(setattr, self, "link_picture")
        )
        self.picture.setFixedWidth(theme.px(134))
        self.plot.tallest = 0.85
        self.add_to_header(self.scaled)
        self.add_to_header(self.picture)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.binary

    @property
    def snapshot(self) -> Snapshot:
        return self.frame.snapshots[0]

    @property
    def _scaling(self) -> float:
        return SCALING if self.link_scaled else 1.0

    @property
    def _row(self) -> int | None:
        row = self.store.view_state.selected
        return row if row is not None and row < self.frame.split.drawn.rows else None

    @property
    def _score(self) -> float:
        return 0.0 if self._row is None else float(self.snapshot.scores[0, self._row])

    def refresh(self) -> None:
        picture = self.link_picture
        self.picture.offer(((key, said(name)) for key, name in _PICTURES.items()), picture)
        self.scaled.setVisible(picture in ("curves", "densities"))
        self.scaled.setChecked(self.link_scaled)
        across, up, top = {
            "curves": ("t", tr("probability"), 1.1),
            "densities": (tr("noise ε"), tr("density"), 0.5),
            "utility": (tr("hidden utility θᵀx + ε"), tr("density"), 0.52),
            "losses": (tr("score z of a positive row"), tr("loss"), 4.6),
        }[picture]
        reach = 5.0
        if picture == "utility":  # in strides, so that it seldom changes
            stride = 6 * self.snapshot.estimate.model.per_log_odds
            reach = stride * max(math.ceil(abs(self._score) / stride + 1), 1.5)
        self.plot.bottom.describe(across)
        self.plot.left.describe(up)
        self.plot.frame((-reach, reach), (-0.03 * top, top))
        self.invite(
            tr("click a point") if picture in ("utility", "losses") and self._row is None else ""
        )
        self.plot.redraw()

    def draw(self, canvas: Canvas) -> None:
        picture = self.link_picture
        if picture == "utility":
            self._draw_utility(canvas)
            return
        still = {
            "curves": self._draw_curves,
            "densities": self._draw_densities,
            "losses": self._draw_losses,
        }[picture]
        canvas.layer("picture", (picture, self._scaling), still)
        if picture == "losses" and self._row is not None:
            snapshot = self.snapshot
            margin = self._score * (
                1 if snapshot.labels[self._row] == snapshot.estimate.positive else -1
            )
            canvas.upright(margin, theme.current.muted, 1.5, dashed=True)
            canvas.text(
                tr("the point"),
                canvas.map.pixel(margin, 3.0),
                theme.current.muted,
                (0, 0.5),
                backed=True,
            )

    def _curve(
        self,
        canvas: Canvas,
        ys: Floats,
        name: str,
        colour: str,
        at: float,
        anchor: tuple[float, float],
        dashed: bool = False,
    ) -> None:
        canvas.line(_T[ys <= _MOST_LOSS], ys[ys <= _MOST_LOSS], colour, dashed=dashed)
        canvas.text(name, canvas.map.pixel(at, float(np.interp(at, _T, ys))), colour, anchor)

    @property
    def _logistic_name(self) -> str:
        factor = f"{SCALING:g}" if self.link_scaled else ""
        return tr("logistic σ({factor}t)", factor=factor)

    def _draw_curves(self, canvas: Canvas) -> None:
        colours = theme.current
        canvas.line((-5, 0, 0, 5), (0, 0, 1, 1), colours.faint)
        canvas.text(tr("step function"), canvas.map.pixel(0, 0.95), colours.muted, (1, 0))
        self._curve(
            canvas, _logistic(self._scaling * _T), self._logistic_name, colours.ink, 0.4, (-0.1, 0)
        )
        self._curve(
            canvas, _normal(_T), tr("normal Φ(t)"), colours.second, 2.5, (0.5, 1.3), dashed=True
        )
        where, gap = largest_gap(self._scaling)
        ends = [
            float(each(np.array([t]))[0])
            for each, t in ((_logistic, self._scaling * where), (_normal, where))
        ]
        canvas.line((where, where), ends, colours.muted, 5)
        canvas.text(
            tr("largest gap {gap:.3f}, at t = ±{where:.2f}", gap=gap, where=where),
            canvas.rect.bottomRight() - QPointF(0, theme.px(12)),
            colours.muted,
            (1, 1),
            bold=False,
        )

    def _draw_densities(self, canvas: Canvas) -> None:
        colours, scaling = theme.current, self._scaling
        canvas.line((0, 0), (0, 0.5), colours.faint)
        canvas.text(tr("step: no noise"), canvas.map.pixel(0, 0.5), colours.muted)
        self._curve(
            canvas,
            scaling * density("logit", scaling * _T),
            self._logistic_name,
            colours.ink,
            2.0,
            (0, 1.2),
        )
        self._curve(
            canvas,
            density("probit", _T),
            tr("normal φ(t)"),
            colours.second,
            -1.0,
            (1.1, 1),
            dashed=True,
        )

    def _draw_losses(self, canvas: Canvas) -> None:
        colours = theme.current
        canvas.line((-5, 0, 0, 5), (1, 1, 0, 0), colours.faint)
        canvas.text("0/1", canvas.map.pixel(-4.8, 1), colours.muted, (0, 1))
        self._curve(canvas, np.logaddexp(0, -_T), tr("log-loss"), colours.ink, -3.98, (0.5, 1))
        self._curve(
            canvas, (_T - 1) ** 2, tr("squared error"), colours.second, 3.0, (0.5, 1), dashed=True
        )

    def _draw_utility(self, canvas: Canvas) -> None:
        snapshot, colours = self.snapshot, theme.current
        estimate = snapshot.estimate
        noise = "probit" if estimate.model.name == "probit" else "logit"
        score = self._score
        xs = np.sort(np.r_[canvas.map.xs, 0.0, score + np.linspace(-9, 9, 181)])
        ys, above = density(noise, xs - score), xs >= 0
        canvas.between(
            xs[above],
            0 * xs[above],
            ys[above],
            theme.mix(colours.card, theme.class_colour(estimate.positive), 0.5),
        )
        canvas.upright(0, colours.muted, 1)
        canvas.line(xs, ys, colours.ink)
        canvas.upright(score, colours.ink, 1.2, dashed=True)
        canvas.text(
            f"θᵀx = {figure(score, 3)}",
            canvas.map.pixel(score, 0.52),
            colours.ink,
            (1, 0),
            backed=True,
        )
        share = MODELS[noise].own_probabilities(np.array([score]))[0]
        lines = [tr("area above zero = {share}", share=chance(share))]
        lines += [f"= P({snapshot.event})"] * estimate.model.bernoulli
        corner = canvas.map.pixel(canvas.map.xs[1], 0.49)
        for line in lines:
            box = canvas.text(line, corner, theme.class_ink(estimate.positive), (1, 0), backed=True)
            corner.setY(box.bottom())
