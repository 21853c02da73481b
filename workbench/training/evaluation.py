"""How well a reader reads labelled tiles, alone or beside another."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.training.labels import in_order
from workbench.training.suggestions import ModelOrModule, Suggestion, suggestions
from workbench.training.tile import Tile
from workbench.training.tileset import TilesLike, labelled_tiles

if TYPE_CHECKING:
    import pandas as pd


class Verdict(NamedTuple):
    """What a tile was read as, and the chance that the reader gave to its label."""

    tile: Tile
    read: Suggestion
    chance: float

    @property
    def right(self) -> bool:
        return self.read.letter == self.tile.letter

    def fields(self) -> dict[str, object]:
        """Its row in a table of errors."""
        tile, read = self.tile, self.read
        outcome = {
            "read": read.letter,
            "right": self.right,
            "chance": self.chance,
            "runner_up": read.runner_up,
        }
        place = {"board": tile.board, "cell": tile.cell and tile.cell.name}
        return {"file": tile.name, "letter": tile.letter} | outcome | place


class Score(NamedTuple):
    correct: int
    total: int

    @property
    def accuracy(self) -> float:
        return self.correct / self.total if self.total else 0.0

    def __str__(self) -> str:
        return f"{self.correct:,} of {self.total:,} ({self.accuracy:.1%})"


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation:
    """A reader's verdict on each of some labelled tiles."""

    verdicts: tuple[Verdict, ...]

    @property
    def total(self) -> int:
        return len(self.verdicts)

    @property
    def correct(self) -> int:
        return int(self.confusion.trace())

    @property
    def accuracy(self) -> float:
        return self.correct / self.total

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """A to Z, and then any other tiles that are among the labels or were read."""
        return in_order(letter for v in self.verdicts for letter in (v.tile.letter, v.read.letter))

    @cached_property
    def confusion(self) -> NDArray[np.int64]:
        """How many tiles of each of `letters` (the rows) were read as each (the columns)."""
        pairs = Counter((verdict.tile.letter, verdict.read.letter) for verdict in self.verdicts)
        return np.array([[pairs[label, read] for read in self.letters] for label in self.letters], np.int64)

    @property
    def per_letter(self) -> dict[str, Score]:
        """The score on each letter that has tiles."""
        scores = map(Score, self.confusion.diagonal().tolist(), self.confusion.sum(axis=1).tolist())
        return {letter: score for letter, score in zip(self.letters, scores, strict=True) if score.total}

    @property
    def marks(self) -> Score:
        """Of the tiles whose marks are labelled, how many had them all read right."""
        right = [v.read.marks == v.tile.marks for v in self.verdicts if v.tile.marks is not None]
        return Score(sum(right), len(right))

    def worst(self, limit: int = 12) -> list[Verdict]:
        """The misread tiles and then the nearest misses."""
        return sorted(self.verdicts, key=lambda verdict: (verdict.right, verdict.chance))[:limit]

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each tile, with the runner-up, and the board and cell that it came from."""
        import pandas as pd

        return pd.DataFrame([verdict.fields() for verdict in self.verdicts])

    def __str__(self) -> str:
        marks = (
            f"; marks {self.marks}"
            if any(v.tile.marks or v.read.marks for v in self.verdicts) and self.marks.total
            else ""
        )
        return f"{Score(self.correct, self.total)}{marks}"

    def __repr__(self) -> str:
        return f"<Evaluation: {self}>"

    def _repr_svg_(self) -> str:
        from workbench.training.draw.diagnostics import draw_evaluation

        return str(draw_evaluation(self))


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """Two readers on the same tiles."""

    current: Evaluation
    new: Evaluation

    @property
    def mended(self) -> list[Tile]:
        """The tiles that only the new reader gets right."""
        return [new.tile for old, new in self._pairs if new.right and not old.right]

    @property
    def broken(self) -> list[Tile]:
        """The tiles that only the current reader gets right."""
        return [new.tile for old, new in self._pairs if old.right and not new.right]

    @property
    def _pairs(self) -> list[tuple[Verdict, Verdict]]:
        return list(zip(self.current.verdicts, self.new.verdicts, strict=True))

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each letter, with each reader's accuracy."""
        import pandas as pd

        before = self.current.per_letter
        rows = [(k, s.total, before[k].accuracy, s.accuracy) for k, s in self.new.per_letter.items()]
        return pd.DataFrame(rows, columns=["letter", "tiles", "current", "new"])

    def __repr__(self) -> str:
        return f"<Comparison: current {self.current}, new {self.new}>"

    def _repr_svg_(self) -> str:
        from workbench.training.draw.diagnostics import draw_comparison

        return str(draw_comparison(self))


def evaluate(tiles: TilesLike = None, model: "ModelOrModule | None" = None) -> Evaluation:
    """Read labelled tiles with a reader, its file or a torch module; by default, with each game's reader.

    >>> tiles, reading = wb.training.TileSet(), wb.read_board("screenshot.png")
    >>> _ = tiles.add_reading(reading, reading.board)
    >>> wb.training.evaluate(tiles).accuracy
    1.0
    """
    found = labelled_tiles(tiles)
    pairs = zip(found, suggestions(found, model), strict=True)
    return Evaluation(tuple(Verdict(tile, read, read.label_chance) for tile, read in pairs))


def compare(tiles: TilesLike, new: ModelOrModule, current: "ModelOrModule | None" = None) -> Comparison:
    """A new reader beside the current one, or beside another, on the same tiles."""
    found = labelled_tiles(tiles)
    return Comparison(evaluate(found, current), evaluate(found, new))
