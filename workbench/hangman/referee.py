"""Playing a strategy on many secrets at once. Secrets that have given the same answers share one guess."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.core.students import FaultError, OverrunError, supervised
from workbench.hangman.guesser import OwnStrategy, Strategy
from workbench.hangman.narrowing import Greedy
from workbench.hangman.position import BREAK, Position, as_pattern, blanked, places_of
from workbench.hangman.word_array import WordArray, play_in_step

_TRIAL_GAMES = 20
_GAMES_IN_STEP = 300
"""About as many games can be played in step, as arrays, in the time of one that is played alone."""

Finished = Callable[[int], None]
"""Told how many more games have ended, which may be none. It stops the play by raising."""


class Fault(NamedTuple):
    """The first position in which a strategy went wrong, how, and the games that all its faults lost."""

    pattern: str
    wrong: str
    error: str
    games: int = 0


class Referee:
    """Plays one strategy. A repeated letter is a miss, and any other fault loses the game."""

    def __init__(self, strategy: Strategy, lives: int, finished: Finished) -> None:
        self._strategy, self._lives, self._finished = strategy, lives, finished
        self.fault: Fault | None = None

    def misses(self, secrets: Sequence[str], seconds: float | None) -> list[int]:
        """The misses on each secret. An own function that takes over `seconds` for a guess loses them all."""
        if seconds is None or not isinstance(self._strategy, OwnStrategy):
            return self._play_all(secrets)
        try:
            return supervised(lambda: self._play_all(secrets), seconds, lambda: self._finished(0))
        except OverrunError as error:
            asked = self._strategy._last_asked
            self.fault = Fault(asked.pattern, asked.wrong, str(error), len(secrets))
            return [self._lives] * len(secrets)

    def _play_all(self, secrets: Sequence[str]) -> list[int]:
        patterns = list(map(as_pattern, secrets))
        alike = defaultdict(list)
        for pattern in sorted(patterns, key=len):
            alike[blanked(pattern) if BREAK in pattern else len(pattern)].append(pattern)
        misses: dict[str, int] = {}
        for group in alike.values():
            misses |= self._play_alike(group)
        return [misses[pattern] for pattern in patterns]

    def _play_alike(self, secrets: list[str]) -> dict[str, int]:
        """The misses on some secrets that all open with the same pattern."""
        strategy, misses = self._strategy, {}
        if isinstance(strategy, Greedy) and BREAK not in secrets[0]:
            known = WordArray.of_length(strategy.lexicon, len(secrets[0]))
            if len(known) < _GAMES_IN_STEP * len(secrets):
                played = play_in_step(strategy._pick, known, self._lives).tolist()
                misses = dict(zip(known.words, played, strict=True))
        others = [secret for secret in secrets if secret not in misses]
        self._finished(len(secrets) - len(others))
        if strategy._by_chance or (isinstance(strategy, OwnStrategy) and self._varies(secrets)):
            for secret in others:
                misses |= self._play_together([secret])
        elif others:
            misses |= self._play_together(others)
        return misses

    def _play_together(self, secrets: list[str]) -> dict[str, int]:
        """Walk the tree of the strategy's positions, asking it once at each."""
        misses: dict[str, int] = {}
        waiting: list[tuple[Position, int, list[str], Fault | None]]
        waiting = [(self._opening(secrets[0]), 0, secrets, None)]
        while waiting:
            position, missed, group, fault = waiting.pop()
            if position.solved or missed == self._lives:
                if fault and not position.solved:
                    first = self.fault or fault
                    self.fault = first._replace(games=first.games + len(group))
                misses |= dict.fromkeys(group, missed)
                self._finished(len(group))
                continue
            try:
                letter = self._strategy._guess(position, lambda *_: self._finished(0))
            except FaultError as error:
                waiting.append(
                    (position, self._lives, group, Fault(position.pattern, position.wrong, str(error)))
                )
                continue
            if position.tried(letter):
                repeat = Fault(position.pattern, position.wrong, f"It repeated {letter}, which is a miss.")
                waiting.append((position, missed + 1, group, fault or repeat))
                continue
            answers = defaultdict(list)
            for secret in group:
                answers[places_of(letter, secret)].append(secret)
            waiting += [
                (position.after(letter, places), missed + (not places), same, fault)
                for places, same in answers.items()
            ]
        return misses

    def _varies(self, secrets: Sequence[str]) -> bool:
        """Whether a function ever answers one position in two ways, in a few trial games."""
        for secret in secrets[:: len(secrets) // _TRIAL_GAMES + 1]:
            position = self._opening(secret)
            while not position.solved and len(position.wrong) < self._lives:
                letter, *again = {self._letter_or_none(position) for _ in range(3)}
                if again:
                    return True
                if letter is None or position.tried(letter):
                    break
                position = position.after(letter, places_of(letter, secret))
        return False

    def _letter_or_none(self, position: Position) -> str | None:
        try:
            return self._strategy._guess(position)
        except FaultError:
            return None

    def _opening(self, secret: str) -> Position:
        return Position(blanked(secret), "", self._strategy.language)
