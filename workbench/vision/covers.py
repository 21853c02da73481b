"""A check on the network: a banner over the top of a T leaves a perfect I, beside a foreign colour."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.grid.appearance import Appearance
from workbench.vision.lattice import tiles_of
from workbench.vision.questions import TILE_PITCH, TILE_SIZE, Pixels

_EDGE = round(TILE_SIZE / 2 - 0.3 * TILE_PITCH)
_FOREIGN = 0.2  # of the contrast between ink and face
_PATCH = 0.06  # of a tile's middle


def hidden_cells(straight: Pixels, cells: Sequence[Cell], appearance: Appearance) -> set[Cell]:
    if appearance.marks:
        return set()
    return set(compress(cells, _patched(tiles_of(straight, cells))))


def _patched(tiles: Pixels) -> NDArray[np.bool_]:
    """Which tiles have, unlike the rest, a patch that is no mix of their ink and their face."""
    middles = tiles[:, _EDGE:-_EDGE, _EDGE:-_EDGE].reshape(len(tiles), -1, 3).astype(np.float32)
    face = np.median(middles, axis=(0, 1))
    distances = np.linalg.norm(middles - face, axis=2)
    ink = np.median(middles[np.arange(len(tiles)), distances.argmax(axis=1)], axis=0)
    contrast = max(float(np.linalg.norm(ink - face)), 1)
    inkiness = ((middles - face) @ (ink - face) / contrast**2).clip(0, 1)
    foreign = (
        np.linalg.norm(middles - face - inkiness[..., None] * (ink - face), axis=2) > _FOREIGN * contrast
    )
    shares = foreign.mean(axis=1)
    return np.asarray(shares > _PATCH + 3 * np.median(shares))
