"""Whether to play, swap or shuffle, by the points that each should bring by the end of the game."""

import math
import re
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from workbench.core.options import whole_number
from workbench.core.wording import counted
from workbench.grid import Board, BoardLike
from workbench.lexicon import Lexicon, LexiconLike
from workbench.spellcast import dealing
from workbench.spellcast.board import as_board
from workbench.spellcast.plays import Play
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SHUFFLE_COST, STARTING_GEMS, SWAP_COST
from workbench.spellcast.solver import solve
from workbench.spellcast.values import Table, gem_values
from workbench.spellcast.words import playable_words

if TYPE_CHECKING:
    import pandas as pd

Action = Literal["play", "swap", "shuffle", "skip"]

_BATCH = 12
_MOST_SHUFFLES = 72
_SURE = 2.5  # standard errors


class Option(NamedTuple):
    """Something to do, the gems held after it, and the points expected from now to the end of the game."""

    action: Action
    play: Play | None
    gems: int
    expected: float

    @property
    def name(self) -> str:
        if not self.play:
            return self.action
        return (
            f"swap {self.play.changes} and play {self.play.word}"
            if self.play.swaps
            else f"play {self.play.word}"
        )


@dataclass(frozen=True, repr=False)
class Advice:
    """The options in a position, best first."""

    board: Board
    round: int
    gems: int
    options: tuple[Option, ...]

    @property
    def action(self) -> Action:
        """What to do. "swap" means making the play's swaps, then playing it; "skip", that no word fits."""
        return self.options[0].action

    @property
    def play(self) -> Play | None:
        """The best play on the board as it lies, even when a shuffle is better."""
        return next((option.play for option in self.options if option.play), None)

    @property
    def expected(self) -> float:
        """The points to come, from this turn to the end of the game."""
        return self.options[0].expected

    @property
    def reason(self) -> str:
        """The advice and why, in a few sentences."""
        said = " ".join(_reasons(self))
        plays = (option.play for option in self.options if option.play and option.play.obscure)
        obscure = dict.fromkeys(play.word for play in plays if re.search(rf"\b{play.word}\b", said))
        return " ".join([said, *(f"{word} is an obscure word." for word in obscure)])

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (
                o.action,
                o.play and o.play.word,
                o.play and o.play.changes,
                o.play and o.play.score,
                o.gems,
                o.expected,
                bool(o.play and o.play.obscure),
            )
            for o in self.options
        ]
        return pd.DataFrame(
            rows, columns=["action", "word", "swaps", "score", "gems_after", "expected", "obscure"]
        )

    def __repr__(self) -> str:
        return f"<Advice: {self.options[0].name}, for about {self.expected:.0f} more points by the end>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import advice_card

        return advice_card(self)


def advise(
    board: BoardLike, lexicon: LexiconLike = None, *, round: int = 1, gems: int = STARTING_GEMS, seed: int = 0
) -> Advice:
    """What to do with this board in this round, holding these gems. `seed` picks the shuffles to try.

    >>> wb.spellcast.advise("CAT ...", ["cat", "caz"], round=5, gems=3).action
    'swap'
    """
    board, lexicon = as_board(board), playable_words(lexicon)
    round, gems = whole_number("round", round, 1, ROUNDS), whole_number("gems", gems, 0, MAX_GEMS)
    seed = whole_number("seed", seed, 0)
    options = play_options(board, lexicon, round, gems)
    if gems >= SHUFFLE_COST:
        options.append(
            _shuffle_option(board, lexicon, round, gems, options[0].expected, Random(f"{seed} trial"))
        )
    return Advice(board, round, gems, tuple(sorted(options, key=lambda option: -option.expected)))


def play_options(board: Board, lexicon: Lexicon, round: int, gems: int) -> list[Option]:
    """The best play in the long run, the best ones with fewer swaps, and the one that scores most now."""
    outlook, affordable = gem_values()._outlook(round, gems), gems // SWAP_COST
    plays, swaps = [], affordable
    while swaps >= 0 and (play := best_in_the_long_run(board, lexicon, outlook, swaps)):
        plays.append(play)
        swaps = len(play.swaps) - 1
    plays += [
        top
        for top in solve(board, lexicon, swaps=affordable, limit=1)
        if top.score > max(p.score for p in plays)
    ]
    skip = Option("skip", None, gems, float(outlook[0, 0]))
    return [_option(play, gems, outlook) for play in plays] or [skip]


def best_in_the_long_run(board: Board, lexicon: Lexicon, outlook: Table, swaps: int) -> Play | None:
    """The play with the most score and outlook together, of all words along all paths."""
    from workbench.spellcast.search import best_plays, worth_of

    plays, _ = best_plays(board, lexicon, swaps, 1, worth_of(outlook))
    return plays[0] if plays else None


def expectation(play: Play | None, outlook: Table) -> float:
    """A play's score, and the points to come after it."""
    return float(play.score + outlook[len(play.swaps), play.gems_gained] if play else outlook[0, 0])


def _option(play: Play, gems: int, outlook: Table) -> Option:
    left = min(MAX_GEMS, gems - play.gems_spent + play.gems_gained)
    return Option("swap" if play.swaps else "play", play, left, expectation(play, outlook))


def _shuffle_option(
    board: Board, lexicon: Lexicon, round: int, gems: int, rival: float, rng: Random
) -> Option:
    """Try shuffles until it is clear whether shuffling beats the rival's value, or that it hardly matters."""
    values, left = gem_values(), gems - SHUFFLE_COST
    outlook = values._outlook(round, left)
    samples: list[float] = []
    while True:
        boards = (dealing.shuffle(board, rng) for _ in range(_BATCH))
        samples += (
            expectation(best_in_the_long_run(b, lexicon, outlook, left // SWAP_COST), outlook) for b in boards
        )
        value = values._shuffling(round, gems, np.array(samples))
        error = np.std(samples) / math.sqrt(len(samples))
        if len(samples) >= _MOST_SHUFFLES or abs(value - rival) >= _SURE * error:
            return Option("shuffle", None, left, value)


def _reasons(advice: Advice) -> list[str]:
    best, *others = advice.options
    said = [f"{best.name[0].upper()}{best.name[1:]}."]
    if best.play:
        said.append(f"It scores {best.play.score} and leaves {_gems_in_words(advice, best)}.")
    elif best.action == "skip":
        said.append("No word can be played.")
    else:
        rival = f"{advice.play.word} for {advice.play.score}" if advice.play else "skipping the turn"
        lead = best.expected - others[0].expected
        return [
            *said,
            f"On average that ends the game {lead:.1f} points above {rival}, the best on this board.",
        ]
    for other in others:
        loss = f"{best.expected - other.expected:.1f} points lower"
        if other.play and best.play and other.play.score > best.play.score:
            left = counted(other.gems, "gem")
            said.append(f"{other.play.word} scores {other.play.score}, but leaves {left} and ends {loss}.")
        elif other.action == "shuffle":
            said.append(f"A shuffle ends about {loss}.")
    return said


def _gems_in_words(advice: Advice, option: Option) -> str:
    to_come = gem_values().to_come
    worth = to_come(advice.round + 1, option.gems) - to_come(advice.round + 1, 0)
    when = "at the end" if advice.round == ROUNDS else "in later rounds"
    return counted(option.gems, "gem") + (f", worth {worth:.0f} {when}" if option.gems else "")
