"""The search of `grid/search.py` in numpy, for any rules. It answers at once, with no compiling.

All the open paths of one length take their next tile together, as rows of a few arrays.

Where any tile may follow any other, equal tiles would give each word in every order of them. So they stand in
a queue, those that must be used first and then the most valuable, and a path may take only the next. It then
finds a best path, but not all.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.lookups import NO_LETTER, neighbour_table, score_table, tile_table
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
    starts = np.flatnonzero(cells.first_letters & trie.children[0])
    at_once, paths_left = _STEPS_AT_ONCE // max(cells.near.shape[1], 8), math.inf
    if (ahead := cells.queue() if rules.moves == "any" else None) is not None:
        starts, paths_left = starts[ahead[starts] < 0], len(batch) * (len(trie.word) + MAX_EXTRA_PATHS)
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
        parents, ways = np.nonzero(cells.near_letters[last] & trie.children[nodes][:, None])
        before, step = paths[parents], cells.near[last[parents], ways][:, None]
        is_free = (before != step).all(axis=1)
        if ahead is not None:
            is_free &= (ahead[step[:, 0]] < 0) | (before == ahead[step]).any(axis=1)
        free = np.flatnonzero(is_free)
        nodes, paths = nodes[parents[free]], np.concatenate([before, step], axis=1)[free]
        for start in reversed(range(0, len(free), at_once)):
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

        table = neighbour_table(batch.template.height, batch.template.width, rules.moves)
        near = np.full((count, self.per_board, table.shape[1]), size)
        near[:, :size] = table
        self.near = (near + self.per_board * np.arange(count)[:, None, None]).reshape(-1, table.shape[1])
        self.first_letters = self._tiles.first[self._kinds]
        self.near_letters = self._tiles.later[self._kinds][self.near] * self._tiles.goes_on[self._kinds, None]

    def queue(self) -> Array:
        """For each cell, the one ahead of it with the same tile and word bonus on its board, or -1."""
        tiles = np.unique(self._texts, return_inverse=True)[1][self._kinds]
        alike = np.stack([self._word_factors, tiles, np.arange(len(tiles)) // self.per_board])
        order, ahead = np.lexsort((-self._values, ~self.chosen, *alike)), np.full(len(tiles), -1)
        follows = (alike[:, order[1:]] == alike[:, order[:-1]]).all(axis=0)
        ahead[order[1:][follows]] = order[:-1][follows]
        return ahead

    def spell(self, nodes: Array, paths: Array, trie: Trie) -> tuple[Array, Array]:
        """Move each path down the trie by its last tile, once for each face, and drop those that fall off."""
        if self._tiles.letters.shape[1:] == (1, 1):  # a lone letter is already known to fit
            return _child(trie, nodes, self.first_letters[paths[:, -1]]), paths
        letters = self._tiles.letters[self._kinds[paths[:, -1]]]
        rows, faces = np.nonzero(letters[:, :, 0] != NO_LETTER)
        nodes, fits = nodes[rows], np.ones(len(rows), bool)
        for letter in letters[rows, faces].T:
            moving = np.flatnonzero(fits & (letter != NO_LETTER))
            fits[moving] = trie.children[nodes[moving]] >> letter[moving] & 1
            moving = moving[fits[moving]]
            nodes[moving] = _child(trie, nodes[moving], 1 << letter[moving])
        return nodes[fits], paths[rows[fits]]

    def best(self, found: list[tuple[Array, Array]], lexicon: Lexicon) -> tuple[Array, Array, Array]:
        """The words that are long enough, each with its best path on each board, and its score."""
        words, paths = _joined(found)
        scores = self._scores(paths, lexicon.lengths[words])
        keys = paths[:, 0] // self.per_board << 32 | words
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
        worth = self._values[paths].sum(axis=1) * self._word_factors[paths].prod(axis=1)
        return worth * table.percents[lengths] // 100 + table.points[lengths]


def _child(trie: Trie, nodes: Array, letter_bits: Array) -> Array:
    return trie.first_child[nodes] + np.bitwise_count(trie.children[nodes] & (letter_bits - 1))


def _joined(found: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    words = np.concatenate([np.zeros(0, np.int64), *(words for words, _ in found)])
    paths, start = np.full((len(words), max((part.shape[1] for _, part in found), default=1)), -1), 0
    for _, part in found:
        paths[start : start + len(part), : part.shape[1]] = part
        start += len(part)
    return words, paths
