"""The two finders, which yield the lattices that a picture's tiles or its letters lie on.

Each starts on a small copy of the picture, and makes a finer one only when it is asked for more.
Each gives a list for each resolution, with the fullest lattice first.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import cv2
import numpy as np

from workbench.grid import MAX_CELLS
from workbench.vision.growing import Candidate, Growth, fit, grow_lattices
from workbench.vision.lattice import Lattice
from workbench.vision.printed.letters import Letters, find_letters
from workbench.vision.questions import Pixels
from workbench.vision.squares import Squares, find_squares

_FIRST_SQUARE_PIXELS = 300_000
_LETTER_PIXELS = (350_000, 1_600_000)
_MAX_SPAN = 17  # tiles
_MAX_SQUARES = 1_500
_MANY_LETTERS = 64
_CLIPPED = 1.15  # how much more oblong than its board's others a square is when something cuts it

_OVER_SQUARES = Growth(
    size_ratio=0.4, radius=_MAX_SPAN, steps=(0.8, 1.75), cosine=0.93, tolerance=0.17, max_tries=_MAX_SQUARES
)
# Letters lie further apart than their own size, and dice lie loosely in their tray.
_OVER_LETTERS = Growth(
    size_ratio=0.5, radius=math.inf, steps=(1, math.inf), cosine=0.968, tolerance=0.23, max_tries=120
)


def search(picture: Pixels) -> Iterator[list[Candidate]]:
    """The lattices of square tiles."""
    copies: list[Any] = [cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)]
    while copies[-1].size > _FIRST_SQUARE_PIXELS and min(copies[-1].shape) > 100:
        copies.append(cv2.resize(copies[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    for halvings, grey in reversed(list(enumerate(copies))):
        yield _fullest_first(_square_lattices(find_squares(grey)), 2**halvings)
    if copies[0].size < 4 * _FIRST_SQUARE_PIXELS:  # between small tiles, the gap is a pixel or two
        doubled: Any = cv2.resize(copies[0], None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        yield _fullest_first(_square_lattices(find_squares(doubled)), 0.5)


def search_letters(picture: Pixels) -> Iterator[list[Candidate]]:
    """The lattices of letters, which need have no tiles under them."""
    for pixels in _LETTER_PIXELS:
        yield _fullest_first(_letter_lattices(find_letters(picture, pixels)))
        if picture.size / 3 < pixels / 4:
            return


def _square_lattices(squares: Squares) -> Iterator[Candidate]:
    centres, sides, angles, aspects, whole = squares
    seeds = range(min(len(sides), _MAX_SQUARES))
    for (lattice, seen), members in grow_lattices(centres, sides, angles, seeds, _OVER_SQUARES):
        is_whole = whole[members] & (aspects[members] < _CLIPPED * np.median(aspects[members]))
        # A square that the picture's edge or a finger cuts is off its tile's centre.
        if 4 <= is_whole.sum() < len(members):
            places = np.array(list(seen), float)[is_whole, ::-1]
            lattice = Lattice(lattice.shape, fit(places, centres[members[is_whole]], lattice.homography))
        if max(lattice.shape) <= _MAX_SPAN:
            yield Candidate(lattice, seen)


def _letter_lattices(letters: Letters) -> Iterator[Candidate]:
    centres, sizes, are_bars = letters
    # The holes in a lattice's letters would grow it again, which is slow if it is large.
    large: list[Lattice] = []
    seeds = (seed for seed in np.argsort(-sizes) if not any(each.contains(centres[seed]) for each in large))
    for candidate, members in grow_lattices(centres, sizes, None, seeds, _OVER_LETTERS):
        lattice, cells = candidate.lattice, math.prod(candidate.lattice.shape)
        is_filled = len(members) > 0.3 * cells and are_bars[members].mean() < 0.6
        if is_filled and min(lattice.steps) > 1.15 * candidate.size:
            if len(members) > max(_MANY_LETTERS, 0.9 * cells):
                large.append(lattice)
            if cells <= 2 * MAX_CELLS:
                yield candidate


def _fullest_first(candidates: Iterable[Candidate], scale: float = 1) -> list[Candidate]:
    return sorted((each.scaled(scale) for each in candidates), key=lambda each: -len(each.seen))
