"""The probability as a surface over the plane, cut by the threshold."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import cut_off
from lrviz.core.base.wording import Phrase
from lrviz.lab.experiment import Experiment
from lrviz.lab.plane import snap
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.regions import Regions
from lrviz.ui.drawing.space import Space, cell_means, ramp
from lrviz.ui.kit import theme
from lrviz.ui.kit.language import tr
from lrviz.ui.views.turning import BoxView

_MESH, _FINE, _SHADES = 25, 49, 8


class Probability3DView(BoxView):
    name = Phrase("Probability in 3D")
    short_name = Phrase("3D")
    tip = Phrase(
        "The probability at every place, as a height. From the side it is the S-curve, and from "
        "above it is the coloured plane. Drag to turn it"
    )

    @staticmethod
    def applies(experiment: Experiment) -> bool:
        return len(experiment.data.features) == 2

    def refresh(self) -> None:
        super().refresh()
        estimate, run = self.snapshot.estimate, self.snapshot.run
        self.invite(tr("drag to turn"))
        straight = estimate.model.binary and self.box.grid(self.frame, 2)[0].flat
        self.turning.poses["side"] = self.uphill(estimate) * straight, 0
        # By the exact fit, so that it holds still and the slope ends up facing the eye.
        facing = self.uphill(run.optimum.estimate if run.optimum else estimate) * straight
        self.turning.poses["tilted"] = (
            facing + self.tilted[0],
            self.tilted[1] if estimate.model.binary else 32,
        )

    def draw(self, canvas: Canvas) -> None:
        space, snapshot = self.turning.space(canvas), self.snapshot
        estimate, binary = snapshot.estimate, snapshot.estimate.model.binary
        regions = Regions(estimate, self.box.grid(self.frame, _FINE)[0], snapshot.decision)
        space.walls()
        if binary:
            self._draw_one(space, regions)
        else:
            self._draw_many(space, regions)
        ticks = {-1.0: "0", 1.0: "1"}
        if binary and 0.08 < (threshold := snapshot.decision.threshold) < 0.92:
            ticks[2 * threshold - 1] = cut_off(threshold)
        up = f"P({snapshot.event})" if binary else tr("probability")
        space.name_axes(self.box.names[0], self.box.names[1], up, list(ticks.items()))

    def _heights(self, regions: Regions) -> Floats:
        """Outputs × ys × xs, from −1 for a probability of 0 to 1."""
        flat = regions.scores.reshape(len(regions.scores), -1)
        return 2 * regions.estimate.model.own_probabilities(flat).reshape(regions.scores.shape) - 1

    def _draw_one(self, space: Space, regions: Regions) -> None:
        colours, canvas, estimate = theme.current, space.canvas, regions.estimate
        _, xs, ys = self.box.grid(self.frame, _FINE)
        heights, cut = self._heights(regions)[0], 2 * regions.decision.threshold - 1
        mesh, step = space.seen(xs, ys, heights), (_FINE - 1) // (_MESH - 1)
        means = cell_means(heights[::step, ::step])
        depths = np.where(
            means > cut, (means - cut) / max(1 - cut, 1e-9), (means - cut) / max(1 + cut, 1e-9)
        )
        shades = ((depths + 1) * _SHADES).astype(np.intp).clip(0, 2 * _SHADES - 1)
        no, yes = (theme.class_colour(each) for each in (1 - estimate.positive, estimate.positive))
        palette = ramp((no, colours.card, yes), _SHADES, 0x60)

        positive = self.box.points.labels == estimate.positive
        levels = 2.0 * positive - 1
        if groups := self.frame.split.groups:
            levels = 2 * groups.shares[estimate.positive, groups.of_row[self.box.rows]] - 1
        points = space.points(self.box.points, levels)
        under = (levels < 0) & (space.tilt < 60)  # from above, none is to be hidden
        points.part(np.flatnonzero(under), points.size).draw(canvas)
        for above, colour in ((False, no), (True, yes)):
            space.patches(
                [(mesh[::step, ::step], np.where((means > cut) == above, shades, -1))], palette
            )
            own = heights >= cut - 0.12 if above else heights <= cut + 0.12
            space.wires(np.where(own[..., None], mesh, np.nan), "#90" + colour[1:], 2 * step)
            if not above:
                space.sheet(cut, colours.threshold)
        if space.tilt < 8 and regions.grid.flat and self.turning.pose == "side":
            order = np.argsort(mesh[::step, ::step, 0], axis=None)[::4]
            across, up, _ = mesh[::step, ::step].reshape(-1, 3)[order].T
            canvas.line(across, up, colours.ink)
        points.part(np.flatnonzero(~under), points.size).draw(canvas)
        for edge in map(self.box.inside, regions.edges()):
            space.line(edge[:, 0], edge[:, 1], cut, colours.ink, 3)
        if space.tilt < 70:
            across, up, _ = max(
                space.seen(np.array([1.0, 1, -1, -1]), np.array([1.0, -1, 1, -1]), cut).tolist()
            )
            canvas.text(
                tr("threshold"),
                canvas.map.pixel(across, up),
                colours.threshold,
                (1, 1.1),
                bold=False,
            )
        self.light_chosen(canvas, points)

    def _draw_many(self, space: Space, regions: Regions) -> None:
        """Each class's surface is in its colour, and fades where it is low."""
        colours, (_, xs, ys) = theme.current, self.box.grid(self.frame, _FINE)
        heights, step = self._heights(regions), (_FINE - 1) // (_MESH - 1)
        hues = map(theme.class_colour, range(len(heights)))
        palette = [
            ramp((each, each), 1, 14 * (at + 1))[0] for each in hues for at in range(_SHADES)
        ]
        meshes = []
        for label, own in enumerate(heights):
            mesh, shares = space.seen(xs, ys, own), (cell_means(own[::step, ::step]) + 1) / 2
            shades = label * _SHADES + (shares * _SHADES).astype(np.intp).clip(0, _SHADES - 1)
            meshes.append((mesh[::step, ::step], np.where(shares > 0.04, shades, -1)))
            high = np.where((own > -0.4)[..., None], mesh, np.nan)
            space.wires(high, "#60" + theme.class_colour(label)[1:], 2 * step)
        space.patches(meshes, palette)
        estimate, plane = regions.estimate, self.frame.experiment.plane
        for edge in regions.edges():
            if len(edge) == 2:
                edge = np.linspace(edge[0], edge[1], 24)
            cases = snap(estimate.terms.features, plane.columns(edge[:, 0], edge[:, 1]))
            tops = estimate.model.own_probabilities(estimate.scores(cases)).max(axis=0)
            across, along = self.box.inside(edge).T
            space.line(across, along, 2 * tops - 1, colours.ink, 2.2)
        points = space.points(self.box.points, np.ones(len(self.box.rows)))
        points.draw(space.canvas)
        for label, place in regions.heartlands().items():
            x, y = self.box.inside(np.array([place])).T
            at = space.canvas.map.pixel(*space.seen(x, y, 1.0)[0, :2])
            space.canvas.text(
                estimate.classes[label], at, theme.class_ink(label), (0.5, 0.5), backed=True
            )
        self.light_chosen(space.canvas, points)
