"""Word Hunt against the clock."""

from typing import Any

from workbench.grid import BoardLike
from workbench.grid.deals import Richness
from workbench.grid.widgets.game import PracticeGame
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.wordhunt.board import Board
from workbench.wordhunt.game import Game
from workbench.wordhunt.solver import MIN_LENGTH


class WordHuntGame(PracticeGame):
    """`PracticeGame` for Word Hunt alone. With `qu`, each Q is a QU tile.

    With a `seed`, the first board is that of `wordhunt.Game.new`. All others are dealt as in the real game.

    >>> wb.WordHuntGame("ca ts").game.answers.words[0]
    'ACTS'
    """

    _offers_rules = False

    def __init__(
        self,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        shape: str = "4x4",
        seed: int | None = None,
        seconds: float = 80,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
        language: LanguageLike = None,
        richness: Richness = None,
        hints: bool = False,
        keep: bool = True,
    ) -> None:
        self._qu = qu
        super().__init__(
            board,
            lexicon,
            rules=Board.game,
            language=language,
            shape=shape,
            seed=seed,
            seconds=seconds,
            min_length=min_length,
            richness=richness,
            hints=hints,
            keep=keep,
        )

    def _new_game(self, board: BoardLike | None, seed: int | None, **options: Any) -> Game:
        del options["rules"]
        letters = None if seed is not None and not self._round else "realistic"
        game = Game.new(board, seed=seed, qu=self._qu, letters=letters, **options)
        self._qu = getattr(game.board, "qu", self._qu)
        return game
