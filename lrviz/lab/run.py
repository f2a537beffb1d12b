"""One run of training: its steps so far, its exact optimum, and why it stopped."""

from collections.abc import Iterator
from enum import Enum
from functools import cached_property

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.estimate import Estimate
from lrviz.core.objective.objective import Objective, Point
from lrviz.core.optimisers import Step
from lrviz.core.results.diagnose import IMPRECISE, Diagnosis
from lrviz.core.results.result import Result, RunProgress
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import Solution, solve
from lrviz.core.validation.path import tuned
from lrviz.lab import diagnose_run
from lrviz.lab.experiment import Plan, Start
from lrviz.lab.history import History
from lrviz.lab.split import Split
from lrviz.lab.step_losses import SAMPLED_FROM, StepLosses
from lrviz.lab.train import Batches, check_training, poor_start, train
from lrviz.lab.worker import pulse

_MOST_HELD_CELLS = 16_000_000
_OVERFLOW = 1e100
_CHECK_EVERY = 100


class Stop(Enum):
    CONVERGED = Phrase("converged")
    LIMIT = Phrase("step limit")
    FULL = Phrase("history full")
    SEPARATED = Phrase("no finite optimum")
    DIVERGED = Phrase("diverged")
    CANCELLED = Phrase("stopped")


