"""The contract that every registered model keeps."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import norm

from lrviz.core.data.design import StreamedDesign
from lrviz.core.models import MODELS
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem
from tests.problems import dataset, random_rows


def pose(name, **settings):
    data = dataset(*random_rows(1, rows=60, columns=2, classes=2 if MODELS[name].binary else 3))
    return Problem.pose(data, ModelSettings(name, **settings))


def differences(function, theta, step=1e-5):
    moves = step * np.eye(len(theta))
    return np.array([function(theta + move) - function(theta - move) for move in moves]) / (
        2 * step
    )


@pytest.mark.parametrize("l2", [0.0, 0.3])
@pytest.mark.parametrize("name", MODELS)
def test_derivatives_agree_with_finite_differences(name, l2):
    objective = pose(name, degree=2, l2=l2).objective()
    theta = np.random.default_rng(0).normal(size=objective.size)
    point = objective.evaluate(theta, hessian=True)
    assert_allclose(
        point.gradient, differences(lambda at: objective.evaluate(at).value, theta), atol=1e-8
    )

    numeric = differences(lambda at: objective.evaluate(at).gradient, theta)
    # Softmax's Hessian is stiffened along common shifts on purpose, so compare across them.
    across = np.kron(
        MODELS[name].contrasts(np.eye(objective.outputs)), np.eye(objective.design.size)
    )
    assert_allclose(across @ point.hessian, across @ numeric, atol=1e-7)


def test_firth_gradient_agrees_with_finite_differences():
    objective = pose("logit", firth=True).objective()
    theta = np.array([0.3, -1.0, 0.5])
    numeric = differences(lambda at: objective.evaluate(at).value, theta)
    assert_allclose(objective.evaluate(theta).gradient, numeric, atol=1e-8)


@pytest.mark.parametrize("name", MODELS)
def test_streamed_terms_give_what_stored_ones_do(name):
    problem = pose(name, degree=3)
    stored, streamed = problem.objective(), problem.objective()
    streamed.design = StreamedDesign(problem.terms, problem.data.columns)
    assert_allclose(streamed.design.gram(), stored.design.gram(), atol=1e-12)
    theta = np.random.default_rng(0).normal(size=stored.size)
    for one, other in zip(
        stored.evaluate(theta, True)[:4], streamed.evaluate(theta, True)[:4], strict=True
    ):
        assert_allclose(one, other, atol=1e-12)


@pytest.mark.parametrize("name", MODELS)
def test_extreme_scores_give_finite_exact_losses(name):
    model = MODELS[name]
    scores = np.array([[1e4, -1e4]] if model.binary else [[-1e4, 1e4], [1e4, -1e4]])
    targets = model.targets(np.array([1, 1]), classes=2, positive=1)
    loss, residual, curvature = model.evaluate(scores.copy(), targets, curvature=True)
    wrong = {"logit": 1e4, "probit": -norm.logcdf(-1e4), "ovr": 2e4, "softmax": 2e4}
    expected = [0.0, wrong[name]] if model.bernoulli else [9999**2 / 2, 10_001**2 / 2]
    assert_allclose(np.atleast_2d(loss).sum(axis=0), expected, rtol=1e-14)
    assert np.isfinite([residual, curvature]).all()
    assert_allclose(np.exp(model.log_probabilities(scores)), [[0, 1], [1, 0]])


def test_the_logit_loss_keeps_its_digits_however_small_it_is():
    scores = np.append(np.linspace(-45, 45, 2001), [-700, -300, 300, 720, 1e9])[None]
    losses = MODELS["logit"].evaluate(scores.copy(), np.ones_like(scores), curvature=False).loss
    assert_allclose(losses, np.logaddexp(0, scores), rtol=1e-15)


@pytest.mark.parametrize("margin", [0.0, 8.0, 40.0, -86.0, -900.0])
def test_the_summed_logit_loss_is_exact_however_right_or_wrong_the_rows_are(margin):
    scores = np.random.default_rng(0).uniform(margin - 1, margin + 1, size=(1, 4096))
    model = MODELS["logit"]
    targets = model.targets(np.ones(4096, dtype=int), 2, 1)
    for weights in (None, np.linspace(0.5, 1.5, 4096)):
        summed = model.evaluate_summed(scores.copy(), targets, False, weights).loss.sum()
        exact = 4096 * np.average(np.logaddexp(0, -scores[0]), weights=weights)
        assert summed == pytest.approx(exact, rel=1e-13, abs=0)
