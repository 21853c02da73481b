"""Laying given words on a board, by simulated annealing: tiles are moved about until no word is broken."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from numpy.random import Generator

from workbench.core.errors import InputError
from workbench.grid.board import Board
from workbench.grid.cell import Cell
from workbench.grid.fast.batch import Batch
from workbench.grid.rules import Rules
from workbench.grid.screening import screened
from workbench.lexicon import Lexicon, parse_word

STEPS = 200_000  # some seconds' worth

_FIRST_COOLING = 300  # steps; each later one is longer
_HOT, _COLD = 0.6, 0.15
_MOST_PATHS = 64
_LONG_TRIES, _QUICK_TRIES = 8, 60  # easy words can afford many tries, and a tight fit only a few

Laid = dict[Cell, str]


def held_words(holding: str | Iterable[str]) -> list[str]:
    """What a `holding` argument means."""
    if not isinstance(holding, Iterable):
        raise InputError(f"holding takes a word or a list of words, not {holding!r}.")
    return holding.replace(",", " ").split() if isinstance(holding, str) else list(holding)


def with_held(lexicon: Lexicon, held: Iterable[str]) -> Lexicon:
    """A word that a board must hold counts on it, even if the list lacks it."""
    lacking = {parse_word(word, lexicon.language) for word in held if word not in lexicon}
    return lexicon._with_words(sorted(lacking)) if lacking else lexicon


def plant(
    board: Board, words: Iterable[str], rules: Rules, rng: Generator, steps: int = STEPS
) -> tuple[Board, Laid]:
    """The board with each word along a random path, and the tiles that they take. Words may share tiles."""
    spelled = [_tiles_of(word, rules) for word in words]
    listed, size = ", ".join(map("".join, spelled)), len(board.cells)
    needed = reduce(or_, map(Counter, spelled), Counter[str]())
    if needed.total() > size:
        raise InputError(f"There is no room for {listed} on {size} tiles.", "Choose a larger shape.")
    laid = _Layout(board, spelled, needed, random.Random(int(rng.integers(2**63)))).anneal(steps)
    if laid is None:
        raise InputError(f"No way was found to lay {listed} on {size} tiles.", "Choose a larger shape.")
    return board.with_tiles(
        [laid.get(Cell(row, column), tile) for column, tile in enumerate(tiles)]
        for row, tiles in enumerate(board.tiles)
    ), laid


def plant_screened(
    board: Board, words: Sequence[str], rules: Rules, rng: Generator, steps: int = STEPS
) -> tuple[Board, bool]:
    """As `plant`, and whether a way was found that spells nothing offensive."""
    for number, allowed in enumerate([steps] * _LONG_TRIES + [_FIRST_COOLING] * _QUICK_TRIES):
        try:
            planted, laid = plant(board, words, rules, rng, allowed)
        except InputError:
            if not number:
                raise
            continue
        batch, [is_clean] = screened(Batch.of([planted]), rules.language, rng, words, laid)
        if is_clean:
            break
    return planted.with_tiles(batch.board(0).tiles), bool(is_clean)


def _tiles_of(word: str, rules: Rules) -> list[str]:
    word = parse_word(word, rules.language)
    if rules.qu and word.count("Q") != word.count("QU"):
        raise InputError(f"{word} has a Q without a U, and here each Q is QU.", "Choose another word.")
    return [rules.tile(letter) for letter in (word.replace("QU", "Q") if rules.qu else word)]


class _Layout:
    """A tile or "" on each cell, with as many of each as the words need. A set of cells is a bit mask."""

    def __init__(
        self, board: Board, words: Sequence[list[str]], needed: Counter[str], rng: random.Random
    ) -> None:
        self._cells, self._words, self._needed, self._rng = board.cells, words, needed, rng
        bits = {cell: 1 << number for number, cell in enumerate(board.cells)}
        self._near = [sum(map(bits.__getitem__, board.neighbours[cell])) for cell in board.cells]
        self._tiles = [*needed.elements(), *[""] * (len(bits) - needed.total())]
        rng.shuffle(self._tiles)
        self._cells_of = Counter[str]()
        for cell, tile in enumerate(self._tiles):
            self._cells_of[tile] |= 1 << cell

    def anneal(self, steps: int) -> Laid | None:
        breaks, cooling = [self._trace(word)[1] for word in self._words], _FIRST_COOLING
        while steps > 0 and any(breaks):
            for step in range(cooling):
                breaks = self._move(breaks, _HOT + (_COLD - _HOT) * step / cooling)
                if not any(breaks):
                    break
            steps, cooling = steps - cooling, cooling + cooling // 4
        taken = reduce(or_, (self._trace(word)[0] for word in self._words), 0)
        return None if any(breaks) else {self._cells[cell]: self._tiles[cell] for cell in _members(taken)}

    def _move(self, breaks: list[list[tuple[int, str]]], temperature: float) -> list[list[tuple[int, str]]]:
        """Bring a tile to where a word breaks for lack of it, or any tile anywhere. Gives the new breaks."""
        rng, tiles = self._rng, self._tiles
        end, tile = rng.choice(rng.choice(list(filter(None, breaks))))
        here = rng.choice(_members(self._near[end]) or [end])
        if rng.random() < 0.5:
            here, tile = rng.randrange(len(tiles)), rng.choice(rng.choice(self._words))
        old, there = tiles[here], rng.choice(_members(self._cells_of[tile]))
        is_spare = self._cells_of[old].bit_count() > self._needed[old]
        self._put(here, tile)
        if not is_spare or rng.random() < 0.3:
            self._put(there, old)
        after = [
            self._trace(word)[1] if tile in word or old in word else before
            for word, before in zip(self._words, breaks, strict=True)
        ]
        if sum(map(len, after)) - sum(map(len, breaks)) <= -temperature * math.log(1 - rng.random()):
            return after
        self._put(there, tile)
        self._put(here, old)
        return breaks

    def _put(self, cell: int, tile: str) -> None:
        self._cells_of[self._tiles[cell]] ^= 1 << cell
        self._cells_of[tile] ^= 1 << cell
        self._tiles[cell] = tile

    def _trace(self, word: list[str]) -> tuple[int, list[tuple[int, str]]]:
        """The cells of a path that jumps only where it must, and for each jump its cell and the next tile."""
        paths, breaks = [(1 << cell, cell) for cell in _members(self._cells_of[word[0]])], []
        for tile in word[1:]:
            cells = self._cells_of[tile]
            longer = [
                (used | 1 << to, to)
                for used, end in paths
                for to in _members(cells & ~used & self._near[end])
            ]
            if not longer:
                used, end = self._rng.choice(paths)
                breaks.append((end, tile))
                longer = [(used | 1 << to, to) for to in _members(cells & ~used)]
            paths = longer[:_MOST_PATHS]
        return paths[0][0], breaks


@lru_cache(2**16)
def _members(cells: int) -> list[int]:
    return [cell for cell in range(cells.bit_length()) if cells >> cell & 1]
