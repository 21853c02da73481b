"""The user's own games: for each, its name, rules and reader, and how its board looks and where it lies."""

import dataclasses
import math
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core import games
from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.vision.appearances import ANY_GRID, Shape, shape_of, size_of
from workbench.vision.lattice import Lattice
from workbench.vision.lessons import Lessons
from workbench.vision.lettering import Lettering
from workbench.vision.looks import SAME_LOOK, SIMILAR_LOOK, distance, look_of, parse_look
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader, own_reader_path

if TYPE_CHECKING:
    from workbench.vision.reading import Reading

_MAX_NAME = 40
_OLD_DEFAULT_RULES = "wordhunt"


class Example(NamedTuple):
    """A board that a game was taught from.

    Attributes:
        shape: Rows of `#`, with `.` for a hole.
        look: Its usual tile.
        likely: The game that it was taken for with no teaching, or the likeliest few; none if not known.
        dice: Whether it is a tray of dice that lie any way up.
    """

    shape: Shape
    look: str
    likely: tuple[str, ...] = ()
    dice: bool = False

    @classmethod
    def of(cls, reading: "Reading") -> "Example":
        likely = reading._identified if reading.game == ANY_GRID.game else (reading.game,)
        look = look_of(reading.picture, reading.lattice)
        return cls(shape_of(reading.board.rows), look, likely, reading.evidence.dice)

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Example":
        shape, look = _parse_shape(fields["shape"]), parse_look(fields["look"])
        return cls(shape, look, tuple(map(str, fields["likely"])), bool(fields.get("dice")))

    def distance(self, other: "Example") -> float:
        """How unlike two boards look. It is infinite if one is surely a game that the other is not."""
        pairs = (self.likely, other.likely), (other.likely, self.likely)
        are_other_games = any(len(one) == 1 and rest and one[0] not in rest for one, rest in pairs)
        return math.inf if are_other_games else distance(self.look, other.look)


