"""Finding the letters that stand alone in a picture."""

import math
from itertools import compress
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.lattice import Points
from workbench.vision.printed.glyphs import JUNK, NUMBER, TEXT, as_glyph, kinds_where, likelihoods
from workbench.vision.printed.shapes import Shapes, dark_shapes, ink_of
from workbench.vision.questions import Pixels

_LEVELS = 16
_SMALLEST = 8  # pixels
_MIN_FILL = 0.08  # of a letter's box; the outline of an empty tile has less

# Junk and words are far commoner in a picture than any one letter is.
_NO_LETTER = 30 * kinds_where(lambda kind: kind.text == JUNK) + 8 * kinds_where(
    lambda kind: kind.text == TEXT
)
_LETTER = kinds_where(lambda kind: kind.text not in (JUNK, TEXT, NUMBER))


class Letters(NamedTuple):
    centres: Points
    sizes: NDArray[np.float64]
    are_bars: NDArray[np.bool_]


def find_letters(picture: Pixels, pixels: int) -> Letters:
    """The lone letters, dark or light and any way up, in a copy of the picture with this many pixels."""
    grey: Any = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    scale = min(2.5, math.sqrt(pixels / grey.size))
    if min(grey.shape) * scale < 3 * _SMALLEST:
        return Letters(np.zeros((0, 2)), np.zeros(0), np.zeros(0, bool))
    while grey.size > 4 * pixels:  # halving is several times as fast as any other factor
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    size = tuple(round(scale * side) for side in picture.shape[1::-1])
    grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    found = [_dark_letters(grey), _dark_letters(255 - grey)]
    centres, sizes = np.vstack([each.centres for each in found]), np.hstack([each.sizes for each in found])
    return Letters((centres + 0.5) / scale - 0.5, sizes / scale, np.hstack([each.are_bars for each in found]))


def _dark_letters(grey: Pixels) -> Shapes:
    levels = np.linspace(grey.min(), grey.max(), _LEVELS + 2)[1:-1]
    shapes = dark_shapes(grey, levels, (_SMALLEST, min(grey.shape) / 3), min_height=2, min_levels=2)
    shapes = shapes.only(~_in_a_word(shapes))
    inks = [ink_of(grey, box, level) for box, level in zip(*shapes, strict=True)]
    is_thick = np.array([ink.mean() > _MIN_FILL * 255 for ink in inks], bool)
    chances = likelihoods(list(map(as_glyph, compress(inks, is_thick))))
    shapes = shapes.only(is_thick).only(chances @ _LETTER > chances @ _NO_LETTER)
    # The outline of a round tile is an O with a letter inside it.
    is_inside = (shapes.gaps() <= -shapes.boxes[:, 2:]).all(axis=2) & (
        shapes.sizes < 0.75 * shapes.sizes[:, None]
    )
    is_middle = abs(shapes.centres[:, None] - shapes.centres).max(axis=2, initial=0) < 0.3 * shapes.sizes
    return shapes.only(~(is_inside & is_middle).any(axis=1))


def _in_a_word(shapes: Shapes) -> NDArray[np.bool_]:
    """Which shapes have another of about their height close beside them. Bars don't count: dice have them."""
    gaps, heights = shapes.gaps(), shapes.boxes[:, 3]
    taller = np.maximum.outer(heights, heights)
    is_beside = (
        (gaps[..., 0] > -0.1 * taller) & (gaps[..., 0] < 0.35 * taller) & (gaps[..., 1] < -0.6 * taller)
    )
    np.fill_diagonal(is_beside, False)
    return np.asarray((is_beside & ~shapes.are_bars).any(axis=1))
