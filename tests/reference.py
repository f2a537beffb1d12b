"""Maximum likelihood in 120 digits, on the columns' plain powers, for logit and softmax."""

from decimal import Decimal, localcontext
from typing import NamedTuple

import numpy as np

exact = np.vectorize(lambda value: Decimal(float(value)), otypes=[object])


class Answer(NamedTuple):
    estimates: np.ndarray
    errors: np.ndarray
    log_likelihood: float
    probabilities: np.ndarray


def powers(X, names):
    """The terms that are named like `x1^2*x3`."""

    def factor(name):
        column, _, power = name[1:].partition("^")
        return exact(X[:, int(column) - 1]) ** int(power or 1)

    with localcontext(prec=120):
        terms = [np.prod([*map(factor, name.split("*"))], axis=0) for name in names[1:]]
    return np.column_stack([exact(np.ones(len(X))), *terms])


def inverse(matrix):
    size = len(matrix)
    system = np.hstack([matrix, exact(np.eye(size))])
    for at in range(size):
        pivot = system[at] / system[at, at]
        system -= np.outer(system[:, at], pivot)
        system[at] = pivot
    return system[:, size:]


def optimum(terms, y, start=None, most_steps=400):
    """Newton's method. That it ends proves the optimum finite; None if it does not."""
    classes, rows = y.max() + 1, np.arange(len(y))
    own = np.eye(classes, dtype=int)[y].astype(object)

    def chances(theta):
        scores = np.column_stack([0 * terms[:, 0], terms @ theta.reshape(classes - 1, -1).T])
        scores -= scores.max(axis=1, keepdims=True)
        odds = np.exp(scores.clip(Decimal(-10_000)))
        return odds / odds.sum(axis=1, keepdims=True)

    with localcontext(prec=120):
        theta = exact(np.zeros((classes - 1) * terms.shape[1]))
        p = chances(theta)
        if start is not None and np.prod((given := chances(exact(start)))[rows, y]) > np.prod(
            p[rows, y]
        ):
            theta, p = exact(start), given
        for _ in range(most_steps):
            slope = ((own - p)[:, 1:].T @ terms).ravel()
            others = range(1, classes)
            information = np.block(
                [
                    [terms.T * (p[:, k] * (int(k == j) - p[:, j])) @ terms for j in others]
                    for k in others
                ]
            )
            covariance = inverse(information)
            move = covariance @ slope
            if np.abs(terms @ move.reshape(classes - 1, -1).T).max() < 1e-9:
                return Answer(
                    theta.astype(float),
                    np.sqrt(covariance.diagonal()).astype(float),
                    float(np.prod(p[rows, y]).ln()),
                    p.astype(float),
                )
            if move @ slope < 1e-90:
                return None
            while np.prod((after := chances(theta + move))[rows, y]) < np.prod(p[rows, y]):
                move /= 2
            theta, p = theta + move, after
    return None


def firth_heights(terms, y, held=None, starts=60, seed=0):
    """The highest penalised log-likelihood, by Newton's method from many random starts at once.

    `held` is a coefficient's position and value. Gives the coefficients too.
    """
    random, size = np.random.default_rng(seed), terms.shape[1]
    free = np.arange(size) != (-1 if held is None else held[0])
    whitening = np.linalg.inv(np.linalg.qr(terms[:, free], mode="r"))
    moving, rest = terms[:, free] @ whitening, np.zeros(len(y))
    if held is not None:
        rest = held[1] * terms[:, held[0]]
    centre = -moving.T @ rest
    basis = np.linalg.qr(terms)[0]

    def height(at):
        scores = at @ moving.T + rest
        roots = np.exp(-np.logaddexp(0, scores) / 2 - np.logaddexp(0, -scores) / 2)
        leverages, factor = np.linalg.qr(roots[..., None] * basis)
        prior = np.log(np.abs(factor.diagonal(axis1=1, axis2=2)) + 1e-300).sum(axis=1)
        return prior - np.logaddexp(0, (1 - 2 * y) * scores).sum(axis=1), scores, roots, leverages

    spreads = np.geomspace(1, 100, starts)[:, None]
    at = centre + spreads * random.standard_normal((starts, free.sum()))
    damping = np.ones(starts)
    now, scores, roots, q = height(at)
    for _ in range(150):
        hat, half = q @ q.transpose(0, 2, 1), np.tanh(scores / 2) / 2
        h, w = hat.diagonal(axis1=1, axis2=2), roots**2
        slope = (y - 0.5 - half - h * half) @ moving
        bent = half[..., None] * moving
        bend = (moving.T * (w - h * (0.5 - 3 * w))[:, None]) @ moving
        bend += 2 * bent.transpose(0, 2, 1) @ hat**2 @ bent
        values, vectors = np.linalg.eigh(bend)
        along = np.einsum("sij,si->sj", vectors, slope) / (np.abs(values) + damping[:, None] * 1e-3)
        tried = at + np.einsum("sij,sj->si", vectors, along)
        better = height(tried)[0] >= now
        at[better], damping = tried[better], damping * np.where(better, 0.3, 5)
        now, scores, roots, q = height(at)
    coefficients = whitening @ at[now.argmax()]
    return now.max(), coefficients if held is None else np.insert(coefficients, *held)
