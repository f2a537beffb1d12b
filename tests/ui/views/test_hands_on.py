from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPoint, Qt
from sklearn.metrics import log_loss

import lrviz
from lrviz.core.models import MODELS
from lrviz.core.optimisers import OPTIMISERS
from lrviz.ui.views.links import SCALING, largest_gap
from tests.problems import with_ones

TIES = Path(__file__).parents[2] / "samples" / "ties.csv"
CONTROL = Qt.KeyboardModifier.ControlModifier


def coefficients(user):
    return user.frame.binary.estimate.coefficients[0]


def take(user, tool):
    user.click(user.tools.buttons[tool])


def on_boundary(user, x):
    intercept, across, up = coefficients(user)
    return x, -(intercept + across * x) / up


def test_the_exact_optimum_follows_a_dragged_point_and_the_drag_is_one_step(user):
    user.solve()
    before, earlier = user.experiment, coefficients(user)
    row = before.data.columns[0].argmax()
    user.drag(user.find("boundary"), before.data.columns[:, row], (0, 0), (-2, -3))
    data = user.experiment.data
    assert data.columns[:, row] == pytest.approx((-2, -3), abs=0.05)
    assert coefficients(user) == pytest.approx(
        sm.Logit(data.labels, with_ones(data.columns.T)).fit(disp=0).params
    )
    assert user.store.view_state.ghost.coefficients[0] == pytest.approx(earlier)
    user.press(Qt.Key.Key_Z, CONTROL)
    assert user.experiment == before
    user.press(Qt.Key.Key_Y, CONTROL)
    assert user.experiment.data is data


def test_a_click_selects_a_point_and_changes_nothing(user):
    before = user.experiment
    row = int(before.data.columns[1].argmin())
    user.drag(user.find("boundary"), before.data.columns[:, row])
    assert (user.store.view_state.selected, user.experiment) == (row, before)


def test_painting_an_empty_canvas_and_erasing_a_class(user):
    tools, plot = user.tools, user.find("boundary")
    user.click(tools.clear)
    assert "The canvas is empty" in user.messages
    user.drag(plot, (-2, -2), (-1, -2), (0, -2))
    assert "“B” has no points" in user.messages
    user.remedy("Paint B")
    user.drag(plot, (1, 2))
    assert user.experiment.data.counts.tolist() == [3, 1]
    assert user.experiment.data.columns[:, -1] == pytest.approx((1, 2), abs=0.05)
    assert user.view("decisions").tables[0][1].accuracy == 1
    take(user, "erase")
    user.drag(plot, (1, 2))
    assert not user.frame.runs
    user.remedy("Undo")
    assert user.frame.runs


def test_relabelling_never_touches_the_source_file(user):
    content = TIES.read_bytes()
    user.open(TIES, "y")
    take(user, "relabel")
    user.drag(user.find("boundary"), (-1, 1))
    data = user.experiment.data
    assert data.labels[data.columns[0] == -1].sum() == 0
    assert TIES.read_bytes() == content


def test_points_can_be_sized_by_loss_or_pull(user):
    user.solve()
    snapshot, data = user.frame.binary, user.experiment.data
    before = user.find("boundary").grab().toImage()
    user.choose(user.tools.sizing, "by their loss")
    assert user.find("boundary").grab().toImage() != before
    p = snapshot.estimate.probabilities(snapshot.scores)[1]
    assert snapshot.weights_on_points("loss").mean() == pytest.approx(log_loss(data.labels, p))
    terms = with_ones((data.columns.T - data.columns.mean(axis=1)) / data.columns.std(axis=1))
    assert snapshot.weights_on_points("pull") == pytest.approx(
        abs(p - data.labels) * np.linalg.norm(terms, axis=1)
    )


def test_the_boundary_can_be_shifted_and_turned(user):
    user.solve()
    plot, slopes = user.find("boundary"), coefficients(user)[1:]
    user.drag(plot, on_boundary(user, -3.5), (-2, 3.5), (-1, 3.8))
    assert coefficients(user) @ (1, -1, 3.8) == pytest.approx(0, abs=0.06)
    assert coefficients(user)[1:] == pytest.approx(slopes)
    assert (user.frame.cursor, user.frame.solved) == (0, False)

    view = user.view("boundary")
    user.hover(plot, (-3, -3))
    held, pivot = view._handles(view._regions(plot.mapping, view.snapshot))
    user.drag(plot, held, (-1, 0), (-3, -1))
    assert [coefficients(user) @ (1, *each) for each in (pivot, (-3, -1))] == pytest.approx(
        [0, 0], abs=0.06
    )


