"""Random problems, and the independent answers that tests hold lrviz to."""

import numpy as np
from scipy.optimize import linprog

from lrviz.core.data.dataset import Dataset, Feature


def random_rows(seed, rows=300, columns=3, classes=2, strength=1.0):
    random = np.random.default_rng(seed)
    X = random.standard_normal((rows, columns))
    slopes = strength * random.standard_normal((columns, classes)) / np.sqrt(columns)
    y = (X @ slopes + random.gumbel(size=(rows, classes))).argmax(axis=1)
    y[:classes] = np.arange(classes)
    return X, y


def dataset(X, y):
    features = tuple(Feature(f"x{number + 1}") for number in range(X.shape[1]))
    return Dataset(features, X.T, y, tuple(map(str, range(y.max() + 1))))


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def separable(X, y):
    """By Stiemke's lemma: the data overlap exactly when positive weights balance every contest."""
    classes, terms = np.eye(y.max() + 1), with_ones(X)
    contests = np.array(
        [
            np.kron(classes[own] - classes[rival], row)
            for row, own in zip(terms, y, strict=True)
            for rival in range(len(classes))
            if rival != own
        ]
    )
    zeros = np.zeros(contests.shape[1])
    answer = linprog(np.zeros(len(contests)), A_eq=contests.T, b_eq=zeros, bounds=(1, None))
    return answer.status == 2


def kinds(fit):
    return {diagnosis.kind for diagnosis in fit.diagnoses}


FAULTS = ("code", "common code", "shared code", "one-sided code", "codes", "cauchy", "lognormal")
FAULTS += ("twin", "two clusters", "few values", "year")


def ill_conditioned(seed, fault, columns, classes=2, rows=100):
    """Rows of a healthy problem, in which the last column is then spoilt."""
    X, y = random_rows(seed, rows, columns, classes)
    random = np.random.default_rng(seed + 1)
    code = random.choice([999, -9999, 99_999, 9_999_999, 999_999_999])
    marked = random.random(rows) < (0.7 if fault == "common code" else 0.12)
    last = X[:, -1]
    if "code" in fault or fault == "few values":
        X[:, -1] = last > 0 if fault == "few values" else np.round(5 + 2 * last)
        marked &= (y == 1) | (fault != "one-sided code")
        X[marked, -1] = code - (fault == "codes") * random.integers(0, 3, marked.sum())
        X[marked & (fault == "shared code")] = code
    else:
        X[:, -1] = {
            "cauchy": last / np.abs(random.standard_normal(rows)),
            "lognormal": np.exp(3 * last),
            "twin": X[:, 0] + 10.0 ** -random.integers(2, 6) * last,
            "two clusters": last + code * marked,
            "year": np.round(2000 + 5 * last),
        }[fault]
    return X, y


def small_and_nearly_separated(seed):
    """What Firth's correction is for: few rows, strong effects, skewed and rare 0/1 columns."""
    random = np.random.default_rng(seed)
    rows, columns = random.integers(10, 41), random.integers(1, 5)
    X = random.standard_normal((rows, 4))
    X[:, 1], X[:, 2] = X[:, 1] > 0.8, np.exp(1.5 * X[:, 2])
    X[:2, 1] = 0, 1
    X = X[:, random.permutation(4)[:columns]]
    slopes = random.choice([1, 3, 10]) * random.standard_normal(columns)
    y = ((X - np.median(X, axis=0)) @ slopes + random.logistic(size=rows) > 0).astype(int)
    y[:2] = y[:2] if 0 < y.sum() < rows else (0, 1)
    return X, y
