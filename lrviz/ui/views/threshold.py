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
from lrviz.lab.validated import ValidatedRanking
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, Readout, boxed, button, column, label, row, switch
from lrviz.ui.state.forms import Form
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.validating import validation_of
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.state.work_bar import WorkBar, waiting_words
from lrviz.ui.views.base import PlotView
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
    "gains": (Phrase("Gains"), Phrase("share of cases called yes"), Phrase("recall")),
    "lift": (Phrase("Lift"), Phrase("share of cases called yes"), Phrase("lift")),
    "scores": (Phrase("Scores"), Phrase("predicted probability"), Phrase("rows")),
    "cost": (Phrase("Cost"), Phrase("threshold"), Phrase("total cost")),
}


class ThresholdView(PlotView):
    name = Phrase("Choosing a threshold")
    faces = ("watch", "read")
    short_name = Phrase("ROC and costs")
    roomy, companion = True, "decisions"
    threshold_picture = Remembered("roc", Literal[*_PICTURES])
    out_of_fold = Remembered[bool | None](None, bool | None)  # by default, once folds are chosen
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
        self.validated = switch(
            tr("cross-validated"),
            tr("Judge each row by the exact fit on the folds that it is not in"),
            partial(setattr, self, "out_of_fold"),
        )
        self.bar = WorkBar(context.playback)
        self._waiting = ""
        for control in (self.bar, self.validated, self.held_out):
            self.add_to_header(control)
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
        self._confusion, self._rows = snapshot.confusion(held_out), self.rows_judged()
        return bool(exact) or not frame.split.sampled

    def _rank_out_of_fold(self) -> str:
        """Says why, if it cannot yet."""
        snapshot, frames = self.snapshot, self.context.playback
        if snapshot.run.optimum is None:
            return tr("working it out…")
        last = snapshot.run is self.frame.runs[-1]
        long = validation_of(frames, snapshot.run.optimum, None if last else -1)
        self.bar.show_works(long)
        if long.found is None:
            return waiting_words(long)
        key, few = (long.found, snapshot.focus), not self.frame.split.sampled
        found = frames.attempt("validated ranking", key, partial(ValidatedRanking, *key), few)
        if not isinstance(found, ValidatedRanking):
            return tr("working it out…")
        self.ranking, self._confusion = found.ranking, found.confusion(snapshot.decision)
        self._rows = tr("rows left out in {count} folds", count=found.folds)
        return ""

    @property
    def _drawable(self) -> bool:
        return not self._waiting and self.threshold_curve.has_both_classes

    def _jump(self, merit: Callable[[ThresholdCurve], Floats]) -> None:
        if self._drawable:
            self.store.change(threshold=self.threshold_curve.best(merit(self.threshold_curve)))

    def refresh(self) -> None:
        chosen, folds = self.out_of_fold, self.frame.experiment.sampling.cv
        validated = bool(folds) if chosen is None else chosen
        self.validated.setChecked(validated)
        self.validated.setVisible(validated or self.store.view_state.face == "read")
        self.bar.setVisible(validated)
        self._waiting = self._rank_out_of_fold() if validated else ""
        picture = self.threshold_picture
        self.picture.offer(((key, said(names[0])) for key, names in _PICTURES.items()), picture)
        self.held_out.setVisible(self.frame.split.held_out is not None and not validated)
        if self._waiting:
            self.hint.set_text("")
            self.plot.redraw()
            return
        exact = validated or self._rank()
        view_state, threshold_curve = self.store.view_state, self.threshold_curve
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
        if picture == "lift" and threshold_curve.has_both_classes:  # that of a perfect model
            tops["lift"] = 1 + threshold_curve.false_alarms[-1] / threshold_curve.hits[-1]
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
            if picture in ("gains", "lift"):
                summary = tr(
                    "KS {ks:.3f}, Gini {gini:.3f}", ks=threshold_curve.ks, gini=threshold_curve.gini
                )
            summary = tr("{measure} on {rows}", measure=summary, rows=self._rows)
        if not exact or (picture == "cost" and self.snapshot.rough and not validated):
            summary = tr("{summary} (from a sample)", summary=summary)
        self.hint.set_text(summary)
        self.plot.redraw()

    def _curve(self) -> tuple[Floats, Floats] | None:
        threshold_curve, picture = self.threshold_curve, self.threshold_picture
        if picture == "roc":
            return threshold_curve.false_rate, threshold_curve.recall
        if picture == "precision":
            return threshold_curve.recall, threshold_curve.precision
        if picture in ("gains", "lift"):
            heights = threshold_curve.lift if picture == "lift" else threshold_curve.recall
            return threshold_curve.called, heights
        if picture == "cost":  # it is level between one row's probability and the next
            return threshold_curve.levels.repeat(2)[1:-1], threshold_curve.cost(
                self.frame.experiment.costs
            ).repeat(2)
        return None

    def _operating_point(self, picture: str) -> tuple[float, float]:
        """From the very counts that the other views show."""
        snapshot, costs = self.snapshot, self.frame.experiment.costs
        confusion, yes = self._confusion, snapshot.estimate.positive
        recall, precision = confusion.recall(yes) or 0.0, confusion.precision(yes)
        if picture == "roc":
            return 1 - (confusion.recall(1 - yes) or 0.0), recall
        if picture == "precision":
            return recall, 1.0 if precision is None else precision
        called = float(confusion.counts[:, yes].sum() / confusion.counts.sum())
        if picture == "gains":
            return called, recall
        if picture == "lift":
            return called, recall / called if called else self.threshold_curve.lift[0]
        return snapshot.decision.threshold, costs.of(*confusion.mistakes(yes))

    def draw(self, canvas: Canvas) -> None:
        if not self._drawable:
            canvas.message(self._waiting)
            return
        picture, colours = self.threshold_picture, theme.current
        threshold = self.snapshot.decision.threshold
        if picture in ("roc", "calibration", "gains", "lift"):
            canvas.line((0, 1), (picture == "lift", 1), colours.faint, 1.2, dashed=True)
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
        if picture in ("calibration", "scores", "cost"):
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
        return self._drag if self._drawable else None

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
