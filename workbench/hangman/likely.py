"""The strategy for words that people choose: common candidates count for more."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.hangman.explanation import Explanation
from workbench.hangman.narrowing import CHANCE, Narrowing
from workbench.hangman.position import Position
from workbench.hangman.shortlist import Candidates
from workbench.hangman.weights import weights_of
from workbench.hangman.word_array import Indices, Masks, WordArray, by_letter, holds, play_in_step, tried_mask
from workbench.lexicon import Lexicon

_LETTERS_PLAYED_OUT = 10
_WORDS_PLAYED_OUT = 1_500
_WORTH_A_CHANGE = 0.5
"""How many more games in a hundred a letter must win, to be played in place of the likeliest hit. The weights
are too rough to trust a smaller lead."""
_WEIGHTS_SHOWN = 8


class Likely(Narrowing):
    """The likeliest hit, with candidates weighed by commonness, unless another letter wins more games."""

    name = "likely"

    def __init__(self, lexicon: Lexicon, lives: int) -> None:
        super().__init__(lexicon)
        self.lives = lives
        self._outlook = lru_cache(maxsize=20_000)(self._look_ahead)

    def _chances(self, candidates: WordArray) -> NDArray[np.float64]:
        weights = weights_of(candidates)
        # Rounded, so that letters which the same words hold tie on every machine.
        return np.round(weights @ holds(candidates.masks, candidates.alphabet) / weights.sum(), 12)

    def _choose(self, word: Position, candidates: WordArray, progress: Progress | None) -> str:
        return _best(self._outlook(word))

    def _weigh(self, word: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        chances = by_letter(100 * self._chances(candidates), candidates.alphabet, word.untried)
        wins = self._outlook(word)
        letter, likeliest = _best(wins), next(iter(wins))
        if letter == likeliest:
            merits, unit = chances, CHANCE
            reason = (
                f"With common words counting for more, {letter} is the likeliest hit: {chances[letter]:.0f}%."
            )
        else:
            merits, unit = dict(wins), "% chance of winning after it"
            reason = (
                f"{likeliest} is the likeliest hit, but with the games played out {letter} wins more: "
                f"{wins[letter]:.1f}% against {wins[likeliest]:.1f}%."
            )
        return Explanation(word, letter, self.name, reason, merits, unit, len(candidates))

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        unsolved = [Candidates((candidates,)) for _, candidates in self._unsolved(position)]
        weights = [each._likeliest(max(1, _WEIGHTS_SHOWN // len(unsolved))) for each in unsolved]
        shown = {word: share for each in weights for word, share in each}
        return replace(super()._explain(position, progress), weights=shown)

    def _look_ahead(self, word: Position) -> dict[str, float]:
        """For the likeliest hits, in order: the % of the weight won by playing it, then likeliest hits."""
        candidates, lives = WordArray.fitting(self.lexicon, word), max(1, self.lives - len(word.wrong))
        chances = by_letter(self._chances(candidates), candidates.alphabet, word.untried)
        letters = sorted(filter(chances.get, chances), key=lambda letter: -chances[letter])
        if len(candidates) <= lives or chances[letters[0]] == 1:
            return {letters[0]: 100}
        letters = letters[:_LETTERS_PLAYED_OUT]
        heaviest = candidates.take(np.argsort(-weights_of(candidates), kind="stable")[:_WORDS_PLAYED_OUT])
        openings = np.array([candidates.alphabet.index(letter) for letter in letters])
        misses = play_in_step(_likeliest_hits, heaviest, lives, tried_mask(word), openings)
        weights = weights_of(heaviest)
        won = 100 * (misses < lives).reshape(len(letters), -1) @ weights / weights.sum()
        return dict(zip(letters, np.round(won, 9).tolist(), strict=True))


def _best(wins: dict[str, float]) -> str:
    likeliest, best = next(iter(wins)), max(wins, key=wins.__getitem__)
    return best if wins[best] > wins[likeliest] + _WORTH_A_CHANGE else likeliest


def _likeliest_hits(words: WordArray, starts: Indices, tried: Masks) -> Indices:
    held = np.add.reduceat(holds(words.masks, words.alphabet) * weights_of(words)[:, None], starts)
    return np.where(holds(tried, words.alphabet), -1, held).argmax(axis=1)
