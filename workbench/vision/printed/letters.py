"""Finding the letters that stand alone in a picture, and the lattices that they lie on."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.growing import Candidate, grow
from workbench.vision.lattice import Points
from workbench.vision.printed.glyphs import JUNK, NUMBER, TEXT, as_glyph, kinds_where, likelihoods
from workbench.vision.printed.shapes import Shapes, dark_shapes, ink_of
from workbench.vision.questions import Pixels

MIN_LETTERS = 6
_LOOKS = (350_000, 1_600_000)  # the pixels of the first look at a picture, and of the finer one
_LEVELS = 16
_SMALLEST = 8  # pixels
_MAX_SEEDS = 120
_MANY_LETTERS = 64
_TOLERANCE = 0.23  # of the pitch: dice lie loosely in their tray

# Junk and words are far commoner in a picture than any one letter is.
_NO_LETTER = 30 * kinds_where(lambda kind: kind.text == JUNK) + 8 * kinds_where(
    lambda kind: kind.text == TEXT
)
_LETTER = kinds_where(lambda kind: kind.text not in (JUNK, TEXT, NUMBER))


class Letters(NamedTuple):
    centres: Points
    sizes: NDArray[np.float64]
    are_bars: NDArray[np.bool_]


class LetterLattice(NamedTuple):
    """A lattice, and the usual height of a letter on it, in the picture's pixels."""

    candidate: Candidate
    size: float


def search_letters(picture: Pixels) -> Iterator[list[LetterLattice]]:
    """The lattices in a small copy of the picture, the fullest first; then those in a finer one."""
    for pixels in _LOOKS:
        yield sorted(_lattices(find_letters(picture, pixels)), key=lambda each: -len(each.candidate.seen))
        if picture.size / 3 < pixels / 4:
            return


def find_letters(picture: Pixels, pixels: int = _LOOKS[0]) -> Letters:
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
    shapes = dark_shapes(grey, levels, (_SMALLEST, min(grey.shape) / 3), steadiness=2)
    shapes = shapes.only(~_in_a_word(shapes))
    chances = likelihoods([as_glyph(ink_of(grey, box, level)) for box, level in zip(*shapes, strict=True)])
    shapes = shapes.only(chances @ _LETTER > chances @ _NO_LETTER)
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


def _lattices(letters: Letters) -> Iterator[LetterLattice]:
    free, tried = np.ones(len(letters.sizes), bool), 0
    for seed in np.argsort(-letters.sizes):
        alike = np.flatnonzero(abs(np.log(letters.sizes / letters.sizes[seed])) < 0.5)
        if (
            not free[seed]
            or len(alike) < MIN_LETTERS
            or (first := _first_guess(letters, seed, alike)) is None
        ):
            continue
        homography, members, places = grow(first, letters.centres[alike], _TOLERANCE)
        candidate = Candidate.at(homography, places)
        members, lattice = alike[members], candidate.lattice
        if len(members) >= MIN_LETTERS:
            free[members], size = False, float(np.percentile(letters.sizes[members], 55))
            is_full = len(members) > 0.3 * math.prod(lattice.shape) and letters.are_bars[members].mean() < 0.6
            if is_full and min(lattice.shape) >= 2 and min(lattice.steps) > 1.15 * size:
                yield LetterLattice(candidate, size)
                # The hole in each letter would grow this lattice again, which is slow if it is large.
                if len(members) > max(_MANY_LETTERS, 0.9 * math.prod(lattice.shape)):
                    free &= [not lattice.contains(centre) for centre in letters.centres]
        if (tried := tried + 1) == _MAX_SEEDS:
            return


def _first_guess(letters: Letters, seed: int, alike: NDArray[np.intp]) -> NDArray[np.float64] | None:
    """The lattice made by the seed's nearest neighbour, and the nearest at a right angle to that one."""
    offsets = letters.centres[alike] - letters.centres[seed]
    distances = np.hypot(*offsets.T)
    distances[distances < letters.sizes[seed]] = np.inf
    first, reach = offsets[distances.argmin()], distances.min()
    if reach > 8 * letters.sizes[seed]:
        return None
    distances[abs(offsets @ first) > 0.25 * reach * distances] = np.inf
    if distances.min() > 4 * reach:
        return None
    across, down = sorted(
        [first, offsets[distances.argmin()]], key=lambda step: abs(step[1]) / np.hypot(*step)
    )
    steps = [across * np.sign(across[0]), down * np.sign(down[1])]
    return np.vstack([np.column_stack([*steps, letters.centres[seed]]), (0, 0, 1)])
