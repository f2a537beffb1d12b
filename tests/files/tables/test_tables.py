"""Delimited text as people save and type it."""

import math
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from lrviz.core.base.errors import InputError
from lrviz.files.tables import (
    AmbiguousNumber,
    BadCell,
    ReadOptions,
    read_file,
    read_frame,
    read_table,
    read_text,
)

SAMPLES = Path(__file__).parent / "samples"
HEADER = "age,income,bought\n"
ROWS = "53,4968.75,yes\n60,5205.5,yes\n21,1490.25,no\n45,994.5,no\n"
CLEAN = {
    "age": [53, 60, 21, 45],
    "income": [4968.75, 5205.5, 1490.25, 994.5],
    "bought": ["yes", "yes", "no", "no"],
}


def cells(text, **options):
    frame = read_text(text, ReadOptions(**options)).plain_frame()
    return frame.astype(object).where(frame.notna(), None).to_dict("list")


def column(*texts, delimiter=";", **options):
    lines = [f'"{text}"{delimiter}{"ab"[row % 2]}' for row, text in enumerate(texts)]
    return read_text("\n".join([f"x{delimiter}y", *lines]), ReadOptions(**options))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[a-z]*")), ids=lambda path: path.name)
def test_every_sample_holds_the_plain_table(path):
    plain, frame = pd.read_csv(SAMPLES / "plain.csv"), read_table(path).iloc[:, -3:]
    assert frame.iloc[:, :2].to_numpy().tolist() == plain.iloc[:, :2].to_numpy().tolist()
    assert frame.iloc[:, 2].factorize()[0].tolist() == plain["bought"].factorize()[0].tolist()


