import threading
import time

import pytest

from lrviz.lab.experiment import Experiment
from lrviz.lab.trainer import LOOK_AHEAD, Trainer
from lrviz.lab.worker import WorkerPool

ENDLESS = Experiment.first().change(optimiser="sgd", steps=100_000)


@pytest.fixture
def trainer():
    trainer = Trainer(ENDLESS, pool := WorkerPool())
    yield trainer
    trainer.close()
    pool.close()
    assert not [thread for thread in threading.enumerate() if thread.name == "lrviz"]


def settle(trainer, cursor=0):
    trainer.look_from(cursor)
    while trainer.busy:
        time.sleep(0.005)


def test_the_worker_stays_a_bounded_way_ahead(trainer):
    settle(trainer)
    assert trainer.run_group.runs[0].last == LOOK_AHEAD
    settle(trainer, 100)
    assert trainer.run_group.runs[0].last == LOOK_AHEAD + 100


def test_only_training_inputs_start_a_new_run(trainer):
    assert not trainer.follow(ENDLESS.change(threshold=0.2))
    assert trainer.follow(ENDLESS.change(rate=0.1))


def test_both_models_share_their_start_and_batches(trainer):
    trainer.follow(
        Experiment.first().change(classes=3, model="both", optimiser="minibatch", steps=3)
    )
    settle(trainer)
    ovr, softmax = trainer.run_group.runs
    assert ovr.batches == softmax.batches
    assert ovr.estimate_at(0).theta == pytest.approx(softmax.estimate_at(0).theta)
