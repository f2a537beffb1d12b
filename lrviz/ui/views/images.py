"""For a table of pixels: each class's weights as a picture, and a pad to draw a case on."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.base.wording import Phrase, quoted
from lrviz.lab.experiment import Experiment
from lrviz.lab.pixels import PixelGrid, are_named_as_pixels, pixel_grid
from lrviz.lab.plane import Span
from lrviz.lab.view_state import Face
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.kit.widgets import ColourKey, button, row, shortened
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import Pane, View
from lrviz.ui.views.rows import selected_row

_GAP, _CAPTION = 0.08, 0.3  # beside and over a picture whose side is 1
_NIB = 0.125  # of the pad's side: from the middle of a stroke to where its ink ends


def _coloured(values: Floats, colours: tuple[str, ...]) -> NDArray[np.uint32]:
    """From 0 to 1 along those colours; the first row is to be at the top."""
    steps = np.asarray(256 * values[::-1].clip(0, 1) + 0.5, np.intp)
    return _shades(colours)[steps]


@cache
def _shades(colours: tuple[str, ...]) -> NDArray[np.uint32]:
    stops = np.array([list(bytes.fromhex(each[1:])) for each in colours])
    red, green, blue = (
        np.interp(np.arange(257), np.linspace(0, 256, len(colours)), each).astype(np.uint32)
        for each in stops.T
    )
    return (0xFF000000 | red << 16 | green << 8 | blue).astype(np.uint32)


class ImagesView(View):
    name = Phrase("Weights as pictures")
    short_name = Phrase("Pictures")
    square = roomy = shows_coefficients = True
    drawing = Remembered[tuple[float, ...]]((), tuple[float, ...])  # each pixel's ink, from 0 to 1
    tip = Phrase(
        "Each class has a weight for every pixel. Ink on an orange pixel raises its score, and "
        "ink on a blue one lowers it"
    )

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.clear = button(tr("Clear"), tr("Wipe the pad, to draw on it"), self._clear, small=True)
        self.another = button(
            tr("Next row"), tr("Put a row of the table on the pad"), self._next, small=True
        )
        self.add_to_header(self.clear)
        self.add_to_header(self.another)
        self.weights, self.pad = _Weights(self, "images"), _Pad(self, "pad")
        self.chances = _Chances(self, "chances")
        self.panes = [self.weights, self.pad, self.chances]
        under = row(self.pad.plot, self.chances.plot)
        under.setStretch(0, 2)
        under.setStretch(1, 3)
        self.colour_key = ColourKey()
        self.body.addWidget(self.colour_key)
        self.body.addWidget(self.weights.plot, 5)
        self.body.addLayout(under, 4)

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return pixel_grid(experiment.data.features) is not None

    @classmethod
    def featured(cls, experiment: Experiment, face: Face) -> bool:
        return are_named_as_pixels(experiment.data.features)

    @property
    def grid(self) -> PixelGrid:
        grid = pixel_grid(self.frame.split.data.features)
        assert grid is not None
        return grid

    def refresh(self) -> None:
        self.snapshot, split = self.last_snapshot(), self.frame.split
        if not self.snapshot.estimate.terms.listed.are_the_columns:
            self.leave_blank(tr("The weights make pictures only while each pixel is one term."))
            return
        self.row, (lows, highs) = selected_row(self.frame, self.store.view_state), split.extremes
        if self.row is None and len(self.drawing) != len(lows):
            self.row = 0
        faintest, fullest = lows.min(), np.ptp(split.extremes) or 1.0
        if self.row is None:  # a pixel gets no more ink than it ever had, where its weight is known
            case = (faintest + fullest * np.array(self.drawing)).clip(lows, highs)
        else:
            case = split.drawn.columns[:, self.row]
        self.ink = np.array(self.drawing) if self.row is None else (case - faintest) / fullest
        estimate = self.snapshot.estimate
        self.probabilities = estimate.probabilities(estimate.scores(case[:, None]))[:, 0]
        self.colour_key.show_entries(
            [
                (theme.class_ink(1), tr("■ ink here raises the score")),
                (theme.class_ink(0), tr("■ ink here lowers it")),
            ]
        )
        self.chances.plot.bottom.describe("", estimate.classes)
        self.chances.plot.bottom.mark(list(enumerate(estimate.classes)))
        self.chances.plot.frame((-0.6, len(estimate.classes) - 0.4), (0, 1.18))
        for pane in self.panes:
            pane.plot.redraw()

    def ink_with(self, ink: Floats) -> None:
        states = self.store.view_state.states | {"drawing": ink.round(2).tolist()}
        self.store.look(selected=None, states=states)

    def _clear(self) -> None:
        self.ink_with(0 * self.ink)

    def _next(self) -> None:
        self.store.look(
            selected=0 if self.row is None else (self.row + 1) % self.frame.split.drawn.rows
        )


class _ImagePane(Pane):
    def __init__(self, view: ImagesView, name: str) -> None:
        self.view = view
        super().__init__(view, name)


class _Weights(_ImagePane):
    def __init__(self, view: ImagesView, name: str) -> None:
        super().__init__(view, name)
        self.plot.without_axes(equal_scales=False)
        self.plot.frame((0, 1), (0, 1))

    def tiles(self) -> list[tuple[Span, Span]]:
        """In as many rows as makes them largest."""
        count, rect = len(self.view.snapshot.estimate.theta), self.plot.mapping.rect
        high, wide = np.array(self.view.grid.shape) / max(self.view.grid.shape)

        def side(across: int) -> float:
            down = math.ceil(count / across)
            return float(
                min(rect.width() / across / (wide + _GAP), rect.height() / down / (high + _CAPTION))
            )

        across = max(range(1, count + 1), key=side)
        x, y = side(across) / rect.width(), side(across) / rect.height()
        margin = (1 - across * (wide + _GAP) * x) / 2
        places = (divmod(at, across) for at in range(count))
        corners = (
            (margin + right * (wide + _GAP) * x, 1 - (down + 1) * (high + _CAPTION) * y)
            for down, right in places
        )
        return [((left, left + wide * x), (bottom, bottom + high * y)) for left, bottom in corners]

    def draw(self, canvas: Canvas) -> None:
        snapshot, colours = self.view.snapshot, theme.current
        estimate, optimum = snapshot.estimate, snapshot.run.optimum
        weights = snapshot.run.standardised(estimate)[:, 1:]
        if estimate.model.joint:  # what all classes share changes nothing
            weights = weights - weights.mean(axis=0)
        final = snapshot.run.standardised(optimum.estimate)[:, 1:] if optimum else weights
        reach = min(np.quantile(np.abs(final), 0.99), np.abs(weights).max()) or 1.0
        hues = (
            theme.class_colour(0),
            theme.mix(colours.card, colours.muted, 0.06),
            theme.class_colour(1),
        )
        names = estimate.reported_classes if estimate.model.binary else estimate.classes
        pictures = self.view.grid.pictures(weights) / (2 * reach) + 0.5
        for name, picture, (xs, ys) in zip(names, pictures, self.tiles(), strict=True):
            canvas.overlay(_coloured(picture, hues), (xs, ys))
            canvas.text(
                shortened(name, 12), canvas.map.pixel(sum(xs) / 2, ys[1]), colours.ink, (0.5, 1)
            )


class _Pad(_ImagePane):
    def __init__(self, view: ImagesView, name: str) -> None:
        super().__init__(view, name)
        self.plot.without_axes()
        self.plot.frame((-0.02, 1.02), (-0.16, 1.02))
        self.plot.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def draw(self, canvas: Canvas) -> None:
        view, colours = self.view, theme.current
        canvas.overlay(
            _coloured(view.grid.pictures(view.ink), (colours.card, colours.ink)), ((0, 1), (0, 1))
        )
        canvas.line((0, 1, 1, 0, 0), (0, 0, 1, 1, 0), colours.muted, 1)
        text = tr("draw here") * view.context.playback.live
        if view.row is not None:
            data = view.frame.split.drawn
            own = quoted(shortened(data.classes[data.labels[view.row]], 10))
            text = tr("{name}; or draw here", name=own) if text else own
        canvas.text(text, canvas.map.pixel(0.5, -0.01), colours.muted, (0.5, 0), bold=False)

    def grip(self, pixel: QPointF) -> Drag:
        view, grid = self.view, self.view.grid
        middles = (grid.columns + 0.5) / grid.shape[1] + 1j * (
            1 - (grid.rows + 0.5) / grid.shape[0]
        )
        ink, last = view.ink * (view.row is None), complex(*self.plot.mapping.place(pixel))
        nib = max(_NIB * (8 / max(grid.shape)) ** 0.5, 0.8 / max(grid.shape))

        def stroke(to: QPointF) -> None:
            nonlocal last
            way = np.linspace(last, last := complex(*self.plot.mapping.place(to)), 12)
            distances = np.abs(middles[:, None] - way).min(axis=1)
            np.maximum(ink, (1.6 * (1 - distances / nib)).clip(0, 1), out=ink)
            view.ink_with(ink)

        return stroke


class _Chances(_ImagePane):
    def draw(self, canvas: Canvas) -> None:
        chances = self.view.probabilities
        if not self.view.ink.any():
            return
        for label, own in enumerate(chances.tolist()):
            low, high = np.array([[label - 0.36, 0]]), np.array([[label + 0.36, own]])
            canvas.bars(low, high, theme.class_colour(label))
        best = int(chances.argmax())
        at = canvas.map.pixel(best, chances[best])
        canvas.text(chance(chances[best]), at, theme.class_ink(best), (0.5, 1))
