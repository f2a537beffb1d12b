"""The coefficient table in Markdown."""

import re
from collections.abc import Iterable

from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile

# Markup in CommonMark or a common extension of it: tables, mathematics, citations and bare links.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&$~^@]|:(?=\S)|(?<=www)\.")


def render(model: ModelFile) -> bytes:
    (headings, *rows), names = report.table_cells(model)
    rule = [":--"] * names + ["--:"] * (len(headings) - names)
    table = [map(escaped, headings), rule, *(map(escaped, row) for row in rows)]
    return page(report.title(model), table, report.fact_lines(model))


def page(title: str, table: Iterable[Iterable[str]], notes: list[str]) -> bytes:
    """The table's cells are Markdown already."""
    lines = [
        f"**{escaped(title)}**",
        "",
        *(f"| {' | '.join(cells)} |" for cells in table),
        "",
        *(f"- {escaped(line)}" for line in notes),
    ]
    return "\n".join([*lines, ""]).encode()


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", report.printable(text))
