"""Getting better at a letter grid: the rounds that you have played, and the words to learn next."""

from typing import Any

from workbench.core.lazy import imported

# Imported at first use, so that a round needs no picture reader.
_HOMES = {
    "Game": "grid.game",
    "History": "practice.rounds",
    "Round": "practice.rounds",
    "add_results": "practice.real_rounds",
    "export": "practice.records",
    "history": "practice.database",
    "what_to_learn": "practice.learning",
}

__all__ = ["Game", "History", "Round", "add_results", "export", "history", "what_to_learn"]


def __getattr__(name: str) -> Any:
    return imported(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
