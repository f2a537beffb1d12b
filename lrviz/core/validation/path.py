"""The coefficients and the cross-validated loss along the strength of a penalty."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.design import Pulse, no_pulse
from lrviz.core.data.level_design import lay_out
from lrviz.core.results.result import Tuning
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem, check_hessian
from lrviz.core.solver.solve import solve
from lrviz.core.validation.folds import USUAL_FOLDS, Folds
from lrviz.core.validation.refits import (
    MOST_STACKED_CELLS,
    Refits,
    held_in_memory,
    learns_its_terms,
)

PenaltyName = Literal["l1", "l2"]
_STRENGTHS, _MOST_STRENGTHS = 50, 1000
_TOLERANCE = 1e-11  # of the mean loss
_CHUNK_CELLS, _LONGEST_CHUNK = 14_000, 6  # small fits take several strengths at once


@dataclass(frozen=True, eq=False)
class PathSoFar:
    """The strongest first. Until it is whole, the arrays are shorter than `strengths`."""

    problem: Problem
    strengths: Floats
    thetas: Floats  # strengths × outputs × standardised terms, on all the rows
    fold_losses: Floats  # strengths × folds: the mean over the rows held out
    fold_weights: Floats
    notes: tuple[str, ...]

    @property
    def whole(self) -> bool:
        return len(self.thetas) == len(self.strengths)

    @property
    def cv_loss(self) -> Floats:
        return np.average(self.fold_losses, axis=1, weights=self.fold_weights)

    @property
    def cv_error(self) -> Floats:
        """The standard error of the folds' mean."""
        squares = np.square(self.fold_losses - self.cv_loss[:, None]) @ self.fold_weights
        others = max(int(np.count_nonzero(self.fold_weights)) - 1, 1)
        return np.sqrt(squares / float(self.fold_weights.sum()) / others)

    @property
    def best(self) -> int:
        return int(self.cv_loss.argmin())

    @property
    def one_se(self) -> int:
        """The strongest whose loss is within a standard error of the best."""
        return int((self.cv_loss <= (self.cv_loss + self.cv_error)[self.best]).argmax())


def tuned(
    data: Dataset,
    settings: ModelSettings,
    folds: int,
    seed: int,
    pulse: Pulse = no_pulse,
    progress: Callable[[float], object] | None = None,
) -> tuple[ModelSettings, Tuning | None]:
    """With the strength filled in, if cross-validation is to choose it."""
    if not settings.tuned:
        return settings, None
    penalty: PenaltyName = "l1" if settings.tuned == "l1" else "l2"
    dealt = Folds.dealt(data, min(folds or USUAL_FOLDS, data.cases), seed)
    for path in penalty_path(data, settings, penalty, None, dealt, pulse):
        if progress:
            progress(len(path.thetas) / len(path.strengths))
    strengths = path.strengths.tolist()
    tried = len(strengths), strengths[0], strengths[-1]
    best, loss = strengths[path.best], float(path.cv_loss[path.best])
    tuning = Tuning(penalty, best, strengths[path.one_se], loss, dealt.count, seed, tried)
    return settings.with_strength(penalty, best), tuning


