"""Lessons from the command line."""

import os
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

from lrviz.cli import main
from lrviz.lessons.course import find_lesson
from tests.ui.conftest import faults  # noqa: F401


@pytest.fixture(autouse=True)
def _in_a_folder(faults, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", os.environ["QT_QPA_PLATFORM"])  # `render` sets it


def test_a_pdf_has_every_scene_unless_one_is_named():
    titles = [scene.title for scene in find_lesson("ovr").scenes]
    for flags, expected in (([], titles), (["--scene", "2"], titles[1:2])):
        assert main(["render", "--lesson", "9", "-o", "out.pdf", *flags]) == 0
        text = "".join("".join(page.extract_text() for page in PdfReader("out.pdf").pages).split())
        text = unicodedata.normalize("NFKC", text)  # which parts the ligatures
        assert [each for each in titles if each.replace(" ", "") in text] == expected


def test_a_scene_is_drawn_in_the_language_asked_for():
    assert main(["render", "--lesson", "ovr", "--language", "zh-cn", "-o", "out.svg"]) == 0
    assert "无花果" in Path("out.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--lesson nothing", "There are: probability"),
        ("--lesson ovr --scene 9", "scenes 1 to 4"),
        ("--scene 1", "needs a lesson"),
        ("--lesson ovr --degree 2", "its own data and settings"),
        ("missing.lesson", "Cannot read missing.lesson"),
    ],
)
def test_a_wrong_wish_exits_2_and_writes_nothing(flags, cause, capsys):
    assert main(["render", "-o", "out.png", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
    assert not Path("out.png").exists()
