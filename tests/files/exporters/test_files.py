"""What every export says, that names stay text, and that a write is whole or not at all."""

import csv
import errno
import io
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnx
import openpyxl
import pandas as pd
import pytest
from markdown_it import MarkdownIt
from numpy.testing import assert_allclose
from pypdf import PdfReader

import lrviz
from lrviz.files.atomic import replacing
from lrviz.files.exporters import EXPORTERS, clipboard_table
from lrviz.files.exporters.csv_out import with_predictions, write_csv
from lrviz.files.exporters.model_file import read_model
from tests.problems import random_rows

FORMAT_1 = Path(__file__).parents[2] / "samples" / "model_format_1.json"
NAMES = ["=1+1", '"a"; --', "b\n@c\td", r"\input{x}%", "中文", "[a](b)|<i>*c*", "<r>&</r>"]


@pytest.fixture(scope="module")
def hostile():
    X, y = random_rows(0, columns=len(NAMES))
    return lrviz.fit(pd.DataFrame(X, columns=NAMES), np.array(["+a", "@b"])[y])._described


def text_of(model, suffix):
    content = EXPORTERS[suffix].render(model)
    if suffix == ".xlsx":
        return str(list(openpyxl.load_workbook(io.BytesIO(content))["About"].values))
    if suffix == ".onnx":
        properties = onnx.load_from_string(content).metadata_props
        return str({each.key: each.value for each in properties if each.key != "lrviz"})
    assert EXPORTERS[suffix].is_text
    return content.decode("utf-8-sig")


def written(frame):
    file = io.BytesIO()
    write_csv(frame, file)
    return file.getvalue().decode("utf-8-sig")


@pytest.mark.parametrize("suffix", [*(each for each in EXPORTERS if each != ".json"), "clipboard"])
def test_an_export_says_how_it_was_fitted(suffix):
    X, y = random_rows(0, columns=1)
    frame = pd.DataFrame({"income": X[:, 0], "flat": 1.0})
    labels = np.array(["kept", "lost"])[y]
    options = {"l2": 0.125, "threshold": 0.375, "optimiser": "gd", "steps": 2}
    model = lrviz.fit(frame, labels, **options)._described
    text = clipboard_table(model) if suffix == "clipboard" else text_of(model, suffix)
    gap = f"{model.run.loss_above_optimum:.3g} above the optimum"
    facts = ["income, flat", "300 rows used", "kept, lost", "positive", "0.375", "L2 0.125"]
    wanted = [*facts, "constant: ", "Step 2 of a run", gap]
    assert [each for each in wanted if each not in text] == []


def test_the_csv_is_one_table_with_every_digit_and_no_formula(hostile):
    rows = list(csv.DictReader(io.StringIO(text_of(hostile, ".csv"))))
    assert [row["term"] for row in rows[1:]] == ["'=1+1", *NAMES[1:]]
    assert {row["class"] for row in rows} == {"'@b"}
    assert [float(row["estimate"]) for row in rows] == [c.estimate for c in hostile.coefficients]


def test_the_clipboard_has_a_line_for_each_term(hostile):
    lines = clipboard_table(hostile).split("\n\n")[0].splitlines()
    _, _, *rows = csv.reader(lines, delimiter="\t")
    assert [row[1] for row in rows] == ["'=1+1", NAMES[1], r"b\n@c\td", *NAMES[3:]]
    assert [float(row[2]) for row in rows] == [c.estimate for c in hostile.coefficients[1:]]


def test_markdown_shows_names_as_they_are(hostile):
    tokens = MarkdownIt().enable("table").parse(text_of(hostile, ".md"))
    pieces = [piece for token in tokens for piece in token.children or []]
    assert {piece.type for piece in pieces} == {"text", "strong_open", "strong_close"}
    assert {*NAMES, r"b\n@c\td"} - {piece.content for piece in pieces} == {NAMES[2]}


def test_latex_has_no_command_from_a_name(hostile):
    text = text_of(hostile, ".tex")
    assert r"\input" not in text
    assert r"\textbackslash{}input\{x\}\% & $" in text
    whole = text.replace(r"\allowbreak{}", "")
    assert r"{[}a{]}(b)\textbar{}\textless{}i\textgreater{}{*}c{*} & $" in whole


def penguins():
    table = lrviz.read_table(files("lrviz.resources") / "samples" / "penguins.csv").dropna()
    return table.drop(columns="species"), table["species"]


