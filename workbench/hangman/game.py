"""A game of hangman against an honest or an evil host, and a match of many games."""

import random
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.wording import counted
from workbench.hangman.position import (
    BLANK,
    BREAK,
    LIVES,
    Position,
    as_pattern,
    blanked,
    check_length,
    check_lives,
    parse_letter,
    places_of,
    sizes,
)
from workbench.hangman.secrets import (
    SHORTEST_SECRET,
    Phrases,
    Secrets,
    SecretsLike,
    as_secrets,
    everyday_secrets,
    is_unfit,
    letter_count,
    only_length,
    parse_secret,
)
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon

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
    _host: "EvilHost | None" = None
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

        Parameters
        ----------
        lexicon, secrets : what to draw from: words, or words and phrases. The default is common words.
        lives : how many misses lose the game.
        evil : the host picks no secret, and keeps only to its answers.
        length : how many letters a random secret has.
        seed : draws the same secret again.
        language : a code such as "es". The default is the lexicon's, or English.

        >>> wb.hangman.Game.new("ice cream").play("c").pattern
        '_C_ C____'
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
        """For people: all but the letters shows from the start. A strategy wants `position.pattern`."""
        hidden = self.position.untried
        return "".join(BLANK if character in hidden else character for character in self.secret)

    @property
    def wrong(self) -> str:
        return self.position.wrong

    @property
    def evil(self) -> bool:
        return self._host is not None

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
        kind = "phrase" if BREAK in self.position.pattern else "word"
        if self.won:
            return f"You win: {self.secret}, with {counted(self.lives_left, 'life', 'lives')} left."
        if self.over:
            return f"You lose. The {kind} was {self.secret}."
        if not self.guesses:
            return f"The {kind} has {sizes(self.position.pattern)}."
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
        if self._host is not None:
            secret = f"evil host with {counted(self._host.choices, 'word')} left, such as {self.secret}"
        guessed = "".join(guess.letter for guess in self.guesses) or "nothing"
        return f"{secret}; guessed {guessed}; {self.lives_left} of {self.lives} lives"

    def play(self, letter: str) -> "Game":
        """The game after a guess. A repeated letter costs nothing."""
        letter = parse_letter(letter, self.position.language)
        if self.over:
            raise InputError("This game is over.", "Start another with Game.new.")
        if self.position.tried(letter):
            return replace(self, guesses=(*self.guesses, Guess(letter, "repeat", self.pattern)))
        host = self._host and self._host.dodging(letter)
        secret = host.claim(self.secret) if host else self.secret
        position = self.position.after(letter, places_of(letter, as_pattern(secret)))
        game = replace(self, secret=secret, position=position, _host=host)
        guess = Guess(letter, "hit" if letter in secret else "miss", game.pattern)
        return replace(game, guesses=(*self.guesses, guess))

    def end(self) -> "Game":
        """Give up."""
        return replace(self, _given_up=not self.won)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.guesses, columns=Guess._fields)

    @property
    def _spaced(self) -> str:
        return str(replace(self.position, pattern=self.pattern))

    def __repr__(self) -> str:
        return f"<Hangman game {self._spaced}   lives: {self.lives_left}. {self.remark}>"

    def _repr_svg_(self) -> str:
        from workbench.hangman.draw.gallows import draw_game

        return str(draw_game(self))


@dataclass(frozen=True, repr=False)
class EvilHost:
    """The secrets that fit every answer so far. Those that are `held_back` are never counted or claimed."""

    secrets: tuple[str, ...]
    held_back: frozenset[str]

    @classmethod
    def among(cls, secrets: Secrets, like: str, held_back: frozenset[str]) -> "EvilHost":
        """A host with all the secrets that look like this one before any guess."""

        def look(secret: str) -> str:
            return "".join(BLANK if character.isalpha() else character for character in secret)

        wanted = look(like)
        return cls(tuple(s for s in secrets if len(s) == len(like) and look(s) == wanted), held_back)

    @property
    def choices(self) -> int:
        return len(self.secrets) - len(self.held_back.intersection(self.secrets))

    def dodging(self, letter: str) -> "EvilHost":
        """The host after the answer that keeps the most; in a tie, the one that shows least, and earliest."""
        families = defaultdict(list)
        for secret in self.secrets:
            families[places_of(letter, secret)].append(secret)
        hosts = {places: EvilHost(tuple(family), self.held_back) for places, family in families.items()}
        return hosts[min(hosts, key=lambda places: (-hosts[places].choices, len(places), places[::-1]))]

    def claim(self, earlier: str) -> str:
        """A secret that fits: the one claimed earlier, if it still does."""
        chance, secret = random.Random(earlier), earlier
        while secret not in self.secrets or secret in self.held_back:
            secret = chance.choice(self.secrets)
        return secret


@dataclass(frozen=True, repr=False)
class Match:
    """Games on some secrets in random order, with none twice until all are played."""

    lexicon: Secrets
    order: tuple[str, ...]
    game: Game
    earlier: tuple[Game, ...] = ()
    _held_back: frozenset[str] = frozenset()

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
        """The options are those of `Game.new`."""
        unfit: frozenset[str] = frozenset()
        if secrets is not None:
            words = as_secrets(secrets, getattr(lexicon, "language", None) if language is None else language)
        elif lexicon is not None:
            words = as_lexicon(lexicon, "hangman", language=language)
        else:
            words = everyday_secrets(language, SHORTEST_SECRET if length is None else 1)
            unfit = words.derived(_unfit_among)
        words = only_length(words, length)
        shuffled = random.Random(check_seed(seed)).sample(words.words, len(words))
        if not (order := tuple(secret for secret in shuffled if secret not in unfit)):
            raise InputError(f"No word of {length} letters is fit for a secret.", "Choose another length.")
        game = Game.new(order[0], lives=lives, language=words.language)
        return cls(words, order, game, (), unfit).next(evil=evil)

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
        earlier = (*self.earlier, self.game) if self.game.guesses or self.game.over else self.earlier
        return replace(self, earlier=earlier)._dealt(lives, evil)

    def afresh(self) -> "Match":
        """The same secrets in another order, with no score yet."""
        order = random.Random(" ".join(self.order[:20])).sample(self.order, len(self.order))
        return replace(self, order=tuple(order), earlier=())._dealt(None, None)

    def _dealt(self, lives: int | None, evil: bool | None) -> "Match":
        secret, lives = self.order[self.number - 1], self.game.lives if lives is None else lives
        game = Game.new(secret, lives=lives, language=self.lexicon.language)
        if self.game.evil if evil is None else evil:
            game = replace(game, _host=EvilHost.among(self.lexicon, secret, self._held_back))
        return replace(self, game=game)

    def __repr__(self) -> str:
        return f"<Hangman match: {self.tally}>"


def _unfit_among(words: Lexicon) -> frozenset[str]:
    return frozenset(word for word in words if is_unfit(word, words.language))


def _article(letter: str) -> str:
    return "an" if letter in "AEFHILMNORSX" else "a"
