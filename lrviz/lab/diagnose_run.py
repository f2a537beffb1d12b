"""What is wrong with a run of steps, and the learning rate that would work."""

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.wording import Phrase
from lrviz.core.data.subsample import spread
from lrviz.core.objective.objective import Objective
from lrviz.core.results.diagnose import Diagnosis
from lrviz.lab.train import Batches

_SHORTEST_WINDOW = 8


def is_unstable(values: Floats, best: float, baseline: float, noisy: bool) -> bool:
    """Whether the latest steps keep going uphill. `baseline` is the loss of guessing.

    A full-batch step that is not too long always descends. A stochastic one, or one with
    momentum, often does not, so there the loss must also stay far above the best.
    """
    recent = values[-max(_SHORTEST_WINDOW, len(values) // 4) :]
    rises = np.count_nonzero(np.diff(recent) > 1e-9 * recent[:-1])
    stays_high = bool(recent.mean() - best > max(baseline / 2, 0.1))
    if stays_high and values.max() > 2 * values[0]:  # thrown far out, and not yet back
        return True
    return bool(rises >= 2) and (stays_high or not noisy)


def is_far(value: float, best: float, baseline: float) -> bool:
    return value - best > max(0.01, 0.1 * (baseline - best))


def safe_rate(objective: Objective, batches: Batches) -> float:
    """A round rate at which the steepest curvature that a batch can meet causes no overshoot."""
    wide = objective.design.size > 1000
    rows = spread(objective.design.rows, 1000 if wide else 5000)
    weights = objective.case_weights(rows)
    if wide:  # the rows' products have the same eigenvalues as the terms' do
        rooted = objective.design.terms(rows) * np.sqrt(weights / weights.sum())
        gram = rooted.T @ rooted
    else:
        gram = objective.design.take(rows).gram(weights / weights.mean())
    bend = np.linalg.eigvalsh(gram)[-1]
    if batches.stochastic:
        bend += 4 * gram.trace() / batches.size
    ridge = 0.0 if objective.l2 is None else objective.l2.max()
    rate = 1 / (objective.model.steepest * bend + ridge)
    decade = 10.0 ** np.floor(np.log10(rate))
    return float(
        f"{max(digit for digit in (1, 2, 3, 5) if digit <= rate / decade + 1e-9) * decade:g}"
    )


def unstable(rate: float, overflowed: bool) -> Diagnosis:
    message = (
        Phrase(
            "A learning rate of {rate:g} is too large: steps overshoot, so the loss grows without "
            "limit.",
            rate=rate,
        )
        if overflowed
        else Phrase(
            "A learning rate of {rate:g} is too large: steps overshoot, so the loss jumps up and "
            "down.",
            rate=rate,
        )
    )
    return Diagnosis("unstable", (), message)


def slow(steps: int, gap: float) -> Diagnosis:
    return Diagnosis(
        "slow",
        (),
        Phrase(
            "After {steps:,} steps the loss is still {gap:.3g} above the best possible.",
            steps=steps,
            gap=gap,
        ),
    )
