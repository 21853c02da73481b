"""The depth-first search in plain Python: the stepper shows it, and the tests hold the kernel to it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from workbench.grid import MAX_CELLS, Cell, Path
from workbench.grid.board import Board
from workbench.grid.scoring import MIN_LENGTH, points
from workbench.lexicon import Lexicon
from workbench.options import check_size

Outcome = Literal["cut", "prefix", "short", "repeat", "word"]


class Step(NamedTuple):
    """One path tried, what came of it, and the words and points found up to and with it."""

    path: Path
    letters: str
    outcome: Outcome
    words: int
    total: int


def search(board: Board, lexicon: Lexicon, min_length: int = MIN_LENGTH) -> Iterator[Step]:
    """Try every path in reading order, and leave it as soon as no word starts with its letters."""
    check_size("The minimum length", min_length, MAX_CELLS)
    tiles = {cell: board.spell([cell]) for cell in board.cells}
    found: set[str] = set()
    total = 0

    def judge(letters: str) -> Outcome:
        if letters not in lexicon:
            return "prefix" if lexicon.has_prefix(letters) else "cut"
        if len(letters) < min_length:
            return "short"
        return "repeat" if letters in found else "word"

    def extend(path: Path, prefix: str, choices: Iterable[Cell]) -> Iterator[Step]:
        nonlocal total
        for cell in choices:
            if cell in path:
                continue
            longer, letters = (*path, cell), prefix + tiles[cell]
            outcome = judge(letters)
            if outcome == "word":
                found.add(letters)
                total += points(len(letters))
            yield Step(longer, letters, outcome, len(found), total)
            if outcome != "cut":
                yield from extend(longer, letters, board.neighbours[cell])

    return extend((), "", board.cells)
