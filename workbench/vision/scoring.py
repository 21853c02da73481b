"""Scoring a lattice with the tile reader: which shipped game it shows, in which shape, and which way round.

The reader says of a few tiles which game they look like and which way up they are. Then it looks at every
cell in and round the lattice, and the game's shape that best explains where the tiles are wins. The board
must also have the game's colours, and no numbers that the game lacks, unless the reader is the user's own.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, Cell
from workbench.grid.draw.board import OWN_MARK_COLOUR
from workbench.vision.appearances import (
    ANY_GRID,
    TUTORIAL_ROWS,
    Appearance,
    Shape,
    looks_like,
    size_of,
)
from workbench.vision.covers import hidden_cells, tile_traces
from workbench.vision.findings import Finding, Verdict
from workbench.vision.growing import Candidate
from workbench.vision.lattice import Lattice, tiles_of
from workbench.vision.naming import SURE, mark_questions, name_tiles
from workbench.vision.printed.cells import USUAL_SIZE, segment_cells
from workbench.vision.printed.layouts import likeliest_layout
from workbench.vision.questions import NO_LETTER, QUESTIONS, RIM, TILE_PITCH, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.reading import MIRRORED, NO_BADGES, Reading
from workbench.vision.telltales import Evidence

_MAX_HIDDEN = 0.25  # of a board's tiles
_MIN_LIKENESS = 0.4  # of a few tiles to a game's, for the rest to be read
_CONVINCING = 0.9


class TileBoard(NamedTuple):
    """A board as a tile reader sees it.

    Attributes:
        answers: The reader's answers about its tiles.
        is_convincing: Whether it is surely its game's, and no lookalike.
        has_own_mark: Whether it is the workbench's own drawing.
    """

    reading: Reading
    answers: Answers
    is_convincing: bool
    has_own_mark: bool

    @property
    def likeness(self) -> NDArray[np.float32]:
        """How much each tile looks like one of the game's."""
        return _likeness(self.answers, self.reading.game)

    @property
    def legibility(self) -> float:
        return float(self.answers.confidence("letter").mean())

    @property
    def is_legible(self) -> bool:
        return len(self.reading.unsure) <= len(self.answers) / 3


def score_tiles(picture: Pixels, candidate: Candidate, readers: dict[Appearance, Reader]) -> Finding | None:
    """What the candidate is, if its tiles look at all like those of one of these games."""
    if not (board := _best_board(picture, candidate, readers)):
        return None
    reading, lattice = board.reading, board.reading.lattice
    if board.has_own_mark:
        return Finding(Verdict.OWN_DRAWING, lattice)
    if _is_tutorial(reading):
        return Finding(Verdict.START_SCREEN, lattice)
    # Of two boards, the game is likelier the larger, and the one that looks more like it.
    score = lattice.pitch * float(board.likeness.mean()) ** 4
    if board.is_convincing:
        return Finding.of(Verdict.SHIPPED_GAME, reading, score)
    if not board.is_legible:
        return Finding(Verdict.UNUSABLE, lattice)
    seen = Evidence(resembles=reading.rules)
    grid = replace(reading, game=ANY_GRID.game, notes=(*reading.notes, NO_BADGES), evidence=seen)
    return Finding.of(Verdict.LOOKALIKE, grid, score)


