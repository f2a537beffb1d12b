"""Tells a file's format by its first bytes."""

import re
from enum import Enum, auto
from pathlib import Path

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase

TELLING_BYTES = 1 << 16


class Format(Enum):
    TEXT = auto()
    WORKBOOK = auto()
    GZIP = auto()
    ZIP = auto()  # which may be a workbook
    SPSS = auto()
    STATA = auto()
    SAS = auto()
    SAS_TRANSPORT = auto()
    ARFF = auto()
    PARQUET = auto()


# A format that is not read has its name in the place of a `Format`.
_SIGNATURES: dict[bytes, Format | str] = {
    rb"\xd0\xcf\x11\xe0": Format.WORKBOOK,
    rb"\x1f\x8b": Format.GZIP,
    rb"PK(?:\x03\x04|\x05\x06)": Format.ZIP,
    rb"\$FL[23]": Format.SPSS,
    rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01": Format.STATA,
    rb"\x00{12}\xc2\xea\x81\x60": Format.SAS,
    rb"HEADER RECORD\*{7}LIB": Format.SAS_TRANSPORT,
    rb"(?:\xef\xbb\xbf)?(?:\s|%[^\n]*\n)*+(?i:@relation)\b": Format.ARFF,
    rb"PAR1\x15": Format.PARQUET,
    rb"BZh[1-9]1AY": Phrase("compressed with bzip2"),
    rb"\xfd7zXZ": Phrase("compressed with xz"),
    rb"\x28\xb5\x2f\xfd": Phrase("compressed with Zstandard"),
    rb"7z\xbc\xaf": Phrase("a 7-Zip archive"),
    rb"Rar!\x1a": Phrase("a RAR archive"),
    rb"(?s:.{257})ustar[\x00 ]": Phrase("a tar archive"),
    rb"%PDF-": Phrase("a PDF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": Phrase("a picture"),
    rb"RD[XA][23]\n|X\n\x00\x00\x00": Phrase("in R's own format"),
    rb"ARROW1\x00|FEA1\x00": Phrase("in Feather format"),
    rb"\x89HDF": Phrase("in HDF5 format"),
    rb"\x93NUMPY": Phrase("a NumPy array"),
    rb"MATLAB \d": Phrase("in MATLAB's format"),
    rb"\x80[\x02-\x05][\x95c(\]}]": Phrase("a Python pickle"),
    rb"SQLite format 3\x00": Phrase("an SQLite database"),
    rb"\x00\x01\x00\x00Standard (?:Jet|ACE)": Phrase("an Access database"),
    rb"(?s:.{0,220})SPSS PORT FILE": Phrase("in SPSS's portable format"),
}


def format_of(start: bytes, path: Path) -> Format:
    found = next((kind for mark, kind in _SIGNATURES.items() if re.match(mark, start)), Format.TEXT)
    if isinstance(found, Format):
        return found
    raise foreign(path, found)


def foreign(path: Path, kind: str) -> InputError:
    return InputError(
        Phrase(
            "“{path}” is {kind}. lrviz reads delimited text such as CSV, workbooks, SPSS, Stata, "
            "SAS, ARFF and Parquet files, and one of those inside gzip or zip.",
            path=path,
            kind=kind,
        )
    )
