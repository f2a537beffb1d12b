"""Contour lines and outlines of heights over a mesh."""

from typing import Any

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp

from lrviz.core.base.arrays import Floats


class Contours:
    """Lines and rings are rows of (x, y). The heights must be finite."""

    def __init__(self, xs: Floats, ys: Floats, heights: Floats) -> None:
        # Made directly: `contour_generator` spends longer looking for NaN than a contour takes.
        generator: Any = SerialContourGenerator
        self._generator = generator(
            xs, ys, heights, None,
            line_type=LineType.Separate, fill_type=FillType.OuterOffset, z_interp=ZInterp.Linear,
            corner_mask=False, quad_as_tri=False,
        )  # fmt: skip

    def lines(self, level: float) -> list[Floats]:
        return list(self._generator.lines(level))

    def rings(self, low: float, high: float) -> list[Floats]:
        """The outlines of where the height is between the two."""
        pieces = zip(*self._generator.filled(low, high), strict=True)
        return [ring for polygon, starts in pieces for ring in np.split(polygon, starts[1:-1])]
