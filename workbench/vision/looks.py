"""A board's look, which is its usual tile as 6×6 RGB pixels in hexadecimal, and how far apart two are."""

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.lattice import Lattice
from workbench.vision.questions import RIM, TILE_SIZE, Pixels

SAME_LOOK = 15
"""The greatest `distance` between two screenshots of one game in one theme."""

SIMILAR_LOOK = 40
"""The same for photos, or for boards that were cut less exactly."""

_SIDE = 6
_MAX_DIFFERENCE = 22  # the mean difference of a colour channel, from 0 to 255
_MAX_SHIFT = 4  # pixels of a crop
_GAINS = np.linspace(0.86, 1.16, 16)
_GAIN_COST = 50

# A tile's face is the same on every board. Its rim changes with the cut, and its middle with the letters.
_WEIGHTS = np.full((_SIDE, _SIDE), 0.5 / 20)
_WEIGHTS[1:-1, 1:-1] = 2 / 12
_WEIGHTS[2:-2, 2:-2] = 0.2 / 4


def look_of(picture: Pixels, lattice: Lattice) -> str:
    return _as_look(_centred(_usual_tile(picture, lattice)))


def parse_look(text: str) -> str:
    """A look from a file, where it may be empty."""
    if len(bytes.fromhex(text)) not in (0, 3 * _SIDE**2):
        raise ValueError(text)
    return text


def has_look(picture: Pixels, lattice: Lattice, look: str) -> bool:
    """Whether a board's tiles have roughly the colours that `look_of` once gave, centred or not."""
    known, tile = np.array([*bytes.fromhex(look)]), _usual_tile(picture, lattice)
    seen = np.array([[*bytes.fromhex(_as_look(each))] for each in (tile, _centred(tile))])
    return len(known) == seen.shape[1] and bool(abs(seen - known).mean(axis=1).min() < _MAX_DIFFERENCE)


def distance(look: str, other: str) -> float:
    """How unlike two looks are. A little more or less light counts for little."""
    first, second = (np.frombuffer(bytes.fromhex(each), np.uint8).reshape(-1, 3) for each in (look, other))
    differences = abs(_GAINS[:, None, None] * first - second).mean(axis=2) @ _WEIGHTS.ravel()
    return float((differences + _GAIN_COST * abs(_GAINS - 1)).min())


def _usual_tile(picture: Pixels, lattice: Lattice) -> Pixels:
    return np.asarray(np.median(lattice.cut(picture), axis=0), np.uint8)


def _as_look(tile: Pixels) -> str:
    return cv2.resize(tile, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).tobytes().hex()


def _centred(tile: Pixels) -> Pixels:
    """The crop moved to where it is most symmetric, since each finder, and each hand, cuts a little apart."""
    cell = tile[RIM:-RIM, RIM:-RIM]
    around = np.pad(cell, [(RIM + _MAX_SHIFT,) * 2] * 2 + [(0, 0)], "wrap")
    starts = sorted(range(2 * _MAX_SHIFT + 1), key=lambda start: abs(start - _MAX_SHIFT))

    def best(profile: NDArray[np.float64]) -> int:
        parts = {start: profile[start : start + TILE_SIZE] for start in starts}
        return min(parts, key=lambda start: abs(parts[start] - parts[start][::-1]).sum())

    top, left = best(around.mean(axis=1)), best(around.mean(axis=0))
    return around[top : top + TILE_SIZE, left : left + TILE_SIZE]
