"""A strategy at work on one secret, guess by guess."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import whole_number
from workbench.core.students import FaultError, supervised
from workbench.core.wording import counted
from workbench.hangman import strategies
from workbench.hangman.candidate_words import Candidates
from workbench.hangman.position import (
    BLANK,
    BREAK,
    LIVES,
    Position,
    as_pattern,
    blanked,
    describe_lengths,
    opening_position,
    places_of,
)
from workbench.hangman.secrets import parse_secret
from workbench.hangman.strategies import DEFAULT_STRATEGY, StrategyLike, lexicon_for
from workbench.hangman.strategies.base import Explanation, Strategy
from workbench.lexicon import LanguageLike, Lexicon, LexiconLike
from workbench.ui.table import Table, Tabular


@dataclass(frozen=True, repr=False)
class Step:
    """A guess and its answer.

    Attributes:
        guess: The guess, with its reason.
        places: Where the letter is, from 0. Empty for a miss or a repeat.
        position: The position after the answer.
        lives_left: The lives after the answer.
        before: The candidates before the answer.
        left: The candidates after it.
    """

    guess: Explanation
    places: tuple[int, ...]
    position: Position
    lives_left: int
    before: Candidates
    left: Candidates

    @property
    def letter(self) -> str:
        """The letter guessed."""
        return self.guess.letter

    @property
    def repeated(self) -> bool:
        """Whether it had been guessed before, which for a strategy is a miss."""
        return self.guess.position.tried(self.letter)

    @property
    def removed(self) -> Candidates:
        """The candidates that the answer ruled out."""
        return self.before._without(self.left)

    @property
    def outcome(self) -> str:
        """The answer and what it did, as a sentence."""
        if self.repeated:
            return "A repeat counts as a miss."
        answer, removed = "hit" if self.places else "miss", len(self.before) - len(self.left)
        if not removed:
            return f"A {answer}."
        return f"The {answer} removes {counted(removed, 'word')} and leaves {len(self.left):,}."

    def __repr__(self) -> str:
        return f"<{self.letter} gives {self.position.pattern}. {self.outcome}>"


@dataclass(frozen=True, repr=False)
class Run(Tabular):
    """A strategy's steps so far. It never holds the secret: someone answers each guess.

    `to_pandas()` has a row for each step: `guess`, `pattern`, `lives`, `candidates` and `why`.

    Attributes:
        strategy: The strategy that guesses.
        lexicon: The words that the candidates come from.
        lives: How many misses lose the game.
        steps: Each `Step` so far.
        guess: The guess that waits for its answer, or None once the game is over.
    """

    strategy: Strategy
    lexicon: Lexicon
    _opening: Position
    lives: int = LIVES
    steps: tuple[Step, ...] = ()
    guess: Explanation | None = None
    _fault: str = ""  # how a strategy that catches errors went wrong, which ends the game

    @classmethod
    def new(
        cls,
        length: int | str | Iterable[int],
        strategy: StrategyLike = DEFAULT_STRATEGY,
        lexicon: LexiconLike = None,
        *,
        lives: int = LIVES,
        seed: int | None = None,
        progress: Progress | bool = True,
        language: LanguageLike = None,
    ) -> "Run":
        """The first guess at a secret that you keep in your head. The other options are those of `solve`.

        Args:
            length: The word's length. For a phrase, its words' lengths, as `[3, 5]` or "3 5", or its pattern.

        Examples:
            >>> run = wb.hangman.Run.new(3, "popularity", ["cat", "cot", "dog"])
            >>> run.guess.letter, run.answer([0]).candidates
            ('C', <2 candidates: CAT, COT>)
        """
        words = lexicon_for(strategy, lexicon=lexicon, language=language)
        guesser = strategies.strategy(strategy, words, lives=lives, seed=seed)
        return cls(guesser, words, opening_position(length, words.language), lives)._with_next_guess(progress)

    @property
    def length(self) -> int:
        """How many places the pattern has. The `/` between two words takes one."""
        return len(self._opening.pattern)

    @property
    def position(self) -> Position:
        """The pattern and the wrong letters now."""
        return self.steps[-1].position if self.steps else self._opening

    @property
    def candidates(self) -> Candidates:
        """The words that fit every answer."""
        return self.steps[-1].left if self.steps else Candidates._fitting(self.lexicon, self._opening)

    @property
    def misses(self) -> int:
        """How many guesses have missed, or were repeats."""
        return sum(not step.places for step in self.steps)

    @property
    def won(self) -> bool:
        """Whether the strategy has found the secret."""
        return self.position.solved

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.won or self.misses == self.lives or bool(self._fault)

    @property
    def result(self) -> str:
        """How the game stands, as a sentence."""
        standing = "wins" if self.won else "loses" if self.over else "is playing"
        made = f"{counted(len(self.steps), 'guess', 'guesses')} and {counted(self.misses, 'miss', 'misses')}"
        asked = f"Given {self.position.pattern!r} and {self.position.wrong!r}:"
        return f"{self.strategy.name} {standing} after {made}." + (self._fault and f" {asked} {self._fault}")

    def answer(self, places: Iterable[int] = (), *, progress: Progress | bool = True) -> "Run":
        """The run once the waiting guess is answered.

        Args:
            places: Where the letter is, from 0, or none for a miss. The gap between two words is a place.
            progress: False for no bar, or a function of (done, total).

        Raises:
            InputError: The answer contradicts an earlier one, or the game is over.
        """
        if self.guess is None:
            raise InputError("This game is over, so no guess waits for an answer.", "Undo, or start another.")
        if not isinstance(places, Iterable):
            raise InputError(f"{places!r} is not an answer.", "Give a list of places from 0, such as [0, 3].")
        places = tuple(sorted({whole_number("A place", place, 0, self.length - 1) for place in places}))
        letter, position = self.guess.letter, self.position
        if position.tried(letter):
            places = ()
        else:
            self._check_answer(letter, places)
            position = position.after(letter, places)
        lives_left = self.lives - self.misses - (not places)
        left = Candidates._fitting(self.lexicon, position)
        step = Step(self.guess, places, position, lives_left, self.candidates, left)
        return replace(self, steps=(*self.steps, step))._with_next_guess(progress)

    def undo(self) -> "Run":
        """The run before its last answer."""
        return self.rewound(max(0, len(self.steps) - 1))

    def rewound(self, answers: int) -> "Run":
        """The run as it was after this many answers."""
        if whole_number("answers", answers, 0) >= len(self.steps):
            return self
        return replace(self, steps=self.steps[:answers], guess=self.steps[answers].guess, _fault="")

    def check_against(self, word: str) -> None:
        """Raise an `InputError` that names the first answer which does not fit this word, if one does not."""
        word = as_pattern(parse_secret(word, self.lexicon.language))
        if not self._opening.fits(word):
            raise InputError(f"{word} has {describe_lengths(word)}, and doesn't fit {self._opening.pattern}.")
        for number, step in enumerate(self.steps, 1):
            if not step.repeated and step.places != (truth := places_of(step.letter, word)):
                raise InputError(
                    f"Answer {number} contradicts {word}: it said that {step.letter} is "
                    f"{_describe_places(step.places, word)}, but it is {_describe_places(truth, word)}."
                )

    @property
    def _status(self) -> str:
        return self.result + (f" It asks for {self.guess.letter}." if self.guess else "")

    def _table(self) -> Table:
        rows = [
            (step.letter, step.position.pattern, step.lives_left, len(step.left), step.guess.reason)
            for step in self.steps
        ]
        return Table(["guess", "pattern", "lives", "candidates", "why"], rows, self._status)

    def _check_answer(self, letter: str, places: tuple[int, ...]) -> None:
        pattern = self.position.pattern
        for place in places:
            if pattern[place] == BREAK:
                raise InputError(f"Place {place} is the gap between two words.", "Count the gap as a place.")
            if pattern[place] != BLANK:
                raise InputError(
                    f"Your answers contradict each other: letter {_letter_number(place, pattern)} is "
                    f"{pattern[place]}, so it can't be {letter} too.",
                    f"Change this answer, or undo back to {pattern[place]}.",
                )
        if self.position.untried == letter and len(places) < pattern.count(BLANK):
            raise InputError(
                f"Your answers contradict each other: {letter} is the last letter, so it must fill every "
                "blank.",
                "Undo back to the wrong answer.",
            )

    def _with_next_guess(self, progress: Progress | bool) -> "Run":
        if self.over:
            return replace(self, guess=None)
        with progress_bar("tries", progress) as advance:
            ask = partial(self.strategy._explain, self.position, advance)
            if not self.strategy._catches_errors:
                return replace(self, guess=ask())
            try:
                return replace(self, guess=supervised(ask, tick=lambda: advance(0, 1)))
            except FaultError as error:
                return replace(self, guess=None, _fault=str(error))

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __repr__(self) -> str:
        return f"<{self.position.pattern}: {self._status}>"


def solve(
    word: str,
    strategy: StrategyLike = DEFAULT_STRATEGY,
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    seed: int | None = None,
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Run:
    """One whole game of a strategy on a word or a phrase.

    A repeated letter is a miss. An error in a function of your own is raised, with its traceback.

    Args:
        word: The secret.
        strategy: One of `STRATEGIES`, a function of your own, or a Python file that defines one.
        lexicon: The words that it knows. The default is the language's shipped list.
        lives: How many misses lose the game.
        seed: Makes `vowels` draw the same letters again.
        progress: False for no bar, or a function of (done, total).
        language: A code such as "es". The default is the lexicon's, or English.

    Examples:
        >>> wb.hangman.solve("ice cream", lexicon=["ace", "ice", "cream", "dream"])
        <ICE/CREAM: likely wins after 6 guesses and 0 misses.>
    """
    words = lexicon_for(strategy, lexicon=lexicon, language=language)
    secret = as_pattern(parse_secret(word, words.language))
    run = Run.new(blanked(secret), strategy, words, lives=lives, seed=seed, progress=progress)
    while run.guess:
        run = run.answer(places_of(run.guess.letter, secret), progress=progress)
    return run


def _letter_number(place: int, pattern: str) -> int:
    """A place as people count it: from 1, and with no gap between words."""
    return place + 1 - pattern.count(BREAK, 0, place)


def _describe_places(places: tuple[int, ...], pattern: str) -> str:
    numbers = " and ".join(str(_letter_number(place, pattern)) for place in places)
    return f"letter{'s' * (len(places) > 1)} {numbers}" if places else "not in the word"
