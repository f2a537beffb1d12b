"""How each database spells what a query needs. sqlglot knows most of that."""

import re
from dataclasses import dataclass
from functools import cache

from lrviz.core.base.errors import InputError

_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_NUMERAL = "'^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$'"
_UNLESS_BLANK = "CASE WHEN {text} = '' THEN NULL ELSE {number} END"
# SQLite casts any text to a number, and 'NA' to 0, but such a cell does not equal its cast.
_IF_EQUAL = "CASE WHEN {cell} = {number} OR {cell} = CAST({cell} AS BIGINT) THEN {number} END"
ROW = "lrviz_row"


@dataclass(frozen=True)
class SqlDialect:
    name: str  # sqlglot's; without one, the SQL that SQLite, DuckDB and PostgreSQL share
    label: str
    number: str = _UNLESS_BLANK  # of a `cell`, given its `text` and its cast to a `number`
    text_type: str = "TEXT"
    number_type: str = "DOUBLE PRECISION"
    exactly: str = "{}"  # a text, so that it is compared letter by letter
    has_limit: bool = True
    capitals: bool = False  # it keeps a name that was not quoted in those

    def spelt(self, template: str) -> str:
        """From the shared SQL, with `{0}` and `{1}` for its arguments."""
        return _translated(template, self.name) if self.name else template

    def identifier(self, name: str) -> str:
        if not self.name:
            return '"' + name.replace('"', '""') + '"'
        from sqlglot import exp

        return exp.to_identifier(name, quoted=True).sql(self.name)

    def text(self, text: str) -> str:
        if not self.name:
            return "'" + text.replace("'", "''") + "'"
        from sqlglot import exp

        return "N" * (self.name == "tsql") + exp.Literal.string(text).sql(self.name)

    def literal(self, value: float) -> str:
        """Without an exponent, some take it for a decimal, and round what is made from it."""
        if self.name == "oracle" and abs(value) > 1e125:  # the range of its literals
            value = 1e125 if value > 0 else -1e125
        decimal = isinstance(value, float) and "e" not in repr(value)
        return repr(value) + "e0" * (decimal and self.name in ("mysql", "tsql"))

    def may_have_folded(self, name: str) -> bool:
        """PostgreSQL keeps `Age` as `age`, unless it was quoted when the table was made."""
        return (
            self.name == "postgres" and bool(_PLAIN_NAME.fullmatch(name)) and name != name.lower()
        )

    def cell(self, name: str) -> str:
        if self.may_have_folded(name):
            either = (
                f"WHEN {ROW} -> '{each}' IS NOT NULL THEN {ROW} ->> '{each}'"
                for each in (name, name.lower())
            )
            # Made from the row, or the cast would fail even where the column is there.
            complaint = f"'data has no column {name}' || LEFT(CAST({ROW} AS TEXT), 0)"
            lacking = f"CAST(CAST({complaint} AS INT) AS TEXT)"
            return f"CASE {' '.join(either)} ELSE {lacking} END"
        plain = self.capitals and _PLAIN_NAME.fullmatch(name)
        # Without its table, SQLite would take the name of a column that is not there as text.
        return f"data.{self.identifier(name.upper() if plain else name)}"

    def text_of(self, cell: str) -> str:
        return f"TRIM(CAST({cell} AS {self.text_type}))"

    def number_of(self, cell: str) -> str:
        cast = f"CAST({cell} AS {self.number_type})"
        return self.number.format(cell=cell, text=self.text_of(cell), number=cast, numeral=_NUMERAL)


@cache
def _translated(template: str, dialect: str) -> str:
    import sqlglot

    (text,) = sqlglot.transpile(template.format("arg0", "arg1"), read="postgres", write=dialect)
    return re.sub(r"arg(\d)", r"{\1}", text)


DIALECTS = {
    each.name: each
    for each in (
        SqlDialect("", "SQLite, DuckDB, PostgreSQL", _IF_EQUAL),
        SqlDialect("sqlite", "SQLite", _IF_EQUAL),
        SqlDialect(
            "postgres",
            "PostgreSQL",
            "CASE WHEN {text} ~ {numeral} THEN CAST({text} AS DOUBLE PRECISION)"
            " WHEN {text} = 'true' THEN 1 WHEN {text} = 'false' THEN 0 END",
        ),
        SqlDialect("duckdb", "DuckDB", "TRY_{number}"),
        SqlDialect(
            "mysql",
            "MySQL, MariaDB",
            "CASE WHEN {text} REGEXP {numeral} THEN {number} END",
            "CHAR",
            "DOUBLE",
            exactly="CAST({} AS BINARY)",
        ),
        SqlDialect(
            "tsql",
            "SQL Server",
            text_type="NVARCHAR(4000)",
            exactly="{} COLLATE Latin1_General_BIN2",
            has_limit=False,
        ),
        SqlDialect(
            "oracle",
            "Oracle",
            "{number}",
            "VARCHAR2(4000)",
            "BINARY_DOUBLE",
            has_limit=False,
            capitals=True,
        ),
        SqlDialect("bigquery", "BigQuery", "SAFE_{number}", "STRING", "FLOAT64", has_limit=False),
        SqlDialect("snowflake", "Snowflake", has_limit=False, capitals=True),
    )
}


def dialect_named(name: str | None) -> SqlDialect:
    if (key := (name or "").lower()) not in DIALECTS:
        raise InputError(
            f"There is no dialect “{name}”. There are: {', '.join(filter(None, DIALECTS))}."
        )
    return DIALECTS[key]
