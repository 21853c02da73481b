"""Every word on a board."""

import logging
from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.core.options import check_limit
from workbench.grid.arguments import rules_and_words, rules_of
from workbench.grid.board import Board, BoardLike
from workbench.grid.cell import Cell, Path
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.sweep import sweep
from workbench.grid.plays import Play, Plays
from workbench.grid.rules import Rules
from workbench.grid.rules_file import RulesLike, presets
from workbench.lexicon import COMMON, LanguageLike, Lexicon, LexiconLike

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
    progress: Progress | bool | None = None,
) -> Plays:
    """Every word on a board, once, by its best path: the highest score first, and then by alphabet.

    Parameters
    ----------
    board : typed tiles, a `Board`, or a reading of a picture.
    lexicon : a `Lexicon`, a file or some words. The default is the language's list with your edits.
    rules : a preset's name, a TOML file or `Rules`. The default is the board's own, or else Word Hunt.
    language : a code such as "es", or a language's TOML file.
    min_length : the shortest word, in place of the rules' own.
    limit : how many of the best to give.
    common : whether to leave out obscure words.
    progress : a function that is called now and then, and can stop the search by raising.

    >>> plays = wb.solve(wb.Board.parse("ca ts", dw="A1"), ["cat", "cats"], rules="ruzzle")
    >>> plays[0], plays.breakdown("cats")
    (<CATS, 14 points: A1 B1 A2 B2>, '(4 + 1 + 1 + 1) × 2')
    """
    named = rules is not None
    played, words = rules_and_words(rules_of(board, rules), lexicon, language, min_length=min_length)
    limit, board = check_limit(limit), played.board(board)
    if not named and (note := ignored_bonuses(board, played)):
        _log.warning(note)

    finds = sweep(Batch.of([board]), words, played, lambda: callable(progress) and progress(0, 1))
    obscure = _obscure(words, finds.words)
    order = np.argsort(-finds.scores, kind="stable")
    order = (order[~obscure[order]] if common else order)[:limit]

    spelled = [words.words[place] for place in finds.words[order].tolist()]
    paths = _paths(finds.paths[order], board)
    return Plays(
        board, tuple(map(Play, spelled, finds.scores[order].tolist(), paths, obscure[order].tolist())), played
    )


def ignored_bonuses(board: Board, rules: Rules) -> str:
    """A note on the board's bonuses that these rules don't count, or an empty text."""
    ignored = [bonus for bonus in board.bonuses if bonus not in rules.bonuses]
    if not ignored:
        return ""
    counting = " or ".join(other.name for other in presets() if set(ignored) <= set(other.bonuses))
    return f"{rules.title} doesn't count {', '.join(ignored).upper()}. The rules {counting} do."


def _paths(numbers: NDArray[np.intp], board: Board) -> list[Path]:
    padded, sizes = _cells(board.height, board.width)[numbers].tolist(), (numbers >= 0).sum(axis=1).tolist()
    return [tuple(path[:size]) for path, size in zip(padded, sizes, strict=True)]


@cache
def _cells(height: int, width: int) -> NDArray[np.object_]:
    return np.fromiter(map(Cell._make, np.ndindex(height, width)), object)


def _obscure(lexicon: Lexicon, places: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Each word is looked up when it is first found, since ranking a whole list of the user's is slow."""
    rarities = lexicon.derived(_no_rarities)
    new = places[rarities[places] == 0]
    rarities[new] = [lexicon.rarity(lexicon.words[place]) for place in new.tolist()]
    return rarities[places] > COMMON


def _no_rarities(lexicon: Lexicon) -> NDArray[np.uint8]:
    return np.zeros(len(lexicon), np.uint8)
