"""Cross-validated paths against glmnet, glum and scikit-learn; resamples against statsmodels."""

import math
import shutil
import subprocess
import tempfile
import warnings
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from glum import GeneralizedLinearRegressorCV
from sklearn.linear_model import LogisticRegressionCV
from sklearn.model_selection import PredefinedSplit

import lrviz
from tests.benchmarks.timing import best_times, goal, is_chosen, print_headings, print_row, timed
from tests.problems import random_rows

PATHS = [(200, 5, 2), (2000, 20, 2), (20_000, 50, 2), (200_000, 50, 2), (300, 5, 3), (5000, 20, 4)]
RESAMPLED = [(200, 2, 2), (1000, 10, 2), (20_000, 20, 2), (500, 5, 3)]
SAME_LOSS = 1e-4  # of the cross-validated loss, at every strength
_SLOW = 20_000 * 50  # cells past which only glmnet, the fastest there by far, is timed

GLMNET = """
suppressMessages(library(glmnet))
given <- as.numeric(commandArgs(TRUE)); rows <- given[1]
X <- matrix(readBin("X", "double", rows * given[2]), rows, byrow = TRUE)
y <- factor(readBin("y", "double", rows)); strengths <- readBin("strengths", "double", 50)
run <- function() cv.glmnet(X, y, family = if (nlevels(y) > 2) "multinomial" else "binomial",
  alpha = given[3], lambda = strengths, foldid = (seq_len(rows) - 1) %% 10 + 1, thresh = given[4])
time <- system.time(fit <- run())[[3]]
if (time < 1) time <- min(replicate(3, system.time(run())[[3]]))
cat(time, fit$cvm / 2)
"""


def rows_of(rows, columns, classes):
    X, y = random_rows(1, rows, columns, classes, strength=1.5)
    X += 0.5 * X[:, :1]
    return (X - X.mean(axis=0)) / X.std(axis=0), y


def glmnet(X, y, penalty, path):
    """At the loosest threshold that gives the same losses."""
    with tempfile.TemporaryDirectory() as folder:
        for name, numbers in (("X", X), ("y", y), ("strengths", path.table["strength"])):
            np.asarray(numbers, float).tofile(Path(folder) / name)
        for threshold in (1e-7, 1e-9, 1e-11):
            given = map(str, (*X.shape, int(penalty == "l1"), threshold))
            done = subprocess.run(
                ["Rscript", "-e", GLMNET, *given], cwd=folder, capture_output=True, check=True
            )
            seconds, *losses = map(float, done.stdout.split())
            if np.abs(losses - path.table["cv_loss"][: len(losses)]).max() < SAME_LOSS:
                return seconds
    raise AssertionError("glmnet's losses are not lrviz's")


def python_peers(X, y, penalty, strengths):
    """At their default tolerances, and without scaling each fold, both of which favour them."""
    folds, lasso = PredefinedSplit(np.arange(len(y)) % 10), penalty == "l1"
    peers = {
        "scikit-learn": LogisticRegressionCV(
            Cs=1 / (strengths * 0.9 * len(y)),
            cv=folds,
            l1_ratios=[float(lasso)],
            solver="saga" if lasso else "lbfgs",
            scoring="neg_log_loss",
        )
    }
    if y.max() == 1:
        options = {"family": "binomial", "l1_ratio": float(lasso), "alphas": strengths}
        peers["glum"] = GeneralizedLinearRegressorCV(cv=folds, **options)
    return {name: timed(lambda each=each: each.fit(X, y))[0] for name, each in peers.items()}


def path_row(name, X, y, penalty):
    def ours():
        return lrviz.penalty_path(X, y, penalty, folds=np.arange(len(y)) % 10)

    first, path = timed(ours)
    seconds = best_times(5 if first < 1 else 1, ours)[0]
    peers = {"glmnet": glmnet(X, y, penalty, path)} if shutil.which("Rscript") else {}
    if X.size < _SLOW or penalty == "l2" or not peers:
        peers |= python_peers(X, y, penalty, path.table["strength"].to_numpy())
    return report(name, seconds, min(peers, key=peers.get), min(peers.values()), least=2)


def bootstrap_row(name, X, y):
    kind, design = sm.Logit if y.max() == 1 else sm.MNLogit, sm.add_constant(X)
    start, random = np.ravel(kind(y, design).fit(disp=0).params, "F"), np.random.default_rng(0)

    def loop():
        for _ in range(200):
            rows = random.integers(len(y), size=len(y))
            kind(y[rows], design[rows], check_rank=False).fit(start_params=start, disp=0)

    ours, theirs = best_times(
        3 if X.size < 1e5 else 1, lambda: lrviz.fit(X, y).bootstrap(200), loop
    )
    return report(name, ours, "statsmodels", theirs, least=10)


def report(name, ours, peer, theirs, least):
    ratio = theirs / ours
    print_row(
        name,
        f"{1000 * ours:,.1f}",
        peer,
        f"{1000 * theirs:,.0f}",
        f"{ratio:.1f}×",
        goal(ratio, least=least),
    )
    return ratio


def main(words):
    warnings.simplefilter("ignore")
    print_headings("case", "lrviz, ms", "fastest peer", "its ms", "times as fast", "goal")
    ratios = []
    for rows, columns, classes in PATHS:
        for penalty in ("l1", "l2"):
            if is_chosen(
                name := f"{penalty.upper()} path, {rows:,} × {columns}, {classes} classes", words
            ):
                ratios.append(path_row(name, *rows_of(rows, columns, classes), penalty))
    if ratios:
        mean = math.prod(ratios) ** (1 / len(ratios))
        print_row("**geometric mean**", "", "", "", f"**{mean:.1f}×**", goal(mean, least=3))
    for rows, columns, classes in RESAMPLED:
        if is_chosen(name := f"200 resamples, {rows:,} × {columns}, {classes} classes", words):
            bootstrap_row(name, *rows_of(rows, columns, classes))
