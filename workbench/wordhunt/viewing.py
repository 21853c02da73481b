"""Word Hunt in the viewer: its rules file, with a switch for the QU tile."""

from collections.abc import Mapping, Sequence
from typing import Any

from workbench.grid import Grid, Tiles, as_rules, parse_tiles
from workbench.grid.viewing import Option, RulesViewing, Squares, rows_of
from workbench.wordhunt import Board


class WordHuntViewing(RulesViewing):
    @property
    def options(self) -> Sequence[Option]:
        shortest, *others = super().options
        return [shortest, Option("qu", "QU tile", False, "checkbox"), *others]

    def parse(self, typed: Any) -> Grid:
        return self._with_tiles(parse_tiles(typed, self.settings["qu"]))

    def options_of(self, board: Grid) -> Mapping[str, Any]:
        return {"qu": True} if isinstance(board, Board) and board.qu else {}

    def board(self, squares: Squares) -> Grid:
        board = super().board(squares)
        return board if self.rules.bonuses else self._with_tiles(board.tiles)

    def as_printed(self, squares: Squares) -> Grid:
        return self._with_tiles(rows_of(squares))

    def _with_tiles(self, tiles: Tiles) -> Grid:
        """Word Hunt's own kind of board, unless a tile has several letters."""
        board = Board(("A",)).with_tiles(tiles)
        return board.with_qu() if self.settings["qu"] else board


VIEWING = WordHuntViewing("wordhunt", as_rules("wordhunt"))
