"""What kind each column of a table is, and which ones to start from."""

import re
from dataclasses import dataclass
from enum import StrEnum
from weakref import WeakKeyDictionary

from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, joined, listed
from lrviz.core.data.dataset import MOST_CLASSES, MOST_LEVELS
from lrviz.files.tables.cells import is_date
from lrviz.files.tables.table import Table

_PROBED_ROWS = 5_000
_PROBED_DATES = 200
_FEW_VALUES = 10

_IDENTIFIER = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uuid|guid)$|^id[\W_]|^row[\W_]?(?:names?|num(?:ber)?)$|^unnamed: 0$)"
    r"|[a-z](?:Id|ID)$|[编編序学學][号號]$"
)
# These name a measurement as often, so they count only above whole numbers that never repeat.
_COUNTER = re.compile(r"#|(?:index|idx|no|nr|row|obs|case|subject)\.?", re.IGNORECASE)
_TARGET = re.compile(
    r"y|(?:.*[\W_])?(?:target|class|label|outcome|response|result|diagnosis|species|survived"
    r"|churn|default)|标签|类别|结果|是否.*",
    re.IGNORECASE,
)


class ColumnKind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    DATE = "date"
    FREE_TEXT = "free text"
    IDENTIFIER = "identifier"
    EMPTY = "empty"

    @property
    def label(self) -> Phrase:
        return _KIND_LABELS[self]


_KIND_LABELS = {
    ColumnKind.NUMBER: Phrase("number"),
    ColumnKind.TEXT: Phrase("text"),
    ColumnKind.DATE: Phrase("date"),
    ColumnKind.FREE_TEXT: Phrase("free text"),
    ColumnKind.IDENTIFIER: Phrase("identifier"),
    ColumnKind.EMPTY: Phrase("empty"),
}


@dataclass(frozen=True)
class ColumnInfo:
    name: str
    kind: ColumnKind
    distinct: int  # counting stops at MOST_LEVELS + 1
    missing: int
    can_be_target: bool


_described: WeakKeyDictionary[Table, tuple[ColumnInfo, ...]] = WeakKeyDictionary()


def describe_columns(table: Table) -> tuple[ColumnInfo, ...]:
    if table not in _described:
        _described[table] = tuple(_describe(table, name) for name in table.names)
    return _described[table]


def find_column(table: Table, wanted: str) -> str:
    """The column that a name, or a number from 1, stands for."""
    if wanted in table.frame.columns:
        return wanted
    return table.names[find(str(wanted), table.names, "column", numbered=True)]


def holds_numbers(table: Table, name: str) -> bool:
    return table.frame[name].dtype.kind in "biuf" or name in table.unread


def holds_dates(table: Table, name: str) -> bool:
    cells = table.frame[name]
    if holds_numbers(table, name):
        return False
    if cells.dtype.kind in "Mm":
        return True
    cells = cells.dropna()
    probed = cells.iloc[:: len(cells) // _PROBED_DATES + 1]
    return 2 * sum(is_date(str(cell)) for cell in probed) > len(probed)


def kind_of(table: Table, name: str) -> ColumnKind:
    cells = table.frame[name]
    filled = int(cells.count())
    if not filled:
        return ColumnKind.EMPTY
    if _IDENTIFIER.search(name) or (
        _COUNTER.fullmatch(name) and cells.dtype.kind in "iu" and cells.is_unique
    ):
        return ColumnKind.IDENTIFIER
    if holds_numbers(table, name):
        return ColumnKind.NUMBER
    if holds_dates(table, name):
        return ColumnKind.DATE
    distinct = _count_distinct(table, name)
    is_remarks = 2 * filled < len(cells)
    if is_remarks or distinct > MOST_LEVELS or hardly_repeats(distinct, filled):
        return ColumnKind.FREE_TEXT
    return ColumnKind.TEXT


def hardly_repeats(distinct: int, filled: int) -> bool:
    """Whether a column has too many values for its length to be one of categories."""
    return distinct > _FEW_VALUES and 2 * distinct > filled


def guess_target(table: Table, besides: str | None = None) -> str:
    """The column named like a target; else one with two values, the last or first if possible."""
    columns = [each for each in describe_columns(table) if each.name != besides]
    candidates = [(at, each) for at, each in enumerate(columns) if each.can_be_target]
    if not candidates:
        sentences = [
            Phrase(
                "No column can be the target, which needs 2 to {most} classes that repeat.",
                most=MOST_CLASSES,
            )
        ]
        if single := [each.name for each in columns if each.distinct == 1]:
            sentences.append(Phrase("There is only one value in {names}.", names=listed(single, 3)))
        raise InputError(joined(" ", sentences))
    usable = [
        at for at, each in enumerate(columns) if each.kind in (ColumnKind.NUMBER, ColumnKind.TEXT)
    ]

    def promise(candidate: tuple[int, ColumnInfo]) -> tuple[int, ...]:
        at, column = candidate
        is_last, is_binary = at in usable[-1:], column.distinct == 2
        return (
            at in usable,
            bool(_TARGET.fullmatch(column.name)) and column.distinct <= _FEW_VALUES,
            is_last and (is_binary or column.kind is ColumnKind.TEXT),
            is_binary,
            is_binary and at in usable[:1],
            column.distinct <= _FEW_VALUES,
            at,
        )

    return max(candidates, key=promise)[1].name


def default_features(table: Table, target: str) -> tuple[str, ...]:
    """Every column but the target, bar dates, free text, identifiers and empty ones."""
    target = find_column(table, target)
    return tuple(
        each.name
        for each in describe_columns(table)
        if each.name != target and each.kind in (ColumnKind.NUMBER, ColumnKind.TEXT)
    )


def _describe(table: Table, name: str) -> ColumnInfo:
    kind, distinct = kind_of(table, name), _count_distinct(table, name)
    filled = int(table.frame[name].count())
    can_be_target = (
        kind is not ColumnKind.DATE
        and 2 <= distinct <= MOST_CLASSES
        and not hardly_repeats(distinct, filled)
    )
    return ColumnInfo(name, kind, distinct, len(table.frame) - filled, can_be_target)


def _count_distinct(table: Table, name: str) -> int:
    """Spellings that differ only in case count once, unless that is all that differs."""
    cells = table.frame[name]
    for part in (cells.iloc[:_PROBED_ROWS], cells):
        values = part.drop_duplicates().dropna()
        if len(values) > MOST_LEVELS:
            return MOST_LEVELS + 1
    folded = len({str(value).casefold() for value in values})
    return folded if folded > 1 and not table.options.exact_labels else len(values)
