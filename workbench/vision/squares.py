"""Finding everything in a picture that could be a tile, by its outline alone."""

import math
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.questions import Pixels

MIN_SIDE = 10
_LEVELS = 13
_MIN_FILL = 0.8  # of the smallest rectangle round it; a disc fills 0.785
_MAX_ASPECT = 1.7


class Squares(NamedTuple):
    """Roughly square patches, first those that show at most levels of brightness."""

    centres: NDArray[np.float64]
    sides: NDArray[np.float64]
    angles: NDArray[np.float64]  # in radians, within an eighth of a turn of upright
    aspects: NDArray[np.float64]  # the long side over the short one
    whole: NDArray[np.bool_]  # not cut by the picture's edge


def find_squares(grey: Pixels) -> Squares:
    """The patches that stand apart from their surroundings at any level of brightness.

    No one threshold suits a whole photo, but each tile has some level that parts it from its neighbours.
    """
    darkest, lightest, *_ = cv2.minMaxLoc(grey)
    levels = np.linspace(darkest, lightest, _LEVELS + 2)[1:-1]
    found = np.array([square for level in levels for square in _squares_at(grey, level)]).reshape(-1, 5)
    merged = np.array([np.sort(each, axis=0)[len(each) // 2] for each in same_patches(found)]).reshape(-1, 5)
    centres, (sides, angles, aspects) = merged[:, :2], merged[:, 2:].T
    room = np.minimum(centres, grey.shape[::-1] - centres - 1).min(axis=1)
    return Squares(centres, sides, angles, aspects, room > sides / 2)


def _squares_at(grey: Pixels, level: float) -> Iterator[tuple[float, ...]]:
    mask = cv2.threshold(grey, level, 255, cv2.THRESH_BINARY)[1]
    largest = min(grey.shape) / 1.8
    for contour in cv2.findContoursLinkRuns(mask)[0]:
        # It has both ends of each row, so this is a quick way to skip the many specks.
        if len(contour) < MIN_SIDE:
            continue
        area = cv2.contourArea(contour)
        if not (MIN_SIDE - 1) ** 2 <= area <= largest**2:
            continue
        (x, y), (width, height), degrees = cv2.minAreaRect(contour)
        aspect = max(width, height) / min(width, height)
        if area >= _MIN_FILL * width * height and aspect <= _MAX_ASPECT:
            yield x, y, math.sqrt(width * height) + 1, math.radians((degrees + 45) % 90 - 45), aspect


def same_patches(found: NDArray[np.float64]) -> list[NDArray[np.float64]]:
    """Rows that start with x, y and size, grouped by the patch that they describe, largest group first."""
    found = found[np.argsort(found[:, 0], kind="stable")]
    xs, ys, sides = found[:, :3].T.tolist()
    taken: set[int] = set()
    groups = []
    for first, (x, y, side) in enumerate(zip(xs, ys, sides, strict=True)):
        if first not in taken:
            reach = 0.15 * side
            same = [
                other
                for other in range(first, bisect(xs, x + reach))
                if abs(ys[other] - y) < reach
                and abs(sides[other] - side) < 0.25 * side
                and other not in taken
            ]
            groups.append(found[same])
            taken.update(same)
    return sorted(groups, key=len, reverse=True)
