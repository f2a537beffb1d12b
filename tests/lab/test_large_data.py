"""The density of many rows, and the outline of their ranking."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score, roc_curve

from lrviz.core.data.synthetic import SHAPES, SyntheticSettings
from lrviz.core.models import MODELS
from lrviz.core.settings import Costs, Sampling
from lrviz.lab.density import MOST_SINGLES, density
from lrviz.lab.places import Axes
from lrviz.lab.ranking import Ranking
from lrviz.lab.split import Split


@given(st.sampled_from(list(SHAPES)), st.sampled_from([0.05, 1.0, 8.0]), st.integers(0, 9))
def test_every_row_in_view_is_in_its_cell_or_drawn_singly(shape, reach, seed):
    data = SyntheticSettings(shape, points=30_000, classes=3).generate(seed)
    spans = (-reach, reach), (-reach, 2 * reach)
    found = density(Split(data, Sampling()), Axes(0, 1, False), spans, (50, 70))
    assert len(found.singles) <= MOST_SINGLES
    assert [found.xs.tolist(), found.ys.tolist()] == data.columns[:, found.singles].tolist()
    for label, counts in enumerate(found.counts):
        xs, ys = data.columns[:, np.setdiff1d(np.flatnonzero(data.labels == label), found.singles)]
        assert (counts == np.histogram2d(ys, xs, counts.shape, spans[::-1])[0]).all()


@given(st.integers(0, 99), st.sampled_from([1, 12]), st.sampled_from([0.2, 1.0, 7.0]))
def test_an_outline_keeps_the_areas_and_the_best_thresholds(seed, decimals, false_no):
    random = np.random.default_rng(seed)
    scores = random.normal(size=8000).round(decimals)
    positive = scores > 1 + random.logistic(size=len(scores))
    threshold_curve = (
        Ranking(MODELS["logit"], scores, positive, np.ones(len(scores))).condensed().threshold_curve
    )
    assert len(threshold_curve.hits) < len(scores) / 3
    assert threshold_curve.auc == pytest.approx(roc_auc_score(positive, scores))
    assert threshold_curve.average_precision == pytest.approx(
        average_precision_score(positive, scores)
    )

    false_rate, recall, _ = roc_curve(positive, scores, drop_intermediate=False)
    least = (false_rate * (~positive).sum() + false_no * (1 - recall) * positive.sum()).min()
    yes = 1 / (1 + np.exp(-scores)) > threshold_curve.best(
        -threshold_curve.cost(Costs(1.0, false_no))
    )
    assert (yes & ~positive).sum() + false_no * (positive & ~yes).sum() == pytest.approx(least)
    assert threshold_curve.youden[threshold_curve.reachable].max() == pytest.approx(
        (recall - false_rate).max()
    )
