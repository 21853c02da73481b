"""What was read from a picture, and how sure the reader is."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from workbench.core.errors import InputError
from workbench.grid import HOLE, Board, Cell, CellLike, Rules, as_rules, as_tiles, marks_of, rules_titles
from workbench.grid.marks import BONUSES
from workbench.lexicon import as_language
from workbench.ui.table import Table, Tabular
from workbench.vision.appearances import appearance_of
from workbench.vision.draw import draw_summary
from workbench.vision.lattice import Lattice
from workbench.vision.naming import SURE, NamedTile, look_closely, name_tiles
from workbench.vision.profiles import Profile, game_title
from workbench.vision.questions import RIM, Pixels
from workbench.vision.reader import Reader
from workbench.vision.telltales import Evidence

__all__ = ["MIRRORED", "NO_BADGES", "SURE", "Reading"]

MIRRORED = "The picture is mirrored, so the board is shown the right way round."
NO_BADGES = "The tiles are too small or unclear for bonuses to be read. If there are any, add them yourself."


@dataclass(frozen=True, eq=False, repr=False)
class Reading(Tabular):
    """A board as found in a picture. `wb.solve` and the viewer take it as they take a board.

    A notebook shows the picture beside the letters that were read. `to_pandas()` has a row for each tile,
    with the columns cell, letter, confidence and unsure.

    Attributes:
        game: "wordhunt", "spellcast", or "grid" for any other letter grid.
        picture: The picture's pixels; for a recording, those of its clearest frame.
        lattice: Where the cells lie in the picture.
        reader: The tile reader that named or mended the tiles; None for a grid that was only read as print.
        others: Any more boards in the picture, which are smaller or less like the game.
        profile: The user's own game, if the board is from one.
        notes: What the user should be told, such as that the picture is mirrored.
        language: The code of the language that the picture shows, by its words or its letters. With None,
            nothing shows it, and the board is solved in English unless another is named.
        evidence: What the game and the language were judged by: its `words`, `badges` and `numbers`.
        count: In Strands, how many words the picture says that there are, or None.
        clue: In Strands, the clue in capitals, or None.
    """

    game: str
    picture: Pixels
    lattice: Lattice
    _named: Mapping[Cell, NamedTile]
    reader: Reader | None = None
    others: tuple["Reading", ...] = ()
    profile: Profile | None = None
    notes: tuple[str, ...] = ()
    language: str | None = None
    evidence: Evidence = Evidence()  # noqa: RUF009
    count: int | None = None
    clue: str | None = None
    _identified: tuple[str, ...] = ()
    _untaught: "Reading | None" = None

    @cached_property
    def board(self) -> Board:
        """The tiles, with their marks and values. It brings its game's rules, in the picture's language."""
        rows, columns = map(range, self.lattice.shape)
        texts = {cell: tile.text for cell, tile in self._named.items()}
        tiles = [[texts.get(Cell(row, column), HOLE) for column in columns] for row in rows]
        marks = {
            mark.name: frozenset(cell for cell, tile in self._named.items() if mark.name in tile.marks)
            for mark in marks_of(self.game)
        }
        # No game freezes most of the board: such a picture is only blue.
        if len(marks.get("frozen", ())) >= 0.7 * len(rows) * len(columns):
            del marks["frozen"]
        values = {cell: tile.value for cell, tile in self._named.items() if tile.value is not None}
        board = Board(as_tiles(tiles), marks, values=values, game=self.game, rules=self._played_rules)
        # A user's game that is played by Word Hunt's rules has Word Hunt's look.
        is_word_hunt = self.profile and self.likely_rules == ("wordhunt",) and not board.marks
        return dataclasses.replace(board, game="wordhunt") if is_word_hunt else board

    @property
    def title(self) -> str:
        """The game's name, for people. It is "Letter grid" while the game is only a guess."""
        if self.profile:
            return self.profile.title
        return as_rules(self.rules).title if len(self._identified) == 1 else game_title(self.game)

    @property
    def heading(self) -> str:
        """The game or the guesses at it, and any language that shows, such as "Word Blitz, in French"."""
        titles = rules_titles() if self.rules_are_guessed else {}
        guesses = [titles[name] for name in self.likely_rules] if titles else []
        perhaps = f"{self.title}, perhaps by the rules of" if self.profile else "Perhaps"
        game = f"{perhaps} {guesses[0]}, or else {' or '.join(guesses[1:])}" if guesses else self.title
        return f"{game}, in {self.board.rules.language.name}" if self.language and self.board.rules else game

    @property
    def rules(self) -> str | None:
        """The name or file of the rules to solve it by. None for a game that has a solver of its own."""
        return next(iter(self.likely_rules), None)

    @property
    def likely_rules(self) -> tuple[str, ...]:
        """`rules`, and if the picture doesn't settle the game, the two that are next likeliest."""
        own = self._taught_rules or appearance_of(self.game).rules
        return (own,) if own else self._identified

    @property
    def _taught_rules(self) -> str:
        """The rules that the user chose, or their game's usual ones if the picture shows no others."""
        if self.profile is None:
            return ""
        if self.profile.rules:
            return self.profile.rules
        usual = self.profile.usual_rules if len(self._identified) != 1 else ""
        bonuses = set().union(*(tile.marks for tile in self._named.values())) & BONUSES.keys()
        return usual if (rules := _loaded(usual)) and bonuses <= rules.bonuses.keys() else ""

    @property
    def rules_are_guessed(self) -> bool:
        """Whether `rules` is only the likeliest of `likely_rules`. Name the true ones with `rules=`."""
        return len(self.likely_rules) > 1

    @property
    def _played_rules(self) -> Rules | None:
        """A game that has a QU tile prints one, so a Q that was read as Q stays Q."""
        if not (self._identified and (rules := _loaded(self.rules))):
            return None
        if not (self.profile and self.profile.rules):
            rules = dataclasses.replace(rules, qu=False)
        is_other = self.language not in (None, rules.language.code)
        return rules.in_language(as_language(self.language)) if is_other else rules

    @cached_property
    def confidence(self) -> dict[Cell, float]:
        """For each tile, the chance of its least certain answer: its letter, a mark, or being uncovered.

        Whatever a network says, a tile gets 0.5 at most if:

        - its letter or marks reach beyond the picture's edge;
        - it is `covered`;
        - it has a badge that can't be made out, as on SpellCast tiles under 28 pixels. On other games' tiles
          under 64 pixels any odd patch of colour counts as one, and under 36 no badge can be read;
        - its number is unclear, or is not what the same letter has elsewhere;
        - it is a die with no bar that could as well be N as Z;
        - it lies on an edge that may be a row of buttons;
        - two networks disagree about it, or it is a hole that isn't plain background;
        - its letter or marks differ between the clear frames of a recording.
        """
        return {cell: tile.confidence for cell, tile in self._named.items()}

    @property
    def unsure(self) -> tuple[Cell, ...]:
        """The cells that the user should check: those whose confidence is under 0.9."""
        return tuple(cell for cell, confidence in self.confidence.items() if confidence < SURE)

    @property
    def covered(self) -> frozenset[Cell]:
        """The tiles that a banner, a finger or a pointer lies over. Strong glare can count as one."""
        return frozenset(cell for cell, tile in self._named.items() if tile.covered)

    @property
    def alternatives(self) -> dict[Cell, tuple[str, ...]]:
        """What else an unsure cell may be, likeliest first: for a die read as M, that is W."""
        return {cell: others for cell in self.unsure if (others := self._named[cell].alternatives)}

    @cached_property
    def tiles(self) -> dict[Cell, Pixels]:
        """Each tile's crop, as a tile reader sees it."""
        return dict(zip(self.board.cells, self.lattice.cut(self.picture, self.board.cells), strict=True))

    @cached_property
    def black_and_white(self) -> Pixels:
        """The straightened board, with each tile's letter in black on white."""
        grey: Any = cv2.cvtColor(
            self.lattice.straighten(self.picture)[RIM:-RIM, RIM:-RIM], cv2.COLOR_RGB2GRAY
        )
        for row in np.split(grey, self.lattice.shape[0]):
            for cell in np.split(row, self.lattice.shape[1], axis=1):
                cell[:] = _ink_in_black(cell)
        return np.asarray(grey)

    @property
    def can_reread(self) -> bool:
        """Whether `reread` can change anything. A grid that was read as print has had several looks."""
        return self.reader is not None and self.profile is None

    def reread(self, cells: Iterable[CellLike] | None = None) -> "Reading":
        """A closer look at some tiles, or at all: the mean of five crops of each, a little apart.

        A grid that was read as print, as the user's games are, stays as it is.

        Args:
            cells: The cells or their names. By default, every tile.

        Returns:
            A new reading.
        """
        chosen = list(self.board.cells if cells is None else {self.board.cell(cell) for cell in cells})
        chosen = [cell for cell in chosen if cell in self._named]
        if not (chosen and self.reader and self.can_reread):
            return self
        answers = look_closely(self.picture, self.lattice, chosen, self.reader)
        appearance = appearance_of(self.game)
        named = name_tiles(self.picture, self.lattice, chosen, appearance, answers, self.covered)
        return dataclasses.replace(self, _named={**self._named, **named})

    def _table(self) -> Table:
        rows = [
            (cell.name, tile.text, tile.confidence, tile.confidence < SURE)
            for cell, tile in self._named.items()
        ]
        return Table(("cell", "letter", "confidence", "unsure"), rows)

    def __repr__(self) -> str:
        doubts = f"; check {', '.join(map(str, self.unsure))}" if self.unsure else ""
        return f"<Reading of {self.title}: {self.board}{doubts}>"

    def _repr_png_(self) -> bytes:
        return draw_summary(self).to_png()


def _loaded(name: str | None) -> Rules | None:
    """One of the user's games may name a file that has gone."""
    try:
        return as_rules(name) if name else None
    except InputError:
        return None


def _ink_in_black(cell: Pixels) -> Pixels:
    """Split at the level that parts the letter from its tile, whichever is the lighter."""
    middle = cell[len(cell) // 6 : -len(cell) // 6, len(cell) // 6 : -len(cell) // 6]
    if np.ptp(middle) < 20:
        return np.full_like(cell, 255)
    level = cv2.threshold(middle, 0, 255, cv2.THRESH_BINARY | cv2.THRESH_OTSU)[0]
    tile_is_light = np.median(middle) > level
    return np.where((cell > level) == tile_is_light, 255, 0).astype(np.uint8)