SPELLINGS = {
    "title": "Spring campaign\n\n" + HEADER + ROWS,
    "title with commas": "Sales, by age, in spring, of this year\n" + HEADER + ROWS,
    "title as wide as the table": "Sales, by age, in spring\n" + HEADER + ROWS,
    "export details": "Exported,2024-01-31\nRows,4\n\n" + HEADER + ROWS,
    "comments": "# by hand, in May, twice\n" + HEADER + ROWS.replace("21", "# a, b, c, d\n21"),
    "commented header": "# " + HEADER + ROWS,
    "separator line": "sep=:\n" + (HEADER + ROWS).replace(",", ":"),
    "group names": "Values,,\n" + HEADER + ROWS,
    "units": HEADER + "years,EUR,-\n" + ROWS,
    "dashes for units": HEADER + "-,-,\n" + ROWS,
    "total": HEADER + ROWS + "Total,12659,\n",
    "footnotes": HEADER + ROWS + "\nSource: a survey, of sorts\nAll rights reserved\n",
    "blank rows": "\n,,\n" + HEADER + "\n" + ROWS.replace("21", ",,\n  \n\n21") + ",,\n\n",
    "trailing delimiters": HEADER + ROWS.replace("no\n", "no,,,\n"),
    "empty margins": "".join(f",{line},\n" for line in (HEADER + ROWS).splitlines()),
    "spaces after commas": (HEADER + ROWS).replace(",", " , ").replace("yes", '"yes"'),
    "code fence": f"```csv\n{HEADER}{ROWS}```\n",
    "markdown": "".join(
        f"| {line.replace(',', ' | ')} |\n" for line in (HEADER + "---,---,:-:\n" + ROWS).split()
    ),
    "spaces with a title": "The spring sales\n" + (HEADER + ROWS).replace(",", "   "),
    "spaces and tabs": (HEADER + ROWS).replace(",", " \t ", 3).replace(",", "  "),
    "spaces and decimal commas": (HEADER + ROWS).replace(",", " ").replace(".", ","),
    "single quotes": (HEADER + ROWS).replace("yes", "'yes'"),
    "carriage returns": (HEADER + ROWS).replace("\n", "\r"),
    "doubled line ends": (HEADER + ROWS).replace("\n", "\r\r\n"),
    "end-of-file mark": HEADER + ROWS + "\x1a",
    "padding with NUL": HEADER + ROWS.replace("yes", "yes\0", 1),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_spelling_reads_as_the_clean_table(text):
    assert cells(text) == CLEAN


def test_what_was_skipped_is_reported_and_rows_keep_their_numbers():
    table = read_text(f"Spring\n\n{HEADER}1,2,a\n\n# hm\n3,4,a\n5,6,b\nTotal,12,\n")
    assert table.row_numbers.tolist() == [4, 7, 8]
    assert table.notes == (
        "Skipped 1 line above the data: “Spring”.",
        "Skipped 1 comment line among the data.",
        "Skipped 1 line below the data: “Total 12”.",
    )


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (ROWS, "x1 x2 x3", 4),
        ("Spring campaign\n" + ROWS, "x1 x2 x3", 4),
        ("53,?,yes\n" + ROWS, "x1 x2 x3", 5),
        ("53,,\n" + ROWS, "x1 x2 x3", 5),
        ("5O,1.5,yes\n" + ROWS, "x1 x2 x3", 5),
        ("1.5,a\n2.5,b\n3.5,b\n", "x1 x2", 3),
        ("1,5;2,5;0\n3,5;4,5;1\n", "x1 x2 x3", 2),
        ("1,5 2,5\n3,5 4,5\n5,5 6,5\n", "x1 x2", 3),
        ("low,red\nlow,blue\nhigh,red\nhigh,blue\n", "x1 x2", 4),
        ("size,colour\ntiny,pink\nlow,red\nlow,blue\nhigh,red\n", "size colour", 4),
        ("x,spam\n1,spam\n2,ham\n3,spam\n", "x spam", 3),
        ("x,y\nabc,yes\n1,no\n2,yes\n", "x y", 3),
        (HEADER + "NA,NA,NA\n" + ROWS, "age income bought", 5),
        (HEADER + "tbd,unknown,yes\n" + ROWS, "age income bought", 5),
        ("a,b\n1,2\nNA,NA\n\n3,4\n", "a b", 3),
        ("0,1,2\n1.5,2.5,1\n3.5,4.5,0\n", "0 1 2", 2),
        ("0,1,2\n1,1,1\n2,4,0\n", "x1 x2 x3", 3),
        ("land,2019,2020,2021\nA,1,2,3\nB,4,6,8\n", "land 2019 2020 2021", 2),
        ("#,name,x\n1,a,2\n2,b,3\n", "# name x", 2),
        ("# a b\n1 2\n3 4\n", "a b", 2),
        ("% fat,y\n1,2\n3,4\n", "% fat y", 2),
        ("c,y\n#f00,1\n#0f0,0\n#f00,1\n", "c y", 3),
        ("a,a,,a_2,x3\n1,2,3,4,5\n", "a a_3 x3_2 a_2 x3", 1),
        (",a\n0,5\n1,6\n", "row names a", 2),
        ("a b\nMazda 1 2\nFiat 3 4\n", "row names a b", 2),
        ("at,y\n2024-01-31 10:00,1\n2024-02-01 11:00,0\n", "at y", 2),
        ("room,y\nRoom 12,1\nRoom 14,0\n", "room y", 2),
        ("who,y\nAnn Lee,1\nBo Li,0\nCy Wu,1\n", "who y", 3),
        ("tags,y\na;b,1\nc;d,0\ne;f,1\n", "tags y", 3),
        ("<=50K,dose<5mg,R&D,<b>x</b>\n1,2,3,4\n", "<=50K dose<5mg R&D <b>x</b>", 1),
        ("x\n1\n2\n", "x", 2),
        ("@relation r\n@attribute a real\n@attribute b {x,y}\n@data\n" + ROWS * 3, "x1 x2 x3", 12),
    ],
)
def test_the_header_is_told_from_the_data(text, names, rows):
    table = read_text(text)
    assert (" ".join(table.names), len(table.frame)) == (names, rows)


