"""Fit a table exactly, and print or export the coefficients."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lrviz.cli import flags as shared
from lrviz.cli.collector import without_collecting
from lrviz.core.base.errors import InputError
from lrviz.core.settings import BOTH, Decision, ModelSettings, Sampling, TrainingSettings
from lrviz.files.atomic import same_file
from lrviz.files.importing.selection import to_dataset
from lrviz.files.tables import read_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a table")
    parser.add_argument("--json", action="store_true", help="print the model file, not a table")
    parser.add_argument(
        "--export",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="write the model, in the format that the suffix names; may be repeated",
    )
    shared.add_columns(parser)
    shared.add_reading(parser)
    shared.add_settings(parser, "model", ModelSettings, Decision, skip=[BOTH])
    title = "training (name an optimiser to see where it ends, instead of the exact fit)"
    shared.add_settings(parser, title, TrainingSettings, Sampling, skip=["held_out"])


@without_collecting()
def run(flags: Namespace) -> None:
    from lrviz.files import exporters
    from lrviz.files.exporters import report
    from lrviz.files.exporters.model_file import describe
    from lrviz.lab.fitting import choose_model, fit_dataset

    for path in flags.export:
        exporters.exporter_for(path)
        if same_file(path, flags.file):
            raise InputError(f"The export {path} would overwrite the table that it is made from.")
    decision = Decision(**shared.given(flags, Decision))
    table = read_file(flags.file, shared.read_options(flags))
    data = to_dataset(table, shared.selection(flags))
    data, model = choose_model(data, flags.model, flags.positive is not None)
    flags.model = model
    fitting = ModelSettings(**shared.given(flags, ModelSettings))
    result = fit_dataset(data, fitting, **shared.given(flags, TrainingSettings, Sampling))
    described = describe(result, decision)
    for path in flags.export:
        exporters.export(described, path)
    if flags.json:
        sys.stdout.buffer.write(described.to_json())
    else:
        print(report.as_text(described))
