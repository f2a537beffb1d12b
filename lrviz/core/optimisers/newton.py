"""Newton's method with a backtracking line search."""

from lrviz.core.base.wording import Phrase
from lrviz.core.objective.minimise import line_search
from lrviz.core.objective.objective import Minimisable, Point
from lrviz.core.objective.quadratic import Quadratic
from lrviz.core.optimisers.base import Optimiser, Step


class Newton(Optimiser):
    name = "newton"
    label = Phrase("Newton's method")
    formula = r"\theta \leftarrow \theta + t\,d, \quad d = -H^{-1} g"
    uses_rate = False
    uses_hessian = True
    tolerance = 1e-10

    def step(self, point: Point, rate: float) -> Step:
        assert point.hessian is not None
        return searched_step(self.objective, point, Quadratic(point.hessian, self.objective.l1))


def searched_step(objective: Minimisable, point: Point, quadratic: Quadratic) -> Step:
    move, gain = quadratic.step(point)
    theta = (line_search(objective, point, move, gain) or point).theta
    return Step(theta, {"g": point.gradient, "d": move}, {"t·d": theta - point.theta})
