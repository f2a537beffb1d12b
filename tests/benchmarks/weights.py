"""Times a weighted `lrviz.fit` against the same rows with no weights."""

from functools import partial

import numpy as np

import lrviz
from tests.benchmarks.timing import best_times, goal, is_chosen, print_headings, print_row
from tests.problems import random_rows

SHAPES = [(200, 2, 2), (5_000, 50, 2), (20_000, 10, 3), (200_000, 20, 2), (2_000_000, 2, 2)]


def main(words):
    print_headings("case", "plain, ms", "counts", "sampling weights", "goal")
    random = np.random.default_rng(0)
    for rows, columns, classes in SHAPES:
        name = f"{rows:,} × {columns}, {classes} classes"
        if is_chosen(name, words):
            X, y = random_rows(1, rows, columns, classes)
            kinds = None, random.integers(1, 9, rows), random.lognormal(0, 0.5, rows)
            fits = (partial(lrviz.fit, X, y, weights=each) for each in kinds)
            plain, *weighted = best_times(max(7, 100_000 // rows), *fits)
            ratios = np.array(weighted) / plain
            cells = (f"{each:.2f}×" for each in ratios)
            print_row(name, f"{1000 * plain:.2f}", *cells, goal(ratios.max(), most=1.3))
    X, y = random_rows(1, rows=20, columns=2)
    fits = (lambda each=each: lrviz.fit(X, y, weights=each).coefficients for each in (None, 5e7))
    plain, billion = best_times(200, *fits)
    name = "20 rows, a billion cases, with the table"
    print_row(name, f"{1000 * plain:.2f}", f"{billion / plain:.2f}×", "", "")
