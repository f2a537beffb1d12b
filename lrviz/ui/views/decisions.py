"""The confusion matrix, and the measures that follow from it."""

from PySide6.QtCore import QRect, QRectF, Qt

from lrviz.core.base.digits import share
from lrviz.core.base.wording import Phrase
from lrviz.core.results.metrics import Confusion
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.lab.view_state import Face
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import switch
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView, View, ViewPlace

_LEFT = Qt.AlignmentFlag.AlignLeft


class DecisionsView(SheetView):
    name = Phrase("Confusion matrix")
    place: ViewPlace = "side"
    height_share, width_share = 22, 44
    tip = Phrase(
        "Rows by their true and their predicted class. Precision: how many of those predicted are "
        "right. Recall: how many of the true ones are found. F1: their harmonic mean."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.held_out = switch(
            tr("held out"),
            tr("Count the held-out rows, not the training rows"),
            lambda on: self.store.look(on_held_out=on),
        )
        self.add_to_header(self.held_out)
        self.tables: list[tuple[Snapshot, Confusion]] = []
        self._shown: object = None

    def share(self, column: bool) -> int:
        """Without the sigmoid, it has all the classes to show."""
        two_class = self.store.experiment.binary or self.store.experiment.focus is not None
        return super().share(column) if two_class or self.place == "drawer" else 40

    def refresh(self) -> None:
        frame, on_held_out = self.frame, self.store.view_state.on_held_out
        self.held_out.setVisible(frame.split.held_out is not None)
        self.held_out.setChecked(on_held_out)
        snapshots = [frame.binary] if frame.binary and self.key == "decisions" else frame.snapshots
        self.tables = [(each, each.confusion(on_held_out)) for each in snapshots]
        first, confusion = self.tables[0]
        hint = self.rows_judged()
        self.hint.set_text(tr("{summary} (from a sample)", summary=hint) if first.rough else hint)

        classes = len(confusion.counts)
        lines = 5 if first.estimate.model.binary else classes + 3
        self.sheet.setMinimumSize(
            len(snapshots) * theme.px(17 * classes + 90), lines * (self.line - theme.px(3))
        )
        shown = [
            (
                each.estimate.classes,
                each.estimate.positive,
                each.estimate.model,
                each.decision.min_confidence > 0,
                table.counts.tobytes(),
            )
            for each, table in self.tables
        ]
        if shown != self._shown:
            self._shown = shown
            self.sheet.update()

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        gap = theme.px(24)
        width = (self.sheet.width() + gap) / len(self.tables) - gap
        for index, (snapshot, confusion) in enumerate(self.tables):
            box = QRectF(index * (width + gap), 0, width, self.sheet.height())
            paint = self._paint_two if snapshot.estimate.model.binary else self._paint_many
            paint(pen, box, snapshot, confusion)

    def _paint_two(
        self, pen: CellPainter, box: QRectF, snapshot: Snapshot, confusion: Confusion
    ) -> None:
        colours, estimate, line = theme.current, snapshot.estimate, self.line
        side, wide = 0.26 * box.width(), 0.37 * box.width()
        high = min((box.height() - 2 * line) / 2, 6 * line)
        order = (1 - estimate.positive, estimate.positive)
        for at, label in enumerate(order):
            name = estimate.classes[label]
            pen.cell(
                QRectF(side + at * wide, 0, wide, line),
                tr("predicted {name}", name=name),
                colours.muted,
                shrinks=True,
            )
            pen.cell(
                QRectF(0, line + at * high, side, high),
                tr("truly {name}", name=name),
                colours.muted,
                side=_LEFT,
                shrinks=True,
            )
            own = label if snapshot.focus is None else snapshot.focus if label else None
            tint = theme.mix(
                colours.card, colours.muted if own is None else theme.class_colour(own), 0.22
            )
            for across, predicted in enumerate(order):
                cell = QRectF(side + across * wide, line + at * high, wide, high)
                fill = tint if predicted == label else colours.window
                pen.cell(cell, f"{confusion.counts[label, predicted]:,.0f}", fill=fill, scale=1.5)

        positive = estimate.positive
        measures = {
            tr("accuracy"): confusion.accuracy,
            tr("precision"): confusion.precision(positive),
            tr("recall"): confusion.recall(positive),
            "F1": confusion.f1(positive),
        }
        texts = [f"{name} {share(value)}" for name, value in measures.items()]
        widths = [self.fontMetrics().horizontalAdvance(f"{text}    ") for text in texts]
        left, top, stretch = 0.0, line + 2 * high, box.width() / sum(widths)
        if box.height() - top > 6 * line:  # with room to spare, a large line for each
            for at, text in enumerate(texts):
                cell = QRectF(side, top + (1.4 * at + 0.3) * line, 2 * wide, 1.4 * line)
                pen.cell(cell, text, side=_LEFT, scale=1.25)
            return
        for text, width in zip(texts, widths, strict=True):
            cell = QRectF(left, top, stretch * width, line)
            pen.cell(cell, text, side=_LEFT, scale=min(1.0, int(20 * stretch + 1) / 20))
            left += cell.width()

    def _paint_many(
        self, pen: CellPainter, box: QRectF, snapshot: Snapshot, confusion: Confusion
    ) -> None:
        colours, names = theme.current, snapshot.estimate.classes
        undecided = snapshot.decision.min_confidence > 0
        count, metrics = len(names), self.fontMetrics()
        side = min(
            max(metrics.horizontalAdvance(name) for name in (*names, tr("precision")))
            + theme.px(6),
            0.27 * box.width(),
        )
        end = metrics.horizontalAdvance(tr("recall")) + theme.px(10)
        wide = (box.width() - side - end) / (count + undecided)
        high = min(box.height() / (count + 3), 2.6 * self.line)
        scale = 1.0 if wide > theme.px(36) else 0.8

        def cell(across: int, down: int) -> QRectF:
            return QRectF(box.left() + side + across * wide, (down + 2) * high, wide, high)

        def margin(down: int, right: bool = False) -> QRectF:
            return QRectF(
                box.right() - end if right else box.left(),
                (down + 2) * high,
                end if right else side,
                high,
            )

        summary = tr("accuracy {share}", share="≈" * snapshot.rough + share(confusion.accuracy))
        if undecided:
            summary = tr(
                "{rows:,} undecided (?); of the rest, {accuracy}",
                rows=round(confusion.undecided.sum()),
                accuracy=summary,
            )
            pen.cell(cell(count, -1), "?", colours.muted)
        if len(self.tables) > 1:
            summary = labelled(snapshot.estimate.model.label, summary)
        pen.cell(QRectF(box.left(), 0, box.width(), high), summary, side=_LEFT)
        pen.cell(margin(-1), tr("truly ↓"), colours.muted, side=_LEFT)
        pen.cell(margin(count), tr("precision"), colours.muted, side=_LEFT)
        pen.cell(margin(-1, right=True), tr("recall"), colours.muted)
        for label, name in enumerate(names):
            pen.cell(margin(label), name, theme.class_ink(label), side=_LEFT, bold=True)
            pen.cell(cell(label, -1), name, theme.class_ink(label), bold=True)
        totals = confusion.counts.sum(axis=1) + confusion.undecided
        for label, counts in enumerate(confusion.counts.tolist()):
            pen.cell(margin(label, right=True), share(confusion.recall(label)), scale=scale)
            precision = share(confusion.precision(label))
            narrow = precision.removeprefix("0").removesuffix(".00")
            pen.cell(cell(label, count), precision if wide > theme.px(30) else narrow, scale=scale)
            for predicted, rows in enumerate(counts + [confusion.undecided[label]] * undecided):
                colour = theme.class_colour(predicted) if predicted < count else colours.muted
                depth = round(0.08 + 0.34 * rows / totals[label], 2) if rows else 0
                fill = theme.mix(colours.card, colour, depth) if rows else None
                pen.cell(
                    cell(predicted, label),
                    f"{rows:,.0f}",
                    None if rows else colours.faint,
                    fill,
                    scale=scale,
                )


class MatrixView(DecisionsView):
    """All the classes' decisions, for when the side of the window is given to one, or to none."""

    place, width_share = "drawer", View.width_share

    @classmethod
    def featured(cls, experiment: Experiment, face: Face) -> bool:
        return experiment.side_by_side  # or else the decisions are beside the plane

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.side_by_side or experiment.focus is not None
