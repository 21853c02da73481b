"""Hangman, against an honest or an evil host."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from workbench.hangman import Game, strategy
from workbench.hangman.draw.gallows import draw_gallows, draw_game
from workbench.hangman.game import Match
from workbench.hangman.position import BREAK, HARD_LIVES, LIVES, as_pattern
from workbench.hangman.secrets import SecretsLike
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike, as_language
from workbench.lexicon.shipped import is_listed
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget


class Options(TypedDict):
    hard: bool
    evil: bool
    rush: bool
    debug: bool


class GameState(TypedDict):
    picture: str
    pattern: str
    secret: str  # empty until the game is over
    clue: str
    wrong: str
    lastGuess: str
    keyboard: Sequence[str]
    lives: int
    livesLeft: int
    outcome: Literal["won", "lost", ""]
    remark: str
    tally: str
    round: str
    autoAdvance: bool
    nextLabel: str
    debugText: str
    options: Options


class HangmanGame(Widget):
    """Guess words by key or click: letters guess, `?` gives `likely`'s hint, and Enter goes on.

    Args:
        secret: The first word or phrase. The others are drawn at random.
        lexicon: The words to draw from. The default is common words that are not offensive.
        lives: How many misses lose a game.
        evil: The host picks no word, and dodges.
        rush: Each game leads on to the next, through the whole list. Then it starts again in a new order.
        debug: The secret and the state show.
        length: How many letters a random secret has.
        seed: Draws the same secrets again.
        language: A code such as "es", which also chooses the keyboard.
        secrets: Words and phrases to draw from in place of the lexicon's, or a file of them.

    Attributes:
        match: All the games so far, with their `wins` and `score`.

    Examples:
        >>> wb.HangmanGame("wi-fi", secrets=["ice cream", "pie"]).game.pattern
        '__-__'
    """

    _esm = script("hangman/widgets/game.js")
    _css = stylesheet("hangman/widgets/hangman.css")

    _state = Synced[GameState]()

    def __init__(
        self,
        secret: str | None = None,
        lexicon: LexiconLike = None,
        *,
        lives: int = LIVES,
        evil: bool = False,
        rush: bool = False,
        debug: bool = False,
        length: int | None = None,
        seed: int | None = None,
        language: LanguageLike = None,
        secrets: SecretsLike = None,
    ) -> None:
        if (
            secret is not None
            and lexicon is None
            and secrets is None
            and not is_listed(as_language(language))
        ):
            secrets = [secret]
        match = Match.new(
            lexicon, lives=lives, evil=evil, length=length, seed=seed, language=language, secrets=secrets
        )
        if secret is not None:
            game = Game.new(secret, lives=lives, evil=evil, language=language or match.secrets.language)
            match = replace(match, game=game)
        super().__init__()
        self._lexicon, self._rush, self._debug = lexicon, rush, debug
        self._has_own_list = lexicon is not None or secrets is not None
        self._usual_lives = LIVES if lives == HARD_LIVES else lives
        self._show(match)

    @property
    def game(self) -> Game:
        """The game in play."""
        return self.match.game

    def _show(self, match: Match) -> None:
        self.match, game = match, match.game
        ended = self._rush and match.over
        self._state = {
            "picture": draw_gallows(game),
            "pattern": game.pattern,
            "secret": game.secret if game.over else "",
            "clue": game.clue,
            "wrong": game.wrong,
            "lastGuess": game.guesses[-1].letter if game.guesses else "",
            "keyboard": game.position.language.keyboard,
            "lives": game.lives,
            "livesLeft": game.lives_left,
            "outcome": "won" if game.won else "lost" if game.over else "",
            "remark": game.remark,
            "tally": f"{'Final score: ' * ended}{match.tally}" if match.finished else "",
            "round": f"Word {match.number:,} of {len(match.order):,}" if self._rush else "",
            "autoAdvance": self._rush and game.over and not ended,
            "nextLabel": "Start afresh" if ended else "Next word",
            "debugText": game.behind_the_scenes if self._debug else "",
            "options": {
                "hard": game.lives == HARD_LIVES,
                "evil": game.evil,
                "rush": self._rush,
                "debug": self._debug,
            },
        }

    def _on_play(self, letter: str) -> None:
        if not self.game.over:
            self._show(self.match.play(letter))

    def _on_hint(self) -> None:
        if not (game := self.game).over:
            guess = strategy(lexicon=self._hint_words(), lives=game.lives, language=game.position.language)
            hint = guess.explain(game.position.pattern, game.wrong)
            self._say(f"Try {hint.letter}. {hint.reason}")

    def _hint_words(self) -> LexiconLike:
        """The words of the user's list, if the secret is from one. Any other may be any word."""
        secrets = self.match.secrets
        if not (self._has_own_list and self.game.secret in secrets):
            return self._lexicon
        if isinstance(secrets, Lexicon):
            return secrets
        return [word for secret in secrets for word in as_pattern(secret).split(BREAK)]

    def _on_give_up(self) -> None:
        self._show(replace(self.match, game=self.game.end()))

    def _on_next(self) -> None:
        if self.game.over:
            self._show(self._next_match(self.game.lives, self.game.evil))

    def _on_options(self, hard: bool, evil: bool, rush: bool, debug: bool) -> None:
        self._rush, self._debug = rush, debug
        game, lives = self.game, HARD_LIVES if hard else self._usual_lives

        def start_another() -> None:
            if self.game.guesses:
                self._on_give_up()
            self._show(self._next_match(lives, evil))

        is_drawn = game.secret == self.match.order[self.match.number - 1]
        if evil == game.evil and (lives == game.lives or not (game.guesses or game.over)):
            self._show(replace(self.match, game=replace(game, lives=lives)))
        elif game.over or (is_drawn and not game.guesses):
            start_another()
        else:
            cost = "This game will count as lost." if game.guesses else "This one will not be played."
            self._confirm(f"New rules need a new word. {cost}", "New word", start_another)

    def _next_match(self, lives: int, evil: bool) -> Match:
        match = self.match.restart() if self._rush and self.match.over else self.match
        return match.next(lives=lives, evil=evil)

    def _still(self) -> Svg:
        return draw_game(self.game)
