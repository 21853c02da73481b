"""The games that the workbench knows by name."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import bundled, user_folder


class Game(NamedTuple):
    """`name` is what files and options call a game, and `title` what people are shown."""

    name: str
    title: str
    has_board: bool = False
    has_dictionary: bool = True


GAMES = {
    game.name: game
    for game in (
        Game("wordhunt", "Word Hunt", has_board=True),
        Game("spellcast", "SpellCast", has_board=True),
        Game("grid", "Letter grid", has_board=True),
        Game("hangman", "Hangman"),
        Game("antonemo", "Antonemo", has_dictionary=False),
    )
}
BOARD_GAMES = tuple(name for name, game in GAMES.items() if game.has_board)


def plain_name(name: object) -> str:
    """A name without its case, spaces and punctuation: "Word Hunt" gives "wordhunt"."""
    return "".join(filter(str.isalnum, str(name))).lower()


def named(name: object, among: Collection[str] = GAMES) -> Game:
    """The game that a person means by this name."""
    if plain_name(name) not in among:
        raise InputError(f"{name!r} is not a game that this works with.", f"Choose from {', '.join(among)}.")
    return GAMES[plain_name(name)]


@cache
def preset_files() -> dict[str, Path]:
    """The shipped rules files, by name."""
    return _rules_files(bundled("data", "rules"))


def own_rules_files() -> dict[str, Path]:
    """The rules files in the user's folder, by name. Word Hunt's name is kept for the real game."""
    return {name: file for name, file in _rules_files(user_folder() / "rules").items() if name != "wordhunt"}


def _rules_files(folder: Path) -> dict[str, Path]:
    return {plain_name(file.stem): file for file in sorted(folder.glob("*.toml"))}
