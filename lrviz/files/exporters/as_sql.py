"""The model as one SELECT from a table `data`, with no mathematics but EXP, ABS, LN and SQRT."""

import math
import re

from lrviz.core.base.expression import ARITHMETIC, Expression, Name, Spellings, chain, spell
from lrviz.core.data.dataset import Feature
from lrviz.core.data.factors import Floor
from lrviz.files.exporters import report
from lrviz.files.exporters.csv_out import prediction_names
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.exporters.scoring_program import (
    Assignments,
    Score,
    ScoringProgram,
    above_floor,
    aliases,
    minds_case,
    program_of,
)

_PREFACE = [
    "A model exported by lrviz. A row with a missing value or an unseen level gets NULLs.",
    "To keep columns of data, such as a key, add them to the first SELECT.",
    "LIMIT drops no rows: it stops the database from working a step out again for each use.",
    "",
]
_FENCE = f"LIMIT {2**63 - 1} OFFSET 0"
_KNOWN = Name("known")  # NULL if any input is


def render(model: ModelFile) -> bytes:
    program = program_of(model)
    inputs = [_spell(name) for name in program.inputs]
    scores = {name: _score(score, program) for name, score in program.scores.items()}
    stages = [
        {
            name: _input(feature, program.floors.get(name))
            for name, feature in program.inputs.items()
        },
        {_KNOWN: chain(inputs, " + "), **_spell_stage(program.scaled)},
        scores,
        *map(_spell_stage, program.stages),
    ]
    source = "data"
    for number, stage in enumerate(stages, 1):
        columns = ["*", *(f"{text} AS {_spell(name)}" for name, text in stage.items())]
        source = f"(\n{_select(columns, source)}\n{_FENCE}) AS step{number}"

    predicted = _pick(_spell(program.chosen), *map(_text, model.classes))
    results = [*map(_spell, program.probabilities), predicted]
    columns = [
        f"CASE WHEN {_spell(_KNOWN)} IS NOT NULL THEN {result} END AS {_identifier(name)}"
        for result, name in zip(results, prediction_names(model.classes), strict=True)
    ]
    comments = (f"-- {line}".rstrip() for line in [*_PREFACE, *report.fact_lines(model)])
    return "\n".join([*comments, _select(columns, source), ""]).encode()


def _select(columns: list[str], source: str) -> str:
    return "SELECT\n  " + ",\n  ".join(columns) + f"\nFROM {source}"


def _input(feature: Feature, floor: Floor | None) -> str:
    # Without its table, SQLite would take the name of a column that is not there as text.
    cell = f"data.{_identifier(feature.name)}"
    if feature.levels:
        return _level(f"TRIM(CAST({cell} AS TEXT))", feature)
    # SQLite casts any text to a number, and 'NA' to 0, but such a cell does not equal its cast.
    number = f"CAST({cell} AS DOUBLE PRECISION)"
    under = f" OR NOT {above_floor(number, floor)}" if floor else ""
    return (
        f"CASE WHEN ABS({number}) > 1e308{under} THEN NULL\n"
        f"    WHEN {cell} = {number} OR {cell} = CAST({cell} AS BIGINT) THEN {number} END"
    )


def _level(text: str, feature: Feature) -> str:
    """By its spelling; or a number by its value, since a DECIMAL column spells 2 as 2.00."""

    fold = ("{}" if minds_case(feature) else "LOWER({})").format

    def lookup(key: str, positions: dict[str, int]) -> str:
        cases = (f"WHEN {fold(_text(each))} THEN {at}" for each, at in positions.items())
        return "\n    ".join([f"CASE {fold(key)}", *cases, "END"])

    by_spelling = lookup(text, aliases(feature))
    numbers = {
        level.rstrip("0").rstrip(".") if "." in level else level: at
        for at, level in enumerate(feature.levels)
        if re.fullmatch(r"-?\d+(\.\d+)?", level)
    }
    if not numbers:
        return by_spelling
    # Where a DECIMAL has no room for whole numbers, DuckDB leaves out the zero before the point.
    numbers |= {re.sub(r"^(-?)0\b", r"\1", each): at for each, at in numbers.items()}
    trimmed = f"CASE WHEN {text} LIKE '%._%' THEN RTRIM(RTRIM({text}, '0'), '.') END"
    return f"COALESCE({by_spelling},\n    {lookup(trimmed, numbers)})"


def _score(score: Score, program: ScoringProgram) -> str:
    weighted = zip(score.weights, program.terms, strict=True)
    products = [_spell(term * weight) for weight, (_, term) in weighted] or ["0.0"]
    return f"{score.intercept!r} + " + chain(products, "\n    + ")


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _argmax(*values: str) -> str:
    cases = (
        f"WHEN {' AND '.join(f'{value} >= {later}' for later in values[at + 1 :])} THEN {at}"
        for at, value in enumerate(values[:-1])
    )
    return f"CASE {' '.join(cases)} ELSE {len(values) - 1} END"


def _pick(position: str, *values: str) -> str:
    cases = (f"WHEN {at} THEN {value}" for at, value in enumerate(values))
    return f"CASE {position} {' '.join(cases)} END"


def _normal_cdf(z: str) -> str:
    """Few databases have erf. This is the midpoint rule for its integral ∫ exp(−t²)/(z²/2 + t²),
    with steps of ½ and a term for the poles, which is good to 1e-15."""
    nodes = [(step + 0.5) / 2 for step in range(12)]
    parts = (f"{math.exp(-t * t) / math.pi / 2**0.5!r} / ({z} * {z} + {2 * t * t})" for t in nodes)
    poles = f"1 / (1 + EXP({-(8**0.5) * math.pi!r} * {z}))"
    return (
        f"CASE WHEN {z} < -8.5 THEN 0.0 WHEN {z} > 8.5 THEN 1.0\n"
        f"    ELSE {poles} - {z} * EXP(-0.5 * {z} * {z}) * (\n      "
        + "\n      + ".join(parts)
        + ") END"
    )


_SPELLINGS: Spellings = {
    **ARITHMETIC,
    "abs": "ABS({})".format,
    "log": "LN({})".format,
    "sqrt": "SQRT({})".format,
    "exp": "EXP({})".format,
    "normal_cdf": _normal_cdf,
    "min": "CASE WHEN {0} < {1} THEN {0} ELSE {1} END".format,
    "clip": "CASE WHEN {0} < {1} THEN {1} WHEN {0} > {2} THEN {2} ELSE {0} END".format,
    "equal": "CASE WHEN {} = {} THEN 1.0 ELSE 0.0 END".format,
    "above": "CASE WHEN {} > {} THEN {} ELSE {} END".format,
    "argmax": _argmax,
    "pick": _pick,
}


def _spell(formula: Expression) -> str:
    return spell(formula, _SPELLINGS, "lrviz_{}".format)  # apart from the columns of the data


def _spell_stage(stage: Assignments) -> dict[Name, str]:
    return {name: _spell(formula) for name, formula in stage.items()}
