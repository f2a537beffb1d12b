"""Real databases for one test run. Each server listens only on a socket in a folder of its own."""

import getpass
import os
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import psycopg
import pymysql
import pytest

_POSTGRES = max(Path("/usr/lib/postgresql").glob("*/bin"), default=Path("/usr/bin"))


@contextmanager
def _server(account, prepare, serve, connect, refusal):
    """Neither server runs as root."""
    search = f"{os.environ['PATH']}:/usr/sbin:{_POSTGRES}"
    programs = [shutil.which(each[0], path=search) for each in (prepare, serve)]
    if not all(programs):
        pytest.skip(f"{serve[0]} is not installed")
    user = account if getpass.getuser() == "root" else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        first, second = (
            [program, *(word.format(folder) for word in words[1:])]
            for program, words in zip(programs, (prepare, serve), strict=True)
        )
        quietly = {
            "user": user,
            "cwd": folder,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        subprocess.run(first, check=True, **quietly)
        with subprocess.Popen(second, **quietly) as server:
            try:
                with closing(
                    _once_it_listens(server, lambda: connect(folder), refusal)
                ) as database:
                    yield database
            finally:
                server.terminate()


def _once_it_listens(server, connect, refusal):
    deadline = time.monotonic() + 60
    while True:
        try:
            return connect()
        except refusal:
            assert server.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)


def _postgres():
    return _server(
        "postgres",
        [
            "initdb",
            "-D",
            "{}/data",
            "-U",
            "tester",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C.UTF-8",
            "-N",
        ],
        ["postgres", "-D", "{}/data", "-k", "{}", "-c", "listen_addresses=", "-F"],
        lambda folder: psycopg.connect(
            host=folder, user="tester", dbname="postgres", autocommit=True
        ),
        psycopg.OperationalError,
    )


def _mariadb():
    def connect(folder):
        Path(folder, "socket").stat()
        database = pymysql.connect(unix_socket=f"{folder}/socket", autocommit=True)
        database.query("CREATE DATABASE scoring CHARACTER SET utf8mb4")
        database.query("SET default_storage_engine = Aria")
        database.select_db("scoring")
        return database

    own = ["--no-defaults", "--datadir={}/data", "--innodb-log-file-size=4M"]
    return _server(
        "mysql",
        ["mariadb-install-db", *own, "--skip-test-db"],
        ["mariadbd", *own, "--socket={}/socket", "--skip-networking", "--skip-grant-tables"],
        connect,
        (FileNotFoundError, pymysql.OperationalError),
    )


DATABASES = {
    "sqlite": lambda: closing(sqlite3.connect(":memory:")),
    "duckdb": duckdb.connect,
    "postgres": _postgres,
    "mysql": _mariadb,
}


def scored(database, dialect, rows, query, quoted=True):
    """The query's names and rows, on a table of these."""
    quote, mark = (
        "`" if dialect == "mysql" else '"',
        "%s" if dialect in ("mysql", "postgres") else "?",
    )
    kinds = {"f": "DOUBLE PRECISION", "i": "BIGINT", "b": "BOOLEAN"}
    types = (kinds.get(each.kind, "TEXT") for each in rows.dtypes)
    names = (quote * quoted + each.replace(quote, 2 * quote) + quote * quoted for each in rows)
    columns = map(" ".join, zip(names, types, strict=True))
    cursor = database.cursor()
    cursor.execute("DROP TABLE IF EXISTS data")
    cursor.execute(f"CREATE TABLE data ({', '.join(columns)})")
    cells = rows.astype(object).where(rows.notna(), None).to_numpy().tolist()
    places = f"({', '.join([mark] * rows.shape[1])})"
    cursor.execute(
        f"INSERT INTO data VALUES {', '.join([places] * len(rows))}",
        [each for row in cells for each in row],
    )
    cursor.execute(query)
    return [column[0] for column in cursor.description], cursor.fetchall()
