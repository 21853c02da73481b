"""The best plays on a board."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from workbench.core.errors import InputError
from workbench.core.options import check_limit, check_time_limit, whole_number
from workbench.grid import BoardLike, CellLike, chosen_tiles
from workbench.lexicon import COMMON, LexiconLike, parse_word
from workbench.spellcast import sifting
from workbench.spellcast.board import as_board
from workbench.spellcast.plays import Play, Plays
from workbench.spellcast.rules import MAX_SWAPS, SHORTEST_WORD, playable_words

_SIFTING = 1  # seconds
_solves = count()


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    swaps: int = 0,
    limit: int | None = 5,
    common: bool = False,
    through: Iterable[CellLike] | None = None,
    time_limit: float | None = None,
) -> Plays:
    """The best words, each along its best path. The search is exact, and Ctrl+C stops it.

    Between equal scores come fewer swaps, then more gems, then the commoner word.

    Args:
        board: A board, typed letters, a reading or a `Game`.
        lexicon: The words. The default is the shipped list with the user's edits.
        swaps: How many tiles may be changed, from 0 to 3.
        limit: How many words to give, or None for all.
        common: Whether to leave out obscure words.
        through: Cells that every word must use, such as "A1 C3". A word gets its best path through them.
        time_limit: After so many seconds the result is the best so far, and its `exact` is False. Loading
            the words, and compiling the search once on each machine, don't count.

    Examples:
        >>> wb.spellcast.solve("AIP XXX", ["zip", "pi"], swaps=1)
        <2 plays: ZIP 13, PI 5>
    """
    board = as_board(board)
    swaps = whole_number("swaps", swaps, 0, MAX_SWAPS)
    limit, chosen = check_limit(limit), chosen_tiles(board, through)
    time_limit = None if time_limit is None else check_time_limit(time_limit)
    lexicon = playable_words(lexicon, common)

    limit = limit or len(lexicon)
    # A command asks only once, and numpy answers sooner than the kernel loads, let alone compiles.
    if time_limit is None and next(_solves) == 0 and "workbench.spellcast.search" not in sys.modules:
        with suppress(InputError):  # a word has too many paths for it
            plays, exact = sifting.best_plays(board, lexicon, swaps, limit, seconds=_SIFTING, through=chosen)
            if exact:
                return Plays(board, plays)

    from workbench.spellcast.search import best_plays

    return Plays(board, *best_plays(board, lexicon, swaps, limit, seconds=time_limit, through=chosen))


def best_play(board: BoardLike, word: str, lexicon: LexiconLike = None, *, swaps: int = 0) -> Play | None:
    """The best way to play one word with up to `swaps` tiles changed, or None if there is none.

    A word that the lexicon lacks is played too, and marked as obscure.

    Examples:
        >>> wb.spellcast.best_play("AIP XXX", "zip", swaps=1)
        <ZIP, 13 points: A1 B1 C1; swap A1 to Z>
    """
    board, word = as_board(board), parse_word(word)
    swaps = whole_number("swaps", swaps, 0, MAX_SWAPS)
    obscure = playable_words(lexicon).rarity(word) > COMMON

    from workbench.spellcast.search import best_path

    path = best_path(board, word, swaps) if len(word) >= SHORTEST_WORD else None
    return Play(board, word, path, obscure) if path else None
