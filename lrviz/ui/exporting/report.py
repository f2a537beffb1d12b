"""The report of a model: its data, the paper's table, the pictures and the checks, in one file."""

import base64
import math
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTextDocument

from lrviz.core.base.digits import p_text
from lrviz.core.base.errors import InputError
from lrviz.core.results.effects import MarginalEffect, marginal_effects
from lrviz.core.results.inference import Inference
from lrviz.files.exporters import as_html, paper_formats, report
from lrviz.files.exporters.model_file import describe, with_performance, with_tests
from lrviz.files.exporters.paper_table import paper_table
from lrviz.lab.checks import fit_words
from lrviz.lab.frame import Frame
from lrviz.lab.picture import Picture
from lrviz.lab.view_state import Layout
from lrviz.ui.exporting.export_formats import result_of
from lrviz.ui.exporting.offscreen import OffscreenRenderer
from lrviz.ui.kit import theme
from lrviz.ui.views.forest import units_of
from lrviz.ui.views.view_area import offered_views

_WIDTH, _PRINTED_WIDTH, _EFFECTS_A_ROW = 880, 640, 5
_MOST_EFFECTS, _MOST_FOREST_ROWS = 60, 60


class ReportWords(NamedTuple):
    title: str
    before: str  # HTML, as is what comes after the pictures
    after: str
    preview: str


def report_words(frame: Frame, layout: Layout) -> ReportWords:
    """Slow, and for any thread."""
    snapshot, source = frame.snapshots[-1], frame.experiment.source
    result = result_of(frame, snapshot, exact=True)
    assert result.inference is not None
    model = with_performance(describe(result, snapshot.decision), result)
    paper = paper_table(result, model, units_of(frame, layout))
    about = [f"{source.name}. {source.credit}" if source else "Synthetic data."]
    about += [*report.heading_lines(model)[1:], *report.remark_lines(model)]
    before = [f"<h1>{escape(paper.title)}</h1>", "<h2>Data</h2>", _paragraph(about)]
    before += ["<h2>Effects of the terms</h2>", paper_formats.html_table(paper)]
    sections: dict[str, Callable[[Inference], str]] = {
        "Fit": lambda fit: _paragraph(
            [*report.measure_lines(model, 5), *report.performance_lines(model)]
        ),
        "Goodness of fit": lambda fit: _paragraph(fit_words(fit)),
        "Tests of whole terms": lambda fit: report.html_table(
            report.tested_cells(with_tests(model, fit))
        ),
        "Average marginal effects": lambda fit: _marginal(marginal_effects(fit, result.judged)),
        "Coefficients": lambda fit: report.html_table(report.table_cells(model, digits=4)[0]),
    }
    after = []
    for heading, write in sections.items():
        try:
            content = write(result.inference)
        except InputError as error:
            content = _paragraph([str(error)])
        after.append(f"<h2>{heading}</h2>{content}")
    preview = "\n\n".join([paper_formats.as_text(paper), *report.after_the_table(model)])
    return ReportWords(paper.title, "\n".join(before), "\n".join(after), preview)


def _paragraph(lines: list[str]) -> str:
    return f"<p>{'<br>'.join(map(escape, lines))}</p>"


def _marginal(effects: Iterator[MarginalEffect]) -> str:
    def number(value: float) -> str:
        return report.number(value if math.isfinite(value) else None, digits=3)

    rows = [
        [
            each.label,
            each.term,
            *map(number, (each.estimate, each.ci_low, each.ci_high)),
            p_text(each.p_value),
        ]
        for each in effects
    ]
    return report.html_table(
        [["class", "term", "change in probability", "95% from", "95% to", "p"], *rows]
    )


def draw_report(
    frame: Frame, layout: Layout, words: ReportWords, suffix: str
) -> Generator[float, None, bytes]:
    """On the window's thread, yielding the share done after each picture."""
    frame = replace(frame, solved=True, moving=False)
    wanted, pictures = list(_pictures(frame)), []
    for done, (view, height, states) in enumerate(wanted, 1):
        shown = replace(
            layout,
            face="read",
            selected=None,
            camera=None,
            drawer=None,
            states=layout.states | states,
        )
        with theme.for_paper():
            renderer = OffscreenRenderer(frame, shown, view, Picture(_WIDTH, height, scale=1.5))
            try:
                encoded = base64.b64encode(renderer.still(".png")).decode()
            finally:
                renderer.close()
                renderer.deleteLater()
        width = _PRINTED_WIDTH if suffix == ".pdf" else _WIDTH
        name = escape(offered_views(frame.experiment)[view])
        pictures.append(
            f'<p><img alt="{name}" width="{width}" src="data:image/png;base64,{encoded}"></p>'
        )
        yield done / len(wanted)
    body = "\n".join([words.before, "<h2>Pictures</h2>", *pictures, words.after])
    return _as_pdf(body) if suffix == ".pdf" else as_html.page(words.title, body)


def _pictures(frame: Frame) -> Iterator[tuple[str, int, dict[str, object]]]:
    """Each view, its height, and what it is to remember."""
    offered, estimate = offered_views(frame.experiment), frame.snapshots[-1].estimate
    listed = estimate.terms.listed
    yield next(iter(offered)), 480, {}
    lines = len(listed) + 2 * sum(bool(each.levels) for each in listed.features)
    lines += sum(len(group.product) > 1 for group in listed.groups)
    height = (24 + 5 * len(frame.pinned)) * min(lines, _MOST_FOREST_ROWS) + 130
    for output in range(len(estimate.reported_classes)):
        yield "forest", max(height, 240), {"forest_of": output}
    for first in range(0, min(len(listed.features), _MOST_EFFECTS), _EFFECTS_A_ROW):
        yield "effects", 280, {"effects_from": first}
    yield "influence", 300, {}
    if "roc" in offered:
        yield "roc", 360, {"threshold_picture": "roc"}


def _as_pdf(page: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("lrviz")
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    font = document.defaultFont()
    font.setPixelSize(11)
    document.setDefaultFont(font)
    document.setHtml(page)
    document.documentLayout().setPaintDevice(writer)  # or it is scaled by the screen's resolution
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.print_(writer)
    return bytes(buffer.data().data())
