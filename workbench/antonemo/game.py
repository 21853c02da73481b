"""The rules of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from workbench.antonemo.codes import Code, Hint
from workbench.antonemo.draw.game import draw_game
from workbench.antonemo.generator import generate
from workbench.antonemo.graph import PuzzleGraph
from workbench.antonemo.letters import distinct
from workbench.antonemo.lists import AntonymsLike
from workbench.antonemo.puzzle import Puzzle
from workbench.antonemo.solver import Steps, played, solve
from workbench.antonemo.words import is_english_word, rarity
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.lexicon import LanguageLike, parse_word
from workbench.ui.table import Table, Tabular

HINT_COSTS: dict[Hint | None, float] = {None: 1, "words": 1.25, "antonyms": 1.5}
"""What each hint multiplies the steps by. Only the dearest hint taken counts."""


@dataclass(frozen=True, repr=False)
class Game(Tabular):
    """A puzzle in play. Start one with `Game.new`. Each move gives a new game, or raises `InputError`.

    `to_pandas()` gives its steps.

    Attributes:
        puzzle: The puzzle.
        steps: The steps so far.
        hinted: The dearest hint taken: "words", "antonyms" or None.
        won: Whether the target has been typed.
        lost: Whether the player has given up.
    """

    puzzle: Puzzle
    steps: Steps = field(default_factory=Steps)
    hinted: Hint | None = None
    won: bool = False
    lost: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.puzzle, Puzzle):
            raise InputError("A game needs a puzzle, such as antonemo.daily() or antonemo.generate(seed).")

    @classmethod
    def new(
        cls,
        puzzle: Puzzle | None = None,
        antonyms: AntonymsLike = None,
        *,
        hard: bool = False,
        seed: int | str | None = None,
        language: LanguageLike = None,
    ) -> "Game":
        """A game on this puzzle, or else on the one that `generate` makes from the other arguments.

        Examples:
            >>> puzzle = wb.antonemo.Puzzle.custom("cold", "hot", [("cold", "hot")])
            >>> wb.antonemo.Game.new(puzzle).play("cold").play("hot").result
            'won in 1 step, par 1'
        """
        if puzzle is not None and (antonyms is not None or hard):
            raise InputError("A puzzle has its own list and mode.", "Leave out `antonyms` and `hard`.")
        return cls(generate(seed, antonyms, hard=hard, language=language) if puzzle is None else puzzle)

    @property
    def active(self) -> str:
        """The letters that can be typed."""
        return self.steps[-1].active if self.steps else self.puzzle.letters

    @property
    def needed(self) -> str:
        """The target's letters that aren't active yet."""
        return distinct(self.puzzle.target, but=self.active)

    @property
    def over(self) -> bool:
        """Whether it is won or lost."""
        return self.won or self.lost

    @property
    def score(self) -> float | None:
        """The steps, times the cost of any hint; lower is better. A lost game has none."""
        return None if self.lost else len(self.steps) * HINT_COSTS[self.hinted]

    @cached_property
    def playable(self) -> dict[str, str | None]:
        """The listed words that can be played now, commonest first, with their antonyms."""
        active, used, mode = set(self.active), {step.word for step in self.steps}, self._mode
        words = (word for word in mode if active.issuperset(word) and word not in used)
        language = self.puzzle.antonyms.language
        return {word: mode[word] for word in sorted(words, key=lambda w: (rarity(w, language), len(w), w))}

    @cached_property
    def solution(self) -> Steps:
        """The fewest steps that win from here."""
        return solve(self.active, self.puzzle.target, self.puzzle.antonyms, hard=self.puzzle.hard)

    @property
    def code(self) -> str:
        """A short code for the puzzle, and for the result once the game is over."""
        if not self.over:
            return self.puzzle.code
        return str(Code.of(self.puzzle, len(self.steps), self.hinted, self.won, self.lost))

    @property
    def result(self) -> str:
        """How the game stands, in words that give no move away."""
        return describe_result(self.puzzle, len(self.steps), self.hinted, self.won, self.lost)

    def play(self, word: str) -> "Game":
        """Play a listed word of active letters, or win by playing the target.

        A word with no antonym costs a step too, as in the original game.
        """
        self._check_open()
        puzzle, antonyms = self.puzzle, self.puzzle.antonyms
        word = parse_word(word, antonyms.language)
        if inactive := distinct(word, but=self.active):
            raise InputError(
                f"{word} needs {', '.join(inactive)}.", f"Use only the active letters: {self.active}."
            )
        if word == puzzle.target:
            return replace(self, won=True)
        if word not in self._mode:
            is_real = is_english_word(word, antonyms.language)
            remark = f" It is a word, but has no {antonyms.relation} there." if is_real else ""
            raise InputError(f"{word} is not in the {antonyms.name} list.{remark}", "Try another word.")
        if any(step.word == word for step in self.steps):
            raise InputError(f"{word} has been played already.", "Try another word.")
        return replace(self, steps=Steps(self.steps + played(self.active, [word], antonyms, puzzle.hard)))

    def undo(self) -> "Game":
        """Take back the last step. A hint stays paid for."""
        self._check_open()
        if not self.steps:
            raise InputError("There is no step to undo.")
        return replace(self, steps=Steps(self.steps[:-1]))

    def hint(self, kind: Hint = "words") -> "Game":
        """Pay to see `hints` for the rest of the game. Only the dearer kind is paid for.

        Args:
            kind: "words" shows the words that bring a new letter, and multiplies the score by 1.25.
                "antonyms" shows their antonyms too, and multiplies it by 1.5.
        """
        self._check_open()
        if not isinstance(kind, str) or kind not in HINT_COSTS:
            raise InputError(f"There is no hint {kind!r}.", "Ask for 'words' or 'antonyms'.")
        return replace(self, hinted=max(kind, self.hinted, key=HINT_COSTS.__getitem__))

    @property
    def hints(self) -> dict[str, str | None]:
        """What has been paid for: the playable words that bring a new letter, and perhaps their antonyms."""
        active, shown = set(self.active), self.hinted == "antonyms"
        pairs = self.playable.items() if self.hinted else ()
        return {word: other if shown else None for word, other in pairs if not active.issuperset(other or "")}

    def end(self) -> "Game":
        """Give up, which is the price of seeing the solution."""
        self._check_open()
        return replace(self, lost=True)

    def graph(self) -> PuzzleGraph:
        """The puzzle's graph, with this game's path in it."""
        return replace(self.puzzle.graph(), played=self.steps)

    def _table(self) -> Table:
        return self.steps._table()

    @property
    def _mode(self) -> Mapping[str, str | None]:
        return self.puzzle.antonyms.mode(self.puzzle.hard)

    def _check_open(self) -> None:
        if self.over:
            raise InputError("This game is over.", "Start another with Game.new.")

    def __repr__(self) -> str:
        return f"<Antonemo game {self.active} to {self.puzzle.target}: {self.result}>"

    def _repr_svg_(self) -> str:
        return str(draw_game(self.puzzle, self.result, self.steps))


def describe_result(puzzle: Puzzle, steps: int, hinted: Hint | None, won: bool, lost: bool) -> str:
    state = "won in " if won else "gave up after " if lost else ""
    cost = HINT_COSTS[hinted]
    paid = f" × {cost} for a hint = {steps * cost:g}" if hinted and not lost else ""
    return f"{state}{counted(steps, 'step')}{paid}, par {puzzle.par}"
