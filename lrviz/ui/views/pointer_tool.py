"""What the pointer does on the plane: it changes points, or moves the boundary."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.factors import Number
from lrviz.core.data.terms import Term
from lrviz.core.estimate import Estimate
from lrviz.lab import edits
from lrviz.lab.frame import Frame, Snapshot
from lrviz.lab.plane import snap
from lrviz.ui.drawing.density_layer import DensityLayer, within_reach
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import plane_points
from lrviz.ui.kit import theme
from lrviz.ui.state.view_context import ViewContext

BRUSH = 20  # pixels, from the middle of the brush to its rim, before the zoom
_GRIP = 7
_SLACK = 3  # a press that strays less than this is a click
_DAB = 9  # the distance between painted points
_TURNS_AT = (0.18, 0.82)  # where along a straight boundary its two handles are


class PointerTool:
    def __init__(
        self,
        context: ViewContext,
        frame: Frame,
        mapping: Mapping,
        snapshot: Snapshot | None,
        density_layer: DensityLayer | None,
    ) -> None:
        self._context, self._store = context, context.store
        self._frame, self._map, self._snapshot = frame, mapping, snapshot
        self._point_layer, self._rows = within_reach(frame, density_layer)

    def grip(self, pixel: QPointF, handles: Floats | None = None) -> Drag | None:
        """`handles` are where a straight boundary can be turned, if it shows them."""
        if self._frame.experiment != self._store.experiment:  # the picture is about to change
            return None
        tool = self._store.view_state.tool
        if tool == "select":
            row = self.drawn_row_under(pixel)
            return None if row is None else lambda _: self._store.look(selected=row)
        if tool == "paint":
            return self._painter()
        if tool != "move":
            return self._erase if tool == "erase" else self._relabel
        turned = (
            None
            if handles is None
            else self._map.nearest(handles[:, 0], handles[:, 1], pixel, theme.px(11))
        )
        if handles is not None and turned is not None:
            return once_moved(
                pixel, lambda to: self._turn(handles[turned], handles[1 - turned], to)
            )
        point = self._point_under(pixel, self._point_layer.size / 2 + 3)
        if point is not None:
            return self._mover(point, pixel)
        return once_moved(pixel, self._shift) if self._on_boundary(pixel) else None

    def drawn_row_under(self, pixel: QPointF) -> int | None:
        point = self._point_under(pixel, 9)
        return None if point is None else self._drawn_row(point)

    def _point_under(self, pixel: QPointF, reach: float) -> int | None:
        return self._map.nearest(
            self._point_layer.xs, self._point_layer.ys, pixel, theme.zoom * reach
        )

    def _drawn_row(self, point: int) -> int | None:
        return next(iter(self._frame.split.among_drawn(self._rows[[point]]).tolist()), None)

    def _on_boundary(self, pixel: QPointF) -> bool:
        if (
            not (self._snapshot and self._snapshot.estimate.model.binary)
            or self._frame.experiment.plane.y is None
        ):
            return False
        around = [
            pixel + QPointF(*offset) * theme.zoom
            for offset in ((_GRIP, 0), (-_GRIP, 0), (0, _GRIP), (0, -_GRIP))
        ]
        above = (
            self._leads(
                self._snapshot.estimate, np.array([self._map.place(each) for each in around])
            )
            > 0
        )
        return bool(above.any() and not above.all())

    def _cases(self, places: Floats) -> Floats:
        experiment = self._frame.experiment
        return snap(experiment.data.features, experiment.plane.columns(places[:, 0], places[:, 1]))

    def _leads(self, estimate: Estimate, places: Floats) -> Floats:
        """How far the scores there are above the threshold's."""
        cut = estimate.model.score_at(self._frame.experiment.decision.threshold)
        leads: Floats = estimate.scores(self._cases(places))[0] - cut
        return leads

    def _revise(self, how: Callable[[Dataset], Dataset]) -> None:
        """Change the points, and let the exact optimum follow."""
        data = how(self._store.experiment.data)
        if data is not self._store.experiment.data:
            optimum = self._snapshot.run.optimum if self._snapshot else None
            self._store.look(ghost=optimum.estimate if optimum else None, place=None)
            self._context.playback.solve()
            self._store.edit(lambda now: now.revised(data))

    def _mover(self, point: int, pressed: QPointF) -> Drag:
        axes, row = self._frame.experiment.plane.axes, int(self._rows[point])
        case = self._frame.experiment.data.columns[:, row].copy()
        offset = self._map.pixel(self._point_layer.xs[point], self._point_layer.ys[point]) - pressed

        def move(to: QPointF) -> None:
            case[axes] = self._cases(np.array([self._map.place(self._inside(to + offset))]))[
                axes, 0
            ]
            self._revise(lambda data: edits.moved(data, row, case))

        moving = once_moved(pressed, move)

        def drag(to: QPointF) -> None:
            self._store.look(selected=self._drawn_row(point))
            moving(to)

        return drag

    def _inside(self, pixel: QPointF) -> QPointF:
        rect = self._map.rect
        return QPointF(
            min(max(pixel.x(), rect.left()), rect.right()),
            min(max(pixel.y(), rect.top()), rect.bottom()),
        )

    def _painter(self) -> Drag:
        """A click adds one point just there; a stroke scatters more along its way."""
        dabs: list[QPointF] = []
        random = np.random.default_rng(
            [self._frame.experiment.sampling.seed, self._frame.experiment.data.rows]
        )

        def paint(to: QPointF) -> None:
            if (
                dabs and (to - dabs[-1]).manhattanLength() < theme.px(_DAB)
            ) or not self._map.rect.contains(to):
                return
            scatter = QPointF(*random.normal(0, theme.px(BRUSH) / 2, 2)) if dabs else QPointF()
            dabs.append(to)
            cases = self._cases(np.array([self._map.place(self._inside(to + scatter))]))
            self._revise(lambda data: edits.added(data, cases, self._store.view_state.brush))

        return paint

    def _under_brush(self, data: Dataset, pixel: QPointF) -> Ints:
        """Of all rows, whether drawn or not; a level's rows lie anywhere in its band."""
        plane, split = self._frame.experiment.plane, self._frame.split
        live = self._context.playback.frame
        if live and live.experiment.data is data and not split.sampled:
            point_layer = plane_points(live)
            across, up = (
                self._map.x(point_layer.xs) - pixel.x(),
                self._map.y(point_layer.ys) - pixel.y(),
            )
        else:
            across = self._map.x(data.columns[plane.x]) - pixel.x()
            up = 0.0 if plane.y is None else self._map.y(data.columns[plane.y]) - pixel.y()
        return np.flatnonzero(np.hypot(across, up) <= theme.px(BRUSH))

    def _erase(self, to: QPointF) -> None:
        self._revise(lambda data: edits.erased(data, self._under_brush(data, to)))

    def _relabel(self, to: QPointF) -> None:
        label = self._store.view_state.brush
        self._revise(lambda data: edits.relabelled(data, self._under_brush(data, to), label))

    def _shift(self, to: QPointF) -> None:
        assert self._snapshot is not None
        self._start_through(self._snapshot.estimate, np.array(self._map.place(to)))

    def _turn(self, held: Floats, pivot: Floats, to: QPointF) -> None:
        """Swing the boundary about the other handle, keeping it as steep on screen as it was."""
        assert self._snapshot is not None
        estimate, plane, mapping = self._snapshot.estimate, self._frame.experiment.plane, self._map
        centre = mapping.pixel(*pivot)
        before, after = (complex(*(each - centre).toTuple()) for each in (mapping.pixel(*held), to))
        if abs(after) < _SLACK or not before:
            return
        terms = [estimate.terms.listed.positions[Term((Number(axis),))] for axis in plane.axes]
        pixels = np.array([mapping.x(1.0) - mapping.x(0.0), mapping.y(1.0) - mapping.y(0.0)])
        units = estimate.terms.scale[np.array(terms) - 1] * estimate.terms.unit[plane.axes]
        per_pixel = 1 / (units * pixels)
        if per_pixel.all():
            slope = (
                complex(*estimate.theta[0, terms] * per_pixel)
                * (after / abs(after))
                / (before / abs(before))
            )
            theta = estimate.theta.copy()
            theta[0, terms] = np.array([slope.real, slope.imag]) / per_pixel
            self._start_through(replace(estimate, theta=theta), pivot)

    def _start_through(self, estimate: Estimate, place: Floats) -> None:
        """Start from this model, with the intercept that takes its boundary through a place."""
        assert self._snapshot is not None
        theta = estimate.theta.copy()
        theta[0, 0] -= self._leads(estimate, place[None])[0]
        set_by_hand(self._context, self._snapshot, theta)


def set_by_hand(context: ViewContext, snapshot: Snapshot, theta: Floats) -> None:
    """Make these coefficients, in the basis of the snapshot's, the start of every run."""
    start = snapshot.run.as_start(replace(snapshot.estimate, theta=theta))
    context.playback.seek(0)
    context.store.edit(
        lambda now: replace(now, start=start, start_terms=snapshot.estimate.terms.names)
    )


def turning_handles(edges: list[Floats]) -> Floats | None:
    """Two places along a straight boundary."""
    if len(edges) != 1:
        return None
    handles: Floats = edges[0][0] + np.outer(_TURNS_AT, edges[0][-1] - edges[0][0])
    return handles


def once_moved(pressed: QPointF, move: Drag) -> Drag:
    started = False

    def drag(to: QPointF) -> None:
        nonlocal started
        started = started or (to - pressed).manhattanLength() > _SLACK
        if started:
            move(to)

    return drag
