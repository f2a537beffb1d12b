"""All that the Export dialog can make, and the making of those that are not pictures."""

import io
from dataclasses import dataclass
from typing import Literal

from lrviz.core.errors import InputError
from lrviz.core.result import Result
from lrviz.core.wording import Phrase
from lrviz.files import report
from lrviz.files.exporters import EXPORTERS, clipboard_table
from lrviz.files.model_file import describe
from lrviz.lab.frame import Frame, Snapshot

_PREVIEW_CHARACTERS = 20_000
_MOST_COPIED_BYTES = 20_000_000


@dataclass(frozen=True)
class Product:
    kind: Literal["model", "data", "history", "picture", "animation"]
    suffix: str
    label: str


PRODUCTS = [
    *(Product("model", suffix, exporter.label) for suffix, exporter in EXPORTERS.items()),
    Product("data", ".csv", Phrase("Data with predictions (CSV)")),
    Product("history", ".csv", Phrase("Training history (CSV)")),
    Product("picture", ".png", Phrase("Picture (PNG)")),
    Product("picture", ".svg", Phrase("Vector picture (SVG)")),
    Product("picture", ".pdf", Phrase("Vector picture (PDF)")),
    Product("animation", ".gif", Phrase("Animation (GIF)")),
    Product("animation", ".mp4", Phrase("Video (MP4)")),
]


@dataclass(frozen=True)
class Made:
    content: bytes
    preview: str
    clipboard: str | None


def result_of(frame: Frame, snapshot: Snapshot, exact: bool) -> Result:
    run = snapshot.run
    if run.optimum is None:
        raise InputError(Phrase("The model is still being solved. Try again in a moment."))
    return run.optimum if exact else run.result_at(round(frame.race.step_of(run, frame.cursor)))


def make(product: Product, frame: Frame, snapshot: Snapshot, exact: bool) -> Made:
    result = result_of(frame, snapshot, exact)
    if product.kind == "model":
        model, exporter = describe(result, snapshot.decision), EXPORTERS[product.suffix]
        content = exporter.render(model)
        text = content.decode("utf-8-sig") if exporter.is_text else report.as_text(model)
        pasted = text if exporter.is_text and product.suffix != ".csv" else clipboard_table(model)
        return Made(content, text[:_PREVIEW_CHARACTERS], pasted)

    from lrviz.files.csv_out import write_csv
    from lrviz.files.run_tables import data_table, history_table

    file, run = io.BytesIO(), snapshot.run
    write_csv(
        data_table(run, result.estimate, snapshot.decision)
        if product.kind == "data"
        else history_table(run),
        file,
    )
    content = file.getvalue()
    whole = content.decode("utf-8-sig") if len(content) <= _MOST_COPIED_BYTES else None
    return Made(content, content[:_PREVIEW_CHARACTERS].decode("utf-8-sig", "ignore"), whole)
