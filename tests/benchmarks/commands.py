"""Times whole `lrviz` processes, start-up included, against a peer's in the same run.

The peer of `lrviz fit` is a script that reads the file with pandas, which is told its spelling,
and prints statsmodels' summary. Give words to run only the cases whose names contain one of them.
"""

import sys
import tempfile
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from lrviz.files.exporters import EXPORTERS
from tests.benchmarks.reading import AWKWARD, customers
from tests.benchmarks.timing import best_times, goal, is_chosen, print_headings, print_row, python

SMALL, LARGE = 300, 1_000_000
TURNS = {SMALL: 5, LARGE: 3}
SCRIPT = """
import pandas as pd, statsmodels.api as sm
table = pd.read_csv("table.csv", **{told!r}).dropna()
y = pd.factorize(table.pop({target!r}), sort=True)[0]
X = sm.add_constant(pd.get_dummies(table, drop_first=True, dtype=float))
print(sm.{model}(y, X).fit(disp=0).summary())
"""
CHINESE = {
    "age": "年龄", "income": "收入", "debt": "负债", "score": "评分", "region": "地区",
    "bought": "是否购买", "north": "北部", "south": "南部", "east": "东部", "west": "西部",
    "yes": "是", "no": "否",
}  # fmt: skip


@dataclass(frozen=True)
class Case:
    name: str
    rows: int = SMALL
    spelling: dict = field(default_factory=dict)  # how pandas writes the file, and reads it
    target: str = "bought"
    model: str = "Logit"
    numbers_only: bool = False

    def write(self, folder):
        table = customers(self.rows)
        chance = 1 / (1 + np.exp(table["debt"] - (table["age"] - 50) / 20))
        table["bought"] = np.where(np.random.default_rng(1).random(self.rows) < chance, "yes", "no")
        if self.numbers_only:
            table = table[["age", "income", "debt"]].assign(bought=1 * (table["bought"] == "yes"))
        if "encoding" in self.spelling:
            table = table.replace(CHINESE).rename(columns=CHINESE)
        table.to_csv(folder / "table.csv", index=False, **self.spelling)

    def ours(self, folder, *flags):
        return partial(
            python, folder, "-m", "lrviz", "fit", "table.csv", "--target", self.target, *flags
        )

    def peer(self, folder):
        script = SCRIPT.format(told=self.spelling, target=self.target, model=self.model)
        return partial(python, folder, "-c", script)


CASES = [
    Case("numbers", numbers_only=True),
    Case("text columns and gaps"),
    Case("semicolons and decimal commas", spelling=AWKWARD),
    Case("Chinese in GBK", spelling={"encoding": "gbk"}, target=CHINESE["bought"]),
    Case("four classes", target="region", model="MNLogit"),
    Case("text columns and gaps", LARGE),
]


def compare(turns, peer_name, peer, commands, least=None):
    """Several commands may share the turns of one peer."""
    *ours, theirs = best_times(turns, *commands.values(), peer)
    for name, seconds in zip(commands, ours, strict=True):
        aim = goal(theirs / seconds, least=least) if least else ""
        figures = f"{theirs:.2f}", f"{theirs / seconds:.1f}×"
        print_row(name, f"{seconds:.2f}", peer_name, *figures, aim)


def main(arguments: list[str]) -> None:
    script = "pandas and statsmodels"
    print_headings("command", "lrviz, s", "peer", "its s", "times as fast", "goal")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if is_chosen("help", arguments):
            asking = {"`--help`": partial(python, folder, "-m", "lrviz", "--help")}
            compare(9, "`import numpy`", partial(python, folder, "-c", "import numpy"), asking)
        for case in CASES:
            if is_chosen(title := f"`fit`, {case.rows:,} rows: {case.name}", arguments):
                case.write(folder)
                least = 2 if case.rows == SMALL else None
                compare(
                    TURNS[case.rows], script, case.peer(folder), {title: case.ours(folder)}, least
                )
        if is_chosen("export", arguments):
            case = CASES[1]
            case.write(folder)
            exporting = {
                f"`fit --export model{suffix}`": case.ours(folder, "--export", f"model{suffix}")
                for suffix in EXPORTERS
            }
            compare(3, script, case.peer(folder), exporting)


if __name__ == "__main__":
    main(sys.argv[1:])
