"""Whether the model fits: binned residuals, calibration, influential rows, and the tests."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.results.fit_checks import Binned
from lrviz.core.results.inference import Inference
from lrviz.lab.checks import (
    InfluentialRows,
    fit_words,
    inflation_words,
    influential_rows,
    residual_bins,
)
from lrviz.lab.plane import span_of
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.kit.widgets import Choice, boxed, column, explain, label, row, scrolled
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View
from lrviz.ui.views.rows import selected_row

T = TypeVar("T")
_MOST_NAMED = 3


class InfluenceView(View):
    name = Phrase("Fit and influence")
    faces, roomy = ("read",), True
    residuals_by = Remembered("")
    residuals_of = Remembered(0)
    tip = Phrase(
        "Binned residuals should stay in the grey, and calibration on the diagonal. A large point "
        "has a large Cook's distance: click it to see the fit without it."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.by = Choice(
            tr("Residuals against"),
            tr("What the rows are binned by"),
            partial(setattr, self, "residuals_by"),
        )
        self.of = Choice(
            tr("Class"),
            tr("The class whose residuals and calibration are shown"),
            partial(setattr, self, "residuals_of"),
        )
        self.add_to_header(self.of)
        self.add_to_header(self.by)
        self.residuals, self.calibration = (
            _Residuals(self, "residuals"),
            _Calibration(self, "calibration"),
        )
        self.rows = _Rows(self, "influence")
        self.panes: list[Pane] = [self.residuals, self.calibration, self.rows]
        self.fit, self.inflated = label(wrap=True), label(wrap=True)
        explain(
            self.fit,
            tr("Tests of fit"),
            tr(
                "A small p says that the observed shares are further from the predicted ones than "
                "chance would put them"
            ),
        )
        explain(
            self.inflated,
            tr("Variance inflation"),
            tr(
                "How many times a term's variance is what it would be if it were unrelated to the "
                "others. Over 5 is much"
            ),
        )
        words = scrolled(boxed(column(self.fit, self.inflated, None, spacing=8)))
        words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        words.setFixedWidth(theme.px(190))
        layout = row(*(pane.plot for pane in self.panes), words, spacing=4)
        for at, share in enumerate((5, 4, 5)):
            layout.setStretch(at, share)
        self.body.addLayout(layout, 1)

    def refresh(self) -> None:
        data, estimate = self.frame.split.data, self.frame.snapshots[-1].estimate
        by = self.residuals_by if self.residuals_by in data.names else ""
        against = [("", tr("the score")), *((name, name) for name in data.names)]
        self.by.offer(((key, tr("residuals by {name}", name=text)) for key, text in against), by)
        chosen = (
            estimate.positive if estimate.model.binary else self.residuals_of % len(data.classes)
        )
        self.of.offer(enumerate(data.classes), chosen)
        self.of.setVisible(not estimate.model.binary)
        self.invite(tr("click a point for the fit without it"))
        feature = data.names.index(by) if by else None
        bins = self.attempt(
            "bins", partial(residual_bins, label=chosen, feature=feature), chosen, feature, passes=4
        )
        for pane, at in ((self.residuals, 0), (self.calibration, 1)):
            pane.show_result(bins[at] if isinstance(bins, list) else bins)
        self.residuals.plot.bottom.describe(
            by or tr("score"), data.features[feature].levels if feature is not None else ()
        )
        self.rows.show_result(self.attempt("influence", influential_rows, passes=10))
        self.fit.setText(self._words("fit tests", fit_words))
        self.inflated.setText(self._words("inflation", inflation_words))

    def _words(self, name: str, work: Callable[[Inference], list[str]]) -> str:
        found = self.attempt(name, work, passes=10)
        if isinstance(found, list):
            return "\n".join(map(said, found))
        return tr("working it out…") if found is None else said(found)


class _ResultPane(Pane, Generic[T]):
    def __init__(self, view: InfluenceView, name: str) -> None:
        self.view = view
        self.found: T | InputError | None = None
        super().__init__(view, name)

    def show_result(self, found: T | InputError | None) -> None:
        if found is not self.found and found is not None and not isinstance(found, InputError):
            self.lay_out(found)
        self.found = found
        self.plot.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.found is None or isinstance(self.found, InputError):
            canvas.message(tr("working it out…") if self.found is None else said(self.found))
        else:
            self.draw_result(canvas, self.found)

    def lay_out(self, found: T) -> None:
        raise NotImplementedError

    def draw_result(self, canvas: Canvas, found: T) -> None:
        raise NotImplementedError


def _dot(colour: str) -> markers.Marker:
    return markers.Marker(markers.CIRCLE, 7.5, colour, theme.current.card)


class _Residuals(_ResultPane[Binned]):
    def lay_out(self, found: Binned) -> None:
        reach = 1.1 * max(found.reach.max(), np.abs(found.observed - found.predicted).max(), 1e-9)
        self.plot.left.describe(tr("observed − predicted"))
        self.plot.frame(span_of(found.place), (-reach, reach))

    def draw_result(self, canvas: Canvas, found: Binned) -> None:
        colours, residuals = theme.current, found.observed - found.predicted
        canvas.between(found.place, -found.reach, found.reach, "#22" + colours.ink[1:])
        canvas.level(0, colours.muted, 1)
        for outside, colour in ((False, colours.ink), (True, colours.threshold)):
            rows = (np.abs(residuals) > found.reach) == outside
            canvas.markers(found.place[rows], residuals[rows], _dot(colour))


class _Calibration(_ResultPane[Binned]):
    def lay_out(self, found: Binned) -> None:
        top = min(1.15 * max(found.observed.max(), found.predicted.max(), 1e-6), 1.04)
        self.plot.left.describe(tr("observed"))
        self.plot.bottom.describe(tr("predicted"))
        self.plot.frame((-0.04 * top, top), (-0.04 * top, top))

    def draw_result(self, canvas: Canvas, found: Binned) -> None:
        colours, middle = theme.current, found.predicted
        canvas.between(middle, middle - found.reach, middle + found.reach, "#22" + colours.ink[1:])
        canvas.line((0, 1), (0, 1), colours.muted, 1)
        canvas.markers(middle, found.observed, _dot(colours.ink))


class _Rows(_ResultPane[InfluentialRows]):
    def lay_out(self, found: InfluentialRows) -> None:
        measures = found.measures
        distances = np.nan_to_num(
            measures.cooks_distance, nan=np.nanmax([*measures.cooks_distance, 0])
        )
        self.points = PointLayer(
            measures.leverage,
            measures.deviance_residual,
            found.labels,
            np.zeros(len(distances), dtype=bool),
            6.0,
            distances / (distances.max() or 1.0),
        )
        self.plot.left.describe(tr("deviance residual"))
        self.plot.bottom.describe(tr("leverage"))
        self.plot.frame(
            span_of(np.append(measures.leverage, 0), 0.09),
            span_of(measures.deviance_residual, 0.14),
        )

    def draw_result(self, canvas: Canvas, found: InfluentialRows) -> None:
        frame, state, colours = self.view.frame, self.store.view_state, theme.current
        canvas.layer("points", self.points, self.points.draw)
        for top in range(min(_MOST_NAMED, len(found.numbers))):
            place, aside = canvas.map.pixel(self.points.xs[top], self.points.ys[top]), theme.px(7)
            left = place.x() > canvas.rect.right() - theme.px(50)
            place += QPointF(-aside if left else aside, 0)
            canvas.text(str(found.numbers[top]), place, colours.muted, (left, 0.5), bold=False)
        drawn = frame.split.drawn
        lit = [
            each
            for each in (state.row, selected_row(frame, state))
            if each is not None and each < drawn.rows
        ]
        numbers = [*drawn.numbers[lit].tolist(), state.omitted or -1]
        self.points.mark(canvas, np.isin(found.numbers, numbers), markers.hover_marker(7))
        if self.pointer is not None and (at := self._nearest(self.pointer)) is not None:
            distance = found.measures.cooks_distance[at]
            lines = [
                (colours.ink, [tr("row {number}", number=found.numbers[at]), ""]),
                (
                    colours.muted,
                    [tr("Cook's distance"), figure(distance, 3) if distance >= 0 else "∞"],
                ),
            ]
            canvas.note(lines, self.pointer, 0.9)

    def _nearest(self, pixel: QPointF) -> int | None:
        if not isinstance(self.found, InfluentialRows):
            return None
        return self.plot.mapping.nearest(self.points.xs, self.points.ys, pixel, theme.px(10))

    def _under(self, pixel: QPointF | None) -> tuple[int, int | None]:
        """A row's number, or 0; and its place among the drawn rows, if it has one."""
        at = None if pixel is None else self._nearest(pixel)
        if at is None or not isinstance(self.found, InfluentialRows):
            return 0, None
        split = self.view.frame.split
        drawn = split.among_drawn(split.in_data(self.found.measures.rows[[at]]))
        return int(self.found.numbers[at]), int(drawn[0]) if len(drawn) else None

    def hover(self, pixel: QPointF | None) -> None:
        super().hover(pixel)
        self.store.look(row=self._under(pixel)[1])

    def grip(self, pixel: QPointF) -> Drag:
        number, drawn = self._under(pixel)
        return lambda _: self.store.look(selected=drawn, omitted=number * (drawn is None))