@pytest.mark.parametrize(
    "settings", [{}, {"degree": 2}, {"standardise": False}, {"model": "least-squares"}]
)
def test_a_coefficient_typed_by_hand_changes_alone_and_training_goes_on_from_it(user, settings):
    user.set(**settings)
    view, expected = user.open_drawer("hand"), coefficients(user).copy()
    before = view.likelihood.text
    user.type(view.controls[1].box, "2.5")
    expected[1] = 2.5
    assert coefficients(user) == pytest.approx(expected)
    assert view.likelihood.text != before
    user.qtbot.mouseClick(view.train, Qt.MouseButton.LeftButton)
    assert user.playback.playing
    assert user.frame.runs[0].estimate_at(0).coefficients[0] == pytest.approx(expected)


def test_a_slider_drag_is_one_step_to_undo(user, qtbot):
    slider, before = user.find("noise"), user.experiment
    qtbot.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() // 2, 10))
    for share in (0.6, 0.7, 0.8):
        slider.setSliderPosition(round(share * slider.maximum()))
    qtbot.mouseRelease(slider, Qt.MouseButton.LeftButton)
    assert user.experiment.synthetic.noise == 2.4
    user.store.undo()
    assert user.experiment == before


def test_pinned_runs_share_the_start_and_are_named_by_what_differs(user):
    user.set(rate=0.03)
    user.click(user.window.page.pin)
    user.set(optimiser="minibatch", batch_size=50)
    user.click(user.window.page.pin)
    user.set(optimiser="gd", model="least-squares")
    assert user.experiment.run_names == [
        "Logistic, Batch",
        "Logistic, Mini-batch",
        "Least squares, Batch",
    ]
    cut = np.eye(3)[0] / 2
    assert all(
        pin.estimate.coefficients[0] == pytest.approx(4 * (coefficients(user) - cut))
        for pin in user.frame.pinned
    )
    user.click(user.window.page.pinned_panel.by_passes)
    user.playback.seek(10)
    user.settle()
    assert [
        user.frame.run_group.step_of(pin.run, user.frame.cursor) for pin in user.frame.pinned
    ] == [
        10,
        40,
    ]


def test_a_seventh_pin_is_refused(user):
    for steps in range(1, 8):
        user.set(steps=steps)
        user.click(user.window.page.pin)
    assert (len(user.experiment.pins), "Up to 6" in user.messages) == (6, True)


def test_far_correct_points_drag_least_squares_and_not_logit():
    x, y = np.array([-2, -1, 0.5, -0.5, 1, 2.0]), [0, 0, 0, 1, 1, 1]

    def boundary(model, far):
        intercept, slope = lrviz.fit([*x, *far], y + [1] * len(far), model).coefficients["estimate"]
        return (MODELS[model].score_at(0.5) - intercept) / slope

    assert abs(boundary("logit", [30] * 3) - boundary("logit", [])) < 1e-6
    assert abs(boundary("least-squares", [30] * 3) - boundary("least-squares", [])) > 0.2


def test_the_surface_is_the_loss_and_a_click_starts_from_there(user):
    view = user.open_drawer("surface")
    user.settle()
    surface, run = view.surface, user.frame.runs[0]
    theta = [surface.held[0], surface.xs[5, 9], surface.ys[5, 9]]
    p = 1 / (1 + np.exp(-(theta @ run.problem.design.terms(slice(None)))))
    assert surface.heights[5, 9] == pytest.approx(log_loss(run.problem.data.labels, p))
    assert "held at the optimum" in view.hint.text
    user.playback.speed = 10
    user.drag(view.plot, (4, 1))
    assert user.frame.runs[0].history.thetas[0] == pytest.approx([surface.held[0], 4, 1], abs=0.05)
    assert user.frame.at_end


