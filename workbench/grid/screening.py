"""Keeping slurs and obscenities off the boards that are dealt for people."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from workbench.grid.board import Board
from workbench.grid.cell import Cell
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.sweep import Finds, sweep
from workbench.grid.rules import Setup, as_rules
from workbench.lexicon import Language, Lexicon
from workbench.lexicon.shipped import GRAVELY, offensive_words

_ROUNDS = 30
_LARGEST_RACK = 9  # more tiles that need not touch spell nearly anything, so only what meets the eye counts


def offences(board: Board, language: Language, held: Sequence[str] = ()) -> list[str]:
    """The slurs and obscenities on a board, but for those that lie within a `held` word, as in GRAPE."""
    setup = _setup(board, language, held)
    return [setup.lexicon.words[word] for word in _search(Batch.of([board]), setup).words]


def screened(
    batch: Batch, language: Language, rng: Generator, held: Sequence[str] = (), fixed: Collection[Cell] = ()
) -> tuple[Batch, NDArray[np.bool_]]:
    """The boards with tiles swapped until they have no `offences`, and whether each is now clean.

    A swap keeps the board's letters, and so the odds of each and the dice. `fixed` cells stay.
    """
    template, setup = batch.template, _setup(batch.template, language, held)
    batch, suspects = replace(batch, codes=batch.codes.copy()), np.arange(len(batch))
    free = [cell.row * template.width + cell.column for cell in template.cells if cell not in fixed]
    for rounds_left in reversed(range(_ROUNDS)):
        finds = _search(batch[suspects], setup)
        boards = suspects[finds.boards]
        if not len(suspects := np.unique(boards)) or not rounds_left:
            break
        for board, path in zip(boards, finds.paths.tolist(), strict=True):
            if movable := [cell for cell in path if cell in free]:
                one, other = movable[rng.integers(len(movable))], free[rng.integers(len(free))]
                batch.codes[board, [one, other]] = batch.codes[board, [other, one]]
    return batch, ~np.isin(np.arange(len(batch)), suspects)


def _search(batch: Batch, setup: Setup) -> Finds:
    return sweep(Batch(batch.template, batch.tiles, batch.codes), setup)


def _setup(board: Board, language: Language, held: Sequence[str]) -> Setup:
    moves = "any" if board.moves == "any" and len(board.cells) <= _LARGEST_RACK else "touching"
    return _kept_setup(language, moves, " ".join(map(language.fold, held)))


@lru_cache(8)
def _kept_setup(language: Language, moves: str, held: str) -> Setup:
    words = (word for word in offensive_words(language.code, GRAVELY) if word not in held + " " + held[::-1])
    rules = replace(as_rules("wordhunt").in_language(language), moves=moves)
    return Setup(rules, Lexicon(words, "offensive words", language))
