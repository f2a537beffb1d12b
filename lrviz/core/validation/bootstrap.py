"""The fit again on resamples of its cases, drawn with replacement."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.estimate import Estimate
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import Solution, solve
from lrviz.core.validation.refits import Fragile, Refits, held_in_memory, is_ordinary

MOST_RESAMPLES = 100_000
_MOST_NUMBERS = 100_000_000
_FEWEST = 40  # so that one lies in each tail
_GROUP_CELLS = 1 << 19
_TOLERANCE = 1e-7  # of the summed loss: 0.0005 standard errors
_FOR_A_PICTURE = 1e-2  # which the last step leaves far behind


@dataclass(frozen=True, eq=False)
class Resamples:
    like: Estimate
    thetas: Floats  # so far: resamples × outputs × standardised terms; NaN where there is no fit
    count: int

    @cached_property
    def fitted(self) -> Mask:
        fitted: Mask = ~np.isnan(self.thetas[:, 0, 0])
        return fitted

    @cached_property
    def coefficients(self) -> Floats:
        """Resamples × the reported coefficients, in the data's units."""
        thetas, terms = self.thetas, self.like.terms
        contrasts = self.like.model.contrasts(thetas.swapaxes(0, 1)).swapaxes(0, 1)
        return terms.in_units(contrasts.reshape(-1, len(terms))).reshape(len(thetas), -1)

    @cached_property
    def limits(self) -> Floats:
        """The 2.5th and the 97.5th percentile. Withheld if over 2.5% have no fit, since those may
        be a whole tail."""
        if self.fitted.mean() < 0.975 or len(self.thetas) < _FEWEST:
            return np.full((2, self.coefficients.shape[1]), np.nan)
        return np.quantile(self.coefficients[self.fitted], [0.025, 0.975], axis=0)

    @property
    def note(self) -> str:
        lost, count = int((~self.fitted).sum()), len(self.thetas)
        if self.count < _FEWEST:
            return Phrase("Percentile intervals need at least {count} resamples.", count=_FEWEST)
        if lost > 0.025 * count:
            return Phrase(
                "{lost:,} of {count:,} resamples have no finite estimate, which is too many for "
                "percentile intervals.",
                lost=lost,
                count=count,
            )
        return (
            Phrase(
                "{lost:,} of {count:,} resamples have no finite estimate, and are left out.",
                lost=lost,
                count=count,
            )
            if lost
            else ""
        )


def bootstrap(
    solution: Solution, count: int, seed: int, patient: bool = True
) -> Iterator[Resamples]:
    """Yields them as they come. Knots and a penalty's strength stay as they are in the whole.

    Unless `patient` they are rough, and one that Newton's steps do not settle has no fit.
    """
    like = solution.estimate
    if not (
        isinstance(count, int | np.integer)
        and 1 <= count <= min(MOST_RESAMPLES, _MOST_NUMBERS // like.theta.size)
    ):
        most = min(MOST_RESAMPLES, _MOST_NUMBERS // like.theta.size)
        raise InputError(Phrase("The number of resamples must be from 1 to {most:,}.", most=most))
    if not solution.converged:
        raise InputError(Phrase("The fit has no finite optimum, so nor has any resample of it."))
    ordinary, settings = is_ordinary(solution), solution.problem.settings
    problem = held_in_memory(solution.problem) if ordinary else solution.problem
    data = problem.data.unbalanced or problem.data
    fragile = Fragile.of_resamples(problem) if ordinary and not settings.shrunk else None
    random, thetas = np.random.default_rng([seed, 3]), np.full((count, *like.theta.shape), np.nan)
    group = (
        max(_GROUP_CELLS // max(data.rows * len(like.theta), like.theta.size**2), 8)
        if ordinary
        else 1
    )
    tolerance = _TOLERANCE if patient else _FOR_A_PICTURE
    for first in range(0, count, group):
        made = thetas[first : first + group]
        refits = Refits(problem, _drawn(data, len(made), random))
        possible = (refits.cases @ (data.labels[:, None] == np.arange(len(data.classes)))).all(
            axis=1
        )
        if fragile:
            possible &= refits.identified(fragile)
        found = np.zeros(len(made), dtype=bool)
        if ordinary:
            quick, found = refits.from_optimum(solution, tolerance / data.cases)
            made[found & possible] = quick.reshape(made.shape)[found & possible]
        for stray in np.flatnonzero(possible & ~found & (patient or not ordinary)).tolist():
            made[stray] = _refitted(solution, data.resampled(refits.cases[stray]))
        yield Resamples(like, thetas[: first + len(made)], count)


def _drawn(data: Dataset, count: int, random: np.random.Generator) -> Floats:
    """Resamples × rows: how often each row's cases are drawn."""
    if data.frequencies is not None:
        return random.multinomial(data.cases, data.frequencies / data.cases, count).astype(float)
    drawn = random.integers(data.rows, size=(count, data.rows))
    drawn += np.arange(count)[:, None] * data.rows
    return np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape).astype(float)


def _refitted(whole: Solution, resample: Dataset) -> Floats | float:
    problem = whole.problem
    own = solve(
        Problem.pose(resample, problem.settings, problem.design.pulse, problem.terms.listed)
    )
    if not own.converged or own.problem.parameters < problem.parameters:
        return np.nan
    return own.estimate.terms.carry(own.estimate.theta, problem.terms)
