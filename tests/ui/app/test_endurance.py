"""Long use. LRVIZ_MINUTES of playback and LRVIZ_CHANGES of dataset make it longer."""

import ctypes
import gc
import os
import random
import sys
import threading
import time

import psutil
import pytest
from PySide6.QtCore import QObject

from lrviz.core.data.dataset import Dataset
from lrviz.core.data.synthetic import SHAPES
from lrviz.files.importing.samples import samples
from lrviz.ui.state import store
from lrviz.ui.views import DRAWER

CHANGES = int(os.environ.get("LRVIZ_CHANGES", "24"))
SECONDS = 60 * float(os.environ.get("LRVIZ_MINUTES", "0.02"))


def megabytes_in_use():
    """The resident size swings by 50 MB with the freed pages that glibc keeps, so ask that."""
    ask = sys.platform == "linux" and getattr(ctypes.CDLL(None), "mallinfo2", None)
    if not ask:
        return round(psutil.Process().memory_info().rss / 1e6)
    fields = [("counts", ctypes.c_size_t * 10)]
    ask.restype = type("Heap", (ctypes.Structure,), {"_fields_": fields})
    mapped, _, _, allocated = ask().counts[4:8]
    return round((mapped + allocated + 100 * sys.getallocatedblocks()) / 1e6)


@pytest.fixture
def load(user):
    """Megabytes, threads, Qt objects and datasets, in the same state each time."""

    def measure():
        user.playback.pause()
        user.store.look(drawer=None)
        user.set(shape="blobs", points=22_000, model="logit", classes=2, optimiser="gd", steps=5)
        user.wait(lambda: not [each for each in threading.enumerate() if each.name == "lrviz"])
        gc.collect()
        process, objects = psutil.Process(), user.window.findChildren(QObject)
        datasets = sum(type(each) is Dataset for each in gc.get_objects())
        return megabytes_in_use(), process.num_threads(), len(objects), datasets

    return measure


def assert_flat(halfway, last):
    print(f"halfway {halfway}, at the end {last}")
    for before, after, slack in zip(halfway, last, (30, 0, 40, 3), strict=True):
        assert after <= before + slack


def test_changes_of_dataset_leave_nothing_behind(user, load, monkeypatch):
    monkeypatch.setattr(store, "_MOST_UNDO_BYTES", 1_500_000)
    loads = []
    for half in range(2):
        dice = random.Random(0)
        for count in range(CHANGES // 2):
            user.store.look(drawer=dice.choice(list(DRAWER)))
            if count % 6 == 5:
                user.window.opener.open(dice.choice(samples()))
                user.wait(lambda: not user.window.task.running)
            else:
                shape, seed = dice.choice(list(SHAPES)), half * CHANGES + count
                user.store.change(shape=shape, steps=20, points=25_000, seed=seed)
            user.playback.play()
            user.wait(lambda: user.frame.experiment is user.experiment)
        loads.append(load())
    assert_flat(*loads)


def test_playing_leaves_nothing_behind(user, load):
    loads = []
    for _ in range(2):
        user.store.change(points=500, optimiser="sgd", rate=0.02, steps=2000)
        end = time.monotonic() + SECONDS / 2
        while time.monotonic() < end:
            if not user.playback.playing:
                user.playback.play()
            user.qtbot.wait(100)
        loads.append(load())
    assert_flat(*loads)


def test_undo_forgets_the_oldest_data_and_never_passes_it_for_saved(user, monkeypatch):
    monkeypatch.setattr(store, "_MOST_UNDO_BYTES", 10_000)  # two datasets of 200 points
    for seed in range(1, 8):
        user.store.change(seed=seed)
    seeds = []
    while user.store.history.canUndo():
        user.store.undo()
        seeds.append(user.experiment.sampling.seed)
    assert seeds == [6, 5]
    assert user.window.document.modified
    for _ in range(3):
        user.store.redo()
    assert user.experiment.sampling.seed == 7
