"""The rounds that a player has played, one by one and over time."""

import math
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from pathlib import PureWindowsPath
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import Board, Plays, Rules, RulesLike, as_rules, route_of, solve
from workbench.grid.game import Game
from workbench.lexicon import LanguageLike, as_language
from workbench.practice import snapshot
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from matplotlib.figure import Figure

BEST_WORDS = 15  # as many as a results screen lists, so that real rounds and practice can be compared
KINDS = ("practice", "again", "drill", "real", "untimed")
HEADINGS = ("when", "kind", "points", "words", "share", "a minute", "length", "rival")

_OWN_LIST = 0.3  # no edits or upgrade leave a board with less than this share of its total
_FIGURES = (
    "seconds",
    "hinted",
    "score",
    "count",
    "available",
    "share",
    "pace",
    "length",
    "rival_score",
    "early",
)


class TimedSwipe(NamedTuple):
    """A swipe as the history keeps it: with its seconds into the round, and its path as text."""

    seconds: float | None
    word: str
    score: int
    route: str
    verdict: str


@dataclass(frozen=True, repr=False)
class Round(Tabular):
    """One round that was played. Its DataFrame has a row for each swipe.

    Attributes:
        id: Its name in the history.
        when: When it was played.
        kind: "practice"; "untimed", with no clock; "again", on a board just reviewed; "drill"; or "real",
            from a results screen.
        rules: A preset's name, or the path that a file had.
        language: The language's code.
        seconds: How long it lasted.
        score: The player's points.
        count: How many words the player found.
        words: Those words, best first. A results screen lists only the best 15.
        board: The board, if it is known.
        available: The points of all the board's words.
        swipes: Each try, with its time.
        hinted: Whether the hint was shown.
        targets: The words that a drill asked for.
        rival_score: The rival's points, in a real round.
        rival_words: The rival's listed words.
        doubtful: The words of a results screen that may have been misread.
        scoring: The rules as they were, as JSON. `played_by` reads it.
        solution: The board's words as they were, as text, unless the round is real. `answers` reads it.
        early: Whether the player finished before the time was up.

    Examples:
        >>> wb.practice.Round.of(wb.practice.Game.new("ca ts", ["cat", "cats"]).play("cats")).share
        0.8
    """

    id: str
    when: datetime
    kind: str
    rules: str
    language: str
    seconds: float
    score: int
    count: int
    words: tuple[str, ...]
    board: Board | None = None
    available: int | None = None
    swipes: tuple[TimedSwipe, ...] = ()
    hinted: bool = False
    targets: tuple[str, ...] = ()
    rival_score: int | None = None
    rival_words: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    scoring: str | None = None
    solution: str | None = None
    early: bool = False

    @classmethod
    def of(cls, game: Game, seconds: float | None = None, when: datetime | None = None) -> "Round":
        """The round of a game that lasted this long, or else as long as its rules say."""
        swipes = (
            TimedSwipe(time, word, score, route_of(path), verdict)
            for time, (word, score, path, verdict) in zip(game.times, game.swipes, strict=True)
        )
        return cls(
            id=secrets.token_hex(8),
            when=(when or datetime.now()).astimezone(),
            kind="practice",
            rules=game.rules.source,
            language=game.lexicon.language.code,
            seconds=seconds or game.rules.seconds,
            score=game.score,
            count=len(game.accepted),
            words=tuple(play.word for play in sorted(game.found, key=lambda play: -play.score)),
            board=game.board,
            available=game.answers.total,
            swipes=tuple(swipes),
            scoring=snapshot.scoring_of(game.rules),
            solution=snapshot.solution_of(game.answers),
        )

    @property
    def tally(self) -> str:
        """Such as "12 words, 3,400 points"."""
        return f"{counted(self.count, 'word')}, {self.score:,} points"

    @property
    def share(self) -> float | None:
        """How much of the board's points were won, if the board is known."""
        return self.score / self.available if self.available else None

    @property
    def pace(self) -> float:
        """Words a minute."""
        return 60 * self.count / self.seconds

    @property
    def length(self) -> float | None:
        """The mean length of the best fifteen words."""
        return fmean(map(len, self.words[:BEST_WORDS])) if self.words else None

    @property
    def _game(self) -> snapshot.GameKey:
        return snapshot.GameKey(snapshot.rules_key(self.rules), self.language)

    @property
    def played_by(self) -> Rules:
        """The rules that scored it, whatever has become of their file."""
        scoring = self.scoring or snapshot.scoring_of(
            as_rules(self.rules).in_language(as_language(self.language))
        )
        return snapshot.rules_of(scoring, self.rules, self.language)

    @property
    def answers(self) -> Plays | None:
        """The board's words as they were when it was played, or None if those are not known.

        A real round has those of the shipped list with your edits. So has a round from version 0.1, unless
        its own total shows that it was played on a much shorter list.
        """
        if self.board is None:
            return None
        if self.solution is not None:
            return snapshot.answers_of(self.solution, self.board, self.played_by)
        with suppress(InputError):  # its rules or its list have gone
            answers = solve(self.board, rules=self.played_by, language=self.played_by.language)
            if self.kind == "real" or (self.available or 0) >= _OWN_LIST * answers.total:
                return answers
        return None

    @property
    def missed(self) -> Plays | None:
        """The words that were surely missed, but for the risky ones.

        Those below the end of a results screen's list may have been found.
        """
        if (answers := self.answers) is None:
            return None
        return answers.where(lambda play: not play.risky and self.has_missed(play.word))

    @property
    def is_cut_off(self) -> bool:
        """Whether more words may have been found than `words` lists."""
        return self.count > len(self.words) or (self.kind == "real" and len(self.words) >= BEST_WORDS)

    def has_missed(self, word: str) -> bool:
        """Whether a word of the board was surely not found."""
        may_be_unlisted = self.is_cut_off and len(word) <= min(map(len, self.words), default=0)
        if may_be_unlisted or word in self.words:
            return False
        misread = [each for each in self.doubtful if each in self.words]
        return not (misread and get_close_matches(word, misread, 1, 0.7))

    def _table(self) -> Table:
        return Table(
            TimedSwipe._fields, self.swipes, f"{self.when:%Y-%m-%d %H:%M}, {self.kind}: {self.tally}"
        )

    def __repr__(self) -> str:
        return f"<Round of {self.when:%Y-%m-%d %H:%M}, {self.kind}: {self.tally}>"


