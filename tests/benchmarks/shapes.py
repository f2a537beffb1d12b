"""Times `lrviz.fit` on tables of many levels or many columns, and with Firth's correction.

The method is that of `fit`: the fastest peer at the loosest tolerance that reaches lrviz's loss.
"""

import gzip
import math
import warnings
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from firthmodels import FirthLogisticRegression
from glum import GeneralizedLinearRegressor
from scipy import sparse
from scipy.special import expit, log_softmax
from sklearn.linear_model import LogisticRegression

import lrviz
from tests.benchmarks.fit import Case, best_time, fastest, make
from tests.benchmarks.timing import goal, is_chosen, print_headings, print_row, timed

FASHION = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist


class Table(NamedTuple):
    X: Any  # as lrviz and glum take it
    terms: Any  # as scikit-learn does: standardised where there is a penalty, and sparse for levels
    y: Any
    penalty: dict


def levels(rows, counts, random):
    codes = [random.integers(count, size=rows) for count in counts]
    for each, count in zip(codes, counts, strict=True):
        each[random.choice(rows, count, replace=False)] = np.arange(count)  # so that none is empty
    numbers = random.standard_normal((rows, 2))
    scores = numbers @ [0.5, -0.3] + sum(
        0.4 * random.standard_normal(each.max() + 1)[each] for each in codes
    )
    X = pd.DataFrame(numbers).add_prefix("x")
    spelt = [sparse.csr_array((np.ones(rows), (np.arange(rows), each)))[:, 1:] for each in codes]
    for at, (count, each) in enumerate(zip(counts, codes, strict=True)):
        X[f"text{at}"] = pd.Categorical.from_codes(each, [f"level {k:04}" for k in range(count)])
    terms = sparse.csr_matrix(sparse.hstack([numbers, *spelt]))
    return Table(X, terms, 1 * (random.random(rows) < expit(scores)), {})


def wide(rows, columns, penalty, random):
    X, y = make(Case(rows, columns, trait="l1"), random.integers(1000))
    return Table(X, X, y, penalty)


def fashion(rows, _):
    def read(name, header):
        return np.frombuffer(gzip.decompress((FASHION / name).read_bytes())[header:], np.uint8)

    X = read("train-images-idx3-ubyte.gz", 16).reshape(-1, 784)[:rows].astype(float)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    return Table(X, X, read("train-labels-idx1-ubyte.gz", 8)[:rows].astype(int), {"l2": 0.01})


CASES = {
    "100,000 rows, 1,000 levels": (partial(levels, 100_000, [1000]), 2),
    "200,000 rows, 300, 50 and 12 levels": (partial(levels, 200_000, [300, 50, 12]), 2),
    "5,000 × 1,200, L2": (partial(wide, 5000, 1200, {"l2": 0.01}), 1.5),
    "10,000 × 1,900, L2": (partial(wide, 10_000, 1900, {"l2": 0.01}), 1.5),
    "600 × 1,200, L1": (partial(wide, 600, 1200, {"l1": 0.02}), 1.5),
    "1,000 × 1,900, L1": (partial(wide, 1000, 1900, {"l1": 0.02}), 1.5),
    "Fashion-MNIST, 20,000 × 784, 10 classes, L2": (partial(fashion, 20_000), 3),
}


def mean_loss(table, coefficients):
    scores = table.terms @ coefficients[:, 1:].T + coefficients[:, 0]
    slopes = coefficients[:, 1:]
    if len(coefficients) <= table.y.max():
        scores = np.column_stack([np.zeros(len(table.y)), scores])
        slopes = slopes if len(slopes) == 1 else np.vstack([0 * slopes[:1], slopes])
    slopes = slopes - slopes.mean(axis=0) * (len(slopes) > 1)
    l1, l2 = (table.penalty.get(each, 0) for each in ("l1", "l2"))
    loss = -log_softmax(scores, axis=1)[np.arange(len(table.y)), table.y].mean()
    return loss + l1 * np.abs(slopes).sum() + l2 / 2 * np.square(slopes).sum()


def peers(table):
    strength, lasso = sum(table.penalty.values()), int("l1" in table.penalty)

    def scikit_learn(solver, tolerance):
        inverse = 1 / (strength * len(table.y)) if strength else math.inf
        fit = LogisticRegression(
            C=inverse, l1_ratio=lasso, solver=solver, tol=tolerance, max_iter=500
        )
        fit.fit(table.terms, table.y)
        return np.column_stack([fit.intercept_, fit.coef_])

    def glum(tolerance):
        options = {"alpha": strength, "l1_ratio": lasso, "gradient_tol": tolerance}
        fit = GeneralizedLinearRegressor(family="binomial", drop_first=True, **options)
        fit.fit(table.X, table.y)
        return np.array([[fit.intercept_, *fit.coef_]])

    if table.y.max() > 1:  # the others need minutes
        return {"newton-cg": partial(scikit_learn, "newton-cg")}
    solvers = ["saga"] if lasso else ["newton-cg", "lbfgs", "newton-cholesky"]
    found = {each: partial(scikit_learn, each) for each in solvers}
    return {"glum": glum} | found if lasso else found | {"glum": glum}


def against_the_fastest(table):
    ours = partial(lrviz.fit, table.X, table.y, **table.penalty)
    estimates = ours().coefficients["estimate"].to_numpy().reshape(-1, table.terms.shape[1] + 1)
    finishers = fastest(peers(table), partial(mean_loss, table), estimates)
    peer = min(finishers, key=finishers.get)
    calls = ours, lambda: ours().coefficients
    return *(best_time(each, timed(each)[0]) for each in calls), peer, finishers[peer][0]


def against_firthmodels(rows, counts, random):
    """Both give profile intervals and likelihood-ratio tests."""
    X, terms, y, _ = levels(rows, counts, random) if counts else wide(rows, 5, {}, random)
    dense = terms.toarray() if counts else terms

    def theirs():
        fit = FirthLogisticRegression().fit(dense, y)
        return fit.lrt(), fit.conf_int(method="pl")

    ours = partial(lrviz.fit, X, y, firth=True)
    alone, whole, their_time = (
        best_time(each, timed(each)[0]) for each in (ours, lambda: ours().coefficients, theirs)
    )
    return alone, whole, "firthmodels", their_time


FIRTH = {
    "Firth, 150 × 5": partial(against_firthmodels, 150, []),
    "Firth, 2,000 × 5": partial(against_firthmodels, 2000, []),
    "Firth, 1,200 rows, 200 rare levels": partial(against_firthmodels, 1200, [200]),
}


def main(arguments):
    seeds = [int(word.removeprefix("--seed=")) for word in arguments if word.startswith("--seed=")]
    words = [word for word in arguments if not word.startswith("--seed=")]
    print_headings(
        "case", "lrviz, ms", "with its table", "fastest peer", "its ms", "times as fast", "goal"
    )
    for name in (each for each in CASES | FIRTH if is_chosen(each, words)):
        random = np.random.default_rng(seeds or 0)
        with warnings.catch_warnings(action="ignore"):  # of peers that stop short
            if name in FIRTH:
                alone, whole, peer, theirs = FIRTH[name](random)
                ratio, least = theirs / whole, 2
            else:
                alone, whole, peer, theirs = against_the_fastest(CASES[name][0](random))
                ratio, least = theirs / alone, CASES[name][1]
        ours = (f"{1e3 * each:,.1f}" for each in (alone, whole))
        print_row(
            name, *ours, peer, f"{1e3 * theirs:,.1f}", f"{ratio:.1f}×", goal(ratio, least=least)
        )
