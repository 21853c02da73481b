"""Getting better at a letter grid: the rounds that you have played, and the words to learn next."""

from importlib import import_module
from typing import Any

# Imported at first use, since every command imports this package for its `cli`.
_HOMES = {
    "Game": "grid.game",
    "History": "practice.progress",
    "Round": "grid.history",
    "add_results": "practice.real_rounds",
    "history": "practice.progress",
    "what_to_learn": "practice.learning",
}

__all__ = ["Game", "History", "Round", "add_results", "history", "what_to_learn"]


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"workbench.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
