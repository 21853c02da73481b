"""What every strategy is, and how it explains a guess. It never sees the secret."""

import math
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.students import FaultError, attempt
from workbench.core.tournament import name_of
from workbench.hangman.draw.bars import explanation_card
from workbench.hangman.position import Position, parse_letter
from workbench.lexicon import Language
from workbench.ui.table import Table, Tabular

Function = Callable[[str, str], str | Mapping[str, float]]
"""From a pattern and the wrong letters to a letter, or to a score for each letter."""


@dataclass(frozen=True, repr=False)
class Explanation(Tabular):
    """A guess, each letter's merit, and how the guess was reached. `to_pandas()` ranks the letters.

    Attributes:
        position: What the strategy was given.
        letter: The guess.
        strategy: The name of the strategy that made it: `model`, when another had no candidate left.
        reason: Why, as a sentence.
        merits: The untried letters that were weighed, each with a number. More is better.
        unit: What the merits measure.
        candidates: How many words of the lexicon fit, or None for a strategy that doesn't look.
        proven: Whether it is certain that no other guess wins more of the candidates.
        weights: For `likely`, the likeliest candidates, and the chance of each, from 0 to 1.
    """

    position: Position
    letter: str
    strategy: str
    reason: str
    merits: dict[str, float]
    unit: str
    candidates: int | None = None
    proven: bool = False
    weights: dict[str, float] = field(default_factory=dict)

    def _table(self) -> Table:
        ranked = sorted(self.merits.items(), key=lambda item: (-item[1], item[0] != self.letter))
        return Table(["letter", self.unit], ranked)

    def __repr__(self) -> str:
        return f"<{self.strategy} guesses {self.letter}: {self.reason}>"

    def _repr_html_(self) -> str:
        return explanation_card(self)


class Strategy(ABC):
    """A function from a pattern and the wrong letters to the next letter, which can also say why.

    Get one from `strategy`, and call it as `guess("_A__A_", "ET")`.

    Attributes:
        name: What tables and explanations call it.
        language: The language whose letters it guesses.
    """

    name: str
    _is_random = False
    _catches_errors = False

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, pattern: str, wrong: Iterable[str] = "") -> str:
        return self._guess(self._parse_unsolved(pattern, wrong))

    def explain(
        self, pattern: str, wrong: Iterable[str] = "", *, progress: Progress | bool = True
    ) -> Explanation:
        """The next guess, with each letter's merit and how the guess was reached.

        Args:
            pattern: The word with `_` for each blank, or a phrase with `/` between its words.
            wrong: The letters that missed.
            progress: False for no bar, or a function of (done, total).
        """
        with progress_bar("tries", progress) as advance:
            return self._explain(self._parse_unsolved(pattern, wrong), advance)

    def _guess(self, position: Position, progress: Progress | None = None) -> str:
        return self._explain(position, progress).letter

    @abstractmethod
    def _explain(self, position: Position, progress: Progress | None) -> Explanation: ...

    def _parse_unsolved(self, pattern: str, wrong: Iterable[str]) -> Position:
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
    """A user's function. With `catches_errors`, whatever it raises becomes a `FaultError`, to be shown."""

    def __init__(
        self, function: Function, language: Language, name: str = "", catches_errors: bool = False
    ) -> None:
        super().__init__(language)
        self._function, self._catches_errors, self.name = function, catches_errors, name or name_of(function)

    def _explain(self, position: Position, progress: Progress | None) -> Explanation:
        return attempt(self._ask, position) if self._catches_errors else self._ask(position)

    def _ask(self, position: Position) -> Explanation:
        answer = self._function(position.pattern, position.wrong)
        if not hasattr(answer, "items"):
            letter = self._parse_letter(answer)
            return Explanation(position, letter, self.name, f"{self.name} chose {letter}.", {}, "score")
        scores = self._parse_scores(answer, position)
        letter = max(scores, key=scores.__getitem__)
        reason = f"{self.name} gives {letter} the best score of the untried letters, {scores[letter]:,.4g}."
        return Explanation(position, letter, self.name, reason, scores, "score")

    def _parse_letter(self, answer: object) -> str:
        try:
            return parse_letter(answer, self.language)
        except InputError:
            raise FaultError(
                f"It gave {reprlib.repr(answer)}, which is no letter.",
                f"A strategy gives one letter from {self.language.described}, or a dict of letters' scores.",
            ) from None

    def _parse_scores(self, answer: Any, position: Position) -> dict[str, float]:
        """Those of the untried letters, in the alphabet's order. Minus infinity rules a letter out."""
        given = {self._parse_letter(letter): score for letter, score in answer.items()}
        scores = {}
        for letter in filter(given.__contains__, position.untried):
            if not hasattr(score := given[letter], "__float__") or not float(score) < math.inf:
                raise FaultError(f"It gave {letter} the score {reprlib.repr(score)}.", "A score is a number.")
            if float(score) > -math.inf:
                scores[letter] = float(score)
        if not scores:
            raise FaultError("It gave no score to any untried letter.")
        return scores


def catching_errors(strategy: Strategy) -> Strategy:
    """The strategy, set to report a crash in a user's function as a fault. Ours are left as they are."""
    if isinstance(strategy, OwnStrategy):
        return OwnStrategy(strategy._function, strategy.language, strategy.name, catches_errors=True)
    return strategy
