"""Population annealing: many boards change at random, and ever fewer changes for the worse are kept.

As it cools, the richer boards are copied over the poorer ones, so that the work goes where it pays.
A change swaps two tiles, or gives a cell a new tile. Where it can, one search with a wildcard scores all
the tiles for that cell; otherwise one is tried.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, count
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from workbench.grid.board import Board
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer

Array = NDArray[Any]

# A board's merit is the logarithm of its total. One tile moves it less on a larger board, so the temperatures
# are these over the square root of the number of tiles.
_HOT, _COLD = 0.115, 0.035
_STAGES = 100
_STEPS_PER_CUBED_TILE = 0.6
_WILDCARDS = 0.12  # where the scorer has one: the share of the steps that try every tile in one cell
_STEPS_WITH_WILDCARDS = 0.35  # also per cubed tile
# In theory this is 1. With less, a narrow peak is not crowded out by a broad one before it is cold.
_SELECTION = 0.8
_TOO_FEW_STEPS = 0.4  # with less than this share of its steps, a cooling does better with fewer boards
_FEWEST_TILES = 1000  # on all its boards together; below this, a step's time is mostly numpy's overhead
_NEW_LETTERS = 0.4  # the share of the changes that replace a tile; the others swap two
_ANY_LETTER = 0.15  # of the new tiles, the share drawn from all; the others are copied from the population
_SWAPS_WEIGHED = 8  # for each one that is tried
_REMEMBERED = 200_000


class Annealer:
    """One population. The cells in `fixed` keep their tiles, and every board must pass `allows`."""

    def __init__(
        self,
        start: Batch,
        fixed: Array,
        scorer: Scorer,
        allows: Callable[[bytes], bool] | None,
        rng: Generator,
    ) -> None:
        self._start, self._fixed = start, fixed
        self._scorer, self._allows, self._rng = scorer, allows, rng
        self._places = np.array([row * start.template.width + column for row, column in start.template.cells])
        self._pairs = _pairs(start.template)
        # How often one tile was put in the place of another, and how often it stayed. At first that is one
        # in ten, or never for two of a kind, whose swap would be wasted.
        self._tried, self._stayed = np.full((len(start.tiles),) * 2, 10.0), 1 - np.eye(len(start.tiles))
        self._has_wildcard = not allows and scorer.has_wildcard(start.tiles)
        # Where tiles need not touch, moving one matters only if there are bonuses.
        is_rack = start.template.moves == "any" and start.bonuses is None
        self._new_letters = 0 if self._has_wildcard else 1 if is_rack else _NEW_LETTERS
        self._known: dict[bytes, Any] = {}
        self.codes, self.totals = start.codes.copy(), scorer.totals(start)

    def run(self, time_used: Callable[[], float]) -> Iterator[None]:
        """Cool once, and yield after each board has tried one change.

        `time_used` goes from 0 to 1 as the time runs out. If it is short, fewer boards cool faster.
        """
        per_cubed_tile = _STEPS_WITH_WILDCARDS if self._has_wildcard else _STEPS_PER_CUBED_TILE
        steps, stage, stage_began = per_cubed_tile * len(self._places) ** 3 + _STAGES, 0, 0
        for step in count():
            if (share := max(step / steps, time_used())) >= 1:
                return
            if (reached := int(share * _STAGES)) > stage:
                is_short_of_time = step - stage_began < _TOO_FEW_STEPS * (reached - stage) * steps / _STAGES
                size = max(int(0.8 * len(self.codes)), _FEWEST_TILES // len(self._places) + 1)
                size = min(size, len(self.codes)) if is_short_of_time else len(self.codes)
                self._resample(self._coldness(reached) - self._coldness(stage), size)
                stage, stage_began = reached, step
            if self._has_wildcard and self._rng.random() < _WILDCARDS:
                self._choose_tiles(self._coldness(stage))
            else:
                self._try_changes(self._coldness(stage))
            yield

    def _coldness(self, stage: int) -> float:
        return math.sqrt(len(self._places)) / (_HOT * (_COLD / _HOT) ** (stage / _STAGES))

    def _resample(self, colder: float, size: int) -> None:
        merits = np.log1p(self.totals)
        shares = np.exp(_SELECTION * colder * (merits - merits.max())).cumsum()
        chosen = np.searchsorted(shares, (np.arange(size) + self._rng.random()) / size * shares[-1])
        self.codes, self.totals, self._fixed = self.codes[chosen], self.totals[chosen], self._fixed[chosen]

    def _choose_tiles(self, coldness: float) -> None:
        """One cell of each board gets a new tile. The richer a tile makes the board, the likelier it is."""
        boards, cells = np.arange(len(self.codes)), self._rng.choice(self._places, len(self.codes))
        opened = self.codes.copy()
        opened[boards, cells] = len(self._start.tiles)
        totals = self._remembered(self._scorer.by_wildcard, opened)
        tiles = (coldness * np.log1p(totals.clip(0)) + self._rng.gumbel(size=totals.shape)).argmax(axis=1)
        totals = totals[boards, tiles]
        if totals.min() < 0:  # a board has too many paths for a wildcard, so single tiles are tried too
            self._new_letters = _NEW_LETTERS
        kept = ~self._fixed[boards, cells] & (totals >= 0)
        self.codes[kept, cells[kept]], self.totals[kept] = tiles[kept] + 1, totals[kept]

    def _try_changes(self, coldness: float) -> None:
        changed = self._changed()
        totals = self._remembered(self._scorer.totals, changed)
        gain = np.log1p(totals) - np.log1p(self.totals)
        kept = gain * coldness > -self._rng.standard_exponential(len(gain))
        boards, cells = np.nonzero(changed != self.codes)
        tiles = self.codes[boards, cells], changed[boards, cells]
        np.add.at(self._tried, tiles, 1.0)
        np.add.at(self._stayed, tiles, kept[boards].astype(float))
        self.codes[kept], self.totals[kept] = changed[kept], totals[kept]

    def _swapped(self) -> Array:
        """Most swaps are hopeless, as of a vowel and a consonant, so it favours tiles that swapped well."""
        boards = np.arange(len(self.codes))[:, None]
        pairs = _pick(self._pairs, self._rng.random((len(boards), _SWAPS_WEIGHED)))
        tiles = self.codes[boards, pairs[..., 0]], self.codes[boards, pairs[..., 1]]
        odds = self._stayed[tiles] / self._tried[tiles] * ~self._fixed[boards[..., None], pairs].any(axis=2)
        pair = pairs[boards.ravel(), (odds / self._rng.standard_exponential(odds.shape)).argmax(axis=1)]
        swapped = self.codes.copy()
        swapped[boards, pair] = self.codes[boards, pair[:, ::-1]]
        return swapped

    def _changed(self) -> Array:
        size, codes, changed = len(self.codes), self.codes, self._swapped()
        kind, cell, source, donor, donated = self._rng.random((5, size))
        copied = codes[(donor * size).astype(int), _pick(self._places, donated)]
        tiles = np.where(source < _ANY_LETTER, 1 + donor * (len(self._start.tiles) - 1), copied).astype(
            codes.dtype
        )
        new = np.flatnonzero(kind < self._new_letters)
        changed[new] = codes[new]
        changed[new, _pick(self._places, cell[new])] = tiles[new]

        refused = ((changed != codes) & self._fixed).any(axis=1)
        if self._allows:
            refused[new] |= np.array([not self._allows(key) for key in _keys(np.sort(changed[new]))], bool)
        changed[refused] = codes[refused]
        return changed

    def _remembered(self, score: Callable[[Batch], Array], codes: Array) -> Array:
        """Once it is cold, the same few changes are tried again and again, so their scores are kept."""
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        keys = _keys(codes)
        if new := {key: board for board, key in enumerate(keys) if key not in self._known}:
            scores = score(replace(self._start, codes=codes)[np.array([*new.values()])])
            self._known.update(zip(new, scores, strict=True))
        return np.array([self._known[key] for key in keys])


def _pick(items: Array, shares: Array) -> Array:
    return items[(shares * len(items)).astype(int)]


def _keys(codes: Array) -> list[bytes]:
    return np.ascontiguousarray(codes).view(f"V{codes.shape[1] * codes.itemsize}").ravel().tolist()


def _pairs(board: Board) -> Array:
    """The places of tiles to swap. Those that touch are repeated, to make two thirds of the list."""
    every = [*combinations(board.cells, 2)] or [(board.cells[0],) * 2]
    touching = [(a, b) for a, b in every if a.touches(b)]
    return np.array(every + touching * (2 * len(every) // max(len(touching), 1))) @ (board.width, 1)
