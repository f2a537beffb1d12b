"""Run by test_docs.py, in a copy of lrviz that has the examples of docs/architecture.md."""

import numpy as np
import pytest
import statsmodels.api as sm

import lrviz
from lrviz.cli import main
from lrviz.files.exporters import EXPORTERS
from lrviz.files.saving.experiment_file import read_experiment, write_experiment
from lrviz.lab.experiment import Experiment
from lrviz.ui.views import DRAWER
from tests.problems import random_rows
from tests.ui.conftest import faults, user  # noqa: F401


def test_the_model_fits_as_statsmodels_does():
    X, y = random_rows(0, 300, 2, 2)
    family = sm.families.Binomial(sm.families.links.CLogLog())
    reference = sm.GLM(y, sm.add_constant(X), family).fit(method="newton", tol=1e-12)
    table = lrviz.fit(X, y, "cloglog").coefficients
    assert table["estimate"].to_numpy() == pytest.approx(reference.params, rel=1e-6)
    assert table["std_error"].to_numpy() == pytest.approx(reference.bse, rel=1e-5)


def test_every_export_takes_them(tmp_path):
    X, y = random_rows(0, 300, 2, 2)
    fit = lrviz.fit(X, y, "cloglog", optimiser="sign", steps=5, warm_up=3)
    for suffix in EXPORTERS:
        fit.export(tmp_path / f"model{suffix}")
    assert "warm_up 3" in (tmp_path / "model.py").read_text(encoding="utf-8")
    assert np.allclose(
        lrviz.load_model(tmp_path / "model.json").predict_proba(X), fit.predict_proba(X)
    )


def test_the_command_takes_them(tmp_path, faults):  # noqa: F811
    command = "render --model cloglog --optimiser sign --warm-up 4 --steps 20 --view margins -o"
    assert main([*command.split(), str(tmp_path / "new.svg")]) == 0
    assert "Margins" in (tmp_path / "new.svg").read_text(encoding="utf-8")


def test_the_window_offers_draws_and_saves_them(user, tmp_path):  # noqa: F811
    user.choose("model", "Complementary log-log")
    user.choose("optimiser", "Sign descent")
    user.store.edit(Experiment.pinned)
    user.type(user.find("warm_up"), "9")
    assert user.experiment.run_names == ["Warm-up 0", "Warm-up 9"]
    user.playback.seek(3)
    for key in (key for key, view in DRAWER.items() if view.applies(user.experiment)):
        assert not user.open_drawer(key).grab().isNull()
    write_experiment(user.playback.saved, tmp_path / "new.lrviz")
    assert read_experiment(tmp_path / "new.lrviz").experiment.training.warm_up == 9
