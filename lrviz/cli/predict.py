"""Score a table with an exported model, and write it with the predictions as CSV."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lrviz.cli import flags as shared
from lrviz.cli.collector import without_collecting
from lrviz.files.atomic import replacing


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
    from lrviz.files.exporters.csv_out import write_csv
    from lrviz.files.exporters.model_file import read_model
    from lrviz.files.exporters.predictions import check_output, scored_file

    if flags.output:
        check_output(flags.output, flags.model, flags.file)
    scored, notes = scored_file(read_model(flags.model), flags.file, shared.read_options(flags))
    for note in notes:
        print(f"lrviz: {report.printable(note)}", file=sys.stderr)
    if flags.output:
        with replacing(flags.output) as file:
            write_csv(scored, file)
    else:
        write_csv(scored, sys.stdout.buffer, marked=False)
