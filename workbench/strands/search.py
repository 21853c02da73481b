"""Exact cover by backtracking, in plain Python. The stepper shows it, and tests hold the kernel to it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from workbench import grid
from workbench.grid import Board, BoardLike, Cell
from workbench.grid.search import all_paths
from workbench.lexicon import EVERYDAY, LanguageLike, LexiconLike, as_lexicon
from workbench.strands.bits import SHORTEST
from workbench.strands.solutions import Strand
from workbench.strands.solver import as_puzzle

Outcome = Literal["open", "stuck", "island", "cover", "overlap"]
"""The last is a student's: two words share a cell."""


class Step(NamedTuple):
    """The words laid so far, what came of it, and the cells that it turns on: the next one, or an island."""

    chosen: tuple[Strand, ...]
    outcome: Outcome
    cells: frozenset[Cell] = frozenset()
    choices: int = 0


def words_on(board: BoardLike, lexicon: LexiconLike = None, *, language: LanguageLike = None) -> list[Strand]:
    """Each word of 4 letters or more, once for each set of cells that it can lie on, in alphabetical order.

    Args:
        board: Typed letters, a `Board`, or a reading.
        lexicon: The words. The default is the shipped list's everyday ones, less the offensive.
        language: A code such as "es", or a language's TOML file.

    Examples:
        >>> wb.strands.words_on("ca ts", ["cat", "cats", "scat"])
        [<CATS: A1 B1 A2 B2>, <SCAT: B2 A1 B1 A2>]
    """
    words = as_lexicon(lexicon, "strands", language=language)
    words = words.common(EVERYDAY).inoffensive() if lexicon is None else words
    board = as_puzzle(board, words.language)
    paths = all_paths(sorted(grid.solve(board, words, rules="count", min_length=SHORTEST).words), board)
    by_cells = {(word, frozenset(path)): Strand(word, path) for word in paths for path in paths[word]}
    return list(by_cells.values())


def search(
    board: Board, words: Sequence[Strand], fewest: bool = False, islands: bool = False
) -> Iterator[Step]:
    """Try every way to cover the board. Each cover is met once, since a cell must be in exactly one word.

    Args:
        fewest: Cover next the cell that the fewest words can, and not the first in reading order.
        islands: Turn back once some free cells are cut off that are too few for a word.
    """
    cells_of = {word: word.cells for word in words}

    def extend(free: frozenset[Cell], chosen: tuple[Strand, ...], words: Sequence[Strand]) -> Iterator[Step]:
        if not free:
            yield Step(chosen, "cover")
        elif islands and len(island := min(islands_of(board, free), key=len)) < SHORTEST:
            yield Step(chosen, "island", island)
        else:
            fitting = [word for word in words if cells_of[word] <= free]
            uses = Counter(cell for word in fitting for cell in word.path) if fewest else Counter()
            cell = min(sorted(free), key=uses.__getitem__)
            choices = [word for word in fitting if cell in cells_of[word]]
            yield Step(chosen, "open" if choices else "stuck", frozenset([cell]), len(choices))
            for word in choices:
                yield from extend(free - cells_of[word], (*chosen, word), fitting)

    return extend(frozenset(board.cells), (), words)


def islands_of(board: Board, free: frozenset[Cell]) -> Iterator[frozenset[Cell]]:
    """The groups of free cells that touch."""
    left = set(free)
    while left:
        island = [min(left)]
        left.remove(island[0])
        for cell in island:  # it grows as it goes
            island += (near := left.intersection(board.neighbours[cell]))
            left -= near
        yield frozenset(island)
