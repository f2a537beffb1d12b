"""Firth's fit and limits, against a search from many random starts."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import chi2

import lrviz
from tests.problems import ill_conditioned, random_rows, small_and_nearly_separated, with_ones
from tests.reference import firth_heights


# In each of these, following one ridge from the nearest peak gives a wrong number.
@pytest.mark.parametrize("seed", [14, 28, 45, 61, 80, 83, 176])
def test_the_estimate_is_the_highest_peak_and_the_limits_are_on_the_highest_ridge(seed):
    X, y = small_and_nearly_separated(seed)
    table, terms = lrviz.fit(X, y, firth=True).coefficients, with_ones(X)
    highest, estimates = firth_heights(terms, y)
    assert_allclose(table["estimate"], estimates, rtol=1e-4, atol=1e-5)
    for at, row in enumerate(table.itertuples()):
        held = [firth_heights(terms, y, (at, each), 30)[0] for each in (row.ci_low, row.ci_high, 0)]
        assert_allclose(
            2 * (highest - np.array(held)), chi2.isf([0.05, 0.05, row.p_value], 1), 0, 1e-3
        )


@pytest.mark.parametrize("fault", ["code", "one-sided code", "cauchy", "common code"])
def test_far_rows_leave_the_highest_peak_in_reach(fault):
    X, y = ill_conditioned(5, fault, 2)
    fit = lrviz.fit(X, y, firth=True)
    terms, estimates = with_ones(X), fit.coefficients["estimate"].to_numpy()
    p = fit.predict_proba(X)
    root = np.linalg.qr(np.sqrt(p.prod(axis=1))[:, None] * terms, mode="r")
    prior = np.log(np.abs(root.diagonal() / np.linalg.qr(terms, mode="r").diagonal())).sum()
    assert fit.log_likelihood + prior > firth_heights(terms, y)[0] - 1e-6
    assert_allclose(
        fit.coefficients["std_error"], np.linalg.norm(np.linalg.inv(root), axis=1), 1e-4
    )
    assert (fit.coefficients["ci_low"] < estimates).all()


def test_a_run_on_unscaled_terms_converges_where_the_exact_fit_is():
    X, y = random_rows(0, rows=40, columns=2)
    exact = lrviz.fit(X * [30, 0.1], y, firth=True)
    run = lrviz.fit(X * [30, 0.1], y, firth=True, standardise=False, optimiser="newton")
    assert run.converged
    assert_allclose(run.coefficients["estimate"], exact.coefficients["estimate"], rtol=1e-3)
