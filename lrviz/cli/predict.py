"""Score a table with an exported model, and write it with the predictions as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lrviz.cli import flags as shared
from lrviz.cli.collector import without_collecting
from lrviz.core.base.errors import InputError
from lrviz.files.atomic import replacing, same_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL.json", type=Path, help="an exported model")
    parser.add_argument("file", metavar="FILE", type=Path, help="a table with its features")
    parser.add_argument(
        "-o", "--output", metavar="OUT.csv", type=Path, help="instead of standard output"
    )
    shared.add_reading(parser)


@without_collecting()
def run(flags: Namespace) -> None:
    from lrviz.files.exporters import report
    from lrviz.files.exporters.csv_out import with_predictions, write_csv
    from lrviz.files.exporters.model_file import read_model
    from lrviz.files.importing.cases import read_cases

    if flags.output:
        _check_output(flags.output, flags.model, flags.file)
    model = read_model(flags.model)
    cells, columns, notes = read_cases(flags.file, model.features, shared.read_options(flags))
    scored = with_predictions(cells, model.estimate, model.decision, columns)
    for note in [*report.warning_lines(model), *notes]:
        print(f"lrviz: {report.printable(note)}", file=sys.stderr)
    if flags.output:
        with replacing(flags.output) as file:
            write_csv(scored, file)
    else:
        write_csv(scored, sys.stdout.buffer, marked=False)


def _check_output(output: Path, *inputs: Path) -> None:
    if output.suffix.lower() in (".xlsx", ".xls", ".ods", ".json"):
        raise InputError(f"The predictions are CSV, so {output.name} should end in .csv.")
    for source in inputs:
        if same_file(output, source):
            raise InputError(f"The output {output} would overwrite the input {source}.")
