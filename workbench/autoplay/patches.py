"""Finding a game's buttons by their colour and size, measured in the cells of the board beside them."""

from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.autoplay.boards import Lattice
from workbench.autoplay.desktop import Capture

_PER_CELL = 80  # pixels to a cell, in a straightened view


class Patch(NamedTuple):
    """A patch of one colour: its middle and its size, in cells."""

    row: float
    column: float
    height: float
    width: float


class View:
    """The cells from (top, left) to (bottom, right) around a board, straightened."""

    def __init__(
        self, capture: Capture, lattice: Lattice, top: float, left: float, bottom: float, right: float
    ) -> None:
        self._top, self._left = top, left
        to_cells = np.array([[1 / _PER_CELL, 0, left], [0, 1 / _PER_CELL, top], [0, 0, 1]])
        size = round((right - left) * _PER_CELL), round((bottom - top) * _PER_CELL)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        pixels = cv2.warpPerspective(capture.pixels, lattice.homography @ to_cells, size, flags=flags)
        self.red, self.green, self.blue = np.moveaxis(pixels.astype(int), 2, 0)

    def patches(self, mask: Any) -> list[Patch]:
        """The patches of a mask, from left to right. Those inside another are part of it."""
        contours = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        boxes = (np.array(box) / _PER_CELL for box in sorted(tuple(cv2.boundingRect(c)) for c in contours))
        return [Patch(self._top + y + h / 2, self._left + x + w / 2, h, w) for x, y, w, h in boxes]
