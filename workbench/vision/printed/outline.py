"""Where a board ends. Headings, scores and buttons often lie in line with its rows."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.naming import SURE
from workbench.vision.printed.cells import CellPrint, look_closer
from workbench.vision.printed.glyphs import JUNK, NUMBER, TEXT
from workbench.vision.printed.layouts import Layout

SAME_COLOUR = 50  # the distance between two colours that a shadow or a gradient could explain
STROKES = ("I", "L")
_TALL = ("J", "Q", "QU", "Д", "Й", "Ц", "Щ")
# Icons such as rings, arrows, crosses and notes nearly pass for these letters, so more is asked of them.
_LEAST_CHANCES = dict.fromkeys("CGILNOQTUVX", SURE) | {"J": 0.97}
_MOST_ARE_SURE = 0.8  # the share of sure letters above which a doubtful one stands out


class Outline(NamedTuple):
    top: int
    left: int
    shape: tuple[int, int]


class _Usual(NamedTuple):
    """The median place and height of the letters that an edge is compared with."""

    place: NDArray[np.float64]
    height: float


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
    """Whether the print may be no letter at all: any streak reads as an I, and any corner as an L."""
    return layout.chances(tile.main)[0][0] in STROKES


def _is_sure(tile: CellPrint, layout: Layout) -> bool:
    return layout.chances(tile.main)[0][1] > SURE


def _holds_tiles(
    edge: Mapping[Cell, CellPrint], rest: list[CellPrint], covered: set[Cell], layout: Layout
) -> bool:
    """Whether the cells along an edge belong with the rest of the letters."""
    if not rest:
        return False
    usual = _Usual(
        np.median([tile.place for tile in rest], axis=0), float(np.median([tile.size[1] for tile in rest]))
    )
    placed = [tile for tile in edge.values() if _is_placed_like(tile, usual, layout)]
    share = 0.5 if layout.is_dice else 0.7  # no writing lies beside a tray
    if sum(not _is_stroke(tile, layout) for tile in placed) > share * len(edge):
        return True

    # Strokes are left out of the comparison, since one streak in a table matches another.
    others = [tile for tile in rest if not _is_stroke(tile, layout)]
    matching = [tile for tile in placed if has_colours_of(tile, others)]
    if len(matching) <= len(edge) / 3:  # with so little beside it, a stroke must vouch for itself
        matching = [
            tile for tile in matching if not _is_stroke(tile, layout) or _is_typical(tile, usual, layout)
        ]
    # A button can have the tiles' colours, and its icon can pass for a letter, but seldom for a typical one.
    # A tile's letter is typical unless a line crosses it, or many of the board's are in doubt.
    if matching and (
        any(_is_typical(tile, usual, layout) for tile in placed)
        or any(tile.is_crossed for tile in matching)
        or np.mean([_is_sure(tile, layout) for tile in rest]) <= _MOST_ARE_SURE
    ):
        return True

    crossed = {cell: tile for cell, tile in edge.items() if tile.is_crossed and has_colours_of(tile, others)}
    if len(crossed) <= len(edge) / 2:
        return False
    # A line along the edge is plain to see on a screen. In a photo, a letter must show up under it.
    return len(crossed.keys() & covered) > len(edge) / 2 or any(
        _is_sure(tile, layout) and not _is_stroke(tile, layout) and _is_placed_like(tile, usual, layout)
        for tile in look_closer(crossed).values()
    )


def has_colours_of(tile: CellPrint, others: list[CellPrint]) -> bool:
    """Whether any of the other tiles has this one's face and ink."""
    colours = np.array([(other.face, other.ink) for other in others]).reshape(-1, 2, 3)
    return bool((np.linalg.norm(colours - (tile.face, tile.ink), axis=2) < SAME_COLOUR).all(axis=1).any())


def _is_placed_like(tile: CellPrint, usual: _Usual, layout: Layout) -> bool:
    """Whether a cell holds a letter that lies as the others do."""
    if not holds_letter(tile, layout) or layout.chances(tile.whole)[0][0] in (TEXT, NUMBER, JUNK):
        return False
    if layout.letters == "small":
        return True
    aside = abs(tile.place - usual.place).max()
    if layout.is_dice:
        return bool(aside < 0.35)
    # A heading is taller than the tiles' letters, but so is one with a tail, an accent or a line.
    is_tall = layout.chances(tile.main)[0][0] in _TALL
    may_be_tall = is_tall or tile.parts > 1 or tile.chance_bare < 0.5 or tile.is_crossed
    return bool(-0.12 < tile.size[1] - usual.height < (0.45 if may_be_tall else 0.25) and aside < 0.3)


def _is_typical(tile: CellPrint, usual: _Usual, layout: Layout) -> bool:
    """Whether all of the print is clearly one letter and, among upright capitals, has their build."""
    text, chance = layout.chances(tile.whole)[0]
    if chance < _LEAST_CHANCES.get(text, 0.7):
        return False
    if layout.letters == "small" or layout.is_dice:
        return not (text in STROKES and tile.is_crossed)  # a streak has other colours round it
    taller = tile.size[1] - usual.height
    if taller > 0.1:  # more than a round letter is
        return text in _TALL or tile.chance_bare < 0.5
    return taller > -0.08 and (tile.parts == 1 or text == "Ы")
