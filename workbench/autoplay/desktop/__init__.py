"""The screen, the mouse and the Esc key, on macOS, Windows and X11. Nothing here knows of any game."""

from workbench.autoplay.desktop.geometry import Capture, Pixel, Point, Region
from workbench.autoplay.desktop.screen import Screen, capture, why_no_screen

__all__ = ["Capture", "Pixel", "Point", "Region", "Screen", "capture", "why_no_screen"]
