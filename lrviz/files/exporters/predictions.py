"""A file of new cases, with a model's predictions for them."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, Plural, quoted
from lrviz.files.atomic import same_file
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.importing.cases import read_cases
from lrviz.files.tables import ReadOptions

if TYPE_CHECKING:
    import pandas as pd


def scored_file(
    model: ModelFile, path: Path, options: ReadOptions
) -> tuple["pd.DataFrame", list[str]]:
    """Its cells and then the predictions; and what should be said of them."""
    from lrviz.files.exporters.csv_out import with_predictions

    cells, columns, notes = read_cases(path, model.features, options)
    estimate = model.estimate
    for at, floor in estimate.terms.listed.floors.items():
        if count := int((~floor.admits(columns[at]) & ~np.isnan(columns[at])).sum()):
            notes.append(
                Phrase(
                    "No prediction for {rows} where {name} is too low for its logarithm or root.",
                    rows=Plural(count, "1 row", "{n:,} rows"),
                    name=quoted(model.features[at].name),
                )
            )
    scored = with_predictions(cells, estimate, model.decision, columns)
    return scored, [*report.warning_lines(model), *notes]


def check_output(output: Path, *inputs: Path) -> None:
    if output.suffix.lower() in (".xlsx", ".xls", ".ods", ".json"):
        raise InputError(
            Phrase("The predictions are CSV, so {name} should end in .csv.", name=output.name)
        )
    for source in inputs:
        if same_file(output, source):
            raise InputError(
                Phrase(
                    "The output {output} would overwrite the input {source}.",
                    output=output,
                    source=source,
                )
            )
