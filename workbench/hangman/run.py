"""A strategy at work on one word, guess by guess."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.errors import InputError
from workbench.hangman import strategies
from workbench.hangman.explanation import Explanation
from workbench.hangman.fitting import WordArray
from workbench.hangman.guesser import Strategy
from workbench.hangman.position import BLANK, LIVES, Position, check_length, places_of
from workbench.hangman.shortlist import Candidates
from workbench.hangman.strategies import StrategyLike
from workbench.kernels import Progress, progress_bar
from workbench.lexicon import Lexicon, LexiconLike, as_lexicon, parse_word
from workbench.options import whole_number
from workbench.wording import counted

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Step:
    """A guess and its answer."""

    guess: Explanation
    places: tuple[int, ...]
    """Where the letter is, from 0. Empty for a miss or a repeat."""
    position: Position
    """After the answer, as is `lives_left`."""
    lives_left: int
    before: Candidates
    left: Candidates

    @property
    def letter(self) -> str:
        return self.guess.letter

    @property
    def repeated(self) -> bool:
        return self.guess.position.tried(self.letter)

    @property
    def removed(self) -> Candidates:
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
class Run:
    """A strategy's steps so far. It never holds the secret: someone answers each guess."""

    strategy: Strategy
    lexicon: Lexicon
    length: int
    lives: int = LIVES
    steps: tuple[Step, ...] = ()
    guess: Explanation | None = None
    """The guess that waits for its answer, until the game is over."""

    @classmethod
    def new(
        cls,
        length: int,
        strategy: StrategyLike = "popularity",
        lexicon: LexiconLike = None,
        *,
        lives: int = LIVES,
        seed: int | None = None,
        progress: Progress | bool = True,
    ) -> "Run":
        """The first guess at a word of this length, which you keep in your head."""
        lexicon = as_lexicon(
            lexicon if lexicon is not None else getattr(strategy, "lexicon", None), "hangman"
        )
        guesser = strategies.strategy(strategy, lexicon, lives=lives, seed=seed)
        return cls(guesser, lexicon, check_length(length), lives)._guessing(progress)

    @property
    def position(self) -> Position:
        return self.steps[-1].position if self.steps else Position(BLANK * self.length)

    @property
    def candidates(self) -> Candidates:
        return (
            self.steps[-1].left if self.steps else Candidates(WordArray.of_length(self.lexicon, self.length))
        )

    @property
    def misses(self) -> int:
        return sum(not step.places for step in self.steps)

    @property
    def won(self) -> bool:
        return self.position.solved

    @property
    def over(self) -> bool:
        return self.won or self.misses == self.lives

    @property
    def result(self) -> str:
        """How the game stands, as a sentence."""
        standing = "wins" if self.won else "loses" if self.over else "is playing"
        made = f"{counted(len(self.steps), 'guess', 'guesses')} and {counted(self.misses, 'miss', 'misses')}"
        return f"{self.strategy.name} {standing} after {made}."

    def answer(self, places: Iterable[int] = (), *, progress: Progress | bool = True) -> "Run":
        """The run once the waiting guess is known to be at these places, from 0. Give none for a miss."""
        if self.guess is None:
            raise InputError("This game is over, so no guess waits for an answer.")
        if not isinstance(places, Iterable):
            raise InputError(f"An answer is a list of places from 0, such as [0, 3], not {places!r}.")
        places = tuple(sorted({whole_number("A place", place, 0, self.length - 1) for place in places}))
        letter, position = self.guess.letter, self.position
        if position.tried(letter):
            places = ()
        else:
            self._check_answer(letter, places)
            position = position.after(letter, places)
        lives_left = self.lives - self.misses - (not places)
        step = Step(
            self.guess,
            places,
            position,
            lives_left,
            self.candidates,
            Candidates(WordArray.fitting(self.lexicon, position)),
        )
        return replace(self, steps=(*self.steps, step))._guessing(progress)

    def undo(self) -> "Run":
        """The run before its last answer."""
        return self.rewound(max(0, len(self.steps) - 1))

    def rewound(self, answers: int) -> "Run":
        """The run as it was after this many answers."""
        if whole_number("answers", answers, 0) >= len(self.steps):
            return self
        return replace(self, steps=self.steps[:answers], guess=self.steps[answers].guess)

    def check_against(self, word: str) -> None:
        """Raise an error that names the first answer which does not fit this word, if one does not."""
        word = parse_word(word)
        if len(word) != self.length:
            raise InputError(
                f"{word} has {counted(len(word), 'letter')}, but the word was to have {self.length}."
            )
        for number, step in enumerate(self.steps, 1):
            if not step.repeated and step.places != (truth := places_of(step.letter, word)):
                raise InputError(
                    f"Answer {number} contradicts {word}: it said that {step.letter} is "
                    f"{_where(step.places)}, but it is {_where(truth)}."
                )

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self._rows(), columns=COLUMNS)

    def _rows(self) -> list[tuple[str, str, int, int, str]]:
        """A row of `COLUMNS` for each step."""
        return [
            (step.letter, step.position.pattern, step.lives_left, len(step.left), step.guess.reason)
            for step in self.steps
        ]

    def _check_answer(self, letter: str, places: tuple[int, ...]) -> None:
        pattern = self.position.pattern
        for place in places:
            if pattern[place] != BLANK:
                raise InputError(
                    f"Your answers contradict each other: letter {place + 1} is {pattern[place]}, so it "
                    f"can't be {letter} too. Change this answer, or undo back to {pattern[place]}."
                )
        if self.position.untried == letter and len(places) < pattern.count(BLANK):
            raise InputError(
                f"Your answers contradict each other: {letter} is the last letter, so it must fill every "
                "blank. Undo back to the wrong answer."
            )

    def _guessing(self, progress: Progress | bool) -> "Run":
        if self.over:
            return replace(self, guess=None)
        with progress_bar("tries", progress) as advance:
            return replace(self, guess=self.strategy._explain(self.position, advance))

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __repr__(self) -> str:
        waiting = f" It asks for {self.guess.letter}." if self.guess else ""
        return f"<{self.position.pattern}: {self.result}{waiting}>"

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import run_table

        return run_table(self)


COLUMNS = ("guess", "pattern", "lives", "candidates", "why")


def solve(
    word: str,
    strategy: StrategyLike = "popularity",
    lexicon: LexiconLike = None,
    *,
    lives: int = LIVES,
    seed: int | None = None,
    progress: Progress | bool = True,
) -> Run:
    """One whole game of a strategy on this word."""
    word = parse_word(word)
    run = Run.new(len(word), strategy, lexicon, lives=lives, seed=seed, progress=progress)
    while run.guess:
        run = run.answer(places_of(run.guess.letter, word), progress=progress)
    return run


def _where(places: tuple[int, ...]) -> str:
    numbers = " and ".join(str(place + 1) for place in places)
    return f"letter{'s' * (len(places) > 1)} {numbers}" if places else "not in the word"
