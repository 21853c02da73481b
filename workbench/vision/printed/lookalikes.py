"""Letters in rows and columns that are no board: text, charts, keyboards, Wordle and crosswords."""

import colorsys
import re
from collections.abc import Mapping, Sequence
from itertools import product
from string import ascii_uppercase

import numpy as np

from workbench.grid import HOLE, Board, Cell
from workbench.lexicon import Lexicon
from workbench.vision.appearances import Colour
from workbench.vision.growing import MIN_SPOTS
from workbench.vision.lattice import Lattice
from workbench.vision.printed.cells import CellPrint, segment_cells
from workbench.vision.printed.layouts import Layout
from workbench.vision.printed.outline import has_colours_of, holds_letter
from workbench.vision.questions import Pixels

_KEYS = ("QWERT", "AZERT", "ASDFG", "SDFGH", "XCVBN", ascii_uppercase)


def lookalike(board: Board, faces: Sequence[Colour], has_blank_rows: bool) -> str | None:
    """What these letters are, if they are not a board. `faces` has the colour of each tile."""
    if any(keys in "".join(board.rows).replace(HOLE, "") for keys in _KEYS):
        return "a keyboard"
    if sum(len(board[cell]) > 1 for cell in board.cells) > max(4, len(board.cells) / 3):
        return "a table, such as that of the elements"
    holes = board.height * board.width - len(board.cells)
    hues = [_hue(face) for face in faces]
    if board.height <= 9 and 4 <= board.width <= 7 and not holes:
        is_marked = {"green", "yellow"} <= set(hues) <= {"green", "yellow", "grey"}
        is_coloured = np.ptp(faces, axis=0).max() > 60 and len(set(hues)) > 1
        if (is_marked and board.width == 5) or (
            (is_coloured or has_blank_rows) and _in_words(board.rows) > 0.6
        ):
            return "guesses at a word, as in Wordle"
    lines = (*board.rows, *map("".join, zip(*board.rows, strict=True)))
    if holes > 0.08 * len(board.cells) and _in_words(lines) > 0.5:
        return "a crossword, or a game of crossing words"
    return None


def _in_words(lines: Sequence[str]) -> float:
    """Of the letters in runs of three or more, the share whose whole run is an English word."""
    runs = [run for line in lines for run in re.findall(r"[^.]{3,}", line)]
    words = Lexicon.default()
    return sum(len(run) for run in runs if run in words) / max(1, sum(map(len, runs)))


def _hue(colour: Colour) -> str:
    hue, saturation, brightness = colorsys.rgb_to_hsv(*colour / 255)
    if saturation < 0.2 or brightness < 0.2:
        return "grey" if brightness < 0.75 else "white"
    return "yellow" if 0.1 < hue < 0.19 else "green" if 0.19 <= hue < 0.5 else "other"


def is_filled(board: Lattice, cells: Mapping[Cell, CellPrint], layout: Layout) -> bool:
    """Whether enough of the cells hold letters, and not only strokes, as the gaps between tiles do."""
    letters = {
        cell: layout.chances(tile.main)[0][0] for cell, tile in cells.items() if holds_letter(tile, layout)
    }
    plain = [cell for cell, letter in letters.items() if letter not in "IL"]
    fill = {1: 2, 2: 0.9, 3: 0.75}.get(min(board.shape), 0.5)
    if len(letters) < max(MIN_SPOTS, fill * len(cells)) or len(set(letters.values())) < 3:
        return False
    in_odd_lines = (np.array(plain).reshape(-1, 2) % 2).sum(axis=0) / max(1, len(plain))
    return len(plain) > 0.4 * len(letters) and (
        len(cells) < 20 or bool((abs(in_odd_lines - 0.5) < 0.35).all())
    )


def is_part_of_more(
    picture: Pixels,
    board: Lattice,
    size: float,
    layout: Layout,
    tiles: list[CellPrint],
    around: list[CellPrint],
) -> bool:
    """Whether more of the same print lies round these letters or between them, as in a page or a chart."""
    beside = [tile for tile in around if max(tile.size) > 0.5 and has_colours_of(tile, tiles)]
    if len(beside) > (0.45 if min(board.shape) > 3 else 0.15) * len(around):
        return True
    for axis, stride in product((0, 1), (2, 3)):  # they may be every second letter, or every third
        if board.steps[axis] / stride > 1.15 * size:
            # A finger may hide those between, so cells that are twice as long one way get a look outside too.
            outside = int(board.steps[axis] > 1.7 * board.steps[1 - axis])
            start, length = 1 / stride - outside, 2 + outside
            width = board.shape[axis] if outside else 2
            shifted = board.part(start, 0, (length, width)) if axis else board.part(0, start, (width, length))
            between = segment_cells(picture, shifted, size).values()
            letters = [layout.chances(tile.main)[0][0] for tile in between if holds_letter(tile, layout)]
            if sum(letter not in "IL" for letter in letters) >= 2:
                return True
    return False


def has_blank_row_below(picture: Pixels, board: Lattice) -> bool:
    """Whether the next row has the outlines of tiles, as the guesses still to come have in Wordle."""
    below = board.part(board.shape[0], 0, (1, board.shape[1])).cut(picture).mean(axis=3)[:, 14:-14]
    return bool(
        (np.ptp(below.mean(axis=1), axis=1) > 10).mean() > 0.7
        and np.median(below[..., 14:-14].std((1, 2))) < 6
    )
