"""How well a reader reads labelled tiles, alone or beside another. None of this needs torch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.training.suggestions import Model, Suggestion, ask, suggestions
from workbench.training.tile import LETTERS, Tile
from workbench.training.tileset import TilesLike, labelled_tiles
from workbench.vision.reader import Answers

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

    @classmethod
    def _of(cls, tiles: Sequence[Tile], answers: Answers) -> "Evaluation":
        chances = answers.probabilities[range(len(tiles)), [LETTERS.index(str(t.letter)) for t in tiles]]
        return cls(tuple(map(Verdict, tiles, suggestions(tiles, answers), chances.tolist())))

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
    def confusion(self) -> NDArray[np.int64]:
        """How many tiles of each letter (the rows, A to Z) were read as each letter (the columns)."""
        pairs = Counter((verdict.tile.letter, verdict.read.letter) for verdict in self.verdicts)
        return np.array([[pairs[label, read] for read in LETTERS] for label in LETTERS], np.int64)

    @property
    def per_letter(self) -> dict[str, Score]:
        """The score on each letter that has tiles."""
        scores = map(Score, self.confusion.diagonal().tolist(), self.confusion.sum(axis=1).tolist())
        return {letter: score for letter, score in zip(LETTERS, scores, strict=True) if score.total}

    @property
    def marks(self) -> Score:
        """Of the tiles whose marks are labelled, how many had them all read right."""
        right = [v.read.marks == v.tile.marks for v in self.verdicts if v.tile.marks is not None]
        return Score(sum(right), len(right))

    def worst(self, limit: int = 12) -> list[Verdict]:
        """The misread tiles and then the nearest misses."""
        return sorted(self.verdicts, key=lambda verdict: (verdict.right, verdict.chance))[:limit]

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each tile."""
        import pandas as pd

        rows = [(v.tile.name, v.tile.letter, v.read.letter, v.right, v.chance) for v in self.verdicts]
        return pd.DataFrame(rows, columns=["file", "letter", "read", "right", "chance"])

    def __str__(self) -> str:
        marks = f"; marks {self.marks}" if self.marks.total else ""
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


def evaluate(tiles: TilesLike = None, model: Model | None = None) -> Evaluation:
    """Read labelled tiles with a model, or by default with the reader in use for each tile's game."""
    found = labelled_tiles(tiles)
    return Evaluation._of(found, ask(found, model))


def compare(tiles: TilesLike, new: Model, current: Model | None = None) -> Comparison:
    """A new reader beside the current one, or beside another, on the same tiles."""
    found = labelled_tiles(tiles)
    return Comparison(evaluate(found, current), evaluate(found, new))
