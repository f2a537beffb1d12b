"""A fit laid out for reading: for a terminal, for a notebook, and in parts for the exports."""

import html
import io
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from lrviz.core.base.arrays import Floats
from lrviz.core.base.digits import ratio_digits, share
from lrviz.core.base.wording import Phrase, joined
from lrviz.core.models import MODELS
from lrviz.core.results.performance import Performance
from lrviz.files.exporters.model_file import Coefficient, ModelFile, Penalty, TrainingStep

if TYPE_CHECKING:
    import pandas as pd

# Word processors and Qt heed these attributes, and not all of a style sheet.
HTML_TABLE = '<table cellspacing="0" cellpadding="4" style="border-collapse:collapse">'
HEADINGS: dict[str, str] = {
    "estimate": Phrase("estimate"),
    "ci_low": Phrase("95% from"),
    "ci_high": Phrase("95% to"),
    "std_error": Phrase("std. error"),
    "z": "z",
    "p_value": "p",
    "odds_ratio": Phrase("odds ratio"),
    "odds_ratio_low": Phrase("OR 95% from"),
    "odds_ratio_high": Phrase("OR 95% to"),
}
_JUDGED = {
    "training": Phrase("training rows"),
    "held_out": Phrase("held-out rows"),
    "cross_validated": Phrase("cross-validated"),
}
_SAID_ELSEWHERE = {
    "model",
    "degree",
    "balance",
    "optimiser",
    "robust",
    "terms",
    "reference",
    "tuned",
    *Penalty.__struct_fields__,
}


def number(value: float | None, field: str = "estimate", digits: int = 6) -> str:
    if value is None:
        return "–"
    if field == "p_value":
        return "<1e-300" if value < 1e-300 else f"{value:.3g}"
    if "odds_ratio" in field and digits > 2:
        digits = ratio_digits(value, digits)
    return f"{value:z.2f}" if field == "z" else f"{value:.{digits}g}"


def title(fit: ModelFile) -> str:
    subject = f"P({fit.target} = {fit.positive})" if fit.positive is not None else fit.target
    against = f", each class against {fit.classes[0]}" if MODELS[fit.model].joint else ""
    return f"{MODELS[fit.model].label} regression of {subject}{against}"


def heading_lines(fit: ModelFile) -> list[str]:
    """What was fitted, to what, and how."""
    lines = [title(fit), f"{_row_words(fit)}; {penalty_words(fit)}"]
    lines += [f"terms: {fit.terms}"] if fit.terms else []
    return [*lines, _step_words(fit.run)] if fit.run else lines


def facts(fit: ModelFile) -> dict[str, str]:
    """What every export says of its fit. The names are lrviz's own; the texts hold the user's."""
    binary = fit.positive is not None
    exact = "exact" if fit.converged else "not converged"
    every = {
        "model": fit.model,
        "fit": _step_words(fit.run) if fit.run else exact,
        "target": fit.target,
        "classes": ", ".join(fit.classes),
        "positive class": fit.positive,
        "reference class": fit.classes[0] if MODELS[fit.model].joint else None,
        "threshold": str(fit.threshold) if binary else None,
        "min confidence": None if binary else str(fit.min_confidence),
        "features": ", ".join(feature.name for feature in fit.features),
        "reference levels": ", ".join(
            f"{feature.name}={feature.levels[0]}" for feature in fit.features if feature.levels
        ),
        "terms": fit.terms,
        "degree": None if fit.terms else str(fit.degree),
        "rows": _row_words(fit),
        "penalty": penalty_words(fit),
        "other settings": ", ".join(
            f"{name} {value}" for name, value in fit.settings.items() if name not in _SAID_ELSEWHERE
        ),
        "measures": "; ".join(measure_lines(fit)),
        "performance": "; ".join(performance_lines(fit)),
        "diagnoses": " ".join(_diagnosis_lines(fit)) or "none",
        "notes": " ".join(fit.notes),
    }
    return {name: str(text) for name, text in every.items() if text}


def fact_lines(fit: ModelFile) -> list[str]:
    """Each fact on one line, whatever the names in it hold, so that it can go in a comment."""
    return [printable(f"{name}: {text}") for name, text in facts(fit).items()]


def _row_words(fit: ModelFile) -> str:
    words = f"{fit.rows.used:,} rows used, {fit.rows.dropped:,} dropped"
    weights, held = fit.weights, f"{fit.rows.held_out:,} held out"
    if weights.kind == "sampling":
        words += f"; sampling weights from {weights.column}, in all {fit.rows.cases:,.10g}"
    elif weights.kind:
        words += f"; {fit.rows.cases:,} cases, by the {weights.kind} in {weights.column}"
    words = f"{words}, {held}" if fit.rows.held_out else words
    return f"{words}; classes balanced" if weights.balance else words


def _step_words(run: TrainingStep) -> str:
    return (
        f"Step {run.step:,} of a run with the optimiser {run.optimiser}, not the exact fit: "
        f"the loss is {run.loss_above_optimum:.3g} above the optimum"
    )


