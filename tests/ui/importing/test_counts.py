"""Tables of counts in the window: proposed, fitted, drawn as discs, and saved."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QColor

from lrviz.files.importing.samples import samples
from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.ui.importing.import_dialog import ImportDialog

BEETLES, ADMISSIONS = samples()[3:5]


def opened(user, sample):
    user.window.opener.open(sample, then=user.playback.solve)
    user.settle()
    return user.frame.snapshots[0].estimate.coefficients[0]


def test_the_beetles_are_blisss_and_are_drawn_as_observed_shares(user):
    assert opened(user, BEETLES) == pytest.approx([-60.717, 34.270], abs=1e-3)
    assert user.view("decisions").hint.text == "481 training cases"
    assert user.view("decisions").tables[0][1].counts.sum(axis=1).tolist() == [190, 291]
    disc, at_one, at_zero = user.colours(
        user.find("boundary"), [(1.7552, y) for y in (18 / 62, 1, 0)]
    )
    assert at_one == at_zero == QColor("white") != disc


def test_a_marker_grows_with_its_count(user):
    opened(user, ADMISSIONS)
    view = user.view("boundary")
    counts, point_layer = user.experiment.data.frequencies, view.point_layer
    beside = np.ptp(view.plot.mapping.xs) / view.plot.mapping.rect.width() * 8
    for row, covered in ((counts.argmax(), True), (counts.argmin(), False)):
        places = [(point_layer.xs[row] + by, point_layer.ys[row]) for by in (0, beside)]
        middle, rim = user.colours(view.plot, places)
        assert (middle == rim) == covered


@pytest.mark.parametrize(
    ("sample", "way", "cases"),
    [(BEETLES, "successes out of", 481), (ADMISSIONS, "counted or weighted by", 4526)],
)
def test_the_dialog_proposes_the_right_reading(user, sample, way, cases):
    user.open(sample.origin)
    dialog = user.window.findChild(ImportDialog)
    user.wait(dialog.ok.isEnabled)
    assert dialog.weighing.way.currentText() == way
    user.click(dialog.ok)
    assert (user.experiment.data.cases, user.experiment.data.target) == (
        cases,
        sample.selection.target,
    )


def test_a_named_target_stops_with_a_remedy(user):
    user.open(ADMISSIONS.origin, "admitted")
    assert user.experiment.source is None
    user.remedy("Count by “count”")
    assert user.experiment.data.cases == 4526


def test_weights_survive_edits_and_saving(user, tmp_path):
    opened(user, ADMISSIONS)
    user.set(held_out=0.2, optimiser="minibatch")
    user.click(user.find("balance"))
    user.click(user.tools.buttons["paint"])
    user.drag(user.find("boundary"), (2, 0.3))
    write_experiment(saved := user.playback.saved, tmp_path / "t.lrviz")
    read = read_experiment(tmp_path / "t.lrviz")
    assert (read.experiment.data.cases, read.experiment.fitting.balance) == (4527, True)
    theta = replace(read, solved=True).frame().snapshots[0].estimate.theta
    assert theta.tolist() == saved.frame().snapshots[0].estimate.theta.tolist()


def test_format_2_opens_whole(user):
    user.open(Path(__file__).parents[2] / "samples" / "format-2.lrviz")
    assert (user.experiment.data.table_rows, user.experiment.data.cases) == (8, 481)
    assert user.experiment.fitting.balance
    assert user.store.view_state.states["case"] == {"log dose": 1.8}
