"""The fast exact search. It goes by word, not by path, and each stage drops most of what reaches it.

1. Words are in buckets by length, total value and top letter value. A bucket is searched with only as many
   swaps as could still beat the plays kept, and most are skipped.
2. One popcount drops a word that needs more letters than the board and the swaps supply.
3. A pass over sets of cells drops a word that can't be traced even if tiles could be used twice.
4. Branch and bound finds the best path of each word that is left.

A set of cells is one machine word, with bit `row * width + column` for a cell. A play's *merit* is
`score * POINT + worth[swaps, gems]`, so one search serves both the solver's tie-breaks and the adviser.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.jit import inlined, kernel, lowest_bit, popcount
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.spellcast.rules import LONG_WORD, LONG_WORD_BONUS, MAX_CELLS, MAX_SWAPS

POINT = 1024
RANK_BITS = 24  # a kept play is `merit << RANK_BITS | rank`, where the rank names the word and breaks ties
EMPTY = -1

VALUES = np.array([value for _, value in sorted(SPELLCAST_VALUES.items())], np.int64)

_NONE, _ONE = np.uint64(0), np.uint64(1)
_THRICE = "ESIANORTLCDP"  # the letters that get a signature bit for their third use
_SIGNATURE_BITS = np.array(
    [
        [1 << n, 1 << 26 + n, 1 << 52 + _THRICE.index(letter) if letter in _THRICE else 0]
        for n, letter in enumerate(sorted(SPELLCAST_VALUES))
    ],
    np.uint64,
)

# The rows of the table of bounds, which say the most that the letters from each position on can add.
_EXTRA, _TOP, _GEMS = range(3)

# A search pauses when its steps run out, even in mid-word, so that Python can hear Ctrl+C. These are the
# columns of `paused`, which says how far it had come; the cells that it had chosen are in `stack`.
_WORD, _SWAPS, _DEPTH, _BEST, _NEEDED = range(5)

Cells = Any  # a set of cells, as a uint64


class Tiles(NamedTuple):
    """A board's shape and marks, as sets of cells."""

    usable: Cells
    dl: Cells
    tl: Cells
    x2: Cells
    gems: Cells
    through: Cells  # those that every path must use
    has_left: Cells
    has_right: Cells
    stride: Cells


def new_state() -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
    """The `stack` of cells untried and chosen, and `paused`, for a search that has not begun."""
    return np.zeros((MAX_CELLS, 2), np.uint64), np.full(_NEEDED + 1, EMPTY, np.int64)


@kernel
def word_features(letters: NDArray[np.uint8], starts: NDArray[np.int64]) -> tuple[Any, Any, Any]:
    """Each word's total value, its highest letter value, and its signature: a bit per use of a letter."""
    count = len(starts) - 1
    totals, top, signatures = (
        np.zeros(count, np.int64),
        np.zeros(count, np.int64),
        np.zeros(count, np.uint64),
    )
    for word in range(count):
        for at in range(starts[word], starts[word + 1]):
            totals[word] += VALUES[letters[at]]
            top[word] = max(top[word], VALUES[letters[at]])
            signatures[word] = _signature_with(signatures[word], letters[at])
    return totals, top, signatures


