"""SpellCast in the viewer: its marks, its swaps, and advice on gems."""

from collections.abc import Mapping, Sequence
from typing import Any

from workbench.grid import HOLE, Board
from workbench.grid.draw.board import draw_swaps
from workbench.lexicon import Lexicon
from workbench.spellcast import Advice, Play, Plays, advise, solve
from workbench.spellcast.board import as_board
from workbench.spellcast.draw.results import gems_change
from workbench.spellcast.rules import MAX_GEMS, MAX_SWAPS, ROUNDS, STARTING_GEMS
from workbench.viewer.viewing import HIDE_OBSCURE, Column, Fields, Mark, Option, Squares, Viewing, rows_of

_MARKS = (
    Mark("gems", "Gem", "1", "gem"),
    Mark("dl", "DL", "2", "bonus"),
    Mark("tl", "TL", "3", "bonus"),
    Mark("x2", "2X", "4", "2X"),
    Mark("frozen", "Frozen", "5", "frost"),
)
_SWAPS, _GEMS = ([(n, n) for n in range(most + 1)] for most in (MAX_SWAPS, MAX_GEMS))
_ROUNDS = [(None, "no round"), *((n, f"round {n}") for n in range(1, ROUNDS + 1))]
_OPTIONS = (
    Option("swaps", "Swaps", 0, "buttons", (0, MAX_SWAPS), _SWAPS, key="S"),
    HIDE_OBSCURE,
    Option("round", "Advice for", None, "menu", (1, ROUNDS), _ROUNDS),
    Option("gems", "Gems held", STARTING_GEMS, "menu", (0, MAX_GEMS), _GEMS, needs="round"),
    Option("limit", "", 50, "", (1, None)),
)


class SpellCastViewing(Viewing):
    columns = (Column("Swaps", "swapCount", "swapCount", descending=False), Column("Gems", "gems", "netGems"))
    lists_every_word = False

    @property
    def shapes(self) -> Mapping[str, Board]:
        return {"5x5": Board.parse("A" * 25)}

    @property
    def marks(self) -> Sequence[Mark]:
        return _MARKS

    @property
    def options(self) -> Sequence[Option]:
        return _OPTIONS

    def board(self, squares: Squares) -> Board:
        marked = {
            mark.name: frozenset(
                cell for cell in squares if mark.name in squares[cell].marks and squares[cell].tile != HOLE
            )
            for mark in _MARKS
        }
        return as_board(Board(rows_of(squares), marked))

    def solve(self, board: Board, lexicon: Lexicon) -> Plays:
        return solve(board, self._words(lexicon), swaps=self.settings["swaps"], limit=self.settings["limit"])

    def describe(self, plays: Any, play: Play) -> Fields:
        return super().describe(plays, play) | {
            "breakdown": play.breakdown,
            "swaps": draw_swaps(play.board, play.swaps),
            "swapped": [place for place, cell in enumerate(play.path) if cell in play.swaps],
            "swapCount": len(play.swaps),
            "changes": play.changes,
            "gems": gems_change(play),
            "netGems": play.gems_gained - play.gems_spent,
        }

    @property
    def advises(self) -> bool:
        return self.settings["round"] is not None

    def advise(self, board: Board, lexicon: Lexicon) -> Advice:
        return advise(board, self._words(lexicon), round=self.settings["round"], gems=self.settings["gems"])

    def describe_advice(self, advice: Advice) -> Fields:
        options = [
            {
                "name": option.name,
                "play": option.play and self.describe(advice, option.play),
                "cells": [option.play.score if option.play else "–", option.gems, f"{option.expected:.1f}"],
            }
            for option in advice.options
        ]
        return {"reason": advice.reason, "headings": ["Now", "Gems left", "By the end"], "options": options}

    def _words(self, lexicon: Lexicon) -> Lexicon:
        """Obscure words go before the search, or they would take the places of the best common ones."""
        return lexicon.common() if self.settings["common"] else lexicon


VIEWING = SpellCastViewing("spellcast")
