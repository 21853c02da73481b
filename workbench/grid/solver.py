"""Every word on a board."""

from workbench.grid.board import BoardLike, as_board
from workbench.grid.finder import Finder
from workbench.grid.scoring import MIN_LENGTH, points
from workbench.grid.words import Play, Plays
from workbench.lexicon import COMMON, LexiconLike, as_lexicon
from workbench.options import check_limit


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    limit: int | None = None,
    common: bool = False,
) -> Plays:
    """Every word with its points and a path, best first, then by alphabet. `common` drops obscure words."""
    board, lexicon = as_board(board, qu), as_lexicon(lexicon, "wordhunt")
    paths = Finder(lexicon, board.qu, min_length).paths(board)
    words = [lexicon.words[place] for place in paths]
    scores = [points(len(word)) for word in words]
    obscure = [lexicon.rarity(word) > COMMON for word in words]
    plays = map(Play, words, scores, paths.values(), obscure)
    wanted = (play for play in plays if not (common and play.obscure))
    ranked = sorted(wanted, key=lambda play: (-play.score, play.word))
    return Plays(board, tuple(ranked[: check_limit(limit)]))
