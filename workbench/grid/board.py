"""A Word Hunt board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from workbench.errors import InputError
from workbench.grid import CellLike, Grid, GridLike, parse_rows

SHAPES = {
    "4x4": ("####",) * 4,
    "5x5": ("#####",) * 5,
    "donut": (".###.", "#####", "##.##", "#####", ".###."),
    "cross": ("##.##", "#####", ".###.", "#####", "##.##"),
}

TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")


@dataclass(frozen=True, repr=False)
class Board(Grid):
    """Tiles in any shape. With `qu`, each Q is a QU tile, as in Boggle."""

    qu: bool = False

    @classmethod
    def parse(cls, board: str | Iterable[Any], qu: bool = False) -> "Board":
        """A board from typed letters, such as "dtio fors npat lfin"."""
        return cls(parse_rows(board, qu), qu)

    def spell(self, path: Iterable[CellLike]) -> str:
        letters = super().spell(path)
        return letters.replace("Q", "QU") if self.qu else letters

    def __repr__(self) -> str:
        return f"<Word Hunt board {self}{', with QU' if self.qu else ''}>"

    def _repr_svg_(self) -> str:
        from workbench.grid.draw.board import draw_board

        return str(draw_board(self, coordinates=True))


BoardLike = GridLike


def as_board(board: BoardLike, qu: bool = False) -> Board:
    """What a `board` argument means: a board, typed letters, or whatever has a board, such as a reading."""
    given: Any = getattr(board, "board", board)
    if isinstance(given, Board):
        return replace(given, qu=True) if qu else given
    if isinstance(given, Grid):
        raise InputError("This board is another game's. To use its letters in Word Hunt, pass its `rows`.")
    return Board.parse(given, qu)
