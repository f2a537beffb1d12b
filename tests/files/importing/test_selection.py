import numpy as np
import pandas as pd
import pytest

from lrviz.core.base.errors import InputError
from lrviz.core.data.dataset import Feature
from lrviz.files.importing.columns import (
    default_features,
    describe_columns,
    guess_target,
)
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import AmbiguousNumber, BadCell, read_frame, read_text

SHOP = """age,town,income,rank,bought
53,Oslo,4968.75,2,yes
60,Rome,?,10,Yes
21,oslo,1490.25,1,no
45,Oslo,994.5,10,NO
33,Bern,1200,2,maybe
38,Rome,800,1,
41,Rome,3000,2,no
"""


def dataset(text=SHOP, target="bought", **choices):
    return to_dataset(read_text(text), Selection(target, **choices))


def people(rows=24):
    numbers = np.arange(rows)
    return read_frame(
        pd.DataFrame(
            {
                "PassengerId": numbers,
                "name": [f"Person {number}" for number in numbers],
                "town": np.array(["Oslo", "Rome", "Bern"])[numbers % 3],
                "seen": pd.date_range("2024-01-01", periods=rows),
                "paid": numbers * 1.5,
                "remarks": ["late", "late"] + [None] * (rows - 2),
                "nothing": np.nan,
                "late": numbers % 2,
            }
        )
    )


def test_rows_dropped_and_labels_merged_are_counted_and_reported():
    data = dataset(classes=("YES", "no"))
    assert (data.rows, data.dropped) == (4, 3)
    assert (data.classes, data.positive, data.labels.tolist()) == (("no", "yes"), 1, [1, 0, 0, 0])
    assert data.features[1] == Feature("town", ("Oslo", "Rome"))
    assert data.columns[:2].tolist() == [[53, 21, 45, 41], [0, 0, 0, 1]]
    assert data.notes == (
        "Dropped 1 row of the class “maybe”.",
        "Dropped 2 rows with a missing cell (1 in “bought”, 1 in “income”).",
        "In “bought”, merged “NO” into “no”.",
        "In “town”, merged “oslo” into “Oslo”.",
    )


def test_only_columns_in_use_drop_rows():
    data = dataset(features=("age",))
    assert (data.dropped, data.classes) == (1, ("maybe", "no", "Yes"))


def test_labels_that_only_look_alike_are_pointed_out():
    data = dataset("x,y\n1,>50K\n2,>50K.\n3,<=50K\n", "y")
    assert data.notes == ("In “y”, “>50K” and “>50K.” look alike, but were kept apart.",)


def test_columns_and_labels_are_found_by_number_case_and_value():
    data = dataset(target=" Rank", features=("1", "AGE", "Town"), positive="2.0")
    assert (data.target, data.classes, data.positive) == ("rank", ("1", "2", "10"), 1)
    assert [feature.name for feature in data.features] == ["age", "town"]
    assert dataset("2,x,y\n0,1,a\n1,2,b\n", "2").target == "2"


