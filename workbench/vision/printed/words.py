"""Reading the words round a board, which tell its game and its language."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

import cv2
import numpy as np

from workbench.vision.lattice import Lattice
from workbench.vision.printed.shapes import Shapes, dark_shapes
from workbench.vision.printed.text import LOW_HEIGHT, read_lines, read_text
from workbench.vision.questions import Pixels

_REACH = 1.7  # how far from the board words are sought, in its own sides
_PIXELS = 500_000
_LEVELS = range(28, 240, 26)
_SIZES = (5, 70)  # of a character, in those pixels
_NARROWED = 0.9  # the text reader reads narrow words just as well, and gets through more of them
_LONGEST = 12  # of a piece, in its heights
_MAX_LINES = 5  # of the text reader's, each of which is slow


def read_words(picture: Pixels, lattice: Lattice) -> Iterator[list[str]]:
    """The lines of text near the board, a few at a time, starting with the largest and nearest."""
    grey, board = _surroundings(picture, lattice)
    lines = [(view, boxes) for view in (grey, 255 - grey) for boxes in _lines(view)]
    lines.sort(key=lambda line: _remoteness(line[1], board))
    pieces = (_print(view, piece) for view, boxes in _distinct(lines) for piece in _pieces(boxes))
    for texts in islice(read_lines(pieces, LOW_HEIGHT), _MAX_LINES):
        yield [text.text for text in texts if text.text]


def read_block(grey: Pixels) -> str:
    """All the text in a picture that holds nothing else, dark on light or light on dark."""
    view = grey if np.median(grey) > 127 else 255 - grey
    is_ink = view < np.median(view) - 90
    lines = [(top, bottom) for top, bottom in _runs(is_ink.any(axis=1)) if bottom - top >= _SIZES[0]]
    boxes = (
        np.array([(left, top, right, bottom) for left, right in _runs(is_ink[top:bottom].any(axis=0))])
        for top, bottom in lines
    )
    pieces = (_print(view, piece) for line in boxes for piece in _pieces(line))
    return " ".join(text.text for text in read_text(pieces, LOW_HEIGHT) if text.text)


def _runs(flags: Any) -> list[list[int]]:
    """The start and the stop of each run of True."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist()


def _surroundings(picture: Pixels, lattice: Lattice) -> tuple[Any, Any]:
    """That part of the picture in grey, with the board painted out; and the board's box in it."""
    start, end = lattice.corners.min(axis=0), lattice.corners.max(axis=0)
    left, top = (start - _REACH * (end - start)).clip(0).astype(int)
    right, bottom = (end + _REACH * (end - start)).clip(1).astype(int)
    grey = cv2.cvtColor(picture[top:bottom, left:right], cv2.COLOR_RGB2GRAY)
    scale = min(2, math.sqrt(_PIXELS / grey.size))
    grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    corners = ((lattice.corners - (left, top)) * scale).astype(np.int32)
    return cv2.fillConvexPoly(grey, corners, (128,)), np.array([corners.min(axis=0), corners.max(axis=0)])


def _lines(view: Pixels) -> Iterator[Any]:
    """The (left, top, right, bottom) of the characters in each row of dark ones, from left to right."""
    shapes = dark_shapes(view, _LEVELS, _SIZES, min_height=_SIZES[0])
    shapes = shapes.only(np.argsort(shapes.boxes[:, 0]))
    boxes = np.hstack([shapes.boxes[:, :2], shapes.boxes[:, :2] + shapes.boxes[:, 2:]])
    follows, free = _follows(shapes), np.ones(len(boxes), bool)
    for first in filter(free.__getitem__, np.flatnonzero(follows.any(axis=1)).tolist()):
        line, free[first] = [first], False
        for index in line:  # it grows as it goes
            more = np.flatnonzero(follows[index] & free)
            line.extend(more.tolist())
            free[more] = False
        width, height = np.ptp(_around(boxes[line]).reshape(2, 2), axis=0)
        if len(line) > 2 and width > 2.2 * height and height < 2 * np.median(shapes.boxes[line, 3]):
            yield boxes[sorted(line)]


def _follows(shapes: Shapes) -> Any:
    """For each two shapes, whether they are side by side, as the characters of a line are."""
    gaps, heights = shapes.gaps(), shapes.boxes[:, 3].astype(np.int16)
    taller, shorter = np.maximum.outer(heights, heights), np.minimum.outer(heights, heights)
    is_level = (gaps[..., 1] < -0.7 * shorter) & (taller < 1.8 * shorter)
    return is_level & (gaps[..., 0] < 0.8 * taller) & ~np.eye(len(heights), dtype=bool)


def _around(boxes: Any) -> Any:
    return np.hstack([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _remoteness(boxes: Any, board: Any) -> float:
    start, end = _around(boxes).reshape(2, 2)
    distance = np.linalg.norm(np.maximum(start - board[1], board[0] - end).clip(0))
    return float((distance + np.ptp(board, axis=0).max()) / (end - start)[1])


def _distinct(lines: list[tuple[Any, Any]]) -> Iterator[tuple[Any, Any]]:
    """Without the lines inside larger ones: the holes in light letters are dark shapes in a row too."""
    arounds = np.array([_around(boxes) for _, boxes in lines]).reshape(-1, 4)
    areas = (arounds[:, 2:] - arounds[:, :2]).prod(axis=1)
    for line, around, area in zip(lines, arounds, areas, strict=True):
        middle = (around[:2] + around[2:]) / 2
        if not (
            (arounds[:, :2] < middle).all(axis=1) & (arounds[:, 2:] > middle).all(axis=1) & (areas > area)
        ).any():
            yield line


def _pieces(boxes: Any) -> Iterator[Any]:
    """A line's box, or if that is too long for the text reader, its parts between the widest gaps."""
    left, top, right, bottom = around = _around(boxes)
    if right - left <= _LONGEST * (bottom - top) or len(boxes) < 2:
        yield around
        return
    cut = 1 + int((boxes[1:, 0] - np.maximum.accumulate(boxes[:-1, 2])).argmax())
    yield from _pieces(boxes[:cut])
    yield from _pieces(boxes[cut:])


def _print(view: Pixels, box: Any) -> Pixels:
    left, top, right, bottom = box
    margin = 1 + (bottom - top) // 8
    part = view[max(top - margin, 0) : bottom + margin, max(left - 1, 0) : right + 1]
    ink, ground = np.percentile(part, (3, 70))
    black_on_white = np.interp(part, (ink, max(ground, ink + 1)), (0, 255)).astype(np.uint8)
    enlarged = cv2.resize(black_on_white, None, fx=3 * _NARROWED, fy=3, interpolation=cv2.INTER_CUBIC)
    return np.pad(enlarged, ((3, 3), (0, 0)), constant_values=255)
