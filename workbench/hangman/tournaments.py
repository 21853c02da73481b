"""Strategies against each other, on every word of a lexicon."""

import math
import random
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress, progress_bar
from workbench.core.options import check_limit, check_seed, whole_number
from workbench.core.students import SECONDS
from workbench.core.tournament import ByStrategy, entrants
from workbench.core.wording import counted, spreadsheet_text
from workbench.hangman.guesser import guarded
from workbench.hangman.position import LIVES, check_lives
from workbench.hangman.referee import Fault, Referee
from workbench.hangman.scoring import badness_of_each
from workbench.hangman.secrets import (
    Phrases,
    Secrets,
    SecretsLike,
    as_secrets,
    is_unfit,
    letter_count,
    only_length,
)
from workbench.hangman.strategies import STRATEGIES, StrategyLike, strategy
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_lexicon

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Standing(NamedTuple):
    strategy: str
    wins: int
    words: int
    misses: int


class Tournament(ByStrategy[Standing]):
    """Each strategy's standing, by its name: most wins first, then fewest misses.

    `faults` tells, for each strategy that lost games by one, where it first went wrong and how.
    """

    def __init__(
        self,
        secrets: Secrets,
        lexicon: Lexicon,
        lives: int,
        misses: dict[str, NDArray[np.int64]],
        faults: dict[str, Fault],
        polite: bool,
    ) -> None:
        self.secrets, self.lexicon, self.lives, self.faults = secrets, lexicon, lives, faults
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
        """Of each secret, among all the words of its length. A phrase has NaN."""
        return badness_of_each(self.secrets, self.lexicon)

    def hardest(self, strategy: str | None = None, limit: int | None = 10) -> "pd.DataFrame":
        """The words with the most misses, by one strategy or by all. Ties go to the higher badness."""
        import pandas as pd

        misses = self.misses(strategy) if strategy else np.sum(list(self._misses.values()), axis=0)
        rows = (
            (self.secrets.words[n], misses[n], self.badness[n]) for n in np.lexsort([-self.badness, -misses])
        )
        shown = (row for row in rows if not (self._polite and is_unfit(row[0], self.lexicon.language)))
        return pd.DataFrame(
            islice(shown, min(check_limit(limit) or len(misses), len(misses))),
            columns=["word", "misses", "badness"],
        )

    def win_rates(self, strategy: str) -> dict[int, float]:
        """The share of the words of each length that a strategy wins."""
        played = np.bincount(self._sizes)
        won = np.bincount(self._sizes, self.misses(strategy) < self.lives)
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

        secrets = list(map(spreadsheet_text, self.secrets))
        words = {"word": secrets, "length": self._sizes, "badness": self.badness}
        games = (
            pd.DataFrame(
                {"strategy": spreadsheet_text(name), **words, "misses": misses, "won": misses < self.lives}
            )
            for name, misses in self._misses.items()
        )
        return pd.concat(games, ignore_index=True)

    @cached_property
    def _sizes(self) -> NDArray[np.int64]:
        """How many letters each secret has."""
        return np.fromiter(map(letter_count, self.secrets), np.int64)

    def _fault_lines(self) -> list[str]:
        return [
            f"{name} lost {counted(games, 'game')} by a fault. Given {pattern!r} and {wrong!r}: {error}"
            for name, (pattern, wrong, error, games) in self.faults.items()
        ]

    def _summary(self) -> tuple[list[str], list[tuple[object, ...]]]:
        """The headings and rows of the standings, for people."""
        return ["strategy", "wins", "words", "won", "misses", "misses a word"], [
            (name, wins, words, f"{wins / words:.1%}", misses, misses / words)
            for name, wins, words, misses in self.standings
        ]

    def __repr__(self) -> str:
        wins = ", ".join(f"{row.strategy} {row.wins:,}" for row in self.standings)
        words, lives = counted(len(self.secrets), "word"), counted(self.lives, "life", "lives")
        return "\n".join([f"<Tournament on {words} at {lives}; wins: {wins}>", *self._fault_lines()])

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import standings_table

        return standings_table(self)


def tournament(
    strategies: StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike] = "popularity",
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    secrets: SecretsLike = None,
    length: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    progress: Progress | bool = True,
    language: LanguageLike = None,
    seconds: float | None = SECONDS,
) -> Tournament:
    """Play each strategy on the same secrets. One that is faulty loses games, and the others play on.

    Parameters
    ----------
    strategies : names, functions, Python files or a folder of them: one, a list, or a dict that names them.
    lexicon : the words that our strategies know. The default is the language's shipped list.
    secrets : the words and phrases to play. The default is the lexicon's words.
    length, sample : play only the secrets of so many letters, or only so many random ones.
    seed : draws the same sample, and the same letters for `vowels`, again.
    progress : False for no bar, or a function of (done, total).
    language : a code such as "es". The default is the lexicon's, or English.
    seconds : how long a function of yours may take over one guess, or None for no limit.

    >>> entries = {"ours": "popularity", "broken": lambda pattern, wrong: None}
    >>> results = wb.hangman.tournament(entries, ["bat", "cat", "dog"])
    >>> results["ours"].wins, results["broken"].wins, results.faults["broken"].pattern
    (3, 0, '___')
    """
    if language is None and lexicon is None and isinstance(secrets, Lexicon | Phrases):
        language = secrets.language
    known = as_lexicon(lexicon, "hangman", language=language)
    lives, seed = check_lives(lives), check_seed(seed)
    played = _sampled(
        only_length(known if secrets is None else as_secrets(secrets, known.language), length), sample, seed
    )
    players = {
        name: guarded(strategy(how, known, lives=lives, seed=seed))
        for name, how in entrants(strategies, seconds or math.inf, built_in=STRATEGIES).items()
    }
    misses, faults, done = {}, {}, 0
    with progress_bar("games", progress) as advance:

        def finished(games: int) -> None:
            nonlocal done
            done += games
            advance(done, len(players) * len(played))

        for name, player in players.items():
            referee = Referee(player, lives, finished)
            misses[name] = np.array(referee.misses(played.words, seconds), np.int64)
            if referee.fault:
                faults[name] = referee.fault
                finished(len(misses) * len(played) - done)
    return Tournament(played, known, lives, misses, faults, polite=lexicon is None and secrets is None)


def _sampled(secrets: Secrets, sample: int | None, seed: int | None) -> Secrets:
    if sample is None or whole_number("sample", sample, 1) >= len(secrets):
        return secrets
    drawn, name = random.Random(seed).sample(secrets.words, sample), f"a sample of {secrets.name}"
    if isinstance(secrets, Phrases):
        return Phrases(tuple(sorted(drawn)), name, secrets.language)
    return Lexicon(drawn, name, secrets.language)
