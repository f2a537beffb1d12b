"""Paths and resamples against one fit at a time."""

import tracemalloc

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import lrviz
from lrviz.core.data.design import no_pulse
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.core.settings import ModelSettings
from lrviz.core.validation.coverage import fresh_samples
from tests.core.validation.test_cross_validation import rows


@pytest.mark.parametrize(("penalty", "classes"), [("l1", 2), ("l2", 2), ("l1", 3), ("l2", 3)])
def test_the_path_is_scikit_learns(penalty, classes):
    (X, y), folds = rows(classes=classes), np.arange(240) % 3
    path = lrviz.penalty_path(X, y, penalty, [0.004, 0.05, 0.02], folds)

    def peer(strength, kept):
        model = LogisticRegression(
            C=1 / (strength * kept.sum()),
            l1_ratio=float(penalty == "l1"),
            solver="saga",
            tol=1e-9,
            max_iter=9999,
        )
        return make_pipeline(StandardScaler(), model).fit(X[kept], y[kept])

    assert path.table["strength"].tolist() == [0.05, 0.02, 0.004]
    for strength, loss, error in path.table.to_numpy():
        each = [
            metrics.log_loss(
                y[folds == at], peer(strength, folds != at).predict_proba(X[folds == at])
            )
            for at in range(3)
        ]
        assert [loss, error] == pytest.approx(
            [np.mean(each), np.std(each, ddof=1) / 3**0.5], abs=1e-5
        )


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "probit"},
        {"model": "least-squares"},
        {"model": "ovr"},
        {"model": "softmax", "l2": 0.01},
        {"weights": np.arange(240) % 3 + 1},
        {"sampling_weights": np.arange(240) % 3 + 0.5, "standardise": False},
        {"terms": "spline(a, 3) + b * c"},
    ],
    ids=lambda settings: "-".join(settings),
)
def test_each_point_of_a_path_is_that_fit_and_its_validation(settings):
    (X, y), folds = (
        rows(classes=2 + (settings.get("model") in ("ovr", "softmax"))),
        np.arange(240) % 4,
    )
    path = lrviz.penalty_path(X, y, folds=folds, **settings)
    assert (path.coefficients.iloc[0] != 0).sum() <= y.max() + 1  # only intercepts
    assert path.one_se >= path.best == path.table["strength"][path.table["cv_loss"].idxmin()]
    for at in (7, 30):
        fit = lrviz.fit(X, y, l1=path.table["strength"][at], **settings)
        assert path.coefficients.to_numpy()[at] == pytest.approx(
            fit.coefficients["estimate"], abs=2e-4
        )
        if settings.get("model") != "least-squares":  # whose own loss is the squared error
            assert path.table["cv_loss"][at] == pytest.approx(
                fit.cross_validate(folds).log_loss, abs=1e-5
            )


@pytest.mark.parametrize(
    ("model", "peer"), [("logit", sm.Logit), ("probit", sm.Probit), ("softmax", sm.MNLogit)]
)
def test_a_resample_is_the_fit_on_rows_drawn_with_replacement(model, peer):
    X, y = rows(classes=2 + (model == "softmax"))
    found, design = lrviz.fit(X, y, model=model).bootstrap(5, seed=7), sm.add_constant(X.to_numpy())
    for at, drawn in enumerate(np.random.default_rng([7, 3]).integers(240, size=(5, 240))):
        expected = peer(y[drawn], design[drawn]).fit(disp=0)
        assert (
            np.abs(found.to_numpy()[at] - expected.params.T.ravel()) < 1e-3 * expected.bse.T.ravel()
        ).all()


def test_resamples_of_counts_vary_as_the_cases_would():
    fit = lrviz.fit([[0.0], [1], [2], [3]], [10, 30, 55, 90], trials=[100] * 4)
    assert fit.bootstrap(2000).std().to_numpy() == pytest.approx(
        fit.coefficients["std_error"], rel=0.08
    )


def test_a_resample_that_separates_is_missing_and_counted():
    x = np.arange(30.0)[:, None]
    y = (x[:, 0] > 14) != np.isin(x[:, 0], [12, 17])
    found = lrviz.fit(x, y).bootstrap(40, seed=1)
    draws = np.random.default_rng([1, 3]).integers(30, size=(40, 30))
    apart = [each[~y[each]].max() < each[y[each]].min() for each in draws]
    assert found.isna().all(axis=1).tolist() == apart
    assert found.attrs["note"].startswith(f"{sum(apart)} of 40 resamples")
    assert any(apart)


def test_more_resamples_take_no_more_memory():
    fit, peaks = lrviz.fit(*rows(count=3000)), []
    for count in (400, 2000):
        tracemalloc.start()
        fit.bootstrap(count)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_about_95_in_100_fresh_intervals_cover_the_truth():
    *_, found = fresh_samples(
        SyntheticSettings("utility"), ModelSettings("probit"), 300, 300, 0, no_pulse
    )
    assert found.like.coefficients[0] == pytest.approx([0.5, 1.5, -1], abs=0.02)
    assert found.covering.mean(axis=0) == pytest.approx([0.95] * 3, abs=0.035)
