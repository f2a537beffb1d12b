from string import Formatter

import pytest
from PySide6.QtCore import QLocale

from lrviz.lab.experiment import Experiment
from lrviz.lessons.caption_values import ASKED
from lrviz.lessons.course import find_lesson, titles
from lrviz.ui.kit import language, preferences
from lrviz.ui.views import DRAWER
from scripts import catalogue
from tests.ui.words import english_among, in_widgets, watch_painting


@pytest.mark.parametrize("path", catalogue.CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_translated_and_compiled_with_its_fields(faults, path):
    """If this fails, run scripts/translate, fill in the .ts file, and run it again."""
    course = []
    for name in titles():
        find_lesson(name, lambda text: course.append(text) or text)

    def fields(source, text):
        if source in course:
            return sorted(asked[0] for asked in ASKED.finditer(text)), text.count("$") % 2
        return sorted({part[1:] for part in Formatter().parse(text) if part[1]})

    known = catalogue.translations(path)
    assert known.keys() == set(catalogue.sources())
    language.speak(path.stem.partition("_")[2])
    assert {source: language.translated(source) for source in known} == known
    assert [each for each in known if fields(each, each) != fields(each, known[each])] == []
    assert english_among(each for source, each in known.items() if each == source) == []


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        (["zh-Hans-CN", "en"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["de-DE", "zh"], "zh_CN"),
        (["de"], "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_lrviz_has_is_spoken(
    faults, monkeypatch, wanted, spoken
):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wanted)
    language.speak()
    assert language.current == spoken


def test_no_english_is_left_in_any_view_once_chinese_is_chosen(user, monkeypatch):
    user.window.choose_language("zh_CN")
    assert preferences.recall("language") == "zh_CN"
    shown = watch_painting(monkeypatch)

    def look(**view_state):
        user.store.look(**view_state)
        user.settle()
        user.window.grab()
        shown.extend(in_widgets(user.window))

    user.store.edit(Experiment.pinned)
    for settings in (
        {"points": 40, "held_out": 0.2, "optimiser": "adam", "rate": 300.0, "steps": 30},
        {"classes": 3, "model": "both", "min_confidence": 0.6, "optimiser": "sgd", "l2": 0.1},
    ):
        user.set(**settings)
        user.playback.seek(30)
        for key in (key for key, view in DRAWER.items() if view.applies(user.experiment)):
            look(drawer=key, selected=3, place=(0.0, 0.0), row=3, disagreement=True)
        for picture in ("densities", "utility", "losses") if user.experiment.binary else ():
            look(drawer="links", states={"link_picture": picture})
        for picture in ("precision", "calibration", "gains", "scores", "cost"):
            look(drawer="roc", states={"threshold_picture": picture}, sizing="pull")
    user.window.author.add_scene()
    user.window.export()
    look()
    assert len(set(shown)) > 300
    assert english_among(each for each in shown if "{" not in each and '"format"' not in each) == []


def test_a_diagnosis_follows_the_language_and_an_export_stays_english(user):
    user.set(noise=0.1)
    user.solve()
    user.window.choose_language("zh_CN")
    user.settle()
    assert "分离" in user.shown_messages
    assert "separated" in user.frame.runs[0].optimum.diagnoses[0].message


def test_a_class_named_like_a_translated_word_is_left_alone(user, tmp_path):
    path = tmp_path / "t.csv"
    path.write_text(
        "a,b,y\n" + "".join(f"{i % 5},{i % 3},{['None', 'Loss'][i % 2]}\n" for i in range(20))
    )
    user.window.choose_language("zh_CN")
    user.open(path, "y")
    choice = user.find("positive")
    assert [choice.itemText(at) for at in range(2)] == ["Loss", "None"]
