"""What the picture reader needs to know of a game, and what it assumes of any other letter grid.

Each game that can be read has an `appearance.py`, which holds an `APPEARANCE`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.errors import NoBoardError
from workbench.grid import BONUSES, Board, Cell
from workbench.grid.tile import HOLE, only_first, only_last

Shape = tuple[str, ...]
"""Rows of `#`, with `.` for a hole."""

Tiles = Sequence[Sequence[str]]
Marked = Mapping[str, frozenset[Cell]]
"""The cells that have each mark: dl, tl, dw, tw, x2, gem and frozen."""

Colour = NDArray[np.floating[Any]]

TextReader = Callable[[Sequence[NDArray[np.uint8]]], Sequence[tuple[str, float]]]
"""From grey pictures of one line each, dark on white, to each one's text in capitals and its confidence."""


@dataclass(frozen=True)
class Appearance:
    game: str
    make_board: Callable[[Tiles, Marked], Any]
    shapes: tuple[Shape, ...] = ()
    """The boards that the tile reader looks for. A game with none is found by its letters."""
    marks: tuple[str, ...] = ()
    """The tile reader's questions, beside the letter, that matter in this game."""
    cell_lists: tuple[str, ...] = ()
    """The fields of its board that list marked cells."""
    values: Mapping[str, int] = field(default_factory=dict, compare=False)
    """The number that is printed in the corner of each letter's tile."""
    mimics: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Rare letters that are always flagged, each with the common one that a pointer turns into it."""
    reach: float = 0.25
    """How far from a tile's centre its letter and marks lie, in tile pitches."""
    rules: str | None = None
    has_colours: Callable[[Colour, Colour], bool] = lambda face, gap: True
    """Whether the game's tiles, and the gaps between them, could have these RGB colours."""
    solves_any_grid: bool = False
    """Whether its solver takes another game's board, with a note."""
    tutorial: tuple[str, ...] = ()
    """The rows of a board on its start screen, which is no game."""
    other_screen: Callable[[NDArray[np.uint8], str], NoBoardError | None] = lambda picture, name: None
    """Given a picture and its name, the error for a screen of this game that has no board."""
    read_results: Callable[[NDArray[np.uint8], TextReader, str], Any] | None = None
    """Given a picture, a text reader and the picture's name, what the game's results screen says."""


def guess_rules(tiles: Sequence[str], shape: tuple[int, int], has_badges: bool, number_side: int) -> str:
    """The likeliest preset for a grid of an unknown game.

    `number_side` is -1 or 1 if the tiles have their values in a left or a right corner, and otherwise 0.
    """
    if has_badges:
        return "ruzzle"
    if number_side < 0 or any("/" in tile or only_first(tile) or only_last(tile) for tile in tiles):
        return "wordament"
    if number_side and shape == (4, 4):
        return "ruzzle"
    is_full = HOLE not in tiles and len(tiles) == shape[0] * shape[1]
    return {(4, 4): "boggle", (5, 5): "bigboggle"}.get(shape, "count") if is_full else "count"


def _board(tiles: Tiles, marked: Marked) -> Board:
    return Board(tuple(map(tuple, tiles)), *(marked[bonus] for bonus in BONUSES))


APPEARANCE = Appearance("grid", _board, cell_lists=tuple(BONUSES))
