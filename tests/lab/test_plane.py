import numpy as np
import pytest
from numpy.testing import assert_allclose

from lrviz.core.data.dataset import Dataset, Feature
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem
from lrviz.lab.plane import Grid, Plane, snap


@pytest.mark.parametrize(("x", "y"), [(0, 2), (1, 3), (2, 1), (0, None)])
def test_a_grid_gives_the_models_own_scores(x, y):
    random = np.random.default_rng(0)
    features = (Feature("a"), Feature("b", ("p", "q", "r")), Feature("c"), Feature("d"))
    columns = snap(features, random.normal(1, 1, (4, 50)))
    data = Dataset(features, columns, np.arange(50) % 3, ("0", "1", "2"))
    problem = Problem.pose(data, ModelSettings("softmax", degree=4, l2=1.0))
    estimate = problem.estimate(random.normal(size=3 * len(problem.terms)))
    plane = Plane(x, y, (0.3, 1.0, -0.2, 2.0))
    grid = Grid(problem.terms.listed, plane, ((-1, 3), (-2, 4)), (9, 7))
    places = snap(
        features, plane.columns(*(each.ravel() for each in np.meshgrid(grid.xs, grid.ys)))
    )
    assert_allclose(grid.fill(estimate.scores).reshape(3, -1), estimate.scores(places), atol=1e-10)