def penalty_path(
    data: Dataset,
    settings: ModelSettings,
    penalty: PenaltyName,
    strengths: Floats | None,
    folds: Folds,
    pulse: Pulse = no_pulse,
) -> Iterator[PathSoFar]:
    """Yields it as it grows. The settings' other penalty stays as it is."""
    settings = settings.with_strength(penalty, 1.0)
    check_hessian(data, settings, Phrase("A penalty's path"))
    problem = held_in_memory(Problem.pose(data, settings, pulse))
    strengths = _usual_strengths(problem, penalty) if strengths is None else _checked(strengths)
    together = not learns_its_terms(problem, penalised=True)
    size = problem.model.outputs(len(data.classes)) * len(problem.terms)
    together &= (folds.count + 1) * max(data.rows, size * size) <= MOST_STACKED_CELLS
    if together:
        cases = np.array([_own_cases(data), *map(folds.training_cases, range(folds.count))])
        groups = [Refits(problem, cases)]
    else:
        parts = (data.part(folds.training_cases(fold)) for fold in range(folds.count))
        problems = [problem, *(Problem.pose(each, settings, pulse) for each in parts)]
        groups = [Refits(each, _own_cases(each.data)[None]) for each in problems]
    owners = [group.problem for group in groups for _ in group.cases][1:]
    held = [data.columns[:, folds.rows[each]] for each in folds.entries]
    judges = [
        _Judge(*each, folds, fold) for fold, each in enumerate(zip(owners, held, strict=True))
    ]
    fold_weights = np.array([each.total for each in judges])

    chunk = min(
        max(_CHUNK_CELLS // (data.rows * len(groups[0].cases) * size // len(problem.terms)), 1),
        _LONGEST_CHUNK,
    )
    thetas = np.empty((len(strengths), size // len(problem.terms), len(problem.terms)))
    losses, done = np.empty((len(strengths), folds.count)), 0
    for found in zip(*(_follow(group, penalty, strengths, chunk) for group in groups), strict=True):
        fits = np.concatenate(found, axis=1)  # strengths × fits × outputs × terms
        rows = slice(done, done := done + len(fits))
        thetas[rows] = fits[:, 0]
        for fold, judge in enumerate(judges):
            losses[rows, fold] = judge.losses(fits[:, fold + 1])
        yield PathSoFar(
            problem,
            strengths,
            thetas[:done],
            losses[:done],
            fold_weights,
            tuple(folds.notes) if done == len(strengths) else (),
        )


def _own_cases(data: Dataset) -> Floats:
    return np.ones(data.rows) if data.frequencies is None else data.frequencies


class _Judge:
    """The mean loss on the rows that one fold holds out."""

    def __init__(self, problem: Problem, columns: Floats, folds: Folds, fold: int) -> None:
        held, terms = folds.entries[fold], problem.terms
        self._like = problem.estimate(
            np.zeros((problem.model.outputs(len(problem.data.classes)), len(terms)))
        )
        self._design, self._labels = lay_out(terms, columns, MOST_STACKED_CELLS), folds.labels[held]
        weights = folds.weights[held]
        if problem.data.unbalanced:  # the loss is weighed as the fit is
            weights = weights / folds.data.totals[self._labels]
        self.total = float(weights.sum())
        self._shares = weights / (self.total or 1.0)

    def losses(self, thetas: Floats) -> Floats:
        scorer = self._design.scorer(thetas.swapaxes(0, 1).reshape(-1, self._design.size))
        scores = scorer(self._design.block(slice(None))).reshape(thetas.shape[1], -1)
        losses = self._like.row_losses(scores, np.tile(self._labels, len(thetas)))
        return losses.reshape(len(thetas), -1) @ self._shares


def _follow(
    refits: Refits, penalty: PenaltyName, strengths: Floats, chunk: int
) -> Iterator[Floats]:
    """Strengths × fits × outputs × terms, a chunk at a time, each started from those before it."""
    problem, fits = refits.problem, len(refits.cases)
    first = replace(problem, settings=problem.settings.with_strength(penalty, strengths[0]))
    starts = [np.tile(each.theta, (1, fits, 1)) for each in solve(first).optima]
    logs, stacks = np.log(strengths), refits.stacks(chunk)
    for at in range(0, len(strengths), chunk):
        wanted = np.resize(strengths[at : at + chunk], chunk)  # the last chunk is filled up
        l2, l1 = (
            wanted if name == penalty else np.full(chunk, getattr(problem.settings, name))
            for name in ("l2", "l1")
        )
        count, found = min(chunk, len(strengths) - at), []
        for index, stack in enumerate(stacks):
            penalties = refits.penalties(stack.objective.outputs, l2, l1)
            known = starts[index]
            start = (
                known.repeat(chunk, axis=0)
                if not at
                else _extrapolated(
                    logs[at - len(known) : at], known, np.log(wanted), bool(l1.any())
                )
            )
            start = start.reshape(chunk * fits, -1)
            theta, reached = stack.minimise(start, penalties, _TOLERANCE)
            for stray in np.flatnonzero(~reached).tolist():
                theta[stray] = stack.minimise_one(
                    stray, known[-1, stray % fits], penalties, _TOLERANCE
                )
            theta = theta.reshape(chunk, fits, -1)[:count]
            starts[index] = np.concatenate([known[: len(known) * bool(at)], theta])[-4:]
            found.append(theta.reshape(count, fits, -1, len(problem.terms)))
        yield np.concatenate(found, axis=2)


def _extrapolated(places: Floats, known: Floats, wanted: Floats, has_kinks: bool) -> Floats:
    """By a polynomial through the last few, where the strengths are close enough for that."""
    steps = np.abs(np.diff(np.append(places, wanted[0])))
    count = (
        1
        if steps.max() > 0.7 or steps.min() < 0.3 * steps.max()
        else 2
        if has_kinks or len(wanted) > 1
        else 4
    )
    places, known = places[-count:] - places[-1], known[-count:]
    reach = (wanted - wanted[0] - steps[-1]).clip(-5 * steps[-1], 0)
    weights = np.vander(reach, len(places)) @ np.linalg.inv(np.vander(places))
    guess = np.tensordot(weights, known, 1)
    return np.where(guess * known[-1] > 0, guess, 0.0) if has_kinks else guess


def _usual_strengths(problem: Problem, penalty: PenaltyName) -> Floats:
    """From where the lasso keeps no term, or the ridge all but none, down by a fixed ratio."""
    steepest = 0.0
    for objective in problem.objectives():
        members = objective.model.members(objective.targets, objective.outputs)
        shares = np.average(members, axis=1, weights=objective.weights)[-objective.outputs :]
        theta = np.zeros((objective.outputs, objective.design.size))
        theta[:, 0] = objective.model.link(shares)
        gradient = objective.evaluate(theta.ravel()).gradient.reshape(theta.shape)[:, 1:]
        if not problem.settings.standardise:
            gradient = gradient * np.where(
                problem.terms.constant[1:], 0.0, problem.terms.scale
            ) ** (1 if penalty == "l1" else 2)
        steepest = max(steepest, float(np.abs(gradient).max(initial=0)))
    top, wide = max(steepest, 1e-6), problem.data.cases < 2 * len(problem.terms)
    top, ratio = (top, 1e-3) if penalty == "l1" else (100 * top, 1e-6)
    return np.geomspace(min(top, 1e6), min(top, 1e6) * ratio * 10**wide, _STRENGTHS)


def _checked(strengths: Floats) -> Floats:
    if not (
        0 < strengths.size <= _MOST_STRENGTHS and 0 < strengths.min() <= strengths.max() <= 1e6
    ):
        raise InputError(
            Phrase(
                "Give 1 to {most:,} strengths, each above 0 and at most a million.",
                most=_MOST_STRENGTHS,
            )
        )
    return np.unique(strengths)[::-1]
