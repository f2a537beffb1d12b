"""What the views of the plane share: their frame, linked pan and zoom, and the pointer."""

import numpy as np
from PySide6.QtCore import QPointF, Qt

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import chance
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.results.inference import Inference
from lrviz.lab.frame import Snapshot
from lrviz.lab.plane import Span, snap
from lrviz.lab.view_state import Place
from lrviz.lessons.exercise import MOST_SKETCHED
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.density_layer import DensityLayer, density_layer_of
from lrviz.ui.drawing.fan import draw_fan
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.point_layer import PointLayer, home_of, plane_points
from lrviz.ui.drawing.points import draw_points
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.kit.numbers import figure
from lrviz.ui.kit.widgets import button
from lrviz.ui.state.marks import is_hidden
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.base import PlotView
from lrviz.ui.views.equation import Equation
from lrviz.ui.views.pointer_tool import BRUSH, PointerTool, once_moved
from lrviz.ui.views.resamples import has_fan, resamples_on_show
from lrviz.ui.views.rows import mark_case, row_name


class PlaneView(PlotView):
    draws_without_runs = True
    place = "main"

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.equation = Equation()
        self.body.addWidget(self.equation)
        self.reset = button(
            "",
            tr("Show all the points again (or double-click)"),
            self.double_click,
            "fit-to-screen-outline",
            quiet=True,
        )
        self.add_to_header(self.reset)
        self._scene: object = None
        self._aim: tuple[Span, Span] | None = None  # where the camera will be in the coming frame
        self.density_layer: DensityLayer | None = None

    @property
    def snapshot(self) -> Snapshot:
        return self.frame.snapshot(self.key.partition("-")[2])

    @property
    def point_layer(self) -> PointLayer:
        return plane_points(self.frame)

    @property
    def band(self) -> Inference | None:
        """What the confidence band is drawn from, once it is wanted and ready."""
        optimum = self.snapshot.run.optimum
        inference = optimum.inference if optimum and self.store.view_state.band else None
        if not (inference and inference.has_band):
            return None
        return (
            inference
            if self.context.playback.later("band", inference, lambda: inference.roots)
            else None
        )

    def shows(self, mark: str) -> bool:
        return not is_hidden(self.store.view_state, mark, "model")

    def home(self) -> tuple[Span, Span]:
        return home_of(self.frame)

    def refresh(self) -> None:
        experiment, view_state = self.frame.experiment, self.store.view_state
        if experiment.framing != self._scene:
            self._scene, self._home = experiment.framing, self.home()
            self.plot.box.setAspectLocked(experiment.source is None)
            # Zooming in without end would run out of digits.
            (x0, x1), (y0, y1) = self._home
            self.plot.box.setLimits(
                minXRange=max((x1 - x0) * 1e-6, abs(x0) * 1e-12),
                minYRange=max((y1 - y0) * 1e-6, abs(y0) * 1e-12),
                maxXRange=(x1 - x0) * 1e6,
                maxYRange=(y1 - y0) * 1e6,
            )
        across = experiment.data.features[experiment.plane.x]
        self.plot.bottom.describe(across.name, across.levels)
        self.plot.frame(*(view_state.camera or self._home))
        self._aim = None
        wanted = self.frame.runs and view_state.opens("resamples") and has_fan(self.frame)
        self._resamples = resamples_on_show(self.context, self.frame) if wanted else None
        self.reset.setVisible(view_state.camera is not None)
        self.equation.setVisible(experiment.binary and self.shows("equation"))
        if experiment.binary:
            known = self.frame.runs and not self.snapshot.withheld
            self.equation.show_model(self.snapshot if known else None)
        self.plot.redraw()

    @property
    def pointer_tool(self) -> PointerTool:
        return PointerTool(
            self.context,
            self.frame,
            self.plot.mapping,
            self.snapshot if self.frame.runs else None,
            self.density_layer,
        )

    def draw(self, canvas: Canvas) -> None:
        if self.frame.runs and self.shows("model"):
            self.draw_model(canvas)
        else:
            self.draw_points(canvas)
        view_state = self.store.view_state
        if len(view_state.sketch) > 1:
            xs, ys = np.array(view_state.sketch).T
            canvas.jagged_line(xs, ys, theme.current.second)
        if self.frame.experiment.source and self.frame.experiment.edited:
            top = QPointF(canvas.rect.center().x(), canvas.rect.top() + 4)
            canvas.text(
                tr("rows edited by hand"), top, theme.current.threshold, (0.5, 0), backed=True
            )
        if self.frame.runs:
            mark_case(canvas, self.frame, view_state, self._place_of)
        if view_state.brushing and self.pointer is not None:
            colour = (
                theme.current.ink
                if view_state.tool == "erase"
                else theme.class_colour(view_state.brush)
            )
            markers.Marker(markers.CIRCLE, 2 * BRUSH, None, colour, 1.5).draw(
                canvas.painter, self.pointer.x(), self.pointer.y()
            )
        elif view_state.place and self.frame.runs and self.shows("model"):
            self._draw_pointer(canvas, view_state.place)

    def _place_of(self, case: Floats) -> tuple[float, float]:
        plane, estimate = self.frame.experiment.plane, self.snapshot.estimate
        if plane.y is not None:
            return case[plane.x, 0], case[plane.y, 0]
        probability = estimate.model.own_probabilities(estimate.scores(case)).max()
        return case[plane.x, 0], self.height_of(float(probability))

    def height_of(self, probability: float) -> float:
        return probability

    def draw_points(self, canvas: Canvas) -> None:
        frame = self.frame
        self.density_layer = density_layer_of(frame, canvas.map, self.context.playback, self.key)
        snapshot = self.snapshot if frame.runs and self.shows("model") else None
        if self._resamples and self._resamples.found and snapshot is frame.snapshots[-1]:
            draw_fan(canvas, frame, self._resamples.found)
        draw_points(
            canvas, frame, snapshot, self.store.view_state, self.density_layer, self.shows("rings")
        )

    def others(self) -> list[tuple[Estimate, str, str]]:
        """The models drawn dashed, with colours and names: the earlier one, and those pinned."""
        ghost = self.store.view_state.ghost
        pinned = [
            (each.estimate, theme.pin_colour(each.place), said(each.name))
            for each in self.frame.pinned
            if each.estimate.terms.features == self.frame.experiment.data.features
        ]
        return [(ghost, theme.current.muted, tr("before")), *pinned] if ghost else pinned

    def draw_model(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def grip(self, pixel: QPointF) -> Drag | None:
        if self.store.view_state.tool == "sketch":
            return self._sketcher()
        return self._tracked(self.pointer_tool.grip(pixel))

    def _sketcher(self) -> Drag:
        pixels: list[QPointF] = []

        def extend(to: QPointF) -> None:
            if len(pixels) < MOST_SKETCHED and (
                not pixels or (to - pixels[-1]).manhattanLength() > 7
            ):
                pixels.append(to)
                self.store.look(sketch=tuple(map(self.plot.mapping.place, pixels)))

        return extend

    def _tracked(self, drag: Drag | None) -> Drag | None:
        """The brush keeps up with the pointer."""

        def tracked(to: QPointF) -> None:
            self.pointer = to
            self.plot.redraw()
            if drag:
                drag(to)

        return tracked if drag else None

    def hover(self, pixel: QPointF | None) -> None:
        self.pointer = pixel
        grips = pixel is not None and self.store.view_state.tool == "move" and self.grip(pixel)
        self.plot.viewport().setCursor(
            Qt.CursorShape.OpenHandCursor if grips else Qt.CursorShape.CrossCursor
        )
        if pixel is None:
            self.store.look(place=None, row=None)
        else:
            self.store.look(
                place=self.plot.mapping.place(pixel), row=self.pointer_tool.drawn_row_under(pixel)
            )

    def pan(self, pixel: QPointF) -> Drag:
        mapping = self.plot.mapping
        return once_moved(pixel, lambda to: self._look_at(*mapping.moved(pixel, to)))

    def zoom(self, pixel: QPointF, closer: float) -> None:
        mapping = self.plot.mapping
        mapping = Mapping(mapping.rect, *self._aim) if self._aim else mapping
        self._look_at(*mapping.moved(pixel, pixel, closer))

    def _look_at(self, xs: Span, ys: Span) -> None:
        self._aim = xs, self._home[1] if self.frame.experiment.plane.y is None else ys
        self.store.look(camera=self._aim, place=None, row=None)

    def double_click(self) -> None:
        self.store.look(camera=None)

    def readout(self) -> list[tuple[str, list[str]]]:
        """What the model says under the pointer: of a point if there is one, else of the place."""
        view_state, experiment, estimate = (
            self.store.view_state,
            self.frame.experiment,
            self.snapshot.estimate,
        )
        if view_state.place is None:
            return []
        data, muted, rows = self.frame.split.drawn, theme.current.muted, []
        if view_state.row is not None and view_state.row < data.rows:
            case = data.columns[:, [view_state.row]]
            rows += self._about(view_state.row)
        else:
            case = snap(
                data.features, experiment.plane.columns(*np.array(view_state.place)[:, None])
            )
        scores = estimate.scores(case)
        own = estimate.model.own_probabilities(scores)[:, 0]
        ink = theme.current.ink
        if estimate.model.binary:
            rows.append((ink, [tr("score"), "", figure(scores[0, 0], 3)]))
            rows.append((ink, [f"P({self.snapshot.event})", "", chance(own[0])]))
        else:
            rows.append((muted, ["", tr("score"), tr("probability")]))
            for label, name in enumerate(data.classes):
                cells = [name, figure(scores[label, 0], 3), chance(own[label])]
                rows.append((theme.class_ink(label), cells))
            rows.append((ink, [tr("sum"), "", f"{own.sum():.3f}"]))
        chosen = int(estimate.decide(scores, experiment.decision)[0])
        verdict = (
            (muted, tr("undecided"))
            if chosen == UNDECIDED
            else (theme.class_ink(chosen), data.classes[chosen])
        )
        return [*rows, (verdict[0], [tr("predicts"), "", verdict[1]])]

    def _about(self, row: int) -> list[tuple[str, list[str]]]:
        """A drawn row's class, or the counts of all that share its features."""
        data, groups = self.frame.split.drawn, self.frame.split.groups
        if groups:
            counts = groups.shares[:, groups.of_row[row]] * groups.cases[groups.of_row[row]]
            return [
                (
                    theme.class_ink(at),
                    [tr("cases of {name}", name=data.classes[at]), "", f"{each:,.0f}"],
                )
                for at, each in enumerate(counts.tolist())
            ]
        label = int(data.labels[row])
        lines = [(theme.class_ink(label), [row_name(self.frame, row), "", data.classes[label]])]
        if data.weights is not None:
            lines.append(
                (theme.current.muted, [tr("weight"), "", figure(float(data.weights[row]))])
            )
        return lines

    def _draw_pointer(self, canvas: Canvas, place: Place) -> None:
        if self.pointer is None:  # the real one is over the linked view
            cross = markers.Marker(markers.CROSS, 13, theme.current.ink, theme.current.card)
            canvas.markers(place[:1], place[1:], cross)
        canvas.note(self.readout(), canvas.map.pixel(*place))

    def draw_key(self, canvas: Canvas) -> None:
        """What the marks on the points mean, along the top."""
        split, size = self.frame.split, self.point_layer.size
        entries = [(markers.miss_marker(8 if size >= 5 else 4.9), tr("misclassified"))]
        if split.sampled or not self.shows("rings"):
            entries = []
        elif split.data.weights is not None:
            heavier = tr("larger: more cases") if split.groups else tr("larger: more weight")
            entries = [(markers.point_marker(None, 13), heavier)]
        if (sizing := self.store.view_state.sizing) != "same":
            larger = tr("larger: more loss") if sizing == "loss" else tr("larger: more pull")
            entries = [(markers.point_marker(None, 13), larger)]
        if split.held_out:
            entries.append((markers.point_marker(None, 9, held_out=True), tr("held out")))
        if self.frame.runs[0].batches.stochastic:
            entries.append((markers.glow_marker(4), tr("in this batch")))
        view_state, colours = self.store.view_state, theme.current
        comparing = view_state.disagreement and len(self.frame.runs) > 1
        disagree = tr("they disagree")
        if comparing and not split.sampled:
            disagree = tr("they disagree on {rows:,}", rows=self.frame.disagreements)
        areas = {
            disagree: comparing and colours.glow,
            tr("undecided"): self.frame.experiment.undecides and theme.undecided_colour(),
            tr("95% band of the exact fit"): self.band and theme.undecided_colour(),
        }
        entries += [
            (markers.Marker(markers.SQUARE, 13, fill, None), text)
            for text, fill in areas.items()
            if fill
        ]
        corner = canvas.rect.topLeft() + QPointF(4, 4)
        indent = " " * round(theme.px(20) / self.fontMetrics().horizontalAdvance(" "))
        for marker, text in entries:
            box = canvas.text(indent + text, corner, theme.current.muted, bold=False, backed=True)
            x, y = canvas.map.place(QPointF(box.left() + theme.px(12), box.center().y()))
            canvas.markers([x], [y], marker)
            corner = box.bottomLeft()
