"""The one list of games. It imports none of them: a tool loads the part that it needs, at first use."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from workbench.errors import InputError


@dataclass(frozen=True)
class Game:
    """A game's folder, and the parts of it that tools may ask for. docs/architecture.md describes each."""

    name: str
    title: str
    parts: tuple[str, ...]
    has_dictionary: bool = True

    def load(self, part: str) -> ModuleType:
        return import_module(f"workbench.{self.name}.{part}")


GAMES = (
    Game("wordhunt", "Word Hunt", ("cli", "appearance", "viewing", "live")),
    Game("spellcast", "SpellCast", ("cli", "appearance", "viewing", "live")),
    Game("grid", "Letter grid", ("appearance", "viewing", "live")),
    Game("hangman", "Hangman", ("cli",)),
    Game("antonemo", "Antonemo", ("cli",), has_dictionary=False),
)


def having(part: str) -> tuple[Game, ...]:
    return tuple(game for game in GAMES if part in game.parts)


def plain_name(name: object) -> str:
    """A name without its case, spaces and punctuation: "Word Hunt" gives "wordhunt"."""
    return "".join(filter(str.isalnum, str(name))).lower()


def named(name: object, among: tuple[Game, ...] = GAMES) -> Game:
    """The game that a person means by this name."""
    for game in among:
        if game.name == plain_name(name):
            return game
    choices = ", ".join(game.name for game in among)
    raise InputError(f"{name!r} is not a game that this works with.", f"Choose from {choices}.")
