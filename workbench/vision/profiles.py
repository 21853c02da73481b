"""The user's own games: for each, its name, rules and reader, and how its board looks and where it lies."""

import dataclasses
import math
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from workbench.core import games
from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.vision.appearances import Shape, shape_of, size_of
from workbench.vision.lattice import Lattice
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader, own_reader_path

if TYPE_CHECKING:
    from workbench.vision.reading import Reading

_MAX_NAME = 40
_DEFAULT_RULES = "wordhunt"  # until the user chooses others
_LOOK_SIDE = 6
_MAX_LOOK_DIFFERENCE = 22  # the mean difference of a colour channel, from 0 to 255


@dataclass(frozen=True, repr=False)
class Profile:
    """A game that the user taught. `read_board` then knows it by its shape and the colours of its tiles.

    Such a reading's `game` is "grid", and its `title` and `rules` are the profile's. Profiles are kept in
    `profiles.json`, in the user's folder.

    Attributes:
        name: Its name as files have it.
        shape: Rows of `#`, with `.` for a hole.
        corners: The centres of the corner tiles, clockwise, in the picture that it was taught from.
        size: That picture's width and height.
        title: Its name as the user typed it.
        rules: The name or file of its rules: Word Hunt's, until the user chooses others.
        look: Its usual tile as 6×6 RGB pixels in hexadecimal, by which it is known in other pictures.
            With none, it is known by its place, or by tiles that only its own reader can name.
    """

    name: str
    shape: Shape
    corners: tuple[tuple[float, float], ...]
    size: tuple[int, int]
    title: str = ""
    rules: str = _DEFAULT_RULES
    look: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", " ".join(self.title.split()) or self.name.capitalize())

    @classmethod
    def of(cls, reading: "Reading", name: str) -> "Profile":
        """The profile of the board in a reading, for a game of this name."""
        corners = tuple((round(x, 1), round(y, 1)) for x, y in reading.lattice.corner_tiles)
        height, width = reading.picture.shape[:2]
        title = "" if name == game_name(name) else name
        look = look_of(reading.picture, reading.lattice)
        return cls(game_name(name), shape_of(reading.board.rows), corners, (width, height), title, look=look)

    @classmethod
    def load(cls, profile: "str | Profile") -> "Profile":
        """The profile that was saved under a name."""
        if isinstance(profile, Profile):
            return profile
        saved = saved_profiles()
        if found := saved.get(game_name(profile)):
            return found
        titles = ", ".join(each.title for each in saved.values())
        way_out = f"Choose from {titles}." if saved else "Train a reader for it and use it first."
        raise InputError(f"No profile is named {profile!r}.", way_out)

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Profile":
        """A profile from its fields in a file. Older files have no title, rules or look."""
        shape, (width, height) = tuple(map(str, fields["shape"])), map(float, fields["size"])
        corners = tuple((float(x), float(y)) for x, y in fields["corners"])
        is_placed = len(corners) == 4 and math.isfinite(sum(map(sum, corners)) + width + height)
        if not is_placed or len(set(map(len, shape))) != 1 or min(width, height) < 1:
            raise ValueError(fields)
        later = {name: str(fields[name]) for name in ("title", "rules", "look") if fields.get(name)}
        if len(bytes.fromhex(later.get("look", ""))) not in (0, 3 * _LOOK_SIDE**2):
            raise ValueError(fields)
        return cls(game_name(fields["name"]), shape, corners, (round(width), round(height)), **later)

    @property
    def model(self) -> Path:
        """Where its reader is kept."""
        return own_reader_path(self.name)

    def usual_place(self, picture: Pixels) -> Lattice | None:
        """Where the board was, to scale, if the picture has the proportions of the one that it was in."""
        across, down = (now / then for now, then in zip(picture.shape[1::-1], self.size, strict=True))
        if abs(across / down - 1) > 0.02:
            return None
        corners = [((x + 0.5) * across - 0.5, (y + 0.5) * down - 0.5) for x, y in self.corners]
        with suppress(InputError):  # the corners of a mirrored board run the wrong way
            return Lattice.from_corners(corners, size_of(self.shape))
        return None

    def save(self) -> None:
        """Keep this game. One that is known already keeps its rules, and its title if this has none."""
        if self.name in games.BOARD_GAMES:
            raise InputError(f"{game_title(self.name)} needs no profile.", "Give a new game its own name.")

        def saved_with(profiles: dict[str, Profile]) -> dict[str, Profile]:
            old = profiles.get(self.name, self)
            title = old.title if self.title == self.name.capitalize() else self.title
            return profiles | {self.name: dataclasses.replace(self, title=title, rules=old.rules)}

        _PROFILES.update(saved_with)

    def __repr__(self) -> str:
        return f"<Profile {self.name}: {len(self.shape)}×{len(self.shape[0])} tiles>"


def saved_profiles() -> dict[str, Profile]:
    """The user's games, by name."""
    return _PROFILES.read()


def set_rules(game: str, rules: str) -> Profile:
    """Solve one of the user's games by these rules from now on: a preset's name, or a file."""
    changed = dataclasses.replace(Profile.load(game), rules=rules)
    return _PROFILES.update(lambda profiles: profiles | {changed.name: changed})[changed.name]


def game_name(name: str) -> str:
    """A game's name as files have it: "Word Hunt" is wordhunt."""
    plain = games.plain_name(unicodedata.normalize("NFKC", name))
    if not 0 < len(plain) <= _MAX_NAME:
        raise InputError(f"{name!r} can't name a game.", f"Use 1 to {_MAX_NAME} letters or digits.")
    return plain


def game_title(game: str) -> str:
    """The name of a shipped game or of one of the user's, for people."""
    titles = {each.name: each.title for each in games.GAMES.values()}
    if game not in titles:
        titles = {name: profile.title for name, profile in saved_profiles().items()}
    return titles.get(game, game.capitalize())


def own_reader_note(game: str, reader: Reader | None) -> str:
    """What to add to a failure, if the reader that failed is one that the user chose for this game."""
    if reader is None or reader.path != own_reader_path(game).absolute():
        return ""
    return f"{game_title(game)} is read by your own reader; to undo that: workbench tiles back --game {game}"


def look_of(picture: Pixels, lattice: Lattice) -> str:
    """A board's usual tile, as 6×6 RGB pixels in hexadecimal."""
    median = np.median(lattice.cut(picture), axis=0).astype(np.uint8)
    return cv2.resize(median, (_LOOK_SIDE, _LOOK_SIDE), interpolation=cv2.INTER_AREA).tobytes().hex()


def has_look(picture: Pixels, lattice: Lattice, look: str) -> bool:
    """Whether a board's tiles have the colours that `look_of` once gave."""
    known, seen = (np.array([*bytes.fromhex(each)]) for each in (look, look_of(picture, lattice)))
    return len(known) == len(seen) and bool(abs(seen - known).mean() < _MAX_LOOK_DIFFERENCE)


_PROFILES: Document[dict[str, Profile]] = Document(
    "profiles.json",
    dict,
    lambda fields: {profile.name: profile for profile in map(Profile.parse, fields["profiles"])},
    lambda profiles: {"profiles": [asdict(profile) for profile in profiles.values()]},
)
