"""What the window shows is of the experiment in hand, and says which rows and units it is in."""

import re
import threading
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

import lrviz
from lrviz.core.results.inference import Inference
from lrviz.lab import run as run_module
from lrviz.lab.experiment import Experiment
from lrviz.lab.worker import pulse
from lrviz.ui.exporting.export_dialog import ExportDialog
from lrviz.ui.importing.import_dialog import ImportDialog
from lrviz.ui.kit import theme
from lrviz.ui.panels.models import ModelsPanel
from tests.problems import random_rows


@pytest.fixture
def table(tmp_path):
    X, y = random_rows(0, columns=2, strength=2)
    frame = pd.DataFrame({"age": 40 + 9 * X[:, 0], "debt": X[:, 1], "late": y})
    frame.to_csv(tmp_path / "loans.csv", index=False)
    return tmp_path / "loans.csv"


def test_while_a_table_is_being_fitted_no_other_model_is_shown_or_exported(
    user, table, monkeypatch
):
    may_go_on, solve = threading.Event(), run_module.solve

    def slowly(problem):
        while not may_go_on.wait(0.005):
            pulse()
        return solve(problem)

    user.solve()
    monkeypatch.setattr(run_module, "solve", slowly)
    monkeypatch.setattr(user, "settle", lambda: user.wait(lambda: user.experiment.source))
    user.open(table, "late")
    user.press(Qt.Key.Key_End)
    user.window.export()
    assert not user.window.findChildren(ExportDialog)
    assert user.view("boundary").frame.split.data.target == "late"
    assert user.view("boundary").equation.text == ""
    assert not user.view("decisions").showing
    may_go_on.set()
    user.wait(lambda: user.view("decisions").showing)
    assert "age" in user.view("boundary").equation.text


def test_a_table_opens_at_its_exact_fit_and_stays_there(user, table):
    user.playback.play()
    user.open(table, "late")
    assert user.window.page.timeline.status.text == "exact optimum"
    user.window.opener.choose_columns()
    dialog = user.window.findChild(ImportDialog)
    user.wait(dialog.ok.isEnabled)
    user.click(dialog.ok)
    user.set(optimiser="adam", l2=0.1)
    assert user.frame.snapshots[0].estimate is user.frame.runs[0].optimum.estimate


def test_a_tables_rows_change_only_with_a_tool_and_are_then_marked(user, table):
    user.open(table, "late")
    data, plot = user.experiment.data, user.view("boundary").plot
    point = data.columns[:, 0]
    user.drag(plot, point, np.add(point, (5, 0.5)))
    assert user.experiment.data is data
    assert user.frame.solved
    user.click(user.tools.buttons["move"])
    user.drag(plot, point, np.add(point, (5, 0.5)))
    assert user.experiment.edited
    assert user.window.windowTitle().startswith("loans.csv (edited)")


def test_measures_name_their_rows_and_prefer_those_held_out(user):
    user.set(held_out=0.25)
    user.solve()
    roc, snapshot = user.open_drawer("roc"), user.frame.snapshots[0]
    assert user.view("decisions").hint.text == "50 held-out rows"
    assert (
        roc.hint.text == f"AUC {snapshot.ranking(True).threshold_curve.auc:.3f} on 50 held-out rows"
    )
    user.click(roc.held_out)
    assert (
        roc.hint.text
        == f"AUC {snapshot.ranking(False).threshold_curve.auc:.3f} on 150 training rows"
    )


@pytest.mark.parametrize("threshold", [0.01, 0.5, 0.99])
def test_every_place_has_the_hue_of_its_prediction(user, threshold):
    user.solve()
    user.set(threshold=threshold)
    estimate, plot = user.frame.snapshots[0].estimate, user.view("boundary").plot
    places = np.random.default_rng(0).uniform(-2.8, 2.8, (300, 2))
    leads = estimate.scores(places.T)[0] - np.log(threshold / (1 - threshold))
    gaps = np.linalg.norm(places[:, None] - user.experiment.data.columns.T, axis=2).min(axis=1)
    clear = (np.abs(leads) > 0.7) & (gaps > 0.2)
    warm = QColor(theme.class_colour(1)).red() > QColor(theme.class_colour(1)).blue()
    hues = [(each.red() > each.blue()) == warm for each in user.colours(plot, places[clear])]
    assert hues == (leads[clear] > 0).tolist()


def test_runs_that_replay_by_passes_get_as_many(user):
    user.set(steps=6)
    user.click(user.window.page.pin)
    user.choose("optimiser", "Stochastic descent")
    user.click(user.window.page.pinned_panel.by_passes)
    user.playback.seek(10**6)
    user.settle()
    assert [run.last for run in user.frame.run_group.everyone] == [6 * 200, 6]
    assert user.window.page.timeline.status.text.startswith("pass 6.00 of 6")
    user.store.edit(lambda now: now.unpinned(0))
    user.settle()
    assert (user.frame.run_group.by_passes, user.frame.end) == (False, 6)


