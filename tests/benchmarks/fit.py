"""Times the whole `lrviz.fit` call against the fastest peer that reaches the same loss.

Each peer gets the loosest tolerance at which its mean loss is within 1e-9 of the best found, and
finding that tolerance is not timed. In the largest cases the peers first race on a tenth of the
rows, and those within 1.5× the best time go on. Everything runs with its default threads. Give
words to run only the cases whose names contain one of them, and `--seed=N` for other data.
"""

import math
import sys
import time
import tracemalloc
import warnings
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean

import numpy as np
import pandas as pd
import statsmodels.api as sm
from glum import GeneralizedLinearRegressor
from scipy.special import log_ndtr, log_softmax
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

import lrviz
from tests.benchmarks.timing import goal, is_chosen, print_headings, print_row, timed

SAME_LOSS = 1e-9
LONG = 1.0  # seconds
FAVOURITE = "newton-cholesky"  # wins so often on all rows that no heat puts it out
HEAT_CELLS = 10_000_000  # rows × columns × classes
TOLERANCES = (1e-3, 1e-4, 1e-5, 1e-6, 1e-8)


@dataclass(frozen=True)
class Case:
    rows: int
    columns: int
    classes: int = 2
    trait: str = ""  # raw, sorted, rare, frame, probit, ovr or l1

    @property
    def name(self):
        return f"{self.rows:,} × {self.columns}, {self.classes} classes {self.trait}".strip()

    @property
    def l1(self):
        return 0.01 if self.trait == "l1" else 0.0


MAIN = [
    Case(200, 2),
    Case(200, 2, 3),
    Case(1_000, 10, trait="raw"),
    Case(2_000, 10, 5),
    Case(5_000, 50),
    Case(20_000, 2),
    Case(20_000, 10, 3, "raw"),
    Case(20_000, 50, 10),
    Case(100_000, 20, trait="sorted"),
    Case(100_000, 10, trait="rare"),
    Case(200_000, 50, trait="raw"),
    Case(200_000, 5, 10, "sorted"),
    Case(300_000, 10, 4, "rare"),
    Case(2_000_000, 2),
    Case(2_000_000, 10, trait="raw"),
    Case(2_000_000, 50),
]
OTHERS = [
    Case(rows, columns, classes, trait)
    for trait, classes in (("frame", 2), ("probit", 2), ("ovr", 4), ("l1", 2))
    for rows, columns in ((500, 4), (200_000, 20))
]


def make(case, seed):
    random = np.random.default_rng([seed, case.rows, case.columns])
    X = random.standard_normal((case.rows, case.columns))
    X[:, 1:] += 0.5 * X[:, :-1]  # neighbouring columns are correlated
    X[:, 1::4] = np.exp(0.5 * X[:, 1::4])  # and not all are normal: some skewed, some 0/1
    X[:, 3::4] = X[:, 3::4] > 0.5
    slopes = random.standard_normal((case.columns, case.classes)) / math.sqrt(case.columns)
    utility = (X - X.mean(axis=0)) @ slopes + random.gumbel(size=(case.rows, case.classes))
    if case.trait == "rare":
        utility[:, -1] -= np.quantile(utility[:, -1] - utility[:, :-1].max(axis=1), 0.999)
    y = utility.argmax(axis=1)
    if case.trait == "raw":
        X = (X + random.uniform(0, 5, case.columns)) * 10 ** random.uniform(-1, 3, case.columns)
    if case.trait == "sorted":
        order = np.lexsort((X[:, 0], y))
        X, y = X[order], y[order]
    if case.trait == "l1":  # the peers penalise the columns as they are
        X = (X - X.mean(axis=0)) / X.std(axis=0)
    return X, y


def mean_loss(case, X, y, coefficients):
    """From a peer's coefficients, outputs × (intercept and slopes)."""
    scores = X @ coefficients[:, 1:].T + coefficients[:, 0]
    if case.trait == "probit":
        return -log_ndtr((2 * y - 1) * scores[:, 0]).mean()
    if case.trait == "ovr":
        signs = np.where(y[:, None] == np.arange(case.classes), -1, 1)
        return np.logaddexp(0, signs * scores).sum(axis=1).mean()
    if scores.shape[1] < case.classes:
        scores = np.column_stack([np.zeros(len(y)), scores])
    loss = -log_softmax(scores, axis=1)[np.arange(len(y)), y].mean()
    return loss + case.l1 * np.abs(coefficients[:, 1:]).sum()


