"""Where a board ends. Headings, scores and buttons often lie in line with its rows."""

from collections.abc import Iterable, Mapping
from itertools import product, starmap
from typing import NamedTuple

import numpy as np

from workbench.grid import Cell
from workbench.vision.naming import SURE
from workbench.vision.printed.cells import CellPrint, look_closer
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


def covered_cells(cells: Mapping[Cell, CellPrint], letters: Iterable[CellPrint]) -> set[Cell]:
    """The cells with far more of another colour than these letters have, as from a line or a finger."""
    usual = np.median([tile.foreign for tile in letters] or [0])
    return {cell for cell, tile in cells.items() if tile.foreign > 0.05 + 3 * usual}


def outline_of(cells: Mapping[Cell, CellPrint], layout: Layout) -> Outline | None:
    """The rows and columns that are left when those at the edge that hold no tiles are dropped."""
    letters = {cell: tile for cell, tile in cells.items() if holds_letter(tile, layout)}
    plain = {cell for cell, tile in letters.items() if _is_plain(tile, layout)}
    # A traced line may spoil all the letters of an edge, but shows where its tiles are.
    centred = {cell: tile for cell, tile in cells.items() if max(map(abs, tile.place)) < 0.4}
    traced = set() if layout.is_dice else covered_cells(centred, letters.values())
    while len(letters) >= 4:
        (top, left), (bottom, right) = (end([*letters, *traced], axis=0) for end in (np.min, np.max))
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        sides = (rows[:1], columns), (rows[-1:], columns), (rows, columns[:1]), (rows, columns[-1:])
        edges = [{cell: cells[cell] for cell in starmap(Cell, product(*side))} for side in sides]
        # The emptiest goes first, since a stray column would make a true row seem short.
        for edge in sorted(edges, key=lambda edge: len(edge.keys() & plain & letters.keys()) / len(edge)):
            rest = {cell: tile for cell, tile in letters.items() if cell not in edge}
            if not _holds_tiles(edge, list(rest.values()), traced, layout):
                letters, traced = rest, traced - edge.keys()
                break
        else:
            return Outline(int(top), int(left), (len(rows), len(columns)))
    return None


def _is_plain(tile: CellPrint, layout: Layout) -> bool:
    """Any upright stroke is an I, so it is no evidence of a tile, unless it has the tiles' colours."""
    return layout.chances(tile.main)[0][0] not in ("I", "L")


def _is_clear(tile: CellPrint, layout: Layout) -> bool:
    return _is_plain(tile, layout) and layout.chances(tile.main)[0][1] > SURE


def _holds_tiles(
    edge: Mapping[Cell, CellPrint], rest: list[CellPrint], traced: set[Cell], layout: Layout
) -> bool:
    """Whether the cells along an edge belong with the rest of the letters."""

    def placed(tiles: Iterable[CellPrint]) -> list[CellPrint]:
        return [tile for tile in tiles if holds_letter(tile, layout) and _is_placed_like(tile, rest, layout)]

    letters = placed(edge.values())
    plain = [tile for tile in letters if _is_plain(tile, layout)]
    if len(plain) > (0.5 if layout.is_dice else 0.7) * len(edge):  # no writing lies beside a tray
        return True
    # Strokes are left out of the comparison, since one streak in a table matches another.
    others = [tile for tile in rest if _is_plain(tile, layout)]
    if sum(has_colours_of(tile, others) for tile in letters) > len(edge) / 3:
        return True
    # An icon is at best a doubtful letter, with nothing across it to explain the doubt.
    has_letter = any(tile.is_crossed or _is_clear(tile, layout) for tile in plain)
    if has_letter and any(has_colours_of(tile, others) for tile in plain):
        return True
    # A line along the edge is plain to see on a screen. In a photo, a letter must show up under it.
    crossed = {cell: tile for cell, tile in edge.items() if tile.is_crossed and has_colours_of(tile, others)}
    if len(crossed.keys() & traced) > len(edge) / 2:
        return True
    return len(crossed) > len(edge) / 2 and any(
        _is_clear(tile, layout) for tile in placed(look_closer(crossed).values())
    )


def has_colours_of(tile: CellPrint, others: list[CellPrint]) -> bool:
    """Whether any of the other tiles has this one's face and ink."""
    colours = np.array([(other.face, other.ink) for other in others]).reshape(-1, 2, 3)
    return bool((np.linalg.norm(colours - (tile.face, tile.ink), axis=2) < SAME_COLOUR).all(axis=1).any())


def _is_placed_like(tile: CellPrint, others: list[CellPrint], layout: Layout) -> bool:
    if not others:
        return False
    whole, main = (layout.chances(each)[0][0] for each in (tile.whole, tile.main))
    if layout.letters == "small":
        return whole not in (TEXT, NUMBER)
    aside = abs(tile.place - np.median([other.place for other in others], axis=0)).max()
    if layout.is_dice:
        return whole not in (TEXT, NUMBER) and bool(aside < 0.35)
    # A heading is taller than the tiles' letters, but so is one with a tail, an accent or a line.
    most = 0.35 if main in ("J", "Q", "QU") or tile.parts > 1 or tile.is_crossed else 0.25
    taller = tile.size[1] - np.median([other.size[1] for other in others])
    return whole == main and bool(-0.12 < taller < most and aside < 0.3)
