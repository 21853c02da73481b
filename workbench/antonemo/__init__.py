"""Antonemo, the daily game of opposites: its lists, puzzles, solver and graphs."""

from workbench.antonemo.game import Game
from workbench.antonemo.generator import daily, generate
from workbench.antonemo.letters import iou
from workbench.antonemo.lists import LISTS, AntonymList
from workbench.antonemo.puzzle import Puzzle
from workbench.antonemo.sharing import decode
from workbench.antonemo.solution import solve
from workbench.antonemo.survey import calendar

__all__ = [
    "LISTS",
    "AntonymList",
    "Game",
    "Puzzle",
    "calendar",
    "daily",
    "decode",
    "generate",
    "iou",
    "solve",
]
