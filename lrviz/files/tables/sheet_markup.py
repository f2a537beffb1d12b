"""What an .xlsx sheet's markup says that calamine does not pass on."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO
from xml.etree import ElementTree

from lrviz.files.tables import limits

_BLOCK_BYTES = 1 << 20
_CELL = rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^>]*(?<!/)>'
_FILLED_CELL = re.compile(_CELL + rb"<(?!/)")
_FORMULA = re.compile(_CELL + rb"<(?:\w+:)?f\b(?:[^>]*/>|[^<]*</[\w:]+>)(?:<(?:\w+:)?v>([^<]*))?")
_HIDDEN = re.compile(rb'<(?:\w+:)?(row|col) (?=[^>]*hidden="(?:1|true)")([^>]*)')

CellAddress = tuple[int, int]  # row and column, from 1


@dataclass
class SheetMarkup:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    no_result: list[CellAddress] = field(default_factory=list)
    zero_result: list[CellAddress] = field(default_factory=list)
    calculated: bool = False  # some formula has another result
    asks_to_be_calculated: bool = False

    @property
    def uncalculated(self) -> list[CellAddress]:
        """Programs that write formulas and cannot work them out store no result, or a 0."""
        placeholders = self.asks_to_be_calculated and not self.calculated
        return self.no_result + self.zero_result * placeholders

    def scan(self, sheet: IO[bytes]) -> Iterator[None]:
        """Also refuses a sheet that spans too much: calamine allocates the whole rectangle."""
        rows = columns = 0
        tail = b""
        while text := tail + (block := sheet.read(_BLOCK_BYTES)):
            end = text.rfind(b"row>") + 4 if block and b"row>" in text else len(text)
            text, tail = text[:end], text[end:]
            if cells := _FILLED_CELL.findall(text):
                letters = max({each for each, _ in cells}, key=lambda each: (len(each), each))
                rows, columns = max(rows, int(cells[-1][1])), max(columns, _column(letters))
                limits.check_shape(rows, columns)
            if b"hidden" in text:
                self._note_hidden(text)
            if b"f>" in text or b"f " in text:
                self._note_formulas(text)
            yield

    def _note_hidden(self, text: bytes) -> None:
        for kind, attributes in _HIDDEN.findall(text):
            numbers = {
                key: int(each) for key, each in re.findall(rb'(\w+)="(\d{1,9})"', attributes)
            }
            if kind == b"row":
                self.hidden_rows.add(numbers.get(b"r", 0))
            else:
                last = min(numbers.get(b"max", 0), limits.MOST_COLUMNS)
                self.hidden_columns.update(range(numbers.get(b"min", 1), last + 1))

    def _note_formulas(self, text: bytes) -> None:
        for found in _FORMULA.finditer(text):
            place = int(found[2]), _column(found[1])
            if found[3] == b"0":
                self.zero_result.append(place)
            elif found[3]:
                self.calculated = True
            elif b't="str"' not in found[0] or self.asks_to_be_calculated:  # else it gave ""
                self.no_result.append(place)


def sheet_parts(archive: zipfile.ZipFile) -> tuple[dict[str, str], bool]:
    """Each sheet's name by the name of its part, and whether Excel is asked to calculate them."""
    if "xl/workbook.xml" not in archive.namelist():
        return {}, False
    book, links = (
        ElementTree.fromstring(archive.read(part))
        for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    parts = {each.get("Id"): each.get("Target", "").rpartition("/")[2] for each in links}
    names = {
        f"xl/worksheets/{parts.get(link)}": sheet.get("name", "")
        for sheet in book.findall(".//{*}sheet")
        for key, link in sheet.attrib.items()
        if key.endswith("}id")
    }
    asks = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.findall("{*}calcPr"))
    return names, asks


def _column(letters: bytes) -> int:
    return sum((code - 64) * 26**place for place, code in enumerate(reversed(letters)))
