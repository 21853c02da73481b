"""`search.py` with nothing to compile, for a first answer and for a browser.

numpy sifts the words, and the plain search traces the rest.
"""

import time
from bisect import insort
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Board, Cell, Path
from workbench.lexicon import COMMON, Lexicon
from workbench.spellcast.bounded import Tracer, bounds, ranking
from workbench.spellcast.plays import Play
from workbench.spellcast.rules import MAX_CELLS, MAX_SWAPS, SHORTEST_WORD

Worth = NDArray[np.float64]

_NO_WORTH: Worth = np.zeros((MAX_SWAPS + 1, MAX_CELLS + 1))

worth_of = np.asarray


def best_plays(
    board: Board,
    lexicon: Lexicon,
    swaps: int,
    limit: int,
    worth: Worth = _NO_WORTH,
    seconds: float | None = None,
    through: Iterable[Cell] = (),
) -> tuple[tuple[Play, ...], bool]:
    started, by_score, through = time.perf_counter(), ranking(lexicon), frozenset(through)
    tracers = [Tracer(board, count) for count in range(swaps + 1)]

    def merit(play: Play) -> float:
        return play.score + worth[len(play.swaps), play.gems_gained]

    def order(play: Play) -> tuple[object, ...]:
        return -merit(play), *by_score(play)

    places, needed = _traceable(board, lexicon, swaps)
    gems = np.minimum(lexicon.lengths[places], len(board.gems))
    most_by_swaps = bounds(board, lexicon)[places] + worth[: swaps + 1, gems]
    most = most_by_swaps[needed, np.arange(len(places))]
    kept: list[Play] = []
    for number in np.argsort(-most, kind="stable").tolist():
        if most[number] < (least := merit(kept[-1]) if len(kept) == limit else -np.inf):
            break
        if seconds is not None and time.perf_counter() - started > seconds:
            return tuple(kept), False
        word, obscure = lexicon.words[places[number]], bool(lexicon.rarities[places[number]] > COMMON)
        tracer = tracers[(most_by_swaps[:, number] >= least).sum() - 1]  # more swaps would cost too much
        paths = filter(through.issubset, tracer.paths(word, tracer.starts(word)))
        plays = (Play(board, word, path, obscure) for path in paths)
        if play := min((play for play in plays if merit(play) >= least), key=order, default=None):
            insort(kept, play, key=order)
            del kept[limit:]
    return tuple(kept), True


def best_path(board: Board, word: str, swaps: int) -> Path | None:
    plays, _ = best_plays(board, Lexicon([word]), swaps, 1)
    return plays[0].path if plays else None


def _traceable(board: Board, lexicon: Lexicon, swaps: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The words that `Tracer` may find a path for, and the fewest swaps that each needs.

    It is `Tracer.starts` and `Tracer.lacking` for all the words at once, with a bit for each cell.
    """
    usable = [cell for cell in board.cells if cell not in board.frozen]
    bit = {cell: 1 << number for number, cell in enumerate(usable)}
    cells_of = np.array(
        [sum(bit[c] for c in usable if board[c] == x) for x in lexicon.language.alphabet], np.uint64
    )
    # For each byte of a set of cells, the cells that touch those.
    around = np.zeros((8, 256), np.uint64)
    for number, cell in enumerate(usable):
        touching = np.uint64(sum(bit.get(other, 0) for other in board.neighbours[cell]))
        around[number // 8, np.arange(256) >> number % 8 & 1 == 1] |= touching

    lengths, starts = lexicon.lengths, lexicon.packed.starts
    lacking = np.maximum(lexicon.derived(_letter_counts) - np.bitwise_count(cells_of).astype(np.int8), 0).sum(
        axis=1
    )
    places = np.flatnonzero((lacking <= swaps) & (lengths >= SHORTEST_WORD) & (lengths <= len(usable)))
    needed = np.full(len(lexicon), swaps + 1)
    near = np.full((swaps + 1, len(places)), sum(bit.values()), np.uint64)
    for depth in range(len(usable)):
        here = near & cells_of[lexicon.packed.letters[starts[places] + depth]]
        here[1:] |= near[:-1]
        ends = lengths[places] == depth + 1
        needed[places[ends]] = (here[:, ends] == 0).sum(axis=0)
        goes_on = ~ends & (here[-1] != 0)
        places, here = places[goes_on], here[:, goes_on]
        near = np.zeros_like(here)
        for byte in range(-(-len(usable) // 8)):
            near |= around[byte, (here >> np.uint64(8 * byte)).astype(np.uint8)]
    found = np.flatnonzero(needed <= swaps)
    return found, np.maximum(needed, lacking)[found]


def _letter_counts(lexicon: Lexicon) -> NDArray[np.int8]:
    size = len(lexicon.language.alphabet)
    counts = np.zeros(len(lexicon) * size, np.int8)
    places = np.repeat(np.arange(len(lexicon)) * size, lexicon.lengths) + lexicon.packed.letters
    np.add.at(counts, places, np.int8(1))
    return counts.reshape(-1, size)
