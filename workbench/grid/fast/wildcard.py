"""The totals that a board would have with each tile in one of its cells, from a single search.

The cell gets a wildcard: an either-or tile with all the tiles as its faces. A word that can avoid it counts
for every tile, and any other word for those that it can be spelt with. Words must score by length alone.
"""

from typing import Any

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from workbench.core.jit import inlined, uncounted
from workbench.grid.fast.kernel import (
    GAVE_UP,
    MAX_PATHS,
    PATHS_IN_A_CALL,
    cell_and_parent,
    find_words,
    length,
)

Array = NDArray[Any]

_ONE = np.uint64(1)


@uncounted
def score_wildcards(
    boards: Array, tiles: Any, scoring: Any, nodes: Array, workspace: Array, totals: Array
) -> int:
    """Fill in `totals[board, code]`, or GAVE_UP. Gives how many boards it got through.

    Code 0 is a hole, the wildcard has the last code, and its faces are the tiles between.
    """
    work, paths = workspace[0], uint64(0)
    for board in range(len(boards)):
        count, ends = find_words(boards[board], tiles, scoring, nodes, work)
        if count == MAX_PATHS:
            totals[board] = GAVE_UP
        else:
            _inherit_codes(count, boards[board], len(tiles.sizes) - 1, work)
            _total_by_code(ends, scoring.points, nodes, totals[board], work)
        paths += count
        if paths > PATHS_IN_A_CALL:
            return board + 1
    return len(boards)


@inlined
def _inherit_codes(count: Any, board: Array, wildcard: int, work: Any) -> None:
    """Turn each path's `face` into the code that it took the wildcard for, or 0 if it avoids it."""
    work.face[0] = 0
    for path in range(_ONE, count):
        cell, parent = cell_and_parent(path, work)
        own, inherited = work.face[path] + 1, work.face[parent]
        work.face[path] = own if board[cell] == wildcard else inherited


@inlined
def _total_by_code(ends: Any, points: Array, nodes: Array, totals: Array, work: Any) -> None:
    """A word notes the codes that spell it by flipping bits of its node, which is still in the cache.

    They are flipped back as they are counted, so each counts once.
    """
    for place in range(ends):
        path = work.chosen[place]
        word, node = work.node_number[path], work.node[path]
        nodes[word] = node ^ (nodes[word] ^ node | _ONE << uint64(work.face[path]))
    totals[:] = 0
    for place in range(ends):
        path = work.chosen[place]
        word, node, code = work.node_number[path], work.node[path], uint64(work.face[path])
        bit, flipped = _ONE << code, nodes[word] ^ node
        others = flipped & ~bit
        # Code 0 takes the word from all others. As an `if`, these would be guessed wrong half the time.
        counts = flipped >> code & ~others & _ONE
        nodes[word] = node ^ (others & (bit & _ONE) - _ONE)
        totals[code] += points[length(path, work) & -counts]
    for code in range(1, len(totals)):
        totals[code] += totals[0]
