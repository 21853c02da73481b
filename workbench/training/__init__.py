"""Collecting and labelling tiles, training a reader on them, and using it.

Only `train`, `TileDataset` and `jitter` need torch, which the `train` extra brings.

A `tiles` argument is a `TileSet` or its folder, and by default the user's own set. A function that only reads
tiles takes a list of them too. A `model` is a reader's ONNX file, or a `Reader`.
"""

from typing import TYPE_CHECKING, Any

from workbench.training.choosing import forget, go_back, use_reader
from workbench.training.collecting import Collected, collect
from workbench.training.demo import DemoBoard, demo_board, demo_tiles
from workbench.training.evaluation import (
    Comparison,
    Evaluation,
    Score,
    Verdict,
    compare,
    evaluate,
)
from workbench.training.explain import Evidence, Filters, evidence, first_filters
from workbench.training.mislabels import Mislabel, likely_mislabels
from workbench.training.run import Epoch, Run
from workbench.training.suggestions import Suggestion
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet
from workbench.training.trainer import require_extra, split, train

if TYPE_CHECKING:
    from workbench.training.dataset import TileDataset as TileDataset
    from workbench.training.dataset import jitter as jitter

__all__ = [
    "Collected",
    "Comparison",
    "DemoBoard",
    "Epoch",
    "Evaluation",
    "Evidence",
    "Filters",
    "Mislabel",
    "Run",
    "Score",
    "Suggestion",
    "Tile",
    "TileSet",
    "Verdict",
    "collect",
    "compare",
    "demo_board",
    "demo_tiles",
    "evaluate",
    "evidence",
    "first_filters",
    "forget",
    "go_back",
    "likely_mislabels",
    "split",
    "train",
    "use_reader",
]


def __getattr__(name: str) -> Any:
    """Two public names need torch, so they are imported at first use, and `import *` leaves them out."""
    if name not in ("TileDataset", "jitter"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra()
    from workbench.training import dataset

    return getattr(dataset, name)
