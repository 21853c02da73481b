"""A round of Word Hunt."""

from typing import Self

from workbench import grid
from workbench.grid import BoardLike, game
from workbench.grid.deals import Richness
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.options import check_seed
from workbench.wordhunt.solver import MIN_LENGTH, blank, rich_board, rules_and_words, solve


class Game(game.Game):
    """Every word that counts on a Word Hunt board, and the swipes so far. Start one with `Game.new`.

    >>> wb.wordhunt.Game.new("ca ts").play("cats").score
    400
    """

    @classmethod
    def new(  # type: ignore[override]
        cls,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        shape: str = "4x4",
        seed: int | None = None,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
        language: LanguageLike = None,
        letters: str | None = None,
        richness: Richness = None,
    ) -> Self:
        """A round on this board, or else on a random one of this shape: the richest of eight.

        With `letters="realistic"`, a `richness` or another language, it is dealt as by `wb.deal` instead.
        """
        (rules, words), seed = rules_and_words(lexicon, language, qu, min_length), check_seed(seed)
        if board is None and (letters or richness is not None or words.language.code != "en"):
            board = grid.deal(
                rules, words, shape=blank(shape, qu), seed=seed, letters=letters, richness=richness
            )
        elif board is None:
            board = rich_board(shape, words, seed, qu)
        return cls(solve(board, words, qu=qu, min_length=min_length), words, min_length)
