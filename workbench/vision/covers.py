"""Finding tiles that something lies over, by comparing them with the rest of their board.

The network can't be left to notice: a banner over the top of a T leaves a perfect I, and a fingertip
turns R into a perfect P. It does know a pointer.
"""

import math
from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.lattice import Lattice, tiles_of
from workbench.vision.questions import RIM, TILE_PITCH, TILE_SIZE, Pixels

_EDGE = round(TILE_SIZE / 2 - 0.3 * TILE_PITCH)
_FOREIGN = 0.2  # how far from the tile's colours a cover is, as a share of the contrast of ink and face
_PATCH = 0.06  # the smallest cover, as a share of a tile's middle
_CLEAR = 0.35  # the share of the tiles that is taken to have nothing on it
_SHADOW = 0.7  # the least light on a tile, as a share of that on the usual one
_FINGER = 0.3  # the narrowest fingertip, in pitches


def hidden_cells(picture: Pixels, lattice: Lattice, straight: Pixels, cells: Sequence[Cell]) -> set[Cell]:
    """The tiles that are partly hidden, on a board whose tiles should all look alike."""
    tiles = tiles_of(straight, cells)
    middles = tiles[:, _EDGE:-_EDGE:2, _EDGE:-_EDGE:2].reshape(len(tiles), -1, 3).astype(np.float32)
    # A shadow darkens all of a tile, where a cover leaves some of it as bright as ever.
    light = np.percentile(middles.sum(axis=2), 90, axis=1) + 1
    evened = middles * (np.median(light) / light).clip(_SHADOW, 1 / _SHADOW)[:, None, None]
    # A finger can lie on half of the tiles, so the face is that of the tile which most others are like.
    faces = np.median(evened, axis=1)
    face = faces[np.quantile(_length(faces[:, None] - faces), _CLEAR, axis=1).argmin()]
    ink = np.median(evened[np.arange(len(tiles)), _length(evened - face).argmax(axis=1)], axis=0)
    has_lost_edge = _lost_edges(tiles, face, lattice.sides_in(picture, cells, reach=0.53))
    is_hidden = _has_patch(evened, face, ink) | has_lost_edge
    # The few tiles that are left don't fix the lattice, so a cover may lie just outside their crops.
    return set(cells if is_hidden.mean() > 0.5 else compress(cells, is_hidden))


def tile_traces(crops: Pixels, tiles: Pixels) -> NDArray[np.float64]:
    """How much of each crop's cell has a tint nearer these tiles' than their ground's. A finger's is."""
    face = _tint(np.median(tiles[:, _EDGE:-_EDGE:2, _EDGE:-_EDGE:2], axis=(0, 1, 2)))
    gap = _tint(np.median(tiles[:, RIM, RIM], axis=0))
    tints = _tint(crops[:, RIM:-RIM:2, RIM:-RIM:2])
    return np.asarray(((tints - gap) @ (face - gap) > 0.5 * _length(face - gap) ** 2).mean(axis=(1, 2)))


def _tint(colours: Any) -> Any:
    """Colours at one brightness. Those that are nearly black come out grey, not as their noise."""
    return (colours + 10.0) / (colours + 10.0).sum(axis=-1, keepdims=True)


def _has_patch(middles: Any, face: Any, ink: Any) -> NDArray[np.bool_]:
    """Which tiles have, unlike the rest, a patch that is neither their ink nor their face.

    A letter's edge is a mix of the two, and so is a brown finger, but the edge is thin.
    """
    near = _FOREIGN * max(float(_length(ink - face)), 1)
    side = math.isqrt(middles.shape[1])
    is_neither = (np.minimum(_length(middles - face), _length(middles - ink)) > near).reshape(-1, side, side)
    is_thick = sliding_window_view(is_neither, (2, 2), axis=(1, 2)).all(axis=(3, 4))
    shares = np.array(
        [(distance_from_mix(middles, face, ink) > near).mean(axis=1), is_thick.mean(axis=(1, 2))]
    )
    return np.asarray((shares > _PATCH + 3 * np.quantile(shares, _CLEAR, axis=1, keepdims=True)).any(axis=0))


def _lost_edges(tiles: Pixels, face: Any, in_picture: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which tiles have their own colour across the gap round them, as under a fingertip of that colour."""
    turned = (np.rot90(tiles, turns, (1, 2)) for turns in range(4))
    edges = np.stack([each[:, RIM - 1 : RIM + 1, RIM:-RIM:2] for each in turned], axis=1).astype(np.float32)
    usual = np.median(edges, axis=0)
    to_face = face - usual
    is_bridged = ((edges - usual) * to_face).sum(axis=-1) > 0.55 * np.maximum(_length(to_face), 60) ** 2
    return np.asarray((is_bridged.all(axis=2).mean(axis=2) * in_picture).sum(axis=1) > _FINGER)


def distance_from_mix(pixels: Any, one: Any, other: Any) -> Any:
    """How far each pixel's colour is from any mix of two colours."""
    offsets, step = pixels - one, other - one
    share = (offsets * step).sum(axis=-1) / np.maximum((step * step).sum(axis=-1), 1)
    return _length(offsets - share.clip(0, 1)[..., None] * step)


def _length(vectors: Any) -> Any:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))
