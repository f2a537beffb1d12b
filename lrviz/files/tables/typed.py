"""Reads the formats that declare their columns' types: SPSS, Stata, SAS, ARFF and Parquet."""

import io
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from html import unescape
from typing import Any, BinaryIO

import pandas as pd

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.labels import spell
from lrviz.files.tables import limits
from lrviz.files.tables.formats import Format


def read_typed(file: BinaryIO, kind: Format, encoding: str | None) -> pd.DataFrame:
    name, read = _READERS[kind]
    try:
        frame = read(file, encoding)
    except InputError:
        raise
    except Exception as error:  # each library has faults of its own kinds for a damaged file
        reason = str(error) or type(error).__name__
        raise InputError(
            Phrase("The file cannot be read as {format}: {reason}", format=name, reason=reason)
        ) from error
    limits.check_shape(*frame.shape)
    if frame.empty:
        raise InputError(Phrase("The table is empty."))
    return frame


def _read_labelled(function: str, file: BinaryIO, encoding: str | None) -> pd.DataFrame:
    """Codes that the file declares missing arrive as such."""
    import pyreadstat

    read = partial(getattr(pyreadstat, function), encoding=encoding)
    _, about = read(file, metadataonly=True)
    limits.check_shape(about.number_rows or 0, about.number_columns)
    file.seek(0)
    frame: pd.DataFrame = read(file)[0]
    for name, cells in frame.items():
        cells = cells.infer_objects()
        cells = cells if cells.dtype.kind in "iufM" else cells.mask(cells == "")
        frame[name] = _labelled(cells, about.variable_value_labels.get(name, {}))
    return frame


def _labelled(cells: "pd.Series[Any]", labels: Mapping[Any, str]) -> Any:
    """Labels in the order of their codes. A scale that has labels only here and there stays one."""
    codes = sorted(cells.dropna().unique().tolist()) if labels else []
    if not (codes and labels.keys() >= set(codes)):
        return cells
    uses = Counter(labels[code] for code in codes)
    names = [labels[each] + f" ({spell(each)})" * (uses[labels[each]] > 1) for each in codes]
    return pd.Categorical(cells, codes, ordered=True).rename_categories(
        dict(zip(codes, names, strict=True))
    )


def _read_arff(file: BinaryIO, encoding: str | None) -> pd.DataFrame:
    from scipy.io import arff

    # SciPy holds labels as ASCII, so it gets the rest as character references.
    text = file.read().decode(encoding or "utf-8-sig").replace("&", "&amp;")
    limits.check_shape(text.count("\n"), 0)
    rows, about = arff.loadarff(io.StringIO(text.encode("ascii", "xmlcharrefreplace").decode()))
    frame = pd.DataFrame(rows)
    for name in about.names():
        kind, levels = about[name]
        if kind == "nominal":
            labels = {each.encode(): unescape(each) for each in levels or ()}
            frame[name] = pd.Categorical(frame[name].map(labels), [*labels.values()], ordered=True)
    return frame.rename(columns=unescape)


def _read_parquet(file: BinaryIO, encoding: str | None) -> pd.DataFrame:
    try:
        from pyarrow import parquet
    except ImportError as error:
        raise InputError(
            Phrase("Parquet needs an optional package: pip install pyarrow")
        ) from error

    about = parquet.read_metadata(file)
    limits.check_shape(about.num_rows, about.num_columns)
    groups = map(about.row_group, range(about.num_row_groups))
    limits.check_size(Phrase("Unpacked, the table"), sum(each.total_byte_size for each in groups))
    frame = pd.read_parquet(file)
    return frame.reset_index(drop=not any(frame.index.names))


_READERS: dict[Format, tuple[str, Callable[[BinaryIO, str | None], pd.DataFrame]]] = {
    Format.SPSS: ("SPSS", partial(_read_labelled, "read_sav")),
    Format.STATA: ("Stata", partial(_read_labelled, "read_dta")),
    Format.SAS: ("SAS", partial(_read_labelled, "read_sas7bdat")),
    Format.SAS_TRANSPORT: ("SAS", partial(_read_labelled, "read_xport")),
    Format.ARFF: ("ARFF", _read_arff),
    Format.PARQUET: ("Parquet", _read_parquet),
}
