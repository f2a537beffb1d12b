"""On the pixels: with many columns, each row lies on the colour of its predicted class."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtGui import QColor

import lrviz
from lrviz.ui.drawing.canvas import Canvas
from lrviz.ui.drawing.point_layer import PointLayer
from lrviz.ui.kit import theme
from tests.problems import random_rows
from tests.ui.views.painting import Painting


@pytest.mark.parametrize("seed", range(8))
def test_each_row_lies_on_the_colour_of_its_predicted_class(user, tmp_path, monkeypatch, seed):
    random = np.random.default_rng(seed)
    columns, classes = random.integers(4, 21), (2, 2, 2, 2, 2, 3, 4, 5)[seed]
    X, y = random_rows(seed, 250, columns, classes, strength=2)
    X = (
        pd.DataFrame(X)
        .add_prefix("c")
        .assign(c1=np.array([*"pqr"])[np.digitize(X[:, 1], [-1, 0.5])])
    )
    X.assign(y=y).to_csv(tmp_path / "t.csv", index=False)
    terms = [".", ". - c0 + spline(c0, 3)", ". + c0:c1"][seed % 3]
    settings = {"terms": terms, "threshold": round(random.uniform(0.05, 0.95), 2)}
    user.open(tmp_path / "t.csv", "y", settings, face=None)
    user.store.remember(across=f"c{seed % 2 * (seed > 1)}")
    user.store.look(drawer=None)
    user.settle()

    drawn = []
    monkeypatch.setattr(PointLayer, "draw", lambda layer, canvas: drawn.append(layer))
    for hidden in ("line", "text"):  # which would cover the colours
        monkeypatch.setattr(Canvas, hidden, lambda *_, **__: None)
    painting = Painting.of(user.view("boundary").plot, monkeypatch)
    places = zip(drawn[0].xs, drawn[0].ys, strict=True)
    tints = 255 - np.array([painting.near(place, 0)[0, 0] for place in places])
    hues = 255 - np.array(
        [QColor(theme.class_colour(each)).getRgb()[:3] for each in range(classes)]
    )
    seen = (tints @ (hues / np.linalg.norm(hues, axis=1, keepdims=True)).T).argmax(axis=1)
    coloured = tints.max(axis=1) > 3  # on the boundary itself there is none
    assert coloured.mean() > 0.93
    assert (seen == lrviz.fit(X, y, **settings).predict(X))[coloured].all()
