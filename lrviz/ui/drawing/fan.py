"""Many fits' boundaries or curves, as one faint fan."""

from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.estimate import Estimate
from lrviz.core.validation.bootstrap import Resamples
from lrviz.lab.frame import Frame
from lrviz.lab.plane import Grid, snap
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.kit import theme

_CURVED_GRID, _CURVE_PLACES = (36, 26), 36
_CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])  # of a cell, in turn around it


def draw_fan(canvas: Canvas, frame: Frame, resamples: Resamples) -> None:
    like, thetas = resamples.like, resamples.thetas[resamples.fitted]
    if not len(thetas) or like.terms.features != frame.experiment.data.features:
        return
    every = replace(like, theta=thetas.swapaxes(0, 1).reshape(-1, len(like.terms)))
    draw = _draw_curves if frame.experiment.plane.y is None else _draw_boundaries
    draw(canvas, frame, every, len(thetas))


def _draw_curves(canvas: Canvas, frame: Frame, every: Estimate, count: int) -> None:
    xs = np.linspace(*canvas.map.xs, _CURVE_PLACES)
    scores = every.scores(snap(every.terms.features, xs[None].copy())).reshape(-1, count * len(xs))
    for label, curves in enumerate(every.model.own_probabilities(scores)):
        places = np.column_stack([np.tile(xs, count), curves]).reshape(count, -1, 2)
        colour = theme.current.ink if every.model.binary else theme.class_colour(label)
        canvas.segments(places[:, :-1].reshape(-1, 2), places[:, 1:].reshape(-1, 2), _faint(colour))


def _draw_boundaries(canvas: Canvas, frame: Frame, every: Estimate, count: int) -> None:
    experiment, spans = frame.experiment, (canvas.map.xs, canvas.map.ys)
    grid = Grid(every.terms.listed, experiment.plane, spans, (2, 2))
    if not (grid.flat and every.model.binary):
        grid = Grid(every.terms.listed, experiment.plane, spans, _CURVED_GRID)
    scores = grid.fill(every.scores).reshape(-1, count, len(grid.ys), len(grid.xs))
    if every.model.binary:
        heights = scores[0] - every.model.score_at(experiment.decision.threshold)
    else:  # each class's lead over those after it, where none before it wins
        later = np.maximum.accumulate(scores[::-1])[::-1]
        leads = np.where(later[:-1] + _slack(scores) >= later[0], scores[:-1] - later[1:], np.nan)
        heights = leads.reshape(-1, *scores.shape[2:])
    corner, cell = np.array([grid.xs[0], grid.ys[0]]), np.diff([grid.xs[:2], grid.ys[:2]])[:, 0]
    starts, ends = (corner + cell * each for each in _crossings(heights))
    canvas.segments(starts, ends, _faint(theme.current.ink))


def _slack(scores: Floats) -> float:
    """About what a score changes by across one cell."""
    return float(sum(np.abs(np.diff(scores[:, 0], axis=axis)).mean() for axis in (1, 2)))


def _crossings(heights: Floats) -> tuple[Floats, Floats]:
    """Marching squares over a stack of grids: where zero enters and leaves each cell, in cells."""
    above = heights > 0
    changes = (above[:, :-1, :-1] != above[:, 1:, 1:]) | (above[:, :-1, 1:] != above[:, 1:, :-1])
    layer, row, column = np.nonzero(changes | (above[:, :-1, :-1] != above[:, :-1, 1:]))
    around = heights[
        layer[:, None], row[:, None] + _CORNERS[:, 1], column[:, None] + _CORNERS[:, 0]
    ]
    known = np.isfinite(around).all(axis=1)
    around, origin = around[known], np.column_stack([column, row])[known]
    following = np.roll(around, -1, axis=1)
    cells = np.arange(len(around))

    def place(side: Mask) -> Floats:
        at = side.argmax(axis=1)
        share = around[cells, at] / (around[cells, at] - following[cells, at])
        along = _CORNERS[(at + 1) % 4] - _CORNERS[at]
        found: Floats = origin + _CORNERS[at] + share[:, None] * along
        return found

    return place((around > 0) & (following <= 0)), place((around <= 0) & (following > 0))


def _faint(colour: str) -> str:
    return "#24" + colour[1:]
