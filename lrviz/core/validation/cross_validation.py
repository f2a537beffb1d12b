"""A model's predictions for rows that it was not fitted on, and how good they are."""

import math
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural
from lrviz.core.estimate import Estimate
from lrviz.core.results.inference import normal_p_values
from lrviz.core.results.performance import Performance, placements
from lrviz.core.results.profile import Z_95
from lrviz.core.results.term_tests import OTHER_ROWS, same_rows
from lrviz.core.settings import Decision
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import Solution, solve
from lrviz.core.validation.folds import Folds
from lrviz.core.validation.path import tuned
from lrviz.core.validation.refits import (
    MOST_STACKED_CELLS,
    Fragile,
    Refits,
    held_in_memory,
    is_ordinary,
    learns_its_terms,
)

_TOLERANCE = 1e-15
_UNBOUNDED_LOSS = 12.0  # of a row, where its fold's solver was stopped on the way to infinity


class AucDifference(NamedTuple):
    difference: float
    ci_low: float
    ci_high: float
    p_value: float


@dataclass(frozen=True, eq=False)
class OutOfFold:
    like: Estimate
    folds: Folds
    scores: Floats  # outputs × the folds' entries
    unsettled: Mask  # the folds with no finite optimum, or none within reach
    flat: bool  # no fold has a slope, so that pooling would rank only their intercepts

    def performance(self, decision: Decision, entries: slice = slice(None)) -> Performance:
        weights = self.folds.weights[entries]
        kept = weights > 0
        if not kept.any():
            return Performance(None, None, None, None)
        scores, labels = self.scores[:, entries][:, kept], self.folds.labels[entries][kept]
        pooled = Performance.of(self.like, scores, labels, weights[kept], decision)
        if self.flat and pooled.auc is not None:
            pooled = replace(pooled, auc=0.5)
        return replace(pooled, log_loss=None) if self._unbounded else pooled

    def std_errors(self, decision: Decision) -> Performance:
        """Of each measure's mean over the folds in which it has a value."""
        each_fold = (astuple(self.performance(decision, each)) for each in self.folds.entries)
        known = (
            [each for each in values if each is not None] for values in zip(*each_fold, strict=True)
        )
        return Performance(
            *(
                float(np.std(each, ddof=1)) / len(each) ** 0.5 if len(each) > 1 else None
                for each in known
            )
        )

    @cached_property
    def _unbounded(self) -> bool:
        doubtful = self.unsettled[self.folds.of_entry] & (self.folds.weights > 0)
        losses = self.like.row_losses(self.scores[:, doubtful], self.folds.labels[doubtful])
        return bool((losses > _UNBOUNDED_LOSS).any())

    @property
    def notes(self) -> list[str]:
        notes = self.folds.notes
        if count := int(self.unsettled.sum()):
            notes.append(
                Plural(
                    count,
                    "1 fold has no finite optimum, so it predicts from where its solver stopped.",
                    "{n:,} folds have no finite optimum, so they predict from where their solver "
                    "stopped.",
                )
            )
        if self._unbounded:
            notes.append(
                Phrase("Some rows are then wrong with certainty, so the log-loss has no bound.")
            )
        return notes

    def auc_against(self, other: "OutOfFold") -> AucDifference:
        """Paired by case (DeLong et al. 1988), over the cases that both score."""
        ours, theirs = self.folds, other.folds
        if not same_rows(ours.data, theirs.data):
            raise InputError(OTHER_ROWS)
        if not (
            np.array_equal(ours.rows, theirs.rows) and np.array_equal(ours.cases, theirs.cases)
        ):
            raise InputError(Phrase("The two were validated on different folds."))
        if len(ours.data.classes) > 2:
            raise InputError(Phrase("AUC is compared for two classes."))
        kept, name = (ours.weights > 0) & (theirs.weights > 0), ours.data.classes[1]
        weights, cases, yes = ours.weights[kept], ours.cases[kept], ours.labels[kept] == 1
        leads = []
        for each in (self, other):
            logs, at = (
                each.like.log_probabilities(each.scores[:, kept]),
                each.like.classes.index(name),
            )
            leads.append(logs[at] - logs[1 - at])
        variance = difference = 0.0
        for side, sign in ((yes, 1), (~yes, -1)):
            gaps = np.subtract(*(placements(sign * each, side, weights) for each in leads))
            shares, count = weights[side] / weights[side].sum(), cases[side].sum()
            difference = float(shares @ gaps)
            variance += (
                np.square(shares * (gaps - difference))
                @ (1 / cases[side])
                * count
                / max(count - 1, 1)
            )
        error = math.sqrt(variance)
        p_value = float(normal_p_values(np.array(difference / error))) if error else math.nan
        return AucDifference(
            difference, difference - Z_95 * error, difference + Z_95 * error, p_value
        )


def cross_validate(
    solution: Solution,
    folds: Folds,
    seed: int = 0,
    progress: Callable[[float], object] | None = None,
) -> OutOfFold:
    """Each fold learns its own scaling, its knots and any penalty that is set to be chosen."""
    problem, data = solution.problem, folds.data
    quick = _all_at_once(solution, folds)
    scores = np.empty((len(solution.estimate.theta), len(folds.rows)))
    unsettled, flat = np.zeros(folds.count, dtype=bool), True
    for fold, held in enumerate(folds.entries):
        if (estimate := quick.get(fold)) is None:
            training, pulse = data.part(folds.training_cases(fold)), problem.design.pulse
            settings = tuned(training, problem.settings, folds.count, seed, pulse)[0]
            own = solve(Problem.pose(training, settings, pulse))
            estimate, unsettled[fold] = own.estimate, not own.converged
        scores[:, held] = estimate.scores(data.columns[:, folds.rows[held]])
        flat &= not estimate.theta[:, 1:].any()
        if progress:
            progress((fold + 1) / folds.count)
    return OutOfFold(solution.estimate, folds, scores, unsettled, flat)


def _all_at_once(solution: Solution, folds: Folds) -> dict[int, Estimate]:
    """By fold, those that are a few Newton steps from the whole's fit."""
    settings, size = solution.problem.settings, solution.estimate.theta.size
    large = max(
        folds.count * size * size, folds.data.rows * max(folds.count, len(solution.problem.terms))
    )
    own_terms = settings.tuned or learns_its_terms(solution.problem, settings.shrunk)
    if own_terms or large > MOST_STACKED_CELLS or not is_ordinary(solution):
        return {}
    problem = held_in_memory(solution.problem)
    refits = Refits(problem, np.array([*map(folds.training_cases, range(folds.count))]))
    thetas, found = refits.from_optimum(solution, _TOLERANCE)
    if not settings.shrunk:
        found &= refits.identified(Fragile.everything(problem))
    return {fold: problem.estimate(thetas[fold]) for fold in np.flatnonzero(found).tolist()}
