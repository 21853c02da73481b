"""Deciding whether a lattice is a shipped game's board: which game, shape and way round."""

import dataclasses
from collections.abc import Sequence
from itertools import compress, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, Cell
from workbench.vision.appearances import Appearance, Shape
from workbench.vision.covers import hidden_cells
from workbench.vision.growing import Candidate
from workbench.vision.lattice import Lattice
from workbench.vision.naming import SURE, name_tiles
from workbench.vision.questions import NO_LETTER, QUESTIONS, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.reading import MIRRORED, Reading
from workbench.vision.telltales import is_ours, looks_like

_MAX_HIDDEN = 0.25  # of a board's tiles
_WORTH_A_LOOK = 0.4  # how much a few tiles must look like a game's, for the rest to be read
_CONVINCING = 0.9


class Judged(NamedTuple):
    """A board, a reader's answers about its tiles, and whether it is surely its game's."""

    reading: Reading
    answers: Answers
    is_convincing: bool
    is_ours: bool

    @property
    def likeness(self) -> NDArray[np.float32]:
        """How much each tile looks like one of the game's."""
        return _likeness(self.answers, self.reading.game)

    @property
    def legibility(self) -> float:
        return float(self.answers.confidence("letter").mean())

    @property
    def is_clear(self) -> bool:
        return len(self.reading.unsure) <= len(self.answers) / 3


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
    if board:
        illegible = list(compress(board.reading.board.cells, board.answers.confidence("letter") < SURE))
        if not illegible:
            return board
        crops = board.reading.lattice.cut(picture, illegible[:8])
    # In a mirror, L reads as a confident J, but R, G and the like read only when they are turned back.
    if reader.ask(crops[:, :, ::-1]).confidence("letter").mean() > 0.85:
        lattice = lattice.mirrored()
        glance = reader.ask(lattice.cut(picture)[::2][:8])
        mirrored = _fit_shape(picture, _upright(lattice, glance), appearance, reader)
        if (
            mirrored
            and mirrored.is_clear
            and mirrored.legibility > (board.legibility + 0.03 if board else SURE)
        ):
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
    # Marks make tiles differ from each other as much as a cover does.
    has_marks = appearance.marks or answers.questions["bonus"] != QUESTIONS["bonus"]
    hidden = () if has_marks else hidden_cells(picture, lattice, straight, cells)
    named = name_tiles(picture, lattice, cells, appearance, answers, hidden)
    reading = Reading(appearance.game, picture, lattice, named, reader)
    is_plain = np.median(_likeness(answers, appearance.game) * answers.confidence("letter")) > _CONVINCING
    is_alike = is_plain and answers.of("turns", 0).mean() > 0.75  # dice lie every way
    ours = is_ours(straight)
    # A reader that the user trained may know the game in colours of its own.
    is_convincing = reader is not Reader.shipped() or (
        is_alike and (ours or looks_like(appearance, straight, cells))
    )
    return Judged(reading, answers, bool(is_convincing), ours)


def _likeness(answers: Answers, game: str) -> NDArray[np.float32]:
    return answers.of("game", game if game in answers.questions["game"] else None)


def has_own_mark(picture: Pixels, lattice: Lattice) -> bool:
    """Whether the board on this lattice is our own viewer's or preview's."""
    return is_ours(lattice.straighten(picture))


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
