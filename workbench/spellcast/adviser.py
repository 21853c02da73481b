"""Whether to play, swap or shuffle, by the points that each should bring by the end of the game.

A play is worth its score plus the points to come with the gems that it leaves: its `outlook`, by swaps and
by gems on the path. The search maximises that sum exactly. A shuffle is priced by solving sample shuffles.
"""

import math
import re
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from workbench.core.options import whole_number
from workbench.core.wording import counted
from workbench.grid import Board, BoardLike
from workbench.grid.draw.board import draw_board
from workbench.lexicon import Lexicon, LexiconLike
from workbench.spellcast import dealing
from workbench.spellcast.board import as_board
from workbench.spellcast.draw.results import PITCH, draw_play
from workbench.spellcast.plays import Play
from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SHUFFLE_COST, STARTING_GEMS, SWAP_COST, playable_words
from workbench.spellcast.solver import solve
from workbench.spellcast.values import Points, gem_values
from workbench.ui.svg import join, tag
from workbench.ui.table import Table, Tabular, beside

Action = Literal["play", "swap", "shuffle", "skip"]

_BATCH = 12
_MOST_SHUFFLES = 72
_CLEAR_LEAD = 2.5  # standard errors


class Option(NamedTuple):
    """One thing that a player could do.

    Attributes:
        action: "play", "swap", "shuffle" or "skip".
        play: The word and its swaps, or None for a shuffle or a skip.
        gems: The gems held after it.
        expected: The points expected from now to the end of the game.
    """

    action: Action
    play: Play | None
    gems: int
    expected: float

    @property
    def name(self) -> str:
        """The option in words, such as "swap B2 to Z and play ZIP"."""
        if not self.play:
            return self.action
        swaps = f"swap {self.play.changes} and " if self.play.swaps else ""
        return f"{swaps}play {self.play.word}"


@dataclass(frozen=True, repr=False)
class Advice(Tabular):
    """What to do in a position, and the other options.

    `to_pandas()` has a row for each option, with the columns `action`, `word`, `swaps`, `score`,
    `gems_after`, `expected` and `obscure`.

    Attributes:
        board: The board.
        round: The round, from 1 to 5.
        gems: The gems held.
        options: The options, best first.
    """

    board: Board
    round: int
    gems: int
    options: tuple[Option, ...]

    @property
    def action(self) -> Action:
        """One of "play", "swap" (make the play's swaps, then play it), "shuffle" and "skip" (no word)."""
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
        """The advice and why, in a few sentences, which say if a word is obscure."""
        text = " ".join(_reasons(self))
        plays = (option.play for option in self.options if option.play and option.play.obscure)
        obscure = dict.fromkeys(play.word for play in plays if re.search(rf"\b{play.word}\b", text))
        return " ".join([text, *(f"{word} is an obscure word." for word in obscure)])

    def _table(self) -> Table:
        def row(action: Action, play: Play | None, gems: int, expected: float) -> tuple[object, ...]:
            facts = (play.word, play.changes, play.score) if play else (None, None, None)
            return action, *facts, gems, expected, bool(play and play.obscure)

        columns = ["action", "word", "swaps", "score", "gems_after", "expected", "obscure"]
        return Table(columns, (row(*option) for option in self.options))

    def _summary(self) -> Table:
        def row(option: Option) -> tuple[object, ...]:
            _, play, gems, expected = option
            name, score = option.name + " (obscure)" * bool(play and play.obscure), play.score if play else 0
            return name, score, gems, expected - score, expected, play and play.route

        columns = ["option", "points now", "gems left", "points later", "in all", "path"]
        return Table(columns, map(row, self.options))

    def __repr__(self) -> str:
        return f"<Advice: {self.options[0].name}, for about {self.expected:.0f} more points by the end>"

    def _repr_html_(self) -> str:
        play = self.options[0].play
        drawn = draw_play(play) if play else draw_board(self.board, coordinates=True, pitch=PITCH)
        return beside(
            drawn, join([tag("p", self.reason, style="max-width:520px"), self._summary().to_html()])
        )


