"""Getting better at a letter grid: the rounds that you have played, and the words to learn next."""

from typing import Any

from workbench.core.lazy import imported

# Imported at first use, since every command imports this package for its `cli`.
_HOMES = {
    "Game": "grid.game",
    "History": "practice.progress",
    "Round": "practice.rounds",
    "add_results": "practice.real_rounds",
    "history": "practice.progress",
    "what_to_learn": "practice.learning",
}

__all__ = ["Game", "History", "Round", "add_results", "history", "what_to_learn"]


def __getattr__(name: str) -> Any:
    return imported(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
