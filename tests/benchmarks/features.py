"""Each feature through the library, the command line and the window, at two sizes."""

import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

import lrviz
from lrviz.core.settings import with_cv_understood
from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection
from tests.benchmarks.screen import opened, painted, wait_until
from tests.benchmarks.timing import best_times, is_chosen, print_headings, print_row, python, timed
from tests.problems import random_rows

SIZES = 5000, 50_000
COLUMNS = [f"c{at}" for at in range(12)]
FORMULA = ". - c0 + spline(c0, 4) + c1:c3"


class Feature(NamedTuple):
    settings: dict  # of `lrviz.fit` and of the window
    flags: str
    call: object = lambda fit: fit.coefficients
    view: str = "coefficients"


FEATURES = {
    "the coefficient table": Feature({}, "fit"),
    "robust errors, balanced": Feature({"robust": True, "balance": True}, "fit --robust --balance"),
    "a spline and an interaction": Feature({"terms": FORMULA}, "fit --terms FORMULA"),
    "Firth, with intervals": Feature({"firth": True}, "fit --firth"),
    "tests of terms": Feature({}, "fit --tests", lambda fit: fit.term_tests()),
    "the paper's table": Feature({}, "fit --paper", lambda fit: fit.paper_table(), "forest"),
    "effects of every column": Feature(
        {}, "render --view effects -o a.png", lambda fit: list(map(fit.effect, COLUMNS)), "effects"
    ),
    "marginal effects": Feature(
        {}, "render --view marginal -o a.png", lambda fit: fit.marginal_effects(), "marginal"
    ),
    "influence": Feature(
        {}, "render --view influence -o a.png", lambda fit: fit.influence(), "influence"
    ),
    "ten folds": Feature({"cv": 10}, "fit --cv 10", lambda fit: fit.performance, "roc"),
    "L1 by cross-validation": Feature({"l1": "cv"}, "fit --l1 cv", view="path"),
    "200 resamples": Feature(
        {}, "fit --bootstrap 200", lambda fit: fit.bootstrap(200), "resamples"
    ),
}


def table_of(rows):
    """Ten columns of numbers and two of text."""
    X, y = random_rows(5, rows, len(COLUMNS))
    table = pd.DataFrame(X.round(3), columns=COLUMNS).assign(y=y)
    for name in ("c3", "c9"):
        table[name] = np.array([*"pqrs"])[np.digitize(table[name], [-1, 0, 1])]
    return table


def in_the_library(feature, table):
    return best_times(
        2, lambda: feature.call(lrviz.fit(table[COLUMNS], table["y"], **feature.settings))
    )[0]


def on_the_command_line(feature, path):
    words = [FORMULA if word == "FORMULA" else word for word in feature.flags.split()]
    return timed(partial(python, path.parent, "-m", "lrviz", *words, path, "--target", "y"))[0]


def in_the_window(feature, path):
    """From a table that is open, until all views are whole again."""
    window = opened({})
    window.opener.open(Request(path, selection=Selection("y")))
    store, playback = window.store, window.playback
    wait_until(lambda: store.experiment.source and playback.idle)
    store.look(drawer=None)
    store.change(l2=0.1)
    wait_until(lambda: playback.idle)

    def change():
        store.change(**with_cv_understood({"l2": 0.0} | feature.settings))
        store.look(drawer=feature.view)
        wait_until(lambda: playback.idle)

    cost = painted(change) / 1000
    window.shut()
    return cost


def main(words):
    ways = "library", "command", "window"
    print_headings("feature", *(f"{way}, {rows:,}" for way in ways for rows in SIZES))
    with tempfile.TemporaryDirectory() as folder:
        tables = [table_of(rows) for rows in SIZES]
        paths = [Path(folder, f"{len(table)}.csv") for table in tables]
        for table, path in zip(tables, paths, strict=True):
            table.to_csv(path, index=False)
        plain = "y ~ " + " + ".join(COLUMNS)
        peers = [
            best_times(3, lambda table=table: smf.logit(plain, table).fit(disp=0).summary())[0]
            for table in tables
        ]
        print_row(
            "statsmodels' plain fit", *(f"{1000 * each:,.0f} ms" for each in peers), *[""] * 4
        )
        for name, feature in FEATURES.items():
            if is_chosen(name, words):
                costs = [
                    [time(feature, each) for each in inputs]
                    for time, inputs in (
                        (in_the_library, tables),
                        (on_the_command_line, paths),
                        (in_the_window, paths),
                    )
                ]
                print_row(name, *(f"{each:.1f}×" for each in (np.array(costs) / peers).ravel()))
