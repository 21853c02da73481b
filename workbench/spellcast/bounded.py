"""The search by word, in plain Python. The stepper shows it, and kernel.py is its fast form."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.grid import Board, Cell, Path
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.lexicon import COMMON, Lexicon
from workbench.spellcast.plays import Play
from workbench.spellcast.rules import LONG_WORD, LONG_WORD_BONUS, SHORTEST_WORD

MAX_TRIES = 200_000
"""How many tiles may be tried for one word. Only a board of a few repeated letters needs more."""

Outcome = Literal["letters", "no path", "searched", "stop"]
Cells = frozenset[Cell]


class Trial(NamedTuple):
    """A word, the most that it could score, what became of it, and the best plays so far."""

    word: str
    bound: int
    outcome: Outcome
    play: Play | None
    kept: tuple[Play, ...]


def trials(board: Board, lexicon: Lexicon, swaps: int, limit: int) -> Iterator[Trial]:
    """Try the words from the highest bound down, until none that is left can beat the plays kept."""
    tracer, order = Tracer(board, swaps), ranking(lexicon)
    kept: tuple[Play, ...] = ()
    for word, bound in by_bound(board, lexicon):
        if len(kept) == limit and bound < kept[-1].score:
            yield Trial(word, bound, "stop", None, kept)
            return
        if len(tracer.lacking(word)) > swaps:
            yield Trial(word, bound, "letters", None, kept)
        elif not (starts := tracer.starts(word)):
            yield Trial(word, bound, "no path", None, kept)
        else:
            obscure = lexicon.rarity(word) > COMMON
            plays = (Play(board, word, path, obscure) for path in tracer.paths(word, starts))
            if play := min(plays, key=order, default=None):
                kept = tuple(sorted([*kept, play], key=order)[:limit])
            yield Trial(word, bound, "searched", play, kept)


def ranking(lexicon: Lexicon) -> Callable[[Play], tuple[Any, ...]]:
    """The key that puts the best play first: by score, then fewer swaps, more gems, the commoner word."""
    return lambda p: (-p.score, len(p.swaps), -p.gems_gained, lexicon.rarity(p.word), p.word, p.path)


def by_bound(board: Board, lexicon: Lexicon) -> Iterator[tuple[str, int]]:
    """The words that are short enough for the board, each with its bound, highest first."""
    most = bounds(board, lexicon)
    fitting = (lexicon.lengths >= SHORTEST_WORD) & (lexicon.lengths <= len(set(board.cells) - board.frozen))
    order = np.argsort(-most, kind="stable")
    order = order[fitting[order]]
    return zip(map(lexicon.words.__getitem__, order.tolist()), most[order].tolist(), strict=True)


def bounds(board: Board, lexicon: Lexicon) -> NDArray[np.int64]:
    """What each word would score if its top letter lay on every DL and TL, and its path had the 2X."""
    by_letter = np.array([SPELLCAST_VALUES[letter] for letter in lexicon.language.alphabet])
    values = by_letter[lexicon.packed.letters]
    total, top = (each.reduceat(values, lexicon.packed.starts[:-1]) for each in (np.add, np.maximum))
    letters = total + top * (len(board.dl) + 2 * len(board.tl))
    return letters * (2 if board.x2 else 1) + LONG_WORD_BONUS * (lexicon.lengths >= LONG_WORD)


def lacking(board: Board, word: str) -> str:
    """The letters of a word that the board has too few of, wherever they lie."""
    return Tracer(board, 0).lacking(word)


class Tracer:
    """Where words can lie on one board."""

    def __init__(self, board: Board, swaps: int) -> None:
        self._swaps, self._usable = swaps, frozenset(board.cells) - board.frozen
        self._cells_of = {
            letter: frozenset(cell for cell in self._usable if board[cell] == letter)
            for letter in SPELLCAST_VALUES
        }
        self._supply = {letter: len(cells) for letter, cells in self._cells_of.items()}
        self._around = cache(
            lambda cells: self._usable & {n for cell in cells for n in board.neighbours[cell]}
        )

    def lacking(self, word: str) -> str:
        return "".join(
            [letter * (word.count(letter) - self._supply[letter]) for letter in dict.fromkeys(word)]
        )

    def starts(self, word: str) -> list[list[Cells]]:
        """`[n][k]`: the cells from which the word's letters from `n` on can be traced with `k` swaps.

        It lets a tile be used twice, which makes it quick. It is empty if even that gives no path.
        """
        table, near = [], [self._usable] * (self._swaps + 1)
        for letter in reversed(word):
            here = [cells & self._cells_of[letter] for cells in near]
            here[1:] = map(frozenset.union, here[1:], near)
            if not here[-1]:
                return []
            table.append(here)
            near = list(map(self._around, here))
        return table[::-1]

    def paths(self, word: str, starts: list[list[Cells]]) -> Iterator[Path]:
        """Every path of a word, with no tile twice."""
        stack: list[tuple[Path, int]] = [((), self._swaps)]
        for _ in range(MAX_TRIES):
            if not stack:
                return
            path, swaps = stack.pop()
            if len(path) == len(word):
                yield path
                continue
            near = self._around(frozenset(path[-1:])) if path else self._usable
            for cell in (near & starts[len(path)][swaps]).difference(path):
                stack.append(((*path, cell), swaps - (cell not in self._cells_of[word[len(path)]])))
        raise InputError(
            f"{word} has too many paths on this board to try them one by one.", "Vary its letters."
        )
