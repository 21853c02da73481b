"""Which reader the user reads each game with. The shipped file is never touched."""

import logging
from dataclasses import replace
from pathlib import Path

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import write_atomically
from workbench.training.suggestions import Model
from workbench.training.tileset import TileSet, TileSetLike, as_tile_set
from workbench.training.trial import try_reader
from workbench.vision import Reader
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.profiles import game_name, game_title, saved_profiles
from workbench.vision.reader import own_reader_path

_log = logging.getLogger(__name__)


def use_reader(model: Model, game: str, tiles: TileSetLike = None) -> Path:
    """Read a game with this model from now on, and give the path of its copy. `go_back` undoes it.

    A new game is saved as a profile, with the shape and corners of its last board in `tiles`. A model that
    is far worse than the reader in use is taken all the same, with a warning.
    """
    tiles = as_tile_set(tiles)
    warning = try_reader(model, game_name(game), tiles.labelled).warning
    own = adopt(model, game, tiles)
    if warning:
        _log.warning("The new reader is worse. %s To undo: workbench tiles back --game %s", warning, own.stem)
    return own


def adopt(model: Model, typed: str, tiles: TileSet) -> Path:
    """`use_reader`, for a caller that has tried the model already."""
    game, content = game_name(typed), Reader.load(model).path.read_bytes()
    if game == ANY_GRID.game:
        raise InputError("A reader is for one game.", "Give the game a name of its own.")
    if game not in shipped_games():
        _save_profile(typed, tiles)
    own = own_reader_path(game)
    if own.exists() and (earlier := own.read_bytes()) != content:
        write_atomically(_earlier(game, _depth(game) + 1), earlier)
    return write_atomically(own, content)


def go_back(game: str, *, to_shipped: bool = False) -> Reader:
    """Return to the reader that a game had before, and in the end to the shipped one. Gives that reader.

    `to_shipped` goes all the way at once, and does nothing if the shipped reader is in use.
    """
    game = game_name(game)
    if to_shipped:
        while own_reader_path(game).exists():
            _go_back(game)
    else:
        _go_back(game)
    return Reader.for_game(game)


def _save_profile(typed: str, tiles: TileSet) -> None:
    """A game that has no board under its own name takes the last that was kept with no name."""
    game, saved = game_name(typed), saved_profiles()
    if profile := tiles.last_board(game) or (game not in saved and tiles.last_board(ANY_GRID.game)):
        # The name as it was typed when the boards were collected, if they have one.
        title = profile.title if profile.name == game else typed
        replace(profile, name=game, title=title).save()
    elif game not in saved:
        raise InputError(
            f"No board of {typed} has been collected, so its shape isn't known.",
            f"Collect one, or choose from {', '.join([*shipped_games(), *saved])}.",
        )


def _go_back(game: str) -> None:
    own, depth = own_reader_path(game), _depth(game)
    if not own.exists():
        raise InputError(f"{game_title(game)} is read by the shipped reader, so there is none to go back to.")
    try:
        write_atomically(own.parent / "earlier" / f"{game}-undone.onnx", own.read_bytes())
        if depth:
            _earlier(game, depth).replace(own)
        else:
            own.unlink()
    except OSError as error:
        raise SetupError(f"Can't change {own}: {error.strerror}.", "Check its permissions.") from None


def _earlier(game: str, number: int) -> Path:
    return own_reader_path(game).parent / "earlier" / f"{game}-{number}.onnx"


def _depth(game: str) -> int:
    depth = 0
    while _earlier(game, depth + 1).exists():
        depth += 1
    return depth
