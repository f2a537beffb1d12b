import numpy as np
import pandas as pd
import pytest
from PySide6.QtGui import QColor
from scipy.optimize import fsolve

from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.ui.kit import theme
from lrviz.ui.views.probe import probe_ends


@pytest.fixture
def both(user):
    user.set(classes=3)
    user.choose("model", "Both, side by side")
    user.solve()
    return user


def nearest_class(colour, count):
    """By the direction in which the colour departs from the card's white."""

    def direction(colour):
        shade = 255 - np.array(colour.getRgb()[:3], float)
        return shade / np.linalg.norm(shade)

    return np.argmax(
        [direction(colour) @ direction(QColor(theme.class_colour(at))) for at in range(count)]
    )


@pytest.mark.parametrize("model", ["ovr", "softmax"])
@pytest.mark.parametrize(
    "names", [(40, -1, 7, 300), ("pear", "Apple", "fig", "<=50K"), tuple(range(12))]
)
def test_each_region_has_its_own_points_colour(user, tmp_path, model, names):
    data = SyntheticSettings(classes=len(names), points=240, noise=0.3).generate(0)
    table = pd.DataFrame(
        {"a": data.columns[0], "b": data.columns[1], "kind": np.array(names)[data.labels]}
    )
    table.to_csv(tmp_path / "data.csv", index=False)
    user.open(tmp_path / "data.csv", "kind", {"model": model, "l2": 0.0001})
    user.store.look(full="boundary")
    user.solve()
    plot = user.find("boundary")
    for label, name in enumerate(names):
        own, points = (
            user.experiment.data.classes.index(str(name)),
            data.columns[:, data.labels == label].T,
        )
        around = points.mean(axis=0) + np.random.default_rng(0).uniform(-0.8, 0.8, (60, 2))
        region = [each for each in user.colours(plot, around) if 150 < each.lightness() < 245]
        assert np.bincount([nearest_class(each, len(names)) for each in region]).argmax() == own
        assert QColor(theme.class_colour(own)) in user.colours(plot, points)


def test_pan_and_the_pointer_are_linked_and_only_softmax_sums_to_one(both):
    ovr, softmax = both.find("boundary-ovr"), both.find("boundary-softmax")
    both.drag(ovr, (-4, 3), (-3.5, 3), (-3, 3))
    assert both.store.view_state.camera is not None
    assert softmax.mapping.xs == pytest.approx(ovr.mapping.xs, abs=0.05)
    both.hover(softmax, (2.5, 3))
    sums = [
        {cells[0]: cells[-1] for _, cells in both.view(key).readout()}["sum"]
        for key in ("boundary-ovr", "boundary-softmax")
    ]
    assert float(sums[0]) > 1.2
    assert sums[1] == "1.000"


@pytest.mark.parametrize(("zoom", "curved"), [(1, True), (1e-4, False), (1e-4, True)])
def test_edges_are_crisp_lines_at_any_zoom(both, zoom, curved):
    both.set(degree=1 + curved, l2=0.01)
    estimate = both.frame.snapshot("softmax").estimate
    x, y = fsolve(lambda at: np.diff(estimate.scores(at[:, None])[:, 0]), [0, 0])  # all three meet
    both.store.look(camera=((x - 4 * zoom, x + 4 * zoom), (y - 4 * zoom, y + 4 * zoom)))
    both.settle()
    angles = np.linspace(0, 2 * np.pi, 1500)
    ring = np.column_stack([x + 3.6 * zoom * np.cos(angles), y + 3.6 * zoom * np.sin(angles)])
    inked = [each.lightness() < 70 for each in both.colours(both.find("boundary-softmax"), ring)]
    changes = np.flatnonzero(np.diff(estimate.scores(ring.T).argmax(axis=0)))
    assert len(changes) == 3
    assert all(any(inked[max(at - 3, 0) : at + 4]) for at in changes)
    assert sum(inked) < 30


def test_clicking_a_classifier_puts_it_in_the_sigmoid_and_threshold_views(both):
    tiles = both.view("classifiers").tiles
    both.click(tiles, tiles.boxes()[1].center().toPoint())
    both.drag(both.find("sigmoid"), (-4, 0.5), (-4, 0.2))
    snapshot, confusion = both.view("decisions").tables[0]
    own = 1 / (1 + np.exp(-both.frame.snapshot("ovr").scores[1]))
    assert snapshot.estimate.classes == ("not B", "B")
    assert confusion.counts[:, 1].sum() == (own > both.experiment.decision.threshold).sum()
    both.click(tiles, tiles.boxes()[1].center().toPoint())
    assert "sigmoid" not in both.window.page.view_area.views


def test_low_confidence_rows_are_counted_apart(both):
    view = both.open_drawer("matrix")
    both.type(both.find("min_confidence").parent().box, "0.8")
    for snapshot, confusion in view.tables:
        unsure = snapshot.estimate.probabilities(snapshot.scores).max(axis=0) < 0.8
        assert confusion.undecided.sum() == unsure.sum() > 0
        assert confusion.counts.sum() == 200 - unsure.sum()


def test_the_probe_follows_its_handle(both):
    view = both.open_drawer("probe")
    start, _ = probe_ends(both.frame, both.store.view_state)
    both.drag(both.find("boundary-softmax"), start, (0, 1), (-1, 3.5))
    assert both.store.view_state.probe[0] == pytest.approx((-1, 3.5), abs=0.1)
    ovr, softmax = view.curves()
    assert softmax[:, 0].argmax() == 2
    assert softmax.sum(axis=0) == pytest.approx(1)
    assert np.ptp(ovr.sum(axis=0)) > 0.05


def test_disagreement_is_lit_only_where_the_models_differ(both):
    both.set(shape="row", noise=0.5)
    both.solve()
    both.click(both.find("disagreement"))
    plot = both.find("boundary-softmax")
    (left, right), (bottom, top) = plot.mapping.xs, plot.mapping.ys
    places = np.random.default_rng(0).uniform((left, bottom), (right, top), (4000, 2))
    one, other = (each.estimate.scores(places.T).argmax(axis=0) for each in both.frame.snapshots)
    lit = np.array(
        [
            each.red() > 200 and each.green() > 210 and each.blue() < 125
            for each in both.colours(plot, places)
        ]
    )
    assert lit[one != other].mean() > 0.5
    assert lit[one == other].mean() < 0.005


@pytest.mark.parametrize("title", ["Iris", "Wine", "Palmer penguins"])
def test_samples_open_with_credit_and_a_choice_of_features(user, title):
    menu = user.window.page.samples.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == title).trigger()
    user.wait(lambda: user.playback.playing)
    user.solve()
    assert len(user.experiment.data.classes) == 3
    assert "CC" in user.messages
    other = user.find("axis-y").itemText(1 if title != "Palmer penguins" else 2)
    user.choose("axis-y", other)
    data = user.frame.experiment.data
    assert (len(data.features), data.features[user.experiment.plane.y].name) == (2, other)
