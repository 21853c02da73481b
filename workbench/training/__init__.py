"""Collecting and labelling tiles, training a reader on them, and using it. Only training needs torch."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
    "choosing": "go_back use_reader",
    "collecting": "collect",
    "dataset": "TileDataset jitter",  # these need torch, so they stay out of `import *`
    "demo": "demo_board demo_tiles",
    "evaluation": "Comparison Evaluation compare evaluate",
    "mislabels": "likely_mislabels",
    "run": "Run",
    "sight": "evidence first_filters",
    "splitting": "split",
    "tile": "Tile",
    "tileset": "TileSet",
    "trainer": "train",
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
    home = next((home for home, names in _HOMES.items() if name in names.split()), None)
    if home is None:
        raise AttributeError(f"module 'workbench.training' has no attribute {name!r}")
    if home == "dataset":
        import_module("workbench.training.extra").require_torch()
    return getattr(import_module(f"workbench.training.{home}"), name)


def __dir__() -> list[str]:
    return __all__
