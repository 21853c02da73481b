"""The exact cover search in numpy. All the open covers take their next piece together, and the likeliest go on.

That is a beam search. It finds every cover unless more than `width` are ever open at once.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from workbench.strands.bits import MAX_CELLS, SHORTEST, Array, Layout
from workbench.strands.likelihood import CROSSING
from workbench.strands.pieces import SPANGRAM, Pieces

_TESTS_AT_ONCE = 2_000_000
_ROUNDS_OF_PRICING = 30


class Covers(NamedTuple):
    """A row of piece numbers for each cover, and then -1s; what each costs; and whether there are no others."""

    pieces: Array
    costs: Array
    are_all: bool


class _Open(NamedTuple):
    """Covers that are begun: the bits still to cover, the corners in use, the words so far, and the pieces."""

    free: Array
    squares: Array
    words: Array
    outlooks: Array
    pieces: Array

    def best(self, width: int) -> "_Open":
        return self.only(self.outlooks.argpartition(width)[:width]) if len(self.free) > width else self

    def only(self, chosen: Array) -> "_Open":
        return self._make(column[chosen] for column in self)


class Beam:
    """Covers each bit of `needed` once, with `count` words, or with no more if some pieces are gaps."""

    def __init__(self, layout: Layout, pieces: Pieces, needed: int, count: int | None) -> None:
        self._layout, self._pieces, self._needed, self._count = layout, pieces, needed, count
        self._is_word = pieces.parts[:, 0] >= 0
        self._is_whole = bool(self._is_word.all())
        columns = np.array([1 << bit for bit in range(64) if needed >> bit & 1], np.uint64)
        has = pieces.covers[:, None] & columns > 0
        self._outlooks = _outlooks(pieces.costs, has, count if self._is_whole else None)
        # Found words go first, then the spangram, which cuts the board up, then the cells with fewest words.
        choices = has[pieces.covers < SPANGRAM].sum(axis=0)
        order = np.argsort(np.where(columns < SPANGRAM, choices, -np.arange(len(columns))), kind="stable")
        firsts = has[:, order].argmax(axis=1)
        self._choices = [(column, np.flatnonzero(firsts == n)) for n, column in enumerate(columns[order])]

    def covers(self, width: int, check_stop: Callable[[], object]) -> Covers:
        """`check_stop` is called often, and stops the search by raising."""
        none = np.zeros(1, np.uint64)
        begun = _Open(none + self._needed, none, np.zeros(1, int), np.zeros(1), np.zeros((1, 0), np.int32))
        done, are_all = [], True
        while len(begun.free):
            longer = [self._extended(begun, np.zeros(0, int), np.zeros(0, int))]
            for parents, pieces in self._fitting(begun):
                check_stop()
                longer.append(self._extended(begun, parents, pieces))
                if sum(len(each.free) for each in longer) > width:
                    longer, are_all = [_joined(longer).best(width)], False
            begun = _joined(longer)
            done.append(begun.only(begun.free == 0))
            begun = begun.only(begun.free > 0)
        padded = (np.pad(each.pieces, ((0, 0), (0, len(done) - n)), constant_values=-1) for n, each in enumerate(done, 1))
        chosen, squares = np.concatenate(list(padded)), np.concatenate([each.squares for each in done])
        crossings = np.r_[np.bitwise_count(self._pieces.squares), 0][chosen].sum(axis=1) - np.bitwise_count(squares)
        return Covers(chosen, np.r_[self._pieces.costs, 0][chosen].sum(axis=1) + CROSSING * crossings, are_all)

    def _fitting(self, begun: _Open) -> Iterator[tuple[Array, Array]]:
        """Each open cover with each piece that covers its first free bit, and nothing that is taken."""
        waiting = np.arange(len(begun.free))
        for column, choices in self._choices:
            is_next = begun.free[waiting] & column > 0
            parents, waiting = waiting[is_next], waiting[~is_next]
            at_once = max(1, _TESTS_AT_ONCE // max(1, len(choices)))
            for start in range(0, len(parents), at_once):
                some = parents[start : start + at_once]
                rows, places = np.nonzero(~begun.free[some, None] & self._pieces.covers[choices] == 0)
                yield some[rows], choices[places]

    def _extended(self, begun: _Open, parents: Array, pieces: Array) -> _Open:
        """Those covers with those pieces, less any that can't be finished."""
        free, words = begun.free[parents] ^ self._pieces.covers[pieces], begun.words[parents] + self._is_word[pieces]
        left, cells = (self._count or MAX_CELLS) - words, np.bitwise_count(free & self._layout.tiles)
        kept = np.flatnonzero(left >= 0)
        if self._is_whole:
            if self._count:
                kept = np.flatnonzero((cells >= SHORTEST * left) & ((left > 0) | (free == 0)))
            kept = kept[self._layout.has_room(free[kept])]
        parents, pieces = parents[kept], pieces[kept]
        before, added = begun.squares[parents], self._pieces.squares[pieces]
        outlooks = begun.outlooks[parents] + self._outlooks[pieces] + np.bitwise_count(before & added) * float(CROSSING)
        chosen = np.column_stack([begun.pieces[parents], pieces.astype(np.int32)])
        return _Open(free[kept], before | added, words[kept], outlooks, chosen)


def _joined(parts: list[_Open]) -> _Open:
    return _Open._make(map(np.concatenate, zip(*parts, strict=True)))


def _outlooks(costs: Array, has: Array, count: int | None) -> Array:
    """Each piece's cost, less a price for each bit that it covers, so that unlike covers can be compared.

    A bit's price rises until the chances of the pieces that cover it add up to 1. Every whole cover pays the
    same prices, but one that is only begun is no longer ahead for having left the hard cells until last.
    """
    table = np.column_stack([has, np.full(len(has), bool(count))]).astype(np.float32)
    wanted = np.r_[np.ones(has.shape[1]), count or 1].astype(np.float32)
    outlooks, usual_size = costs.astype(np.float32), np.float32(7)
    for _ in range(_ROUNDS_OF_PRICING):
        chances = np.exp(-outlooks.clip(-60, 60)) @ table
        outlooks += table @ (np.log((chances + 1e-30) / wanted) / usual_size)
    return outlooks
