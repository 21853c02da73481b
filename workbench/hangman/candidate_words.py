"""The words that fit a position, as users see them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.hangman.position import Position, parse_letter
from workbench.hangman.weights import weights_of
from workbench.hangman.word_array import WordArray, by_letter
from workbench.lexicon import Language, LanguageLike, Lexicon, LexiconLike, as_lexicon, is_offensive
from workbench.lexicon.shipped import MILDLY
from workbench.ui.table import Table, Tabular


@dataclass(frozen=True, eq=False, repr=False)
class Candidates(Tabular):
    """The words that fit a position. It can be counted, indexed and looped over, as its `words` can.

    Each word of a phrase has its own candidates, and their count is the sum.
    """

    _arrays: tuple[WordArray, ...]

    @classmethod
    def _fitting(cls, lexicon: Lexicon, position: Position) -> "Candidates":
        return cls(tuple(WordArray.fitting(lexicon, word) for word in position.words))

    @cached_property
    def words(self) -> tuple[str, ...]:
        """In alphabetical order. For a phrase, its first word's come first, and so on."""
        return tuple(word for array in self._arrays for word in array.words)

    @property
    def by_word(self) -> tuple["Candidates", ...]:
        """The candidates for each word of a phrase."""
        return tuple(Candidates((array,)) for array in self._arrays)

    @property
    def length(self) -> int:
        """The length of the words, or for a phrase of the longest."""
        return max(array.letters.shape[1] for array in self._arrays)

    @property
    def popularity(self) -> dict[str, float]:
        """How many of the words hold each letter."""
        alphabet = self._language.alphabet
        return by_letter(
            np.sum([array.popularity()[0] for array in self._arrays], axis=0), alphabet, alphabet
        )

    @property
    def weights(self) -> dict[str, float]:
        """The chance that a person chose each word, as `likely` has it, likeliest first."""
        return dict(self._by_weight(self._one_word("weights")))

    def families(self, letter: str) -> dict[tuple[int, ...], "Candidates"]:
        """The words that give each answer to a guess. An answer is the letter's places; `()` is a miss."""
        families = self._one_word("families").families(parse_letter(letter, self._language))
        return {places: Candidates((family,)) for places, family in families.items()}

    def _table(self) -> Table:
        return Table(["word"], zip(self.words))

    def _summary(self) -> Table:
        return Table(
            ["candidates", "such as"], zip(map(len, self._arrays), self._example_lists(), strict=True)
        )

    @property
    def _language(self) -> Language:
        return self._arrays[0].lexicon.language

    def _one_word(self, wanted: str) -> WordArray:
        if len(self._arrays) > 1:
            raise InputError(f"Each word of a phrase has its own {wanted}.", "Take one from `by_word`.")
        return self._arrays[0]

    @staticmethod
    def _by_weight(array: WordArray) -> Iterator[tuple[str, float]]:
        weights = weights_of(array)
        order = np.argsort(-weights, kind="stable")
        words = map(array.lexicon.words.__getitem__, array.indices[order].tolist())
        return zip(words, (weights[order] / weights.sum()).tolist(), strict=True)

    def _likeliest(self, limit: int) -> list[tuple[str, float]]:
        """Some of the likeliest words with their chances, and none that is offensive."""
        likeliest: list[tuple[str, float]] = []
        for array in self._arrays:
            shown = (
                pair for pair in self._by_weight(array) if not is_offensive(pair[0], self._language, MILDLY)
            )
            likeliest += islice(shown, max(1, limit // len(self._arrays)))
        return likeliest[:limit]

    def _examples(self, limit: int) -> list[str]:
        """Some of the words, evenly spread, and none that is offensive."""
        each = limit if len(self) <= limit else max(1, limit // len(self._arrays))
        examples: list[str] = []
        for array in self._arrays:
            spread = np.linspace(0, len(array) - 1, min(each, len(array))).round().astype(np.intp)
            examples += (
                word for word in array.take(spread).words if not is_offensive(word, self._language, MILDLY)
            )
        return examples[:limit]

    def _example_lists(self) -> Iterator[str]:
        """For each word of a phrase, some of its candidates as text."""
        for words in self.by_word:
            examples = words._examples(max(2, 12 // len(self._arrays)))
            yield ", ".join([*examples, "…"] if len(examples) < len(words) else examples) or "none"

    def _without(self, others: "Candidates") -> "Candidates":
        pairs = zip(self._arrays, others._arrays, strict=True)
        return Candidates(tuple(a.take(np.flatnonzero(~np.isin(a.indices, b.indices))) for a, b in pairs))

    def __getitem__(self, index: int) -> str:
        return self.words[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return sum(map(len, self._arrays))

    def __repr__(self) -> str:
        return f"<{self}>"

    def __str__(self) -> str:
        count = counted(len(self), "candidate")
        return f"{count}: {' / '.join(self._example_lists())}" if self else count


def candidates(
    pattern: str, wrong: Iterable[str] = "", lexicon: LexiconLike = None, *, language: LanguageLike = None
) -> Candidates:
    """The words that fit a pattern and hold none of the wrong letters.

    Args:
        pattern: The word with `_` for each blank, or a phrase with `/` between its words. It may be in any
            case, spaced or not, and `. ? - *` are blanks too.
        wrong: The letters that missed.
        lexicon: A `Lexicon`, a file or some words. The default is the language's shipped list.
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> wb.hangman.candidates("_at", "b", ["bat", "cat", "dog", "hat"])
        <2 candidates: CAT, HAT>
    """
    words = as_lexicon(lexicon, "hangman", language=language)
    return Candidates._fitting(words, Position.parse(pattern, wrong, words.language))
