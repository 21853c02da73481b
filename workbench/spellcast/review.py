"""A player's turns, each against the best play that they had."""

from typing import TYPE_CHECKING, NamedTuple

from workbench.core.wording import counted
from workbench.lexicon import Lexicon
from workbench.spellcast.adviser import play_options
from workbench.spellcast.game import Turn
from workbench.spellcast.plays import Play
from workbench.spellcast.values import gem_values

if TYPE_CHECKING:
    import pandas as pd


class Verdict(NamedTuple):
    """A turn, the adviser's play in its place, and the expected final points that the turn gave up."""

    turn: Turn
    best: Play | None
    gems_after_best: int
    lost: float


class Review(tuple[Verdict, ...]):
    """A verdict on each turn. Shuffles are not judged: a word meets the best on its own board."""

    __slots__ = ()

    @property
    def lost(self) -> float:
        return sum(verdict.lost for verdict in self)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (
                turn.round,
                turn.play and turn.play.word,
                turn.score,
                turn.gems,
                best and best.word,
                best and best.score,
                gems,
                lost,
            )
            for turn, best, gems, lost in self
        ]
        columns = ["round", "word", "score", "gems", "best_word", "best_score", "best_gems", "lost"]
        return pd.DataFrame(rows, columns=columns)

    def __repr__(self) -> str:
        return f"<Review of {counted(len(self), 'turn')}: {self.lost:.0f} points given up>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import review_table

        return review_table(self)


def review_turn(turn: Turn, lexicon: Lexicon) -> Verdict:
    best = play_options(turn.choice.board, lexicon, turn.round, turn.choice.gems)[0]
    got = turn.score + gem_values().to_come(turn.round + 1, turn.gems)
    return Verdict(turn, best.play, best.gems, max(0.0, best.expected - got))
