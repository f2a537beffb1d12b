"""Fit a table exactly, and print or export the coefficients."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from lrviz.cli import flags as shared
from lrviz.cli.collector import without_collecting
from lrviz.cli.streams import progress_line
from lrviz.core.base.errors import InputError
from lrviz.core.settings import BOTH, Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.atomic import replacing, same_file
from lrviz.files.importing.selection import to_dataset
from lrviz.files.sql_dialects import DIALECTS, dialect_named
from lrviz.files.tables import read_file

if TYPE_CHECKING:
    from lrviz.core.results.result import Result


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a table")
    shared.add_sample(parser)
    parser.add_argument("--json", action="store_true", help="print the model file, not a table")
    parser.add_argument(
        "--export",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="write the model, in the format that the suffix names; may be repeated",
    )
    parser.add_argument(
        "--dialect",
        metavar="NAME",
        help=f"of an exported .sql: {', '.join(filter(None, DIALECTS))}",
    )
    group = parser.add_argument_group("what is reported")
    group.add_argument("--tests", action="store_true", help="test each whole term, with its VIF")
    group.add_argument(
        "--paper",
        action="store_true",
        help="the paper's table in place of the coefficients, also in .md, .tex and .csv",
    )
    shared.add_units(group)
    group.add_argument(
        "--bootstrap", metavar="COUNT", type=int, help="percentile intervals from so many resamples"
    )
    group.add_argument(
        "--covariance", metavar="PATH.csv", type=Path, help="write the coefficients' covariance"
    )
    shared.add_columns(parser)
    shared.add_reading(parser)
    shared.add_settings(parser, "model", ModelSettings, Decision, Sampling, skip=[BOTH])
    title = "training (name an optimiser to see where it ends, instead of the exact fit)"
    shared.add_settings(parser, title, TrainingSettings)


@without_collecting()
def run(flags: Namespace) -> None:
    from msgspec.structs import replace

    from lrviz.core.validation.bootstrap import bootstrap
    from lrviz.files import exporters
    from lrviz.files.exporters import paper_formats, report
    from lrviz.files.exporters.model_file import (
        describe,
        with_bootstrap,
        with_performance,
        with_tests,
    )
    from lrviz.files.exporters.paper_table import paper_table

    if not (shared.take_sample(flags) or flags.file):
        raise InputError("Give a FILE, or a --sample.")
    queries = [path for path in flags.export if exporters.exporter_for(path).has_dialects]
    if dialect_named(flags.dialect).name and not queries:
        raise InputError("--dialect is for --export with a .sql file.")
    for path in filter(None, [*flags.export, flags.covariance]):
        if same_file(path, flags.file):
            raise InputError(f"The export {path} would overwrite the table that it is made from.")
    if flags.optimiser and (flags.tests or flags.covariance or flags.bootstrap):
        raise InputError(
            "--tests, --covariance and --bootstrap are for the exact fit: name no optimiser."
        )
    decision, units = Decision(**shared.given(flags, Decision)), shared.units(flags)
    result = _fit(flags)
    if result.inference:
        with progress_line("Working out the intervals") as progress:
            result.inference.uncertainty_with(progress)
    with progress_line("Cross-validating") as progress:
        model = with_performance(describe(result, decision), result, progress)
    if flags.bootstrap is not None and not result.converged:
        note = "The fit has no finite optimum within reach, so it was not resampled."
        model = replace(model, notes=(*model.notes, note))
    elif flags.bootstrap is not None and result.inference:
        with progress_line("Resampling") as progress:
            for resamples in bootstrap(result.inference.solution, flags.bootstrap, flags.seed or 0):
                progress(len(resamples.thetas) / resamples.count)
        model = with_bootstrap(model, resamples, flags.seed or 0)
    if flags.tests and result.inference:
        model = with_tests(model, result.inference)
    asked = flags.paper or bool(units) or None
    papers = [
        path for path in flags.export if exporters.wants_paper(path, asked, not flags.optimiser)
    ]
    paper = paper_table(result, model, units) if asked or papers else None
    if flags.covariance and result.inference:
        content = report.covariance_csv(model, result.inference.covariance)
        with replacing(flags.covariance) as file:
            file.write(content)
    for path in flags.export:
        exporters.export(model, path, paper if path in papers else None, flags.dialect)
    if flags.json:
        sys.stdout.buffer.write(model.to_json())
    elif asked and paper:
        print(paper_formats.as_text(paper), *report.after_the_table(model), sep="\n\n")
    else:
        print(report.as_text(model))


def _fit(flags: Namespace) -> "Result":
    from lrviz.lab.fitting import choose_model, fit_dataset

    table, selection = read_file(flags.file, shared.read_options(flags)), shared.selection(flags)
    if flags.terms is not None:
        selection, flags.terms = selection.following(table, flags.terms)
    data = to_dataset(table, selection)
    data, flags.model = choose_model(data, flags.model, flags.positive is not None)
    fitting = ModelSettings(**shared.given(flags, ModelSettings))
    with progress_line("Choosing the penalty") as progress:
        return fit_dataset(
            data, fitting, progress, **shared.given(flags, TrainingSettings, Sampling)
        )
