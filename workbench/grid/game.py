"""A round on any letter grid. Whoever runs it keeps the clock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple, Self, get_args

from workbench.core.errors import InputError
from workbench.grid import (
    Board,
    BoardLike,
    CellLike,
    Path,
    Play,
    Plays,
    Rules,
    RulesLike,
    deal,
    route_of,
    rules_and_words,
    rules_of,
    solve,
    tally,
)
from workbench.grid.deals import Richness
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, parse_word

if TYPE_CHECKING:
    import pandas as pd

# From the best to the worst, for a swipe that can spell several words.
Verdict = Literal["accepted", "already found", "not a word", "too short", "not on the board"]
_VERDICTS = get_args(Verdict)


class Swipe(NamedTuple):
    """One try, and what the game made of it. A typed word that is refused has no path."""

    word: str
    score: int
    path: Path
    verdict: Verdict


@dataclass(frozen=True, repr=False)
class Game:
    """Every word that counts on a board, and the swipes so far. Start one with `Game.new`.

    `times` has each swipe's seconds into the round, or None where it wasn't timed.

    >>> game = wb.practice.Game.new("añ os", ["año", "años"], rules="boggle", language="es")
    >>> game.play("años").missed.words
    ('AÑO',)
    """

    answers: Plays
    lexicon: Lexicon
    min_length: int = 3
    swipes: tuple[Swipe, ...] = ()
    over: bool = False
    times: tuple[float | None, ...] = ()

    @classmethod
    def new(
        cls,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        rules: RulesLike = None,
        language: LanguageLike = None,
        shape: str | None = None,
        seed: int | None = None,
        min_length: int | None = None,
        letters: str | None = None,
        richness: Richness = None,
        holding: str | Iterable[str] = (),
    ) -> Self:
        """A round on this board, or on one from `wb.deal`. The parameters are its, and `wb.solve`'s."""
        played, words = rules_and_words(rules_of(board, rules), lexicon, language, min_length=min_length)
        if board is None:
            board = deal(
                played, words, shape=shape, seed=seed, letters=letters, richness=richness, holding=holding
            )
        return cls(solve(board, words, rules=played), words, played.shortest)

    @property
    def board(self) -> Board:
        return self.answers.board

    @property
    def rules(self) -> Rules:
        return self.answers.rules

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

    def play(self, move: Play | str | Iterable[CellLike], seconds: float | None = None) -> Self:
        """The game after a typed word, a swipe along some cells, or a `Play`. A refusal costs nothing.

        A swipe scores by its own path, and a typed word by its best. `seconds` is how far into the round.
        """
        if self.over:
            raise InputError("This round is over.", "Start another with Game.new.")
        if isinstance(move, str):
            swipe = self._tried(parse_word(move, self.lexicon.language), ())
        else:
            swipe = self._swiped(move)
        return replace(self, swipes=(*self.swipes, swipe), times=(*self.times, seconds))

    def end(self) -> Self:
        return replace(self, over=True)

    def restart(self) -> Self:
        return replace(self, swipes=(), over=False, times=())

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each swipe."""
        import pandas as pd

        rows = [(word, score, route_of(path), verdict) for word, score, path, verdict in self.swipes]
        return pd.DataFrame(rows, columns=Swipe._fields)

    def _swiped(self, move: Play | Iterable[CellLike]) -> Swipe:
        path = self.board.path(move.path if isinstance(move, Play) else move)
        if not (self.board.is_path(path) and (words := self.board.spellings(path))):
            return Swipe(self.board.spell(path), 0, path, "not on the board")
        meant = [move.word] if isinstance(move, Play) and move.word in words else words
        tries = (self._tried(word, path) for word in meant)
        return min(tries, key=lambda swipe: (_VERDICTS.index(swipe.verdict), -swipe.score))

    def _tried(self, word: str, path: Path) -> Swipe:
        if (verdict := self._judge(word, path)) != "accepted":
            return Swipe(word, 0, path, verdict)
        path = path or self.answers[word].path
        return Swipe(word, self.rules.score(self.board, path, word), path, verdict)

    def _judge(self, word: str, path: Path) -> Verdict:
        if not self.rules.counts(len(word), len(path or word)):
            return "too short"
        if word not in self.lexicon:
            return "not a word"
        if word not in self.answers.words:
            return "not on the board"
        return "already found" if any(swipe.word == word for swipe in self.accepted) else "accepted"

    def __repr__(self) -> str:
        return (
            f"<{self.rules.title} game on {self.board}: {tally(self.found)}{', over' if self.over else ''}>"
        )

    def _repr_html_(self) -> str:
        from workbench.grid.draw.game import game_summary

        return game_summary(self)
