"""Times `lrviz predict` against pandas reading and writing. Give numbers of rows for other sizes.

Each is a whole process, start-up included. pandas copies the input table, and so writes fewer
columns than lrviz, which adds two probabilities at full precision and the prediction.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import lrviz
from tests.benchmarks.reading import customers
from tests.benchmarks.timing import best_times, goal, print_headings, print_row, python

TURNS = 3
PREDICT = "-m", "lrviz", "predict", "model.json", "new.csv", "-o", "scored.csv"
COPY = "-c", "import pandas; pandas.read_csv('new.csv').to_csv('copy.csv', index=False)"


def main(arguments: list[str]) -> None:
    known = customers(10_000).dropna()
    print_headings("`lrviz predict`", "lrviz, s", "pandas, s", "ratio", "goal")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lrviz.fit(known.drop(columns="bought"), known["bought"]).export(folder / "model.json")
        jobs = partial(python, folder, *PREDICT), partial(python, folder, *COPY)
        for rows in list(map(int, arguments)) or [300, 1_000_000]:
            customers(rows).to_csv(folder / "new.csv", index=False)
            ours, theirs = best_times(TURNS, *jobs)
            assert (folder / "scored.csv").read_bytes().count(b"\n") == rows + 1
            figures = f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}×"
            print_row(f"{rows:,} rows", *figures, goal(ours / theirs, most=1.5))


if __name__ == "__main__":
    main(sys.argv[1:])
