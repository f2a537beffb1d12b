"""The registry of model exports, chosen by the file's suffix."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.files.atomic import replacing
from lrviz.files.exporters.model_file import ModelFile

if TYPE_CHECKING:
    from lrviz.files.exporters.paper_table import PaperTable

TABLE_SUFFIXES = (".html", ".md", ".tex", ".csv")


@dataclass(frozen=True)
class Exporter:
    label: str
    module: str  # of this package, with a `render`; imported when it is first used
    is_text: bool = True  # its bytes are UTF-8

    @property
    def has_dialects(self) -> bool:
        return self.module == "as_sql"

    def render(self, model: ModelFile, dialect: str | None = None) -> bytes:
        render = import_module(f"{__name__}.{self.module}").render
        content: bytes = render(model, dialect) if self.has_dialects else render(model)
        return content


EXPORTERS = {
    ".json": Exporter(Phrase("lrviz model (JSON)"), "as_json"),
    ".csv": Exporter(Phrase("Coefficients (CSV)"), "as_csv"),
    ".md": Exporter(Phrase("Coefficients (Markdown)"), "as_markdown"),
    ".tex": Exporter(Phrase("Coefficients (LaTeX)"), "as_latex"),
    ".html": Exporter(Phrase("Coefficients (HTML)"), "as_html"),
    ".py": Exporter(Phrase("Python function"), "as_python"),
    ".sql": Exporter(Phrase("SQL query"), "as_sql"),
    ".xlsx": Exporter(Phrase("Excel calculator"), "as_workbook", is_text=False),
    ".onnx": Exporter(Phrase("ONNX model"), "as_onnx", is_text=False),
}


def exporter_for(path: Path) -> Exporter:
    if path.suffix.lower() not in EXPORTERS:
        raise InputError(f"Cannot export {path.name}: its name must end in {', '.join(EXPORTERS)}.")
    return EXPORTERS[path.suffix.lower()]


def wants_paper(path: Path, asked: bool | None, exact: bool) -> bool:
    """Whether that file is to hold the paper's table. Unasked, only a web page does."""
    suffix = path.suffix.lower()
    return (exact and suffix == ".html") if asked is None else (asked and suffix in TABLE_SUFFIXES)


def export(
    model: ModelFile, path: Path, paper: "PaperTable | None" = None, dialect: str | None = None
) -> None:
    """A `paper`'s table takes the place of the model."""
    if paper:
        from lrviz.files.exporters.paper_formats import PAPER_FORMATS

        content = PAPER_FORMATS[path.suffix.lower()](paper)
    else:
        content = exporter_for(path).render(model, dialect)
    with replacing(path) as file:
        file.write(content)


def clipboard_table(model: ModelFile) -> str:
    """The coefficients and how they were fitted, with tabs between cells, for a spreadsheet."""
    from lrviz.files.exporters.as_csv import tab_separated

    return tab_separated(model)
