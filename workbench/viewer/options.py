"""The viewer's switches, and the searches that they stand for."""

from dataclasses import dataclass
from typing import Any

from workbench import spellcast, wordhunt
from workbench.grid import MAX_CELLS
from workbench.lexicon import Lexicon, as_lexicon
from workbench.options import whole_number
from workbench.spellcast.rules import MAX_GEMS, MAX_SWAPS, ROUNDS

Plays = wordhunt.Plays | spellcast.Plays


@dataclass
class Options:
    common: bool
    qu: bool
    min_length: int
    swaps: int
    limit: int
    round: int | None
    gems: int

    def __post_init__(self) -> None:
        self.common, self.qu = bool(self.common), bool(self.qu)
        self.min_length = whole_number("min_length", self.min_length, 1, MAX_CELLS)
        self.swaps = whole_number("swaps", self.swaps, 0, MAX_SWAPS)
        self.limit = whole_number("limit", self.limit, 1)
        self.round = None if self.round is None else whole_number("round", self.round, 1, ROUNDS)
        self.gems = whole_number("gems", self.gems, 0, MAX_GEMS)

    def solve(self, board: Any, lexicon: Lexicon | None) -> Plays:
        if isinstance(board, wordhunt.Board):
            return wordhunt.solve(board, lexicon, min_length=self.min_length, common=self.common)
        return spellcast.solve(board, self._spellcast_words(lexicon), swaps=self.swaps, limit=self.limit)

    def advise(self, board: spellcast.Board, lexicon: Lexicon | None) -> spellcast.Advice:
        assert self.round
        return spellcast.advise(board, self._spellcast_words(lexicon), round=self.round, gems=self.gems)

    def _spellcast_words(self, lexicon: Lexicon | None) -> Lexicon:
        """Obscure words go before the search, or they would take the places of the best common ones."""
        words = as_lexicon(lexicon, "spellcast")
        return words.common() if self.common else words
