"""Doubting the tiles that may be buttons, which a game can draw just like its tiles and in line with them."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.grid import HOLE, Cell
from workbench.vision.naming import disputed
from workbench.vision.reading import Reading

# Icons such as rings, arrows, crosses, notes and houses can be read as these with no doubt at all.
_LIKE_ICONS = frozenset("ADGIJLOØTUVX" + "АЖЛОТУФХЪ")


def with_buttons_doubted(reading: Reading) -> Reading:
    """The reading with a flag, and the offer of a hole, on each tile of an edge that may be buttons."""
    doubted = {cell: disputed(reading._named[cell], HOLE) for cell in _possible_buttons(reading)}
    return replace(reading, _named={**reading._named, **doubted}) if doubted else reading


def _possible_buttons(reading: Reading) -> Iterator[Cell]:
    board, unsure = reading.board, set(reading.unsure)
    is_legible = len(unsure) < len(reading.confidence) / 2  # or else a doubt is no sign of an icon
    for edge, opposite in _opposite_edges(*reading.lattice.shape):
        tiles = [cell for cell in edge if board[cell] != HOLE]
        here, there = ([board[cell] != HOLE for cell in each] for each in (edge, opposite))
        sticks_out = len(tiles) <= len(edge) / 2 and all(there)
        is_odd = here not in (there, there[::-1]) or unsure.intersection(edge) - reading.covered
        has_true_letter = any(board[cell] not in _LIKE_ICONS for cell in set(tiles) - unsure)
        if sticks_out or (is_legible and is_odd and not has_true_letter):
            yield from tiles


def _opposite_edges(rows: int, columns: int) -> list[tuple[list[Cell], list[Cell]]]:
    top, bottom = ([Cell(row, column) for column in range(columns)] for row in (0, rows - 1))
    left, right = ([Cell(row, column) for row in range(rows)] for column in (0, columns - 1))
    return [(top, bottom), (bottom, top), (left, right), (right, left)]
