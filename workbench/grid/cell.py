"""A place on a board."""

import operator
import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from workbench.core.errors import InputError

CellLike = str | Sequence[int]

STEPS = {
    "touching": ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)),
    "sides": ((-1, 0), (0, -1), (0, 1), (1, 0)),
}
"""The rows down and the columns across that a path may step, by the rules' `moves`. "any" has no bounds."""


class Cell(NamedTuple):
    """A row and a column, from 0. People name it as in a spreadsheet: B3 is `Cell(2, 1)`."""

    row: int
    column: int

    @classmethod
    def parse(cls, cell: CellLike) -> "Cell":
        """A cell from its name, or from a row and a column."""
        if isinstance(cell, str):
            if match := re.fullmatch(r"([A-Z]{1,2})\s*([0-9]{1,3})", cell.strip().upper()):
                *first, last = map(ascii_uppercase.index, match[1])
                return cls(int(match[2]) - 1, last + (26 * (first[0] + 1) if first else 0))
        else:
            try:
                return cls(*map(operator.index, cell))
            except TypeError:
                pass
        raise InputError(
            f"{cell!r} is not a cell.", "Name one as in B3, or in Python as (row, column) from 0."
        )

    @property
    def name(self) -> str:
        """Its name, such as "B3"."""
        first, last = divmod(self.column, 26)
        if min(self) < 0 or first > 26:
            return str(tuple(self))
        return f"{ascii_uppercase[first - 1] if first else ''}{ascii_uppercase[last]}{self.row + 1}"

    def touches(self, other: "Cell") -> bool:
        """Whether the two are side by side or corner to corner."""
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1

    def __str__(self) -> str:
        return self.name


Path = tuple[Cell, ...]


def parse_cells(cells: Iterable[CellLike]) -> frozenset[Cell]:
    """The cells that have a mark, from a list of cells, one cell, or names such as "A1 C4"."""
    if isinstance(cells, str):
        cells = cells.replace(",", " ").split()
    elif isinstance(cells, tuple) and cells and isinstance(cells[0], int):
        cells = [cells]
    elif not isinstance(cells, Iterable):
        raise InputError(f"{cells!r} is not a list of cells.", "Give cells, or their names, as in 'A1 C4'.")
    return frozenset(cell if isinstance(cell, Cell) else Cell.parse(cell) for cell in cells)


def route_of(path: Iterable[Cell]) -> str:
    """A path as people write it: "A1 B2 B1"."""
    return " ".join(cell.name for cell in path)
