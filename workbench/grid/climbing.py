"""Hill climbing towards the richest board."""

from dataclasses import dataclass
from itertools import combinations, product
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from workbench.grid import HOLE
from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.dealing import parse_bag, parse_shape, random_codes
from workbench.grid.finder import Codes, Finder, decode, encode
from workbench.grid.scoring import MIN_LENGTH
from workbench.kernels import Progress, in_chunks, progress_bar
from workbench.lexicon import LexiconLike, as_lexicon
from workbench.options import check_seed, check_size

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

MAX_STARTS = 100_000

_CHUNK = 256  # rich boards are slow to score


class Foothold(NamedTuple):
    board: Board
    total: int


@dataclass(frozen=True, repr=False)
class Climb:
    """Runs uphill, the one that got highest first. Each is its boards, from the start to a peak."""

    runs: tuple[tuple[Foothold, ...], ...]

    @property
    def board(self) -> Board:
        """The richest board reached."""
        return self.runs[0][-1].board

    @property
    def total(self) -> int:
        return self.runs[0][-1].total

    def plot(self) -> "Figure":
        from workbench.grid.draw.plots import plot_climb

        return plot_climb(self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (number, step, str(board), total)
            for number, run in enumerate(self.runs)
            for step, (board, total) in enumerate(run)
        ]
        return pd.DataFrame(rows, columns=["run", "step", "board", "total"])

    def __repr__(self) -> str:
        return f"<Climb to {self.board}: {self.total:,} points>"

    def _repr_html_(self) -> str:
        from workbench.grid.draw.tables import climb_summary

        return climb_summary(self)


def climb(
    board: BoardLike | None = None,
    lexicon: LexiconLike = None,
    *,
    shape: str = "4x4",
    starts: int = 1,
    seed: int | None = None,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
) -> Climb:
    """Make the best change of one letter, or swap of two tiles, until none helps.

    The first of the `starts` is `board`, if one is given; the others are random.
    """
    check_size("The number of starts", starts, MAX_STARTS)
    first = as_board(parse_shape(shape) if board is None else board, qu)
    finder = Finder(as_lexicon(lexicon, "wordhunt", common), first.qu, min_length)
    beginnings = random_codes(first, parse_bag("english"), starts, np.random.default_rng(check_seed(seed)))
    if board is not None:
        beginnings[0] = encode(first)
    runs = []
    with progress_bar("runs", progress) as advance:
        for codes in beginnings:
            runs.append(_run(codes, finder))
            advance(len(runs), starts)
    return Climb(tuple(sorted(runs, key=lambda run: -run[-1].total)))


def _run(codes: Codes, finder: Finder) -> tuple[Foothold, ...]:
    run = [Foothold(decode(codes, finder.qu), int(finder.totals(codes[None])[0]))]
    while True:
        codes, total = _best_neighbour(codes, finder)
        if total <= run[-1].total:
            return tuple(run)
        run.append(Foothold(decode(codes, finder.qu), total))


def _best_neighbour(codes: Codes, finder: Finder) -> tuple[Codes, int]:
    boards = _neighbours(codes)
    totals = np.concatenate(in_chunks(lambda chunk: finder.totals(boards[chunk]), len(boards), _CHUNK))
    return boards[totals.argmax()], int(totals.max())


def _neighbours(codes: Codes) -> Codes:
    """Every board with one letter changed or two tiles swapped."""
    tiles = codes.ravel().tolist()
    cells = [cell for cell, tile in enumerate(tiles) if tile != ord(HOLE)]
    changes = [(cell, letter, cell, letter) for cell, letter in product(cells, ascii_uppercase.encode())]
    swaps = [(a, tiles[b], b, tiles[a]) for a, b in combinations(cells, 2)]
    one, its_letter, other, others_letter = np.array(changes + swaps).T
    boards, each = np.tile(codes.ravel(), (len(one), 1)), np.arange(len(one))
    boards[each, one], boards[each, other] = its_letter, others_letter
    return boards.reshape(-1, *codes.shape)
