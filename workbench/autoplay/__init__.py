"""Watching and playing a live game. Only the dashboard and the commands move the mouse, so Run All can't."""

from workbench.autoplay.finder import read_screen
from workbench.desktop.doctor import doctor
from workbench.grid.onscreen.planning import Timing, plan

__all__ = ["Timing", "doctor", "plan", "read_screen"]
