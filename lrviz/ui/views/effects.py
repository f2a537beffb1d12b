"""For each column, the mean predicted probability as it changes, beside the shares observed."""

from functools import partial

import numpy as np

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
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.widgets import Choice, button, switch
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane
from lrviz.ui.views.paged import PagedView
from lrviz.ui.views.rows import written

_MOST_NAMED = 40  # levels; more are drawn as a curve, in the order of their effects
_FARTHEST = 1e-15  # from 0 and 1, on the log-odds scale


class EffectsView(PagedView["_EffectPane"]):
    name = Phrase("Effects")
    faces = ("read",)
    effects_by = Remembered("")
    effects_in_log_odds = Remembered(False)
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
        self.log = switch(
            tr("log-odds"),
            tr("On this scale, terms without an interaction give nearly parallel lines"),
            partial(setattr, self, "effects_in_log_odds"),
        )
        table = partial(self.store.look, drawer="marginal", full=None)
        self.table = button(tr("As a table"), tr("The average marginal effects"), table, small=True)
        for control in (self.by, self.log, self.table):
            self.add_to_header(control)

    def make_pane(self, number: int) -> "_EffectPane":
        return _EffectPane(self, f"effect-{number}")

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
        others = [at for at in used if at != self.split_by]
        shown = tuple(others[at] for at in self.page(len(others)))

        def lines(rows: Dataset, inference: Inference) -> list[list[EffectLine]]:
            return [effect_lines(inference, rows, at, split_by) for at in shown]

        split, split_by, key = self.frame.split, self.split_by, (shown, self.split_by)
        found = exact = self.attempt("effects", partial(lines, split.training), key, passes=12)
        if exact is None and split.sampled:
            found = self.attempt(
                "rough effects", partial(lines, split.drawn_part(False)[1]), key, passes=99
            )
        hint = tr("mean predicted probability; discs are the shares observed")
        if self.effects_in_log_odds:
            hint = tr("log-odds of the mean predicted probability, and of the shares observed")
        if isinstance(found, InputError):
            hint, found = said(found), None
        elif exact is None:
            hint = tr("{summary} (from a sample)", summary=hint) if found else tr("working it out…")
        self.hint.set_text(hint)
        heights = self._heights([line for lines in found or () for line in lines])
        for at, (pane, feature) in enumerate(zip(self.panes, shown, strict=False)):
            pane.show_lines(feature, found[at] if found else [], heights, first=not at)
        if found or not shown:
            self.colour_key.show_entries(self.panes[0].names if shown else [])

    def height_of(self, shares: Floats) -> Floats:
        if not self.effects_in_log_odds:
            return shares
        shares = np.clip(shares, _FARTHEST, 1 - _FARTHEST)
        return np.log(shares / (1 - shares))

    def _heights(self, lines: list[EffectLine]) -> Span:
        """Rare events would huddle at the foot of an axis up to 1."""
        seen = [line.curve.probability[line.label] for line in lines]
        for line in () if self.effects_in_log_odds else lines:
            # A few rows' share, or their band, would flatten all the rest.
            probability, high = line.curve.probability[line.label], line.curve.high[line.label]
            seen.append(np.minimum(high, 1.5 * probability))
            if shares_seen := line.observed:
                seen.append(
                    shares_seen.observed[shares_seen.weight > shares_seen.weight.max() / 20]
                )
        shares = np.concatenate([*seen, [np.nan]])
        shares = shares[np.isfinite(shares)]
        if self.effects_in_log_odds:
            return span_of(self.height_of(shares), 0.15)
        most = shares.max(initial=1e-4) if len(shares) else 1.0
        top = 1.0 if most > 0.7 else 1.1 * most
        return -0.04 * top, 1.04 * top


class _EffectPane(Pane):
    def __init__(self, view: EffectsView, name: str) -> None:
        self._view, self.feature = view, 0
        self.lines: list[EffectLine] = []
        self._shown: object = None
        super().__init__(view, name)

    def show_lines(self, feature: int, lines: list[EffectLine], heights: Span, first: bool) -> None:
        view, data = self._view, self._view.frame.split.drawn
        shown = data, feature, id(lines), heights, first
        if shown == self._shown:
            return
        self._shown, self.feature, self.lines = shown, feature, lines
        self._levels = data.features[feature].levels or ("0", "1") * data.is_indicator(feature)
        snapshot = view.frame.snapshots[-1]
        title = f"P({snapshot.event})" if snapshot.estimate.model.binary else tr("probability")
        title = tr("log-odds") if view.effects_in_log_odds else title
        self.plot.left.describe(title * first)
        name, count = data.names[feature], len(self._levels)
        self._order = np.arange(len(lines[0].curve.values) if lines else 0)
        if count > _MOST_NAMED:
            name, self._levels = tr("{name}: {count:,} levels, ranked", name=name, count=count), ()
            if lines:
                self._order = np.argsort(lines[0].curve.probability[lines[0].label])
        self.plot.bottom.describe(name, self._levels)
        self.plot.bottom.setStyle(showValues=bool(lines))  # the range is still another column's
        if lines:
            across = (
                (-0.5, len(self._levels) - 0.5)
                if self._levels
                else span_of(lines[0].curve.values, 0.04)
            )
            self.plot.frame(across, heights)
        self.plot.redraw()

    @property
    def names(self) -> list[tuple[str, str]]:
        looks = map(self._look, range(len(self.lines)))
        ink = theme.current.ink
        return [(theme.mix(colour, ink, 0.2), f"━ {name}") for colour, name in looks if name]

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
                height_of(each[label, self._order])
                for each in (curve.probability, curve.low, curve.high)
            )
            bounded = np.isfinite(lows + highs)
            if observed and len(xs) <= _MOST_NAMED:
                fill = "#A0" + (colour if count > 1 else theme.class_colour(label))[1:]
                places = observed.place + (shift + 0.16 / count) * bool(self._levels)
                finite = (observed.observed % 1 > 0) | (not self._view.effects_in_log_odds)
                for rows, size in graded(observed.weight / observed.weight.max(), 4.4):
                    rows = rows[finite[rows]]
                    disc = markers.Marker(markers.CIRCLE, size, fill, None)
                    canvas.markers(places[rows], height_of(observed.observed[rows]), disc)
            if self._levels:
                for x, low, high in zip(xs[bounded], lows[bounded], highs[bounded], strict=True):
                    canvas.line((x, x), (low, high), colour, 2.4)
                canvas.markers(xs, ys, markers.Marker(markers.SQUARE, 7.5, colour, None))
            else:
                canvas.between(xs[bounded], lows[bounded], highs[bounded], "#26" + colour[1:])
                canvas.line(xs, ys, colour)

    def _readout(self, x: float) -> list[tuple[str, list[str]]]:
        values, feature = (
            self.lines[0].curve.values,
            self._view.frame.split.data.features[self.feature],
        )
        near = int(self._order[np.abs(values - x).argmin()])
        rows = [
            (theme.current.muted, [feature.name, written(feature, float(f"{values[near]:.4g}"))])
        ]
        for at, (label, _, curve, _) in enumerate(self.lines):
            colour, name = self._look(at)
            rows.append((colour, [name or "P", chance(curve.probability[label, near])]))
        return rows
