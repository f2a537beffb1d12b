"""One problem fitted again on other numbers of its rows' cases: folds, or resamples."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.linear import null_space, weighted_gram
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.factors import Spline
from lrviz.core.data.level_design import lay_out
from lrviz.core.data.moments import row_blocks
from lrviz.core.objective.stack import Penalties, Stack
from lrviz.core.solver.problem import Problem, has_hessian
from lrviz.core.solver.solve import Solution

MOST_STACKED_CELLS = 30_000_000  # of the weights, and of the Hessians
_MOST_HELD_CELLS = 30_000_000
_UNSEEN = 1e-9


def held_in_memory(problem: Problem) -> Problem:
    """For many passes, the standardised terms are worth their copy."""
    design = lay_out(problem.terms, problem.data.columns, _MOST_HELD_CELLS, problem.design.pulse)
    return replace(problem, design=design)


def learns_its_terms(problem: Problem, penalised: bool) -> bool:
    """Whether other rows would give other terms: knots, or centred products under a penalty."""
    listed = problem.terms.listed
    has_knots = any(isinstance(each, Spline) for term in listed for each in term.factors)
    return has_knots or (penalised and listed.has_products)


def is_ordinary(solution: Solution) -> bool:
    """Whether plain Newton steps can refit it."""
    plain = all(each.basis is None and each.known_root is None for each in solution.optima)
    data, settings = solution.problem.data, solution.problem.settings
    return plain and solution.converged and not settings.firth and has_hessian(data, settings)


@dataclass(frozen=True, eq=False)
class Refits:
    problem: Problem
    cases: Floats  # fits × rows

    @property
    def data(self) -> Dataset:
        return self.problem.data.unbalanced or self.problem.data

    @cached_property
    def weights(self) -> Floats:
        """Each fit balances its own classes."""
        sampling, labels = self.data.sampling_weights, self.data.labels
        weights = self.cases if sampling is None else self.cases * sampling
        if self.problem.data.unbalanced:
            totals = weights @ (labels[:, None] == np.arange(len(self.data.classes)))
            weights = weights / np.where(totals > 0, totals, 1.0)[:, labels]
        shares: Floats = weights / weights.sum(axis=1, keepdims=True)
        return shares

    def stacks(self, repeats: int = 1) -> list[Stack]:
        weights = self.weights if repeats == 1 else np.tile(self.weights, (repeats, 1))
        return [Stack(each, weights) for each in self.problem.objectives()]

    def from_optimum(self, solution: Solution, tolerance: float) -> tuple[Floats, Mask]:
        """Fits × coefficients, and which of them are at a finite optimum."""
        settings, parts, found = self.problem.settings, [], np.ones(len(self.cases), dtype=bool)
        for stack, optimum in zip(self.stacks(), solution.optima, strict=True):
            strengths = np.array([settings.l2]), np.array([settings.l1])
            penalties = self.penalties(stack.objective.outputs, *strengths)
            if not stack.exact:
                stack.hessians = np.tile(optimum.loss_hessian, (len(found), 1, 1))
            theta, reached = stack.minimise(
                np.tile(optimum.theta, (len(found), 1)), penalties, tolerance
            )
            parts.append(theta)
            found &= reached
        return np.hstack(parts), found

    def penalties(self, outputs: int, l2: Floats, l1: Floats) -> Penalties:
        """For each pair of strengths in turn, every fit's, on its own rows' scale."""
        return Penalties(
            *(
                np.tile(
                    (strength[:, None, None] * self._scales**power).reshape(
                        -1, self._scales.shape[1]
                    ),
                    outputs,
                )
                if strength.any()
                else None
                for strength, power in ((l2, 2), (l1, 1))
            )
        )

    @cached_property
    def _scales(self) -> Floats:
        """Fits × terms: from the whole's standardised coefficients to those that are penalised."""
        terms, design = self.problem.terms, self.problem.design
        if not self.problem.settings.standardise:
            return np.tile(np.append(0.0, 1 / terms.scale), (len(self.cases), 1))
        means, squares = np.zeros((2, len(self.cases), design.size))
        for rows in row_blocks(design.rows, design.size):
            block = design.terms(rows)
            means += self.weights[:, rows] @ block.T
            squares += self.weights[:, rows] @ np.square(block).T
        variances = squares - means * means
        # A term that is constant on those rows only needs some penalty to stay at zero.
        scales = np.sqrt(np.where(variances > _UNSEEN, variances, 1.0))
        scales[:, 0] = 0.0
        return scales

    def identified(self, fragile: "Fragile") -> Mask:
        """The fits whose rows tell every coefficient apart."""
        if not fragile.directions.size:
            return np.ones(len(self.cases), dtype=bool)
        grams = [weighted_gram(fragile.directions, each) for each in self.weights[:, fragile.rows]]
        identified: Mask = np.linalg.eigvalsh(grams)[:, 0] > _UNSEEN / self.data.rows
        return identified


@dataclass(frozen=True, eq=False)
class Fragile:
    """Combinations of the terms that only some rows vary, so that a fit may lose them."""

    rows: Mask | slice
    directions: Floats  # their values on those rows

    @classmethod
    def everything(cls, problem: Problem) -> "Fragile":
        return cls(slice(None), problem.design.terms(slice(None))[problem.objective().used_terms])

    @classmethod
    def of_resamples(cls, problem: Problem) -> "Fragile":
        """No resample misses the 25 or more rows that share a direction with little leverage."""
        used, design = problem.objective().used_terms, problem.design
        basis = np.linalg.inv(np.linalg.cholesky(design.gram()[np.ix_(used, used)] * design.rows))
        blocks = (basis @ design.terms(rows)[used] for rows in row_blocks(design.rows, design.size))
        rows = np.concatenate([np.square(each).sum(axis=0) > 1 / 25 for each in blocks])
        whitened = basis @ design.terms(np.flatnonzero(rows))[used]
        unseen = null_space(np.eye(len(basis)) - whitened @ whitened.T, 1e-6)[0]
        return cls(rows, unseen.T @ whitened * design.rows**0.5)
