"""A strategy at work, on a word that is typed or on one kept in the head."""

from collections.abc import Callable

import traitlets

from workbench.errors import InputError
from workbench.hangman import STRATEGIES, Game, Run, solve
from workbench.hangman.draw.steps import draw_question, draw_step
from workbench.hangman.position import LIVES, Position
from workbench.hangman.secrets import polite
from workbench.hangman.shortlist import Candidates
from workbench.hangman.strategies import StrategyLike
from workbench.kernels import Progress
from workbench.lexicon import LexiconLike, parse_word
from workbench.ui.frames import Frame
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import Stepper


class HangmanStepper(Stepper):
    """Step through a strategy's game on a word. Given only a `length`, it asks about a word in your head."""

    _esm = script("hangman/widgets/stepper.js")
    _css = stylesheet("hangman/widgets/hangman.css")
    _title = "Hangman, guess by guess"

    _setup = traitlets.Dict().tag(sync=True)
    _question = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        word: str | None = None,
        strategy: StrategyLike = "popularity",
        lexicon: LexiconLike = None,
        *,
        length: int | None = None,
        lives: int = LIVES,
        seed: int | None = None,
    ) -> None:
        if word is not None and length is not None:
            raise InputError("Give a word to watch, or the length of one in your head, but not both.")
        known = lexicon if lexicon is not None else getattr(strategy, "lexicon", None)
        self.lexicon, self._seed = polite(known), seed
        if length is None:
            word = Game.new(word, None if known is None else self.lexicon, seed=seed).secret
        run = self._started(word, length or 0, strategy, lives, False)
        super().__init__()
        self._strategies: dict[str, StrategyLike] = {name: name for name in STRATEGIES}
        if callable(strategy):
            self._strategies[run.strategy.name] = strategy
        self._begin(run, word)

    @property
    def position(self) -> Position:
        """The pattern and the wrong letters at the step that shows."""
        return self.run.rewound(self.step).position

    @property
    def candidates(self) -> Candidates:
        """The words that are left at the step that shows."""
        return self.run.rewound(self.step).candidates

    def _started(
        self, word: str | None, length: int, strategy: StrategyLike, lives: int, progress: Progress | bool
    ) -> Run:
        if word is None:
            return Run.new(length, strategy, self.lexicon, lives=lives, seed=self._seed, progress=progress)
        return solve(word, strategy, self.lexicon, lives=lives, seed=self._seed, progress=progress)

    def _begin(self, run: Run, word: str | None) -> None:
        self._word = word
        self._setup = {
            "inHead": word is None,
            "word": word or "",
            "length": run.length,
            "lives": run.lives,
            "strategy": run.strategy.name,
            "strategies": list(self._strategies),
        }
        self._show(run)
        if word and word not in self.lexicon:
            self._say(f"The lexicon lacks {word}. Once no candidate is left, the model strategy plays on.")

    def _show(self, run: Run) -> None:
        def draw(number: int) -> Frame:
            asking = number == len(run.steps)
            return draw_question(run, run.guess) if run.guess and asking else draw_step(run, number)

        self.run = run
        self._question = {
            "number": len(run.steps),
            "letter": run.guess.letter if run.guess else "",
            "pattern": run.position.pattern,
            "won": run.won,
            "doubtful": run.over or not run.candidates,
        }
        self._play(range(len(run.steps) + 1), draw, -1 if self._word is None else 0)

    def _think(self, work: Callable[[Progress], Run], then: Callable[[Run], None]) -> None:
        self._in_background("Thinking", lambda progress: then(work(progress)))

    def _on_start(self, word: str | None, length: int, strategy: str, lives: int) -> None:
        """With no word, it is in the user's head."""
        secret = None if word is None else parse_word(word)
        self._think(
            lambda progress: self._started(secret, length, self._strategies[strategy], lives, progress),
            lambda run: self._begin(run, secret),
        )

    def _on_answer(self, number: int, places: list[int]) -> None:
        """`number` says which guess is answered, so that a double click can't answer the next one too."""
        if number == len(self.run.steps):
            self._think(lambda progress: self.run.answer(places, progress=progress), self._answered)

    def _answered(self, run: Run) -> None:
        self._show(run)
        if run.steps[-1].before and not run.candidates:
            self._say(
                "No word in the lexicon fits your answers. Either they contradict each other, so undo; "
                "or the lexicon lacks your word, and the model strategy plays on."
            )

    def _on_undo(self) -> None:
        self._think(lambda _: self.run.undo(), self._show)

    def _on_check(self, word: str) -> None:
        self.run.check_against(word)
        lacking = "" if word.strip() in self.lexicon else " The lexicon lacks it."
        self._say(f"All your answers fit {parse_word(word)}.{lacking}", "good")
