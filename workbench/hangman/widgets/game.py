"""Hangman, against an honest or an evil host."""

from dataclasses import replace

import traitlets

from workbench.hangman import Game, strategy
from workbench.hangman.draw.gallows import draw_gallows, draw_game
from workbench.hangman.game import Match
from workbench.hangman.position import HARD_LIVES, LIVES
from workbench.lexicon import LexiconLike
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget


class HangmanGame(Widget):
    """Guess words by key or click. `game` is the game in play, and `match` has the score of them all."""

    _esm = script("hangman/widgets/game.js")
    _css = stylesheet("hangman/widgets/hangman.css")

    _state = traitlets.Dict().tag(sync=True)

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
    ) -> None:
        match = Match.new(lexicon, lives=lives, evil=evil, length=length, seed=seed)
        if secret is not None:
            match = replace(match, game=Game.new(secret, lives=lives, evil=evil))
        super().__init__()
        self._lexicon, self._rush, self._debug = lexicon, rush, debug
        self._usual_lives = LIVES if lives == HARD_LIVES else lives
        self._show(match)

    @property
    def game(self) -> Game:
        return self.match.game

    def _show(self, match: Match) -> None:
        self.match, game = match, match.game
        ended = self._rush and match.over
        self._state = {
            "picture": draw_gallows(game),
            "pattern": game.pattern,
            "secret": game.secret if game.over else "",
            "wrong": game.wrong,
            "last": game.guesses[-1].letter if game.guesses else "",
            "lives": game.lives,
            "livesLeft": game.lives_left,
            "outcome": "won" if game.won else "lost" if game.over else "",
            "remark": game.remark,
            "tally": f"{'Final score: ' * ended}{match.tally}" if match.finished else "",
            "round": f"Word {match.number:,} of {len(match.order):,}" if self._rush else "",
            "movesOn": self._rush and game.over and not ended,
            "behind": game.behind_the_scenes if self._debug else "",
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
        if not self.game.over:
            words = self.match.lexicon if self.game.secret in self.match.lexicon else self._lexicon
            guess = strategy("popularity", words).explain(self.game.pattern, self.game.wrong)
            self._say(f"Try {guess.letter}. {guess.reason}")

    def _on_give_up(self) -> None:
        self._show(replace(self.match, game=self.game.end()))

    def _on_next(self) -> None:
        if self.game.over:
            self._show(self.match.next())

    def _on_options(self, hard: bool, evil: bool, rush: bool, debug: bool) -> None:
        self._rush, self._debug = rush, debug
        lives = HARD_LIVES if hard else self._usual_lives
        same_rules = (lives, evil) == (self.game.lives, self.game.evil)
        self._show(self.match if same_rules else self.match.next(lives=lives, evil=evil))

    def _still(self) -> Svg:
        return draw_game(self.game)
