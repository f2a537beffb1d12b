import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.datasets import load_iris
from sklearn.preprocessing import PolynomialFeatures, scale

import lrviz
from lrviz.core.data.synthetic import SHAPES, SyntheticSettings
from tests.problems import kinds, random_rows, separable, with_ones


@settings(max_examples=150)
@given(
    st.integers(0, 10**6),
    st.integers(6, 40),
    st.integers(1, 5),
    st.integers(2, 4),
    st.booleans(),
    st.booleans(),
)
def test_separation_is_reported_exactly_when_a_linear_programme_finds_it(
    seed, rows, columns, classes, tied, probit
):
    X, y = random_rows(seed, rows, columns, classes, strength=3.0)
    X = np.round(X) if tied else X
    assume(2 * classes <= rows)
    fit = lrviz.fit(X, y, "probit" if probit and classes == 2 else None)
    assert ("separation" in kinds(fit)) == separable(X, y)
    assert fit.converged != ("separation" in kinds(fit))


@pytest.mark.parametrize("degree", [3, 6])
@pytest.mark.parametrize("shape", SHAPES)
def test_separation_among_powers(shape, degree):
    data = SyntheticSettings(shape).generate(0)
    terms = scale(
        PolynomialFeatures(degree, include_bias=False).fit_transform(scale(data.columns.T))
    )
    fit = lrviz.fit(data.columns.T, data.labels, degree=degree)
    assert ("separation" in kinds(fit)) == separable(terms, data.labels)


@pytest.mark.parametrize("mixed", [False, True])
def test_one_rare_level_in_half_a_million_rows(mixed):
    X, y = random_rows(0, rows=500_000, columns=2)
    frame = pd.DataFrame(X, columns=["a", "b"]).assign(site="common")
    rare = np.flatnonzero(y == 1)[[1001, 70_001, 150_003]]
    frame.loc[rare, "site"] = "rare"
    y[rare[0]] = 0 if mixed else 1
    fit = lrviz.fit(frame, y)
    assert [(each.kind, each.terms) for each in fit.diagnoses] == (
        [] if mixed else [("separation", ("site=rare",))]
    )


def test_bounded_terms_get_their_limits_under_separation():
    X, y = random_rows(4, rows=80, columns=2)
    marked = (y == 1) & (np.arange(80) % 4 == 0)
    table = lrviz.fit(np.column_stack([X, marked]), y).coefficients
    rest = sm.Logit(y[~marked], with_ones(X[~marked])).fit(disp=0)
    assert_allclose(table[["estimate", "std_error"]][:3].T, [rest.params, rest.bse], rtol=1e-6)
    assert table.loc[3, "estimate"] > 10
    assert table.loc[3, ["std_error", "p_value", "odds_ratio"]].isna().all()


def test_a_steep_fit_is_not_separation():
    X, y = load_iris(return_X_y=True)
    assert not lrviz.fit(X, y, positive=2).diagnoses
    assert kinds(lrviz.fit(X, y, positive=0)) == kinds(lrviz.fit(X, y)) == {"separation"}
    assert "“0” can be separated" in lrviz.fit(X, y, "ovr").diagnoses[0].message
    assert not lrviz.fit(X, y, l2=0.01).diagnoses


@pytest.mark.parametrize("rows", [200, 50_000])
@pytest.mark.parametrize("classes", [2, 3])
def test_later_twins_and_constants_are_left_out(rows, classes):
    X, y = random_rows(1, rows, columns=2, classes=classes)
    padded = np.column_stack([X[:, 0], np.full(rows, 0.1), X[:, 1], 1.8 * X[:, 0] - X[:, 1] + 32])
    fit = lrviz.fit(padded, y)
    assert {each.kind: each.terms for each in fit.diagnoses} == {
        "constant": ("x2",),
        "collinear": ("x4",),
    }
    table, lean = fit.coefficients, lrviz.fit(X, y)
    idle = table["term"].isin(["x2", "x4"])
    assert (table["estimate"][idle] == 0).all()
    assert table["std_error"][idle].isna().all()
    columns = ["estimate", "std_error"]
    assert_allclose(table[columns][~idle], lean.coefficients[columns], atol=2e-5)
    assert fit.goodness.aic == pytest.approx(lean.goodness.aic)


def test_ridge_shares_the_weight_between_twins():
    X, y = random_rows(1, columns=1)
    slopes = lrviz.fit(np.hstack([X, X]), y, l2=0.1).coefficients["estimate"][1:]
    assert_allclose(slopes, lrviz.fit(X, y, l2=0.05).coefficients["estimate"][1] / 2)


def test_a_class_of_two_rows_is_rare():
    X, y = random_rows(1)
    y[[10, 20]] = 2
    assert [each.terms for each in lrviz.fit(X, y, l2=0.1).diagnoses] == [("2",)]


@given(st.integers(0, 10_000), st.integers(2, 5))
def test_healthy_data_raises_nothing(seed, classes):
    assert not lrviz.fit(*random_rows(seed, rows=1000, classes=classes)).diagnoses


def test_a_lone_text_column_of_one_level_leaves_the_intercept():
    fit = lrviz.fit(pd.DataFrame({"site": ["u"] * 8}), [0, 1, 1, 1] * 2)
    assert kinds(fit) >= {"constant"}
    assert_allclose(fit.coefficients["estimate"], [np.log(3)])
