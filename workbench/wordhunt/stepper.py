"""The search stepper as `wb` names it: that of any grid, whose `board` is Word Hunt's where it can be."""

from workbench import grid
from workbench.grid.widgets import search
from workbench.wordhunt.board import Board


class SearchStepper(search.SearchStepper):
    __doc__ = search.SearchStepper.__doc__

    def _as_played(self, board: grid.BoardLike, qu: bool) -> grid.Board:
        played = super()._as_played(board, qu)
        if self.rules.name != Board.game or played.bonuses or isinstance(played, Board):
            return played
        return Board(played.rows, qu).with_tiles(played.tiles)
