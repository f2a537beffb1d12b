import numpy as np
import pytest
import statsmodels.api as sm
from sklearn import metrics

from lrviz.lab.experiment import Experiment
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.caption_values import SceneNumbers, facts_of


def solved(**settings):
    experiment = Experiment.first().pinned().change(steps=5, **settings)
    return Saved(experiment, Layout(), solved=True).frame()


def test_facts_agree_with_statsmodels_and_scikit_learn():
    frame = solved(threshold=0.3, false_no=4.0)
    data, facts = frame.experiment.data, facts_of(frame)
    fit = sm.Logit(data.labels, sm.add_constant(data.columns.T)).fit(disp=False)
    y, p = data.labels, fit.predict()
    _, false_yes, false_no, _ = metrics.confusion_matrix(y, p > 0.3).ravel()
    expected = {
        "coefficient": fit.params,
        "odds_ratio": np.exp(fit.params),
        "low": fit.conf_int()[:, 0],
        "high": fit.conf_int()[:, 1],
        "log_likelihood": fit.llf,
        "aic": fit.aic,
        "probability": p[:1],
        "deviation": [0, *data.columns.std(axis=1)],
        "loss": metrics.log_loss(y, p),
        "auc": metrics.roc_auc_score(y, p),
        "accuracy": metrics.accuracy_score(y, p > 0.3),
        "precision": metrics.precision_score(y, p > 0.3),
        "recall": metrics.recall_score(y, p > 0.3),
        "cost": false_yes + 4 * false_no,
        "least_cost": min(
            ((p > cut) & (y == 0)).sum() + 4 * ((p <= cut) & (y == 1)).sum() for cut in p
        ),
    }
    for name, value in expected.items():
        assert getattr(facts, name) == pytest.approx(value, rel=1e-5), name


def test_only_a_known_fact_is_replaced_and_a_missing_one_is_a_question_mark():
    text = "{rows} {accuracy:.0%} {pin1.rate} {pin2.rate} {coefficient[9]} {x} {rows.__class__}"
    assert SceneNumbers(solved()).filled(text) == "200 88% 0.5 ? ? {x} {rows.__class__}"


@pytest.mark.parametrize(
    "settings", [{"classes": 3, "model": "both"}, {"model": "least-squares"}, {"noise": 0.0}]
)
def test_every_fact_on_offer_is_a_number_for_any_model(settings):
    offered = SceneNumbers(solved(**settings)).on_offer()
    assert "{accuracy}" in offered
    assert all(
        np.isfinite(float(each.replace("−", "-").replace(",", ""))) for each in offered.values()
    )
