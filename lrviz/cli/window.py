"""Watch logistic regression learn, on synthetic data or on a table of your own."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from lrviz.cli import flags as shared
from lrviz.core.base.errors import InputError
from lrviz.core.data.synthetic import SyntheticSettings
from lrviz.core.settings import Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.importing.request import Request
from lrviz.files.importing.selection import Selection


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--play", action="store_true", help="start training at once")
    parser.add_argument("--present", action="store_true", help="fill the screen, in large type")
    parser.add_argument("--view", metavar="NAME", help="a view to open, such as roc or calculator")
    add_experiment(parser)


def add_experiment(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a table, or a saved .lrviz or .lesson"
    )
    parser.add_argument(
        "--lesson", metavar="NAME", help="one of `lrviz lessons`, its number, or a saved .lesson"
    )
    shared.add_sample(parser)
    shared.add_language(parser)
    shared.add_columns(parser)
    shared.add_reading(parser)
    shared.add_settings(parser, "model", ModelSettings, Decision)
    shared.add_settings(parser, "training", TrainingSettings, Sampling)
    shared.add_settings(
        parser,
        "synthetic data (without FILE, where --classes N is their number)",
        SyntheticSettings,
        skip=["classes"],
    )


def lesson_asked(flags: Namespace) -> str | None:
    """A lesson brings its own data and settings."""
    from lrviz.lessons.lesson_file import is_lesson

    if flags.lesson is None and is_lesson(flags.file):
        flags.lesson, flags.file = str(flags.file), None
    request, settings = (None, {}) if flags.lesson is None else wishes(flags)
    if request or settings.keys() - {"seed"}:
        raise InputError("A lesson has its own data and settings: give no FILE or setting with it.")
    lesson: str | None = flags.lesson
    return lesson


def wishes(flags: Namespace) -> tuple[Request | None, dict[str, Any]]:
    """The file to open, and the settings that were given."""
    sample = shared.take_sample(flags)
    settings = shared.given(
        flags, ModelSettings, Decision, TrainingSettings, Sampling, SyntheticSettings
    )
    settings.pop("classes", None)  # with a FILE this flag lists labels
    request = None
    if flags.file:
        if unsuited := settings.keys() & SyntheticSettings.declared():
            raise InputError(f"--{min(unsuited)} is for synthetic data, and not for a FILE.")
        request = Request(flags.file, shared.read_options(flags), shared.selection(flags))
        if sample:
            request = replace(request, title=sample.title, credit=sample.credit)
    elif flags.classes and len(flags.classes) == 1 and flags.classes[0].isdecimal():
        settings["classes"] = int(flags.classes[0])
    elif shared.selection(flags) != Selection():
        raise InputError("Columns and classes can be chosen only from a FILE.")
    return request, settings


def run(flags: Namespace) -> None:
    from lrviz.ui.app.launch import open_window

    lesson = lesson_asked(flags)
    open_window(*wishes(flags), flags.play, lesson, flags.present, flags.language, flags.view)
