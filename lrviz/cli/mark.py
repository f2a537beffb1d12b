"""Mark students' answers to a lesson, as a table."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lrviz.core.base.errors import InputError
from lrviz.files.atomic import replacing, same_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", metavar="LESSON", help="one of `lrviz lessons`, or a .lesson")
    parser.add_argument(
        "answers", metavar="ANSWERS", type=Path, nargs="+", help="students' files, or their folder"
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT.csv", type=Path, help="or else standard output"
    )


def run(flags: Namespace) -> None:
    import pandas as pd

    from lrviz.files.exporters.csv_out import write_csv
    from lrviz.files.exporters.report import printable
    from lrviz.lessons.answers import SUFFIX, marks
    from lrviz.lessons.course import find_lesson

    paths = [
        path
        for each in flags.answers
        for path in (sorted(each.glob(f"*{SUFFIX}")) if each.is_dir() else [each])
    ]
    if flags.output and any(same_file(flags.output, each) for each in (*paths, Path(flags.lesson))):
        raise InputError(f"The table {flags.output} would overwrite a file that it is made from.")
    headings, *rows = ([*map(printable, row)] for row in marks(find_lesson(flags.lesson), paths))
    if unread := sum(not row[-2] for row in rows):
        print(f"Files that could not be read: {unread}. Their rows say why.", file=sys.stderr)
    table = pd.DataFrame(rows, columns=headings, dtype=object)
    if flags.output:
        with replacing(flags.output) as file:
            write_csv(table, file)
    else:
        write_csv(table, sys.stdout.buffer, marked=False)
