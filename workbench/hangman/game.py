"""A game of hangman against an honest or an evil host, and a match of many games."""

import random
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.wording import counted
from workbench.hangman.draw.gallows import draw_game
from workbench.hangman.hosts import largest_family
from workbench.hangman.position import (
    BLANK,
    BREAK,
    LIVES,
    Position,
    as_pattern,
    blanked,
    check_length,
    check_lives,
    describe_lengths,
    parse_letter,
    places_of,
)
from workbench.hangman.secrets import (
    SHORTEST_SECRET,
    Phrases,
    Secrets,
    SecretsLike,
    as_secrets,
    everyday,
    letter_count,
    only_length,
    parse_secret,
)
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon
from workbench.ui.table import Table, Tabular


class Guess(NamedTuple):
    """One guess in a game.

    Attributes:
        letter: The letter guessed.
        verdict: "hit", "miss" or "repeat".
        pattern: The game's pattern after it.
    """

    letter: str
    verdict: Literal["hit", "miss", "repeat"]
    pattern: str


@dataclass(frozen=True, repr=False)
class Game(Tabular):
    """A secret, and the guesses so far. Start one with `Game.new`; each move gives a new `Game`.

    It shows as the gallows, and `to_pandas()` has a row for each guess.

    Attributes:
        secret: The word or phrase. For an evil host, one of those that it could still claim.
        position: What a strategy would be told. In its pattern, `/` stands for all that is between words.
        lives: How many misses lose the game.
        guesses: Each `Guess` so far.
        clue: The secret's hint, if it came from a table that has one.
    """

    secret: str
    position: Position
    lives: int = LIVES
    guesses: tuple[Guess, ...] = ()
    clue: str = ""
    _evil_choices: tuple[str, ...] = ()  # the secrets that fit all of an evil host's answers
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
        language: LanguageLike = None,
        secrets: SecretsLike = None,
    ) -> "Game":
        """A game on a word or a phrase, or on a random secret.

        Args:
            secret: A word or a phrase. Its spaces, digits and punctuation show from the start.
            lexicon: The words to draw from, all of them. The default is common words of 4 letters or more,
                less those on a model-labelled list of offensive words, which may miss some.
            lives: How many misses lose the game.
            evil: The host picks no secret. It gives the answer that keeps the most candidates; in a tie,
                the one that shows least.
            length: How many letters a random secret has.
            seed: Draws the same secret again.
            language: A code such as "es". The default is the lexicon's, or English.
            secrets: Words and phrases to draw from in place of the lexicon's, or a file of them.

        Examples:
            >>> game = wb.hangman.Game.new("ice cream").play("c")
            >>> game.pattern, game.position.pattern
            ('_C_ C____', '_C_/C____')
        """
        if secret is None:
            return Match.new(
                lexicon, lives=lives, evil=evil, length=length, seed=seed, language=language, secrets=secrets
            ).game
        if evil:
            raise InputError(
                "An evil host picks no word.", "Leave out the secret; give a length if you like."
            )
        loaded = [given.language for given in (secrets, lexicon) if isinstance(given, Lexicon | Phrases)]
        language = loaded[0] if loaded and language is None else as_language(language)
        secret = parse_secret(secret, language)
        if length is not None and check_length(length) != letter_count(secret):
            raise InputError(f"The secret doesn't have {counted(length, 'letter')}.", "Leave out the length.")
        return cls(secret, Position(blanked(secret), "", language), check_lives(lives))

    @property
    def pattern(self) -> str:
        """The secret with `_` for each letter not yet found. Spaces, digits and punctuation show."""
        hidden = self.position.untried
        return "".join(BLANK if character in hidden else character for character in self.secret)

    @property
    def wrong(self) -> str:
        """The letters that missed, in the order guessed."""
        return self.position.wrong

    @property
    def evil(self) -> bool:
        """Whether the host dodges, and has picked no secret."""
        return bool(self._evil_choices)

    @property
    def lives_left(self) -> int:
        """The lives less the misses."""
        return self.lives - len(self.wrong)

    @property
    def won(self) -> bool:
        """Whether every letter has been found."""
        return self.position.solved

    @property
    def over(self) -> bool:
        """Whether the game is won, lost or given up."""
        return self.won or not self.lives_left or self._given_up

    @property
    def score(self) -> int:
        """The lives left once the game is won, and until then 0."""
        return self.lives_left if self.won else 0

    @property
    def remark(self) -> str:
        """What the host says after the last guess."""
        kind = "phrase" if BREAK in self.position.pattern else "word"
        if self.won:
            return f"You win: {self.secret}, with {counted(self.lives_left, 'life', 'lives')} left."
        if self.over:
            return f"You lose. The {kind} was {self.secret}."
        if not self.guesses:
            return f"The {kind} has {describe_lengths(self.position.pattern)}."
        letter, verdict, _ = self.guesses[-1]
        article = "an" if letter in "AEFHILMNORSX" else "a"
        return {
            "hit": f"Yes, there is {article} {letter}.",
            "miss": f"No, there is no {letter}.",
            "repeat": f"You have tried {letter} already. That costs nothing.",
        }[verdict]

    @property
    def behind_the_scenes(self) -> str:
        """The secret and the state, as debug mode shows them."""
        secret = f"secret {self.secret}"
        if self.evil:
            secret = f"evil host with {counted(len(self._evil_choices), 'word')} left, such as {self.secret}"
        guessed = "".join(guess.letter for guess in self.guesses) or "nothing"
        return f"{secret}; guessed {guessed}; {self.lives_left} of {self.lives} lives"

    def play(self, letter: str) -> "Game":
        """The game after a guess. A repeated letter costs nothing."""
        letter = parse_letter(letter, self.position.language)
        if self.over:
            raise InputError("This game is over.", "Start another with Game.new.")
        if self.position.tried(letter):
            return replace(self, guesses=(*self.guesses, Guess(letter, "repeat", self.pattern)))
        secret, choices = self.secret, self._evil_choices
        if self.evil:
            choices = tuple(largest_family(letter, choices))
            secret = secret if secret in choices else random.Random(secret).choice(choices)
        position = self.position.after(letter, places_of(letter, as_pattern(secret)))
        game = replace(self, secret=secret, position=position, _evil_choices=choices)
        guess = Guess(letter, "hit" if letter in secret else "miss", game.pattern)
        return replace(game, guesses=(*self.guesses, guess))

    def end(self) -> "Game":
        """The game, given up."""
        return replace(self, _given_up=not self.won)

    def _table(self) -> Table:
        return Table(Guess._fields, self.guesses)

    def __repr__(self) -> str:
        position = replace(self.position, pattern=self.pattern)
        return f"<Hangman game {position}   lives: {self.lives_left}. {self.remark}>"

    def _repr_svg_(self) -> str:
        return str(draw_game(self))


