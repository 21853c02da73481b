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
_TAILED = ("J", "Q", "QU", "Д", "Ц", "Щ")


class Outline(NamedTuple):
    top: int
    left: int
    shape: tuple[int, int]


class _Usual(NamedTuple):
    """The medians of some letters."""

    place: NDArray[np.float64]
    height: float
    face: NDArray[np.float32]

    @classmethod
    def of(cls, letters: list[CellPrint]) -> "_Usual":
        return cls(
            np.median([tile.place for tile in letters], axis=0),
            float(np.median([tile.size[1] for tile in letters])),
            np.median([tile.face for tile in letters], axis=0),
        )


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


def _is_sure(tile: CellPrint, layout: Layout) -> bool:
    return layout.chances(tile.main)[0][1] > SURE


def _holds_tiles(
    edge: Mapping[Cell, CellPrint], rest: list[CellPrint], covered: set[Cell], layout: Layout
) -> bool:
    """Whether the cells along an edge belong with the rest of the letters."""
    if not rest:
        return False
    usual = _Usual.of(rest)
    placed = [tile for tile in edge.values() if _is_placed_like(tile, usual, layout)]
    share = 0.5 if layout.is_dice else 0.7  # no writing lies beside a tray
    if sum(not _is_stroke(tile, layout) for tile in placed) > share * len(edge):
        return True

    # Strokes are left out of the comparison, since one streak in a table matches another.
    others = [tile for tile in rest if not _is_stroke(tile, layout)]
    matching = [tile for tile in placed if has_colours_of(tile, others)]
    if len(matching) <= len(edge) / 3:  # a streak has other colours round it, and a tile has none
        matching = [tile for tile in matching if not (_is_stroke(tile, layout) and tile.is_crossed)]
    # Buttons can have the tiles' colours, and some icons pass for letters, but seldom most of a row.
    is_plain_font = np.mean([_is_sure(tile, layout) for tile in rest]) > 0.8  # odd letters pass for icons
    icons = sum(_is_icon(tile, usual, layout) for tile in edge.values()) if is_plain_font else 0
    if len(matching) > icons:
        return True

    # A line along the edge is plain to see on a screen. In a photo, a letter must show up under it.
    crossed = {cell: tile for cell, tile in edge.items() if tile.is_crossed and has_colours_of(tile, others)}
    if len(crossed) <= len(edge) / 2:
        return False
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
    has_tail = layout.chances(tile.main)[0][0] in _TAILED
    may_be_tall = has_tail or tile.parts > 1 or tile.chance_bare < 0.5 or tile.is_crossed
    return bool(-0.12 < tile.size[1] - usual.height < (0.45 if may_be_tall else 0.25) and aside < 0.3)


def _is_icon(tile: CellPrint, usual: _Usual, layout: Layout) -> bool:
    """Whether a cell has a tile's face and no letter, with no line across its print to explain that."""
    whole = layout.chances(tile.whole)[0][0]
    if not tile.parts or tile.is_crossed or whole in (TEXT, "QU"):
        return False
    has_one_height = layout.letters != "small" and not layout.is_dice
    is_short = has_one_height and tile.size[1] < usual.height - 0.15
    if whole != JUNK and not is_short and holds_letter(tile, layout):
        return False
    # The whole cell is searched for the colour, since a solid icon fills the middle.
    return bool((np.linalg.norm(tile.window - usual.face, axis=2) < SAME_COLOUR).mean() > 0.2)