def penalty_words(fit: ModelFile) -> str:
    penalty = fit.penalty
    if fit.weights.need_sandwich and not (penalty.l1 or penalty.l2):
        name = Phrase("Firth's correction") if penalty.firth else Phrase("no penalty")
        return Phrase("{penalty}, with sandwich standard errors", penalty=name)
    if penalty.firth:
        return Phrase("Firth's correction, with profile p-values and intervals")
    parts = [f"{name} {size:g}" for name, size in (("L2", penalty.l2), ("L1", penalty.l1)) if size]
    if not parts:
        return Phrase("no penalty")
    both = len(parts) > 1
    sizes = Phrase("{others} and {last}", others=parts[0], last=parts[1]) if both else parts[0]
    if penalty.standardise:
        return Phrase("{penalty} on standardised terms, so no standard errors", penalty=sizes)
    return Phrase("{penalty} on unscaled terms, so no standard errors", penalty=sizes)


def measure_lines(fit: ModelFile, digits: int = 8) -> list[str]:
    if fit.log_likelihood is None:
        return []

    def spelt(value: float) -> str:
        """Their differences matter, however large they are."""
        return (
            f"{value:.1f}" if 10.0 ** (digits - 1) <= abs(value) < 1e15 else f"{value:.{digits}g}"
        )

    first: list[str] = [Phrase("log-likelihood {value}", value=spelt(fit.log_likelihood))]
    goodness = fit.goodness
    if goodness is None:
        return first
    criteria = {"AIC": goodness.aic, "BIC": goodness.bic}
    first += (f"{name} {spelt(each)}" for name, each in criteria.items() if each is not None)
    first.append(Phrase("McFadden's R² {value:.4f}", value=round(goodness.mcfadden_r2, 4) + 0.0))
    lines = [joined(",  ", first)]
    if None not in (goodness.lr_statistic, goodness.lr_df, goodness.lr_p_value):
        lines.append(
            Phrase(
                "likelihood-ratio test: χ² {statistic} on {df} df, p {p}",
                statistic=f"{goodness.lr_statistic:.{digits}g}",
                df=goodness.lr_df,
                p=number(goodness.lr_p_value, "p_value"),
            )
        )
    if None not in (goodness.wald_statistic, goodness.wald_df, goodness.wald_p_value):
        lines.append(
            Phrase(
                "Wald test: χ² {statistic} on {df} df, p {p}",
                statistic=f"{goodness.wald_statistic:.{digits}g}",
                df=goodness.wald_df,
                p=number(goodness.wald_p_value, "p_value"),
            )
        )
    return lines


def performance_lines(fit: ModelFile) -> list[str]:
    lines, validation = [], fit.cross_validation
    for rows, each in fit.performance.items():
        errors = validation.std_error if validation and rows == "cross_validated" else None
        lines.append(performance_words(_JUDGED[rows], each, errors))
    if validation:
        lines.append(
            f"in {validation.folds} folds, with seed {validation.seed}; ± is a standard error"
        )
        lines += validation.notes
    if tuning := fit.tuning:
        count, first, last = tuning.strengths
        lines.append(
            f"{tuning.penalty.upper()} has the least loss in {tuning.folds} folds (seed "
            f"{tuning.seed}) among {count} strengths from {first:.3g} to {last:.3g}; the strongest "
            f"within a standard error is {tuning.one_se:.3g}"
        )
    return lines


def performance_words(rows: str, scores: Performance, errors: Performance | None) -> str:
    def written(name: str) -> str:
        value, error = getattr(scores, name), getattr(errors, name, None)
        text = number(value, digits=3) if name == "log_loss" else share(value, 3)
        return text if None in (value, error) else f"{text} ± {error:.2g}"

    return Phrase(
        "{rows}: AUC {auc},  Brier score {brier},  log-loss {loss},  accuracy {accuracy}",
        rows=rows,
        auc=written("auc"),
        brier=written("brier"),
        loss=written("log_loss"),
        accuracy=written("accuracy"),
    )


def bootstrap_lines(fit: ModelFile) -> list[str]:
    if not (made := fit.bootstrap):
        return []
    (_, *rows), names = table_cells(fit)
    title = f"percentiles of {made.resamples:,} resamples"
    limits = zip(rows, made.ci_low, made.ci_high, strict=True)
    cells = [[": ".join(row[:names]), number(low), number(high)] for row, low, high in limits]
    return [*aligned([[title, "95% from", "95% to"], *cells], names=1), *filter(None, [made.note])]


def remark_lines(fit: ModelFile) -> list[str]:
    return [*_diagnosis_lines(fit), *fit.notes]


def warning_lines(fit: ModelFile) -> list[str]:
    """What someone who only uses the model should still be told."""
    return [*([_step_words(fit.run)] if fit.run else []), *_diagnosis_lines(fit)]


def _diagnosis_lines(fit: ModelFile) -> list[str]:
    return [f"{each.kind}: {each.message}" for each in fit.diagnoses]


