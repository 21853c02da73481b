"""Badness: a word is bad for the guesser when its letters are unpopular among the candidates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import overload

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.options import check_limit
from workbench.core.wording import counted
from workbench.hangman.draw.badness import draw_badness
from workbench.hangman.position import BLANK, BREAK, Position, check_length, parse_letters, places_of
from workbench.hangman.secrets import Secrets
from workbench.hangman.word_array import Masks, WordArray, by_letter, holds, mask_of
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_lexicon, is_offensive, parse_word
from workbench.lexicon.shipped import MILDLY
from workbench.ui.svg import tag
from workbench.ui.table import Table, Tabular

WORST = 3
_SCALE = 1000
_ROWS_SHOWN = 25


@dataclass(frozen=True, repr=False)
class Badness(Tabular):
    """A word's badness. `to_pandas()` has a row for each letter: `letter`, `popularity` and `badness`.

    Attributes:
        word: The word.
        badness: The sum of 1000 / popularity over its distinct letters, leaving out those already guessed.
        rank: 1 for the worst. Words that tie share a rank.
        among: How many words it is ranked among.
        popularity: How many of those words hold each letter that counts.
        listed: False for a word that the lexicon lacks, which is scored as if it were added.
    """

    word: str
    badness: float
    rank: int
    among: int
    popularity: dict[str, int]
    listed: bool = True

    @property
    def letters(self) -> dict[str, float]:
        """What each letter adds to the badness."""
        return {letter: _SCALE / popularity for letter, popularity in self.popularity.items()}

    def _table(self) -> Table:
        rows = [(letter, self.popularity[letter], added) for letter, added in self.letters.items()]
        return Table(["letter", "popularity", "badness"], rows)

    def __str__(self) -> str:
        added = "" if self.listed else " The lexicon lacks it, so it is scored as if it were added."
        return f"{self.word} has badness {self.badness:,.2f} and rank {self.rank:,} of {self.among:,}.{added}"

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_html_(self) -> str:
        return tag("div", tag("p", str(self)), draw_badness(self))


@dataclass(frozen=True, repr=False)
class WorstWords(Sequence[Badness], Tabular):
    """A `Badness` for each word, worst first. `to_pandas()` has their `rank`, `word` and `badness`."""

    _scores: tuple[Badness, ...]

    @property
    def words(self) -> tuple[str, ...]:
        """The words alone."""
        return tuple(score.word for score in self)

    def _table(self) -> Table:
        rows = ((score.rank, score.word, score.badness) for score in self)
        caption = counted(len(self), "word") if self else "No word fits."
        return Table(["rank", "word", "badness"], rows, caption, _ROWS_SHOWN)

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


def badness(
    word: str, lexicon: LexiconLike = None, *, guessed: Iterable[str] = "", language: LanguageLike = None
) -> Badness:
    """A word's badness and rank among the words that would still fit it after the `guessed` letters.

    Args:
        word: One word. A phrase has no badness.
        lexicon: The words to rank it among. The default is the language's shipped list.
        guessed: Letters already guessed, right or wrong. They add nothing to the badness.
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> wb.hangman.badness("dog", ["bat", "cat", "cot", "dog"])
        <DOG has badness 2,500.00 and rank 1 of 4.>
    """
    words = as_lexicon(lexicon, "hangman", language=language)
    word, alphabet = parse_word(word, words.language), words.language.alphabet
    position = Position(BLANK * len(word), "", words.language)
    for letter in parse_letters(guessed, words.language):
        position = position.after(letter, places_of(letter, word))
    masks = WordArray.fitting(words, position).masks
    if word not in words:
        masks = np.append(masks, masks.dtype.type(mask_of(word, alphabet)))
    return _Ranking(masks, alphabet, position.untried).score(word, listed=word in words)


def worst_words(
    pattern: int | str,
    lexicon: LexiconLike = None,
    *,
    wrong: Iterable[str] = "",
    limit: int | None = WORST,
    language: LanguageLike = None,
) -> WorstWords:
    """The words with the highest badness. Ties go by alphabet.

    Args:
        pattern: The words' length, or a pattern that they fit.
        lexicon: The words to rank. The default is the shipped list, whose offensive words count but are
            not listed.
        wrong: Letters that they don't hold.
        limit: How many to give, or None for all.
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> wb.hangman.worst_words(3, ["bat", "cat", "cot", "dog"], limit=2)
        <Worst words: DOG, BAT>
    """
    words = as_lexicon(lexicon, "hangman", language=language)
    typed = pattern if isinstance(pattern, str) else BLANK * check_length(pattern)
    position = Position.parse(typed, wrong, words.language)
    if BREAK in position.pattern:
        raise InputError("Badness is measured for one word, not a phrase.", "Give one word's pattern.")
    return worst_fitting(words, position, limit, hides_offensive=lexicon is None)


def worst_fitting(
    lexicon: Lexicon, position: Position, limit: int | None, hides_offensive: bool
) -> WorstWords:
    candidates = WordArray.fitting(lexicon, position)
    ranking = _Ranking(candidates.masks, candidates.alphabet, position.untried)
    worst = candidates.take(np.argsort(-ranking.values, kind="stable")).words
    listed = (
        word for word in worst if not (hides_offensive and is_offensive(word, lexicon.language, MILDLY))
    )
    return WorstWords(tuple(map(ranking.score, islice(listed, check_limit(limit)))))


def badness_of_each(secrets: Secrets, lexicon: Lexicon) -> NDArray[np.float64]:
    """Each secret's badness before any guess, among the words of both lists. A phrase has NaN."""
    language, is_word = lexicon.language, np.array([secret.isalpha() for secret in secrets])
    words = secrets if isinstance(secrets, Lexicon) else Lexicon(filter(str.isalpha, secrets), "", language)
    among = lexicon if all(word in lexicon for word in words) else Lexicon([*lexicon, *words], "", language)
    values, rows = np.full(len(secrets), np.nan), np.flatnonzero(is_word)
    for length in np.unique(words.lengths).tolist():
        ranking = _Ranking(WordArray.of_length(among, length).masks, language.alphabet, language.alphabet)
        scored = WordArray.of_length(words, length)
        values[rows[scored.indices]] = ranking.sums(scored.masks)
    return values


class _Ranking:
    """The badness of some candidates, given as the letters that each holds."""

    def __init__(self, masks: Masks, alphabet: str, untried: str) -> None:
        popularity = holds(masks & masks.dtype.type(mask_of(untried, alphabet)), alphabet).sum(axis=0)
        self._alphabet, self._popularity = alphabet, by_letter(popularity, alphabet, untried)
        self._shares = np.where(popularity > 0, _SCALE / np.maximum(popularity, 1), 0)
        self.values = self.sums(masks)
        self._ascending = np.sort(self.values)

    def score(self, word: str, listed: bool = True) -> Badness:
        popularity = {letter: int(self._popularity[letter]) for letter in word if letter in self._popularity}
        value = self.sums(np.array([mask_of(word, self._alphabet)], np.uint64))[0]
        worse = len(self.values) - int(np.searchsorted(self._ascending, value, side="right"))
        return Badness(word, float(value), worse + 1, len(self.values), popularity, listed)

    def sums(self, masks: Masks) -> NDArray[np.float64]:
        # Rounded, so that equal sums tie whatever the order of their terms.
        return np.round((holds(masks, self._alphabet) * self._shares).sum(axis=1), 9)
