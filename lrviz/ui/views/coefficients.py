"""The coefficient table: the run's values now, beside the exact fit and its intervals."""

from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from lrviz.core.settings import Decision
from lrviz.core.wording import Phrase
from lrviz.files import report
from lrviz.files.model_file import Coefficient, ModelFile, describe
from lrviz.lab.frame import Snapshot
from lrviz.ui import theme
from lrviz.ui.desk import Desk
from lrviz.ui.drawing import markers
from lrviz.ui.language import said, tr
from lrviz.ui.numbers import coefficient_labels, figure
from lrviz.ui.views.base import CellPainter, SheetView
from lrviz.ui.widgets import Choice, Readout, column, switch

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_HEADINGS = report.HEADINGS | {"estimate": Phrase("exact fit"), "now": Phrase("now"), "plot": ""}
_SCALE = 0.9
_NAME_DIGITS = 10  # at the least
_DIGITS = {"plot": 9.0, "z": 6.5, "odds_ratio": 10.4}


class CoefficientsView(SheetView):
    name = Phrase("Coefficients")
    tip = Phrase(
        "In the data's units. The bar is the exact fit's 95% interval, the dot is where the run is "
        "now, and the upright line is zero; each row has its own scale."
    )

    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk, key)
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
        self.band.setChecked(self.store.outlook.band)

        later = self.desk.playback.later
        described = (
            later("table", optimum, partial(describe, optimum, Decision())) if optimum else None
        )
        self.described = described
        lines = report.measure_lines(described, digits=5) if described else []
        for readout, text in zip(self.measures, [*lines, "", ""], strict=False):
            readout.set_text(said(text).replace(" -", " −"))
        self.hint.set_text(self._hint())
        least = self._digit * (sum(self._columns().values()) + _NAME_DIGITS)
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

    def _columns(self) -> dict[str, float]:
        """The columns after the names, with the digits that each needs: none is ever cut short."""
        fields = report.filled_fields(self.described) if self.described else []
        now = [] if self.frame.solved and fields else ["now"]
        names = [*now, *fields[:1], *(["plot"] if "ci_low" in fields else []), *fields[1:]]
        return {name: _DIGITS.get(name, 9.4) for name in names}

    def paint(self, pen: CellPainter, exposed: QRect) -> None:
        estimate, line, columns = self.snapshot.estimate, self.line, self._columns()
        names, digits = (
            coefficient_labels(estimate, estimate.reported_classes),
            sum(columns.values()),
        )
        longest = _SCALE * self.fontMetrics().horizontalAdvance(max(names, key=len) + "  ")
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
                if field == "plot" and row:
                    _plot_interval(pen, box.adjusted(theme.px(12), top, -2, top), row, now)
                else:
                    text = _written(now if field == "now" else getattr(row, field), field)
                    pen.cell(box.translated(0, top), text, side=_RIGHT, scale=_SCALE)


def _written(value: float | None, field: str) -> str:
    return (
        report.number(value, field).replace("-", "−")
        if value is None or field in ("z", "p_value")
        else figure(value)
    )


def _plot_interval(pen: CellPainter, area: QRectF, row: Coefficient, now: float) -> None:
    low, high = row.ci_low, row.ci_high
    if low is None or high is None:
        return
    reach = 1.1 * max(abs(low), abs(high)) or 1.0
    middle, painter, colours = area.center(), pen.painter, theme.current

    def x(value: float) -> float:
        return middle.x() + area.width() / 2 * min(max(value / reach, -1), 1)

    painter.setPen(QColor(colours.faint))
    painter.drawLine(QLineF(middle.x(), area.top(), middle.x(), area.bottom()))
    painter.setPen(
        QPen(
            QColor(theme.mix(colours.muted, colours.card, 0.4)),
            theme.px(4),
            c=Qt.PenCapStyle.RoundCap,
        )
    )
    painter.drawLine(QLineF(x(low), middle.y(), x(high) + 0.1, middle.y()))
    markers.Marker(markers.CIRCLE, 8, colours.ink, colours.card).draw(painter, x(now), middle.y())
