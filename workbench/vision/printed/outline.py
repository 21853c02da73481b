"""Where a board ends. Headings, scores and buttons often lie in line with its rows."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from workbench.grid import Cell
from workbench.vision.naming import SURE
from workbench.vision.printed.cells import CellPrint, look_closer
from workbench.vision.printed.glyphs import NUMBER, TEXT
from workbench.vision.printed.layouts import Layout

SAME_COLOUR = 50  # the distance between two colours that a shadow or a gradient could explain
_TAILED = ("J", "Q", "QU", "Д", "Ц", "Щ")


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
    strokes = {cell for cell, tile in letters.items() if _is_stroke(tile, layout)}
    # A traced line may spoil all the letters of an edge. But it is narrow, and leaves them where they are.
    in_line = {
        c: tile for c, tile in cells.items() if tile.foreign < 0.35 and max(map(abs, tile.place)) < 0.4
    }
    covered = set() if layout.is_dice else covered_cells(in_line, letters.values())
    while len(letters) >= 4:
        found = [*letters, *covered]
        (top, left), (bottom, right) = np.min(found, axis=0), np.max(found, axis=0)
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        edges = [{Cell(row, column) for column in columns} for row in (rows[0], rows[-1])]
        edges += [{Cell(row, column) for row in rows} for column in (columns[0], columns[-1])]
        # The emptiest goes first, since a stray column would make a true row seem short.
        for edge in sorted(edges, key=lambda edge: len((edge & letters.keys()) - strokes) / len(edge)):
            rest = {cell: tile for cell, tile in letters.items() if cell not in edge}
            if not _holds_tiles({cell: cells[cell] for cell in edge}, list(rest.values()), covered, layout):
                letters, covered = rest, covered - edge
                break
        else:
            return Outline(int(top), int(left), (len(rows), len(columns)))
    return None


def _is_stroke(tile: CellPrint, layout: Layout) -> bool:
    """Any upright stroke is an I, so it is no evidence of a tile, unless it has the tiles' colours."""
    return layout.chances(tile.main)[0][0] in ("I", "L")


def _is_sure_letter(tile: CellPrint, layout: Layout) -> bool:
    return (
        holds_letter(tile, layout) and not _is_stroke(tile, layout) and layout.chances(tile.main)[0][1] > SURE
    )


def _holds_tiles(
    edge: Mapping[Cell, CellPrint], rest: list[CellPrint], covered: set[Cell], layout: Layout
) -> bool:
    """Whether the cells along an edge belong with the rest of the letters."""
    placed = [tile for tile in edge.values() if _is_placed_like(tile, rest, layout)]
    letters = [tile for tile in placed if not _is_stroke(tile, layout)]
    if len(letters) > (0.5 if layout.is_dice else 0.7) * len(edge):  # no writing lies beside a tray
        return True

    # Strokes are left out of the comparison, since one streak in a table matches another.
    others = [tile for tile in rest if not _is_stroke(tile, layout)]
    if sum(has_colours_of(tile, others) for tile in placed) > len(edge) / 3:
        return True

    # An icon is at best a doubtful letter, with nothing across it to explain the doubt.
    matching = [tile for tile in letters if has_colours_of(tile, others)]
    has_sure_letter = any(_is_sure_letter(tile, layout) for tile in edge.values())
    if any(has_sure_letter or tile.is_crossed for tile in matching):
        return True

    # A line along the edge is plain to see on a screen. In a photo, a letter must show up under it.
    crossed = {cell: tile for cell, tile in edge.items() if tile.is_crossed and has_colours_of(tile, others)}
    if len(crossed) <= len(edge) / 2:
        return False
    return len(crossed.keys() & covered) > len(edge) / 2 or any(
        _is_sure_letter(tile, layout) and _is_placed_like(tile, rest, layout)
        for tile in look_closer(crossed).values()
    )


def has_colours_of(tile: CellPrint, others: list[CellPrint]) -> bool:
    """Whether any of the other tiles has this one's face and ink."""
    colours = np.array([(other.face, other.ink) for other in others]).reshape(-1, 2, 3)
    return bool((np.linalg.norm(colours - (tile.face, tile.ink), axis=2) < SAME_COLOUR).all(axis=1).any())


def _is_placed_like(tile: CellPrint, others: list[CellPrint], layout: Layout) -> bool:
    """Whether a cell holds a letter that lies as the others do."""
    if not others or not holds_letter(tile, layout):
        return False
    whole, main = (layout.chances(each)[0][0] for each in (tile.whole, tile.main))
    if layout.letters == "small":
        return whole not in (TEXT, NUMBER)
    aside = abs(tile.place - np.median([other.place for other in others], axis=0)).max()
    if layout.is_dice:
        return whole not in (TEXT, NUMBER) and bool(aside < 0.35)
    # A heading is taller than the tiles' letters, but so is one with a tail, an accent or a line.
    may_be_tall = main in _TAILED or tile.parts > 1 or tile.chance_bare < 0.5 or tile.is_crossed
    taller = tile.size[1] - np.median([other.size[1] for other in others])
    return whole == main and bool(-0.12 < taller < (0.35 if may_be_tall else 0.25) and aside < 0.3)
