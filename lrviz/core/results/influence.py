"""How badly each row of the table is fitted, and how much it moves the fit."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.level_design import LevelDesign
from lrviz.core.data.moments import row_blocks
from lrviz.core.results.inference import Inference

_LEAST = 1e-300


class Influence(NamedTuple):
    """For each row of the table; a row of trials is one. Among many classes there are no signs."""

    rows: Ints  # the first of the dataset's that it has
    deviance_residual: Floats
    pearson_residual: Floats
    leverage: Floats
    cooks_distance: Floats


class Tallies(NamedTuple):
    rows: Ints  # the first of each set of rows
    counts: Floats  # classes × sets


def by_table_row(data: Dataset) -> Tallies:
    trials = data.weighting is not None and data.weighting.kind == "trials"
    starts = np.ones(data.rows, dtype=bool)
    if trials:
        starts[1:] = (np.diff(data.numbers) != 0) | (data.numbers[1:] == 0)
    return tally(data, np.flatnonzero(starts), starts.cumsum() - 1)


def tally(data: Dataset, first_rows: Ints, of_row: Ints) -> Tallies:
    """Sampling weights are scaled to add up to the cases."""
    cells = len(data.classes) * len(first_rows)
    counts = np.bincount(data.labels * np.intp(len(first_rows)) + of_row, data.weights, cells)
    return Tallies(first_rows, counts.reshape(len(data.classes), -1) * (data.cases / data.total))


def squared_residuals(counts: Floats, probability: Floats) -> tuple[Floats, Floats]:
    """Each set's part in the deviance, and in Pearson's χ²."""
    expected = np.maximum(counts.sum(axis=0) * probability, _LEAST)
    deviance = 2 * (counts * np.log(np.maximum(counts, _LEAST) / expected)).sum(axis=0)
    return np.maximum(deviance, 0.0), (np.square(counts - expected) / expected).sum(axis=0)


def influence(inference: Inference) -> Influence:
    """From the expected information, as in R, and one Newton step (Pregibon 1981)."""
    inference.require_one_likelihood()
    solution = inference.solution
    if solution.separated:
        raise InputError(Phrase("There is no finite optimum, so no row has a finite influence."))
    estimate, problem, (optimum,) = solution.estimate, solution.problem, solution.optima
    first_rows, counts = by_table_row(problem.data)
    # Directions in the coefficients that roughly whiten the information.
    joint, root = int(problem.model.joint), optimum.by_terms(optimum.root)
    root = root[:, root.any(axis=0)]
    free = len(estimate.theta) - joint
    design, directions = problem.design, root.T.reshape(root.shape[1], free, -1)
    blocks = row_blocks(len(first_rows), root.shape[1] * free)

    def parts(sets: slice) -> tuple[Floats, Floats, Floats]:
        """Probabilities; and by set, the information and the gradient."""
        own, scores = counts[:, sets], estimate.scores(problem.data.columns[:, first_rows[sets]])
        probability, slopes = (
            estimate.probabilities(scores),
            estimate.probabilities_and_slopes(scores)[1],
        )
        slopes, safe = slopes[:, joint:], np.maximum(probability, _LEAST)[:, None]
        information = np.einsum("cai,cbi,i->iab", slopes / safe, slopes, own.sum(axis=0))
        return probability, information, np.einsum("cai,ci->ia", slopes / safe, own)

    def moves(along: Floats) -> Iterator[Floats]:
        """For each block: sets × outputs × directions, of how far the scores move."""
        scorer = design.scorer(along.reshape(-1, design.size))
        for sets in blocks:
            yield scorer(design.block(first_rows[sets])).reshape(len(along), free, -1).T

    if isinstance(design, LevelDesign) and free == 1 and optimum.basis is None:
        weights = np.zeros(design.rows)
        weights[first_rows] = np.concatenate([parts(sets)[1][:, 0, 0] for sets in blocks])
        total = root.T @ design.gram(weights * design.rows) @ root
    else:
        total = np.zeros((root.shape[1],) * 2)
        for sets, moved in zip(blocks, moves(directions), strict=True):
            weighted = parts(sets)[1] @ moved
            total += moved.reshape(-1, len(total)).T @ weighted.reshape(-1, len(total))
    whitened = np.linalg.solve(np.linalg.cholesky(total), root.T).reshape(directions.shape)
    found = np.empty((4, len(first_rows)))
    for sets, moved in zip(blocks, moves(whitened), strict=True):
        probability, information, gradient = parts(sets)
        variance = np.einsum("iad,ibd->iab", moved, moved)
        hat = information @ variance
        leverage = np.trace(hat, axis1=1, axis2=2)
        rest = np.eye(free) - hat
        alone = np.linalg.det(rest) < 1e-9  # without it the model could not be fitted
        rest[alone] = np.eye(free)
        pull = np.linalg.solve(rest, gradient[..., None])
        distance = (pull.mT @ variance @ pull)[:, 0, 0] / problem.parameters
        signs = np.sign(gradient[:, 0]) if len(probability) == 2 else 1.0
        residuals = signs * np.sqrt(squared_residuals(counts[:, sets], probability))
        found[:, sets] = *residuals, leverage, np.where(alone, np.nan, distance)
    return Influence(first_rows, *found)