def _best_board(picture: Pixels, candidate: Candidate, readers: dict[Appearance, Reader]) -> TileBoard | None:
    """The candidate as a board of the game that it looks most like, mirrored if it reads better so."""
    lattice, seen = candidate.lattice, list(candidate.seen)
    if max(lattice.shape) > 2 + max(len(shape) for appearance in readers for shape in appearance.shapes):
        return None
    crops = lattice.cut(picture, seen[:: max(1, len(seen) // 8)][:8])
    samples = {reader: reader.ask(crops) for reader in set(readers.values())}
    likeness = {each: _likeness(samples[reader], each.game).mean() for each, reader in readers.items()}
    appearance = max(likeness, key=likeness.__getitem__)
    if likeness[appearance] < _MIN_LIKENESS:
        return None

    reader = readers[appearance]
    board = _fit_shape(picture, _upright(lattice, samples[reader]), appearance, reader)
    if board:
        illegible = list(compress(board.reading.board.cells, board.answers.confidence("letter") < SURE))
        if not illegible:
            return board
        crops = board.reading.lattice.cut(picture, illegible[:8])
    # In a mirror, L reads as a confident J, but R, G and the like read only when they are turned back.
    # Their vote on the way up can't be trusted either.
    turned_back = (np.rot90(crops[:, :, ::-1], turns, (1, 2)) for turns in (0, 2, 1, 3))
    if any(reader.ask(each).confidence("letter").mean() > 0.85 for each in turned_back):
        lattice = lattice.mirrored()
        sample = reader.ask(lattice.cut(picture)[::2][:8])
        mirrored = _fit_shape(picture, _upright(lattice, sample), appearance, reader)
        to_beat = board.legibility + 0.03 if board else SURE
        if mirrored and mirrored.is_legible and mirrored.legibility > to_beat:
            return mirrored._replace(reading=replace(mirrored.reading, notes=(MIRRORED,)))
    return board


def tile_board(
    picture: Pixels,
    lattice: Lattice,
    cells: Sequence[Cell],
    appearance: Appearance,
    reader: Reader,
    answers: Answers,
) -> TileBoard:
    """The board that a reader's answers about these cells describe."""
    straight = lattice.straighten(picture)
    # Marks make tiles differ from each other as much as a cover does.
    hidden = set() if mark_questions(appearance, answers) else hidden_cells(picture, lattice, straight, cells)
    if not reader.is_shipped and appearance.game != ANY_GRID.game:
        hidden |= _seen_as_covered(straight, cells)
    named = name_tiles(picture, lattice, cells, appearance, answers, hidden)
    reading = Reading(appearance.game, picture, lattice, named, reader)
    clarity = _likeness(answers, appearance.game) * answers.confidence("letter")
    # Dice lie every way.
    is_alike = np.median(clarity) > _CONVINCING and np.average(answers.of("turns", 0), weights=clarity) > 0.75
    is_ours = _has_dots(straight)
    # A reader that the user trained may know the game in colours of its own.
    is_convincing = not reader.is_shipped or (
        is_alike and (is_ours or (looks_like(appearance, straight, cells) and not _is_lower_case(reading)))
    )
    return TileBoard(reading, answers, bool(is_convincing), is_ours)


def _is_lower_case(reading: Reading) -> bool:
    """Whether the glyph network sees small letters, which the tile reader would misread as capitals."""
    if len(reading.unsure) <= len(reading.confidence) / 4:  # they always leave more doubt than this
        return False
    cells = segment_cells(reading.picture, reading.lattice, USUAL_SIZE * reading.lattice.pitch)
    glyphs = np.array([tile.main for tile in cells.values()])
    layout = likeliest_layout(glyphs)
    # Blurred capitals look a little like small letters too, but few are clearly any one of them.
    best = (layout.chances(glyph)[0] for glyph in glyphs)
    clear = sum(len(text) == 1 and chance > SURE for text, chance in best)
    return layout.letters == "small" and clear > len(glyphs) / 2


def _seen_as_covered(straight: Pixels, cells: Sequence[Cell]) -> set[Cell]:
    """The tiles on which the shipped reader sees a cover. The user's own may never have met a pointer."""
    is_covered = Reader.shipped().ask(tiles_of(straight, cells)).of("covered", False) < SURE
    # In a look that it doesn't know, any tile may seem covered.
    return set(compress(cells, is_covered)) if is_covered.mean() <= _MAX_HIDDEN else set()


def _likeness(answers: Answers, game: str) -> NDArray[np.float32]:
    return answers.of("game", game if game in answers.questions["game"] else None)


def _upright(lattice: Lattice, answers: Answers) -> Lattice:
    """The lattice turned the way up that its tiles vote for."""
    votes = [np.log(answers.of("turns", turns) + 0.02).sum() for turns in QUESTIONS["turns"]]
    for _ in range(np.argmax(votes)):
        lattice = lattice.turned()
    return lattice


def _fit_shape(picture: Pixels, lattice: Lattice, appearance: Appearance, reader: Reader) -> TileBoard | None:
    """The game's shape that best fits on and round the lattice, since a swipe can hide a row's outline."""
    margins = [2 if side < 3 else 1 for side in lattice.shape]
    rows, columns = (side + 2 * margin for side, margin in zip(lattice.shape, margins, strict=True))
    around = lattice.part(-margins[0], -margins[1], (rows, columns))
    crops = around.cut(picture)
    answers = reader.ask(crops)
    # Anything beside the board may look like a letter, but not like a letter of this game.
    is_tile = (1 - answers.of("letter", NO_LETTER)) * np.minimum(1, 10 * _likeness(answers, appearance.game))
    # Beyond the picture's edge there are only streaks.
    is_tile *= around.sides_in(picture, around.cells, reach=0)[:, 0]
    # A row with no letter is on the side with a finger or a sliver of tile, or else with the least picture.
    traces = tile_traces(crops, crops[is_tile.argsort()[-6:]])
    unseen = 1 - np.mean([around.sides_in(picture, around.cells, reach) for reach in (0.2, 0.3, 0.4)], (0, 2))
    may_be_tile = np.maximum(is_tile, 0.2 * traces + 0.05 * unseen)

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
        hidden, left_out = 1 - may_be_tile[inside.ravel()], is_tile[~inside.ravel()].sum()
        return hidden.sum() + 2.5 * left_out, hidden.mean(), left_out

    if not placings:
        return None
    top, left, shape = best = min(placings, key=misfit)
    _, hidden, left_out = misfit(best)
    if hidden > _MAX_HIDDEN or left_out > 1.8:
        return None
    board = around.part(top, left, size_of(shape))
    cells = tuple(cell for cell in board.cells if shape[cell.row][cell.column] != HOLE)
    indexes = [around.cells.index(Cell(top + row, left + column)) for row, column in cells]
    return tile_board(picture, board, cells, appearance, reader, answers[indexes])


def _is_tutorial(reading: Reading) -> bool:
    """Whether this is the board of Word Hunt's start screen, whose animated swipe may hide a few letters."""
    letters, tutorial = "".join(reading.board.rows), "".join(TUTORIAL_ROWS)
    if reading.game != "wordhunt" or len(letters) != len(tutorial):
        return False
    wrong = {cell for cell, a, b in zip(reading.lattice.cells, letters, tutorial, strict=True) if a != b}
    return len(wrong) <= 6 and len(wrong - set(reading.unsure)) <= 2


def has_own_mark(picture: Pixels, lattice: Lattice) -> bool:
    """Whether the board on this lattice is the workbench's own viewer or preview."""
    return _has_dots(lattice.straighten(picture))


def _has_dots(straight: Pixels) -> bool:
    """Whether a straightened board has the dots that our drawings have where four cells meet.

    They may be anywhere in a cell, since the lattice may have been laid on the preview's small letters.
    """
    red, green, blue = cv2.split(cv2.absdiff(straight, np.array([*OWN_MARK_COLOUR, 0], float)))
    is_near = cv2.add(cv2.add(red, green), blue) < 130
    if is_near.mean() > 0.1 or np.hstack([is_near[[0, -1]], is_near.T[[0, -1]]]).mean() > 0.3:
        return False  # the game's own tiles or ground are cyan
    dots = cv2.erode(is_near[RIM:-RIM, RIM:-RIM].astype(np.uint8), np.ones((2, 2)))
    rows, columns = (side // TILE_PITCH for side in dots.shape)
    repeats = (
        cv2.dilate(dots, np.ones((5, 5))).reshape(rows, TILE_PITCH, columns, TILE_PITCH).sum(axis=(0, 2))
    )
    return bool(repeats.max() > 0.6 * max(1, (rows - 1) * (columns - 1)))
