"""The objective over two coefficients, with the others held."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.subsample import subsample
from lrviz.lab.plane import Span
from lrviz.lab.run import Run

SurfaceAxes = tuple[int, int]  # positions among the coefficients
MOST_ROWS = 5000
_FURTHEST = 10.0  # a standardised coefficient, where there is no finite optimum to centre on
_REACH = 1.5  # of the rays, for spans of 1
_RINGS = np.linspace(0, 1, 19) ** 2.2


@dataclass(frozen=True, eq=False)
class Surface:
    """Heights along rays from the optimum, crowded into the valley if there is one."""

    held: Floats  # every coefficient, as it is trained
    spans: tuple[Span, Span]
    xs: Floats  # rays × rings
    ys: Floats
    heights: Floats
    sampled: bool

    def inside(self, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
        """With the optimum at 0, and the spans from −1 to 1."""
        (left, right), (bottom, top) = self.spans
        return 2 * (xs - left) / (right - left) - 1, 2 * (ys - bottom) / (top - bottom) - 1

    def height_at(self, xs: Floats, ys: Floats) -> Floats:
        """Between the two nearest rays, and the two nearest rings."""
        across, up = self.inside(self.xs[:-1, -1], self.ys[:-1, -1])
        angles, (x, y) = np.arctan2(up, across), self.inside(xs, ys)
        turns = (np.arctan2(y, x) - angles[0]) % (2 * np.pi)
        rays = np.interp(turns, np.append(angles - angles[0], 2 * np.pi), range(len(angles) + 1))
        rings = np.interp(np.hypot(x, y), _REACH * _RINGS, range(len(_RINGS)))
        ray, ring = (
            rays.astype(np.intp).clip(max=len(angles) - 1),
            rings.astype(np.intp).clip(max=len(_RINGS) - 2),
        )
        near, far = (
            self.heights[each, ring]
            + (rings - ring) * (self.heights[each, ring + 1] - self.heights[each, ring])
            for each in (ray, ray + 1)
        )
        heights: Floats = near + (rays - ray) * (far - near)
        return heights


surveyed: WeakKeyDictionary[Run, dict[SurfaceAxes, Surface]] = WeakKeyDictionary()


def axes_for(run: Run, wanted: SurfaceAxes) -> SurfaceAxes:
    """Those, if the run has them."""
    size = run.objective.size
    return wanted if len({*wanted} & {*range(size)}) == 2 else (0, size - 1)


def survey(run: Run, axes: SurfaceAxes) -> Surface:
    """Slow, unless it is the run's latest, which is kept in `surveyed`."""
    surface = surveyed.get(run, {}).get(axes) or _survey(run, axes)
    surveyed[run] = {axes: surface}
    return surface


def _survey(run: Run, axes: SurfaceAxes) -> Surface:
    assert run.optimum is not None
    problem, objective, picked = run.problem, run.objective, list(axes)
    best = run.standardised(run.optimum.estimate)
    if not run.optimum.converged:
        best = best * min(1.0, _FURTHEST / (np.abs(best).max() or 1.0))
    held = run.standard_terms.carry(best, problem.terms).ravel()
    sampled = problem.data.rows > MOST_ROWS
    if sampled:
        objective = objective.on_rows(*subsample(problem.data, run.standard_terms, MOST_ROWS))

    centre, start = held[picked], run.history.thetas[0, picked]
    least = np.linalg.norm(
        run.standard_terms.carry(np.eye(len(problem.terms)), problem.terms), axis=0
    )
    least = np.tile(least, objective.outputs)[picked]
    reach = 1.25 * np.maximum(np.abs(start - centre), np.where(least > 0, 1.2 * least, 1.0))

    # Half of the rays are even in the picture, and half even by the valley's own measure.
    bend = objective.hessian(held)[np.ix_(picked, picked)] * np.outer(reach, reach)
    values, vectors = np.linalg.eigh(bend)
    circle = np.exp(2j * np.pi * (np.arange(32) + 0.5) / 32)
    widths = np.maximum(values, 1e-14 * values[-1] + 1e-300) ** -0.5
    across, up = (vectors * widths) @ np.array([circle.real, circle.imag])
    angles = np.sort(np.concatenate([np.angle(circle), np.arctan2(up, across)]))
    rays = np.outer(np.exp(1j * np.append(angles, angles[0])), _REACH * _RINGS)
    xs, ys = centre[0] + reach[0] * rays.real, centre[1] + reach[1] * rays.imag

    theta, heights = held.copy(), np.empty(xs.shape)
    for index in np.ndindex(xs.shape):
        theta[picked] = xs[index], ys[index]
        heights[index] = objective.evaluate(theta).value
    (left, bottom), (right, top) = (centre - reach).tolist(), (centre + reach).tolist()
    return Surface(held, ((left, right), (bottom, top)), xs, ys, heights.clip(max=1e100), sampled)
