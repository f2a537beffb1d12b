"""Slow work that views ask for as they draw, each piece under a name of its own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from lrviz.lab.worker import Job, WorkerPool
from lrviz.ui.state.long_work import LongWork


@dataclass
class _Entry:
    key: Hashable
    job: Job[Any]
    earlier: Any  # the result that this one is to replace
    wanted: bool = True
    long: LongWork[Any] | None = None


class ViewJobs:
    def __init__(self, pool: WorkerPool, started: Callable[[], object]) -> None:
        self._pool, self._started = pool, started
        self._entries: dict[str, _Entry] = {}

    @property
    def jobs(self) -> list[Job[Any]]:
        return [each.job for each in self._entries.values()]

    def ask(self, name: str, key: Hashable, work: Callable[[], Any], patient: bool) -> Any:
        """A new key cancels the work in hand; if `patient`, it waits its turn."""
        entry = self._entries.get(name)
        if entry is None or (entry.key != key and not (patient and entry.job.running)):
            earlier = (entry.job.result or entry.earlier) if entry and patient else None
            if entry:
                entry.job.cancel()
            entry = self._entries[name] = _Entry(key, self._pool.start(work), earlier)
            self._started()
        entry.wanted = True
        return entry.job.result or entry.earlier

    def follow(
        self, name: str, key: Hashable, work: Callable[[LongWork[Any]], Any]
    ) -> LongWork[Any]:
        long = LongWork(work)
        self.ask(name, key, long.carry_out, patient=False)
        entry = self._entries[name]
        entry.long = entry.long or long
        return entry.long

    def stop(self, long: LongWork[Any], keep: bool) -> None:
        """Unless it is kept, it begins again when it is next asked for."""
        for name, entry in list(self._entries.items()):
            if entry.long is long and not long.done:
                entry.job.cancel()
                long.stopped = True
                if not keep:
                    del self._entries[name]
                self._started()

    @property
    def moments(self) -> list[int]:
        return [each.long.moment for each in self._entries.values() if each.long]

    def keep_to(self, redraw: Callable[[], object]) -> None:
        """Ends the work that no view asks for as all are drawn again."""
        going = {name: each for name, each in self._entries.items() if each.job.running}
        for entry in going.values():
            entry.wanted = False
        redraw()
        for name, entry in going.items():
            if not entry.wanted and entry.job.running and self._entries.get(name) is entry:
                self._entries.pop(name).job.cancel()

    def tidy(self, everything: bool) -> None:
        """Let go of what nobody has asked for since the last time, which may hold large data."""
        for name, entry in list(self._entries.items()):
            if everything or not entry.wanted:
                self._entries.pop(name).job.cancel()
            entry.wanted = False
