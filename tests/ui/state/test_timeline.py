import pytest
from PySide6.QtCore import QPoint, Qt

from lrviz.core.objective.objective import Objective
from lrviz.core.optimisers import OPTIMISERS
from lrviz.lab.run import Stop
from lrviz.ui.state.playback import pace


def test_the_window_opens_paused_on_a_poor_boundary(user):
    assert (user.playback.playing, user.frame.cursor) == (False, 0)
    assert user.view("decisions").tables[0][1].accuracy < 0.5


def test_play_glides_and_a_pause_lands_on_a_step(user, qtbot):
    seen = set()
    user.playback.framed.connect(lambda: seen.add(user.frame.cursor))
    qtbot.mouseClick(user.window.page.timeline.play, Qt.MouseButton.LeftButton)
    user.wait(lambda: user.frame.cursor > 1.2)
    user.press(Qt.Key.Key_Space)
    assert any(cursor % 1 for cursor in seen)
    assert not user.playback.playing
    assert user.frame.cursor % 1 == 0


def test_a_run_plays_to_its_end_and_says_why_it_stopped(user):
    user.set(optimiser="newton")
    user.choose(user.window.page.timeline.speed, "10×")
    user.click(user.window.page.timeline.play)
    assert user.frame.at_end
    assert user.window.page.timeline.status.text.endswith("converged")


@pytest.mark.parametrize("end", [3, 40, 500, 100_000])
def test_any_run_takes_at_least_five_seconds(end):
    cursor, frames = 0.0, 0
    while cursor < end:
        cursor, frames = cursor + pace(cursor, end) / 60, frames + 1
    assert 5 <= frames / 60 <= 11


def test_keys_and_the_scrubber_move_the_cursor_without_retraining(user):
    runs, scrubber = user.frame.runs, user.window.page.timeline.scrubber
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        user.press(key)
    assert user.frame.cursor == 2
    user.click(scrubber, QPoint(scrubber.width() // 2, scrubber.height() // 2))
    assert user.frame.cursor == pytest.approx(user.frame.end / 2, abs=3)
    user.press(Qt.Key.Key_End)
    assert user.window.page.timeline.status.text == "exact optimum"
    user.press(Qt.Key.Key_Home)
    assert (user.frame.cursor, user.frame.runs) == (0, runs)


def test_the_epoch_and_the_lit_rows_follow_the_batches(user):
    user.choose("optimiser", "Mini-batch descent")
    user.set(batch_size=50, held_out=0.25)
    lit = []
    for _ in range(3):
        lit += user.frame.drawn_batch.tolist()
        user.press(Qt.Key.Key_Right)
    assert sorted(lit) == (~user.frame.split.held).nonzero()[0].tolist()
    assert "epoch 1.00" in user.window.page.timeline.status.text


def test_a_change_keeps_the_solved_view_solved(user):
    user.solve()
    user.type(user.find("degree").parent().box, "2")
    assert user.frame.solved
    assert "x₁²" in user.view("boundary").equation.text


def test_training_can_be_stopped_and_started_again(user):
    user.set(optimiser="sgd", steps=100_000)
    user.press(Qt.Key.Key_Period)
    user.settle()
    assert user.frame.runs[0].stop is Stop.CANCELLED
    assert user.frame.end < 100_000
    user.click(user.window.page.timeline.restart)
    assert user.frame.end == 100_000


def test_closing_in_the_middle_of_training_ends_the_worker(user):
    user.store.change(points=200_000, degree=6, optimiser="sgd", steps=100_000)
    (job,) = user.playback.trainer.jobs
    assert job.running
    user.window.shut()
    assert not job.running


def test_a_fault_in_the_worker_is_shown_and_the_old_run_stays(user, faults, monkeypatch, capsys):
    before = user.experiment
    monkeypatch.setattr(Objective, "evaluate", lambda *_: 1 / 0)
    user.set(degree=2)
    user.wait(lambda: "ZeroDivisionError" in user.messages)
    assert isinstance(faults.pop(), ZeroDivisionError)
    assert "Traceback" in capsys.readouterr().err
    assert user.frame.experiment == user.experiment == before
    faults.clear()


@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_controls_show_only_where_they_apply(user, optimiser):
    user.choose("optimiser", OPTIMISERS[optimiser].label)
    shown = {
        each.objectName()
        for each in user.window.findChildren(type(user.find("steps")))
        if each.isVisible()
    }
    assert ("rate" in shown, "batch_size" in shown) == (
        optimiser not in ("newton", "lbfgs"),
        optimiser == "minibatch",
    )


def test_late_frames_keep_the_main_view_moving_and_a_pause_brings_all_views_level(
    user, monkeypatch
):
    monkeypatch.setattr("lrviz.ui.state.playback._LATE", 0)
    views, behind = user.window.page.view_area.views, set()
    user.playback.framed.connect(
        lambda: behind.update(key for key, view in views.items() if view.frame is not user.frame)
    )
    user.playback.play()
    user.wait(lambda: len(behind) == 3)
    user.playback.pause()
    user.settle()
    assert behind == {"loss", "sigmoid", "decisions"}
    assert all(view.frame is user.frame for view in views.values())
