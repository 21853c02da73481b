"""A board on the screen: where each tile is for the mouse, and whether it is still there."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.autoplay.desktop import Capture, Pixel, Point, Region, Screen
from workbench.grid import Cell
from workbench.vision import Lattice, Profile, Reading, read_again

_AROUND = 1.2  # tiles of the surroundings that a capture of the board holds
_LETTER = slice(9, 39)  # the middle of a tile's crop, which a highlighted rim doesn't reach
_ALIKE = 0.6  # the least correlation between two pictures of one tile
_FADED = 0.55  # the share of its contrast below which a tile counts as dimmed
_LIT = 6  # grey levels by which a tile under a swipe changes, on average; a video's noise is less
_ENOUGH_TO_JUDGE = 6  # tiles


@dataclass(frozen=True, eq=False)
class ScreenBoard:
    """A reading, the capture that it was read from, and the screen on which to look at it again."""

    reading: Reading
    capture: Capture
    screen: Screen

    @property
    def board(self) -> Any:
        return self.reading.board

    def point(self, place: Sequence[float]) -> Point:
        """The centre of a cell. The (row, column) may be fractional, or beyond the board."""
        return self.capture.point(Pixel(*self.reading.lattice.centre(place)))

    @cached_property
    def corners(self) -> list[Point]:
        """The centres of the corner cells, clockwise from the top left."""
        row, column = self.board.height - 1, self.board.width - 1
        return [self.point(cell) for cell in ((0, 0), (0, column), (row, column), (row, 0))]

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

    def stays_in(self, later: "ScreenBoard", swiped: Collection[Cell] = ()) -> bool:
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

    @property
    def tile_look(self) -> str:
        """The colours of a usual tile, as a profile keeps them."""
        return self._profile.look

    def has_tile_look(self, look: str) -> bool:
        known = replace(self._profile, look=look)
        return len(look) == len(self.tile_look) and known.has_look(self.reading.picture, self.reading.lattice)

    @cached_property
    def _profile(self) -> Profile:
        return Profile.of(self.reading, self.reading.game)

    def _grab(self, around: float) -> Capture:
        return self.screen.grab(Region.around(self.corners, (0.5 + around) * self.pitch))

    @cached_property
    def _faces(self) -> NDArray[np.float32]:
        tiles = self.reading.lattice.cut(self.capture.pixels, self.board.cells)[:, _LETTER, _LETTER]
        grey = cv2.cvtColor(tiles.reshape(len(tiles), -1, 3), cv2.COLOR_RGB2GRAY)
        return np.asarray(grey, np.float32)


def pixels_of(points: Sequence[Point], capture: Capture) -> list[tuple[float, float]]:
    return [(pixel.x, pixel.y) for pixel in map(capture.pixel, points)]
