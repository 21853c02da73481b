"""The strategies that weigh a lexicon's words one guess ahead, and the model that they fall back on."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.hangman.explanation import Explanation
from workbench.hangman.guesser import Strategy
from workbench.hangman.position import BLANK, Position
from workbench.hangman.word_array import ONE_GROUP, Indices, Masks, WordArray, by_letter, holds, tried_mask
from workbench.lexicon import Lexicon

CHANCE = "% chance of a hit"

# Word lists hold no words of one letter, but phrases do: A and I, or the ends of DON'T and IT'S.
_LONE_LETTERS = {"en": "AISTMD", "es": "YAOEU", "fr": "LADJYCSNMT", "it": "EALIOD", "pt": "AOE"}


class Model(Strategy):
    """The letter most likely to be in a word that looks like the lexicon's words, but is not one of them."""

    name = "model"

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon.language)
        self.lexicon = lexicon

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        chances = in_any(self._chances(word, position) for word in position.words if not word.solved)
        merits = by_letter(100 * chances, self.language.alphabet, position.untried)
        letter = max(merits, key=merits.__getitem__)
        reason = f"Letter statistics give {letter} the best chance, {merits[letter]:.0f}%."
        return Explanation(position, letter, self.name, reason, merits, "% chance of being in the word")

    def _chances(self, word: Position, phrase: Position) -> NDArray[np.float64]:
        lone = [letter for letter in _LONE_LETTERS.get(self.language.code, "") if letter in word.untried]
        if word.pattern == BLANK and word is not phrase and lone:
            # Each is half as likely as the one before.
            return np.array([0.5 ** (lone.index(x) + 1) if x in lone else 0 for x in self.language.alphabet])

        from workbench.hangman.model import letter_chances

        return letter_chances(self.lexicon, word)


class Narrowing(Strategy):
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
        merits = by_letter(100 * in_any(map(self._chances, words)), self.language.alphabet, position.untried)
        letter = max(merits, key=merits.__getitem__)
        reason = (
            f"{letter} has the best chance, {merits[letter]:.0f}%, of being in any of the {len(words)} words."
        )
        return Explanation(position, letter, self.name, reason, merits, CHANCE, sum(map(len, words)))

    def _chances(self, candidates: WordArray) -> NDArray[np.float64]:
        """The chance that the word holds each letter."""
        return candidates.popularity()[0] / len(candidates)

    @abstractmethod
    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str: ...

    @abstractmethod
    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation: ...


class Greedy(Narrowing):
    """A strategy that looks one guess ahead, and so can choose for many positions at once."""

    @abstractmethod
    def _pick(self, words: WordArray, starts: Indices, tried: Masks) -> Indices:
        """A `Pick`: the number of a letter for each group of words."""

    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str:
        tried = np.array([tried_mask(word)], np.uint32)
        return self.language.alphabet[self._pick(candidates, ONE_GROUP, tried)[0]]


class Popularity(Greedy):
    """The letter that the most candidates hold. Ties go by alphabet."""

    name = "popularity"

    def _pick(self, words: WordArray, starts: Indices, tried: Masks) -> Indices:
        return np.where(holds(tried, words.alphabet), -1, words.popularity(starts)).argmax(axis=1)

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        letter = self._choose(word, candidates, progress)
        merits = by_letter(candidates.popularity()[0], candidates.alphabet, word.untried)
        reason = how_held(letter, candidates)
        if merits[letter] < len(candidates):
            tied = list(merits.values()).count(merits[letter]) > 1
            reason += " It wins a tie by the alphabet." if tied else " No other letter is in as many."
        return Explanation(
            word, letter, self.name, reason, merits, "candidates that hold it", len(candidates)
        )


class Entropy(Greedy):
    """The letter whose answer tells the most. Ties go to the more popular."""

    name = "entropy"

    def _pick(self, words: WordArray, starts: Indices, tried: Masks) -> Indices:
        bits = np.where(holds(tried, words.alphabet), -1, words.entropy(starts))
        return np.where(bits == bits.max(axis=1, keepdims=True), words.popularity(starts), -1).argmax(axis=1)

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        letter = self._choose(word, candidates, progress)
        merits = by_letter(candidates.entropy()[0], candidates.alphabet, word.untried)
        reason = how_held(letter, candidates)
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


def in_any(chances: Iterable[NDArray[np.float64]]) -> NDArray[np.float64]:
    """From each word's chance of holding each letter, the chance that any does, if they are independent."""
    first, *others = chances
    return 1 - np.prod([1 - each for each in (first, *others)], axis=0) if others else first


def how_held(letter: str, candidates: WordArray) -> str:
    if len(candidates) == 1:
        return f"One candidate is left, and it holds {letter}."
    holders = candidates.popularity()[0, candidates.alphabet.index(letter)]
    share = "all" if holders == len(candidates) else f"{holders:,} of the"
    return f"{letter} is in {share} {len(candidates):,} candidates."
