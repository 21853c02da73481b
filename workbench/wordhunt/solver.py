"""Word Hunt's own calls, each of which is the letter grid's under Word Hunt's rules."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench import grid
from workbench.grid import BoardLike, Plays, Rules, climbing
from workbench.grid.deals import Dealer
from workbench.grid.fast.scorer import Scorer
from workbench.grid.surveys import Survey
from workbench.kernels import Progress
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
    if not (isinstance(board, Board) or board.bonuses):
        board = Board(("A",), qu or board.qu).with_tiles(board.tiles)
    rules, words = rules_and_words(lexicon, language, qu, min_length)
    return grid.solve(board, words, rules=rules, limit=limit, common=common)


def total_scores(
    boards: Iterable[BoardLike] | NDArray[Any],
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> NDArray[np.int64]:
    """The points of all the words on each board, as `wb.total_scores` gives them.

    >>> wb.wordhunt.total_scores(["ca ts", "qi tx"], ["cat", "cats", "quit"], qu=True).tolist()
    [500, 400]
    """
    rules, words = rules_and_words(lexicon, language, qu, min_length, common)
    return grid.total_scores(boards, words, rules=rules, progress=progress)


def survey(
    count: int = 100_000,
    lexicon: LexiconLike = None,
    *,
    shape: str = "4x4",
    letters: str = "english",
    seed: int | None = None,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Survey:
    """Score random boards, as `wb.survey` does. For boards like the game's, give `letters="realistic"`.

    >>> len(wb.wordhunt.survey(100, shape="donut", seed=1).best.cells)
    20
    """
    rules, words = rules_and_words(lexicon, language, qu, min_length, common)
    like, letters = blank(shape, qu), _in_language(letters, words)
    return grid.survey(count, words, rules=rules, shape=like, letters=letters, seed=seed, progress=progress)


def climb(
    board: BoardLike | None = None,
    lexicon: LexiconLike = None,
    *,
    shape: str = "4x4",
    starts: int = 1,
    seed: int | None = None,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> climbing.Climb:
    """Make the best change of one letter, or swap of two tiles, until none helps. `wb.best` gets higher.

    The first of the `starts` is `board`, if one is given; the others are random.

    >>> wb.wordhunt.climb("ca tx", ["cat", "cats"]).total
    500
    """
    like = blank(shape, qu) if board is None else as_board(board, qu)
    rules, words = rules_and_words(lexicon, language, qu or like.qu, min_length, common)
    return climbing.climb(
        None if board is None else like,
        words,
        rules=rules,
        shape=like,
        letters=_in_language("english", words),
        starts=starts,
        seed=seed,
        progress=progress,
    )


def rich_board(shape: str, lexicon: Lexicon, seed: int | None, qu: bool = False) -> grid.Board:
    """The richest of a few boards drawn at English odds: the board that `Game.new` gives for a seed."""
    rules, words = rules_and_words(lexicon, None, qu, MIN_LENGTH)
    dealer = Dealer(rules, words, blank(shape, qu), _in_language("english", words))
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


def _in_language(letters: str, lexicon: Lexicon) -> str:
    """English odds are the default only for English words."""
    return "realistic" if letters == "english" and lexicon.language.code != "en" else letters
