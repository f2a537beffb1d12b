"""What a student has answered and where they were, kept between starts."""

import re
from collections.abc import Iterable
from dataclasses import replace

import msgspec

from lrviz.lessons import course
from lrviz.lessons.exercise import Answered, Attempt
from lrviz.lessons.lesson import Lesson
from lrviz.ui.kit import preferences
from lrviz.ui.kit.language import translated


def answered(id: str) -> Answered | None:
    try:
        return msgspec.json.decode(preferences.recall(f"answers/{id}") or "", type=Answered)
    except ValueError:
        return None


def all_answered(ids: Iterable[str]) -> dict[str, Answered]:
    return {id: found for id in ids if (found := answered(id))}


def record(id: str, attempt: Attempt, right: bool) -> Answered:
    """A right answer stands, whatever is tried afterwards."""
    before = answered(id)
    attempt = replace(attempt, seen=str(attempt.seed) in _seeds_seen(id))
    now = Answered(
        before.first if before else attempt, attempt, before.tries + 1 if before else 1, right
    )
    if not (before and before.right):
        preferences.remember(f"answers/{id}", msgspec.json.encode(now).decode(), at_once=True)
    return now


def _seeds_seen(id: str) -> list[str]:
    return (preferences.recall(f"seen/{id}") or "").split()


def note_seen(id: str, seed: int) -> None:
    if str(seed) not in (seeds := _seeds_seen(id)):
        preferences.remember(f"seen/{id}", " ".join([*seeds, str(seed)]))


def clear() -> None:
    """For the next student at this computer."""
    preferences.forget("answers", "seen", "places", "student", "lesson")


def _place_key(lesson: Lesson, name: str | None) -> str:
    return "places/" + (name or "own-" + re.sub(r"\W", "", lesson.title))


def keep_place(lesson: Lesson, name: str | None, scene: int) -> None:
    preferences.remember(_place_key(lesson, name), str(scene))
    if name:
        preferences.remember("lesson", name)


def place_in(lesson: Lesson, name: str | None) -> int:
    """The scene to go on from. A lesson that was left at its last starts again."""
    kept = preferences.recall(_place_key(lesson, name)) or ""
    return int(kept) if kept in map(str, range(len(lesson.scenes) - 1)) else 0


def course_menu() -> dict[str, str]:
    """Each lesson's numbered title by its name, with the exercises solved once some are tried."""
    titles = {}
    for number, (name, title) in enumerate(course.titles().items(), 1):
        ids = course.exercise_ids(name)
        tried = all_answered(ids).values()
        right = sum(each.right for each in tried)
        solved = f"   {right}/{len(ids)}{' ✓' * (right == len(ids))}" * bool(tried)
        titles[name] = f"{number}  {translated(title)}{solved}"
    return titles
