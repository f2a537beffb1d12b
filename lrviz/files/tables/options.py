"""What the user may say about how a table is written."""

from collections.abc import Callable
from dataclasses import dataclass

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase

Progress = Callable[[float], object]  # is told the share done, from 0 to 1

_DELIMITER_NAMES = {
    "tab": "\t",
    "\\t": "\t",
    "space": " ",
    "comma": ",",
    "semicolon": ";",
    "bar": "|",
}


@dataclass(frozen=True)
class ReadOptions:
    """Each option that is None is worked out from the file."""

    sheet: str | None = None  # a name or, where no sheet has that name, a number from 1
    encoding: str | None = None
    delimiter: str | None = None  # a space stands for any run of spaces
    decimal: str | None = None
    header: bool | None = None
    missing: tuple[str, ...] = ()  # further texts that count as missing
    not_missing: tuple[str, ...] = ()  # texts such as NA that are labels
    exact_labels: bool | None = None  # whether letter case and zeros tell labels apart
    skip_rows: tuple[int, ...] = ()  # as a spreadsheet numbers them
    as_text: tuple[int, ...] = ()  # the positions of columns that are wanted as written

    def __post_init__(self) -> None:
        for name in ("missing", "not_missing", "skip_rows"):
            given = getattr(self, name)
            values = [given] if isinstance(given, str | int | float) else given
            object.__setattr__(self, name, tuple(str(each).strip() for each in values))
        if not all(str(row).isdecimal() and int(row) for row in self.skip_rows):
            raise InputError(Phrase("The rows to skip must be whole numbers from 1."))
        object.__setattr__(self, "skip_rows", tuple(map(int, self.skip_rows)))

        if self.delimiter is not None:
            delimiter = _DELIMITER_NAMES.get(self.delimiter.lower(), self.delimiter)
            if len(delimiter) != 1 or not delimiter.isascii() or delimiter in "\"'\r\n\0":
                raise InputError(
                    Phrase(
                        "“{delimiter}” cannot be the delimiter. Give one ASCII character other "
                        "than a quote, or one of the words tab and space.",
                        delimiter=delimiter,
                    )
                )
            object.__setattr__(self, "delimiter", delimiter)

        if self.decimal not in (None, ".", ","):
            raise InputError(
                Phrase("The decimal mark must be “.” or “,”, not “{mark}”.", mark=self.decimal)
            )

        if self.encoding is not None:
            try:
                "a".encode(self.encoding)
            except (LookupError, ValueError):
                raise InputError(
                    Phrase(
                        "“{encoding}” is not a known encoding. Common ones are utf-8, utf-16, "
                        "cp1252, gbk and big5.",
                        encoding=self.encoding,
                    )
                ) from None


AUTOMATIC = ReadOptions()
