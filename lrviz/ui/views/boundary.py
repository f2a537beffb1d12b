"""The hero: a model's regions over the plane, with the data on top."""

import numpy as np
from PySide6.QtCore import QPointF

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.models import MODELS, Model
from lrviz.core.results.inference import Inference
from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Snapshot
from lrviz.ui.drawing import markers
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.legend import MOST_NAMED_ON_LINES, draw_legend
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.plot import Drag
from lrviz.ui.drawing.regions import Regions, grid_for, regions_of
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import said, tr
from lrviz.ui.state.view_context import ViewContext
from lrviz.ui.views.plane_view import PlaneView
from lrviz.ui.views.pointer_tool import turning_handles
from lrviz.ui.views.probe import probe_ends
from lrviz.ui.views.scores import slice_switch

_CELL = 5.5  # pixels
_HINTS = {
    "ovr": Phrase("separate fits;  ╲ none says yes,  ╳ several do"),
    "softmax": Phrase("one joint fit; probabilities sum to 1"),
}


class BoundaryView(PlaneView):
    name = Phrase("Decision boundary")
    tip = Phrase(
        "Each place has the colour of the predicted class, deeper further from the boundary"
    )

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return experiment.plane.y is not None

    def __init__(self, context: ViewContext, key: str) -> None:
        super().__init__(context, key)
        self.sliced = slice_switch(self.store)
        self.add_to_header(self.sliced)

    def refresh(self) -> None:
        experiment = self.frame.experiment
        self.sliced.setVisible(len(experiment.data.features) > 2)
        self.sliced.setChecked(True)
        assert experiment.plane.y is not None
        upright = experiment.data.features[experiment.plane.y]
        self.plot.left.describe(upright.name, upright.levels)
        self.title.setText(said(self.name if experiment.binary else self._model.label))
        self.hint.set_text(self._hint())
        super().refresh()

    @property
    def _model(self) -> Model:
        return MODELS[self.key.partition("-")[2] or self.frame.experiment.fitting.model]

    def _hint(self) -> str:
        experiment, split = self.frame.experiment, self.frame.split
        features, plane = experiment.data.features, experiment.plane
        held = [
            f"{feature.name} = {feature.levels[int(value)] if feature.levels else f'{value:.4g}'}"
            for index, (feature, value) in enumerate(zip(features[:12], plane.held, strict=False))
            if index not in plane.axes
        ]
        parts = [tr("slice at {values}", values=tr(", ").join(held))] if held else []
        if split.sampled and self.store.view_state.sizing == "same":
            parts.append(tr("density of {rows:,} points", rows=split.data.rows))
        elif split.sampled:
            parts.append(
                tr(
                    "{drawn:,} of {rows:,} points drawn",
                    drawn=split.drawn.rows,
                    rows=split.data.rows,
                )
            )
        if model_hint := _HINTS.get(self._model.name):
            parts.append(said(model_hint))
        selecting = self.store.view_state.tool == "select"
        gestures = (
            tr("drag to pan; scroll to zoom")
            if selecting
            else tr("drag a point or the line; scroll to zoom")
        )
        if self.store.view_state.tool == "sketch":
            gestures = tr("drag to draw")
        return tr("; ").join(parts) or gestures * self.context.playback.live

    def draw_model(self, canvas: Canvas) -> None:
        frame, snapshot, view_state = self.frame, self.snapshot, self.store.view_state
        model, ink = snapshot.estimate.model, theme.current.ink
        regions = self._regions(canvas.map, snapshot)
        canvas.image(regions.shading())
        if model.name == "ovr":
            canvas.hatch(regions.none_say_yes(), crossed=False)
            canvas.hatch(regions.several_say_yes(), crossed=True)
        if view_state.disagreement and len(frame.snapshots) == 2:
            one, other = (self._regions(canvas.map, each) for each in frame.snapshots)
            canvas.area(one.disagreement(other), "#D8" + theme.current.glow[1:])
        if band := self.band:
            self._draw_band(canvas, regions, band)

        self.draw_points(canvas)
        named = self._draw_others(canvas)
        if model.name == "ovr":
            for index in range(len(regions.scores)):
                width = 4 if index == frame.experiment.focus else 2
                canvas.lines(regions.own_edge(index), theme.class_colour(index), width, dashed=True)
        canvas.lines(regions.edges(), ink, 3 if model.binary else 2.2)
        if frame.experiment.undecides:
            canvas.lines(regions.undecided_edge(), theme.current.muted, 1.5)

        handles = self._handles(regions)
        if handles is not None:
            canvas.markers(handles[:, 0], handles[:, 1], markers.handle_marker(ink))
        self.draw_key(canvas)
        self._name_regions(canvas, regions)
        for name, at, colour in named:
            canvas.text(name, at, colour, (0.5, 0.5), backed=True)
        if len(frame.pinned) > MOST_NAMED_ON_LINES:
            draw_legend(canvas, frame, canvas.rect.topRight() + QPointF(12, theme.px(22)))
        if self._probing:
            self._draw_probe(canvas)

    def _draw_others(self, canvas: Canvas) -> list[tuple[str, QPointF, str]]:
        """Returns their names, to be written over every line, with places and colours."""
        named = []
        for index, (estimate, colour, name) in enumerate(self.others()):
            grid = grid_for(self.frame, canvas.map, _CELL, estimate.terms.listed)
            edges = Regions(estimate, grid, self.frame.experiment.decision).edges()
            canvas.lines(edges, colour, 2.2, dashed=True)
            if edges and len(self.frame.pinned) <= MOST_NAMED_ON_LINES:
                # Each at a different distance along, so that they seldom meet.
                line = max(edges, key=len)
                along = (0.12 + 0.11 * index) * (len(line) - 1)
                x, y = (np.interp(along, np.arange(len(line)), each) for each in line.T)
                named.append((name, canvas.map.pixel(x, y), colour))
        return named

    def _handles(self, regions: Regions) -> Floats | None:
        """Where a straight boundary can be turned, while the pointer or the drawer is at hand."""
        view_state = self.store.view_state
        near = self.pointer is not None or view_state.opens("hand")
        offered = near and view_state.tool == "move" and self.context.playback.live
        if not (offered and regions.estimate.model.binary and regions.grid.flat):
            return None
        return turning_handles(regions.edges())

    def grip(self, pixel: QPointF) -> Drag | None:
        if not self.frame.runs or self.store.view_state.tool == "sketch":
            return super().grip(pixel)
        regions = self._regions(self.plot.mapping, self.snapshot)
        return self._probe_grip(pixel) or self._tracked(
            self.pointer_tool.grip(pixel, self._handles(regions))
        )

    def _probe_grip(self, pixel: QPointF) -> Drag | None:
        if not self._probing:
            return None
        ends, mapping = probe_ends(self.frame, self.store.view_state), self.plot.mapping
        handles = np.vstack([ends, ends.mean(axis=0)])
        held = mapping.nearest(handles[:, 0], handles[:, 1], pixel, reach=theme.px(14))
        if held is None:
            return None
        moved = np.array([[held != 1], [held != 0]])

        def drag(to: QPointF) -> None:
            start, end = (ends + moved * (mapping.place(to) - handles[held])).tolist()
            self.store.look(probe=(tuple(start), tuple(end)), place=None, row=None)

        return drag

    @property
    def _probing(self) -> bool:
        return self.store.view_state.opens("probe") and not self.frame.experiment.binary

    def _regions(self, mapping: Mapping, snapshot: Snapshot) -> Regions:
        return regions_of(
            snapshot.estimate, grid_for(self.frame, mapping, _CELL), snapshot.decision
        )

    def _draw_band(self, canvas: Canvas, regions: Regions, inference: Inference) -> None:
        """Where the exact fit's 95% interval for the probability contains the threshold."""
        exact = regions_of(inference.solution.estimate, regions.grid, regions.decision)

        def draw(layer: Canvas) -> None:
            rings = exact.rings(exact.doubt(inference))
            layer.area(rings, "#30" + theme.current.ink[1:])

        canvas.layer("band", (inference, regions.grid, regions.decision), draw)

    def _name_regions(self, canvas: Canvas, regions: Regions) -> None:
        estimate, rect = regions.estimate, canvas.rect.adjusted(6, 6, -6, -6)
        if not estimate.model.binary:
            for index, (x, y) in regions.heartlands().items():
                at = canvas.map.pixel(x, y)
                canvas.text(
                    estimate.classes[index], at, theme.class_ink(index), (0.5, 0.5), backed=True
                )
            return
        # The top left corner is the key's.
        corners = {(1, 0): rect.topRight(), (0, 1): rect.bottomLeft(), (1, 1): rect.bottomRight()}
        corners[0, 0] = rect.topLeft() + QPointF(0, 3.3 * self.fontMetrics().height())
        scores = np.array([[regions.scores[0, down - 1, -right] for right, down in corners]])
        named = set()
        for anchor, label in zip(
            corners, estimate.decide(scores, regions.decision).tolist(), strict=True
        ):
            if label not in named:
                named.add(label)
                text = tr("predicts “{name}”", name=estimate.classes[label])
                canvas.text(text, corners[anchor], theme.class_ink(label), anchor, backed=True)

    def _draw_probe(self, canvas: Canvas) -> None:
        ends, ink = probe_ends(self.frame, self.store.view_state), theme.current.ink
        canvas.lines([ends], ink, 1.5, dashed=True)
        xs, ys = np.vstack([ends, ends.mean(axis=0)]).T
        canvas.markers(xs, ys, markers.handle_marker(ink))
        for end, name in zip(ends, (tr("from"), tr("to")), strict=True):
            canvas.text(
                name, canvas.map.pixel(*end) - QPointF(0, theme.px(9)), ink, (0.5, 1), backed=True
            )
