"""Awkward data through every view."""

import numpy as np
import pytest

from lrviz.core.data.dataset import Dataset, Feature
from lrviz.lab.experiment import Source
from lrviz.ui.views import DRAWER

random = np.random.default_rng(0)
CLOUD, LABELS = random.normal(size=(2, 60)), np.arange(60) % 2
TABLES = {
    "one row a class": (CLOUD[:, :2], LABELS[:2]),
    "one row in each of three classes": (CLOUD[:, :3], np.arange(3)),
    "identical points": (np.ones((2, 60)), LABELS),
    "a constant axis": (CLOUD * [[1], [0]], LABELS),
    "a lone constant feature": (np.zeros((1, 60)), np.arange(60) % 3),
    "tiny and huge values": (CLOUD * [[1e-12], [1e12]], LABELS),
    "a tiny spread far from zero": (CLOUD + 1e12, LABELS),
    "one positive in 100,000": (random.normal(size=(2, 100_000)), np.arange(100_000) == 5),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_view_draws_it(user, name):
    columns, labels = TABLES[name]
    features = tuple(map(Feature, "ab"[: len(columns)]))
    data = Dataset(features, columns, labels.astype(int), tuple("ABC"[: labels.max() + 1]))
    user.set(steps=20, held_out=0.2, degree=2)
    user.store.edit(lambda now: now.with_data(data, Source(name)))
    user.store.look(selected=0, band=True)
    for solved in (False, True):
        user.playback.solve() if solved else user.playback.seek(3)
        # Each view sees half of the tables during a run, and the others solved.
        for key, view in [*DRAWER.items()][([*TABLES].index(name) + solved) % 2 :: 2]:
            if view.applies(user.experiment):
                user.store.look(drawer=key)
                user.settle()
                user.hover(user.find("boundary"), np.mean(user.view("boundary").home(), axis=1))
                assert not user.window.grab().isNull()
                assert "nan" not in user.view(key).hint.text + user.view("boundary").equation.text
    assert user.frame.experiment.data is data
