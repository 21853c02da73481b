"""A player's turns, each against the best play that they had."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from workbench.core.wording import counted
from workbench.lexicon import Lexicon
from workbench.spellcast.adviser import play_options
from workbench.spellcast.draw.results import word_text
from workbench.spellcast.plays import Play
from workbench.spellcast.values import gem_values
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from workbench.spellcast.game import Turn


class Verdict(NamedTuple):
    """One turn against the adviser's play in its place.

    Attributes:
        turn: The turn.
        best: The adviser's play, or None if the board had no word.
        gems_after_best: The gems that it would have left.
        lost: By how much the turn lowered the expected final score, so gems count as well as points.
    """

    turn: "Turn"
    best: Play | None
    gems_after_best: int
    lost: float


class Review(tuple[Verdict, ...], Tabular):
    """A `Verdict` on each turn. Shuffles are not judged: a word meets the best play on its own board.

    `to_pandas()` has the columns `round`, `word`, `score`, `gems`, `best_word`, `best_score`, `best_gems`
    and `lost`.
    """

    __slots__ = ()

    @property
    def lost(self) -> float:
        """The expected points that all the turns gave up."""
        return sum(verdict.lost for verdict in self)

    def _table(self) -> Table:
        return self._table_of(lambda play: play and play.word)

    def _summary(self) -> Table:
        return self._table_of(word_text)

    def _table_of(self, name: Callable[[Play | None], object]) -> Table:
        rows = (
            (turn.round, name(turn.play), turn.score, turn.gems, name(best), best and best.score, gems, lost)
            for turn, best, gems, lost in self
        )
        columns = ["round", "word", "score", "gems", "best_word", "best_score", "best_gems", "lost"]
        return Table(columns, rows, repr(self).strip("<>"))

    def __repr__(self) -> str:
        return f"<Review of {counted(len(self), 'turn')}: {self.lost:.0f} points given up>"


def review_turn(turn: "Turn", lexicon: Lexicon) -> Verdict:
    best = play_options(turn.choice.board, lexicon, turn.round, turn.choice.gems)[0]
    got = turn.score + gem_values().to_come(turn.round + 1, turn.gems)
    return Verdict(turn, best.play, best.gems, max(0.0, best.expected - got))
