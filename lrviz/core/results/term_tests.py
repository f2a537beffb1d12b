"""Tests of whole terms, and of one model against another that it contains."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.linear import plain_cholesky, triangle_of
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.formula import contains
from lrviz.core.data.moments import row_blocks
from lrviz.core.data.terms import TermGroup
from lrviz.core.results.inference import ChiSquareTest, Inference
from lrviz.core.results.profile import profile_statistic
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import Solution, solve, value_without

_SAME_SPAN = 1e-6
OTHER_ROWS = Phrase(
    "The two models were fitted on different rows, so their likelihoods cannot be compared. Fit "
    "both on the rows that they have in common."
)


class TermTest(NamedTuple):
    term: str
    statistic: float
    df: int
    p_value: float
    vif: float


def kind_of_test(problem: Problem) -> str:
    if problem.needs_sandwich:
        return Phrase("Wald")
    if problem.settings.firth:
        return Phrase("penalised likelihood ratio")
    return Phrase("likelihood ratio")


def term_tests(inference: Inference) -> Iterator[TermTest]:
    groups = inference.solution.problem.terms.listed.groups
    tests = group_tests(inference, groups)
    for group, test, vif in zip(groups, tests, inflation(inference), strict=True):
        yield TermTest(group.name, *test, vif)


def group_tests(inference: Inference, wanted: Iterable[TermGroup]) -> list[ChiSquareTest]:
    """Type II: among the terms that do not contain it, with a term against without it."""
    inference.require_one_likelihood()
    problem = inference.solution.problem
    groups = problem.terms.listed.groups
    outer = [each for each in groups if len(each.product) > 1 or each.product[0].power > 1]

    @lru_cache(maxsize=4)
    def fitted(kept: tuple[TermGroup, ...]) -> Inference:
        return inference if kept == groups else Inference(solve(problem.with_only(kept)))

    def test(group: TermGroup) -> ChiSquareTest:
        above = {each for each in outer if contains(each.product, group.product)}
        among = tuple(each for each in groups if each not in above)
        return _test(fitted(among), among.index(group))

    return list(map(test, wanted))


def _test(inference: Inference, index: int) -> ChiSquareTest:
    solution, problem = inference.solution, inference.solution.problem
    groups = problem.terms.listed.groups
    tested = np.isin(np.arange(len(problem.terms)), groups[index].positions)
    if not solution.optima[0].found:
        return ChiSquareTest.of(math.nan, int(tested.sum()))
    if problem.needs_sandwich:
        return inference.wald(tested)
    if problem.settings.firth:
        tested &= problem.objective().used_terms
        with np.errstate(all="ignore"):
            statistic = profile_statistic(solution.optima[0], inference.hypothesis(tested))
        return ChiSquareTest.of(statistic, int(tested.sum()))
    if solution.converged and problem.idle is None and inference.is_marginal(tested):
        rise = value_without(solution.optima[0], np.flatnonzero(tested)) - solution.value
        if math.isfinite(rise):
            degrees = int(tested.sum()) * (len(problem.data.classes) - 1)
            return ChiSquareTest.of(2 * problem.data.total * rise, degrees)
    return _ratio_test(solution, solve(problem.with_only(groups[:index] + groups[index + 1 :])))


def _ratio_test(larger: Solution, smaller: Solution) -> ChiSquareTest:
    found = all(each.optima[0].found for each in (larger, smaller))
    gain = (larger.log_likelihood or 0.0) - (smaller.log_likelihood or 0.0)
    degrees = larger.problem.parameters - smaller.problem.parameters
    return ChiSquareTest.of(2 * gain if found else math.nan, degrees)


def inflation(inference: Inference) -> list[float]:
    """Of each group's variance, generalised (Fox and Monette 1992). NaN where it has no errors."""
    problem, errors = inference.solution.problem, inference.errors
    terms = np.tile(np.arange(len(problem.terms)), len(errors))
    kept = np.isfinite(errors.ravel()) & (terms > 0)
    spreads = errors.ravel()[kept]
    correlation = inference.covariance[np.ix_(kept, kept)] / np.outer(spreads, spreads)
    invertible = kept.any() and plain_cholesky(correlation) is not None
    inverse = np.linalg.inv(correlation) if invertible else correlation

    def of(own: Mask) -> float:
        logs = (np.linalg.slogdet(each[np.ix_(own, own)])[1] for each in (correlation, inverse))
        return float(np.exp(min(sum(logs), 700))) if invertible and own.any() else math.nan

    return [of(np.isin(terms[kept], group.positions)) for group in problem.terms.listed.groups]


def compare(one: Inference, other: Inference) -> ChiSquareTest:
    """The likelihood-ratio test of the smaller against the larger. Refuses with the reason."""
    one.require_one_likelihood()
    other.require_one_likelihood()
    smaller, larger = sorted(
        (one.solution, other.solution), key=lambda each: each.problem.parameters
    )
    problems = smaller.problem, larger.problem
    if not same_rows(smaller.problem.data, larger.problem.data):
        raise InputError(OTHER_ROWS)
    if any(each.settings.firth or each.data.sampling_weights is not None for each in problems):
        raise InputError(
            Phrase(
                "With Firth's correction or sampling weights, two fits have no likelihoods to "
                "compare. Test the larger one's terms instead."
            )
        )
    models = smaller.problem.model, larger.problem.model
    alike = models[0] is models[1] or all(each.log_odds for each in models)
    if not (alike and _spans(larger.problem, smaller.problem)):
        raise InputError(Phrase("Neither model contains the other, so compare them by AIC or BIC."))
    return _ratio_test(larger, smaller)


def same_rows(one: Dataset, other: Dataset) -> bool:
    if one is other:
        return True
    if (one.rows, set(one.classes)) != (other.rows, set(other.classes)):
        return False
    labels = np.array([other.classes.index(name) for name in one.classes])[one.labels]
    weights = [np.ones(one.rows) if each.weights is None else each.weights for each in (one, other)]
    same = np.array_equal(labels, other.labels) and np.array_equal(one.numbers, other.numbers)
    return same and np.allclose(weights[0], weights[1], rtol=1e-12, atol=0)


def _spans(larger: Problem, smaller: Problem) -> bool:
    """Whether the one's terms can make all of the other's, as a spline can make a line."""
    used = larger.objective().used_terms

    def both(rows: slice) -> Floats:
        return np.vstack([larger.design.terms(rows)[used], smaller.design.terms(rows)])

    first, size = int(used.sum()), int(used.sum()) + len(smaller.terms)
    triangle = triangle_of(map(both, row_blocks(larger.data.rows, size)), size)[:, first:]
    left, whole = np.linalg.norm(triangle[first:], axis=0), np.linalg.norm(triangle, axis=0)
    return bool((left <= _SAME_SPAN * whole).all())
