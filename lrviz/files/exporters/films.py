"""Animations from a series of pictures, each height × width × RGB bytes."""

import io
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase

Pixels = NDArray[np.uint8]
FRAMES_A_SECOND = 20
_LAST_FRAME_MS = 1500
_COLOURS, _FLAT_COLOURS = 80, 16


class Film(Protocol):
    def add(self, pixels: Pixels) -> None: ...

    def finish(self) -> bytes: ...


class Gif:
    """One palette and no dithering: frames then differ only where something moved."""

    def __init__(self, samples: Sequence[Pixels]) -> None:
        from PIL import Image

        sheet = Image.fromarray(np.concatenate(samples))
        self._palette = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        # Averaging would tint the flat backgrounds, so the commonest colours are kept exactly.
        flat = sorted(sheet.getcolors(sheet.width * sheet.height) or [], reverse=True)[
            :_FLAT_COLOURS
        ]
        exact = np.ravel([colour for _, colour in flat]).tolist()
        self._palette.putpalette(exact + (self._palette.getpalette() or []))
        self._frames: list[Image.Image] = []

    def add(self, pixels: Pixels) -> None:
        from PIL import Image

        self._frames.append(
            Image.fromarray(pixels).quantize(palette=self._palette, dither=Image.Dither.NONE)
        )

    def finish(self) -> bytes:
        first, *rest = self._frames
        durations = [1000 // FRAMES_A_SECOND] * len(rest) + [_LAST_FRAME_MS]
        file = io.BytesIO()
        first.save(
            file,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
            optimize=True,
        )
        return file.getvalue()


class Mp4:
    def __init__(self, samples: Sequence[Pixels]) -> None:
        try:
            import av
        except ImportError as error:
            raise InputError(
                Phrase("MP4 export needs an optional package: pip install av")
            ) from error
        self._file = io.BytesIO()
        self._container = av.open(self._file, "w", format="mp4")
        self._stream: Any = self._container.add_stream("h264", FRAMES_A_SECOND, {"crf": "18"})
        self._size = [side // 2 * 2 for side in samples[0].shape[:2]]  # H.264 needs even sizes
        codec = self._stream.codec_context
        codec.pix_fmt, (codec.height, codec.width) = "yuv420p", self._size

    def add(self, pixels: Pixels) -> None:
        import av

        even = np.ascontiguousarray(pixels[: self._size[0], : self._size[1]])
        self._container.mux(self._stream.encode(av.VideoFrame.from_ndarray(even, format="rgb24")))

    def finish(self) -> bytes:
        self._container.mux(self._stream.encode())
        self._container.close()
        return self._file.getvalue()


FILMS: dict[str, Callable[[Sequence[Pixels]], Film]] = {".gif": Gif, ".mp4": Mp4}
