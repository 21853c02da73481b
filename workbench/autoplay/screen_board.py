"""A board on the screen: where its tiles are, whether it is still there, and what lies around it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.autoplay.desktop import Capture, Pixel, Point, Region, Screen
from workbench.grid import Board, Cell
from workbench.vision import Lattice, Reading, read_again

_AROUND = 1.2  # tiles of the surroundings that a capture of the board holds
_LETTER = slice(9, 39)  # the middle of a tile's crop, which a highlighted rim doesn't reach
_ALIKE = 0.6  # the least correlation between two pictures of one tile
_FADED = 0.55  # the share of its contrast below which a tile counts as dimmed
_LIT = 6  # grey levels by which a tile under a swipe changes, on average; a video's noise is less
_ENOUGH_TO_JUDGE = 6  # tiles
_PER_CELL = 80  # pixels to a cell, in straightened surroundings


@dataclass(frozen=True, eq=False)
class ScreenBoard:
    """A reading, the capture that it was read from, and the screen on which to look at it again."""

    reading: Reading
    capture: Capture
    screen: Screen

    @property
    def board(self) -> Board:
        return self.reading.board

    def point(self, place: Sequence[float]) -> Point:
        """The centre of a cell. The (row, column) may be fractional, or beyond the board."""
        return self.capture.point(Pixel(*self.reading.lattice.centre(place)))

    @cached_property
    def corners(self) -> list[Point]:
        """The centres of the corner cells, clockwise from the top left."""
        return [self.capture.point(Pixel(*centre)) for centre in self.reading.lattice.corner_tiles]

    @property
    def pitch(self) -> float:
        """Points from one tile to the next."""
        return self.reading.lattice.pitch / self.capture.scale

    @property
    def area(self) -> Region:
        return Region.around(self.corners, self.pitch / 2)

    def reread(self) -> "ScreenBoard":
        """What lies in the same place now, read afresh."""
        capture = self._grab(_AROUND)
        if capture.region == self.capture.region and np.array_equal(capture.pixels, self.capture.pixels):
            return self
        reading = read_again(self.reading, capture.pixels, pixels_of(self.corners, capture))
        return ScreenBoard(reading, capture, self.screen)

    def recapture(self, around: float = _AROUND) -> "ScreenBoard":
        """The same reading over the pixels of this moment. It reads nothing, so it is quick."""
        capture = self._grab(around)
        lattice = Lattice.from_corners(pixels_of(self.corners, capture), self.reading.lattice.shape)
        return ScreenBoard(
            replace(self.reading, picture=capture.pixels, lattice=lattice), capture, self.screen
        )

    def unchanged(self, later: "ScreenBoard") -> set[Cell]:
        """The tiles that still show their letter in its place. A swipe's colours and line don't count."""
        before, after = (faces - faces.mean(axis=1, keepdims=True) for faces in (self._faces, later._faces))
        contrast, contrast_after = before.std(axis=1) + 1, after.std(axis=1) + 1
        likeness = (before * after).mean(axis=1) / (contrast * contrast_after)
        same = (likeness > _ALIKE) & (contrast_after > _FADED * contrast)
        return {cell for cell, is_same in zip(self.board.cells, same, strict=True) if is_same}

    def has_reacted(self, later: "ScreenBoard", swiped: Collection[Cell]) -> bool:
        """Whether any of these tiles has been lit, coloured or drawn over."""
        change = np.abs(later._faces - self._faces).mean(axis=1)
        return any(by > _LIT for cell, by in zip(self.board.cells, change, strict=True) if cell in swiped)

    def is_still_in(self, later: "ScreenBoard", swiped: Collection[Cell] = ()) -> bool:
        """Whether the board is still there, though a few tiles may be hidden or new.

        Tiles just `swiped` may still be lit on a screen that lags, so the others decide, if there are enough.
        """
        others = set(self.board.cells).difference(swiped)
        judged = others if len(others) >= _ENOUGH_TO_JUDGE else set(self.board.cells)
        return len(self.unchanged(later) & judged) >= 0.75 * len(judged)

    @property
    def brightness(self) -> float:
        """How light the tiles' faces are, from 0 to 1."""
        return float(np.median(np.percentile(self._faces, 80, axis=1)) / 255)

    def _grab(self, around: float) -> Capture:
        return self.screen.grab(Region.around(self.corners, (0.5 + around) * self.pitch))

    @cached_property
    def _faces(self) -> NDArray[np.float32]:
        tiles = self.reading.lattice.cut(self.capture.pixels, self.board.cells)[:, _LETTER, _LETTER]
        grey = cv2.cvtColor(tiles.reshape(len(tiles), -1, 3), cv2.COLOR_RGB2GRAY)
        return np.asarray(grey, np.float32)


class Patch(NamedTuple):
    """A patch of one colour: its centre and its size, in cells."""

    row: float
    column: float
    height: float
    width: float


class Surroundings:
    """The rows and columns around a board, straightened, to find buttons in by colour and size."""

    def __init__(
        self, capture: Capture, lattice: Lattice, rows: tuple[float, float], columns: tuple[float, float]
    ) -> None:
        (top, bottom), (left, right) = rows, columns
        self._top, self._left = top, left
        to_cells = np.array([[1 / _PER_CELL, 0, left], [0, 1 / _PER_CELL, top], [0, 0, 1]])
        size = round((right - left) * _PER_CELL), round((bottom - top) * _PER_CELL)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        pixels = cv2.warpPerspective(capture.pixels, lattice.homography @ to_cells, size, flags=flags)
        self.red, self.green, self.blue = np.moveaxis(pixels.astype(int), 2, 0)

    def patches(self, mask: NDArray[Any]) -> list[Patch]:
        """The patches of a mask, from left to right. Those inside another are part of it."""
        contours = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        boxes = (np.array(box) / _PER_CELL for box in sorted(tuple(cv2.boundingRect(c)) for c in contours))
        return [Patch(self._top + y + h / 2, self._left + x + w / 2, h, w) for x, y, w, h in boxes]


def is_new_board(old: Reading, new: Reading) -> bool:
    """Whether the board has surely changed. A swipe or a sparkle can make a tile read as anything."""
    if old.game != new.game or old.board.cells != new.board.cells:
        return True
    if not (new.unsure or old.unsure):
        return old.board != new.board
    return any(old.board[cell] != new.board[cell] for cell in old.board.cells if cell not in new.unsure)


def pixels_of(points: Sequence[Point], capture: Capture) -> list[tuple[float, float]]:
    return [(pixel.x, pixel.y) for pixel in map(capture.pixel, points)]
