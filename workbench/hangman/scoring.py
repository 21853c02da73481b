"""Badness: a word is bad for the guesser when its letters are unpopular among the candidates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, overload

import numpy as np
from numpy.typing import NDArray

from workbench.hangman.fitting import WordArray, by_letter, holds, mask_of
from workbench.hangman.position import ALPHABET, BLANK, Position, check_length, parse_letters, places_of
from workbench.hangman.secrets import polite
from workbench.lexicon import Lexicon, LexiconLike, parse_word
from workbench.options import check_limit

if TYPE_CHECKING:
    import pandas as pd

WORST = 3
_SCALE = 1000


@dataclass(frozen=True, repr=False)
class Badness:
    """The sum of 1000 / popularity over a word's distinct letters, leaving out those already guessed."""

    word: str
    badness: float
    rank: int
    """1 for the worst. Words that tie share a rank."""
    among: int
    popularity: dict[str, int]
    """Of each letter that counts."""
    listed: bool = True
    """False for a word that the lexicon lacks, which is scored as if it were added."""

    @property
    def letters(self) -> dict[str, float]:
        """What each letter adds."""
        return {letter: _SCALE / popularity for letter, popularity in self.popularity.items()}

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self._rows(), columns=["letter", "popularity", "badness"])

    def _rows(self) -> list[tuple[str, int, float]]:
        """Each letter, its popularity, and what it adds."""
        return [(letter, self.popularity[letter], added) for letter, added in self.letters.items()]

    def __str__(self) -> str:
        added = "" if self.listed else " The lexicon lacks it, so it is scored as if it were added."
        return f"{self.word} has badness {self.badness:,.2f} and rank {self.rank:,} of {self.among:,}.{added}"

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import badness_card

        return badness_card(self)


@dataclass(frozen=True, repr=False)
class WorstWords(Sequence[Badness]):
    """Words by badness, worst first."""

    _scores: tuple[Badness, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(score.word for score in self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame([(s.rank, s.word, s.badness) for s in self], columns=["rank", "word", "badness"])

    @overload
    def __getitem__(self, index: int) -> Badness: ...
    @overload
    def __getitem__(self, index: slice) -> "WorstWords": ...
    def __getitem__(self, index: int | slice) -> "Badness | WorstWords":
        return WorstWords(self._scores[index]) if isinstance(index, slice) else self._scores[index]

    def __len__(self) -> int:
        return len(self._scores)

    def __repr__(self) -> str:
        return f"<Worst words: {', '.join(self[:8].words) or 'none'}{', …' * (len(self) > 8)}>"

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import worst_table

        return worst_table(self)


def badness(word: str, lexicon: LexiconLike = None, *, guessed: Iterable[str] = "") -> Badness:
    """A word's badness and rank among the words that would still fit it after the `guessed` letters."""
    word, words = parse_word(word), polite(lexicon)
    position = Position(BLANK * len(word))
    for letter in parse_letters(guessed):
        position = position.after(letter, places_of(letter, word))
    masks = WordArray.fitting(words, position).masks
    ranking = _Ranking(
        masks if word in words else np.append(masks, np.uint32(mask_of(word))), position.untried
    )
    return ranking.score(word, listed=word in words)


def worst_words(
    pattern: int | str, lexicon: LexiconLike = None, *, wrong: Iterable[str] = "", limit: int | None = WORST
) -> WorstWords:
    """The worst words of a length, or of the candidates that fit a pattern. Ties go by alphabet."""
    limit = check_limit(limit)
    position = Position.parse(pattern if isinstance(pattern, str) else BLANK * check_length(pattern), wrong)
    candidates = WordArray.fitting(polite(lexicon), position)
    ranking = _Ranking(candidates.masks, position.untried)
    worst = candidates.take(np.argsort(-ranking.values, kind="stable")[:limit])
    return WorstWords(tuple(map(ranking.score, worst.words)))


def badness_of_each(words: Lexicon, lexicon: Lexicon) -> NDArray[np.float64]:
    """Before any guess, among the words of both lists."""
    among = lexicon if all(word in lexicon for word in words) else Lexicon([*lexicon, *words])
    values = np.zeros(len(words))
    for length in np.unique(words._lengths).tolist():
        scored, ranking = (
            WordArray.of_length(words, length),
            _Ranking(WordArray.of_length(among, length).masks),
        )
        values[scored.indices] = ranking.sums(scored.masks)
    return values


class _Ranking:
    """The badness of some candidates, given as the letters that each holds."""

    def __init__(self, masks: NDArray[np.uint32], untried: str = ALPHABET) -> None:
        popularity = holds(masks & np.uint32(mask_of(untried))).sum(axis=0)
        self._popularity = by_letter(popularity, untried)
        self._shares = np.where(popularity > 0, _SCALE / np.maximum(popularity, 1), 0)
        self.values = self.sums(masks)
        self._ascending = np.sort(self.values)

    def score(self, word: str, listed: bool = True) -> Badness:
        counted = {letter: int(self._popularity[letter]) for letter in word if letter in self._popularity}
        value = self.sums(np.array([mask_of(word)], np.uint32))[0]
        worse = len(self.values) - int(np.searchsorted(self._ascending, value, side="right"))
        return Badness(word, float(value), worse + 1, len(self.values), counted, listed)

    def sums(self, masks: NDArray[np.uint32]) -> NDArray[np.float64]:
        # Rounded, so that equal sums tie whatever the order of their terms.
        return np.round((holds(masks) * self._shares).sum(axis=1), 9)
