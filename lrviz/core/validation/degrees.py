"""The training and the cross-validated loss at each degree: overfitting as a curve."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lrviz.core.data.dataset import Dataset
from lrviz.core.data.design import Pulse
from lrviz.core.results.performance import Performance
from lrviz.core.settings import Decision, ModelSettings
from lrviz.core.solver.problem import Problem, count_coefficients
from lrviz.core.solver.solve import solve
from lrviz.core.validation.cross_validation import cross_validate
from lrviz.core.validation.folds import Folds
from lrviz.core.validation.path import tuned

_MOST_COEFFICIENTS = 300


class DegreeLoss(NamedTuple):
    """A loss is None where it has no bound."""

    degree: int
    training: float | None
    validated: float | None
    error: float | None


def degrees_for(data: Dataset, settings: ModelSettings) -> list[int]:
    """Those that are small enough to be worth the wait."""
    offered = map(int, ModelSettings.declared()["degree"].stops)
    return [
        degree
        for degree in offered
        if degree <= settings.degree
        or count_coefficients(data, replace(settings, degree=degree)) <= _MOST_COEFFICIENTS
    ]


def degree_path(
    settings: ModelSettings, folds: Folds, seed: int, pulse: Pulse
) -> Iterator[DegreeLoss]:
    data, decision = folds.data, Decision()
    for degree in degrees_for(data, settings):
        own = tuned(data, replace(settings, degree=degree), folds.count, seed, pulse)[0]
        solution = solve(Problem.pose(data, own, pulse))
        found = cross_validate(solution, folds, seed)
        yield DegreeLoss(
            degree,
            Performance.of_estimate(solution.estimate, data, decision).log_loss,
            found.performance(decision).log_loss,
            found.std_errors(decision).log_loss,
        )
