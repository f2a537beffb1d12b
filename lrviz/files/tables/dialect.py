"""Works out which characters separate and quote the cells of delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lrviz.files.tables.cells import is_comment, read_numeral

SPACES = " "
_DELIMITERS = ("\t", ";", "|", ",", SPACES)  # the rarer within a cell, the earlier
_JUDGED_LINES = 60
_JUDGED_CHARACTERS = 20_000


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    quote: str

    def split(self, lines: Sequence[str]) -> Iterator[tuple[list[str], int]]:
        """Each row's cells without outer spaces, and the number of lines read up to its end."""
        if self.delimiter == SPACES:
            lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
        reader = csv.reader(
            lines, delimiter=self.delimiter, quotechar=self.quote, skipinitialspace=True
        )
        try:
            for row in reader:
                yield [cell.strip() for cell in row], reader.line_num
        except csv.Error:
            return  # a cell too long for this module; the rows above it must do


def find_dialect(lines: Sequence[str], delimiter: str | None) -> Dialect:
    """The dialect of the first lines of a text, given its delimiter if that is known."""
    written = [line for line in lines if line.strip()]
    written = [line for line in written if not is_comment(line)] or written
    if delimiter:
        return _with_quote(written, delimiter)

    count = max(5, min(_JUDGED_LINES, _JUDGED_CHARACTERS // len(written[-1])))
    judged = written if len(written) <= count else [written[0], *written[-count:]]
    dialects = [_with_quote(judged, delimiter) for delimiter in _DELIMITERS]
    shares = {dialect.delimiter: _regular_share(judged, dialect) for dialect in dialects}
    best = max(shares.values())
    rivals = [each for each, share in shares.items() if share >= max(0.6 * best, 0.3)] or [","]
    if "\t" in rivals:
        rivals = [each for each in rivals if each != SPACES]  # which splits at tabs too
    if SPACES in rivals and _has_spaced_decimal_commas(judged[-1]):
        rivals = [each for each in rivals if each != ","]
    if len(rivals) == 1 or [each for each in rivals if shares[each] == 1] == rivals[:1]:
        return _with_quote(written, rivals[0])
    return _with_quote(written, _most_consistent(judged, rivals))


def _with_quote(lines: Sequence[str], delimiter: str) -> Dialect:
    """Single quotes must wrap more whole cells than double quotes do, and leave the rows even."""
    text, edge = "".join(lines), re.escape(delimiter)

    def wrapped(quote: str) -> int:
        cell = rf"(?:^|{edge}) ?(?:{quote}[^{quote}\n]*{quote})+(?= ?{edge}|$)"
        return len(re.findall(cell, text, re.MULTILINE))

    single, double = Dialect(delimiter, "'"), Dialect(delimiter, '"')
    if "'" not in text or wrapped("'") <= wrapped('"'):
        return double
    return max(single, double, key=lambda dialect: _regular_share(lines, dialect))


def _regular_share(lines: Sequence[str], dialect: Dialect) -> float:
    """The share of rows that split into one and the same number of cells, two or more."""
    widths = Counter(len(row) for row, _ in dialect.split(lines))
    regular = max((count for width, count in widths.items() if width > 1), default=0)
    return regular / max(widths.total(), 1)


def _has_spaced_decimal_commas(line: str) -> bool:
    """As in “1,5 2,5”, which CleverCSV would split at the commas."""
    words = [word for word in line.split() if "," in word]
    return len(words) > 1 and all(read_numeral(word) and word[-1] != "," for word in words)


def _most_consistent(lines: Sequence[str], rivals: list[str]) -> str:
    import clevercsv  # slow to import, and most files leave no doubt

    sample = re.sub(" +", " ", "\n".join(line.strip(" \n") for line in lines))
    found = clevercsv.Detector().detect(sample[:_JUDGED_CHARACTERS], delimiters=rivals)
    return found.delimiter if found and found.delimiter in rivals else rivals[0]
