"""What the views in three dimensions share: the angle that they are seen from, and their box."""

import math
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.core.estimate import Estimate
from lrviz.lab.frame import Frame
from lrviz.lab.plane import Grid
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.glide import Glide
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer, home_of, plane_points
from lrviz.ui.drawing.regions import cached_grid
from lrviz.ui.drawing.space import SPANS, Space
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said
from lrviz.ui.kit.widgets import button
from lrviz.ui.state.remembered import Remembered
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView

Pose = Literal["side", "tilted", "top"] | tuple[float, float]
_POSES: dict[Pose, tuple[str, str]] = {
    "side": (Phrase("Side"), Phrase("Look along the boundary")),
    "tilted": (Phrase("Tilted"), Phrase("Look from an angle; or drag to turn it")),
    "top": (Phrase("Top"), Phrase("Look straight down, at the plane")),
}
_DEGREES_A_PIXEL = 0.4
_MOST_POINTS = 800


class Turning:
    """A view's angles: dragged by hand, or gliding to a pose that has a name."""

    def __init__(self, view: PlotView, tilted: tuple[float, float]) -> None:
        self._view, self._kept = view, Remembered[Pose]("tilted", Pose, f"{view.key}_pose")
        self.poses: dict[Pose, tuple[float, float]] = {
            "tilted": tilted,
            "top": (0, 90),
            "side": (0, 0),
        }
        self.glide = Glide(view, view.context.playback.live, view.plot.redraw)
        self._start = self._shown = np.array(tilted, dtype=float)
        self._held: tuple[float, float] | None = None

    @property
    def pose(self) -> Pose:
        return self._kept.of(self._view.store.view_state)

    def take(self, pose: Pose) -> None:
        self._kept.__set__(self._view, pose)

    def refresh(self) -> None:
        if self.pose != self.glide.aimed_at:
            self._start = self._shown
            self.glide.aim(self.pose, gliding=self._held is None)

    def space(self, canvas: Canvas) -> Space:
        pose = self._held or self.pose
        wanted = np.array(self.poses[pose] if isinstance(pose, str) else pose, dtype=float)
        wanted[0] = self._start[0] + (wanted[0] - self._start[0] + 180) % 360 - 180  # the short way
        self._shown = self.glide.between(self._start, wanted)
        return Space(canvas, float(self._shown[0]), float(self._shown[1].clip(0, 90)))

    def drag(self, pressed: QPointF) -> Drag:
        turn, tilt = self._shown.tolist()

        def drag(to: QPointF) -> None:
            moved = (to - pressed) * (_DEGREES_A_PIXEL / theme.zoom)
            if moved.manhattanLength() > 1 or self._held:
                self.glide.stop()
                self._held = (turn - moved.x()) % 360, min(max(tilt + moved.y(), 0), 90)
                self._view.plot.redraw()

        return drag

    def let_go(self) -> None:
        if self._held:
            self.glide.aim(self._held, gliding=False)
            self.take(self._held)
        self._held = None


class PlaneBox:
    """The plane as the floor of a box, with the rows that are drawn in it."""

    def __init__(self, frame: Frame) -> None:
        self._plane, spans = frame.experiment.plane, np.array(home_of(frame))
        self._middle, self._half = spans.mean(axis=1), np.diff(spans)[:, 0] / 2
        if frame.experiment.source is None:  # so that a ring stays round
            self._half[:] = self._half.max()
        self.rows = spread(frame.split.drawn.rows, _MOST_POINTS)
        points = plane_points(frame).part(self.rows, min(markers.size_for(len(self.rows)), 7.5))
        xs, ys = self.inside(np.column_stack([points.xs, points.ys])).T
        self.points = PointLayer(xs, ys, points.labels, points.held, points.size, points.weights)
        self.names = [frame.split.data.names[axis] for axis in self._plane.axes]
        self.split = frame.split

    def inside(self, places: Floats) -> Floats:
        """From rows of (x, y) in the data's units."""
        inside: Floats = (places - self._middle) / self._half
        return inside

    def grid(self, frame: Frame, size: int) -> tuple[Grid, Floats, Floats]:
        """With the places of its nodes in the box."""
        (left, bottom), (right, top) = self._middle - self._half, self._middle + self._half
        listed = frame.snapshots[-1].estimate.terms.listed
        grid = cached_grid(listed, self._plane, ((left, right), (bottom, top)), (size, size))
        xs, ys = np.meshgrid(*[np.linspace(-1, 1, size)] * 2)
        return grid, xs, ys


class BoxView(PlotView):
    """A box over the plane, which a drag turns."""

    square = True
    tilted = 30.0, 22.0

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.turning = Turning(self, self.tilted)
        self.poses = {
            pose: button(said(name), said(tip), partial(self.turning.take, pose), small=True)
            for pose, (name, tip) in _POSES.items()
        }
        for each in self.poses.values():
            each.setCheckable(True)
            self.add_to_header(each)
        self.plot.without_axes()
        self.plot.frame(*SPANS)
        self.plot.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._made_for: object = None
        self.shown_points: PointLayer | None = None

    def refresh(self) -> None:
        self.snapshot = self.last_snapshot()
        if (made_for := (self.frame.split, self.frame.experiment.plane)) != self._made_for:
            self._made_for, self.box = made_for, PlaneBox(self.frame)
        self.turning.refresh()
        for pose, each in self.poses.items():
            each.setChecked(pose == self.turning.pose)
        self.plot.redraw()

    def uphill(self, estimate: Estimate) -> float:
        """The turn at which its first score, if that is flat, rises to the right."""
        corners = self.box.grid(self.frame, 2)[0].fill(estimate.scores)[0]
        return math.degrees(
            math.atan2(-np.diff(corners, axis=0).sum(), np.diff(corners, axis=1).sum())
        )

    def light_chosen(self, canvas: Canvas, points: PointLayer) -> None:
        state, self.shown_points = self.store.view_state, points
        lit = np.isin(
            self.box.rows, [each for each in (state.row, state.selected) if each is not None]
        )
        points.mark(canvas, lit, markers.hover_marker(points.size))

    def hover(self, pixel: QPointF | None) -> None:
        points, near = self.shown_points, None
        if points and pixel is not None:
            near = self.plot.mapping.nearest(points.xs, points.ys, pixel, theme.px(8))
        self.store.look(row=None if near is None else int(self.box.rows[near]))

    def pan(self, pixel: QPointF) -> Drag:
        return self.turning.drag(pixel)

    def let_go(self) -> None:
        self.turning.let_go()
        super().let_go()

    def double_click(self) -> None:
        self.turning.take("tilted")