def peers(case, X, y):
    """Each takes a tolerance, and gives coefficients."""

    def scikit_learn(solver):
        def run(tolerance):
            strength = {"C": 1 / (case.l1 * case.rows), "l1_ratio": 1} if case.l1 else {"C": np.inf}
            model = LogisticRegression(solver=solver, tol=tolerance, max_iter=300, **strength)
            fits = (
                OneVsRestClassifier(model).fit(X, y).estimators_
                if case.trait == "ovr"
                else [model.fit(X, y)]
            )
            return np.vstack([np.column_stack([fit.intercept_, fit.coef_]) for fit in fits])

        return run

    def answers():
        if case.trait == "frame":
            return [(y == "yes").to_numpy(float)]
        return [y == label for label in range(case.classes)] if case.trait == "ovr" else [y]

    def glum(tolerance):
        options = {"family": "binomial", "alpha": case.l1, "l1_ratio": 1, "gradient_tol": tolerance}
        fits = [GeneralizedLinearRegressor(**options).fit(X, each) for each in answers()]
        return np.array([[fit.intercept_, *fit.coef_] for fit in fits])

    def statsmodels(tolerance):
        terms = sm.add_constant(X)
        if case.classes > 2 and case.trait != "ovr":
            return sm.MNLogit(y, terms).fit(disp=0, tol=100 * tolerance).params.T
        model = sm.Probit if case.trait == "probit" else sm.Logit
        return np.array(
            [model(each, terms).fit(disp=0, tol=100 * tolerance).params for each in answers()]
        )

    if case.trait == "probit":
        return {"statsmodels": statsmodels}
    if case.trait == "l1":
        return {"glum": glum, "saga": scikit_learn("saga")}
    found = {solver: scikit_learn(solver) for solver in ("newton-cholesky", "lbfgs")}
    if case.classes == 2 or case.trait == "ovr":
        found["glum"] = glum
    return found | {"statsmodels": statsmodels}


def best_time(call, first):
    """`first` is the time of a call already made. A long one varies little, so will do."""
    times = [first]
    if first < LONG:
        time.sleep(0.1)  # lets the idle threads of another library's BLAS stop spinning
        while len(times) < 3 or (sum(times[1:]) < 0.2 and len(times) < 300):
            times.append(timed(call)[0])
    return min(times)


def as_given(case, X, y):
    if case.trait == "frame":
        return pd.DataFrame(X).add_prefix("x"), pd.Series(np.array(["no", "yes"])[y])
    return X, y


def our_call(case, X, y):
    model = case.trait if case.trait in ("probit", "ovr") else None
    return partial(lrviz.fit, *as_given(case, X, y), model, l1=case.l1)


def race(case, X, y, entrants=None):
    """The time and tolerance of each peer that reaches lrviz's loss and is not far the slowest."""
    estimates = our_call(case, X, y)().coefficients["estimate"].to_numpy()
    runs, loss = peers(case, *as_given(case, X, y)), partial(mean_loss, case, X, y)
    return fastest(runs, loss, estimates.reshape(-1, case.columns + 1), entrants)


def fastest(runs, loss, estimates, entrants=None):
    our_loss, finishers, limit = loss(estimates), {}, math.inf
    for peer, loosest in (entrants or dict.fromkeys(runs, 0)).items():
        for rank in range(loosest, len(TOLERANCES)):
            call = partial(runs[peer], TOLERANCES[rank])
            seconds, coefficients = timed(call)
            excess = loss(coefficients) - our_loss
            assert excess > -SAME_LOSS, f"{peer} found a lower loss than lrviz"
            if seconds > limit + 0.1:
                break
            if excess <= SAME_LOSS:
                finishers[peer] = best_time(call, seconds), rank
                limit = min(limit, 1.5 * finishers[peer][0])
                break
    return {peer: each for peer, each in finishers.items() if each[0] <= limit or peer == FAVOURITE}


def measure(case, seed):
    X, y = make(case, seed)
    ours = our_call(case, X, y)
    tracemalloc.start()
    ours()
    memory = tracemalloc.get_traced_memory()[1] / (X.nbytes + y.nbytes)
    tracemalloc.stop()
    our_time = best_time(ours, timed(ours)[0])

    entrants = None
    if X.size * case.classes >= HEAT_CELLS:  # the slow peers would take minutes on all rows
        heat = race(case, X[::10].copy(), y[::10].copy())
        entrants = {peer: max(heat[peer][1] - 1, 0) for peer in sorted(heat, key=heat.get)}
    finishers = race(case, X, y, entrants)
    peer = min(finishers, key=finishers.get)
    their_time = finishers[peer][0]
    ratio = their_time / our_time
    figures = f"{our_time * 1e3:,.2f}", peer, f"{their_time * 1e3:,.2f}", f"{ratio:.1f}×"
    print_row(case.name, *figures, goal(ratio, least=2), f"{memory:.1f}×")
    return ratio


def main(arguments: list[str]) -> None:
    seeds = [word.removeprefix("--seed=") for word in arguments if word.startswith("--seed=")]
    words = [word for word in arguments if not word.startswith("--seed=")]
    print_headings(
        "case", "lrviz, ms", "fastest peer", "its ms", "times as fast", "goal", "extra memory"
    )
    for cases in (MAIN, OTHERS):
        chosen = [case for case in cases if is_chosen(case.name, words)]
        with warnings.catch_warnings(action="ignore"):  # of peers that stop short
            ratios = [measure(case, int(seeds[0]) if seeds else 0) for case in chosen]
        if ratios:
            mean = geometric_mean(ratios)
            aim = goal(mean, least=5) if chosen == MAIN else ""
            print_row("**geometric mean**", "", "", "", f"**{mean:.1f}×**", aim, "")


if __name__ == "__main__":
    main(sys.argv[1:])
