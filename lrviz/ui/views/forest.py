"""Odds ratios on one logarithmic axis, by column, with other models' beside them."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QInputDialog, QMenu

from lrviz.core.base.digits import interval_text
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.results.inference import Inference
from lrviz.core.results.odds_rows import OddsRow, unit_columns
from lrviz.files.exporters.model_file import describe
from lrviz.files.exporters.paper_table import paper_table
from lrviz.files.tables.cells import typed_number
from lrviz.lab.forest import ForestLine, fit_without, forest_lines
from lrviz.lab.frame import Frame
from lrviz.lab.view_state import Layout
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.intervals import IntervalAxis
from lrviz.ui.kit import theme
from lrviz.ui.kit.clipboard import copy_table
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import labelled
from lrviz.ui.kit.widgets import Choice, ColourKey, Readout, button, row, shortened
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView
from lrviz.ui.views.rows import selected_row

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_SCALE = 0.92


def units_of(frame: Frame, layout: Layout) -> dict[str, float]:
    """Those that were chosen and apply to the model."""
    usable = unit_columns(frame.snapshots[-1].estimate.terms.listed)
    chosen = ForestView.units.of(layout).items()
    return {name: unit for name, unit in chosen if name in usable and 0 < abs(unit) < 1e100}


class ForestView(SheetView):
    name = Phrase("Odds ratios")
    faces = ()
    width_share, square = 56, True
    shows_coefficients = shows_intervals = True
    forest_of = Remembered(0)  # a position among the reported classes
    units = Remembered[dict[str, float]]({}, dict[str, float])
    tip = Phrase(
        "How each term multiplies the odds, in the exact fit, with its 95% interval. Click “per” "
        "to "
        "choose its units."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.label = Choice(
            tr("Class"), tr("The class whose odds are shown"), partial(setattr, self, "forest_of")
        )
        self.copy = button(
            tr("Copy table"),
            tr(
                "The table for a paper, with counts and unadjusted odds ratios, to paste into a "
                "word processor"
            ),
            self._ask_for_copy,
            small=True,
        )
        self.add_to_header(self.label)
        self.add_to_header(self.copy)
        self.compared = Readout()
        self.leave_out = button(
            tr("Leave it out"), tr("Drop that row from every model"), self._leave_out, small=True
        )
        self.controls_only(self.leave_out)
        self.colour_key = ColourKey()
        self.body.addWidget(self.colour_key)
        self.body.addLayout(row(self.compared, self.leave_out))
        self.lines: list[ForestLine] = []
        self._colours: list[str] = []
        self._output, self._copying = 0, False
        self._copied: object = None
        self._shown: object = None

    def refresh(self) -> None:
        frame, estimate = self.frame, self.frame.snapshots[-1].estimate
        self._ratios, reported = estimate.model.log_odds, estimate.reported_classes
        self._output = self.forest_of % len(reported)
        self.label.setVisible(len(reported) > 1)
        against = (
            tr("{name} against {baseline}", name="{}", baseline="{}")
            if estimate.model.joint
            else "{}"
        )
        names = [against.format(each, estimate.classes[0]) for each in reported]
        title = said(self.name) if self._ratios else tr("Coefficients")
        unchosen = len(reported) > 1 and not self.context.playback.live  # a picture has no list
        self.title.setText(labelled(title, names[self._output]) if unchosen else title)
        self.label.offer(enumerate(names), self._output)
        units, others = units_of(frame, self.store.view_state), self._others()
        fits = tuple(inference for inference, _ in others)
        work = partial(forest_lines, output=self._output, units=units, others=fits)
        lines = self.worked_out(
            "forest", work, self._output, tuple(units.items()), fits, passes=1 + len(fits)
        )
        if lines is None:
            return
        self.lines, self._colours = lines, [theme.current.ink, *(colour for _, colour in others)]
        bounded = any(math.isfinite(each.effects[0].low) for each in lines)
        waiting = self.so_far(frame.runs[-1].optimum)[1]
        self.hint.set_text(waiting or (tr("95% intervals") if bounded else tr("no intervals")))
        self._copy_if_ready(units)
        self.sheet.setMinimumHeight((len(lines) + 1) * self._least_height)
        if (shown := (id(lines), self._colours, theme.current)) != self._shown:
            self._shown = shown
            self._words = [self._name(each.row) for each in lines], list(map(self._text, lines))
            ends = (end for each in lines for effect in each.effects for end in effect[:3])
            places = filter(math.isfinite, map(self._along, ends))
            self._axis = IntervalAxis.around([0.0, *places], self._ratios)
            self.sheet.update()

    def _others(self) -> list[tuple[Inference, str]]:
        """The pinned models, and this one without the selected row."""
        frame, others = self.frame, []
        for pin in frame.pinned:
            if pin.run.optimum and pin.run.optimum.inference:
                others.append((pin.run.optimum.inference, theme.pin_colour(pin.place)))
        run, at = frame.runs[-1], selected_row(frame, self.store.view_state)
        self._number = (
            self.store.view_state.omitted if at is None else int(frame.split.drawn.numbers[at])
        )
        text = ""
        products = (group.product for group in run.problem.terms.listed.groups)
        self._modified = {each.column for part in products if len(part) > 1 for each in part}
        key = [(theme.pin_colour(pin.place), f"● {said(pin.name)}") for pin in frame.pinned]
        if self._modified:
            aside = tr("† where the other column of its interaction is 0, or at its reference")
            key.append((theme.current.muted, aside))
        self.colour_key.show_entries([(colour, shortened(name, 80)) for colour, name in key])
        if self._number and run.optimum:
            work = partial(fit_without, run.optimum.judged, run.plan.fitting, self._number)
            found = self.context.playback.attempt("without", (run.optimum, self._number), work)
            text = (
                tr("working it out…")
                if found is None
                else said(found)
                if isinstance(found, InputError)
                else ""
            )
            if isinstance(found, Inference):
                others.append((found, theme.current.threshold))
                text = tr("vermilion: the fit without row {number}", number=self._number)
        self.compared.set_text(text)
        self.compared.setVisible(bool(text))
        self.leave_out.setVisible(bool(self._number and frame.experiment.source))
        return others

    def _leave_out(self) -> None:
        number = self._number
        self.store.edit(lambda now: now.restricted(lambda data: data.without_row(number)))

    def _ask_for_copy(self) -> None:
        self._copying = True
        self.refresh()

    def _copy_if_ready(self, units: dict[str, float]) -> None:
        snapshot = self.frame.snapshots[-1]
        optimum, key = snapshot.run.optimum, (snapshot.run.optimum, tuple(units.items()))
        if self._copying and optimum:
            table = self.context.playback.later(
                "paper",
                key,
                lambda: paper_table(optimum, describe(optimum, snapshot.decision), units),
            )
            if table:
                copy_table(table)
                self._copying, self._copied = False, key
        done = tr("Copied") if key == self._copied else tr("Copy table")
        self.copy.setText(tr("Copying…") if self._copying else done)

    @property
    def _least_height(self) -> int:
        return self.line - theme.px(3) + theme.px(5) * (len(self._colours) - 1)

    @property
    def _height(self) -> float:
        return min(self.sheet.height() / (len(self.lines) + 1), 1.5 * self._least_height)

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        colours, high, width = theme.current, self._height, self.sheet.width()
        (names, texts), measure = self._words, self.fontMetrics().horizontalAdvance
        longest = [max(map(measure, sorted(each, key=len)[-4:]), default=0) for each in self._words]
        first = min(_SCALE * 1.12 * longest[0] + theme.px(18), 0.38 * width)
        last = min(_SCALE * longest[1] + theme.px(8), 0.36 * width)
        bars = QRectF(first + theme.px(6), high, width - first - last - theme.px(14), high)
        ticks = self._axis.ticks(bars, apart=measure("0.005"))
        for value, text in ticks.items():
            box = QRectF(self._axis.x(value, bars) - 30, 0, 60, high)
            pen.cell(box, text, colours.muted, scale=0.85)
        grid = bars.adjusted(0, 0, 0, high * (len(self.lines) - 1))
        self._axis.draw(pen.painter, grid, list(ticks), None)
        seen = range(max(int(exposed.top() / high) - 1, 0), int(exposed.bottom() / high) + 1)
        for at, line in zip(seen, self.lines[seen.start :], strict=False):
            top, inner = (at + 1) * high, line.row.kind in ("reference", "level")
            name = QRectF(theme.px(12) * inner, top, first - theme.px(12) * inner, high)
            pen.cell(name, names[at], side=_LEFT, scale=_SCALE, bold=not inner, shrinks=True)
            self._draw_effects(pen, self._axis, bars.translated(0, at * high), line)
        for at, line in zip(seen, self.lines[seen.start :], strict=False):  # all in one font
            colour = None if math.isfinite(line.effects[0].value) else colours.muted
            box = QRectF(width - last, (at + 1) * high, last - 2, high)
            pen.cell(box, texts[at], colour, side=_RIGHT, scale=_SCALE, shrinks=True)

    def _draw_effects(
        self, pen: CellPainter, axis: IntervalAxis, area: QRectF, line: ForestLine
    ) -> None:
        colours, step = theme.current, theme.px(5)
        if line.row.kind == "reference":
            ring = markers.Marker(markers.CIRCLE, 8, colours.card, colours.muted, 1.3)
            ring.draw(pen.painter, axis.x(0, area), area.center().y())
        for at, (effect, colour) in enumerate(zip(line.effects, self._colours, strict=False)):
            value, low, high = (axis.x(self._along(each), area) for each in effect[:3])
            y = area.center().y() + step * (at - (len(line.effects) - 1) / 2) + 2 * bool(at)
            if math.isfinite(effect.low + effect.high):
                pen.painter.setPen(QPen(QColor(colour), theme.zoom * (1.5 if at else 2.6)))
                pen.painter.drawLine(QLineF(low, y, high, y))
            if math.isfinite(effect.value):
                shape = markers.CIRCLE if at else markers.SQUARE
                markers.Marker(shape, 5 if at else 7.5, colour, None).draw(pen.painter, value, y)

    def _along(self, value: float) -> float:
        return math.log(value) if self._ratios and value > 0 else value

    def _unit_column(self, line: OddsRow) -> str | None:
        variable, *others = line.group.product
        stepped = line.kind == "single" and not others and variable.power == 1
        indicator = stepped and self.frame.split.drawn.is_indicator(
            self.frame.split.data.names.index(variable.column)
        )
        return variable.column if stepped and not indicator else None

    def _name(self, line: OddsRow) -> str:
        (variable, *others), first = line.group.product, line.kind in ("heading", "single")
        mark = " †" * (first and not others and variable.column in self._modified)
        return (
            said(line.text)
            + mark
            + " ▾" * bool(self.context.playback.live and self._unit_column(line))
        )

    def _text(self, line: ForestLine) -> str:
        words = {"heading": "", "reference": tr("reference"), "curve": tr("curved")}
        value, low, high, _ = line.effects[0]
        if value == self._ratios and self.frame.runs[-1].problem.settings.l1:
            return tr("dropped")
        return words.get(line.row.kind, interval_text(value, low, high, self._ratios))

    def click(self, at: QPointF) -> None:
        line = int(at.y() / self._height) - 1
        if 0 <= line < len(self.lines) and (column := self._unit_column(self.lines[line].row)):
            self.unit_menu(column).popup(self.sheet.mapToGlobal(at.toPoint()))

    def unit_menu(self, column: str) -> QMenu:
        data, menu = self.frame.split.drawn, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        deviation = float(np.std(data.columns[data.names.index(column)])) or 1.0
        decade = 10.0 ** math.floor(math.log10(deviation))
        for unit in sorted({1.0, *(float(f"{decade * each:.3g}") for each in (1, 5, 10))}):
            menu.addAction(tr("per {unit:,.10g}", unit=unit), partial(self._set_unit, column, unit))
        rounded = float(f"{deviation:.3g}")
        text = tr("per standard deviation ({unit:,.10g})", unit=rounded)
        menu.addAction(text, partial(self._set_unit, column, rounded))
        menu.addAction(tr("Other…"), partial(self._ask_unit, column))
        return menu

    def _ask_unit(self, column: str) -> None:
        typed, accepted = QInputDialog.getText(
            self, tr("Units"), tr("The odds ratio per how many?")
        )
        if accepted and (unit := typed_number(typed)):
            self._set_unit(column, unit)
        elif accepted:
            self.store.refused.emit(tr("“{typed}” is not a number.", typed=typed))

    def _set_unit(self, column: str, unit: float) -> None:
        self.units = self.units | {column: unit}
