"""From a picture to a board."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from workbench import games
from workbench.errors import InputError, NoBoardError
from workbench.grid import HOLE
from workbench.grid.appearance import Appearance, Shape
from workbench.storage import StrPath
from workbench.vision.appearances import ANY_GRID, appearance_of, shipped_games
from workbench.vision.judge import Judged, has_own_mark, judge
from workbench.vision.lattice import Lattice
from workbench.vision.naming import name_tiles
from workbench.vision.picture import PictureLike, load_picture, picture_name
from workbench.vision.profiles import Profile, game_title, saved_profiles
from workbench.vision.questions import NO_LETTER, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.reading import Reading
from workbench.vision.search import search

Corners = Sequence[Sequence[float]]

_SECOND_LOOK = 0.99
_WAY_OUT = "Mark its corner tiles in the viewer, or type its letters (--grid on the command line)."


class StartScreenError(NoBoardError):
    """The picture shows the tutorial board of a game's start screen, which lies at `lattice`."""

    def __init__(self, cause: str, way_out: str = "", lattice: Lattice | None = None) -> None:
        super().__init__(cause, way_out)
        self.lattice = lattice


def read_board(
    image: PictureLike,
    game: str | None = None,
    *,
    corners: Corners | None = None,
    shape: Sequence[int] | Sequence[str] | None = None,
    model: StrPath | Reader | None = None,
    profile: str | Profile | None = None,
) -> Reading:
    """Find a board anywhere in a picture, and read it."""
    if game and games.plain_name(game) in saved_profiles() and profile is None:
        game, profile = None, game
    outline = None if shape is None else _outline(shape)
    if profile is not None:
        if game:
            raise InputError("A profile is a game of its own.", "Give either `game` or `profile`.")
        own, picture = Profile.load(profile), load_picture(image, whole=corners is not None)
        reader = Reader.load(model) if model else Reader.for_game(own.name)
        return _profiled(picture, own, reader, corners, outline, picture_name(image))
    appearances = [appearance_of(game)] if game else list(shipped_games().values())
    if outline:
        appearances = [dataclasses.replace(each, shapes=(outline,)) for each in appearances]
    readers = {each: Reader.load(model) if model else Reader.for_game(each.game) for each in appearances}
    picture = load_picture(image, whole=corners is not None)
    if corners is None:
        reading = _found(picture, readers, picture_name(image))
    else:
        reading = _marked(picture, readers, corners)
    return _second_look(reading)


def read_again(reading: Reading, picture: Pixels, corners: Corners) -> Reading:
    """The same game's board in a newer picture, between the centres of these corner tiles."""
    game = None if reading.profile else reading.game
    shape = reading.board.rows
    return read_board(
        picture, game, corners=corners, shape=shape, model=reading.reader, profile=reading.profile
    )


def _second_look(reading: Reading) -> Reading:
    return reading.reread(cell for cell, chance in reading.confidence.items() if chance < _SECOND_LOOK)


def _found(picture: Pixels, readers: dict[Appearance, Reader], name: str) -> Reading:
    boards: list[Judged] = []
    passed_over: list[Reading] = []
    for found in _boards(picture, readers):
        found_before = bool(boards)
        for each in found:
            if _is_tutorial(each.reading) or _is_ours(each.reading):
                passed_over.append(each.reading)
            else:
                boards.append(each)
        # One finer look finds a smaller second board, where the first leaves room for one.
        if found_before or any(_fills_the_width(each.reading) for each in boards):
            break
    if boards:
        best, *others = (each.reading for each in sorted(boards, key=_prominence, reverse=True))
        return dataclasses.replace(best, others=tuple(other for other in others if other.board != best.board))

    if tutorial := next((r for r in passed_over if _is_tutorial(r) and not _is_ours(r)), None):
        cause = f"{name} shows the start screen, and no board yet."
        raise StartScreenError(cause, "Press Start first, or type the letters.", tutorial.lattice)
    if passed_over:
        raise NoBoardError(f"{name} shows the workbench's own drawing, and no board of a game.", _WAY_OUT)
    wanted = " or ".join(game_title(each.game) for each in readers)
    own = " or ".join(saved_profiles())
    profiles = f" For a game of your own, name its profile: {own}." if own else ""
    raise NoBoardError(f"{name} shows no {wanted} board that could be found.", _WAY_OUT + profiles)


