"""Each runnable export is run, and held to lrviz's own probabilities and decisions."""

import io
import runpy
import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import cache
from itertools import product
from pathlib import Path

import duckdb
import numpy as np
import onnx
import onnxruntime
import openpyxl
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone

import lrviz
from lrviz.core.models import MODELS
from tests.problems import random_rows

BINARY = [name for name, model in MODELS.items() if model.binary]
MANY = [name for name in MODELS if name not in BINARY]
HOSTILE = ["=1+1", 'it\'s "x"; --', "two\nlines", "\\input{x}", "中文*?", "<r>&</r>", "{0}"]
TIES = Path(__file__).parents[2] / "samples" / "ties.csv"


def mixed_rows(classes):
    X, y = random_rows(1, rows=240, columns=4, classes=classes, strength=2)
    frame = pd.DataFrame(
        {
            "year": 2000 + 5 * X[:, 0],
            "town": np.array(["Aarau", "Bern", "Chur"])[np.digitize(X[:, 1], [-0.5, 0.5])],
            "debt": X[:, 2],
            "rank": np.digitize(X[:, 3], [0]) + 1,
        }
    )
    return frame, np.array(["a", "b", "c"])[y]


def mixed(model, degree=3, **options):
    X, y = mixed_rows(2 if model in BINARY else 3)
    fit = lrviz.fit(X, y, model, degree=degree, categorical=["rank"], **options)
    far = X[:6].assign(debt=[1e6, -1e6, 40, -40, 9, -9], year=[2000, 1e5, -1e5, 2000, 2030, 1970])
    odd = X[:4].assign(debt=[np.nan, 0, 0, 0], town=["Bern", "Zug", None, "BERN"])
    return fit, pd.concat([far, odd, X[:40]], ignore_index=True)


def shaped(model, terms):
    """The first rows are beyond the range, or under a logarithm's or a root's floor."""
    X, y = mixed_rows(2 if model in BINARY else 3)
    X["size"] = np.exp(np.sin(np.arange(len(X))))
    fit = lrviz.fit(X, y, model, terms=terms, reference={"town": "Chur"} if "town" in terms else {})
    far = X[:6].assign(size=[0, -1, -3, 50, 1e-9, 1], year=[2000, 2000, 2000, 2100, 1900, 2030])
    used = [feature.name for feature in fit._described.features]
    return fit, pd.concat([far, X[:20]], ignore_index=True)[used]


def hostile():
    X, y = random_rows(2, columns=len(HOSTILE), classes=len(HOSTILE))
    names = np.array(HOSTILE)
    frame = pd.DataFrame(X, columns=HOSTILE).assign(predicted=names[np.arange(len(y)) % 7])
    return lrviz.fit(frame, pd.Series(names[y], name="coding: utf-7\nx"), l2=0.1), frame[:14]


def exact_labels():
    X, y = random_rows(4, columns=1)
    frame = pd.DataFrame({"x": X[:, 0], "gene": np.resize(["AA", "Aa", "aa"], len(y))})
    frame["version"] = np.resize(["1.1", "1.10", "1.2", "01"], len(y))
    return lrviz.fit(frame, y.astype(str), categorical=["version"]), frame[:12]


def ties(model, **options):
    table = lrviz.read_table(TIES)
    return lrviz.fit(table[["x"]], table["y"].astype(str), model, **options), table[["x"]][::4]


def equal_scores(model):
    X = pd.DataFrame({"x": [-1.0, 1.0] * 3})
    return lrviz.fit(X, list("aabbcc"), model), X[:2]


def plain(columns, model="logit", classes=2, shift=0.0):
    X, y = random_rows(3, columns=columns, classes=classes)
    X = pd.DataFrame(X + shift).add_prefix("c")
    return lrviz.fit(X, y.astype(str), model, l2=0.1), X[:5]


CASES = {
    **{model: lambda model=model: mixed(model) for model in BINARY + MANY},
    **{f"{model}, ties": lambda model=model: ties(model) for model in BINARY},
    **{f"{model}, equal": lambda model=model: equal_scores(model) for model in MANY},
    **{f"{model}, two classes": lambda model=model: plain(2, model) for model in MANY},
    **{f"{model}, unsure": lambda model=model: mixed(model, min_confidence=0.6) for model in MANY},
    "first is positive": lambda: mixed("logit", 1, positive="a", threshold=0.3),
    "first is positive, ties": lambda: ties("logit", positive="0"),
    "threshold 0.6": lambda: ties("logit", threshold=0.6),
    "threshold 0": lambda: mixed("logit", 1, threshold=0),
    "threshold 1": lambda: mixed("probit", 1, threshold=1),
    "a step": lambda: mixed("softmax", 2, optimiser="gd", steps=3),
    "timestamps": lambda: plain(1, shift=1.7e9),
    "wide": lambda: plain(120),
    "formula of splines": lambda: shaped("logit", "spline(year, 4) * town + log(size) + debt:size"),
    "formula of roots": lambda: shaped("softmax", "sqrt(size) + poly(year, 2) + C(rank):debt"),
    "formula of a shift": lambda: shaped("probit", "log(size + 2):town + debt^3"),
    "formula of nothing": lambda: shaped("logit", "1"),
    "hostile": hostile,
    "exact labels": exact_labels,
}


