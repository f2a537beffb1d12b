"""Fresh samples from a known population, and how many of their intervals cover its fit."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.design import Pulse
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.core.results.inference import Inference
from lrviz.core.settings import ModelSettings
from lrviz.core.solver.problem import Problem
from lrviz.core.solver.solve import solve
from lrviz.core.validation.bootstrap import Resamples

POPULATION = 200_000


@dataclass(frozen=True, eq=False)
class FreshSamples(Resamples):
    """`like` is the truth: the fit on the whole population."""

    intervals: Floats  # low and high × samples × reported coefficients; NaN where there is none

    @property
    def covering(self) -> Mask:
        truth = self.like.coefficients.ravel()
        covering: Mask = (self.intervals[0] <= truth) & (truth <= self.intervals[1])
        return covering


def fresh_samples(
    synthetic: SyntheticSettings,
    settings: ModelSettings,
    size: int,
    count: int,
    seed: int,
    pulse: Pulse,
) -> Iterator[FreshSamples]:
    """Yields them as they come. Each is `size` points drawn at random from the population."""
    if settings.shrunk:
        raise InputError(Phrase("A penalised fit has no intervals to count."))
    population = SyntheticSettings(synthetic.shape, POPULATION, synthetic.noise, synthetic.classes)
    data, random = population.generate(0), np.random.default_rng([seed, 4])
    truth = solve(Problem.pose(data, settings, pulse))
    if not truth.converged:
        raise InputError(Phrase("With so little noise the true coefficients are infinite."))
    like = truth.estimate
    thetas = np.full((count, *like.theta.shape), np.nan)
    intervals = np.full((2, count, like.coefficients.size), np.nan)
    for at in range(count):
        sample = data.take(random.integers(data.rows, size=size))
        if sample.counts.all():
            own = solve(Problem.pose(sample, settings, pulse, like.terms.listed))
            if own.converged:
                thetas[at] = own.estimate.terms.carry(own.estimate.theta, like.terms)
                doubt = Inference(own).uncertainty
                intervals[:, at] = doubt.low.ravel(), doubt.high.ravel()
        yield FreshSamples(like, thetas[: at + 1], count, intervals[:, : at + 1])
