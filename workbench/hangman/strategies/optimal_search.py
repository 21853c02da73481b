"""Looking ahead for the guess that loses the fewest words, exactly or within a budget.

Within a budget, it first plays each letter out as `popularity` would, then lets ever less popular letters
into the later moves. One pass is the exact search, with half of the budget. A move is proven if that pass
ends, or if a line wins every candidate.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress
from workbench.core.jit import SLOWNESS, indexed
from workbench.core.students import supervised
from workbench.hangman.strategies.optimal_kernel import BUDGET, EXACT, MOST_LIVES, SPENT, losses
from workbench.hangman.word_array import WordArray

T = TypeVar("T")

NODES = 20_000_000 // SLOWNESS
"""The budget for one move, where a node counts once for each of its candidates."""
UNLIMITED = 2**62

_PASSES = (0, 1, 2, EXACT, *range(3, 12))
"""The kernel's `slack` in each pass."""

Memo = NDArray[np.int64]


def new_memo(slots: int) -> Memo:
    """Room for twice as many positions as `slots`, a power of two. Old ones give way when it is full."""
    return np.zeros((slots, 4), np.int64)


@dataclass(frozen=True)
class Plan:
    """A guess, and how many candidates can be won after it."""

    letter: str
    wins: int
    proven: bool
    """Whether no strategy wins more."""


class Search:
    """The searches from one position. `letters` are the guesses to weigh, most popular first."""

    def __init__(self, candidates: WordArray, letters: str, lives: int, memo: Memo | None = None) -> None:
        self._count, self._letters, self._lives = len(candidates), letters, min(lives, MOST_LIVES)
        self._alphabet = candidates.alphabet
        signed = np.dtype(f"i{candidates.masks.itemsize}").type
        columns = (candidates.indices, candidates.masks, signed(1) << candidates.letters)
        self._words, self._places = (
            np.column_stack([each.astype(signed) for each in columns]),
            candidates.places,
        )
        self._memo = new_memo(1 << min(18, 2 * self._count.bit_length())) if memo is None else memo
        self._meter, self._letters_done = np.zeros(2, np.int64), 0
        # A level keeps its words, a copy to sort and two rows of letters; the next has a letter or life less.
        width = len(self._alphabet)
        self._stack = np.empty(2 * (width + lives + 2) * (self._count + width), signed)
        self._stack[: self._count] = np.arange(self._count)

    def exactly(self, progress: Progress | None = None) -> Plan:
        """The most popular of the best guesses, however long it takes."""
        return self._run_stoppable(self._exactly, progress, lambda: (self._letters_done, len(self._letters)))

    def within_budget(self, progress: Progress | None = None) -> Plan:
        """The best guess found in passes that let ever less popular letters into the later moves."""
        return self._run_stoppable(self._within_budget, progress, self._share_of_budget)

    def merits(self, plan: Plan, progress: Progress | None = None) -> tuple[dict[str, int], bool]:
        """The words won after each letter, and whether these figures are exact or only floors."""
        return self._run_stoppable(lambda: self._merits(plan), progress, lambda: (1, 1))

    def _run_stoppable(
        self, work: Callable[[], T], progress: Progress | None, share: Callable[[], tuple[int, int]]
    ) -> T:
        """Compiled code can't be interrupted, so it runs in a thread, and taking away its budget stops it."""
        try:
            return supervised(work, tick=lambda: progress and progress(*share()))
        finally:
            self._meter[BUDGET] = 0

    def _share_of_budget(self) -> tuple[int, int]:
        return min(NODES, int(self._meter[SPENT])), NODES

    def _exactly(self) -> Plan:
        self._set_budget(UNLIMITED)
        letter, wins = self._letters[0], 0
        for other in self._letters:
            if wins < self._count and (more := self._wins(other, wins, EXACT)) > wins:
                letter, wins = other, more
            self._letters_done += 1
        return Plan(letter, wins, True)

    def _within_budget(self) -> Plan:
        self._set_budget(NODES)
        plan = Plan(self._letters[0], 0, False)
        for slack in _PASSES:
            # The exact pass may never end, so it leaves something for those after it.
            self._meter[BUDGET] = min(NODES, self._meter[SPENT] + NODES // 2) if slack == EXACT else NODES
            for letter in self._letters:
                if (wins := self._wins(letter, plan.wins, slack)) > plan.wins:
                    plan = Plan(letter, wins, wins == self._count)
                if plan.proven:
                    return plan
            if slack == EXACT and not self._out_of_budget:
                return Plan(plan.letter, plan.wins, True)
        return plan

    def _merits(self, plan: Plan) -> tuple[dict[str, int], bool]:
        self._set_budget(UNLIMITED)
        wins = {letter: max(0, self._wins(letter, -1, 0)) for letter in self._letters}
        wins[plan.letter] = max(plan.wins, wins[plan.letter])
        if plan.proven:
            self._set_budget(NODES // 4)
            exact = {letter: self._wins(letter, wins[letter] - 1, EXACT) for letter in self._letters}
            if not self._out_of_budget:
                return exact, True
        return wins, False

    def _wins(self, letter: str, to_beat: int, slack: int) -> int:
        """The words won after this guess. A result of `to_beat` or less says only that it is not beaten."""
        words, places, memo, meter, stack = map(
            indexed, (self._words, self._places, self._memo, self._meter, self._stack)
        )
        bound, allowed = self._count - to_beat, int(np.int64(1) << self._alphabet.index(letter))
        return self._count - losses(
            words, places, memo, meter, stack, 0, self._count, self._lives, bound, slack, allowed
        )

    def _set_budget(self, nodes: int) -> None:
        self._meter[:] = 0, nodes

    @property
    def _out_of_budget(self) -> bool:
        return bool(self._meter[SPENT] > self._meter[BUDGET])