@kernel
def search(
    board: NDArray[np.uint8],
    masks: NDArray[np.uint64],
    swaps: int,
    worth: NDArray[np.int64],
    buckets: NDArray[np.int64],
    letters: NDArray[np.uint8],
    signatures: NDArray[np.uint64],
    ranks: NDArray[np.int32],
    kept: NDArray[np.int64],
    stack: NDArray[np.uint64],
    paused: NDArray[np.int64],
    start: int,
    steps: int,
) -> int:
    """Put the best plays in the heap `kept`, from word `start`, for about `steps`. Gives where to resume."""
    tiles = _tiles(masks)
    holding, supplied = _cells_by_letter(board, tiles)
    after, ahead, bounds = _scratch()
    path = np.empty(MAX_CELLS, np.uint8)
    for bucket in range(len(buckets)):
        first, end, offset = buckets[bucket, 0], buckets[bucket, 1], buckets[bucket, 2]
        length, total, top = buckets[bucket, 3], buckets[bucket, 4], buckets[bucket, 5]
        most, gems = _score_bound(tiles, length, total, top) * POINT, min(length, popcount(tiles.gems))
        useful = swaps
        while useful >= 0 and most + worth[useful, gems] < kept[0] >> RANK_BITS:
            useful -= 1
        if useful < 0 or length > popcount(tiles.usable):
            continue
        for word in range(max(first, start), end):
            if popcount(signatures[word] & ~supplied) > useful:
                continue
            steps = max(steps - 1, 0)
            at = offset + (word - first) * length
            if not _traceable(letters, at, length, holding, tiles, useful):
                continue
            needed = (kept[0] - ranks[word] >> RANK_BITS) + 1
            merit, steps = _best_path(
                word,
                letters[at : at + length],
                holding,
                tiles,
                useful,
                worth,
                needed,
                steps,
                after,
                ahead,
                bounds,
                stack,
                paused,
                path,
            )
            if steps < 0:
                return word
            if merit >= needed:
                _replace_worst(kept, merit << RANK_BITS | ranks[word])
    return len(signatures)


@kernel
def trace(
    board: NDArray[np.uint8],
    masks: NDArray[np.uint64],
    swaps: int,
    worth: NDArray[np.int64],
    letters: NDArray[np.uint8],
    wanted: NDArray[np.int64],
    paths: NDArray[np.uint8],
    stack: NDArray[np.uint64],
    paused: NDArray[np.int64],
    start: int,
    steps: int,
) -> int:
    """Put in `paths` the best path of each word, given as (start, end, least merit). Gives where to resume.

    The merit of a word that has no such path becomes EMPTY.
    """
    tiles = _tiles(masks)
    holding, _ = _cells_by_letter(board, tiles)
    after, ahead, bounds = _scratch()
    for n in range(start, len(wanted)):
        word, needed = letters[wanted[n, 0] : wanted[n, 1]], wanted[n, 2]
        path = paths[wanted[n, 0] : wanted[n, 1]]
        merit, steps = _best_path(
            n, word, holding, tiles, swaps, worth, needed, steps, after, ahead, bounds, stack, paused, path
        )
        if steps < 0:
            return n
        wanted[n, 2] = merit
    return len(wanted)


