import csv
import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import lrviz
from lrviz.cli import main
from tests.problems import random_rows

SAMPLES = Path(__file__).parents[1] / "files" / "tables" / "samples"


@pytest.fixture
def fit(tmp_path):
    X, y = random_rows(0, columns=1)
    frame = pd.DataFrame({"debt": X[:, 0], "town": np.resize(["Bern", "01", "=Chur"], len(y))})
    fit = lrviz.fit(frame, np.array(["no", "yes"])[y])
    fit.export(tmp_path / "model.json")
    return fit


@pytest.fixture
def predict(tmp_path, capsysbinary):
    def run(table, *flags):
        if isinstance(table, str):
            (tmp_path / "new.csv").write_bytes(table.encode())
            table = tmp_path / "new.csv"
        status = main(["predict", str(tmp_path / "model.json"), str(table), *map(str, flags)])
        out, notes = capsysbinary.readouterr()
        return status, list(csv.reader(io.StringIO(out.decode(), newline=""))), notes.decode()

    return run


def test_every_row_and_cell_is_kept(fit, predict):
    text = (
        'id,town,,debt,remark\n007,bern ,1e3,-1.50,"a,\n,\nb"\n008,Zug,,2,NA\n,,,,\n\n'
        "009,Bern,,NA,-5\n12345678901234567890,01,,+3,\nlast,,,,\n"
    )
    status, rows, notes = predict(text)
    assert status == 0
    assert [row[:5] for row in rows] == [row for row in csv.reader(io.StringIO(text)) if row]
    assert rows[0][5:] == ["p_no", "p_yes", "predicted"]
    known = pd.DataFrame({"debt": [-1.5, 3], "town": ["Bern", "01"]})
    assert_allclose(np.array([rows[1][5:7], rows[5][5:7]], float), fit.predict_proba(known), 1e-14)
    assert [row[7] for row in rows[1:]] == [
        fit.predict(known)[0], "", "", "", fit.predict(known)[1], "",
    ]  # fmt: skip
    assert "1 row where “debt” is missing" in notes
    assert "“Zug”, which the model has not seen" in notes
    assert "2 rows of empty cells or footnotes" in notes


def test_a_formula_stays_text_and_is_still_scored(fit, predict):
    _, rows, _ = predict("debt,town,@x\n-1,=Chur,=1+1\n-2,Bern,-2\n")
    assert [row[:3] for row in rows] == [
        ["debt", "town", "'@x"], ["-1", "'=Chur", "'=1+1"], ["-2", "Bern", "-2"],
    ]  # fmt: skip
    assert all(row[-1] for row in rows)


def test_a_level_is_known_where_its_column_reads_as_numbers(fit, predict):
    _, rows, notes = predict("debt,town\n1,01\n2,01\n")
    assert all(row[-1] for row in rows)
    assert notes == ""


@pytest.mark.parametrize(
    "name",
    [path.name for path in sorted(SAMPLES.iterdir()) if path.suffix in (".csv", ".txt", ".xlsx")],
)
def test_each_prediction_stands_beside_its_own_row(name, predict, tmp_path):
    table = lrviz.read_table(SAMPLES / name)
    X = table.iloc[:, :-1].select_dtypes("number").drop(columns="row names", errors="ignore")
    fit = lrviz.fit(X, table.iloc[:, -1], l2=0.1)
    fit.export(tmp_path / "model.json")
    assert predict(SAMPLES / name, "-o", tmp_path / "out.csv")[:2] == (0, [])
    scored = lrviz.read_table(tmp_path / "out.csv")
    pd.testing.assert_frame_equal(scored[table.columns], table)
    assert_allclose(scored.iloc[:, -3:-1], fit.predict_proba(X), 1e-12)
    assert list(scored["predicted"]) == list(fit.predict(X))


def test_truth_values_are_read_back_as_they_were_fitted(predict, tmp_path):
    X = pd.DataFrame({"owner": [True] * 3 + [False] * 3})
    lrviz.fit(X, [1, 1, 0, 0, 0, 1]).export(tmp_path / "model.json")
    _, rows, _ = predict("id,owner\n1,True\n2,FALSE\n3,\n")
    assert [row[-1] for row in rows[1:]] == ["1", "0", ""]


def test_a_row_on_the_threshold_is_not_positive(predict, tmp_path):
    table = lrviz.read_table(Path(__file__).parents[1] / "samples" / "ties.csv")
    lrviz.fit(table[["x"]], table["y"]).export(tmp_path / "model.json")
    _, rows, _ = predict('x\n-1\n0\n""\n1\n')
    assert [row[-1] for row in rows[1:]] == ["0", "0", "", "1"]
    assert rows[2] == ["0", "0.5", "0.5", "0"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("debts,town\n1,Bern\n", "no column “debt”"), ("debt,town\n1,a\n2,b\n3o,c\n", "“3o”")],
)
def test_bad_input_is_named_and_leaves_the_earlier_output(text, message, fit, predict, tmp_path):
    (tmp_path / "out.csv").write_text("earlier")
    status, _, notes = predict(text, "-o", tmp_path / "out.csv")
    assert status == 2
    assert message in notes
    assert (tmp_path / "out.csv").read_text() == "earlier"


@pytest.mark.parametrize("name", ["new.csv", "link.csv", "model.json"])
def test_an_input_is_never_overwritten(name, fit, predict, tmp_path):
    (tmp_path / "new.csv").write_text("debt,town\n1,Bern\n")
    (tmp_path / "link.csv").symlink_to(tmp_path / "new.csv")
    before = (tmp_path / name).read_bytes()
    status, _, notes = predict(tmp_path / "new.csv", "-o", tmp_path / name)
    assert (status, (tmp_path / name).read_bytes()) == (2, before)
    assert name in notes