def signs():
    names = ["β ≥ 2 Ω", "x₁²", "中文 ½ ą ð é ç Ж 😀", "a_very_long_name_" * 5, "−1 – 2 -- 3"]
    X, y = random_rows(0, columns=len(names))
    return pd.DataFrame(X * [1e12, 1e-12, 1, 1, 1], columns=names), y


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
@pytest.mark.parametrize("model", ["probit", "softmax"])
@pytest.mark.parametrize("rows", [penguins, signs])
def test_pdflatex_sets_the_table_within_the_margins(rows, model, tmp_path):
    X, y = rows()
    lrviz.fit(X, y == y[0] if model == "probit" else y, model).export(tmp_path / "table.tex")
    document = r"\documentclass{article}\begin{document}\input{table}\end{document}"
    command = ["pdflatex", "-interaction=nonstopmode", "-jobname=paper", document]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout
    assert not re.search("Overfull|too large", run.stdout), run.stdout
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "paper.pdf").pages)
    assert ("β≥2" if rows is signs else "Gentoo" * (model == "softmax")) in text.replace(" ", "")


@pytest.mark.parametrize("suffix", [".json", ".csv", ".md", ".tex", ".xlsx", "text", "clipboard"])
def test_an_odds_ratio_comes_with_its_own_interval(suffix):
    # Woolf's interval for a table of 30, 10, 10 and 20 is 6 × exp(±1.96·√(17/60)).
    x, y = np.repeat([0, 0, 1, 1], [30, 10, 10, 20]), np.repeat([0, 1, 0, 1], [30, 10, 10, 20])
    fit = lrviz.fit(x, y)
    if suffix == ".xlsx":
        book = openpyxl.load_workbook(io.BytesIO(EXPORTERS[suffix].render(fit._described)))
        text = str(list(book["Coefficients"].values))
    else:
        others = {"text": repr(fit), "clipboard": clipboard_table(fit._described)}
        text = others.get(suffix) or text_of(fit._described, suffix)
    assert re.search(r"2\.113[78]\d*\D+17\.03", text)


def test_text_beyond_ascii_is_marked_for_excel():
    for cells, start in ((["a"], b"x\n"), (["é"], b"\xef\xbb\xbfx\n")):
        write_csv(pd.DataFrame({"x": cells}), file := io.BytesIO())
        assert file.getvalue().startswith(start)


