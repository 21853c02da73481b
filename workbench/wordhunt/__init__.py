"""Word Hunt: rules, solvers and a playable game."""

from workbench.grid.board import Board
from workbench.grid.climbing import climb
from workbench.grid.game import Game
from workbench.grid.surveys import survey
from workbench.grid.totals import total_scores
from workbench.grid.words import Play, Plays
from workbench.wordhunt.solver import solve

__all__ = ["Board", "Game", "Play", "Plays", "climb", "solve", "survey", "total_scores"]
