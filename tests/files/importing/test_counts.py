"""A table with the marks of counts is never fitted as plain rows, and an ordinary one is."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lrviz
from lrviz.cli import main
from lrviz.files.importing.counts import TableOfCounts
from lrviz.files.importing.proposal import propose
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import read_frame, read_text

CROSSED = "smoker,y,{}\nno,0,65\nno,1,18\nyes,0,30\nyes,1,41\n"
DOSES = "dose,y,{}\n1,0,{}\n2,1,{}\n3,3,{}\n4,12,{}\n5,15,{}\n6,17,{}\n"


def litters():
    random = np.random.default_rng(0)
    size = random.integers(1, 15, 200)
    return pd.DataFrame({"x": random.random(200), "n": size, "y": random.binomial(size, 0.4)})


def grouped():
    random = np.random.default_rng(0)
    rows = pd.DataFrame(random.integers(0, [6, 5, 9, 2], (400, 4)), columns=[*"abcy"])
    return rows.value_counts().reset_index()


@pytest.mark.parametrize(
    ("table", "way", "column"),
    [
        (CROSSED.format("count"), "weights", "count"),
        (CROSSED.format("人数"), "weights", "人数"),
        (CROSSED.format("people"), "weights", "people"),
        ("s,y,Freq,pct\na,0,65,42.2\na,1,18,11.7\nb,0,30,19.5\nb,1,41,26.6\n", "weights", "Freq"),
        (grouped(), "weights", "count"),
        (DOSES.format("n", 21, 20, 18, 19, 21, 23), "trials", "n"),
        ("x,y,Freq\na,0,5\na,1,8\nb,0,3\nb,1,4\na,0,9\na,1,2\nb,0,7\nb,1,6\n", "weights", "Freq"),
        (DOSES.format("alive", 21, 19, 15, 7, 6, 2), "failures", "alive"),
        ("group,y,controls\nexposed,30,70\nother,10,90\n", "failures", "controls"),
        ("dose,y,n\n1,0.1,10\n2,0.25,20\n3,0.5,10\n4,0.9,30\n", "trials", "n"),
        (litters(), "trials", "n"),
    ],
)
def test_counts_stop_a_plain_fit_and_are_proposed(table, way, column):
    table = read_text(table) if isinstance(table, str) else read_frame(table)
    for features in (None, table.names[:1]):
        with pytest.raises(TableOfCounts, match=f"{way}='{column}'"):
            to_dataset(table, Selection("y", features))
    proposal = propose(table, Selection("y"))
    assert getattr(proposal.selection, way) == column
    assert proposal.outcome.cases > len(table.frame)
    assert column not in [each.name for each in proposal.outcome.features]


@given(
    st.integers(0, 10**6),
    st.integers(30, 400),
    st.integers(2, 5),
    st.sampled_from(["count", "n", "weight"]),
)
def test_an_ordinary_column_raises_no_alarm(seed, rows, classes, name):
    random = np.random.default_rng(seed)
    columns = {
        "sex": random.choice(["f", "m"], rows),
        "age": random.integers(18, 80, rows),
        name: random.poisson(random.choice([2, 9, 70]), rows),
        "y": np.resize(range(classes), rows),
    }
    table = read_frame(pd.DataFrame(columns).drop(columns="age" if seed % 2 else []))
    assert to_dataset(table, Selection("y")).weights is None


def test_matched_pairs_raise_no_alarm():
    weight = np.random.default_rng(0).integers(50, 99, 80)
    frame = pd.DataFrame({"pair": np.arange(80) // 2, "weight": weight, "y": np.arange(80) % 2})
    assert to_dataset(read_frame(frame), Selection("y")).rows == 80


def test_the_command_names_the_column_and_the_flags(tmp_path, capsys):
    (path := tmp_path / "t.csv").write_text(CROSSED.format("count"))
    assert main(["fit", str(path), "--target", "y"]) == 2
    message = capsys.readouterr().err
    assert all(each in message for each in ("--weights count", "--trials", "--failures"))
    for weights, words in (("count", "154 cases"), ("none", "count ")):
        assert main(["fit", str(path), "--target", "y", "--weights", weights]) == 0
        assert words in capsys.readouterr().out


def test_the_library_stops_too():
    table = read_text(CROSSED.format("count")).frame
    with pytest.raises(lrviz.InputError, match="frequency table"):
        lrviz.fit(table[["smoker", "count"]], table["y"])
    assert lrviz.fit(table[["smoker", "count"]], table["y"], weights="none").classes == [0, 1]
    with pytest.raises(lrviz.InputError, match="trials"):
        lrviz.fit([1, 2, 3, 4, 5, 6], [0, 1, 3, 12, 15, 17])


def test_a_missing_weight_names_its_row_in_the_file():
    table = read_text("A title\n\n" + CROSSED.format("w").replace("30", ""))
    with pytest.raises(lrviz.InputError, match="row 6, “w” is missing"):
        to_dataset(table, Selection("y", weights="w"))


@pytest.mark.parametrize(
    ("text", "target", "way", "column"),
    [
        (DOSES.format("insects", *[20] * 6), "y", "trials", "insects"),
        (CROSSED.format("folk"), "y", "weights", "folk"),
        (CROSSED.format("n").replace("30", "-2"), "y", "weights", "n"),
        (CROSSED.format("weighted_n").replace("30", "30.5"), "y", "weights", "weighted_n"),
        ("t,y,rings\n53,2,6\n57,1,6\n58,1,6\n63,1,6\n66,0,6\n67,0,6\n", "y", "trials", "rings"),
        ("s,ill,well\na,24,1355\nb,35,603\nc,21,192\nd,30,224\n", "ill", "failures", "well"),
        ("v,visitors,sales\na,10234,512\nb,10187,587\nc,9950,601\n", None, "trials", "visitors"),
        (
            "seed,extract,up,sown\na,x,10,39\na,x,23,62\na,y,53,74\na,y,5,6\nb,x,8,16\nb,y,32,51\n"
            "a,x,26,51\na,y,55,72\na,y,46,79\nb,x,0,4\nb,y,3,7\nb,y,22,41\nb,x,10,30\n",
            None,
            "trials",
            "sown",
        ),
    ],
)
def test_fainter_marks_are_asked_about_with_the_right_answer_among_the_offers(
    text, target, way, column
):
    with pytest.raises(TableOfCounts) as asked:
        to_dataset(read_text(text), Selection(target))
    assert (way, column) in [(each.option, each.value) for each in asked.value.answers]


def test_the_dialog_asks_where_no_name_bears_out_the_marks():
    proposal = propose(read_text(CROSSED.format("score")), Selection("y"))
    assert isinstance(proposal.outcome, TableOfCounts)


@pytest.mark.parametrize(
    ("text", "features", "totals"),
    [
        (
            "dept,sex,Admitted,Rejected,All\nA,f,89,19,108\nA,m,512,313,825\nB,f,17,8,25\n"
            "B,m,353,207,560\nAll,,971,547,1518\n",
            ["dept", "sex"],
            [547, 971],
        ),
        ("dose,tested,pct_dead\n1,20,5\n2,20,20\n4,40,45\n8,20,90\n", ["dose"], [59, 41]),
        (
            "dose,tested,dead,% dead\n1,900,47,5\n2,900,183,20\n4,700,317,45\n8,900,811,90\n",
            ["dose"],
            [2042, 1358],
        ),
        (
            "s,y,COUNT,Percent,share\na,0,65,42.2,.42\na,1,18,11.7,.12\nb,0,30,19.5,.19\n"
            "b,1,41,26.6,.27\n",
            ["s"],
            [95, 59],
        ),
    ],
)
def test_totals_and_percentages_are_neither_rows_nor_features(text, features, totals):
    data = propose(read_text(text), Selection()).outcome
    assert [each.name for each in data.features] == features
    assert data.totals.tolist() == totals


def test_a_surveys_whole_weights_can_be_said_to_be_sampling_weights():
    table = read_text(CROSSED.format("finalwgt")).frame
    X, y, weights = table[["smoker"]], table["y"], table["finalwgt"] * 100
    said = lrviz.fit(X, y, sampling_weights=weights).coefficients["std_error"]
    fractional = lrviz.fit(X, y, weights=weights / 7).coefficients["std_error"]
    assert said.tolist() == pytest.approx(fractional.tolist())
    assert "A survey's weights must be given as" in " ".join(
        repr(lrviz.fit(X, y, weights=weights)).split()
    )


def test_ratings_that_differ_in_case_are_asked_about():
    with pytest.raises(lrviz.InputError, match="differ only in letter case"):
        lrviz.fit(pd.DataFrame({"r": ["AAA", "Aaa", "BBB", "Baa"] * 4}), [0, 1, 1] * 5 + [0])
