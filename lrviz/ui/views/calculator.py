"""Type a case, and follow its score term by term to a decision."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFormLayout, QLineEdit

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Feature
from lrviz.core.estimate import UNDECIDED
from lrviz.files.tables.cells import typed_number
from lrviz.lab.frame import Snapshot
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure, term_labels
from lrviz.ui.kit.widgets import (
    Choice,
    boxed,
    explain,
    label,
    refill,
    row,
    scrolled,
    shortened,
    switch,
)
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView, TableRows
from lrviz.ui.views.rows import CASE, case_of, row_name, selected_row, written
from lrviz.ui.views.waterfall import Waterfall

_LONGEST_NAME = 26  # letters
_NAMES, _NARROWEST, _WIDE = 96, 66, 100


class CalculatorView(SheetView):
    name = Phrase("Calculator")
    faces, roomy, companion = ("read",), True, "sigmoid"
    shows_coefficients = True
    follows_size = True
    case = CASE
    term_by_term = Remembered[bool | None](None, bool | None)  # by default, while watching
    tip = Phrase(
        "Type a case, or click a row, to see why it gets its probability: from the average case, "
        "each column moves the score up or down"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self._inputs = scrolled(boxed(QFormLayout()))
        self.body.removeWidget(self.scroller)
        self.body.addLayout(row(self._inputs, self.scroller, spacing=16), 1)
        self.verdict = label(role="title", wrap=True)
        self.verdict.setMinimumWidth(1)
        self.body.addWidget(self.verdict)
        self.working = switch(
            tr("term by term"),
            tr("Show each term's value times its weight"),
            partial(setattr, self, "term_by_term"),
        )
        self.add_to_header(self.working)
        self.waterfall: Waterfall | None = None
        self._table: TableRows = []
        self._features: tuple[Feature, ...] = ()
        self._case: Floats = np.zeros((0, 1))
        self._made_for: object = None

    def refresh(self) -> None:
        frame, state = self.frame, self.store.view_state
        self._features, self._case = frame.experiment.data.features, case_of(frame, state)
        made_for = self._features, self._case.tobytes()
        if made_for != self._made_for:
            self._made_for = made_for
            self._make_inputs()
        row, step = selected_row(frame, state), round(frame.cursor)
        hints = [row_name(frame, row)] if row is not None and frame.experiment.source else []
        hints += [tr("at step {step:,}, not the exact fit", step=step)] * (not frame.solved)
        self.hint.set_text(tr("; ").join(hints))
        fault = self._fault()
        verdicts = [fault] if fault else [*map(self._verdict, frame.snapshots), *self._cautions()]
        self.verdict.setText(tr(";   ").join(verdicts))
        working = state.face == "watch" if self.term_by_term is None else self.term_by_term
        self.working.setChecked(working)
        self._table = self._work_out() if working and not fault else []
        self.waterfall = None if working or fault else Waterfall(frame, self._case, self._room)
        across = max((len(cells) for _, cells in self._table), default=1)
        lines = 0 if self.waterfall else len(self._table)
        self.sheet.setMinimumSize(theme.px(_NAMES + _NARROWEST * (across - 1)), self.line * lines)
        self.sheet.update()

    @property
    def _room(self) -> int:
        """For so many lines."""
        return self.scroller.height() // (self.line - theme.px(3))

    def _fault(self) -> str | None:
        floors = self.frame.snapshots[0].estimate.terms.listed.floors
        for at, (feature, value) in enumerate(zip(self._features, self._case[:, 0], strict=True)):
            if math.isnan(value):
                return tr("Type a number for “{name}”.", name=feature.name)
            if at in floors and not floors[at].admits(value):
                return tr(
                    "The model has no value where “{name}” is {value:g}.",
                    name=feature.name,
                    value=value,
                )
        return None

    def _cautions(self) -> list[str]:
        """Of the first value that is outside its column's range."""
        lows, highs = self.frame.split.extremes
        outside = np.flatnonzero((self._case[:, 0] < lows) | (self._case[:, 0] > highs))
        return [
            tr(
                "“{name}” is outside the data's range ({low} to {high})",
                name=self._features[at].name,
                low=written(self._features[at], lows[at]),
                high=written(self._features[at], highs[at]),
            )
            for at in outside[:1].tolist()
        ]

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
                form.addRow(label(shortened(feature.name, _LONGEST_NAME), "muted"), choice)
            else:
                box = QLineEdit("" if math.isnan(value) else f"{value:.15g}")
                box.setCursorPosition(0)
                explain(box, feature.name, tip)
                box.textEdited.connect(partial(self._set, index))
                form.addRow(label(shortened(feature.name, _LONGEST_NAME), "muted"), box)
        refill(self._inputs, boxed(form))
        names = (shortened(each.name, _LONGEST_NAME) for each in self._features)
        longest = max(map(self.fontMetrics().horizontalAdvance, names))
        self._inputs.setFixedWidth(max(longest + theme.px(125), theme.px(190)))

    def _set(self, index: int, typed: str | int) -> None:
        """Typing over a row's values makes a case of one's own."""
        state, feature, case = self.store.view_state, self._features[index], self.case
        if selected_row(self.frame, state) is not None:
            cells = zip(self._features, self._case[:, 0].tolist(), strict=True)
            case = {each.name: each.levels[int(at)] if each.levels else at for each, at in cells}
        value = typed_number(typed) if isinstance(typed, str) else feature.levels[typed]
        states = state.states | {"case": case | {feature.name: value}}
        after = replace(state, selected=None, states=states)
        self._made_for = self._features, case_of(self.frame, after).tobytes()  # the boxes stay
        self.store.look(selected=None, states=states)

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        if self.waterfall:
            line = min(self.line, self.sheet.height() // len(self.waterfall.steps))
            self.waterfall.paint(pen, self.sheet.width(), line)
        across = max((len(cells) - 1 for _, cells in self._table), default=1)
        wide = min((self.sheet.width() - theme.px(_NAMES)) / across, theme.px(_WIDE))
        pen.table(self._table, exposed, theme.px(_NAMES), wide, self.line)
