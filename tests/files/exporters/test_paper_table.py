"""The paper's table: its numbers, and its text in every format."""

import shutil
import subprocess
from io import StringIO

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from markdown_it import MarkdownIt

import lrviz
from lrviz.cli import main
from lrviz.core.base.digits import interval_text
from tests.core.data.test_formula import table
from tests.files.exporters.test_runnable import HOSTILE

NUMBERS = ["odds_ratio", "ci_low", "ci_high", "p_value"]


def test_its_numbers_are_those_of_separate_fits_in_the_chosen_units():
    X, y = table(0)
    fit = lrviz.fit(X, y, terms="a + log(b) + f + poly(k, 2)", reference={"f": "r"})
    ours = fit.paper_table(per={"A": 10}).set_index("row")
    assert list(ours.index) == ["a, per 10", "b, doubled", "f", "r", "p", "q", "poly(k, 2)"]
    parts = {"a, per 10": "I(a / 10)", "b, doubled": "np.log2(b)", "q": "C(f, Treatment('r'))"}
    for row, term in parts.items():
        for side, terms in (
            ("unadjusted", term),
            ("adjusted", "+".join([*parts.values(), "k + I(k**2)"])),
        ):
            theirs = smf.logit(f"y ~ {terms}", X.assign(y=y)).fit(disp=0)
            name = term + "[T.q]" * (row == "q")
            wanted = [
                *np.exp([theirs.params[name], *theirs.conf_int().loc[name]]),
                theirs.pvalues[name],
            ]
            assert ours.loc[row, [f"{side}_{each}" for each in NUMBERS]].tolist() == pytest.approx(
                wanted
            )
    assert ours.loc["r", ["cases", "events"]].tolist() == [(X.f == "r").sum(), y[X.f == "r"].sum()]
    assert np.isnan(ours.loc["poly(k, 2)", "adjusted_odds_ratio"])
    assert ours.loc["poly(k, 2)", "adjusted_p_value"] == fit.term_tests()["p_value"][3]
    with pytest.raises(lrviz.InputError, match="not a straight line"):
        fit.paper_table(per={"k": 2})


@pytest.mark.parametrize(
    ("numbers", "text"),
    [
        ((0.6412, 0.549, 0.751), "0.64 (0.55–0.75)"),
        ((0.9996, 0.9993, 0.9999), "0.9996 (0.9993–0.9999)"),
        ((2.0, 1.002, 4.0), "2.000 (1.002–4.000)"),
        ((250.4, 0.004, 3e7), "250 (0.0040–3.0e7)"),
    ],
)
def test_a_ratio_has_the_digits_that_show_its_side_of_one(numbers, text):
    assert interval_text(*numbers, ratio=True) == text


@pytest.fixture(scope="module")
def hostile():
    X, y = table(1, classes=3)
    X["<b>f</b>"] = np.resize(HOSTILE, len(y))
    return lrviz.fit(X, y, terms="`<b>f</b>` + g * a")


def test_names_stay_text_in_html_markdown_and_csv(hostile, tmp_path):
    for suffix in (".html", ".md", ".csv"):
        hostile.export(tmp_path / f"t{suffix}", paper=True)
    texts = {each.suffix: each.read_text(encoding="utf-8-sig") for each in tmp_path.iterdir()}
    for page in (texts[".html"], MarkdownIt().enable("table").render(texts[".md"])):
        assert page.count("&lt;b&gt;f&lt;/b&gt;") == 2
        assert page.count("<tr>") == 1 + 2 * (1 + 8 + 3 + 1 + 2)
        assert "<r>" not in page
    assert "'=1+1" in pd.read_csv(StringIO(texts[".csv"]))["row"].tolist()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_sets_it_within_the_margins(hostile, tmp_path):
    hostile.export(tmp_path / "t.tex", paper=True)
    (tmp_path / "m.tex").write_text(
        r"\documentclass{article}\begin{document}\input{t}\end{document}"
    )
    command = ["pdflatex", "-interaction=nonstopmode", "m"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0
    assert "Overfull" not in done.stdout


def test_the_command_prints_tests_and_writes_the_table_and_the_covariance(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    X, y = table(0)
    X.assign(y=y, b=np.where(X.index % 2, np.nan, X.b)).to_csv("t.csv", index=False)
    flags = "--terms a+f --reference f=r --per a=10 --tests --export t.md --covariance v.csv"
    assert main(["fit", "t.csv", "--target", "y", *flags.split()]) == 0
    fit, printed = lrviz.fit(X, y, terms="a + f", reference={"f": "r"}), capsys.readouterr().out
    assert "400 rows used" in printed
    assert f"{fit.term_tests()['statistic'][1]:.5g}" in printed
    assert "a, per 10" in (tmp_path / "t.md").read_text(encoding="utf-8")
    assert pd.read_csv("v.csv", index_col=0).to_numpy() == pytest.approx(fit.covariance.to_numpy())
