"""Separating each cell's letter from its tile, and from corner numbers, badges and the tile's own edges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.appearances import Colour
from workbench.vision.lattice import Lattice
from workbench.vision.printed.glyphs import ADDITIONS, JUNK, KINDS, Kind, as_glyph, likelihoods_and_additions
from workbench.vision.questions import Pixels

SIZE = 32
"""Every board is straightened so that its usual letter is this many pixels tall."""
USUAL_SIZE = 0.45  # of a letter, in pitches

_THRESHOLDS = (0.5, 0.33, 0.7)  # of the way from the face's colour to the ink's
_MORE_THRESHOLDS = (*_THRESHOLDS, 0.2, 0.85)
_MIN_CONTRAST = 22
_OFF_CENTRE = 0.3
_JUNK = KINDS.index(Kind(JUNK))
_NOTHING = np.eye(len(KINDS), dtype=np.float32)[_JUNK]
_PLAIN = np.eye(len(ADDITIONS), dtype=np.float32)[ADDITIONS.index("")]

_Looks = list[tuple[Pixels, Pixels]]


@dataclass
class CellPrint:
    """What is printed in a cell. Lengths are in letter heights, and places are from the cell's centre."""

    window: Pixels
    face: Colour
    ink: Colour
    print: Pixels | None = None
    """Its letter, with any accent, bar or more letters, in black on white. None for a blank cell."""
    parts: int = 0
    size: tuple[float, float] = (0, 0)
    place: tuple[float, float] = (0, 0)
    foreign: float = 0
    """The share of the letter's surroundings that is no mix of the ink's colour and the face's."""
    whole: NDArray[np.float32] = field(default_factory=_NOTHING.copy)
    main: NDArray[np.float32] = field(default_factory=_NOTHING.copy)
    """The likelihood of each kind of glyph: for all the print, and for its main shape alone."""
    additions: NDArray[np.float32] = field(default_factory=_PLAIN.copy)
    """The chance of each of `ADDITIONS`."""

    @property
    def is_off_centre(self) -> bool:
        """Print that is off centre is part of a long tile, whose other letters touch a number or the edge."""
        return abs(self.place[0]) > _OFF_CENTRE

    @property
    def chance_bare(self) -> float:
        """The chance that the letter has no accent and no pointer on it."""
        return float(self.additions[ADDITIONS.index("")])

    @property
    def is_crossed(self) -> bool:
        """Whether something of another colour, such as a traced line, lies on or by the letter."""
        return self.foreign > 0.01


def segment_cells(
    picture: Pixels, lattice: Lattice, size: float, is_square: bool = False
) -> dict[Cell, CellPrint]:
    """The print in each cell, where a letter is about `size` pixels tall in the picture.

    Cells keep the proportions that they have in the picture, unless each `is_square` in truth.
    """
    steps = (lattice.pitch,) * 2 if is_square else lattice.steps
    width, height = (round(min(step / size, 8) * SIZE) for step in steps)
    across, down = (int(np.clip(0.53 * side, 0.9 * SIZE, 2 * SIZE)) for side in (width, height))
    rim = max(0, across - width // 2, down - height // 2)
    straight = lattice.straighten(picture, (width, height), rim)
    found = {}
    for cell in lattice.cells:
        x, y = rim + (2 * cell.column + 1) * width // 2, rim + (2 * cell.row + 1) * height // 2
        found[cell] = _segment(straight[y - down : y + down, x - across : x + across], _THRESHOLDS)
    return _judged(found)


def look_closer(cells: Mapping[Cell, CellPrint]) -> dict[Cell, CellPrint]:
    """The print again, for letters that are faint or have coloured lines across them."""
    found = {}
    for cell, tile in cells.items():
        # A colour is furthest from dark ink in its strongest channel, and from light ink in its weakest.
        is_dark = tile.ink.sum() < tile.face.sum()
        channel = (tile.window if is_dark else 255 - tile.window).max(axis=2)
        mended = cv2.morphologyEx(channel, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))  # where a line cut it
        again, looks = _segment(np.dstack([mended] * 3), _MORE_THRESHOLDS)
        found[cell] = (replace(again, face=tile.face, ink=tile.ink) if looks else tile), looks
    return _judged(found)


def _judged(found: Mapping[Cell, tuple[CellPrint, _Looks]]) -> dict[Cell, CellPrint]:
    """Each print, with what the glyph network makes of the looks at it."""
    distinct = {glyph.tobytes(): glyph for _, pairs in found.values() for pair in pairs for glyph in pair}
    answers = dict(zip(distinct, likelihoods_and_additions(list(distinct.values())), strict=True))
    for tile, pairs in found.values():
        if pairs:
            looks = np.array([[answers[glyph.tobytes()] for glyph in pair] for pair in pairs])
            # A threshold that breaks the letter, or joins it to a shadow, counts for little.
            weights = (1.001 - looks[..., _JUNK, None]) ** 4
            tile.whole, tile.main = (looks[..., : len(KINDS)] * weights).sum(axis=0) / weights.sum(axis=0)
            # The highest threshold often loses an accent.
            tile.additions = np.average(looks[:2, 0, len(KINDS) :], axis=0, weights=weights[:2, 0, 0])
    return {cell: tile for cell, (tile, _) in found.items()}


