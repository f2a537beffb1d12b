"""The losses that a run records at each step.

On many rows a pass would dwarf a stochastic step. A sample then gives how far each loss is above
the exact fit's own, so the error fades as the run nears that.
"""

from dataclasses import dataclass, replace

from lrviz.core.base.arrays import Floats
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.subsample import subsample
from lrviz.core.estimate import Estimate
from lrviz.core.objective.objective import Objective
from lrviz.core.solver.problem import Problem

SAMPLED_FROM, _SAMPLE = 50_000, 10_000  # rows


@dataclass(frozen=True, eq=False)
class StepLosses:
    problem: Problem
    objective: Objective
    training: Dataset
    held_out: Dataset | None
    shifts: tuple[float, float, float] = (0.0, 0.0, 0.0)  # of the three losses below
    least: float = -float("inf")

    def value(self, theta: Floats) -> float:
        return max(self.objective.evaluate(theta).value + self.shifts[0], self.least)

    def shown(self, estimate: Estimate, value: float) -> float:
        """Among many classes, a loss that the models can be compared by."""
        if estimate.model.binary or (estimate.model.joint and not self.problem.settings.shrunk):
            return value
        return estimate.mean_loss(self.training) + self.shifts[1]

    def of_held_out(self, estimate: Estimate) -> float:
        return estimate.mean_loss(self.held_out) + self.shifts[2] if self.held_out else 0.0

    def sampled(self, best: Estimate, value: float, shown: float, held_out: float) -> "StepLosses":
        """Given the three losses of the exact fit."""
        terms = self.problem.terms

        def some_of(data: Dataset) -> Dataset:
            rows, weights = subsample(data, terms, min(_SAMPLE, data.rows))
            return replace(data.take(rows), frequencies=None, sampling_weights=weights)

        few = StepLosses(
            self.problem,
            self.objective.on_rows(*subsample(self.training, terms, _SAMPLE)),
            some_of(self.training),
            self.held_out and some_of(self.held_out),
        )
        own = few.value(best.terms.carry(best.theta, terms).ravel())
        shifts = value - own, shown - few.shown(best, own), held_out - few.of_held_out(best)
        return replace(few, shifts=shifts, least=value)
