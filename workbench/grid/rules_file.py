"""Reading a rules file, which is TOML. The presets and users' own files have the same format."""

import math
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.storage import as_path
from workbench.core.toml import naming_key, parse_toml
from workbench.grid.marks import BONUSES
from workbench.grid.tile import HOLE, parse_tile
from workbench.grid.typed import MAX_CELLS, parse_shape
from workbench.lexicon import COMMON, UNRANKED, Language, as_language

T = TypeVar("T")

MAX_POINTS = 1_000_000

RULES_GAMES = ("wordhunt", "grid")  # any other game has a solver of its own
_NEEDS = {
    "further_points": "points",
    "either_value": "values",
    "long_tile_extra": "values",
    "multipliers": "values",
    "bonuses": "values",
}


def _between(least: float, most: float, what: str = "a number") -> Meta:
    return Meta(ge=least, le=most, description=f"{what} from {least} to {most:,}")


def _table_of(entries: str, most: int, example: str) -> Meta:
    return Meta(description=f"a table of {entries} from 0 to {most:,}, such as {{ {example} }}")


_Text = Annotated[str, Meta(pattern=r"\S", description="text in quotes")]
_Length = Annotated[int, _between(1, 999)]
_Points = Annotated[int, _between(0, MAX_POINTS, "a whole number")]
_Multiplier = Annotated[float, _between(0, 100)]
_Count = Annotated[int, _between(0, MAX_CELLS)]
_Weight = Annotated[float, _between(0, MAX_POINTS)]
_Shapes = Annotated[
    str | list[_Text] | dict[str, _Text],  # `_Text` in place of `str` crashes msgspec before 0.23
    Meta(description='a list of shapes, such as ["4x4"], or a table from names to shapes'),
]
_ByLength = Annotated[dict[_Length, _Points], _table_of("lengths and whole numbers", MAX_POINTS, "3 = 1")]
_Values = Annotated[dict[str, _Points], _table_of("letters and whole numbers", MAX_POINTS, "AEI = 1")]
_Multipliers = Annotated[dict[_Length, _Multiplier], _table_of("lengths and numbers", 100, "5 = 1.5")]
_Bonuses = Annotated[dict[str, _Count], _table_of("bonuses and counts", MAX_CELLS, "dl = 2")]
_Dice = Annotated[list[_Text], Meta(min_length=1, description='a list such as ["AAEEGN", "H I M N Qu U"]')]
_Odds = Annotated[dict[str, _Weight], _table_of("tiles and numbers", MAX_POINTS, "A = 8, TH = 1")]


_Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Telltales(Struct, frozen=True, forbid_unknown_fields=True):
    """What shows that a picture is of this game, besides its shapes, values, bonuses and dice."""

    words: tuple[_Text, ...] = ()
    badges: tuple[_Text, ...] = ()
    badge_colours: dict[str, _Colour] = {}
    numbers: Literal["top left", "top right", "bottom left", "bottom right"] | None = None
    multiplied: bool = False
    colours: tuple[_Colour, ...] = ()
    background: tuple[_Colour, ...] = ()
    gaps: bool | None = None
    holes: bool = False


_Telltales = Annotated[
    Telltales,
    Meta(
        description='a table with any of words = ["Play"], badges = ["2L"], numbers = "top right", '
        'badge_colours = { dl = "#7bc6d6" }, '
        'colours or background = ["#e0e0e0"], and multiplied, gaps or holes = true'
    ),
]
_Moves = Annotated[Literal["touching", "sides", "any"], Meta(description='"touching", "sides" or "any"')]


class RulesFile(Struct):
    """The keys of a rules file. One that is left out gets its default in `Rules`."""

    title: _Text | None = None
    game: _Text | None = None
    language: _Text | None = None
    shortest: Annotated[int, _between(1, MAX_CELLS, "a whole number")] | None = None
    seconds: Annotated[float, _between(1, MAX_POINTS)] | None = None
    shapes: _Shapes | None = None
    qu: Annotated[bool, Meta(description="true or false")] | None = None
    moves: _Moves | None = None
    risky_above: Annotated[int, _between(COMMON, UNRANKED, "a rarity")] | None = None

    points: _ByLength | None = None
    further_points: _Points | None = None
    values: _Values | None = None
    either_value: _Points | None = None
    long_tile_extra: _Points | None = None
    multipliers: _Multipliers | None = None
    bonuses: _Bonuses | None = None

    dice: _Dice | None = None
    odds: _Odds | None = None
    most_alike: Annotated[int, _between(1, MAX_POINTS, "a whole number")] | None = None
    pass_over: Annotated[float, _between(0, 0.9)] | None = None

    hints_first: Annotated[bool, Meta(description="true or false")] | None = None
    telltales: _Telltales | None = None


