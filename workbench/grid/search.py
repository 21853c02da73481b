"""The searches in plain Python. The stepper shows `search`, and tests hold the fast searches to it."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse, islice
from typing import Literal, NamedTuple

from workbench.grid.board import Board
from workbench.grid.cell import Cell, Path
from workbench.grid.rules import Setup
from workbench.grid.tile import faces, only_first, only_last

Outcome = Literal["cut", "prefix", "short", "repeat", "word", "wrong", "missed", ""]
"""The last three are a student's: a break of the rules, a word not returned, and no step shown at all."""

_MOST_STEPS = 5000  # for one word: a board of one letter has too many paths to try them all


class Step(NamedTuple):
    """One path tried, what came of it, and the words and points found up to and with it."""

    path: Path
    letters: str
    outcome: Outcome
    words: int
    total: int


def search(board: Board, setup: Setup, prune: bool = True) -> Iterator[Step]:
    """Try every path in reading order. With `prune`, leave it as soon as no word starts with its letters."""
    rules, lexicon = setup
    board = rules.board(board)
    tiles = {cell: board.tile(cell) for cell in board.cells}
    best: dict[str, int] = {}
    total = 0

    def judge(letters: str, path: Path) -> Outcome:
        if letters not in lexicon:
            return "prefix" if lexicon.has_prefix(letters) else "cut"
        if not rules.counts(len(letters), len(path)):
            return "short"
        return "repeat" if letters in best else "word"

    def extend(path: Path, prefix: str, choices: Iterable[Cell]) -> Iterator[Step]:
        nonlocal total
        for cell in choices:
            if cell in path or (path and only_first(tiles[cell])):
                continue
            for face in faces(tiles[cell]):
                longer, letters = (*path, cell), prefix + face
                outcome = judge(letters, longer)
                if outcome in ("word", "repeat"):  # a word counts once, by its best path
                    before = best.get(letters, 0)
                    best[letters] = max(before, rules.score(board, longer, letters))
                    total += best[letters] - before
                yield Step(longer, letters, outcome, len(best), total)
                if not (only_last(tiles[cell]) or (prune and outcome == "cut")):
                    yield from extend(longer, letters, board.neighbours[cell])

    return extend((), "", board.cells)


def all_paths(words: Iterable[str], board: Board) -> dict[str, list[Path]]:
    """Every path of each word, where a solver gives only the best. A word may have none.

    Where tiles need not touch, equal tiles can go in too many orders to list. A path then starts on any of
    them, but goes on to the first that is free.
    """
    tiles = {cell: board.tile(cell) for cell in board.cells}
    letters = {cell: faces(tile) for cell, tile in tiles.items()}
    alike = {tile: [cell for cell in tiles if tiles[cell] == tile] for tile in tiles.values()}

    def onward(path: Path, letter: str) -> Iterable[Cell]:
        if board.moves != "any":
            return board.neighbours[path[-1]]
        fitting = (cells for tile, cells in alike.items() if letter in tile)
        return [cell for cells in fitting for cell in islice(filterfalse(path.__contains__, cells), 1)]

    def steps(rest: str, path: Path) -> Iterator[Path]:
        """Each finished path, and an empty one for each step on the way."""
        for cell in onward(path, rest[0]) if path else board.cells:
            for face in letters[cell]:
                if not rest.startswith(face) or cell in path or (path and only_first(tiles[cell])):
                    continue
                yield (*path, cell) if face == rest else ()
                if face != rest and not only_last(tiles[cell]):
                    yield from steps(rest[len(face) :], (*path, cell))

    return {word: list(filter(None, islice(steps(word, ()), _MOST_STEPS))) for word in words}
