"""The exact cover search in numpy. All open covers take their next piece together, and the likeliest go on.

That is a beam search. It finds every cover unless more than `width` are ever open at once.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from workbench.strands.bits import MAX_CELLS, SHORTEST, Array, Layout
from workbench.strands.likelihood import CROSSING
from workbench.strands.pieces import SPANGRAM, Pieces

_TESTS_AT_ONCE = 500_000
_ROUNDS_OF_PRICING = 30
_DAMPING = 7  # about the size of a piece, since all its prices move at once


class Covers(NamedTuple):
    """A row of piece numbers for each cover, and then -1s; their costs; and whether there are no others."""

    pieces: Array
    costs: Array
    are_all: bool


class _Open(NamedTuple):
    """Covers that are begun: the bits still free, the corners in use, and how many words they may add."""

    free: Array
    corners: Array
    words_left: Array
    costs: Array
    pieces: Array

    def only(self, chosen: Array) -> "_Open":
        return _Open(*(column[chosen] for column in self))


class Beam:
    """Covers each bit of `needed` once, with `count` words, or with no more if some pieces are gaps."""

    def __init__(self, layout: Layout, pieces: Pieces, needed: int, count: int | None) -> None:
        self._layout, self.pieces, self._needed, self._count = layout, pieces, needed, count
        self._is_word = pieces.parts[:, 0] >= 0
        self._is_whole = bool(self._is_word.all())
        usable = np.flatnonzero(layout.has_room(~pieces.covers) | (not self._is_whole))
        bits = np.array([1 << bit for bit in range(64) if needed >> bit & 1], np.uint64)
        has = pieces.covers[usable, None] & bits > 0
        self._costs = pieces.costs.astype(float)
        self._costs[usable] -= _prices(pieces.costs[usable], has, count if self._is_whole else None)
        # Found words go first, then the spangram, which cuts the board up, then the cells with fewest words.
        choices = has[pieces.covers[usable] < SPANGRAM].sum(axis=0)
        order = np.argsort(np.where(bits < SPANGRAM, choices, -np.arange(len(bits))), kind="stable")
        firsts = has[:, order].argmax(axis=1)
        self._choices = [(bit, usable[firsts == place]) for place, bit in enumerate(bits[order])]

    def covers(self, width: int, check_stop: Callable[[], object]) -> Covers:
        """`check_stop` is called often, and stops the search by raising."""
        none, most = np.zeros(1, np.uint64), np.array([self._count or MAX_CELLS])
        begun = _Open(none + self._needed, none, most, np.zeros(1), np.zeros((1, 0), int))
        chosen, costs, are_all = [], [], True
        while len(begun.free):
            steps, dearest = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0))], np.inf
            for parents, pieces in self._fitting(begun):
                check_stop()
                steps.append(self._steps(begun, parents, pieces, dearest))
                if sum(len(each[0]) for each in steps) > width:
                    parents, pieces, sums = map(np.concatenate, zip(*steps, strict=True))
                    best = sums.argpartition(width)[:width]
                    steps, dearest, are_all = (
                        [(parents[best], pieces[best], sums[best])],
                        sums[best].max(),
                        False,
                    )
            longer = self._extended(begun, *map(np.concatenate, zip(*steps, strict=True)))
            begun, done = longer.only(longer.free > 0), longer.only(longer.free == 0)
            chosen.append(done.pieces)
            costs.append(done.costs)
        padded = [
            np.pad(each, ((0, 0), (0, len(chosen) - n)), constant_values=-1)
            for n, each in enumerate(chosen, 1)
        ]
        return Covers(np.concatenate(padded), np.concatenate(costs), are_all)

    def _fitting(self, begun: _Open) -> Iterator[tuple[Array, Array]]:
        """Each open cover with each piece that covers its first free bit, and nothing that is taken."""
        waiting = np.arange(len(begun.free))
        for bit, choices in self._choices:
            is_next = begun.free[waiting] & bit > 0
            parents, waiting = waiting[is_next], waiting[~is_next]
            at_once = max(1, _TESTS_AT_ONCE // max(1, len(choices)))
            for start in range(0, len(parents), at_once):
                some = parents[start : start + at_once]
                fits = ~begun.free[some, None] & self.pieces.covers[choices] == 0
                rows, places = np.divmod(np.flatnonzero(fits), max(1, len(choices)))
                yield some[rows], choices[places]

    def _steps(
        self, begun: _Open, parents: Array, pieces: Array, dearest: float
    ) -> tuple[Array, Array, Array]:
        """Those pairs and their costs, less any that cost too much or can't end with the right count."""
        crossings = np.bitwise_count(begun.corners[parents] & self.pieces.corners[pieces])
        costs = begun.costs[parents] + self._costs[pieces] + float(CROSSING) * crossings
        free, left = (
            begun.free[parents] ^ self.pieces.covers[pieces],
            begun.words_left[parents] - self._is_word[pieces],
        )
        kept = (costs < dearest) & (left >= 0)
        if self._count and self._is_whole:
            kept &= (np.bitwise_count(free & self._layout.tiles) >= SHORTEST * left) & (
                (left > 0) | (free == 0)
            )
        return parents[kept], pieces[kept], costs[kept]

    def _extended(self, begun: _Open, parents: Array, pieces: Array, costs: Array) -> _Open:
        free, corners, left, _, chosen = begun.only(parents)
        longer = _Open(
            free ^ self.pieces.covers[pieces],
            corners | self.pieces.corners[pieces],
            left - self._is_word[pieces],
            costs,
            np.column_stack([chosen, pieces]),
        )
        return longer.only(self._layout.has_room(longer.free)) if self._is_whole else longer


def _prices(costs: Array, has: Array, count: int | None) -> Array:
    """What to take off each piece's cost for the bits that it `has`, so that open covers can be compared.

    A bit's price rises until the chances of the pieces that cover it add up to 1. Every whole cover gets the
    same off, but one that is only begun is no longer ahead for having left the hard cells until last.
    """
    table = np.column_stack([has, np.full(len(has), bool(count))]).astype(np.float32)
    wanted, prices = np.r_[np.ones(has.shape[1]), count or 1], np.zeros(table.shape[1], np.float32)
    costs = costs.astype(np.float32)
    for _ in range(_ROUNDS_OF_PRICING):
        # With @, numpy would keep every core spinning for sums that are too small to gain by it.
        off = np.einsum("pb,b", table, prices)
        chances = np.einsum("pb,p", table, np.exp((off - costs).clip(-60, 60)))
        prices -= np.log((chances + 1e-30) / wanted) / _DAMPING
    return off
