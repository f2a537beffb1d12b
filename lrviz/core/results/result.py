"""A fit as it is reported: the exact one, or one step of a run."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.estimate import Estimate
from lrviz.core.results.diagnose import IMPRECISE, Diagnosis, diagnose
from lrviz.core.results.inference import Inference
from lrviz.core.settings import Sampling, TrainingSettings
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import Solution


class RunProgress(NamedTuple):
    training: TrainingSettings
    step: int
    gap: float  # how far the objective is above its least


@dataclass(frozen=True)
class Tuning:
    """How a strength was chosen: as the one with the least cross-validated loss."""

    penalty: str
    strength: float
    one_se: float
    cv_loss: float
    folds: int
    seed: int
    strengths: tuple[int, float, float]  # how many were tried, from and to


@dataclass(frozen=True, eq=False)
class Result:
    problem: Problem
    estimate: Estimate
    log_likelihood: float | None
    converged: bool
    diagnoses: tuple[Diagnosis, ...]
    inference: Inference | None = None  # only for the exact fit
    progress: RunProgress | None = None  # only for a step of a run
    held_out: Dataset | None = None
    sampling: Sampling | None = None  # which says whether to cross-validate
    tuning: Tuning | None = None

    @property
    def judged(self) -> Dataset:
        """The training rows. Balancing weighs the fit, and not the measures of its predictions."""
        return self.problem.data.unbalanced or self.problem.data

    @cached_property
    def provisional(self) -> "Result":
        inference = self.inference and Inference(self.inference.solution, provisional=True)
        return replace(self, inference=inference)

    @property
    def outcome(self) -> str:
        """Of an exact fit, in a few words."""
        if self.converged:
            return Phrase("exact optimum")
        if IMPRECISE in self.diagnoses:
            return Phrase("optimum out of reach")
        return Phrase("no finite optimum")

    @classmethod
    def exact(
        cls,
        solution: Solution,
        held_out: Dataset | None = None,
        sampling: Sampling | None = None,
        tuning: Tuning | None = None,
    ) -> "Result":
        inference = Inference(solution)
        return cls(
            solution.problem,
            solution.estimate,
            solution.log_likelihood,
            solution.converged,
            diagnose(inference),
            inference,
            held_out=held_out,
            sampling=sampling,
            tuning=tuning,
        )
