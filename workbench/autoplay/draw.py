"""The live preview: the board as the screen shows it, under the grid that was read and a word's path."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

import cv2
import numpy as np

from workbench.grid import Cell
from workbench.ui.svg import Svg
from workbench.vision.draw import draw_reading

if TYPE_CHECKING:
    from workbench.vision import Reading

_ARROW = (216, 30, 63)
_START = (12, 122, 51)


def draw_preview(reading: "Reading", path: Sequence[Cell] = (), size: float = 260) -> Svg:
    """The path is drawn into the pixels, so that it can't cover the mark that tells this from the game."""
    if path:
        pixels, pitch = reading.picture.copy(), reading.lattice.pitch
        centres = [np.array(reading.lattice.centre(cell)) for cell in path]
        width = max(2, round(pitch / 14))
        cv2.circle(pixels, _whole(centres[0]), round(0.37 * pitch), _START, width, cv2.LINE_AA)
        for start, end in pairwise(centres):
            tail, tip = _whole(start + 0.2 * (end - start)), _whole(start + 0.8 * (end - start))
            for colour, thickness in (((255, 255, 255), width + 3), (_ARROW, width)):
                cv2.arrowedLine(pixels, tail, tip, colour, thickness, cv2.LINE_AA, tipLength=0.3)
        reading = replace(reading, picture=pixels)
    return draw_reading(reading, size, context=0.25)


def _whole(pixel: Sequence[float] | np.ndarray[tuple[int], np.dtype[np.float64]]) -> tuple[int, int]:
    return round(pixel[0]), round(pixel[1])