@kernel
def _best_path(
    number: int,
    word: NDArray[np.uint8],
    holding: NDArray[np.uint64],
    tiles: Tiles,
    swaps: int,
    worth: NDArray[np.int64],
    needed: int,
    steps: int,
    after: NDArray[np.uint64],
    ahead: NDArray[np.uint64],
    bounds: NDArray[np.int64],
    stack: NDArray[np.uint64],
    paused: NDArray[np.int64],
    path: NDArray[np.uint8],
) -> tuple[int, int]:
    """The word's best merit if it reaches `needed`, and the steps left. Its first best path fills `path`."""
    total = _look_ahead(word, holding, tiles, swaps, after, ahead, bounds)
    bonus = LONG_WORD_BONUS if len(word) >= LONG_WORD else 0
    best, depth, used, swapped = EMPTY, 0, _NONE, _NONE
    if paused[_WORD] == number and paused[_SWAPS] == swaps:
        depth, best, needed = paused[_DEPTH], paused[_BEST], paused[_NEEDED]
        for n in range(depth):
            used |= stack[n, 1]
            swapped |= stack[n, 1] & ~holding[word[n]]
            total += VALUES[word[n]] * _extras(tiles, stack[n, 1])
    else:
        stack[0, 0] = _choices(after, 0, holding[word[0]], swaps)
    while steps >= 0:
        if stack[depth, 0]:
            steps -= 1
            cell = _ONE << np.uint64(lowest_bit(stack[depth, 0]))
            stack[depth, 0] ^= cell
            stack[depth, 1] = cell
            used |= cell
            swapped |= cell & ~holding[word[depth]]
            total += VALUES[word[depth]] * _extras(tiles, cell)

            spent = fewest = popcount(swapped)
            while not after[depth, fewest - spent] & cell:
                fewest += 1
            free = ahead[depth + 1] & ~used
            extra = min(bounds[_EXTRA, depth + 1], bounds[_TOP, depth + 1] * _extras(tiles, free))
            gems = popcount(used & tiles.gems) + min(bounds[_GEMS, depth + 1], popcount(free & tiles.gems))
            score = (total + extra) * (2 if (used | free) & tiles.x2 else 1) + bonus
            merit = score * POINT + worth[fewest, gems]
            unvisited = tiles.through & ~used
            if unvisited and not _in_reach(unvisited, cell, free, len(word) - depth - 1, tiles):
                merit = EMPTY
            if merit >= needed and depth + 1 < len(word):
                depth += 1
                stack[depth, 0] = (
                    _around(cell, tiles) & free & _choices(after, depth, holding[word[depth]], swaps - spent)
                )
                continue
            if merit >= needed:
                best, needed = merit, merit + 1
                for n in range(len(word)):
                    path[n] = lowest_bit(stack[n, 1])
        elif depth:
            depth -= 1
        else:
            break
        cell = stack[depth, 1]
        used ^= cell
        swapped &= ~cell
        total -= VALUES[word[depth]] * _extras(tiles, cell)
    paused[_WORD] = number if steps < 0 else EMPTY
    paused[_SWAPS], paused[_DEPTH], paused[_BEST], paused[_NEEDED] = swaps, depth, best, needed
    return best, steps


@inlined
def _look_ahead(
    word: NDArray[np.uint8],
    holding: NDArray[np.uint64],
    tiles: Tiles,
    swaps: int,
    after: NDArray[np.uint64],
    ahead: NDArray[np.uint64],
    bounds: NDArray[np.int64],
) -> int:
    """Fill in what bounds the search, as if tiles could be used twice, and give the word's total value.

    `after[n, k]`: the cells for letter `n` from which the rest of the word takes at most `k` swaps.
    `ahead[n]`: the cells that letter `n` or a later one can be on.
    """
    length = len(word)
    near = (tiles.usable, tiles.usable, tiles.usable, tiles.usable)
    for n in range(length - 1, -1, -1):
        after[n, 0], after[n, 1], after[n, 2], after[n, 3] = near
        near = _spread(_placed(near, holding[word[n]]), tiles)
    near = (tiles.usable, tiles.usable, tiles.usable, tiles.usable)
    for n in range(length):
        near = _placed(near, holding[word[n]])
        ahead[n] = _NONE
        for k in range(swaps + 1):
            ahead[n] |= near[k] & after[n, swaps - k]
        near = _spread(near, tiles)

    total = bounds[_EXTRA, length] = bounds[_TOP, length] = bounds[_GEMS, length] = 0
    ahead[length] = _NONE
    for n in range(length - 1, -1, -1):
        value, extra = VALUES[word[n]], 2 if ahead[n] & tiles.tl else 1 if ahead[n] & tiles.dl else 0
        total += value
        bounds[_EXTRA, n] = bounds[_EXTRA, n + 1] + value * extra
        bounds[_TOP, n] = max(bounds[_TOP, n + 1], value if extra else 0)
        bounds[_GEMS, n] = bounds[_GEMS, n + 1] + (1 if ahead[n] & tiles.gems else 0)
        ahead[n] |= ahead[n + 1]
    return total


@inlined
def _traceable(
    letters: NDArray[np.uint8], at: int, length: int, holding: NDArray[np.uint64], tiles: Tiles, swaps: int
) -> bool:
    """Whether a word could be traced if tiles could be used twice."""
    near = (tiles.usable, tiles.usable, tiles.usable, tiles.usable)
    for n in range(at, at + length):
        near = _placed(near, holding[letters[n]])
        if not near[swaps]:
            return False
        near = _spread(near, tiles)
    return True


