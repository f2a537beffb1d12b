"""Lessons from the command line."""

import csv
import os
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

from lrviz.cli import main
from lrviz.lessons.answers import AnswersFile
from lrviz.lessons.course import find_lesson
from lrviz.lessons.exercise import Answered, Attempt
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


def text_of(path):
    return unicodedata.normalize(
        "NFKC", " ".join(each.extract_text() for each in PdfReader(path).pages)
    )


def test_a_worksheet_asks_and_only_its_key_answers():
    flags = ["render", "--lesson", "counts", "--worksheet"]
    assert main([*flags, "-o", "sheet.pdf"]) == main([*flags, "--answers", "-o", "key.pdf"]) == 0
    sheet, key = ("".join(text_of(each).split()) for each in ("sheet.pdf", "key.pdf"))
    assert all("halfofthebeetles" in each and "3.Theadvantage" in each for each in (sheet, key))
    assert ("Answer:1.77" in key, "Answer:" in sheet, "Simpson" in sheet) == (True, False, False)


def hand_in(path, student, **attempts):
    answers = {
        f"counts-{scene[-1]}": Answered(Attempt(), attempt, right=True)
        for scene, attempt in attempts.items()
    }
    Path(path).write_bytes(AnswersFile(1, student, answers).to_json())


def test_marks_come_from_checking_again_and_a_damaged_file_has_its_row():
    hand_in("a.answers", "=1+1", scene1=Attempt(typed="1,772"), scene3=Attempt(option=2))
    hand_in("b.answers", '甲, "乙"', scene1=Attempt(typed="2"), scene3=Attempt(7, True, 2))
    Path("c.answers").write_bytes(Path("a.answers").read_bytes()[:90])
    assert main(["mark", "counts", ".", "-o", "marks.csv"]) == 0
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        headings, first, second, damaged = csv.reader(file)
    assert headings[1:7] == ["student", "scene 1", "scene 2", "scene 3", "right", "at first try"]
    assert first[1:] == ["'=1+1", "1", "", "1", "2", "0", "3", ""]
    assert second[1:] == [
        '甲, "乙"',
        "0",
        "",
        "1",
        "1",
        "0",
        "3",
        "had seen the answer to scenes 3; seeds 7",
    ]
    assert damaged[1:-1] == [""] * 7
    assert "not a whole answers file" in damaged[-1]


def test_the_table_of_marks_never_replaces_an_answers_file(capsys):
    hand_in("a.answers", "A", scene3=Attempt(option=2))
    assert main(["mark", "counts", "a.answers", "-o", "a.answers"]) == 2
    assert "overwrite" in capsys.readouterr().err
