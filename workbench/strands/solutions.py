"""Covers of a board, as the solver hands them over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, overload

from workbench.core.wording import counted
from workbench.grid import Board, Cell, Path, PlayList, route_of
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
    def route(self) -> str:
        """The path as people write it: "A1 B2 B1"."""
        return route_of(self.path)

    @property
    def hints(self) -> tuple[str, str]:
        """Two nudges: its cells but not their order, and then where it starts."""
        size = counted(len(self.path), "letter")
        return f"{size}, on {route_of(sorted(self.path))}", f"{size}, from {self.word[0]} at {self.path[0]}"

    def __repr__(self) -> str:
        return f"<{self.word}{', the spangram' * self.is_spangram}: {self.route}>"


@dataclass(frozen=True, repr=False)
class Solution(PlayList[Strand]):
    """One cover: the spangram, and then the theme words in reading order. A notebook draws it."""

    @property
    def paths(self) -> tuple[Path, ...]:
        """The cells of each of `words`."""
        return tuple(strand.path for strand in self)

    @property
    def uncovered(self) -> tuple[Cell, ...]:
        """The cells that no word uses."""
        return tuple(cell for cell in self.board.cells if not any(cell in path for path in self.paths))

    @property
    def is_whole(self) -> bool:
        """Whether it has a spangram and leaves no cell. If not, it is only the best partial cover."""
        return not self.uncovered and self[0].is_spangram

    @property
    def shortfall(self) -> str:
        """What a partial cover lacks, in a sentence. It is empty for a whole one."""
        lacks = [f"leaves {counted(len(self.uncovered), 'cell')}"] * bool(self.uncovered)
        lacks += ["has no spangram"] * (not any(strand.is_spangram for strand in self))
        return f"No cover was found. The best partial one {' and '.join(lacks)}." if lacks else ""

    def _table(self) -> Table:
        return Table(["word", "spangram", "path"], ((s.word, s.is_spangram, s.route) for s in self))

    def _repr_svg_(self) -> str:
        return str(draw_cover(self.board, self, self.shortfall))

    def __repr__(self) -> str:
        return f"<{'Cover' if self.is_whole else 'Partial cover'}: {', '.join(self.words)}>"


@dataclass(frozen=True, repr=False)
class Solutions(Sequence[Solution], Tabular):
    """What `solve` gives: covers, likeliest first. With no whole cover, it holds the best partial one.

    Attributes:
        board: The board.
        timed_out: Whether the time limit ended the search, so that these are the best so far.
    """

    board: Board
    _covers: tuple[Solution, ...]
    timed_out: bool = False

    @property
    def note(self) -> str:
        """What the user should be told: that the cover is partial, or that time ran out."""
        late = "The time limit ended the search, so these are the best so far." * self.timed_out
        return f"{self._covers[0].shortfall} {late}".strip()

    @overload
    def __getitem__(self, key: int) -> Solution: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[Solution, ...]: ...
    def __getitem__(self, key: int | slice) -> Solution | tuple[Solution, ...]:
        return self._covers[key]

    def __len__(self) -> int:
        return len(self._covers)

    def _table(self) -> Table:
        def words(cover: Solution, spangram: bool) -> str:
            return " ".join(strand.word for strand in cover if strand.is_spangram == spangram)

        rows = ((rank, words(cover, True), words(cover, False)) for rank, cover in enumerate(self, 1))
        return Table(["rank", "spangram", "theme_words"], rows, self.note)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'solution')}, likeliest first: {repr(self[0])[1:]}"


def solutions_as_json(covers: Sequence[Solution]) -> dict[str, Any]:
    """What `workbench strands solve --json` prints."""
    best = covers[0]
    return {
        "rules": "strands",
        "rows": best.board.rows,
        "solutions": [[strand._asdict() for strand in cover] for cover in covers],
        "is_whole": best.is_whole,
        "uncovered": best.uncovered,
    }
