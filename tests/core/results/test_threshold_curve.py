import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.proportion import proportion_confint

from lrviz.core.models import MODELS
from lrviz.core.results.threshold_curve import ThresholdCurve, calibration
from lrviz.core.settings import Costs


def scored(seed, tied):
    random = np.random.default_rng(seed)
    scores = random.normal(0, 2, 80).round(0 if tied else 12)
    positive = random.random(80) < expit(scores)
    positive[:2] = True, False
    return scores, positive, ThresholdCurve.of(MODELS["logit"], scores, positive)


@given(st.integers(0, 10_000), st.booleans())
def test_curves_agree_with_scikit_learn(seed, tied):
    scores, positive, threshold_curve = scored(seed, tied)
    false_rate, recall, _ = metrics.roc_curve(positive, scores, drop_intermediate=False)
    assert_allclose([threshold_curve.false_rate, threshold_curve.recall], [false_rate, recall])
    assert_allclose(
        threshold_curve.precision, metrics.precision_recall_curve(positive, scores)[0][::-1]
    )
    assert threshold_curve.auc == pytest.approx(metrics.roc_auc_score(positive, scores))
    assert threshold_curve.average_precision == pytest.approx(
        metrics.average_precision_score(positive, scores)
    )


def test_calibration_is_in_groups_of_equal_counts_with_wilsons_intervals():
    random = np.random.default_rng(0)
    scores = random.normal(-4.7, 1, 5000)
    positive = random.random(5000) < expit(scores)
    groups = calibration(ThresholdCurve.of(MODELS["logit"], scores, positive))
    expected = calibration_curve(positive, expit(scores), n_bins=10, strategy="quantile")
    assert_allclose([groups.found, groups.claimed], expected)
    limits = proportion_confint(np.rint(500 * groups.found), 500, method="wilson")
    assert_allclose([groups.low, groups.high], limits, atol=1e-12)


@given(st.integers(0, 10_000), st.booleans())
def test_no_threshold_beats_the_best_ones(seed, tied):
    scores, positive, threshold_curve = scored(seed, tied)

    def merits(threshold):
        yes = expit(scores) > threshold
        hits, alarms, misses = (
            (yes & positive).sum(),
            (yes & ~positive).sum(),
            (~yes & positive).sum(),
        )
        youden = hits / positive.sum() - alarms / (~positive).sum()
        return -(alarms + 5 * misses), 2 * hits / (2 * hits + alarms + misses), youden

    highest = np.max([merits(each) for each in (0, *expit(scores))], axis=0)
    for index, merit in enumerate(
        [-threshold_curve.cost(Costs(1.0, 5.0)), threshold_curve.f1, threshold_curve.youden]
    ):
        assert merits(threshold_curve.best(merit))[index] == pytest.approx(highest[index])
