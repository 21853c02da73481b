"""A whole game: five rounds, for one player or for several who share the board."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import NamedTuple

from workbench.core.errors import InputError, NoSolutionError
from workbench.core.options import whole_number
from workbench.core.wording import counted
from workbench.grid import HOLE, Board, BoardLike, CellLike
from workbench.lexicon import COMMON, Lexicon, LexiconLike, parse_word
from workbench.spellcast import dealing
from workbench.spellcast.adviser import Advice, advise
from workbench.spellcast.board import as_board
from workbench.spellcast.draw.results import draw_game
from workbench.spellcast.plays import Play
from workbench.spellcast.review import Review, review_turn
from workbench.spellcast.rules import (
    HINT_COST,
    MAX_GEMS,
    MAX_PLAYERS,
    ROUNDS,
    SHORTEST_WORD,
    SHUFFLE_COST,
    STARTING_GEMS,
    SWAP_COST,
    playable_words,
)
from workbench.spellcast.solver import best_play, solve
from workbench.ui.table import Table, Tabular


class Choice(NamedTuple):
    """Where a player stood when choosing a word: after any shuffles, and before any swap or hint.

    Attributes:
        board: The board.
        gems: The gems held.
        shuffles: How many times they had shuffled in that turn.
    """

    board: Board
    gems: int
    shuffles: int = 0


class Turn(NamedTuple):
    """A finished turn.

    Attributes:
        round: Its round, from 1.
        player: Whose it was, from 0.
        choice: The position that the word was chosen in.
        play: What was played, or None if the turn was skipped.
        gems: The gems held after it.
        swaps: How many tiles were swapped.
    """

    round: int
    player: int
    choice: Choice
    play: Play | None
    gems: int
    swaps: int

    @property
    def score(self) -> int:
        """The word's points, or 0."""
        return self.play.score if self.play else 0


