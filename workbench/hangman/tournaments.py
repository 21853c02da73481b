"""Strategies against each other, on the same secrets."""

import random
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice, repeat
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.core.options import check_limit, check_seed, whole_number
from workbench.core.students import SECONDS
from workbench.core.tournament import Fault, Referee, Results, entrants, play_tournament
from workbench.core.wording import counted, spreadsheet_text
from workbench.hangman.batch_play import count_misses
from workbench.hangman.position import LIVES, Position, check_lives
from workbench.hangman.scoring import badness_of_each
from workbench.hangman.secrets import (
    Phrases,
    Secrets,
    SecretsLike,
    as_secrets,
    letter_count,
    only_length,
)
from workbench.hangman.strategies import DEFAULT_STRATEGY, STRATEGIES, StrategyLike, lexicon_for, strategy
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, is_offensive
from workbench.lexicon.shipped import MILDLY
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Standing(NamedTuple):
    """How one strategy did.

    Attributes:
        strategy: Its name.
        wins: How many secrets it found.
        words: How many it played.
        misses: Its misses in all its games.
    """

    strategy: str
    wins: int
    words: int
    misses: int


class HangmanFault(Fault[Position]):
    """A fault, with the two arguments that the strategy was given."""

    @property
    def pattern(self) -> str:
        """The pattern that it was given."""
        return self.position.pattern

    @property
    def wrong(self) -> str:
        """The wrong letters that it was given."""
        return self.position.wrong

    def _where(self) -> str:
        return f"Given {self.pattern!r} and {self.wrong!r}"


class Tournament(Results[Standing], Tabular):
    """Each strategy's `Standing`, by its name: most wins first, then fewest misses.

    `to_pandas()` has a row for each game: `strategy`, `word`, `length`, `badness`, `misses` and `won`.

    Attributes:
        secrets: What was played. Its `words` are in alphabetical order.
        lexicon: The words that our strategies knew.
        lives: How many misses lost a game.
        faults: For each strategy that lost games by a fault: the `pattern` and the `wrong` letters that it
            was given, the `error`, and how many `games` it lost.
    """

    def __init__(
        self,
        secrets: Secrets,
        lexicon: Lexicon,
        lives: int,
        misses: dict[str, NDArray[np.int64]],
        faults: dict[str, Fault[Position]],
        hides_offensive: bool,
    ) -> None:
        self.secrets, self.lexicon, self.lives = secrets, lexicon, lives
        self._misses, self._hides_offensive = misses, hides_offensive
        rows = [Standing(name, int((m < lives).sum()), len(m), int(m.sum())) for name, m in misses.items()]
        rows.sort(key=lambda row: (-row.wins, row.misses))
        super().__init__({row.strategy: row for row in rows}, faults)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Every strategy's standing, best first."""
        return tuple(self.values())

    def misses(self, strategy: str) -> NDArray[np.int64]:
        """One strategy's misses on each of `secrets.words`. A word that took every life is lost."""
        return self._misses[self[strategy].strategy]

    @cached_property
    def badness(self) -> NDArray[np.float64]:
        """The badness of each secret, among all the words of its length. A phrase has NaN."""
        return badness_of_each(self.secrets, self.lexicon)

    def hardest(self, strategy: str | None = None, limit: int | None = 10) -> "pd.DataFrame":
        """The secrets with the most misses, as `word`, `misses` and `badness`. Ties go to the higher badness.

        Args:
            strategy: Whose misses to count. The default is everyone's together.
            limit: How many to list, or None for all.
        """
        misses = self.misses(strategy) if strategy else np.sum(list(self._misses.values()), axis=0)
        words, language = self.secrets.words, self.lexicon.language
        rows = (
            (words[n], misses[n], self.badness[n])
            for n in np.lexsort([-self.badness, -misses])
            if not (self._hides_offensive and is_offensive(words[n], language, MILDLY))
        )
        most = min(check_limit(limit) or len(words), len(words))
        return Table(["word", "misses", "badness"], islice(rows, most)).to_pandas()

    def win_rates(self, strategy: str) -> dict[int, float]:
        """The share of the secrets that a strategy wins, from 0 to 1, by their number of letters."""
        played = np.bincount(self._lengths)
        won = np.bincount(self._lengths, self.misses(strategy) < self.lives)
        return {int(length): float(won[length] / played[length]) for length in played.nonzero()[0]}

    def plot(self) -> "Figure":
        """Each strategy's share of wins, and its misses, by the length of the word."""
        from workbench.hangman.draw.plots import plot_by_length

        return plot_by_length(self)

    def plot_badness(self, strategy: str | None = None) -> "Figure":
        """Each word's badness against the misses that a strategy made on it: the best one, unless named."""
        from workbench.hangman.draw.plots import plot_badness

        return plot_badness(self, strategy or self.standings[0].strategy)

    @cached_property
    def _lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(letter_count, self.secrets), np.int64)

    def _table(self) -> Table:
        secrets = list(map(spreadsheet_text, self.secrets)), self._lengths.tolist(), self.badness.tolist()
        rows = (
            row
            for name, misses in self._misses.items()
            for row in zip(
                repeat(spreadsheet_text(name)), *secrets, misses.tolist(), (misses < self.lives).tolist()
            )
        )
        return Table(["strategy", "word", "length", "badness", "misses", "won"], rows)

    def _summary(self) -> Table:
        def row(name: str) -> tuple[object, ...]:
            _, wins, words, misses = self[name]
            return wins, words, f"{wins / words:.1%}", misses, misses / words

        columns, rows = self._standings_table(["wins", "words", "won", "misses", "misses a word"], row)
        return Table(columns, rows, f"{self.secrets.name}; {counted(self.lives, 'life', 'lives')}")

    def _headline(self) -> str:
        wins = ", ".join(f"{row.strategy} {row.wins:,}" for row in self.standings)
        words, lives = counted(len(self.secrets), "word"), counted(self.lives, "life", "lives")
        return f"Tournament on {words} at {lives}; wins: {wins}"


