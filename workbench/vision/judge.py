"""Deciding whether a lattice is a shipped game's board: which game, shape and way round."""

import dataclasses
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, Cell, own_mark
from workbench.grid.appearance import Appearance, Shape
from workbench.vision.covers import hidden_cells
from workbench.vision.growing import Candidate
from workbench.vision.lattice import Lattice, tiles_of
from workbench.vision.naming import SURE, name_tiles
from workbench.vision.questions import NO_LETTER, QUESTIONS, RIM, TILE_PITCH, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.reading import MIRRORED, Reading

_MAX_HIDDEN = 0.25  # of a board's tiles
_WORTH_A_LOOK = 0.4  # how much a few tiles must look like a game's, for the rest to be read
_CONVINCING = 0.9
_MARK_PITCH = 36


class Judged(NamedTuple):
    """A board, a reader's answers about its tiles, and whether it is surely its game's."""

    reading: Reading
    answers: Answers
    is_convincing: bool

    @property
    def likeness(self) -> NDArray[np.float32]:
        """How much each tile looks like one of the game's."""
        return _likeness(self.answers, self.reading.game)

    @property
    def legibility(self) -> float:
        return float(self.answers.confidence("letter").mean())


def judge(picture: Pixels, candidate: Candidate, readers: dict[Appearance, Reader]) -> Judged | None:
    """The candidate as a board of the game that it looks most like, if it is one."""
    lattice, seen = candidate
    if max(lattice.shape) > 2 + max(len(shape) for appearance in readers for shape in appearance.shapes):
        return None
    crops = lattice.cut(picture, seen[:: max(1, len(seen) // 8)][:8])
    glances = {reader: reader.ask(crops) for reader in set(readers.values())}
    likeness = {each: _likeness(glances[reader], each.game).mean() for each, reader in readers.items()}
    appearance = max(likeness, key=likeness.__getitem__)
    if likeness[appearance] < _WORTH_A_LOOK:
        return None

    reader = readers[appearance]
    board = _fit_shape(picture, _upright(lattice, glances[reader]), appearance, reader)
    if board and board.answers.confidence("letter").min() > SURE:
        return board
    # In a mirror, L reads as a confident J, but R, G and the like don't read at all.
    glance = reader.ask(crops[:, :, ::-1])
    if glance.confidence("letter").mean() > glances[reader].confidence("letter").mean() - 0.02:
        mirrored = _fit_shape(picture, _upright(lattice.mirrored(), glance), appearance, reader)
        if mirrored and mirrored.legibility > (board.legibility + 0.03 if board else SURE):
            return mirrored._replace(reading=dataclasses.replace(mirrored.reading, notes=(MIRRORED,)))
    return board


def judged(
    picture: Pixels,
    lattice: Lattice,
    cells: Sequence[Cell],
    appearance: Appearance,
    reader: Reader,
    answers: Answers,
) -> Judged:
    """The board that a reader's answers about these cells describe."""
    straight = lattice.straighten(picture)
    named = name_tiles(
        picture, lattice, cells, appearance, answers, hidden_cells(straight, cells, appearance)
    )
    reading = Reading(appearance.game, picture, lattice, named, reader)
    is_plain = np.median(_likeness(answers, appearance.game) * answers.confidence("letter")) > _CONVINCING
    is_alike = is_plain and answers.of("turns", 0).mean() > 0.75  # dice lie every way
    # A reader that the user trained may know the game in colours of its own.
    has_colours = _has_colours(straight, cells, appearance) or has_own_mark(picture, lattice)
    is_convincing = reader is not Reader.shipped() or (is_alike and has_colours)
    return Judged(reading, answers, bool(is_convincing))


def _likeness(answers: Answers, game: str) -> NDArray[np.float32]:
    return answers.of("game", game if game in answers.questions["game"] else None)


def _has_colours(straight: Pixels, cells: Sequence[Cell], appearance: Appearance) -> bool:
    if np.ptp(straight[::4, ::4], axis=2).max() < 8:  # a grey picture has none to judge by
        return True
    face = np.median(tiles_of(straight, cells)[:, 12:36:2, 12:36:2], axis=(0, 1, 2))
    crossings = straight[
        RIM + TILE_PITCH : -TILE_PITCH : TILE_PITCH, RIM + TILE_PITCH : -TILE_PITCH : TILE_PITCH
    ]
    return appearance.has_colours(face, np.median(crossings, axis=(0, 1)))


def has_own_mark(picture: Pixels, lattice: Lattice) -> bool:
    """Whether this is our own viewer or preview, by the dots where four cells meet.

    They may be anywhere in a cell, since the lattice may have been laid on the preview's small letters.
    """
    if min(lattice.shape) < 2:
        return False
    (rows, columns), pitch = lattice.shape, _MARK_PITCH
    straight = lattice.straighten(picture, (pitch, pitch), rim=4)
    is_near = cv2.absdiff(straight, (*own_mark.COLOUR, 0)).sum(axis=2, dtype=np.uint16) < 130
    if is_near.mean() > 0.1 or np.mean([*is_near[[0, -1]].flat, *is_near[:, [0, -1]].flat]) > 0.3:
        return False  # the game's own tiles or ground are cyan
    dots = cv2.dilate(cv2.erode(is_near[4:-4, 4:-4].astype(np.uint8), np.ones((2, 2))), np.ones((4, 4)))
    is_repeated = dots.reshape(rows, pitch, columns, pitch).sum(axis=(0, 2)) > 0.6 * (rows - 1) * (
        columns - 1
    )
    return bool(is_repeated.any())


def _upright(lattice: Lattice, answers: Answers) -> Lattice:
    """The way up that the tiles vote for; N, Z, O and H don't mind, but the rest do."""
    votes = [np.log(answers.of("turns", turns) + 0.02).sum() for turns in QUESTIONS["turns"]]
    for _ in range(np.argmax(votes)):
        lattice = lattice.turned()
    return lattice


def _fit_shape(picture: Pixels, lattice: Lattice, appearance: Appearance, reader: Reader) -> Judged | None:
    """Look at the cells round the lattice too: a swipe or a glare can hide the outline of a whole row."""
    margins = [2 if side < 3 else 1 for side in lattice.shape]
    rows, columns = (side + 2 * margin for side, margin in zip(lattice.shape, margins, strict=True))
    around = lattice.part(-margins[0], -margins[1], (rows, columns))
    answers = reader.ask(around.cut(picture))
    # Anything beside the board may look like a letter, but not like a letter of this game.
    is_tile = (1 - answers.of("letter", NO_LETTER)) * np.minimum(1, 10 * _likeness(answers, appearance.game))

    placings = [
        (top, left, shape)
        for shape in appearance.shapes
        for top, left in product(range(rows - len(shape) + 1), range(columns - len(shape[0]) + 1))
    ]

    def misfit(placing: tuple[int, int, Shape]) -> tuple[float, float, float]:
        """A tile left out of the board is far less likely than a tile hidden."""
        top, left, shape = placing
        inside = np.zeros((rows, columns), bool)
        inside[top : top + len(shape), left : left + len(shape[0])] = np.array([*map(list, shape)]) != HOLE
        hidden, left_out = 1 - is_tile[inside.ravel()], is_tile[~inside.ravel()].sum()
        return hidden.sum() + 2.5 * left_out, hidden.mean(), left_out

    if not placings:
        return None
    top, left, shape = best = min(placings, key=misfit)
    _, hidden, left_out = misfit(best)
    if hidden > _MAX_HIDDEN or left_out > 1.8:
        return None
    board = around.part(top, left, (len(shape), len(shape[0])))
    cells = tuple(cell for cell in board.cells if shape[cell.row][cell.column] != HOLE)
    indexes = [around.cells.index(Cell(top + row, left + column)) for row, column in cells]
    return judged(picture, board, cells, appearance, reader, answers[indexes])
