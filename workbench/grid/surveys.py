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
from workbench.grid.arguments import rules_and_words
from workbench.grid.board import Board, BoardLike
from workbench.grid.deals import Dealer, Richness
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer
from workbench.grid.rules_file import RulesLike
from workbench.grid.tile import HOLE, typed
from workbench.grid.totals import CHUNK
from workbench.lexicon import LanguageLike, LexiconLike

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

MAX_BOARDS = 10_000_000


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

    Parameters
    ----------
    count : how many boards.
    lexicon, rules, language, min_length, common : as for `solve`.
    shape, letters, richness, seed : as for `deal`.
    progress : as for `total_scores`.

    >>> wb.survey(1000, rules="boggle", seed=1).rank("pers latg sine ters").beats
    1.0
    """
    check_size("The number of boards", count, MAX_BOARDS)
    played, words = rules_and_words(rules, lexicon, language, min_length=min_length, common=common)
    dealer, chance = Dealer(played, words, shape, letters, richness), np.random.default_rng(check_seed(seed))
    scorer, size = Scorer(words, played, like=dealer.like), dealer.kept_of(CHUNK)
    sizes = [min(size, count - start) for start in range(0, count, size)]
    # Pools are dealt in order, whichever thread asks, so that a seed gives the same boards on any machine.
    pools = (dealer.draw(dealer.pool(wanted), chance) for wanted in sizes)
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
class Survey:
    """Random boards of one shape, and the total of each."""

    totals: NDArray[np.int64]
    _boards: Batch
    _scorer: Scorer

    @property
    def mean(self) -> float:
        return float(self.totals.mean())

    @property
    def median(self) -> float:
        return float(np.median(self.totals))

    @property
    def best(self) -> Board:
        return self.board(int(self.totals.argmax()))

    def board(self, index: int) -> Board:
        """The board whose total is `totals[index]`."""
        index = whole_number("index", index, -len(self), len(self) - 1)
        return self._boards.board(index)

    def rank(self, board: BoardLike) -> "Rank":
        """Where a board stands among these, scored by the same words and options."""
        board, like = self._scorer.rules.board(board), self._boards.like
        has_other_qu = "Q" in self._boards.tiles and board.qu
        if board.cells != like.cells or has_other_qu:
            raise InputError(
                "This board's shape or QU option isn't the survey's.", "Run one that matches it."
            )
        if not (board.bonuses or like.bonuses):  # a game's own kind of board gives that kind back
            board = like.with_tiles(board.tiles)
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
        import pandas as pd

        size = max(CHUNK, len(self) // 32)  # each chunk's result is as long as the lexicon
        parts = in_chunks(lambda chunk: self._scorer.by_word(self._boards[chunk]), len(self), size)
        shares, points = np.sum(parts, axis=0) / len(self)
        order = np.argsort(-points, kind="stable")[: np.count_nonzero(points)]
        words = [self._scorer.lexicon.words[place] for place in order]
        return pd.DataFrame({"word": words, "share": shares[order], "points": points[order]})

    def plot(self) -> "Figure":
        """How the totals are spread."""
        from workbench.grid.draw.plots import plot_survey

        return plot_survey(self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        boards, like = self._boards, self._boards.like
        if boards.bonuses is not None:
            return pd.DataFrame({"board": [*map(boards.board, range(len(self)))], "total": self.totals})
        rows = boards.codes.reshape(len(self), like.height, like.width) + 1  # 0 is the gap after a row
        text = np.pad(rows, ((0, 0), (0, 0), (0, 1))).reshape(len(self), -1)[:, :-1]
        shown = (" ", *map(typed, self._tile_names()))
        return pd.DataFrame(
            {
                "board": ["".join(map(shown.__getitem__, board)) for board in text.tolist()],
                "total": self.totals,
            }
        )

    def _tile_names(self) -> list[str]:
        return ["Q" if tile == "QU" and self._scorer.rules.qu else tile for tile in self._boards.tiles]

    def __len__(self) -> int:
        return len(self.totals)

    def __repr__(self) -> str:
        boards = counted(len(self), "board")
        return f"<Survey of {boards}: median {self.median:,.0f}, best {self.totals.max():,}>"

    def _repr_html_(self) -> str:
        from workbench.grid.draw.tables import survey_table

        return survey_table(self)


@dataclass(frozen=True, repr=False)
class Rank:
    """A board's total, and the share of a survey's boards that it beats, from 0 to 1."""

    board: Board
    total: int
    beats: float
    survey: Survey

    def plot(self) -> "Figure":
        """The survey's totals, with this board's marked."""
        from workbench.grid.draw.plots import plot_survey

        return plot_survey(self.survey, self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame([{"board": str(self.board), "total": self.total, "beats": self.beats}])

    def _standing(self) -> str:
        share = "any" if self.beats == 1 else f"{min(self.beats, 0.999):.1%}"
        return f"{self.total:,} points, more than {share} of {len(self.survey):,} random boards"

    def __repr__(self) -> str:
        return f"<{self.board}: {self._standing()}>"

    def _repr_html_(self) -> str:
        from workbench.grid.draw.tables import rank_summary

        return rank_summary(self)


class LetterValues(Mapping[str, float]):
    """The points that a board gains, on average, when a random tile becomes each letter; best first."""

    def __init__(self, gains: Mapping[str, float]) -> None:
        self._gains = dict(sorted(gains.items(), key=lambda item: -item[1]))

    def plot(self) -> "Figure":
        from workbench.grid.draw.plots import plot_letter_values

        return plot_letter_values(self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.items(), columns=["letter", "gain"])

    def __getitem__(self, letter: str) -> float:
        return self._gains[str(letter).upper()]

    def __iter__(self) -> Iterator[str]:
        return iter(self._gains)

    def __len__(self) -> int:
        return len(self._gains)

    def __repr__(self) -> str:
        return f"<Letters, best first: {''.join(self)}>"

    def _repr_html_(self) -> str:
        from workbench.grid.draw.tables import letter_values_table

        return letter_values_table(self)
