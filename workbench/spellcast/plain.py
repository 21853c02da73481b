"""The solver in plain Python: try every path. It is slow and easy to trust; tests hold the kernel to it."""

from collections.abc import Callable, Iterator
from typing import Any

from workbench.grid import Board, Path
from workbench.lexicon import COMMON, Lexicon
from workbench.spellcast.board import LETTER_VALUES
from workbench.spellcast.plays import Play, Plays
from workbench.spellcast.rules import SHORTEST_WORD


def every_play(board: Board, lexicon: Lexicon, swaps: int) -> Iterator[Play]:
    """Every word along every path."""

    def extend(word: str, path: Path, swaps: int) -> Iterator[Play]:
        if len(word) >= SHORTEST_WORD and word in lexicon:
            yield Play(board, word, path, lexicon.rarity(word) > COMMON)
        letters = [letter for letter in LETTER_VALUES if lexicon.has_prefix(word + letter)]
        for cell in board.neighbours[path[-1]] if path else board.cells:
            if cell not in path and cell not in board.frozen:
                for letter in letters:
                    if (left := swaps - (letter != board[cell])) >= 0:
                        yield from extend(word + letter, (*path, cell), left)

    return extend("", (), swaps)


def ranking(lexicon: Lexicon) -> Callable[[Play], tuple[Any, ...]]:
    """The key that puts the best play first: by score, then fewer swaps, more gems, the commoner word."""
    return lambda p: (-p.score, len(p.swaps), -p.gems_gained, lexicon.rarity(p.word), p.word, p.path)


def solve(board: Board, lexicon: Lexicon, swaps: int = 0) -> Plays:
    """Each word at its best, best first."""
    best: dict[str, Play] = {}
    for play in sorted(every_play(board, lexicon, swaps), key=ranking(lexicon)):
        best.setdefault(play.word, play)
    return Plays(board, tuple(best.values()))
