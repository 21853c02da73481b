"""A board while it is being typed or corrected."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from workbench.core.errors import InputError
from workbench.grid import HOLE, Board, Cell, Rules, marks_of, parse_tile, with_mark
from workbench.grid.marks import parse_mark
from workbench.lexicon import Language
from workbench.viewer.solvers import GameRules
from workbench.vision import Reading

BLANK = "#"
"""How the page writes a tile that has no letter yet."""

_PLACEHOLDER = "A"


@dataclass(frozen=True)
class Draft:
    """A board, what a `Board` can't say of it, and the rules and language that it is solved by.

    Attributes:
        board: It keeps its values and the marks of every game, so that they outlast a change of rules.
        chosen_language: The one that the user last chose, which the next typed board gets.
        settings: The settings that alter its rules, such as the shortest word.
        blanks: The tiles that have no letter yet. On `board` they hold a placeholder.
        reading: What was read from the picture, if the board came from one.
        candidates: Every board in that picture that could be the game.
        checked: The cells that the user has corrected or confirmed.
        own_game: The name of the user's own game that the board is from, if any.
        is_guess: Whether the rules are only a guess.
        likely_rules: The names of those to offer, from a guess until the next board.
        keeps_q: Whether a Q stays plain though the rules have a QU tile, since the user did not name them.
        through: The tiles that the listed words must use.
        hints: Whether hints take the place of the words. None leaves that to the rules.
        found: The words that the user has found, as typed.
        puzzle: What the picture or the user has said of this board alone: a solver's `puzzle_settings`.
    """

    board: Board
    rules: GameRules
    language: Language
    chosen_language: Language | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    blanks: frozenset[Cell] = frozenset()
    reading: Reading | None = None
    candidates: tuple[Reading, ...] = ()
    checked: frozenset[Cell] = frozenset()
    own_game: str = ""
    is_guess: bool = False
    likely_rules: tuple[str, ...] = ()
    keeps_q: bool = False
    through: frozenset[Cell] = frozenset()
    hints: bool | None = None
    found: str = ""
    puzzle: Mapping[str, Any] = field(default_factory=dict)

    @property
    def cells(self) -> list[Cell]:
        """Every cell in reading order, holes too."""
        return [Cell(row, column) for row in range(self.board.height) for column in range(self.board.width)]

    @property
    def has_letters(self) -> bool:
        return not self.blanks.issuperset(self.board.cells)

    @property
    def shows_hints(self) -> bool:
        return isinstance(self.rules, Rules) and (
            self.rules.hints_first if self.hints is None else self.hints
        )

    @property
    def doubts(self) -> list[Cell]:
        return [cell for cell in self.reading.unsure if cell not in self.checked] if self.reading else []

    @property
    def labelled(self) -> list[Cell]:
        """The checked cells that have both a crop and a letter."""
        cropped = self.reading.board.cells if self.reading else ()
        return [cell for cell in cropped if cell in self.checked and self.text(cell) not in (BLANK, HOLE)]

    def text(self, cell: Cell) -> str:
        """A cell's tile, `HOLE` or `BLANK`."""
        return BLANK if cell in self.blanks else self.board[cell]

    def without_blanks(self) -> Board:
        """The board with a hole for each blank."""
        tiles = tuple(
            tuple(HOLE if (r, c) in self.blanks else tile for c, tile in enumerate(row))
            for r, row in enumerate(self.board.tiles)
        )
        marks = {name: cells - self.blanks for name, cells in self.board.marks.items()}
        return Board(tiles, marks, values=self.board.values)

    def labels(self) -> Board:
        """The board with the marks that the game in the picture has, whatever rules it is solved by."""
        assert self.reading
        board, game = self.without_blanks(), self.reading.game
        marks = {mark.name: board.marks.get(mark.name, frozenset()) for mark in marks_of(game)}
        return Board(board.tiles, marks, game=game)

    def second_choice(self, cell: Cell) -> str:
        """What else the reader thinks that a tile may be, such as W for a die that it read as M."""
        others = self.reading.alternatives.get(cell, ()) if self.reading else ()
        if not (self.reading and others):
            return ""
        choices, now = [self.reading.board[cell], *others], self.text(cell)
        return choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]

    def with_board(self, board: Board) -> "Draft":
        """Another board of the same game, from no picture."""
        return Draft(
            board,
            self.rules,
            self.chosen_language or self.language,
            self.chosen_language,
            self.settings,
            own_game=self.own_game,
            is_guess=self.is_guess,
            likely_rules=self.likely_rules if self.is_guess else (),
            keeps_q=self.keeps_q and self.is_guess,
        )

    def sharing_picture(self, other: "Draft") -> "Draft":
        """With the other's readings, if they are the same. The phone sends its picture with each choice."""
        if self.candidates and other.candidates:
            own, known = self.candidates[0], other.candidates[0]
            if own.board.tiles == known.board.tiles and np.array_equal(own.picture, known.picture):
                return replace(self, reading=known, candidates=other.candidates)
        return self

    def with_language(self, language: Language) -> "Draft":
        return replace(self, language=language, chosen_language=language)

    def cleared(self) -> "Draft":
        """Blank tiles in the same shape."""
        tiles = tuple(
            tuple(HOLE if tile == HOLE else _PLACEHOLDER for tile in row) for row in self.board.tiles
        )
        return replace(self.with_board(Board(tiles)), blanks=frozenset(self.board.cells))

    def corrected(self, cell: Cell, what: str, to: Any, language: Language) -> "Draft":
        """With a cell's "tile" or "value" set, or a "mark" of it toggled, as tile_tools.js asks."""
        if what == "tile":
            return self.with_tile(cell, language.dotted(str(to or "")))
        return self.with_value(cell, to) if what == "value" else self.toggled(cell, parse_mark(str(to)).name)

    def with_tile(self, cell: Cell, text: str) -> "Draft":
        """With a tile, a hole or a blank in a cell. A misread tile keeps the number that is printed on it."""
        tile = _PLACEHOLDER if text == BLANK else parse_tile(text)
        if tile == HOLE and self.board.cells == (cell,):
            raise InputError("A board needs a tile, so the last one can't become a hole.")
        blanks = self.blanks | {cell} if text == BLANK else self.blanks - {cell}
        board = self.board.with_letter(cell, tile)
        board = replace(board, values=self.board.values) if self.reading else board
        return replace(self, board=board, blanks=blanks).confirmed(cell)

    def with_value(self, cell: Cell, value: int | None) -> "Draft":
        """With a tile's own number, or for None with that of the rules."""
        return replace(self, board=self.board.with_values({cell: value})).confirmed(cell)

    def toggled(self, cell: Cell, mark: str) -> "Draft":
        """With a mark put on a tile, or taken off it."""
        if self.board[cell] == HOLE:
            return self
        marks = self.board.marks_at(cell)
        board = self.board.with_marks_at(cell, marks - {mark} if mark in marks else with_mark(marks, mark))
        return replace(self, board=board).confirmed(cell)

    def confirmed(self, cell: Cell) -> "Draft":
        return replace(self, checked=self.checked | {cell})

    def reread(self, cells: Iterable[Cell]) -> "Draft":
        """With these cells as a closer look at the picture finds them."""
        assert self.reading
        cells = set(cells)
        reading, board = self.reading.reread(cells), self.board
        # Tiles go before holes, so that the board is never left with no tile.
        for cell in sorted(cells, key=lambda cell: reading.board[cell] == HOLE):
            board = board.with_letter(cell, reading.board[cell])
            board = board.with_marks_at(cell, reading.board.marks_at(cell))
            board = board.with_values({cell: reading.board.values.get(cell)})
        blanks, checked = self.blanks - cells, self.checked - cells
        return replace(self, board=board, reading=reading, blanks=blanks, checked=checked)
