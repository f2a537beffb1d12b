"""The coefficient table as a web page."""

from html import escape

from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile

_STYLE = (
    "body{font-family:sans-serif;max-width:62em;margin:2em auto;padding:0 1em}"
    "td,th{padding:2pt 6pt}img{max-width:100%}"
)


def render(model: ModelFile) -> bytes:
    facts = "".join(f"<li>{escape(line)}</li>" for line in report.fact_lines(model))
    table, title = report.html_table(report.table_cells(model)[0]), report.title(model)
    return page(title, f"<p><b>{escape(title)}</b></p>{table}<ul>{facts}</ul>")


def page(title: str, body: str) -> bytes:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>'
    return f"<!DOCTYPE html>\n<html><head>{head}</head><body>\n{body}\n</body></html>\n".encode()
