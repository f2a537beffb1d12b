"""The highest peak of Firth's penalised likelihood, in a basis that can show it."""

from dataclasses import replace

import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.data.bulk import MOST_SCORING_ERROR, BulkDesign, CappedDesign
from lrviz.core.data.design import Design
from lrviz.core.objective.firth import FirthObjective
from lrviz.core.objective.objective import Objective
from lrviz.core.solver.optimum import Optimum
from lrviz.core.solver.peaks import climb, is_top, peaks

_MOST_BASES = 6


def highest_peak(known: Optimum) -> Optimum:
    objective = known.objective
    assert isinstance(objective, FirthObjective)
    basis = np.eye(objective.size)[:, objective.used_terms]
    best, *rivals = peaks(objective, objective.evaluate(known.theta, hessian=True), basis)
    others = tuple(each.theta for each in rivals)
    optimum = replace(known, theta=best.theta, value=best.value, rivals=others)
    found = is_top(objective, best, basis) or (known.found and best.theta is known.theta)
    return replace(optimum, found=found and optimum.well_conditioned)


def ill_conditioned_peak(objective: Objective) -> Optimum:
    """Searches where the bulk of the rows is well conditioned, and where all of them are."""
    assert isinstance(objective.design, BulkDesign)
    design, used = objective.design, objective.used_terms
    bulk = CappedDesign(design, used)
    short = replace(objective, design=CappedDesign(design, used, bulk.whitening(used)), idle=None)
    assert isinstance(short, FirthObjective)
    rough = climb(short, np.zeros(short.size), np.eye(short.size)).theta
    starts = np.zeros(design.size), bulk.whitening(used) @ rough
    best = min((_search(objective, each) for each in starts), key=lambda each: each.value)

    assert best.basis is not None
    own = objective.model.own_probabilities
    scored = own(best.coefficients @ design.terms(slice(None)))
    error = np.abs(scored - own(best.theta @ best.objective.design.terms(slice(None)))).max()
    return best if error < MOST_SCORING_ERROR else replace(best, found=False)


def _search(objective: Objective, coefficients: Floats) -> Optimum:
    """From those of the terms, and again from each peak that its basis could not resolve."""
    design, basis = objective.design, np.eye(objective.size)[:, objective.used_terms]
    assert isinstance(design, BulkDesign)
    basis = basis.astype(np.longdouble)
    scores = design.scores(coefficients[None, None], slice(None))[0, 0]
    for _ in range(_MOST_BASES):
        roots = np.exp(-np.abs(scores).clip(max=300) / 2)
        roots = roots if objective.weights is None else roots * np.sqrt(objective.weights)
        for _ in range(3):  # each round gains about as many digits as a double has
            terms = design.scores(basis.T[:, None], slice(None))[:, 0]
            whitening = Design(terms * roots).whitening(np.ones(len(terms), dtype=bool))
            basis = basis @ whitening
        terms = design.scores(basis.T[:, None], slice(None))[:, 0]
        theta = terms * roots @ (scores * roots) / design.rows
        whitened = replace(objective, design=Design(terms, design.pulse), idle=None)
        assert isinstance(whitened, FirthObjective)
        peak = climb(whitened, theta, np.eye(len(theta)))
        optimum = highest_peak(
            Optimum(whitened, peak.theta, peak.value, False, basis=basis.astype(float))
        )
        if optimum.found:
            break
        scores = optimum.theta @ terms
    return optimum
