"""The strategies that weigh the candidates one guess ahead, and the base of all that weigh candidates.

The words of a phrase are taken as independent. While several are unsolved, `entropy` adds up their bits, and
the others play the letter likeliest to be in any of them. A word with no candidate waits for the others.
"""

from abc import abstractmethod
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.hangman.position import Position
from workbench.hangman.strategies.base import Explanation, Strategy
from workbench.hangman.strategies.model import Model, chance_in_any
from workbench.hangman.word_array import (
    ONE_GROUP,
    Indices,
    Masks,
    WordArray,
    best_untried,
    by_letter,
    holds,
    tried_mask,
)
from workbench.lexicon import Lexicon

HIT_CHANCE = "% chance of a hit"


class CandidateStrategy(Strategy):
    """A strategy that keeps to the words that fit, and falls back on `model` when none does.

    Subclasses deal with one word. While a phrase has several to find, it plays the likeliest hit.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon.language)
        self.lexicon, self._model = lexicon, Model(lexicon)

    def _guess(self, position: Position, progress: Progress | None = None) -> str:
        unsolved = self._unsolved(position)
        return self._choose(*unsolved[0], progress) if len(unsolved) == 1 else super()._guess(position)

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        match self._unsolved(position):
            case []:
                guess = self._model._explain(position, progress)
                reason = f"No word of the lexicon fits, so the model strategy plays on. {guess.reason}"
                return replace(guess, reason=reason, candidates=0)
            case [(word, candidates)]:
                guess = self._weigh(word, candidates, progress)
                if word is position:
                    return guess
                alone = sum(not other.solved for other in position.words) == 1
                reason = f"For {word.pattern}: {guess.reason}"
                return replace(guess, position=position, reason=reason, proven=guess.proven and alone)
            case unsolved:
                return self._weigh_phrase(position, [candidates for _, candidates in unsolved])

    def _unsolved(self, position: Position) -> list[tuple[Position, WordArray]]:
        """The words that have a blank and a candidate, each with its candidates."""
        return [
            (word, candidates)
            for word in position.words
            if not word.solved and (candidates := WordArray.fitting(self.lexicon, word))
        ]

    def _weigh_phrase(self, position: Position, words: list[WordArray]) -> Explanation:
        merits = by_letter(
            100 * chance_in_any(map(self._chances, words)), self.language.alphabet, position.untried
        )
        letter = max(merits, key=merits.__getitem__)
        reason = f"{letter} has the best chance, {merits[letter]:.0f}%, of being somewhere in the phrase."
        return Explanation(position, letter, self.name, reason, merits, HIT_CHANCE, sum(map(len, words)))

    def _chances(self, candidates: WordArray) -> NDArray[np.float64]:
        """The chance that the word holds each letter."""
        return candidates.popularity()[0] / len(candidates)

    @abstractmethod
    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str: ...

    @abstractmethod
    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation: ...


class ArrayStrategy(CandidateStrategy):
    """A strategy that can choose for many positions at once, which makes its tournaments quick."""

    _array_speedup = 300
    """About so many games can be played as arrays in the time of one that is played alone."""

    @abstractmethod
    def _pick(
        self, words: WordArray, starts: Indices, tried: Masks, progress: Progress | None = None
    ) -> Indices:
        """A `Pick`: the number of a letter for each group of words."""

    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str:
        tried = np.array([tried_mask(word)], candidates.masks.dtype)
        return self.language.alphabet[self._pick(candidates, ONE_GROUP, tried)[0]]


class Popularity(ArrayStrategy):
    """The letter that the most candidates hold. Ties go by alphabet."""

    name = "popularity"

    def _pick(
        self, words: WordArray, starts: Indices, tried: Masks, progress: Progress | None = None
    ) -> Indices:
        return best_untried(words.popularity(starts), tried)

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        letter = self._choose(word, candidates, progress)
        merits = by_letter(candidates.popularity()[0], candidates.alphabet, word.untried)
        reason = describe_popularity(letter, candidates)
        if merits[letter] < len(candidates):
            tied = list(merits.values()).count(merits[letter]) > 1
            reason += " It wins a tie by the alphabet." if tied else " No other letter is in as many."
        return Explanation(
            word, letter, self.name, reason, merits, "candidates that hold it", len(candidates)
        )


class Entropy(ArrayStrategy):
    """The letter whose answer tells the most. Ties go to the more popular."""

    name = "entropy"

    def _pick(
        self, words: WordArray, starts: Indices, tried: Masks, progress: Progress | None = None
    ) -> Indices:
        bits = np.where(holds(tried, words.alphabet), -1, words.entropy(starts))
        return np.where(bits == bits.max(axis=1, keepdims=True), words.popularity(starts), -1).argmax(axis=1)

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        letter = self._choose(word, candidates, progress)
        merits = by_letter(candidates.entropy()[0], candidates.alphabet, word.untried)
        reason = describe_popularity(letter, candidates)
        if len(candidates) > 1:
            reason = (
                f"{letter} tells the most, {merits[letter]:.2f} bits: it sorts the {len(candidates):,} "
                f"candidates into {len(candidates.families(letter)):,} families."
            )
        return Explanation(word, letter, self.name, reason, merits, "bits of information", len(candidates))

    def _weigh_phrase(self, position: Position, words: list[WordArray]) -> Explanation:
        likeliest = super()._weigh_phrase(position, words)
        bits = np.sum([candidates.entropy()[0] for candidates in words], axis=0)
        merits = by_letter(bits, self.language.alphabet, position.untried)
        letter = max(merits, key=lambda letter: (merits[letter], likeliest.merits[letter]))
        reason = f"{letter} tells the most about the {len(words)} words, {merits[letter]:.2f} bits."
        return replace(likeliest, letter=letter, reason=reason, merits=merits, unit="bits of information")


def describe_popularity(letter: str, candidates: WordArray) -> str:
    if len(candidates) == 1:
        return f"One candidate is left, and it holds {letter}."
    holders = candidates.popularity()[0, candidates.alphabet.index(letter)]
    share = "all" if holders == len(candidates) else f"{holders:,} of the"
    return f"{letter} is in {share} {len(candidates):,} candidates."