def advise(
    board: BoardLike, lexicon: LexiconLike = None, *, round: int = 1, gems: int = STARTING_GEMS, seed: int = 0
) -> Advice:
    """Whether to play, swap or shuffle, for the most points by the end of the game.

    It ignores any opponent, and the tiles that a play leaves for the next turn.

    Args:
        board: A board, typed letters, a reading or a `Game`.
        lexicon: The words. The default is the shipped list with the user's edits.
        round: The round, from 1 to 5.
        gems: The gems held, from 0 to 10.
        seed: Picks the 12 to 72 sample shuffles by which a shuffle is priced.

    Examples:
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
    """The play that is expected to end best, the best with fewer swaps, and the one that scores most now."""
    outlook, affordable = gem_values()._after_play(round, gems), gems // SWAP_COST
    plays, swaps = [], affordable
    while swaps >= 0 and (play := best_expected_play(board, lexicon, outlook, swaps)):
        plays.append(play)
        swaps = len(play.swaps) - 1
    plays += [
        top
        for top in solve(board, lexicon, swaps=affordable, limit=1)
        if top.score > max(p.score for p in plays)
    ]
    skip = Option("skip", None, gems, float(outlook[0, 0]))
    return [_option(play, gems, outlook) for play in plays] or [skip]


def best_expected_play(board: Board, lexicon: Lexicon, outlook: Points, swaps: int) -> Play | None:
    """The play with the most score and outlook together, of all words along all paths."""
    from workbench.spellcast.search import best_plays, worth_of

    plays, _ = best_plays(board, lexicon, swaps, 1, worth_of(outlook))
    return plays[0] if plays else None


def expectation(play: Play | None, outlook: Points) -> float:
    """A play's score, and the points to come after it."""
    return float(play.score + outlook[len(play.swaps), play.gems_gained] if play else outlook[0, 0])


def _option(play: Play, gems: int, outlook: Points) -> Option:
    left = min(MAX_GEMS, gems - play.gems_spent + play.gems_gained)
    return Option("swap" if play.swaps else "play", play, left, expectation(play, outlook))


def _shuffle_option(
    board: Board, lexicon: Lexicon, round: int, gems: int, rival: float, rng: Random
) -> Option:
    """Try shuffles until it is clear whether shuffling beats the rival's value, or that it hardly matters."""
    values, left = gem_values(), gems - SHUFFLE_COST
    outlook = values._after_play(round, left)
    samples: list[float] = []
    while True:
        boards = (dealing.shuffle(board, rng) for _ in range(_BATCH))
        samples += (
            expectation(best_expected_play(b, lexicon, outlook, left // SWAP_COST), outlook) for b in boards
        )
        value = values._shuffle_value(round, gems, np.array(samples))
        error = np.std(samples) / math.sqrt(len(samples))
        if len(samples) >= _MOST_SHUFFLES or abs(value - rival) >= _CLEAR_LEAD * error:
            return Option("shuffle", None, left, value)


def _reasons(advice: Advice) -> list[str]:
    best, *others = advice.options
    sentences = [f"{best.name[0].upper()}{best.name[1:]}."]
    if best.play:
        sentences.append(f"It scores {best.play.score} and leaves {_gems_in_words(advice, best)}.")
    elif best.action == "skip":
        sentences.append("No word can be played.")
    else:
        rival = f"{advice.play.word} for {advice.play.score}" if advice.play else "skipping the turn"
        lead = best.expected - others[0].expected
        return [
            *sentences,
            f"On average that ends the game {lead:.1f} points above {rival},",
            "the best choice on this board with your gems.",
        ]
    for other in others:
        loss = f"{best.expected - other.expected:.1f} points lower"
        if other.play and best.play and other.play.score > best.play.score:
            left = counted(other.gems, "gem")
            sentences.append(
                f"{other.play.word} scores {other.play.score}, but leaves {left} and ends {loss}."
            )
        elif other.action == "shuffle":
            sentences.append(f"A shuffle ends about {loss}.")
    return sentences


def _gems_in_words(advice: Advice, option: Option) -> str:
    to_come = gem_values().to_come
    worth = to_come(advice.round + 1, option.gems) - to_come(advice.round + 1, 0)
    when = "at the end" if advice.round == ROUNDS else "in later rounds"
    return counted(option.gems, "gem") + (f", worth {worth:.0f} {when}" if option.gems else "")
