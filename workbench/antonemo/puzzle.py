"""A puzzle: the letters at the start, the target, and the list and mode that it is played with."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from workbench.antonemo.codes import Code
from workbench.antonemo.draw.game import draw_game
from workbench.antonemo.graph import PuzzleGraph
from workbench.antonemo.letters import parse_letters
from workbench.antonemo.lists import AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.solver import Steps, solve
from workbench.antonemo.walk import walk_from
from workbench.lexicon import LanguageLike, parse_word


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A start and a target that can be reached from it. Get one from `daily`, `generate` or `custom`.

    Attributes:
        letters: The letters that are active at the start.
        target: The word to reach.
        antonyms: The list that it is played with.
        hard: Whether it is played in hard mode.
        date: The day of a daily puzzle, or None.
    """

    letters: str
    target: str
    antonyms: AntonymList
    hard: bool = False
    date: datetime.date | None = field(default=None, compare=False)

    @classmethod
    def custom(
        cls,
        letters: str,
        target: str,
        antonyms: AntonymsLike = None,
        *,
        hard: bool = False,
        language: LanguageLike = None,
    ) -> "Puzzle":
        """A puzzle with your own start and target. The arguments are those of `solve`.

        Raises:
            NoSolutionError: If it can't be won.

        Examples:
            >>> wb.antonemo.Puzzle.custom("cold", "hot", [("cold", "hot")])
            <Puzzle CDLO to HOT: par 1, custom list, easy>
        """
        antonyms = as_antonyms(antonyms, language)
        language = antonyms.language
        puzzle = cls(parse_letters(letters, language), parse_word(target, language), antonyms, bool(hard))
        _ = puzzle.solution
        return puzzle

    @cached_property
    def solution(self) -> Steps:
        """A shortest solution."""
        return solve(self.letters, self.target, self.antonyms, hard=self.hard)

    @property
    def par(self) -> int:
        """The fewest steps that win."""
        return len(self.solution)

    @cached_property
    def walk(self) -> Steps:
        """The generator's random walk, which the original game shows as the solution."""
        return walk_from(self.letters, self.antonyms, self.hard, self.target)

    @property
    def code(self) -> str:
        """A short code from which `decode` makes this puzzle again."""
        return str(Code.of(self))

    @property
    def title(self) -> str:
        """The game's name, and the date of a daily puzzle."""
        name = "Synonemo" if self.antonyms.relation == "synonym" else "Antonemo"
        return f"{name} {self.date}" if self.date else name

    @property
    def setting(self) -> str:
        """The list and the mode, in words."""
        return f"{self.antonyms.name} list, {'hard' if self.hard else 'easy'}"

    def graph(self) -> PuzzleGraph:
        """The sets of letters on the shortest path and on the walk, joined by their words."""
        return PuzzleGraph(self)

    def __repr__(self) -> str:
        return f"<Puzzle {self.letters} to {self.target}: par {self.par}, {self.setting}>"

    def _repr_svg_(self) -> str:
        return str(draw_game(self, f"par {self.par}"))
