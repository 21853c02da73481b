"""Doubting the tiles that may be buttons, which a game can draw just like its tiles and in line with them."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.grid import HOLE, Cell
from workbench.vision.appearances import ANY_GRID
from workbench.vision.naming import disputed
from workbench.vision.reading import Reading

# Icons such as rings, arrows, crosses, notes and houses can be read as these with no doubt at all.
_LIKE_ICONS = frozenset("ADGIJLOØQTUVX" + "АЖЛОТУФХЪ")


def with_buttons_doubted(reading: Reading) -> Reading:
    """The reading with each tile of an edge that may be buttons in doubt, as a possible hole.

    A shipped game is spared, since its shapes are known. A taught one is not: its shape may hold buttons.
    """
    if reading.game != ANY_GRID.game:
        return reading
    doubted = {cell: disputed(reading._named[cell], HOLE) for cell in _possible_buttons(reading)}
    return replace(reading, _named={**reading._named, **doubted}) if doubted else reading


def _possible_buttons(reading: Reading) -> Iterator[Cell]:
    board, unsure, (rows, columns) = reading.board, set(reading.unsure), reading.lattice.shape
    # Where most tiles are in doubt, a lack of clear letters is no sign of icons.
    is_clear = len(unsure) < len(board.cells) / 2
    # Arrows can pass for dice, so a tray is checked too. It often has one doubtful die, such as N or Z.
    is_tray = reading.evidence.dice and rows == columns and len(board.cells) == rows * columns
    for edge, opposite in _opposite_edges(rows, columns):
        tiles = set(edge).intersection(board.cells)
        # A hole that is in doubt may be a tile under a finger.
        here, there = ([cell in reading.confidence for cell in each] for each in (edge, opposite))
        sticks_out = sum(here) <= len(edge) / 2 and all(there)
        is_uneven = here not in (there, there[::-1])
        # Three true letters are often all like icons by chance.
        lengthens_a_square = len(edge) > 3 and max(rows, columns) == len(edge) + 1
        has_doubt = len(tiles & unsure - reading.covered) > (1 if is_tray else 0)
        is_like_icons = is_clear and all(board[cell] in _LIKE_ICONS for cell in tiles - unsure)
        if sticks_out or (is_like_icons and (is_uneven or lengthens_a_square or has_doubt)):
            yield from tiles - unsure if is_tray else tiles  # a doubtful die keeps its other letter


def _opposite_edges(rows: int, columns: int) -> list[tuple[list[Cell], list[Cell]]]:
    top, bottom = ([Cell(row, column) for column in range(columns)] for row in (0, rows - 1))
    left, right = ([Cell(row, column) for row in range(rows)] for column in (0, columns - 1))
    return [(top, bottom), (bottom, top), (left, right), (right, left)]
