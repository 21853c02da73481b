"""A word on a board, what it scores, and lists of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from workbench.core.wording import counted
from workbench.grid import Board, Cell, Path, PlayList, route_of
from workbench.spellcast.board import LETTER_VALUES
from workbench.spellcast.rules import LONG_WORD, LONG_WORD_BONUS, SWAP_COST

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Play:
    """A word along a path. Where a tile has another letter, it is swapped."""

    board: Board
    word: str
    path: Path
    obscure: bool = False

    @cached_property
    def score(self) -> int:
        letters = sum(LETTER_VALUES[letter] * _multiplier(self.board, cell) for cell, letter in self._tiles)
        return letters * (2 if self._doubled else 1) + self._bonus

    @cached_property
    def swaps(self) -> dict[Cell, str]:
        """The new letter of each tile that changes, in the order of the path."""
        rows = self.board.rows
        return {cell: letter for cell, letter in self._tiles if rows[cell.row][cell.column] != letter}

    @property
    def gems_gained(self) -> int:
        """The gems on the path."""
        return len(self.board.gems.intersection(self.path))

    @property
    def gems_spent(self) -> int:
        return SWAP_COST * len(self.swaps)

    @property
    def breakdown(self) -> str:
        """How the score adds up: "(2 + 1×3 + 2) × 2"."""
        terms = ((LETTER_VALUES[letter], _multiplier(self.board, cell)) for cell, letter in self._tiles)
        letters = " + ".join(f"{value}×{times}" if times > 1 else str(value) for value, times in terms)
        if self._doubled or self._bonus:
            letters = f"({letters})"
        return letters + (" × 2" if self._doubled else "") + (f" + {self._bonus}" if self._bonus else "")

    @property
    def route(self) -> str:
        """The path as people write it: "A1 B2 B1"."""
        return route_of(self.path)

    @property
    def changes(self) -> str:
        """The swaps as people write them: "B2 to Z, C1 to E"."""
        return ", ".join(f"{cell} to {letter}" for cell, letter in self.swaps.items())

    @property
    def _tiles(self) -> Iterator[tuple[Cell, str]]:
        return zip(self.path, self.word, strict=True)

    @property
    def _doubled(self) -> bool:
        return not self.board.x2.isdisjoint(self.path)

    @property
    def _bonus(self) -> int:
        return LONG_WORD_BONUS if len(self.word) >= LONG_WORD else 0

    def __repr__(self) -> str:
        swaps = f"; swap {self.changes}" if self.swaps else ""
        return f"<{self.word}, {self.score} points: {self.route}{swaps}>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import play_card

        return play_card(self)


@dataclass(frozen=True, repr=False)
class Plays(PlayList[Board, Play]):
    """Plays on one board, best first. Index it by place, by slice or by word."""

    exact: bool = True
    """False if the time limit ended the search, so that these are the best found until then."""

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        columns = ["word", "score", "path", "swaps", "gems_gained", "gems_spent", "breakdown", "obscure"]
        rows = [
            (p.word, p.score, p.route, p.changes, p.gems_gained, p.gems_spent, p.breakdown, p.obscure)
            for p in self
        ]
        return pd.DataFrame(rows, columns=columns)

    def __repr__(self) -> str:
        first = ", ".join(f"{play.word} {play.score}" for play in self[:3]) + (", …" if len(self) > 3 else "")
        count = counted(len(self), "play") + ("" if self.exact else ", the best so far")
        return f"<{count}{': ' if self else ''}{first}>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import plays_table

        return plays_table(self)


def _multiplier(board: Board, cell: Cell) -> int:
    return 3 if cell in board.tl else 2 if cell in board.dl else 1
