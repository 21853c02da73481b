"""Boards and lexicons as the kernel wants them, and its answers as plays."""

import time
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, Board, Cell, Path
from workbench.lexicon import COMMON, Lexicon
from workbench.spellcast import kernel
from workbench.spellcast.plays import Play
from workbench.spellcast.rules import LONG_WORD, MAX_CELLS, MAX_SWAPS, SHORTEST_WORD

Worth = NDArray[np.int64]
"""What a play gains beyond its score, by swaps and gems: 0 or more, falling with swaps, rising with gems."""

TIE_BREAK: Worth = np.add.outer(np.arange(MAX_SWAPS, -1, -1) * (MAX_CELLS + 1), np.arange(MAX_CELLS + 1))
"""Fewer swaps, then more gems; all for less than a point."""

STEPS = 20_000  # between looks at the clock, which also let Ctrl+C in
_LETTER_NUMBERS = bytes((code - ord("A")) % 256 for code in range(256))


class _Buckets(NamedTuple):
    """A lexicon in buckets, the most promising first."""

    buckets: NDArray[np.int64]  # first word, end word, first letter, length, total value, top letter value
    letters: NDArray[np.uint8]
    signatures: NDArray[np.uint64]
    ranks: NDArray[np.int32]  # higher for a commoner word, then for an earlier one


def best_plays(
    board: Board,
    lexicon: Lexicon,
    swaps: int,
    limit: int,
    worth: Worth = TIE_BREAK,
    seconds: float | None = None,
    through: Iterable[Cell] = (),
) -> tuple[tuple[Play, ...], bool]:
    """The plays of most merit, one for each word, and whether the search finished in time."""
    bucketed, by_rank = lexicon.derived(_bucket_words)
    setting = (*_encoded(board, through), swaps, worth)
    kept = np.full(max(1, min(limit, len(lexicon))), kernel.EMPTY)
    deadline = None if seconds is None else time.perf_counter() + seconds
    state, reached, end = kernel.new_state(), 0, len(bucketed.ranks)
    while (reached := kernel.search(*setting, *bucketed, kept, *state, reached, STEPS)) < end:
        if deadline is not None and time.perf_counter() >= deadline:
            break

    best = [
        divmod(entry, 1 << kernel.RANK_BITS) for entry in sorted(kept.tolist(), reverse=True) if entry >= 0
    ]
    indices = [by_rank[rank] for _, rank in best]
    words = [lexicon.words[index] for index in indices]
    paths = _paths(board, setting, words, [merit for merit, _ in best])
    rarities = lexicon.rarities[indices].tolist()
    plays = (
        Play(board, word, path, rarity > COMMON)
        for word, path, rarity in zip(words, paths, rarities, strict=True)
    )
    return tuple(plays), reached == end


def worth_of(outlook: NDArray[np.float64]) -> Worth:
    """Points to come, by swaps and gems, in the kernel's units."""
    return (outlook * kernel.POINT).round().astype(np.int64)


def best_path(board: Board, word: str, swaps: int) -> Path | None:
    """The best path of one word, if it has any."""
    # The kernel would try every path before it found that the letters run out.
    letters = board.spell(set(board.cells) - board.frozen)
    if len(word) > len(letters) or (Counter(word) - Counter(letters)).total() > swaps:
        return None
    return next(iter(_paths(board, (*_encoded(board), swaps, TIE_BREAK), [word], [0])), None)


def _paths(
    board: Board,
    setting: tuple[NDArray[np.uint8], NDArray[np.uint64], int, Worth],
    words: list[str],
    merits: list[int],
) -> list[Path]:
    """The best path of each word; or none at all, if a word can't reach its merit."""
    letters = np.frombuffer(bytearray("".join(words).encode().translate(_LETTER_NUMBERS)), np.uint8)
    spans = list(pairwise(accumulate(map(len, words), initial=0)))
    wanted = np.array([(*span, merit) for span, merit in zip(spans, merits, strict=True)], np.int64)
    numbers = np.zeros_like(letters)
    state, reached = kernel.new_state(), 0
    while reached < len(words):
        reached = kernel.trace(*setting, letters, wanted, numbers, *state, reached, STEPS)
    if not words or wanted[:, 2].min() == kernel.EMPTY:
        return []
    cells = tuple(map(_layout(board.height, board.width)[0].__getitem__, numbers.tolist()))
    return [cells[start:end] for start, end in spans]


def _encoded(board: Board, through: Iterable[Cell] = ()) -> tuple[NDArray[np.uint8], NDArray[np.uint64]]:
    """The board's letters, and the fields of `kernel.Tiles`."""
    letters, width = "".join(board.rows), board.width
    cells, edges = _layout(board.height, width)
    holes = _mask((cell for cell in cells if board[cell] == HOLE), width) if HOLE in letters else 0
    usable = (1 << len(cells)) - 1 & ~holes & ~_mask(board.frozen, width)
    marks = (_mask(marked, width) & usable for marked in (board.dl, board.tl, board.x2, board.gems, through))
    return np.frombuffer(letters.encode(), np.uint8), np.array([usable, *marks, *edges], np.uint64)


@cache
def _layout(height: int, width: int) -> tuple[tuple[Cell, ...], tuple[int, int, int]]:
    """The cell of each bit; then the cells with one to their left, and to their right, and the stride."""
    cells = tuple(Cell(row, column) for row in range(height) for column in range(width))
    has_left = _mask((cell for cell in cells if cell.column), width)
    return cells, (has_left, has_left >> 1, width % MAX_CELLS)


def _mask(cells: Iterable[Cell], width: int) -> int:
    return sum([1 << row * width + column for row, column in cells])


def _bucket_words(lexicon: Lexicon) -> tuple[_Buckets, NDArray[np.int64]]:
    """The lexicon in buckets, and the word of each rank."""
    by_rank = np.argsort(lexicon.rarities, kind="stable")[::-1]
    ranks = np.empty(len(lexicon), np.int32)
    ranks[by_rank] = np.arange(len(lexicon))

    totals, top, signatures = kernel.word_features(lexicon.packed.letters, lexicon.packed.starts)
    lengths = lexicon.lengths
    # Sort by a rough score, so that good plays come early and prune the rest. No two buckets share a key.
    promise = totals + top + 5 * (lengths >= LONG_WORD)
    bucket = -((promise * (MAX_CELLS + 1) - lengths) * 16 + top)
    words = np.flatnonzero((lengths >= SHORTEST_WORD) & (lengths <= MAX_CELLS))
    words = words[np.argsort(bucket[words], kind="stable")]

    offsets = np.cumsum(lengths[words]) - lengths[words]
    places = np.repeat(lexicon.packed.starts[words] - offsets, lengths[words])
    places += np.arange(len(places))
    _, firsts, sizes = np.unique(bucket[words], return_index=True, return_counts=True)
    samples = words[firsts]
    columns = [firsts, firsts + sizes, offsets[firsts], lengths[samples], totals[samples], top[samples]]
    buckets = _Buckets(
        np.column_stack(columns), lexicon.packed.letters[places], signatures[words], ranks[words]
    )
    return buckets, by_rank
