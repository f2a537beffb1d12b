"""An experiment at one moment. Scores and metrics are computed once, for all views."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints, Mask
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.moments import row_blocks
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.results.diagnose import IMPRECISE
from lrviz.core.results.metrics import Confusion
from lrviz.core.settings import Decision
from lrviz.lab.experiment import Experiment
from lrviz.lab.ranking import Ranking
from lrviz.lab.run import Run
from lrviz.lab.run_group import RunGroup
from lrviz.lab.split import MOST_DRAWN_ROWS, Split
from lrviz.lab.worker import pulse


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One model at the cursor. Its arrays are over the rows that are drawn."""

    run: Run
    estimate: Estimate
    decision: Decision
    rough: bool  # counts are scaled up from the drawn rows
    focus: int | None = None  # where this is one classifier of one-vs-rest, its class
    _confusions: dict[bool, Confusion] = field(default_factory=dict, init=False)
    _rankings: dict[bool, Ranking] = field(default_factory=dict, init=False)

    @cached_property
    def scores(self) -> Floats:
        return self.estimate.scores(self.run.split.drawn.columns)

    @cached_property
    def labels(self) -> Ints:
        return self._as_asked(self.run.split.drawn.labels)

    @cached_property
    def predicted(self) -> Ints:
        return self.estimate.decide(self.scores, self.decision)

    @property
    def event(self) -> str:
        """What a two-class model gives the probability of; a bare 1 or yes needs its column."""
        name, data = self.estimate.reported_classes[0], self.run.split.data
        return f"{data.target} = {name}" if len(name) <= 4 and data.target != "class" else name

    @property
    def withheld(self) -> bool:
        """It stands in for an exact fit that is out of reach: its coefficients mean nothing."""
        optimum = self.run.optimum
        return bool(
            optimum and self.estimate is optimum.estimate and IMPRECISE in optimum.diagnoses
        )

    @property
    def misclassified(self) -> Mask:
        wrong: Mask = (self.predicted != self.labels) & (self.predicted != UNDECIDED)
        return wrong

    def judged(self, held_out: bool) -> tuple[Ints | slice, Floats]:
        """The drawn rows that are held out, or else train, and the weight that each stands for."""
        rows, part = self.run.split.drawn_part(held_out)
        weights = np.ones(part.rows) if part.weights is None else part.weights
        if self.run.split.sampled:
            weights = weights * self._rows(held_out).totals[part.labels] / part.totals[part.labels]
        return rows, weights

    def confusion(self, held_out: bool) -> Confusion:
        held_out = held_out and self.run.split.held_out is not None
        if held_out not in self._confusions:
            self._confusions[held_out] = self._count(held_out)
        return self._confusions[held_out]

    def ranking(self, held_out: bool) -> Ranking:
        """Of the drawn rows."""
        if held_out not in self._rankings:
            rows, weights = self.judged(held_out)
            positive = self.labels[rows] == self.estimate.positive
            seen = effective_cases(self.run.split.drawn_part(held_out)[1]) / weights.sum()
            self._rankings[held_out] = Ranking(
                self.estimate.model, self.scores[0, rows], positive, weights, seen
            )
        return self._rankings[held_out]

    def exact_ranking(self, held_out: bool) -> Ranking:
        """Of all rows, which is slow where they are more than are drawn."""
        if not self.run.split.sampled:
            return self.ranking(held_out)
        data, (scores, labels, _) = (
            self._rows(held_out),
            zip(*self._in_blocks(held_out), strict=True),
        )
        positive = np.hstack(labels) == self.estimate.positive
        weights = np.broadcast_to(1.0, data.rows) if data.weights is None else data.weights
        seen = effective_cases(data) / data.total
        return Ranking(
            self.estimate.model, np.hstack(scores)[0], positive, weights, seen
        ).condensed()

    @cached_property
    def total_loss(self) -> float:
        """Of the training rows, as the fit weighs them."""
        fitted = self.run.problem.data
        if self.run.split.sampled and not self.rough and self.focus is None:
            return self.estimate.mean_loss(fitted, pulse) * fitted.total
        rows, weights = self.judged(held_out=False)
        balancing = fitted.totals / self.run.split.training.totals
        weights = weights * balancing[self.run.split.drawn.labels[rows]]
        return float(weights @ self.estimate.row_losses(self.scores[:, rows], self.labels[rows]))

    def weights_on_points(self, sizing: str) -> Floats:
        """Each drawn row's loss, or the length of its part of the gradient."""
        estimate = self.estimate
        if sizing == "loss":
            return estimate.row_losses(self.scores, self.labels)
        terms = self.run.standard_terms
        lengths = np.linalg.norm(terms.standardise(terms.raw(self.run.split.drawn.columns)), axis=0)
        pulls: Floats = lengths * np.linalg.norm(
            estimate.evaluate(self.scores, self.labels).residual, axis=0
        )
        return pulls

    def _rows(self, held_out: bool) -> Dataset:
        split = self.run.split
        return split.held_out if held_out and split.held_out else split.training

    def _count(self, held_out: bool) -> Confusion:
        classes = len(self.estimate.classes)
        if self.run.split.sampled and not self.rough:
            parts = [
                Confusion.of(labels, self.estimate.decide(scores, self.decision), classes, weights)
                for scores, labels, weights in self._in_blocks(held_out)
            ]
            return Confusion(
                np.sum([each.counts for each in parts], axis=0),
                np.sum([each.undecided for each in parts], axis=0),
            )
        rows, weights = self.judged(held_out)
        return Confusion.of(self.labels[rows], self.predicted[rows], classes, weights)

    def _in_blocks(self, held_out: bool) -> Iterator[tuple[Floats, Ints, Floats | None]]:
        """The scores, labels and weights of all rows."""
        data = self._rows(held_out)
        for rows in row_blocks(data.rows, len(self.estimate.classes)):
            pulse()
            scores, weights = self.estimate.scores(data.columns[:, rows]), data.weights
            yield (
                scores,
                self._as_asked(data.labels[rows]),
                None if weights is None else weights[rows],
            )

    def _as_asked(self, labels: Ints) -> Ints:
        return labels if self.focus is None else (labels == self.focus).view(np.int8)


