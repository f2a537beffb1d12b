"""Counts equal repeated rows, and sampling weights give the sandwich."""

import msgspec
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

import lrviz
from lrviz.core.optimisers import OPTIMISERS
from lrviz.core.settings import Sampling
from lrviz.files.importing.in_memory import dataset_of
from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.split import Split
from lrviz.lab.view_state import Layout
from lrviz.lessons import caption_values as facts
from tests.problems import ill_conditioned, kinds, random_rows, with_ones

MODELS = ["logit", "probit", "least-squares", "ovr", "softmax"]
PENALTIES = [{}, {"l2": 0.05}, {"l1": 0.02}, {"l1": 0.01, "l2": 0.02, "standardise": False}]
FITS = [{"model": model, **penalty} for model in MODELS for penalty in PENALTIES]
FITS += [{"firth": True}] * 3


def counted(seed, options, rows=60):
    X, y = random_rows(seed, rows, 2, classes=3 if options.get("model") in MODELS[3:] else 2)
    frame = pd.DataFrame({"a": 3 * X[:, 0] + 9, "b": X[:, 1], "g": np.resize(list("uvw"), rows)})
    counts = np.random.default_rng(seed).integers(0, 5, rows)
    counts[:3] += 1
    return frame, y, counts


def repeated(X, y, counts):
    return X.loc[X.index.repeat(counts)].reset_index(drop=True), y.repeat(counts)


def assert_same(one, other, path=""):
    if isinstance(one, dict):
        for key in one:
            assert_same(one[key], other[key], f"{path}.{key}")
    elif isinstance(one, list | tuple):
        for each, twin in zip(one, other, strict=True):
            assert_same(each, twin, path)
    else:
        wanted = pytest.approx(other, rel=2e-5, abs=1e-6) if isinstance(other, float) else other
        assert one == wanted, path


def everything(fit):
    """All of the model file, bar where the weights came from."""
    described = msgspec.to_builtins(fit._described)
    del described["weights"], described["rows"]["used"]
    return described


@settings(max_examples=90)
@given(st.integers(0, 10**6), st.sampled_from(FITS), st.integers(1, 2), st.booleans())
def test_whole_weights_equal_repeated_rows(seed, options, degree, balance):
    X, y, counts = counted(seed, options)
    options = options | {"degree": degree, "balance": balance}
    weighted, plain = (
        lrviz.fit(X, y, weights=counts, **options),
        lrviz.fit(*repeated(X, y, counts), **options),
    )
    assert kinds(weighted) == kinds(plain)
    assume("separation" not in kinds(plain))
    assert_same(everything(weighted), everything(plain))


@pytest.mark.parametrize(
    "options", [{"model": "softmax"}, {"firth": True}, {"balance": True}], ids=str
)
@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_a_run_on_counts_takes_the_steps_of_repeated_rows(optimiser, options):
    X, y, counts = counted(1, options)
    options = options | {"optimiser": optimiser, "steps": 12, "rate": 0.1}
    weighted, plain = (
        lrviz.fit(X, y, weights=counts, **options),
        lrviz.fit(*repeated(X, y, counts), **options),
    )
    assert_same(everything(weighted), everything(plain))


