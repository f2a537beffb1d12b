"""The runs that share a timeline. The cursor counts steps of the current settings."""

import math
from dataclasses import dataclass
from functools import cache, partial

from lrviz.lab.experiment import Experiment
from lrviz.lab.run import Run
from lrviz.lab.split import Split


@dataclass(frozen=True)
class RunGroup:
    split: Split
    runs: tuple[Run, ...]  # one for each model on show; none while a class has no rows
    pinned: tuple[Run, ...]  # one for each pin
    passes: float | None = None  # that every run gets, if they are lined up by those

    @classmethod
    def completed(cls, experiment: Experiment, trained: bool = True) -> "RunGroup":
        """On this thread: `trained` to the end, or else only solved."""
        split_of = cache(partial(Split, sampling=experiment.sampling))
        plans = experiment.plans, experiment.pinned_plans
        made = {
            plan: Run(plan, split_of(plan.data)).complete(trained)
            for group in plans
            for plan in group
        }
        runs, pinned = (tuple(made[plan] for plan in group) for group in plans)
        return cls(split_of(experiment.data), runs, pinned, experiment.passes)

    @property
    def everyone(self) -> tuple[Run, ...]:
        return tuple(dict.fromkeys((*self.runs, *self.pinned)))

    @property
    def by_passes(self) -> bool:
        return self.passes is not None

    def tempo(self, run: Run) -> float:
        """How many steps that run takes for each of the cursor's."""
        return run.batches.per_epoch / self.runs[0].batches.per_epoch if self.by_passes else 1.0

    def step_of(self, run: Run, cursor: float) -> float:
        """Between steps it glides; at rest it is on the last that it has taken."""
        step = cursor * self.tempo(run)
        return min(step if cursor % 1 else math.floor(step + 1e-9), run.last)

    @property
    def end(self) -> int:
        last = max((run.end / self.tempo(run) for run in self.everyone), default=0)
        if self.passes is not None:  # one step of a run may be more than a whole budget
            last = min(last, self.passes * self.runs[0].batches.per_epoch)
        return math.ceil(last - 1e-6)

    @property
    def finished(self) -> bool:
        return all(run.stop for run in self.everyone)

    @property
    def trained(self) -> float:
        """How far the cursor can go before some run has to be waited for."""
        going = (run.last / self.tempo(run) for run in self.everyone if not run.stop)
        return min(going, default=self.end)
