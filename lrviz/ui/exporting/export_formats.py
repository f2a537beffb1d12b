"""All that the Export dialog can make, and the making of those that are not pictures."""

import io
from dataclasses import dataclass
from typing import Literal

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.results.odds_rows import Units
from lrviz.core.results.result import Result
from lrviz.files.exporters import EXPORTERS, clipboard_table, report
from lrviz.files.exporters.model_file import describe, with_performance
from lrviz.files.exporters.paper_table import PaperTable, paper_table
from lrviz.lab.frame import Frame, Snapshot

_PREVIEW_CHARACTERS = 20_000
_MOST_COPIED_BYTES = 20_000_000


@dataclass(frozen=True)
class ExportFormat:
    kind: Literal[
        "model", "paper", "report", "covariance", "data", "history", "picture", "animation"
    ]
    suffix: str
    label: str

    @property
    def is_exact(self) -> bool:
        """It is of the exact fit, whatever step is on show."""
        return self.kind in ("paper", "report", "covariance")


EXPORT_FORMATS = [
    *(ExportFormat("model", suffix, exporter.label) for suffix, exporter in EXPORTERS.items()),
    ExportFormat("paper", ".html", Phrase("The paper's table (HTML)")),
    ExportFormat("paper", ".md", Phrase("The paper's table (Markdown)")),
    ExportFormat("paper", ".tex", Phrase("The paper's table (LaTeX)")),
    ExportFormat("paper", ".csv", Phrase("The paper's table (CSV)")),
    ExportFormat("report", ".html", Phrase("Report (HTML)")),
    ExportFormat("report", ".pdf", Phrase("Report (PDF)")),
    ExportFormat("covariance", ".csv", Phrase("Covariance matrix (CSV)")),
    ExportFormat("data", ".csv", Phrase("Data with predictions (CSV)")),
    ExportFormat("history", ".csv", Phrase("Training history (CSV)")),
    ExportFormat("picture", ".png", Phrase("Picture (PNG)")),
    ExportFormat("picture", ".svg", Phrase("Vector picture (SVG)")),
    ExportFormat("picture", ".pdf", Phrase("Vector picture (PDF)")),
    ExportFormat("animation", ".gif", Phrase("Animation (GIF)")),
    ExportFormat("animation", ".mp4", Phrase("Video (MP4)")),
]


@dataclass(frozen=True)
class ExportedFile:
    content: bytes
    preview: str
    clipboard: str | PaperTable | None


def result_of(frame: Frame, snapshot: Snapshot, exact: bool) -> Result:
    run = snapshot.run
    if run.optimum is None:
        raise InputError(Phrase("The model is still being solved. Try again in a moment."))
    return (
        run.optimum if exact else run.result_at(round(frame.run_group.step_of(run, frame.cursor)))
    )


def make(
    export_format: ExportFormat,
    frame: Frame,
    snapshot: Snapshot,
    exact: bool,
    units: Units,
    dialect: str = "",
) -> ExportedFile:
    result = result_of(frame, snapshot, exact or export_format.is_exact)
    if export_format.kind == "paper":
        from lrviz.files.exporters.paper_formats import PAPER_FORMATS, as_text

        table = paper_table(result, describe(result, snapshot.decision), units)
        content = PAPER_FORMATS[export_format.suffix](table)
        if export_format.suffix in (".html", ".csv"):
            return ExportedFile(content, as_text(table)[:_PREVIEW_CHARACTERS], table)
        return ExportedFile(content, content.decode()[:_PREVIEW_CHARACTERS], content.decode())
    if export_format.kind == "covariance" and result.inference:
        content = report.covariance_csv(
            describe(result, snapshot.decision), result.inference.covariance
        )
        text = content.decode("utf-8-sig")
        return ExportedFile(content, text[:_PREVIEW_CHARACTERS], text)
    if export_format.kind == "model":
        model = with_performance(describe(result, snapshot.decision), result)
        exporter = EXPORTERS[export_format.suffix]
        content = exporter.render(model, dialect)
        text = content.decode("utf-8-sig") if exporter.is_text else report.as_text(model)
        pasted = (
            text if exporter.is_text and export_format.suffix != ".csv" else clipboard_table(model)
        )
        return ExportedFile(content, text[:_PREVIEW_CHARACTERS], pasted)

    from lrviz.files.exporters.csv_out import write_csv
    from lrviz.files.exporters.run_tables import data_table, history_table

    file, run = io.BytesIO(), snapshot.run
    write_csv(
        data_table(run, result.estimate, snapshot.decision)
        if export_format.kind == "data"
        else history_table(run),
        file,
    )
    content = file.getvalue()
    whole = content.decode("utf-8-sig") if len(content) <= _MOST_COPIED_BYTES else None
    return ExportedFile(content, content[:_PREVIEW_CHARACTERS].decode("utf-8-sig", "ignore"), whole)