@dataclass(frozen=True, repr=False)
class Match:
    """Games on some secrets in random order, with none twice until all are played.

    Attributes:
        secrets: What the secrets are drawn from.
        order: All of them, in the order of play.
        game: The game in play.
        earlier: The games before it.
    """

    secrets: Secrets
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
        language: LanguageLike = None,
        secrets: SecretsLike = None,
    ) -> "Match":
        """A match at its first game. The options are those of `Game.new`."""
        if secrets is not None:
            words = as_secrets(secrets, getattr(lexicon, "language", None) if language is None else language)
        elif lexicon is not None:
            words = as_lexicon(lexicon, "hangman", language=language)
        else:
            shortest = SHORTEST_SECRET if length is None else 1
            words = Lexicon.default("hangman", language).derived(everyday, shortest)
        words = only_length(words, length)
        order = tuple(random.Random(check_seed(seed)).sample(words.words, len(words)))
        return cls(words, order, _game_on(order[0], words, lives, evil))

    @cached_property
    def finished(self) -> tuple[Game, ...]:
        """The games that are over."""
        return tuple(game for game in (*self.earlier, self.game) if game.over)

    @property
    def number(self) -> int:
        """Which secret of `order` is in play, from 1."""
        return len(self.earlier) % len(self.order) + 1

    @property
    def wins(self) -> int:
        """How many games have been won."""
        return sum(game.won for game in self.finished)

    @property
    def score(self) -> int:
        """The points of all the games."""
        return sum(game.score for game in self.finished)

    @property
    def over(self) -> bool:
        """Whether the game on the last secret has just ended."""
        return self.game.over and self.number == len(self.order)

    @property
    def tally(self) -> str:
        """The wins and the points, in words."""
        return f"{self.wins:,} of {counted(len(self.finished), 'game')} won, {counted(self.score, 'point')}"

    def play(self, letter: str) -> "Match":
        """The match after a guess."""
        return replace(self, game=self.game.play(letter))

    def next(self, *, lives: int | None = None, evil: bool | None = None) -> "Match":
        """On to the next secret, under the same rules or new ones. An unfinished game does not count."""
        earlier = (*self.earlier, self.game) if self.game.guesses or self.game.over else self.earlier
        lives, evil = self.game.lives if lives is None else lives, self.game.evil if evil is None else evil
        game = _game_on(self.order[len(earlier) % len(self.order)], self.secrets, lives, evil)
        return replace(self, game=game, earlier=earlier)

    def restart(self) -> "Match":
        """The same secrets in another order, with no score yet."""
        order = tuple(random.Random(" ".join(self.order[:20])).sample(self.order, len(self.order)))
        return Match(self.secrets, order, _game_on(order[0], self.secrets, self.game.lives, self.game.evil))

    def __repr__(self) -> str:
        return f"<Hangman match: {self.tally}>"


def _game_on(secret: str, secrets: Secrets, lives: int, evil: bool) -> Game:
    """An evil host may claim any of the secrets that look like this one before the first guess."""
    game = Game.new(secret, lives=lives, language=secrets.language)
    if not evil:
        return replace(game, clue=secrets.clues.get(secret, "")) if isinstance(secrets, Phrases) else game
    blanks, opening = dict.fromkeys(map(ord, secrets.language.alphabet), BLANK), game.pattern
    return replace(
        game, _evil_choices=tuple(other for other in secrets if other.translate(blanks) == opening)
    )
