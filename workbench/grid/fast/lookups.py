"""Tiles and rules as arrays, for the fast searches."""

from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid.cell import STEPS
from workbench.grid.marks import BONUSES
from workbench.grid.rules import Rules
from workbench.grid.tile import faces, only_first, only_last
from workbench.lexicon.language import letter_set

Array = NDArray[Any]

NO_LETTER = -1
MAX_SCORE = 10**11  # of a word, so that the sum over a whole list, or a whole survey, fits in 64 bits


class TileTable(NamedTuple):
    """What a search needs to know of each kind of tile."""

    letters: Array  # by tile, face and place in the face: a letter's number, or NO_LETTER
    faces_from: Array  # by tile and letter: the faces that start with it, as bits
    sizes: Array  # how many letters it has in all
    first: Array  # the letters that it can start with, as bits
    later: Array  # the same, but none for a tile that may only come first
    goes_on: Array  # whether another tile may follow
    values: Array


class ScoreTable(NamedTuple):
    points: Array  # by length; 0 for a word that is too short
    percents: Array  # the same for the multiplier, in hundredths
    factors: Array  # by bonus, as a batch numbers them: the letter's factor and the word's
    needs_two_tiles: bool


@lru_cache(maxsize=64)
def tile_table(tiles: tuple[str, ...], own_values: tuple[int | None, ...], rules: Rules) -> TileTable:
    """`tiles` and `own_values` are a batch's."""
    values = [
        rules.value(tile) if own is None or not rules.values else own
        for tile, own in zip_longest(tiles, own_values)
    ]
    number_of, spellings = rules.language.alphabet.index, [faces(tile) for tile in tiles]
    longest = max((len(face) for spelling in spellings for face in spelling), default=1)
    letters = np.full((len(tiles), max(1, *map(len, spellings)), longest), NO_LETTER)
    faces_from = np.zeros((len(tiles), len(rules.language.alphabet)), np.uint64)
    for kind, spelling in enumerate(spellings):
        for place, face in enumerate(spelling):
            letters[kind, place, : len(face)] = [*map(number_of, face)]
            faces_from[kind, number_of(face[0])] |= np.uint64(1 << place)
    first = np.array(
        [sum({1 << number_of(face[0]) for face in spelling}) for spelling in spellings],
        letter_set(rules.language.alphabet),
    )
    return TileTable(
        letters,
        faces_from,
        sizes=(letters != NO_LETTER).sum(axis=(1, 2)),
        first=first,
        later=first * np.array([not only_first(tile) for tile in tiles]),
        goes_on=np.array([not only_last(tile) for tile in tiles]),
        values=np.array(values, np.int64),
    )


@lru_cache(maxsize=64)
def score_table(rules: Rules) -> ScoreTable:
    lengths = range(256)
    long_enough = np.array(lengths) >= rules.shortest
    factors = [
        (mark.letter, mark.word) if name in rules.bonuses else (1, 1) for name, mark in BONUSES.items()
    ]
    return ScoreTable(
        points=np.array([*map(rules.length_points, lengths)], np.int64) * long_enough,
        percents=np.array([*map(rules.length_percent, lengths)], np.int64) * long_enough,
        factors=np.array([(1, 1), *factors], np.int64),
        needs_two_tiles=not rules.counts(rules.shortest, 1),
    )


@lru_cache(maxsize=64)
def neighbour_table(height: int, width: int, moves: str) -> NDArray[np.intp]:
    """The eight cells around each cell, in reading order.

    One that is off the board, or that `moves` doesn't reach, is `height * width`.
    """
    size = height * width
    numbers = np.pad(np.arange(size).reshape(height, width), 1, constant_values=size)
    around = [numbers[1 + r : 1 + r + height, 1 + c : 1 + c + width] for r, c in STEPS["touching"]]
    is_allowed = [step in STEPS[moves] for step in STEPS["touching"]]
    return np.where(is_allowed, np.stack(around, axis=-1).reshape(-1, 8), size)
