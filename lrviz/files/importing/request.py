"""A table to open, and what the user has said about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Dataset
from lrviz.files.importing.rows import sparse_column
from lrviz.files.importing.selection import Selection
from lrviz.files.tables import ReadOptions, Table, read_file, read_text
from lrviz.files.tables.errors import Answer, Question
from lrviz.files.tables.options import AUTOMATIC, Progress


@dataclass(frozen=True)
class Request:
    origin: Path | str | Table  # a file, pasted cells, or a table already in memory
    options: ReadOptions = AUTOMATIC
    selection: Selection = field(default_factory=Selection)
    title: str = ""
    credit: str = ""
    settings: dict[str, Any] = field(default_factory=dict)  # that a sample comes with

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
        return self.origin.reread(**vars(self.options))

    def answering(self, answer: Answer) -> "Request":
        part = "options" if hasattr(self.options, answer.option) else "selection"
        before = getattr(self, part)
        value = (*getattr(before, answer.option), answer.value) if answer.adds else answer.value
        return replace(self, **{part: replace(before, **{answer.option: value})})

    def choosing(self, **changes: Any) -> "Request":
        return replace(self, selection=replace(self.selection, **changes))


def cures(error: InputError, request: Request) -> Iterator[tuple[str, Request]]:
    """The one-click answers to a question: their words, and what to read then."""
    for answer in error.answers if isinstance(error, Question) else ():
        yield answer.text, request.answering(answer)


def spare_column(table: Table, data: Dataset, request: Request) -> list[tuple[str, Request]]:
    """As `cures`, for leaving out a column whose gaps cost many rows."""
    names = [feature.name for feature in data.features]
    sparse = sparse_column(table, data.target, names) if data.dropped else None
    return [(sparse.remedy.text, request.answering(sparse.remedy))] if sparse else []
