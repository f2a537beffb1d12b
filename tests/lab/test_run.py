"""The contract that every registered optimiser keeps, with every model."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import log_loss

from lrviz.core.base.errors import InputError
from lrviz.core.models import MODELS
from lrviz.core.objective.objective import Objective
from lrviz.core.optimisers import OPTIMISERS, Sees
from lrviz.core.settings import Decision
from lrviz.lab import history
from lrviz.lab.experiment import Experiment, Source
from lrviz.lab.run import Run, Stop
from lrviz.lab.split import Split
from lrviz.lab.train import Batches
from tests.problems import dataset, random_rows


def finished(experiment=None, **settings):
    (plan,) = (experiment or Experiment.first()).change(**settings).plans
    return Run(plan, Split(plan.data, plan.sampling)).complete()


def in_raw_units():
    first = Experiment.first()
    return first.with_data(
        replace(first.data, columns=first.data.columns * [[1], [300]] + 5000), Source("raw")
    )


@pytest.mark.parametrize("penalty", [{}, {"l2": 0.02, "l1": 0.01, "degree": 2}])
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_optimisers_reach_or_settle_near_the_optimum(optimiser, model, penalty):
    sees = OPTIMISERS[optimiser].sees
    classes = 2 if MODELS[model].binary else 3
    rate = {Sees.ALL: 0.8, Sees.BATCH: 0.1, Sees.ONE: 0.02}[sees]
    rate *= 0.1 if optimiser == "adam" else 1 if MODELS[model].bernoulli else 0.4
    run = finished(
        optimiser=optimiser,
        model=model,
        classes=classes,
        noise=1.6,
        rate=rate,
        steps=2000,
        **penalty,
    )
    gap = run.result_at(run.last).progress.gap
    assert run.trouble is None
    assert run.result_at(0).progress.gap > (0.3 if MODELS[model].bernoulli else 0.08)
    if sees is Sees.ALL:
        assert run.stop is Stop.CONVERGED
        assert_allclose(
            run.estimate_at(run.last).coefficients, run.optimum.estimate.coefficients, atol=2e-2
        )
    else:
        assert 0 < gap < 0.04


@pytest.mark.parametrize("optimiser", ["gd", "newton"])
def test_training_reaches_the_lassos_exact_zeros_and_firths_estimate(optimiser):
    lasso = finished(optimiser=optimiser, degree=3, l1=0.05)
    zeros = lasso.optimum.estimate.theta == 0
    assert zeros.any()
    assert_array_equal(lasso.estimate_at(lasso.last).theta == 0, zeros)
    assert finished(optimiser=optimiser, firth=True, rate=3).stop is Stop.CONVERGED


def test_a_descent_step_is_the_textbook_update():
    run = finished(standardise=False, rate=0.1, steps=1)
    data = run.problem.data
    terms = np.vstack([np.ones(data.rows), data.columns])
    before = run.estimate_at(0).coefficients[0]
    gradient = terms @ (1 / (1 + np.exp(-before @ terms)) - data.labels) / data.rows
    assert_allclose(run.estimate_at(1).coefficients[0], before - 0.1 * gradient)


@pytest.mark.parametrize("degree", [1, 2])
def test_switching_off_standardising_keeps_the_start(degree):
    on, off = (
        finished(in_raw_units(), standardise=each, degree=degree, steps=1) for each in (True, False)
    )
    assert_allclose(off.estimate_at(0).coefficients, on.estimate_at(0).coefficients)


def test_a_replay_gives_the_same_bits():
    one, other = (finished(optimiser="minibatch", steps=50) for _ in range(2))
    assert_array_equal(one.losses, other.losses)


def test_an_epoch_sees_every_row_once():
    batches, data = Batches(cases=50, size=16, seed=3), dataset(*random_rows(0, rows=50))
    first, second = (
        [batches.after(4 * epoch + step, data) for step in range(4)] for epoch in (0, 1)
    )
    assert sorted(np.concatenate(first)) == list(range(50))
    assert not np.array_equal(first[0], second[0])


def test_scaling_and_training_ignore_held_out_rows():
    run = finished(held_out=0.3, steps=5)
    split = run.split
    assert_allclose(run.problem.terms.centre, split.data.columns[:, ~split.held].mean(axis=1))
    estimate = run.estimate_at(5)
    for data, losses in ((split.training, run.losses), (split.held_out, run.held_out_losses)):
        probabilities = estimate.probabilities(estimate.scores(data.columns))
        assert losses[5] == pytest.approx(log_loss(data.labels, probabilities.T))


@pytest.mark.parametrize("optimiser", ["gd", "sgd", "minibatch"])
@pytest.mark.parametrize("settings", [{"rate": 100}, {"rate": 1e30}, {"rate": 1000, "l2": 1.0}])
def test_an_absurd_rate_is_unstable_and_its_remedy_works(optimiser, settings):
    run = finished(optimiser=optimiser, **settings)
    assert run.trouble.kind == "unstable"
    assert np.isfinite(run.losses).all()
    assert finished(optimiser=optimiser, **settings | {"rate": run.safe_rate}).trouble is None


@pytest.mark.parametrize("shape", ["blobs", "xor", "imbalanced", "outliers"])
@pytest.mark.parametrize("optimiser", ["sgd", "minibatch"])
def test_sampling_noise_is_no_trouble(optimiser, shape):
    assert finished(optimiser=optimiser, shape=shape).trouble is None


@pytest.mark.parametrize("optimiser", ["gd", "sgd"])
def test_a_tiny_rate_is_slow(optimiser):
    assert finished(optimiser=optimiser, rate=1e-4).trouble.kind == "slow"


def test_history_is_bounded(monkeypatch):
    monkeypatch.setattr(history, "HISTORY_BYTES", 12_000)
    run = finished(optimiser="sgd")
    assert (run.stop, run.length) == (Stop.FULL, 100)


@pytest.mark.parametrize("penalty", [{}, {"l1": 0.05, "l2": 0.1}])
@pytest.mark.parametrize("optimiser", OPTIMISERS)
def test_a_steps_numbers_add_up_to_the_next_coefficients(optimiser, penalty):
    run = finished(optimiser=optimiser, degree=2, decay=0.1, steps=4, **penalty)
    terms, labels = run.problem.design.terms(slice(None)), run.problem.data.labels
    for index, (theta, following) in enumerate(pairwise(run.history.thetas)):
        step, rows = run.history.step_from(index), run.batches.after(index, run.problem.data)
        residual = 1 / (1 + np.exp(-theta @ terms[:, rows])) - labels[rows]
        ridge = penalty.get("l2", 0) * np.r_[0, theta[1:]]
        assert_allclose(
            step.workings["g"], terms[:, rows] @ residual / len(rows) + ridge, atol=1e-12
        )
        assert_allclose(theta + sum(step.addends.values()), following, atol=1e-15)
        if "−α·g" in step.addends:
            assert_allclose(step.addends["−α·g"], -0.5 / (1 + 0.1 * index) * step.workings["g"])


def test_adams_first_step_is_the_rate_in_every_coefficient():
    first, second = finished(optimiser="adam", rate=0.05, steps=1).history.thetas
    assert_allclose(np.abs(second - first), 0.05, rtol=1e-4)


def test_decay_lets_stochastic_descent_settle():
    steady, decaying = (finished(optimiser="sgd", steps=2000, decay=each) for each in (0, 0.02))
    assert decaying.losses[-200:].std() < steady.losses[-200:].std() / 10


@pytest.mark.parametrize(("model", "classes"), [("logit", 2), ("softmax", 3), ("ovr", 3)])
def test_a_stochastic_step_on_many_rows_reads_few_and_its_loss_is_near(model, classes, monkeypatch):
    sizes, evaluate = [], Objective.evaluate

    def counting(objective, *arguments, **named):
        sizes.append(objective.design.rows)
        return evaluate(objective, *arguments, **named)

    monkeypatch.setattr(Objective, "evaluate", counting)
    settings = {"model": model, "classes": classes, "noise": 1.6, "points": 120_000}
    run = finished(optimiser="minibatch", steps=200, rate=0.3, **settings)
    assert run.last == 200
    assert sum(size > 50_000 for size in sizes) < 40
    data = run.split.training
    for step in (0, 20, 200):
        exact = log_loss(data.labels, run.estimate_at(step).predict(data.columns, Decision())[0].T)
        assert abs(run.history.losses[step] - exact) < 0.05 * (exact - run.best_loss) + 1e-3


def test_a_penalty_is_not_left_to_cross_validation_where_a_class_has_one_case():
    first = Experiment.first()
    labels = (np.arange(first.data.rows) > 1).astype(first.data.labels.dtype)
    two = first.with_data(replace(first.data, labels=labels), Source("two")).change(tuned="l2")
    assert finished(two, steps=1).optimum.tuning
    with pytest.raises(InputError, match="two training cases"):
        two.change(held_out=0.5)
