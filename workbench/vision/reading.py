"""What was read from a picture, and how sure the reader is."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from workbench.grid import HOLE, Board, Cell, CellLike, as_tiles, marks_of
from workbench.vision.appearances import appearance_of
from workbench.vision.lattice import Lattice
from workbench.vision.naming import SURE, NamedTile, look_closely, name_tiles
from workbench.vision.profiles import Profile, game_title
from workbench.vision.questions import RIM, Pixels
from workbench.vision.reader import Reader

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["MIRRORED", "SURE", "Reading"]

MIRRORED = "The picture is mirrored, so the board is shown the right way round."


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    """A board as found in a picture.

    Attributes:
        game: "wordhunt", "spellcast", or "grid" for any other letter grid.
        picture: The picture's pixels; for a recording, those of its clearest frame.
        lattice: Where the cells lie in the picture.
        reader: The tile reader that named the tiles; None for a grid that was read as print.
        others: Any more boards in the picture that could be the game.
        profile: The user's own game, if the board is from one.
        notes: What the user should be told, such as that the picture is mirrored.
    """

    game: str
    picture: Pixels
    lattice: Lattice
    _named: Mapping[Cell, NamedTile]
    reader: Reader | None = None
    others: tuple["Reading", ...] = ()
    profile: Profile | None = None
    notes: tuple[str, ...] = ()
    _guessed_rules: str | None = None

    @cached_property
    def board(self) -> Board:
        """The board, ready for its game's `solve`."""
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
        board = Board(as_tiles(tiles), marks, game=self.game)
        # A user's game that is played by Word Hunt's rules has Word Hunt's look.
        is_word_hunt = self.profile and self.profile.rules == "wordhunt" and not board.marks
        return dataclasses.replace(board, game="wordhunt") if is_word_hunt else board

    @property
    def title(self) -> str:
        """The game's name, for people."""
        return self.profile.title if self.profile else game_title(self.game)

    @property
    def rules(self) -> str | None:
        """The name or file of the rules to solve it by. None for a game that has a solver of its own."""
        return self.profile.rules if self.profile else self._guessed_rules or appearance_of(self.game).rules

    @property
    def rules_are_guessed(self) -> bool:
        return self._guessed_rules is not None

    @cached_property
    def confidence(self) -> dict[Cell, float]:
        """For each tile, the chance of its least certain answer, counting that nothing hides the letter."""
        return {cell: tile.confidence for cell, tile in self._named.items()}

    @property
    def unsure(self) -> tuple[Cell, ...]:
        """The cells that the user should check."""
        return tuple(cell for cell, confidence in self.confidence.items() if confidence < SURE)

    @property
    def covered(self) -> frozenset[Cell]:
        """The tiles that something lies over. Their confidence is low however plain the letter is."""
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

    def reread(self, cells: Iterable[CellLike] | None = None) -> "Reading":
        """A closer look at some tiles, or at all: the mean of five crops of each, a little apart.

        A grid that was read as print has had several looks already, and stays as it is.
        """
        chosen = list(self.board.cells if cells is None else {self.board.cell(cell) for cell in cells})
        chosen = [cell for cell in chosen if cell in self._named]
        if not chosen or self.reader is None:
            return self
        answers = look_closely(self.picture, self.lattice, chosen, self.reader)
        appearance, patched = appearance_of(self.game), self.covered
        named = name_tiles(self.picture, self.lattice, chosen, appearance, answers, patched)
        return dataclasses.replace(self, _named={**self._named, **named})

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each tile."""
        import pandas as pd

        rows = [
            (cell.name, tile.text, tile.confidence, tile.confidence < SURE)
            for cell, tile in self._named.items()
        ]
        return pd.DataFrame(rows, columns=["cell", "letter", "confidence", "unsure"])

    def __repr__(self) -> str:
        doubts = f"; check {', '.join(map(str, self.unsure))}" if self.unsure else ""
        return f"<Reading of {self.title}: {self.board}{doubts}>"

    def _repr_png_(self) -> bytes:
        from workbench.vision.draw import draw_summary

        return draw_summary(self).to_png()


def _ink_in_black(cell: Pixels) -> Pixels:
    """Split at the level that parts the letter from its tile, whichever is the lighter."""
    middle = cell[len(cell) // 6 : -len(cell) // 6, len(cell) // 6 : -len(cell) // 6]
    if np.ptp(middle) < 20:
        return np.full_like(cell, 255)
    level = cv2.threshold(middle, 0, 255, cv2.THRESH_BINARY | cv2.THRESH_OTSU)[0]
    tile_is_light = np.median(middle) > level
    return np.where((cell > level) == tile_is_light, 255, 0).astype(np.uint8)
