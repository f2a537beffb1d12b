"""Slow work that views ask for as they draw, each piece under a name of its own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from lrviz.lab.worker import Job, WorkerPool


@dataclass
class _Errand:
    key: Hashable
    job: Job[Any]
    earlier: Any  # the result that this one is to replace
    wanted: bool = True


class Errands:
    def __init__(self, pool: WorkerPool, started: Callable[[], object]) -> None:
        self._pool, self._started = pool, started
        self._errands: dict[str, _Errand] = {}

    @property
    def jobs(self) -> list[Job[Any]]:
        return [each.job for each in self._errands.values()]

    def ask(self, name: str, key: Hashable, work: Callable[[], Any], patient: bool) -> Any:
        """A new key cancels the work in hand; if `patient`, it waits its turn."""
        errand = self._errands.get(name)
        if errand is None or (errand.key != key and not (patient and errand.job.running)):
            earlier = (errand.job.result or errand.earlier) if errand and patient else None
            if errand:
                errand.job.cancel()
            errand = self._errands[name] = _Errand(key, self._pool.start(work), earlier)
            self._started()
        errand.wanted = True
        return errand.job.result or errand.earlier

    def tidy(self, everything: bool) -> None:
        """Let go of what nobody has asked for since the last time, which may hold large data."""
        for name, errand in list(self._errands.items()):
            if everything or not errand.wanted:
                self._errands.pop(name).job.cancel()
            errand.wanted = False
