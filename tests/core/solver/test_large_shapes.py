"""Many levels, many columns, and Firth's intervals all at once: each against a plain reference."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy.special import expit, softmax
from sklearn.linear_model import LogisticRegression

import lrviz
from lrviz.core.results.profile import Profile
from lrviz.core.results.stacked_profiles import stacked_profiles


def towns(rows, counts, classes=2, seed=0):
    random = np.random.default_rng(seed)
    X = pd.DataFrame({"age": random.normal(50, 9, rows)})
    utility = random.gumbel(size=(rows, classes)) + np.outer(X["age"] - 50, range(classes)) / 20
    for at, count in enumerate(counts):
        codes = random.permutation(rows) % count
        X.insert(at % 2, f"text{at}", [f"t{each:03}" for each in codes])
        utility += 0.3 * random.standard_normal((count, classes))[codes]
    return X, utility.argmax(axis=1)


def spelt_out(X, fit):
    dummies = pd.get_dummies(X, prefix_sep="=", dtype=float).assign(**{"(intercept)": 1.0})
    return dummies[list(dict.fromkeys(fit.coefficients["term"]))]


@pytest.mark.parametrize(
    ("model", "reference", "classes"),
    [("logit", sm.Logit, 2), ("probit", sm.Probit, 2), ("softmax", sm.MNLogit, 3)],
)
def test_columns_of_many_levels_agree_with_statsmodels(model, reference, classes):
    X, y = towns(3000, (7, 35, 3), classes)
    fit = lrviz.fit(X, y, model)
    theirs = reference(y, spelt_out(X, fit).to_numpy()).fit(disp=False, tol=1e-12)
    assert_allclose(fit.coefficients["estimate"], theirs.params.T.ravel(), atol=1e-6)
    assert_allclose(fit.coefficients["std_error"], theirs.bse.T.ravel(), rtol=1e-5)
    assert_allclose(fit.predict_proba(X)[:, -1], theirs.predict().reshape(len(y), -1)[:, -1], 1e-5)


@pytest.mark.parametrize("penalty", [{}, {"l2": 0.01}, {"l1": 0.003}, {"firth": True}])
def test_codes_give_what_the_same_levels_give_as_columns_under_weights(penalty):
    X, y = towns(1500, (32, 4))
    weights = np.arange(len(y)) % 3 + 1
    coded = lrviz.fit(X, y, weights=weights, **penalty)
    plain = lrviz.fit(spelt_out(X, coded).iloc[:, 1:], y, weights=weights, **penalty)
    for column in ("estimate", "ci_low", "p_value"):
        assert_allclose(coded.coefficients[column], plain.coefficients[column], atol=2e-6)
    folds = np.arange(len(y)) % 4
    assert_allclose(*(each.cross_validate(folds).log_loss for each in (coded, plain)), rtol=1e-5)


def test_among_many_levels_a_pure_one_is_separated_and_a_copied_column_collinear():
    X, y = towns(3000, (40,))
    y[X["text0"] == "t007"] = 1
    (diagnosis,) = lrviz.fit(X, y).diagnoses
    assert (diagnosis.kind, diagnosis.terms) == ("separation", ("text0=t007",))
    X, y = towns(3000, (40,))
    (diagnosis,) = lrviz.fit(X.assign(first=1.0 * (X["text0"] < "t005")), y).diagnoses
    assert (diagnosis.kind, diagnosis.terms) == ("collinear", ("first",))


def wide(rows, columns, classes):
    random = np.random.default_rng(1)
    X = random.standard_normal((rows, columns)) + random.standard_normal((rows, 1))
    y = (X[:, :classes] + random.gumbel(size=(rows, classes))).argmax(axis=1)
    return (X - X.mean(axis=0)) / X.std(axis=0), y


@pytest.mark.parametrize(
    ("shape", "l2"), [((500, 320, 2), 1e-4), ((200, 2500, 2), 0.1), ((300, 450, 5), 0.01)]
)
def test_a_wide_ridge_agrees_with_scikit_learn(shape, l2):
    X, y = wide(*shape)
    theirs = LogisticRegression(C=1 / (l2 * len(y)), solver="newton-cg", tol=1e-11).fit(X, y)
    fit = lrviz.fit(X * 1e35, y, l2=l2)
    assert fit.converged
    assert_allclose(fit.predict_proba(X * 1e35), theirs.predict_proba(X), atol=1e-6)


@pytest.mark.parametrize(("classes", "l2"), [(2, 0.0), (2, 0.01), (3, 0.0)])
def test_a_wide_lasso_meets_the_conditions_of_its_optimum(classes, l2):
    X, y = wide(150, 400, classes)
    fit = lrviz.fit(X, y, l1=0.02, l2=l2)
    theta = fit._result.estimate.theta
    scores = X @ theta[:, 1:].T + theta[:, 0]
    residuals = (expit(scores) if classes == 2 else softmax(scores, axis=1)) - np.eye(classes)[y][
        :, -len(theta) :
    ]
    slopes, kept = residuals.T @ X / len(y) + l2 * theta[:, 1:], theta[:, 1:] != 0
    assert 10 < kept.sum() < 200
    assert_allclose(slopes[kept], -0.02 * np.sign(theta[:, 1:][kept]), atol=1e-8)
    assert np.abs(slopes[~kept]).max() <= 0.02 + 1e-8


def test_past_2000_coefficients_only_what_needs_no_hessian_is_offered():
    X, y = wide(60, 70, 2)
    fit = lrviz.fit(X, y, degree=2, l2=0.1)
    table, case = fit.coefficients, dict(zip((f"x{at + 1}" for at in range(70)), X[0], strict=True))
    values = [
        np.prod([case[name] for name in term.replace("^2", "*" + term[:-2]).split("*")])
        for term in table["term"][1:]
    ]
    assert len(table) == 2556
    assert expit(table["estimate"] @ np.append(1, values)) == pytest.approx(
        fit.predict_proba(X)[0, 1]
    )
    assert fit.cross_validate(3).log_loss > 0
    for settings in ({}, {"l1": 0.1}, {"l2": "cv"}, {"l2": 0.1, "optimiser": "newton"}):
        with pytest.raises(lrviz.InputError, match="2,000"):
            lrviz.fit(X, y, degree=2, **settings)
    with pytest.raises(lrviz.InputError, match="20,000"):
        lrviz.fit(X, y, degree=3, l2=0.1)


@pytest.mark.parametrize(("rows", "counts"), [(120, (3,)), (200, (40,)), (900, (60,))])
def test_firths_stacked_profiles_agree_with_the_search_for_each(rows, counts):
    solution = lrviz.fit(*towns(rows, counts), firth=True)._inference.solution
    optimum, wanted = solution.optima[0], solution.problem.terms.unit_rows[[0, 1, -1]]
    stacked = np.array(list(stacked_profiles(optimum, wanted)))
    searched = np.array([Profile(optimum, row).completed(np.full(3, np.nan)) for row in wanted])
    known = np.isfinite(stacked)
    assert known.all() or rows == 200  # where each level's few rows call for the search
    assert_allclose(stacked[known], searched[known], rtol=1e-5, atol=1e-6)
