"""Reading the small number in a corner of each tile.

One mark is easily a speck or a part of a badge, so the whole board says where the numbers lie and how tall
they are.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.grid import Cell
from workbench.vision.lattice import Lattice
from workbench.vision.printed.shapes import shape_boxes
from workbench.vision.printed.text import LOW_HEIGHT, read_once_each
from workbench.vision.questions import Pixels

_MIN_PITCH = 48  # on smaller tiles, a number can be seen but not read
_PITCH = 128
_RIM = 10  # a letter is often off its tile's centre, so the number may reach past its cell
_HEIGHTS = (0.07, 0.27)  # in pitches
_LEVELS = (0.35, 0.2, 0.6)  # of the way from a tile's face to its letter's ink; blur pales a thin digit
_ENOUGH = 0.6  # of the tiles
_DIGITS_FOR_LETTERS = str.maketrans("IL|OSZB", "1110528")


class Number(NamedTuple):
    number: int
    confidence: float


class Numbers(NamedTuple):
    """The corner that the numbers are in, such as "top left", and those that could be read: none if tiny."""

    corner: str | None
    by_cell: dict[Cell, Number]


def read_numbers(picture: Pixels, lattice: Lattice, cells: Sequence[Cell]) -> Numbers:
    """The numbers on these tiles, if most of them have one."""
    nothing = Numbers(None, {})
    grey: Any = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    grey = lattice.straighten(grey, (_PITCH, _PITCH), _RIM)
    side = _PITCH + 2 * _RIM
    inks = {
        cell: _inkiness(grey[cell.row * _PITCH :, cell.column * _PITCH :][:side, :side]) for cell in cells
    }
    corner, boxes = max(_places(inks), key=lambda place: len(place[1]))
    if len(boxes) < _ENOUGH * len(cells):
        return nothing
    if lattice.pitch < _MIN_PITCH:
        return Numbers(corner, {})

    texts = read_once_each([_print(inks[cell], box) for cell, box in boxes.items()], LOW_HEIGHT)
    found = {
        cell: Number(int(number), text.confidence)
        for cell, text in zip(boxes, texts, strict=True)
        if (number := text.text.replace(" ", "").translate(_DIGITS_FOR_LETTERS)).isdecimal()
        and len(number) < 4
    }
    is_legible = sum(each.confidence > 0.5 for each in found.values()) >= _ENOUGH * len(cells)
    return Numbers(corner, found) if is_legible else nothing


def _places(inks: dict[Cell, Any]) -> Iterator[tuple[str, dict[Cell, Any]]]:
    """Each corner, with the box of each tile's number if they lie there."""
    for level in _LEVELS:
        shapes = {cell: _small_shapes(ink > level) for cell, ink in inks.items()}
        for (row, down), (column, across) in product(
            [("top", -1), ("bottom", 1)], [("left", -1), ("right", 1)]
        ):
            there = {cell: _in_corner(boxes, across, down) for cell, boxes in shapes.items()}
            yield f"{row} {column}", (found := _in_line(there))
            if len(found) == len(inks):
                return


def _inkiness(tile: Any) -> Any:
    """0 on the tile's face and 1 on its letter, whichever is the lighter."""
    face = np.median(tile[24:-24:2, 24:-24:2])
    darkest, lightest = np.percentile(tile[44:-44, 44:-44], (1, 99)) - face
    return (tile - face) / (max(darkest, lightest, key=abs) or 1)


def _small_shapes(ink: Any) -> Any:
    """The (left, top, right, bottom) of each shape that could be a digit, or two that have run together."""
    lefts, tops, widths, heights = shape_boxes(ink.view(np.uint8), _HEIGHTS[0] * _PITCH).T
    boxes = np.column_stack([lefts, tops, lefts + widths, tops + heights])
    fits = (heights <= _HEIGHTS[1] * _PITCH) & (widths < 1.8 * heights)
    return boxes[fits & (boxes > 0).all(axis=1) & (boxes < len(ink)).all(axis=1)]


def _in_corner(boxes: Any, across: int, down: int) -> Any:
    x, y = (((boxes[:, :2] + boxes[:, 2:]) / 2 - _RIM) / _PITCH - 0.5).T * [[across], [down]]
    return boxes[(x > 0.08) & (x < 0.5) & (y > 0.15) & (y < 0.5)]


def _in_line(shapes: dict[Cell, Any]) -> dict[Cell, Any]:
    """For each tile, the box round its shapes that have the commonest top and bottom."""
    every = np.vstack(list(shapes.values()))[:, 1::2]
    if not len(every):
        return {}
    usual = every[(abs(every[:, None] - every).max(axis=2) <= 2).sum(axis=1).argmax()]
    height = usual[1] - usual[0]
    found = {}
    for cell, boxes in shapes.items():
        is_level = abs(boxes[:, 1] - usual[0]) < max(0.4 * height, 0.06 * _PITCH)
        if len(digits := boxes[is_level & (abs(boxes[:, 3] - boxes[:, 1] - height) < 0.25 * height)]):
            found[cell] = (*digits[:, :2].min(axis=0), *digits[:, 2:].max(axis=0))
    return found


def _print(ink: Any, box: Any) -> Pixels:
    """A number in black on white. Thin digits are paler than the letter, so each sets its own black."""
    left, top, right, bottom = box
    digits = ink[top - 1 : bottom + 1, left - 1 : right + 1]
    black = (1.15 * digits / digits.max() - 0.15).clip(0, 1)
    margin = len(digits) // 4
    return (255 * (1 - np.pad(black, ((margin, margin), (1, 1))))).astype(np.uint8)