@dataclass(frozen=True, repr=False)
class Profile:
    """A game that the user taught. `read_board` knows it by the boards that it was taught from.

    Such a reading's `game` is "grid", and its `title` is the profile's. Profiles are kept in
    `profiles.json`, in the user's folder.

    Attributes:
        name: Its name as files have it.
        shape: Rows of `#`, with `.` for a hole.
        corners: The centres of the corner tiles, clockwise, in the last picture that it was taught from.
        size: That picture's width and height.
        title: Its name as the user typed it.
        rules: The name or file of the rules that the user chose. With none, each picture shows its own.
        usual_rules: Those for a picture that doesn't show its own.
        examples: The size and look of each board that it was taught from, but for strays. With none, it is
            known by its place, or by tiles that only its own reader can name.
        lessons: What its reader has shown that it knows; None if that was never tried.
        lettering: The shapes of its letters, if it was taught from labelled boards.
    """

    name: str
    shape: Shape
    corners: tuple[tuple[float, float], ...]
    size: tuple[int, int]
    title: str = ""
    rules: str = ""
    usual_rules: str = ""
    examples: tuple[Example, ...] = ()
    lessons: Lessons | None = None
    lettering: Lettering | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", " ".join(self.title.split()) or self.name.capitalize())

    @classmethod
    def of(cls, reading: "Reading", name: str) -> "Profile":
        """The profile of the board in a reading, for a game of this name."""
        corners = tuple((round(x, 1), round(y, 1)) for x, y in reading.lattice.corner_tiles)
        height, width = reading.picture.shape[:2]
        title = "" if name == game_name(name) else name
        example = Example.of(reading)
        return cls(game_name(name), example.shape, corners, (width, height), title, examples=(example,))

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
        """A profile from its `fields` in a file."""
        shape, (width, height) = _parse_shape(fields["shape"]), map(float, fields["size"])
        corners = tuple((float(x), float(y)) for x, y in fields["corners"])
        is_placed = len(corners) == 4 and math.isfinite(sum(map(sum, corners)) + width + height)
        if not is_placed or min(width, height) < 1:
            raise ValueError(fields)
        fields = fields if "examples" in fields else _upgraded(fields)
        examples = tuple(each for each in map(Example.parse, fields["examples"]) if each.look)
        title, rules, usual = (str(fields.get(name) or "") for name in ("title", "rules", "usual_rules"))
        lessons = Lessons.parse(fields["lessons"]) if fields.get("lessons") else None
        lettering = Lettering.parse(fields["lettering"]) if fields.get("lettering") else None
        name, size = game_name(fields["name"]), (round(width), round(height))
        return cls(name, shape, corners, size, title, rules, usual, examples, lessons, lettering)

    def fields(self) -> dict[str, Any]:
        """What a file keeps of it."""
        given = {each.name: value for each in dataclasses.fields(self) if (value := getattr(self, each.name))}
        lessons = {"lessons": self.lessons.fields()} if self.lessons else {}
        lettering = {"lettering": dataclasses.asdict(self.lettering)} if self.lettering else {}
        return given | lessons | lettering | {"examples": [example._asdict() for example in self.examples]}

    @property
    def model(self) -> Path:
        """Where its reader is kept."""
        return own_reader_path(self.name)

    @property
    def reader(self) -> Reader | None:
        """Its reader, if it has one."""
        return Reader.load(self.model) if self.model.exists() else None

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """The shapes that its boards have had, with `shape` first."""
        return tuple(dict.fromkeys([self.shape, *(example.shape for example in self.examples)]))

    def distance(self, board: Example) -> float:
        """How unlike a board is to the nearest of this game's, if it has a size that they have had."""
        has_size = size_of(board.shape) in map(size_of, self.shapes)
        return min((each.distance(board) for each in self.examples if has_size), default=math.inf)

    @cached_property
    def tolerance(self) -> float:
        """The `distance` within which a board is surely this game's. It is wider if its own boards vary."""
        looks = [example.look for example in self.examples]
        if len(looks) < 3:
            # Version 0.1 kept the look of one board, uncentred, and not what it was taken for.
            return SAME_LOOK if any(example.likely for example in self.examples) else 1.5 * SAME_LOOK
        nearest = [sorted(distance(look, other) for other in looks)[1] for look in looks]
        spread = median([each for each in nearest if each < SIMILAR_LOOK] or [0])
        return min(max(SAME_LOOK, 1.5 * spread), SIMILAR_LOOK)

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
        """Keep this game. One that is known already keeps its rules and its title, if this has none."""
        if self.name in games.BOARD_GAMES:
            raise InputError(f"{game_title(self.name)} needs no profile.", "Give a new game its own name.")

        def saved_with(profiles: dict[str, Profile]) -> dict[str, Profile]:
            old = profiles.get(self.name, self)
            title = old.title if self.title == self.name.capitalize() else self.title
            rules = {"rules": self.rules or old.rules, "usual_rules": self.usual_rules or old.usual_rules}
            return profiles | {self.name: dataclasses.replace(self, title=title, **rules)}  # type: ignore[arg-type]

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


def remove_profile(game: str) -> None:
    _PROFILES.update(lambda profiles: {name: each for name, each in profiles.items() if name != game})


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


def profile_beside(model: Path) -> Document[dict[str, Profile]]:
    """What a reader was taught from, if it is a shipped game's or has been put aside."""
    return _profiles_in(model.with_suffix(".profile.json").absolute())


def _profiles_in(path: str | Path) -> Document[dict[str, Profile]]:
    return Document(
        path,
        dict,
        lambda fields: {profile.name: profile for profile in map(Profile.parse, fields["profiles"])},
        lambda profiles: {"profiles": [profile.fields() for profile in profiles.values()]},
    )


def _parse_shape(rows: Any) -> Shape:
    shape = tuple(map(str, rows))
    if len(set(map(len, shape))) != 1:
        raise ValueError(rows)
    return shape


def _upgraded(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Version 0.1 kept at most one look, and wrote Word Hunt's rules unless the user chose others."""
    example = {"shape": fields["shape"], "look": fields.get("look") or "", "likely": ()}
    is_default = fields.get("rules") in (None, "", _OLD_DEFAULT_RULES)
    rules = {"rules": "", "usual_rules": _OLD_DEFAULT_RULES} if is_default else {}
    return {**fields, **rules, "examples": [example]}


_PROFILES = _profiles_in("profiles.json")
