"""The model as a Python module that needs only the standard library."""

from lrviz.core.base.expression import ARITHMETIC, Spellings, spell
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.exporters.scoring_program import (
    Assignments,
    ScoringProgram,
    above_floor,
    aliases,
    minds_case,
    program_of,
)
from lrviz.files.tables.cells import MISSING

_SPELLINGS: Spellings = {
    **ARITHMETIC,
    "abs": "abs({})".format,
    "log": "math.log({})".format,
    "sqrt": "math.sqrt({})".format,
    "exp": "math.exp({})".format,
    "normal_cdf": "(math.erfc(-{} / math.sqrt(2)) / 2)".format,
    "min": "min({}, {})".format,
    "clip": "min(max({}, {}), {})".format,
    "equal": "({} == {})".format,
    "above": "({2} if {0} > {1} else {3})".format,
    "argmax": lambda *each: f"_argmax([{', '.join(each)}])",
    "pick": lambda position, *each: f"[{', '.join(each)}][{position}]",
}

# The docstring comes first, as Python would look for an encoding in a comment up there.
_MODULE = '''\
"""A model exported by lrviz. A row is a dict from column names to cells, as numbers or text.

A row with a missing value or an unseen level gets NaN for each class, and no prediction.
"""

{facts}

import math
import unicodedata

CLASSES = {classes!r}
_MISSING = {missing!r}


def predict_proba(row: dict) -> dict:
    """The probability of each class."""
    return dict(zip(CLASSES, _score(row)[0]))


def predict(row: dict):
    """The predicted class, or None if the row cannot be scored or is undecided."""
    chosen = _score(row)[1]
    return CLASSES[chosen] if chosen >= 0 else None


def _score(row):
{body}


def _text(cell):
    return "" if cell is None else unicodedata.normalize("NFC", str(cell)).strip()


def _number(cell):
    if _text(cell) in _MISSING:
        return math.nan
    return float({{"false": 0, "true": 1}}.get(_text(cell).lower(), cell))


def _level(cell, positions, minds_case=False):
    text = _text(cell).replace("\\xa0", " ")
    text = text if minds_case else text.casefold()
    try:
        return positions[text] if text in positions else positions[str(float(text))]
    except (KeyError, ValueError):
        return math.nan


def _argmax(scores):
    return scores.index(max(scores))
'''


def render(model: ModelFile) -> bytes:
    return _MODULE.format(
        facts="\n".join(f"# {line}" for line in report.fact_lines(model)),
        classes=list(model.classes),
        missing=sorted(MISSING),
        body="\n".join(f"    {line}".rstrip() for line in _body(program_of(model))),
    ).encode()


def _body(program: ScoringProgram) -> list[str]:
    lines = []
    for name, feature in program.inputs.items():
        cell = f"row[{feature.name!r}]"
        positions = {text.casefold(): at for text, at in aliases(feature).items()}
        value = f"_level({cell}, {positions!r})" if positions else f"_number({cell})"
        if minds_case(feature):
            value = f"_level({cell}, {aliases(feature)!r}, minds_case=True)"
        lines.append(f"{name.text} = {value}")
        if floor := program.floors.get(name):
            lines.append(
                f"{name.text} = {name.text} if {above_floor(name.text, floor)} else math.nan"
            )
    lines += [
        f"if not all(map(math.isfinite, [{', '.join(name.text for name in program.inputs)}])):",
        "    return [math.nan] * len(CLASSES), -1",
        "",
        *_assignments(program.scaled),
    ]
    for name, score in program.scores.items():
        lines.append(f"{name.text} = {score.intercept!r} + sum([  # for {score.label!r}")
        for weight, (label, term) in zip(score.weights, program.terms, strict=True):
            lines.append(f"    {spell(term * weight, _SPELLINGS)},  # {report.printable(label)}")
        lines += ["])", ""]
    for stage in program.stages:
        lines += _assignments(stage)
    probabilities = ", ".join(name.text for name in program.probabilities)
    return [*lines, f"return [{probabilities}], {program.chosen.text}"]


def _assignments(stage: Assignments) -> list[str]:
    return [f"{name.text} = {spell(formula, _SPELLINGS)}" for name, formula in stage.items()]
