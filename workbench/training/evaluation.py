"""What a reader makes of a set's tiles, and how well it reads the labelled ones, alone or beside another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import StrPath
from workbench.training.charts import draw_comparison, draw_evaluation
from workbench.training.labels import in_order
from workbench.training.suggestions import Suggestion, suggestions
from workbench.training.tile import Tile
from workbench.training.tileset import TilesLike, labelled_tiles
from workbench.ui.table import Table, Tabular
from workbench.vision import Reader

if TYPE_CHECKING:
    from torch import nn

Model = StrPath | Reader
ModelOrModule: TypeAlias = "Model | nn.Module"

_MISREADS_LISTED = 10


class Verdict(NamedTuple):
    """How one labelled tile was read.

    Attributes:
        tile: The tile, whose label is `tile.letter`.
        read: What it was read as.
        chance: The probability that the reader gave to its label.
    """

    tile: Tile
    read: Suggestion
    chance: float

    @property
    def right(self) -> bool:
        """Whether its letter was read right."""
        return self.read.letter == self.tile.letter

    @property
    def exact(self) -> bool:
        """Whether its marks were read right too, if they are labelled."""
        return self.right and (
            self.tile.marks == self.read.marks or None in (self.tile.marks, self.read.marks)
        )

    def fields(self) -> dict[str, object]:
        """Its row in the evaluation's table, by column."""
        tile, read = self.tile, self.read
        return {
            "file": tile.name,
            "letter": tile.letter,
            "read": read.letter,
            "right": self.right,
            "chance": self.chance,
            "runner_up": read.runner_up,
            "board": tile.board,
            "cell": tile.cell and tile.cell.name,
        }


class Score(NamedTuple):
    """How many were `correct`, of a `total`."""

    correct: int
    total: int

    @property
    def accuracy(self) -> float:
        """The share that were correct, from 0 to 1."""
        return self.correct / self.total if self.total else 0.0

    def __str__(self) -> str:
        return f"{self.correct:,} of {self.total:,} ({self.accuracy:.1%})"


