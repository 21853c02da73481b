"""The strategy that searches to the end of the game.

It takes every word of the lexicon as equally likely, and maximises wins; it does not go on to minimise
misses. The search is exact for up to 700 candidates of a lexicon of up to 5,000 words. Otherwise it has a
budget of nodes, not of time, so that its moves are the same on every machine that compiles it.
"""

import threading
from functools import cached_property
from typing import TYPE_CHECKING

from workbench.core.chunks import Progress
from workbench.hangman.position import Position
from workbench.hangman.strategies.base import Explanation
from workbench.hangman.strategies.greedy import CandidateStrategy, describe_popularity
from workbench.hangman.word_array import WordArray
from workbench.lexicon import Lexicon

if TYPE_CHECKING:
    from workbench.hangman.strategies.optimal_search import Memo, Plan

EXACT_CANDIDATES = 700
EXACT_LEXICON = 5_000


class Optimal(CandidateStrategy):
    """The letter that wins the most candidates. Ties go to the more popular."""

    name = "optimal"

    def __init__(self, lexicon: Lexicon, lives: int) -> None:
        super().__init__(lexicon)
        self.lives = lives
        self._memo_lock = threading.Lock()
        self._plans: dict[Position, Plan] = {}

    def _choose(self, position: Position, candidates: WordArray, progress: Progress | None) -> str:
        return self._plan(position, candidates, progress).letter

    def _weigh(self, position: Position, candidates: WordArray, progress: Progress | None) -> Explanation:
        from workbench.hangman.strategies.optimal_search import Search

        plan, lives = self._plan(position, candidates, progress), self._lives_left(position)
        merits, exact = Search(candidates, candidates.by_popularity(position.untried), lives).merits(
            plan, progress
        )
        won = f"{merits[plan.letter]:,} of the {len(candidates):,} candidates"
        if len(candidates) == 1:
            reason = describe_popularity(plan.letter, candidates)
        elif plan.wins == len(candidates):
            reason = f"After {plan.letter}, best play wins all {plan.wins:,} candidates."
        elif plan.proven:
            reason = f"After {plan.letter}, best play wins {won}, and no other guess wins more."
        else:
            reason = f"After {plan.letter}, the best play found within the budget wins {won}."
        reason += " Proven." if plan.proven else " Not proven."
        unit = "candidates won after it" + ("" if exact else ", at least")
        return Explanation(
            position, plan.letter, self.name, reason, dict(merits), unit, len(candidates), plan.proven
        )

    def _plan(self, position: Position, candidates: WordArray, progress: Progress | None) -> "Plan":
        from workbench.core.jit import SLOWNESS
        from workbench.hangman.strategies.optimal_search import Plan, Search

        letters, lives = candidates.by_popularity(position.untried), self._lives_left(position)
        if len(candidates) <= lives:
            # Each miss rules out a candidate, so the lives outlast them.
            return Plan(letters[0], len(candidates), True)
        if position not in self._plans:
            if len(candidates) <= EXACT_CANDIDATES // SLOWNESS and len(self.lexicon) <= EXACT_LEXICON:
                with self._memo_lock:
                    self._plans[position] = Search(candidates, letters, lives, self._memo).exactly(progress)
            else:
                # A new memo, or the same budget would reach further after some games than after others.
                self._plans[position] = Search(candidates, letters, lives).within_budget(progress)
        return self._plans[position]

    def _lives_left(self, position: Position) -> int:
        return max(1, self.lives - len(position.wrong))

    @cached_property
    def _memo(self) -> "Memo":
        from workbench.hangman.strategies.optimal_search import new_memo

        return new_memo(1 << min(20, 2 * len(self.lexicon).bit_length()))
