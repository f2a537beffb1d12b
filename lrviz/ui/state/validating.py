"""The cross-validation and the resamples that several views share."""

from collections import deque
from functools import partial

from lrviz.core.results.result import Result
from lrviz.core.solver.solve import Solution
from lrviz.core.validation.bootstrap import Resamples, bootstrap
from lrviz.core.validation.coverage import fresh_samples
from lrviz.core.validation.cross_validation import OutOfFold
from lrviz.core.validation.refits import is_ordinary
from lrviz.lab.frame import Frame
from lrviz.lab.validated import out_of_fold
from lrviz.lab.worker import pulse
from lrviz.ui.state.long_work import LongWork
from lrviz.ui.state.view_context import FrameSource, ViewContext

RESAMPLES, FRESH_SAMPLES = 200, 100
_QUICK_CELLS = 6000  # of the design: so few are resampled between two frames


def validation_of(
    frames: FrameSource, result: Result, pin: int | None = None
) -> LongWork[OutOfFold]:
    return frames.follow(f"validation {pin}", result, lambda long: out_of_fold(result, long.report))


def resamples_of(context: ViewContext, frame: Frame, fresh: bool) -> LongWork[Resamples] | None:
    """Of the last model on show, once it has its exact fit."""
    run, frames = frame.runs[-1], context.playback
    seed = run.plan.sampling.seed
    if fresh:
        asked = frame.experiment.synthetic, run.plan.fitting, run.split.training_count

        def draw_afresh(long: LongWork[Resamples]) -> Resamples:
            for found in fresh_samples(*asked, FRESH_SAMPLES, seed, pulse):
                long.report(len(found.thetas) / FRESH_SAMPLES, found)
            return found

        return frames.follow("fresh samples", (asked, seed), draw_afresh)
    if not (run.optimum and run.optimum.inference):
        return None
    solution, rough = run.optimum.inference.solution, None
    cells = solution.problem.data.rows * solution.estimate.theta.size
    if cells <= _QUICK_CELLS and is_ordinary(solution):
        rough = FrameSource.later(
            frames, "quick resamples", solution, partial(_at_once, solution, seed)
        )
    if rough and rough.found and (context.store.in_gesture or rough.found.fitted.all()):
        return rough

    def resample(long: LongWork[Resamples]) -> Resamples:
        for found in bootstrap(solution, RESAMPLES, seed):
            long.report(len(found.thetas) / RESAMPLES, found)
        return found

    long = frames.follow("resamples", solution, resample)
    return rough if rough and not (long.done or long.slow) else long


def _at_once(solution: Solution, seed: int) -> LongWork[Resamples]:
    """Without those that would need the thorough solver."""
    every = partial(bootstrap, solution, RESAMPLES, seed, patient=False)
    return LongWork[Resamples](lambda _: deque(every(), maxlen=1)[0]).carry_out()
