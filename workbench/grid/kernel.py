"""The search that users get. It finds the words of `search.py`, with almost no branch to mispredict.

A set of cells is the bits of one integer. An open path is three integers: the tiles that can still extend it,
the tiles that it has used, and its node in the trie. Paths of one length wait in one queue, so their steps
don't depend on each other, and the processor overlaps them. Where a step may or may not give a result, the
store is made anyway, and only the count after it says which.
"""

from contextlib import ExitStack
from typing import Any

import numpy as np
from llvmlite import ir
from numba import int64, uint32, uint64
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from workbench.kernels.jit import inlined, kernel, lowest_bit, popcount

Array = NDArray[Any]

MAX_CELLS = 64
_QUEUE = 512  # a power of two, for the ring's index
_LANES = 16
_ONE = np.uint64(1)
_RING = np.uint64(_QUEUE - 1)


def _vector_search(_context: Any, tiles: Any, size: Any, letters: Any) -> Any:
    """The cells whose tile is one of these letters, by one vector comparison for each 16 cells."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word, vector = ir.IntType(64), ir.VectorType(ir.IntType(32), _LANES)
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        zeros = ir.Constant(vector, None)
        wanted = builder.shuffle_vector(builder.insert_element(zeros, args[2], word(0)), zeros, zeros)
        cells = cgutils.alloca_once(builder, word)

        def compare(start: int) -> Any:
            block = builder.load(
                builder.bitcast(builder.gep(data, [word(start)]), vector.as_pointer()), align=4
            )
            hits = builder.icmp_unsigned("!=", builder.and_(block, wanted), zeros)
            return builder.shl(builder.zext(builder.bitcast(hits, ir.IntType(_LANES)), word), word(start))

        builder.store(compare(0), cells)
        with ExitStack() as nested:
            for start in range(_LANES, MAX_CELLS, _LANES):
                nested.enter_context(builder.if_then(builder.icmp_signed(">", args[1], word(start))))
                builder.store(builder.or_(builder.load(cells), compare(start)), cells)
        return builder.load(cells)

    return uint64(tiles, int64, uint32), emit


_holding: Any = intrinsic(_vector_search)


@kernel
def score_boards(
    boards: Array, near: Array, nodes: Array, lengths: Array, points: Array
) -> tuple[Array, Array]:
    """Each board's total, and the nodes of the words on the last one. A board is a row of ASCII codes."""
    size = boards.shape[1]
    totals = np.zeros(len(boards), np.int64)
    tiles = np.zeros(MAX_CELLS, np.uint32)
    queues = np.empty((size + 2, _QUEUE, 3), np.uint64)
    heads, tails = np.zeros(size + 2, np.uint64), np.zeros(size + 2, np.uint64)
    steps, ends = np.empty((_QUEUE, 4), np.uint64), np.empty(_QUEUE, np.uint32)
    unclaimed = lengths.copy()
    found = np.empty(len(nodes) + 1, np.uint32)
    count = uint64(0)

    for board in range(len(boards)):
        for cell in range(size):
            letter = boards[board, cell] - ord("A")
            tiles[cell] = 1 << letter if letter >= 0 else 0
        first = _holding(tiles, size, nodes[0])
        queues[0, 0, 0], queues[0, 0, 1], queues[0, 0, 2] = first, 0, nodes[0]
        heads[0], tails[0] = 0, first != 0
        depth, count, total = 0, uint64(0), 0

        while depth >= 0:
            # As one loop these three are much slower: each store's address would wait for a trip to memory.
            heads[depth], tails[depth], taken = _step(
                queues[depth], heads[depth], tails[depth], tiles, near, nodes, steps
            )
            for step in range(taken):
                steps[step, 0] &= _holding(tiles, size, steps[step, 2])
            opened, ended = _sort_out(steps, taken, queues[depth + 1], ends)

            for step in range(ended):
                end = ends[step]
                length = unclaimed[end]
                unclaimed[end] = 0
                total += points[length]
                found[count] = end
                count += uint64(length != 0)

            depth += 1
            heads[depth], tails[depth] = 0, opened
            while depth >= 0 and heads[depth] == tails[depth]:
                depth -= 1

        totals[board] = total
        for word in range(count):
            unclaimed[found[word]] = lengths[found[word]]
    return totals, found[:count]


@inlined
def _step(
    queue: Array, head: Any, tail: Any, tiles: Array, near: Array, nodes: Array, steps: Array
) -> tuple[Any, Any, Any]:
    """Extend the waiting paths by one tile at a time, until none waits or `steps` is full.

    A step is the free tiles beside its end, the tiles used, the node reached, and that node's number.
    """
    taken = uint64(0)
    while head < tail and taken < _RING:
        slot = head & _RING
        choices, used, node = queue[slot, 0], queue[slot, 1], queue[slot, 2]
        head += _ONE
        others = choices & (choices - _ONE)
        slot = tail & _RING
        queue[slot, 0], queue[slot, 1], queue[slot, 2] = others, used, node
        tail += uint64(others != 0)

        tile = uint64(lowest_bit(choices))
        child = (node >> uint64(32)) + uint64(popcount(node & (uint64(tiles[tile]) - _ONE)))
        used |= choices ^ others
        steps[taken, 0], steps[taken, 1] = near[tile] & ~used, used
        steps[taken, 2], steps[taken, 3] = nodes[child], child
        taken += _ONE
    return head, tail, taken


@inlined
def _sort_out(steps: Array, taken: Any, queue: Array, ends: Array) -> tuple[Any, Any]:
    """Queue the steps that can go on, and list those that end a word. Gives how many there are of each."""
    opened = ended = uint64(0)
    for step in range(taken):
        choices, used, node, child = steps[step, 0], steps[step, 1], steps[step, 2], steps[step, 3]
        queue[opened, 0], queue[opened, 1], queue[opened, 2] = choices, used, node
        opened += uint64(choices != 0)
        ends[ended] = child
        ended += (node >> uint64(31)) & _ONE
    return opened, ended


@kernel
def trace(board: Array, near: Array, letters: Array, starts: Array, words: Array) -> Array:
    """For each of these words, which are all on the board, its first path in reading order; -1 pads it."""
    holding = np.zeros(256, np.uint64)
    for cell in range(len(board)):
        holding[board[cell]] |= _ONE << uint64(cell)
    paths = np.full((len(words), len(board)), -1, np.int8)
    choices = np.empty(len(board), np.uint64)
    for row, word in enumerate(words):
        spelling, path = letters[starts[word] : starts[word + 1]], paths[row]
        depth, used = 0, uint64(0)
        choices[0] = holding[spelling[0] + ord("A")]
        while True:
            while not choices[depth]:
                depth -= 1
                used ^= _ONE << uint64(path[depth])
            path[depth] = lowest_bit(choices[depth])
            choices[depth] &= choices[depth] - _ONE
            used |= _ONE << uint64(path[depth])
            depth += 1
            if depth == len(spelling):
                break
            choices[depth] = holding[spelling[depth] + ord("A")] & near[path[depth - 1]] & ~used
    return paths
