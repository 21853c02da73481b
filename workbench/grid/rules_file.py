"""Reading rules from TOML: the shipped presets, and users' own files in the same format."""

import difflib
import math
import os
import tomllib
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, bundled, read_text, user_folder
from workbench.grid.board import Board
from workbench.grid.marks import BONUSES
from workbench.grid.rules import Rules
from workbench.grid.shapes import parse_shape
from workbench.grid.tile import HOLE, parse_tile
from workbench.grid.typed import MAX_CELLS
from workbench.lexicon import Language, as_language

RulesLike = Rules | StrPath | None

MAX_POINTS = 1_000_000

_ABOVE_TABLES = "A setting goes above the first [table]."
_NEEDS = {
    "further_points": "points",
    "either_value": "values",
    "long_tile_extra": "values",
    "multipliers": "values",
    "bonuses": "values",
}


def as_rules(rules: RulesLike = None) -> Rules:
    """What a `rules` argument means: a preset's name, a TOML file, or the name of one in the user's folder.

    With none named, they are those of the first game in games.py.
    """
    if isinstance(rules, Rules):
        return rules
    if rules is None:
        return _shipped()["wordhunt"]
    path, name = as_path(rules), games.plain_name(rules)
    if path.suffix.lower() == ".toml" or isinstance(rules, os.PathLike):
        return _read(path)
    if name in _shipped():
        return _shipped()[name]
    own = _own_files()
    if name in own or os.path.isfile(path):  # noqa: PTH113
        return _read(own.get(name, path))
    raise InputError(
        f"{rules!r} names no rules.", f"Choose from {', '.join([*_shipped(), *own])}, or name a TOML file."
    )


def presets() -> list[Rules]:
    """The shipped rules, the default first."""
    return sorted(_shipped().values(), key=lambda rules: (rules is not as_rules(), rules.name))


def rules_names() -> list[str]:
    """The names that `as_rules` knows: the presets, then the files in the user's `rules` folder."""
    return list(dict.fromkeys([*(rules.name for rules in presets()), *_own_files()]))


def as_shape(shape: str | Board | None, rules: Rules) -> Board:
    """What a `shape` argument means: text for `parse_shape`, a board, or for None the rules' first."""
    if isinstance(shape, Board):
        return shape
    named = {**as_rules().shapes, **rules.shapes}
    return parse_shape(next(iter(rules.shapes)) if shape is None else shape, named)


@cache
def _shipped() -> dict[str, Rules]:
    return {file.stem: _read(file, file.stem) for file in sorted(bundled("data", "rules").glob("*.toml"))}


def _own_files() -> dict[str, Path]:
    return {games.plain_name(file.stem): file for file in sorted((user_folder() / "rules").glob("*.toml"))}


