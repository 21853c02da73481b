"""Strategies against each other, on every word of a lexicon."""

import random
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.contest import ByStrategy, entrants
from workbench.errors import InputError
from workbench.hangman.position import LIVES, check_length, check_lives
from workbench.hangman.referee import play_all
from workbench.hangman.scoring import badness_of_each
from workbench.hangman.strategies import StrategyLike, strategy
from workbench.kernels import Progress, progress_bar
from workbench.lexicon import Lexicon, LexiconLike, as_lexicon, is_delicate
from workbench.options import check_limit, check_seed, whole_number
from workbench.wording import counted, spreadsheet_text

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Standing(NamedTuple):
    strategy: str
    wins: int
    words: int
    misses: int


class Tournament(ByStrategy[Standing]):
    """Each strategy's standing, by its name: most wins first, then fewest misses."""

    def __init__(
        self,
        secrets: Lexicon,
        lexicon: Lexicon,
        lives: int,
        misses: dict[str, NDArray[np.int64]],
        polite: bool,
    ) -> None:
        self.secrets, self.lexicon, self.lives = secrets, lexicon, lives
        self._misses, self._polite = misses, polite
        rows = [Standing(name, int((m < lives).sum()), len(m), int(m.sum())) for name, m in misses.items()]
        super().__init__({row.strategy: row for row in sorted(rows, key=lambda row: (-row.wins, row.misses))})

    @property
    def standings(self) -> tuple[Standing, ...]:
        return tuple(self.values())

    def misses(self, strategy: str) -> NDArray[np.int64]:
        """One strategy's misses on each of `secrets.words`. A word that took every life is lost."""
        return self._misses[self[strategy].strategy]

    @cached_property
    def badness(self) -> NDArray[np.float64]:
        """Of each secret, among all the words of its length."""
        return badness_of_each(self.secrets, self.lexicon)

    def hardest(self, strategy: str | None = None, limit: int | None = 10) -> "pd.DataFrame":
        """The words with the most misses, by one strategy or by all. Ties go to the higher badness."""
        import pandas as pd

        misses = self.misses(strategy) if strategy else np.sum(list(self._misses.values()), axis=0)
        rows = (
            (self.secrets.words[n], misses[n], self.badness[n]) for n in np.lexsort([-self.badness, -misses])
        )
        shown = (row for row in rows if not (self._polite and is_delicate(row[0])))
        return pd.DataFrame(
            islice(shown, min(check_limit(limit) or len(misses), len(misses))),
            columns=["word", "misses", "badness"],
        )

    def win_rates(self, strategy: str) -> dict[int, float]:
        """The share of the words of each length that a strategy wins."""
        played = np.bincount(self.secrets._lengths)
        won = np.bincount(self.secrets._lengths, self.misses(strategy) < self.lives)
        return {int(length): float(won[length] / played[length]) for length in played.nonzero()[0]}

    def plot(self) -> "Figure":
        """Each strategy's share of wins, and its misses, by the length of the word."""
        from workbench.hangman.draw.plots import plot_by_length

        return plot_by_length(self)

    def plot_badness(self, strategy: str | None = None) -> "Figure":
        """Each word's badness against the misses that a strategy made on it: the best one, unless named."""
        from workbench.hangman.draw.plots import plot_badness

        return plot_badness(self, strategy or self.standings[0].strategy)

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each game."""
        import pandas as pd

        words = {"word": self.secrets.words, "length": self.secrets._lengths, "badness": self.badness}
        games = (
            pd.DataFrame(
                {"strategy": spreadsheet_text(name), **words, "misses": misses, "won": misses < self.lives}
            )
            for name, misses in self._misses.items()
        )
        return pd.concat(games, ignore_index=True)

    def _summary(self) -> tuple[list[str], list[tuple[object, ...]]]:
        """The headings and rows of the standings, for people."""
        return ["strategy", "wins", "words", "won", "misses", "misses a word"], [
            (name, wins, words, f"{wins / words:.1%}", misses, misses / words)
            for name, wins, words, misses in self.standings
        ]

    def __repr__(self) -> str:
        wins = ", ".join(f"{row.strategy} {row.wins:,}" for row in self.standings)
        words, lives = counted(len(self.secrets), "word"), counted(self.lives, "life", "lives")
        return f"<Tournament on {words} at {lives}; wins: {wins}>"

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import standings_table

        return standings_table(self)


def tournament(
    strategies: StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike] = "popularity",
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    secrets: LexiconLike = None,
    length: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    progress: Progress | bool = True,
) -> Tournament:
    """Play each strategy on the lexicon's words or on other `secrets`: all, one `length`, or a `sample`."""
    known = as_lexicon(lexicon, "hangman")
    lives, seed = check_lives(lives), check_seed(seed)
    players = {
        name: strategy(how, known, lives=lives, seed=seed) for name, how in entrants(strategies).items()
    }
    played = _chosen(known if secrets is None else as_lexicon(secrets, "hangman"), length, sample, seed)
    misses = {name: np.zeros(len(played), np.int64) for name in players}
    done = 0
    with progress_bar("games", progress) as advance:

        def finished(games: int) -> None:
            nonlocal done
            done += games
            advance(done, len(players) * len(played))

        for name, player in players.items():
            for size in np.unique(played._lengths).tolist():
                misses[name][played._lengths == size] = play_all(
                    player, played.of_length(size).words, lives, finished
                )
    return Tournament(played, known, lives, misses, lexicon is None and secrets is None)


def _chosen(words: Lexicon, length: int | None, sample: int | None, seed: int | None) -> Lexicon:
    if length is not None and not words.of_length(check_length(length)):
        raise InputError(f"{words.name} has no word of {length} letters. Choose another length.")
    words = words if length is None else words.of_length(length)
    if not words:
        raise InputError("The lexicon has no words to play on.")
    if sample is None or whole_number("sample", sample, 1) >= len(words):
        return words
    return Lexicon(random.Random(seed).sample(words.words, sample), f"a sample of {words.name}")
