"""Tests of terms, effects, influence and fit, against statsmodels and against brute force."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.special import expit
from scipy.stats import chi2
from sklearn.metrics import brier_score_loss, log_loss, roc_auc_score

import lrviz
from tests.core.data.test_formula import table

approx = pytest.approx
FAMILIES = {
    "logit": sm.families.Binomial(),
    "probit": sm.families.Binomial(sm.families.links.Probit()),
}


def reference(terms, X, y, model="logit", **options):
    kind = {"logit": smf.logit, "probit": smf.probit, "softmax": smf.mnlogit}[model]
    return kind(f"y ~ {terms}", X.assign(y=y)).fit(disp=0, **options)


@pytest.mark.parametrize("model", ["logit", "probit", "softmax"])
def test_a_term_is_tested_among_those_that_do_not_contain_it(model):
    X, y = table(0, classes=3 if model == "softmax" else 2)
    tests = lrviz.fit(X, y, model, terms="f * a + b").term_tests().set_index("term")
    pairs = {
        "f": ("f + a + b", "a + b"),
        "b": ("f * a + b", "f * a"),
        "f*a": ("f * a + b", "f + a + b"),
    }
    for term, pair in pairs.items():
        larger, smaller = (reference(each, X, y, model) for each in pair)
        statistic, df = 2 * (larger.llf - smaller.llf), larger.df_model - smaller.df_model
        assert tests.loc[term].tolist()[:3] == approx(
            [statistic, df, chi2.sf(statistic, df)], rel=1e-6
        )


def test_robust_errors_and_their_wald_test():
    X, y = table(1)
    fit, theirs = (
        lrviz.fit(X, y, terms="f + a", robust=True),
        reference("f + a", X, y, cov_type="HC0"),
    )
    assert fit.covariance.to_numpy() == approx(theirs.cov_params().to_numpy(), rel=1e-6)
    wald = theirs.wald_test(np.eye(4)[1:3], scalar=True)
    assert fit.term_tests().loc[0, ["statistic", "p_value"]].tolist() == approx(
        [wald.statistic, wald.pvalue]
    )


def test_firths_test_of_one_term_is_its_profile_test():
    X, y = table(2, rows=60)
    fit = lrviz.fit(X, y, terms="a + g", firth=True)
    assert fit.term_tests()["p_value"].tolist() == approx(
        fit.coefficients["p_value"][1:].tolist(), rel=1e-5
    )


def test_softmaxs_covariance_and_inflation():
    X, y = table(3, classes=3)
    X["b"] += X["a"]
    fit, theirs = (
        lrviz.fit(X, y, terms="a + b"),
        reference("a + b", X, y, "softmax").cov_params().to_numpy(),
    )
    assert fit.covariance.to_numpy() == approx(theirs, rel=1e-6)
    whole, a, b = (
        np.linalg.det(theirs[np.ix_(each, each)]) for each in ([1, 2, 4, 5], [1, 4], [2, 5])
    )
    assert fit.term_tests()["vif"].tolist() == approx([a * b / whole] * 2, rel=1e-6)


def test_models_are_compared_only_where_nested_and_on_the_same_rows():
    X, y = table(4)
    line, curve = (lrviz.fit(X, y, terms=each) for each in ("a", "spline(a, 3)"))
    gain = 2 * (curve.log_likelihood - line.log_likelihood)
    assert curve.compare(line) == line.compare(curve) == approx((gain, 2, chi2.sf(gain, 2)))
    with pytest.raises(lrviz.InputError, match="Neither model contains"):
        curve.compare(lrviz.fit(X, y, terms="log(a)"))
    with pytest.raises(lrviz.InputError, match="different rows"):
        curve.compare(lrviz.fit(X[1:], y[1:], terms="a"))
    with pytest.raises(lrviz.InputError, match="different rows"):
        curve.compare(lrviz.fit(X, y[::-1], terms="a"))


@pytest.mark.parametrize("model", ["logit", "probit", "softmax"])
def test_marginal_effects_are_statsmodels(model):
    X, y = table(5, classes=3 if model == "softmax" else 2)
    ours = lrviz.fit(X, y, model, terms="a + b").marginal_effects()
    theirs = reference("a + b", X, y, model).get_margeff()
    assert ours["estimate"].to_numpy() == approx(theirs.margeff.T.ravel(), rel=1e-5)
    assert ours["std_error"].to_numpy() == approx(theirs.margeff_se.T.ravel(), rel=1e-5)


def test_an_effect_is_the_mean_prediction_with_its_delta_method_error():
    X, y = table(6)
    counts = np.arange(len(y)) % 3 + 1
    fit = lrviz.fit(X, y, terms="log(b) * f + a", weights=counts)
    rows = X.loc[X.index.repeat(counts)]
    theirs = reference("np.log(b) * f + a", rows, y.repeat(counts))
    for column, value in (("b", 5.0), ("f", "q")):
        mean = theirs.get_prediction(rows.assign(**{column: value}), average=True)
        ours = fit.effect(column, at=[value]).iloc[0]
        assert [ours.probability, ours.std_error] == approx(
            [mean.predicted.item(), mean.se.item()], rel=1e-6
        )
        ends = np.log([ours.ci_low / (1 - ours.ci_low), ours.ci_high / (1 - ours.ci_high)])
        assert expit(ends.mean()) == approx(ours.probability)


@pytest.mark.parametrize("model", FAMILIES)
@pytest.mark.parametrize("way", ["plain", "weights", "trials"])
def test_influence_is_the_glms(model, way):
    X, y = table(7, rows=80)
    random = np.random.default_rng(0)
    sizes = np.ones(80) if way == "plain" else random.integers(1, 9, 80)
    shares = random.binomial(sizes.astype(int), 0.3 + 0.3 * y) / sizes if way == "trials" else y
    X.index += 100
    options = {} if way == "plain" else {way: sizes}
    ours = lrviz.fit(X, shares, model, terms="a + g", **options).influence()
    theirs = smf.glm(
        "y ~ a + g", X.assign(y=shares), family=FAMILIES[model], var_weights=sizes
    ).fit(tol=1e-13)
    leverage = theirs.get_hat_matrix_diag(observed=False)
    cooks = (theirs.resid_pearson / (1 - leverage)) ** 2 * leverage / 3
    assert ours.index.equals(X.index)
    wanted = np.column_stack([theirs.resid_deviance, theirs.resid_pearson, leverage, cooks])
    assert ours.to_numpy() == approx(wanted, rel=1e-5, abs=1e-8)


def test_softmaxs_cooks_distance_is_near_that_of_refitting_without_the_row():
    X, y = table(8, classes=3)
    fit = lrviz.fit(X, y, terms="a + g")
    found = fit.influence()
    assert found["leverage"].sum() == approx(6)
    for row in found["cooks_distance"].nlargest(3).index:
        rest = lrviz.fit(X.drop(row), np.delete(y, row), terms="a + g")
        moved = rest.coefficients["estimate"] - fit.coefficients["estimate"]
        distance = moved @ np.linalg.solve(fit.covariance, moved) / 6
        assert found["cooks_distance"][row] == approx(distance, rel=0.1)


def test_hosmer_lemeshow_counts_cases_in_deciles():
    X, y = table(9)
    counts = np.arange(len(y)) % 4 + 1
    fit = lrviz.fit(X, y, terms="a + b", weights=counts)
    cases = pd.DataFrame({"p": fit.predict_proba(X)[:, 1], "y": y}).loc[X.index.repeat(counts)]
    groups = cases.groupby(pd.qcut(cases["p"], 10), observed=True)
    sums, sizes = groups.sum(), groups.size()
    statistic = ((sums.y - sums.p) ** 2 / (sums.p * (1 - sums.p / sizes))).sum()
    assert fit.hosmer_lemeshow() == approx((statistic, 8, chi2.sf(statistic, 8)))


@pytest.mark.parametrize("spread", [0, 1])
def test_grouped_data_gets_its_deviance_and_a_diagnosis_of_overdispersion(spread):
    random = np.random.default_rng(0)
    dose = np.linspace(-1, 1, 20)
    dead = random.binomial(50, expit(dose + spread * random.normal(size=20)))
    fit = lrviz.fit(dose, dead, trials=50)
    theirs = sm.GLM(
        np.column_stack([dead, 50 - dead]), sm.add_constant(dose), FAMILIES["logit"]
    ).fit()
    assert fit.deviance_test()[:2] == approx((theirs.deviance, 18))
    assert [each.kind for each in fit.diagnoses] == ["overdispersion"] * spread


@pytest.mark.parametrize("classes", [2, 3])
def test_performance_is_scikit_learns(classes):
    X, y = table(10, classes=classes)
    weights = np.arange(len(y)) % 3 + 1
    fit = lrviz.fit(X, y, terms="k + f", weights=weights, balance=True)
    chances, ours = fit.predict_proba(X), fit.performance["training"]
    given = chances[:, 1] if classes == 2 else chances
    assert ours.auc == approx(roc_auc_score(y, given, sample_weight=weights, multi_class="ovr"))
    assert ours.brier == approx(brier_score_loss(y, given, sample_weight=weights))
    assert ours.log_loss == approx(log_loss(y, chances, sample_weight=weights))
    assert ours.accuracy == approx(np.average(fit.predict(X) == y, weights=weights))


@pytest.mark.parametrize(
    ("options", "call", "words"),
    [
        ({"l2": 0.1}, "term_tests", "penalised"),
        ({"model": "ovr"}, "influence", "several fits"),
        ({"model": "least-squares"}, "hosmer_lemeshow", "no likelihood"),
        ({"balance": True}, "hosmer_lemeshow", "sampling weights"),
        ({}, "deviance_test", "grouped data"),
        ({"optimiser": "gd"}, "marginal_effects", "exact fit"),
    ],
)
def test_what_has_no_theory_says_why(options, call, words):
    with pytest.raises(lrviz.InputError, match=words):
        getattr(lrviz.fit(*table(0), terms="a", **options), call)()


@pytest.mark.parametrize(("model", "terms"), [("logit", "a * f + town"), ("softmax", "a + town")])
def test_effects_and_influence_hold_where_a_column_is_kept_as_codes(model, terms):
    X, y = table(8, rows=4000, classes=3 if model == "softmax" else 2)
    X["town"] = [f"t{each:02}" for each in np.random.default_rng(0).integers(35, size=len(y))]
    fit, theirs = lrviz.fit(X, y, model, terms=terms), reference(terms, X, y, model)
    for column, value in (("a", 0.5), ("town", "t07"), ("town", "t00")):
        rows, ours = X.assign(**{column: value}), fit.effect(column, at=[value])
        of_the_last_class = np.reshape(theirs.predict(rows).to_numpy(), (len(y), -1))[:, -1]
        assert ours["probability"].iloc[-1] == approx(of_the_last_class.mean())
        if model == "logit":
            error = theirs.get_prediction(rows, average=True).se.item()
            assert ours["std_error"].item() == approx(error, rel=1e-5)
    if model == "logit":
        leverage = theirs.get_influence().hat_matrix_diag
        assert fit.influence()["leverage"].to_numpy() == approx(leverage, rel=1e-5)
    else:
        slopes, margins = fit.marginal_effects().query("term == 'a'"), theirs.get_margeff()
        assert slopes["std_error"].to_numpy() == approx(margins.margeff_se[-1], rel=1e-4)


@pytest.mark.parametrize(("model", "classes"), [("logit", 2), ("softmax", 3), ("ovr", 3)])
def test_a_penalised_fits_effect_is_its_mean_prediction_and_has_no_error(model, classes):
    X, y = table(9, classes=classes)
    fit = lrviz.fit(X, y, model, terms="a * f + b", l2=0.1)
    effect, mean = fit.effect("a", at=[0.7]), fit.predict_proba(X.assign(a=0.7)).mean(axis=0)
    assert effect["probability"].to_numpy() == approx(mean[-len(effect) :])
    assert effect["std_error"].isna().all()
