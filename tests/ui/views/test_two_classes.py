import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QApplication
from scipy.special import expit
from sklearn.metrics import confusion_matrix

from lrviz.core.data.synthetic import SHAPES
from lrviz.ui.kit import appearance, theme


def probabilities(user, columns):
    intercept, *slopes = user.frame.binary.estimate.coefficients[0]
    return expit(intercept + np.dot(slopes, columns))


def test_dragging_the_threshold_moves_every_view_and_retrains_nothing(user):
    user.solve()
    runs, data = user.frame.runs, user.experiment.data
    user.drag(user.find("sigmoid"), (-4, 0.5), (-4, 0.7), (-4, 0.9), release=False)
    assert user.experiment.decision.threshold == pytest.approx(0.9, abs=0.011)
    threshold = user.experiment.decision.threshold
    assert user.find("threshold").parent().box.text() == f"{threshold:.2f}"
    expected = confusion_matrix(data.labels, probabilities(user, data.columns) > threshold)
    assert user.view("decisions").tables[0][1].counts.tolist() == expected.tolist()
    assert user.frame.runs == runs

    intercept, across, up = user.frame.binary.estimate.coefficients[0]
    on_line = [
        (x, (np.log(threshold / (1 - threshold)) - intercept - across * x) / up)
        for x in (-1, 0.5, 2)
    ]
    assert all(colour.lightness() < 70 for colour in user.colours(user.find("boundary"), on_line))


def test_the_slider_moves_the_threshold_line(user, qtbot):
    qtbot.keyClick(user.find("threshold"), Qt.Key.Key_PageDown)
    user.settle()
    assert user.experiment.decision.threshold == 0.4
    assert user.colours(user.find("sigmoid"), [(5, 0.4)]) == [QColor(theme.current.threshold)]


def test_the_pointer_reads_out_the_probability_and_lights_a_point(user):
    user.solve()
    plot, view = user.find("boundary"), user.view("boundary")
    user.hover(plot, (-3, 3))
    expected = probabilities(user, user.store.view_state.place)
    assert [cells[-1] for _, cells in view.readout()][1] == f"{expected:.3f}"
    row = int(user.experiment.data.columns[0].argmax())
    user.hover(plot, user.experiment.data.columns[:, row])
    assert user.store.view_state.row == row


def test_pan_zoom_and_back(user, qtbot):
    plot = user.find("boundary")
    home = plot.mapping
    assert home.x(1) - home.x(0) == pytest.approx(home.y(0) - home.y(1), rel=0.01)
    user.drag(plot, (-3, 3), (-2.5, 3), (-2, 3))
    assert plot.mapping.xs[0] < home.xs[0] - 0.3
    at = plot.point_at(0, 0)
    wheel = QWheelEvent(
        at,
        QPointF(plot.mapToGlobal(at)),
        at.toPoint() * 0,
        QPointF(0, 360).toPoint(),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(plot.viewport(), wheel)
    assert np.ptp(plot.mapping.xs) < 0.8 * np.ptp(home.xs)
    user.click(user.view("boundary").reset)
    assert plot.mapping == home


def test_the_loss_view_reads_out_both_curves_and_switches_to_log(user):
    user.set(held_out=0.3)
    view, run = user.view("loss"), user.frame.runs[0]
    values = [float(cells[1]) for _, cells in view.readout(10)[1:]]
    assert values == pytest.approx([run.losses[10], run.held_out_losses[10]], rel=1e-3)
    user.click(view.log)
    low, high = view.plot.mapping.ys
    assert low < np.log10(run.best_loss) < np.log10(run.losses[0]) < high
    assert user.view("decisions").tables[0][1].counts.sum() == 60
    user.click(user.view("decisions").held_out)
    assert user.view("decisions").tables[0][1].counts.sum() == 140


@pytest.mark.parametrize("shape", SHAPES)
def test_every_thumbnail_loads_its_shape(user, shape):
    user.click(user.window.page.data_panel.shapes[shape])
    user.solve()
    assert user.frame.experiment.synthetic.shape == shape
    assert user.frame.solved


def test_the_other_positive_class_flips_the_signs(user):
    user.solve()
    before = user.frame.binary.estimate.coefficients
    user.choose("positive", "A")
    assert user.frame.binary.estimate.coefficients == pytest.approx(-before)
    assert user.view("boundary").equation.text.startswith("P(A)")


@pytest.mark.parametrize("remedy", ["L2", "Firth"])
def test_separation_is_named_on_solve_and_cured_in_a_click(user, remedy):
    user.set(shape="moons", degree=6)
    user.solve()
    assert "no finite optimum exists" in user.messages
    user.remedy(remedy)
    assert (user.messages, user.window.page.timeline.status.text) == ("", "exact optimum")


@pytest.mark.parametrize("settings", [{"rate": 1000.0}, {"rate": 1e30, "l2": 1.0}])
def test_an_absurd_rate_gets_a_message_and_a_rate_that_works(user, settings):
    user.set(**settings)
    user.playback.seek(10_000)
    user.settle()
    assert "too large" in user.messages
    assert not {"nan", "inf"} & set(
        user.view("boundary").equation.text.lower().replace("·", " ").split()
    )
    user.remedy("Use a rate")
    assert user.messages == ""


def test_a_slow_run_offers_newton(user):
    user.set(rate=1e-4)
    user.playback.seek(500)
    user.settle()
    user.remedy("Newton")
    assert user.frame.runs[0].stop.value == "converged"


@pytest.mark.parametrize("typed", ["0", "many", "1e99", "nan"])
def test_a_bad_number_of_points_is_refused_and_the_data_stays(user, typed):
    before, box = user.experiment, user.find("points").parent().box
    user.type(box, typed)
    assert "number" in user.messages
    assert (user.experiment, box.text()) == (before, "200")


def test_the_coefficient_table_and_the_band(user):
    user.solve()
    view = user.open_drawer("coefficients")
    assert "AIC" in view.measures[0].text
    intercept, across, up = (row.estimate for row in view.described.coefficients)
    beside = [(-2.6, (0.6 - intercept + 2.6 * across) / up), (2.5, 2.0)]
    before = user.colours(user.find("boundary"), beside)
    user.click(view.band)
    user.settle()
    after = user.colours(user.find("boundary"), beside)
    assert after[0].lightness() < before[0].lightness() - 20
    assert after[1] == before[1]


def test_the_dark_theme_reaches_the_plots(user):
    appearance.choose_theme("Dark")
    user.settle()
    dark = user.find("loss").grab().toImage().pixelColor(2, 2)
    appearance.choose_theme(None)
    assert dark == QColor(theme.THEMES["Dark"].card)


def test_the_window_fits_a_small_screen_and_any_view_can_fill_it(user):
    user.window.resize(1280, 720)
    user.set(classes=7, model="both")
    assert user.window.size().toTuple() == (1280, 720)
    user.click(user.view("loss").filler)
    assert list(user.window.page.view_area.views) == ["loss"]
    user.press(Qt.Key.Key_Escape)
    assert "boundary-ovr" in user.window.page.view_area.views
