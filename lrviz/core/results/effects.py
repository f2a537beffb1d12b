"""What a column does to the predicted probability, averaged over the rows."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Floats, Ints
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.moments import row_blocks
from lrviz.core.estimate import Estimate
from lrviz.core.results.inference import Inference, normal_p_values
from lrviz.core.results.profile import Z_95

_POINTS = 30
_NUDGE = 1e-4  # of a column's deviation, for its slope


class EffectCurve(NamedTuple):
    """Classes × values. The errors and limits are NaN where the fit has none."""

    values: Floats
    probability: Floats
    std_error: Floats
    low: Floats
    high: Floats


class MarginalEffect(NamedTuple):
    label: str
    term: str
    estimate: float
    std_error: float
    z: float
    p_value: float
    ci_low: float
    ci_high: float


class _Means(NamedTuple):
    probability: Floats  # classes × values
    gradient: Floats  # classes × values × outputs × standardised terms


def usual_values(data: Dataset, feature: int) -> Floats:
    """Its levels, its few values, or even steps along its range."""
    column = data.columns[feature]
    if levels := data.features[feature].levels:
        return np.arange(len(levels), dtype=float)
    if data.is_indicator(feature):
        return np.array([0.0, 1.0])
    return np.linspace(column.min(), column.max(), _POINTS)


def effect_curve(
    inference: Inference,
    data: Dataset,
    feature: int,
    values: Floats,
    held: tuple[int, float] | None = None,
) -> EffectCurve:
    """With the feature at each value in every row, and another perhaps `held` at one value."""
    _check_known(inference)
    floor = inference.solution.problem.terms.listed.floors.get(feature)
    if not np.isfinite(values).all() or (floor and not floor.admits(values).all()):
        name = quoted(data.names[feature])
        raise InputError(Phrase("The model has no value at some of those of {name}.", name=name))
    mean, gradient = _means_at(inference, data, feature, values, held)
    errors = _errors(inference, gradient)
    with np.errstate(all="ignore"):  # a probability may be 0 or 1 to the last bit
        stretch = np.exp(np.minimum(Z_95 * errors / (mean * (1 - mean)), 300))
        low, high = (mean / (mean + (1 - mean) * each) for each in (stretch, 1 / stretch))
    return EffectCurve(values, mean, errors, low, high)


def marginal_effects(inference: Inference, data: Dataset) -> Iterator[MarginalEffect]:
    """For numbers the mean slope, and for a level the difference from the reference."""
    _check_known(inference)
    estimate, found = inference.solution.estimate, []
    for at, feature in enumerate(data.features):
        if not estimate.terms.listed.involving(at).any():
            continue
        if feature.levels:
            means = _means_at(inference, data, at, usual_values(data, at))
            names = [f"{feature.name}={level}" for level in feature.levels[1:]]
            means = _Means(*(each[:, 1:] - each[:, :1] for each in means))
        else:
            names = [feature.name]
            means = _mean_slope(inference, data, at)
        found.append((names, means.probability, _errors(inference, means.gradient)))
    for label in reported_labels(estimate):
        for names, changes, errors in found:
            for name, change, error in zip(
                names, changes[label].tolist(), errors[label].tolist(), strict=True
            ):
                z, reach = change / error if error else np.nan, Z_95 * error
                p_value = float(normal_p_values(np.array(z)))
                yield MarginalEffect(
                    data.classes[label],
                    name,
                    change,
                    error,
                    z,
                    p_value,
                    change - reach,
                    change + reach,
                )


def reported_labels(estimate: Estimate) -> list[int]:
    """Of two classes only the positive."""
    return [estimate.positive] if len(estimate.classes) == 2 else [*range(len(estimate.classes))]


def _check_known(inference: Inference) -> None:
    if inference.solution.withheld.any():
        raise InputError(Phrase("The coefficients are withheld."))


def _has_errors(inference: Inference) -> bool:
    solution = inference.solution
    return solution.converged and len(solution.optima) == 1 and not inference.lack


def _errors(inference: Inference, gradient: Floats) -> Floats:
    """By the delta method."""
    solution = inference.solution
    if not _has_errors(inference):
        return np.full(gradient.shape[:2], np.nan)
    free = gradient[:, :, int(solution.estimate.model.joint) :]
    spread = free.reshape(*gradient.shape[:2], -1) @ np.vstack(inference.roots)
    errors: Floats = np.linalg.norm(spread, axis=2)
    return errors


def _means_at(
    inference: Inference,
    data: Dataset,
    feature: int,
    values: Floats,
    held: tuple[int, float] | None = None,
) -> _Means:
    estimate, cases = inference.solution.estimate, np.zeros((len(data.features), len(values)))
    terms, cases[feature] = estimate.terms, values
    own = terms.listed.evaluate(cases, terms.origin, terms.unit, feature.__eq__).T

    def block(rows: slice) -> tuple[Floats, Floats]:
        columns = data.columns[:, rows]
        if held:
            columns = columns.copy()
            columns[held[0]] = held[1]
        return columns, _shares(data, rows)

    width = len(values) * len(estimate.classes) * len(estimate.theta) // 4 + 1
    return _summed(inference, feature, own, map(block, row_blocks(data.rows, width)))


def _mean_slope(inference: Inference, data: Dataset, feature: int) -> _Means:
    solution = inference.solution
    estimate, deviation = solution.estimate, solution.problem.deviations[feature]
    listed = estimate.terms.listed
    floor = listed.floors.get(feature)

    def blocks() -> Iterator[tuple[Floats, Floats]]:
        width = len(listed.uncoded) + len(estimate.classes) * len(estimate.theta)
        for rows in row_blocks(data.rows, width):
            given = data.columns[feature, rows]
            step = _NUDGE * np.minimum(deviation or 1.0, given - floor.bound if floor else np.inf)
            step = np.where(step > 0, step, np.nan)  # a root is infinitely steep at 0
            for side in (-1, 1):
                columns = data.columns[:, rows].copy()
                columns[feature] += side * np.nan_to_num(step)
                yield columns, _shares(data, rows) * side / (2 * step)

    return _summed(inference, -1, np.ones((1, len(listed) - 1)), blocks())


def _summed(
    inference: Inference, feature: int, own: Floats, blocks: Iterator[tuple[Floats, Floats]]
) -> _Means:
    """Over blocks of columns with their rows' shares. Each term is the feature's `own` part at a
    value times the rest, so the rows are walked once; a column of many levels stays as its codes.
    """
    solution, with_errors = inference.solution, _has_errors(inference)
    estimate, terms = solution.estimate, solution.estimate.terms
    listed, (intercepts, weights) = terms.listed, terms.fold(estimate.theta)
    plain = listed.uncoded_positions[1:] - 1
    coded = {each.feature: np.arange(len(listed))[each.positions] - 1 for each in listed.coded}
    others = [each for each in listed.coded if each.feature != feature]
    alone, varies = coded.pop(feature, plain[:0]), listed.involving(feature)[plain + 1]
    start = intercepts[:, None] + (weights[:, alone] @ own[:, alone].T)[..., None]
    fixed, varied = weights[:, plain] * ~varies, (weights[:, None] * own)[..., plain[varies]]
    tables = [np.pad(weights[:, each], ((0, 0), (0, 1))) for each in coded.values()]
    sums: list[Floats] = [np.zeros(1)] * (3 + len(others))
    for columns, shares in blocks:
        solution.problem.design.pulse()
        rest = listed.uncoded.evaluate(columns, terms.origin, terms.unit, feature.__ne__)
        codes = [each.codes(columns[each.feature]).astype(np.intp) for each in others]
        shared = fixed @ rest + sum(each[:, at] for each, at in zip(tables, codes, strict=True))
        scores = start + shared[:, None]
        if varies.any():
            scores += varied @ rest[varies]
        if not with_errors:
            probability = estimate.probabilities(scores.reshape(len(scores), -1))
            sums[0] = sums[0] + probability.reshape(-1, *scores.shape[1:]) @ shares
            continue
        probability, slopes = estimate.probabilities_and_slopes(scores)
        parts: list[Floats] = [probability @ shares, slopes @ shares, slopes @ (rest * shares).T]
        for each, levels in zip(others, codes, strict=True):
            parts.append(_by_level(slopes, shares, levels, each.count))
        sums = [total + part for total, part in zip(sums, parts, strict=True)]
    if not with_errors:
        return _Means(sums[0], np.empty((*sums[0].shape, 0, 0)))
    by_rest = np.repeat(sums[1][..., None], own.shape[1], axis=3)  # where the rest is 1
    for positions, part in zip([plain, *coded.values()], sums[2:], strict=True):
        by_rest[..., positions] = part
    return _Means(sums[0], _standardised(estimate, sums[1], by_rest * own))


def _by_level(slopes: Floats, shares: Floats, codes: Ints, count: int) -> Floats:
    """Summed over the rows of each, which are along the last axis."""
    from scipy.sparse import csr_array

    members = csr_array((shares, codes, np.arange(len(codes) + 1)), (len(codes), count + 1))
    sums = np.asarray(slopes.reshape(-1, len(codes)) @ members)
    return sums[:, :count].reshape(*slopes.shape[:-1], count)


def _shares(data: Dataset, rows: slice) -> Floats:
    weights = np.broadcast_to(1.0, data.rows) if data.weights is None else data.weights
    return weights[rows] / data.total


def _standardised(estimate: Estimate, by_intercept: Floats, by_raw: Floats) -> Floats:
    """From derivatives by the raw terms' weights, each classes × outputs × values."""
    terms, first = estimate.terms, by_intercept[..., None]
    gradient = np.concatenate([first, (by_raw - first * terms.centre) / terms.scale], axis=3)
    return gradient.swapaxes(1, 2)
