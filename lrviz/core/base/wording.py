"""Pieces of the sentences that lrviz says about data and fits."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

_LONGEST_QUOTE = 60
_LONGEST_LIST = 20


class Phrase(str):
    """English text that keeps its template, so that the window can say it in another language.

    The command line, the library and the exports use it as the plain string that it is.
    """

    template: str
    fields: dict[str, Any]

    def __new__(cls, template: str, /, **fields: Any) -> Self:
        phrase = super().__new__(cls, template.format(**fields) if fields else template)
        phrase.template, phrase.fields = template, fields
        return phrase

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Plural(Phrase):
    """A phrase whose form depends on a count. Its translations have as many forms as they need."""

    number: int
    english: str

    def __new__(cls, number: int, one: str, other: str, /, **fields: Any) -> Self:
        english = one if number == 1 else other
        phrase = super().__new__(cls, english, n=number, **fields)
        phrase.template, phrase.number, phrase.english = other, number, english
        return phrase


def joined(separator: str, texts: Iterable[str]) -> str:
    """As `separator.join`, but phrases among them can still be translated."""
    fields = {f"_{index}": text for index, text in enumerate(texts)}
    template = "{between}".join(f"{{{name}}}" for name in fields)
    return Phrase(template, between=separator, **fields)


def quoted(text: str) -> str:
    """The text in quotes, on one line, cut short if it is long."""
    if isinstance(text, Phrase):
        return joined("", ["“", text, "”"])
    short = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
    return "“" + " ".join(short.splitlines()) + "”"


def listed(texts: Sequence[str], most: int = _LONGEST_LIST) -> str:
    """“a”, “b” and “c”, or “a”, “b” and 7 more."""
    items = [quoted(text) for text in texts[:most]]
    if len(texts) > most:
        items.append(Phrase("{count:,} more", count=len(texts) - most))
    if len(items) < 2:
        return joined("", items)
    return Phrase("{others} and {last}", others=joined(Phrase(", "), items[:-1]), last=items[-1])