class History(tuple[Round, ...], Tabular):
    """Rounds, oldest first. `history()` gives your own. Its DataFrame has a row for each round.

    Examples:
        >>> game = wb.practice.Game.new("ca ts", ["cat", "cats"]).play("cat")
        >>> wb.practice.History([wb.practice.Round.of(game)]).to_pandas().share.tolist()
        [0.2]
    """

    __slots__ = ()

    def __new__(cls, rounds: Iterable[Round] = ()) -> "History":
        rounds = list(rounds)
        if strays := [each for each in rounds if not isinstance(each, Round)]:
            raise InputError(f"A history holds rounds, not {strays[0]!r}.", "Make one with Round.of(game).")
        return super().__new__(cls, sorted(rounds, key=lambda each: each.when))

    def __getitem__(self, key: Any) -> Any:
        chosen = super().__getitem__(key)
        return History(chosen) if isinstance(key, slice) else chosen

    def under(self, rules: RulesLike = None, language: LanguageLike = None) -> "History":
        """The rounds of these rules and this language. None stands for any."""
        wanted = snapshot.GameKey.of(rules, language)
        return History(each for each in self if wanted.takes_in(each._game))

    def _table(self) -> Table:
        def row(played: Round) -> list[object]:
            facts = (getattr(played, name) for name in _FIGURES)
            when, board = played.when.replace(tzinfo=None), played.board and str(played.board)
            start = when, played.kind, played.rules, played.language, board
            return [*start, *(math.nan if fact is None else fact for fact in facts)]

        return Table(["when", "kind", "rules", "language", "board", *_FIGURES], map(row, self))

    def _summary(self) -> Table:
        rows = ([PureWindowsPath(played.rules).stem, *round_row(played)] for played in reversed(self))
        return Table(["rules", *HEADINGS], rows, f"{counted(len(self), 'round')}, newest first", 15)

    def plot(self) -> "Figure":
        """The share of the board's points, the pace and the word length, over time.

        The line is the mean of the last ten rounds, without drills, hinted or untimed rounds, and those
        played again. A round that was finished early has no pace here.
        """
        from workbench.practice.plots import plot_progress

        return plot_progress(self)

    def __repr__(self) -> str:
        return f"<History of {counted(len(self), 'round')}>"


def round_row(played: Round) -> list[object]:
    """A round under `HEADINGS`."""
    return [
        f"{played.when:%Y-%m-%d %H:%M}",
        played.kind + ", hinted" * played.hinted + ", cut short" * played.early,
        played.score,
        played.count,
        "" if played.share is None else f"{played.share:.1%}",
        played.pace,
        played.length or "",
        "" if played.rival_score is None else played.rival_score,
    ]
