"""A puzzle: the letters at the start, the target, and the list and mode that it is played with."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from workbench.antonemo.draws import SeededDraws
from workbench.antonemo.letters import parse_letters
from workbench.antonemo.lists import AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.solution import Steps, moves_of, played, solve
from workbench.lexicon import LanguageLike, parse_word

if TYPE_CHECKING:
    from workbench.antonemo.graph import PuzzleGraph

WALK_SHARE = 0.75  # of the alphabet


@dataclass(frozen=True, repr=False)
class Puzzle:
    """Get one from `daily`, `generate` or `Puzzle.custom`. Each has a solution."""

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
        """A puzzle with your own start and target. Raises NoSolutionError if it can't be won.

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
        from workbench.antonemo.sharing import Shared

        return Shared(self).code

    @property
    def title(self) -> str:
        """The game's name, and the date of a daily puzzle."""
        name = "Synonemo" if self.antonyms.relation == "synonym" else "Antonemo"
        return f"{name} {self.date}" if self.date else name

    @property
    def setting(self) -> str:
        """The list and the mode, in words."""
        return f"{self.antonyms.name} list, {'hard' if self.hard else 'easy'}"

    def graph(self) -> "PuzzleGraph":
        """The sets of letters on the shortest path and on the walk, joined by their words."""
        from workbench.antonemo.graph import PuzzleGraph

        return PuzzleGraph(self)

    def __repr__(self) -> str:
        return f"<Puzzle {self.letters} to {self.target}: par {self.par}, {self.setting}>"

    def _repr_svg_(self) -> str:
        from workbench.antonemo.game import Game

        return Game(self)._repr_svg_()


def walk_from(letters: str, antonyms: AntonymList, hard: bool, target: str = "") -> Steps:
    """Random words, until three quarters of the alphabet and all of the target are active, or no more can be.

    An antonym of low IOU with the start is likelier. The start seeds the walk, so it is the same for
    whoever is sent the puzzle.
    """

    def words() -> Iterator[str]:
        moves, mode, draws = moves_of(antonyms, hard), antonyms.mode(hard), SeededDraws("walk", letters)
        bits, enough = moves.bits, WALK_SHARE * len(moves.alphabet)
        active = bits(letters)
        while (active.bit_count() < enough or bits(target) & ~active) and len(useful := moves.useful(active)):
            move = useful[draws.unlike(bits(letters), [bits(mode[moves.words[m]] or "") for m in useful])]
            active |= int(moves.gains[move])
            yield moves.words[move]

    return played(letters, words(), antonyms, hard)
