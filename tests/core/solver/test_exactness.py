"""`lrviz.fit` against independent references, and the changes that must not matter."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import brentq, minimize
from scipy.stats import chi2
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import PolynomialFeatures, scale

import lrviz
from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.core.results.inference import Inference
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import solve
from tests.problems import kinds, random_rows, with_ones

seeds = st.integers(0, 10_000)
REFERENCES = {"logit": sm.Logit, "probit": sm.Probit, "softmax": sm.MNLogit}


def flat(values):
    return np.asarray(values).T.ravel()


@given(seeds, st.sampled_from(list(REFERENCES)), st.integers(1, 8))
def test_whole_table_agrees_with_statsmodels(seed, model, columns):
    X, y = random_rows(seed, columns=columns, classes=4 if model == "softmax" else 2)
    X = X * np.arange(1, columns + 1) + 3
    fit = lrviz.fit(X, y, model)
    assume(not fit.diagnoses)
    reference = REFERENCES[model](y, with_ones(X)).fit(disp=0, tol=1e-12)
    table, goodness = fit.coefficients, fit.goodness
    assert_allclose(table["estimate"], flat(reference.params), rtol=1e-6, atol=1e-8)
    assert_allclose(table["std_error"], flat(reference.bse), rtol=1e-6)
    assert_allclose(table["p_value"], flat(reference.pvalues), rtol=1e-4)
    assert_allclose(table[["ci_low", "ci_high"]], reference.conf_int().reshape(-1, 2), atol=1e-6)
    assert_allclose(
        [fit.log_likelihood, goodness.aic, goodness.bic],
        [reference.llf, reference.aic, reference.bic],
    )
    assert_allclose(
        [goodness.mcfadden_r2, goodness.lr_statistic],
        [reference.prsquared, reference.llr],
        atol=1e-5,
    )
    assert goodness.lr_p_value == pytest.approx(reference.llr_pvalue, rel=1e-3)


@pytest.mark.parametrize("trait", ["plain", "sorted", "rare class", "rare level", "far", "wide"])
@pytest.mark.parametrize("classes", [2, 3])
def test_large_fits_reach_the_optimum(trait, classes):
    X, y = random_rows(3, rows=80_000, columns=30 if trait == "wide" else 4, classes=classes)
    if trait == "sorted":
        X, y = X[np.argsort(y)], np.sort(y)
    if trait == "rare class":
        y[np.flatnonzero(y == classes - 1)[40:]] = 0
    if trait == "rare level":
        X[:, 0] = np.arange(len(y)) % 4001 == 7
    reference = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(X, y)
    best = reference.predict_log_proba(X)[np.arange(len(y)), y].mean()
    given = X + 1e7 * (trait == "far")
    fit = lrviz.fit(given, y)
    assert not fit.diagnoses
    assert np.log(fit.predict_proba(given)[np.arange(len(y)), y]).mean() == pytest.approx(
        best, abs=1e-9
    )
    assert fit.log_likelihood / len(y) == pytest.approx(best, abs=1e-9)


@pytest.mark.parametrize(("l1", "l2"), [(0, 0), (0, 0.05), (0.02, 0), (0.02, 0.05)])
@pytest.mark.parametrize(("model", "classes"), [("logit", 2), ("softmax", 3), ("ovr", 3)])
def test_penalties_and_powers_agree_with_scikit_learn(model, classes, l1, l2):
    X, y = random_rows(5, columns=2, classes=classes)
    terms = scale(PolynomialFeatures(2, include_bias=False).fit_transform(scale(X)))
    total = l1 + l2
    strength = {"C": 1 / (len(y) * total), "l1_ratio": l1 / total} if total else {"C": np.inf}
    reference = LogisticRegression(
        solver="saga", tol=1e-10, max_iter=10_000, random_state=0, **strength
    )
    reference = (OneVsRestClassifier(reference) if model == "ovr" else reference).fit(terms, y)
    fit = lrviz.fit(X, y, model, degree=2, l1=l1, l2=l2)
    assert_allclose(fit.predict_proba(X), reference.predict_proba(terms), atol=1e-6)


@pytest.mark.parametrize("rows", [400, 60_000])
def test_lasso_meets_its_optimality_conditions_with_exact_zeros(rows):
    X, y = random_rows(2, rows=rows, columns=40)
    X = scale(X)
    fit = lrviz.fit(X, y, l1=0.02)
    slopes = fit.coefficients["estimate"].to_numpy()[1:]
    gradient = (fit.predict_proba(X)[:, 1] - y) @ X / rows
    assert 0 < (slopes == 0).sum() < 40
    assert np.abs(gradient[slopes == 0]).max() <= 0.02
    assert_allclose(gradient[slopes != 0], -0.02 * np.sign(slopes[slopes != 0]), atol=2e-6)
    assert fit.coefficients["std_error"].isna().all()


def test_an_unstandardised_penalty_is_on_the_data_units():
    X, y = random_rows(5)
    X *= [0.1, 1, 30]
    reference = LogisticRegression(C=1 / (len(y) * 0.1), solver="newton-cholesky", tol=1e-12).fit(
        X, y
    )
    fit = lrviz.fit(X, y, l2=0.1, standardise=False)
    assert_allclose(fit.coefficients["estimate"][1:], reference.coef_[0], rtol=1e-6)


def test_powers_are_reported_in_the_data_units():
    X, y = random_rows(6, columns=2)
    X = X * [2, 0.5] + [3, -1]
    powers = PolynomialFeatures(3).fit(X)
    table = lrviz.fit(X, y, degree=3).coefficients
    reference = sm.Logit(y, powers.transform(X)).fit(disp=0, tol=1e-12)
    assert table["term"].tolist()[3:8] == ["x1^2", "x1*x2", "x2^2", "x1^3", "x1^2*x2"]
    assert_allclose(
        table[["estimate", "std_error"]].T, [reference.params, reference.bse], rtol=1e-6
    )


@pytest.mark.parametrize("l2", [0.0, 0.2])
def test_softmax_on_two_classes_is_logit_at_half_the_penalty(l2):
    X, y = random_rows(7)
    softmax, logit = lrviz.fit(X, y, "softmax", l2=l2), lrviz.fit(X, y, "logit", l2=l2 / 2)
    pd.testing.assert_frame_equal(softmax.coefficients, logit.coefficients, rtol=1e-7)


def test_one_vs_rest_far_from_every_class_still_sums_to_one():
    X, y = random_rows(8, columns=2, classes=3)
    fit = lrviz.fit(X, y, "ovr", degree=2)
    angles = np.linspace(0, 2 * np.pi, 200)
    far = 1e4 * np.column_stack([np.cos(angles), np.sin(angles)])
    scores = (
        PolynomialFeatures(2).fit_transform(far)
        @ fit.coefficients["estimate"].to_numpy().reshape(3, -1).T
    )
    refused = far[scores.max(axis=1) < -1000]
    assert len(refused)
    probabilities = fit.predict_proba(refused)
    assert_allclose(probabilities.sum(axis=1), 1.0)
    assert (probabilities.argmax(axis=1) == fit.predict(refused)).all()


variants = st.fixed_dictionaries(
    {
        "model": st.sampled_from(["logit", "probit", "ovr", "softmax"]),
        "degree": st.integers(1, 3),
        "l2": st.sampled_from([0.0, 0.01]),
        "l1": st.sampled_from([0.0, 0.01]),
    }
)


def rows_for(seed, options):
    return random_rows(seed, columns=2, classes=3 if options["model"] in ("ovr", "softmax") else 2)


@given(seeds, variants, st.integers(-8, 9), st.sampled_from([0, -7, 2000, 1e6]))
def test_rescaling_or_shifting_a_column_changes_no_probability(seed, options, power, shift):
    X, y = rows_for(seed, options)
    moved = (X + np.array([shift, 0])) * [10.0**power, 1]
    before, after = lrviz.fit(X, y, **options), lrviz.fit(moved, y, **options)
    assert kinds(before) == kinds(after)
    assume("separation" not in kinds(before))
    assert_allclose(after.predict_proba(moved), before.predict_proba(X), atol=1e-6)


@given(seeds, variants, st.sampled_from([(40, -1, 7), (300, 7, 40), ("pear", "Apple", "fig")]))
def test_shuffling_rows_and_relabelling_classes_change_no_probability(seed, options, names):
    X, y = rows_for(seed, options)
    order = np.random.default_rng(seed).permutation(len(y))
    before, after = (
        lrviz.fit(X, y, **options),
        lrviz.fit(X[order], np.array(names)[y[order]], **options),
    )
    assume("separation" not in kinds(before))
    columns = [after.classes.index(names[label]) for label in before.classes]
    assert_allclose(after.predict_proba(X)[:, columns], before.predict_proba(X), atol=1e-6)


def test_firth_on_a_two_by_two_table_adds_a_half_to_each_cell():
    x, y = np.repeat([0, 0, 1], [7, 3, 5]), np.repeat([0, 1, 1], [7, 3, 5])
    fit = lrviz.fit(x, y, firth=True)
    assert not fit.diagnoses
    assert_allclose(fit.coefficients["estimate"], np.log([3.5 / 7.5, 5.5 / 0.5 * 7.5 / 3.5]))


@settings(max_examples=10)
@given(seeds, st.sampled_from([6, 15, 80]))
def test_a_twin_column_changes_nothing_in_firths_fit(seed, rows):
    X, y = random_rows(seed, rows=rows, columns=2)
    assume(len(set(y)) == 2)
    alone = lrviz.fit(X, y, firth=True)
    twinned = lrviz.fit(np.column_stack([X, 3 * X[:, 0] - X[:, 1]]), y, firth=True)
    assert twinned.converged
    numbers = ["estimate", "std_error", "p_value", "ci_low", "ci_high"]
    assert_allclose(twinned.coefficients[numbers][:3], alone.coefficients[numbers], 1e-4, 1e-6)


def test_firths_objective_stays_finite_where_the_rows_have_next_to_no_weight():
    data = Dataset(
        (Feature("x"),), np.array([[-2.0, -1, 1, 2]]), np.array([0, 0, 1, 1]), ("a", "b")
    )
    objective = Problem.pose(data, ModelSettings(firth=True)).objective()
    for slope in np.linspace(1000, 1250, 60):
        assert np.isfinite(objective.evaluate(np.array([0.0, slope])).gradient).all()


def test_rounding_in_firths_determinant_is_not_taken_for_a_changed_array():
    data = SyntheticSettings("spiral", points=20, noise=1e-12).generate(72)
    solution = solve(Problem.pose(data, ModelSettings(degree=6, firth=True)))
    assert np.isfinite(Inference(solution).roots).all()


def test_a_column_that_is_left_out_hides_no_unbounded_intercept():
    x = np.array([-2.0, -1, 1, 2])
    fit = lrviz.fit(np.column_stack([x, 1e9 + x]), x > 0)
    assert fit.coefficients["std_error"].isna().all()


def test_firth_intervals_and_p_values_follow_the_profile_likelihood():
    X, _ = random_rows(1, rows=25, columns=2)
    y, terms = (X[:, 0] > 0.2).astype(int), with_ones(X)

    def deviance(beta):
        scores = terms @ beta
        weights = np.exp(-np.logaddexp(0, scores) - np.logaddexp(0, -scores))
        prior = np.linalg.slogdet((terms.T * weights) @ terms)[1]
        return 2 * np.logaddexp(0, (1 - 2 * y) * scores).sum() - prior

    def least(function, size):
        options = {"xatol": 1e-8, "fatol": 1e-12}
        return minimize(function, np.zeros(size), method="Nelder-Mead", options=options).fun

    best = least(deviance, 3)

    def excess(slope):
        return least(lambda rest: deviance(np.insert(rest, 1, slope)), 2) - best

    row = lrviz.fit(X, y, firth=True).coefficients.iloc[1]
    ends = [
        brentq(lambda slope: excess(slope) - chi2.isf(0.05, 1), row.estimate, far)
        for far in (0, 150)
    ]
    assert_allclose(
        [row.ci_low, row.ci_high, row.p_value], [*ends, chi2.sf(excess(0), 1)], rtol=1e-5
    )


def test_least_squares_is_the_straight_line_through_the_labels():
    X, y = random_rows(9, strength=4)
    fit, line = lrviz.fit(X, y, "least-squares"), sm.OLS(y, with_ones(X)).fit()
    assert_allclose(fit.coefficients["estimate"], line.params)
    assert_allclose(fit.predict_proba(X)[:, 1], line.fittedvalues.clip(0, 1), atol=1e-12)
    assert (fit.log_likelihood, fit.goodness) == (None, None)


@pytest.mark.parametrize("standardise", [True, False])
@pytest.mark.parametrize("penalty", [{"l2": 1e-3}, {"l1": 0.01}, {"l1": 0.01, "l2": 0.01}])
@pytest.mark.parametrize("model", ["softmax", "ovr"])
def test_a_constant_column_changes_nothing_in_a_wide_fit(model, penalty, standardise):
    X, y = random_rows(0, rows=200, columns=310, classes=3)
    options = {"standardise": standardise, **penalty}
    alone = lrviz.fit(X, y, model, **options)
    beside = lrviz.fit(wider := np.column_stack([X, np.full(200, 7.0), 0 * y]), y, model, **options)
    assert beside.converged
    assert_allclose(beside.predict_proba(wider), alone.predict_proba(X), atol=1e-5)
