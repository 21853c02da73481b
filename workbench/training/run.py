"""What a training run leaves: its reader, its curves and its diagnostics."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.core.errors import InputError
from workbench.training.choosing import use_reader
from workbench.training.evaluation import Comparison
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet

if TYPE_CHECKING:
    import pandas as pd


class Epoch(NamedTuple):
    """The loss on letters and the share of them read right. Epoch 0 is the network before training."""

    number: int
    loss: float
    accuracy: float
    validation_loss: float
    validation_accuracy: float


OnEpoch = Callable[[Sequence[Epoch], int], None]
"""Told the epochs so far, and how many are planned."""


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """A trained reader, whose file is `model`. It holds the weights of the `best` of its `epochs`,
    of which `planned` were asked for.

    `comparison` sets it beside the reader that was in use, on the validation tiles; or, where none could be
    spared, on the training tiles. `renamed` has the rendered letters that took the user's name for them.
    """

    model: Path
    epochs: tuple[Epoch, ...]
    best: Epoch
    stopped: bool
    training: tuple[Tile, ...]
    validation: tuple[Tile, ...]
    renamed: dict[str, str]
    comparison: Comparison | None
    planned: int

    @property
    def validation_accuracy(self) -> float:
        return self.best.validation_accuracy

    @property
    def game(self) -> str | None:
        """The game that most of its tiles are from."""
        games = Counter(tile.game for tile in self.training if tile.game)
        return games.most_common(1)[0][0] if games else None

    def use(self, game: str | None = None) -> Path:
        """Make this the reader for a game, by default its tiles' own. A new game gets a profile."""
        if not (game := game or self.game):
            raise InputError(
                "These tiles don't say which game they are from.", "Name it, as in use('wordhunt')."
            )
        return use_reader(
            self.model, game, TileSet(self.training[0].path.parents[1]) if self.training else None
        )

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each epoch."""
        import pandas as pd

        return pd.DataFrame(self.epochs).rename(columns={"number": "epoch"})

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
        result = f"{kept}: {self.validation_accuracy:.1%} right on {held_out}."
        return f"{result} Your labels teach {names}." if names else result

    def __repr__(self) -> str:
        return f"<Run: {self.validation_accuracy:.1%} at epoch {self.best.number}>"

    def _repr_svg_(self) -> str:
        from workbench.training.draw.curves import draw_run

        return str(draw_run(self))
