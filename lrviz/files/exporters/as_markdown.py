"""The coefficient table in Markdown."""

import re

from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile

# Markup in CommonMark or a common extension of it: tables, mathematics, citations and bare links.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&$~^@]|:(?=\S)|(?<=www)\.")


def render(model: ModelFile) -> bytes:
    (headings, *rows), names = report.table_cells(model)
    rule = [":--"] * names + ["--:"] * (len(headings) - names)
    table = [map(_escaped, headings), rule, *(map(_escaped, row) for row in rows)]
    lines = [
        f"**{_escaped(report.title(model))}**",
        "",
        *(f"| {' | '.join(cells)} |" for cells in table),
        "",
        *(f"- {_escaped(line)}" for line in report.fact_lines(model)),
    ]
    return "\n".join([*lines, ""]).encode()


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", report.printable(text))
