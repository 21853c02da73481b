"""What tells a game's board from a lookalike, seen in the straightened board."""

from collections.abc import Sequence

import cv2
import numpy as np

from workbench.grid import Cell, own_mark
from workbench.vision.appearances import Appearance
from workbench.vision.lattice import tiles_of
from workbench.vision.questions import RIM, TILE_PITCH, Pixels

_NEAR, _FAR = slice(9, 14), slice(34, 39)  # where in a tile's crop a corner number lies


def is_ours(straight: Pixels) -> bool:
    """Whether this is our own viewer or preview, by the dots where four cells meet.

    They may be anywhere in a cell, since the lattice may have been laid on the preview's small letters.
    """
    red, green, blue = cv2.split(cv2.absdiff(straight, np.array([*own_mark.COLOUR, 0], float)))
    is_near = cv2.add(cv2.add(red, green), blue) < 130
    if is_near.mean() > 0.1 or np.hstack([is_near[[0, -1]], is_near.T[[0, -1]]]).mean() > 0.3:
        return False  # the game's own tiles or ground are cyan
    dots = cv2.erode(is_near[RIM:-RIM, RIM:-RIM].astype(np.uint8), np.ones((2, 2)))
    rows, columns = (side // TILE_PITCH for side in dots.shape)
    repeats = (
        cv2.dilate(dots, np.ones((5, 5))).reshape(rows, TILE_PITCH, columns, TILE_PITCH).sum(axis=(0, 2))
    )
    return bool(repeats.max() > 0.6 * max(1, (rows - 1) * (columns - 1)))


def looks_like(appearance: Appearance, straight: Pixels, cells: Sequence[Cell]) -> bool:
    """Whether these tiles have a game's colours, and no numbers unless the game has."""
    tiles = tiles_of(straight, cells)
    if not appearance.values and _have_numbers(tiles):
        return False
    faces = np.median(tiles[:, 10:38:3, 10:38:3], axis=(1, 2))
    crossings = slice(RIM + TILE_PITCH, -TILE_PITCH, TILE_PITCH)
    gap = np.median(straight[crossings, crossings], axis=(0, 1))
    if np.ptp(straight[::8, ::8], axis=2).max() < 8:
        # A grey picture has only its shades to judge by. Paper, or black lines on it, is no game's look.
        return bool(
            0.03 < gap[0] / (np.median(faces) + 1) < 0.85 and (appearance.values or np.median(faces) < 235)
        )
    # A swipe may light up the rest.
    return sum(appearance.has_colours(face, gap) for face in faces) > 0.4 * len(faces)


def _have_numbers(tiles: Pixels) -> bool:
    """Whether most tiles have ink in one corner, and none in the rest."""
    green = tiles[..., 1]
    ink, face = np.percentile(green[:, 14:34:2, 14:34:2], (3, 80))
    corners = [
        np.percentile(green[:, y, x].min(axis=(1, 2)), 75) for y in (_NEAR, _FAR) for x in (_NEAR, _FAR)
    ]
    darkest, second, *_ = sorted(corners)
    return bool(second - darkest > 0.18 * (face - ink))
