"""The games that can be read, as the list of games gives them."""

from functools import cache

from workbench import games
from workbench.grid.appearance import APPEARANCE as ANY_GRID
from workbench.grid.appearance import Appearance

__all__ = ["ANY_GRID", "appearance_of", "shipped_games"]


def appearance_of(game: str) -> Appearance:
    """The appearance of a game, by its name in any spelling."""
    return games.named(game, games.having("appearance")).load("appearance").APPEARANCE


@cache
def shipped_games() -> dict[str, Appearance]:
    """The games that the shipped tile reader knows by sight."""
    everything = (appearance_of(game.name) for game in games.having("appearance"))
    return {appearance.game: appearance for appearance in everything if appearance.shapes}
