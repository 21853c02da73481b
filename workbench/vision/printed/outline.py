"""Where a board ends. Headings, scores and buttons often lie in line with its rows."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from workbench.grid import Cell
from workbench.vision.printed.cells import CellPrint
from workbench.vision.printed.glyphs import NUMBER, TEXT
from workbench.vision.printed.layouts import Layout

SAME_COLOUR = 50  # the distance between two colours that a shadow or a gradient could explain


class Outline(NamedTuple):
    top: int
    left: int
    shape: tuple[int, int]


def holds_letter(tile: CellPrint, layout: Layout) -> bool:
    """Whether a cell has one letter, of about the usual size, near its centre."""
    text, chance = layout.chances(tile.main)[0]
    is_placed = max(map(abs, tile.place)) < 0.6 and 0.55 < max(tile.size) < 1.7
    return len(text) <= 2 and chance > 0.4 and is_placed


def outline_of(cells: Mapping[Cell, CellPrint], layout: Layout) -> Outline | None:
    """The rows and columns that are left when those at the edge that hold no tiles are dropped."""
    letters = {cell: tile for cell, tile in cells.items() if holds_letter(tile, layout)}
    # Any upright stroke is an I, so it is no evidence of a tile, unless it has the tiles' colours.
    plain = {cell for cell, tile in letters.items() if layout.chances(tile.main)[0][0] not in ("I", "L")}
    while len(letters) >= 4:
        (top, left), (bottom, right) = np.min(list(letters), axis=0), np.max(list(letters), axis=0)
        rows, columns = int(bottom - top + 1), int(right - left + 1)
        edges = [(0, top, columns), (0, bottom, columns), (1, left, rows), (1, right, rows)]
        # The emptiest goes first, since a stray column would make a true row seem short.
        edges.sort(
            key=lambda edge: sum(cell[edge[0]] == edge[1] for cell in plain & letters.keys()) / edge[2]
        )
        for axis, index, length in edges:
            edge = {cell for cell in letters if cell[axis] == index}
            rest = [tile for cell, tile in letters.items() if cell not in edge]
            placed = {cell for cell in edge if _is_placed_like(letters[cell], rest, layout)}
            # Strokes are left out of the comparison, since one streak in a table matches another.
            others = [letters[cell] for cell in (plain & letters.keys()) - edge]
            matching = {cell for cell in placed if has_colours_of(letters[cell], others)}
            if not (len(placed & plain) > 0.7 * length or matching & plain or len(matching) > length / 3):
                letters = {cell: tile for cell, tile in letters.items() if cell not in edge}
                break
        else:
            return Outline(int(top), int(left), (rows, columns))
    return None


def has_colours_of(tile: CellPrint, others: list[CellPrint]) -> bool:
    """Whether any of the other tiles has this one's face and ink."""
    colours = np.array([(other.face, other.ink) for other in others]).reshape(-1, 2, 3)
    return bool((np.linalg.norm(colours - (tile.face, tile.ink), axis=2) < SAME_COLOUR).all(axis=1).any())


def _is_placed_like(tile: CellPrint, others: list[CellPrint], layout: Layout) -> bool:
    if not others:
        return False
    whole, main = (layout.chances(each)[0][0] for each in (tile.whole, tile.main))
    if layout.is_dice or layout.letters == "small":
        return whole not in (TEXT, NUMBER)
    height, place = (
        np.median([other.size[1] for other in others]),
        np.median([o.place for o in others], axis=0),
    )
    return whole == main and bool(
        -0.12 < tile.size[1] - height < 0.35 and abs(tile.place - place).max() < 0.3
    )