def test_a_numeric_column_can_be_categories():
    assert dataset(categorical=("rank",)).features[3] == Feature("rank", ("1", "2", "10"))


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"target": "bougth"}, "no column “bougth”. Did you mean “bought”. The choices are “age”"),
        ({"features": ("6",)}, "no column “6”"),
        ({"categorical": ("tonw",)}, "Did you mean “town”"),
        ({"positive": "yess"}, "no class “yess”. Did you mean “yes”"),
        ({"classes": ("no", "never")}, "no class “never”"),
        ({"classes": ("no",)}, "only one class"),
        ({"features": ("bought",)}, "is the target"),
        ({"features": ()}, "no feature"),
        ({"text": "bought\nyes\nno\n"}, "Is the delimiter right"),
        ({"text": "id,bought\n1,yes\n2,no\n"}, "no feature.*“id”"),
        ({"text": "x,bought\n1,\n,no\n"}, "no rows left.*Dropped 2 rows"),
        ({"text": "x,bought\n1,yes\n-inf,no\n"}, "“x”, row 3: “-inf” is infinite"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(choices, message):
    with pytest.raises(InputError, match=message):
        dataset(**choices)


@pytest.mark.parametrize("rows", [24, 200, 2_000])
def test_a_measurement_is_no_target(rows):
    with pytest.raises(InputError, match="continuous"):
        to_dataset(people(rows), Selection("paid"))


def test_a_typo_matters_only_where_it_is_used_as_a_number():
    text = SHOP.replace("1200", "12OO")
    with pytest.raises(BadCell) as caught:
        dataset(text)
    assert (caught.value.column, caught.value.row, caught.value.cell) == ("income", 6, "12OO")
    assert dataset(text, features=("age",)).rows == 6
    assert dataset(text, classes=("yes", "no")).rows == 4
    assert "12OO" in dataset(text, categorical=("income",)).features[2].levels


def test_the_remedy_for_a_typo_works_on_a_frame():
    table = read_frame(pd.DataFrame({"x": [1.5, "2,5,", 3, 4], "y": [0, 1, 1, 0]}))
    with pytest.raises(BadCell, match="row 2") as caught:
        to_dataset(table, Selection("y"))
    data = to_dataset(table.reread(missing=caught.value.cell), Selection("y"))
    assert (data.columns.tolist(), data.dropped) == ([[1.5, 3, 4]], 1)


def test_an_ambiguous_number_matters_only_where_it_is_used():
    text = "a;b;y\n1,234;1;no\n2,500;2;yes\n"
    assert dataset(text, "y", features=("b",)).rows == 2
    with pytest.raises(AmbiguousNumber, match="“1,234”"):
        dataset(text, "y")


def test_kinds_and_defaults():
    table = people()
    assert [(each.kind, each.distinct, each.can_be_target) for each in describe_columns(table)] == [
        ("identifier", 24, False),
        ("free text", 24, False),
        ("text", 3, True),
        ("date", 24, False),
        ("number", 24, False),
        ("free text", 1, False),
        ("empty", 0, False),
        ("number", 2, True),
    ]
    assert default_features(table, "late") == ("town", "paid")
    assert to_dataset(table, Selection()).notes == (
        "Took “late” as the target.",
        "Left out “seen” (date).",
        "Left out “name” and “remarks” (free text).",
        "Left out “PassengerId” (identifier).",
        "Left out “nothing” (empty).",
    )


@pytest.mark.parametrize(
    ("name", "is_identifier"),
    [
        *((name, True) for name in ("ID", "user_id", "row.names", "Unnamed: 0", "No.", "编号")),
        *((name, False) for name in ("PID", "paid", "lipid", "width", "idle")),
    ],
)
def test_names_that_mark_an_identifier(name, is_identifier):
    kind = describe_columns(read_text(f"{name},y\n1,a\n2,b\n"))[0].kind
    assert kind == ("identifier" if is_identifier else "number")


@pytest.mark.parametrize(
    "date",
    [
        *("2024-01-31", "31.01.2024", "1/31/24", "2024-01", "2024年1月31日", "10:30"),
        *("31 Jan 2024", "January 31, 2024", "31-Jan-24", "Jan-24", "31JAN2024"),
        *("2024-01-31T10:30:00+01:00", "1/31/2024 9:05 PM", "Wed, 31 Jan 2024 10:30:00 GMT"),
    ],
)
def test_a_date_is_never_levels(date):
    text = f'day,x,y\n"{date}",1,a\n"{date}",2,b\n'
    assert [feature.name for feature in dataset(text, "y").features] == ["x"]
    for choice in ("features", "categorical"):
        with pytest.raises(InputError, match="holds dates"):
            dataset(text, "y", **{choice: ("day",)})


def test_free_text_can_be_asked_for_up_to_a_limit():
    assert len(to_dataset(people(), Selection("late", ("name",))).features[0].levels) == 24
    with pytest.raises(InputError, match="2,000 different values"):
        to_dataset(people(2_000), Selection("late", ("name",)))


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (SHOP, "bought"),
        ("admit,gre,rank\n0,380,3\n1,660,1\n1,800,2\n", "admit"),
        ("Survived,sex,port\n0,m,S\n1,f,C\n1,f,Q\n", "Survived"),
        ("sex,age,sick\nm,1,0\nf,2,1\nf,3,1\n", "sick"),
    ],
)
def test_the_target_is_guessed(text, target):
    assert guess_target(read_text(text)) == target
