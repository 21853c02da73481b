"""A round of Word Hunt."""

from workbench.grid.game import Game

__all__ = ["Game"]
