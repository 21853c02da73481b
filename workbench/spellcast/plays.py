"""A word on a board, what it scores, and lists of them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from workbench.core.wording import counted
from workbench.grid import MARKS, Board, Cell, Path, PlayList, route_of
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.spellcast.draw.results import draw_play, gems_change, word_text
from workbench.spellcast.rules import LONG_WORD, LONG_WORD_BONUS, SWAP_COST
from workbench.ui.svg import tag
from workbench.ui.table import Table, beside


@dataclass(frozen=True, repr=False)
class Play:
    """A word along a path. Where a tile has another letter, it is swapped.

    Attributes:
        board: The board, before any swap.
        word: The word.
        path: Its cells, in order.
        obscure: Whether few players know the word.
    """

    board: Board
    word: str
    path: Path
    obscure: bool = False

    @cached_property
    def score(self) -> int:
        """Its points, with every bonus."""
        return sum(value * times for value, times in self._terms) * self._word_multiplier + self._bonus

    @cached_property
    def swaps(self) -> dict[Cell, str]:
        """The new letter of each tile that changes, in the order of the path."""
        rows, laid = self.board.rows, zip(self.path, self.word, strict=True)
        return {cell: letter for cell, letter in laid if rows[cell.row][cell.column] != letter}

    @property
    def gems_gained(self) -> int:
        """The gems on the path."""
        return len(self.board.gems.intersection(self.path))

    @property
    def gems_spent(self) -> int:
        """3 for each swap."""
        return SWAP_COST * len(self.swaps)

    @property
    def breakdown(self) -> str:
        """How the score adds up: "(2 + 1×3 + 2) × 2"."""
        letters = " + ".join(f"{value}×{times}" if times > 1 else str(value) for value, times in self._terms)
        rest = f" × {self._word_multiplier}" if self._word_multiplier > 1 else ""
        rest += f" + {self._bonus}" if self._bonus else ""
        return f"({letters}){rest}" if rest else letters

    @property
    def route(self) -> str:
        """The path as people write it: "A1 B2 B1"."""
        return route_of(self.path)

    @property
    def changes(self) -> str:
        """The swaps as people write them: "B2 to Z, C1 to E"."""
        return ", ".join(f"{cell} to {letter}" for cell, letter in self.swaps.items())

    @property
    def _terms(self) -> Iterator[tuple[int, int]]:
        """Each letter's value, and its tile's multiplier."""
        marks = self.board.marks
        for cell, letter in zip(self.path, self.word, strict=True):
            times = math.prod(MARKS[name].letter for name in marks if cell in marks[name])
            yield SPELLCAST_VALUES[letter], times

    @property
    def _word_multiplier(self) -> int:
        """A mark counts once, however many of the path's tiles have it."""
        marks = self.board.marks
        return math.prod(MARKS[name].word for name in marks if not marks[name].isdisjoint(self.path))

    @property
    def _bonus(self) -> int:
        return LONG_WORD_BONUS if len(self.word) >= LONG_WORD else 0

    def __repr__(self) -> str:
        swaps = f"; swap {self.changes}" if self.swaps else ""
        return f"<{self.word}, {self.score} points: {self.route}{swaps}>"

    def _repr_html_(self) -> str:
        facts = {
            "path": self.route,
            "swaps": self.changes or "none",
            "gems": gems_change(self),
            "score": f"{self.score} = {self.breakdown}",
        }
        return beside(draw_play(self), Table([word_text(self), ""], facts.items()).to_html())


@dataclass(frozen=True, repr=False)
class Plays(PlayList[Play]):
    """Plays on one board, best first. Index it by place, by slice or by word.

    `to_pandas()` has the columns `word`, `score`, `path`, `swaps`, `gems_gained`, `gems_spent`, `breakdown`
    and `obscure`.

    Attributes:
        exact: False if the time limit ended the search, so that these are the best found until then.
    """

    exact: bool = True

    def _table(self) -> Table:
        columns = ["word", "score", "path", "swaps", "gems_gained", "gems_spent", "breakdown", "obscure"]
        rows = (
            (p.word, p.score, p.route, p.changes, p.gems_gained, p.gems_spent, p.breakdown, p.obscure)
            for p in self
        )
        return Table(columns, rows)

    def _summary(self) -> Table:
        rows = ((word_text(p), p.score, p.route, p.changes, gems_change(p), p.breakdown) for p in self)
        return Table(["word", "points", "path", "swaps", "gems", "how it adds up"], rows, self._caption, 15)

    @property
    def _caption(self) -> str:
        return counted(len(self), "play") + ("" if self.exact else ", the best so far")

    def __repr__(self) -> str:
        first = ", ".join(f"{play.word} {play.score}" for play in self[:3]) + (", …" if len(self) > 3 else "")
        return f"<{self._caption}{': ' if self else ''}{first}>"

    def _repr_html_(self) -> str:
        if not self:
            return tag(
                "p", "No word can be played." if self.exact else "No word was found in the time allowed."
            )
        return beside(draw_play(self[0]), self._summary().to_html())


def play_as_json(play: Play) -> dict[str, Any]:
    names = ("word", "score", "path", "gems_gained", "gems_spent", "breakdown", "obscure")
    return {name: getattr(play, name) for name in names} | {"swaps": list(play.swaps)}


def plays_as_json(plays: Plays) -> dict[str, Any]:
    """What `workbench spellcast solve --json` prints. The total is that of the plays listed."""
    return {
        "rules": "spellcast",
        "rows": plays.board.rows,
        "tiles": plays.board.tiles,
        "total": sum(play.score for play in plays),
        "exact": plays.exact,
        "plays": list(map(play_as_json, plays)),
    }
