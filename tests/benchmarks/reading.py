"""Times the table reader against `pandas.read_csv`, and weighs whole processes on a huge table.

pandas is told how each file is written; lrviz works it out. pandas keeps text in pyarrow if that is
installed, which lrviz does not need: both ways are timed. Give words to run only the cases whose
names contain one of them.
"""

import importlib.util
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from lrviz.files.tables import read_table
from tests.benchmarks.timing import best_times, cost_of, goal, is_chosen, print_headings, print_row

ROWS, HUGE = 1_000_000, 10_000_000
TURNS = 7
AWKWARD = {"sep": ";", "decimal": ","}
PANDAS = "import pandas; pandas.read_csv('table.csv')"
# name: (the process, the most megabytes that it should take)
USES = {
    "open": (
        "from lrviz.files import prepare, proposal, selection, tables\n"
        "table = tables.read_file('table.csv')\n"
        "offer = proposal.propose(table, selection.Selection())\n"
        "prepare.pool_for(table, offer.selection, {})",
        1300,
    ),
    "`lrviz fit`": ("from lrviz.cli import main; assert not main(['fit', 'table.csv'])", 2500),
}


class Form(NamedTuple):
    name: str
    spelling: dict  # how pandas writes the file, and reads it
    title: str = ""
    grouped: bool = False  # with a thousands mark in every income
    most: float | None = 1.5  # times pandas' time


FORMS = [
    Form("clean", {}),
    Form("a title, semicolons, decimal commas", AWKWARD, "Spring campaign;;;;;\n;;;;;\n"),
    Form("thousands marks", {}, grouped=True, most=None),
]


def customers(rows):
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "age": random.integers(18, 90, rows),
            "income": random.lognormal(8, 0.5, rows).round(2),
            "debt": random.normal(size=rows).round(6),
            "score": np.where(random.random(rows) < 0.01, np.nan, random.random(rows).round(4)),
            "region": random.choice(["north", "south", "east", "west"], rows),
            "bought": random.choice(["yes", "no"], rows),
        }
    )


def write(path, form):
    """Gives what pandas must be told."""
    table = customers(ROWS)
    if form.grouped:
        table["income"] = table["income"].map("{:,.2f}".format)
    path.write_bytes((form.title + table.to_csv(index=False, **form.spelling)).encode())
    thousands = "," if form.grouped else None
    return form.spelling | {"skiprows": form.title.count("\n") or None, "thousands": thousands}


def write_huge(path, labels):
    """One block of rows many times over, as writing them all would take longest."""
    random = np.random.default_rng(0)
    block = pd.DataFrame(random.normal(size=(HUGE // 40, 2)).round(6), columns=["a", "b"])
    block["y"] = np.take(labels, block["a"] - block["b"] > random.logistic(size=len(block)))
    header, body = block.to_csv(index=False).encode().split(b"\n", 1)
    with path.open("wb") as file:
        file.writelines([header, b"\n", *[body] * 40])


def time_forms(path, forms):
    storages = ["python", "pyarrow"] if importlib.util.find_spec("pyarrow") else ["python"]
    print_headings(f"{ROWS:,} rows", "text kept in", "lrviz, s", "pandas, s", "ratio", "goal")
    for form in forms:
        jobs = partial(read_table, path), partial(pd.read_csv, path, **write(path, form))
        for storage in storages:
            with pd.option_context("mode.string_storage", storage):
                pd.testing.assert_frame_equal(*(job() for job in jobs))
                ours, theirs = best_times(TURNS, *jobs)
            aim = goal(ours / theirs, most=form.most) if form.most else ""
            figures = f"{ours:.3f}", f"{theirs:.3f}", f"{ours / theirs:.2f}×"
            print_row(form.name, storage.capitalize(), *figures, aim)


def weigh_huge(path, kinds):
    print_headings(f"{HUGE:,} rows", "s", "ratio to `read_csv`", "peak, MB", "ratio", "goal")
    for kind, labels in kinds.items():
        write_huge(path, labels)
        theirs = cost_of(path.parent, PANDAS)
        for use, (code, most) in USES.items():
            seconds, megabytes = cost_of(path.parent, code)
            print_row(
                f"{use}, {kind}",
                f"{seconds:.1f}",
                f"{seconds / theirs.seconds:.2f}×",
                f"{megabytes:,.0f}",
                f"{megabytes / theirs.megabytes:.2f}×",
                goal(megabytes, most=most, unit=" MB"),
            )


def main(arguments: list[str]) -> None:
    kinds = {"text labels": ["no", "yes"], "0/1 labels": [0, 1]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        if forms := [form for form in FORMS if is_chosen(form.name, arguments)]:
            time_forms(path, forms)
        if kinds := {kind: each for kind, each in kinds.items() if is_chosen(kind, arguments)}:
            weigh_huge(path, kinds)


if __name__ == "__main__":
    main(sys.argv[1:])
