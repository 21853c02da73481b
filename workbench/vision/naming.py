"""Naming a board's tiles from a tile reader's answers, and flagging those that are covered or cut off."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from workbench.grid import Cell
from workbench.vision.appearances import Appearance
from workbench.vision.lattice import Lattice
from workbench.vision.questions import QUESTIONS, Pixels
from workbench.vision.reader import Answers, Reader

SURE = 0.9
"""A tile with a lower confidence is flagged for the user to check."""

DOUBTFUL = 0.5
"""The highest confidence of a tile that is covered, cut off or left in dispute, whatever a network says."""

_BADGE_PITCH = 28  # pixels; below it, DL and TL look the same
_NUDGES = [(0, 0), (-0.04, -0.04), (-0.04, 0.04), (0.04, -0.04), (0.04, 0.04)]  # in tile pitches


class NamedTile(NamedTuple):
    """What was read in one cell. `alternatives` is what else it may be, likeliest first."""

    text: str
    confidence: float
    marks: frozenset[str] = frozenset()
    alternatives: tuple[str, ...] = ()
    covered: bool = False
    value: int | None = None


def disputed(tile: NamedTile, other: str) -> NamedTile:
    """The tile in doubt, with something else that it may be."""
    alternatives = tuple(dict.fromkeys((other, *tile.alternatives)))
    return tile._replace(confidence=min(tile.confidence, DOUBTFUL), alternatives=alternatives)


def name_tiles(
    picture: Pixels,
    lattice: Lattice,
    cells: Sequence[Cell],
    appearance: Appearance,
    answers: Answers,
    hidden: Collection[Cell],
) -> dict[Cell, NamedTile]:
    """The tiles that a reader's answers describe. `hidden` is those known to be partly covered."""
    marks = mark_questions(appearance, answers)
    questions = ("letter", *marks)
    best = {question: answers.best(question) for question in questions}
    chances = np.min([*map(answers.confidence, questions), answers.of("covered", False)], axis=0)
    covered = (answers.of("covered", True) > 0.5) | [cell in hidden for cell in cells]
    doubted = covered | ~lattice.sides_in(picture, cells, appearance.reach).all(axis=1)
    if "bonus" in marks and lattice.pitch < _BADGE_PITCH:
        doubted |= answers.of("bonus", None) < 0.5
    chances = np.where(doubted, np.minimum(chances, DOUBTFUL), chances)

    def named(index: int) -> NamedTile:
        given = {question: best[question][index] for question in marks}
        found = (question if answer is True else answer for question, answer in given.items() if answer)
        others = answers.runners_up("letter", index) if chances[index] < SURE else ()
        letter, chance = best["letter"][index], float(chances[index])
        return NamedTile(letter, chance, frozenset(found), others, bool(covered[index]))

    return {cell: named(index) for index, cell in enumerate(cells)}


def mark_questions(appearance: Appearance, answers: Answers) -> tuple[str, ...]:
    """The questions about marks that count on this board.

    The shipped reader knows only SpellCast's badges, so another game's need a reader that was taught them.
    """
    knows_bonuses = answers.questions["bonus"] != QUESTIONS["bonus"]
    asked = tuple(question for question in appearance.marks if question in answers.questions)
    return asked if appearance.game != "grid" or knows_bonuses else ()


def look_closely(picture: Pixels, lattice: Lattice, cells: Sequence[Cell], reader: Reader) -> Answers:
    """The mean of a reader's answers about five crops of each cell, a little apart."""
    nudged = (lattice.part(*nudge, lattice.shape) for nudge in _NUDGES)
    looks = reader.ask(np.concatenate([each.cut(picture, cells) for each in nudged]))
    return Answers(looks.probabilities.reshape(len(_NUDGES), len(cells), -1).mean(axis=0), looks.questions)
