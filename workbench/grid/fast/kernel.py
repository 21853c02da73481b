"""The compiled search, for many boards. It finds the words of `grid/search.py`, with few branches.

It is for paths of tiles that touch, so that a cell has eight neighbours at most.

It goes breadth first. Every path that starts a word gets a number, and is stored as its parent's number and
its last cell. All paths of one length pass together through a few short loops, so that the processor overlaps
them. Nothing in those loops chooses: eight candidates are tested at once, a table lists those that pass, all
eight places are written, and only the count after them says how many are real.

Numbers are unsigned throughout, which saves numba's test for a negative index.
"""

from typing import Any

import numpy as np
from numba import uint64
from numpy.typing import NDArray

from workbench.core.jit import inlined, kernel, lowest_bit, popcount, uncounted
from workbench.grid.fast.lanes import LANES, copy_adding, overlapping
from workbench.grid.fast.lookups import neighbour_table
from workbench.grid.typed import MAX_CELLS
from workbench.lexicon import Trie

Array = NDArray[Any]

GAVE_UP = -1
MAX_NODES = 1 << 24

MAX_PATHS = 1 << 19  # on one board; the richest 5x5 has under 10,000
PATHS_IN_A_CALL = 5_000_000  # some hundredths of a second, so that Ctrl-C is prompt
_MAX_BITS = 64

_ONE, _EIGHT, _BYTE, _ALL = map(np.uint64, (1, LANES, 0xFF, 2**64 - 1))
# A node has its children in bits 0 to 31, its word's length or 0 in the next 8, and then its first child.
_LENGTH, _FIRST_CHILD = np.uint64(32), np.uint64(40)
_LENGTH_BYTE = np.uint64(4)


def pack_nodes(trie: Trie, lengths: Array) -> Array:
    """The trie with each node in one number. The kernel writes in it, so each thread needs its own."""
    nodes = np.zeros(len(trie.word) + 1, np.uint64)  # a first try at an either-or tile may read one further
    nodes[:-1] = trie.first_child.astype(np.uint64) << _FIRST_CHILD | trie.children
    nodes[:-1] |= np.append(lengths, 0).astype(np.uint64)[trie.word] << _LENGTH
    return nodes


def new_workspace(height: int, width: int, moves: str) -> Array:
    """The kernel's tables for boards of one size. As one record, they all lie at fixed offsets from it."""
    size, near = height * width, neighbour_table(height, width, moves)
    cell_set = np.uint32 if size <= 32 else np.uint64
    paths = MAX_PATHS + 10 * LANES  # not a power of two, which would put them all in the same cache sets
    fields = [
        # By the byte that says which of eight candidates pass: their places, and their steps on the board.
        ("places", np.uint32, 256 * LANES),
        ("moves", np.uint32, 256 * LANES),
        # By cell and neighbour.
        ("near", np.uint16, MAX_CELLS * LANES),
        ("near_letters", np.uint32, MAX_CELLS * LANES),
        ("near_cells", cell_set, MAX_CELLS * LANES),
        # By cell.
        ("other_cells", cell_set, MAX_CELLS),
        ("earlier_letters", np.uint64, MAX_CELLS),
        ("letters_around", np.uint32, MAX_CELLS),
        ("letters", np.uint32, MAX_CELLS + LANES),
        # By path.
        ("step", np.uint32, paths),  # the parent's number times 256, plus the last cell
        ("node", np.uint64, paths),
        ("node_number", np.uint32, paths),
        ("next_letters", np.uint32, paths),
        ("free", cell_set, paths),
        ("chosen", np.uint32, paths),
        ("face", np.uint8, paths),  # which of an either-or tile's faces the last step took
    ]
    workspace = np.zeros(1, fields)
    work = workspace[0]
    passing = np.arange(256)[:, None] >> np.arange(LANES) & 1
    work["places"] = places = np.argsort(-passing, axis=1, kind="stable").ravel()
    work["moves"] = np.array([-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1])[places]
    work["near"][: near.size] = near.ravel()
    if size <= _MAX_BITS:
        bits = np.append(_ONE << np.arange(size, dtype=np.uint64), np.uint64(0))
        work["near_cells"][: near.size], work["other_cells"][:size] = bits[near.ravel()], ~bits[:size]
    else:  # the cells don't fit in a set, so all count as free, and `_mend` drops a path that reuses one
        work["near_cells"] = work["other_cells"] = 1
    return workspace


