"""A picture with the grid that was found in it, and the stages of reading it."""

import base64
import io
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from workbench.grid import Cell
from workbench.grid.draw.board import OWN_MARK_FILL, OWN_MARK_RADIUS, board_size, draw_board
from workbench.ui.svg import FAINT, INK, ORANGE, Markup, Svg, join, picture, place, tag, text

if TYPE_CHECKING:
    from workbench.vision.lattice import Lattice
    from workbench.vision.questions import Pixels
    from workbench.vision.reading import Reading


def embedded(
    pixels: "Pixels", x: float, y: float, width: float, height: float, **attributes: object
) -> Markup:
    """Pixels as part of a picture, kept at no more than twice the size that they are shown at."""
    from PIL import Image

    image = Image.fromarray(pixels)
    image.thumbnail((max(1, round(2 * width)), max(1, round(2 * height))))
    kind = "png" if image.mode == "L" or image.width < 100 else "jpeg"
    file = io.BytesIO()
    image.save(file, kind, quality=82)
    address = f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
    return tag(
        "image", href=address, x=x, y=y, width=width, height=height, preserveAspectRatio="none", **attributes
    )


def draw_reading(reading: "Reading", size: float = 380, context: float = 1.2) -> Svg:
    """The board's part of the picture, with `context` tiles round it, under the grid and its letters."""
    lattice, limits = reading.lattice, reading.picture.shape[1::-1]
    left, top = (
        (lattice.corners.min(axis=0) - context * lattice.pitch).clip(0, np.subtract(limits, 1)).astype(int)
    )
    right, bottom = (lattice.corners.max(axis=0) + context * lattice.pitch).clip(1, limits).astype(int)
    scale = size / max(right - left, bottom - top)
    width, height = round(scale * (right - left)), round(scale * (bottom - top))
    over = tag(
        "g",
        (_cell(reading, cell) for cell in reading.board.cells),
        _own_mark(lattice),
        transform=f"scale({scale:g}) translate({0.5 - left} {0.5 - top})",
    )
    photo = embedded(reading.picture[top:bottom, left:right], 0, 0, width, height)
    return picture(width, height, f"The picture, with the grid read as {reading.board}", photo, over)


def draw_summary(reading: "Reading") -> Svg:
    """The picture beside the board that was read from it, and which game it is."""
    pitch = 280 / max(reading.lattice.shape)
    width, height = board_size(reading.board, pitch, coordinates=True)
    found = draw_reading(reading, height)
    board = draw_board(reading.board, doubts=reading.unsure, coordinates=True, pitch=pitch)
    named = ", ".join(map(str, reading.unsure)) if len(reading.unsure) <= 6 else "each tile with a ?"
    doubts = f"Check {named}." if named else "No tile is in doubt."
    caption = text(doubts, height + 16 + width / 2, height + 16, 14, anchor="middle")
    heading = text(reading.heading, 0, height + 40, 14, font_weight=700)
    return picture(
        height + 16 + width,
        height + 56,
        repr(reading),
        place(found, 0, 0),
        place(board, height + 16, 0),
        caption,
        heading,
    )


def draw_stages(reading: "Reading", size: float = 380) -> dict[str, Svg]:
    """The picture, the straightened board in black and white, and the tiles with what each was read as."""
    return {
        "Picture": draw_reading(reading, size),
        "Black and white": _black_and_white(reading, size),
        "Tiles": _tiles(reading, size),
    }


def _cell(reading: "Reading", cell: Cell) -> Markup:
    lattice, unsure = reading.lattice, cell in reading.unsure
    pitch, colour = lattice.pitch, ORANGE if unsure else "#12306b"
    down = 0.29 if reading.evidence.numbers == "top right" else -0.29  # clear of the tile's own number
    x, y = lattice.centre((cell.row + down, cell.column + 0.29))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in lattice.outline(cell))
    return join(
        [
            tag("polygon", points=points, fill="none", stroke=OWN_MARK_FILL, stroke_width=pitch / 45),
            tag("circle", cx=x, cy=y, r=0.17 * pitch, fill=colour),
            text(reading.board[cell] + "?" * unsure, x, y, 0.21 * pitch, "#fff", "middle", font_weight=700),
        ]
    )


def _own_mark(lattice: "Lattice") -> Markup:
    crossings = product(*(np.arange(side - 1) + 0.5 for side in lattice.shape))
    radius = OWN_MARK_RADIUS * lattice.pitch
    return join(
        tag("circle", cx=x, cy=y, r=radius, fill=OWN_MARK_FILL) for x, y in map(lattice.centre, crossings)
    )


def _black_and_white(reading: "Reading", size: float) -> Svg:
    pixels = reading.black_and_white
    scale = size / max(pixels.shape)
    width, height = (round(scale * side) for side in pixels.shape[::-1])
    dots = _dots(reading, size / max(reading.lattice.shape))
    return picture(width, height, "The board in black and white", embedded(pixels, 0, 0, width, height), dots)


def _tiles(reading: "Reading", size: float) -> Svg:
    rows, columns = reading.lattice.shape
    pitch = size / max(rows, columns)

    def tile(cell: Cell) -> Markup:
        x, y, unsure = pitch * (cell.column + 0.5), pitch * cell.row, cell in reading.unsure
        letter = tag(
            "tspan", reading.board[cell] + "?" * unsure, font_weight=700, fill=ORANGE if unsure else INK
        )
        caption = [letter, "" if cell in reading.covered else f" {reading.confidence[cell]:.0%}"]
        crop = embedded(reading.tiles[cell], x - 0.34 * pitch, y + 0.04 * pitch, 0.68 * pitch, 0.68 * pitch)
        return join([crop, text(caption, x, y + 0.85 * pitch, 0.165 * pitch, FAINT, "middle")])

    label = "Each tile, with its letter and the reader's confidence"
    return picture(
        columns * pitch,
        rows * pitch,
        label,
        map(tile, reading.board.cells),
        _dots(reading, pitch, -0.12 * pitch),
    )


def _dots(reading: "Reading", pitch: float, down: float = 0) -> Markup:
    """Our own mark on a straight grid whose first row starts `down` from the top."""
    rows, columns = reading.lattice.shape
    return join(
        tag("circle", cx=pitch * c, cy=down + pitch * r, r=OWN_MARK_RADIUS * pitch, fill=OWN_MARK_FILL)
        for r, c in product(range(1, rows), range(1, columns))
    )
