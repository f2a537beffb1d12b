"""What experiments and lessons are saved in: a zip of JSON and bare numbers. Never a pickle."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from numpy.typing import NDArray

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase
from lrviz.core.data.moments import row_blocks
from lrviz.files.atomic import replacing
from lrviz.lab.worker import pulse

T = TypeVar("T")
MOST_DATA_BYTES = 4 << 30
_MOST_JSON_BYTES = 64 << 20


class _Version(msgspec.Struct):
    format: int


class _Newer(Exception):
    pass


class Archive(zipfile.ZipFile):
    def put_json(self, name: str, value: object) -> None:
        text = msgspec.json.encode(
            value, enc_hook=lambda each: str(each) if isinstance(each, str) else each.item()
        )
        self.writestr(name, msgspec.json.format(text))

    def put_numbers(self, name: str, table: NDArray[Any], kind: str) -> None:
        """Row after row, in blocks, so that no copy is made and a job can be cancelled."""
        with self.open(name, "w", force_zip64=table.nbytes > 1 << 30) as member:
            for row in table:
                for block in row_blocks(len(row), 1):
                    pulse()
                    member.write(row[block].astype(kind).tobytes())

    def json(self, name: str, kind: type[T], newest_format: int) -> T:
        text = self.member(name, _MOST_JSON_BYTES)
        if (version := msgspec.json.decode(text, type=_Version).format) > newest_format:
            raise _Newer(version)
        return msgspec.json.decode(text, type=kind)

    def member(self, name: str, most_bytes: int) -> bytes:
        if self.getinfo(name).file_size > min(most_bytes, MOST_DATA_BYTES):
            raise ValueError(Phrase("{name} is too large", name=name))
        with self.open(name) as member:
            return member.read(most_bytes)


@contextmanager
def writing(path: Path) -> Iterator[Archive]:
    with replacing(path) as file, Archive(file, "w") as archive:
        yield archive


@contextmanager
def reading(path: Path, kind: str) -> Iterator[Archive]:
    """Whatever is wrong with the file, in the block too, becomes an error that names it."""
    try:
        with Archive(path) as archive:
            yield archive
    except _Newer as newer:
        raise InputError(
            Phrase(
                "{name} is in format {version}: it needs a newer lrviz.",
                name=path.name,
                version=newer,
            )
        ) from None
    except OSError as error:
        raise InputError(
            Phrase("Cannot read {name}: {cause}.", name=path.name, cause=error.strerror or error)
        ) from error
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError) as error:
        cause = next((each for each in error.args if isinstance(each, Phrase)), None)
        if isinstance(error, zipfile.BadZipFile):
            cause = Phrase("it is cut short, or of another kind")
        raise InputError(
            Phrase(
                "{name} is not a whole lrviz {kind}: {cause}.",
                name=path.name,
                kind=kind,
                cause=cause or str(error).strip("\"'."),
            )
        ) from error
