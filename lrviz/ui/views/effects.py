"""For each column, the mean predicted probability as it changes, beside the shares observed."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollBar

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.results.inference import Inference
from lrviz.lab.column_effects import MOST_SPLIT_LEVELS, EffectLine, effect_lines
from lrviz.lab.plane import Span, span_of
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import graded
from lrviz.ui.kit import theme
from lrviz.ui.kit.guard import guarded
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, button, explain, row, switch
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View
from lrviz.ui.views.remembered import Remembered
from lrviz.ui.views.rows import written

_MOST_PANES, _NARROWEST = 8, 170
_FARTHEST = 1e-9  # from 0 and 1, on the log-odds scale


@guarded
class EffectsView(View):
    name = Phrase("Effects")
    faces, roomy = ("read",), True
    effects_by = Remembered("")
    effects_in_log_odds = Remembered(False)
    effects_from = Remembered(0)
    tip = Phrase(
        "The exact fit's mean probability if every row had that value, with its 95% band. The "
        "discs are the shares observed, which no other column is adjusted for."
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.by = Choice(
            tr("Split by"),
            tr("A curve for each value of a second column, which shows an interaction"),
            partial(setattr, self, "effects_by"),
        )
        self.by.setMinimumWidth(theme.px(120))
        self.log = switch(
            tr("log-odds"),
            tr("On this scale, terms without an interaction give nearly parallel lines"),
            partial(setattr, self, "effects_in_log_odds"),
        )
        table = partial(self.store.look, drawer="marginal", full=None)
        self.table = button(tr("As a table"), tr("The average marginal effects"), table, small=True)
        for control in (self.by, self.log, self.table):
            self.add_to_header(control)
        self.panes: list[_EffectPane] = []
        self._panes = row(spacing=2)
        self.scroll_bar = QScrollBar(Qt.Orientation.Horizontal)
        explain(self.scroll_bar, tr("Columns"), tr("Show the other columns"))
        self.scroll_bar.valueChanged.connect(partial(setattr, self, "effects_from"))
        self.controls_only(self.scroll_bar)
        self.body.addLayout(self._panes, 1)
        self.body.addWidget(self.scroll_bar)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if hasattr(self, "frame"):
            QTimer.singleShot(0, self, lambda: self.show_frame(self.frame))

    def refresh(self) -> None:
        snapshot, data = self.frame.snapshots[-1], self.frame.split.data
        used = sorted(
            {each.feature for term in snapshot.estimate.terms.listed for each in term.factors}
        )
        splitting = [at for at in used if len(data.features[at].levels) <= MOST_SPLIT_LEVELS]
        names = [data.names[at] for at in splitting] * (len(data.classes) == 2 and len(used) > 1)
        by = self.effects_by if self.effects_by in names else ""
        options = [("", tr("not split")), *((name, tr("by {name}", name=name)) for name in names)]
        self.by.offer(options, by)
        self.by.setVisible(bool(names))
        self.log.setChecked(self.effects_in_log_odds)
        self.split_by = data.names.index(by) if by else None
        shown = self._page([at for at in used if at != self.split_by])

        def lines(rows: Dataset, inference: Inference) -> list[list[EffectLine]]:
            return [effect_lines(inference, rows, at, split_by) for at in shown]

        split, split_by, key = self.frame.split, self.split_by, (shown, self.split_by)
        found = exact = self.attempt("effects", partial(lines, split.training), key, passes=12)
        if exact is None and split.sampled:
            found = self.attempt(
                "rough effects", partial(lines, split.drawn_part(False)[1]), key, passes=99
            )
        hint = tr("mean predicted probability; discs are the shares observed")
        if isinstance(found, InputError):
            hint, found = said(found), None
        elif exact is None:
            hint = tr("{summary} (from a sample)", summary=hint) if found else tr("working it out…")
        self.hint.set_text(hint)
        heights = self._heights([line for lines in found or () for line in lines])
        for at, (pane, feature) in enumerate(zip(self.panes, shown, strict=False)):
            pane.show_lines(feature, found[at] if found else [], heights, first=not at)

    def _page(self, features: list[int]) -> tuple[int, ...]:
        """As many as there is room for."""
        count = min(max(self.width() // theme.px(_NARROWEST), 1), _MOST_PANES, len(features))
        first = min(max(self.effects_from, 0), len(features) - count)
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, len(features) - count)
            self.scroll_bar.setPageStep(count)
            self.scroll_bar.setValue(first)
        self.scroll_bar.setVisible(count < len(features))
        while len(self.panes) < count:
            self.panes.append(_EffectPane(self, f"effect-{len(self.panes) + 1}"))
            self._panes.addWidget(self.panes[-1].plot, 1)
        for at, pane in enumerate(self.panes):
            pane.plot.setVisible(at < count)
        return tuple(features[first : first + count])

    def height_of(self, shares: Floats) -> Floats:
        if not self.effects_in_log_odds:
            return shares
        shares = np.clip(shares, _FARTHEST, 1 - _FARTHEST)
        return np.log(shares / (1 - shares))

    def _heights(self, lines: list[EffectLine]) -> Span:
        """Rare events would huddle at the foot of an axis up to 1."""
        seen = [
            each[line.label] for line in lines for each in (line.curve.probability, line.curve.high)
        ]
        seen += [
            line.observed.observed
            for line in lines
            if line.observed and not self.effects_in_log_odds
        ]
        shares = np.concatenate([*seen, [np.nan]])
        shares = shares[np.isfinite(shares)]
        if self.effects_in_log_odds:
            return span_of(self.height_of(shares), 0.15)
        top = min(2.0 ** np.ceil(np.log2(shares.max(initial=1e-4))), 1.0) if len(shares) else 1.0
        return -0.04 * top, 1.04 * top


class _EffectPane(Pane):
    def __init__(self, view: EffectsView, name: str) -> None:
        self._view, self.feature, self._first = view, 0, False
        self.lines: list[EffectLine] = []
        self._shown: object = None
        super().__init__(view, name)

    def show_lines(self, feature: int, lines: list[EffectLine], heights: Span, first: bool) -> None:
        view, data = self._view, self._view.frame.split.drawn
        shown = data, feature, id(lines), heights, first
        if shown == self._shown:
            return
        self._shown, self.feature, self.lines, self._first = shown, feature, lines, first
        self._levels = data.features[feature].levels or ("0", "1") * data.is_indicator(feature)
        snapshot = view.frame.snapshots[-1]
        title = f"P({snapshot.event})" if snapshot.estimate.model.binary else tr("probability")
        title = tr("log-odds") if view.effects_in_log_odds else title
        self.plot.left.describe(title * first)
        self.plot.bottom.describe(data.names[feature], self._levels)
        if lines:
            across = (
                (-0.5, len(self._levels) - 0.5)
                if self._levels
                else span_of(lines[0].curve.values, 0.04)
            )
            self.plot.frame(across, heights)
        self.plot.redraw()

    def _look(self, at: int) -> tuple[str, str]:
        """A line's colour and name."""
        line, data = self.lines[at], self._view.frame.split.data
        if line.held is not None and self._view.split_by is not None:
            feature = data.features[self._view.split_by]
            value = written(feature, float(f"{line.held:.3g}"))
            return theme.pin_colour(at), value if feature.levels else f"{feature.name} = {value}"
        if len(self.lines) > 1:
            return theme.class_colour(line.label), data.classes[line.label]
        return theme.current.ink, ""

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("lines", self._shown, self._draw_lines)
        if self.pointer is not None and self.lines:
            canvas.note(self._readout(canvas.map.place(self.pointer)[0]), self.pointer, 0.9, 130)

    def _draw_lines(self, canvas: Canvas) -> None:
        height_of, count = self._view.height_of, len(self.lines)
        for at, (label, _, curve, observed) in enumerate(self.lines):
            colour, shift = self._look(at)[0], (at - (count - 1) / 2) * min(0.6 / count, 0.2)
            xs = curve.values + shift * bool(self._levels)
            ys, lows, highs = (
                height_of(each[label]) for each in (curve.probability, curve.low, curve.high)
            )
            bounded = np.isfinite(lows + highs)
            if observed:
                fill = "#A0" + (colour if count > 1 else theme.class_colour(label))[1:]
                places = observed.place + (shift + 0.16 / count) * bool(self._levels)
                for rows, size in graded(observed.weight / observed.weight.max(), 4.4):
                    disc = markers.Marker(markers.CIRCLE, size, fill, None)
                    canvas.markers(places[rows], height_of(observed.observed[rows]), disc)
            if self._levels:
                for x, low, high in zip(xs[bounded], lows[bounded], highs[bounded], strict=True):
                    canvas.line((x, x), (low, high), colour, 2.4)
                canvas.markers(xs, ys, markers.Marker(markers.SQUARE, 7.5, colour, None))
            else:
                canvas.between(xs[bounded], lows[bounded], highs[bounded], "#26" + colour[1:])
                canvas.line(xs, ys, colour)
        for at in range(count * (self._first and count > 1)):
            colour, name = self._look(at)
            corner = canvas.rect.topLeft() + QPointF(2, 0)
            canvas.text(name, corner, theme.mix(colour, theme.current.ink, 0.2), backed=True)

    def _readout(self, x: float) -> list[tuple[str, list[str]]]:
        values, feature = (
            self.lines[0].curve.values,
            self._view.frame.split.data.features[self.feature],
        )
        near = int(np.abs(values - x).argmin())
        rows = [
            (theme.current.muted, [feature.name, written(feature, float(f"{values[near]:.4g}"))])
        ]
        for at, (label, _, curve, _) in enumerate(self.lines):
            colour, name = self._look(at)
            rows.append((colour, [name or "P", chance(curve.probability[label, near])]))
        return rows
