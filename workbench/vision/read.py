"""From a picture to a board."""

import dataclasses
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.errors import InputError, NoBoardError
from workbench.grid import HOLE
from workbench.grid.board import TUTORIAL_ROWS
from workbench.storage import StrPath
from workbench.vision.judge import has_own_mark, judge
from workbench.vision.lattice import Lattice
from workbench.vision.picture import PictureLike, load_picture, picture_name
from workbench.vision.profiles import Profile, game_title, saved_profiles
from workbench.vision.questions import NO_LETTER, Pixels
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.search import search
from workbench.vision.skins import SKINS, Skin, skin_named

_SECOND_LOOK = 0.99
_WAYS_OUT = "Mark its corner tiles in the viewer, or type its letters (--grid on the command line)."


class StartScreenError(NoBoardError):
    """The picture shows Word Hunt's tutorial board, which lies at `lattice`."""

    def __init__(self, message: str, lattice: Lattice | None = None) -> None:
        super().__init__(message)
        self.lattice = lattice


def read_board(
    image: PictureLike,
    game: str | None = None,
    *,
    corners: Sequence[Sequence[float]] | None = None,
    shape: Sequence[int] | Sequence[str] | None = None,
    model: StrPath | Reader | None = None,
    profile: str | Profile | None = None,
) -> Reading:
    """Find a Word Hunt or SpellCast board anywhere in a picture, and read it.

    `image` is a path, bytes, an RGB array or a Pillow image. `game` rules the other game out. For a board
    that isn't found, give `corners`, the (x, y) of the centres of its top left and bottom right tiles or of
    all four corner tiles, and its `shape`: (rows, columns), or rows of `#` with `.` for a hole. `model` is a
    reader's file, to use in place of the usual one. `profile` names a game of the user's own, which is read
    as a Word Hunt board.
    """
    if profile is not None:
        if game or corners is not None or shape is not None:
            raise InputError("A profile holds its own game, corners and shape. Leave those out.")
        return _profiled(load_picture(image), Profile.load(profile), model, picture_name(image))
    skins = [skin_named(game)] if game else list(SKINS.values())
    if shape is not None:
        skins = [dataclasses.replace(skin, shapes=(_outline(shape),)) for skin in skins]
    readers = {skin: Reader.load(model) if model else Reader.for_game(skin.game) for skin in skins}
    picture = load_picture(image, whole=corners is not None)
    if corners is None:
        reading = _found(picture, readers, picture_name(image))
    else:
        reading = _marked(picture, readers, corners)
    return _second_look(reading)


def _second_look(reading: Reading) -> Reading:
    return reading.reread(cell for cell, chance in reading.confidence.items() if chance < _SECOND_LOOK)


def _found(picture: Pixels, readers: dict[Skin, Reader], name: str) -> Reading:
    games: list[Reading] = []
    passed_over: list[Reading] = []
    for readings in _boards(picture, readers):
        found_before = bool(games)
        for reading in readings:
            (passed_over if _is_tutorial(reading) or _is_ours(reading) else games).append(reading)
        # One finer look finds a smaller second board, where the first leaves room for one.
        if found_before or any(_fills_the_width(game) for game in games):
            break
    if games:
        best, *others = sorted(games, key=_prominence, reverse=True)
        return dataclasses.replace(best, others=tuple(other for other in others if other.board != best.board))

    if tutorial := next((r for r in passed_over if _is_tutorial(r) and not _is_ours(r)), None):
        message = f"{name} shows the start screen, and no board yet. Press Start first, or type the letters."
        raise StartScreenError(message, tutorial.lattice)
    if passed_over:
        raise NoBoardError(f"{name} shows the workbench's own drawing, and no board of a game. {_WAYS_OUT}")
    wanted = " or ".join(skin.title for skin in readers)
    own = " or ".join(saved_profiles())
    profiles = f" For a game of your own, name its profile: {own}." if own else ""
    raise NoBoardError(f"{name} shows no {wanted} board that could be found. {_WAYS_OUT}{profiles}")


