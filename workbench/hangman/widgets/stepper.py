"""A strategy at work, on a word that is typed or on one kept in the head."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypedDict

from workbench import hangman
from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.hangman import STRATEGIES, Game, Run
from workbench.hangman.candidate_words import Candidates
from workbench.hangman.draw.steps import draw_question, draw_step
from workbench.hangman.position import BLANK, BREAK, LIVES, Position, as_pattern, blanked, opening_position
from workbench.hangman.secrets import SHORTEST_SECRET, everyday, parse_secret
from workbench.hangman.strategies import DEFAULT_STRATEGY, StrategyLike, lexicon_for
from workbench.hangman.strategies.base import Strategy, catching_errors
from workbench.hangman.strategies.greedy import CandidateStrategy
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.frames import Frame
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import Stepper
from workbench.ui.widget import Synced

Length = int | str | Iterable[int]


class SetupState(TypedDict):
    inHead: bool
    word: str
    length: str  # such as "3 5"
    lives: int
    strategy: str
    strategies: list[str]


class QuestionState(TypedDict):
    number: int  # how many guesses have been answered
    letter: str  # empty once the game is over
    pattern: str
    won: bool
    offersCheck: bool


class HangmanStepper(Stepper):
    """Step through a strategy's game on a secret. Given only a `length`, it asks about one in your head.

    Then digits mark places, Enter answers and Backspace undoes, and another strategy can take over from your
    answers. If it loses, type the word, and it names any answer that was wrong. Offensive words count as
    candidates, but are never listed.

    Args:
        word: The secret word or phrase. The default is a random word.
        strategy: A name, a function of your own, or a Python file. A function's fault is shown, not raised.
        lexicon: The words that the strategy knows. The default is the language's shipped list.
        length: Of a word in your head. For a phrase, its words' lengths, as `[3, 5]`, or its pattern.
        lives: How many misses lose the game.
        seed: Draws the same random word, and the same letters for `vowels`, again.
        language: A code such as "es". The default is the lexicon's, or English.

    Attributes:
        run: The whole `Run`.
        lexicon: The words that the strategy knows.

    Examples:
        >>> stepper = wb.HangmanStepper("hat", "popularity", ["bat", "cat", "dog", "hat"])
        >>> stepper.step = 1
        >>> stepper.candidates
        <3 candidates: BAT, CAT, HAT>
    """

    _esm = script("hangman/widgets/stepper.js")
    _css = stylesheet("hangman/widgets/hangman.css")
    _title = "Hangman, guess by guess"

    _setup = Synced[SetupState]()
    _question = Synced[QuestionState]()

    def __init__(
        self,
        word: str | None = None,
        strategy: StrategyLike = DEFAULT_STRATEGY,
        lexicon: LexiconLike = None,
        *,
        length: Length | None = None,
        lives: int = LIVES,
        seed: int | None = None,
        language: LanguageLike = None,
    ) -> None:
        if word is not None and length is not None:
            raise InputError(
                "There is both a word to watch, and the length of one in your head.", "Give only one."
            )
        if isinstance(word, str) and BLANK in word:
            word, length = None, word
        self.lexicon, self._seed = lexicon_for(strategy, lexicon=lexicon, language=language), seed
        self._hides_offensive = lexicon is None and self.lexicon.is_default
        if word is not None:
            word = parse_secret(word, self.lexicon.language)
        elif length is None:
            word = self._random_word()
        guesser = self._make_strategy(strategy, lives)
        run = self._new_run(word, length or 0, guesser, lives, False)
        super().__init__()
        self._strategies: dict[str, StrategyLike] = {name: name for name in STRATEGIES}
        if not (isinstance(strategy, str) and guesser.name in STRATEGIES):
            self._strategies[guesser.name] = guesser
        self._show(run, word)

    @property
    def position(self) -> Position:
        """The pattern and the wrong letters at the step that shows."""
        return self.run.rewound(self.step).position

    @property
    def candidates(self) -> Candidates:
        """The words that are left at the step that shows."""
        return self.run.rewound(self.step).candidates

    def _random_word(self) -> str:
        """Any word of a list that was given, or else a common one that is not offensive."""
        words = self.lexicon.derived(everyday, SHORTEST_SECRET) if self._hides_offensive else self.lexicon
        return Game.new(lexicon=words or self.lexicon, seed=self._seed).secret

    def _make_strategy(self, strategy: StrategyLike, lives: int) -> Strategy:
        return catching_errors(hangman.strategy(strategy, self.lexicon, lives=lives, seed=self._seed))

    def _new_run(
        self, word: str | None, length: Length, guesser: Strategy, lives: int, progress: Progress | bool
    ) -> Run:
        if word is None:
            return Run.new(length, guesser, self.lexicon, lives=lives, progress=progress)
        return hangman.solve(word, guesser, self.lexicon, lives=lives, progress=progress)

    def _show(self, run: Run, word: str | None) -> None:
        """With no word, it is in the user's head."""

        def draw(number: int) -> Frame:
            asking = number == len(run.steps)
            return draw_question(run, run.guess) if run.guess and asking else draw_step(run, number)

        self.run, self._word = run, word
        self._setup = {
            "inHead": word is None,
            "word": word or "",
            "length": " ".join(str(len(each.pattern)) for each in run.position.words),
            "lives": run.lives,
            "strategy": run.strategy.name,
            "strategies": list(self._strategies),
        }
        self._question = {
            "number": len(run.steps),
            "letter": run.guess.letter if run.guess else "",
            "pattern": run.position.pattern,
            "won": run.won,
            "offersCheck": not run.won and (run.over or not all(run.candidates.by_word)),
        }
        self._play(range(len(run.steps) + 1), draw, -1 if word is None else 0)
        lacking = self._unknown_words_note(word) if word else ""
        if run._fault:
            self._say(f"{run.result} {lacking}".strip(), "error")
        elif lacking and not isinstance(run.strategy, CandidateStrategy):
            self._say(lacking)
        elif lacking:
            self._say(f"{lacking} Once no candidate is left, the model strategy plays on.")

    def _unknown_words_note(self, secret: str) -> str:
        """A phrase's words of one letter are in no lexicon, and need no remark."""
        words = as_pattern(secret).split(BREAK)
        lacking = [word for word in words if word not in self.lexicon and (len(word) > 1 or len(words) == 1)]
        return f"The lexicon lacks {', '.join(lacking)}." if lacking else ""

    def _think(self, work: Callable[[Progress], Run], word: str | None = None) -> None:
        self._in_background("Thinking", work, lambda run: self._show(run, word))

    def _on_start(self, word: str | None, length: Length, strategy: str, lives: int) -> None:
        secret = None if word is None else parse_secret(word, self.lexicon.language)
        guesser = self._make_strategy(self._strategies[strategy], lives)
        # A bad length is refused now, before the user is asked to give up their answers.
        if opening_position(length if secret is None else blanked(secret), self.lexicon.language).solved:
            raise InputError("That leaves nothing to guess.", "Give the number of letters, such as 5 or 3 5.")

        def start() -> None:
            self._think(lambda progress: self._new_run(secret, length, guesser, lives, progress), secret)

        if self._word is None and self.run.steps and not self.run.over:
            self._confirm("Start again? Your answers will be lost.", "Start again", start)
        else:
            start()

    def _on_change(self, strategy: str, lives: int) -> None:
        """Another strategy, or other lives, for the secret in the user's head. The answers are kept."""
        run = replace(
            self.run, strategy=self._make_strategy(self._strategies[strategy], lives), lives=lives, _fault=""
        )
        if lives < run.misses:
            raise InputError(
                f"There have been {run.misses} misses already.", "Give more lives than that, or undo."
            )
        self._think(run._with_next_guess)

    def _on_answer(self, number: int, places: list[int]) -> None:
        """`number` says which guess is answered, so that an answer sent twice can't go to the next one."""
        if number == len((run := self.run).steps):
            self._in_background(
                "Thinking", lambda progress: run.answer(places, progress=progress), self._answered
            )

    def _answered(self, run: Run) -> None:
        self._show(run, None)
        words = zip(run.steps[-1].before.by_word, run.candidates.by_word, strict=True)
        if not run._fault and any(before and not left for before, left in words):
            self._say(
                "No word in the lexicon fits your answers. Either they contradict each other, so undo; "
                "or the lexicon lacks your word, and the model strategy plays on."
            )

    def _on_undo(self) -> None:
        self._drop("Thinking")
        self._show(self.run.undo(), None)

    def _on_check(self, word: str) -> None:
        self.run.check_against(word)
        secret = parse_secret(word, self.lexicon.language)
        self._say(f"All your answers fit {secret}. {self._unknown_words_note(secret)}".strip(), "good")
