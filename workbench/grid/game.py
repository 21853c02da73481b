"""A round on any letter grid. Whoever runs it keeps the clock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self, get_args

from workbench.core.errors import InputError
from workbench.grid.board import Board, BoardLike
from workbench.grid.cell import CellLike, Path, route_of
from workbench.grid.deals import Dealer, Richness
from workbench.grid.draw.board import captioned
from workbench.grid.planting import held_words, with_held
from workbench.grid.plays import Play, Plays, tally
from workbench.grid.rules import Rules, RulesLike, rules_and_words
from workbench.grid.solver import solve
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, parse_word
from workbench.ui.table import Table, Tabular, beside

# From the best to the worst, for a swipe that can spell several words.
Verdict = Literal["accepted", "already found", "not a word", "too short", "not on the board"]
_VERDICTS = get_args(Verdict)


class Swipe(NamedTuple):
    """One try, and what the game made of it.

    Attributes:
        word: What was spelt.
        score: Its points, or 0 if it was refused.
        path: Its cells. A typed word that is refused has none.
        verdict: "accepted", "already found", "not a word", "too short" or "not on the board".
    """

    word: str
    score: int
    path: Path
    verdict: Verdict


@dataclass(frozen=True, repr=False)
class Game(Tabular):
    """A round on any letter grid, with no clock. Start one with `Game.new`; each move gives another game.

    Its DataFrame has a row for each swipe.

    Attributes:
        answers: Every word that counts on the board.
        lexicon: The words that the game knows.
        swipes: The tries so far.
        over: Whether it has been ended.
        times: Each swipe's seconds into the round, or None where it wasn't timed.

    Examples:
        >>> game = wb.practice.Game.new("añ os", ["año", "años"], rules="boggle", language="es")
        >>> game.play("años").missed.words
        ('AÑO',)
    """

    answers: Plays
    lexicon: Lexicon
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
        """A round on this board, or else on a dealt one. The arguments are those of `solve` and `deal`."""
        setup = rules_and_words(rules, lexicon, language, board=board, min_length=min_length)
        held = held_words(holding)
        if board is None:
            [board] = Dealer(setup, shape, letters, richness).deal(1, seed, held)
        words = with_held(setup.lexicon, held)
        return cls(solve(board, words, rules=setup.rules), words)

    @property
    def min_length(self) -> int:
        """The fewest letters in a word."""
        return self.rules.shortest

    @property
    def board(self) -> Board:
        """The board, as it is played."""
        return self.answers.board

    @property
    def rules(self) -> Rules:
        """The rules."""
        return self.answers.rules

    @property
    def score(self) -> int:
        """The points so far."""
        return sum(swipe.score for swipe in self.swipes)

    @property
    def accepted(self) -> tuple[Swipe, ...]:
        """The swipes that scored."""
        return tuple(swipe for swipe in self.swipes if swipe.verdict == "accepted")

    @property
    def found(self) -> Plays:
        """The answers that were found."""
        words = {swipe.word for swipe in self.accepted}
        return self.answers.where(lambda play: play.word in words)

    @property
    def missed(self) -> Plays:
        """The answers that were not, but for the risky ones, which are not worth learning."""
        words = {swipe.word for swipe in self.accepted}
        return self.answers.where(lambda play: not (play.word in words or play.risky))

    def play(self, move: Play | str | Iterable[CellLike], seconds: float | None = None) -> Self:
        """The game after a typed word, a swipe along some cells, or a `Play`. A refusal costs nothing.

        A swipe scores by its own path, and a typed word by its best. `seconds` is how far into the round.
        """
        if self.over:
            raise InputError("This round is over.", "Start another with Game.new.")
        if isinstance(move, str):
            swipe = self._swipe_of(parse_word(move, self.lexicon.language), ())
        else:
            swipe = self._swipe_along(move)
        return replace(self, swipes=(*self.swipes, swipe), times=(*self.times, seconds))

    def end(self) -> Self:
        """The game, ended."""
        return replace(self, over=True)

    def restart(self) -> Self:
        """A new round on the same board."""
        return replace(self, swipes=(), over=False, times=())

    def _table(self) -> Table:
        rows = ((word, score, route_of(path), verdict) for word, score, path, verdict in self.swipes)
        return Table(Swipe._fields, rows)

    def _swipe_along(self, move: Play | Iterable[CellLike]) -> Swipe:
        path = self.board.path(move.path if isinstance(move, Play) else move)
        if not (self.board.is_path(path) and (words := self.board.spellings(path))):
            return Swipe(self.board.spell(path), 0, path, "not on the board")
        meant = [move.word] if isinstance(move, Play) and move.word in words else words
        tries = (self._swipe_of(word, path) for word in meant)
        return min(tries, key=lambda swipe: (_VERDICTS.index(swipe.verdict), -swipe.score))

    def _swipe_of(self, word: str, path: Path) -> Swipe:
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
        """The board with the last swipe, beside the latest verdicts."""
        path = self.swipes[-1].path if self.swipes and self.board.is_path(self.swipes[-1].path) else ()
        latest = replace(self, swipes=self.swipes[-8:])
        return beside(captioned(self.board, tally(self.found), path), latest._table().to_html())
