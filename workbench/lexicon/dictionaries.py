"""The names that word edits are kept under: a game, a preset such as "ruzzle", or a file such as "ours.toml".

A rules file goes by its name without its folder, so that its edits survive a move.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.storage import as_path, read_text
from workbench.core.toml import read_toml

GAMES = {game.name: game.title for game in games.GAMES.values() if game.has_dictionary}
_SUFFIX = ".toml"


class DictionaryName(str):
    """A name that is known to be right, and so is not looked up again: its file may be anywhere, or gone."""

    __slots__ = ()


def of_rules(source: str, game: str) -> DictionaryName:
    """That of a preset's name or a rules file's path. A file that says it is Word Hunt has Word Hunt's."""
    if source in games.preset_files():
        return DictionaryName(source)
    return DictionaryName(_file_name(source) if game == "grid" else game)


def named(game: object, edited: Callable[[], list[str | None]]) -> DictionaryName:
    """The one that a person means. The names that `edited` gives may belong to files that have gone."""
    name = games.plain_name(game)
    if name in (own := games.own_rules_files()) and name not in GAMES:
        return _of_file(own[name])
    if name in GAMES or name in games.preset_files():
        return DictionaryName(name)
    if isinstance(game, str | os.PathLike):
        if os.path.isfile(path := as_path(game)):  # noqa: PTH113
            return _of_file(path)
        if (file_name := _file_name(path)) in (*edited(), *map(_file_name, own.values())):
            return DictionaryName(file_name)
    choices = ", ".join(dict.fromkeys([*GAMES, *games.preset_files(), *own]))
    raise InputError(
        f"{game!r} is not a game that has a dictionary.", f"Choose from {choices}, or name a rules file."
    )


def stored(name: str) -> DictionaryName:
    """A name from the user's file of edits. It need not exist any more, and may have been typed by hand."""
    return DictionaryName(name if name.endswith(_SUFFIX) else games.plain_name(name))


def reaching(name: str | None) -> set[str | None]:
    """Whose edits hold in this dictionary: its own, those for all games, and for rules those of "grid"."""
    return {None, name} if name is None or name in GAMES else {None, name, "grid"}


def title(name: str) -> str:
    return GAMES.get(name) or (_preset_title(name) if name in games.preset_files() else name)


def on_offer() -> list[DictionaryName]:
    """The games, the presets, and the rules files in the user's folder."""
    own = map(_of_file, games.own_rules_files().values())
    return list(map(DictionaryName, dict.fromkeys([*GAMES, *games.preset_files(), *own])))


def _file_name(path: str | Path) -> str:
    return games.plain_name(Path(path).stem) + _SUFFIX


def _of_file(path: Path) -> DictionaryName:
    game = None
    with suppress(InputError):  # a mistake is told when the rules are used
        game = games.plain_name(read_toml(read_text(path), path).get("game"))
    return of_rules(str(path.absolute()), "wordhunt" if game == "wordhunt" else "grid")


@cache
def _preset_title(name: str) -> str:
    file = games.preset_files()[name]
    return str(read_toml(read_text(file), file)["title"])
