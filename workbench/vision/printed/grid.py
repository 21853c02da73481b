"""Scoring a lattice as print: where its board ends, how it lies, and what is on each tile."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, MAX_CELLS, Cell
from workbench.vision.appearances import ANY_GRID, Shape
from workbench.vision.findings import Finding, Verdict
from workbench.vision.growing import fit
from workbench.vision.lattice import Lattice
from workbench.vision.naming import DOUBTFUL, NamedTile
from workbench.vision.printed.badges import MIN_PITCH, read_badges
from workbench.vision.printed.cells import USUAL_SIZE, CellPrint, segment_cells
from workbench.vision.printed.layouts import Layout, likeliest_layout
from workbench.vision.printed.letters import find_letters
from workbench.vision.printed.lookalikes import has_blank_row_below, is_filled, is_part_of_more, lookalike
from workbench.vision.printed.outline import SAME_COLOUR, covered_cells, holds_letter, outline_of
from workbench.vision.printed.tiles import name_cells
from workbench.vision.questions import Pixels
from workbench.vision.reading import MIRRORED, NO_BADGES, Reading
from workbench.vision.scoring import has_own_mark
from workbench.vision.telltales import Evidence

_FORESHORTENED = 1.04  # the ratio of a die's sides from which it is worth straightening again


def score_print(
    picture: Pixels, lattice: Lattice, size: float, shape: tuple[int, int] | None
) -> Finding | None:
    """What lies on a lattice, if it is letters of about this size. `shape` is the only one that is wanted."""
    found = _grid_near(picture, lattice, size)
    if found is None or found.lattice is None:
        return None
    lattice = found.lattice
    if has_own_mark(picture, lattice):
        return Finding(Verdict.NO_BOARD, lattice, shows="the workbench's own drawing")
    if found.verdict == Verdict.GRID and shape not in (None, lattice.shape):
        return Finding(Verdict.UNUSABLE, lattice)
    return found


def read_marked_grid(picture: Pixels, lattice: Lattice, shape: Shape) -> Reading:
    """The grid on a lattice that the user marked, with a tile in each cell of `shape` that has print."""
    sizes = _letter_sizes(picture, lattice)
    size = float(np.percentile(sizes, 55)) if len(sizes) > 2 else USUAL_SIZE * lattice.pitch
    cells = {
        c: tile for c, tile in segment_cells(picture, lattice, size).items() if shape[c.row][c.column] != HOLE
    }
    layout = likeliest_layout(np.array([tile.main for tile in cells.values()]))
    return _reading(picture, lattice, cells, layout, size, surroundings=[])


def score_tray(picture: Pixels, lattice: Lattice, shape: tuple[int, int] | None) -> Finding | None:
    """`score_print` for a lattice of tiles or dice, whose letters are yet to be measured."""
    is_tray = 4 <= min(lattice.shape) <= max(lattice.shape) <= 6
    if not is_tray or len(sizes := _letter_sizes(picture, lattice)) < len(lattice.cells) / 2:
        return None
    return score_print(picture, lattice, float(np.percentile(sizes, 55)), shape)


def _letter_sizes(picture: Pixels, lattice: Lattice) -> NDArray[np.float64]:
    """The sizes in pixels of the letters that lie in the middle of a lattice's cells."""
    letters = find_letters(lattice.straighten(picture, (64, 64)), 64 * 64 * len(lattice.cells))
    sizes = letters.sizes[(abs(letters.centres % 64 - 34).max(axis=1, initial=0) < 14) & (letters.sizes < 56)]
    return np.asarray(sizes * lattice.pitch / 64)


