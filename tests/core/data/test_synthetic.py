import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lrviz
from lrviz.core.data.synthetic import SHAPES, SyntheticSettings


@pytest.mark.parametrize("classes", [2, 3, 12])
@pytest.mark.parametrize("shape", SHAPES)
def test_data_follow_from_the_seed(shape, classes):
    synthetic = SyntheticSettings(shape, points=20, classes=classes)
    data = synthetic.generate(4)
    assert_array_equal(data.columns, synthetic.generate(4).columns)
    assert not np.array_equal(data.columns, synthetic.generate(5).columns)
    assert data.columns.shape == (2, 20)
    assert len(data.classes) == np.clip(
        classes, SHAPES[shape].least_classes, SHAPES[shape].most_classes
    )
    assert data.counts.min() > 0


@pytest.mark.parametrize(
    ("shape", "degree"), [("moons", 3), ("circles", 2), ("xor", 2), ("spiral", 5)]
)
def test_curved_shapes_need_and_yield_to_the_degree_that_their_help_names(shape, degree):
    data = SyntheticSettings(shape, points=1000).generate(0)

    def accuracy(degree):
        fit = lrviz.fit(data.columns.T, data.labels, degree=degree)
        return (fit.predict(data.columns.T) == data.labels).mean()

    assert f"degree {degree}" in SHAPES[shape].help
    assert accuracy(1) < 0.9 < accuracy(degree)


def test_probit_recovers_the_hidden_utility():
    synthetic = SyntheticSettings("utility", points=200_000, noise=2.0)
    data = synthetic.generate(0)
    fit = lrviz.fit(data.columns.T, data.labels, "probit")
    assert_allclose(fit.coefficients["estimate"], synthetic.true_coefficients, atol=0.01)


def test_the_middle_of_a_row_wins_without_ever_saying_yes():
    data = SyntheticSettings("row", points=3000).generate(0)
    fit = lrviz.fit(data.columns.T, data.labels, "ovr")
    middle = fit.coefficients.query("`class` == '1'")["estimate"].to_numpy()
    assert (middle[0] + middle[1:] @ data.columns).max() < 0
    assert (fit.predict(data.columns.T) == 1).mean() > 0.1


def test_holding_out_is_stratified():
    data = SyntheticSettings("imbalanced", points=1000).generate(0)
    assert np.bincount(data.labels[data.hold_out(0.2, seed=1)]).tolist() == [180, 20]
    assert not data.hold_out(0.0, seed=1).any()
