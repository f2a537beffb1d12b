"""Choosing a threshold: what each one would find, claim and cost."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.digits import cut_off, share
from lrviz.core.base.wording import Phrase
from lrviz.core.results.threshold_curve import ThresholdCurve
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.ranking import BINS, Ranking
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, Readout, boxed, button, column, label, row, switch
from lrviz.ui.state.forms import Form
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView
from lrviz.ui.views.remembered import Remembered
from lrviz.ui.views.sigmoid import SigmoidView

# A name, and the two axes.
_PICTURES = {
    "roc": ("ROC", Phrase("false positive rate"), Phrase("recall")),
    "precision": (Phrase("Precision and recall"), Phrase("recall"), Phrase("precision")),
    "calibration": (
        Phrase("Calibration"),
        Phrase("predicted probability"),
        Phrase("share positive, 95%"),
    ),
    "scores": (Phrase("Scores"), Phrase("predicted probability"), Phrase("rows")),
    "cost": (Phrase("Cost"), Phrase("threshold"), Phrase("total cost")),
}


class ThresholdView(PlotView):
    name = Phrase("Choosing a threshold")
    faces = ("watch", "read")
    short_name = Phrase("ROC and costs")
    roomy = True
    threshold_picture = Remembered("roc", Literal[*_PICTURES])
    tip = Phrase("Drag the operating point: it is the same threshold as everywhere")

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        store = self.store
        self._exact: tuple[object, Ranking | None] = None, None
        self.held_out = switch(
            tr("held out"), tr("Judge on the held-out rows"), lambda on: store.look(on_held_out=on)
        )
        self.picture = Choice(
            tr("Picture"), tr("What to draw"), partial(setattr, self, "threshold_picture")
        )
        self.add_to_header(self.held_out)
        self._meaning = Readout()
        costs = Form(store)
        for name in ("false_yes", "false_no"):
            costs.add_setting(name)
        merits: dict[str, tuple[str, Callable[[ThresholdCurve], Floats]]] = {
            Phrase("Cost"): (
                tr("Jump to the lowest cost"),
                lambda threshold_curve: -threshold_curve.cost(store.experiment.costs),
            ),
            "F1": (tr("Jump to the best F1"), lambda threshold_curve: threshold_curve.f1),
            Phrase("Youden"): (
                tr("Jump to Youden's point: the most recall less false positive rate"),
                lambda threshold_curve: threshold_curve.youden,
            ),
        }
        self.jumps = {
            name: button(said(name), tip, partial(self._jump, merit), small=True)
            for name, (tip, merit) in merits.items()
        }
        side = boxed(
            column(
                self.picture,
                self._meaning,
                costs,
                label(tr("Jump to the best"), "muted"),
                row(*self.jumps.values(), spacing=3),
                None,
                spacing=3,
            )
        )
        longest = self.fontMetrics().horizontalAdvance(tr("Precision and recall")) + theme.px(48)
        side.setFixedWidth(max(longest, side.minimumSizeHint().width()))
        self.body.removeWidget(self.plot)
        self.body.addLayout(row(self.plot, side), 1)
        self.controls_only(side)
        self.plot.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return SigmoidView.applies(experiment)

    @property
    def snapshot(self) -> Snapshot:
        assert self.frame.binary is not None
        return self.frame.binary

    @property
    def threshold_curve(self) -> ThresholdCurve:
        return self.ranking.threshold_curve

    def _rank(self) -> bool:
        """True if all rows are ranked. A change of threshold or costs leaves a ranking good."""
        frame, snapshot = self.frame, self.snapshot
        held_out = self.store.view_state.on_held_out
        key = snapshot.run, frame.cursor, frame.solved, snapshot.focus, held_out
        if frame.split.sampled and not frame.moving:
            work = partial(snapshot.exact_ranking, held_out)
            self._exact = key, self.context.playback.later("ranking", key, work)
        exact = self._exact[1] if self._exact[0] == key else None
        self.ranking = exact or snapshot.ranking(held_out)
        return bool(exact) or not frame.split.sampled

    def _jump(self, merit: Callable[[ThresholdCurve], Floats]) -> None:
        if self.threshold_curve.has_both_classes:
            self.store.change(threshold=self.threshold_curve.best(merit(self.threshold_curve)))

    def refresh(self) -> None:
        exact = self._rank()
        view_state, threshold_curve = self.store.view_state, self.threshold_curve
        picture = self.threshold_picture
        self.picture.offer(((key, said(names[0])) for key, names in _PICTURES.items()), picture)
        self.held_out.setVisible(self.frame.split.held_out is not None)
        self._meaning.set_text(tr("Costs; “yes” is {event}", event=self.snapshot.event))
        self.held_out.setChecked(view_state.on_held_out)
        self.plot.bottom.describe(said(_PICTURES[picture][1]))
        self.plot.left.describe(said(_PICTURES[picture][2]))
        costs = self.frame.experiment.costs
        tops = {  # these seldom change from step to step, so the axes hold still
            "cost": max(
                costs.false_yes * threshold_curve.false_alarms[-1],
                costs.false_no * threshold_curve.hits[-1],
            )
            or 1.0,
            "scores": 2
            ** np.ceil(np.log2(max(1, *(each.max() for each in self.ranking.histograms))))
            if picture == "scores"
            else 1,
        }
        top = float(tops.get(picture, 1.0))
        right = 1.0
        if picture == "calibration":  # rare events would huddle in a corner
            groups = self.ranking.calibration
            reach = max(groups.claimed.max(), groups.high.max(), 1e-3)
            right = top = min(float(2 ** np.ceil(np.log2(reach))), 1.0)
        self.plot.frame((-0.02 * right, 1.02 * right), (-0.03 * top, 1.05 * top))
        summary = tr("these rows are all of one class")
        if threshold_curve.has_both_classes:
            summary = {
                "precision": tr(
                    "average precision {share}", share=share(threshold_curve.average_precision, 3)
                ),
                "cost": tr(
                    "cost {cost:,.6g}, lowest {lowest:,.6g}",
                    cost=self._operating_point("cost")[1],
                    lowest=threshold_curve.cost(costs)[threshold_curve.reachable].min(),
                ),
            }.get(picture, f"AUC {share(threshold_curve.auc, 3)}")
            summary = tr("{measure} on {rows}", measure=summary, rows=self.rows_judged())
        if not exact or (picture == "cost" and self.snapshot.rough):
            summary = tr("{summary} (from a sample)", summary=summary)
        self.hint.set_text(summary)
        self.plot.redraw()

    def _curve(self) -> tuple[Floats, Floats] | None:
        threshold_curve, picture = self.threshold_curve, self.threshold_picture
        if picture == "roc":
            return threshold_curve.false_rate, threshold_curve.recall
        if picture == "precision":
            return threshold_curve.recall, threshold_curve.precision
        if picture == "cost":  # it is level between one row's probability and the next
            return threshold_curve.levels.repeat(2)[1:-1], threshold_curve.cost(
                self.frame.experiment.costs
            ).repeat(2)
        return None

    def _operating_point(self, picture: str) -> tuple[float, float]:
        """From the very counts that the other views show."""
        snapshot, costs = self.snapshot, self.frame.experiment.costs
        confusion, yes = (
            snapshot.confusion(self.store.view_state.on_held_out),
            snapshot.estimate.positive,
        )
        recall, precision = confusion.recall(yes) or 0.0, confusion.precision(yes)
        if picture == "roc":
            return 1 - (confusion.recall(1 - yes) or 0.0), recall
        if picture == "precision":
            return recall, 1.0 if precision is None else precision
        return snapshot.decision.threshold, costs.of(*confusion.mistakes(yes))

    def draw(self, canvas: Canvas) -> None:
        if not self.threshold_curve.has_both_classes:
            return
        picture, colours = self.threshold_picture, theme.current
        threshold = self.snapshot.decision.threshold
        if picture in ("roc", "calibration"):
            canvas.line((0, 1), (0, 1), colours.faint, 1.2, dashed=True)
        if curve := self._curve():
            xs, ys = curve
            kept = _telling(canvas.map.x(xs), canvas.map.y(ys))
            canvas.jagged_line(xs[kept], ys[kept], colours.ink, 2.5)
            x, y = self._operating_point(picture)
        else:
            (self._draw_calibration if picture == "calibration" else self._draw_scores)(canvas)
            x, y = threshold, 0.85 * canvas.map.ys[1]
        if x > canvas.map.xs[1]:
            return
        if picture not in ("roc", "precision"):
            canvas.upright(threshold, colours.threshold, 2)
        canvas.markers([x], [y], markers.handle_marker(colours.threshold))
        canvas.text(
            cut_off(threshold),
            canvas.map.pixel(x, y) + QPointF(8, 4) * theme.zoom,
            colours.threshold,
            backed=True,
        )

    def _draw_calibration(self, canvas: Canvas) -> None:
        groups, colours = self.ranking.calibration, theme.current
        for x, low, high in zip(groups.claimed, groups.low, groups.high, strict=True):
            canvas.line((x, x), (low, high), colours.muted, 1.5)
        canvas.line(groups.claimed, groups.found, colours.ink, 2)
        dot = markers.Marker(markers.CIRCLE, 9, colours.ink, colours.card)
        canvas.markers(groups.claimed, groups.found, dot)

    def _draw_scores(self, canvas: Canvas) -> None:
        snapshot = self.snapshot
        yes = snapshot.estimate.positive if snapshot.focus is None else snapshot.focus
        no = theme.class_colour(1 - yes) if snapshot.focus is None else theme.current.muted
        xs = np.linspace(0, 1, BINS + 1).repeat(2)[1:-1]
        for colour, counts in zip(
            (no, theme.class_colour(yes)), self.ranking.histograms, strict=True
        ):
            canvas.between(xs, 0 * xs, counts.repeat(2), "#90" + colour[1:])

    def grip(self, pixel: QPointF) -> Drag | None:
        return self._drag if self.threshold_curve.has_both_classes else None

    def _drag(self, to: QPointF) -> None:
        mapping, threshold_curve, curve = self.plot.mapping, self.threshold_curve, self._curve()
        decimals = 2 if mapping.xs[1] > 0.3 else 3
        threshold = round(min(max(mapping.place(to)[0], 0.1**decimals), 0.99), decimals)
        if curve and self.threshold_picture != "cost":
            xs, ys = (each[threshold_curve.reachable] for each in curve)
            threshold = float(
                threshold_curve.thresholds[threshold_curve.reachable][
                    mapping.nearest(xs, ys, to, np.inf)
                ]
            )
        self.store.change(threshold=threshold)


def _telling(across: Floats, up: Floats) -> Ints:
    """The points of a curve, in pixels, without which it would look different."""
    moves = (np.diff(across // 3) != 0) | (np.diff(up // 3) != 0)
    return np.flatnonzero(np.r_[True, moves[1:], True] if len(moves) else [True])
