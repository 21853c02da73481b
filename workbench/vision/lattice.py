"""Where a board's cells lie in a picture."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from workbench.core.errors import InputError
from workbench.grid import MAX_CELLS, Cell
from workbench.vision.questions import RIM, TILE_PITCH, TILE_SIZE, Pixels

Points = NDArray[np.float64]

_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


@dataclass(frozen=True, eq=False)
class Lattice:
    """Where a board's cells lie in a picture: rows and columns, in perspective.

    Attributes:
        shape: The number of rows and of columns.
        homography: The 3×3 matrix that takes a (column, row) to the pixel (x, y) at that cell's centre.
    """

    shape: tuple[int, int]
    homography: NDArray[np.float64]

    @classmethod
    def from_corners(cls, corners: Sequence[Sequence[float]], shape: Sequence[int]) -> "Lattice":
        """From the centres of the top left and bottom right tiles, or of all four corner tiles, clockwise."""
        if len(shape) != 2 or min(shape) < 2:
            raise InputError(
                f"{shape} is not a board's shape.", "Give its rows and columns, at least 2 of each."
            )
        rows, columns = shape
        check_size(rows, columns)
        try:
            points = np.array(corners, np.float32).reshape(len(corners), 2)
        except (TypeError, ValueError):
            points = np.zeros((0, 2), np.float32)
        if len(points) == 2:
            (left, top), (right, bottom) = np.sort(points, axis=0)
            points = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        if len(points) != 4 or not cv2.isContourConvex(points) or not cv2.contourArea(points, True) > 25:
            raise InputError(
                "Those corners don't surround a board.",
                "Give the (x, y) of the centres of the top left and bottom right tiles, "
                "or of all four corner tiles, clockwise from the top left.",
            )
        places = ((_SQUARE + 0.5) * (columns - 1, rows - 1)).astype(np.float32)
        return cls((rows, columns), np.asarray(cv2.getPerspectiveTransform(places, points), float))

    @property
    def cells(self) -> list[Cell]:
        """Every cell, in reading order."""
        return [Cell(*place) for place in product(*map(range, self.shape))]

    @cached_property
    def corners(self) -> Points:
        """The board's outer corners, clockwise from the top left."""
        return self.project((_SQUARE + 0.5) * self.shape[::-1] - 0.5)

    @property
    def corner_tiles(self) -> list[tuple[float, float]]:
        """The centres of the corner tiles, clockwise from the top left."""
        bottom, right = (side - 1 for side in self.shape)
        return [self.centre(cell) for cell in ((0, 0), (0, right), (bottom, right), (bottom, 0))]

    @cached_property
    def pitch(self) -> float:
        """Pixels from one tile to the next, in the middle of the board."""
        middle = (np.array(self.shape[::-1]) - 1) / 2
        return math.sqrt(cv2.contourArea(self.project(middle + _SQUARE).astype(np.float32)))

    def centre(self, cell: Sequence[float]) -> tuple[float, float]:
        """The pixel (x, y) at the centre of a (row, column)."""
        x, y = self.project([cell[1], cell[0]])[0]
        return float(x), float(y)

    def outline(self, cell: Sequence[float]) -> Points:
        """A cell's corners, clockwise from the top left."""
        return self.project(_SQUARE + np.array([cell[1], cell[0]]))

    def project(self, places: ArrayLike) -> Points:
        """The pixels at these (column, row) places."""
        return transform(self.homography, places)

    def contains(self, point: Sequence[float]) -> bool:
        """Whether the pixel (x, y) is on the board."""
        x, y = map(float, point)
        return cv2.pointPolygonTest(self.corners.astype(np.float32), (x, y), False) >= 0

    def is_same(self, other: "Lattice") -> bool:
        """Whether it has the other's cells, to within a tenth of a pitch."""
        return self.shape == other.shape and bool(abs(self.corners - other.corners).max() < 0.1 * self.pitch)

    def sides_in(self, picture: Pixels, cells: Sequence[Cell], reach: float) -> NDArray[np.bool_]:
        """For each cell, whether the picture goes on for `reach` pitches up, right, down and left of it."""
        points = self.project(
            np.array(cells)[:, None, ::-1] + reach * np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
        )
        is_inside = (points >= -0.5) & (points <= np.array(picture.shape[1::-1]) - 0.5)
        return np.asarray(is_inside.all(axis=1).reshape(-1, 4))

    def part(self, top: float, left: float, shape: tuple[int, int]) -> "Lattice":
        """The lattice whose first cell is this one's (top, left). It may reach beyond this one."""
        return Lattice(shape, self.homography @ np.array([[1, 0, left], [0, 1, top], [0, 0, 1]]))

    def turned(self) -> "Lattice":
        """The same cells, for a board that lies a quarter turn anticlockwise from this one."""
        rows, columns = self.shape
        return Lattice((columns, rows), self.homography @ np.array([[0, 1, 0], [-1, 0, rows - 1], [0, 0, 1]]))

    def mirrored(self) -> "Lattice":
        """The same cells, with each row in reverse."""
        return Lattice(
            self.shape, self.homography @ np.array([[-1, 0, self.shape[1] - 1], [0, 1, 0], [0, 0, 1]])
        )

    def scaled(self, factor: float) -> "Lattice":
        """The same cells in a copy of the picture that is `factor` times the size."""
        return Lattice(self.shape, _resizing(factor) @ self.homography)

    def straighten(
        self, picture: Pixels, cell: tuple[int, int] = (TILE_PITCH,) * 2, rim: int = RIM
    ) -> Pixels:
        """The board seen square on, with cells of this (width, height), and `rim` pixels round it."""
        (rows, columns), (width, height) = self.shape, cell
        x, y = rim + (width - 1) / 2, rim + (height - 1) / 2
        to_cells = np.linalg.inv(np.array([[width, 0, x], [0, height, y], [0, 0, 1]]))
        source, to_source = self._close_up(picture, math.sqrt(width * height) / max(self.pitch, 1))
        size = columns * width + 2 * rim, rows * height + 2 * rim
        is_enlarged = min(cell) > max(TILE_PITCH, self.pitch)
        flags = (cv2.INTER_CUBIC if is_enlarged else cv2.INTER_LINEAR) | cv2.WARP_INVERSE_MAP
        # Black beyond the picture's edge would join a letter that nearly touches it, and make an E a B.
        warp = to_source @ self.homography @ to_cells
        return np.asarray(
            cv2.warpPerspective(source, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        )

    @property
    def steps(self) -> tuple[float, float]:
        """Pixels from one column to the next, and from one row to the next, in the middle of the board."""
        middle = (np.array(self.shape[::-1]) - 1) / 2
        left, right, top, bottom = self.project(middle + np.array([(-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)]))
        return math.dist(left, right), math.dist(top, bottom)

    def cut(self, picture: Pixels, cells: Iterable[Cell] | None = None) -> Pixels:
        """A crop of each of these cells, or of them all."""
        return tiles_of(self.straighten(picture), self.cells if cells is None else cells)

    def _close_up(self, picture: Pixels, factor: float) -> tuple[Any, NDArray[np.float64]]:
        """The board's part of the picture, averaged down, since warping alone would skip pixels."""
        shrink, size = factor, np.array(picture.shape[1::-1])
        left, top = (self.corners.min(axis=0) - 0.2 * self.pitch).clip(0, size - 1).astype(int)
        right, bottom = (self.corners.max(axis=0) + 0.2 * self.pitch).clip(1, size).astype(int)
        if shrink >= 1 or min(right - left, bottom - top) * shrink < 2:
            return picture, np.eye(3)
        part: Any = picture[top:bottom, left:right]
        while shrink < 0.5:  # halving is several times as fast as any other factor
            part, shrink = cv2.resize(part, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 2 * shrink
        part = cv2.resize(part, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        return part, _resizing(factor) @ np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])

    def __repr__(self) -> str:
        x, y = self.centre((0, 0))
        return f"<Lattice {self.shape[0]}×{self.shape[1]}: A1 at ({x:.0f}, {y:.0f}), pitch {self.pitch:.1f}>"


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise InputError(f"A {rows}×{columns} board is too large: the limit is {MAX_CELLS} cells.")


def tiles_of(straight: Pixels, cells: Iterable[Cell]) -> Pixels:
    """The crops of these cells from a straightened board."""
    starts = TILE_PITCH * np.array(list(cells))
    return np.array([straight[y : y + TILE_SIZE, x : x + TILE_SIZE] for y, x in starts])


def transform(homography: NDArray[np.floating[Any]], points: ArrayLike) -> Points:
    projected = np.reshape(points, (-1, 2)) @ homography[:, :2].T + homography[:, 2]
    return projected[:, :2] / projected[:, 2:]


def _resizing(factor: float) -> NDArray[np.float64]:
    shift = (factor - 1) / 2  # a pixel's place is its centre
    return np.array([[factor, 0, shift], [0, factor, shift], [0, 0, 1]])
