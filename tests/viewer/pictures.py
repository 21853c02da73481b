"""Pictures of boards that the workbench has drawn."""

import io
from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image

import workbench as wb
from workbench.grid.draw.board import draw_board
from workbench.vision.naming import NamedTile


def picture_of(board, margin=60, own_mark=False):
    drawn = draw_board(board, own_mark=own_mark).to_png(1.5)
    pixels = np.asarray(Image.open(io.BytesIO(drawn)).convert("RGB"))
    return np.pad(pixels, [(margin, margin), (margin, margin), (0, 0)])


def reading_of(board, likely=("boggle", "squaredle", "count"), language=None):
    """A reading of a picture in which the reader found this 4x4 board, these rules and this language."""
    board = wb.Board.parse(board) if isinstance(board, str) else board
    named = {
        cell: NamedTile(board[cell], 1, board.marks_at(cell), value=board.values.get(cell))
        for cell in board.cells
    }
    return replace(_any_reading(), _named=named, _identified=likely, language=language, notes=())


@cache
def _any_reading():
    return wb.read_board(picture_of(wb.Board.parse("WORA GDEN AMTS PILE")))
