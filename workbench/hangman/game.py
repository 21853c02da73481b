"""A game of hangman against an honest or an evil host, and a match of many games."""

import random
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.errors import InputError
from workbench.hangman.fitting import WordArray
from workbench.hangman.position import (
    BLANK,
    LIVES,
    Position,
    check_length,
    check_lives,
    parse_letter,
    places_of,
)
from workbench.hangman.secrets import secrets
from workbench.lexicon import Lexicon, LexiconLike, parse_word
from workbench.options import check_seed
from workbench.wording import counted

if TYPE_CHECKING:
    import pandas as pd


class Guess(NamedTuple):
    letter: str
    verdict: Literal["hit", "miss", "repeat"]
    pattern: str
    """After the guess."""


@dataclass(frozen=True, repr=False)
class Game:
    """A secret, and the guesses so far. Start one with `Game.new`."""

    secret: str
    """For an evil host, one of the words that it could still claim."""
    position: Position
    lives: int = LIVES
    guesses: tuple[Guess, ...] = ()
    _evil_lexicon: Lexicon | None = None
    """The words among which an evil host dodges."""
    _given_up: bool = False

    @classmethod
    def new(
        cls,
        secret: str | None = None,
        lexicon: LexiconLike = None,
        *,
        lives: int = LIVES,
        evil: bool = False,
        length: int | None = None,
        seed: int | None = None,
    ) -> "Game":
        """A game on this secret, or on a random one. An evil host keeps to no word, only to its answers."""
        if secret is None:
            return Match.new(lexicon, lives=lives, evil=evil, length=length, seed=seed).game
        if evil:
            raise InputError(
                "An evil host picks no word: leave out the secret, and give a length if you like."
            )
        secret = parse_word(secret)
        if length is not None and check_length(length) != len(secret):
            raise InputError(f"The secret doesn't have {counted(length, 'letter')}. Leave out the length.")
        return cls(secret, Position(BLANK * len(secret)), check_lives(lives))

    @property
    def pattern(self) -> str:
        return self.position.pattern

    @property
    def wrong(self) -> str:
        return self.position.wrong

    @property
    def evil(self) -> bool:
        return self._evil_lexicon is not None

    @property
    def lives_left(self) -> int:
        return self.lives - len(self.wrong)

    @property
    def won(self) -> bool:
        return self.position.solved

    @property
    def over(self) -> bool:
        return self.won or not self.lives_left or self._given_up

    @property
    def score(self) -> int:
        """The lives left, once the game is won."""
        return self.lives_left if self.won else 0

    @property
    def remark(self) -> str:
        """What the host says after the last guess."""
        if self.won:
            return f"You win: {self.secret}, with {counted(self.lives_left, 'life', 'lives')} left."
        if self.over:
            return f"You lose. The word was {self.secret}."
        if not self.guesses:
            return f"The word has {counted(len(self.secret), 'letter')}."
        letter, verdict, _ = self.guesses[-1]
        return {
            "hit": f"Yes, there is {_article(letter)} {letter}.",
            "miss": f"No, there is no {letter}.",
            "repeat": f"You have tried {letter} already. That costs nothing.",
        }[verdict]

    @property
    def behind_the_scenes(self) -> str:
        """The secret and the state, for debugging."""
        secret = f"secret {self.secret}"
        if self._evil_lexicon is not None:
            words = WordArray.fitting(self._evil_lexicon, self.position)
            secret = f"evil host with {counted(len(words), 'word')} left, such as {self.secret}"
        guessed = "".join(guess.letter for guess in self.guesses) or "nothing"
        return f"{secret}; guessed {guessed}; {self.lives_left} of {self.lives} lives"

    def play(self, letter: str) -> "Game":
        """The game after a guess. A repeated letter costs nothing."""
        letter = parse_letter(letter)
        if self.over:
            raise InputError("This game is over. Start another with Game.new.")
        if self.position.tried(letter):
            return replace(self, guesses=(*self.guesses, Guess(letter, "repeat", self.pattern)))
        secret = self._secret_when_asked(letter)
        position = self.position.after(letter, places_of(letter, secret))
        guess = Guess(letter, "hit" if letter in secret else "miss", position.pattern)
        return replace(self, secret=secret, position=position, guesses=(*self.guesses, guess))

    def end(self) -> "Game":
        """Give up."""
        return replace(self, _given_up=not self.won)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.guesses, columns=Guess._fields)

    def _secret_when_asked(self, letter: str) -> str:
        """An evil host gives the answer that keeps the most words; in a tie, the one that shows least."""
        if self._evil_lexicon is None:
            return self.secret
        families = WordArray.fitting(self._evil_lexicon, self.position).families(letter)
        answer = max(families, key=lambda places: (len(families[places]), -len(places)))
        kept = families[answer].words
        return self.secret if self.secret in kept else random.Random(self.secret).choice(kept)

    def __repr__(self) -> str:
        return f"<Hangman game {self.position}   lives: {self.lives_left}. {self.remark}>"

    def _repr_svg_(self) -> str:
        from workbench.hangman.draw.gallows import draw_game

        return str(draw_game(self))


@dataclass(frozen=True, repr=False)
class Match:
    """Games on a lexicon's words in random order, with no word twice until all are played."""

    lexicon: Lexicon
    order: tuple[str, ...]
    game: Game
    earlier: tuple[Game, ...] = ()

    @classmethod
    def new(
        cls,
        lexicon: LexiconLike = None,
        *,
        lives: int = LIVES,
        evil: bool = False,
        length: int | None = None,
        seed: int | None = None,
    ) -> "Match":
        words = secrets(lexicon, length)
        order = tuple(random.Random(check_seed(seed)).sample(words.words, len(words)))
        return cls(words, order, _dealt(order[0], lives, words if evil else None))

    @cached_property
    def finished(self) -> tuple[Game, ...]:
        return tuple(game for game in (*self.earlier, self.game) if game.over)

    @property
    def number(self) -> int:
        """Which word of the lexicon is in play, from 1."""
        return len(self.earlier) % len(self.order) + 1

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.finished)

    @property
    def score(self) -> int:
        return sum(game.score for game in self.finished)

    @property
    def over(self) -> bool:
        """Whether the game on the lexicon's last word has just ended."""
        return self.game.over and self.number == len(self.order)

    @property
    def tally(self) -> str:
        return f"{self.wins:,} of {counted(len(self.finished), 'game')} won, {counted(self.score, 'point')}"

    def play(self, letter: str) -> "Match":
        return replace(self, game=self.game.play(letter))

    def next(self, *, lives: int | None = None, evil: bool | None = None) -> "Match":
        """On to the next word, under the same rules or new ones. An unfinished game does not count."""
        begun = self.game.guesses or self.game.over
        earlier = (*self.earlier, self.game) if begun else self.earlier
        host = self.lexicon if (self.game.evil if evil is None else evil) else None
        game = _dealt(
            self.order[len(earlier) % len(self.order)], self.game.lives if lives is None else lives, host
        )
        return replace(self, game=game, earlier=earlier)

    def __repr__(self) -> str:
        return f"<Hangman match: {self.tally}>"


def _dealt(secret: str, lives: int, evil_lexicon: Lexicon | None) -> Game:
    return replace(Game.new(secret, lives=lives), _evil_lexicon=evil_lexicon)


def _article(letter: str) -> str:
    return "an" if letter in "AEFHILMNORSX" else "a"
