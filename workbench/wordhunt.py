"""Word Hunt: the letter grid's calls, with Word Hunt's rules. Each gives what the general call gives."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from workbench import grid
from workbench.grid import BoardLike, Play, Plays, game
from workbench.grid.board import OfOneGame
from workbench.grid.climbing import Climb
from workbench.grid.surveys import Survey
from workbench.lexicon import LanguageLike, LexiconLike

__all__ = ["Board", "Game", "Play", "Plays", "climb", "solve", "survey", "total_scores"]

_log = logging.getLogger(__name__)


class Board(grid.Board, metaclass=OfOneGame):
    """`Board(rows)` gives a plain `wb.Board` with Word Hunt's look. With `qu`, each Q is a QU tile."""

    game = "wordhunt"

    def __new__(cls, rows: Any, qu: bool = False) -> Any:
        rules = replace(grid.as_rules(cls.game), qu=True) if qu else None
        board = grid.Board(rows, game=cls.game, rules=rules)
        return board.with_qu() if qu else board

    @classmethod
    def parse(cls, board: str | Iterable[Any], qu: bool = False) -> grid.Board:  # type: ignore[override]
        """The same from typed letters, such as "dtio fors npat lfin"."""
        return cls(grid.parse_tiles(board, qu), qu)


class Game(game.Game):
    """A round of Word Hunt, with no clock."""

    @classmethod
    def new(
        cls,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        qu: bool = False,
        language: LanguageLike = None,
        **options: Any,
    ) -> Self:
        """`wb.practice.Game.new` with Word Hunt's rules. With `qu`, each Q is a QU tile.

        Examples:
            >>> wb.wordhunt.Game.new("ca ts").play("cats").score
            400
        """
        rules, words = _setup(board, lexicon, language, qu)
        return super().new(board, words, rules=rules, **options)


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    language: LanguageLike = None,
    **options: Any,
) -> Plays:
    """`wb.solve` with Word Hunt's rules. With `qu`, each Q is a QU tile.

    Examples:
        >>> wb.wordhunt.solve("ca ts", ["cat", "cats", "dog"])
        <2 words, 500 points: CATS, CAT>
    """
    rules, words = _setup(board, lexicon, language, qu)
    return grid.solve(board, words, rules=rules, **options)


def total_scores(
    boards: Iterable[BoardLike] | NDArray[Any],
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    language: LanguageLike = None,
    **options: Any,
) -> NDArray[np.int64]:
    """`wb.total_scores` with Word Hunt's rules.

    Examples:
        >>> wb.wordhunt.total_scores(["ca ts", "qi tx"], ["cat", "cats", "quit"], qu=True).tolist()
        [500, 400]
    """
    boards = grid.as_boards(boards)
    rules, words = _setup(boards[0] if len(boards) else None, lexicon, language, qu)
    return grid.total_scores(boards, words, rules=rules, **options)


def survey(
    count: int = 100_000,
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    language: LanguageLike = None,
    **options: Any,
) -> Survey:
    """`wb.survey` with Word Hunt's rules."""
    rules, words = grid.rules_and_words("wordhunt", lexicon, language, qu=qu)
    return grid.survey(count, words, rules=rules, **options)


def climb(
    board: BoardLike | None = None,
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    language: LanguageLike = None,
    **options: Any,
) -> Climb:
    """`wb.climb` with Word Hunt's rules.

    Examples:
        >>> wb.wordhunt.climb("ca tx", ["cat", "cats"]).total
        500
    """
    rules, words = _setup(board, lexicon, language, qu)
    return grid.climb(board, words, rules=rules, **options)


def _setup(board: BoardLike | None, lexicon: LexiconLike, language: LanguageLike, qu: bool) -> grid.Setup:
    """Word Hunt's rules. A board that was dealt or solved under them brings its language and its options."""
    own = grid.rules_for(board)
    if own.source != "wordhunt":
        _log.warning("This board is not Word Hunt's, but gets Word Hunt's points. For its own, use wb.solve.")
    rules = own if own.source == "wordhunt" else "wordhunt"
    return grid.rules_and_words(rules, lexicon, language, board=board, qu=qu or own.qu)
