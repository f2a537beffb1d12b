"""Cross-validation, the penalty's path and the resamples, in the window."""

import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel
from sklearn.metrics import roc_curve

import lrviz
from lrviz.core.validation import path as paths
from lrviz.lab.worker import pulse
from lrviz.ui.kit import theme
from tests.core.validation.test_cross_validation import rows
from tests.ui.views.painting import Painting

X, Y = rows()


@pytest.fixture
def analyst(user, tmp_path):
    X.assign(y=Y).to_csv(tmp_path / "t.csv", index=False)
    user.open(tmp_path / "t.csv", "y", face=None)
    return user


def test_models_are_validated_on_the_same_folds_and_so_is_the_threshold(analyst, monkeypatch):
    analyst.set(terms="b")
    analyst.click(analyst.window.page.pin)
    analyst.set(terms=".")
    analyst.choose("cv", "5 folds")
    whole, small = (lrviz.fit(X, Y, terms=each).cross_validate(5) for each in (".", "b"))
    said = " ".join(
        each.text() for each in analyst.window.page.models.findChildren(QLabel) if each.isVisible()
    )
    assert f"AUC {whole.auc:.3f} ± {whole.std_error.auc:.3f}" in said
    difference, *_, p_value = whole.compare_auc(small)
    assert f"AUC {small.auc:.3f} (−{difference:.3f} on this one's, p {p_value:.3f})" in said

    view = analyst.open_drawer("roc")
    false_rate, recall, cuts = roc_curve(Y, whole.probabilities[:, 1], drop_intermediate=False)
    analyst.click(view.jumps["Youden"])
    best = (recall - false_rate).argmax()
    assert cuts[best + 1] < analyst.experiment.decision.threshold < cuts[best]
    analyst.choose(view.picture, "Gains")
    gains = whole.gains()
    assert view.hint.text.startswith(f"KS {gains.attrs['ks']:.3f}, Gini {gains.attrs['gini']:.3f}")
    painting = Painting.of(view.plot, monkeypatch)
    assert painting.traces(theme.current.ink, gains["share"][:8], gains["gain"][:8], off=25)


def test_dragging_the_line_sets_the_penalty_in_one_step_to_undo(analyst):
    view = analyst.open_drawer("path")
    path, plot = view.path, view.losses.plot
    analyst.drag(plot, *((np.log10(each), np.mean(plot.mapping.ys)) for each in (0.01, 0.03, 0.1)))
    strength = analyst.experiment.fitting.l1
    assert (strength, view.path) == (pytest.approx(0.1, rel=0.06), path)
    shown = analyst.frame.snapshots[0].estimate.coefficients[0]
    assert shown == pytest.approx(lrviz.fit(X, Y, l1=strength).coefficients["estimate"])
    analyst.store.undo()
    assert analyst.experiment.fitting.l1 == 0
    analyst.settle()
    analyst.click(view.jumps["one_se"])
    assert analyst.experiment.fitting.l1 == pytest.approx(lrviz.penalty_path(X, Y).one_se, rel=0.01)
    analyst.choose("penalty", "L2, by cross-validation")
    assert analyst.frame.runs[0].problem.settings.l2 == lrviz.penalty_path(X, Y, "l2").best


def test_a_slow_path_fills_in_and_can_be_stopped(analyst, monkeypatch):
    follow, go_on = paths._follow, threading.Event()

    def held_back(*arguments):
        for each in follow(*arguments):
            yield each
            while not go_on.wait(0.005):
                pulse()

    monkeypatch.setattr(paths, "_follow", held_back)
    analyst.store.look(drawer="path")
    view = analyst.view("path")
    analyst.wait(view.bar.button.isVisible)
    assert 0 < len(view.path.thetas) < 50
    analyst.click(view.bar.button)
    assert (view.bar.button.text(), view.jumps["best"].isEnabled()) == ("Start again", False)
    go_on.set()
    analyst.click(view.bar.button)
    assert (view.path.whole, view.bar.button.isVisible()) == (True, False)


def test_a_view_that_opens_on_unfinished_folds_waits_for_them(analyst, monkeypatch):
    def never_done(result, progress):
        while True:
            progress(0.5)

    monkeypatch.setattr("lrviz.ui.state.validating.out_of_fold", never_done)
    analyst.store.change(cv=5)
    bar = analyst.window.page.models.bar
    analyst.wait(bar.button.isVisible)
    analyst.click(bar.button)
    assert analyst.open_drawer("roc").bar.button.text() == "Start again"
    analyst.open_drawer("calculator")
    assert bar.button.text() == "Start again"


def test_overfitting_is_a_curve_along_the_degree(user):
    user.set(shape="circles", noise=2.0, points=100, l2=1e-4)
    view = user.open_drawer("path")
    user.choose(view.choice, "degree")
    _, training, validated, _ = np.array(view.degrees).T
    assert (np.diff(training) < 0).all()
    assert validated[1] < min(validated[0], validated[-1])
    user.click(view.jumps["one_se"])
    assert user.experiment.fitting.degree == 2


def test_the_fan_follows_a_point_while_it_is_dragged(user, monkeypatch):
    user.solve()
    plot = user.view("boundary").plot
    view = user.open_drawer("resamples")
    with_fan, before = Painting.of(plot, monkeypatch), view.found.coefficients.mean(axis=0)
    with monkeypatch.context() as patch:
        patch.setattr("lrviz.ui.views.plane_view.draw_fan", lambda *_: None)
        darker = np.argwhere((Painting.of(plot, patch).pixels - with_fan.pixels).sum(axis=2) > 30)
    (left, top), (right, bottom) = (plot.point_at(*each).toTuple() for each in ((0, 0), (1, 1)))
    places = (darker[:, ::-1] - (left, top)) / (right - left, bottom - top)
    scores = view.found.coefficients @ np.column_stack([np.ones(len(places)), places]).T
    assert len(places) > 500
    assert (np.abs(scores).min(axis=0) < 0.2).all()

    data = user.experiment.data
    row = np.where(data.labels == 0, data.columns.sum(axis=0), np.inf).argmin()
    user.drag(plot, data.columns[:, row], (1, 1), (3, 3), release=False)
    assert user.store.in_gesture
    assert (view.found.coefficients.mean(axis=0)[1:] < before[1:] - 0.1).all()


def test_fresh_samples_count_the_intervals_that_cover_the_truth(user, monkeypatch):
    view = user.open_drawer("resamples")
    user.choose(view.kind, "fresh samples")
    lows, highs = view.found.intervals[..., 1]
    truth = 2 * 0.95 / 2**0.5  # the distance between the blobs' centres, along x₁
    assert view.found.like.coefficients[0, 1] == pytest.approx(truth, abs=0.02)
    covering = np.sum(
        (lows < view.found.like.coefficients[0, 1]) & (view.found.like.coefficients[0, 1] < highs)
    )
    assert Painting.of(view.panes[0].plot, monkeypatch).says(f"{covering} of 100 cover it")
    assert covering > 88