def test_options_override_and_come_back_resolved():
    assert cells("1,2\n3,4\n", header=True) == {"1": [3], "2": [4]}
    assert cells("a,b\nc,d\n", header=False) == {"x1": ["a", "c"], "x2": ["b", "d"]}
    assert cells("a:b\n1:2\n", delimiter=":") == {"a": [1], "b": [2]}
    assert cells("a\tb\n1\t2\n", delimiter="tab") == {"a": [1], "b": [2]}
    assert cells("x\n1,5\n2,5\n", delimiter=";") == {"x": [1.5, 2.5]}
    path = SAMPLES / "semicolon_decimal_comma.csv"
    table = read_file(path)
    assert table.options == ReadOptions(None, "cp1252", ";", ",", True)
    assert table.notes[0].startswith("Took the encoding to be cp1252.")
    assert read_file(path, table.options).frame.equals(table.frame)


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1,234", "1,5"], [1.234, 1.5]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["1 234,5", "1\xa0000", "2\u202f000"], [1234.5, 1000, 2000]),
        (["1'234.5", "1,23,456"], [1234.5, 123456]),
        (["50%", "12,5 %", "0"], [0.5, 0.125, 0]),
        (["$1,200.50", "-$3", "$-4"], [1200.5, -3, -4]),
        (["−1.5", "+.5", "1e3", "１２．５"], [-1.5, 0.5, 1000, 12.5]),
        (["1", "99999999999999999999999"], [1, 1e23]),
    ],
)
def test_numbers(texts, numbers):
    assert column(*texts).frame["x"].tolist() == numbers


@pytest.mark.parametrize(("cell", "delimiter"), [("1,234", ","), ("1,234", ";"), ("1.234", "\t")])
def test_a_number_that_nothing_settles_is_asked_about(cell, delimiter, tmp_path):
    table = column("12", cell, delimiter=delimiter)
    with pytest.raises(AmbiguousNumber) as caught:
        table.numbers("x")
    assert (caught.value.column, caught.value.row, caught.value.cell) == ("x", 3, cell)
    for mark in ".,":
        expected = [12, 1.234 if mark in cell else 1234]
        assert table.reread(decimal=mark).numbers("x").tolist() == expected
        assert column("12", cell, delimiter=delimiter, decimal=mark).frame["x"].tolist() == expected

    (tmp_path / "t.csv").write_text(f'x{delimiter}y\n"{cell}"{delimiter}1\n')
    with pytest.raises(AmbiguousNumber):
        read_table(tmp_path / "t.csv")


def test_any_number_in_the_file_settles_the_others():
    assert cells("a;b\n1.234;0,5\n")["a"] == [1234]
    assert cells('a,b\n"1,234",0.5\n')["a"] == [1234]
    assert cells("a,b\n1.234,1\n")["a"] == [1.234]
    assert cells("a;b\n" + "1.234;1\n" * 1000 + "2;0,5\n")["a"][0] == 1234
    assert cells("a;b\n1.5;2,5\n") == {"a": [1.5], "b": [2.5]}


@pytest.mark.parametrize(
    ("others", "cell"),
    [("1.5", "31O0.5"), ("1.5", "2,5"), ("5%", "12"), ("$5", "€5"), ("1", "1_000"), ("1", "10²")],
)
def test_a_cell_unlike_its_column_is_a_typo(others, cell):
    table = column(others, others.replace("5", "7"), cell)
    with pytest.raises(BadCell) as caught:
        table.numbers("x")
    assert (caught.value.column, caught.value.row, caught.value.cell) == ("x", 4, cell)
    assert math.isnan(table.reread(missing=cell).numbers("x")[2])


def test_missing_cells():
    text = "x,y\n?,None\nNA,n/a\n#DIV/0!,\n-999.0, Unknown\n1,none\n"
    assert cells(text, missing=("-999", "unknown")) == {
        "x": [None, None, None, None, 1],
        "y": ["None", None, None, None, "none"],
    }


def test_a_column_that_starts_out_empty_loses_nothing():
    read = cells("x,y,z\n1,1.5,true\n" + "2,,false\n" * 9)
    assert (read["y"][:2], read["z"][:2]) == ([1.5, None], ["true", "false"])


