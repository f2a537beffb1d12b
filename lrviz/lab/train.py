"""Step-by-step training, for watching."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.data.dataset import Dataset
from lrviz.core.objective.objective import Objective, Point
from lrviz.core.optimisers import Sees, Step
from lrviz.core.settings import ModelSettings, TrainingSettings
from lrviz.core.solver.problem import Problem, check_fit, check_hessian
from lrviz.lab.pixels import are_named_as_pixels

_START_TURN = math.radians(115)
_START_LENGTH = 1.2
_MOST_SHUFFLED = 1_000_000  # cases of a table of counts; more are drawn with replacement


@dataclass(frozen=True)
class Batches:
    """The cases that each step sees. Every epoch is a new shuffle, fixed by the seed."""

    cases: int
    size: int
    seed: int

    @classmethod
    def of(cls, training: TrainingSettings, cases: int, seed: int) -> "Batches":
        sizes = {Sees.ALL: cases, Sees.ONE: 1, Sees.BATCH: min(training.batch_size, cases)}
        return cls(cases, sizes[training.method.sees], seed)

    @property
    def per_epoch(self) -> int:
        return math.ceil(self.cases / self.size)

    @property
    def stochastic(self) -> bool:
        return self.size < self.cases

    def after(self, step: int, data: Dataset) -> Ints:
        """The rows that lead from this step to the next. An epoch's batches are evenly sized."""
        epoch, index = divmod(step, self.per_epoch)
        start, stop = (self.cases * each // self.per_epoch for each in (index, index + 1))
        if self.cases > max(data.rows, _MOST_SHUFFLED):
            random = np.random.default_rng([self.seed, epoch, index])
            return data.rows_of(random.integers(self.cases, size=stop - start))
        return data.rows_of(_shuffle(self.cases, self.seed, epoch)[start:stop])


@lru_cache(maxsize=2)  # the epoch in training, and the one on screen
def _shuffle(cases: int, seed: int, epoch: int) -> Ints:
    return np.random.default_rng([seed, epoch]).permutation(cases)


def poor_start(problem: Problem, seed: int) -> Floats:
    """Log-odds by standardised terms: a straight boundary that points well away from a good one.

    They depend on neither the model nor the classes' names, so runs can be compared.
    """
    objective = problem.objective()
    if are_named_as_pixels(problem.data.features):  # two bright corners would only distract
        return np.zeros((objective.outputs, len(problem.terms)))
    downhill = -objective.evaluate(np.zeros(objective.size)).gradient.reshape(objective.outputs, -1)
    linear = [
        position
        for position, term in enumerate(problem.terms.listed)
        if len(term.factors) == 1 and (problem.idle is None or position not in problem.idle)
    ][:2]
    turn = _START_TURN * (-1) ** seed
    rotation = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    turned = downhill[:, linear] @ rotation[: len(linear), : len(linear)]
    start = np.zeros_like(downhill)
    start[:, linear] = turned * _START_LENGTH / (np.linalg.norm(turned, axis=1).max() or 1.0)
    return start


def check_training(data: Dataset, fitting: ModelSettings, training: TrainingSettings) -> None:
    check_fit(data, fitting)
    if training.method.uses_hessian:
        check_hessian(data, fitting, training.method.label)


def train(
    objective: Objective,
    data: Dataset,
    theta: Floats,
    training: TrainingSettings,
    batches: Batches,
    value_at: Callable[[Floats], float],
) -> Iterator[tuple[Point, Step]]:
    """Without end: the objective, and the step that is taken from there. A stochastic step does
    not need the objective's value, and `value_at` gives it."""
    optimiser = training.method(objective)
    for index in itertools.count():
        if batches.stochastic:
            rows, weights = batches.after(index, data), None
            if data.sampling_weights is not None:
                weights = data.sampling_weights[rows] * (data.cases / data.total)
            gradient = objective.batch_gradient(theta, rows, weights)
            point = Point(theta, value_at(theta), gradient, None)
        else:
            point = objective.evaluate(theta, optimiser.uses_hessian)
        step = optimiser.step(point, training.rate_at(index))
        yield point, step
        theta = step.theta
