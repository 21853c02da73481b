"""Deciding whether a lattice is a game's board: which way up, of which game, and in which shape."""

from itertools import product
from typing import NamedTuple

import numpy as np

from workbench.grid import HOLE, Cell, own_mark
from workbench.grid.appearance import Appearance, Shape
from workbench.vision.lattice import Lattice
from workbench.vision.naming import name_tiles
from workbench.vision.questions import NO_LETTER, QUESTIONS, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.reading import Reading
from workbench.vision.search import Candidate

_MAX_HIDDEN = 0.25  # of a board's tiles
_LOOKS_LIKE_THE_GAME = 0.4


class Judged(NamedTuple):
    """A board, and how much its tiles look like those of its game, from 0 to 1."""

    reading: Reading
    likeness: float


def judge(picture: Pixels, candidate: Candidate, readers: dict[Appearance, Reader]) -> Judged | None:
    """The candidate as a board of the game that it looks most like, if it is one."""
    lattice, seen = candidate
    if max(lattice.shape) > 2 + max(len(shape) for appearance in readers for shape in appearance.shapes):
        return None
    crops = lattice.cut(picture, seen[:: max(1, len(seen) // 8)][:8])
    glances = {reader: reader.ask(crops) for reader in set(readers.values())}
    likeness = {
        appearance: glances[reader].of("game", appearance.game).mean()
        for appearance, reader in readers.items()
    }
    appearance = max(likeness, key=likeness.__getitem__)
    if likeness[appearance] < _LOOKS_LIKE_THE_GAME:
        return None

    for _ in range(_turns(glances[readers[appearance]])):
        lattice = lattice.turned()
    return _fit_shape(picture, lattice, appearance, readers[appearance])


def has_own_mark(picture: Pixels, lattice: Lattice) -> bool:
    """Whether this is our own viewer or preview, by the dots where four cells meet."""
    rows, columns = lattice.shape
    crossings = np.array(list(product(range(columns - 1), range(rows - 1)))) + 0.5
    nearby = 0.8 * own_mark.RADIUS * np.array(list(product((-1, 0, 1), repeat=2)))
    x, y = lattice.project(crossings[:, None] + nearby).round().astype(int).T
    colours = picture[y.clip(0, picture.shape[0] - 1), x.clip(0, picture.shape[1] - 1)].astype(int)
    matches = abs(colours - own_mark.COLOUR).sum(axis=1) < 130
    return bool(matches.reshape(len(crossings), -1).any(axis=1).mean() >= 0.6)


def _turns(answers: Answers) -> int:
    """The way up that the tiles vote for; N, Z, O and H don't mind, but the rest do."""
    votes = [np.log(answers.of("turns", turns) + 0.02).sum() for turns in QUESTIONS["turns"]]
    return int(np.argmax(votes))


def _fit_shape(picture: Pixels, lattice: Lattice, appearance: Appearance, reader: Reader) -> Judged | None:
    """Look at the cells round the lattice too: a swipe or a glare can hide the outline of a whole row."""
    margins = [2 if side < 3 else 1 for side in lattice.shape]
    rows, columns = (side + 2 * margin for side, margin in zip(lattice.shape, margins, strict=True))
    around = lattice.part(-margins[0], -margins[1], (rows, columns))
    answers = reader.ask(around.cut(picture))
    # Anything beside the board may look like a letter, but not like a letter of this game.
    is_tile = (1 - answers.of("letter", NO_LETTER)) * np.minimum(1, 10 * answers.of("game", appearance.game))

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
    named = name_tiles(picture, board, cells, appearance, answers[indexes])
    likeness = float(answers[indexes].of("game", appearance.game).mean())
    return Judged(Reading(appearance.game, picture, board, named, reader), likeness)
