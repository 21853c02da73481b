"""From a lattice of letters to a board: where it ends, how it lies, and what is on each tile."""

from collections.abc import Iterator, Mapping
from itertools import compress
from typing import NamedTuple

import numpy as np

from workbench.grid import HOLE, MAX_CELLS, Cell
from workbench.vision.appearances import ANY_GRID, Shape, guess_rules
from workbench.vision.covers import has_pointer
from workbench.vision.growing import fit
from workbench.vision.lattice import Lattice
from workbench.vision.naming import DOUBTFUL, NamedTile, cut_off
from workbench.vision.printed.badges import badge_notes, read_badges
from workbench.vision.printed.cells import Lifted, lift_cells
from workbench.vision.printed.layouts import Layout, likeliest_layout
from workbench.vision.printed.letters import MIN_LETTERS, find_letters, search_letters
from workbench.vision.printed.lookalikes import lookalike
from workbench.vision.printed.outline import SAME_COLOUR, has_colours_of, holds_letter, outline_of
from workbench.vision.printed.tiles import name_print
from workbench.vision.questions import Pixels
from workbench.vision.reading import MIRRORED, Reading

_MAX_TRIES = 5  # lattices in each look
_MADE_BY_POINTERS = frozenset("BDGJOPQR")  # in some faces, the joints of M, W and K are as thick as one


class NoBoard(NamedTuple):
    """Letters in rows and columns that are something else, such as "a keyboard"."""

    what: str
    lattice: Lattice


def find_grids(picture: Pixels) -> Iterator[list[Reading | NoBoard]]:
    """The letter grids, and their lookalikes, that each finer look at the picture adds."""
    known: list[Reading | NoBoard] = []
    for lattices in search_letters(picture):
        before, tries = len(known), 0
        for (lattice, seen), size in lattices:
            is_new = not any(each.lattice.contains(lattice.corners.mean(axis=0)) for each in known)
            is_likely = not known or len(seen) > max(8, 0.7 * len(lattice.cells))
            if is_new and is_likely and len(lattice.cells) <= 2 * MAX_CELLS and tries < _MAX_TRIES:
                known += filter(None, [_grid_near(picture, lattice, size)])
                tries += 1
        yield known[before:]


def read_marked_grid(picture: Pixels, lattice: Lattice, shape: Shape) -> Reading:
    """The grid on a lattice that the user marked, with a tile in each cell of `shape` that has print."""
    letters = find_letters(lattice.straighten(picture, (64, 64)), 64 * 64 * len(lattice.cells))
    sizes = letters.sizes[(abs(letters.centres % 64 - 34).max(axis=1, initial=0) < 14) & (letters.sizes < 56)]
    size = lattice.pitch * (np.percentile(sizes, 55) / 64 if len(sizes) > 2 else 0.45)
    cells = {
        c: tile for c, tile in lift_cells(picture, lattice, size).items() if shape[c.row][c.column] != HOLE
    }
    layout = likeliest_layout(np.array([tile.main for tile in cells.values()]))
    return _reading(picture, lattice, cells, layout, size, surroundings=[])


def _grid_near(
    picture: Pixels, lattice: Lattice, size: float, may_turn: bool = True
) -> Reading | NoBoard | None:
    """Look at the cells round the lattice too: a whole row of letters may have been missed."""
    around = lattice.part(-1, -1, (lattice.shape[0] + 2, lattice.shape[1] + 2))
    seen = lift_cells(picture, around, size)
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
    if not _is_filled(board, cells, layout):
        return None
    if _is_part_of_more(picture, board, size, layout, list(cells.values()), list(seen.values())):
        return None
    if len(cells) > MAX_CELLS:
        return NoBoard(f"a grid that is too large: the limit is {MAX_CELLS} cells", board)

    reading = _reading(
        picture, _centred(board, cells, layout, size), cells, layout, size, list(seen.values())
    )
    if len(reading.unsure) > 0.6 * len(cells) or not all(row.strip(HOLE) for row in reading.board.rows):
        return None
    faces = [cells[cell].face for cell in reading.board.cells]
    what = lookalike(reading.board, faces, _has_blank_row_below(picture, board))
    return NoBoard(what, board) if what else reading


def _is_filled(board: Lattice, cells: Mapping[Cell, Lifted], layout: Layout) -> bool:
    """Whether enough of the cells hold letters, and not only strokes, as the gaps between tiles do."""
    letters = {
        cell: layout.chances(tile.main)[0][0] for cell, tile in cells.items() if holds_letter(tile, layout)
    }
    plain = [cell for cell, letter in letters.items() if letter not in "IL"]
    fill = {1: 2, 2: 0.9, 3: 0.75}.get(min(board.shape), 0.5)
    if len(letters) < max(MIN_LETTERS, fill * len(cells)) or len(set(letters.values())) < 3:
        return False
    in_odd_lines = (np.array(plain).reshape(-1, 2) % 2).sum(axis=0) / max(1, len(plain))
    return len(plain) > 0.4 * len(letters) and (
        len(cells) < 20 or bool((abs(in_odd_lines - 0.5) < 0.35).all())
    )


