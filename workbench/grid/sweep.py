"""The search of `search.py` in numpy, for any tiles and rules. It needs no compiling, so it answers at once.

All the open paths of one length take their next tile together, as rows of a few arrays.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid.batch import Batch
from workbench.grid.lookups import NO_LETTER, TileTable, neighbour_table, score_table, tile_table
from workbench.grid.rules import Rules
from workbench.grid.tile import HOLE
from workbench.lexicon import Lexicon, Trie

Array = NDArray[Any]

_PATHS_AT_ONCE = 20_000  # bounds the memory, and the time between two chances to stop
_FINDS_KEPT = 1_000_000
_NONE = -1


class Finds(NamedTuple):
    """Words found, a row for each. A path is cell numbers, and then -1s."""

    boards: Array
    words: Array  # places in the lexicon
    scores: Array
    paths: Array


class _Paths(NamedTuple):
    """Paths of one length: the board that each is on, its node in the trie, and its cells."""

    boards: Array
    nodes: Array
    cells: Array

    def where(self, chosen: Array | slice) -> "_Paths":
        return _Paths(self.boards[chosen], self.nodes[chosen], self.cells[chosen])


def sweep(batch: Batch, lexicon: Lexicon, rules: Rules, pause: Callable[[], object] = lambda: None) -> Finds:
    """Each word of each board, by its best path; of equal paths, the shortest and then the first.

    `pause` is called often, and stops the search by raising.
    """
    trie, tiles = lexicon.packed.trie, tile_table((*batch.tiles, HOLE), rules)
    count, size = batch.codes.shape
    kinds = np.full((count, size + 1), len(batch.tiles))  # off the board is one more hole
    kinds[:, :size] = batch.codes
    near = neighbour_table(batch.like.height, batch.like.width)

    boards, cells = np.nonzero(tiles.first[kinds] & trie.children[0])
    waiting = [_Paths(boards, np.zeros(len(boards), np.intp), cells[:, None])]
    later, goes_on = tiles.later[kinds].ravel(), tiles.goes_on[kinds].ravel()
    ended: list[_Paths] = []
    while waiting:
        pause()
        paths = waiting.pop()
        paths = _spell(paths, kinds[paths.boards, paths.cells[:, -1]], tiles.letters, trie)
        if rules.counts(rules.shortest, paths.cells.shape[1]):
            ended.append(paths.where(trie.word[paths.nodes] != _NONE))

        last, offsets = paths.cells[:, -1], paths.boards * (size + 1)
        wanted = trie.children[paths.nodes] * goes_on[offsets + last]
        around = near[last]
        parents, ways = np.nonzero(later[around + offsets[:, None]] & wanted[:, None])
        before, step = paths.cells[parents], around[parents, ways][:, None]
        longer = _Paths(paths.boards[parents], paths.nodes[parents], np.concatenate([before, step], axis=1))
        waiting += reversed(list(_in_parts(longer.where((before != step).all(axis=1)))))

        if sum(len(part.nodes) for part in ended) > _FINDS_KEPT:
            ended = [
                part.where(_best(_scored(part, batch, tiles, lexicon, rules))) for part in _by_length(ended)
            ]
    finds = _joined([_scored(part, batch, tiles, lexicon, rules) for part in _by_length(ended)])
    kept = _best(finds)
    return Finds(*(column[kept[lexicon.lengths[finds.words[kept]] >= rules.shortest]] for column in finds))


def _spell(paths: _Paths, kinds: Array, letters: Array, trie: Trie) -> _Paths:
    """Move each path down the trie by its last tile, once for each face, and drop those that fall off."""
    if letters.shape[1:] == (1, 1):  # a lone letter is already known to fit
        return paths._replace(nodes=_child(trie, paths.nodes, letters[kinds, 0, 0]))
    rows, face = np.nonzero(letters[kinds, :, 0] != NO_LETTER)
    paths, fits = paths.where(rows), np.ones(len(rows), bool)
    for letter in letters[kinds[rows], face].T:
        moving = np.flatnonzero(fits & (letter != NO_LETTER))
        fits[moving] = trie.children[paths.nodes[moving]] >> letter[moving] & 1
        moving = moving[fits[moving]]
        paths.nodes[moving] = _child(trie, paths.nodes[moving], letter[moving])
    return paths.where(fits)


def _child(trie: Trie, nodes: Array, letters: Array) -> Array:
    return trie.first_child[nodes] + np.bitwise_count(trie.children[nodes] & ((1 << letters) - 1))


def _in_parts(paths: _Paths) -> Iterator[_Paths]:
    for start in range(0, len(paths.nodes), _PATHS_AT_ONCE):
        yield paths.where(slice(start, start + _PATHS_AT_ONCE))


def _by_length(parts: list[_Paths]) -> Iterator[_Paths]:
    """The same paths in one part for each length, shortest first."""
    for length in sorted({part.cells.shape[1] for part in parts}):
        alike = [part for part in parts if part.cells.shape[1] == length]
        yield alike[0] if len(alike) == 1 else _Paths(*map(np.concatenate, zip(*alike, strict=True)))


def _scored(paths: _Paths, batch: Batch, tiles: TileTable, lexicon: Lexicon, rules: Rules) -> Finds:
    words = lexicon.packed.trie.word[paths.nodes]
    points, percents, bonus_factors, _ = score_table(rules)
    lengths = lexicon.lengths[words]
    scores = points[lengths]
    if rules.values:
        places = paths.boards[:, None], paths.cells
        values, times = tiles.values[batch.codes[places]], 1
        if batch.bonuses is not None:
            factors = bonus_factors[batch.bonuses[places]]
            values, times = values * factors[..., 0], factors[..., 1].prod(axis=1)
        scores += values.sum(axis=1) * times * percents[lengths] // 100
    return Finds(paths.boards, words, scores, paths.cells)


def _joined(parts: list[Finds]) -> Finds:
    count, longest = sum(len(part.words) for part in parts), max((p.paths.shape[1] for p in parts), default=0)
    joined = Finds(*np.empty((3, count), np.int64), np.full((count, longest), _NONE, np.int16))
    start = 0
    for part in parts:
        rows = slice(start, start := start + len(part.words))
        joined.boards[rows], joined.words[rows], joined.scores[rows] = part.boards, part.words, part.scores
        joined.paths[rows, : part.paths.shape[1]] = part.paths
    return joined


def _best(finds: Finds) -> Array:
    """The row of each word's highest score on each board. The sort is stable, so a tie goes to the first."""
    keys = finds.boards << 32 | finds.words
    order = np.lexsort((-finds.scores, keys))
    return order[np.diff(keys[order], prepend=-1) != 0]
