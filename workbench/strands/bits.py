"""Sets of cells as the bits of a number, so that numpy can work on many sets at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Board, Cell

Array = NDArray[Any]

MAX_CELLS = 48
SHORTEST = 4


class Layout:
    """A board's cells, numbered in reading order.

    Attributes:
        tiles: The set of those that are not holes.
        touching: For each two cells, whether a path can go from one to the other.
        corners: For each two that touch at a corner, the bit of that corner. Two paths cross if both have it.
    """

    def __init__(self, board: Board) -> None:
        self.width = board.width
        rows, columns = np.divmod(np.arange(board.height * board.width), board.width)
        self.bits = np.uint64(1) << np.arange(len(rows), dtype=np.uint64)
        is_tile = np.isin(np.arange(len(rows)), [row * self.width + column for row, column in board.cells])
        self.tiles = self.bits[is_tile].sum()
        down, across = abs(rows[:, None] - rows), abs(columns[:, None] - columns)
        self.touching = (np.maximum(down, across) == 1) & is_tile
        top_lefts = np.minimum.outer(rows, rows) * self.width + np.minimum.outer(columns, columns)
        self.corners = self.bits[top_lefts] * ((down == 1) & (across == 1))
        sides = rows == 0, rows == board.height - 1, columns == 0, columns == board.width - 1
        self._top, self._bottom, self._left, self._right = (self.bits[side].sum() for side in sides)

    def cell(self, number: int) -> Cell:
        return Cell(*divmod(number, self.width))

    def spans(self, sets: Array) -> Array:
        """Whether each touches two opposite sides."""
        is_upright = (sets & self._top > 0) & (sets & self._bottom > 0)
        return is_upright | (sets & self._left > 0) & (sets & self._right > 0)

    def has_room(self, sets: Array) -> Array:
        """Whether each of a set's islands is large enough for a word."""
        roomy, places = np.ones(len(sets), bool), np.flatnonzero(sets & self.tiles)
        rest = sets[places] & self.tiles
        while len(places):
            island = rest & -rest
            while ((grown := self._grown(island) & rest) != island).any():
                island = grown
            roomy[places] = np.bitwise_count(island) >= SHORTEST
            goes_on = roomy[places] & (rest != island)
            places, rest = places[goes_on], (rest ^ island)[goes_on]
        return roomy

    def _grown(self, sets: Array) -> Array:
        wider = sets | (sets & ~self._right) << 1 | (sets & ~self._left) >> 1
        return wider | wider << self.width | wider >> self.width
