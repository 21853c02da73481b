"""The depth-first search in plain Python: the stepper shows it, and tests hold the fast searches to it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from workbench.grid.arguments import rules_and_words
from workbench.grid.board import Board
from workbench.grid.cell import Cell, Path
from workbench.grid.rules_file import RulesLike
from workbench.grid.tile import faces, only_first, only_last
from workbench.lexicon import Lexicon

Outcome = Literal["cut", "prefix", "short", "repeat", "word"]


class Step(NamedTuple):
    """One path tried, what came of it, and the words and points found up to and with it."""

    path: Path
    letters: str
    outcome: Outcome
    words: int
    total: int


def search(
    board: Board,
    lexicon: Lexicon,
    min_length: int | None = None,
    *,
    rules: RulesLike = None,
    prune: bool = True,
) -> Iterator[Step]:
    """Try every path in reading order. With `prune`, leave it as soon as no word starts with its letters."""
    played, lexicon = rules_and_words(rules, lexicon, min_length=min_length)
    board = played.board(board)
    tiles = {cell: board.tile(cell) for cell in board.cells}
    best: dict[str, int] = {}
    total = 0

    def judge(letters: str, path: Path) -> Outcome:
        if letters not in lexicon:
            return "prefix" if lexicon.has_prefix(letters) else "cut"
        if not played.counts(len(letters), len(path)):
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
                    best[letters] = max(before, played.score(board, longer, letters))
                    total += best[letters] - before
                yield Step(longer, letters, outcome, len(best), total)
                if not (only_last(tiles[cell]) or (prune and outcome == "cut")):
                    yield from extend(longer, letters, board.neighbours[cell])

    return extend((), "", board.cells)
