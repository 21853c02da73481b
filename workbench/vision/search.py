"""Growing lattices from squares: a seed and two neighbours predict where more squares should be."""

import math
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.growing import Candidate, fit, grow
from workbench.vision.questions import Pixels
from workbench.vision.squares import Squares, find_squares

_FIRST_LOOK_PIXELS = 300_000
_MIN_SQUARES = 6
_MAX_SPAN = 17
_TOLERANCE = 0.17  # of the pitch
_MAX_SEEDS = 1_500


def search(picture: Pixels) -> Iterator[list[Candidate]]:
    """The candidates in a small copy of the picture, then in finer and finer ones."""
    copies: list[Any] = [cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)]
    while copies[-1].size > _FIRST_LOOK_PIXELS and min(copies[-1].shape) > 100:
        copies.append(cv2.resize(copies[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    scales = [2.0**halvings for halvings in range(len(copies))]
    if copies[0].size < 4 * _FIRST_LOOK_PIXELS:  # between small tiles, the gap is a pixel or two
        copies.insert(0, None)
        scales.insert(0, 0.5)
    for grey, scale in zip(reversed(copies), reversed(scales), strict=True):
        if grey is None:
            grey = cv2.resize(copies[1], None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        yield [Candidate(lattice.scaled(scale), seen) for lattice, seen in lattices(find_squares(grey))]


def lattices(squares: Squares) -> Iterator[Candidate]:
    """Each lattice that enough of these squares lie on."""
    free = np.ones(len(squares.sides), bool)
    for seed in range(min(len(free), _MAX_SEEDS)):
        if not free[seed]:
            continue
        near = _alike(squares, seed)
        first = _first_guess(squares, seed, near)
        if first is None:
            continue
        homography, members, places = grow(first, squares.centres[near], _TOLERANCE)
        spans = np.ptp(places, axis=0) + 1
        if len(members) >= _MIN_SQUARES and spans.min() >= 2:
            free[near[members]] = False
            whole = squares.whole[near[members]]
            if 4 <= whole.sum() < len(whole):  # a cut square's centre is not its tile's
                homography = fit(places[whole], squares.centres[near[members[whole]]], homography)
            if spans.max() <= _MAX_SPAN:
                yield Candidate.at(homography, places)


def _alike(squares: Squares, seed: int) -> NDArray[np.intp]:
    """The squares of about the seed's size that could share a board with it."""
    side = squares.sides[seed]
    distances = abs(squares.centres - squares.centres[seed]).max(axis=1)
    return np.flatnonzero((distances < _MAX_SPAN * side) & (abs(np.log(squares.sides / side)) < 0.4))


def _first_guess(squares: Squares, seed: int, near: NDArray[np.intp]) -> NDArray[np.float64] | None:
    """The lattice made by the seed's nearest neighbour along each of its sides."""
    if len(near) < _MIN_SQUARES:
        return None
    centre, side, angle, _ = (values[seed] for values in squares)
    offsets = squares.centres[near] - centre
    distances = np.hypot(*offsets.T)
    steps = []
    for direction in (angle, angle + math.pi / 2):
        along = offsets @ (math.cos(direction), math.sin(direction))
        fits = np.flatnonzero(
            (distances > 0.8 * side) & (distances < 1.75 * side) & (abs(along) > 0.93 * distances)
        )
        if not len(fits):
            return None
        nearest = fits[distances[fits].argmin()]
        steps.append(offsets[nearest] * np.sign(along[nearest]))
    return np.vstack([np.column_stack([*steps, centre]), (0, 0, 1)])
