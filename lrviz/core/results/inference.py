"""Standard errors, tests and intervals of an exact fit. Nothing is computed until asked for."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.results.profile import Z_95, Profile, lowest_with_terms_held
from lrviz.core.results.sandwich import sandwich_root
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

    @cached_property
    def roots(self) -> list[Floats]:
        """For each reported class, R with R·Rᵀ the covariance of its standardised coefficients."""
        size = len(self.solution.problem.terms)
        data = self.solution.problem.data
        roots = [
            each.by_terms(each.root if data.sampling_weights is None else sandwich_root(each, data))
            if each.found
            else np.full((size * (each.objective.outputs - each.objective.model.joint), 1), np.nan)
            for each in self.solution.optima
        ]
        return [root[start : start + size] for root in roots for start in range(0, len(root), size)]

    @cached_property
    def uncertainty(self) -> Uncertainty:
        solution, problem = self.solution, self.solution.problem
        estimates = solution.estimate.coefficients
        if problem.settings.shrunk or not problem.model.bernoulli:
            return Uncertainty.unknown(estimates)

        errors = np.array(
            [np.linalg.norm(problem.terms.unit_rows @ root, axis=1) for root in self.roots]
        )
        errors[solution.unbounded] = np.nan
        if problem.idle is not None:
            errors[:, problem.idle] = np.nan
        errors[errors == 0] = np.nan
        z = estimates / errors
        p_values = np.array([[math.erfc(abs(each) / math.sqrt(2)) for each in row] for row in z])
        low, high = estimates - Z_95 * errors, estimates + Z_95 * errors
        if problem.settings.firth and problem.data.sampling_weights is None:
            for term in np.flatnonzero(np.isfinite(errors[0])):
                profile = Profile(solution.optima[0], problem.terms.unit_rows[term])
                with np.errstate(all="ignore"):  # far out, no row has any weight
                    p_values[0, term] = profile.p_value()
                    low[0, term], high[0, term] = profile.limit(-1), profile.limit(1)
        return Uncertainty(errors, z, p_values, low, high)

    @cached_property
    def goodness(self) -> Goodness | None:
        solution, problem = self.solution, self.solution.problem
        cases, counts = problem.data.cases, problem.data.counts
        null, fitted = problem.null_log_likelihood, solution.log_likelihood
        if fitted is None or not all(each.found for each in solution.optima):
            return None
        # One-vs-rest is several likelihoods and not one, and shrunk coefficients are not free.
        if len(solution.optima) > 1 or problem.settings.shrunk:
            return Goodness(null, 1 - fitted / null)

        estimated = len(problem.terms) - (0 if problem.idle is None else len(problem.idle))
        parameters = estimated * (len(counts) - 1)
        degrees = parameters - (len(counts) - 1)
        if problem.data.sampling_weights is not None:  # the likelihood is then no true one
            return Goodness(null, 1 - fitted / null, **self._wald_test(degrees))
        aic = bic = None
        if problem.settings.firth:
            statistic = 2 * cases * (lowest_with_terms_held(solution.optima[0]) - solution.value)
        else:
            statistic = 2 * (fitted - null)
            aic, bic = 2 * parameters - 2 * fitted, math.log(cases) * parameters - 2 * fitted
        statistic = max(statistic, 0.0)
        p_value = chi_square_tail(statistic, degrees) if degrees else None
        return Goodness(null, 1 - fitted / null, aic, bic, statistic, degrees, p_value)

    def _wald_test(self, degrees: int) -> dict[str, Any]:
        """That every coefficient but the intercepts is zero."""
        solution, estimate = self.solution, self.solution.estimate
        if not (degrees and solution.converged):
            return {}
        slopes = solution.problem.objective().used_terms & (np.arange(len(estimate.terms)) > 0)
        root = np.vstack([each[slopes] for each in self.roots])
        errors = np.linalg.norm(root, axis=1)
        values = estimate.model.contrasts(estimate.theta)[:, slopes].ravel() / errors
        whitened, _, rank, _ = np.linalg.lstsq(root / errors[:, None], values, rcond=1e-10)
        if rank < degrees:  # too few rows for the sandwich
            return {}
        statistic = float(whitened @ whitened)
        p_value = chi_square_tail(statistic, degrees)
        return {"wald_statistic": statistic, "wald_df": degrees, "wald_p_value": p_value}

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


def chi_square_tail(statistic: float, degrees: int) -> float:
    """P(χ² > statistic), as a finite sum: loading SciPy's takes longer than a small fit."""
    half = statistic / 2
    if not half:
        return 1.0
    powers = (each / 2 for each in range(degrees % 2, degrees, 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(degrees % 2 * math.erfc(math.sqrt(half)) + math.fsum(terms), 1.0)
