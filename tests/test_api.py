import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose, assert_array_equal

import lrviz
from tests.problems import kinds, random_rows

X, y = random_rows(0, rows=120)


@pytest.fixture
def loans():
    towns = np.array(["Oslo", "bern", "Cork"])[np.arange(120) % 3]
    late = np.where(y, "late", "not late")
    return pd.DataFrame({"age": 40 + 9 * X[:, 0], "town": towns, "debt": X[:, 1], "state": late})


def test_text_columns_get_a_term_for_each_level_but_the_first(loans):
    fit = lrviz.fit(loans[["age", "town"]], loans["state"])
    reference = smf.logit("y ~ age + C(town, Treatment('bern'))", loans.assign(y=y)).fit(disp=0)
    assert fit.positive == "late"
    assert fit.coefficients["term"].tolist() == ["(intercept)", "age", "town=Cork", "town=Oslo"]
    assert_allclose(fit.coefficients["estimate"], reference.params.iloc[[0, 3, 1, 2]])
    assert_allclose(fit.predict_proba(loans[["debt", "town", "age"]])[:, 0], reference.predict())


@pytest.mark.parametrize(
    ("order", "ordered", "reference"),
    [("cab", False, "c"), ("abc", False, "a"), ("bca", True, "b"), ("zcab", False, "c")],
)
def test_a_category_keeps_its_declared_order(order, ordered, reference):
    levels = pd.Categorical(np.resize(list("abc"), 120), list(order), ordered)
    terms = lrviz.fit(pd.DataFrame({"g": levels}), y).coefficients["term"][1:].tolist()
    assert terms == [f"g={each}" for each in order if each not in ("z", reference)]
    assert lrviz.fit(X, pd.Series(levels)).classes == [each for each in order if each != "z"]


@pytest.mark.parametrize(
    ("order", "positive"),
    [(["healthy", "diseased"], "diseased"), (["yes", "no"], "yes"), ([1, 0], 0)],
)
@pytest.mark.parametrize("wrap", [pd.Series, lambda labels: labels])
def test_the_last_declared_class_is_positive_unless_the_other_says_yes(order, positive, wrap):
    assert lrviz.fit(X, wrap(pd.Categorical.from_codes(y, order))).positive == positive


def test_rows_that_cannot_be_scored_get_no_prediction(loans):
    fit = lrviz.fit(loans[["age", "town"]], loans["state"])
    cases = pd.DataFrame({"age": [30, np.nan, 30], "town": ["OSLO ", "Oslo", "Rome"]})
    assert np.isnan(fit.predict_proba(cases)[:, 0]).tolist() == [False, True, True]
    assert fit.predict(cases)[1:].tolist() == [None, None]
    with pytest.raises(lrviz.InputError, match="town"):
        fit.predict(cases[["age"]])


def test_predictions_are_the_callers_own_labels_and_follow_the_threshold():
    fit = lrviz.fit(X, 10 * y - 3, threshold=0.8)
    assert fit.classes == [-3, 7]
    assert_array_equal(fit.predict(X), np.where(fit.predict_proba(X)[:, 1] > 0.8, 7, -3))


def test_low_confidence_leaves_rows_undecided():
    X, y = random_rows(0, classes=3)
    fit = lrviz.fit(X, y, min_confidence=0.5)
    assert_array_equal(pd.isna(fit.predict(X)), fit.predict_proba(X).max(axis=1) < 0.5)


@pytest.mark.parametrize("model", ["logit", "probit", "ovr", "softmax"])
def test_an_exported_model_predicts_the_same(loans, model, tmp_path):
    fit = lrviz.fit(loans.drop(columns="state"), loans["state"], model, degree=3, l2=0.01)
    fit.export(tmp_path / "model.json")
    loaded = lrviz.load_model(tmp_path / "model.json")
    assert_allclose(loaded.predict_proba(loans), fit.predict_proba(loans), atol=1e-13)
    assert_array_equal(loaded.predict(loans), fit.predict(loans))
    assert repr(loaded) == repr(fit)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:300], "not a whole lrviz model"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer"),
        (lambda text: json.dumps(json.loads(text) | {"degree": 2}), "does not match"),
        (lambda text: "[1, 2]", "not a whole lrviz model"),
    ],
)
def test_a_damaged_model_file_is_refused(damage, cause, tmp_path):
    path = tmp_path / "model.json"
    lrviz.fit(X, y).export(path)
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(lrviz.InputError, match=cause):
        lrviz.load_model(path)


