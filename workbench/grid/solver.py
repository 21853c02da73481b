"""Every word on a board."""

import logging
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.core.options import check_limit
from workbench.grid.board import Board, BoardLike
from workbench.grid.cell import Cell, CellLike, Path, parse_cells
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.sweep import sweep
from workbench.grid.plays import Play, Plays
from workbench.grid.rules import Rules, RulesLike, presets_counting, rules_and_words
from workbench.grid.tile import HOLE
from workbench.lexicon import COMMON, LanguageLike, LexiconLike

_log = logging.getLogger(__name__)


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    rules: RulesLike = None,
    language: LanguageLike = None,
    min_length: int | None = None,
    limit: int | None = None,
    common: bool = False,
    through: Iterable[CellLike] | None = None,
    progress: Progress | bool | None = None,
) -> Plays:
    """Every word on a board, once, by its best path: by score, then the longer word, then the commoner.

    Risky words, which the game is likely to refuse, come after all the others. Only the shipped list has any.

    Of paths that score the same, a word gets the one with the fewest tiles, and then the first in reading
    order; where tiles need not touch, the more valuable of equal tiles comes first.
    The board's letters are folded as the language's words are, so É is E in French.

    Args:
        board: Typed tiles, a `Board`, or a reading of a picture.
        lexicon: A `Lexicon`, a file or some words. The default is the language's list with your edits.
        rules: A preset's name, a TOML file or `Rules`. The default is the board's own. A board that has
            none gets Word Hunt's, or Ruzzle's if it has bonuses or values.
        language: A code such as "es", or a language's TOML file.
        min_length: The shortest word, in place of the rules' own.
        limit: How many of the best to give.
        common: Whether to leave out obscure words.
        through: Cells that every word must use, such as "A1 C3". A word gets its best path through them.
        progress: A function that is called now and then, and can stop the search by raising.

    Examples:
        >>> plays = wb.solve(wb.Board.parse("ca ts", dw="A1"), ["cat", "cats"], rules="ruzzle")
        >>> plays[0], plays.breakdown("cats")
        (<CATS, 14 points: A1 B1 A2 B2>, '(4 + 1 + 1 + 1) × 2')
    """
    setup = rules_and_words(rules, lexicon, language, board=board, min_length=min_length)
    limit, board = check_limit(limit), setup.rules.board(board)
    if rules is None and (note := ignored_bonuses(board, setup.rules)):
        _log.warning(note)

    chosen = [row * board.width + column for row, column in chosen_tiles(board, through)]
    finds = sweep(Batch.of([board]), setup, lambda: callable(progress) and progress(0, 1), chosen)
    rarities = setup.lexicon.rarities_at(finds.words)
    obscure, risky = rarities > COMMON, rarities > setup.risky_above
    order = np.lexsort((finds.words, rarities, -setup.lexicon.lengths[finds.words], -finds.scores, risky))
    order = (order[~obscure[order]] if common else order)[:limit]

    words = setup.lexicon.packed.words_at(finds.words[order].tolist())
    paths = _paths(finds.paths[order], board)
    scores = finds.scores[order].tolist()
    plays = map(Play, words, scores, paths, obscure[order].tolist(), risky[order].tolist())
    return Plays(board, tuple(plays), setup.rules)


def chosen_tiles(board: Board, cells: Iterable[CellLike] | None) -> frozenset[Cell]:
    """What a `through` argument means: cells that a word could use."""
    chosen = frozenset(map(board.cell, parse_cells(() if cells is None else cells)))
    for cell in sorted(chosen):
        if board[cell] == HOLE or cell in board.frozen:
            what = "a hole" if board[cell] == HOLE else "frozen"
            raise InputError(f"{cell} is {what}, so no word goes through it.", "Choose another tile.")
    return chosen


def ignored_bonuses(board: Board, rules: Rules) -> str:
    """A note on the board's bonuses that these rules don't count, or an empty text."""
    ignored = [bonus for bonus in board.bonuses if bonus not in rules.bonuses]
    if not ignored:
        return ""
    counting = ", ".join(presets_counting(board))
    return f"{rules.title} doesn't count {', '.join(ignored).upper()}. These rules do: {counting}."


def _paths(numbers: NDArray[np.intp], board: Board) -> list[Path]:
    padded, sizes = _cells(board.height, board.width)[numbers].tolist(), (numbers >= 0).sum(axis=1).tolist()
    return [tuple(path[:size]) for path, size in zip(padded, sizes, strict=True)]


@cache
def _cells(height: int, width: int) -> NDArray[np.object_]:
    return np.fromiter(map(Cell._make, np.ndindex(height, width)), object)
