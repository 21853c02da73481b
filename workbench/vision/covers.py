"""Finding tiles that something lies over, by comparing them with the rest of their board.

The network can't be left to notice: a banner over the top of a T leaves a perfect I, and a fingertip
turns R into a perfect P, or a pointer O into Q.
"""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.lattice import Lattice, tiles_of
from workbench.vision.questions import RIM, TILE_PITCH, TILE_SIZE, Pixels

_EDGE = round(TILE_SIZE / 2 - 0.3 * TILE_PITCH)
_FOREIGN = 0.2  # how far from the tile's colours a cover is, as a share of the contrast of ink and face
_PATCH = 0.06  # the smallest cover, as a share of a tile's middle
_THICKER = 1.35  # how much thicker a pointer is than the thickest place of the usual letter
_FINGER = 0.3  # the narrowest fingertip, in pitches
_ARROW = np.array([(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]) / 20
_ARROW_HEIGHT = 2.4  # in widths of the usual letter's thickest place; the joint of a K holds a smaller one


def hidden_cells(picture: Pixels, lattice: Lattice, straight: Pixels, cells: Sequence[Cell]) -> set[Cell]:
    """The tiles that are partly hidden, on a board whose tiles should all look alike."""
    tiles = tiles_of(straight, cells)
    middles = tiles[:, _EDGE:-_EDGE:2, _EDGE:-_EDGE:2].reshape(len(tiles), -1, 3).astype(np.float32)
    face = np.median(middles, axis=(0, 1))
    ink = np.median(middles[np.arange(len(tiles)), _length(middles - face).argmax(axis=1)], axis=0)
    has_lost_edge = _lost_edges(tiles, face, lattice.sides_in(picture, cells, reach=0.53))
    is_hidden = _has_patch(middles, face, ink) | has_lost_edge | _has_white(picture, lattice, cells, face)
    return set(compress(cells, is_hidden | _has_thick_ink(tiles, face, ink)))


def _has_patch(middles: Any, face: Any, ink: Any) -> NDArray[np.bool_]:
    """Which tiles have, unlike the rest, a patch that is no mix of their ink and their face."""
    contrast = max(float(_length(ink - face)), 1)
    shares = (distance_from_mix(middles, face, ink) > _FOREIGN * contrast).mean(axis=1)
    return np.asarray(shares > _PATCH + 3 * np.median(shares))


def _lost_edges(tiles: Pixels, face: Any, in_picture: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which tiles have their own colour across the gap round them, as under a fingertip of that colour."""
    turned = (np.rot90(tiles, turns, (1, 2)) for turns in range(4))
    edges = np.stack([each[:, RIM - 1 : RIM + 1, RIM:-RIM:2] for each in turned], axis=1).astype(np.float32)
    usual = np.median(edges, axis=0)
    to_face = face - usual
    is_bridged = ((edges - usual) * to_face).sum(axis=-1) > 0.55 * np.maximum(_length(to_face), 60) ** 2
    return np.asarray((is_bridged.all(axis=2).mean(axis=2) * in_picture).sum(axis=1) > _FINGER)


def _has_white(picture: Pixels, lattice: Lattice, cells: Sequence[Cell], face: Any) -> NDArray[np.bool_]:
    """Which tiles have a pointer's white outline on them. It is too thin to survive straightening."""
    weakest = int(face.argmin())
    if face[weakest] > 190 or np.ptp(face) < 40:
        return np.zeros(len(cells), bool)
    white, reach = face[weakest] + 0.92 * (255 - face[weakest]), round(0.27 * lattice.pitch)
    counts = np.zeros(len(cells))
    for index, (x, y) in enumerate(lattice.project(np.array(cells)[:, ::-1]).round().astype(int).clip(0)):
        middle = picture[max(0, y - reach) : y + reach, max(0, x - reach) : x + reach, weakest]
        counts[index] = np.count_nonzero(middle > white)
    return np.asarray(counts > 0.0007 * lattice.pitch**2 + 2 + 3 * np.median(counts))


def _has_thick_ink(tiles: Pixels, face: Any, ink: Any) -> NDArray[np.bool_]:
    channel = int(abs(ink - face).argmax())
    middles = tiles[:, _EDGE:-_EDGE, _EDGE:-_EDGE, channel]
    stacked = cv2.resize(middles.reshape(-1, middles.shape[2]), None, fx=2, fy=2)
    is_ink = abs(stacked - ink[channel]) < 0.45 * abs(face - ink)[channel]
    return has_pointer(is_ink.reshape(len(tiles), -1, is_ink.shape[1]))


def has_pointer(inks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which of a board's letters have ink that is thicker than any stroke, or that an arrow fits into."""
    stacked = np.pad(inks, ((0, 0), (1, 1), (1, 1))).reshape(-1, inks.shape[2] + 2).astype(np.uint8)
    depths = cv2.distanceTransform(stacked, cv2.DIST_L2, 5).reshape(len(inks), -1).max(axis=1)
    usual = max(float(np.median(depths)), 2)
    holds_arrow = cv2.erode(stacked, _arrow(2 * usual * _ARROW_HEIGHT)).reshape(len(inks), -1).any(axis=1)
    return np.asarray(holds_arrow | (depths > _THICKER * usual + 0.5))


def _arrow(height: float) -> Pixels:
    """The pixels that a pointer of this height fills. It is drawn large, since rounding would fatten it."""
    outline = (8 * height * _ARROW).astype(np.int32)
    large = cv2.fillPoly(np.zeros(outline.max(axis=0)[::-1] + 8, np.uint8), [outline], (255,))
    return (cv2.resize(large, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA) > 200).astype(np.uint8)


def distance_from_mix(pixels: Any, one: Any, other: Any) -> Any:
    """How far each pixel's colour is from any mix of two colours."""
    offsets, step = pixels - one, other - one
    share = (offsets * step).sum(axis=-1) / np.maximum((step * step).sum(axis=-1), 1)
    return _length(offsets - share.clip(0, 1)[..., None] * step)


def _length(vectors: Any) -> Any:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))