def parse_rules(text: str, path: Path, named_shapes: Mapping[str, str]) -> dict[str, Any]:
    """The fields of `Rules` that a file gives. It may use the `named_shapes` without spelling them out."""
    file = parse_toml(text, path, RulesFile, "points = { 3 = 1 }")
    given = {key: value for key, value in asdict(file).items() if value is not None}
    _check_together(path, given)
    with naming_key(path, "language"):
        language = _language(path, file.language)
    readers: dict[str, Callable[[Any], object]] = {
        "title": str.strip,
        "game": lambda name: games.named(name, RULES_GAMES).name,
        "seconds": _whole_if_possible,
        "shapes": partial(_shapes, named_shapes),
        "qu": partial(_qu, language),
        "values": partial(_values, language),
        "multipliers": _multipliers,
        "bonuses": partial(_with_keys, _bonus),
        "telltales": lambda signs: replace(signs, badge_colours=_with_keys(_bonus, signs.badge_colours)),
        "dice": partial(_dice, language),
        "odds": partial(_odds, language),
    }
    for key in filter(given.__contains__, readers):
        with naming_key(path, key):
            given[key] = readers[key](given[key])
    return {"title": path.stem} | given | {"language": language}


def _check_together(path: Path, given: dict[str, Any]) -> None:
    for key, needed in _NEEDS.items():
        if key in given and not given.get(needed):
            raise InputError(f"{path} has `{key}` but no `{needed}`.", "Add the one or drop the other.")
    if not (given.get("points") or given.get("values")):
        raise InputError(f"{path} has neither `points` nor `values`.", "Add one, as in points = { 3 = 1 }.")
    for key in ("odds", "most_alike"):
        if key in given and "dice" in given:
            raise InputError(f"{path} has both `dice` and `{key}`.", "Keep one way to deal.")


def _language(rules_file: Path, name: str | None) -> Language:
    if name and name.strip().lower().endswith(".toml"):
        return as_language(rules_file.parent / as_path(name.strip()))
    return as_language(name)


def _with_keys(read_key: Callable[[str], str], table: dict[str, T]) -> dict[str, T]:
    read: dict[str, T] = {}
    for key, value in table.items():
        if read_key(key) in read:
            raise InputError(f"{key} comes twice.")
        read[read_key(key)] = value
    return read


def _shapes(named_shapes: Mapping[str, str], given: str | list[str] | dict[str, str]) -> dict[str, str]:
    if not given:
        raise InputError('It needs a shape, as in shapes = ["4x4"].')
    listed = [given] if isinstance(given, str) else given
    table = listed if isinstance(listed, dict) else {shape.strip(): shape for shape in listed}
    shapes = {
        name: named_shapes.get(shape.strip().lower(), shape.strip())
        for name, shape in _with_keys(str.lower, table).items()
    }
    for name, shape in shapes.items():
        try:
            parse_shape(shape, named_shapes)
        except InputError as error:
            raise InputError(f"{name}: {error.cause}", error.way_out) from None
    return shapes


def _qu(language: Language, qu: bool) -> bool:
    if qu and not language.is_word("QU"):
        raise InputError(f"{language.name} has no QU.")
    return qu


def _multipliers(multipliers: dict[int, float]) -> dict[int, float]:
    for multiplier in multipliers.values():
        if not math.isclose(100 * multiplier, round(100 * multiplier)):
            raise InputError(f"{multiplier} may have two decimals at most.")
    return {length: _whole_if_possible(multiplier) for length, multiplier in multipliers.items()}


def _whole_if_possible(number: float) -> float:
    """So that 80 is not shown as 80.0."""
    return int(number) if number.is_integer() else number


def _bonus(name: str) -> str:
    if name.lower() not in BONUSES:
        raise InputError(f"{name!r} must be one of {', '.join(BONUSES)}.")
    return name.lower()


def _tile(language: Language, text: str) -> str:
    tile = language.fold(parse_tile(language.dotted(text)))
    if tile == HOLE or language.foreign_letters(text):
        raise InputError(f"{text} is not in the {language.name} alphabet.", "Name another with `language`.")
    return tile


def _values(language: Language, groups: dict[str, int]) -> dict[str, int]:
    """A key is letters, and longer tiles in parentheses. Qu, or QU alone, is one too, and serves for Q."""
    values: dict[str, int] = {}
    for group, value in groups.items():
        for text in re.findall(r"\(.+?\)|Qu|(?i:\bqu\b)|\S", group):
            if (tile := _tile(language, text)) in values:
                raise InputError(f"{tile} has two values.")
            values[tile] = value
    if "QU" in values:
        values.setdefault("Q", values["QU"])
    if missing := [letter for letter in language.alphabet if letter not in values]:
        way_out = 'QU is one tile. For the two letters, write "Q U".' * ("QU" in values and "U" in missing)
        raise InputError(f"There is no value for {', '.join(missing)}.", way_out)
    return values


def _dice(language: Language, dice: list[str]) -> tuple[tuple[str, ...], ...]:
    sides = (die.split() if " " in die else die for die in map(str.strip, dice))
    return tuple(tuple(_tile(language, side) for side in die) for die in sides)


def _odds(language: Language, table: dict[str, float]) -> dict[str, float]:
    odds = {tile: weight for tile, weight in _with_keys(partial(_tile, language), table).items() if weight}
    if not odds:
        raise InputError("Some tile needs odds above 0.")
    return odds