def _grid_near(picture: Pixels, lattice: Lattice, size: float, may_turn: bool = True) -> Finding | None:
    """The board on and round this lattice, since the finder may have missed a whole row of letters."""
    around = lattice.part(-1, -1, (lattice.shape[0] + 2, lattice.shape[1] + 2))
    seen = segment_cells(picture, around, size)
    inner = [seen[Cell(row + 1, column + 1)] for row, column in lattice.cells]
    layout = likeliest_layout(np.array([tile.whole if tile.parts == 2 else tile.main for tile in inner]))
    if may_turn and (layout.turns or layout.mirrored):
        for _ in range(layout.turns):
            lattice = lattice.turned()
        return _grid_near(picture, lattice.mirrored() if layout.mirrored else lattice, size, may_turn=False)
    if layout.letters == "numbers" or not (outline := outline_of(seen, layout)):
        return None

    board = around.part(*outline)
    cells = {cell: seen.pop(Cell(cell.row + outline.top, cell.column + outline.left)) for cell in board.cells}
    if not is_filled(board, cells, layout):
        return None
    if is_part_of_more(picture, board, size, layout, list(cells.values()), list(seen.values())):
        return None
    if len(cells) > MAX_CELLS:
        return Finding(
            Verdict.NO_BOARD, board, shows=f"a grid that is too large: the limit is {MAX_CELLS} cells"
        )

    reading = _reading(
        picture, _centred(board, cells, layout, size), cells, layout, size, list(seen.values())
    )
    # In an odd face nearly every tile is flagged, so only the most doubtful count against a board.
    doubtful = sum(chance <= DOUBTFUL for chance in reading.confidence.values())
    if doubtful >= 0.6 * len(reading.board.cells) or not all(row.strip(HOLE) for row in reading.board.rows):
        return None
    faces = [cells[cell].face for cell in reading.board.cells]
    if shows := lookalike(reading.board, faces, has_blank_row_below(picture, board)):
        return Finding(Verdict.NO_BOARD, board, shows=shows)
    return Finding.of(Verdict.GRID, reading, score=reading.lattice.pitch**2 * len(reading.board.cells))


def _centred(lattice: Lattice, cells: Mapping[Cell, CellPrint], layout: Layout, size: float) -> Lattice:
    """The lattice through the letters of the board alone."""
    letters = {cell: tile for cell, tile in cells.items() if holds_letter(tile, layout)}
    places = np.array(list(letters), float)[:, ::-1]
    offsets = np.array([tile.place for tile in letters.values()]) * size / lattice.steps
    return Lattice(lattice.shape, fit(places, lattice.project(places + offsets), lattice.homography))


def _reading(
    picture: Pixels,
    lattice: Lattice,
    cells: Mapping[Cell, CellPrint],
    layout: Layout,
    size: float,
    surroundings: list[CellPrint],
) -> Reading:
    """The board with its tiles named, its badges read, and its doubts flagged."""
    # Seen from one side, a Z is as wide as an N that lies the other way.
    if layout.is_dice and max(lattice.steps) > _FORESHORTENED * min(lattice.steps):
        from_above = segment_cells(picture, lattice, size, is_square=True)
        cells = {cell: from_above[cell] for cell in cells}
    named = name_cells(cells, layout)
    holes = {cell: cells[cell] for cell, tile in named.items() if tile.text == HOLE}
    named = {cell: tile for cell, tile in named.items() if not _is_sure_hole(cell, holes, surroundings)}
    tiles = {cell: cells[cell] for cell, tile in named.items() if tile.text != HOLE}
    if not tiles:
        named, tiles = dict.fromkeys(cells, NamedTile("E", 0)), dict(cells)

    overlaid = covered_cells(tiles, tiles.values())
    sides_in = lattice.sides_in(picture, list(tiles), 0.5 * size / lattice.pitch)
    badges = {} if layout.is_dice else read_badges(picture, lattice, tiles)
    for cell, sides in zip(tiles, sides_in, strict=True):
        marks = badges[cell].marks if cell in badges else frozenset()
        covered = cell in overlaid or named[cell].covered
        most = DOUBTFUL if covered or not sides.all() else 1
        named[cell] = named[cell]._replace(
            confidence=min(most, named[cell].confidence), marks=marks, covered=covered
        )

    notes: tuple[str, ...] = (MIRRORED,) if np.linalg.det(lattice.homography) < 0 else ()
    notes += (NO_BADGES,) if lattice.pitch < MIN_PITCH and not layout.is_dice else ()
    seen = Evidence(
        badges=frozenset(badge.text for badge in badges.values() if badge.text),
        unclear_badges=frozenset(cell for cell, badge in badges.items() if not badge.is_sure),
        dice=layout.is_dice,
    )
    return Reading(ANY_GRID.game, picture, lattice, named, notes=notes, evidence=seen)


def _is_sure_hole(cell: Cell, holes: Mapping[Cell, CellPrint], surroundings: list[CellPrint]) -> bool:
    """Whether a blank cell is a hole, not a fingertip: it has the colour of the ground or another hole."""
    if (hole := holes.get(cell)) is None or np.linalg.norm(hole.ink - hole.face) > SAME_COLOUR:
        return False
    elsewhere = [each for other, each in holes.items() if abs(other.column - cell.column) > 1]
    around, others = (
        [np.linalg.norm(hole.face - each.face) < 20 for each in group] for group in (surroundings, elsewhere)
    )
    return bool(any(others) or sum(around) > 0.2 * len(around))
