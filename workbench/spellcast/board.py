"""What SpellCast asks of a board."""

from dataclasses import replace
from typing import Any

from workbench import grid
from workbench.core.errors import InputError
from workbench.grid import HOLE, MARKS, BoardLike
from workbench.grid.board import OfOneGame
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.spellcast.rules import MAX_CELLS


class Board(grid.Board, metaclass=OfOneGame):
    """`Board.parse(text, dl=, tl=, x2=, gems=, frozen=)` gives a plain `wb.Board` that SpellCast can play.

    It has at most 64 cells, and each tile is one letter from A to Z.

    Examples:
        >>> wb.spellcast.Board.parse("ca ts", dl=[(0, 0)], gems="A2 B2")
        Board.parse('CA TS', dl='A1', gems='A2 B2')
    """

    game = "spellcast"

    def __new__(cls, rows: Any, marks: Any = None) -> Any:
        return as_board(grid.Board(rows, marks or {}))


def as_board(board: BoardLike) -> grid.Board:
    """What a `board` argument means, if SpellCast can be played on it."""
    given = grid.as_board(board)
    if getattr(board, "rules", None) or given.game not in ("grid", "spellcast"):
        raise InputError("This is not a SpellCast board.", "To use its letters as one, pass str(board).")
    if (cells := given.height * given.width) > MAX_CELLS:
        raise InputError(
            f"The board is too large: it has {cells} cells, and SpellCast's limit is {MAX_CELLS}."
        )
    if strange := sorted({tile for row in given.tiles for tile in row} - {*SPELLCAST_VALUES, HOLE}):
        raise InputError(f"SpellCast has no tile {strange[0]!r}.", "Each tile is one letter from A to Z.")
    if foreign := [name for name in given.marks if "spellcast" not in MARKS[name].games]:
        raise InputError(f"SpellCast has no {MARKS[foreign[0]].label}.", "Its only word bonus is x2.")
    return given if given.game == "spellcast" else replace(given, game="spellcast")
