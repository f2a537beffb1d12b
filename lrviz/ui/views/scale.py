"""One switch between probability, odds and log-odds, for the fitted curve and the sigmoid.

A plot keeps its heights from 0 to 1 on every scale, so that the rows stay where they are.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QMenu

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.glide import Glide
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.kit.widgets import button
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.views.base import PlotView

_NAMES = {
    "probability": Phrase("probability"),
    "odds": Phrase("odds"),
    "log-odds": Phrase("log-odds"),
}
# Until one is chosen it is the probability, with no steps marked.
SCALE = Remembered("", Literal["", *_NAMES], "scale")
_MOST_ODDS, _LOG_ODDS_SPAN = 10.0, 12.0
_TICKS = {
    "odds": [*((each / _MOST_ODDS, str(each)) for each in (0, 2, 4, 6, 8)), (1.0, "≥10")],
    "log-odds": [
        (0.0, "≤−6"),
        *((0.5 + each / _LOG_ODDS_SPAN, str(each).replace("-", "−")) for each in (-4, -2, 0, 2, 4)),
        (1.0, "≥6"),
    ],
}


def _odds(probabilities: Floats) -> Floats:
    kept = np.clip(probabilities, 1e-12, 1 - 1e-12)
    return kept / (1 - kept)


def _height(scale: object, probabilities: Floats) -> Floats:
    if scale == "odds":
        return _odds(np.minimum(probabilities, 0.96)) / _MOST_ODDS  # off the top, and no further
    if scale == "log-odds":
        log_odds: Floats = np.log(_odds(probabilities))
        return 0.5 + log_odds / _LOG_ODDS_SPAN
    return probabilities


class ScaleSwitch:
    def __init__(self, view: PlotView) -> None:
        self._view = view
        self.glide = Glide(view, view.context.playback.live, view.plot.redraw)
        tip = tr("The same curve as a probability, as odds, or as log-odds")
        self.button = button("", tip, quiet=True, link=True)
        self.button.setMenu(menu := QMenu(self.button))
        for key, name in _NAMES.items():
            menu.addAction(said(name), partial(SCALE.__set__, view, key))
        view.add_to_header(self.button)

    @property
    def name(self) -> str:
        return SCALE.of(self._view.store.view_state)

    @property
    def plain(self) -> bool:
        """Heights are probabilities."""
        return self.name not in _TICKS and self.glide.share == 1

    @property
    def moment(self) -> tuple[str, float]:
        return self.name, self.glide.share

    def refresh(self, title: str) -> None:
        """With the title that the axis has for a probability."""
        self.glide.aim(self.name or "probability")
        state = self._view.store.view_state
        self.button.setVisible(
            self._view.context.playback.live and bool(self.name or not state.only)
        )
        if (text := f"{said(_NAMES[self.name or 'probability'])} ▾") != self.button.text():
            self.button.setText(text)
        axis, ticks = self._view.plot.left, _TICKS.get(self.name, [])
        axis.mark(ticks if axis.height() > theme.px(130) else ticks[1::2])
        axis.describe(said(_NAMES[self.name]) if self.name in _TICKS else title)

    def height(self, probabilities: Floats) -> Floats:
        return self.glide.between(
            *(_height(each, probabilities) for each in (self.glide.before, self.name))
        )

    def level(self, probability: float) -> float:
        return float(self.height(np.array([probability]))[0].clip(0, 1))

    def probability_at(self, height: float) -> float:
        if self.name not in _TICKS:
            return height
        log_odds = (height - 0.5) * _LOG_ODDS_SPAN
        odds = max(height, 0) * _MOST_ODDS if self.name == "odds" else math.exp(min(log_odds, 50))
        return odds / (1 + odds)

    def draw_curve(
        self,
        canvas: Canvas,
        xs: Floats,
        probabilities: Floats,
        colour: str,
        width: float = 3,
        dashed: bool = False,
    ) -> None:
        """It ends where the scale does."""
        ys = self.height(probabilities)
        canvas.painter.save()
        if self.name in _TICKS and self.glide.share == 1:
            top, bottom = (
                canvas.map.y(1.0),
                canvas.map.y(0.0 if self.name == "log-odds" else -0.1),
            )
            canvas.painter.setClipRect(
                QRectF(canvas.rect.left(), top, canvas.rect.width(), bottom - top)
            )
        canvas.line(xs, ys, colour, width, dashed)
        canvas.painter.restore()

    def draw_steps(
        self, canvas: Canvas, start: float, unit: float, curve: Callable[[Floats], Floats]
    ) -> None:
        """Steps of one unit, and what each does on this scale."""
        if not self.name:
            return
        roomy = canvas.rect.height() > theme.px(150)
        xs, colour = (
            start + unit * np.arange(2.0 + (roomy or self.name == "odds")),
            theme.current.second,
        )
        probabilities = curve(xs)
        ys, odds = self.height(probabilities), _odds(probabilities)
        changes = np.diff(probabilities if self.name == "probability" else np.log(odds)).tolist()
        for at, change in enumerate(changes):
            canvas.line(xs[[at, at + 1, at + 1]], ys[[at, at, at + 1]], colour, 2)
            text = (
                f"× {figure(math.exp(change), 3)}"
                if self.name == "odds"
                else "+" * (change > 0) + figure(change, 2)
            )
            place = canvas.map.pixel(xs[at + 1], ys[at : at + 2].mean()) + QPointF(2, 0)
            canvas.text(text, place, colour, (0, 0.5), backed=True)
        under = canvas.map.pixel(xs[:2].mean(), ys[0])
        text = tr("a step of {unit:g}", unit=unit) if roomy else f"+{unit:g}"
        canvas.text(text, under + QPointF(0, 3), colour, (0.3, ys[1] < ys[0]), bold=False)
