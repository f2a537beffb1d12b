"""Type a case, and follow its score term by term to a decision."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFormLayout, QLineEdit

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Feature
from lrviz.core.estimate import UNDECIDED
from lrviz.lab.frame import Snapshot
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, term_labels, typed_number
from lrviz.ui.kit.widgets import Choice, boxed, explain, label, refill, row, scrolled, shortened
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView, TableRows
from lrviz.ui.views.remembered import Remembered

_NAMES, _NARROWEST, _WIDE = 96, 66, 100


class CalculatorView(SheetView):
    name = Phrase("Calculator")
    shows_coefficients = True
    # By the features' names, with levels as text; None for what is not a number.
    case = Remembered[dict[str, float | str | None]]({}, dict[str, float | str | None])
    tip = Phrase(
        "Type a case's values to see its score term by term, its probability and the decision"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self._inputs = scrolled(boxed(QFormLayout()))
        self._inputs.setFixedWidth(theme.px(190))
        self.body.removeWidget(self.scroller)
        self.body.addLayout(row(self._inputs, self.scroller, spacing=16), 1)
        self.verdict = label(role="title", wrap=True)
        self.verdict.setMinimumWidth(1)
        self.body.addWidget(self.verdict)
        self._table: TableRows = []
        self._features: tuple[Feature, ...] = ()
        self._case: Floats = np.zeros((0, 1))
        self._typed: dict[str, float | str | None] = {}

    def refresh(self) -> None:
        experiment = self.frame.experiment
        if (experiment.data.features, self.case) != (self._features, self._typed):
            self._features, self._typed = experiment.data.features, self.case
            values = map(self._value, self._features, experiment.plane.held)
            self._case = np.array(list(values), float)[:, None]
            self._make_inputs()
        step = round(self.frame.cursor)
        fitted = self.frame.solved
        self.hint.set_text("" if fitted else tr("at step {step:,}, not the exact fit", step=step))
        snapshots = self.frame.snapshots
        unread = [
            feature.name
            for feature, value in zip(self._features, self._case[:, 0], strict=True)
            if math.isnan(value)
        ]
        verdicts = (self._verdict(each) for each in snapshots)
        self.verdict.setText(
            tr("Type a number for “{name}”.", name=unread[0])
            if unread
            else tr(";   ").join(verdicts)
        )
        self._table = [] if unread else self._work_out()
        across = max((len(cells) for _, cells in self._table), default=1)
        self.sheet.setMinimumSize(
            theme.px(_NAMES + _NARROWEST * (across - 1)), self.line * len(self._table)
        )
        self.sheet.update()

    def _work_out(self) -> TableRows:
        """For two classes a row a term; for more, a row a class, likeliest first."""
        estimates, colours = [each.estimate for each in self.frame.snapshots], theme.current
        terms = estimates[0].terms
        names, values = term_labels(terms), terms.as_given(self._case[:, 0])
        table: TableRows = []
        for estimate in estimates:
            weights, scores = terms.in_units(estimate.theta), estimate.scores(self._case)
            if estimate.model.binary:
                rows = zip(names, values, weights[0], weights[0] * values, strict=True)
                return [
                    (colours.muted, ["", tr("value"), tr("× weight"), tr("= adds")]),
                    *((colours.ink, [name, *map(figure, numbers)]) for name, *numbers in rows),
                ]
            own = estimate.model.own_probabilities(scores)[:, 0]
            table.append(
                (
                    colours.muted,
                    [said(estimate.model.label), tr("probability"), tr("score ="), *names],
                )
            )
            for at in np.argsort(-scores[:, 0], kind="stable").tolist():
                numbers = [scores[at, 0], *(weights[at] * values)]
                cells = [estimate.classes[at], chance(own[at]), *map(figure, numbers)]
                table.append((theme.class_ink(at), cells))
        return table

    def _verdict(self, snapshot: Snapshot) -> str:
        estimate, decision = snapshot.estimate, snapshot.decision
        probabilities, (chosen,) = estimate.predict(self._case, decision)
        if estimate.model.binary:
            return tr(
                "Score {score}, so P({event}) = {probability}, {comparison}: predicts “{name}”",
                score=figure(estimate.scores(self._case)[0, 0]),
                event=snapshot.event,
                probability=chance(probabilities[estimate.positive, 0]),
                comparison=tr("above the threshold {threshold:g}", threshold=decision.threshold)
                if chosen == estimate.positive
                else tr("not above the threshold {threshold:g}", threshold=decision.threshold),
                name=estimate.classes[chosen],
            )
        model, highest = estimate.model.label, chance(probabilities.max())
        if chosen == UNDECIDED:
            return tr("{model} is undecided at {highest}", model=model, highest=highest)
        return tr(
            "{model} predicts “{name}” at {highest}",
            model=model,
            name=estimate.classes[chosen],
            highest=highest,
        )

    def _make_inputs(self) -> None:
        form = QFormLayout(verticalSpacing=3)
        form.setContentsMargins(0, 0, 0, 0)
        for index, feature in enumerate(self._features):
            value, tip = self._case[index, 0], tr("The case's {feature}", feature=feature.name)
            if feature.levels:
                choice = Choice(feature.name, tip, partial(self._set, index))
                choice.offer(enumerate(feature.levels), value)
                form.addRow(label(shortened(feature.name), "muted"), choice)
            else:
                box = QLineEdit("" if math.isnan(value) else f"{value:.15g}")
                explain(box, feature.name, tip)
                box.textEdited.connect(partial(self._set, index))
                form.addRow(label(shortened(feature.name), "muted"), box)
        refill(self._inputs, boxed(form))

    def _value(self, feature: Feature, typical: float) -> float:
        typed = self._typed.get(feature.name, "")
        if feature.levels:
            return feature.levels.index(typed) if typed in feature.levels else typical
        if isinstance(typed, str):
            return float(f"{typical:.4g}") if abs(typical) < 1e4 else round(typical)
        return typed if typed is not None and abs(typed) < 1e40 else math.nan

    def _set(self, index: int, typed: str | int) -> None:
        feature = self._features[index]
        value = typed_number(typed) if isinstance(typed, str) else feature.levels[typed]
        self._typed = self._typed | {feature.name: value}
        self._case[index] = self._value(feature, 0.0)
        self.case = self._typed

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        across = max((len(cells) - 1 for _, cells in self._table), default=1)
        wide = min((self.sheet.width() - theme.px(_NAMES)) / across, theme.px(_WIDE))
        pen.table(self._table, exposed, theme.px(_NAMES), wide, self.line)
