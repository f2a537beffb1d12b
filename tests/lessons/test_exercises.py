import math
from dataclasses import replace

import pytest

from lrviz.core.base.errors import InputError
from lrviz.lessons.arithmetic import worked_out
from lrviz.lessons.course import find_lesson, titles
from lrviz.lessons.exercise import Attempt, Exercise, Option
from lrviz.lessons.rehearsal import Rehearsal
from tests.lessons.solutions import right_and_wrong


@pytest.mark.parametrize("name", titles())
def test_every_exercise_passes_a_right_answer_and_fails_a_wrong_one(name):
    scenes = find_lesson(name).scenes
    asking = [each for each in scenes if each.exercise]
    assert len(asking) > len(scenes) / 2
    for scene in asking:
        for seed in (0, 1, 2) if scene.exercise.fresh else (0,):
            rehearsal = Rehearsal.of(scene.reseeded(seed))
            assert rehearsal.faults() == []
            verdicts = [rehearsal.verdict(each).right for each in right_and_wrong(rehearsal, seed)]
            assert verdicts == [True, False], (scene.title, seed)


@pytest.fixture(scope="module")
def crossing():
    return Rehearsal.of(find_lesson("probability").scenes[1])


def test_a_seed_gives_other_numbers_and_the_same_ones_each_time(crossing):
    one, again, other = (Rehearsal.of(crossing.scene.reseeded(each)).number for each in (1, 1, 2))
    assert one == again
    assert len({crossing.number, one, other}) == 3


def test_a_number_is_read_as_people_type_it(crossing):
    exact = f"{crossing.number:.2f}"
    for typed in (exact, exact.replace(".", ","), f" +{exact} "):
        assert crossing.verdict(Attempt(typed=typed)).right
    assert crossing.verdict(Attempt(typed="99")).remark == "Too high."
    assert not any(crossing.verdict(Attempt(typed=each)).right for each in ("nan", "inf", ""))


def test_a_goal_is_not_met_by_changing_what_the_scene_does_not_offer():
    rehearsal = Rehearsal.of(find_lesson("descent").scenes[4])
    assert rehearsal.verdict(Attempt(settings={"rate": 5.0})).right
    for settings in ({"optimiser": "newton"}, {"rate": "fast"}, {"rate": -1}, {"nothing": 1}):
        assert not rehearsal.verdict(Attempt(settings=settings)).right


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{rows} / 2 ^ 2 − 1", 11.5),
        ("ln(exp(2)) + max(1, abs(-3))", 5),
        ("1 < {rows} <= 50 and not no", 1),
        ("{pin1.rows} > 0", 0),
        ("1 / 0", math.nan),
        ("9 ^ 9 ^ 9 ^ 9", math.nan),
    ],
)
def test_arithmetic(crossing, text, value):
    assert worked_out(text, crossing.numbers()) == pytest.approx(value, nan_ok=True)


@pytest.mark.parametrize(
    "text",
    ["open('x', 'w')", "__import__('os')", "(1).real", "'a' * 9", "[1][0]", "(" * 400, "1 +"],
)
def test_nothing_but_arithmetic_is_worked_out(crossing, text):
    with pytest.raises(InputError, match="cannot be worked out"):
        worked_out(text, crossing.numbers())


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"caption": r"{acuracy} and $\frac{a}{b}$"}, "Did you mean {accuracy}?"),
        ({"caption": "{pin1.loss}"}, "no number for {pin1.loss}"),
        ({"exercise": Exercise("choice", options=(Option("a", "no"),))}, "No option is right"),
        ({"exercise": Exercise("number")}, "not a number"),
        ({"exercise": Exercise("sketch")}, "two features"),
        ({"exercise": Exercise("goal", answer="{accuracy} > 0")}, "met from the start"),
    ],
)
def test_an_authors_slip_is_named(crossing, changes, fault):
    (found,) = Rehearsal.of(replace(crossing.scene, **changes), crossing).faults()
    assert fault in found