def test_a_budget_that_one_run_cannot_take_is_cut_for_all():
    pinned = Experiment.first().change(points=20_000).pinned().change(optimiser="sgd")
    raced = replace(pinned, by_passes=True)
    assert [plan.training.steps for plan in raced.plans + raced.pinned_plans] == [100_000, 5]


@pytest.mark.parametrize("key", ["step", "surface"])
def test_standardised_coefficients_are_worked_into_the_equations(user, table, key):
    user.open(table, "late")
    user.playback.seek(7)
    text = user.open_drawer(key).conversion.text.replace("−", "-")
    theta, spread, slope = map(float, re.search(r"age: (\S+) ÷ SD (\S+) = (\S+);", text).groups())
    assert spread == pytest.approx(user.experiment.data.columns[0].std(), rel=1e-3)
    assert slope == pytest.approx(theta / spread, rel=2e-3)
    assert f"{abs(slope)}·age" in user.view("boundary").equation.text


def test_small_thresholds_and_zeroes_read_as_they_are(user):
    user.set(threshold=0.014)
    assert user.find("threshold").parent().box.text() == "0.014"
    for control in user.open_drawer("hand").controls:
        user.type(control.box, "0")
        assert control.box.text() == "0"


def test_ctrl_1_opens_the_first_view_of_the_strip(user):
    for settings, first in (({}, "likelihood"), ({"classes": 3, "model": "ovr"}, "classifiers")):
        user.set(**settings)
        user.store.look(drawer=None)
        user.press(Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
        assert user.store.view_state.drawer == first


def test_a_code_can_be_treated_as_missing(user, table):
    frame = pd.read_csv(table)
    frame.loc[:19, "debt"] = 999_999_999
    frame.to_csv(table, index=False)
    user.open(table, "late", {"degree": 4})
    assert user.window.page.timeline.status.text == "optimum out of reach"
    assert user.view("boundary").equation.text == ""
    user.remedy("Treat it as missing")
    assert (user.experiment.data.rows, user.experiment.data.dropped) == (280, 20)
    assert user.window.page.timeline.status.text == "exact optimum"


def test_the_interval_bars_share_an_axis_of_odds_ratios(user, table):
    user.open(table, "late")
    view = user.open_drawer("coefficients")
    slopes = view.described.coefficients[1:]
    assert view.axis.ratios
    assert view.axis.low < min(0, *(row.ci_low for row in slopes))
    assert view.axis.high > max(0, *(row.ci_high for row in slopes))
    assert "odds_ratio_high" in view._columns(room=0)


def test_firths_estimates_show_at_once_and_their_intervals_follow(user, table, monkeypatch):
    rows = pd.read_csv(table)
    expected = lrviz.fit(rows[["age", "debt"]], rows["late"], firth=True)
    estimates, lows = expected.coefficients[["odds_ratio", "odds_ratio_low"]].to_numpy()[1:].T
    released, original = threading.Event(), Inference._uncertainty

    def held_up(inference, progress):
        while not (inference.provisional or released.wait(0.002)):
            progress(0.25)
        return original(inference, progress)

    user.open(table, "late", face=None)
    monkeypatch.setattr(Inference, "_uncertainty", held_up)
    user.store.change(firth=True)
    forest = user.view("forest")
    user.wait(lambda: "intervals: 25%" in forest.hint.text)
    assert [each.effects[0][0] for each in forest.lines] == pytest.approx(estimates)
    assert not np.isfinite([each.effects[0].low for each in forest.lines]).any()
    released.set()
    user.wait(lambda: forest.hint.text == "95% intervals")
    user.settle()
    assert [each.effects[0].low for each in forest.lines] == pytest.approx(lows)


def test_the_work_of_a_view_ends_when_another_takes_its_place(user, table, monkeypatch):
    began, ended = threading.Event(), threading.Event()

    def endless(*_, **__):
        began.set()
        try:
            while not ended.wait(0.002):
                pulse()
        finally:
            ended.set()
        yield

    monkeypatch.setattr("lrviz.ui.views.path.penalty_path", endless)
    user.open(table, "late", face=None)
    user.store.look(drawer="path")
    user.wait(began.is_set)
    user.store.look(drawer="coefficients")
    user.wait(ended.is_set)


def test_the_models_list_shows_no_numbers_while_it_has_only_the_last_models(
    user, table, monkeypatch
):
    user.open(table, "late", face=None)
    panel = user.window.findChild(ModelsPanel)

    def numbers():
        return [
            each for each in panel.findChildren(QLabel) if each.isVisible() and "." in each.text()
        ]

    assert len(numbers()) == 2
    released, solve = threading.Event(), run_module.solve

    def held_up(problem):
        assert threading.current_thread() is threading.main_thread() or released.wait(20)
        return solve(problem)

    monkeypatch.setattr(run_module, "solve", held_up)
    user.store.change(terms="age")
    user.wait(lambda: not numbers())
    released.set()
    user.wait(lambda: len(numbers()) == 2)
