"""Watching and playing a live game. Only the dashboard and the commands move the mouse, so Run All can't."""

from workbench.autoplay.lookout import read_screen
from workbench.desktop.doctor import doctor
from workbench.wordhunt.planning import Timing, plan

__all__ = ["Timing", "doctor", "plan", "read_screen"]
