"""A SpellCast board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from workbench.errors import InputError
from workbench.grid import HOLE, Cell, CellLike, Grid, GridLike, parse_cells, parse_rows
from workbench.spellcast.rules import MAX_CELLS

MARKS = ("dl", "tl", "x2", "gems", "frozen")

LETTER_VALUES = {
    letter: value
    for value, letters in enumerate(["AEIO", "NRST", "DGL", "BHMPUY", "CFVW", "K", "JX", "QZ"], 1)
    for letter in letters
}


@dataclass(frozen=True, repr=False)
class Board(Grid):
    """Tiles, and the cells that have a double letter, a triple letter, 2X, a gem, or are frozen."""

    game = "spellcast"

    dl: frozenset[Cell] = frozenset()
    tl: frozenset[Cell] = frozenset()
    x2: frozenset[Cell] = frozenset()
    gems: frozenset[Cell] = frozenset()
    frozen: frozenset[Cell] = frozenset()

    def __post_init__(self) -> None:
        super().__post_init__()
        if (cells := self.height * self.width) > MAX_CELLS:
            raise InputError(
                f"The board is too large: it has {cells} cells, and SpellCast's limit is {MAX_CELLS}."
            )
        if strange := sorted(set("".join(self.rows)) - {*LETTER_VALUES, HOLE}):
            raise InputError(f"SpellCast has no tile {strange[0]!r}.", "Its letters are A to Z.")
        for mark in MARKS:
            object.__setattr__(self, mark, frozenset(map(self.cell, getattr(self, mark))))
        if both := self.dl & self.tl:
            raise InputError(f"{min(both)} can't be both DL and TL.", "Choose one.")

    @classmethod
    def parse(
        cls,
        board: str | Iterable[Any],
        *,
        dl: Iterable[CellLike] = (),
        tl: Iterable[CellLike] = (),
        x2: Iterable[CellLike] = (),
        gems: Iterable[CellLike] = (),
        frozen: Iterable[CellLike] = (),
    ) -> "Board":
        """A board from typed letters. Each mark is a list of cells, or their names, as in `gems="A1 C4"`.

        >>> wb.spellcast.Board.parse("ca ts", dl=[(0, 0)], gems="A2 B2")
        Board.parse('CA TS', dl='A1', gems='A2 B2')
        """
        return cls(parse_rows(board), *map(parse_cells, (dl, tl, x2, gems, frozen)))

    def _multiplier(self, cell: Cell) -> int:
        """How many times a letter on this cell counts."""
        return 3 if cell in self.tl else 2 if cell in self.dl else 1

    def __repr__(self) -> str:
        marked = {mark: sorted(cells) for mark in MARKS if (cells := getattr(self, mark))}
        marks = "".join(f", {mark}={' '.join(map(str, cells))!r}" for mark, cells in marked.items())
        return f"Board.parse({str(self)!r}{marks})"

    def _repr_svg_(self) -> str:
        from workbench.grid.draw.board import draw_board

        return str(draw_board(self))


BoardLike = GridLike


def as_board(board: BoardLike) -> Board:
    """What a `board` argument means: a board, typed letters, or a reading or game that has a board."""
    found: Any = getattr(board, "board", board)
    if isinstance(found, Board):
        return found
    if isinstance(found, Grid):
        raise InputError("This is not a SpellCast board.", "To use its letters as one, pass str(board).")
    return Board.parse(found)
