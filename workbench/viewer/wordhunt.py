"""Word Hunt in the viewer: its rules file, with a switch for the QU tile."""

from collections.abc import Sequence
from typing import Any

from workbench.grid import Board, as_rules
from workbench.viewer.viewing import Option, RulesViewing, Squares


class WordHuntViewing(RulesViewing):
    @property
    def options(self) -> Sequence[Option]:
        shortest, *others = super().options
        return [shortest, Option("qu", "QU tile", False, "checkbox"), *others]

    def parse(self, typed: Any) -> Board:
        return Board.parse(typed, self.settings["qu"])

    def board(self, squares: Squares) -> Board:
        board = super().board(squares)
        return board.with_qu() if self.settings["qu"] else board


VIEWING = WordHuntViewing("wordhunt", as_rules("wordhunt"))