def test_a_file_without_write_bits_is_never_replaced(tmp_path):
    (path := tmp_path / "model.json").write_text("kept")
    path.chmod(0o444)
    with pytest.raises(lrviz.InputError, match="write-protected"):
        lrviz.fit(*random_rows(0)).export(path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["kept"]


def test_any_measure_of_a_model_file_may_be_null(tmp_path):
    lrviz.fit(*random_rows(0)).export(path := tmp_path / "model.json")
    whole = json.loads(path.read_bytes())
    for name in ("aic", "bic", "lr_statistic", "lr_df", "lr_p_value"):
        path.write_text(json.dumps(whole | {"goodness": whole["goodness"] | {name: None}}))
        assert "McFadden" in (text := repr(lrviz.load_model(path)))
        assert "None" not in text


def test_a_long_latex_table_goes_on_in_a_second():
    text = text_of(lrviz.fit(*random_rows(0, columns=40), l2=1)._described, ".tex")
    assert [text.count(each) for each in (r"\begin{table}", "raggedright x", "penalty:")] == [
        2,
        40,
        1,
    ]


def test_the_workbook_has_no_formula_from_a_name(hostile):
    book = openpyxl.load_workbook(io.BytesIO(EXPORTERS[".xlsx"].render(hostile)))
    assert [cell.value for cell in book["Coefficients"]["B"][2:]] == NAMES
    assert {cell.data_type for sheet in book for cell in sheet["A"] if cell.value} == {"s"}


@pytest.mark.parametrize("cell", ["=1+1", " =A1", "\t@SUM(1)", "-1+1", "+cmd|x", "-A1", "＝1"])
def test_a_formula_is_written_as_text(cell):
    rows = csv.reader(io.StringIO(written(pd.DataFrame({cell: ["a", cell]}))))
    assert list(rows) == [["'" + cell], ["a"], ["'" + cell]]


def test_ordinary_cells_are_written_as_they_are():
    cells = ["-1.5", "+1e-3", "-1,5", "-5%", "-$3", "-", "+", "a=b", 'x"y', "a\r\nb", "", "007"]
    rows = csv.reader(io.StringIO(written(pd.DataFrame({"a": cells})), newline=""))
    assert [cell for (cell,) in rows] == ["a", *cells]


def test_every_kind_of_column_is_written():
    frame = pd.DataFrame(
        {
            "float": [-0.1 - 0.2, np.nan, -np.inf],
            "whole": pd.array([-1, None, 3], "Int64"),
            "truth": [True, False, True],
            "level": pd.Categorical(["=a", None, "b"]),
            "mixed": [-2.5, None, "c"],
        }
    )
    lines = ["-0.30000000000000004,-1,True,'=a,-2.5", ",,False,,", "-inf,3,True,b,c"]
    assert written(frame).splitlines()[1:] == lines
    assert written(frame[:0]) == "float,whole,truth,level,mixed\n"


def test_predictions_displace_no_column_and_skip_a_row_that_overflows():
    model = read_model(FORMAT_1)
    frame = pd.DataFrame({"predicted": ["x", "y"]}, index=[7, 7])
    columns = np.array([[0, 0], [48, 1e200], [220, 1e200]], float)
    scored = with_predictions(frame, model.estimate, model.decision, columns)
    assert list(scored) == ["predicted_input", "p_Adelie", "p_Chinstrap", "p_Gentoo", "predicted"]
    assert scored.notna().sum(axis=1).tolist() == [5, 1]


def test_format_1_opens_and_predicts_as_it_did():
    fit = lrviz.load_model(FORMAT_1)
    row = pd.DataFrame({"island": ["Dream"], "bill_length_mm": [45], "flipper_length_mm": [200]})
    assert_allclose(
        fit.predict_proba(row), [[0.22838752898308, 0.72498192556541, 0.04663054545151]], 0, 1e-12
    )
    assert fit.classes == ["Adelie", "Chinstrap", "Gentoo"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:500], "not a whole lrviz model"),
        (lambda text: '{"cells": []}', "not a whole lrviz model"),
        (lambda text: json.dumps(json.loads(text) | {"degree": 3}), "does not match"),
        (lambda text: json.dumps(json.loads(text) | {"format": 3}), "newer lrviz"),
    ],
)
def test_a_spoilt_model_file_is_refused(spoil, message, tmp_path):
    (tmp_path / "model.json").write_text(spoil(FORMAT_1.read_text()))
    with pytest.raises(lrviz.InputError, match=message):
        lrviz.load_model(tmp_path / "model.json")


def test_a_missing_extra_says_how_to_install_it(hostile, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    monkeypatch.delitem(sys.modules, "lrviz.files.exporters.as_onnx", raising=False)
    with pytest.raises(lrviz.InputError, match="pip install onnx"):
        EXPORTERS[".onnx"].render(hostile)


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "model.json"
    path.write_text("earlier")
    return path


def test_a_full_disk_leaves_the_earlier_file(earlier, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(lrviz.InputError, match="No space left"):
        lrviz.load_model(FORMAT_1).export(earlier)
    assert [path.read_text() for path in earlier.parent.iterdir()] == ["earlier"]


def test_a_cancel_leaves_the_earlier_file(earlier):
    def cancelled():
        with replacing(earlier) as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cancelled()
    assert [path.read_text() for path in earlier.parent.iterdir()] == ["earlier"]


def test_a_kill_leaves_the_earlier_file(earlier):
    script = (
        "import pathlib, sys\nfrom lrviz.files.atomic import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as file:\n"
        "    file.write(bytes(100_000)); print('writing', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, earlier], **pipes) as writer:
        assert writer.stdout.readline().strip() == b"writing"
        writer.kill()
    assert earlier.read_text() == "earlier"


def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "model.json")
    with pytest.raises(lrviz.InputError, match="a pipe"):
        lrviz.load_model(FORMAT_1).export(tmp_path / "model.json")
    assert (tmp_path / "model.json").is_fifo()


def test_a_write_keeps_a_link_and_the_permissions(earlier):
    earlier.chmod(0o600)
    link = earlier.with_name("link.json")
    link.symlink_to(earlier)
    lrviz.load_model(FORMAT_1).export(link)
    assert link.is_symlink()
    assert read_model(earlier) == read_model(FORMAT_1)
    assert earlier.stat().st_mode & 0o777 == 0o600
