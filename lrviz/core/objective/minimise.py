"""Newton's method that reuses a Hessian for as long as that is cheaper than a new one."""

import math
from typing import NamedTuple

from lrviz.core.base.arrays import Floats
from lrviz.core.objective.objective import Minimisable, Point
from lrviz.core.objective.quadratic import Quadratic

FINE = 1e-16  # above the least mean loss: six significant digits, and some to spare
_MOST_STEPS = 300
_NEAR = 1e-7  # no step that promises more than this is the last
_FLOOR = 1e-13  # where a loss with no finite optimum is given up


class Minimum(NamedTuple):
    theta: Floats
    value: float
    converged: bool
    last: Point  # the last one evaluated, one tiny step before `theta`


def minimise(
    objective: Minimisable,
    point: Point,
    tolerance: float,
    hessian: Floats | None = None,
    thrifty: bool = True,
) -> Minimum:
    """Go on until the value is within `tolerance` of its least.

    `hessian` is a guess to go by, for a first point that has none.
    """
    cost = objective.hessian_cost if thrifty else 0.0
    quadratic = None if hessian is None else Quadratic(hessian, objective.l1)
    previous_gain, age = 0.0, 0
    for _ in range(_MOST_STEPS):
        own = point.inverse or point.hessian
        fresh = own is not None
        if own is not None:
            quadratic, age = Quadratic(own, objective.l1), 0
        assert quadratic is not None
        move, gain = quadratic.step(point)
        if not -_FLOOR < gain < math.inf:  # rounding has spoilt the Hessian
            return Minimum(point.theta, point.value, False, point)
        gain = max(gain, 0.0)
        shrink = min(gain / previous_gain, 1.0) if previous_gain else 1.0
        if (gain <= _NEAR and gain * shrink <= tolerance) or (fresh and gain <= _FLOOR):
            return Minimum(point.theta + move, point.value - gain, True, point)

        steps_left = math.log(tolerance / gain) / math.log(min(shrink, 0.9))
        renew = (fresh and cost < 1) or (age >= max(2.0, cost / 4) and steps_left > cost + 3)
        reached = line_search(objective, point, move, gain, renew)
        if reached is None:
            if fresh:
                break
            reached = objective.evaluate(point.theta, hessian=True)
        elif not renew:
            quadratic.update(point, reached)
        point, previous_gain, age = reached, gain, age + 1
    return Minimum(point.theta, point.value, previous_gain <= 1e-10, point)


def minimise_thoroughly(objective: Minimisable, theta: Floats) -> Minimum:
    """With a new Hessian at each step."""
    return minimise(objective, objective.evaluate(theta, hessian=True), FINE, thrifty=False)


def line_search(
    objective: Minimisable, start: Point, move: Floats, gain: float, hessian: bool = False
) -> Point | None:
    """Halve the move until it yields a part of the gain promised (Armijo); None if none does."""
    rounding = 1e-14 * abs(start.value)
    for _ in range(120):
        point = objective.evaluate(start.theta + move, hessian)
        if point.value <= start.value - 1e-4 * gain + rounding:
            return point
        move, gain = move / 2, gain / 2
    return None
