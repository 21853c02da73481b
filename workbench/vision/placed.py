"""Reading a board whose place is known: the user marked it, or it is a game that the user taught."""

import dataclasses
from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np

from workbench.core.errors import InputError
from workbench.grid import HOLE
from workbench.vision.appearances import ANY_GRID, Appearance, Shape, shipped_games, size_of
from workbench.vision.lattice import Lattice
from workbench.vision.profiles import Profile, has_look
from workbench.vision.questions import NO_LETTER, Pixels
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.scoring import TileBoard, tile_board

Corners = Sequence[Sequence[float]]


def lattice_between(picture: Pixels, corners: Corners, shape: Shape) -> Lattice:
    """The lattice of this shape whose corner tiles the user marked."""
    lattice = Lattice.from_corners(corners, size_of(shape))
    (x, y), (height, width) = lattice.corners.mean(axis=0), picture.shape[:2]
    if not (0 <= x < width and 0 <= y < height):
        cause = f"Those corners are outside the picture, which is {width}×{height} pixels."
        raise InputError(cause, "Give each as (x, y), from the top left.")
    return lattice


def read_at(
    picture: Pixels, lattice: Lattice, shape: Shape, appearance: Appearance, reader: Reader
) -> TileBoard:
    """The board that a tile reader makes of these cells, whatever is in them."""
    cells = [cell for cell in lattice.cells if shape[cell.row][cell.column] != HOLE]
    return tile_board(picture, lattice, cells, appearance, reader, reader.ask(lattice.cut(picture, cells)))


def best_between(picture: Pixels, corners: Corners, readers: dict[Appearance, Reader]) -> TileBoard:
    """The board between these corners, in whichever of these games and their shapes reads best."""
    boards = [
        read_at(picture, lattice_between(picture, corners, shape), shape, appearance, reader)
        for appearance, reader in readers.items()
        for shape in appearance.shapes
    ]
    return max(boards, key=lambda each: (each.answers.confidence("letter") - 0.5 + each.likeness / 4).sum())


def read_taught(picture: Pixels, lattice: Lattice, profile: Profile, reader: Reader) -> TileBoard:
    """A profile's board. Training keeps profiles of the shipped games too, and those stay what they are."""
    appearance = shipped_games().get(profile.name, ANY_GRID)
    board = read_at(picture, lattice, profile.shape, appearance, reader)
    own = profile if appearance is ANY_GRID else None
    return board._replace(reading=dataclasses.replace(board.reading, profile=own))


def named_game_at(picture: Pixels, lattice: Lattice, profile: Profile, reader: Reader) -> Reading | None:
    """The board of a game that the user asked for. Any letters in its shape will do, whatever their look."""
    if lattice.shape != size_of(profile.shape):
        return None
    board = read_taught(picture, lattice, profile, reader)
    has_letters = board.answers.of("letter", NO_LETTER).mean() < 0.5
    return board.reading if has_letters and not board.has_own_mark else None


def taught_game_at(picture: Pixels, places: Sequence[Lattice], profiles: Iterable[Profile]) -> Reading | None:
    """The board of whichever of the user's games is recognised at one of these places."""
    boards = []
    for profile, lattice in product(profiles, places):
        has_shape = lattice.shape == size_of(profile.shape)
        if has_shape and (not profile.look or has_look(picture, lattice, profile.look)):
            board = read_taught(picture, lattice, profile, Reader.for_game(profile.name))
            if _is_recognised(board, profile) and not board.has_own_mark:
                boards.append(board)
    return max(boards, key=lambda each: each.legibility).reading if boards else None


def _is_recognised(board: TileBoard, profile: Profile) -> bool:
    """A profile that was saved with no look is known by its place, or by tiles that only its reader knows."""
    if profile.look:
        return board.legibility > 0.6
    if board.legibility < 0.85:
        return False
    picture, lattice = board.reading.picture, board.reading.lattice
    usual = profile.usual_place(picture)
    if usual and np.abs(usual.corners - lattice.corners).max() < 0.2 * lattice.pitch:
        return True
    by_shipped_reader = read_at(picture, lattice, profile.shape, ANY_GRID, Reader.shipped())
    return board.legibility > by_shipped_reader.legibility + 0.15
