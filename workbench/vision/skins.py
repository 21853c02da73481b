"""Old names, kept until their last users have moved to `appearances` and `games`."""

from types import SimpleNamespace
from typing import Any

from workbench import games
from workbench.vision.appearances import shipped_games

SKINS: dict[str, Any] = {
    name: SimpleNamespace(**vars(appearance), title=games.named(name).title)
    for name, appearance in shipped_games().items()
}


def skin_named(game: str) -> Any:
    return SKINS[games.named(game, tuple(map(games.named, SKINS))).name]
