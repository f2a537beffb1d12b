"""A table to open, and what the user has said about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

from lrviz.core.errors import InputError
from lrviz.core.wording import Phrase
from lrviz.files.selection import Selection
from lrviz.files.tables import AmbiguousNumber, BadCell, ReadOptions, Table, read_file, read_text
from lrviz.files.tables.options import AUTOMATIC, Progress


@dataclass(frozen=True)
class Request:
    origin: Path | str | Table  # a file, pasted cells, or a table already in memory
    options: ReadOptions = AUTOMATIC
    selection: Selection = field(default_factory=Selection)
    title: str = ""
    credit: str = ""

    @property
    def name(self) -> str:
        return self.title or (
            self.origin.name if isinstance(self.origin, Path) else Phrase("Pasted cells")
        )

    def read(self, progress: Progress | None = None) -> Table:
        if isinstance(self.origin, Path):
            return read_file(self.origin, self.options, progress)
        if isinstance(self.origin, str):
            return read_text(self.origin, self.options)
        table = reduce(Table.with_missing, self.options.missing, self.origin)
        return table.with_decimal(self.options.decimal) if self.options.decimal else table

    def choosing(self, **changes: Any) -> "Request":
        return replace(self, selection=replace(self.selection, **changes))


def cures(error: InputError, request: Request) -> Iterator[tuple[str, Request]]:
    """The one-click answers to a cell that cannot be read: their words, and what to read then."""
    options = request.options
    if isinstance(error, BadCell):
        missing = (*options.missing, error.cell)
        yield (
            Phrase("Treat it as missing"),
            replace(request, options=replace(options, missing=missing)),
        )
    if isinstance(error, AmbiguousNumber):
        for mark, thousands in (".,", ",."):
            meant = error.cell.replace(thousands, "").replace(mark, ".")
            yield (
                Phrase("It means {number}", number=meant),
                replace(request, options=replace(options, decimal=mark)),
            )
