"""Screenshots and photos to read. They are drawn as SVG, by other code than draws the training tiles."""

import io
from functools import cache, lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw

from workbench import spellcast, wordhunt
from workbench.grid.draw.board import draw_board

HUNT = wordhunt.Board.parse("WORA GDEN AMTS PILE")
CAST = spellcast.Board.parse(
    "MOVET ARICH LYGUA PZESD ONTIW", dl=["D2"], tl=["A5"], x2=["C4"], gems=["A1", "B2", "E2", "C4", "A5"]
)
ARROW = np.array([(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)])
GREEN, DESKTOP = (106, 156, 99), (36, 38, 43)


@cache
def drawn(board, pitch=100, own_mark=False):
    png = draw_board(board, own_mark=own_mark, pitch=pitch).to_png(1)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def screen(size, *placed, colour=GREEN):
    """A picture with each of some (picture, (x, y)) on it."""
    image = Image.new("RGB", size, colour)
    for part, corner in placed:
        image.paste(part, corner, part if part.mode == "RGBA" else None)
    return image


def phone(board=HUNT):
    return screen((590, 1280), (drawn(board), (25, 520)))


def saved(image, form, **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def photographed(image, degrees=0, tilt=0.0, cast=(1, 1, 1), glare=0.0):
    """The picture as a camera sees it on a dark table."""
    width, height = image.size
    side = round(1.1 * np.hypot(width, height))
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    leaning = corners + np.float32([(tilt, 0), (-tilt, 0), (0, 0), (0, 0)]) * width - (width / 2, height / 2)
    turned = leaning @ cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2].T + side / 2
    warp = cv2.getPerspectiveTransform(corners, np.float32(turned))
    pixels = cv2.warpPerspective(np.asarray(image), warp, (side, side), borderValue=(50, 40, 35))
    pixels, place = pixels * np.float32(cast), np.arange(side, dtype=np.float32) / side
    shine = glare * np.outer(np.exp(-((place - 0.5) ** 2) / 0.02), np.exp(-((place - 0.55) ** 2) / 0.02))
    pixels = cv2.GaussianBlur(pixels + (255 - pixels) * shine[..., None], (0, 0), 1.5) + noise(side)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


@lru_cache(maxsize=3)
def noise(side):
    return np.random.default_rng(0).normal(0, 5, (side, side, 3)).astype(np.float32)


def other_letter_grid(rows=5, columns=5, pitch=70):
    """White letters on coloured squares, as in a guessing game."""
    image = Image.new("RGB", (columns * pitch + 20, rows * pitch + 20), (18, 18, 19))
    pen = ImageDraw.Draw(image)
    for index, letter in enumerate(("CRANESLOTHPLUMBWORDYGIFTS" * 2)[: rows * columns]):
        x, y = 10 + index % columns * pitch, 10 + index // columns * pitch
        colour = [(58, 58, 60), (83, 141, 78), (181, 159, 59)][index * 7 % 3]
        pen.rectangle((x + 3, y + 3, x + pitch - 3, y + pitch - 3), colour)
        pen.text((x + pitch / 2, y + pitch / 2), letter, "white", anchor="mm", font_size=0.55 * pitch)
    return image
