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
from lrviz.files.sql_dialects import SqlDialect, dialect_named

_PREFACE = [
    "A model exported by lrviz, for {}.",
    "A row with a missing value or an unseen level gets NULLs.",
    "To keep columns of data, such as a key, add them to the first SELECT.",
]
_WHY_LIMIT = (
    "LIMIT drops no rows: it stops the database from working a step out again for each use."
)
_FENCE = f"\nLIMIT {2**63 - 1} OFFSET 0"
_KNOWN = Name("known")  # NULL if any input is
_MOST_NAMED = 300  # inputs; more would make a step wider than a database allows


def render(model: ModelFile, dialect: str | None = None) -> bytes:
    sql, program = _Speller(dialect_named(dialect)), program_of(model)
    stages = []
    if any(sql.dialect.may_have_folded(each.name) for each in model.features):
        stages.append({Name("row"): "to_jsonb(data.*)"})
    inputs = {
        name: sql.input(feature, program.floors.get(name))
        for name, feature in program.inputs.items()
    }
    if len(inputs) > _MOST_NAMED:
        sql.in_place(inputs)
        sql.in_place(sql.stage(program.scaled))
    else:
        stages += filter(None, [inputs, sql.stage(program.scaled)])
    scores = {name: sql.score(score, program) for name, score in program.scores.items()}
    stages.append({_KNOWN: chain([*map(sql.formula, inputs)], " + "), **scores})
    stages += map(sql.stage, program.stages)
    source, fence = "data", _FENCE * sql.dialect.has_limit
    for stage in stages:
        columns = ["data.*", *(f"{text} AS {sql.formula(name)}" for name, text in stage.items())]
        source = f"(\n{_select(columns, source)}{fence}) data"
    predicted = _pick(sql.formula(program.chosen), *map(sql.dialect.text, model.classes))
    results = [*map(sql.formula, program.probabilities), predicted]
    columns = [
        f"CASE WHEN {sql.formula(_KNOWN)} IS NOT NULL THEN {result} END AS {name}"
        for result, name in zip(
            results, map(sql.dialect.identifier, prediction_names(model.classes)), strict=True
        )
    ]
    preface = [
        *(each.format(sql.dialect.label) for each in _PREFACE),
        *[_WHY_LIMIT] * bool(fence),
        "",
    ]
    comments = (f"-- {line}".rstrip() for line in [*preface, *report.fact_lines(model)])
    return "\n".join([*comments, _select(columns, source), ""]).encode()


def _select(columns: list[str], source: str) -> str:
    return "SELECT\n  " + ",\n  ".join(columns) + f"\nFROM {source}"


class _Speller:
    def __init__(self, dialect: SqlDialect) -> None:
        self.dialect = dialect
        self._in_place: dict[str, str] = {}
        self._spellings = {**_SPELLINGS, "log": dialect.spelt("LN({0})").format}

    def in_place(self, spelt: dict[Name, str]) -> None:
        """From now on these are written out wherever they are used."""
        self._in_place |= {name.text: f"({text})" for name, text in spelt.items()}

    def formula(self, formula: Expression) -> str:
        def name(text: str) -> str:
            return self._in_place.get(text, f"lrviz_{text}")  # apart from the columns of the data

        return spell(formula, self._spellings, name, self.dialect.literal)

    def stage(self, stage: Assignments) -> dict[Name, str]:
        return {name: self.formula(formula) for name, formula in stage.items()}

    def score(self, score: Score, program: ScoringProgram) -> str:
        weighted = zip(score.weights, program.terms, strict=True)
        products = [self.formula(term * weight) for weight, (_, term) in weighted] or ["0.0"]
        return f"{self.dialect.literal(score.intercept)} + " + chain(products, "\n    + ")

    def input(self, feature: Feature, floor: Floor | None) -> str:
        cell = self.dialect.cell(feature.name)
        if feature.levels:
            return self._level(self.dialect.text_of(cell), feature)
        number = self.dialect.number_of(cell)
        above = f" AND {above_floor(number, floor)}" if floor else ""
        finite = f"ABS({number}) <= {self.dialect.literal(1e308)}"
        return f"CASE WHEN {finite}{above}\n    THEN {number} END"

    def _level(self, text: str, feature: Feature) -> str:
        """By its spelling; or a number by its value, since a DECIMAL column spells 2 as 2.00."""
        fold, dialect = ("{}" if minds_case(feature) else "LOWER({})").format, self.dialect

        def lookup(key: str, positions: dict[str, int]) -> str:
            cases = (f"WHEN {fold(dialect.text(each))} THEN {at}" for each, at in positions.items())
            return "\n    ".join([f"CASE {dialect.exactly.format(fold(key))}", *cases, "END"])

        by_spelling = lookup(text, aliases(feature))
        numbers = {
            level.rstrip("0").rstrip(".") if "." in level else level: at
            for at, level in enumerate(feature.levels)
            if re.fullmatch(r"-?\d+(\.\d+)?", level)
        }
        if not numbers:
            return by_spelling
        # Where a DECIMAL has no room for whole numbers, DuckDB writes no zero before the point.
        numbers |= {re.sub(r"^(-?)0\b", r"\1", each): at for each, at in numbers.items()}
        bare = dialect.spelt("RTRIM(RTRIM({0}, '0'), '.')").format(text)
        trimmed = f"CASE WHEN {text} LIKE '%._%' THEN {bare} END"
        return f"COALESCE({by_spelling},\n    {lookup(trimmed, numbers)})"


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
