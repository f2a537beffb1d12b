"""Fits of heavy-tailed columns, against Newton's method in 80 digits."""

from decimal import Decimal, localcontext

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit

import lrviz
from tests.problems import kinds, random_rows

exact = np.vectorize(Decimal, otypes=[object])


def heavy_tailed(seed, tails, rows=120):
    random = np.random.default_rng(seed)
    x = random.standard_cauchy(rows)
    if tails == "lognormal":
        x = random.lognormal(0, 3, rows)
    if tails == "typo":  # such as a code for “unknown” that was left in
        x = np.append(random.standard_normal(rows - 1), 999_999)
    return x, (random.random(rows) < expit(x - np.median(x))).astype(int)


def eliminate(matrix, vector):
    system = np.column_stack([matrix, vector])
    for at in range(len(vector)):
        pivot = system[at] / system[at, at]
        system -= np.outer(system[:, at], pivot)
        system[at] = pivot
    return system[:, -1]


def optimum(x, y, degree):
    """The log-likelihood and each row's probability. That it ends proves the optimum finite."""
    with localcontext(prec=80):
        leads = exact(x)[:, None] ** np.arange(degree + 1).astype(object) * (2 * y - 1)[:, None]

        def misses(theta):
            return 1 / (1 + np.exp((leads @ theta).clip(Decimal(-150), Decimal(150))))

        theta = exact(np.zeros(degree + 1))
        for _ in range(300):
            missed = misses(theta)
            slope = missed @ leads
            move = eliminate(leads.T * (missed * (1 - missed)) @ leads, slope)
            if move @ slope < 1e-45:
                missed = missed.astype(float)
                return np.log1p(-missed).sum(), np.where(y, 1 - missed, missed)
            while np.prod(1 - misses(theta + move)) < np.prod(1 - missed):
                move /= 2
            theta += move
    raise AssertionError("the reference found no optimum")


@pytest.mark.parametrize(
    ("tails", "degree", "seed"),
    [("cauchy", 4, 1), ("cauchy", 6, 1), ("lognormal", 4, 1), ("typo", 2, 0)],
)
def test_far_rows_leave_the_fit_finite_and_exact(tails, degree, seed):
    x, y = heavy_tailed(seed, tails)
    fit = lrviz.fit(x, y, degree=degree)
    log_likelihood, probabilities = optimum(x, y, degree)
    assert not fit.diagnoses
    assert fit.log_likelihood == pytest.approx(log_likelihood, abs=1e-9 * len(x))
    assert_allclose(fit.predict_proba(x)[:, 1], probabilities, atol=1e-7)


@pytest.mark.parametrize("degree", [2, 4])
@pytest.mark.parametrize("spare_turns", [0, 1])
@pytest.mark.parametrize("tails", ["cauchy", "lognormal", "typo"])
def test_a_polynomial_separates_as_many_turns_of_the_label_as_its_degree(
    tails, degree, spare_turns
):
    x = np.sort(heavy_tailed(1, tails)[0])
    y = np.arange(len(x)) * (degree + spare_turns + 1) // len(x) % 2
    assert kinds(lrviz.fit(x, y, degree=degree)) == (set() if spare_turns else {"separation"})


@pytest.mark.parametrize("model", ["logit", "probit", "ovr", "softmax"])
def test_one_far_row_on_its_own_side_changes_no_estimate_or_error(model):
    X, y = random_rows(2, columns=1, classes=2 if "it" in model else 3)
    near = lrviz.fit(X, y, model, degree=2)
    far = np.array([[1e6]])
    fit = lrviz.fit(np.vstack([X, far]), np.append(y, near.predict(far)), model, degree=2)
    assert not fit.diagnoses
    columns = ["estimate", "std_error"]
    assert_allclose(fit.coefficients[columns], near.coefficients[columns], rtol=1e-6)