@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_the_numbers_of_this_step_add_up_to_the_next(user, optimiser):
    user.set(optimiser=optimiser, rate=0.1)
    user.store.look(selected=3)
    view = user.open_drawer("step")
    user.press(Qt.Key.Key_Right)
    user.settle()

    def table():
        (_, headings), *rows = view.table
        numbers = np.array(
            [[float(cell.replace("−", "-")) for cell in cells[1:]] for _, cells in rows]
        )
        return dict(zip(headings[1:], numbers.T, strict=True))

    shown = table()
    assert shown["standardised θ"] + sum(
        values for name, values in shown.items() if name[0] in "+−"
    ) == pytest.approx(shown["= next θ"], abs=2e-3)
    user.press(Qt.Key.Key_Right)
    assert table()["standardised θ"].tolist() == shown["= next θ"].tolist()
    assert len(view.formulas.pictures) == 6
    assert "The point" in view.point.text


def test_the_scaled_logistic_is_within_a_hundredth_of_the_normal():
    assert largest_gap(SCALING)[1] < 0.01
    assert largest_gap(1.0)[1] == pytest.approx(0.12, abs=0.005)


def test_a_row_exactly_on_the_threshold_is_classed_alike_everywhere(user):
    user.open(TIES, "y")
    user.solve()
    view, data = user.open_drawer("roc"), user.experiment.data
    assert view.threshold_curve.auc == pytest.approx(13 / 18)
    predicted = user.frame.binary.predicted
    assert predicted.tolist() == (data.columns[0] > 0).tolist()
    assert (
        predicted.tolist()
        == lrviz.fit(data.columns.T, data.labels).predict(data.columns.T).tolist()
    )
    assert view._operating_point("roc") == pytest.approx((1 / 6, 3 / 6))
    assert user.view("decisions").tables[0][1].counts.tolist() == [[5, 1], [3, 3]]


def test_the_operating_point_and_the_costs_move_the_one_threshold(user):
    user.solve()
    view = user.open_drawer("roc")
    user.drag(view.plot, (0.15, 0.85), (0.02, 0.4))
    assert user.view("decisions").tables[0][1].recall(1) == pytest.approx(0.4, abs=0.03)
    assert user.experiment.decision.threshold > 0.8
    user.type(user.find("false_no"), "20")
    user.choose(view.picture, "Cost")
    user.click(view.jumps["Cost"])
    (_, alarms), (misses, _) = user.view("decisions").tables[0][1].counts.astype(int)
    assert user.experiment.decision.threshold < 0.2
    assert (
        view.hint.text
        == f"cost {alarms + 20 * misses}, lowest {alarms + 20 * misses} on 200 training rows"
    )


def test_the_cost_curve_is_the_true_cost_at_every_threshold(user):
    user.open(TIES, "y")
    user.solve()
    user.store.remember(threshold_picture="cost")
    xs, ys = user.open_drawer("roc")._curve()
    assert np.interp([0.1, 0.26, 0.49, 0.51, 0.74, 0.9], xs[::-1], ys[::-1]).tolist() == [
        6,
        4,
        4,
        4,
        4,
        6,
    ]


def test_replacing_edited_points_offers_undo(user):
    take(user, "paint")
    user.drag(user.find("boundary"), (3, -3))
    user.set(noise=2.0)
    user.remedy("Undo")
    assert user.experiment.data.rows == 201


def test_another_table_starts_from_the_plain_fit(user):
    user.set(l2=0.1, degree=3, threshold=0.9, held_out=0.5)
    user.open(TIES, "y")
    user.solve()
    assert coefficients(user) == pytest.approx([0, np.log(3)])
    assert user.experiment.decision.threshold == 0.5


def test_a_slider_that_is_replaced_while_it_is_pressed_ends_its_gesture(user, qtbot):
    slider = user.open_drawer("hand").controls[1].slider
    qtbot.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint(20, 10))
    user.store.change(degree=2)  # its frame, with other sliders, arrives during the press
    user.settle()
    assert len(user.view("hand").controls) == 6
    assert not user.store.in_gesture


def test_a_surface_of_other_coefficients_is_not_kept_up(user, monkeypatch):
    user.set(classes=3)
    view = user.open_drawer("surface")
    user.settle()
    monkeypatch.setattr("lrviz.ui.views.surface.survey", lambda *_: None)  # never ready
    user.set(classes=4)
    assert view.surface is None


def test_a_fault_inside_a_gesture_is_shown_and_crashes_nothing(user, faults, monkeypatch):
    monkeypatch.setattr(user.view("boundary"), "grip", lambda _: np.zeros(3).reshape(2))
    user.drag(user.find("boundary"), (0, 0))
    user.wait(lambda: "ValueError" in user.messages)
    assert isinstance(faults.pop(), ValueError)
