"""The search of `grid/search.py` in numpy, for any rules. It answers at once, with no compiling.

All the open paths of one length take their next tile together, as rows of a few arrays.

Where any tile may follow any other, equal tiles would give each word in every order of them. So those with
the same word bonus stand in a queue, the ones that must be used first and then the most valuable, and a path
may take only the next. It then finds a best path, but not all.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.lookups import MAX_SCORE, NO_LETTER, neighbour_table, score_table, tile_table
from workbench.grid.rules import Rules, Setup
from workbench.grid.tile import HOLE
from workbench.lexicon import Lexicon, Trie

Array = NDArray[Any]

MAX_EXTRA_PATHS = 1_000_000
_STEPS_AT_ONCE = 160_000  # bounds the memory, and the time between two chances to stop
FINDS_KEPT = 200_000


class Finds(NamedTuple):
    """Words found, a row for each. A path is cell numbers, and then -1s."""

    boards: Array
    words: Array  # places in the lexicon
    scores: Array
    paths: Array


def sweep(
    batch: Batch, setup: Setup, check_stop: Callable[[], object] = lambda: None, through: Sequence[int] = ()
) -> Finds:
    """Each word of each board, by its best path; of equal paths, the shortest and then the first.

    `check_stop` is called often, and stops the search by raising. Only paths that use all the cells
    numbered in `through` count.
    """
    rules, lexicon = setup
    trie, cells = lexicon.packed.trie, _Cells(batch, rules, through)
    moves = _Queues(cells) if rules.moves == "any" else _Neighbours(batch, rules.moves)
    near_letters = cells.letters_after(moves.near)
    starts = np.flatnonzero(moves.can_start * cells.first_letters & trie.children[0])
    paths_left = len(batch) * (len(trie.word) + MAX_EXTRA_PATHS) if rules.moves == "any" else math.inf
    at_once = _STEPS_AT_ONCE // max(moves.near.shape[1], 8)
    # Paths wait with the node that they had reached before their last tile.
    waiting = [(np.zeros(len(starts), np.intp), starts[:, None])]
    found: list[tuple[Array, Array]] = []
    room = FINDS_KEPT
    while waiting:
        check_stop()
        nodes, paths = cells.spell(*waiting.pop(), trie)
        if (paths_left := paths_left - len(paths)) < 0:
            raise InputError(
                f"This search is too large: the limit is {MAX_EXTRA_PATHS:,} more ways to spell the words.",
                "Where tiles need not touch, use fewer word bonuses and special tiles, or a smaller board.",
            )
        if rules.counts(rules.shortest, paths.shape[1]):
            words = trie.word[nodes]
            ends = np.flatnonzero(words >= 0)
            if through:
                ends = ends[cells.chosen[paths[ends]].sum(axis=1) == len(through)]
            found.append((words[ends], paths[ends]))
            if (room := room - len(ends)) < 0:
                found, room = [cells.best(found, lexicon)[:2]], FINDS_KEPT

        last = paths[:, -1]
        parents, ways = np.nonzero(near_letters[last] & trie.children[nodes][:, None])
        parents, steps = moves.free_steps(paths, parents, moves.near[last[parents], ways])
        nodes, paths = nodes[parents], np.column_stack([paths[parents], steps])
        for start in reversed(range(0, len(paths), at_once)):
            waiting.append((nodes[start : start + at_once], paths[start : start + at_once]))

    words, paths, scores = cells.best(found, lexicon)
    return Finds(
        paths[:, 0] // cells.per_board, words, scores, np.where(paths < 0, -1, paths % cells.per_board)
    )


class _Cells:
    """The cells of all the boards, in one numbering. Each board has an extra hole, for what is off its edge.

    So cell -1, which pads a path, is a hole too, and is worth nothing.
    """

    def __init__(self, batch: Batch, rules: Rules, through: Sequence[int]) -> None:
        self._tiles, self._rules = tile_table((*batch.tiles, HOLE), batch.own_values, rules), rules
        count, size = batch.codes.shape
        self.per_board = size + 1
        kinds = np.full((count, self.per_board), len(batch.tiles))
        bonuses = np.zeros((count, self.per_board), np.intp)
        kinds[:, :size], bonuses[:, :size] = batch.codes, 0 if batch.bonuses is None else batch.bonuses
        self._kinds, self._texts = kinds.ravel(), (*batch.tiles, HOLE)
        letter_factors, self._word_factors = score_table(rules).factors[bonuses.ravel()].T
        self._values = self._tiles.values[self._kinds] * letter_factors
        self.chosen = np.tile(np.isin(np.arange(self.per_board), through), count)
        self.first_letters = self._tiles.first[self._kinds]

    def letters_after(self, near: Array) -> Array:
        """The letters that each cell's `near` ones can go on with."""
        return self._tiles.later[self._kinds][near] * self._tiles.goes_on[self._kinds, None]

    def in_queues(self) -> tuple[Array, Array]:
        """The cells, by board and then by queue, and whether each queues behind the one before it."""
        tiles = np.unique(self._texts, return_inverse=True)[1][self._kinds]
        alike = np.stack([self._word_factors, tiles, np.arange(len(tiles)) // self.per_board])
        order = np.lexsort((-self._values, ~self.chosen, *alike))
        return order, np.r_[False, (alike[:, order[1:]] == alike[:, order[:-1]]).all(axis=0)]

    def spell(self, nodes: Array, paths: Array, trie: Trie) -> tuple[Array, Array]:
        """Move each path down the trie by its last tile, once for each face, and drop those that fall off."""
        if self._tiles.letters.shape[1:] == (1, 1):  # a lone letter is already known to fit
            return _child(trie, nodes, self.first_letters[paths[:, -1]]), paths
        letters = self._tiles.letters[self._kinds[paths[:, -1]]]
        rows, faces = np.nonzero(letters[:, :, 0] != NO_LETTER)
        nodes, fits = nodes[rows], np.ones(len(rows), bool)
        for letter in letters[rows, faces].T:
            moving = np.flatnonzero(fits & (letter != NO_LETTER))
            bits = 1 << letter[moving].astype(trie.children.dtype)
            fits[moving] = trie.children[nodes[moving]] & bits
            nodes[moving] = _child(trie, nodes[moving], bits) * fits[moving]
        return nodes[fits], paths[rows[fits]]

    def best(self, found: list[tuple[Array, Array]], lexicon: Lexicon) -> tuple[Array, Array, Array]:
        """The words that are long enough, each with its best path on each board, and its score."""
        words, paths = _joined(found)
        scores = self._scores(paths, lexicon.lengths[words])
        keys = _paired(paths[:, 0] // self.per_board, words)
        # The sort is stable, so a tie goes to the first path.
        order = np.lexsort(((paths >= 0).sum(axis=1), -scores, keys))
        is_first = np.ones(len(order), bool)
        is_first[1:] = keys[order[1:]] != keys[order[:-1]]
        kept = order[is_first & (lexicon.lengths[words[order]] >= self._rules.shortest)]
        return words[kept], paths[kept], scores[kept]

    def _scores(self, paths: Array, lengths: Array) -> Array:
        table = score_table(self._rules)
        if not self._rules.values:
            return table.points[lengths]
        values, factors = self._values[paths].sum(axis=1), self._word_factors[paths]
        if (values * factors.prod(axis=1, dtype=float) * table.percents[lengths] > 100 * MAX_SCORE).any():
            raise InputError(
                f"A word's score is too large: the limit is {MAX_SCORE:,}.",
                "Use smaller values, or fewer word bonuses.",
            )
        worth = values * factors.prod(axis=1)
        return worth * table.percents[lengths] // 100 + table.points[lengths]


class _Neighbours:
    """Where tiles must touch, `near` has the eight cells around each."""

    can_start = True

    def __init__(self, batch: Batch, moves: str) -> None:
        count, size = batch.codes.shape
        near = np.full((count, size + 1, 8), size)
        near[:, :size] = neighbour_table(batch.template.height, batch.template.width, moves)
        self.near = (near + (size + 1) * np.arange(count)[:, None, None]).reshape(-1, 8)

    def free_steps(self, paths: Array, parents: Array, steps: Array) -> tuple[Array, Array]:
        """Of the steps from the paths numbered in `parents`, those onto a cell that is not yet used."""
        free = np.flatnonzero((paths[parents] != steps[:, None]).all(axis=1))
        return parents[free], steps[free]


class _Queues:
    """Where tiles need not touch, `near` has the head of each queue on a cell's board."""

    def __init__(self, cells: _Cells) -> None:
        order, follows = cells.in_queues()
        self._behind = np.full(len(order), -1)
        self._behind[order[np.roll(follows, -1)]] = order[follows]
        heads, numbers = order[~follows], np.arange(len(order))
        self.can_start = np.isin(numbers, heads)
        boards = heads // cells.per_board
        places = np.arange(len(heads)) - np.searchsorted(boards, boards)
        by_board = np.full((boards[-1] + 1, places.max() + 1), -1)
        by_board[boards, places] = heads
        self.near = by_board[numbers // cells.per_board]

    def free_steps(self, paths: Array, parents: Array, steps: Array) -> tuple[Array, Array]:
        """Each step goes on down its queue to the first free cell, if there is one."""
        moving = np.arange(len(steps))
        while len(moving := moving[(paths[parents[moving]] == steps[moving, None]).any(axis=1)]):
            steps[moving] = self._behind[steps[moving]]
        free = np.flatnonzero(steps >= 0)
        free = free[np.argsort(_paired(parents[free], steps[free]), kind="stable")]  # in reading order
        return parents[free], steps[free]


def _paired(first: Array, second: Array) -> Array:
    """Numbers that sort as the pairs do. In a browser, numpy's own integers have only 32 bits."""
    return first.astype(np.int64) << 32 | second


def _child(trie: Trie, nodes: Array, letter_bits: Array) -> Array:
    return trie.first_child[nodes] + np.bitwise_count(trie.children[nodes] & (letter_bits - 1))


def _joined(found: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    words = np.concatenate([np.zeros(0, np.int64), *(words for words, _ in found)])
    paths, start = np.full((len(words), max((part.shape[1] for _, part in found), default=1)), -1), 0
    for _, part in found:
        paths[start : start + len(part), : part.shape[1]] = part
        start += len(part)
    return words, paths