@uncounted
def score_boards(
    boards: Array,
    bonuses: Array,
    tiles: Any,
    scoring: Any,
    nodes: Array,
    workspace: Array,
    per_node: Any,
    totals: Array,
) -> int:
    """Fill in each board's total, or GAVE_UP if it has too many paths. Gives how many boards it got through.

    `per_node` has three arrays by node. Where paths differ in score, the first holds each word's best while a
    board is scored. Unless they are empty, the others add up each word's boards and points.
    """
    work, lengths, paths = workspace[0], nodes.view(np.uint8), uint64(0)
    for board in range(len(boards)):
        count, ends = find_words(boards[board], tiles, scoring, nodes, work)
        if count == MAX_PATHS:
            totals[board] = GAVE_UP
        elif len(per_node[0]):
            totals[board] = _total_by_path(
                ends, boards[board], bonuses[board], tiles, scoring, per_node, work
            )
        else:
            totals[board] = _total_by_length(ends, scoring.points, nodes, lengths, work)
        paths += count
        if paths > PATHS_IN_A_CALL:
            return board + 1
    return len(boards)


@uncounted
def find_words(board: Array, tiles: Any, scoring: Any, nodes: Array, work: Any) -> tuple[Any, Any]:
    """Gives how many paths there are, or MAX_PATHS if too many, and how many spell a word.

    Those are listed in `chosen`. Path 0 is empty.
    """
    end, is_plain = _lay_out(board, tiles, nodes[0], work)
    start, singles = _ONE, end
    while start < end:
        for path in range(start, end):
            cell, parent = cell_and_parent(path, work)
            before = work.node[parent]
            number = (before >> _FIRST_CHILD) + uint64(popcount(before & work.earlier_letters[cell]))
            _arrive(path, cell, number, nodes[number], work)
        if not is_plain:
            end = _mend(start, end, board, tiles, nodes, work)
            singles = end if start == _ONE else singles

        going_on = _choose(work.next_letters, start, end, _ALL, work)
        if end + going_on * _EIGHT >= MAX_PATHS:
            return uint64(MAX_PATHS), uint64(0)
        start = end
        for place in range(going_on):
            path = uint64(work.chosen[place])
            cell, parent = cell_and_parent(path, work)
            free = work.free[parent] & work.other_cells[cell]
            work.free[path] = free
            ways = overlapping(work.near_letters, cell * _EIGHT, work.next_letters[path])
            ways &= overlapping(work.near_cells, cell * _EIGHT, free)
            copy_adding(work.step, end, work.moves, ways * _EIGHT, path << _EIGHT | cell)
            end += uint64(popcount(ways))
    return end, _choose(work.node, singles if scoring.needs_two_tiles else _ONE, end, _BYTE << _LENGTH, work)


@inlined
def _lay_out(board: Array, tiles: Any, root: Any, work: Any) -> tuple[Any, Any]:
    """Fill in the tables by cell, and the paths of one tile. Gives their end, and if `_mend` is needless."""
    size, end, longest = uint64(len(board)), _ONE, 0
    work.node[0], work.free[0] = root, _ALL
    for cell in range(size):
        tile = board[cell]
        first = uint64(tiles.first[tile])
        work.letters[cell], work.earlier_letters[cell] = tiles.later[tile], np.uint32(first - _ONE)
        work.step[end] = cell
        end += uint64(first & root != 0)
        longest = max(longest, tiles.sizes[tile])
    for cell in range(size):
        around = np.uint32(0)
        for way in range(_EIGHT):
            letters = work.letters[work.near[cell * _EIGHT + way]]
            work.near_letters[cell * _EIGHT + way] = letters
            around |= letters
        work.letters_around[cell] = around * tiles.goes_on[board[cell]]
    return end, longest <= 1 and size <= _MAX_BITS


@inlined
def cell_and_parent(path: Any, work: Any) -> tuple[Any, Any]:
    step = uint64(work.step[path])
    return step & _BYTE, step >> _EIGHT


