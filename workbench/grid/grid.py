"""A board of letters, and the paths across it."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import Any, Protocol, Self

from workbench.errors import InputError
from workbench.grid.cell import Cell, CellLike, Path
from workbench.grid.tile import HOLE
from workbench.grid.typed import Tiles, as_tiles


@dataclass(frozen=True)
class Grid:
    """Rows of upper-case letters, with `.` for a hole. Each game's board adds its own marks to this."""

    game = "grid"  # the name in games.py of the game whose look it has

    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        is_list = isinstance(self.rows, Iterable) and not isinstance(self.rows, str)
        rows = tuple(self.rows) if is_list else ()
        if not (is_list and all(isinstance(row, str) for row in rows)):
            raise InputError(
                "A board is a list of rows.", f"For typed text, use {type(self).__name__}.parse."
            )
        if stray := next(
            (letter for letter in "".join(rows) if not (letter.isupper() or letter == HOLE)), ""
        ):
            raise InputError(f"A board can't hold {stray!r}.", "Give upper-case letters, and . for a hole.")
        object.__setattr__(self, "rows", tuple(map("".join, as_tiles(rows))))

    @cached_property
    def tiles(self) -> Tiles:
        """Each row as a tuple of tiles."""
        return tuple(map(tuple, self.rows))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that hold a tile, in reading order."""
        return tuple(
            Cell(r, c) for r, row in enumerate(self.rows) for c, letter in enumerate(row) if letter != HOLE
        )

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        """The tiles that each tile touches, in reading order."""
        tiles = {cell: cell for cell in self.cells}
        around = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
        return {
            cell: tuple(filter(None, (tiles.get(Cell(cell.row + r, cell.column + c)) for r, c in around)))
            for cell in tiles
        }

    def cell(self, cell: CellLike) -> Cell:
        """The cell of this name or place, which must be on the board."""
        found = Cell.parse(cell)
        if not (0 <= found.row < self.height and 0 <= found.column < self.width):
            last = Cell(self.height - 1, self.width - 1)
            raise InputError(f"{found} is off the board, which runs from A1 to {last}.")
        return found

    def path(self, cells: Iterable[CellLike]) -> Path:
        """The cells of these names or places, which must be on the board."""
        return tuple(map(self.cell, _cells(cells)))

    def with_letter(self, cell: CellLike, letter: str) -> Self:
        """This board with one tile changed, or with a hole for `.`."""
        if not isinstance(letter, str) or len(letter.upper()) != 1:
            raise InputError(f"A tile holds one letter, not {letter!r}.")
        r, c = self.cell(cell)
        row = self.rows[r][:c] + letter.upper() + self.rows[r][c + 1 :]
        return dataclasses.replace(self, rows=(*self.rows[:r], row, *self.rows[r + 1 :]))

    def is_path(self, path: Iterable[CellLike]) -> bool:
        """Whether these are touching tiles, none of them twice."""
        path = _cells(path)
        on_tiles = all(cell in self.neighbours for cell in path)
        return (
            on_tiles
            and len(set(path)) == len(path)
            and all(b in self.neighbours[a] for a, b in pairwise(path))
        )

    def spell(self, path: Iterable[CellLike]) -> str:
        """The letters along a path."""
        return "".join(self[cell] for cell in _cells(path))

    def __getitem__(self, cell: CellLike) -> str:
        r, c = self.cell(cell)
        return self.rows[r][c]

    def __str__(self) -> str:
        return " ".join(self.rows)


def _cells(path: Iterable[CellLike]) -> Path:
    if not isinstance(path, Iterable):
        raise InputError(f"A path is a list of cells, such as ['A1', 'B2'], not {path!r}.")
    return tuple(cell if isinstance(cell, Cell) else Cell.parse(cell) for cell in path)


class _HasBoard(Protocol):
    @property
    def board(self) -> Any: ...


GridLike = Grid | _HasBoard | str | Iterable[Any]
