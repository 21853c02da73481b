"""Inkwell, a made-up game to practise on. Its letters are lower-case blackletter, which are often misread."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from workbench.core.errors import InputError
from workbench.core.storage import user_folder
from workbench.grid import Board
from workbench.training.draw import as_png
from workbench.training.labels import LETTERS
from workbench.training.rendered.canvas import Canvas
from workbench.training.tile import as_letter, digest_of
from workbench.training.tileset import TileSet, TileSetLike, as_tile_set
from workbench.vision import Reading
from workbench.vision.appearances import shape_of
from workbench.vision.lattice import Lattice
from workbench.vision.printed.grid import read_marked_grid
from workbench.vision.questions import Pixels

GAME = "inkwell"
SHAPE = (4, 5)

_PITCH = 120
_MARGIN = 1.1
_BLACKLETTER_A = ord("\N{MATHEMATICAL BOLD FRAKTUR SMALL A}")
EXTRA_COMMON_LETTERS = "AAEEEIINOORST"


@dataclass(frozen=True, eq=False, repr=False)
class DemoBoard:
    """A screenshot of Inkwell.

    Attributes:
        picture: Its RGB pixels.
        board: The board that it shows.
        corners: The centres of its top left and bottom right tiles.
        shape: The board's rows and columns.
    """

    picture: Pixels
    board: Board
    corners: tuple[tuple[float, float], ...]
    shape: tuple[int, int] = SHAPE

    def __repr__(self) -> str:
        return f"<Inkwell screenshot: {self.board}>"

    def _repr_png_(self) -> bytes:
        return as_png(self.picture)


def demo_board(seed: int = 0) -> DemoBoard:
    """A screenshot of Inkwell, a made-up game in blackletter, of which `read_board` misreads a few a board.

    Args:
        seed: Each gives other letters, and a slightly different size and light.

    Examples:
        >>> wb.training.demo_board(seed=1).shape
        (4, 5)
    """
    rng = Random(f"{GAME} {seed}")
    rows, columns = SHAPE
    letters = rng.sample([*LETTERS, *EXTRA_COMMON_LETTERS], rows * columns)
    board = Board(tuple(tuple(letters[row * columns :][:columns]) for row in range(rows)))
    canvas = Canvas(SHAPE, _MARGIN, _PITCH, (244, 236, 219))
    canvas.box(((columns - 1) / 2, (rows - 1) / 2), (columns + 0.3, rows + 0.3), 0.2, (222, 205, 172))
    for row, column in board.cells:
        _draw_tile(rng, canvas, column, row, chr(_BLACKLETTER_A + ord(board[row, column]) - ord("A")))

    scale = rng.randint(52, 68) / _PITCH
    size = round(scale * canvas.image.width), round(scale * canvas.image.height)
    picture = np.asarray(canvas.image.resize(size, Image.Resampling.LANCZOS)) * rng.uniform(0.88, 1)
    centres = (canvas.pixel(0, 0), canvas.pixel(columns - 1, rows - 1))
    corners = tuple((round(scale * x - 0.5, 1), round(scale * y - 0.5, 1)) for x, y in centres)
    return DemoBoard(picture.astype(np.uint8), board, corners)


def demo_tiles(folder: TileSetLike = None, labelled: int = 30, unlabelled: int = 0) -> TileSet:
    """A set of Inkwell's tiles to practise on. Asking again adds only the boards that it lacks.

    Args:
        folder: By default `demo-tiles` in your folder, apart from your own set.
        labelled: The number of boards that have their labels.
        unlabelled: The number that wait for them. There can be 1,000 boards in all.
    """
    if min(labelled, unlabelled) < 0 or labelled + unlabelled > 1_000:
        raise InputError(f"Ask for 0 to 1,000 boards in all, not {labelled} and {unlabelled}.")
    tiles = as_tile_set(user_folder() / "demo-tiles" if folder is None else folder)
    known = {tile.digest for tile in (*tiles.labelled, *tiles.unlabelled, *tiles.discarded)}
    for seed in [*range(1, labelled + 1), *range(-unlabelled, 0)]:
        demo = demo_board(seed)
        lattice = Lattice.from_corners(demo.corners, SHAPE)
        crops = zip(lattice.cells, lattice.cut(demo.picture), strict=True)
        if new := [cell for cell, pixels in crops if digest_of(pixels) not in known]:
            labels = demo.board if seed > 0 else None
            tiles.add_reading(_reading(seed, demo.board), labels, new, game=GAME, source="drawn")
    return tiles


@lru_cache(maxsize=32)
def _reading(seed: int, board: Board) -> Reading:
    """A board as it is read between its corners, with a tile in every cell."""
    demo = demo_board(seed)
    reading = read_marked_grid(demo.picture, Lattice.from_corners(demo.corners, SHAPE), shape_of(board.rows))
    return replace(reading, _named={cell: as_letter(reading._named.get(cell)) for cell in board.cells})


def _draw_tile(rng: Random, canvas: Canvas, x: int, y: int, letter: str) -> None:
    shade = rng.randint(-10, 10)
    canvas.box((x, y), 0.88, 0.1, (34 + shade, 48 + shade, 98 + shade))
    for level in (-0.24, -0.08, 0.08, 0.24):
        canvas.line([(x - 0.38, y + level), (x + 0.38, y + level)], 0.016, (86, 104, 164))
    place = canvas.pixel(x + rng.uniform(-0.03, 0.03), y + 0.16 + rng.uniform(-0.02, 0.02))
    ImageDraw.Draw(canvas.image).text(place, letter, (250, 216, 130), _font(), anchor="ms")


@cache
def _font() -> ImageFont.FreeTypeFont:
    import matplotlib

    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/STIXGeneralBol.ttf"), 0.74 * _PITCH)
