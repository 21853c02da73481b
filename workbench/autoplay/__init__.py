"""Watching and playing a live game. Only the dashboard and the commands move the mouse, so Run All can't."""

from typing import Any

from workbench.core.lazy import imported

# Imported at first use, since every command imports this package for its `cli`.
_HOMES = {
    "Timing": "autoplay.planning",
    "doctor": "autoplay.desktop.doctor",
    "plan": "autoplay.planning",
    "read_screen": "autoplay.finder",
}

__all__ = ["Timing", "doctor", "plan", "read_screen"]


def __getattr__(name: str) -> Any:
    return imported(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