@pytest.mark.parametrize("model", ["logit", "softmax"])
@pytest.mark.parametrize("rows", [60, 25_000])
def test_every_number_of_the_window_is_that_of_repeated_rows(model, rows):
    X, y, counts = counted(2, {"model": model}, rows)

    def numbers(X, y, weights):
        data, _ = dataset_of(X, y, None, (), None, weights=weights, trials=None, failures=None)
        experiment = Experiment.first().with_data(data, None).change(steps=3)
        frame = Saved(experiment, Layout(), solved=True).frame()
        found = facts.facts_of(frame)
        names = facts.MEANINGS.keys() - {"true_coefficient", "safe_rate", "outside"}
        names -= {"validated_loss"}  # the folds are dealt by another lot
        names -= {"least_cost_at_recall"} if rows > 60 else set()  # withheld for so many
        values = {name: np.asarray(getattr(found, name), float).tolist() for name in names}
        if model == "logit":
            values["calibration"] = np.array(frame.binary.exact_ranking(False).calibration).tolist()
        return values | {"loss": frame.snapshots[0].total_loss, "held": experiment.plane.held[2]}

    weighted, plain = numbers(X, y, counts), numbers(*repeated(X, y, counts), None)
    for name, value in plain.items():
        assert_allclose(
            weighted[name], value, rtol=1e-3 if rows > 60 else 1e-6, atol=1e-9 * rows, err_msg=name
        )


@pytest.mark.parametrize("fault", ["code", "lognormal", "twin"])
def test_counts_hold_in_ill_conditioned_fits(fault):
    X, y = ill_conditioned(3, fault, 2)
    counts = np.arange(100) % 4 + 1
    weighted = lrviz.fit(X, y, weights=counts, degree=2)
    plain = lrviz.fit(X.repeat(counts, axis=0), y.repeat(counts), degree=2)
    pd.testing.assert_frame_equal(weighted.coefficients, plain.coefficients, rtol=1e-4)


def test_trials_shares_and_failures_agree_with_the_binomial_glm():
    dose, trials = np.arange(1.0, 7), np.array([20, 21, 19, 30, 7, 22])
    dead = np.array([0, 3, 8, 17, 6, 22])
    reference = sm.GLM(np.c_[dead, trials - dead], with_ones(dose), sm.families.Binomial()).fit()
    for y, way in (
        (dead, {"trials": trials}),
        ((dead / trials).round(2), {"trials": trials}),
        (dead, {"failures": trials - dead}),
    ):
        fit = lrviz.fit(dose, y, **way)
        assert_allclose(
            fit.coefficients[["estimate", "std_error"]].T, [reference.params, reference.bse], 1e-6
        )
        assert (fit._described.rows.used, fit._described.rows.cases) == (6, 119)


@pytest.mark.parametrize("firth", [False, True])
def test_a_billion_cases_give_the_two_by_two_formula(firth):
    counts = np.array([7e8, 3, 3e8, 40])
    row = lrviz.fit([0, 0, 1, 1], [0, 1, 0, 1], weights=counts, firth=firth).coefficients.iloc[1]
    a, b, c, d = counts + firth / 2
    assert row.estimate == pytest.approx(np.log(a * d / b / c), rel=1e-6)
    assert row.std_error == pytest.approx(np.sqrt(1 / a + 1 / b + 1 / c + 1 / d), rel=1e-5)
    assert row.ci_low < row.estimate < row.ci_high


def test_one_separated_case_among_a_billion_is_found():
    fit = lrviz.fit([0, 0, 1], [0, 1, 1], weights=[6e8, 4e8, 1])
    assert [(each.kind, each.terms) for each in fit.diagnoses] == [("separation", ("x1",))]
    assert fit.coefficients["estimate"][0] == pytest.approx(np.log(4 / 6))


@pytest.mark.parametrize("cases", [1, 10**8])
def test_a_split_divides_cases(cases):
    counts = np.array([50, 30, 10, 10]) * cases
    data, _ = dataset_of(
        [0, 0, 1, 1], [0, 1, 0, 1], None, (), None, weights=counts, trials=None, failures=None
    )
    split = Split(data, Sampling(held_out=0.3))
    assert split.held_out.counts.tolist() == [18 * cases, 12 * cases]
    assert (split.training.counts + split.held_out.counts == data.counts).all()
    assert split.training.rows + split.held_out.rows > 4


