"""A right and a wrong answer to any exercise, found as a student might find them."""

import numpy as np
from sklearn.svm import SVC

from lrviz.lessons.exercise import Attempt


def right_and_wrong(rehearsal, seed):
    exercise = rehearsal.exercise
    if exercise.kind == "choice":
        (right,) = rehearsal.right_options
        return (Attempt(seed, option=(right + by) % len(exercise.options)) for by in (0, 1))
    if exercise.kind == "number":
        misses = (0.9 * exercise.tolerance, 1.1 * exercise.tolerance + 0.01)
        return (Attempt(seed, typed=f"{rehearsal.number + each:.6f}") for each in misses)
    if exercise.kind == "sketch":
        data = rehearsal.frames[-1].experiment.data
        low, high = data.columns.min(axis=1), data.columns.max(axis=1)
        wrong = (tuple(low), tuple(high))
        return Attempt(seed, sketch=_by_eye(rehearsal.frames[-1])), Attempt(seed, sketch=wrong)
    last = rehearsal.frames[-1]
    if last.experiment == rehearsal.frames[0].experiment:  # met by dragging the model there
        start = last.runs[0].standardised(last.snapshots[0].estimate)
        return Attempt(seed, start=tuple(map(tuple, start.tolist()))), Attempt(seed)
    return rehearsal.attempt_of(last.experiment, seed), Attempt(seed)


def _by_eye(frame):
    """From the labels alone: a ring around the inner class, or a line between the two."""
    places, labels = frame.experiment.data.columns.T, frame.experiment.data.labels
    middle, size = places.mean(axis=0), places.std(axis=0)
    if frame.experiment.fitting.degree > 1:
        radius = np.median(np.linalg.norm(places - middle, axis=1))
        turns = np.linspace(0, 2 * np.pi, 30)
        return tuple(map(tuple, middle + radius * np.column_stack([np.cos(turns), np.sin(turns)])))
    cut = SVC(kernel="linear").fit((places - middle) / size, labels)
    across = cut.coef_[0]
    on_it, along = -cut.intercept_ * across / (across @ across), across[::-1] * (1, -1)
    return tuple(tuple(middle + size * (on_it + each * along)) for each in (-1, 1))
