"""Pictures of boards that the workbench has drawn."""

import io

import numpy as np
from PIL import Image

from workbench.grid.draw.board import draw_board


def picture_of(board, margin=60, own_mark=False):
    drawn = draw_board(board, own_mark=own_mark).to_png(1.5)
    pixels = np.asarray(Image.open(io.BytesIO(drawn)).convert("RGB"))
    return np.pad(pixels, [(margin, margin), (margin, margin), (0, 0)])
