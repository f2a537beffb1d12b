"""The paper's table as text, HTML, Markdown, LaTeX and CSV."""

import io
from collections.abc import Callable
from html import escape

from lrviz.files.exporters import as_html, as_markdown, latex_text, report
from lrviz.files.exporters.csv_out import safe_cell, write_csv
from lrviz.files.exporters.paper_table import PaperLine, PaperTable

_ROWS_A_PAGE = 30
_RULE = "1px solid black"


def as_text(table: PaperTable) -> str:
    rows = [["  " * (depth == 2) + name, *cells] for depth, (name, *cells) in table.lines]
    parts = [[table.title], report.aligned([table.headings, *rows], names=1), table.notes]
    return "\n\n".join(
        "\n".join(report.printable(each).rstrip() for each in part) for part in parts
    )


def tab_separated(table: PaperTable) -> str:
    rows = [
        table.headings,
        *(line.cells for line in table.lines),
        *([each] for each in table.notes),
    ]
    cells = ((safe_cell(report.printable(each), separators="") for each in row) for row in rows)
    return "".join("\t".join(row) + "\n" for row in cells)


def html_table(table: PaperTable) -> str:
    """Its styles are inline, since a word processor keeps no others."""

    def row(tag: str, line: PaperLine, style: str = "") -> str:
        name, *others = (escape(report.printable(each)) for each in line.cells)
        name = {0: "<b><i>{}</i></b>", 1: "{}", 2: "&nbsp;&nbsp;&nbsp;{}"}[line.depth].format(name)
        style = f"padding:2px 6px;{style}"
        cells = [f'<{tag} align="left" style="{style}">{name}</{tag}>']
        cells += (f'<{tag} align="right" nowrap style="{style}">{each}</{tag}>' for each in others)
        return f"<tr>{''.join(cells)}</tr>"

    lines, under = table.lines, f"border-bottom:{_RULE}"
    return "\n".join(
        [
            f"<p><b>{escape(table.title)}</b></p>",
            report.HTML_TABLE,
            row("th", PaperLine(1, table.headings), f"border-top:{_RULE};{under}"),
            *(row("td", line, under * (line is lines[-1])) for line in lines),
            "</table>",
            f"<p><small>{'<br>'.join(map(escape, table.notes))}</small></p>",
        ]
    )


def _markdown(table: PaperTable) -> bytes:
    def cells(line: PaperLine) -> list[str]:
        name, *others = map(as_markdown.escaped, line.cells)
        return [("**{}**", "{}", "&emsp;{}")[line.depth].format(name), *others]

    rows = [table.headings, [":--"] + ["--:"] * 6, *map(cells, table.lines)]
    return as_markdown.page(table.title, rows, table.notes)


def _latex(table: PaperTable) -> bytes:
    def row(line: PaperLine) -> str:
        name, *others = map(latex_text.escaped, line.cells)
        name = (r"\textbf{{{}}}", "{}", r"\quad {}")[line.depth].format(name)
        return " & ".join([rf"\raggedright {name}", *others]) + r" \tabularnewline"

    # The two headings of the effects are set in two lines, to keep within the margins.
    parts = [each.partition(" ") for each in table.headings]
    headings = [row(PaperLine(1, [each[at] for each in parts])) for at in (0, 2)]
    written, lines = [*latex_text.DEFINITIONS], table.lines
    for first in range(0, len(lines) or 1, _ROWS_A_PAGE):
        written += [
            r"\begin{table}[htbp]",
            r"\centering\fontsize{8}{10}\selectfont\setlength{\tabcolsep}{3pt}",
            rf"\caption{{{latex_text.escaped(table.title)}{' (continued)' * bool(first)}}}",
            r"\sbox0{\begin{tabular}{p{0.2\linewidth}rrrrrr}",
            r"\hline",
            *headings,
            r"\hline",
            *map(row, lines[first : first + _ROWS_A_PAGE]),
            r"\hline",
            r"\end{tabular}}\centerline{\usebox0}",
            r"\par\medskip\raggedright",
            r"\end{table}",
        ]
    written[-1:-1] = (rf"{latex_text.escaped(each)}\par" for each in table.notes)
    return "\n".join([*written, ""]).encode()


def _csv(table: PaperTable) -> bytes:
    file = io.BytesIO()
    write_csv(table.as_frame().assign(notes=" ".join([f"{table.title}.", *table.notes])), file)
    return file.getvalue()


PAPER_FORMATS: dict[str, Callable[[PaperTable], bytes]] = {
    ".html": lambda table: as_html.page(table.title, html_table(table)),
    ".md": _markdown,
    ".tex": _latex,
    ".csv": _csv,
}
