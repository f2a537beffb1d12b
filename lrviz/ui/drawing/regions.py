"""A model's verdict over a grid: shaded regions, and their edges as lines."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.terms import TermList
from lrviz.core.estimate import Estimate
from lrviz.core.models import Model
from lrviz.core.results.inference import Inference
from lrviz.core.results.profile import Z_95
from lrviz.core.settings import Decision
from lrviz.lab.frame import Frame
from lrviz.lab.plane import Grid
from lrviz.ui.drawing.contours import Contours
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.kit import theme

_SIDES = np.array([[0, 1, 0], [1, -1, 0], [0, 0, 1], [1, 0, -1]])
_SHADES = 64
_DEEPEST = 0.38  # how much of its class's colour a region has where the model is certain


@dataclass(frozen=True, eq=False)
class Regions:
    estimate: Estimate
    grid: Grid
    decision: Decision

    @cached_property
    def scores(self) -> Floats:
        """Outputs × ys × xs."""
        return self.grid.fill(self.estimate.scores)

    def shading(self) -> NDArray[np.uint32]:
        estimate = self.estimate
        if estimate.model.binary:
            return self.two_sided(0, 1 - estimate.positive, estimate.positive)
        classes = len(self.scores)
        depth = (self.confidence - 1 / classes) * ((_SHADES - 1) / (1 - 1 / classes))
        palette = _shades(tuple(map(theme.class_colour, range(classes))), theme.current.card)
        colours = palette.take(self.winners * _SHADES + depth.astype(np.intp), mode="clip")
        if self.decision.min_confidence:
            grey = theme.undecided_colour()
            colours[self.confidence < self.decision.min_confidence] = _packed(grey)
        return colours

    def two_sided(self, output: int, no: int | None, yes: int) -> NDArray[np.uint32]:
        """From the colour of `no`, through blank at the threshold, to that of `yes`."""
        return two_sided(self.estimate.model, self.scores[output] - self._cut, no, yes)

    def edges(self) -> list[Floats]:
        """Where the prediction changes from one class to another."""
        if self.estimate.model.binary:
            return self.own_edge(0)
        if self.grid.flat:
            corners = self._corners
            return [self._placed(line, corners[0]) for line in _straight_edges(corners)]
        # Every edge belongs to two classes, so the last class's are among the others'.
        return [line for lead in self.leads[:-1] for line in self.lines(lead)]

    def own_edge(self, output: int) -> list[Floats]:
        """Where one output's own probability meets the threshold."""
        return self.lines((self._corners if self.grid.flat else self.scores)[output] - self._cut)

    def undecided_edge(self) -> list[Floats]:
        return self.lines(self.confidence - self.decision.min_confidence)

    def none_say_yes(self) -> list[Floats]:
        return self.rings(self._cut - self._best)

    def several_say_yes(self) -> list[Floats]:
        return self.rings(self._second - self._cut)

    def doubt(self, inference: Inference) -> Floats:
        """Above zero where the score's 95% interval reaches the threshold's."""
        errors = self.grid.evaluate(inference.score_errors)
        doubt: Floats = Z_95 * errors - np.abs(self.scores[0] - self._cut)
        return doubt

    def heartlands(self) -> dict[int, tuple[float, float]]:
        """A place well inside each class's region, and towards the picture's rim, for its name."""
        every = slice(3, -3, 5)
        winners = self.winners[every, every]
        leads = self._best[every, every] - self._second[every, every]
        xs, ys = np.meshgrid(self.grid.xs[every], self.grid.ys[every])
        labels, weights = (
            winners.ravel(),
            np.square(leads / (leads.max(initial=0) or 1)).ravel() + 1e-9,
        )
        cells, totals = np.bincount(labels), np.bincount(labels, weights)
        sums = [np.bincount(labels, weights * each.ravel()) for each in (xs, ys)]
        places = {}
        for label in np.flatnonzero(cells >= 4).tolist():
            x, y = sums[0][label] / totals[label], sums[1][label] / totals[label]
            if (
                self.winners[np.searchsorted(self.grid.ys, y), np.searchsorted(self.grid.xs, x)]
                != label
            ):
                deepest = np.where(labels == label, weights, 0).argmax()  # a ring, or in pieces
                x, y = xs.flat[deepest], ys.flat[deepest]
            places[label] = float(x), float(y)
        return places

    def disagreement(self, other: "Regions") -> list[Floats]:
        pairs = zip(self.leads, other.leads, strict=True)
        return [ring for ours, theirs in pairs for ring in self.rings(np.minimum(ours, -theirs))]

    def lines(self, height: Floats) -> list[Floats]:
        """Where a height over the grid is zero."""
        if not height.min() < 0 < height.max():
            return []
        return [self._placed(line, height) for line in _contours(height).lines(0.0)]

    def rings(self, height: Floats) -> list[Floats]:
        """The outlines of where a height over the grid is above zero."""
        if height.max() <= 0:
            return []
        return [self._placed(ring, height) for ring in _contours(height).rings(0.0, np.inf)]

    @cached_property
    def leads(self) -> Floats:
        """Each class's score less the best of the others'."""
        leads: Floats = self.scores - self._best
        np.put_along_axis(leads, self.winners[None], self._best - self._second, axis=0)
        return leads

    @cached_property
    def winners(self) -> Ints:
        return self._ranked[2]

    @cached_property
    def confidence(self) -> Floats:
        # Single precision is ample for a shade, and its exponentials are much quicker.
        scores = self.scores.clip(-1e30, 1e30).astype(np.float32)
        confidence: Floats = np.exp(self.estimate.log_probabilities(scores).max(axis=0))
        return confidence

    @property
    def _corners(self) -> Floats:
        """Where the scores are planes, these alone place every line exactly."""
        _, rows, columns = self.scores.shape
        return self.scores[:, :: rows - 1, :: columns - 1]

    @property
    def _best(self) -> Floats:
        return self._ranked[0]

    @property
    def _second(self) -> Floats:
        return self._ranked[1]

    @cached_property
    def _ranked(self) -> tuple[Floats, Floats, Ints]:
        best, second = self.scores[0], np.full(self.scores[0].shape, -np.inf)
        winners = np.zeros(best.shape, dtype=np.intp)
        for index, scores in enumerate(self.scores[1:], 1):
            winners[scores > best] = index
            best, second = np.maximum(best, scores), np.maximum(second, np.minimum(best, scores))
        return best, second, winners

    @property
    def _cut(self) -> float:
        if self.decision.threshold == 1:  # no probability is above it
            return 1e300
        return self.estimate.model.score_at(self.decision.threshold)

    def _placed(self, line: Floats, height: Floats) -> Floats:
        """From cell numbers to the data's units, without the points that a line passes straight."""
        if len(line) > 2:
            steps = np.diff(line.view(complex)[:, 0])
            turns = steps[1:] * steps[:-1].conj()
            kept = np.ones(len(line), dtype=bool)
            kept[1:-1] = np.abs(turns.imag) >= 1e-6 * turns.real
            line = line[kept]
        xs, ys, (rows, columns) = self.grid.xs, self.grid.ys, height.shape
        cell = (xs[-1] - xs[0]) / (columns - 1), (ys[-1] - ys[0]) / (rows - 1)
        placed: Floats = line * cell + (xs[0], ys[0])
        return placed


