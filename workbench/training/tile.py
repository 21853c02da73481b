"""One tile of a set: its picture, its label, and where it came from."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from workbench.grid import HOLE, Cell
from workbench.grid.marks import MARKS
from workbench.training.draw import draw_tiles
from workbench.training.labels import Marks, label_text, letter_in, marks_of_game
from workbench.vision.appearances import shipped_games
from workbench.vision.naming import NamedTile
from workbench.vision.profiles import Profile
from workbench.vision.questions import Pixels, Questions, questions_for

WAITING, DISCARDED = "unlabelled", "discarded"
SOURCES = ("typed", "accepted", "drawn")


@dataclass(frozen=True, eq=False, repr=False)
class Tile:
    """The picture of one cell of a board, as a set keeps it.

    Attributes:
        path: Its PNG file.
        pixels: Its 48×48 RGB pixels.
        digest: The first 16 hex digits of the SHA-256 of its pixels, by which a set knows it.
        board: An id that the tiles of one board share, if its board is known.
        profile: The game, shape and place of that board.
        cell: Its place on that board.
        marks: The names of its marks. None means that they aren't known, and they are then not taught.
        source: How it got its label: "typed", "accepted" (a suggestion) or "drawn" (the demo).
        read: What `read_board` made of it with no teaching, unless it was read as a shipped game's.
    """

    path: Path
    pixels: Pixels
    digest: str
    board: str | None = None
    profile: Profile | None = None
    cell: Cell | None = None
    marks: Marks | None = None
    source: str | None = None
    read: NamedTile | None = None

    @property
    def letter(self) -> str | None:
        """Its label, such as A, Ñ or QU, which its folder is named after."""
        return letter_in(self.path.parent.name)

    @property
    def state(self) -> str:
        """One of "waiting", "labelled" and "discarded"."""
        return "labelled" if self.letter else "waiting" if self.path.parent.name == WAITING else "discarded"

    @property
    def game(self) -> str | None:
        """The name of the game that it was collected for, if that is known."""
        return self.profile.name if self.profile else None

    @property
    def possible_marks(self) -> tuple[str, ...]:
        """The marks of its game, and any others that it has been given."""
        return tuple(mark for mark in MARKS if mark in (*marks_of_game(self.game), *(self.marks or ())))

    @property
    def name(self) -> str:
        """Its file's name within the set, such as `A/1.png`."""
        return f"{self.path.parent.name}/{self.path.name}"

    def __repr__(self) -> str:
        return f"<Tile {self.name}>"

    def _repr_svg_(self) -> str:
        return str(draw_tiles([(self, label_text(self.letter or "?", self.marks), "")], repr(self), size=96))


def digest_of(pixels: Pixels) -> str:
    return hashlib.sha256(pixels.tobytes()).hexdigest()[:16]


def as_letter(read: NamedTile | None) -> NamedTile:
    """What was read in a cell that holds a tile, though it may have been taken for a hole."""
    if read and read.text != HOLE:
        return read
    return NamedTile(read.alternatives[0] if read and read.alternatives else "E", 0)


def questions_about(tiles: Iterable[Tile]) -> Questions:
    """What a reader must be able to answer to name these tiles and their marks."""
    labels: set[str] = set()
    for tile in tiles:
        known = marks_of_game(tile.game) if tile.game in shipped_games() else ()
        labels |= {tile.letter or "A", *(tile.marks or ())}.difference(known)
    return questions_for(labels)
