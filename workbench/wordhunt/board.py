"""A Word Hunt board."""

from workbench.grid.board import SHAPES, TUTORIAL_ROWS, Board, BoardLike, as_board

__all__ = ["SHAPES", "TUTORIAL_ROWS", "Board", "BoardLike", "as_board"]
