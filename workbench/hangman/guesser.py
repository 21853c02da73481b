"""What every strategy is. It sees only the pattern and the wrong letters, never the secret."""

import math
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.students import FaultError, attempt
from workbench.core.tournament import name_of
from workbench.hangman.explanation import Explanation
from workbench.hangman.position import Position, parse_letter
from workbench.lexicon import Language

Function = Callable[[str, str], str | Mapping[str, float]]
"""From a pattern and the wrong letters to a letter, or to a score for each letter."""


class Strategy(ABC):
    """A function from a pattern and the wrong letters to the next letter, which can also say why."""

    name: str
    _is_random = False
    _guarded = False

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, pattern: str, wrong: Iterable[str] = "") -> str:
        return self._guess(self._open_position(pattern, wrong))

    def explain(
        self, pattern: str, wrong: Iterable[str] = "", *, progress: Progress | bool = True
    ) -> Explanation:
        """The next guess, with each letter's merit and how the guess was reached."""
        with progress_bar("tries", progress) as advance:
            return self._explain(self._open_position(pattern, wrong), advance)

    def _guess(self, position: Position, progress: Progress | None = None) -> str:
        return self._explain(position, progress).letter

    @abstractmethod
    def _explain(self, position: Position, progress: Progress | None) -> Explanation: ...

    def _open_position(self, pattern: str, wrong: Iterable[str]) -> Position:
        position = Position.parse(pattern, wrong, self.language)
        if position.solved:
            raise InputError(f"{position.pattern} has no blank left to guess.", "Write _ for each blank.")
        if not position.untried:
            raise InputError(
                f"Every letter has been tried, yet {position.pattern} has a blank.", "Check each answer."
            )
        return position

    def __repr__(self) -> str:
        return f"<Hangman strategy {self.name}>"


class OwnStrategy(Strategy):
    """Someone's own function. If it is `guarded`, its crashes come as `FaultError`, to be shown."""

    def __init__(self, function: Function, language: Language, name: str = "", guarded: bool = False) -> None:
        super().__init__(language)
        self._function, self._guarded, self.name = function, guarded, name or name_of(function)

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        return attempt(self._ask, position) if self._guarded else self._ask(position)

    def _ask(self, position: Position) -> Explanation:
        answer = self._function(position.pattern, position.wrong)
        if not hasattr(answer, "items"):
            letter = self._letter(answer)
            return Explanation(position, letter, self.name, f"{self.name} chose {letter}.", {}, "score")
        scores = self._scores(answer, position)
        letter = max(scores, key=scores.__getitem__)
        reason = f"{self.name} gives {letter} the best score of the untried letters, {scores[letter]:,.4g}."
        return Explanation(position, letter, self.name, reason, scores, "score")

    def _letter(self, answer: object) -> str:
        try:
            return parse_letter(answer, self.language)
        except InputError:
            raise FaultError(
                f"It gave {reprlib.repr(answer)}, which is no letter.",
                f"A strategy gives one letter from {self.language.described}, or a dict of letters' scores.",
            ) from None

    def _scores(self, answer: Any, position: Position) -> dict[str, float]:
        """Those of the untried letters, in the alphabet's order. Minus infinity rules a letter out."""
        given = {self._letter(letter): score for letter, score in answer.items()}
        scores = {}
        for letter in filter(given.__contains__, position.untried):
            if not hasattr(score := given[letter], "__float__") or not float(score) < math.inf:
                raise FaultError(f"It gave {letter} the score {reprlib.repr(score)}.", "A score is a number.")
            if float(score) > -math.inf:
                scores[letter] = float(score)
        if not scores:
            raise FaultError("It gave no score to any untried letter.")
        return scores


def guarded(strategy: Strategy) -> Strategy:
    """The strategy, set to report its own function's crashes. One of ours needs no guard."""
    if isinstance(strategy, OwnStrategy):
        return OwnStrategy(strategy._function, strategy.language, strategy.name, guarded=True)
    return strategy
