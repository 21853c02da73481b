"""Which reader the user reads each game with, and whether a new one is better. The shipped one never changes.

A game's reader is `readers/GAME.onnx` in the user's folder. `readers/earlier/` holds those before it, and the
last that was undone.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import write_atomically
from workbench.training.evaluation import Comparison, Model, evaluate
from workbench.training.labels import LETTERS
from workbench.training.rendered import rendered_tiles
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet, TileSetLike, as_tile_set
from workbench.vision import Reader
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.profiles import game_name, game_title, saved_profiles
from workbench.vision.questions import QUESTIONS, description_path, write_model
from workbench.vision.reader import own_reader_path

_log = logging.getLogger(__name__)

_FAR_WORSE = 0.1  # a fall in accuracy
_MOST_TILES = 1_000
_RENDERED = 400


def use_reader(model: Model, game: str, tiles: TileSetLike = None) -> Path:
    """Read a game with this model from now on. `go_back` undoes it.

    A model whose accuracy is over 10 points below that of the reader in use is taken with a warning. It is
    tried on the game's labelled tiles, and for a shipped game on rendered tiles too.

    Args:
        model: A reader, or its file.
        game: A shipped game, or a name for one of your own: "My game" and `mygame` are the same. A new game
            is saved as a profile, which `read_board` then tries on every picture. A profile has one shape,
            and its board must be upright.
        tiles: The set whose last board of that game gives the profile its shape, corners and look. If it has
            none, its last board with no game named does.

    Returns:
        The path of the game's copy of the model.
    """
    tiles = as_tile_set(tiles)
    warning = try_reader(model, game_name(game), tiles.labelled).warning
    own = adopt(model, game, tiles)
    if warning:
        _log.warning("The new reader is worse. %s To undo: workbench tiles back --game %s", warning, own.stem)
    return own


def adopt(model: Model, typed: str, tiles: TileSet) -> Path:
    """`use_reader`, for a caller that has tried the model already."""
    game, reader = game_name(typed), Reader.load(model)
    if game == ANY_GRID.game:
        raise InputError("A reader is for one game.", "Give the game a name of its own.")
    if game not in shipped_games():
        _save_profile(typed, tiles)
    own, content = own_reader_path(game), reader.path.read_bytes()
    if own.exists() and own.read_bytes() != content:
        _copy_model(own, _earlier(game, _earlier_count(game) + 1))
    return write_model(own, content, reader.questions)


def go_back(game: str, *, to_shipped: bool = False) -> Reader:
    """Return to the reader that a game had before, and in the end to the shipped one.

    Args:
        game: The game's name.
        to_shipped: Whether to go all the way at once. That does nothing if the shipped reader is in use.

    Returns:
        The reader now in use.

    Raises:
        InputError: If there is no earlier reader to go back to.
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
    own, count = own_reader_path(game), _earlier_count(game)
    if not own.exists():
        raise InputError(f"{game_title(game)} is read by the shipped reader, so there is none to go back to.")
    try:
        _copy_model(own, _earlier(game, "undone"))
        if count:
            _copy_model(_earlier(game, count), own)
        spent = _earlier(game, count) if count else own
        spent.unlink()
        description_path(spent).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Can't change {own}: {error.strerror}.", "Check its permissions.") from None


def _copy_model(source: Path, target: Path) -> None:
    """Copy a model and its JSON file without opening them, as they may be damaged."""
    if description_path(source).exists():
        write_atomically(description_path(target), description_path(source).read_bytes())
    write_atomically(target, source.read_bytes())


def _earlier(game: str, number: int | str) -> Path:
    return own_reader_path(game).parent / "earlier" / f"{game}-{number}.onnx"


def _earlier_count(game: str) -> int:
    count = 0
    while _earlier(game, count + 1).exists():
        count += 1
    return count


class Trial(NamedTuple):
    """The two readers side by side, what they were tried on, and a warning if the new one is far worse."""

    comparison: Comparison | None
    tried_on: str
    warning: str


def try_reader(model: Model, game: str, tiles: Sequence[Tile], described: str = "labelled tiles") -> Trial:
    """Try a reader on those of the tiles that may be the game's, and on the game's shipped look."""
    own = [tile for tile in tiles if tile.game in (game, None)]
    rendered = _rendered_samples(game) if game in shipped_games() else ()
    groups = {described: own or (() if rendered else tiles), f"rendered {game_title(game)} tiles": rendered}
    trials = []
    for name, group in groups.items():
        if sample := group[:: 1 + len(group) // _MOST_TILES]:
            comparison = Comparison(evaluate(sample, reader_in_use(game)), evaluate(sample, model))
            current, new = comparison.current.accuracy, comparison.new.accuracy
            warning = f"It reads {new:.0%} of the {name} right, and the reader in use {current:.0%}."
            trials.append(Trial(comparison, name, warning if new < current - _FAR_WORSE else ""))
    first = trials[0] if trials else Trial(None, described, "")
    return first._replace(warning=next((trial.warning for trial in trials if trial.warning), ""))


def reader_in_use(game: str) -> Reader:
    """The shipped reader stands in for a damaged one, which the new reader may be about to replace."""
    try:
        return Reader.for_game(game)
    except InputError:
        return Reader.shipped()


@lru_cache(maxsize=4)
def _rendered_samples(game: str) -> tuple[Tile, ...]:
    plain = (QUESTIONS["game"].index(game), 0, 0)  # upright, and not covered
    return tuple(
        Tile(Path(LETTERS[row[0]], "rendered"), pixels, f"rendered {number}")
        for number, (pixels, row) in enumerate(zip(*rendered_tiles(_RENDERED), strict=True))
        if 0 <= row[0] < len(LETTERS) and tuple(row[1:4]) == plain
    )
