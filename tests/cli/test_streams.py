import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import lrviz
from tests.problems import random_rows

LRVIZ = [sys.executable, "-m", "lrviz"]


@pytest.fixture
def folder(tmp_path):
    X, y = random_rows(0, columns=1)
    pd.DataFrame({"größe": X[:, 0], "y": y}).to_csv(tmp_path / "t.csv", index=False)
    lrviz.fit(pd.DataFrame({"größe": X[:, 0]}), y).export(tmp_path / "m.json")
    return tmp_path


@pytest.mark.parametrize(
    "words", ["fit t.csv", "fit t.csv --json", "predict m.json t.csv", "lessons"]
)
def test_a_closed_pipe_ends_the_command_quietly(folder, words):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run(
        [*LRVIZ, *words.split()], cwd=folder, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_a_full_disk_is_one_message(folder):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*LRVIZ, "fit", "t.csv"], cwd=folder, stdout=full, stderr=subprocess.PIPE
        )
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)


def test_a_legacy_console_gets_plain_spellings(folder):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    text = subprocess.check_output([*LRVIZ, "fit", "t.csv"], cwd=folder, env=environment)
    assert "chi² " in text.decode("cp1252")
    assert b"\\" not in text


def test_only_a_file_gets_a_byte_order_mark(folder):
    piped = subprocess.check_output([*LRVIZ, "predict", "m.json", "t.csv"], cwd=folder)
    subprocess.check_call([*LRVIZ, "predict", "m.json", "t.csv", "-o", "out.csv"], cwd=folder)
    assert (folder / "out.csv").read_bytes() == b"\xef\xbb\xbf" + piped