def _is_part_of_more(
    picture: Pixels, board: Lattice, size: float, layout: Layout, tiles: list[Lifted], around: list[Lifted]
) -> bool:
    """Whether more of the same print lies round these letters or between them, as in a page or a chart."""
    beside = [tile for tile in around if max(tile.size) > 0.5 and has_colours_of(tile, tiles)]
    if len(beside) > (0.45 if min(board.shape) > 3 else 0.15) * len(around):
        return True
    for (top, left), step in zip([(0, 0.5), (0.5, 0)], board.steps, strict=True):
        if step > 2.3 * size:
            between = lift_cells(picture, board.part(top, left, (2, 2)), size).values()
            letters = [layout.chances(tile.main)[0][0] for tile in between if holds_letter(tile, layout)]
            if sum(letter not in "IL" for letter in letters) >= 2:
                return True
    return False


def _centred(lattice: Lattice, cells: Mapping[Cell, Lifted], layout: Layout, size: float) -> Lattice:
    """The lattice through the letters of the board alone."""
    letters = {cell: tile for cell, tile in cells.items() if holds_letter(tile, layout)}
    places = np.array(list(letters), float)[:, ::-1]
    offsets = np.array([tile.place for tile in letters.values()]) * size / lattice.steps
    return Lattice(lattice.shape, fit(places, lattice.project(places + offsets), lattice.homography))


def _has_blank_row_below(picture: Pixels, board: Lattice) -> bool:
    """Whether the next row has the outlines of tiles, as the guesses still to come have in Wordle."""
    below = board.part(board.shape[0], 0, (1, board.shape[1])).cut(picture).mean(axis=3)[:, 14:-14]
    return bool(
        (np.ptp(below.mean(axis=1), axis=1) > 10).mean() > 0.7
        and np.median(below[..., 14:-14].std((1, 2))) < 6
    )


def _reading(
    picture: Pixels,
    lattice: Lattice,
    cells: Mapping[Cell, Lifted],
    layout: Layout,
    size: float,
    surroundings: list[Lifted],
) -> Reading:
    named = name_print(cells, layout)
    holes = {cell: cells[cell] for cell, tile in named.items() if tile.text == HOLE}
    named = {cell: tile for cell, tile in named.items() if not _is_sure_hole(cell, holes, surroundings)}
    tiles = {cell: cells[cell] for cell, tile in named.items() if tile.text != HOLE}
    if not tiles:
        named, tiles = dict.fromkeys(cells, NamedTile("E", 0)), dict(cells)

    usual_foreign = np.median([tile.foreign for tile in tiles.values()])
    is_cut = cut_off(picture, lattice, list(tiles), 0.5 * size / lattice.pitch)
    badges = {} if layout.is_dice else read_badges(picture, lattice, tiles)
    pointed_at = set() if layout.is_dice else _pointed_at(tiles, named)
    for (cell, tile), cut in zip(tiles.items(), is_cut, strict=True):
        bonus, is_sure = badges.get(cell, (None, True))
        covered = bool(tile.foreign > 0.06 + 3 * usual_foreign) or cell in pointed_at
        most = DOUBTFUL if covered or cut or not is_sure else 1
        marks = frozenset([bonus] if bonus else [])
        named[cell] = named[cell]._replace(
            confidence=min(most, named[cell].confidence), marks=marks, covered=covered
        )

    # In a bold face, a small pointer makes a perfect tail. Several Qs are no such accident.
    if len(qs := [cell for cell in tiles if named[cell].text == "Q"]) == 1 and not layout.is_dice:
        named[qs[0]] = named[qs[0]].or_else("O")

    notes: tuple[str, ...] = (MIRRORED,) if np.linalg.det(lattice.homography) < 0 else ()
    notes += () if layout.is_dice else badge_notes(lattice, badges)
    number_side = round(np.mean([tile.number_side for tile in tiles.values()]))
    texts, has_badges = [tile.text for tile in named.values()], any(tile.marks for tile in named.values())
    rules = guess_rules(texts, lattice.shape, has_badges, 0 if layout.is_dice else number_side)
    return Reading(ANY_GRID.game, picture, lattice, named, notes=notes, _guessed_rules=rules)


def _pointed_at(tiles: Mapping[Cell, Lifted], named: Mapping[Cell, NamedTile]) -> set[Cell]:
    """The letters that a pointer of the ink's own colour may have made out of others."""
    prints = {cell: tile.print for cell, tile in tiles.items() if tile.print is not None}
    if not prints:
        return set()
    inks = np.zeros((len(prints), *np.max([each.shape for each in prints.values()], axis=0)), bool)
    for ink, each in zip(inks, prints.values(), strict=True):
        ink[: len(each), : each.shape[1]] = each < 128
    return {cell for cell in compress(prints, has_pointer(inks)) if named[cell].text in _MADE_BY_POINTERS}


def _is_sure_hole(cell: Cell, holes: Mapping[Cell, Lifted], surroundings: list[Lifted]) -> bool:
    """A fingertip is blank too. A hole has the colour of the board's surroundings, or of a hole elsewhere."""
    if (hole := holes.get(cell)) is None or np.linalg.norm(hole.ink - hole.face) > SAME_COLOUR:
        return False
    elsewhere = [each for other, each in holes.items() if abs(other.column - cell.column) > 1]
    around, others = (
        [np.linalg.norm(hole.face - each.face) < 20 for each in group] for group in (surroundings, elsewhere)
    )
    return bool(any(others) or sum(around) > 0.2 * len(around))
