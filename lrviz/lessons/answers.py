"""A student's answers as a file, and the marks for many such files."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.lessons.exercise import Answered, Attempt
from lrviz.lessons.lesson import Lesson
from lrviz.lessons.rehearsal import Rehearsal

SUFFIX = ".answers"
LONGEST_NAME, _MOST_BYTES = 120, 8 << 20


class AnswersFile(Struct):
    format: Literal[1]
    student: Annotated[str, Meta(max_length=LONGEST_NAME)]
    answers: dict[str, Answered]  # by the exercises' ids

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


def read_answers(path: Path) -> AnswersFile:
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(_MOST_BYTES), type=AnswersFile)
    except OSError as error:
        raise InputError(
            Phrase("Cannot read {name}: {cause}.", name=path.name, cause=error.strerror)
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name} is not a whole answers file: {error}.") from error


def marks(lesson: Lesson, paths: Iterable[Path]) -> Iterator[list[str]]:
    """Headings, and a row for each file. Every answer is checked again, on its own seed."""
    exercises = lesson.exercises
    if not exercises:
        raise InputError("This lesson has no exercises.")
    yield [
        "file",
        "student",
        *(f"scene {each}" for each in exercises),
        "right",
        "at first try",
        "of",
        "note",
    ]

    @lru_cache(maxsize=2 * len(exercises))
    def rehearsal(number: int, seed: int) -> Rehearsal:
        return Rehearsal.of(lesson.scenes[number - 1].reseeded(seed))

    def is_right(number: int, attempt: Attempt) -> bool:
        return rehearsal(number, attempt.seed * exercises[number].fresh).verdict(attempt).right

    for path in paths:
        try:
            file = read_answers(path)
        except InputError as error:
            yield [str(path), "", *[""] * (len(exercises) + 3), str(error)]
            continue
        given = {
            at: file.answers[each.id] for at, each in exercises.items() if each.id in file.answers
        }
        last = {at: is_right(at, each.last) for at, each in given.items()}
        first = [
            last[at] if each.first == each.last else is_right(at, each.first)
            for at, each in given.items()
            if not each.first.seen
        ]
        cells = (f"{last[at]:d}" if at in last else "" for at in exercises)
        totals = sum(last.values()), sum(first), len(exercises)
        yield [str(path), file.student, *cells, *map(str, totals), _note(given)]


def _note(given: dict[int, Answered]) -> str:
    listed = {
        "had seen the answer to scenes": [at for at, each in given.items() if each.last.seen],
        "seeds": sorted({each.last.seed for each in given.values()} - {0}),
    }
    notes = (f"{words} {', '.join(map(str, each))}" for words, each in listed.items() if each)
    return "; ".join(notes) if given else "no answers to this lesson"