def _read(path: Path, preset: str = "") -> Rules:
    try:
        given = tomllib.loads(unicodedata.normalize("NFKC", read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not TOML: {error}.", "docs/grids.md shows a rules file.") from None

    def field(key: str, read: Callable[[Any], Any]) -> Any:
        try:
            return read(given[key])
        except InputError as error:
            raise InputError(f"{path} has a slip in `{key}`.", str(error)) from None

    language = field("language", partial(_language, path)) if "language" in given else as_language(None)
    readers = _readers(language, bool(preset))
    for key in given:
        if key not in readers:
            near = difflib.get_close_matches(key.lower(), readers, 1)
            way_out = f"Is it `{near[0]}`?" if near else f"The keys are {', '.join(readers)}."
            raise InputError(f"{path} has the unknown key `{key}`.", way_out)
        if key in _NEEDS and not given.get(_NEEDS[key]):
            raise InputError(f"{path} has `{key}` but no `{_NEEDS[key]}`.", "Add the one or drop the other.")
    fields: dict[str, Any] = {"title": path.stem} | {key: field(key, readers[key]) for key in given}
    if not (given.get("points") or given.get("values")):
        raise InputError(f"{path} has neither `points` nor `values`.", "Add one, as in points = { 3 = 1 }.")
    if "dice" in given and (other := next((key for key in ("odds", "most_alike") if key in given), "")):
        raise InputError(f"{path} has both `dice` and `{other}`.", "Keep one way to deal.")
    return Rules(name=path.stem, source=preset or str(path.absolute()), **fields)


def _readers(language: Language, is_preset: bool) -> dict[str, Callable[[Any], Any]]:
    """Each key of the file, with the function that checks its value and converts it."""
    return {
        "title": _text,
        "game": partial(_game, is_preset),
        "language": lambda _: language,
        "shortest": partial(_whole, least=1, most=MAX_CELLS),
        "seconds": partial(_number, least=1),
        "shapes": _shapes,
        "qu": partial(_switch, language),
        "points": partial(_table, _length, _whole),
        "further_points": _whole,
        "values": partial(_values, language),
        "either_value": _whole,
        "long_tile_extra": _whole,
        "multipliers": partial(_table, _length, _multiplier),
        "bonuses": partial(_table, _bonus, partial(_whole, most=MAX_CELLS)),
        "dice": partial(_dice, language),
        "odds": partial(_odds, language),
        "most_alike": partial(_whole, least=1),
        "pass_over": partial(_number, most=0.9),
    }


def _language(rules_file: Path, name: Any) -> Language:
    beside = rules_file.parent / as_path(_text(name))
    return as_language(beside if beside.suffix.lower() == ".toml" else name)


def _game(is_preset: bool, name: Any) -> str:
    """A user's rules can borrow only a preset's game: any other draws its own kind of board."""
    among = games.GAMES if is_preset else dict.fromkeys(each.game for each in presets())
    return games.named(_text(name), among).name


def _text(value: Any) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise InputError(f"It must be text in quotes, not {value!r}.")
    return value.strip()


def _switch(language: Language, value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"It must be true or false, with no quotes, not {value!r}.")
    if value and not language.is_word("QU"):
        raise InputError(f"{language.name} has no QU.")
    return value


def _number(value: Any, least: float = 0, most: float = MAX_POINTS) -> Any:
    if type(value) not in (int, float) or not least <= value <= most:
        raise InputError(f"{value!r} must be a number from {least} to {most:,}, with no quotes.")
    return value


def _whole(value: Any, least: int = 0, most: int = MAX_POINTS) -> int:
    if _number(value, least, most) % 1:
        raise InputError(f"{value!r} must be a whole number.")
    return int(value)


def _multiplier(value: Any) -> float:
    if not math.isclose(100 * _number(value, most=100), round(100 * value)):
        raise InputError(f"{value!r} may have two decimals at most.")
    return value


def _length(key: str) -> int:
    if not (key.isdecimal() and len(key) < 4 and int(key)):
        raise InputError(
            f"{key!r} must be a word's length.",
            _ABOVE_TABLES if key.isidentifier() else "An entry holds until the next one's.",
        )
    return int(key)


def _bonus(key: str) -> str:
    if key.lower() not in BONUSES:
        raise InputError(f"{key!r} must be one of {', '.join(BONUSES)}.")
    return key.lower()


def _table(read_key: Callable[[str], Any], read_value: Callable[[Any], Any], table: Any) -> dict[Any, Any]:
    if not isinstance(table, dict):
        raise InputError(f"It must be a table, written as {{ key = value, key = value }}, not {table!r}.")
    read = {}
    for key, value in table.items():
        if read_key(key) in read:
            raise InputError(f"{key} comes twice.")
        read[read_key(key)] = read_value(value)
    return read


def _shapes(shapes: Any) -> dict[str, str]:
    if isinstance(shapes, str | list):
        shapes = {_text(shape): shape for shape in ([shapes] if isinstance(shapes, str) else shapes)}
    if not (named := _table(str.lower, _text, shapes)):
        raise InputError('It needs a shape, as in shapes = ["4x4"].')
    for name, shape in named.items():
        if shape.isalpha():
            named[name] = as_rules().shapes.get(shape.lower(), shape)
        try:
            parse_shape(named[name], {})
        except InputError as error:
            raise InputError(f"{name}: {error.cause}", error.way_out) from None
    return named


def _tile(language: Language, text: str) -> str:
    tile = language.fold(parse_tile(text))
    if tile == HOLE or tile.strip(f"{language.alphabet}/-"):
        raise InputError(f"{text} is not in the {language.name} alphabet. Name another with `language`.")
    return tile


def _values(language: Language, groups: Any) -> dict[str, int]:
    values: dict[str, int] = {}
    for group, value in _table(str, _whole, groups).items():
        for letter in (_tile(language, character) for character in "".join(group.split())):
            if letter in values:
                raise InputError(f"{letter} has two values.")
            values[letter] = value
    if missing := [letter for letter in language.alphabet if letter not in values]:
        raise InputError(f"There is no value for {', '.join(missing)}.")
    return values


def _dice(language: Language, dice: Any) -> tuple[tuple[str, ...], ...]:
    if not (isinstance(dice, list) and dice):
        raise InputError('It must be a list, as in dice = ["AAEEGN", "H I M N Qu U"].')
    sides = (die.split() if " " in die else die for die in map(_text, dice))
    return tuple(tuple(_tile(language, side) for side in die) for die in sides)


def _odds(language: Language, table: Any) -> dict[str, float]:
    odds = {
        tile: weight for tile, weight in _table(partial(_tile, language), _number, table).items() if weight
    }
    if not odds:
        raise InputError("Some tile needs odds above 0.")
    return odds
