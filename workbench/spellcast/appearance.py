"""How SpellCast looks to the picture reader."""

from workbench.grid.appearance import Appearance, Marked, Tiles
from workbench.spellcast.board import LETTER_VALUES, MARKS, Board


def _board(tiles: Tiles, marked: Marked) -> Board:
    rows = tuple(map("".join, tiles))
    # No game freezes most of the board: such a picture is only blue.
    frozen = marked["frozen"] if len(marked["frozen"]) < 0.7 * sum(map(len, rows)) else frozenset()
    return Board(rows, marked["dl"], marked["tl"], marked["x2"], marked["gem"], frozen)


APPEARANCE = Appearance(
    "spellcast",
    _board,
    shapes=(("#####",) * 5,),
    marks=("bonus", "x2", "gem", "frozen"),
    cell_lists=MARKS,
    values=LETTER_VALUES,
    reach=0.33,
    has_colours=lambda face, gap: gap.sum() < 0.7 * face.sum(),
)
