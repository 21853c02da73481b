"""A round of Word Hunt. Whoever runs it keeps the clock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.errors import InputError
from workbench.grid import CellLike, Path, route_of
from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.dealing import deal
from workbench.grid.scoring import MIN_LENGTH
from workbench.grid.solver import solve
from workbench.grid.words import Play, Plays, tally
from workbench.lexicon import Lexicon, LexiconLike, as_lexicon, parse_word
from workbench.options import check_seed

if TYPE_CHECKING:
    import pandas as pd

ROUND_SECONDS = 80

Verdict = Literal["accepted", "already found", "too short", "not a word", "not on the board"]


class Swipe(NamedTuple):
    """One try, and what the game made of it. A typed word that is refused has no path."""

    word: str
    score: int
    path: Path
    verdict: Verdict


@dataclass(frozen=True, repr=False)
class Game:
    """Every word that counts on a board, and the swipes so far. Start one with `Game.new`."""

    answers: Plays
    lexicon: Lexicon
    min_length: int = MIN_LENGTH
    swipes: tuple[Swipe, ...] = ()
    over: bool = False

    @classmethod
    def new(
        cls,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        shape: str = "4x4",
        seed: int | None = None,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
    ) -> "Game":
        """A round on this board, or on a random one of this shape."""
        lexicon, seed = as_lexicon(lexicon, "wordhunt"), check_seed(seed)
        board = deal(shape, lexicon, seed, qu) if board is None else as_board(board, qu)
        return cls(solve(board, lexicon, min_length=min_length), lexicon, min_length)

    @property
    def board(self) -> Board:
        return self.answers.board

    @property
    def score(self) -> int:
        return sum(swipe.score for swipe in self.swipes)

    @property
    def accepted(self) -> tuple[Swipe, ...]:
        return tuple(swipe for swipe in self.swipes if swipe.verdict == "accepted")

    @property
    def found(self) -> Plays:
        words = {swipe.word for swipe in self.accepted}
        return self.answers.where(lambda play: play.word in words)

    @property
    def missed(self) -> Plays:
        words = {swipe.word for swipe in self.accepted}
        return self.answers.where(lambda play: play.word not in words)

    def play(self, move: Play | str | Iterable[CellLike]) -> "Game":
        """The game after a typed word, a swipe along some cells, or a `Play`. A refusal costs nothing."""
        if self.over:
            raise InputError("This round is over. Start another with Game.new.")
        path = (
            () if isinstance(move, str) else self.board._path(move.path if isinstance(move, Play) else move)
        )
        word = parse_word(move) if isinstance(move, str) else self.board.spell(path)
        verdict = self._judge(word, path)
        if verdict == "accepted":
            answer = self.answers[word]
            swipe = Swipe(word, answer.score, path or answer.path, verdict)
        else:
            swipe = Swipe(word, 0, path, verdict)
        return replace(self, swipes=(*self.swipes, swipe))

    def end(self) -> "Game":
        return replace(self, over=True)

    def restart(self) -> "Game":
        return replace(self, swipes=(), over=False)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [(word, score, route_of(path), verdict) for word, score, path, verdict in self.swipes]
        return pd.DataFrame(rows, columns=Swipe._fields)

    def _judge(self, word: str, path: Path) -> Verdict:
        if not self.board.is_path(path):
            return "not on the board"
        if len(word) < self.min_length:
            return "too short"
        if word not in self.lexicon:
            return "not a word"
        if word not in self.answers.words:
            return "not on the board"
        return "already found" if any(swipe.word == word for swipe in self.accepted) else "accepted"

    def __repr__(self) -> str:
        return f"<Word Hunt game on {self.board}: {tally(self.found)}{', over' if self.over else ''}>"

    def _repr_html_(self) -> str:
        from workbench.grid.draw.tables import game_summary

        return game_summary(self)
