"""Writes tables as CSV: quickly, and so that a spreadsheet takes no text for a formula."""

import codecs
import re
from collections.abc import Sequence
from typing import Any, BinaryIO

import msgspec
import numpy as np
import pandas as pd

from lrviz.core.base.arrays import Floats
from lrviz.core.estimate import UNDECIDED, Estimate
from lrviz.core.settings import Decision

_BLOCK_CELLS = 200_000
_SEPARATORS = ",;\t\r\n"  # spreadsheets also split at semicolons and tabs
# What follows a harmless sign: a number in any locale's spelling, or only more signs.
_HARMLESS = r"(?:[$€£¥]?[\d.,' ]+(?:[eE][-+]?\d+)? ?[%$€£¥]?|(?i:inf|infinity|nan)|[-+]*) *"
# Each cell follows a NUL, so that one search can clear a whole column.
_FORMULA = re.compile(rf"\0\s*+(?:[=@＝＠]|[-+－＋](?!{_HARMLESS}(?:\0|\Z)))")


def write_csv(columns: pd.DataFrame, file: BinaryIO, marked: bool = True) -> None:
    """UTF-8, with a header and no index. Numbers keep every digit, and a missing cell is empty.

    If `marked`, text beyond ASCII gets a byte order mark, without which Excel garbles it.
    """
    if marked and not all(_is_ascii(*each) for each in columns.items()):
        file.write(codecs.BOM_UTF8)
    _write_rows([[safe_cell(str(name))] for name in columns.columns], file)
    step = _BLOCK_CELLS // max(columns.shape[1], 1) + 1
    for first in range(0, len(columns), step):
        block = columns.iloc[first : first + step]
        _write_rows([_spell(cells) for _, cells in block.items()], file)


def safe_cell(text: str, separators: str = _SEPARATORS) -> str:
    """With an apostrophe before a would-be formula, and in quotes if it needs them."""
    text = text.replace("\0", "")
    if _FORMULA.match("\0" + text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if _needs_quotes(text, separators) else text


def prediction_names(classes: Sequence[str]) -> list[str]:
    return [*(f"p_{label}" for label in classes), "predicted"]


def with_predictions(
    frame: pd.DataFrame, estimate: Estimate, decision: Decision, columns: Floats
) -> pd.DataFrame:
    """The frame, then `p_<class>` and `predicted` for `columns`, which are features × rows.

    A column of the frame that has one of those names gains `_input`.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        probabilities, chosen = estimate.predict(columns, decision)
    chosen[np.isnan(probabilities).any(axis=0)] = UNDECIDED  # the scores overflowed
    predicted = pd.Categorical.from_codes(chosen, pd.Index(estimate.classes))
    added = dict(zip(prediction_names(estimate.classes), [*probabilities, predicted], strict=True))

    def renamed(name: str) -> str:
        name += "_input"
        return renamed(name) if name in frame or name in added else name

    kept = frame.rename(columns={name: renamed(name) for name in added if name in frame})
    return pd.concat([kept, pd.DataFrame(added, index=frame.index)], axis=1)


def _is_ascii(name: object, cells: "pd.Series[Any]") -> bool:
    texts = [] if cells.dtype.kind in "biuf" else cells.unique().tolist()
    return all(str(each).isascii() for each in (name, *texts))


def _needs_quotes(text: str, separators: str = _SEPARATORS) -> bool:
    return any(mark in text for mark in '"' + separators)


def _write_rows(columns: list[list[str]], file: BinaryIO) -> None:
    # A row of one empty cell would be a blank line, which readers skip.
    lines = [",".join(row) or '""' for row in zip(*columns, strict=True)]
    file.write("\n".join([*lines, ""]).encode(errors="replace"))


def _spell(cells: "pd.Series[Any]") -> list[str]:
    if isinstance(cells.dtype, np.dtype) and cells.dtype.kind in "iuf":
        return _spell_numbers(cells.to_numpy())
    texts: list[str] = cells.to_numpy(dtype=object, na_value="").tolist()
    if set(map(type, texts)) != {str}:
        texts = list(map(str, texts))
    joined = "\0" + "\0".join(texts)
    if _needs_quotes(joined) or _FORMULA.search(joined) or joined.count("\0") > len(texts):
        safe = {text: safe_cell(text) for text in set(texts)}
        return [safe[text] for text in texts]
    return texts


def _spell_numbers(numbers: Any) -> list[str]:
    # msgspec finds the shortest digits that read back the same, many times faster than `repr`.
    texts = msgspec.json.encode(numbers.tolist())[1:-1].decode().replace("null", "").split(",")
    for row in np.flatnonzero(np.isinf(numbers)):
        texts[row] = str(numbers[row])
    return texts
