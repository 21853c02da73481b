"""Asking a tile reader about a board whose place is known."""

from collections.abc import Sequence

from workbench.core.errors import InputError
from workbench.grid import HOLE
from workbench.vision.appearances import Appearance, Shape, size_of
from workbench.vision.lattice import Lattice
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader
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
