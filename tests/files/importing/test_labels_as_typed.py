"""A label stays the label that was typed; where the table cannot settle that, lrviz asks."""

import numpy as np
import pandas as pd
import pytest

import lrviz
from lrviz.cli import main
from lrviz.files.importing.request import Request, cures, spare_column
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import ReadOptions, read_text
from lrviz.files.tables.errors import Question


def table_of(labels, rows=60, header="g,x,y"):
    cells = np.resize(labels, rows)
    lines = (f"{cell},{at * 7 % 11}.5,{at * at % 7 % 2}" for at, cell in enumerate(cells))
    return "\n".join([header, *lines])


def levels(request):
    return to_dataset(request.read(), request.selection).features[0].levels


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["AA", "Aa", "aa"], ("AA", "Aa", "aa")),
        (["AA"] * 28 + ["Aa", "aa"], ("AA", "Aa", "aa")),
        (["Yes", "yes", "Yes", "NO", "no", "no"], ("no", "Yes")),
        (["Oslo", "OSLO", "Oslo", "Rome"], ("Oslo", "Rome")),
        (["F"] * 9 + ["f", "M"], ("F", "M")),
        (["F", "M", "NA"], ("F", "M")),
        (["YES", "NO", "NA"], ("NO", "YES")),
        (['"EU"', '"US"', "NA"], ("EU", "US")),
        (["# 2 pencil", "ink"], ("# 2 pencil", "ink")),
    ],
)
def test_what_the_table_settles(labels, expected):
    assert levels(Request(table_of(labels), selection=Selection("y"))) == expected


@pytest.mark.parametrize(
    ("labels", "first", "second"),
    [
        (["EU", "NA", "APAC"], ("APAC", "EU", "NA"), ("APAC", "EU")),
        (["01", "02", "10"], ("01", "02", "10"), ()),
        (["1.1", "1.10", "1.2"], ("1.1", "1.10", "1.2"), ()),
        (["1", '"1,2"', "2", '"2,3"'], ("1", "2", "1,2", "2,3"), ()),
        (["a", "A", "b"], ("A", "a", "b"), ("A", "b")),
    ],
)
def test_what_it_cannot_is_asked_and_each_answer_works(labels, first, second):
    request = Request(table_of(labels), selection=Selection("y"))
    with pytest.raises(Question, match="“g”") as asked:
        levels(request)
    assert [levels(cured) for _, cured in cures(asked.value, request)] == [first, second]
    assert levels(request.choosing(features=("x",))) == ()


def test_a_zero_far_down_a_column_of_categories_is_kept():
    text = table_of(["1.1"] * 400 + ["1.10", "1.9"], rows=420)
    assert levels(Request(text, selection=Selection("y", categorical=("g",)))) == (
        "1.1",
        "1.10",
        "1.9",
    )
    formatted = table_of(["0.50", "1.25", "2.00"])
    assert levels(Request(formatted, selection=Selection("y", categorical=("g",)))) == (
        "0.5",
        "1.25",
        "2",
    )


def test_apostrophes_are_no_quotes():
    table = read_text("decade,length,y\n" + "'90s,20',1\n'80s,40',0\n" * 5)
    assert table.frame.iloc[0].tolist() == ["'90s", "20'", 1]


@pytest.mark.parametrize(
    ("labels", "flags"),
    [
        (["AA", "Aa", "aa"], []),
        (["1.1", "1.10", "1.2"], ["--categorical", "g"]),
        (["EU", "US", "NA"], ["--not-missing", "NA"]),
    ],
)
def test_predict_keeps_them_apart_too(labels, flags, tmp_path, capsys):
    (tmp_path / "t.csv").write_text(table_of(labels))
    main(
        [
            "fit",
            str(tmp_path / "t.csv"),
            "--target",
            "y",
            *flags,
            "--export",
            str(tmp_path / "m.json"),
        ]
    )
    model = lrviz.load_model(tmp_path / "m.json")
    expected = model.predict_proba(pd.DataFrame({"g": labels, "x": 0.5}))[:, 1]
    assert len(set(expected.round(6))) == 3
    for label, probability in zip(labels, expected, strict=True):
        (tmp_path / "new.csv").write_text(f"g,x\n{label},0.5\n")
        capsys.readouterr()
        assert main(["predict", str(tmp_path / "m.json"), str(tmp_path / "new.csv")]) == 0
        assert float(capsys.readouterr().out.split(",")[-2]) == pytest.approx(probability)


def test_the_library_takes_no_text_as_missing_and_merges_no_categories():
    y = np.arange(60) ** 2 % 7 % 2
    for labels in (
        np.resize(["NA", "?", "null", "x"], 60),
        pd.Categorical(np.resize(["Yes", "yes", "yes ", "no"], 60)),
    ):
        assert len(lrviz.fit(pd.DataFrame({"g": labels}), y).coefficients) == 4
    assert len(lrviz.fit(y, pd.Categorical(np.resize(["Yes", "yes", "no"], 60))).classes) == 3


@pytest.mark.parametrize(
    "under",
    [
        ["Which plan?,How old are you?,Will you renew?"],
        [
            "Please pick your plan,Your age in whole years,I will renew it",
            '"{""ImportId"":1}","{""ImportId"":2}","{""ImportId"":3}"',
        ],
    ],
)
def test_a_surveys_questions_are_skipped(under):
    table = read_text(table_of(["basic", "pro"], header="\n".join(["Q1,Q2,Q3", *under])))
    assert (table.names, len(table.frame)) == (("Q1", "Q2", "Q3"), 60)
    assert "Skipped" in table.notes[0]


def test_any_rows_can_be_skipped():
    text = table_of(["basic", "pro"], header="Q1,Q2,Q3\nplan,age,renews")
    table = read_text(text, ReadOptions(skip_rows=(2, 4)))
    assert (table.names, table.row_numbers[:2].tolist()) == (("Q1", "Q2", "Q3"), [3, 5])


def test_a_column_filled_for_one_class_is_named():
    rows = "".join(f"{at},{at % 2},{at if at % 2 else ''}\n" for at in range(20))
    request = Request("age,y,days\n" + rows, selection=Selection("y"))
    with pytest.raises(Question, match="“days” is filled only where “y” is “1”") as asked:
        levels(request)
    ((_, cured),) = cures(asked.value, request)
    assert to_dataset(cured.read(), cured.selection).rows == 20


def test_a_sparse_column_can_be_left_out():
    rows = "".join(f"{at},{at % 2},{'' if at % 3 else at * at}\n" for at in range(30))
    request = Request("age,y,rare\n" + rows, selection=Selection("y"))
    data = to_dataset(table := request.read(), request.selection)
    assert "Leaving out “rare” would keep 20 more." in data.notes
    ((_, cured),) = spare_column(table, data, request)
    assert cured.selection.features == ("age",)
