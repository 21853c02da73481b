"""Watching and playing a live game. Only the dashboard and the commands move the mouse, so Run All can't."""

from importlib import import_module
from typing import Any

# Imported at first use, since every command imports this package for its `cli`.
_HOMES = {
    "Timing": "grid.onscreen.planning",
    "doctor": "desktop.doctor",
    "plan": "grid.onscreen.planning",
    "read_screen": "autoplay.finder",
}

__all__ = ["Timing", "doctor", "plan", "read_screen"]


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"workbench.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
