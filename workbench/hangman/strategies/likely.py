"""The default strategy: common candidates count for more, since people choose common words.

It takes the ten likeliest hits, plays out the games of the 1,500 heaviest candidates after each, and leaves
the likeliest hit only for a letter that wins half a game in a hundred more. Those games are played by
likeliest hits, so this is no exact search. `weights` says what a word weighs.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.hangman.candidate_words import Candidates
from workbench.hangman.position import Position
from workbench.hangman.strategies.base import Explanation
from workbench.hangman.strategies.greedy import HIT_CHANCE, ArrayStrategy
from workbench.hangman.weights import weights_of
from workbench.hangman.word_array import (
    ONE_GROUP,
    Indices,
    Masks,
    WordArray,
    best_untried,
    by_letter,
    holds,
    play_in_step,
    tried_mask,
)
from workbench.lexicon import Lexicon

_LETTERS_PLAYED_OUT = 10
_WORDS_PLAYED_OUT = 1_500
_LEAST_LEAD = 0.5
"""In games won of a hundred. The weights are too rough to trust a smaller lead over the likeliest hit."""
_WEIGHTS_SHOWN = 8
_GOLDEN_RATIO = 0.6180339887498949


class Likely(ArrayStrategy):
    """The likeliest hit, with candidates weighed by commonness, unless another letter wins more games."""

    name = "likely"
    _array_speedup = 30

    def __init__(self, lexicon: Lexicon, lives: int) -> None:
        super().__init__(lexicon)
        self.lives = lives
        self._wins_in = lru_cache(maxsize=20_000)(self._look_ahead)

    def _chances(self, candidates: WordArray) -> NDArray[np.float64]:
        return _hit_chances(candidates, ONE_GROUP)[0]

    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str:
        return _best(self._wins_in(word))

    def _pick(
        self, words: WordArray, starts: Indices, tried: Masks, progress: Progress | None = None
    ) -> Indices:
        """As `_choose` would. It looks ahead only where the likeliest hit loses enough to be beaten."""
        letters, weights = best_untried(_hit_chances(words, starts), tried), weights_of(words)
        misses_so_far = holds(tried & ~words.masks[starts], words.alphabet).sum(axis=1, dtype=np.int64)
        lives, sizes = np.maximum(1, self.lives - misses_so_far), np.diff(starts, append=len(words))
        lost = play_in_step(_likeliest_hits, words, lives, starts, tried, letters) == np.repeat(lives, sizes)
        lost_percent = 100 * np.add.reduceat(weights * lost, starts) / np.add.reduceat(weights, starts)
        for group in np.flatnonzero((lost_percent > 0.99 * _LEAST_LEAD) | (sizes > _WORDS_PLAYED_OUT)):
            candidates = words.take(starts[group] + np.arange(sizes[group]))
            letters[group] = words.alphabet.index(
                _best(_play_out(candidates, int(tried[group]), lives[group]))
            )
            if progress:
                progress(int(group), len(starts))
        return letters

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        chances = by_letter(100 * self._chances(candidates), candidates.alphabet, word.untried)
        wins = self._wins_in(word)
        letter, likeliest = _best(wins), next(iter(wins))
        if letter == likeliest:
            merits, unit = chances, HIT_CHANCE
            weighing = "common words counting for more" if self.lexicon.ranked else "all words counting alike"
            reason = f"With {weighing}, {letter} is the likeliest hit: {chances[letter]:.0f}%."
        else:
            merits, unit = dict(wins), "% chance of winning after it"
            reason = (
                f"{likeliest} is the likeliest hit, but with the games played out {letter} wins more: "
                f"{wins[letter]:.1f}% against {wins[likeliest]:.1f}%."
            )
        return Explanation(word, letter, self.name, reason, merits, unit, len(candidates))

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        guess, unsolved = super()._explain(position, progress), self._unsolved(position)
        if not unsolved:
            return guess
        candidates = Candidates(tuple(words for _, words in unsolved))
        return replace(guess, weights=dict(candidates._likeliest(_WEIGHTS_SHOWN)))

    def _look_ahead(self, word: Position) -> dict[str, float]:
        lives = max(1, self.lives - len(word.wrong))
        return _play_out(WordArray.fitting(self.lexicon, word), tried_mask(word), lives)


def _play_out(candidates: WordArray, tried: int, lives: int) -> dict[str, float]:
    """The % of the weight that is won after each of the likeliest hits, in their order."""
    alphabet = candidates.alphabet
    untried = "".join(letter for number, letter in enumerate(alphabet) if not tried >> number & 1)
    chances = by_letter(_hit_chances(candidates, ONE_GROUP)[0], alphabet, untried)
    letters = sorted(filter(chances.get, chances), key=lambda letter: -chances[letter])[:_LETTERS_PLAYED_OUT]
    if len(candidates) <= lives or chances[letters[0]] == 1:
        return {letters[0]: 100}
    words = _heaviest(candidates)
    misses = play_in_step(
        _likeliest_hits,
        words.take(np.tile(np.arange(len(words)), len(letters))),
        lives,
        starts=np.arange(len(letters)) * len(words),
        tried=tried,
        first_guesses=np.array([alphabet.index(letter) for letter in letters]),
    )
    weights = weights_of(words)
    won = 100 * (misses < lives).reshape(len(letters), -1) @ weights / weights.sum()
    return dict(zip(letters, np.round(won, 9).tolist(), strict=True))


def _heaviest(candidates: WordArray) -> WordArray:
    """Among words of equal weight it takes an even sample, and not the first in the alphabet."""
    order = np.lexsort([np.arange(len(candidates)) * _GOLDEN_RATIO % 1, -weights_of(candidates)])
    return candidates.take(np.sort(order[:_WORDS_PLAYED_OUT]))


def _best(wins: dict[str, float]) -> str:
    likeliest, best = next(iter(wins)), max(wins, key=wins.__getitem__)
    return best if wins[best] > wins[likeliest] + _LEAST_LEAD else likeliest


def _hit_chances(words: WordArray, starts: Indices) -> NDArray[np.float64]:
    """For each group of words, the share of its weight that holds each letter."""
    weights = weights_of(words)[:, None]
    held = np.add.reduceat(holds(words.masks, words.alphabet) * weights, starts)
    # Rounded, so that letters which the same words hold tie on every machine.
    return np.round(held / np.add.reduceat(weights, starts), 12)


def _likeliest_hits(words: WordArray, starts: Indices, tried: Masks) -> Indices:
    return best_untried(_hit_chances(words, starts), tried)
