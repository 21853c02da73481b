"""How Word Hunt looks to the picture reader."""

from workbench.grid.appearance import Appearance, Marked, Tiles
from workbench.grid.board import SHAPES
from workbench.wordhunt import Board

TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")


def _board(tiles: Tiles, marked: Marked) -> Board:
    return Board(tuple(map("".join, tiles)))


APPEARANCE = Appearance(
    "wordhunt",
    _board,
    shapes=tuple(SHAPES.values()),
    rules="wordhunt",
    solves_any_grid=True,
    tutorial=TUTORIAL_ROWS,
)
