"""Word Hunt: the letter grid under its rules, with its own board, look and live play."""

from workbench.grid import Play, Plays
from workbench.wordhunt.board import Board
from workbench.wordhunt.game import Game
from workbench.wordhunt.solver import climb, solve, survey, total_scores

__all__ = ["Board", "Game", "Play", "Plays", "climb", "solve", "survey", "total_scores"]
