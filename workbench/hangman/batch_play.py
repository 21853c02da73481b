"""Playing one strategy on many secrets.

Secrets that have given the same answers are in the same position, so the strategy is asked once for all of
them. A strategy that draws by chance plays each secret afresh, and so does a user's function that answers one
position in two ways during a few trial games.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.students import FaultError
from workbench.core.tournament import Referee
from workbench.hangman.position import BREAK, Position, as_pattern, blanked, families_of, places_of
from workbench.hangman.strategies.base import OwnStrategy, Strategy
from workbench.hangman.strategies.greedy import ArrayStrategy
from workbench.hangman.word_array import WordArray, play_in_step

_TRIAL_GAMES = 20


def count_misses(
    secrets: Sequence[str], lives: int, strategy: Strategy, referee: Referee[Position]
) -> NDArray[np.int64]:
    """The misses on each secret. A repeated letter is a miss, and any other fault takes every life."""
    patterns = list(map(as_pattern, secrets))
    batch = _Batch(strategy, lives, referee)
    if isinstance(strategy, OwnStrategy):
        referee.supervise(lambda: batch.play(patterns))
    else:
        batch.play(patterns)
    return np.array([batch.misses.get(pattern, lives) for pattern in patterns], np.int64)


class _Branch(NamedTuple):
    """The secrets that have led to one position, and the strategy's first fault on the way."""

    secrets: list[str]
    position: Position
    misses: int = 0
    fault: tuple[Position, str] | None = None


class _Batch:
    def __init__(self, strategy: Strategy, lives: int, referee: Referee[Position]) -> None:
        self._strategy, self._lives, self._referee = strategy, lives, referee
        self.misses: dict[str, int] = {}

    def play(self, secrets: list[str]) -> None:
        by_shape = defaultdict(list)
        for secret in sorted(secrets, key=len):
            by_shape[blanked(secret) if BREAK in secret else len(secret)].append(secret)
        for group in by_shape.values():
            rest = self._play_as_arrays(group)
            if self._is_random(rest):
                for secret in rest:
                    self._walk_tree([secret])
            elif rest:
                self._walk_tree(rest)

    def _play_as_arrays(self, secrets: list[str]) -> list[str]:
        """Play all the lexicon's words of this length, if that is quicker. Gives the secrets that remain."""
        strategy = self._strategy
        if not isinstance(strategy, ArrayStrategy) or BREAK in secrets[0]:
            return secrets
        known = WordArray.of_length(strategy.lexicon, len(secrets[0]))
        if len(known) >= strategy._array_speedup * len(secrets):
            return secrets
        pick = partial(strategy._pick, progress=self._referee.report_progress)
        self.misses.update(zip(known.words, play_in_step(pick, known, self._lives).tolist(), strict=True))
        rest = [secret for secret in secrets if secret not in self.misses]
        self._referee.finish(len(secrets) - len(rest))
        return rest

    def _walk_tree(self, secrets: list[str]) -> None:
        """Ask the strategy once in each position that these secrets, all of one shape, lead to."""
        waiting = [_Branch(secrets, self._opening(secrets[0]))]
        while waiting:
            branch = waiting.pop()
            if not branch.position.solved and branch.misses < self._lives:
                waiting += self._after_guess(branch)
                continue
            self.misses |= dict.fromkeys(branch.secrets, branch.misses)
            if branch.fault and not branch.position.solved:
                self._referee.forfeit(*branch.fault, len(branch.secrets))
            else:
                self._referee.finish(len(branch.secrets))

    def _after_guess(self, branch: _Branch) -> list[_Branch]:
        secrets, position, misses, fault = branch
        try:
            letter = self._ask(position)
        except FaultError as error:
            return [_Branch(secrets, position, self._lives, (position, str(error)))]
        if position.tried(letter):
            repeat = position, f"It repeated {letter}, which is a miss."
            return [_Branch(secrets, position, misses + 1, fault or repeat)]
        return [
            _Branch(family, position.after(letter, places), misses + (not places), fault)
            for places, family in families_of(letter, secrets).items()
        ]

    def _ask(self, position: Position) -> str:
        if isinstance(self._strategy, OwnStrategy):
            return self._referee.ask(self._strategy._guess, position)
        return self._strategy._guess(position, self._referee.report_progress)

    def _is_random(self, secrets: list[str]) -> bool:
        if not isinstance(self._strategy, OwnStrategy):
            return self._strategy._is_random
        for secret in secrets[:: len(secrets) // _TRIAL_GAMES + 1]:
            position = self._opening(secret)
            while not position.solved and len(position.wrong) < self._lives:
                letter, *others = {self._letter_or_none(position) for _ in range(3)}
                if others:
                    return True
                if letter is None or position.tried(letter):
                    break
                position = position.after(letter, places_of(letter, secret))
        return False

    def _letter_or_none(self, position: Position) -> str | None:
        try:
            return self._ask(position)
        except FaultError:
            return None

    def _opening(self, secret: str) -> Position:
        return Position(blanked(secret), "", self._strategy.language)
