"""More rows than are drawn one by one."""

import numpy as np
import pytest
from PySide6.QtGui import QColor
from sklearn.metrics import confusion_matrix, log_loss, roc_auc_score

from lrviz.core.data.dataset import Dataset, Feature
from lrviz.lab.experiment import Source
from lrviz.ui.kit import theme
from lrviz.ui.kit.numbers import figure

ROWS, OUTLIER, RARE = 60_000, 7, 11


def show(user, rare=False):
    random = np.random.default_rng(0)
    columns = random.normal(size=(2, ROWS))
    labels = (columns.sum(axis=0) > random.logistic(size=ROWS)).astype(int)
    if rare:
        labels = (np.arange(ROWS) == RARE).astype(int)
    columns[:, OUTLIER], columns[:, RARE], labels[OUTLIER] = (9, 9), (0, 0), 0
    data = Dataset((Feature("a"), Feature("b")), columns, labels, ("no", "yes"))
    user.set(steps=30)
    user.store.edit(lambda now: now.with_data(data, Source("many")))
    user.wait(lambda: user.frame.experiment.data is data and user.view("boundary").density_layer)
    user.settle()
    return data


def test_an_outlier_and_a_lone_positive_in_the_thick_of_it_are_seen(user):
    show(user, rare=True)
    user.solve()
    assert OUTLIER not in user.frame.split.drawn_rows
    assert "density of 60,000" in user.view("boundary").hint.text
    seen = user.colours(user.find("boundary"), [(9, 9), (0, 0)])
    for label, colour in enumerate(seen):
        assert colour.getRgb() == pytest.approx(QColor(theme.class_colour(label)).getRgb(), abs=20)


def test_an_outlier_can_be_dragged_and_a_drag_in_the_thick_of_it_pans(user):
    data, plot = show(user), user.find("boundary")
    user.click(user.tools.buttons["move"])
    user.drag(plot, (-1, -1), (-0.5, -1))
    assert user.experiment.data is data
    assert plot.mapping.xs[0] == pytest.approx(user.view("boundary").home()[0][0] - 0.5, abs=0.05)
    user.drag(plot, (9, 9), (8, 6))
    changed = np.flatnonzero((user.experiment.data.columns != data.columns).any(axis=0))
    assert changed.tolist() == [OUTLIER]


def test_figures_are_marked_while_playing_and_exact_on_pause(user):
    data = show(user)
    roc, decisions = user.open_drawer("roc"), user.view("decisions")
    user.playback.play()
    user.wait(lambda: user.frame.cursor > 1)
    assert "sample" in decisions.hint.text
    assert "sample" in roc.hint.text
    user.playback.pause()
    user.settle()
    intercept, *slopes = user.frame.binary.estimate.coefficients[0]
    chances = 1 / (1 + np.exp(-intercept - slopes @ data.columns))
    assert decisions.hint.text == "60,000 training rows"
    expected = confusion_matrix(data.labels, chances > 0.5)
    assert decisions.tables[0][1].counts.tolist() == expected.tolist()
    assert roc.threshold_curve.auc == pytest.approx(roc_auc_score(data.labels, chances), abs=1e-12)
    assert "sample" not in roc.hint.text
    total = log_loss(data.labels, chances, normalize=False)
    assert figure(-total) in user.open_drawer("hand").log.text


def test_very_many_points_are_generated_in_the_background(user):
    user.store.change(points=300_000)
    user.store.change(steps=1)
    assert user.experiment.data.rows == 200
    user.wait(lambda: user.experiment.data.rows == 300_000)
    assert user.experiment.training.steps == 1
