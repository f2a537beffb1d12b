"""The coefficient table: the run's values now, beside the exact fit and its intervals."""

from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QRectF, Qt

from lrviz.core.base.digits import ratio_digits
from lrviz.core.base.wording import Phrase
from lrviz.core.data.terms import INTERCEPT
from lrviz.core.models import MODELS
from lrviz.core.settings import Decision
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import Coefficient, ModelFile, describe
from lrviz.lab.frame import Snapshot
from lrviz.ui.drawing.intervals import IntervalAxis
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import coefficient_labels, figure
from lrviz.ui.kit.widgets import Choice, Readout, column, switch
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import CellPainter, SheetView

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_HEADINGS = report.HEADINGS | {"estimate": Phrase("exact fit"), "now": Phrase("now"), "plot": ""}
_SCALE = 0.9
_NAME_DIGITS = 10  # at the least
_DIGITS = {
    "plot": 18.0,
    "z": 6.5,
    "odds_ratio": 10.4,
    "odds_ratio_low": 12.4,
    "odds_ratio_high": 10.4,
}
_BESIDE_RATIOS = (("ci_low", "ci_high"), ("z",), ("std_error",))  # what goes first for lack of room


class CoefficientsView(SheetView):
    name = Phrase("Coefficients")
    faces = ("watch", "read")
    tip = Phrase(
        "In the data's units. The bars are the exact fit's 95% intervals on one axis, of odds "
        "ratios where there are any, and the dots are where the run is now."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.band = switch(
            tr("confidence band"),
            tr("Shade where the exact fit's boundary could lie, at 95%"),
            lambda on: self.store.look(band=on),
        )
        self.which = Choice(tr("Model"), tr("The model whose coefficients are shown"), self._choose)
        self.which.setMinimumWidth(theme.px(120))
        self.add_to_header(self.band)
        self.add_to_header(self.which)
        self.measures = [Readout(), Readout()]
        self.body.addLayout(column(*self.measures, spacing=0))
        self.described: ModelFile | None = None
        self.axis: IntervalAxis | None = None
        self._model = "softmax"

    @property
    def snapshot(self) -> Snapshot:
        return self.frame.snapshot(self._model)

    def _choose(self, model: str) -> None:
        self._model = model
        self.refresh()

    def refresh(self) -> None:
        estimate, optimum = self.snapshot.estimate, self.snapshot.run.optimum
        models = [each.estimate.model for each in self.frame.snapshots]
        self.which.setVisible(len(models) > 1)
        self.which.offer([(each.name, said(each.label)) for each in models], estimate.model.name)
        self.band.setVisible(bool(optimum and optimum.inference and optimum.inference.has_band))
        self.band.setChecked(self.store.view_state.band)

        later, (optimum, waiting) = self.context.playback.later, self.so_far(optimum)
        described = (
            later("table", optimum, partial(describe, optimum, Decision())) if optimum else None
        )
        if described is not self.described:
            self.described, self.axis = described, _axis_for(described) if described else None
        lines = report.measure_lines(described, digits=5) if described else []
        if lines and self.frame.split.held_out:
            lines[0] = Phrase("training rows: {measures}", measures=lines[0])
        for readout, text in zip(self.measures, [*lines, "", ""], strict=False):
            readout.set_text(said(text).replace(" -", " −"))
        self.hint.set_text(waiting or self._hint())
        least = self._digit * (sum(self._columns(room=0).values()) + _NAME_DIGITS)
        self.sheet.setMinimumSize(round(least), (estimate.coefficients.size + 1) * self.line)
        self.sheet.update()

    def _hint(self) -> str:
        if self.described is None:
            return tr("working it out…")
        estimate, penalty = self.snapshot.estimate, said(report.penalty_words(self.described))
        if not estimate.model.joint:
            return penalty
        return tr(
            "each class against {reference}; {penalty}",
            reference=estimate.classes[0],
            penalty=penalty,
        )

    @property
    def _digit(self) -> float:
        return _SCALE * self.fontMetrics().horizontalAdvance("0" * 100) / 100

    def _columns(self, room: float) -> dict[str, float]:
        """The columns after the names, with the digits that each needs: none is ever cut short."""
        fields = report.filled_fields(self.described) if self.described else []
        now = [] if self.frame.solved and (fields or self.snapshot.withheld) else ["now"]
        names = [*now, *fields, *["plot"] * bool(self.axis)]
        columns = {name: _DIGITS.get(name, 9.4) for name in names}
        for spared in _BESIDE_RATIOS if "odds_ratio_low" in fields else ():
            if sum(columns.values()) > room:
                columns = {name: each for name, each in columns.items() if name not in spared}
        return columns

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        estimate, line = self.snapshot.estimate, self.line
        names = coefficient_labels(estimate, estimate.reported_classes)
        longer = sorted(names, key=len)[-10:]
        longest = _SCALE * max(map(self.fontMetrics().horizontalAdvance, longer)) + theme.px(12)
        columns = self._columns((self.sheet.width() - longest) / self._digit)
        if not (digits := sum(columns.values())):
            return
        first = min(longest, self.sheet.width() - digits * self._digit)
        digit = min((self.sheet.width() - first) / digits, 1.7 * self._digit)
        edges = list(accumulate((digit * each for each in columns.values()), initial=first))
        boxes = {
            name: QRectF(left, 0, right - left, line)
            for name, (left, right) in zip(columns, pairwise(edges), strict=True)
        }
        for name, box in boxes.items():
            stopped = name == "estimate" and self.described and not self.described.converged
            pen.cell(
                box,
                tr("stopped at") if stopped else said(_HEADINGS[name]),
                theme.current.muted,
                side=_RIGHT,
                scale=_SCALE,
            )
        bars = boxes.pop("plot", QRectF()).adjusted(theme.px(16), 0, -theme.px(8), 0)
        ticks = self.axis.ticks(bars, apart=3.4 * self._digit) if self.axis else {}
        for value, text in ticks.items():
            assert self.axis is not None
            box = QRectF(self.axis.x(value, bars) - 3 * digit, 0, 6 * digit, line)
            pen.cell(box, text, theme.current.muted, scale=0.8)

        for index in range(
            max(exposed.top() // line - 1, 0), min(exposed.bottom() // line, len(names))
        ):
            now, top = float(estimate.coefficients.flat[index]), (index + 1) * line
            label = estimate.reported_classes[index // len(estimate.terms)]
            colour = (
                None if estimate.model.binary else theme.class_ink(estimate.classes.index(label))
            )
            pen.cell(
                QRectF(0, top, edges[0], line),
                names[index],
                colour,
                side=_LEFT,
                scale=_SCALE,
                shrinks=True,
            )
            row = self.described.coefficients[index] if self.described else None
            for field, box in boxes.items():
                text = _written(now if field == "now" else getattr(row, field), field)
                pen.cell(box.adjusted(theme.px(5), top, 0, top), text, side=_RIGHT, scale=_SCALE)
            if self.axis and row:
                limits = _limits(row)
                bar = limits and (limits[0], now, limits[1])
                self.axis.draw(pen.painter, bars.translated(0, top), list(ticks), bar)


def _limits(row: Coefficient) -> tuple[float, float] | None:
    """The intercept is no ratio, and its interval would dwarf the others."""
    if row.term == INTERCEPT or row.ci_low is None or row.ci_high is None:
        return None
    return row.ci_low, row.ci_high


def _axis_for(described: ModelFile) -> IntervalAxis | None:
    limits = [end for row in described.coefficients for end in _limits(row) or ()]
    return IntervalAxis.around(limits, MODELS[described.model].log_odds) if limits else None


def _written(value: float | None, field: str) -> str:
    return (
        report.number(value, field).replace("-", "−")
        if value is None or field in ("z", "p_value")
        else figure(value, ratio_digits(value, 4) if "odds_ratio" in field else 4)
    )
