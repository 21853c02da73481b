"""Collecting and labelling tiles, training a reader on them, and using it. Only training needs torch."""

from typing import TYPE_CHECKING, Any

from workbench.core.lazy import imported
from workbench.training.extra import require_torch

if TYPE_CHECKING:
    from workbench.training.choosing import go_back, use_reader
    from workbench.training.collecting import collect
    from workbench.training.demo import demo_board, demo_tiles
    from workbench.training.evaluation import Comparison, Evaluation, compare, evaluate
    from workbench.training.mislabels import likely_mislabels
    from workbench.training.run import Run
    from workbench.training.sight import evidence, first_filters
    from workbench.training.splitting import split
    from workbench.training.tile import Tile
    from workbench.training.tileset import TileSet
    from workbench.training.trainer import train

# Each name is imported at first use, so that a command that only passes through here starts fast.
_HOMES = {
    "Comparison": "training.evaluation",
    "Evaluation": "training.evaluation",
    "Run": "training.run",
    "Tile": "training.tile",
    "TileDataset": "training.dataset",
    "TileSet": "training.tileset",
    "collect": "training.collecting",
    "compare": "training.evaluation",
    "demo_board": "training.demo",
    "demo_tiles": "training.demo",
    "evaluate": "training.evaluation",
    "evidence": "training.sight",
    "first_filters": "training.sight",
    "go_back": "training.choosing",
    "jitter": "training.dataset",
    "likely_mislabels": "training.mislabels",
    "split": "training.splitting",
    "train": "training.trainer",
    "use_reader": "training.choosing",
}

__all__ = [
    "Comparison",
    "Evaluation",
    "Run",
    "Tile",
    "TileSet",
    "collect",
    "compare",
    "demo_board",
    "demo_tiles",
    "evaluate",
    "evidence",
    "first_filters",
    "go_back",
    "likely_mislabels",
    "split",
    "train",
    "use_reader",
]


def __getattr__(name: str) -> Any:
    if _HOMES.get(name) == "training.dataset":  # these need torch, so they also stay out of `import *`
        require_torch()
    return imported(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
