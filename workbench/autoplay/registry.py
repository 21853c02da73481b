"""The games that can be watched or played on the screen."""

from workbench import games
from workbench.grid.onscreen.part import LiveGame


def game_named(name: str) -> games.Game:
    return games.named(name, games.having("live"))


def live_part(name: str) -> LiveGame:
    part: LiveGame = game_named(name).load("live").LIVE
    return part
