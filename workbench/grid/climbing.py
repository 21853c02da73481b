"""Hill climbing towards the richest board."""

from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import TYPE_CHECKING

import numpy as np

from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.options import check_seed, check_size
from workbench.core.wording import counted
from workbench.grid.board import Board, BoardLike
from workbench.grid.deals import Dealer
from workbench.grid.draw.board import captioned
from workbench.grid.fast.batch import Batch, Codes
from workbench.grid.fast.scorer import Scorer
from workbench.grid.richest import Scored
from workbench.grid.rules import RulesLike, rules_and_words
from workbench.grid.tile import HOLE
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.table import Table, Tabular, beside

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_STARTS = 100_000

_CHUNK = 256  # rich boards are slow to score


@dataclass(frozen=True, repr=False)
class Climb(Tabular):
    """What `climb` gives. Its DataFrame has a row for each step of each run.

    Attributes:
        runs: The runs, the one that got highest first. Each has a `board` and a `total` for every step.
    """

    runs: tuple[tuple[Scored, ...], ...]

    @property
    def board(self) -> Board:
        """The richest board reached."""
        return self.runs[0][-1].board

    @property
    def total(self) -> int:
        """That board's points."""
        return self.runs[0][-1].total

    def plot(self) -> "Figure":
        """Each run's total, step by step."""
        from workbench.grid.draw.plots import plot_climb

        return plot_climb(self)

    def _table(self) -> Table:
        rows = (
            (number, step, str(board), total)
            for number, run in enumerate(self.runs)
            for step, (board, total) in enumerate(run)
        )
        return Table(["run", "step", "board", "total"], rows)

    def __repr__(self) -> str:
        return f"<Climb to {self.board}: {self.total:,} points>"

    def _repr_html_(self) -> str:
        start, *later = self.runs[0]
        best_of = f", the best of {len(self.runs):,} runs" if len(self.runs) > 1 else ""
        return beside(
            captioned(start.board, f"From {start.total:,} points"),
            captioned(self.board, f"To {self.total:,} in {counted(len(later), 'change')}{best_of}"),
        )


def climb(
    board: BoardLike | None = None,
    lexicon: LexiconLike = None,
    *,
    rules: RulesLike = None,
    language: LanguageLike = None,
    shape: str | Board | None = None,
    letters: str | None = None,
    starts: int = 1,
    seed: int | None = None,
    min_length: int | None = None,
    common: bool = False,
    progress: Progress | bool = True,
) -> Climb:
    """Make the best change of one letter, or swap of two tiles, until none helps.

    It ends on a peak that is seldom the highest, even with many starts. `best` gets higher.

    Args:
        board: The first start. The others are dealt. A tile's own value moves with it, and a new letter has
            the value that the rules give it.
        shape: As for `deal`, if no board is given.
        starts: How many runs to make, up to 100,000.

    The other arguments are those of `solve`, `deal` and `total_scores`.

    Examples:
        >>> wb.climb("ca tx", ["cat", "cats"]).total
        500
    """
    check_size("The number of starts", starts, MAX_STARTS)
    setup = rules_and_words(rules, lexicon, language, board=board, min_length=min_length, common=common)
    given = None if board is None else setup.rules.board(board)
    dealt = Dealer(setup, given or shape, letters).draw(starts, np.random.default_rng(check_seed(seed)))
    scorer, runs = Scorer(setup, template=dealt.template), []
    with progress_bar("runs", progress) as advance:
        for start in range(starts):
            runs.append(_run(given if given and not start else dealt.board(start), scorer))
            advance(len(runs), starts)
    return Climb(tuple(sorted(runs, key=lambda run: -run[-1].total)))


def _run(start: Board, scorer: Scorer) -> tuple[Scored, ...]:
    letters = [scorer.rules.tile(letter) for letter in scorer.rules.language.alphabet]
    here = Batch.of([start], (HOLE, *letters))
    run = [Scored(start, int(scorer.totals(here)[0]))]
    while True:
        here, total = _best_neighbour(here, len(letters), scorer)
        if total <= run[-1].total:
            return tuple(run)
        run.append(Scored(here.board(0), total))


def _best_neighbour(here: Batch, letters: int, scorer: Scorer) -> tuple[Batch, int]:
    codes = _neighbours(here.codes[0], letters)
    if here.own_values:  # putting the same letter on a tile would only change its value
        changed, tiles = codes != here.codes[0], np.array(here.tiles)
        codes = codes[(changed.sum(axis=1) != 1) | (tiles[codes] != tiles[here.codes[0]]).any(axis=1)]
    boards = replace(here[np.zeros(len(codes), int)], codes=codes)
    totals = np.concatenate(in_chunks(lambda chunk: scorer.totals(boards[chunk]), len(boards), _CHUNK))
    return boards[np.array([totals.argmax()])], int(totals.max())


def _neighbours(codes: Codes, letters: int) -> Codes:
    """Every board with one letter changed or two tiles swapped. Code 0 is a hole, and the letters follow."""
    tiles, cells = codes.tolist(), np.flatnonzero(codes).tolist()
    changes = [(cell, letter, cell, letter) for cell, letter in product(cells, range(1, letters + 1))]
    swaps = [(a, tiles[b], b, tiles[a]) for a, b in combinations(cells, 2)]
    one, its_letter, other, others_letter = np.array(changes + swaps).T
    boards, each = np.tile(codes, (len(one), 1)), np.arange(len(one))
    boards[each, one], boards[each, other] = its_letter, others_letter
    return boards
