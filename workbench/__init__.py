"""Read, solve, play and explain word games. Each name is imported at first use, so this import is instant."""

from importlib import import_module
from typing import Any

from workbench.core.errors import InputError, NoBoardError, NoSolutionError, SetupError, WorkbenchError
from workbench.core.lazy import imported

__version__ = "0.2.0"

_GAMES = ("wordhunt", "spellcast", "strands", "hangman", "antonemo")
_PACKAGES = (*_GAMES, "autoplay", "practice", "training", "classroom")
_HOMES = {
    "AntonemoGame": "antonemo.widgets.game",
    "AntonemoGraph": "antonemo.widgets.graphs",
    "AntonemoStepper": "antonemo.widgets.stepper",
    "AntonymExplorer": "antonemo.widgets.graphs",
    "BadnessScorer": "hangman.widgets.scorer",
    "Board": "grid",
    "BoardViewer": "viewer",
    "Cell": "grid",
    "Dashboard": "autoplay.dashboard",
    "DictionaryEditor": "lexicon.editor",
    "Drill": "practice.widgets.drill",
    "EvilHostStepper": "hangman.widgets.host_stepper",
    "HangmanGame": "hangman.widgets.game",
    "HangmanStepper": "hangman.widgets.stepper",
    "Language": "lexicon",
    "Lexicon": "lexicon",
    "PracticeGame": "practice.widgets.game",
    "ProgressView": "practice.widgets.progress",
    "ReaderTrainer": "training.widgets.trainer",
    "Reading": "vision",
    "ReadingStepper": "training.widgets.stages",
    "Rules": "grid",
    "SearchStepper": "grid.widgets.search",
    "SpellCastGame": "spellcast.widgets.game",
    "SpellCastStepper": "spellcast.widgets.stepper",
    "StrandsStepper": "strands.stepper",
    "TileCollector": "training.widgets.collector",
    "TileGallery": "training.widgets.gallery",
    "TileLabeller": "training.widgets.labeller",
    "WordHuntGame": "practice.widgets.game",
    "best": "grid",
    "check": "ui.exercise",
    "climb": "grid",
    "deal": "grid",
    "grade": "classroom",
    "read_board": "vision",
    "read_results": "vision",
    "sample_picture": "vision",
    "solve": "grid",
    "survey": "grid",
    "total_scores": "grid",
}

__all__ = ["InputError", "NoBoardError", "NoSolutionError", "SetupError", "WorkbenchError"]
__all__ += [*_PACKAGES, *_HOMES]


def __getattr__(name: str) -> Any:
    if name in _PACKAGES:
        return import_module(f"workbench.{name}")
    return imported(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return sorted(__all__)