def test_names_stay_text_in_a_notebook_and_a_terminal():
    fit = lrviz.fit(pd.DataFrame({"<b>x</b>\x1b[2J": X[:, 0]}), y)
    assert "&lt;b&gt;x&lt;/b&gt;" in fit._repr_html_()
    assert "<b>x</b>\\x1b[2J" in repr(fit)


def spoilt(value):
    copy = X.copy()
    copy[4, 1] = value
    return copy


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((spoilt(np.nan), y), {}, r"“x2” has a missing value \(NaN\) in row 5"),
        ((spoilt(np.inf), y), {}, "“x2” has an infinite value in row 5"),
        ((pd.DataFrame({"t": ["a", None] * 60}), y), {}, "“t” has a missing value"),
        ((X, np.where(y, 1.0, np.nan)), {}, "“y” has a missing value"),
        ((X, np.where(y, 1.0, np.inf)), {}, "“y” has an infinite value"),
        ((X, ["a", "b", np.nan] * 40), {}, "“y” has a missing value"),
        ((X * 1e200, y), {}, "“x1” span"),
        ((X * 1e-200, y), {}, "“x1” span"),
        ((X, y[1:]), {}, "120 rows, but y has 119"),
        ((X[:0], y[:0]), {}, "no rows"),
        ((X[:, :0], y), {}, "no feature"),
        ((X, 0 * y), {}, "only one class"),
        ((X, X[:, 0]), {}, "continuous"),
        ((X[:50], X[:50, 0]), {}, "continuous"),
        ((np.tile(X, 5), y), {"degree": 6}, "54,264 coefficients"),
        ((X, np.arange(120) % 3), {"model": "probit"}, "two classes"),
        ((X, y), {"model": "probit", "firth": True}, "Firth.*probit"),
        ((X, y), {"firth": True, "l1": 0.1}, "Firth.*l1"),
        ((X, y), {"l2": -1}, "l2 must be"),
        ((X, y), {"l2": np.nan}, "l2 must be"),
        ((X, y), {"degree": 2.5}, "whole number"),
        ((X, y), {"model": "both"}, "window"),
        ((X, y), {"rate": 0.1}, "needs an optimiser"),
        ((pd.DataFrame(X), pd.Series(y)[::-1]), {}, "different orders"),
        ((pd.DataFrame(X).drop([3, 8]), pd.Series(y).drop([50, 55])), {}, "different rows"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, options, cause):
    with pytest.raises(lrviz.InputError, match=cause):
        lrviz.fit(*arguments, **options)


def test_an_array_changed_after_the_fit_gives_no_wrong_standard_errors():
    X, y = random_rows(0, rows=200_000)
    fit = lrviz.fit(X, y)
    X *= 2
    with pytest.raises(lrviz.InputError, match="changed in place"):
        fit.coefficients  # noqa: B018


def test_a_frame_changed_after_the_fit_keeps_its_standard_errors():
    X, y = random_rows(0, rows=200_000)
    frame = pd.DataFrame(X)
    fit, expected = lrviz.fit(frame, y), lrviz.fit(X, y).coefficients["std_error"]
    frame.iloc[:, 0] *= 2
    assert_allclose(fit.coefficients["std_error"], expected)


def test_an_optimiser_can_be_asked_where_it_ends():
    assert kinds(lrviz.fit(X, y, optimiser="gd", rate=500)) == {"unstable"}
    assert kinds(lrviz.fit(X, y, optimiser="gd", rate=1e-4)) == {"slow"}
    assert_allclose(
        lrviz.fit(X, y, optimiser="newton").log_likelihood, lrviz.fit(X, y).log_likelihood
    )


def test_fitting_arrays_loads_neither_qt_nor_pandas():
    script = "import sys, lrviz; lrviz.fit([1, 2, 3, 4], [0, 1, 0, 1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "lrviz.core.solver.solve" in loaded
    assert not {"PySide6", "pandas"} & set(loaded)


def test_a_typo_among_numbers_and_a_column_of_dates_are_not_taken_as_levels(loans):
    typed = loans["age"].round().astype(str).mask(loans.index == 4, "3O")
    with pytest.raises(lrviz.InputError, match=r"“age”, row 5: “3O”"):
        lrviz.fit(loans[["debt"]].assign(age=typed), loans["state"])
    with pytest.raises(lrviz.InputError, match="dates"):
        lrviz.fit(loans[["debt"]].assign(day=pd.date_range("2020", periods=120)), loans["state"])
