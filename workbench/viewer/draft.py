"""A board while it is being typed or corrected, and the history that undoes it."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench import spellcast, wordhunt
from workbench.errors import InputError
from workbench.grid import HOLE, Cell, Grid
from workbench.grid.board import SHAPES
from workbench.spellcast.board import MARKS

if TYPE_CHECKING:
    from workbench.vision import Reading

BLANK = "#"  # as in a shape, so that a shape is a blank board
USUAL_SHAPES = {"wordhunt": "4x4", "spellcast": "5x5"}

_RIVALS = {"dl": "tl", "tl": "dl"}
_UNDO_STEPS = 200


class Tile(NamedTuple):
    letter: str
    marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Draft:
    """A tile, a blank or a hole in each cell, in reading order. Marks outlast a change of game."""

    game: str
    tiles: Mapping[Cell, Tile]
    reading: "Reading | None" = None
    choices: tuple["Reading", ...] = ()
    """Every board in the reading's picture that could be the game."""
    checked: frozenset[Cell] = frozenset()
    """The cells that the user has corrected or confirmed."""

    @classmethod
    def blank(cls, game: str, shape: str | None = None) -> "Draft":
        return cls(game, _tiles(SHAPES[shape or USUAL_SHAPES[game]]))

    @classmethod
    def of_board(cls, board: Grid, game: str) -> "Draft":
        """`game` serves for a grid that is of neither game."""
        own = {wordhunt.Board: "wordhunt", spellcast.Board: "spellcast"}.get(type(board))
        return cls(own or game, _tiles(board.rows, board))

    @classmethod
    def of_reading(cls, reading: "Reading", choices: tuple["Reading", ...] = ()) -> "Draft":
        tiles = _tiles(reading.board.rows, reading.board)
        return cls(reading.game, tiles, reading, choices or (reading, *reading.others))

    @property
    def blanks(self) -> list[Cell]:
        return [cell for cell, tile in self.tiles.items() if tile.letter == BLANK]

    @property
    def doubts(self) -> list[Cell]:
        return [cell for cell in self.reading.unsure if cell not in self.checked] if self.reading else []

    @property
    def has_letters(self) -> bool:
        return any(tile.letter.isalpha() for tile in self.tiles.values())

    @property
    def labelled(self) -> list[Cell]:
        """The checked cells that have both a crop and a letter."""
        cut = self.reading.board.cells if self.reading else ()
        return [cell for cell in cut if cell in self.checked and self.tiles[cell].letter.isalpha()]

    def board(self, qu: bool = False, blank: str = HOLE) -> Any:
        """The game's board, with `blank` in the cells that have no letter yet."""
        last = max(self.tiles)
        letters = "".join(tile.letter for tile in self.tiles.values()).replace(BLANK, blank)
        rows = tuple(
            letters[cell : cell + last.column + 1] for cell in range(0, len(letters), last.column + 1)
        )
        if self.game == "wordhunt":
            return wordhunt.Board(rows, qu)
        marked = (
            frozenset(cell for cell, tile in self.tiles.items() if mark in tile.marks) for mark in MARKS
        )
        return spellcast.Board(rows, *marked)

    def for_game(self, game: str) -> "Draft":
        return replace(self, game=game) if self.has_letters else Draft.blank(game)

    def cleared(self) -> "Draft":
        """Blank tiles in the same shape."""
        tiles = {cell: Tile(HOLE if tile.letter == HOLE else BLANK) for cell, tile in self.tiles.items()}
        return Draft(self.game, tiles)

    def with_letter(self, cell: Cell, letter: str) -> "Draft":
        marks = frozenset() if letter == HOLE else self.tiles[cell].marks
        draft = self._with(cell, Tile(letter.upper(), marks))
        if all(tile.letter == HOLE for tile in draft.tiles.values()):
            raise InputError("A board needs a tile, so the last one can't become a hole.")
        return draft

    def toggled(self, cell: Cell, mark: str) -> "Draft":
        letter, marks = self.tiles[cell]
        return (
            self if letter == HOLE else self._with(cell, Tile(letter, (marks ^ {mark}) - {_RIVALS.get(mark)}))
        )

    def confirmed(self, cell: Cell) -> "Draft":
        return self._with(cell, self.tiles[cell])

    def reread(self, cells: Iterable[Cell]) -> "Draft":
        """With these cells as a closer look at the picture finds them."""
        assert self.reading
        cells = set(cells)
        reading = self.reading.reread(cells)
        read = _tiles(reading.board.rows, reading.board)
        tiles = {cell: read[cell] if cell in cells else tile for cell, tile in self.tiles.items()}
        return replace(self, tiles=tiles, reading=reading, checked=self.checked - cells)

    def _with(self, cell: Cell, tile: Tile) -> "Draft":
        return replace(self, tiles={**self.tiles, cell: tile}, checked=self.checked | {cell})


@dataclass
class History:
    """The draft on show, those before it, and those that were undone."""

    now: Draft
    past: deque[Draft] = field(default_factory=lambda: deque(maxlen=_UNDO_STEPS))
    undone: list[Draft] = field(default_factory=list)

    def record(self, draft: Draft) -> None:
        if draft == self.now:
            return
        # Pictures are large, so undo reaches back to the one before this and no further.
        if draft.choices and draft.choices is not self.now.choices:
            latest = next((old.choices for old in [self.now, *reversed(self.past)] if old.choices), ())
            while any(old.choices and old.choices is not latest for old in self.past):
                self.past.popleft()
        self.past.append(self.now)
        self.now, self.undone = draft, []

    def undo(self) -> None:
        if self.past:
            self.undone.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.undone:
            self.past.append(self.now)
            self.now = self.undone.pop()


def _tiles(rows: tuple[str, ...], marked: Grid | None = None) -> dict[Cell, Tile]:
    return {
        Cell(r, c): Tile(letter, frozenset(mark for mark in MARKS if (r, c) in getattr(marked, mark, ())))
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
    }