def effective_cases(data: Dataset) -> float:
    """As many equal ones as would tell as much (Kish 1965)."""
    if data.sampling_weights is None:
        return data.cases
    return data.total**2 / float(data.sampling_weights @ data.sampling_weights)


class Pinned(NamedTuple):
    place: int  # among the experiment's pins
    name: str
    run: Run
    estimate: Estimate


@dataclass(frozen=True)
class Frame:
    experiment: Experiment
    run_group: RunGroup
    cursor: float = 0.0  # in steps
    solved: bool = False  # at the exact optimum, and not at the cursor
    moving: bool = False  # another frame is to follow, so large data is counted from a sample

    @property
    def pending(self) -> bool:
        """The experiment has a model, and it is not there yet."""
        return not self.runs and bool(self.experiment.data.counts.all())

    @property
    def runs(self) -> tuple[Run, ...]:
        """One for each model on show; none while a class has no rows, or they are pending."""
        return self.run_group.runs

    @property
    def split(self) -> Split:
        return self.run_group.split

    @cached_property
    def snapshots(self) -> tuple[Snapshot, ...]:
        decision, rough = self.experiment.decision, self.moving and self.split.sampled
        return tuple(Snapshot(run, self._estimate(run), decision, rough) for run in self.runs)

    @cached_property
    def pinned(self) -> list[Pinned]:
        """Those that are not also the current run."""
        if not self.run_group.pinned:
            return []
        named = enumerate(zip(self.experiment.run_names, self.run_group.pinned, strict=False))
        return [
            Pinned(at, name, run, self._estimate(run))
            for at, (name, run) in named
            if run not in self.runs
        ]

    def _estimate(self, run: Run) -> Estimate:
        if self.solved and run.optimum:
            return run.optimum.estimate
        return run.estimate_at(self.run_group.step_of(run, self.cursor))

    def snapshot(self, model: str | None) -> Snapshot:
        """That model's, or else the first."""
        named = (each for each in self.snapshots if each.estimate.model.name == model)
        return next(named, self.snapshots[0])

    @cached_property
    def binary(self) -> Snapshot | None:
        """The two-class model in the sigmoid and threshold views, if there is one."""
        first, focus = self.snapshots[0], self.experiment.focus
        if focus is None:
            return first if first.estimate.model.binary else None
        return Snapshot(
            first.run, first.estimate.classifier(focus), first.decision, first.rough, focus
        )

    def counted(self) -> "Frame":
        """Itself, once all that needs a pass over every row is known."""
        for snapshot in {*self.snapshots, self.binary or self.snapshots[0]}:
            for held_out in {False, self.split.held_out is not None}:
                snapshot.confusion(held_out)
        _ = self.snapshots[-1].total_loss
        return self

    @property
    def disagreements(self) -> int:
        """The drawn cases that the two models predict differently."""
        differing = self.snapshots[0].predicted != self.snapshots[-1].predicted
        return self.split.drawn.cases_among(differing)

    @property
    def end(self) -> int:
        return self.run_group.end

    @property
    def at_end(self) -> bool:
        return self.run_group.finished and not self.solved and self.cursor >= self.end

    @cached_property
    def drawn_batch(self) -> Ints:
        """The drawn rows that the coming step sees; none if it sees them all."""
        batches, split = self.runs[0].batches, self.split
        if self.solved or self.cursor >= self.runs[0].end or not batches.stochastic:
            return np.zeros(0, dtype=np.intp)
        rows = batches.after(int(self.cursor), split.training)[:MOST_DRAWN_ROWS]
        return split.among_drawn(split.in_data(rows))
