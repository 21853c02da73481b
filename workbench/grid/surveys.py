"""What a random board is worth, where one board ranks, and which letters pay."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from workbench.errors import InputError
from workbench.grid import HOLE
from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.dealing import parse_bag, parse_shape, random_codes
from workbench.grid.finder import Codes, Finder, decode, encode
from workbench.grid.scoring import MIN_LENGTH
from workbench.grid.totals import CHUNK
from workbench.kernels import Progress, in_chunks, progress_bar
from workbench.lexicon import LexiconLike, as_lexicon
from workbench.options import check_seed, check_size, whole_number
from workbench.wording import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

MAX_BOARDS = 10_000_000


def survey(
    count: int = 100_000,
    lexicon: LexiconLike = None,
    *,
    shape: str = "4x4",
    letters: str = "english",
    seed: int | None = None,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
) -> "Survey":
    """Score random boards. Tiles are drawn from `letters`: "english", "uniform", or such as "eeaarst"."""
    check_size("The number of boards", count, MAX_BOARDS)
    empty, bag, chance = parse_shape(shape), parse_bag(letters), np.random.default_rng(check_seed(seed))
    finder = Finder(as_lexicon(lexicon, "wordhunt", common), qu, min_length)
    codes, totals = np.empty((count, empty.height, empty.width), np.uint8), np.empty(count, np.int64)
    for start in range(0, count, CHUNK):
        codes[start : start + CHUNK] = random_codes(empty, bag, min(CHUNK, count - start), chance)
    with progress_bar("boards", progress) as advance:
        in_chunks(lambda chunk: np.copyto(totals[chunk], finder.totals(codes[chunk])), count, CHUNK, advance)
    return Survey(totals, codes, finder)


@dataclass(frozen=True, repr=False, eq=False)
class Survey:
    """Random boards of one shape, and the total of each."""

    totals: NDArray[np.int64]
    _codes: Codes
    _finder: Finder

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
        return decode(self._codes[index], self._finder.qu)

    def rank(self, board: BoardLike) -> "Rank":
        """Where a board stands among these, scored by the same words and options."""
        board = as_board(board, self._finder.qu)
        if board.cells != self.board(0).cells or board.qu != self._finder.qu:
            raise InputError("This board's shape or QU option isn't the survey's. Run one that matches it.")
        total = int(self._finder.totals(encode(board)[None])[0])
        return Rank(board, total, float(np.mean(self.totals < total)), self)

    def letter_values(self) -> "LetterValues":
        """The mean total of the boards with each letter on a given tile, less the mean of all."""
        tiles, points = np.zeros(256), np.zeros(256)
        for on_one_cell in self._codes.reshape(len(self), -1).T:
            tiles += np.bincount(on_one_cell, minlength=256)
            points += np.bincount(on_one_cell, self.totals, minlength=256)
        tiles[ord(HOLE)], mean = 0, self.mean
        return LetterValues(
            {chr(code): float(points[code] / tiles[code] - mean) for code in tiles.nonzero()[0]}
        )

    def plot(self) -> "Figure":
        """How the totals are spread."""
        from workbench.grid.draw.plots import plot_survey

        return plot_survey(self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        spaced = np.pad(self._codes, ((0, 0), (0, 0), (0, 1)), constant_values=ord(" "))
        return pd.DataFrame(
            {"board": [rows.tobytes()[:-1].decode() for rows in spaced], "total": self.totals}
        )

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
