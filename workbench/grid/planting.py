"""Laying given words on a board."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from numpy.random import Generator

from workbench.core.errors import InputError
from workbench.grid.board import Board
from workbench.grid.cell import Cell, Path
from workbench.grid.rules import Rules
from workbench.lexicon import parse_word

_TRIES = 20
_STEPS_IN_A_TRY = 2000

Laid = dict[Cell, str]


def held_words(holding: str | Iterable[str]) -> list[str]:
    """What a `holding` argument means."""
    if not isinstance(holding, Iterable):
        raise InputError(f"holding takes a word or a list of words, not {holding!r}.")
    return holding.replace(",", " ").split() if isinstance(holding, str) else list(holding)


def plant(board: Board, words: Iterable[str], rules: Rules, rng: Generator) -> tuple[Board, Laid]:
    """The board with each word along a random path, and the tiles that they take. Words may share tiles."""
    spelled = sorted((_tiles_of(word, rules) for word in words), key=len, reverse=True)
    for _ in range(_TRIES):
        for laid in filter(None, islice(_lay(board, spelled, {}, (), rng), _STEPS_IN_A_TRY)):
            rows = [list(row) for row in board.tiles]
            for (row, column), tile in laid.items():
                rows[row][column] = tile
            return board.with_tiles(rows), laid
    listed = ", ".join(map("".join, spelled))
    raise InputError(f"There is no room for {listed} on {len(board.cells)} tiles.", "Choose a larger shape.")


def _tiles_of(word: str, rules: Rules) -> list[str]:
    word = parse_word(word, rules.language)
    if rules.qu and word.count("Q") != word.count("QU"):
        raise InputError(f"{word} has a Q without a U, and here each Q is QU.", "Choose another word.")
    return [rules.tile(letter) for letter in (word.replace("QU", "Q") if rules.qu else word)]


def _lay(
    board: Board, words: Sequence[list[str]], laid: Laid, path: Path, rng: Generator
) -> Iterator[Laid | None]:
    """Each way to finish the first word from this path and lay the rest; None for each step on the way."""
    if not words:
        yield laid
    elif len(path) == len(words[0]):
        yield from _lay(board, words[1:], laid, (), rng)
    else:
        tile, around = words[0][len(path)], board.neighbours[path[-1]] if path else board.cells
        shuffled = [around[place] for place in rng.permutation(len(around))]
        for cell in sorted(shuffled, key=lambda cell: cell not in laid):  # sharing a tile leaves more room
            if cell not in path and laid.get(cell, tile) == tile:
                yield None
                yield from _lay(board, words, {**laid, cell: tile}, (*path, cell), rng)
