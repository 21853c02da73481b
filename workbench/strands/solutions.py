"""Covers of a board, as the solver hands them over."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, overload

from workbench.core.wording import counted
from workbench.grid import Cell, Path, PlayList, route_of
from workbench.strands.draw import draw_cover
from workbench.ui.table import Table, Tabular


class Strand(NamedTuple):
    """One word of a cover.

    Attributes:
        word: The word, or the spangram's words with no spaces.
        path: Its cells.
        is_spangram: Whether it is the one that must touch two opposite sides.
    """

    word: str
    path: Path
    is_spangram: bool = False

    @property
    def cells(self) -> frozenset[Cell]:
        """Its cells as a set."""
        return frozenset(self.path)

    @property
    def route(self) -> str:
        """The path as people write it: "A1 B2 B1"."""
        return route_of(self.path)

    @property
    def hints(self) -> tuple[str, str]:
        """Two nudges: its cells but not their order, and then where it starts."""
        return f"lies on {route_of(sorted(self.path))}", f"starts with the {self.word[0]} at {self.path[0]}"

    def __repr__(self) -> str:
        return f"<{self.word}{', the spangram' * self.is_spangram}: {self.route}>"


@dataclass(frozen=True, repr=False)
class Solution(PlayList[Strand]):
    """One cover: the spangram, and then the theme words in reading order. A notebook draws it.

    Attributes:
        is_whole: Whether it keeps all the rules. If not, it is only the best partial cover.
        found: The words that were given as found.
        note: What the user should be told: what a partial cover lacks, or that time ran out.
    """

    is_whole: bool = True
    found: tuple[str, ...] = ()
    note: str = ""

    @property
    def paths(self) -> tuple[Path, ...]:
        """The cells of each of `words`."""
        return tuple(strand.path for strand in self)

    @property
    def uncovered(self) -> tuple[Cell, ...]:
        """The cells that no word uses."""
        return tuple(cell for cell in self.board.cells if not any(cell in path for path in self.paths))

    @property
    def titles(self) -> list[str]:
        """What to call each word without giving it away: "The spangram", "Word 1" and so on."""
        numbers = count(1)
        return ["The spangram" if strand.is_spangram else f"Word {next(numbers)}" for strand in self]

    def lines(self, hints: bool = False) -> list[str]:
        """A line of text for each word: the word and its path, or with `hints` only its cells until found."""
        return [
            f"{title} {strand.hints[0]}." if hints and strand.word not in self.found else repr(strand)[1:-1]
            for title, strand in zip(self.titles, self, strict=True)
        ]

    def _table(self) -> Table:
        return Table(["word", "spangram", "path"], ((s.word, s.is_spangram, s.route) for s in self))

    def _repr_svg_(self) -> str:
        return str(draw_cover(self.board, self, self.note))

    def __repr__(self) -> str:
        return f"<{'Cover' if self.is_whole else 'Partial cover'}: {', '.join(self.words)}>"


@dataclass(frozen=True, repr=False)
class Solutions(Sequence[Solution], Tabular):
    """What `solve` gives: the whole covers, likeliest first. There may be none.

    Attributes:
        best: The first of them, or if there is none, the best partial cover.
    """

    best: Solution
    _others: tuple[Solution, ...] = ()

    @property
    def note(self) -> str:
        """What the user should be told: that there is only a partial cover, or that time ran out."""
        return self.best.note

    @property
    def _covers(self) -> tuple[Solution, ...]:
        return (self.best, *self._others) if self.best.is_whole else ()

    @overload
    def __getitem__(self, key: int) -> Solution: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[Solution, ...]: ...
    def __getitem__(self, key: int | slice) -> Solution | tuple[Solution, ...]:
        if not (self._covers or isinstance(key, slice)):
            raise IndexError(f"{self.note} It is in `.best`.")
        return self._covers[key]

    def __len__(self) -> int:
        return len(self._covers)

    def _table(self) -> Table:
        def words(cover: Solution, spangram: bool) -> str:
            return " ".join(strand.word for strand in cover if strand.is_spangram == spangram)

        rows = ((words(cover, True), words(cover, False)) for cover in self or [self.best])
        return Table(["spangram", "theme_words"], rows, self.note or "The likeliest is first")

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'cover')}; the best is {self.best!r}>"


def solutions_as_json(solutions: Solutions, hints: bool = False) -> dict[str, Any]:
    """What `workbench strands solve --json` prints. `hints` gives only the cells of the best one's words."""
    best = solutions.best
    about = {"rules": "strands", "rows": best.board.rows, "note": solutions.note}
    if hints:
        return about | {"hints": [{"cells": sorted(s.path), "is_spangram": s.is_spangram} for s in best]}
    return about | {
        "solutions": [[strand._asdict() for strand in cover] for cover in solutions],
        "partial": None if solutions else [strand._asdict() for strand in best],
    }
