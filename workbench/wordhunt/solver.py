"""Word Hunt's own calls, each of which is the letter grid's under Word Hunt's rules."""

import logging
from dataclasses import replace

import numpy as np

from workbench import grid
from workbench.grid import BoardLike, Plays, Rules
from workbench.grid.deals import Dealer
from workbench.grid.scorer import Scorer
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike
from workbench.options import check_seed, check_size
from workbench.wordhunt.board import Board, as_board

_log = logging.getLogger(__name__)

MIN_LENGTH = 3
_DEALS = 8


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    limit: int | None = None,
    common: bool = False,
    language: LanguageLike = None,
) -> Plays:
    """Every word with its points and a path, best first, then by alphabet.

    With `qu`, each Q is a QU tile. The other parameters are those of `wb.solve`.

    >>> wb.wordhunt.solve("ca ts", ["cat", "cats", "dog"])
    <2 words, 500 points: CATS, CAT>
    """
    board = as_board(board, qu)
    if board.game != Board.game:
        _log.warning(
            "This board is not Word Hunt's, but gets Word Hunt's points. "
            "Solve it by its own rules with `workbench solve`, or wb.solve."
        )
        board = board if board.bonuses else Board(("A",), qu).with_tiles(board.tiles)
    rules, words = rules_and_words(lexicon, language, qu, min_length)
    return grid.solve(board, words, rules=rules, limit=limit, common=common)


def rich_board(shape: str, lexicon: Lexicon, seed: int | None, qu: bool = False) -> grid.Board:
    """The richest of a few boards drawn at English odds: the board that `Game.new` gives for a seed."""
    rules, words = rules_and_words(lexicon, None, qu, MIN_LENGTH)
    dealer = Dealer(rules, words, blank(shape, qu), "english")
    boards = dealer.draw(_DEALS, np.random.default_rng(check_seed(seed)))
    return boards.board(int(Scorer(words, rules, compiled=False).totals(boards).argmax()))


def blank(shape: str, qu: bool = False) -> Board:
    """A board of As. Given as the `shape` of a deal, it makes the dealt boards Word Hunt's."""
    return Board(grid.as_shape(shape, grid.as_rules(Board.game)).rows, qu)


def rules_and_words(
    lexicon: LexiconLike, language: LanguageLike, qu: bool, min_length: int, common: bool = False
) -> tuple[Rules, Lexicon]:
    min_length = check_size("The minimum length", min_length, grid.MAX_CELLS)
    rules, words = grid.rules_and_words(Board.game, lexicon, language, min_length=min_length, common=common)
    return replace(rules, qu=bool(qu)), words
