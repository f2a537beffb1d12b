"""The coefficient table for spreadsheets and programs, at full precision."""

import io

from lrviz.files.exporters import report
from lrviz.files.exporters.csv_out import safe_cell, write_csv
from lrviz.files.exporters.model_file import ModelFile


def render(model: ModelFile) -> bytes:
    """The facts of the fit are further columns, so that the file stays one plain table."""
    facts = {name.replace(" ", "_"): text for name, text in report.facts(model).items()}
    file = io.BytesIO()
    write_csv(report.as_frame(model).assign(**facts), file)
    return file.getvalue()


def tab_separated(model: ModelFile) -> str:
    def cell(value: str | float | None) -> str:
        return "" if value is None else safe_cell(report.printable(str(value)), separators="")

    rows = [*report.table_values(model), [], *report.facts(model).items()]
    return "".join("\t".join(map(cell, row)) + "\n" for row in rows)
