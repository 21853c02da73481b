"""All that chance decides: new boards, shuffles, refills, and where the bonuses go."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from workbench.grid import Board, Cell, Path
from workbench.grid.screening import offences
from workbench.lexicon import as_language

SIDE = 5
GEMS_ON_BOARD = 10
DL_CHANCE = 0.75
_TRIES = 30

# How often each letter was seen on 44 real boards.
LETTER_COUNTS = {
    "A": 94, "B": 20, "C": 28, "D": 56, "E": 119, "F": 23, "G": 35, "H": 21, "I": 97, "J": 11, "K": 14,
    "L": 47, "M": 23, "N": 70, "O": 94, "P": 26, "Q": 11, "R": 75, "S": 50, "T": 49, "U": 42, "V": 23,
    "W": 23, "X": 12, "Y": 22, "Z": 15,
}  # fmt: skip
_BAG = "".join(letter * count for letter, count in LETTER_COUNTS.items())


def first_clean(draw: Callable[[Random], Board], rng: Random) -> Board:
    """The first board drawn that holds no slur or obscenity, unless a board that was given leaves none."""
    for _ in range(_TRIES):
        if not offences(board := draw(rng), as_language(None)):
            break
    return board


def deal(rng: Random) -> Board:
    """A board for round 1, with one DL or TL and ten gems."""
    blank = Board((("A",) * SIDE,) * SIDE, {"dl": frozenset([Cell(0, 0)])}, game="spellcast")
    return refill(blank, blank.cells, rng)


def refill(board: Board, used: Path, rng: Random) -> Board:
    """New letters on the used tiles. A used DL or TL moves, and the gems are topped up.

    The same random numbers are drawn whatever was used, so strategies on one seed have much the same luck.
    """
    fresh = dict(zip(board.cells, rng.choices(_BAG, k=len(board.cells)), strict=True))
    gem_places, bonus_places = (rng.sample(board.cells, len(board.cells)) for _ in range(2))

    kept = board.gems.difference(used)
    new_gems = [cell for cell in gem_places if cell not in kept][: max(0, GEMS_ON_BOARD - len(kept))]
    dl, tl = set(board.dl.difference(used)), set(board.tl.difference(used))
    free = [cell for cell in bonus_places if cell not in dl | tl]
    for cell in free[: len((board.dl | board.tl).intersection(used))]:
        (dl if rng.random() < DL_CHANCE else tl).add(cell)
    marks = {"dl": frozenset(dl), "tl": frozenset(tl), "gem": kept.union(new_gems)}
    return _changed(board, {cell: fresh[cell] for cell in used}, marks)


def move_2x(board: Board, rng: Random) -> Board:
    """The board with its 2X on another cell, as at the start of each round but the first."""
    elsewhere = [cell for cell in board.cells if cell not in board.x2]
    return board.with_marks(x2=[rng.choice(elsewhere or board.cells)])


def shuffle(board: Board, rng: Random) -> Board:
    """Gems, DL and TL travel with their letters. 2X and frozen tiles stay."""
    loose = [cell for cell in board.cells if cell not in board.frozen]
    moves = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
    marks = {
        name: frozenset(moves.get(cell, cell) for cell in cells)
        for name, cells in board.marks.items()
        if name != "x2"
    }
    return _changed(board, {new: board[old] for old, new in moves.items()}, marks)


def _changed(board: Board, letters: dict[Cell, str], marks: dict[str, frozenset[Cell]]) -> Board:
    tiles = [list(row) for row in board.tiles]
    for (row, column), letter in letters.items():
        tiles[row][column] = letter
    return replace(board, tiles=tuple(map(tuple, tiles)), marks={**board.marks, **marks})
