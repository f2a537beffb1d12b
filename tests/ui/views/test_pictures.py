"""The teaching pictures under the user's hand: dragging, turning, morphing and drawing."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from scipy.special import expit

from lrviz.cli import main
from lrviz.core.data.dataset import Feature
from lrviz.files.importing.samples import sample_named
from lrviz.lab.pixels import pixel_grid
from lrviz.ui.drawing.glide import Glide
from lrviz.ui.kit import theme
from tests.ui.views.painting import Painting


def coefficients(user):
    return user.frame.snapshots[0].estimate.coefficients[0]


def arrived(user):
    for glide in user.window.findChildren(Glide):
        glide.setCurrentTime(glide.duration())


@pytest.fixture
def beetles(user):
    user.window.opener.open(sample_named("beetles"))
    user.settle()
    return user


def test_the_likelihoods_curve_goes_where_it_is_dragged(beetles):
    pane = beetles.open_drawer("likelihood").chances
    slope = coefficients(beetles)[1]
    beetles.drag(pane.plot, (pane.handles[0], 0.5), (1.8, 0.5), (1.74, 0.5))
    assert coefficients(beetles) == pytest.approx([-1.74 * slope, slope], rel=1e-3)
    beetles.drag(pane.plot, (pane.handles[1], 0.85), (1.8, 0.8), (1.84, 0.7))
    assert expit(coefficients(beetles) @ [[1, 1], [1.74, 1.84]]) == pytest.approx(
        [0.5, 0.7], abs=0.01
    )


def test_on_the_log_odds_scale_the_curve_is_straight_and_each_step_adds_the_same(
    beetles, monkeypatch
):
    curve, (intercept, slope), xs = (
        beetles.view("boundary"),
        coefficients(beetles),
        np.linspace(1.7, 1.83, 12),
    )
    for name, heights, step in (
        ("log-odds", 0.5 + (intercept + slope * xs) / 12, f"+{0.02 * slope:.2f}"),
        ("odds", np.exp(intercept + slope * xs) / 10, f"× {np.exp(0.02 * slope):.2f}"),
    ):
        beetles.pick(curve.scale.button, name)
        assert curve.scale.glide.share < 1
        arrived(beetles)
        painting = Painting.of(curve.plot, monkeypatch)
        assert painting.traces(theme.current.ink, xs, heights)
        assert [text for text, _ in painting.texts].count(step) == 2
    sigmoid = beetles.view("sigmoid").plot
    assert Painting.of(sigmoid, monkeypatch).says("× 2.72")
    beetles.drag(sigmoid, (-3, 0.1), (-3, 0.3))
    assert beetles.experiment.decision.threshold == pytest.approx(0.75, abs=0.011)


def test_a_drag_turns_the_box_and_a_pose_glides_back(user):
    view = user.open_drawer("3d")
    user.window.grab()
    before = view.shown_points.xs
    user.drag(view.plot, (-1, 0), (0, 0), (0.5, -0.3))
    user.window.grab()
    assert not isinstance(view.turning.pose, str)
    assert np.abs(view.shown_points.xs - before).max() > 0.5
    user.click(view.poses["top"])
    assert view.turning.glide.share < 1
    arrived(user)
    user.window.grab()
    assert view.shown_points.xs == pytest.approx(view.box.points.xs)
    assert not user.store.history.count()


def test_the_loss_surface_has_its_values_its_gradient_and_its_height(user, monkeypatch):
    view, run = user.open_drawer("surface"), user.frame.runs[0]
    user.playback.seek(1)
    user.settle()
    painting, (here, following) = Painting.of(view.plot, monkeypatch), run.history.thetas[1:3, 1:]
    assert painting.has(theme.current.second, here + 1.5 * (following - here), reach=3)
    values = [(text, box) for text, box in painting.texts if text[0].isdigit()]
    assert len(values) > 2
    for text, box in values:
        theta = np.append(view.surface.held[0], view.plot.mapping.place(box.center()))
        assert run.objective.evaluate(theta).value == pytest.approx(float(text), rel=0.03)
        assert view.surface.height_at(theta[1:2], theta[2:]) == pytest.approx(float(text), rel=0.03)
    user.click(view.in_3d)
    assert Painting.of(view.plot, monkeypatch).says(f"{run.best_loss:.3f}")


def test_a_drawn_digit_is_recognised(user):
    user.window.opener.open(sample_named("digits"))
    user.settle()
    view = user.view("images")
    assert "never varied" not in user.messages
    turn = np.exp(2j * np.pi * np.linspace(0, 1, 12))
    user.drag(view.pad.plot, *zip(0.5 + 0.22 * turn.real, 0.5 + 0.42 * turn.imag, strict=True))
    assert view.probabilities.argmax() == 0
    user.click(view.clear)
    user.drag(view.pad.plot, (0.5, 0.95), (0.5, 0.05))
    assert view.probabilities.argmax() == 1


def test_pixels_are_placed_by_their_names_or_else_as_a_square():
    named = [Feature(f"p{row}_{column}") for column in range(6) for row in range(3)]
    assert pixel_grid(tuple(named)).pictures(np.arange(18.0))[2, 1] == 5
    assert pixel_grid(tuple(Feature(f"p{at}") for at in range(16))).shape == (4, 4)
    assert pixel_grid(tuple(Feature(f"p{at}") for at in range(17))) is None


def test_in_a_short_window_a_view_opens_beside_the_plane(user):
    user.window.resize(1366, 730)
    user.settle()
    height = user.view("boundary").plot.height()
    user.open_drawer("step")
    assert user.view("boundary").plot.height() > 0.97 * height > 400


@pytest.mark.parametrize("suffix", ["svg", "pdf", "gif"])
def test_the_pictures_go_on_paper_and_into_films(faults, tmp_path, suffix):
    wishes = {"3d": [], "likelihood": [], "network": [], "simplex": ["--classes", "3"]}
    wishes |= {
        "lift": ["--degree", "2"],
        "images": [
            "--sample",
            "digits",
            "--features",
            ",".join(f"r{a}c{b}" for a in "3456" for b in "3456"),
        ],
    }
    for view, flags in wishes.items():
        path = tmp_path / f"{view}.{suffix}"
        size = ["--width", "420", "--height", "360", "--frames", "3", "--steps", "10"]
        assert main(["render", "--view", view, *flags, *size, "-o", str(path)]) == 0
        assert path.stat().st_size > 5000


def test_the_pointer_may_leave_a_plot_that_has_never_been_drawn(user, faults):
    user.set(classes=3)
    unseen = user.open_drawer("simplex").panes[1].plot
    QApplication.sendEvent(unseen, QEvent(QEvent.Type.Leave))
    assert not unseen.isVisible()
    assert not faults
