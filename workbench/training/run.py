"""What a training run leaves: its reader, its curves and its diagnostics."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.training.charts import draw_run
from workbench.training.choosing import adopt
from workbench.training.evaluation import Comparison
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet
from workbench.training.trial import Trial, try_reader
from workbench.ui.table import Table, Tabular
from workbench.vision.profiles import game_name


class Epoch(NamedTuple):
    """How well the network read letters after one epoch.

    Attributes:
        number: From 1; epoch 0 is the network before training.
        loss: The cross-entropy on a sample of the training tiles.
        accuracy: The share of those that it read right.
        validation_loss: The cross-entropy on the validation tiles.
        validation_accuracy: The share of those that it read right.
    """

    number: int
    loss: float
    accuracy: float
    validation_loss: float
    validation_accuracy: float


OnEpoch = Callable[[Sequence[Epoch], int], None]
"""Told the epochs so far, and how many are planned."""


@dataclass(frozen=True, eq=False, repr=False)
class Run(Tabular):
    """A trained reader. It shows its curves, and how it compares with the reader that was in use.

    `to_pandas` has a row for each `epoch`: `loss`, `accuracy`, `validation_loss` and `validation_accuracy`.

    Attributes:
        model: The reader's ONNX file. To move it, take the JSON file beside it too.
        epochs: Each epoch's measures, from before training.
        best: The epoch whose weights were kept.
        training: The tiles that it learned from.
        validation: The tiles that were held out.
        renamed: The rendered letters that were taught by your name for them, as in `{"E": "T"}`.
        planned: The number of epochs that were asked for.
        trial: Your game's boards, read as they were and with this reader. Its `summary` says what changes.
    """

    model: Path
    epochs: tuple[Epoch, ...]
    best: Epoch
    training: tuple[Tile, ...]
    validation: tuple[Tile, ...]
    renamed: dict[str, str]
    planned: int
    trial: Trial

    @property
    def comparison(self) -> Comparison | None:
        """What `read_board` gave, beside what it gives with this reader, on its game's validation tiles.

        Where none could be spared, it is on the training tiles. It is None if you had no tiles.
        """
        return self.trial.comparison

    @property
    def stopped(self) -> bool:
        """Whether the run was stopped early."""
        return self.epochs[-1].number < self.planned

    @property
    def validation_accuracy(self) -> float:
        """That of the best epoch. It is a little high, as the same tiles chose that epoch."""
        return self.best.validation_accuracy

    @property
    def game(self) -> str | None:
        """The game that most of its tiles are from."""
        return commonest_game([*self.training, *self.validation])

    def use(self, game: str | None = None, *, rules: StrPath | None = None, force: bool = False) -> Path:
        """Make this the reader for a game, by default its tiles' own, as `use_reader` does."""
        if not (game := game or self.game):
            raise InputError(
                "These tiles don't say which game they are from.", "Name it, as in use('wordhunt')."
            )
        tiles = TileSet(self.training[0].path.parents[1] if self.training else None)
        if not force:
            try_reader(self.model, game_name(game), tiles.labelled, self.validation).refuse_if_worse()
        return adopt(self.model, game, tiles, rules)

    def _table(self) -> Table:
        return Table(["epoch", *Epoch._fields[1:]], self.epochs)

    def __str__(self) -> str:
        held_out = (
            f"{len(self.validation):,} held-out tiles"
            if self.validation
            else "rendered tiles, as there were too few of yours to hold any out"
        )
        kept = f"Kept epoch {self.best.number} of {self.planned}"
        if self.stopped:
            kept = (
                f"Stopped after epoch {self.epochs[-1].number} of {self.planned}, and kept {self.best.number}"
            )
        names = ", ".join(f"{letter} as {name}" for letter, name in self.renamed.items())
        result = f"{kept}: the network alone is {self.validation_accuracy:.1%} right on {held_out}."
        return f"{result} Your labels teach {names}." if names else result

    def __repr__(self) -> str:
        return f"<Run: {self.validation_accuracy:.1%} at epoch {self.best.number}>"

    def _repr_svg_(self) -> str:
        return str(draw_run(self))


def commonest_game(tiles: Sequence[Tile]) -> str | None:
    games = Counter(tile.game for tile in tiles if tile.game)
    return min(games, key=lambda game: (-games[game], game), default=None)
