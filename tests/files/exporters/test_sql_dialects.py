"""The query in real databases, and parsed for those that cannot be had."""

import numpy as np
import pandas as pd
import psycopg
import pytest
import sqlglot

import lrviz
from lrviz.files.exporters import as_sql
from tests.files.exporters.databases import DATABASES, scored
from tests.files.exporters.test_runnable import CASES, case, check, plain


def query_for(fit, dialect):
    return as_sql.render(fit._described, dialect).decode()


def runs_rightly(database, dialect, fit, rows, cells=None, asked=None, quoted=True):
    query = query_for(fit, dialect if asked is None else asked)
    names, answers = scored(database, dialect, rows if cells is None else cells, query, quoted)
    assert names == [*(f"p_{label}" for label in fit.classes), "predicted"]
    check(fit, rows, [each[:-1] for each in answers], [each[-1] for each in answers])


def with_flags():
    random = np.random.default_rng(5)
    X = pd.DataFrame({"Age": random.normal(size=99), "Smokes": random.integers(2, size=99)})
    X["Town"], X["owner"] = np.resize(["Zürich", "Zurich", "Bern"], 99), random.random(99) < 0.5
    return lrviz.fit(X, random.choice(["a", "b"], 99)), X[:9]


@pytest.mark.parametrize("dialect", DATABASES)
def test_the_query_scores_as_lrviz_does_in_a_real_database(dialect):
    with DATABASES[dialect]() as database:
        for name in CASES:
            fit, rows = case(name)
            runs_rightly(database, dialect, fit, rows)
            if dialect in ("postgres", "duckdb"):
                runs_rightly(database, dialect, fit, rows, asked="")
        fit, rows = case("softmax")
        runs_rightly(database, dialect, fit, rows, rows.map(str, na_action="ignore").fillna("NA"))
        fit, rows = with_flags()
        for quoted in (True, False):
            runs_rightly(database, dialect, fit, rows, rows.astype({"Smokes": bool}), quoted=quoted)
        if dialect == "postgres":
            with pytest.raises(psycopg.DataError, match="no column Age"):
                runs_rightly(database, dialect, fit, rows, rows.drop(columns="Age"))
        fit, rows = plain(1000 if dialect != "duckdb" else 310)  # DuckDB is slow to plan more
        runs_rightly(database, dialect, fit, rows[:2])


@pytest.mark.parametrize("dialect", ["tsql", "oracle", "bigquery", "snowflake"])
@pytest.mark.parametrize("name", ["formula of a shift", "softmax, unsure", "hostile"])
def test_the_other_dialects_parse_with_their_texts_whole_and_no_limit(dialect, name):
    fit = case(name)[0]
    (query,) = sqlglot.parse(query_for(fit, dialect), read=dialect)
    assert query.named_selects == [*(f"p_{label}" for label in fit.classes), "predicted"]
    texts = query.selects[-1].find_all(sqlglot.exp.Literal, sqlglot.exp.National)
    assert {each.name for each in texts} >= set(fit.classes)
    assert "\nLIMIT" not in query_for(fit, dialect)


def test_an_unknown_dialect_is_refused_with_the_known_ones(tmp_path):
    with pytest.raises(lrviz.InputError, match="postgres, duckdb"):
        case("logit")[0].export(tmp_path / "model.sql", dialect="access")
    assert not list(tmp_path.iterdir())
