"""Splits blocks of delimited text into columns, with pandas' C reader on several threads."""

import codecs
import io
import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lrviz.core.base.arrays import Ints
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.tables import limits
from lrviz.files.tables.dialect import SPACES, Dialect
from lrviz.files.tables.grid import blank_rows
from lrviz.files.tables.text import decoding

_THREADS = min(os.cpu_count() or 1, 4)


class RowFault(Exception):
    """A row that cannot be split. The message waits for its number, not yet known."""

    def __init__(self, position: int, message: Callable[[int], str]) -> None:
        self.position, self.message = position, message


class OpenQuote(RowFault):
    """The block ends inside a quoted cell, which the next block may close."""


class Block(NamedTuple):
    columns: list[Any]  # an array for each
    rows: int  # with the blank ones, which are not in the columns
    blank: Ints  # their positions
    comments: int


@dataclass(frozen=True)
class Parser:
    dialect: Dialect
    width: int
    decimal: str
    text_types: Mapping[int, str]  # the dtype of each column that is to stay as written
    gaps: Sequence[str]  # the texts that are missing values in the other columns
    first_is_text: bool  # so that a row may begin as a comment does

    def parse_all(self, texts: Iterator[bytes], first_row: int) -> tuple[pd.DataFrame, int]:
        """The rows that are not blank, indexed by their numbers, and a count of comment lines."""
        pieces: list[list[Any]] = [[] for _ in range(self.width)]
        blank, rows, comments = [np.empty(0, int)], 0, 0
        with ThreadPoolExecutor(_THREADS) as pool:
            try:
                for block in self._parse_in_order(texts, pool):
                    for column, piece in zip(pieces, block.columns, strict=True):
                        column.append(piece)
                    blank.append(rows + block.blank)
                    rows, comments = rows + block.rows, comments + block.comments
            except RowFault as fault:
                raise InputError(fault.message(first_row + rows + fault.position)) from None
            columns = dict(enumerate(pool.map(_join, pieces)))
        numbers = pd.RangeIndex(first_row, first_row + rows).delete(np.concatenate(blank))
        return pd.DataFrame(columns, copy=False).set_axis(numbers), comments

    def _parse_in_order(self, texts: Iterator[bytes], pool: Executor) -> Iterator[Block]:
        """Stays only a few blocks ahead, so that the text is never all in memory."""
        jobs = ((text, pool.submit(self._parse, text)) for text in texts)
        ahead: deque[tuple[bytes, Future[Block]]] = deque(islice(jobs, _THREADS))
        open_at = None
        while ahead:
            ahead.extend(islice(jobs, 1))
            text, job = ahead.popleft()
            try:
                yield job.result()
                open_at = None
            except OpenQuote as quote:
                if not ahead or quote.position == open_at:
                    raise
                open_at, text = quote.position, text + ahead.popleft()[0]
                ahead.appendleft((text, pool.submit(self._parse, text)))

    @decoding("utf-8")
    def _parse(self, text: bytes) -> Block:
        text, comments = self._without_comments(
            text.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")
        )
        text = text.replace(b"\0", b"") if b"\0" in text else text
        frame = self._read(
            text,
            decimal=self.decimal,
            dtype=self.text_types,
            na_values={
                at: [""] if at in self.text_types else self.gaps for at in range(self.width)
            },
        )
        blank = blank_rows(frame)
        if blank.any() and blank.sum() != self._count_blank_lines(text):
            blank = blank_rows(self._as_written(text))  # a row of NA is missing data, not blank
        if self.dialect.delimiter == SPACES and (frame[self.width - 1].isna() & ~blank).any():
            short = blank_rows(self._as_written(text).iloc[:, -1:]) & ~blank
            if short.any():
                raise RowFault(
                    int(short.argmax()),
                    lambda row: Phrase(
                        "Row {row} has fewer than {width} cells, and with spaces between cells "
                        "there is no telling which is missing. Write NA in a gap, and put quotes "
                        "around a name that holds a space.",
                        row=row,
                        width=self.width,
                    ),
                )
        written = frame[~blank] if blank.any() else frame
        columns = [cells.array for _, cells in written.items()]
        return Block(columns, len(frame), np.flatnonzero(blank), comments)

    def _without_comments(self, text: bytes) -> tuple[bytes, int]:
        """Blank the comment lines. One with a lone quote may end a cell, and is left."""
        if b"#" not in text and b"`" not in text:
            return text, 0
        edge = re.escape(self.dialect.delimiter)
        comment = rf'(?m)^(?:#[ #](?:[^"\r\n]|"[^"\r\n]*")*|#[^"\r\n{edge}]*|```\w*)(?=\r|$)'
        count = 0

        def blanked(line: re.Match[bytes]) -> bytes:
            nonlocal count
            rows = self.dialect.split([line[0].decode(errors="replace")])
            if self.first_is_text and [len(cells) for cells, _ in rows] == [self.width]:
                return line[0]  # a whole row, with a label such as “# 2 pencil”
            count += 1
            return b""

        return re.sub(comment.encode(), blanked, text), count

    def _count_blank_lines(self, text: bytes) -> int:
        blank_line = rf"\n[{re.escape(self.dialect.delimiter)} \r]*(?=\n)"
        return len(re.findall(blank_line.encode(), b"\n" + text))

    def _as_written(self, text: bytes) -> pd.DataFrame:
        """With only the empty cells missing, so that they can be told from NA."""
        return self._read(text, dtype=object, na_values=[""])

    def _read(self, text: bytes, spare: int = 0, **conversions: Any) -> pd.DataFrame:
        """Split the text. Rows may end in `spare` empty cells, and in more at a second try."""
        delimiter, columns = self.dialect.delimiter, range(self.width + spare)
        # pandas would cut a first row that is too long, and so it gets one that fits. The word
        # in it also keeps pandas from turning labels such as “01” and “true” into values.
        cells = ("NA" if at in self.text_types else "0" for at in columns)
        try:
            frame: pd.DataFrame = pd.read_csv(
                io.BytesIO(f"{delimiter.join(cells)}\n".encode() + text),
                sep=r"\s+" if delimiter == SPACES else delimiter,
                quotechar=self.dialect.quote,
                skipinitialspace=b" " in text and f" {self.dialect.quote}".encode() in text,
                header=None,
                names=columns,
                skip_blank_lines=False,  # so that rows keep their numbers
                keep_default_na=False,
                low_memory=False,
                **conversions,
            ).iloc[1:]
        except pd.errors.ParserError as error:
            if found := re.search(r"inside string starting at row (\d+)", str(error)):
                raise OpenQuote(
                    int(found[1]) - 1,
                    lambda row: Phrase(
                        "A quote that opens in row {row} is never closed. Is the file cut short?",
                        row=row,
                    ),
                ) from error
            if not (found := re.search(r"in line (\d+), saw (\d+)", str(error))):
                raise InputError(
                    Phrase("The text cannot be split into cells. {reason}", reason=str(error))
                ) from error
            spare = max(int(found[2]) - self.width, 2 * spare)
            if spare > limits.MOST_TRAILING_DELIMITERS:
                raise self._overfull(int(found[1]) - 2) from error
            return self._read(text, spare, **conversions)

        if spare:
            extra = frame.iloc[:, self.width :]
            overfull = ~blank_rows(extra.mask(extra == ""))
            if overfull.any():
                raise self._overfull(int(overfull.argmax()))
        return frame.iloc[:, : self.width]

    def _overfull(self, position: int) -> RowFault:
        return RowFault(
            position,
            lambda row: Phrase(
                "Row {row} has more cells than the table has columns ({width}). Is the delimiter "
                "right? A cell that holds the delimiter needs quotes around it.",
                row=row,
                width=self.width,
            ),
        )


def _join(pieces: list[Any]) -> "pd.Series[Any]":
    """One column from its pieces, which are let go of at once to keep the peak of memory low."""
    filled = [piece for piece in pieces if len(piece)]
    pieces.clear()
    if not filled:
        return pd.Series([], dtype=object)
    if isinstance(filled[0], pd.Categorical):
        return pd.Series(pd.api.types.union_categoricals(filled), copy=False)
    arrays = [np.asarray(piece) for piece in filled]
    if any(array.dtype.kind not in "iuf" for array in arrays):
        # Piece by piece, as no other thread runs while NumPy makes objects.
        arrays = [array.astype(object, copy=False) for array in arrays]
    joined = np.concatenate(arrays)
    return pd.Series(joined, dtype=joined.dtype, copy=False)