@cache
def case(name):
    return CASES[name]()


def check(fit, rows, probabilities, predicted, tolerance=1e-9):
    assert_allclose(np.array(probabilities, float), fit.predict_proba(rows), 0, tolerance)
    assert [label or None for label in predicted] == list(fit.predict(rows))


def exported(fit, folder, suffix):
    fit.export(folder / f"model{suffix}")
    return folder / f"model{suffix}"


def in_sqlite(query, rows):
    with closing(sqlite3.connect(":memory:")) as database:
        rows.to_sql("data", database, index=False)
        cursor = database.execute(query)
        return [column[0] for column in cursor.description], cursor.fetchall()


@pytest.mark.parametrize("name", CASES)
def test_json(name, tmp_path):
    fit, rows = case(name)
    loaded = lrviz.load_model(exported(fit, tmp_path, ".json"))
    check(fit, rows, loaded.predict_proba(rows), loaded.predict(rows), tolerance=0)


@pytest.mark.parametrize("name", CASES)
def test_python(name, tmp_path):
    fit, rows = case(name)
    module = runpy.run_path(exported(fit, tmp_path, ".py"))
    as_text = rows.map(str, na_action="ignore").fillna("")
    for cells in (rows.to_dict("records"), as_text.to_dict("records")):
        answers = list(map(module["predict_proba"], cells))
        assert list(answers[0]) == fit.classes
        check(fit, rows, [[*each.values()] for each in answers], map(module["predict"], cells))


@pytest.mark.parametrize("name", CASES)
def test_sql(name, tmp_path):
    fit, rows = case(name)
    query = exported(fit, tmp_path, ".sql").read_text(encoding="utf-8")
    for cells in (rows, rows.map(str, na_action="ignore").fillna("NA")):
        names, answers = in_sqlite(query, cells)
        assert names == [*(f"p_{label}" for label in fit.classes), "predicted"]
        check(fit, rows, [each[:-1] for each in answers], [each[-1] for each in answers])


def test_sql_probit_is_right_along_the_whole_curve(tmp_path):
    fit, rows = case("probit, ties")[0], pd.DataFrame({"x": np.linspace(-20, 20, 4001)})
    _, answers = in_sqlite(exported(fit, tmp_path, ".sql").read_text(encoding="utf-8"), rows)
    probabilities = np.array([each[:-1] for each in answers])
    assert_allclose(probabilities, fit.predict_proba(rows), 0, 1e-14)
    assert probabilities.min() >= 0
    assert probabilities.max() <= 1


def test_sql_names_a_missing_column(tmp_path):
    fit, rows = case("logit")
    query = exported(fit, tmp_path, ".sql").read_text(encoding="utf-8")
    with pytest.raises(sqlite3.OperationalError, match="town"):
        in_sqlite(query, rows.drop(columns="town"))


@pytest.mark.parametrize("name", CASES)
def test_onnx(name, tmp_path):
    fit, rows = case(name)
    path = exported(fit, tmp_path, ".onnx")
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path)
    feed = {
        each.name: cells.to_numpy(float)
        if each.type == "tensor(double)"
        else cells.fillna("").astype(str).to_numpy(object)
        for each, (_, cells) in zip(session.get_inputs(), rows.items(), strict=True)
    }
    answers = session.run(["probabilities", "predicted"], feed)
    check(fit, rows, *answers, tolerance=1e-6 if fit._described.model == "probit" else 1e-9)


@pytest.mark.parametrize("name", [name for name in CASES if "unsure" not in name])
def test_sklearn(name):
    fit, rows = case(name)
    if not MODELS[model := fit._described.model].log_odds:
        with pytest.raises(lrviz.InputError, match=f"no {model} classifier"):
            fit.to_sklearn()
        return
    if "formula" in name:
        with pytest.raises(lrviz.InputError, match="cannot make the terms of"):
            fit.to_sklearn()
        return
    if "town" in rows:  # scikit-learn refuses the odd rows, and its one-vs-rest underflows
        rows = rows.drop(index=range(0 if model == "ovr" else 6, 10))
    estimator = fit.to_sklearn()
    assert list(estimator.classes_) == fit.classes
    check(fit, rows, estimator.predict_proba(rows), estimator.predict(rows))


