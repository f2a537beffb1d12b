"""Ill-conditioned fits, against Newton's method in 120 digits: each number is right or withheld."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit

import lrviz
from tests.problems import FAULTS, ill_conditioned, kinds, random_rows
from tests.reference import optimum, powers


def heavy_tailed(seed, tails, rows=120):
    random = np.random.default_rng(seed)
    x = random.standard_cauchy(rows)
    if tails == "lognormal":
        x = random.lognormal(0, 3, rows)
    if tails == "typo":  # such as a code for “unknown” that was left in
        x = np.append(random.standard_normal(rows - 1), 999_999)
    return x, (random.random(rows) < expit(x - np.median(x))).astype(int)


def assert_right(fit, X, y):
    left_out = {term for each in fit.diagnoses if each.kind == "collinear" for term in each.terms}
    table = fit.coefficients[~fit.coefficients["term"].isin(left_out)]
    terms = powers(X, list(dict.fromkeys(table["term"])))
    answer = optimum(terms, y, start=table["estimate"].to_numpy())
    assert fit.converged
    assert_allclose(table["std_error"], answer.errors, rtol=1e-5)
    assert_allclose(table["estimate"] / answer.errors, answer.estimates / answer.errors, atol=1e-5)
    assert fit.log_likelihood == pytest.approx(answer.log_likelihood, abs=1e-6)
    assert_allclose(fit.predict_proba(X), answer.probabilities, atol=1e-3)


@settings(max_examples=60)
@given(
    st.integers(0, 10**6),
    st.sampled_from(FAULTS),
    st.integers(1, 4),
    st.sampled_from([(1, 2), (2, 2), (1, 3)]),
)
def test_each_number_is_right_or_withheld(seed, fault, degree, shape):
    X, y = ill_conditioned(seed, fault, *shape)
    fit = lrviz.fit(X, y, degree=degree)
    assert "collinear" not in kinds(fit) or fault in ("twin", "few values")
    if "imprecise" in kinds(fit):
        assert degree > 1
        assert not fit.converged
        assert fit.goodness is None
        assert fit.coefficients.drop(columns=["class", "term"]).isna().all(axis=None)
        assert fit.log_likelihood >= np.log(np.bincount(y)[y] / len(y)).sum() - 1e-9
    elif "separation" in kinds(fit):
        assert optimum(powers(X, list(dict.fromkeys(fit.coefficients["term"]))), y) is None
    else:
        assert_right(fit, X, y)


@pytest.mark.parametrize("share", [0.04, 0.8])
@pytest.mark.parametrize(("code", "degree"), [(99_999, 3), (9_999_999, 2), (-999, 4)])
def test_a_code_is_named_and_costs_no_digit_and_no_term(code, degree, share):
    X, y = random_rows(1, rows=500, columns=2)
    X = np.round(X * [12, 2] + [50, 5])
    X[np.random.default_rng(0).random(500) < share, 1] = code
    fit = lrviz.fit(X, y, degree=degree)
    assert [(each.kind, each.terms) for each in fit.diagnoses] == [("suspicious_code", ("x2",))]
    assert f"is {code} in" in fit.diagnoses[0].message
    assert_right(fit, X, y)


def test_a_model_that_doubles_cannot_hold_is_withheld_in_its_file_too(tmp_path):
    X, y = random_rows(1, columns=1)
    X[:30] = 999_999_999
    lrviz.fit(X, y, degree=4).export(tmp_path / "model.json")
    loaded = lrviz.load_model(tmp_path / "model.json")
    assert kinds(loaded) == {"imprecise", "suspicious_code"}
    assert loaded.coefficients["estimate"].isna().all()
    assert "withheld" in repr(loaded)


@pytest.mark.parametrize(
    ("tails", "degree", "seed"),
    [("cauchy", 4, 1), ("cauchy", 6, 1), ("lognormal", 4, 1), ("typo", 2, 0)],
)
def test_far_rows_leave_the_fit_finite_and_exact(tails, degree, seed):
    x, y = heavy_tailed(seed, tails)
    fit = lrviz.fit(x, y, degree=degree)
    answer = optimum(powers(x[:, None], list(fit.coefficients["term"])), y)
    assert not fit.diagnoses
    assert fit.log_likelihood == pytest.approx(answer.log_likelihood, abs=1e-9 * len(x))
    assert_allclose(fit.predict_proba(x), answer.probabilities, atol=1e-7)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("fault", ["code", "cauchy", "lognormal"])
def test_a_separated_level_beside_far_rows_leaves_the_others_their_limits(fault, classes):
    X, y = ill_conditioned(3, fault, 1, classes, rows=200)
    apart = (y == 1) & (np.arange(200) % 5 == 0)
    fit = lrviz.fit(pd.DataFrame({"x1": X[:, 0], "g": np.where(apart, "b", "a")}), y, degree=2)
    assert {each.kind: each.terms for each in fit.diagnoses}["separation"] == ("g=b",)
    table = fit.coefficients[fit.coefficients["term"] != "g=b"]
    answer = optimum(powers(X[~apart], ["1", "x1", "x1^2"]), y[~apart])
    assert_allclose(table[["estimate", "std_error"]].T, answer[:2], rtol=1e-5)


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([*range(18, 90), 999, 999], "999"),
        ([1, 2, 3, 4, 5, 98, 99, 99, -9], "-9 or 98 or 99"),
        ([0, 1, 99], "99"),
        ([*range(9), 123_456], "123456"),
        ([*range(18, 80), 99], None),
        ([0, 1, 10, 100, 1000], None),
        ([0, 9999], None),
    ],
)
def test_what_is_taken_for_a_code(values, codes):
    x = np.resize(values, 600)
    found = [each.message for each in lrviz.fit(x, random_rows(0, 600)[1]).diagnoses]
    assert [f"is {codes} in" in each for each in found] == ([True] if codes else [])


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
