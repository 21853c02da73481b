"""A board while it is being typed or corrected."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.core.errors import InputError
from workbench.grid import HOLE, Board, Cell, parse_tile
from workbench.viewer.viewing import Square, Squares, Viewing, squares_of, viewing_of

if TYPE_CHECKING:
    from workbench.vision import Reading

BLANK = "#"


@dataclass(frozen=True)
class Draft:
    """A tile, a blank or a hole in each cell, in reading order. Marks outlast a change of rules."""

    viewing: Viewing
    squares: Squares
    reading: "Reading | None" = None
    choices: tuple["Reading", ...] = ()
    """Every board in the reading's picture that could be the game."""
    checked: frozenset[Cell] = frozenset()
    """The cells that the user has corrected or confirmed."""
    own_game: str = ""
    """The name of the user's own game that the board is from, if any."""
    is_guess: bool = False
    """Whether the rules are only the reader's guess."""

    @classmethod
    def blank(cls, viewing: Viewing, shape: Board | None = None) -> "Draft":
        return cls(viewing, squares_of(shape or next(iter(viewing.shapes.values())))).cleared()

    @classmethod
    def of_reading(cls, viewing: Viewing, reading: "Reading", choices: tuple["Reading", ...] = ()) -> "Draft":
        choices = choices or (reading, *reading.others)
        own_game = reading.profile.name if reading.profile else ""
        return cls(viewing, squares_of(reading.board), reading, choices, own_game=own_game)

    @property
    def blanks(self) -> list[Cell]:
        return [cell for cell, square in self.squares.items() if square.tile == BLANK]

    @property
    def doubts(self) -> list[Cell]:
        return [cell for cell in self.reading.unsure if cell not in self.checked] if self.reading else []

    @property
    def has_letters(self) -> bool:
        return any(square.tile not in (BLANK, HOLE) for square in self.squares.values())

    @property
    def labelled(self) -> list[Cell]:
        """The checked cells that have both a crop and a tile."""
        cut = self.reading.board.cells if self.reading else ()
        return [cell for cell in cut if cell in self.checked and self.squares[cell].tile not in (BLANK, HOLE)]

    def filled(self, blank: str = HOLE) -> Squares:
        """The squares, with `blank` in the cells that have no letter yet."""
        return {
            cell: Square(blank, square.marks if blank != HOLE else frozenset())
            if square.tile == BLANK
            else square
            for cell, square in self.squares.items()
        }

    def labels(self) -> Board:
        """The board as the game in the picture has it, whatever rules it is being solved by."""
        assert self.reading
        return viewing_of(self.reading.game).as_printed(self.filled())

    def cell(self, place: Iterable[int]) -> Cell:
        if (cell := Cell(*place)) not in self.squares:  # the page may still be showing a larger board
            raise InputError(f"{cell} is off the board.")
        return cell

    def other_tile(self, cell: Cell) -> str:
        """What else the reader thinks that a tile may be, such as W for a die that it read as M."""
        others = self.reading.alternatives.get(cell, ()) if self.reading else ()
        if not (self.reading and others):
            return ""
        all_of_them, now = [self.reading.board[cell], *others], self.squares[cell].tile
        return all_of_them[(all_of_them.index(now) + 1) % len(all_of_them) if now in all_of_them else 0]

    def under(self, viewing: Viewing) -> "Draft":
        """With other rules. A board with no letters yet takes their shape."""
        draft = self if self.has_letters else replace(Draft.blank(viewing), own_game=self.own_game)
        return replace(draft, viewing=viewing, is_guess=False)

    def cleared(self) -> "Draft":
        """Blank tiles in the same shape."""
        squares = {cell: Square(HOLE if tile == HOLE else BLANK) for cell, (tile, _) in self.squares.items()}
        return Draft(self.viewing, squares, own_game=self.own_game)

    def with_tile(self, cell: Cell, text: str) -> "Draft":
        tile = BLANK if text == BLANK else parse_tile(text)
        draft = self._with(cell, Square(tile, frozenset() if tile == HOLE else self.squares[cell].marks))
        if all(square.tile == HOLE for square in draft.squares.values()):
            raise InputError("A board needs a tile, so the last one can't become a hole.")
        return draft

    def toggled(self, cell: Cell, name: str) -> "Draft":
        tile, marks = self.squares[cell]
        kinds = {mark.name: mark.kind for mark in self.viewing.marks}
        rivals = {other for other, kind in kinds.items() if kind == kinds.get(name) and other != name}
        return self if tile == HOLE else self._with(cell, Square(tile, (marks ^ {name}) - rivals))

    def confirmed(self, cell: Cell) -> "Draft":
        return self._with(cell, self.squares[cell])

    def reread(self, cells: Iterable[Cell]) -> "Draft":
        """With these cells as a closer look at the picture finds them."""
        assert self.reading
        cells = set(cells)
        reading = self.reading.reread(cells)
        read = squares_of(reading.board)
        squares = {cell: read[cell] if cell in cells else square for cell, square in self.squares.items()}
        return replace(self, squares=squares, reading=reading, checked=self.checked - cells)

    def _with(self, cell: Cell, square: Square) -> "Draft":
        return replace(self, squares={**self.squares, cell: square}, checked=self.checked | {cell})
