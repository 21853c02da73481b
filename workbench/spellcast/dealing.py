"""All that chance decides: new boards, shuffles, refills, and where the bonuses go."""

from dataclasses import replace
from random import Random

from workbench.grid import Cell, Path
from workbench.spellcast.board import Board

SIDE = 5
GEMS_ON_BOARD = 10
DL_CHANCE = 0.75

# How often each letter was seen on 44 real boards.
LETTER_COUNTS = {
    "A": 94, "B": 20, "C": 28, "D": 56, "E": 119, "F": 23, "G": 35, "H": 21, "I": 97, "J": 11, "K": 14,
    "L": 47, "M": 23, "N": 70, "O": 94, "P": 26, "Q": 11, "R": 75, "S": 50, "T": 49, "U": 42, "V": 23,
    "W": 23, "X": 12, "Y": 22, "Z": 15,
}  # fmt: skip
_BAG = "".join(letter * count for letter, count in LETTER_COUNTS.items())


def deal(rng: Random) -> Board:
    """A board for round 1, with one DL or TL and ten gems."""
    blank = Board(("A" * SIDE,) * SIDE, dl=frozenset([Cell(0, 0)]))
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
    rows = _rows(board, {cell: fresh[cell] for cell in used})
    return replace(board, rows=rows, dl=frozenset(dl), tl=frozenset(tl), gems=kept.union(new_gems))


def move_2x(board: Board, rng: Random) -> Board:
    """The board with its 2X on another cell, as at the start of each round but the first."""
    elsewhere = [cell for cell in board.cells if cell not in board.x2]
    return replace(board, x2=frozenset([rng.choice(elsewhere or board.cells)]))


def shuffle(board: Board, rng: Random) -> Board:
    """Gems, DL and TL travel with their letters. 2X and frozen tiles stay."""
    loose = [cell for cell in board.cells if cell not in board.frozen]
    moves = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
    dl, tl, gems = (frozenset(moves.get(c, c) for c in cells) for cells in (board.dl, board.tl, board.gems))
    rows = _rows(board, {new: board.rows[old.row][old.column] for old, new in moves.items()})
    return replace(board, rows=rows, dl=dl, tl=tl, gems=gems)


def _rows(board: Board, changes: dict[Cell, str]) -> tuple[str, ...]:
    rows = [list(row) for row in board.rows]
    for (row, column), letter in changes.items():
        rows[row][column] = letter
    return tuple(map("".join, rows))
