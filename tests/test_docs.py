"""The examples in the README and the docs run, and their links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt
from PySide6.QtCore import QTimer

import lrviz
from lrviz.cli import main
from lrviz.lessons.course import titles
from lrviz.ui.app import start
from tests.ui.conftest import faults  # noqa: F401

ROOT = Path(__file__).parents[1]
ARCHITECTURE = ROOT / "docs" / "architecture.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return [each.content for each in MarkdownIt().parse(text(page)) if each.info == language]


COMMANDS = [
    line.partition(" #")[0].strip()
    for page in PAGES
    for line in "".join(blocks(page, "sh")).splitlines()
    if line.startswith("lrviz")
]
SCRIPTS = [each for page in PAGES if page != ARCHITECTURE for each in blocks(page, "python")]


@pytest.fixture
def examples(tmp_path, monkeypatch, faults):  # noqa: F811
    """The files that the examples name. A window closes once it has drawn what it was given."""
    random = np.random.default_rng(0)
    loans = pd.DataFrame(random.normal(40, 9, (120, 2)).round(1), columns=["age", "debt"])
    loans["town"] = random.choice(["north", "south"], 120)
    loans["late"] = np.where(loans["debt"] - 40 > random.logistic(0, 9, 120), "yes", "no")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", os.environ["QT_QPA_PLATFORM"])  # `render` sets it
    loans.to_csv("loans.csv", index=False)
    loans.to_excel("loans.xlsx", sheet_name="2024", index=False)
    loans.drop(columns="late").to_csv("applicants.csv", index=False)
    lrviz.fit(loans[["age", "debt"]], loans["late"]).export("model.json")
    shutil.copy(ROOT / "tests" / "samples" / "format-1.lrviz", "lecture.lrviz")
    shutil.copy(ROOT / "tests" / "samples" / "format-1.lesson", "mine.lesson")
    opened, errors = start.first_window, []

    def briefly(*arguments):
        window = opened(*arguments)
        timer = QTimer(window, interval=10)

        def close():
            frame = (window.presenter.lecture or window).playback.frame
            if frame and not window.task.running:
                errors.extend(each for each in window.banners.shown if each.notice.tone == "error")
                window.shut()

        timer.timeout.connect(close)
        timer.start()
        return window

    monkeypatch.setattr(start, "first_window", briefly)
    yield
    assert not errors


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_succeeds(examples, command):
    words = shlex.split(command)[1:]
    assert main(words + ["--frames", "3"] * command.endswith(".gif")) == 0
    for flag, value in pairwise(words):
        assert flag not in ("-o", "--export") or Path(value).stat().st_size


@pytest.mark.parametrize("script", SCRIPTS, ids=range(len(SCRIPTS)))
def test_a_script_runs(examples, script):
    names = {}
    exec(script, names)
    assert names["lrviz"] is lrviz


def test_what_is_added_as_the_architecture_shows_works_everywhere(tmp_path):
    for folder, copy in (("lrviz", "lrviz"), ("resources", "lrviz/resources")):
        shutil.copytree(ROOT / folder, tmp_path / copy)
    example = (
        r"`(lrviz/\S+)\.py`:\n\n```python\n(.*?class (\w+).*?)```.*?`(\S+)`, and list it as `(.*?)`"
    )
    for module, code, name, registry, line in re.findall(example, text(ARCHITECTURE), re.DOTALL):
        (tmp_path / f"{module}.py").write_text(code, encoding="utf-8")
        listed, end = text(tmp_path / registry).rsplit(",\n", 1)
        imported = f"from {module.replace('/', '.')} import {name}"
        (tmp_path / registry).write_text(f"{imported}\n{listed},\n{line}\n{end}", encoding="utf-8")
    settings = tmp_path / "lrviz" / "core" / "settings.py"
    added = textwrap.indent(blocks(ARCHITECTURE, "python")[-1], "    ")
    settings.write_text(re.sub(r"    def rate_at.*\n.*\n", added, text(settings)), encoding="utf-8")

    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(ROOT / "tests", tmp_path / "tests")
    exports = "tests/files/exporters/test_runnable.py"
    chosen = ["-k", "extended or cloglog", "tests/extended.py", exports]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *chosen],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


def test_the_lessons_are_listed_as_the_docs_name_them(capsys):
    assert main(["lessons"]) == 0
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    documented = re.findall(r"\| \d+ \| `(\w+)`", text(ROOT / "docs" / "teaching.md"))
    assert names == documented == list(titles())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