def _segment(window: Pixels, thresholds: Sequence[float]) -> tuple[CellPrint, _Looks]:
    """A cell's print; and at each threshold, the glyphs of all of it and of its main shape."""
    face = np.median(_middle(window, 0.68)[::2, ::2], axis=(0, 1)).astype(np.float32)
    inner = _middle(window, 0.45).reshape(-1, 3) - face
    distances = np.linalg.norm(inner, axis=1)
    far = np.partition(distances, -12)[-12]
    contrast = inner[distances >= 0.8 * far].mean(axis=0)
    found = CellPrint(window, face, face + contrast)
    if np.linalg.norm(contrast) < _MIN_CONTRAST:
        return found, []

    inkiness = cv2.transform(window.astype(np.float32), np.append(contrast, -face @ contrast)[None]) / (
        contrast @ contrast
    )
    glyphs = []
    for threshold in thresholds:
        # With 16-bit labels OpenCV starts no threads, which cost more than they save on so few pixels.
        is_ink = (inkiness > threshold).view(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(is_ink, ltype=cv2.CV_16U)
        if parts := _parts(labels, stats):
            masks = [255 * (labels == part).view(np.uint8) for part in parts]
            whole, main = np.bitwise_or.reduce(masks), as_glyph(masks[0])
            glyphs.append((as_glyph(whole) if len(parts) > 1 else main, main))
            if found.print is None:
                _describe(found, whole, inkiness)
                found.parts = len(parts)
    near, mix = _middle(window, 0.55) - face, _middle(inkiness, 0.55).clip(-0.6, 1.5)[..., None] * contrast
    found.foreign = float((np.linalg.norm(near - mix, axis=2) > 0.2 * np.linalg.norm(contrast)).mean())
    return found, glyphs


def _middle(window: Any, reach: float) -> Any:
    y, x, half = len(window) // 2, window.shape[1] // 2, round(reach * SIZE)
    return window[y - half : y + half, x - half : x + half]


def _parts(labels: Any, stats: Any) -> list[int]:
    """The shape that fills most of the middle, then those that belong with it."""
    starts, ends = stats[:, :2], stats[:, :2] + stats[:, 2:4]
    free = (starts > 0).all(axis=1) & (ends < labels.shape[::-1]).all(axis=1) & (stats[:, 4] >= 6)
    free[0] = False
    in_middle = np.bincount(_middle(labels, 0.45).ravel(), minlength=len(stats))
    in_middle *= free & (stats[:, 2:4].max(axis=1) > 0.4 * SIZE)
    if not in_middle.any():
        return []
    parts, middle = [int(in_middle.argmax())], np.array(labels.shape[::-1]) / 2
    for axis in (0, 1) if free.sum() > 1 else ():
        joined = list(parts)
        while more := _beside(starts, ends, joined, free, axis):
            joined += more
        # Several letters are centred together. What pulls the print off centre is the side of a die or tile.
        before, after = (
            abs((starts[each].min(0) + ends[each].max(0)) / 2 - middle)[axis] for each in (parts, joined)
        )
        if after < before + 0.25 * SIZE:
            parts = joined
    return parts


def _beside(starts: Any, ends: Any, parts: list[int], free: Any, axis: int) -> list[int]:
    """The free shapes in line with these, and close by along one axis: letters, hyphens, accents and bars."""
    start, end, other = starts[parts].min(axis=0), ends[parts].max(axis=0), 1 - axis
    gaps = np.maximum(starts - end, start - ends)[:, axis]
    asides = abs(starts + ends - start - end)[:, other] / 2
    extents, breadth = ends - starts, end[other] - start[other]
    is_in_line = asides <= max(0.3 * breadth, 0.15 * SIZE)
    is_narrow = extents[:, other] < max(1.5 * breadth, 0.6 * SIZE)
    is_speck = extents.max(axis=1) <= (0.12, 0.09)[axis] * SIZE
    is_beside = free & (gaps < 0.3 * SIZE) & is_in_line & is_narrow & ~is_speck
    return [int(index) for index in np.flatnonzero(is_beside) if index not in parts]


def _describe(found: CellPrint, mask: Pixels, inkiness: Any) -> None:
    left, top, width, height = cv2.boundingRect(mask)
    found.size = width / SIZE, height / SIZE
    found.place = (left + (width - mask.shape[1]) / 2) / SIZE, (top + (height - len(mask)) / 2) / SIZE
    ink = (inkiness * 1.25 - 0.12).clip(0, 1)
    soft = ink * cv2.dilate(mask, np.ones((5, 5), np.uint8))
    if found.is_off_centre:
        soft, left = 255 * ink, min(left, mask.shape[1] - left - width)
        width = mask.shape[1] - 2 * left
    above = max(SIZE // 5, (round(1.4 * SIZE) - height) // 2)
    padded = np.pad(soft[top : top + height, left : left + width], ((above, above), (4, 4)))
    found.print = (255 - padded).astype(np.uint8)