def test_sklearn_takes_arrays_and_shows_plain_coefficients():
    X, y = random_rows(0)
    fit = lrviz.fit(X, y)
    assert_allclose(fit.to_sklearn().coef_[0], fit.coefficients["estimate"][1:])
    curved = lrviz.fit(X, y, degree=2, threshold=0.8)
    assert (curved.to_sklearn().predict(X) == curved.predict(X)).all()


@pytest.mark.parametrize(
    "options",
    [{}, {"l2": 0.05}, {"l1": 0.003, "l2": 0.01}, {"l2": 0.05, "standardise": False}],
    ids=str,
)
@pytest.mark.parametrize(
    ("model", "classes"), [("logit", 2), ("ovr", 3), *product(MANY[1:], (2, 3))]
)
@pytest.mark.parametrize(
    ("columns", "degree"), [(["debt"], 1), (["debt", "town"], 1), (["year"], 2)]
)
def test_a_clone_refits_the_same_model(columns, degree, model, classes, options):
    X, y = mixed_rows(classes)
    X = X.assign(debt=X["debt"] / 3)[columns]
    fit = lrviz.fit(X, y, model, degree=degree, **options)
    assert_allclose(
        clone(fit.to_sklearn()).fit(X, y).predict_proba(X), fit.predict_proba(X), 0, 1e-5
    )


def test_a_clone_of_firths_fit_refuses_to_fit_another_model():
    X, y = random_rows(0)
    fit = lrviz.fit(X, y, firth=True)
    assert_allclose(fit.to_sklearn().predict_proba(X), fit.predict_proba(X))
    with pytest.raises(ValueError, match="Firth"):
        clone(fit.to_sklearn()).fit(X, y)


@pytest.mark.parametrize("kind", ["DECIMAL(9, 2)", "DECIMAL(20, 6)", "DOUBLE", "TEXT"])
def test_sql_matches_numeric_levels_whatever_their_type(kind, tmp_path):
    X, y = mixed_rows(2)
    X["rank"] = np.resize([0, 0.5, 2, 10, -100], len(X))
    fit = lrviz.fit(X, y, degree=2, categorical=["rank"])
    rows = X[:6].assign(rank=[0, 0.5, 2, 10, -100, 1])
    with duckdb.connect() as database:
        database.register("given", rows)
        database.sql(f"CREATE TABLE data AS SELECT * REPLACE (rank::{kind} AS rank) FROM given")
        scored = database.sql(exported(fit, tmp_path, ".sql").read_text("utf-8")).fetchall()
    check(fit, rows, [row[:2] for row in scored], [row[2] for row in scored])


def test_sklearn_says_that_it_cannot_abstain():
    with pytest.warns(UserWarning, match="min_confidence"):
        case("softmax, unsure")[0].to_sklearn()


def typed_in(workbook, row):
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    shaded = [cell for cell in book["Case"]["B"] if cell.fill.fill_type]
    for cell, value in zip(shaded, row, strict=True):
        cell.value = None if pd.isna(value) else value
        if isinstance(value, str):
            cell.data_type = "s"
    return book


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_workbook(tmp_path):
    unsure, rows = case("softmax, unsure")
    chosen = (
        {name: [1, 10] for name in BINARY + MANY}
        | {
            "logit": [0, 6, 7, 8, 9, 10],  # far, missing, unseen, missing level, capitals, ordinary
            "softmax, unsure": np.flatnonzero(pd.isna(unsure.predict(rows)))[-1:],
            "logit, ties": [1],
            "softmax, equal": [0],
            "first is positive": [10],
            "hostile": [0, 4, 5],
        }
    )
    expected = {}
    for name, positions in chosen.items():
        fit, rows = case(name)
        workbook = exported(fit, tmp_path, ".xlsx").read_bytes()
        for at in positions:
            path = tmp_path / f"{len(expected)}.xlsx"
            typed_in(workbook, rows.iloc[at]).save(path)
            expected[path] = fit, rows.iloc[[at]]
    # The last workbook is also opened untouched, with the case that it comes with.
    first = rows[:1].assign(**dict.fromkeys(HOSTILE, 0.0), predicted="<r>&</r>")
    expected[tmp_path / "model.xlsx"] = fit, first

    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "calculated"]
    subprocess.run([*command, *expected], cwd=tmp_path, check=True, timeout=120)
    for path, (fit, row) in expected.items():
        book = openpyxl.load_workbook(tmp_path / "calculated" / path.name, data_only=True)
        *answers, _, (_, predicted) = list(book["Case"].values)[-len(fit.classes) - 2 :]
        labels, probabilities = zip(*answers, strict=True)
        assert list(labels) == fit.classes
        check(fit, row, [[None if each == "" else each for each in probabilities]], [predicted])
