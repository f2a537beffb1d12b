"""Turns a file's bytes into lines of text."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, AnyStr, BinaryIO

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.tables import limits
from lrviz.files.tables.options import Progress

_UTF_16 = ["utf_16_le", "utf_16_be"]
_ASCII_BASED = ["utf_8", "gb18030", "big5", "cp1252"]  # the earlier wins a tie
_SURVEYED_BYTES = 1 << 18
_TELLING_BYTES = 2_000
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]")
_CHARACTER_END = re.compile(rb"[\t\n\r ,;]|\Z")  # in every encoding that is based on ASCII
_MOST_LINES_IN_CELL = 1_000
NOT_TEXT = Phrase(
    "The file is neither a workbook nor text in UTF-8, UTF-16, cp1252, GBK or Big5. If it is not "
    "binary, say which encoding it has."
)


def survey(file: BinaryIO, progress: Progress) -> tuple[int, int | None]:
    """The number of lines, and the position of the first byte beyond ASCII."""
    lines, beyond_ascii = 0, None
    file.seek(0)
    while block := file.read(_SURVEYED_BYTES):
        line_end = ord("\n" if b"\n" in block else "\r")
        lines += int(np.count_nonzero(np.frombuffer(block, np.uint8) == line_end))
        if beyond_ascii is None and not block.isascii() and (byte := _BEYOND_ASCII.search(block)):
            beyond_ascii = file.tell() - len(block) + byte.start()
        progress(0)
    return lines, beyond_ascii


def find_encoding(file: BinaryIO, beyond_ascii: int | None) -> str:
    """Show charset-normalizer the part of the file that tells, cut between characters."""
    file.seek(0)
    sample = file.read(_TELLING_BYTES)
    if sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 4 * sample.count(0) > len(sample):
        candidates = _UTF_16
    elif beyond_ascii is None:
        return "utf-8"
    else:
        file.seek(max(0, beyond_ascii - 100))
        sample, rest = file.read(_TELLING_BYTES), file.read(_SURVEYED_BYTES)
        candidates, sample = _ASCII_BASED, sample + _CHARACTER_END.split(rest, maxsplit=1)[0]

    from charset_normalizer import from_bytes

    # Tables are full of symbols, so no threshold of mess may rule a candidate out.
    matches = from_bytes(sample, cp_isolation=candidates, threshold=99, preemptive_behaviour=False)
    if not matches:
        raise InputError(NOT_TEXT)
    # Other text is all but never valid UTF-8, whereas “é” in UTF-8 is valid Big5.
    best = min(
        matches,
        key=lambda match: (
            "utf_8" not in match.could_be_from_charset,
            round(match.chaos, 2),
            -round(match.coherence, 1),
            candidates.index(match.encoding),
        ),
    )
    return best.encoding.replace("_", "-")


@contextmanager
def decoded(file: BinaryIO, encoding: str) -> Iterator[io.TextIOWrapper]:
    """The file as text from its start, whatever its line ends. The file stays open."""
    file.seek(0)
    text = io.TextIOWrapper(file, encoding)
    try:
        yield text
    finally:
        text.detach()


@contextmanager
def decoding(encoding: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise InputError(
            Phrase(
                "Part of the file is not text in the encoding {encoding}. It is damaged or binary, "
                "or it has another encoding: say which.",
                encoding=encoding,
            )
        ) from error


def whole_line(stream: IO[AnyStr]) -> AnyStr:
    """The rest of the current line."""
    line = stream.readline(limits.LONGEST_LINE + 1)
    if len(line) > limits.LONGEST_LINE:
        raise InputError(
            Phrase(
                "A line is longer than the limit of {longest:,} characters. A table has one row a "
                "line, and at most {most:,} columns.",
                longest=limits.LONGEST_LINE,
                most=limits.MOST_COLUMNS,
            )
        )
    return line


def utf8_blocks(
    text: io.TextIOWrapper, skipped_lines: int, size: int, quote: str
) -> Iterator[bytes]:
    """The text after its first lines, in blocks that end with a line and, if they can, a row."""
    ends = text.newlines if isinstance(text.newlines, tuple) else (text.newlines,)
    needs_no_decoding = codecs.lookup(text.encoding).name == "utf-8" and "\r" not in ends
    stream: IO[Any] = text.buffer if needs_no_decoding else text  # type: ignore[assignment]
    mark = quote.encode()

    def utf8(part: str | bytes) -> bytes:
        return part if isinstance(part, bytes) else part.encode()

    with decoding(text.encoding):
        stream.seek(0)
        for _ in range(skipped_lines):
            stream.readline()
        while block := utf8(stream.read(size)):
            parts = [block, utf8(whole_line(stream))]
            quotes = sum(part.count(mark) for part in parts if mark in part)
            while quotes % 2 and parts[-1] and len(parts) < _MOST_LINES_IN_CELL:
                parts.append(utf8(whole_line(stream)))
                quotes += parts[-1].count(mark)
            yield b"".join(parts)