def filled_fields(fit: ModelFile) -> list[str]:
    """The table's columns that have a value in some row."""
    rows = fit.coefficients
    filled = [each for each in HEADINGS if any(getattr(row, each) is not None for row in rows)]
    return filled or ["estimate"]


def table_cells(fit: ModelFile, digits: int = 6) -> tuple[list[list[str]], int]:
    """Headings and rows, and how many of the columns are names."""
    fields = filled_fields(fit)
    names = 1 if fit.positive is not None else 2

    def cells(row: Coefficient) -> list[str]:
        return [row.label, row.term][-names:] + [
            number(getattr(row, each), each, digits) for each in fields
        ]

    headings = ["class", "term"][-names:] + [HEADINGS[field] for field in fields]
    return [headings, *map(cells, fit.coefficients)], names


def tested_cells(fit: ModelFile) -> list[list[str]]:
    """Headings and rows; none unless the terms were tested."""
    if not fit.tests:
        return []
    rows = [
        [
            each.term,
            number(each.statistic, digits=5),
            str(each.df),
            number(each.p_value, "p_value"),
            number(each.vif, digits=3),
        ]
        for each in fit.tests
    ]
    return [[f"term ({fit.tests[0].test})", "χ²", "df", "p", "VIF"], *rows]


def table_values(fit: ModelFile) -> list[Sequence[str | float | None]]:
    """Headings, and rows whose numbers are not rounded."""
    fields = filled_fields(fit)
    rows = (
        [row.label, row.term, *(getattr(row, each) for each in fields)] for row in fit.coefficients
    )
    return [["class", "term", *(str(HEADINGS[each]) for each in fields)], *rows]


def as_frame(fit: ModelFile) -> "pd.DataFrame":
    import pandas as pd

    labels, terms, *numbers = zip(*map(msgspec.structs.astuple, fit.coefficients), strict=True)
    columns = zip(Coefficient.__struct_fields__[2:], np.array(numbers, dtype=float), strict=True)
    return pd.DataFrame({"class": labels, "term": terms, **dict(columns)})


def covariance_frame(fit: ModelFile, covariance: Floats) -> "pd.DataFrame":
    import pandas as pd

    binary = fit.positive is not None
    names = [row.term if binary else f"{row.label}: {row.term}" for row in fit.coefficients]
    return pd.DataFrame(covariance, index=pd.Index(names, name="term"), columns=names)


def covariance_csv(fit: ModelFile, covariance: Floats) -> bytes:
    from lrviz.files.exporters.csv_out import write_csv

    file = io.BytesIO()
    write_csv(covariance_frame(fit, covariance).reset_index(allow_duplicates=True), file)
    return file.getvalue()


def as_text(fit: ModelFile) -> str:
    first = _paragraphs(heading_lines(fit), aligned(*table_cells(fit)))
    return "\n\n".join([*first, *after_the_table(fit), *_paragraphs(_diagnosis_lines(fit))])


def after_the_table(fit: ModelFile) -> list[str]:
    measures = [*measure_lines(fit), *performance_lines(fit)]
    return _paragraphs(
        aligned(tested_cells(fit), names=1), bootstrap_lines(fit), measures, fit.notes
    )


def _paragraphs(*parts: Sequence[str]) -> list[str]:
    return ["\n".join(map(printable, lines)) for lines in parts if lines]


def printable(text: str) -> str:
    """Control characters spelt out, so that a name cannot steer the terminal or end a line."""
    return "".join(
        ascii(each)[1:-1] if unicodedata.category(each) in ("Cc", "Zl", "Zp") else each
        for each in text
    )


def aligned(rows: Sequence[Sequence[str]], names: int) -> list[str]:
    def width(cell: str) -> int:
        return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in printable(cell))

    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - width(cell))
        return cell + padding if index < names else padding + cell

    return ["  ".join(padded(*each) for each in enumerate(row)) for row in rows]


def html_table(cells: Sequence[Sequence[str]]) -> str:
    """The first row is the headings."""

    def row(tag: str, texts: Sequence[str]) -> str:
        sides, rule = ["left", *["right"] * len(texts)], ' style="border-bottom:1px solid black"'
        parts = (
            f'<{tag} align="{side}"{rule * (tag == "th")}>{html.escape(text)}</{tag}>'
            for side, text in zip(sides, texts, strict=False)
        )
        return f"<tr>{''.join(parts)}</tr>"

    head, body = (row("th", each) for each in cells[:1]), (row("td", each) for each in cells[1:])
    return f"{HTML_TABLE}<thead>{''.join(head)}</thead><tbody>{''.join(body)}</tbody></table>"


def as_html(fit: ModelFile) -> str:
    def paragraph(lines: list[str]) -> str:
        return f"<p>{'<br>'.join(map(html.escape, lines))}</p>" if lines else ""

    table = html_table(table_cells(fit)[0])
    parts = [
        paragraph(heading_lines(fit)),
        table,
        paragraph([*measure_lines(fit), *performance_lines(fit)]),
        paragraph(remark_lines(fit)),
    ]
    # The classes keep a notebook from typesetting a name with dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
