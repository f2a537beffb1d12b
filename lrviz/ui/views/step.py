"""One step, opened up: the formulas, and under them the numbers that they give."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lrviz.core.base.wording import Phrase
from lrviz.lab.run import Stop
from lrviz.ui.drawing.canvas import Canvas, Layers
from lrviz.ui.drawing.formulas import draw_formula, natural_size, typeset
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import coefficient_labels, conversion, figure
from lrviz.ui.kit.widgets import Readout, column
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView, TableRows

_CAPTIONS = (
    Phrase("score"),
    Phrase("probability"),
    Phrase("likelihood"),
    Phrase("loss"),
    Phrase("gradient"),
    Phrase("update"),
)
_NAMES = 110


class StepView(SheetView):
    name = Phrase("This step")
    roomy = shows_coefficients = True
    tip = Phrase(
        "The formulas of the model and the optimiser, and the numbers of the step at the cursor"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.formulas = _Formulas()
        self.point = Readout()
        self.body.insertWidget(0, self.formulas)
        self.conversion = Readout()
        self.body.addLayout(column(self.conversion, self.point, spacing=0))
        self.table: TableRows = []

    def refresh(self) -> None:
        self.snapshot = self.last_snapshot()
        run, colours = self.snapshot.run, theme.current
        model, fitting = run.problem.model, run.problem.settings
        probability, likelihood, loss, gradient = model.formulas
        if fitting.l2:
            loss, gradient = loss + r" + \tfrac{\lambda}{2}\|w\|^2", gradient + r" + \lambda w"
        if fitting.l1:
            loss += r" + \lambda_1\|w\|_1"
        if fitting.firth:
            loss, gradient = loss + " + F", gradient + r" + \nabla F"
        score = r"z = \theta^T x" if model.binary else r"z_k = \theta_k^T x"
        latex = (
            score,
            probability,
            likelihood,
            loss,
            gradient,
            run.plan.training.method.formula,
        )
        pictures = self.context.playback.later(
            "formulas", (latex, colours), lambda: [typeset(each, colours.ink) for each in latex]
        )
        self.formulas.show_pictures(pictures or [])

        step = (
            run.last
            if self.frame.solved
            else int(self.frame.run_group.step_of(run, self.frame.cursor))
        )
        rate = (
            f", α = {run.plan.training.rate_at(step):.4g}"
            if run.plan.training.method.uses_rate
            else ""
        )
        batches = run.batches
        rows = len(batches.after(step, run.problem.data)) if batches.stochastic else batches.cases
        seen = (
            tr("g from {rows:,} of n = {all:,}", rows=rows, all=batches.cases)
            if batches.stochastic
            else f"n = {rows:,}"
        )
        hint = tr(
            "step {step:,} → {next:,}: {values}",
            step=step,
            next=step + 1,
            values=f"J = {figure(run.history.values[step])}{rate}, {seen}",
        )
        ended = run.stop and step == run.last
        self.hint.set_text(tr("ended; {step}", step=hint) if ended else hint)
        self.table = self._work_out(step)
        self.sheet.setMinimumSize(
            theme.px(_NAMES + 80 * len(self.table[0][1][1:])), self.line * len(self.table)
        )
        self.sheet.update()

    def _work_out(self, index: int) -> TableRows:
        run, colours, split = self.snapshot.run, theme.current, self.frame.split
        estimate, step = run.estimate_at(index), run.history.step_from(index)
        columns, values = {"θ": estimate.theta.ravel()}, estimate.terms.in_units(estimate.theta)
        scaled = run.plan.fitting.standardise or estimate.terms.listed.has_products
        self.conversion.setVisible(scaled)
        if scaled:
            columns = {tr("data's units"): values.ravel(), tr("standardised θ"): columns["θ"]}
            self.conversion.set_text(conversion(estimate, [*range(values.shape[1])[1::-1]]))
        if self.frame.solved and run.stop is not Stop.CONVERGED:
            self.conversion.show()
            self.conversion.set_text(tr("This is where the run ended, and not the exact fit."))
            columns = {tr("at the run's end"): values.ravel(), **dict(list(columns.items())[-1:])}
        columns |= step.workings
        columns |= {
            said(name) if name.startswith("−") else f"+ {said(name)}": each
            for name, each in step.addends.items()
        }
        columns[tr("= next θ")] = step.theta

        row = self.store.view_state.selected
        if row is None or row >= split.drawn.rows:
            self.point.set_text(tr("Click a point to see its part in the gradient."))
        else:
            case, label = split.drawn.columns[:, [row]], split.drawn.labels[[row]]
            terms, scores = (
                estimate.terms.standardise(estimate.terms.raw(case)),
                estimate.scores(case),
            )
            residual = estimate.evaluate(scores, label).residual
            columns |= {
                tr("point's x"): terms.T.repeat(len(scores), axis=0).ravel(),
                tr("its g"): (residual * terms.T).ravel(),
            }
            own = 0 if estimate.model.binary else int(label[0])
            wanted = int(label[0] == estimate.positive) if estimate.model.binary else 1
            height = (
                estimate.model.own_probabilities(scores)[own, 0]
                if estimate.model.bernoulli
                else scores[0, 0]
            )
            self.point.set_text(
                tr(
                    "The point ({name}):  z = {z},  h = {h},  y = {y},  loss = {loss}",
                    name=estimate.classes[label[0]],
                    z=figure(scores[own, 0]),
                    h=figure(height),
                    y=wanted,
                    loss=figure(estimate.row_losses(scores, label)[0]),
                )
            )
        names = coefficient_labels(estimate)
        numbers = zip(*(each.tolist() for each in columns.values()), strict=True)
        rows = (
            (colours.ink, [name, *map(figure, values)])
            for name, values in zip(names, numbers, strict=True)
        )
        return [(colours.muted, ["", *map(said, columns)]), *rows]

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        names = theme.px(_NAMES)
        wide = min((self.sheet.width() - names) / len(self.table[0][1][1:]), theme.px(130))
        pen.table(self.table, exposed, names, wide, self.line)


@guarded
class _Formulas(QWidget):
    """In two rows of three, each under its caption."""

    def __init__(self) -> None:
        super().__init__()
        self.pictures: list[bytes] = []
        self._layers: Layers = {}
        self.setFixedHeight(5 * self.fontMetrics().height() + theme.px(10))

    def show_pictures(self, pictures: list[bytes]) -> None:
        if pictures != self.pictures:
            self.pictures = pictures
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.pictures:
            with QPainter(self) as painter:
                canvas = Canvas(painter, Mapping(QRectF(self.rect()), (0, 1), (0, 1)), self._layers)
                canvas.layer("formulas", tuple(self.pictures), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        pen, high = CellPainter(canvas.painter), self.height() / 2
        names = [said(each) for each in _CAPTIONS]
        captions = [
            0.85 * self.fontMetrics().horizontalAdvance(each) + theme.px(14) for each in names
        ]
        sizes = [natural_size(each) for each in self.pictures]
        lines = (slice(0, 3), slice(3, 6))
        scale = min(
            high / max(size.height() for size in sizes),
            *(
                (self.width() - sum(captions[line]) - 20)
                / sum(size.width() for size in sizes[line])
                for line in lines
            ),
        )
        for down, line in enumerate(lines):
            needed = sum(captions[line]) + scale * sum(size.width() for size in sizes[line])
            left, gap = 0.0, min((self.width() - needed) / 2, theme.px(60))
            for name, caption, picture, size in zip(
                names[line], captions[line], self.pictures[line], sizes[line], strict=True
            ):
                pen.cell(
                    QRectF(left, down * high, caption, high), name, theme.current.muted, scale=0.85
                )
                draw_formula(
                    canvas.painter,
                    picture,
                    QRectF(left + caption, down * high, scale * size.width(), high),
                    scale,
                )
                left += caption + scale * size.width() + gap
