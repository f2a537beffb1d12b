"""Generates very many points off the window's thread, with progress and Cancel."""

import threading
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from lrviz.lab.experiment import Experiment
from lrviz.lab.worker import WorkerPool, pulse
from lrviz.ui.kit.language import said, tr
from lrviz.ui.notices.banners import Banners
from lrviz.ui.state.store import Store
from lrviz.ui.state.task import Task

_one_at_a_time = threading.Lock()  # a dragged slider would otherwise fill the memory


class PointGenerator(QObject):
    def __init__(self, store: Store, pool: WorkerPool, banners: Banners) -> None:
        super().__init__(banners)
        self._store, self._asked_of = store, store.experiment
        self.task = Task(pool, self)
        banners.follow(self.task)
        store.slow_change_asked.connect(self._start)
        store.changed.connect(self._follow)
        self.task.given_up.connect(store.changed)  # so that the control springs back
        self._settings: dict[str, Any] = {}

    def _start(self, settings: dict[str, Any]) -> None:
        store = self._store
        self._settings = self._settings | settings if self.task.running else settings
        self._asked_of = store.experiment
        work = partial(_changed, store.experiment, self._settings)
        self.task.start(
            tr("Generating the points"),
            work,
            lambda after: store.edit(lambda _: after),
            lambda error: store.refused.emit(said(error)),
        )

    def _follow(self) -> None:
        """Another change meanwhile is kept, and other data ends the work."""
        now, before = self._store.experiment, self._asked_of
        self._asked_of = now
        if self.task.running and now.data is not before.data:
            self.task.cancel()
        elif self.task.running and now is not before:
            self._start({})


def _changed(experiment: Experiment, settings: dict[str, Any]) -> Experiment:
    with _one_at_a_time:
        pulse()
        return experiment.change(**settings)
