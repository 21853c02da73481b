"""A Word Hunt board."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from workbench import grid
from workbench.grid import BoardLike, Cell, CellLike, Grid, Tiles, as_tiles, parse_rows

_RULES = grid.as_rules("wordhunt")

SHAPES = {
    name: tuple(row.replace("A", "#") for row in grid.as_shape(name, _RULES).rows) for name in _RULES.shapes
}


@dataclass(frozen=True, repr=False, eq=False)
class Board(grid.Board):
    """Rows of letters in any shape. With `qu`, each Q is a QU tile, as in Boggle.

    >>> wb.wordhunt.Board.parse("qi tx", qu=True).spell(["A1", "B1", "A2"])
    'QUIT'
    """

    rows: tuple[str, ...] = field()
    qu: bool = False
    tiles: Tiles = field(init=False)
    dl: frozenset[Cell] = field(default=frozenset(), init=False)
    tl: frozenset[Cell] = field(default=frozenset(), init=False)
    dw: frozenset[Cell] = field(default=frozenset(), init=False)
    tw: frozenset[Cell] = field(default=frozenset(), init=False)
    game: str = field(default="wordhunt", init=False)
    rules: None = field(default=None, init=False)

    def __post_init__(self) -> None:
        Grid.__post_init__(self)
        tiles = tuple(tuple("QU" if self.qu and tile == "Q" else tile for tile in row) for row in self.rows)
        object.__setattr__(self, "tiles", tiles)

    @classmethod
    def parse(cls, board: str | Iterable[Any], qu: bool = False) -> "Board":  # type: ignore[override]
        """A board from typed letters, such as "dtio fors npat lfin"."""
        return cls(parse_rows(board, qu), qu)

    def with_tiles(self, tiles: Iterable[Iterable[str]]) -> grid.Board:
        """A Word Hunt board if these tiles make one, and otherwise a board of any letter grid."""
        tiles = as_tiles(tiles)
        general = grid.Board(tiles)
        board = Board(general.rows, self.qu or general.qu)
        return board if board.tiles == tiles else super().with_tiles(tiles)

    def with_letter(self, cell: CellLike, letter: str) -> "Board":
        return Grid.with_letter(self, cell, letter)

    def with_qu(self) -> "Board":
        return Board(self.rows, True)

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) and (not isinstance(other, Board) or self.qu == other.qu)

    __hash__ = grid.Board.__hash__
    __getitem__ = Grid.__getitem__
    __str__ = Grid.__str__

    def __repr__(self) -> str:
        return f"<Word Hunt board {self}{', with QU' if self.qu else ''}>"


def as_board(board: BoardLike, qu: bool = False) -> grid.Board:
    """What a `board` argument means: a board, typed letters, or whatever has a board, such as a reading."""
    given: Any = getattr(board, "board", board)
    return grid.as_board(given, qu) if isinstance(given, Grid) else Board.parse(given, qu)