@inlined
def length(path: Any, work: Any) -> Any:
    """Of the word that a path spells."""
    return work.node[path] >> _LENGTH & _BYTE


@inlined
def _arrive(path: Any, cell: Any, number: Any, node: Any, work: Any) -> None:
    work.node_number[path], work.node[path] = number, node
    work.next_letters[path] = node & work.letters_around[cell]


@inlined
def _choose(items: Array, start: Any, end: Any, bits: Any, work: Any) -> Any:
    """List in `chosen` the paths whose item has any of these bits. Gives how many there are."""
    for padding in range(_EIGHT):
        items[end + padding] = 0
    count = uint64(0)
    while start < end:
        passing = overlapping(items, start, bits)
        copy_adding(work.chosen, count, work.places, passing * _EIGHT, start)
        count += uint64(popcount(passing))
        start += _EIGHT
    return count


@kernel
def _mend(start: Any, end: Any, board: Array, tiles: Any, nodes: Array, work: Any) -> Any:
    """Put right the steps that were not one letter onto a free cell. Each further face adds a path."""
    for path in range(start, end):
        cell, parent = cell_and_parent(path, work)
        if len(board) > _MAX_BITS and _has_used(parent, cell, work):
            _arrive(path, cell, 0, uint64(0), work)
        elif tiles.sizes[board[cell]] > 1:
            if end + _MAX_BITS > MAX_PATHS:
                return uint64(MAX_PATHS)
            tile, before, place, faces = board[cell], work.node[parent], path, uint64(0)
            _arrive(path, cell, 0, uint64(0), work)
            letters = before & uint64(tiles.first[tile])
            while letters:
                faces |= tiles.faces_from[tile, lowest_bit(letters)]
                letters &= letters - _ONE
            while faces:
                face = lowest_bit(faces)
                number, node = _follow(before, tiles.letters[tile, face], nodes)
                work.step[place], work.face[place] = work.step[path], face
                _arrive(place, cell, number, node, work)
                faces &= faces - _ONE
                place, end = end, end + uint64(faces != 0)
    return end


@inlined
def _has_used(path: Any, cell: Any, work: Any) -> bool:
    while path and work.step[path] & _BYTE != cell:
        path = uint64(work.step[path]) >> _EIGHT
    return path != 0


@inlined
def _follow(node: Any, letters: Array, nodes: Array) -> tuple[Any, Any]:
    """The number and the node that a face's letters lead to. Both are 0 if they lead nowhere."""
    number = uint64(0)
    for letter in letters:
        if letter >= 0:
            bit = _ONE << uint64(letter)
            if not node & bit:
                return uint64(0), uint64(0)
            number = (node >> _FIRST_CHILD) + uint64(popcount(node & (bit - _ONE)))
            node = nodes[number]
    return number, node if number else uint64(0)


@inlined
def _total_by_length(ends: Any, points: Array, nodes: Array, lengths: Array, work: Any) -> int:
    """A word counts once because its length is wiped from its node, which is still in the cache."""
    total = 0
    for place in range(ends):
        byte = uint64(work.node_number[work.chosen[place]]) * _EIGHT + _LENGTH_BYTE
        total += points[lengths[byte]]
        lengths[byte] = 0
    for place in range(ends):
        path = work.chosen[place]
        nodes[work.node_number[path]] = work.node[path]
    return total


@kernel
def _total_by_path(
    ends: Any, board: Array, bonuses: Array, tiles: Any, scoring: Any, per_node: Any, work: Any
) -> int:
    best, boards_with, points_from = per_node
    for place in range(ends):
        path = uint64(work.chosen[place])
        number, letters = work.node_number[path], length(path, work)
        values, times = 0, scoring.percents[letters]
        while path:
            cell, path = cell_and_parent(path, work)
            values += tiles.values[board[cell]] * scoring.factors[bonuses[cell], 0]
            times *= scoring.factors[bonuses[cell], 1]
        best[number] = max(best[number], values * times // 100 + scoring.points[letters])
    total = 0
    for place in range(ends):
        number = work.node_number[work.chosen[place]]
        total += best[number]
        if len(boards_with):
            boards_with[number] += best[number] > 0
            points_from[number] += best[number]
        best[number] = 0
    return total