def tournament(
    strategies: StrategyLike | Iterable[StrategyLike] | Mapping[str, StrategyLike] = DEFAULT_STRATEGY,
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
    """Play each strategy on the same secrets.

    A function that raises or gives no letter loses the games that reach that position, and one that repeats
    a letter loses a life each time. The others play on. `likely`, `optimal` and `model` search in each
    position, so on the whole shipped list they take minutes or more: give a `length` or a `sample`.

    Args:
        strategies: Names, functions, scripts, notebooks, or a folder or a zip of them: one, a list, or a dict
            that names them. Each student's function `strategy` runs in a process of its own, as for `grade`.
        lexicon: The words that our strategies know. The default is the language's shipped list, unless every
            entry came from `strategy`, and those that know words share one list.
        lives: How many misses lose a game.
        secrets: The words and phrases to play, or a file of them. The default is the lexicon's words.
        length: Play only the secrets of so many letters.
        sample: Play only so many secrets, drawn at random.
        seed: Draws the same sample, and the same letters for `vowels`, again.
        progress: False for no bar, or a function of (done, total).
        language: A code such as "es". The default is the lexicon's, or English.
        seconds: How long a function of yours may take over one guess. One that takes longer loses every
            game that it has not finished. None lifts the limit, and calls the function in your own thread.

    Examples:
        >>> entries = {"ours": "popularity", "broken": lambda pattern, wrong: None}
        >>> results = wb.hangman.tournament(entries, ["bat", "cat", "dog"])
        >>> results["ours"].wins, results["broken"].wins, results.faults["broken"].pattern
        (3, 0, '___')
    """
    if language is None and lexicon is None and isinstance(secrets, Lexicon | Phrases):
        language = secrets.language
    lives, seed = check_lives(lives), check_seed(seed)
    entries = entrants(strategies, seconds, STRATEGIES)
    known = lexicon_for(*entries.values(), lexicon=lexicon, language=language)
    listed = known if secrets is None else as_secrets(secrets, known.language)
    played = _sample(only_length(listed, length), sample, seed)
    entered = {name: strategy(entry, known, lives=lives, seed=seed) for name, entry in entries.items()}

    def play(name: str, referee: Referee[Position]) -> NDArray[np.int64]:
        return count_misses(played.words, lives, entered[name], referee)

    misses, faults = play_tournament(entries, play, len(played), seconds, HangmanFault, progress)
    hides_offensive = lexicon is None and secrets is None and known.is_default
    return Tournament(played, known, lives, misses, faults, hides_offensive)


def _sample(secrets: Secrets, size: int | None, seed: int | None) -> Secrets:
    if size is None or whole_number("sample", size, 1) >= len(secrets):
        return secrets
    drawn, name = random.Random(seed).sample(secrets.words, size), f"a sample of {secrets.name}"
    if isinstance(secrets, Phrases):
        return Phrases(tuple(sorted(drawn)), name, secrets.language)
    return Lexicon(drawn, name, secrets.language)