@kernel
def _placed(near: tuple[Cells, ...], holding: Cells) -> tuple[Cells, Cells, Cells, Cells]:
    """Where the next letter can go with at most 0 to 3 swaps, from the cells in reach with as many."""
    return (
        near[0] & holding,
        near[1] & holding | near[0],
        near[2] & holding | near[1],
        near[3] & holding | near[2],
    )


@kernel
def _spread(sets: tuple[Cells, ...], tiles: Tiles) -> tuple[Cells, Cells, Cells, Cells]:
    return _around(sets[0], tiles), _around(sets[1], tiles), _around(sets[2], tiles), _around(sets[3], tiles)


@kernel
def _around(cells: Cells, tiles: Tiles) -> Cells:
    """The usable cells that touch any of these."""
    beside = (cells & tiles.has_right) << _ONE | (cells & tiles.has_left) >> _ONE
    row = cells | beside
    return (beside | row << tiles.stride | row >> tiles.stride) & tiles.usable


@kernel
def _in_reach(wanted: Cells, cell: Cells, free: Cells, steps: int, tiles: Tiles) -> bool:
    """Whether so many steps from a cell, over free ones, might visit all that are wanted."""
    if popcount(wanted) > steps:
        return False
    for _ in range(steps):
        cell |= _around(cell, tiles) & free
        if not wanted & ~cell:
            return True
    return False


@inlined
def _choices(after: NDArray[np.uint64], n: int, holding: Cells, swaps: int) -> Cells:
    """The cells for letter `n` that leave enough swaps for the rest."""
    return after[n, swaps] & holding | (after[n, swaps - 1] if swaps else _NONE)


@kernel
def _extras(tiles: Tiles, cells: Cells) -> int:
    """How many more times than once the letters on these cells count."""
    return popcount(cells & tiles.dl) + 2 * popcount(cells & tiles.tl)


@kernel
def _score_bound(tiles: Tiles, length: int, total: int, top: int) -> int:
    """The most that a word in this bucket could score."""
    tripled = min(total, top * popcount(tiles.tl))
    doubled = min(total - tripled, top * popcount(tiles.dl))
    return (total + doubled + 2 * tripled) * (2 if tiles.x2 else 1) + (
        LONG_WORD_BONUS if length >= LONG_WORD else 0
    )


@kernel
def _signature_with(signature: Cells, letter: int) -> Cells:
    """A signature with one more use of a letter."""
    for use in range(3):
        if not signature & _SIGNATURE_BITS[letter, use]:
            return signature | _SIGNATURE_BITS[letter, use]
    return signature


@kernel
def _cells_by_letter(board: NDArray[np.uint8], tiles: Tiles) -> tuple[NDArray[np.uint64], Cells]:
    """The usable cells that hold each letter, and the signature of them all."""
    holding, signature = np.zeros(len(VALUES), np.uint64), _NONE
    for n in range(len(board)):
        cell = tiles.usable & _ONE << np.uint64(n)
        if cell:
            holding[board[n] - ord("A")] |= cell
            signature = _signature_with(signature, board[n] - ord("A"))
    return holding, signature


@kernel
def _tiles(masks: NDArray[np.uint64]) -> Tiles:
    return Tiles(masks[0], masks[1], masks[2], masks[3], masks[4], masks[5], masks[6], masks[7], masks[8])


@kernel
def _scratch() -> tuple[Any, Any, Any]:
    """Room for `after`, `ahead` and `bounds`."""
    return (
        np.zeros((MAX_CELLS, MAX_SWAPS + 1), np.uint64),
        np.zeros(MAX_CELLS + 1, np.uint64),
        np.zeros((3, MAX_CELLS + 1), np.int64),
    )


@kernel
def _replace_worst(heap: NDArray[np.int64], entry: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if entry <= heap[child]:
            break
        heap[at], at = heap[child], child
    heap[at] = entry