@pytest.mark.parametrize("classes", [2, 3])
def test_sampling_weights_give_the_sandwich_and_a_wald_test(classes):
    X, y = random_rows(3, columns=2, classes=classes)
    weights, terms = np.random.default_rng(0).lognormal(3, 0.7, len(y)), with_ones(X)
    fit = lrviz.fit(X, y, weights=weights)
    estimates = fit.coefficients["estimate"].to_numpy()

    def pulls(theta):
        chances = softmax(np.c_[0 * y, terms @ theta.reshape(-1, 3).T], axis=1)
        misses = (chances - np.eye(classes)[y])[:, 1:] * weights[:, None]
        return (misses[:, :, None] * terms[:, None]).reshape(len(y), -1)

    bread = np.linalg.inv(approx_fprime(estimates, lambda theta: pulls(theta).sum(axis=0), 1e-7))
    covariance = bread @ pulls(estimates).T @ pulls(estimates) @ bread
    slopes = np.arange(len(estimates)) % 3 > 0
    wald = estimates[slopes] @ np.linalg.solve(covariance[slopes][:, slopes], estimates[slopes])
    assert_allclose(pulls(estimates).sum(axis=0), 0, atol=1e-6)
    assert_allclose(fit.coefficients["std_error"], np.sqrt(covariance.diagonal()), rtol=1e-5)
    assert fit.goodness.wald_statistic == pytest.approx(wald, rel=1e-5)
    assert (fit.goodness.aic, fit.goodness.lr_p_value) == (None, None)


@pytest.mark.parametrize("options", FITS[:-2], ids=str)
def test_the_scale_of_sampling_weights_changes_no_coefficient(options):
    X, y, counts = counted(4, options)
    one, other = (lrviz.fit(X, y, weights=(counts + 0.5) * by, **options) for by in (1e-3, 7.7))
    pd.testing.assert_frame_equal(one.coefficients, other.coefficients, rtol=1e-5, atol=1e-7)


@pytest.mark.parametrize("classes", [2, 3])
def test_balance_is_scikit_learns(classes):
    X, y = random_rows(5, classes=classes)
    y[::2] = 0
    reference = LogisticRegression(
        C=np.inf, class_weight="balanced", solver="newton-cholesky", tol=1e-12
    )
    assert_allclose(
        lrviz.fit(X, y, balance=True).predict_proba(X), reference.fit(X, y).predict_proba(X), 1e-6
    )


def test_a_label_that_has_only_weight_zero_is_not_there():
    X = pd.DataFrame({"g": list("aabbcc")})
    fit = lrviz.fit(X, list("xyxyxz"), weights=[3, 1, 2, 2, 0, 0])
    assert (fit.classes, fit.coefficients["term"].tolist()) == (["x", "y"], ["(intercept)", "g=b"])


@pytest.mark.parametrize(
    ("y", "options", "cause"),
    [
        ([0, 1, 0], {"weights": [1, -1, 1]}, "row 2, “weights” is negative"),
        ([0, 1, 0], {"weights": [1, 1, np.nan]}, "row 3, “weights” is missing"),
        ([0, 1, 0], {"weights": [1, np.inf, 1]}, "limit"),
        ([0, 1, 0], {"weights": [0, 0, 0]}, "0 in every row"),
        ([0, 1, 0], {"weights": [1, 0, 1]}, "only one class"),
        ([0, 1, 0], {"weights": [1, 1]}, "weights has 2"),
        ([0, 1, 0], {"weights": list("abc")}, "must be numbers"),
        ([0, 6, 2], {"trials": 5}, "row 2, “y” is more than “trials”"),
        ([0, 2.5, 2], {"trials": 5}, "row 2, “y” is not a whole number"),
        ([0, 0.2, 0.31], {"trials": 5}, "row 3, “y” is no whole share"),
        ([0, 1, 2], {"trials": 5, "weights": 1}, "only one of"),
    ],
)
def test_bad_weights_are_refused_by_row(y, options, cause):
    with pytest.raises(lrviz.InputError, match=cause):
        lrviz.fit([1, 2, 3], y, **options)