def _boards(picture: Pixels, readers: dict[Skin, Reader]) -> Iterator[list[Reading]]:
    """The boards that each finer look adds."""
    known: list[Reading] = []
    for candidates in search(picture):
        before = len(known)
        for candidate in sorted(candidates, key=lambda candidate: -len(candidate.seen)):
            middle = candidate.lattice.corners.mean(axis=0)
            if not any(reading.lattice.contains(middle) for reading in known):
                known += filter(None, [judge(picture, candidate, readers)])
        yield known[before:]


def _marked(picture: Pixels, readers: dict[Skin, Reader], corners: Sequence[Sequence[float]]) -> Reading:
    """The board between these corners, in whichever of the allowed shapes and games reads best."""
    readings = []
    for skin, reader in readers.items():
        for shape in skin.shapes:
            lattice = Lattice.from_corners(corners, (len(shape), len(shape[0])))
            if (lattice.corners.mean(axis=0) % picture.shape[1::-1] != lattice.corners.mean(axis=0)).any():
                height, width = picture.shape[:2]
                raise InputError(f"Those corners are outside the picture, which is {width}×{height} pixels.")
            cells = tuple(cell for cell in lattice.cells if shape[cell.row][cell.column] != HOLE)
            readings.append(
                Reading(skin.game, picture, lattice, cells, reader.ask(lattice.cut(picture, cells)), reader)
            )

    def fit(reading: Reading) -> float:
        answers = reading._answers
        return float((answers.confidence("letter") - 0.5).sum() + answers.of("game", reading.game).sum() / 4)

    return max(readings, key=fit)


def _profiled(picture: Pixels, profile: Profile, model: StrPath | Reader | None, name: str) -> Reading:
    skin = dataclasses.replace(SKINS.get(profile.name, SKINS["wordhunt"]), shapes=(profile.shape,))
    reader = Reader.load(model) if model else Reader.for_game(profile.name)
    for corners in profile.places_in(picture):
        reading = _marked(picture, {skin: reader}, corners)
        if reading._answers.of("letter", NO_LETTER).mean() < 0.5 and not _is_ours(reading):
            return _second_look(reading)
    raise NoBoardError(f"{name} shows no {game_title(profile.name)} board that could be found. {_WAYS_OUT}")


def _outline(shape: Sequence[int] | Sequence[str]) -> tuple[str, ...]:
    match shape:
        case [int() | np.integer() as rows, int() | np.integer() as columns] if min(rows, columns) >= 2:
            Lattice.from_corners([(0, 0), (99, 99)], (rows, columns))
            return ("#" * columns,) * rows
        case [str() as first, _, *_] if all(isinstance(row, str) and len(row) == len(first) for row in shape):
            return tuple(map(str, shape))
    raise InputError(f"{shape!r} is not a shape. Give (rows, columns), or rows of # with . for a hole.")


def _prominence(reading: Reading) -> float:
    """Of two boards, the game is likelier the larger, and the one that looks more like it."""
    return reading.lattice.pitch * float(reading._answers.of("game", reading.game).mean()) ** 4


def _fills_the_width(reading: Reading) -> bool:
    return bool(np.ptp(reading.lattice.corners[:, 0]) > reading.picture.shape[1] / 2)


def _is_ours(reading: Reading) -> bool:
    return has_own_mark(reading.picture, reading.lattice)


def _is_tutorial(reading: Reading) -> bool:
    """Its animated swipe may hide a few of the letters."""
    letters, tutorial = "".join(reading.board.rows), "".join(TUTORIAL_ROWS)
    if len(letters) != len(tutorial):
        return False
    wrong = {cell for cell, a, b in zip(reading.lattice.cells, letters, tutorial, strict=True) if a != b}
    return len(wrong) <= 6 and len(wrong - set(reading.unsure)) <= 2