def _boards(picture: Pixels, readers: dict[Appearance, Reader]) -> Iterator[list[Judged]]:
    """The boards that each finer look adds."""
    known: list[Judged] = []
    for candidates in search(picture):
        before = len(known)
        for candidate in sorted(candidates, key=lambda candidate: -len(candidate.seen)):
            middle = candidate.lattice.corners.mean(axis=0)
            if not any(each.reading.lattice.contains(middle) for each in known):
                known += filter(None, [judge(picture, candidate, readers)])
        yield known[before:]


def _marked(picture: Pixels, readers: dict[Appearance, Reader], corners: Corners) -> Reading:
    """The board between these corners, in whichever of the allowed shapes and games reads best."""
    fits = []
    for appearance, reader in readers.items():
        for shape in appearance.shapes:
            reading, answers = _read_at(picture, _between(picture, corners, shape), shape, appearance, reader)
            fit = (answers.confidence("letter") - 0.5).sum() + answers.of("game", reading.game).sum() / 4
            fits.append((fit, reading))
    return max(fits, key=lambda pair: pair[0])[1]


def _between(picture: Pixels, corners: Corners, shape: Shape) -> Lattice:
    lattice = Lattice.from_corners(corners, (len(shape), len(shape[0])))
    (x, y), (height, width) = lattice.corners.mean(axis=0), picture.shape[:2]
    if not (0 <= x < width and 0 <= y < height):
        raise InputError(f"Those corners are outside the picture, which is {width}×{height} pixels.")
    return lattice


def _read_at(
    picture: Pixels, lattice: Lattice, shape: Shape, appearance: Appearance, reader: Reader
) -> tuple[Reading, Answers]:
    cells = [cell for cell in lattice.cells if shape[cell.row][cell.column] != HOLE]
    answers = reader.ask(lattice.cut(picture, cells))
    named = name_tiles(picture, lattice, cells, appearance, answers)
    return Reading(appearance.game, picture, lattice, named, reader), answers


def _profiled(
    picture: Pixels, profile: Profile, reader: Reader, corners: Corners | None, shape: Shape | None, name: str
) -> Reading:
    shape = shape or profile.shape
    appearance = shipped_games().get(profile.name, ANY_GRID)
    places: Iterable[Lattice | None]
    if corners is not None:
        places = [_between(picture, corners, shape)]
    else:
        places = [
            *(each.lattice for found in search(picture) for each in found),
            profile.usual_place(picture),
        ]
    for lattice in places:
        if lattice and lattice.shape == (len(shape), len(shape[0])):
            reading, answers = _read_at(picture, lattice, shape, appearance, reader)
            if corners is not None or (
                answers.of("letter", NO_LETTER).mean() < 0.5 and not _is_ours(reading)
            ):
                return _second_look(
                    dataclasses.replace(reading, profile=profile if appearance is ANY_GRID else None)
                )
    raise NoBoardError(f"{name} shows no {game_title(profile.name)} board that could be found.", _WAY_OUT)


def _outline(shape: Sequence[int] | Sequence[str]) -> Shape:
    match shape:
        case [int() | np.integer() as rows, int() | np.integer() as columns] if min(rows, columns) >= 2:
            Lattice.from_corners([(0, 0), (99, 99)], (rows, columns))
            return ("#" * columns,) * rows
        case [str() as first, _, *_] if all(isinstance(row, str) and len(row) == len(first) for row in shape):
            return tuple(map(str, shape))
    raise InputError(f"{shape!r} is not a shape.", "Give (rows, columns), or rows of # with . for a hole.")


def _prominence(board: Judged) -> float:
    """Of two boards, the game is likelier the larger, and the one that looks more like it."""
    return board.reading.lattice.pitch * board.likeness**4


def _fills_the_width(reading: Reading) -> bool:
    return bool(np.ptp(reading.lattice.corners[:, 0]) > reading.picture.shape[1] / 2)


def _is_ours(reading: Reading) -> bool:
    return has_own_mark(reading.picture, reading.lattice)


def _is_tutorial(reading: Reading) -> bool:
    """Its animated swipe may hide a few of the letters."""
    letters, tutorial = "".join(reading.board.rows), "".join(appearance_of(reading.game).tutorial)
    if len(letters) != len(tutorial):
        return False
    wrong = {cell for cell, a, b in zip(reading.lattice.cells, letters, tutorial, strict=True) if a != b}
    return len(wrong) <= 6 and len(wrong - set(reading.unsure)) <= 2
