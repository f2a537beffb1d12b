"""Folds against plain refits by statsmodels and scikit-learn, and what must not leak."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.stats import ks_2samp
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

import lrviz
from lrviz.cli import main


def rows(seed=0, count=240, classes=2):
    random = np.random.default_rng(seed)
    X = pd.DataFrame(random.normal(3, [1, 2, 5], (count, 3)), columns=[*"abc"])
    utility = (X - 3).to_numpy() @ np.array([[0, 1, -1], [0, -0.3, 0.2], [0, 0, 0.1]])[:, :classes]
    return X, (utility + random.gumbel(size=utility.shape)).argmax(axis=1)


def by_statsmodels(model, X, y, held):
    design = sm.add_constant(X.to_numpy())

    def predicted(kind, labels):
        return kind(labels[~held], design[~held]).fit(disp=0).predict(design[held])

    if model == "softmax":
        return predicted(sm.MNLogit, y)
    if model == "ovr":
        own = np.column_stack([predicted(sm.Logit, y == each) for each in range(3)])
        return own / own.sum(axis=1, keepdims=True)
    yes = predicted({"logit": sm.Logit, "probit": sm.Probit}[model], y)
    return np.column_stack([1 - yes, yes])


@pytest.mark.parametrize("model", ["logit", "probit", "ovr", "softmax"])
def test_each_fold_is_predicted_by_the_fit_on_the_others(model):
    X, y = rows(classes=2 + (model in ("ovr", "softmax")))
    folds, expected = np.arange(len(y)) % 4, np.zeros((len(y), y.max() + 1))
    for fold in range(4):
        expected[folds == fold] = by_statsmodels(model, X, y, folds == fold)
    found = lrviz.fit(X, y, model=model).cross_validate(folds)
    assert found.probabilities == pytest.approx(expected, abs=1e-6)
    assert found.log_loss == pytest.approx(metrics.log_loss(y, expected), rel=1e-6)
    assert found.accuracy == metrics.accuracy_score(y, expected.argmax(axis=1))
    scores = expected if y.max() > 1 else expected[:, 1]
    assert found.auc == pytest.approx(metrics.roc_auc_score(y, scores, multi_class="ovr"))
    each = [metrics.log_loss(y[folds == at], expected[folds == at]) for at in range(4)]
    assert found.std_error.log_loss == pytest.approx(np.std(each, ddof=1) / 2, rel=1e-4)


def test_a_penalised_fold_has_its_own_scaling():
    (X, y), folds = rows(), np.arange(240) % 3
    found = lrviz.fit(X, y, l2=0.3).cross_validate(folds).probabilities
    held, scaler = folds == 1, StandardScaler().fit(X[folds != 1])
    peer = LogisticRegression(C=1 / (0.3 * 160), tol=1e-12).fit(
        scaler.transform(X[~held]), y[~held]
    )
    assert found[held] == pytest.approx(peer.predict_proba(scaler.transform(X[held])), abs=1e-6)


@pytest.mark.parametrize(
    "settings",
    [{}, {"l2": 0.1, "degree": 2}, {"balance": True}, {"terms": "spline(a, 3) + b", "l1": "cv"}],
)
def test_nothing_of_a_fold_reaches_the_model_that_predicts_it(settings):
    (X, y), folds = rows(), np.arange(240) % 4
    held = np.flatnonzero(folds == 2)
    before = lrviz.fit(X, y, **settings).cross_validate(folds).probabilities
    y[held] = 1 - y[held]
    X.iloc[held[10:]] *= 3  # which would move the scaling and the knots
    after = lrviz.fit(X, y, **settings).cross_validate(folds).probabilities
    assert after[held[:10]] == pytest.approx(before[held[:10]], abs=1e-7)
    assert np.abs(after - before)[folds == 0].max() > 0.01


def test_counts_are_validated_as_their_repeated_rows():
    (X, y), folds = rows(count=60), np.arange(60) % 3
    counts = np.arange(60) % 4 + 1
    repeated = np.repeat(np.arange(60), counts)
    one = lrviz.fit(X, y, weights=counts, l2=0.05).cross_validate(folds)
    other = lrviz.fit(X.to_numpy()[repeated], y[repeated], l2=0.05).cross_validate(folds[repeated])
    assert [one.log_loss, one.auc, one.brier] == pytest.approx(
        [other.log_loss, other.auc, other.brier]
    )


def test_awkward_folds_are_treated_as_stated():
    X, y = rows(classes=3)
    with pytest.raises(lrviz.InputError, match=r"class “9” \(1\) are in one fold"):
        lrviz.fit(X, np.append(y[1:], 9), l2=0.1).cross_validate()
    few = lrviz.fit(X, np.append(y[3:], [9] * 3), l2=0.1).cross_validate()
    assert "Some folds hold no case of “9”" in few.notes[0]

    X, y = rows()
    assert lrviz.fit(X, y, l1=1).cross_validate(100).auc == 0.5
    lone = lrviz.fit(X.assign(g=["z", *"uv" * 119, "u"]), y, l2=0.1).cross_validate()
    assert np.isnan(lone.probabilities).any(axis=1).tolist() == [True] + [False] * 239
    assert "1 case has a level" in lone.notes[0]

    apart = np.append(X["a"][:-1] > 3, X["a"].iloc[-1] <= 3)  # but for one row
    X.iloc[-1, 0] = 3 + 2 * np.sign(X.iloc[-1, 0] - 3)
    separated = lrviz.fit(X[["a"]], apart).cross_validate()
    assert "1 fold has no finite optimum" in separated.notes[0]
    assert (separated.log_loss, separated.accuracy > 0.95) == (None, True)


def test_two_models_are_compared_case_by_case():
    X, y = rows()
    large, small = (lrviz.fit(X, y, terms=each).cross_validate(5) for each in (".", "b"))

    def wins(found):
        scores = found.probabilities[:, 1]
        return (scores[y == 1, None] > scores[y == 0]).astype(float)

    gaps = wins(large) - wins(small)
    variance = sum(np.var(each, ddof=1) / len(each) for each in (gaps.mean(0), gaps.mean(1)))
    difference, _, high, _ = large.compare_auc(small)
    assert [difference, (high - difference) / 1.959964] == pytest.approx(
        [gaps.mean(), variance**0.5]
    )
    with pytest.raises(lrviz.InputError, match="different folds"):
        large.compare_auc(lrviz.fit(X, y).cross_validate(4))


def test_gains_count_the_positives_among_the_likeliest():
    X, y = rows()
    fit = lrviz.fit(X, y)
    gains, scores = fit.gains(), fit.predict_proba(X)[:, 1]
    assert gains["gain"][2] == pytest.approx(y[np.argsort(-scores)[:72]].sum() / y.sum())
    assert gains["lift"][2] == pytest.approx(gains["gain"][2] / 0.3)
    assert gains.attrs["ks"] == pytest.approx(ks_2samp(scores[y == 1], scores[y == 0]).statistic)
    assert gains.attrs["gini"] == pytest.approx(2 * metrics.roc_auc_score(y, scores) - 1)
    assert fit.cross_validate().gains().attrs["gini"] < gains.attrs["gini"]


def test_the_command_records_how_it_chose_and_validated(tmp_path, capsys):
    X, y = rows()
    X.assign(y=y).to_csv(tmp_path / "t.csv", index=False)
    command = ["fit", str(tmp_path / "t.csv"), "--target", "y", "--json"]
    assert main([*command, "--l1", "cv", "--cv", "5", "--bootstrap", "100"]) == 0
    model, fit = json.loads(capsys.readouterr().out), lrviz.fit(X, y, l1="cv", cv=5)
    assert (
        model["penalty"]["l1"]
        == model["tuning"]["strength"]
        == pytest.approx(lrviz.penalty_path(X, y, folds=5).best)
    )
    assert model["performance"]["cross_validated"]["auc"] == pytest.approx(
        fit.cross_validate(5).auc
    )
    assert model["bootstrap"]["ci_low"] == pytest.approx(fit.bootstrap(100).quantile(0.025))
