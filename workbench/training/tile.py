"""One tile of a set: its picture, its label, and where it came from."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from workbench.errors import InputError
from workbench.grid import Cell, Grid
from workbench.spellcast import board as spellcast
from workbench.vision.profiles import Profile
from workbench.vision.questions import Pixels

LETTERS = tuple(ascii_uppercase)
WAITING, DISCARDED = "unlabelled", "discarded"
SOURCES = ("typed", "accepted", "drawn")
MARKS = {"dl": "DL", "tl": "TL", "x2": "2X", "gem": "gem", "frozen": "frozen"}

Marks = frozenset[str]


@dataclass(frozen=True, eq=False, repr=False)
class Tile:
    """A crop in a set. `source` says how it got its label; `marks` is None where they aren't known."""

    path: Path
    pixels: Pixels
    digest: str
    board: str | None = None
    profile: Profile | None = None
    cell: Cell | None = None
    marks: Marks | None = None
    source: str | None = None

    @property
    def letter(self) -> str | None:
        """Its label, which is the name of its folder."""
        name = self.path.parent.name.upper()
        return name if name in LETTERS else None

    @property
    def state(self) -> str:
        """One of waiting, labelled and discarded."""
        return "labelled" if self.letter else "waiting" if self.path.parent.name == WAITING else "discarded"

    @property
    def game(self) -> str | None:
        return self.profile.name if self.profile else None

    @property
    def name(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}"

    def __repr__(self) -> str:
        return f"<Tile {self.name}>"

    def _repr_svg_(self) -> str:
        from workbench.training.draw.tiles import draw_tiles

        return str(draw_tiles([(self, label_text(self.letter or "?", self.marks), "")], repr(self), size=96))


def digest_of(pixels: Pixels) -> str:
    return hashlib.sha256(pixels.tobytes()).hexdigest()[:16]


def parse_letter(letter: str) -> str:
    if str(letter).strip().upper() not in LETTERS:
        raise InputError(f"{letter!r} is not a label. Use one letter, from A to Z.")
    return letter.strip().upper()


def parse_marks(marks: Iterable[str]) -> Marks:
    """Marks by their names in Python or in the game, such as `["dl", "gem"]` or "2X gem"."""
    names = {name.lower(): mark for mark, title in MARKS.items() for name in (mark, title)}
    given = [str(mark).lower() for mark in (marks.split() if isinstance(marks, str) else marks)]
    if unknown := [mark for mark in given if mark not in names]:
        raise InputError(f"{unknown[0]!r} is not a mark. Choose from {', '.join(MARKS)}.")
    if {"dl", "tl"} <= set(given):
        raise InputError("A tile can't be both DL and TL. Choose one.")
    return frozenset(names[mark] for mark in given)


def marks_on(board: Grid, cell: Cell) -> Marks | None:
    """A cell's marks, in a game that has any."""
    if not isinstance(board, spellcast.Board):
        return None
    places = zip(MARKS, (board.dl, board.tl, board.x2, board.gems, board.frozen), strict=True)
    return frozenset(mark for mark, cells in places if cell in cells)


def label_text(letter: str, marks: Marks | None) -> str:
    """Such as "E DL gem"."""
    return " ".join([letter, *(title for mark, title in MARKS.items() if mark in (marks or ()))])
