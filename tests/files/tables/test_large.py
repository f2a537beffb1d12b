"""Files of many blocks, progress, and the limits."""

import pandas as pd
import pytest

from lrviz.core.base.errors import InputError
from lrviz.files.tables import (
    BadCell,
    ReadOptions,
    column,
    delimited,
    limits,
    read_file,
    read_table,
    read_text,
)

ROWS = 3_000


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(delimited, "_BLOCK_BYTES", 4_000)
    monkeypatch.setattr(delimited, "_BLOCK_BYTES_A_COLUMN", 0)


def numbered(changes=None, line="{0},{0}.5,{1}"):
    """A table whose first column is its row number."""
    lines = {row: line.format(row, "ab"[row % 2]) for row in range(2, ROWS + 2)} | (changes or {})
    return "n,x,y\n" + "\n".join(lines.values()) + "\n"


def test_blocks_join_up_whatever_each_holds():
    blank = dict.fromkeys(range(1000, 2000), ",,   ")
    table = read_text(numbered(blank | {2500: '2500,"2,500.5",c,,', 2600: "", 2700: "# note"}))
    assert len(table.frame) == ROWS - 1002
    assert table.frame["n"].tolist() == table.row_numbers.tolist()
    assert (table.frame["x"] == table.frame["n"] + 0.5).all()
    assert set(table.frame["y"]) == {"a", "b", "c"}


def test_labels_stay_categories_in_a_table_and_are_strings_for_the_library(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text(numbered({5: "5,1,", 2900: "2900,1,NA", 2901: "2901,1, b "}))
    table = read_file(path)
    assert table.frame["y"].cat.categories.tolist() == ["a", "b"]
    assert table.reread(missing="A").frame["y"].cat.categories.tolist() == ["b"]
    assert read_table(path)["y"].equals(pd.read_csv(path)["y"].str.strip())


def test_a_late_typo_is_found_in_its_row():
    with pytest.raises(BadCell, match="row 2900: “1x”"):
        read_text(numbered({2900: "2900,1x,a"})).numbers("x")


@pytest.mark.parametrize("missing", [(), ("OOPS",), ("700.5", "700", "2")])
@pytest.mark.parametrize("line", ["{0},{0}.5,{1}", "{0},{0},{1}"])
@pytest.mark.parametrize("odd", ["oops", '"2,5"', "5%", "inf"])
def test_long_runs_of_numbers_read_as_they_do_one_by_one(monkeypatch, odd, line, missing):
    text = numbered({300: "300,,a", 301: "301,0,a", 2000: f"2000,{odd},a", 2001: "2001,NA,a"}, line)

    def outcome():
        table = read_text(text, ReadOptions(missing=missing))
        try:
            numbers = table.numbers("x").tobytes()
        except InputError as error:
            numbers = str(error), table.numbers("x", table.row_numbers != 2000).tobytes()
        return table.plain_frame().to_csv(), table.options, table.notes, numbers

    one_by_one = outcome()
    monkeypatch.setattr(column, "_RUN", 100)
    assert outcome() == one_by_one


@pytest.mark.parametrize(("mark", "typo"), [(",", "oops"), (".", "2,5")])
def test_a_late_typo_does_not_change_how_the_rest_is_read(mark, typo):
    text = numbered({2: "2;0,125;a", 2900: "2900;typo;a"}, "{0};1,125;{1}")
    table = read_text(text.replace("n,x,y", "n;x;y").replace(",", mark).replace("typo", typo))
    with pytest.raises(BadCell, match=f"row 2900: “{typo}”"):
        table.numbers("x")
    assert set(table.reread(missing=typo).frame["x"].dropna()) == {0.125, 1.125}


def test_a_label_is_spelt_alike_in_blocks_with_and_without_a_word():
    table = read_text(numbered({2900: "2900,1.0,maybe"}, "{0},{0},1.0"))
    assert set(table.frame["y"]) == {"1", "maybe"}


@pytest.mark.parametrize("stray", [{}, {5: '5,1,6" nails'}])
def test_cells_of_several_lines_survive_the_end_of_a_block(stray):
    table = read_text(numbered(stray, '{0},1,"{1}\n2,3\nend"'))
    assert table.frame["n"].tolist() == table.row_numbers.tolist() == list(range(2, ROWS + 2))


@pytest.mark.parametrize(
    ("line", "message"),
    [("1,2,a,b", "Row 1500 has more"), ("1" + ",2" * 99, "Row 1500 has more"), ('1,2,"a', "1500")],
)
def test_a_late_fault_names_its_row(line, message):
    with pytest.raises(InputError, match=message):
        read_text(numbered({1500: line}))


def test_progress_rises_to_one_and_its_exception_cancels(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text(numbered())
    shares = []
    read_file(path, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > 10

    for stop in (0, 0.5, 1):
        cancel = UnicodeError("of a kind that the reader also meets")

        def progress(share, stop=stop, cancel=cancel):
            if share >= stop:
                raise cancel

        with pytest.raises(UnicodeError) as caught:
            read_file(path, progress=progress)
        assert caught.value is cancel


def test_too_many_bytes(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    with pytest.raises(InputError, match="limit is 2 GB"):
        read_file(tmp_path / "t.csv")


def test_too_many_rows():
    with pytest.raises(InputError, match="20,000,001 rows, and the limit is 20,000,000"):
        read_text("x\n" + "1\n" * (limits.MOST_ROWS + 1))


def test_too_many_columns():
    with pytest.raises(InputError, match="10,001 columns, and the limit is 10,000"):
        read_text(("1," * limits.MOST_COLUMNS + "1\n") * 3)


def test_too_long_a_line():
    with pytest.raises(InputError, match="line is longer"):
        read_text("1," * limits.LONGEST_LINE)


def test_a_small_file_that_spans_too_many_cells():
    header = ",".join(f"c{number}" for number in range(1000))
    with pytest.raises(InputError, match="cells, and the limit"):
        read_text(header + "\n" + "1,2\n" * 200_000)
