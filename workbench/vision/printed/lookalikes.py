"""Letters in rows and columns that are no board: keyboards, Wordle, crosswords and Scrabble."""

import colorsys
import re
from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from workbench.grid import HOLE, Board
from workbench.lexicon import Lexicon
from workbench.vision.appearances import Colour

_KEYS = ("QWERT", "AZERT", "ASDFG", "SDFGH", "XCVBN", ascii_uppercase)


def lookalike(board: Board, faces: Sequence[Colour], has_blank_rows: bool) -> str | None:
    """What these letters are, if they are not a board. `faces` has the colour of each tile."""
    if any(keys in "".join(board.rows).replace(HOLE, "") for keys in _KEYS):
        return "a keyboard"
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