def test_labels_are_kept_as_typed_bar_what_cannot_be_seen():
    table = read_text('x,y\n1,true\n2,"caf\u00e9 "\n3,cafe\u0301\n4,007a\n5,"a,\nb"\n6,O\'Neil\n')
    assert table.frame["y"].tolist() == ["true", "café", "café", "007a", "a,\nb", "O'Neil"]
    assert "merged 1 spelling" in table.notes[0]
    assert "row 6 spans several lines" in table.notes[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        (HEADER, "no rows"),
        (HEADER + ROWS + "53,4968,75,yes\n", "Row 6 has more cells"),
        (HEADER + "53,4968,75,yes\n" + ROWS, "Row 2 has more cells"),
        (HEADER + "53,4968,75,yes\n53,4968,75,no\n", "Row 2 has more cells"),
        (HEADER + ROWS + '1,2,"yes\n3,4,no\n', "row 6 is never closed"),
        ("a b c\n1 2 3\n4 6\n7 8 9\n1 2 NA\n", "Row 3 has fewer than 3 cells"),
        ('[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]', "JSON"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_text(text)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", {}, "is empty"),
        (bytes(range(256)) * 8, {}, "binary"),
        (bytes(1000), {}, "binary"),
        (b"\x1f\x8b\x08\0", {}, "cannot be unpacked"),
        (b"a,b\n1,\xfc\n", {"encoding": "utf-8"}, "encoding utf-8"),
        (b"a,b\n1,2\n", {"encoding": "rot13"}, "not a known encoding"),
        (b"a,b\n1,2\n", {"delimiter": "ab"}, "cannot be the delimiter"),
        (b"a,b\n1,2\n", {"decimal": ";"}, "decimal mark"),
        (b"a,b\n1,2\n", {"sheet": "1"}, "not a workbook"),
    ],
)
def test_bad_files_and_options_are_refused(content, options, message, tmp_path):
    (tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / "t.csv", **options)


def test_a_path_is_only_a_path(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_file(tmp_path)
    with pytest.raises(InputError, match="does not exist"):
        read_file((SAMPLES / "plain.csv").as_uri())
    (tmp_path / "t.xlsx").write_text(HEADER + ROWS)
    assert read_table(tmp_path / "t.xlsx").to_dict("list") == CLEAN


@pytest.mark.parametrize(
    ("encoding", "label"),
    [
        ("utf-8", "34 ℃, 30 µm"),
        ("utf-8", "é"),
        ("utf-8-sig", "Пале"),
        ("cp1252", "Größe"),
        ("gbk", "没有购买"),
        ("gbk", "是"),
        ("big5", "沒有購買"),
        ("utf-16", "是"),
        ("utf-16-le", "é"),
        ("utf-16-be", "é"),
    ],
)
def test_the_encoding_is_found_however_late_it_shows(encoding, label, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n" + "1,a\n" * 70_000 + f'2,"{label}"\n' * 3, encoding)
    assert read_table(tmp_path / "t.csv").iloc[-1].to_dict() == {"x": 2, "y": label}


def test_a_frame_of_any_types_is_wrapped_and_left_unchanged():
    frame = pd.DataFrame(
        {
            0: pd.array([1, None, 3], dtype="Int64"),
            "0": [1.5, "2.5", None],
            ("a", 1): pd.Categorical([3, 1, 3]),
            "flag": [True, False, True],
            "lists": [[1], [2], None],
        },
        index=[7, 7, "x"],
    )
    before = frame.copy()
    table = read_frame(frame, ReadOptions(missing=("3",)))
    assert table.names == ("0", "0_2", "('a', 1)", "flag", "lists")
    assert table.frame.count().tolist() == [1, 2, 1, 3, 2]
    assert table.numbers("0_2")[:2].tolist() == [1.5, 2.5]
    assert table.numbers("flag").tolist() == [1, 0, 1]
    assert frame.equals(before)


def test_slow_libraries_are_imported_only_when_needed():
    script = f"""
import sys
from lrviz.files.importing import selection
from lrviz.files import tables
assert "pandas" not in sys.modules
tables.read_file({str(SAMPLES / "plain.csv")!r})
print(*{{"clevercsv", "charset_normalizer", "python_calamine"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
