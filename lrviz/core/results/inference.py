"""Standard errors, tests and intervals of an exact fit. Nothing is computed until asked for."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.results.profile import Z_95, Profile, profile_statistic
from lrviz.core.results.sandwich import sandwich_root
from lrviz.core.results.stacked_profiles import stacked_profiles
from lrviz.core.solver.solve import Solution


@dataclass(frozen=True)
class Uncertainty:
    """Each array is shaped like `Estimate.coefficients`, with NaN where there is no value."""

    std_error: Floats
    z: Floats
    p_value: Floats
    low: Floats
    high: Floats

    @classmethod
    def unknown(cls, like: Floats) -> "Uncertainty":
        return cls(*(np.full(like.shape, np.nan) for _ in range(5)))


class ChiSquareTest(NamedTuple):
    statistic: float
    df: int
    p_value: float

    @classmethod
    def of(cls, statistic: float, df: int) -> "ChiSquareTest":
        """Without degrees of freedom there is no p-value."""
        known = df > 0 and math.isfinite(statistic)
        statistic = max(float(statistic), 0.0) if math.isfinite(statistic) else math.nan
        return cls(statistic, df, chi_square_tail(statistic, df) if known else math.nan)


@dataclass(frozen=True)
class Goodness:
    """How well the model fits as a whole. A measure is None where its theory does not hold."""

    null_log_likelihood: float
    mcfadden_r2: float
    aic: float | None = None
    bic: float | None = None
    lr_statistic: float | None = None
    lr_df: int | None = None
    lr_p_value: float | None = None
    wald_statistic: float | None = None  # the same test, under sampling weights
    wald_df: int | None = None
    wald_p_value: float | None = None


@dataclass(frozen=True, eq=False)
class Inference:
    solution: Solution
    provisional: bool = False  # it leaves out the tests and intervals that are slow
    _known: list[Uncertainty] = field(default_factory=list, init=False)

    @cached_property
    def roots(self) -> list[Floats]:
        """For each reported class, R with R·Rᵀ the covariance of its standardised coefficients."""
        size = len(self.solution.problem.terms)
        data, sandwich = self.solution.problem.data, self.solution.problem.needs_sandwich
        roots = [
            each.by_terms(sandwich_root(each, data) if sandwich else each.root)
            if each.found
            else np.full((size * (each.objective.outputs - each.objective.model.joint), 1), np.nan)
            for each in self.solution.optima
        ]
        return [root[start : start + size] for root in roots for start in range(0, len(root), size)]

    @property
    def lack(self) -> str | None:
        """Why there are no standard errors, if there are none."""
        problem = self.solution.problem
        if problem.settings.shrunk:
            return Phrase("A penalised fit has no standard errors or tests.")
        if not problem.model.bernoulli:
            return Phrase("Least squares has no likelihood, and so no standard errors or tests.")
        return None

    def require_one_likelihood(self) -> None:
        """Refuses with the reason, where tests and measures of influence have no theory."""
        optima, lack = self.solution.optima, self.lack
        if len(optima) > 1:
            lack = Phrase("One-vs-rest is several fits, with no joint likelihood. Use softmax.")
        elif not optima[0].found:
            lack = lack or Phrase("The coefficients are withheld.")
        if lack:
            raise InputError(lack)

    @cached_property
    def covariance(self) -> Floats:
        """Of the reported coefficients, class after class. NaN for those without an error."""
        if self.lack:
            raise InputError(self.lack)
        unit_rows = self.solution.problem.terms.unit_rows
        roots = [unit_rows @ root for root in self.roots]
        if len(self.solution.optima) > 1:  # how separate fits vary together is not known
            blocks = np.full((len(roots), len(unit_rows)) * 2, np.nan)
            for at, root in enumerate(roots):
                blocks[at, :, at] = root @ root.T
            covariance = blocks.reshape(len(roots) * len(unit_rows), -1)
        else:
            covariance = np.vstack(roots) @ np.vstack(roots).T
        unknown = np.isnan(self.errors).ravel()
        covariance[unknown] = covariance[:, unknown] = np.nan
        return covariance

    @cached_property
    def errors(self) -> Floats:
        problem = self.solution.problem
        errors = np.array(
            [np.linalg.norm(problem.terms.in_units(root.T), axis=0) for root in self.roots]
        )
        errors[self.solution.unbounded] = np.nan
        if problem.idle is not None:
            errors[:, problem.idle] = np.nan
        errors[errors == 0] = np.nan
        return errors

    @property
    def profiled(self) -> bool:
        problem = self.solution.problem
        return problem.settings.firth and not problem.needs_sandwich

    @property
    def uncertainty(self) -> Uncertainty:
        return self.uncertainty_with(lambda _: None)

    def uncertainty_with(self, progress: Callable[[float], object]) -> Uncertainty:
        """Worked out once. Firth's is slow, and reports the share that is done."""
        if not self._known:
            self._known.append(self._uncertainty(progress))
        return self._known[0]

    def _uncertainty(self, progress: Callable[[float], object]) -> Uncertainty:
        solution, problem = self.solution, self.solution.problem
        estimates = solution.estimate.coefficients
        if self.lack or self.provisional:
            return Uncertainty.unknown(estimates)
        errors = self.errors
        z = estimates / errors
        p_values = normal_p_values(z)
        low, high = estimates - Z_95 * errors, estimates + Z_95 * errors
        terms = np.flatnonzero(np.isfinite(errors[0]))
        if self.profiled and len(terms):
            optimum, rows = solution.optima[0], problem.terms.unit_rows[terms]
            for done, found in enumerate(stacked_profiles(optimum, rows)):
                if np.isnan(found).any():
                    found = Profile(optimum, rows[done]).completed(found)
                low[0, terms[done]], high[0, terms[done]], p_values[0, terms[done]] = found
                progress((done + 1) / len(terms))
        return Uncertainty(errors, z, p_values, low, high)

    @cached_property
    def goodness(self) -> Goodness | None:
        solution, problem = self.solution, self.solution.problem
        cases, counts = problem.data.cases, problem.data.counts
        null, fitted = problem.null_log_likelihood, solution.log_likelihood
        if fitted is None or self.provisional or not all(each.found for each in solution.optima):
            return None
        # One-vs-rest is several likelihoods and not one, and shrunk coefficients are not free.
        if len(solution.optima) > 1 or problem.settings.shrunk:
            return Goodness(null, 1 - fitted / null)

        parameters = problem.parameters
        degrees = parameters - (len(counts) - 1)
        if problem.data.sampling_weights is not None:  # the likelihood is then no true one
            return Goodness(null, 1 - fitted / null, **self._wald_test(degrees))
        aic = bic = None
        if problem.settings.firth:
            statistic = profile_statistic(solution.optima[0], np.eye(len(problem.terms))[1:])
        else:
            statistic = 2 * (fitted - null)
            aic, bic = 2 * parameters - 2 * fitted, math.log(cases) * parameters - 2 * fitted
        statistic = max(statistic, 0.0)
        p_value = chi_square_tail(statistic, degrees) if degrees else None
        return Goodness(null, 1 - fitted / null, aic, bic, statistic, degrees, p_value)

    def _wald_test(self, degrees: int) -> dict[str, Any]:
        """That every coefficient but the intercepts is zero."""
        if not (degrees and self.solution.converged):
            return {}
        test = self.wald(np.arange(len(self.solution.problem.terms)) > 0)
        known = math.isfinite(test.statistic)
        return {f"wald_{name}": each for name, each in test._asdict().items() if known}

    def is_marginal(self, terms: Mask) -> bool:
        """Whether no other term is a multiple of one of these, so that no centring changes them."""
        listed = self.solution.problem.terms.listed
        return not listed.has_products or bool((listed.with_multiples(terms) == terms).all())

    def hypothesis(self, terms: Mask) -> Floats:
        """Rows that take standardised coefficients to 0, where these terms' own are 0."""
        scaled = self.solution.problem.terms
        return (np.eye(len(scaled)) if self.is_marginal(terms) else scaled.unit_rows)[terms]

    def wald(self, terms: Mask) -> ChiSquareTest:
        """That these terms' coefficients are zero."""
        solution, estimate = self.solution, self.solution.estimate
        tested = solution.problem.objective().used_terms & terms
        rows = self.hypothesis(tested)
        root = np.vstack([rows @ each for each in self.roots])
        errors = np.linalg.norm(root, axis=1)
        if not len(root) or solution.unbounded[:, tested].any() or not errors.all():
            return ChiSquareTest.of(math.nan, len(root))
        values = (estimate.model.contrasts(estimate.theta) @ rows.T).ravel() / errors
        whitened, _, rank, _ = np.linalg.lstsq(root / errors[:, None], values, rcond=1e-10)
        enough = rank == len(root)  # rows, for the sandwich
        return ChiSquareTest.of(whitened @ whitened if enough else math.nan, len(root))

    @property
    def has_band(self) -> bool:
        problem = self.solution.problem
        textbook = problem.model.binary and problem.model.bernoulli and not problem.settings.shrunk
        return textbook and self.solution.converged

    def score_errors(self, columns: Floats) -> Floats:
        """The standard error of a two-class model's score at each of these points."""
        terms = self.solution.problem.terms
        spread = self.roots[0].T @ terms.standardise(terms.raw(columns))
        errors: Floats = np.linalg.norm(spread, axis=0)
        return errors


def normal_p_values(z: Floats) -> Floats:
    """Two-sided."""
    return np.reshape([math.erfc(abs(each) / math.sqrt(2)) for each in z.flat], z.shape)


def chi_square_tail(statistic: float, degrees: int) -> float:
    """P(χ² > statistic), as a finite sum: loading SciPy's takes longer than a small fit."""
    half = statistic / 2
    if degrees > 1000:
        from scipy.special import chdtrc

        return float(chdtrc(degrees, statistic))
    if not half:
        return 1.0
    powers = (each / 2 for each in range(degrees % 2, degrees, 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(degrees % 2 * math.erfc(math.sqrt(half)) + math.fsum(terms), 1.0)
