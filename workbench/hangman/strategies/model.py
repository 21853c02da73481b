"""The strategy for words that the lexicon lacks.

It learns runs of up to 8 letters from the lexicon. A beam search then makes up words that fit the pattern and
avoid the wrong letters, each with its chance. It does this twice, spelling forward and backward, and guesses
the letter that most of the chance holds.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.hangman.position import BLANK, Position
from workbench.hangman.strategies.base import Explanation, Strategy
from workbench.hangman.strategies.ngrams import MOST_LETTERS, learn
from workbench.hangman.word_array import WordArray, by_letter, holds, masks_of
from workbench.lexicon import Lexicon

_BEAM = 500
_KNOWN_WORD_WEIGHT = 0.02
"""Letter statistics favour the very words that they came from, but the model is for new ones."""

# Word lists hold no words of one letter, but phrases do: A and I, or the ends of DON'T and IT'S.
_ONE_LETTER_WORDS = {"en": "AISTMD", "es": "YAOEU", "fr": "LADJYCSNMT", "it": "EALIOD", "pt": "AOE"}


class Model(Strategy):
    """The letter most likely to be in a word that looks like the lexicon's words, but is not one of them."""

    name = "model"

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon.language)
        self.lexicon = lexicon

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        chances = chance_in_any(self._chances(word, position) for word in position.words if not word.solved)
        merits = by_letter(100 * chances, self.language.alphabet, position.untried)
        letter = max(merits, key=merits.__getitem__)
        reason = f"Letter statistics give {letter} the best chance, {merits[letter]:.0f}%."
        return Explanation(position, letter, self.name, reason, merits, "% chance of being in the word")

    def _chances(self, word: Position, phrase: Position) -> NDArray[np.float64]:
        alphabet = self.language.alphabet
        lone = [letter for letter in _ONE_LETTER_WORDS.get(self.language.code, "") if letter in word.untried]
        if word.pattern == BLANK and word is not phrase and lone:
            # Each is half as likely as the one before.
            return np.array([0.5 ** (lone.index(x) + 1) if x in lone else 0 for x in alphabet])
        symbols = {letter: min(number, MOST_LETTERS - 1) for number, letter in enumerate(alphabet)}
        choices = (word.untried if letter == BLANK else letter for letter in word.pattern)
        allowed = [sum({1 << symbols[letter] for letter in choice}) for choice in choices]
        chances = (self._chances_by_spelling(allowed, 1) + self._chances_by_spelling(allowed, -1)) / 2
        return chances[list(symbols.values())]

    def _chances_by_spelling(self, allowed: list[int], direction: int) -> NDArray[np.float64]:
        """`allowed` has a mask of symbols for each place. Direction -1 spells backward."""
        from workbench.hangman.strategies.model_kernel import beam_search

        lexicon, alphabet = self.lexicon, self.language.alphabet
        end = 1 << min(len(alphabet), MOST_LETTERS)
        symbols = np.array([*allowed[::direction], end], np.int64)
        words, weights = beam_search(lexicon.derived(learn, direction), symbols, _BEAM)
        weights[WordArray.of_length(lexicon, len(allowed)).has(words[:, ::direction])] *= _KNOWN_WORD_WEIGHT
        return (weights[:, None] * holds(masks_of(words, alphabet), alphabet)).sum(axis=0) / weights.sum()


def chance_in_any(chances: Iterable[NDArray[np.float64]]) -> NDArray[np.float64]:
    """From each word's chance of holding each letter, the chance that any does, if they are independent."""
    first, *others = chances
    return 1 - np.prod([1 - each for each in (first, *others)], axis=0) if others else first