class Run:
    """One thread trains it while others read."""

    problem: Problem  # as it is trained; these exist once `length` is above 0
    standard_terms: ScaledTerms
    objective: Objective
    history: History

    def __init__(self, plan: Plan, split: Split) -> None:
        self.plan = plan
        self.split = split
        self.batches = Batches.of(plan.training, split.training_count, plan.sampling.seed)
        self.limit = plan.training.steps
        self.length = 0
        self.stop: Stop | None = None
        self.optimum: Result | None = None
        self.best_value = self.best_loss = self.best_held_out_loss = 0.0
        self.trouble: Diagnosis | None = None  # unstable or slow
        self.safe_rate = plan.training.rate

    def advance(self) -> Iterator[None]:
        """Do the work, yielding after each step."""
        plan = self.plan
        self.split.prepare()
        check_training(self.split.data, plan.fitting, plan.training)
        training, sampling = self.split.training, plan.sampling
        fitting, self._tuning = tuned(training, plan.fitting, sampling.cv, sampling.seed, pulse)
        posed = Problem.pose(training, fitting, pulse)
        self.standard_terms = posed.terms
        self.problem = posed.for_training(_MOST_HELD_CELLS)
        self.objective = self.problem.objective()
        theta = posed.terms.carry(self._start(posed), self.problem.terms).ravel()
        self._losses = StepLosses(self.problem, self.objective, posed.data, self.held_out)
        steps = train(
            self.objective, posed.data, theta, plan.training, self.batches, self._value_at
        )
        stop = None
        while stop is None:
            with np.errstate(all="ignore"):  # an absurd rate overflows, which is caught below
                point, step = next(steps)
            if self.length and not point.value < _OVERFLOW:
                stop = Stop.DIVERGED
            else:
                self._record(point, step)
                if self.optimum is None:
                    yield  # the start can be shown already
                    self._keep_optimum(solve(posed))
                stop = self._reason_to_stop(point.value)
            if stop or self.length % _CHECK_EVERY == 0:
                self.trouble = self._find_trouble(stop)
            self.stop = self.stop or stop
            yield

    def _value_at(self, theta: Floats) -> float:
        return self._losses.value(theta)

    def _start(self, posed: Problem) -> Floats:
        """A start that was set for other terms gives those that the two have in common."""
        start, given = poor_start(posed, self.plan.sampling.seed), np.array(self.plan.start)
        if len(given) == len(start):
            names = posed.terms.names
            columns = dict(zip(self.plan.start_terms or names, given.T, strict=False))
            for position, name in enumerate(names):
                start[:, position] = columns.get(name, 0.0)
            if posed.idle is not None:
                start[:, posed.idle] = 0.0
        return posed.model.from_log_odds(start)

    def complete(self, trained: bool = True) -> "Run":
        """On this thread: `trained` to the end, or else only solved."""
        for _ in self.advance():
            if self.optimum and not trained:
                break
        return self

    @property
    def last(self) -> int:
        return self.length - 1

    @property
    def end(self) -> int:
        """The last step that there will be, as far as is known."""
        return self.last if self.stop else self.limit

    @property
    def noisy(self) -> bool:
        return self.batches.stochastic or bool(self.trouble and self.trouble.kind == "unstable")

    @property
    def losses(self) -> Floats:
        return self.history.losses

    @property
    def held_out_losses(self) -> Floats | None:
        return self.history.held_out_losses if self.split.held_out else None

    def estimate_at(self, cursor: float) -> Estimate:
        """Between two steps, the coefficients glide from one to the next."""
        step, part = divmod(min(cursor, self.last), 1)
        theta, following = self.history.thetas[[int(step), int(step) + (part > 0)]]
        return self.problem.estimate(theta + part * (following - theta))

    def standardised(self, estimate: Estimate) -> Floats:
        """Its coefficients by standardised terms, whether or not training uses those."""
        return estimate.terms.carry(estimate.theta, self.standard_terms)

    def as_start(self, estimate: Estimate) -> Start:
        """What makes a run begin at these coefficients."""
        theta = estimate.model.to_log_odds(self.standardised(estimate))
        return tuple(map(tuple, theta.clip(-1e6, 1e6).tolist()))

    def result_at(self, step: int) -> Result:
        """The fit at one step, for export. The optimum must be known."""
        assert self.optimum is not None
        step = min(step, self.last)
        ended = self.stop is not None and step == self.last
        troubles = [self.trouble] if self.trouble and (ended or self.trouble.kind != "slow") else []
        theta = self.history.thetas[step]
        value = self.objective.evaluate(theta).value if self.sampled else self.history.values[step]
        gap = max(float(value) - self.best_value, 0.0)
        return Result(
            self.problem,
            self.estimate_at(step),
            self.problem.log_likelihood(self.objective.loss(theta)),
            ended and self.stop is Stop.CONVERGED,
            (*self.optimum.diagnoses, *troubles),
            progress=RunProgress(self.plan.training, step, gap),
            held_out=self.optimum.held_out,
            tuning=self._tuning,
        )

    def _record(self, point: Point, step: Step) -> None:
        if not self.length:
            self.history = History(step, self.limit)
            self.limit = self.history.limit
        estimate = self.problem.estimate(point.theta)
        value = min(point.value, _OVERFLOW)  # a start that was set by hand may be beyond measure
        self.history.append(
            point.theta,
            step,
            value,
            self._losses.shown(estimate, value),
            self._losses.of_held_out(estimate),
        )
        self.length += 1

    @property
    def sampled(self) -> bool:
        """Whether its losses between the start and the exact fit are estimates."""
        many = self.split.training.rows > SAMPLED_FROM
        return many and self.batches.stochastic and not self.plan.fitting.firth

    @cached_property
    def held_out(self) -> Dataset | None:
        """Weighed as the training rows are."""
        data = self.split.held_out
        return data.balanced() if data and self.plan.fitting.balance else data

    def _keep_optimum(self, solution: Solution) -> None:
        self.best_value = solution.value
        self.best_loss = self._losses.shown(solution.estimate, solution.value)
        self.best_held_out_loss = self._losses.of_held_out(solution.estimate)
        if self.sampled:
            bests = self.best_value, self.best_loss, self.best_held_out_loss
            self._losses = self._losses.sampled(solution.estimate, *bests)
        self.safe_rate = diagnose_run.safe_rate(self.objective, self.batches)
        self.optimum = Result.exact(solution, self.split.held_out, self.plan.sampling, self._tuning)

    def _reason_to_stop(self, value: float) -> Stop | None:
        assert self.optimum is not None
        tolerance = self.plan.training.method.tolerance
        comparable = IMPRECISE not in self.optimum.diagnoses and not self.batches.stochastic
        if self.last and value - self.best_value < tolerance and comparable:
            return Stop.CONVERGED if self.optimum.converged else Stop.SEPARATED
        if self.last == self.limit:
            return Stop.LIMIT if self.limit == self.plan.training.steps else Stop.FULL
        return None

    def _find_trouble(self, stop: Stop | None) -> Diagnosis | None:
        training, values = self.plan.training, self.history.values
        if stop is Stop.CONVERGED:
            return None
        baseline = self.problem.null_loss
        optimiser = training.method
        too_fast = optimiser.uses_rate and training.rate > self.safe_rate
        noisy = self.batches.stochastic or not optimiser.descends
        if stop is Stop.DIVERGED or (
            too_fast and diagnose_run.is_unstable(values, self.best_value, baseline, noisy)
        ):
            return diagnose_run.unstable(training.rate, overflowed=stop is Stop.DIVERGED)
        if stop is None or not (self.optimum and self.optimum.converged):
            return None
        value, noise = values[-1], 0.0
        if self.batches.stochastic:  # averaging the latest steps takes out the sampling noise
            latest = slice(self.length * 3 // 4, self.length)
            value = self._value_at(self.history.thetas[latest].mean(axis=0))
            noise = values[latest].mean() - value
        if diagnose_run.is_far(value - 3 * noise, self.best_value, baseline):
            return diagnose_run.slow(self.last, values[-1] - self.best_value)
        return None
