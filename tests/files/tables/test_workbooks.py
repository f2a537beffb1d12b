import datetime
import threading
import zipfile

import openpyxl
import pytest
import xlsxwriter

from lrviz.core.base.errors import InputError
from lrviz.files.importing.columns import describe_columns
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import BadCell, limits, read_file, read_table

DATA = [["x", "y"], [1.5, "a"], [2, "b"], [3, "a"], [4, "b"]]
CLEAN = {"x": [1.5, 2, 3, 4], "y": ["a", "b", "a", "b"]}


@pytest.fixture
def xlsx(tmp_path):
    def write(top=0, left=0, **sheets):
        path = tmp_path / "book.xlsx"
        with xlsxwriter.Workbook(path, {"default_date_format": "d/m/yy"}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                    sheet.write_row(top + number, left, row)
        return path

    return write


@pytest.fixture
def ods(tmp_path):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{value}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def write(rows, more=""):
        body = "".join(
            f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows
        )
        with zipfile.ZipFile(tmp_path / "book.ods", "w") as book:
            book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
            book.writestr(
                "content.xml",
                "<office:document-content><office:body><office:spreadsheet>"
                f'<table:table table:name="Data">{body}{more}</table:table>'
                "</office:spreadsheet></office:body></office:document-content>",
            )
        return tmp_path / "book.ods"

    return write


def repeated(rows, columns, value=""):
    value = value and f'office:value-type="float" office:value="{value}"'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {value}/></table:table-row>'
    )


def test_a_cover_sheet_is_passed_over_and_any_sheet_can_be_chosen(xlsx):
    path = xlsx(Notes=[["About"], ["Made in May"]], Blank=[], Data=DATA, More=[["z"], [9]])
    table = read_file(path)
    assert table.frame.to_dict("list") == CLEAN
    assert (table.options.sheet, table.sheets) == ("Data", ("Notes", "Blank", "Data", "More"))
    assert table.notes == ("Read the sheet “Data”, one of 4.",)
    for sheet in ("More", "more ", "4", 4):
        assert read_table(path, sheet=sheet).to_dict("list") == {"z": [9]}
    with pytest.raises(InputError, match="Did you mean “Data”"):
        read_table(path, sheet="Dta")
    with pytest.raises(InputError, match="“Blank” is empty"):
        read_table(path, sheet="Blank")


def test_a_table_away_from_the_corner_keeps_its_row_numbers(xlsx):
    table = read_file(xlsx(top=3, left=2, Data=[["Title"], [], *DATA, [], ["4O", "a"]]))
    assert table.names == ("x", "y")
    with pytest.raises(BadCell, match="row 12: “4O”"):
        table.numbers("x")


def test_cells_of_every_type(xlsx):
    day = datetime.date(2024, 1, 31)
    rows = [["x", "flag", "day", 2024], [1.234, True, day, 1], ["2,5", False, day, "NA"]]
    table = read_file(xlsx(Data=[*rows, [0, False, day, 0]]))
    assert table.frame["x"].tolist() == [1.234, 2.5, 0]
    assert table.frame["flag"].tolist() == ["TRUE", "FALSE", "FALSE"]
    assert table.frame["2024"].count() == 2
    assert [each.kind for each in describe_columns(table)] == ["number", "text", "date", "number"]


def test_a_decimal_mark_applies_to_text_and_not_to_stored_numbers(xlsx):
    table = read_file(xlsx(Data=[["x", "y"], [1.234, "a"], ["2.500", "b"], ["oops", "a"]]))
    assert table.reread(decimal=",").reread(missing="oops").numbers("x")[:2].tolist() == [
        1.234,
        2500,
    ]


def test_open_document_with_its_empty_filler(ods):
    assert read_table(ods(DATA, repeated(1_048_000, 16_384))).to_dict("list") == CLEAN


def test_open_document_that_repeats_a_cell_past_the_limits(ods):
    with pytest.raises(InputError, match="limit"):
        read_file(ods(DATA, repeated(1_000_000, 9_000, "1")))


def test_one_far_cell_is_refused_before_the_rectangle_is_allocated(xlsx):
    with pytest.raises(InputError, match="cells, and the limit"):
        read_file(xlsx(Data={0: ["x"], 1_000_000: [None] * 9_000 + [1]}))


def test_the_unpacked_size_counts(xlsx, monkeypatch):
    path = xlsx(Data=DATA)
    monkeypatch.setattr(limits, "MOST_BYTES", path.stat().st_size)
    with pytest.raises(InputError, match="Unpacked"):
        read_file(path)


def test_a_formula_that_was_never_calculated_is_not_read_as_zero(xlsx, tmp_path):
    path = xlsx(
        Data=[["x", "z", "y"], *([at, 1 - at % 3, at % 2] for at in range(9)), [9, "=1+1", 0]]
    )
    assert to_dataset(read_file(path), Selection("y", ("x",))).rows == 10
    for read in (read_table, lambda path: to_dataset(read_file(path), Selection("y"))):
        with pytest.raises(InputError, match="“z”, row 11: the formula has never been calculated"):
            read(path)
    book = openpyxl.Workbook()  # which stores no result at all
    for row in (["x", "y"], ["=1+1", 0], [3, 1]):
        book.active.append(row)
    book.save(tmp_path / "bare.xlsx")
    with pytest.raises(InputError, match="“x”, row 2: the formula"):
        read_table(tmp_path / "bare.xlsx")


def test_stored_results_merged_cells_and_hidden_parts(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("B2", ["site", "x", "y"])
        sheet.merge_range("B3:B5", "north")
        sheet.merge_range("B6:B7", "south")
        for at in range(5):
            sheet.write_formula(2 + at, 2, f"={at}*2", None, 2 * at)
            sheet.write(2 + at, 3, at % 2)
        sheet.set_row(3, options={"hidden": True})
        sheet.set_column("C:C", options={"hidden": True})
    table = read_table(tmp_path / "t.xlsx")
    assert table["site"].tolist() == ["north"] * 3 + ["south"] * 2
    assert table["x"].tolist() == [0, 2, 4, 6, 8]
    assert [note.split()[0] for note in table.attrs["notes"]] == ["A", "Rows", "Columns"]


def test_cancelling_does_not_wait_for_a_sheet_to_load(xlsx, monkeypatch):
    loading, released = threading.Event(), threading.Event()

    def slow_load(_):
        loading.set()
        assert released.wait(20)

    def cancel(_):
        if loading.is_set():
            raise KeyboardInterrupt

    monkeypatch.setattr("python_calamine.CalamineWorkbook.from_filelike", slow_load)
    with pytest.raises(KeyboardInterrupt):
        read_file(xlsx(data=DATA), progress=cancel)
    released.set()
