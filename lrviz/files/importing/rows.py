"""Which of a table's rows are complete enough to learn from, and what is lost with the others."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lrviz.core.base.arrays import Mask
from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined, listed, quoted
from lrviz.core.data.arranging import note_gaps
from lrviz.core.data.dataset import note_dropped_classes
from lrviz.core.data.labels import spell
from lrviz.files.importing.levels import find_class, table_levels
from lrviz.files.tables import Table
from lrviz.files.tables.errors import Answer, Question

_MANY = 0.2  # of the rows that there could be


class SparseColumn(NamedTuple):
    """A feature whose gaps alone cost many rows."""

    name: str
    rows: int  # that lack nothing else
    remedy: Answer


def sparse_column(
    table: Table, target: str, features: Sequence[str], rows: Mask | bool = True
) -> SparseColumn | None:
    if len(features) < 2:
        return None
    gaps = table.frame[list(features)].isna().to_numpy()
    labelled, counts = table.frame[target].notna().to_numpy() & rows, gaps.sum(axis=1)
    alone = gaps & (labelled & (counts == 1))[:, None]
    worst, kept = int(alone.sum(axis=0).argmax()), labelled & (counts == 0)
    name, lost = features[worst], alone[:, worst]
    if lost.sum() <= _MANY * (lost.sum() + kept.sum()):
        return None
    others = tuple(each for each in features if each != name)
    return SparseColumn(name, int(lost.sum()), _leaving_out(name, others))


def choose_rows(
    table: Table,
    target: str,
    features: Sequence[str],
    classes: Sequence[str] | None,
    has_classes: bool,
    notes: list[str],
) -> Mask:
    used = np.ones(len(table.frame), dtype=bool)
    reasons = []
    if classes is not None:
        labels = table_levels(table, target)
        kept = [find_class(label, labels.names) for label in classes]
        used = np.isin(labels.codes, [*kept, -1])
        if outside := int((~used).sum()):
            others = [name for at, name in enumerate(labels.names) if at not in kept]
            reasons.append(note_dropped_classes(outside, listed(others, 5)))

    gaps: dict[str, int] = {}
    incomplete = np.zeros_like(used)
    for name in (target, *features):
        missing = table.frame[name].isna().to_numpy() & used
        if count := int(np.count_nonzero(missing)):
            gaps[name] = count
            incomplete |= missing
    if gaps:
        reasons.append(note_gaps(int(incomplete.sum()), gaps))
        _check_sparse(table, target, features, used, has_classes, reasons)
    used &= ~incomplete
    if not used.any():
        raise InputError(joined(" ", [Phrase("There are no rows left to learn from."), *reasons]))
    notes += reasons
    return used


def _check_sparse(
    table: Table,
    target: str,
    features: Sequence[str],
    rows: Mask,
    has_classes: bool,
    notes: list[str],
) -> None:
    cells = table.frame[target]
    for name in features if has_classes and cells[rows].nunique() > 1 else ():
        filled = rows & table.frame[name].notna().to_numpy()
        if len(found := cells[filled].dropna().unique()) == 1:
            others = tuple(each for each in features if each != name)
            raise Question(
                Phrase(
                    "{name} is filled only where {target} is {label}, so it gives the answer away, "
                    "and would leave rows of one class.",
                    name=quoted(name),
                    target=quoted(target),
                    label=quoted(spell(found[0])),
                ),
                *[_leaving_out(name, others)] * bool(others),
            )
    if sparse := sparse_column(table, target, features, rows):
        notes.append(
            Phrase(
                "Leaving out {name} would keep {rows:,} more.",
                name=quoted(sparse.name),
                rows=sparse.rows,
            )
        )


def _leaving_out(name: str, others: tuple[str, ...]) -> Answer:
    return Answer(Phrase("Leave out {name}", name=quoted(name)), "features", others)
