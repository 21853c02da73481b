"""What a random board is worth, where one board ranks, and which letters pay."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import check_seed, check_size, whole_number
from workbench.core.wording import counted
from workbench.grid.board import Board, BoardLike
from workbench.grid.deals import Dealer, Richness
from workbench.grid.draw.board import captioned
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer
from workbench.grid.rules import RulesLike, rules_and_words
from workbench.grid.tile import HOLE, typed
from workbench.grid.totals import CHUNK
from workbench.grid.typed import size_prefix
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.table import Table, Tabular, beside

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

MAX_BOARDS = 10_000_000

_QUANTILES = {
    "poorest": 0,
    "lowest tenth": 0.1,
    "median": 0.5,
    "top tenth": 0.9,
    "top hundredth": 0.99,
    "richest": 1,
}


def survey(
    count: int = 100_000,
    lexicon: LexiconLike = None,
    *,
    rules: RulesLike = None,
    language: LanguageLike = None,
    shape: str | Board | None = None,
    letters: str | None = None,
    richness: Richness = None,
    seed: int | None = None,
    min_length: int | None = None,
    common: bool = False,
    progress: Progress | bool = True,
) -> "Survey":
    """Deal many boards as the game would, and score them on every core.

    Args:
        count: How many boards, up to 10,000,000.

    The other arguments are those of `solve`, `deal` and `total_scores`.

    Examples:
        >>> wb.survey(1000, rules="boggle", seed=1).rank("pers latg sine ters").beats
        1.0
    """
    check_size("The number of boards", count, MAX_BOARDS)
    setup = rules_and_words(rules, lexicon, language, min_length=min_length, common=common)
    dealer, rng = Dealer(setup, shape, letters, richness), np.random.default_rng(check_seed(seed))
    scorer, size = Scorer(setup, template=dealer.template), dealer.yield_of(CHUNK)
    sizes = [min(size, count - start) for start in range(0, count, size)]
    # Pools are dealt in order, whichever thread asks, so that a seed gives the same boards on any machine.
    pools = (dealer.draw(dealer.pool_size(wanted), rng) for wanted in sizes)
    dealt: list[Batch] = []
    lock = threading.Lock()

    def score(chunk: slice) -> tuple[Batch, NDArray[np.int64]]:
        number = chunk.start // size
        with lock:
            dealt.extend(islice(pools, max(number + 1 - len(dealt), 0)))
        totals = scorer.totals(dealt[number])
        chosen = dealer.choose(totals, sizes[number])
        dealt[number] = dealt[number][chosen]
        return dealt[number], totals[chosen]

    with progress_bar("boards", progress) as advance:
        batches, totals = zip(*in_chunks(score, count, size, advance), strict=True)
    return Survey(np.concatenate(totals), Batch.joined(batches), scorer)


@dataclass(frozen=True, repr=False, eq=False)
class Survey(Tabular):
    """Random boards of one shape. Its DataFrame has each `board` and its `total`.

    Attributes:
        totals: The points of all the words on each board.
    """

    totals: NDArray[np.int64]
    _boards: Batch
    _scorer: Scorer

    @property
    def mean(self) -> float:
        """The mean total."""
        return float(self.totals.mean())

    @property
    def median(self) -> float:
        """The median total."""
        return float(np.median(self.totals))

    @property
    def best(self) -> Board:
        """The richest of the boards."""
        return self.board(int(self.totals.argmax()))

    def board(self, index: int) -> Board:
        """The board whose total is `totals[index]`."""
        index = whole_number("index", index, -len(self), len(self) - 1)
        return self._boards.board(index)

    def rank(self, board: BoardLike) -> "Rank":
        """Where a board stands among these, scored by the same words and options."""
        board = self._scorer.rules.board(board)
        has_other_qu = "Q" in self._boards.tiles and board.qu
        if board.cells != self._boards.template.cells or has_other_qu:
            raise InputError(
                "This board's shape or QU option isn't the survey's.", "Run one that matches it."
            )
        total = int(self._scorer.totals(Batch.of([board]))[0])
        return Rank(board, total, float(np.mean(self.totals < total)), self)

    def letter_values(self) -> "LetterValues":
        """The mean total of the boards with each letter on a given tile, less the mean of all."""
        kinds, mean = self._boards.tiles, self.mean
        seen, points = np.zeros((2, len(kinds)))
        for on_one_cell in self._boards.codes.T:
            seen += np.bincount(on_one_cell, minlength=len(kinds))
            points += np.bincount(on_one_cell, self.totals, minlength=len(kinds))
        names = self._tile_names()
        dealt = (code for code in seen.nonzero()[0] if kinds[code] != HOLE)
        return LetterValues({names[code]: float(points[code] / seen[code] - mean) for code in dealt})

    def words(self) -> "pd.DataFrame":
        """Each `word` that came up, the `share` of the boards that hold it, and its mean `points` a board."""
        return Table(["word", "share", "points"], self._by_word()).to_pandas()

    def _by_word(self) -> Iterator[tuple[str, float, float]]:
        size = max(CHUNK, len(self) // 32)  # each chunk's result is as long as the lexicon
        parts = in_chunks(lambda chunk: self._scorer.by_word(self._boards[chunk]), len(self), size)
        shares, points = np.sum(parts, axis=0) / len(self)
        order = np.argsort(-points, kind="stable")[: np.count_nonzero(points)]
        words = (self._scorer.lexicon.words[place] for place in order)
        return zip(words, shares[order].tolist(), points[order].tolist(), strict=True)

    def plot(self) -> "Figure":
        """How the totals are spread."""
        from workbench.grid.draw.plots import plot_survey

        return plot_survey(self)

    def _table(self) -> Table:
        return Table(["board", "total"], zip(self._listed_boards(), self.totals.tolist(), strict=True))

    def _summary(self) -> Table:
        totals = np.quantile(self.totals, list(_QUANTILES.values())).round().astype(int).tolist()
        rows = [*zip(_QUANTILES, totals, strict=True), ("mean", round(self.mean))]
        return Table(["", "points"], rows, f"{len(self):,} random boards")

    def _listed_boards(self) -> Iterator[Board | str]:
        """Each board as text, which is far quicker to make, unless that would lose its bonuses."""
        boards, template = self._boards, self._boards.template
        if boards.bonuses is not None:
            return map(boards.board, range(len(self)))
        rows = boards.codes.reshape(len(self), -1, template.width) + 1  # 0 is the gap after a row
        texts = np.pad(rows, ((0, 0), (0, 0), (0, 1))).reshape(len(self), -1)[:, :-1]
        shown = (" ", *map(typed, self._tile_names()))
        size = size_prefix(template.tiles)
        return (size + "".join(map(shown.__getitem__, text)) for text in texts.tolist())

    def _tile_names(self) -> list[str]:
        return ["Q" if tile == "QU" and self._scorer.rules.qu else tile for tile in self._boards.tiles]

    def __len__(self) -> int:
        return len(self.totals)

    def __repr__(self) -> str:
        boards = counted(len(self), "board")
        return f"<Survey of {boards}: median {self.median:,.0f}, best {self.totals.max():,}>"

    def _repr_html_(self) -> str:
        return beside(self._summary().to_html(), captioned(self.best, "The richest of them"))


@dataclass(frozen=True, repr=False)
class Rank(Tabular):
    """Where a board stands in a survey.

    Attributes:
        board: The board.
        total: The points of all its words.
        beats: The share of the survey's boards that are poorer, from 0 to 1.
        survey: The survey.
    """

    board: Board
    total: int
    beats: float
    survey: Survey

    def plot(self) -> "Figure":
        """The survey's totals, with this board's marked."""
        from workbench.grid.draw.plots import plot_survey

        return plot_survey(self.survey, self)

    def _table(self) -> Table:
        return Table(["board", "total", "beats"], [(str(self.board), self.total, self.beats)])

    def _standing(self) -> str:
        share = "any" if self.beats == 1 else f"{min(self.beats, 0.999):.1%}"
        return f"{self.total:,} points, more than {share} of {len(self.survey):,} random boards"

    def __repr__(self) -> str:
        return f"<{self.board}: {self._standing()}>"

    def _repr_html_(self) -> str:
        return captioned(self.board, self._standing())


class LetterValues(Mapping[str, float], Tabular):
    """The points that a board gains, on average, when a random tile becomes each letter; best first."""

    def __init__(self, gains: Mapping[str, float]) -> None:
        self._gains = dict(sorted(gains.items(), key=lambda item: -item[1]))

    def plot(self) -> "Figure":
        """A bar for each letter."""
        from workbench.grid.draw.plots import plot_letter_values

        return plot_letter_values(self)

    def _table(self) -> Table:
        return Table(["letter", "gain"], self.items())

    def __getitem__(self, letter: str) -> float:
        return self._gains[str(letter).upper()]

    def __iter__(self) -> Iterator[str]:
        return iter(self._gains)

    def __len__(self) -> int:
        return len(self._gains)

    def __repr__(self) -> str:
        return f"<Letters, best first: {''.join(self)}>"

    def _repr_html_(self) -> str:
        """In columns of nine, so that the whole alphabet fits on a screen."""
        rows = [(letter, round(gain)) for letter, gain in self.items()]
        return beside(
            *(Table(["letter", "points"], rows[top : top + 9]).to_html() for top in range(0, len(rows), 9))
        )
