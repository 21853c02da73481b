"""The games that can be watched or played on the screen: the shipped ones, and those that the user taught."""

from typing import NamedTuple

from workbench.autoplay import grids, spellcast, wordhunt
from workbench.autoplay.part import LiveGame
from workbench.core import games
from workbench.core.errors import InputError
from workbench.vision.profiles import saved_profiles

_PARTS = {"wordhunt": wordhunt.LIVE, "spellcast": spellcast.LIVE, "grid": grids.LIVE}


class ScreenGame(NamedTuple):
    name: str
    title: str
    part: LiveGame


def screen_games() -> list[ScreenGame]:
    shipped = {name: ScreenGame(name, games.GAMES[name].title, part) for name, part in _PARTS.items()}
    own = (profile for profile in saved_profiles().values() if profile.name not in shipped)
    return [*shipped.values(), *(ScreenGame(each.name, each.title, shipped["grid"].part) for each in own)]


def game_named(name: str) -> ScreenGame:
    known = screen_games()
    for game in known:
        if games.plain_name(name) in (game.name, games.plain_name(game.title)):
            return game
    choices = ", ".join(game.name for game in known)
    raise InputError(f"{name!r} is not a game that can be watched.", f"Choose from {choices}.")
