"""Antonemo, the daily game of opposites: its lists, puzzles, solver and graphs.

A step plays a listed word made of active letters, which can be reused, and the letters of its antonym become
active. Typing the target wins, and is no step. Par is the fewest steps that win. Synonemo is the same game on
a list with "synonym" in its name. The rules are those of sherlockdoyle's game, whose list files can be read.
"""

from workbench.antonemo.game import Game
from workbench.antonemo.generator import Calendar, calendar, daily, generate
from workbench.antonemo.graph import Edge, PuzzleGraph
from workbench.antonemo.letters import iou
from workbench.antonemo.lists import LISTS, AntonymList
from workbench.antonemo.neighbourhood import Link, Neighbourhood
from workbench.antonemo.puzzle import Puzzle
from workbench.antonemo.sharing import Shared, decode
from workbench.antonemo.solver import Step, Steps, solve

__all__ = [
    "LISTS",
    "AntonymList",
    "Calendar",
    "Edge",
    "Game",
    "Link",
    "Neighbourhood",
    "Puzzle",
    "PuzzleGraph",
    "Shared",
    "Step",
    "Steps",
    "calendar",
    "daily",
    "decode",
    "generate",
    "iou",
    "solve",
]
