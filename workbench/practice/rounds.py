"""The rounds that the user has played, and the file that they are kept in."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.document import Document
from workbench.core.wording import counted
from workbench.grid import Board, Plays, route_of, solve
from workbench.grid.game import Game

if TYPE_CHECKING:
    import pandas as pd

BEST_WORDS = 15  # as many as a results screen lists, so that real rounds and practice can be compared
KINDS = ("practice", "again", "drill", "real")


class TimedSwipe(NamedTuple):
    seconds: float | None
    word: str
    score: int
    route: str
    verdict: str


@dataclass(frozen=True, repr=False)
class Round:
    """One round that was played.

    kind       "practice"; "again", on a board just reviewed; "drill"; or "real", from a results screen
    words      those found, best first; for a real round only those that the screen lists, out of `count`
    available  the points of all the board's words
    targets    the words that a drill asked for
    doubtful   the words of a results screen that may have been misread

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
            words=game.found.words,
            board=game.board,
            available=game.answers.total,
            swipes=tuple(swipes),
        )

    @property
    def tally(self) -> str:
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
    def answers(self) -> Plays | None:
        """The board's words by today's list, if the board is known."""
        return None if self.board is None else solve(self.board, rules=self.rules, language=self.language)

    @property
    def missed(self) -> Plays | None:
        """The words that were surely missed. Those below the end of a results screen's list may not be."""
        if (answers := self.answers) is None:
            return None
        return answers.where(lambda play: self.has_missed(play.word))

    @property
    def is_cut_off(self) -> bool:
        """Whether more words may have been found than `words` lists."""
        return self.count > len(self.words) or (self.kind == "real" and len(self.words) >= BEST_WORDS)

    def has_missed(self, word: str) -> bool:
        """Whether a word of the board was surely not found."""
        may_be_unlisted = self.is_cut_off and len(word) <= min(map(len, self.words), default=0)
        return word not in self.words and not may_be_unlisted

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each swipe, with its seconds into the round."""
        import pandas as pd

        return pd.DataFrame(list(self.swipes), columns=TimedSwipe._fields)

    def __repr__(self) -> str:
        return f"<Round of {self.when:%Y-%m-%d %H:%M}, {self.kind}: {self.tally}>"


def kept_rounds() -> list[Round]:
    """Oldest first."""
    return _DOCUMENT.read()


def stamp() -> object:
    """A value that differs once any process has changed the history."""
    file = _DOCUMENT.path.stat() if _DOCUMENT.path.exists() else None
    return file and (file.st_mtime_ns, file.st_size, file.st_ino)


def keep(rounds: Iterable[Round]) -> None:
    """Add rounds to the history. Each takes the place of one with the same id."""
    new = {each.id: each for each in rounds}
    _change(lambda old: [*(each for each in old if each.id not in new), *new.values()])


def forget(round_id: str) -> None:
    _change(lambda old: [each for each in old if each.id != round_id])


def _change(change: Callable[[list[Round]], list[Round]]) -> None:
    _DOCUMENT.update(lambda old: sorted(change(old), key=lambda each: each.when))


def _parse(saved: dict[str, Any]) -> Round:
    def maybe(kind: Callable[[Any], Any], value: Any) -> Any:
        return None if value is None else kind(value)

    if saved["kind"] not in KINDS or not saved["seconds"] > 0:
        raise ValueError(saved)
    swipes = (
        TimedSwipe(maybe(float, seconds), str(word), int(score), str(route), str(verdict))
        for seconds, word, score, route, verdict in saved["swipes"]
    )
    parsed: dict[str, Any] = {
        **{name: str(saved[name]) for name in ("id", "kind", "rules", "language")},
        **{name: int(saved[name]) for name in ("score", "count")},
        **{name: maybe(int, saved[name]) for name in ("available", "rival_score")},
        **{name: tuple(saved[name].split()) for name in ("words", "targets", "rival_words", "doubtful")},
        "when": datetime.fromisoformat(saved["when"]).astimezone(),
        "seconds": float(saved["seconds"]),
        "hinted": bool(saved["hinted"]),
        "board": maybe(_parse_board, saved["board"]),
        "swipes": tuple(swipes),
    }
    return Round(**parsed)


def _parse_board(saved: dict[str, Any]) -> Board:
    return Board(tuple(tuple(row.split()) for row in saved["tiles"]), saved["bonuses"])


def _dump(played: Round) -> dict[str, Any]:
    board = played.board and {
        "tiles": [" ".join(row) for row in played.board.tiles],
        "bonuses": {name: route_of(tuple(sorted(cells))) for name, cells in played.board.bonuses.items()},
    }
    return {
        **{field.name: getattr(played, field.name) for field in fields(played)},
        **{name: " ".join(getattr(played, name)) for name in ("words", "targets", "rival_words", "doubtful")},
        "when": played.when.isoformat(),
        "board": board,
    }


_DOCUMENT: Document[list[Round]] = Document(
    "history.json",
    list,
    lambda saved: list(map(_parse, saved["rounds"])),
    lambda rounds: {"rounds": list(map(_dump, rounds))},
)
