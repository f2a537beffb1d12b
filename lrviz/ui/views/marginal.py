"""The average marginal effects, as a table."""

import math
from functools import partial

from PySide6.QtCore import QRect

from lrviz.core.base.digits import p_text
from lrviz.core.base.wording import Phrase
from lrviz.core.results.effects import marginal_effects
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.numbers import figure, labelled
from lrviz.ui.kit.widgets import button
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView, TableRows


class MarginalView(SheetView):
    name = Phrase("Average marginal effects")
    short_name = Phrase("Marginal effects")
    faces, roomy = (), True
    tip = Phrase(
        "How much the probability changes, on average over the rows: for one more unit of a "
        "number, "
        "or from the reference level to another"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        curves = partial(self.store.look, drawer="effects", full=None)
        self.add_to_header(button(tr("As curves"), tr("Each column's effect"), curves, small=True))
        self._table: TableRows = []

    def refresh(self) -> None:
        data, colours = self.frame.split.training, theme.current
        passes = 4 * len(data.features)
        effects = self.worked_out(
            "marginal", lambda fit: [*marginal_effects(fit, data)], passes=passes
        )
        if effects is None:
            return
        self.hint.set_text(tr("change in probability, per unit or against the reference"))
        headings = ["", tr("change"), tr("95% from"), tr("95% to"), tr("std. error"), "p"]
        self._table = [(colours.muted, headings)]
        for each in effects:
            numbers = each.estimate, each.ci_low, each.ci_high, each.std_error
            cells = [figure(number, 3) if math.isfinite(number) else "–" for number in numbers]
            many = len(data.classes) > 2
            colour = theme.class_ink(data.classes.index(each.label)) if many else colours.ink
            name = labelled(each.label, each.term) if many else each.term
            self._table.append((colour, [name, *cells, p_text(each.p_value)]))
        self.sheet.setMinimumHeight(self.line * len(self._table))
        self.sheet.update()

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        longest = max(self.fontMetrics().horizontalAdvance(cells[0]) for _, cells in self._table)
        first = min(longest + theme.px(12), 0.35 * self.sheet.width())
        pen.table(
            self._table,
            exposed,
            first,
            min((self.sheet.width() - first) / 5, theme.px(120)),
            self.line,
        )
