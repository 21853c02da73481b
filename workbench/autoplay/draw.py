"""The dashboard's pictures: its live preview, a capture to calibrate on, and its still."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from workbench import grid, spellcast
from workbench.autoplay.desktop import Capture
from workbench.autoplay.session import AnyPlay
from workbench.grid import Board, Cell
from workbench.grid.draw.board import draw_board
from workbench.ui.svg import FAINT, Svg, picture, place, text
from workbench.vision import Reading
from workbench.vision.draw import draw_reading, embedded

_CAPTURE_WIDTH = 1200
_ARROW = (216, 30, 63)
_START = (12, 122, 51)


def draw_preview(reading: Reading, path: Sequence[Cell] = (), size: float = 260) -> Svg:
    """The board as the screen shows it, under the grid that was read and a word's path.

    The path is drawn into the pixels, so that it can't cover the dots that tell the reader this is no game.
    """
    if path:
        pixels, pitch = reading.picture.copy(), reading.lattice.pitch
        centres = [np.array(reading.lattice.centre(cell)) for cell in path]
        width = max(2, round(pitch / 14))
        cv2.circle(pixels, _rounded(centres[0]), round(0.37 * pitch), _START, width, cv2.LINE_AA)
        for start, end in pairwise(centres):
            tail, tip = _rounded(start + 0.2 * (end - start)), _rounded(start + 0.8 * (end - start))
            for colour, thickness in (((255, 255, 255), width + 3), (_ARROW, width)):
                cv2.arrowedLine(pixels, tail, tip, colour, thickness, cv2.LINE_AA, tipLength=0.3)
        reading = replace(reading, picture=pixels)
    return draw_reading(reading, size, context=0.25)


def draw_capture(capture: Capture) -> Svg:
    height = round(_CAPTURE_WIDTH * capture.region.height / capture.region.width)
    pixels = embedded(capture.pixels, 0, 0, _CAPTURE_WIDTH, height)
    return picture(_CAPTURE_WIDTH, height, "A capture of the screen", pixels)


def draw_example(game: str) -> Svg:
    """The dashboard for where widgets don't run. It is saved in notebooks, so it never shows the screen."""
    plays: list[AnyPlay]
    if game == "spellcast":
        board = spellcast.Board.parse("nnlro atfoo uidsj arraw teony", dl="A1", gems="B2 D4 E1")
        plays = list(spellcast.solve(board, ["onwards", "flood", "radio", "ward"]))
    else:
        board = replace(Board.parse("pers latg sine ters"), game="wordhunt" if game == "wordhunt" else "grid")
        plays = list(grid.solve(board, ["plasters", "strange", "plates", "slate", "line"]))
    return picture(
        500,
        270,
        "An example of the dashboard's preview, and of its words",
        place(draw_board(board, path=plays[0].path, pitch=260 / (board.width + 0.4)), 4, 4),
        text("Dashboard, on an example", 284, 16, fill=FAINT),
        (
            [text(play.word, 284, y, 16, font_weight=700), text(f"{play.score:,}", 490, y, 16, anchor="end")]
            for play, y in zip(plays, range(48, 270, 28), strict=False)
        ),
    )


def _rounded(pixel: Sequence[float] | np.ndarray[tuple[int], np.dtype[np.float64]]) -> tuple[int, int]:
    return round(pixel[0]), round(pixel[1])
