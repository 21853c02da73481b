"""From a picture or a recording to a board."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np

from workbench.core import games
from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import StrPath
from workbench.grid import as_rules
from workbench.vision.appearances import ANY_GRID, Shape, appearance_of, shipped_games
from workbench.vision.clearest import clearest
from workbench.vision.finding import WAY_OUT, Wanted, find_board
from workbench.vision.lattice import Lattice
from workbench.vision.picture import PictureLike, load_frames, picture_name
from workbench.vision.placed import (
    Corners,
    best_between,
    lattice_between,
    named_game_at,
    read_taught,
    taught_game_at,
)
from workbench.vision.printed.grid import read_marked_grid
from workbench.vision.printed.letters import search_letters
from workbench.vision.profiles import Profile, game_title, own_reader_note, saved_profiles
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.search import search

_SECOND_LOOK = 0.99


def read_board(
    image: PictureLike,
    game: str | None = None,
    *,
    corners: Corners | None = None,
    shape: Sequence[int] | Sequence[str] | None = None,
    model: StrPath | Reader | None = None,
    profile: str | Profile | None = None,
) -> Reading:
    """Find a board of letters anywhere in a picture or a screen recording, and read it.

    Args:
        image: A path, bytes, an RGB array or a Pillow image.
        game: Look for this game alone: "wordhunt", "spellcast", "grid" for any other, or one of the user's.
        corners: For a board that isn't found, the (x, y) of the centres of its top left and bottom right
            tiles, or of all four corner tiles.
        shape: The board's (rows, columns), or rows of `#` with `.` for a hole.
        model: A tile reader's file, to use in place of the usual one.
        profile: One of the user's games, as `game` may name too.

    Raises:
        NoBoardError: If there is no board. It says what the picture shows instead, if it knows.

    >>> reading = wb.read_board("screenshot.png")
    >>> reading.game, str(reading.board), reading.unsure
    ('wordhunt', 'WORA GDEN AMTS PILE', ())
    """
    if game and profile is not None:
        raise InputError("A profile is a game of its own.", "Give either `game` or `profile`.")
    outline, reader = None if shape is None else _outline(shape), Reader.load(model) if model else None
    profiles = {} if game in shipped_games() else saved_profiles()
    if games.plain_name(game or "") in profiles:
        game, profile = None, game

    read: Callable[[Pixels], Reading]
    if profile is not None:
        own = Profile.load(profile)
        own = dataclasses.replace(own, shape=outline or own.shape)
        read = partial(_taught, own, reader or Reader.for_game(own.name), corners, picture_name(image))
    else:
        wanted = _wanted(game, outline, reader, () if game or reader else tuple(profiles.values()))
        if corners is None:
            read = partial(find_board, wanted=wanted, name=picture_name(image))
        else:
            read = partial(_marked, wanted, corners, outline, reader is not None)

    frames = load_frames(image, whole=corners is not None)
    reading = clearest(frames, lambda picture: _second_look(read(picture)))
    return _with_notes(reading, game)


def read_again(reading: Reading, picture: Pixels, corners: Corners) -> Reading:
    """The same game's board in a newer picture, between the centres of these corner tiles."""
    game, shape = None if reading.profile else reading.game, reading.board.rows
    return read_board(
        picture, game, corners=corners, shape=shape, model=reading.reader, profile=reading.profile
    )


def _wanted(
    game: str | None, shape: Shape | None, reader: Reader | None, profiles: tuple[Profile, ...]
) -> Wanted:
    appearances = [appearance_of(game)] if game else list(shipped_games().values())
    any_grid = not game or appearances == [ANY_GRID]
    if appearances == [ANY_GRID] and not (reader and shape):
        appearances = []
    if shape:
        appearances = [dataclasses.replace(each, shapes=(shape,)) for each in appearances]
    readers = {each: reader or Reader.for_game(each.game) for each in appearances}
    return Wanted(readers, profiles, any_grid, (len(shape), len(shape[0])) if shape else None)


def _marked(
    wanted: Wanted, corners: Corners, shape: Shape | None, is_model_named: bool, picture: Pixels
) -> Reading:
    if not wanted.readers and shape is None:
        raise InputError("A grid's shape can't be told from its corners.", "Give its rows and columns too.")
    board = best_between(picture, corners, wanted.readers) if wanted.readers else None
    if board and (board.is_convincing or is_model_named or not wanted.any_grid):
        return board.reading
    shapes = [shape] if shape else [profile.shape for profile in wanted.profiles]
    places = [lattice_between(picture, corners, each) for each in shapes]
    if taught := taught_game_at(picture, places, wanted.profiles):
        return taught
    if board and not shape:
        return read_marked_grid(picture, board.reading.lattice, board.reading.board.rows)
    return read_marked_grid(picture, places[0], shapes[0])


def _taught(profile: Profile, reader: Reader, corners: Corners | None, name: str, picture: Pixels) -> Reading:
    if corners is not None:
        return read_taught(picture, lattice_between(picture, corners, profile.shape), profile, reader).reading
    if reading := named_game_at(picture, _places(picture, profile), profile, reader):
        return reading
    raise NoBoardError(f"{name} shows no {game_title(profile.name)} board that could be found.", WAY_OUT)


def _places(picture: Pixels, profile: Profile) -> Iterator[Lattice | None]:
    """Where a game's board may be: on any lattice of tiles, where it was before, or on one of letters."""
    yield from (lattice for lattice, _ in chain.from_iterable(search(picture)))
    yield profile.usual_place(picture)
    yield from (lattice for (lattice, _), _ in chain.from_iterable(search_letters(picture)))


def _second_look(reading: Reading) -> Reading:
    return reading.reread(cell for cell, chance in reading.confidence.items() if chance < _SECOND_LOOK)


def _with_notes(reading: Reading, asked_for: str | None) -> Reading:
    notes = reading.notes
    if asked_for and appearance_of(asked_for).game != reading.game:
        notes += (f"This is another game's board, not {game_title(appearance_of(asked_for).game)}'s.",)
    own_reader = own_reader_note(reading.profile.name if reading.profile else reading.game, reading.reader)
    if own_reader and len(reading.unsure) > len(reading.confidence) / 4:
        notes += (f"Many tiles are in doubt. {own_reader}",)
    if reading.rules_are_guessed:
        notes += (f"The rules are a guess: {as_rules(reading.rules).title}.",)
    return dataclasses.replace(reading, notes=notes) if notes else reading


def _outline(shape: Sequence[int] | Sequence[str]) -> Shape:
    match shape:
        case [int() | np.integer() as rows, int() | np.integer() as columns] if min(rows, columns) >= 2:
            Lattice.from_corners([(0, 0), (99, 99)], (rows, columns))  # refuses a shape that is too large
            return ("#" * columns,) * rows
        case [str() as first, _, *_] if all(isinstance(row, str) and len(row) == len(first) for row in shape):
            return tuple(map(str, shape))
    raise InputError(f"{shape!r} is not a shape.", "Give (rows, columns), or rows of # with . for a hole.")