@dataclass(frozen=True, repr=False)
class Game(Tabular):
    """A position in a game. Start one with `Game.new`. Each move gives a new game, or raises `InputError`.

    A game has 5 rounds. A player starts with 3 gems, collects those on each word's path, and holds at most
    10. Each gem left at the end is a point. 2X appears in round 2, and moves each round.

    Where the commercial game's rules are not known, these are ours: a used DL or TL moves to a random tile,
    as a DL three times in four; the board's gems are topped up to 10; and a turn can be skipped.

    `to_pandas()` has a row for each turn, with the columns `round`, `player`, `word`, `score`, `shuffles`,
    `swaps` and `gems_after`.

    Attributes:
        board: The board, which the players share.
        lexicon: The words that can be played.
        seed: What fixes the deal, the refills and the shuffles.
        purses: The gems that each player holds.
        turns: The finished turns.
        hinted: What the last hint showed, until the board changes.
    """

    board: Board
    lexicon: Lexicon = field(compare=False)
    seed: int
    purses: tuple[int, ...]
    _choice: Choice
    _hides_offensive: bool
    turns: tuple[Turn, ...] = ()
    hinted: Play | None = None
    _swaps: int = 0  # made in this turn

    @classmethod
    def new(
        cls,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        seed: int | None = None,
        players: int = 1,
    ) -> "Game":
        """A game at round 1.

        Args:
            board: The first board. By default it is dealt from the seed.
            lexicon: The words. With the default list, offensive words can be played, but no hint, advice or
                review offers one.
            seed: The same seed gives the same game.
            players: From 1 to 6.

        Examples:
            >>> wb.spellcast.Game.new("CA TS", ["cats"], seed=1).play("cats")
            <SpellCast game 1: round 2, 10 points, 3 gems>
        """
        seed = secrets.randbelow(10**6) if seed is None else whole_number("seed", seed, 0)
        purses = (STARTING_GEMS,) * whole_number("players", players, 1, MAX_PLAYERS)
        first = (
            dealing.first_clean(dealing.deal, Random(f"{seed} deal")) if board is None else as_board(board)
        )
        words = playable_words(lexicon)
        return cls(first, words, seed, purses, Choice(first, STARTING_GEMS), lexicon is None)

    @property
    def over(self) -> bool:
        """Whether every player has had five turns."""
        return len(self.turns) == ROUNDS * len(self.purses)

    @property
    def round(self) -> int:
        """From 1 to 5."""
        return min(ROUNDS, len(self.turns) // len(self.purses) + 1)

    @property
    def player(self) -> int:
        """Whose turn it is, from 0."""
        return len(self.turns) % len(self.purses)

    @property
    def gems(self) -> int:
        """The gems of the player whose turn it is."""
        return self.purses[self.player]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points. When the game is over, each gem held is one more."""
        return tuple(
            sum(turn.score for turn in self.turns if turn.player == player) + gems * self.over
            for player, gems in enumerate(self.purses)
        )

    @property
    def score(self) -> int:
        """The first player's points."""
        return self.scores[0]

    def play(self, move: Play | str | Iterable[CellLike]) -> "Game":
        """End the turn with a word (along its best path), a path, or a `Play`, whose swaps are paid for."""
        self._check_open()
        if isinstance(move, Play):
            if move.board != self.board:
                raise InputError(f"{move.word} was found on another board.", "Solve game.board again.")
            game = self._pay(move.gems_spent, move.word)
            return game._end_turn(self._checked(move))
        if isinstance(move, str):
            return self._end_turn(self._checked(self._find(parse_word(move))))
        path = self.board.path(move)
        word = self.board.spell(path)
        return self._end_turn(self._checked(Play(self.board, word, path, self.lexicon.rarity(word) > COMMON)))

    def swap(self, cell: CellLike, letter: str) -> "Game":
        """Change one tile's letter, for 3 gems."""
        cell, letter = self.board.cell(cell), parse_word(letter)
        if self.board[cell] == HOLE or cell in self.board.frozen:
            raise InputError(f"{cell} can't be swapped.", "Choose another tile.")
        if self.board[cell] == letter:
            raise InputError(f"{cell} is already {letter}.", "Choose another letter.")
        board = as_board(self.board.with_letter(cell, letter))
        return replace(self._pay(SWAP_COST, "A swap"), board=board, hinted=None, _swaps=self._swaps + 1)

    def shuffle(self) -> "Game":
        """Rearrange the tiles, for 1 gem. Gems, DL and TL go with their letters; 2X and frozen stay."""
        game, shuffles = self._pay(SHUFFLE_COST, "A shuffle"), self._choice.shuffles + 1
        board = dealing.first_clean(partial(dealing.shuffle, self.board), self._rng(f"shuffle {shuffles}"))
        return replace(game, board=board, _choice=Choice(board, game.gems, shuffles), hinted=None)

    def hint(self) -> "Game":
        """Put the best word that needs no swap in `hinted`, for 4 gems. Asking again is free."""
        if self.hinted:
            return self
        game = self._pay(HINT_COST, "A hint")
        if not (plays := solve(self.board, self._words_to_suggest(), limit=1)):
            raise NoSolutionError("This board has no word, so the hint was free.", "Shuffle, swap or skip.")
        return replace(game, hinted=plays[0])

    def skip(self) -> "Game":
        """End the turn with no word."""
        self._check_open()
        return self._end_turn(None)

    def advise(self, lexicon: LexiconLike = None) -> Advice:
        """What the adviser would do now, with the game's words or with these."""
        self._check_open()
        words = self._words_to_suggest() if lexicon is None else lexicon
        return advise(self.board, words, round=self.round, gems=self.gems)

    def follow(self, advice: Advice) -> "Game":
        """Do as advised: shuffle, or end the turn."""
        if not isinstance(advice, Advice):
            raise InputError(f"follow takes what game.advise() gives, not {advice!r}.")
        if (advice.board, advice.round, advice.gems) != (self.board, self.round, self.gems):
            raise InputError("This advice is for another position.", "Ask game.advise() again.")
        if advice.action == "shuffle":
            return self.shuffle()
        return self.play(advice.play) if advice.play else self.skip()

    def review(self, player: int = 0, *, common: bool = False) -> Review:
        """One player's turns so far, each against the best play that they had, or the best common word."""
        player = whole_number("player", player, 0, len(self.purses) - 1)
        words = self._words_to_suggest().common() if common else self._words_to_suggest()
        return Review(review_turn(turn, words) for turn in self.turns if turn.player == player)

    def _table(self) -> Table:
        rows = (
            (t.round, t.player, t.play and t.play.word, t.score, t.choice.shuffles, t.swaps, t.gems)
            for t in self.turns
        )
        return Table(["round", "player", "word", "score", "shuffles", "swaps", "gems_after"], rows)

    def _words_to_suggest(self) -> Lexicon:
        return self.lexicon.inoffensive() if self._hides_offensive else self.lexicon

    def _find(self, word: str) -> Play:
        if play := best_play(self.board, word, self.lexicon):
            return play
        if len(word) < SHORTEST_WORD:
            raise InputError(f"A word has {SHORTEST_WORD} letters or more.")
        raise InputError(f"{word} can't be traced on this board.", "Each tile must touch the one before.")

    def _checked(self, play: Play) -> Play:
        if not self.board.is_path(play.path) or not self.board.frozen.isdisjoint(play.path):
            raise InputError("A path goes over touching tiles, none of them twice and none frozen.")
        if len(play.word) < SHORTEST_WORD:
            raise InputError(f"A word has {SHORTEST_WORD} letters or more.")
        if play.word not in self.lexicon:
            raise InputError(f"{play.word} is not in the word list.", "Try another word.")
        return play

    def _end_turn(self, play: Play | None) -> "Game":
        game = self._with_gems(min(MAX_GEMS, self.gems + (play.gems_gained if play else 0)))
        swaps = self._swaps + (len(play.swaps) if play else 0)
        turn = Turn(self.round, self.player, self._choice, play, game.gems, swaps)
        game = replace(game, turns=(*self.turns, turn))
        board = self.board
        if play and not game.over:
            board = dealing.first_clean(partial(dealing.refill, board, play.path), self._rng("refill"))
        if game.round > self.round:
            board = dealing.move_2x(board, self._rng("2X"))
        return replace(game, board=board, _choice=Choice(board, game.gems), hinted=None, _swaps=0)

    def _pay(self, cost: int, what: str) -> "Game":
        self._check_open()
        if cost > self.gems:
            raise InputError(
                f"{what} costs {counted(cost, 'gem')}, and you hold {self.gems}.", "Words collect gems."
            )
        return self._with_gems(self.gems - cost)

    def _with_gems(self, gems: int) -> "Game":
        return replace(self, purses=(*self.purses[: self.player], gems, *self.purses[self.player + 1 :]))

    def _check_open(self) -> None:
        if self.over:
            raise InputError("This game is over.", "Start another with Game.new.")

    def _rng(self, event: str) -> Random:
        """Each event has its own stream, so that a shuffle changes no later refill."""
        return Random(f"{self.seed} {len(self.turns)} {event}")

    def __repr__(self) -> str:
        points = f"{' to '.join(map(str, self.scores))} points"
        state = (
            f"over, {points}" if self.over else f"round {self.round}, {points}, {counted(self.gems, 'gem')}"
        )
        return f"<SpellCast game {self.seed}: {state}>"

    def _repr_svg_(self) -> str:
        return str(draw_game(self))
