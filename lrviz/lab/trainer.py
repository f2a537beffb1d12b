"""Keeps a run going for each of an experiment's plans, a bounded way ahead of the cursor."""

import threading
from functools import partial

from lrviz.core.data.dataset import Dataset
from lrviz.lab.experiment import Experiment, Plan
from lrviz.lab.run import Run, Stop
from lrviz.lab.run_group import RunGroup
from lrviz.lab.split import Split
from lrviz.lab.worker import Job, WorkerPool, pulse

LOOK_AHEAD = 2000  # steps


class Trainer:
    def __init__(self, experiment: Experiment, pool: WorkerPool, held: bool = False) -> None:
        """If `held`, runs go no further than their start until `release`."""
        self._pool, self.held = pool, held
        self.run_group = RunGroup(Split(experiment.data, experiment.sampling), (), ())
        self.ready: RunGroup | None = None  # finished runs, to be used where their plans are wanted
        self._jobs: dict[Run, Job[None]] = {}
        self._horizons: dict[Run, float] = {}
        self._moved = threading.Condition()
        self.follow(experiment)

    def follow(self, experiment: Experiment, resume: bool = False) -> bool:
        """Start the runs that are new and cancel those that are stale. True if any started.

        With `resume`, runs that were cancelled start afresh too.
        """
        before, run_groups = self.run_group, [each for each in (self.run_group, self.ready) if each]
        splits = {
            each.data: each
            for group in run_groups
            for each in (group.split, *(run.split for run in group.everyone))
            if each.sampling == experiment.sampling
        }

        def split_of(data: Dataset) -> Split:
            return splits.setdefault(data, Split(data, experiment.sampling))

        known: dict[Plan, Run] = {
            run.plan: run
            for run_group in run_groups
            for run in run_group.everyone
            if not (run.stop is Stop.CANCELLED and (resume or not run.length))
        }
        runs, pinned = (
            tuple(
                known.get(plan) or known.setdefault(plan, Run(plan, split_of(plan.data)))
                for plan in plans
            )
            for plans in (experiment.plans, experiment.pinned_plans)
        )
        self.run_group = RunGroup(split_of(experiment.data), runs, pinned, experiment.passes)
        for stale in self._jobs.keys() - self.run_group.everyone:
            self._jobs.pop(stale).cancel()
        new = [run for run in self.run_group.everyone if run not in before.everyone]
        for run in new:
            if not run.stop:
                self._jobs[run] = self._pool.start(partial(self._train, run))
        return bool(new)

    def look_from(self, cursor: float, ahead: int = LOOK_AHEAD) -> None:
        """Until this is called, a new run goes no further than its start and its optimum."""
        with self._moved:
            self._horizons = {run: cursor * self.run_group.tempo(run) + ahead for run in self._jobs}
            self._moved.notify_all()

    def release(self) -> None:
        with self._moved:
            self.held = False
            self._moved.notify_all()

    def cancel(self) -> None:
        """End the runs where they are."""
        for run, job in self._jobs.items():
            job.cancel()
            run.stop = run.stop or Stop.CANCELLED

    @property
    def busy(self) -> bool:
        return self.held or any(
            job.running and not self._far_enough(run) for run, job in self._jobs.items()
        )

    @property
    def jobs(self) -> list[Job[None]]:
        return list(self._jobs.values())

    def close(self) -> None:
        """Wake the runs that wait, so that the pool need not wait for them."""
        for job in self._jobs.values():
            job.cancel()
        self.look_from(0)

    def _far_enough(self, run: Run) -> bool:
        ahead = run.optimum is not None and run.length > self._horizons.get(run, 0)
        return ahead or self.held

    def _train(self, run: Run) -> None:
        for _ in run.advance():
            while self._far_enough(run) and not run.stop:
                with self._moved:
                    if self._far_enough(run):
                        self._moved.wait(0.1)
                pulse()
