"""The strategies that look at no candidates: `vowels` and `fixed`."""

import random

import numpy as np

from workbench.core.chunks import Progress
from workbench.hangman.position import Position
from workbench.hangman.strategies.base import Explanation, Strategy
from workbench.lexicon import Language, Lexicon

ENGLISH_ORDER = "ESIARNTOLCDUPMGHBYFVKWZXQJ"
"""The letters by how often they occur in an English word list."""


class Vowels(Strategy):
    """Two random vowels, then random letters."""

    name = "vowels"
    _is_random = True

    def __init__(self, language: Language, seed: int | None) -> None:
        super().__init__(language)
        self._random = random.Random(seed)

    def _guess(self, position: Position, progress: Progress | None = None) -> str:
        return self._random.choice(self._choices(position))

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        choices, letter = self._choices(position), self._guess(position)
        kind = "vowels" if set(choices) <= set(self.language.vowels) else "letters"
        reason = f"{letter} is drawn at random from the {len(choices)} untried {kind}."
        return Explanation(
            position,
            letter,
            self.name,
            reason,
            dict.fromkeys(choices, 100 / len(choices)),
            "% chance of being drawn",
        )

    def _choices(self, position: Position) -> str:
        vowels = "".join([vowel for vowel in self.language.vowels if not position.tried(vowel)])
        return vowels if len(vowels) > max(0, len(self.language.vowels) - 2) else position.untried


class Fixed(Strategy):
    """The same order every time, commonest letter first."""

    name = "fixed"

    def __init__(self, language: Language, order: str) -> None:
        super().__init__(language)
        self._order = order

    def _guess(self, position: Position, progress: Progress | None = None) -> str:
        return next(letter for letter in self._order if not position.tried(letter))

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        letter = self._guess(position)
        merits = {other: float(len(self._order) - self._order.index(other)) for other in position.untried}
        reason = f"{letter} is the first untried letter in the order {self._order}."
        return Explanation(position, letter, self.name, reason, merits, "places from the end of the order")


def letters_by_frequency(lexicon: Lexicon) -> str:
    """The alphabet, by how often each letter occurs in the lexicon."""
    alphabet = lexicon.language.alphabet
    counts = np.bincount(lexicon.packed.letters, minlength=len(alphabet))
    return "".join(alphabet[letter] for letter in np.argsort(-counts, kind="stable"))