@dataclass(frozen=True, eq=False, repr=False)
class Evaluation(Tabular):
    """How a reader reads some labelled tiles. It shows accuracy by letter, confusions and the worst tiles.

    `to_pandas` has a row for each tile: `file`, `letter`, `read`, `right`, `chance`, `runner_up`, `board` and
    `cell`. `to_text` lists the ten worst misreads.

    Attributes:
        verdicts: One for each tile.
    """

    verdicts: tuple[Verdict, ...]

    @property
    def total(self) -> int:
        """The number of tiles."""
        return len(self.verdicts)

    @property
    def correct(self) -> int:
        """The number whose letter was read right."""
        return int(self.confusion.trace())

    @property
    def accuracy(self) -> float:
        """The share whose letter was read right, from 0 to 1."""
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
        right = [
            v.read.marks == v.tile.marks for v in self.verdicts if None not in (v.tile.marks, v.read.marks)
        ]
        return Score(sum(right), len(right))

    @property
    def boards(self) -> Score:
        """Of the boards that the tiles are from, how many had every letter and mark read right."""
        boards = {verdict.tile.board for verdict in self.verdicts} - {None}
        return Score(len(boards - {v.tile.board for v in self.verdicts if not v.exact}), len(boards))

    def worst(self, limit: int = 12) -> list[Verdict]:
        """The misread tiles and then the nearest misses."""
        return sorted(self.verdicts, key=lambda verdict: (verdict.right, verdict.chance))[:limit]

    def _table(self) -> Table:
        rows = [verdict.fields() for verdict in self.verdicts]
        return Table(list(rows[0]), (tuple(row.values()) for row in rows))

    def _summary(self) -> Table:
        misread = (verdict for verdict in self.worst(_MISREADS_LISTED) if not verdict.right)
        rows = (
            (tile.name, read.letter, f"{read.confidence:.0%}", read.runner_up, tile.board, tile.cell)
            for tile, read, _ in misread
        )
        return Table(["Worst tiles", "Read as", "Confidence", "Runner-up", "Board", "Cell"], rows)

    def __str__(self) -> str:
        letters = Score(self.correct, self.total)
        has_marks = self.marks.total and any(v.tile.marks or v.read.marks for v in self.verdicts)
        return f"{letters}; marks {self.marks}" if has_marks else str(letters)

    def __repr__(self) -> str:
        return f"<Evaluation: {self}>"

    def _repr_svg_(self) -> str:
        return str(draw_evaluation(self))


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Tabular):
    """Two readers on the same tiles.

    `to_pandas` has a row for each `letter`: its number of `tiles`, and the `current` and `new` accuracy.

    Attributes:
        current: The evaluation of the reader that is compared against.
        new: That of the new reader.
    """

    current: Evaluation
    new: Evaluation

    @property
    def mended(self) -> list[Tile]:
        """The tiles that only the new reader gets right, with their marks."""
        return [new.tile for old, new in self._pairs if new.exact and not old.exact]

    @property
    def broken(self) -> list[Tile]:
        """The tiles that only the current reader gets right, with their marks."""
        return [new.tile for old, new in self._pairs if old.exact and not new.exact]

    @property
    def changes(self) -> list[tuple[Verdict, Verdict]]:
        """How each broken tile, and then each mended one, is read by the current reader and by the new."""
        return sorted(
            (pair for pair in self._pairs if pair[0].exact != pair[1].exact), key=lambda p: p[1].exact
        )

    @property
    def _pairs(self) -> list[tuple[Verdict, Verdict]]:
        return list(zip(self.current.verdicts, self.new.verdicts, strict=True))

    def _table(self) -> Table:
        before, after = self.current.per_letter, self.new.per_letter
        rows = ((letter, new.total, before[letter].accuracy, new.accuracy) for letter, new in after.items())
        return Table(["letter", "tiles", "current", "new"], rows)

    def __repr__(self) -> str:
        return f"<Comparison: current {self.current}, new {self.new}>"

    def _repr_svg_(self) -> str:
        return str(draw_comparison(self))


def evaluate(tiles: TilesLike = None, model: "ModelOrModule | None" = None) -> Evaluation:
    """Read labelled tiles, and see which are read right.

    Args:
        tiles: A set, its folder or a list of tiles; by default, your own set.
        model: A reader, its file or a torch module. By default, each tile is as `read_board` gives it.

    Examples:
        >>> tiles, reading = wb.training.TileSet("checked"), wb.read_board(wb.sample_picture())
        >>> _ = tiles.add_reading(reading, reading.board)
        >>> wb.training.evaluate(tiles).accuracy
        1.0
    """
    found = labelled_tiles(tiles)
    return judged(found, suggestions(found, None if model is None else _as_reader(model, found)))


def compare(tiles: TilesLike, new: ModelOrModule, current: "ModelOrModule | None" = None) -> Comparison:
    """Evaluate two readers on the same tiles.

    Args:
        tiles: A set, its folder or a list of tiles.
        new: A reader, its file or a torch module.
        current: The same; by default, the tiles are read as `read_board` reads them.
    """
    found = labelled_tiles(tiles)
    return Comparison(evaluate(found, current), evaluate(found, new))


def judged(tiles: Sequence[Tile], reads: Sequence[Suggestion]) -> Evaluation:
    return Evaluation(
        tuple(Verdict(t, read, read.label_chance) for t, read in zip(tiles, reads, strict=True))
    )


def _as_reader(model: ModelOrModule, tiles: Sequence[Tile]) -> Reader:
    if not hasattr(model, "state_dict"):
        return Reader.load(model)
    from workbench.training.network import ModuleReader

    return ModuleReader(cast("nn.Module", model), tiles)
