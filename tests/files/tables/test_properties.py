"""Any table in any spelling reads back the same, and any damage gives a table or a clear error."""

from contextlib import suppress
from pathlib import Path

import pandas as pd
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from lrviz.core.base.errors import InputError
from lrviz.files.importing.columns import describe_columns
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import read_file, read_table, read_text

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("samples/[a-z]*"))]
NAMES = ["age", "net income", "dose<5mg", "R&D", "a, b", "weight (kg)"]
LABELS = ["yes", "None", "<=50K", "New York", "a;b", "x, y", 'say "hi"', "O'Neil", "p|q"]
# A short text can be valid in several encodings; a sentence of the language tells them apart.
LOCAL_NAMES = {
    "utf-8": "größe 大小",
    "utf-8-sig": "größe 大小",
    "utf-16": "größe 大小",
    "cp1252": "Größe der Fläche",
    "gbk": "顾客是否购买了这个产品",
    "big5": "顧客是否購買了這個產品",
}
TITLES = [[], ["Spring campaign"], ["Sales, by region; 2024", ""], ["# made by hand", "# in May"]]


@st.composite
def tables(draw):
    rows = draw(st.integers(6, 20))

    def column(cells):
        return draw(st.lists(cells, min_size=rows - 1, max_size=rows - 1))

    fractions = st.integers(-(10**9), 10**9).map(lambda cents: cents / 100)
    labels = draw(st.lists(st.sampled_from(LABELS), min_size=2, max_size=3, unique=True))
    columns = [
        [0.25, *column(fractions)],  # this number settles the decimal mark
        [7, *column(st.integers(-(10**7), 10**7))],
        [labels[0], *column(st.sampled_from(labels))],
    ]
    for _ in range(draw(st.integers(0, 2))):
        columns.append([1.5, *column(fractions | st.none())])
    return pd.DataFrame(
        dict(zip(draw(st.permutations(NAMES)), draw(st.permutations(columns)), strict=False))
    )


@st.composite
def spellings(draw):
    """A table, and its bytes in one of the ways to write it."""

    def pick(*choices):
        return draw(st.sampled_from(choices))

    frame, encoding = draw(tables()), pick(*LOCAL_NAMES)
    delimiter, quote, decimal = pick(",", ";", "\t", "|", " "), pick('"', "'"), pick(".", ",")
    thousands, gap = pick("", "," if decimal == "." else ".", " "), pick("", "NA", "?", "#N/A")
    has_header, quotes_all, percent = pick(True, True, False), pick(False, True), pick(False, True)
    frame = frame.rename(columns={frame.columns[-1]: LOCAL_NAMES[encoding]})
    if not has_header:
        frame.columns = [f"x{number + 1}" for number in range(frame.shape[1])]

    def written(cell):
        if pd.isna(cell):
            cell = gap or ("NA" if delimiter == " " else "")
        elif not isinstance(cell, str):
            is_share = percent and isinstance(cell, float)
            text = f"{cell * 100:,.1f}%" if is_share else f"{cell:,}"
            cell = text.translate({ord(","): thousands, ord("."): decimal})
        if quotes_all or delimiter in cell or quote in cell:
            return quote + cell.replace(quote, 2 * quote) + quote
        return cell

    rows = [list(frame.columns)] * has_header + [list(row) for row in frame.itertuples(index=False)]
    if has_header and pick(False, False, True):  # as R writes it
        rows[1:] = [[str(number), *row] for number, row in enumerate(rows[1:], 1)]
        frame.insert(0, "row names", range(1, len(frame) + 1))
        end = ""
    else:
        end = pick("", delimiter)
    width = 14 if delimiter == " " else 0
    lines = [delimiter.join(written(cell).rjust(width) for cell in row) + end for row in rows]
    for position in draw(st.lists(st.integers(0, len(lines)), max_size=2)):
        lines.insert(position, pick("", delimiter * (len(rows[-1]) - 1)))
    titles = pick(*TITLES)
    # With nothing else above the rows, a title that splits into about as many words is a header.
    if not has_header and any(delimiter in title for title in titles):
        titles = []
    lines = pick([], [], [f"sep={delimiter}"]) + titles + lines
    return frame, pick("\n", "\r\n", "\r").join(lines + pick([], [""])).encode(encoding)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "table.dat"


def assert_same(read, frame):
    pd.testing.assert_frame_equal(read, frame, check_dtype=False, rtol=1e-14, atol=0)


@settings(max_examples=90)
@given(spellings())
def test_every_spelling_of_text_reads_back(path, spelling):
    frame, content = spelling
    path.write_bytes(content)
    assert_same(read_table(path), frame)


@settings(max_examples=20)
@given(tables(), st.integers(0, 3), st.integers(0, 3), st.sampled_from(TITLES))
def test_a_workbook_reads_back(path, frame, top, left, titles):
    rows = [*([title] for title in titles), frame.columns, *frame.itertuples(index=False)]
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows, top):
            sheet.write_row(number, left, [None if pd.isna(cell) else cell for cell in row])
    assert_same(read_table(path), frame)


@st.composite
def damaged(draw):
    content = draw(st.sampled_from(SAMPLES) | spellings().map(lambda spelling: spelling[1]))
    junk = st.binary(max_size=6) | st.sampled_from([b'"', b"'", b"\n", b"\r", b",,", b"\0", b"\n#"])
    for _ in range(draw(st.integers(0, 5))):
        at = draw(st.integers(0, len(content)))
        content = content[:at] + draw(junk) + content[at + draw(st.integers(0, 8)) :]
    return content[: draw(st.none() | st.integers(0, len(content)))]


def assert_table_or_input_error(read, source):
    with suppress(InputError):
        table = read(source)
        assert len(table.frame) == len(table.row_numbers) > 0
        assert len(set(table.names)) == len(describe_columns(table)) > 0
        dataset = to_dataset(table, Selection())
        assert dataset.rows + dataset.dropped == len(table.frame)


@settings(max_examples=120)
@given(damaged())
def test_a_damaged_file_gives_a_table_or_a_clear_error(path, content):
    path.write_bytes(content)
    assert_table_or_input_error(read_file, path)


@settings(max_examples=120)
@given(st.text("01a.,;|\t \n\n\r\"'#-%?e\xa0\x0c²", max_size=40))
def test_any_pasted_text_gives_a_table_or_a_clear_error(text):
    assert_table_or_input_error(read_text, text)
