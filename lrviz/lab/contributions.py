"""A score as the sum of what each column, or each interaction, adds to that of the average case."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from lrviz.core.base.arrays import Floats, Mask
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.data.subsample import spread
from lrviz.core.data.terms import TermList
from lrviz.core.estimate import Estimate

_PROBED_CASES = 2000


def typical_cases(data: Dataset) -> Floats:
    return data.columns[:, data.rows_of(spread(data.cases, _PROBED_CASES))]


def mean_terms(terms: ScaledTerms, data: Dataset) -> Floats:
    """The raw terms of the average case: exact where they were centred on it, and else near."""
    if terms.centre.any():
        return terms.centre
    means: Floats = terms.raw(typical_cases(data)).mean(axis=1)
    return means


@lru_cache(maxsize=4)
def parts_of(listed: TermList) -> dict[tuple[int, ...], Mask]:
    """The terms but the intercept, by the features that they are made from."""
    keys = [tuple(dict.fromkeys(each.feature for each in term.factors)) for term in listed][1:]
    numbers = {key: at for at, key in enumerate(dict.fromkeys(keys))}
    of_term = np.array([numbers[key] for key in keys])
    return {key: of_term == at for key, at in numbers.items()}


def added_by(estimate: Estimate, terms: Mask, columns: Floats, about: Floats) -> Floats:
    """Outputs × cases: what these terms add to the scores, beyond what they do at raw `about`."""
    scaled, theta = estimate.terms, estimate.theta * np.append(False, terms)
    shift = scaled.fold(theta)[1] @ (scaled.centre - about)
    return replace(estimate, theta=theta).scores(columns) + shift[:, None]


def importance(estimate: Estimate, data: Dataset) -> Floats:
    """For each feature, the deviation of what its terms add to the scores."""
    raw, listed = estimate.terms.raw(typical_cases(data)), estimate.terms.listed
    weights = estimate.terms.fold(estimate.theta)[1]
    added = np.zeros((len(data.features), len(weights), raw.shape[1]))
    for features, terms in parts_of(listed).items():
        added[list(features)] += weights[:, terms] @ raw[terms]
    spreads: Floats = added.std(axis=2).mean(axis=1)
    return spreads


def stands_apart(listed: TermList, feature: int) -> Mask | None:
    """Its own terms; None if it is in an interaction, or in no term."""
    parts = {key: terms for key, terms in parts_of(listed).items() if feature in key}
    return parts.get((feature,)) if len(parts) == 1 else None
