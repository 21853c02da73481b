"""Which reader the user reads each game with. The shipped one never changes.

A game's reader is `readers/GAME.onnx` in the user's folder. `readers/earlier/` holds those before it, and the
last that was undone, each with the profile that went with it.
"""

from dataclasses import replace
from pathlib import Path

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import StrPath, write_atomically
from workbench.grid import as_rules
from workbench.training.evaluation import Model
from workbench.training.teaching import (
    lessons_of,
    lettering_of,
    looks_of,
    profile_of,
    tiles_of,
    without_strays,
)
from workbench.training.tileset import TileSet, TileSetLike, as_tile_set
from workbench.training.trial import try_reader
from workbench.vision import Profile, Reader
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.profiles import game_name, game_title, profile_beside, remove_profile, saved_profiles
from workbench.vision.questions import description_path, write_model
from workbench.vision.reader import own_reader_path


def use_reader(
    model: Model, game: str, tiles: TileSetLike = None, *, rules: StrPath | None = None, force: bool = False
) -> Path:
    """Read a game with this model from now on. `go_back` undoes it.

    On a game of your own, it only mends what `read_board` reads, and only where your labels show that it is
    the better.

    Args:
        model: A reader, or its file.
        game: A shipped game, or a name for one of your own: "My game" and `mygame` are the same. A new game
            is saved as a profile, by which `read_board` knows its pictures.
        tiles: The set whose labelled boards of that game give the profile its sizes and looks. If it has no
            board of the game, those that were kept with no game named do.
        rules: The name or file of your own game's rules. By default each picture shows them, as before.
        force: Whether to use it though it is worse.

    Returns:
        The path of the game's copy of the model.

    Raises:
        InputError: If it is worse: it breaks more of your tiles than it mends, or reads over 10 points fewer
            of them, or of a shipped game's rendered tiles.
    """
    tiles = as_tile_set(tiles)
    if not force:
        try_reader(model, game_name(game), tiles.labelled).refuse_if_worse()
    return adopt(model, game, tiles, rules)


def adopt(model: Model, typed: str, tiles: TileSet, rules: StrPath | None = None) -> Path:
    """`use_reader`, for a caller that has tried the model already."""
    game, reader = game_name(typed), Reader.load(model)
    if game == ANY_GRID.game:
        raise InputError("A reader is for one game.", "Give the game a name of its own.")
    if game in shipped_games() and rules is not None:
        raise InputError(f"{game_title(game)} has its own rules.", "Give rules only for a game of your own.")
    is_shipped = game in shipped_games()
    profile = looks_of(game, tiles.labelled) if is_shipped else _taught_profile(typed, tiles, reader, rules)
    own, content = own_reader_path(game), reader.path.read_bytes()
    if own.exists() and own.read_bytes() != content:
        _put_aside(game, _earlier(game, _earlier_count(game) + 1))
    write_model(own, content, reader.questions)
    _use_profile(game, profile)
    return own


def forget(game: str) -> None:
    """Read every picture as if this game had never been taught. Its tiles, labels and runs are kept.

    Raises:
        InputError: If no such game was taught.
    """
    if not is_taught(game_name(game)):
        taught = [game_title(each) for each in (*shipped_games(), *saved_profiles()) if is_taught(each)]
        way_out = f"Choose from {', '.join(taught)}." if taught else ""
        raise InputError(f"No game named {game!r} has been taught.", way_out)
    go_back(game, to_shipped=True)


def is_taught(game: str) -> bool:
    return own_reader_path(game).exists() or game in saved_profiles()


def go_back(game: str, *, to_shipped: bool = False) -> Reader:
    """Return to the reader that a game had before, and in the end to the shipped one.

    A game of your own is known again by the boards that it was known by then, and in the end by none.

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
        while is_taught(game):
            _go_back(game)
    else:
        _go_back(game)
    return Reader.for_game(game)


def _taught_profile(typed: str, tiles: TileSet, reader: Reader, rules: StrPath | None) -> Profile:
    """A game that has no board under its own name takes those that were kept with no name."""
    game, saved = game_name(typed), saved_profiles()
    boards = tiles._boards(game) or ({} if game in saved else tiles._boards(ANY_GRID.game))
    labelled = without_strays(tiles_of(game, tiles.labelled))
    taught = {tile.board for tile in labelled}.intersection(boards) or boards
    profile = profile_of([board for key, board in boards.items() if key in taught]) or saved.get(game)
    if profile is None:
        raise InputError(
            f"No board of {typed} has been collected, so its shape isn't known.",
            f"Collect one, or choose from {', '.join([*shipped_games(), *saved])}.",
        )
    before = saved.get(game) or profile_beside(_earlier(game, "undone")).read().get(game, profile)
    return replace(
        profile,
        name=game,
        title=profile.title if profile.name == game else typed,  # as it was typed when it was collected
        rules=before.rules if rules is None else _rules_name(rules),
        lessons=lessons_of(reader, labelled),
        lettering=lettering_of(labelled) or profile.lettering,
    )


def _rules_name(rules: StrPath) -> str:
    """What finds these rules again from any folder."""
    loaded = as_rules(rules)
    return str(Path(rules).absolute()) if Path(rules).is_file() else loaded.name


def _go_back(game: str) -> None:
    own, count, profile = own_reader_path(game), _earlier_count(game), _profile_in_use(game)
    if not is_taught(game):
        raise InputError(f"{game_title(game)} is read by the shipped reader, so there is none to go back to.")
    try:
        _put_aside(game, _earlier(game, "undone"))
        spent = _earlier(game, count) if count else own
        before = None
        if count:
            _copy_model(spent, own)
            before = profile_beside(spent).read().get(game)
        if count and profile and game not in shipped_games():  # version 0.1 put no profile aside
            before = replace(before or replace(profile, lessons=None), rules=profile.rules)
        _use_profile(game, before)
        for file in spent, description_path(spent), profile_beside(spent).path:
            file.unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"Can't change {own}: {error.strerror}.", "Check its permissions.") from None


def _put_aside(game: str, target: Path) -> None:
    if own_reader_path(game).exists():
        _copy_model(own_reader_path(game), target)
    _keep_beside(target, _profile_in_use(game))


def _profile_in_use(game: str) -> Profile | None:
    beside = profile_beside(own_reader_path(game))
    return (beside.read() if game in shipped_games() else saved_profiles()).get(game)


def _use_profile(game: str, profile: Profile | None) -> None:
    if game in shipped_games():
        _keep_beside(own_reader_path(game), profile)
    elif profile:
        profile.save()
    else:
        remove_profile(game)


def _keep_beside(model: Path, profile: Profile | None) -> None:
    if profile:
        profile_beside(model).update(lambda _: {profile.name: profile})
    else:
        profile_beside(model).path.unlink(missing_ok=True)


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
