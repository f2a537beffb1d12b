"""Finds the column, sheet or label that a user means."""

import difflib
import re
import unicodedata
from collections.abc import Sequence

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined, listed, quoted

_NOUNS = {
    "column": Phrase("column"),
    "sheet": Phrase("sheet"),
    "class": Phrase("class"),
    "level": Phrase("level"),
    "sample": Phrase("sample"),
}


def find(wanted: str, names: Sequence[str], noun: str, *, numbered: bool = False) -> int:
    """The position of a name: as typed, ignoring case and spaces, or else counted from 1."""
    if wanted in names:
        return names.index(wanted)
    key, keys = _folded(wanted), [_folded(name) for name in names]
    if keys.count(key) == 1:
        return keys.index(key)
    if numbered and key.isdecimal() and 1 <= float(key) <= len(names):
        return int(key) - 1

    near = difflib.get_close_matches(key, keys, n=1)
    sentences = [Phrase("There is no {noun} {name}.", noun=_NOUNS[noun], name=quoted(wanted))]
    if near:
        sentences.append(Phrase("Did you mean {name}?", name=quoted(names[keys.index(near[0])])))
    sentences.append(Phrase("The choices are {names}.", names=listed(names)))
    raise InputError(joined(" ", sentences))


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def name_pattern(words: str) -> re.Pattern[str]:
    """For a name that has one of these words in it."""
    return re.compile(rf"(?:.*[\W_])?(?:{words})(?:[\W_].*)?", re.IGNORECASE)
