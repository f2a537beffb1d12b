"""Draw the window's views as a picture or an animation."""

import os
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lrviz.cli import flags as shared
from lrviz.cli import window
from lrviz.core.base.errors import InputError
from lrviz.lab.picture import STILLS, Picture

if TYPE_CHECKING:
    from lrviz.lab.saved import Saved
    from lrviz.ui.views.script import Script


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="a .png, .svg, .pdf, .gif or .mp4; or .html, for the report",
    )
    parser.add_argument("--report", action="store_true", help="make a .pdf the model's report")
    shared.add_units(parser)
    parser.add_argument(
        "--view",
        metavar="NAME",
        help="one view, such as boundary, loss or roc; by default the whole layout",
    )
    parser.add_argument(
        "--step",
        metavar="N",
        type=int,
        help="the step that a picture shows; by default the exact fit, or a saved experiment's own",
    )
    parser.add_argument(
        "--theme", choices=("light", "dark", "contrast", "contrast-dark"), default="light"
    )
    parser.add_argument(
        "--scene",
        metavar="N",
        type=int,
        help="of a lesson; by default the first, and in a .pdf all of them, as a handout",
    )
    parser.add_argument("--worksheet", action="store_true", help="a lesson's exercises, in a .pdf")
    parser.add_argument("--answers", action="store_true", help="make the worksheet its own key")
    shared.add_settings(parser, "size", Picture)
    window.add_experiment(parser)


def run(flags: Namespace) -> None:
    from lrviz.files.atomic import replacing, same_file
    from lrviz.files.exporters.films import FILMS

    suffix, picture = flags.output.suffix.lower(), Picture(**shared.given(flags, Picture))
    suffixes = (".pdf", ".html") if flags.report else (*STILLS, *FILMS, ".html")
    if suffix not in suffixes:
        raise InputError(
            f"Cannot draw {flags.output.name}: its name must end in {', '.join(suffixes)}."
        )
    lesson = window.lesson_asked(flags)
    if lesson is None and flags.scene is not None:
        raise InputError("--scene needs a lesson.")
    if flags.answers > flags.worksheet:
        raise InputError("--answers needs --worksheet.")
    if flags.worksheet and (lesson is None or suffix != ".pdf" or flags.scene is not None):
        raise InputError("--worksheet needs a lesson and a .pdf, and takes no --scene.")
    if any(each and same_file(flags.output, Path(each)) for each in (flags.file, lesson)):
        raise InputError(
            f"The picture {flags.output} would overwrite the file that it is made from."
        )

    # Windows needs no display, and there Qt's offscreen platform finds no fonts.
    os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
    from lrviz.ui.app.launch import application
    from lrviz.ui.kit import language, theme

    application()
    theme.apply(flags.theme.capitalize())
    language.speak(flags.language or "en")
    if lesson is None:
        content = _draw(flags, picture, _load(flags))
    else:
        content = _draw_lesson(flags, picture, lesson)
    with replacing(flags.output) as file:
        file.write(content)


def _draw(
    flags: Namespace, picture: Picture, saved: "Saved", script: "Script | None" = None
) -> bytes:
    from lrviz.core.results.odds_rows import checked_units
    from lrviz.ui.exporting.offscreen import OffscreenRenderer
    from lrviz.ui.state.task import run_through

    if not saved.experiment.plans:
        raise InputError("There is nothing to train: a class has no points.")
    if flags.step is not None:
        saved = replace(saved, cursor=max(flags.step, 0), solved=False)
    suffix = flags.output.suffix.lower()
    of_the_run = flags.view in ("loss", "surface", "step") or suffix not in (*STILLS, ".html")
    frame = saved.frame(trained=of_the_run or saved.layout.face == "watch")
    if units := shared.units(flags):
        units = checked_units(units, frame.snapshots[-1].estimate.terms.listed)
        saved = replace(
            saved, layout=replace(saved.layout, states=saved.layout.states | {"units": units})
        )
    if flags.report or suffix == ".html":
        from lrviz.ui.exporting.report import draw_report, report_words

        words = report_words(frame, saved.layout)
        return run_through(draw_report(frame, saved.layout, words, suffix))
    renderer = OffscreenRenderer(
        frame, saved.layout, flags.view or saved.layout.full, picture, script, stage=-1
    )
    try:
        if suffix in STILLS:
            return renderer.still(suffix)
        return run_through(renderer.film(suffix, frame.run_group)).finish()
    finally:
        renderer.close()


def _draw_lesson(flags: Namespace, picture: Picture, name: str) -> bytes:
    from lrviz.lessons.course import find_lesson
    from lrviz.ui.kit.language import translated
    from lrviz.ui.state.task import run_through
    from lrviz.ui.teaching import handout
    from lrviz.ui.views.script import Script

    lesson = find_lesson(name, translated)
    if flags.scene is None and flags.output.suffix.lower() == ".pdf":
        kind: handout.HandoutKind = (
            "key" if flags.answers else "worksheet" if flags.worksheet else "notes"
        )
        return run_through(
            handout.draw(
                handout.title_of(lesson, kind), handout.parts_of(lesson, kind, flags.seed or 0)
            )
        )
    number = 1 if flags.scene is None else flags.scene
    if not 1 <= number <= len(lesson.scenes):
        raise InputError(f"The lesson has scenes 1 to {len(lesson.scenes)}, and no scene {number}.")
    scene = lesson.scenes[number - 1].reseeded(flags.seed or 0)
    last = scene.moments[-1]
    if not (flags.width or flags.height):
        picture = replace(picture, width=1280, height=720)
    return _draw(flags, picture, replace(last.saved, layout=last.view_state), Script.of(scene))


def _load(flags: Namespace) -> "Saved":
    from lrviz.files.exporters.films import FILMS
    from lrviz.files.importing.prepare import first_layout, on_table, pool_for
    from lrviz.files.importing.selection import likely_target
    from lrviz.files.saving.experiment_file import is_experiment, read_experiment
    from lrviz.lab.experiment import Experiment, Source
    from lrviz.lab.saved import Saved
    from lrviz.lab.view_state import Layout

    request, settings = window.wishes(flags)
    if is_experiment(flags.file):
        saved = read_experiment(flags.file)
        return replace(saved, experiment=saved.experiment.change(**settings))
    experiment = Experiment.starting(settings, placeholder=request is not None)
    layout: dict[str, Any] = {"drawer": "classifiers"}
    if request:
        table = request.read()
        selection = replace(
            request.selection, target=request.selection.target or likely_target(table)
        )
        pool, named = pool_for(table, selection, settings), selection.positive is not None
        experiment = on_table(
            experiment, pool, Source(request.name, request.credit), named, settings
        )
        film = flags.output.suffix.lower() in FILMS
        watching = film or flags.optimiser or flags.sample or flags.step is not None
        layout |= first_layout(experiment, bool(watching))
    return Saved(experiment, Layout(**layout), solved=True)
