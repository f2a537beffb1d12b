"""A table with the marks of counts is never fitted as plain rows, and an ordinary one is."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lrviz
from lrviz.cli import main
from lrviz.files.counts import TableOfCounts
from lrviz.files.proposal import propose
from lrviz.files.selection import Selection, to_dataset
from lrviz.files.tables import Table, read_text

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
        (DOSES.format("insects", *[20] * 6), "trials", "insects"),
        (DOSES.format("alive", 21, 19, 15, 7, 6, 2), "failures", "alive"),
        ("group,y,controls\nexposed,30,70\nother,10,90\n", "failures", "controls"),
        ("dose,y,n\n1,0.1,10\n2,0.25,20\n3,0.5,10\n4,0.9,30\n", "trials", "n"),
        (litters(), "trials", "n"),
    ],
)
def test_counts_stop_a_plain_fit_and_are_proposed(table, way, column):
    table = read_text(table) if isinstance(table, str) else Table.of(table)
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
    table = Table.of(pd.DataFrame(columns).drop(columns="age" if seed % 2 else []))
    assert to_dataset(table, Selection("y")).weights is None


def test_matched_pairs_raise_no_alarm():
    weight = np.random.default_rng(0).integers(50, 99, 80)
    frame = pd.DataFrame({"pair": np.arange(80) // 2, "weight": weight, "y": np.arange(80) % 2})
    assert to_dataset(Table.of(frame), Selection("y")).rows == 80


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