def two_sided(model: Model, leads: Floats, no: int | None, yes: int) -> NDArray[np.uint32]:
    """Colours for scores that are so far above the threshold's."""
    card = theme.current.card
    palette = _shades(
        (card if no is None else theme.class_colour(no), theme.class_colour(yes)), card
    )
    ramp = np.concatenate([palette[:_SHADES][::-1], palette[_SHADES:]])
    depths = model.own_probabilities(leads + model.score_at(0.5))
    return ramp.take((depths * len(ramp)).astype(np.intp), mode="clip")


# Views that show the same model on the same grid share the work.
regions_of = lru_cache(maxsize=4)(Regions)


def grid_for(frame: Frame, mapping: Mapping, cell: float, terms: TermList | None = None) -> Grid:
    """A grid over what is on show, with about `cell` pixels between its places."""
    experiment, rect = frame.experiment, mapping.rect
    cell = max(cell * theme.zoom, (rect.width() * rect.height() / 30_000) ** 0.5)
    shape = int(rect.width() / cell) + 2, int(rect.height() / cell) + 2
    terms = terms or frame.snapshots[0].estimate.terms.listed
    return cached_grid(terms, experiment.plane, (mapping.xs, mapping.ys), shape)


cached_grid = lru_cache(maxsize=12)(Grid)


def _straight_edges(corners: Floats) -> Floats:
    """Segments in the unit square: where two planes tie, cut to where no other is higher."""
    origin = corners[:, 0, 0]
    planes = np.column_stack([origin, corners[:, 0, 1] - origin, corners[:, 1, 0] - origin])
    one, other = np.triu_indices(len(planes), 1)
    ties = planes[one] - planes[other]
    # Each limit is a plane that must not be negative: a lead over a third class, or a side.
    limits = planes[one, None] - planes
    limits[np.arange(len(one)), other] = 0.0
    limits = np.concatenate([limits, np.broadcast_to(_SIDES, (len(one), 4, 3))], axis=1)
    with np.errstate(all="ignore"):
        starts = -ties[:, :1] * ties[:, 1:] / np.square(ties[:, 1:]).sum(axis=1, keepdims=True)
        along = ties[:, :0:-1] * (1, -1)
        heights = limits[..., 0] + np.einsum("plk,pk->pl", limits[..., 1:], starts)
        slopes = np.einsum("plk,pk->pl", limits[..., 1:], along)
        reach = -heights / slopes
        first = np.where(slopes > 0, reach, -np.inf).max(axis=1)
        last = np.where(slopes < 0, reach, np.inf).min(axis=1)
        shown = (first < last) & ((slopes != 0) | (heights >= 0)).all(axis=1)
    ends = np.column_stack([first, last])[shown]
    segments: Floats = starts[shown, None] + ends[..., None] * along[shown, None]
    return segments


def _contours(height: Floats) -> Contours:
    return Contours(*_cell_numbers(height.shape), height)


@lru_cache(maxsize=8)
def _cell_numbers(shape: tuple[int, ...]) -> tuple[Floats, Floats]:
    ys, xs = np.indices(shape, dtype=float)
    return xs, ys


@cache
def _shades(colours: tuple[str, ...], blank: str) -> NDArray[np.uint32]:
    shares = np.linspace(0, _DEEPEST, _SHADES).tolist()
    return np.array(
        [_packed(theme.mix(blank, each, share)) for each in colours for share in shares], np.uint32
    )


def _packed(colour: str) -> int:
    return 0xFF000000 | int(colour[1:], 16)
