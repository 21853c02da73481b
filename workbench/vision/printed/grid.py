"""From a lattice of letters to a board: where it ends, how it lies, and what is on each tile."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from workbench.grid import HOLE, MAX_CELLS, Cell, is_tile, parse_tile
from workbench.grid.appearance import Shape, guess_rules
from workbench.vision.appearances import ANY_GRID
from workbench.vision.growing import fit
from workbench.vision.lattice import Lattice
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile, cut_off
from workbench.vision.printed.badges import read_badges
from workbench.vision.printed.cells import Lifted, lift_cells
from workbench.vision.printed.glyphs import JUNK, NUMBER, TEXT
from workbench.vision.printed.layouts import Layout, likeliest_layout
from workbench.vision.printed.letters import MIN_LETTERS, find_letters, search_letters
from workbench.vision.printed.lookalikes import lookalike
from workbench.vision.printed.outline import SAME_COLOUR, has_colours_of, holds_letter, outline_of
from workbench.vision.printed.text import Text, read_text
from workbench.vision.questions import Pixels
from workbench.vision.reading import MIRRORED, Reading

_MAX_TRIES = 6  # lattices in each look
_CERTAIN = 0.985  # a letter that needs no second opinion
_TWINS = {"M": "W", "W": "M", "N": "Z", "Z": "N"}
_MISTAKEN = {"0": "O", "1": "I", "|": "I", "5": "S", "2": "Z", "8": "B"}


class NoBoard(NamedTuple):
    """Letters in rows and columns that are something else, such as "a keyboard"."""

    what: str
    lattice: Lattice


def find_grids(picture: Pixels) -> Iterator[list[Reading | NoBoard]]:
    """The letter grids, and their lookalikes, that each finer look at the picture adds."""
    known: list[Reading | NoBoard] = []
    for lattices in search_letters(picture):
        before, tries = len(known), 0
        for (lattice, _), size in lattices:
            middle = lattice.corners.mean(axis=0)
            if len(lattice.cells) <= 2 * MAX_CELLS and not any(
                each.lattice.contains(middle) for each in known
            ):
                known += filter(None, [_grid_near(picture, lattice, size)])
                if (tries := tries + 1) == _MAX_TRIES:
                    break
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
    letters = [layout.chances(tile.main)[0][0] for tile in cells.values() if holds_letter(tile, layout)]
    is_varied = len(set(letters)) > 2 and sum(letter in "IL" for letter in letters) < 0.6 * len(letters)
    fill = 0.5 if min(board.shape) > 3 else 0.75 if min(board.shape) > 2 else 0.9
    if not is_varied or len(letters) < max(MIN_LETTERS, fill * len(cells)) or min(board.shape) < 2:
        return None
    if len(cells) > MAX_CELLS:
        return NoBoard(f"a grid that is too large: the limit is {MAX_CELLS} cells", board)

    reading = _reading(
        picture, _centred(board, cells, layout, size), cells, layout, size, list(seen.values())
    )
    faces = [cells[cell].face for cell in reading.board.cells]
    what = lookalike(reading.board, faces, _has_blank_row_below(picture, board))
    return NoBoard(what, board) if what else reading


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
    letters = [tile for tile in cells.values() if holds_letter(tile, layout)]
    named = _named(cells, layout, letters)
    for cell in [cell for cell, tile in named.items() if tile.text == HOLE]:
        others = [
            *surroundings,
            *(cells[other] for other in named if named[other].text == HOLE and other != cell),
        ]
        if _is_background(cells[cell], others):
            named[cell] = NamedTile(HOLE, 1)
    named = {cell: tile for cell, tile in named.items() if tile != NamedTile(HOLE, 1)}
    tiles = {cell: cells[cell] for cell, tile in named.items() if tile.text != HOLE}
    if not tiles:
        named, tiles = dict.fromkeys(cells, NamedTile("E", 0)), dict(cells)

    usual_foreign = np.median([tile.foreign for tile in tiles.values()])
    is_cut = cut_off(picture, lattice, list(tiles), 0.5 * size / lattice.pitch)
    badges = {} if layout.is_dice else read_badges(picture, lattice, tiles)
    for (cell, tile), cut in zip(tiles.items(), is_cut, strict=True):
        bonus, is_sure = badges.get(cell, (None, True))
        covered = bool(tile.foreign > 0.06 + 3 * usual_foreign)
        most = DOUBTFUL if covered or cut or not is_sure else 1
        marks = frozenset([bonus] if bonus else [])
        named[cell] = named[cell]._replace(
            confidence=min(most, named[cell].confidence), marks=marks, covered=covered
        )

    notes = (MIRRORED,) if np.linalg.det(lattice.homography) < 0 else ()
    number_side = round(np.mean([tile.number_side for tile in tiles.values()]))
    texts, has_badges = [tile.text for tile in named.values()], any(tile.marks for tile in named.values())
    rules = guess_rules(texts, lattice.shape, has_badges, 0 if layout.is_dice else number_side)
    return Reading(ANY_GRID.game, picture, lattice, named, notes=notes, _guessed_rules=rules)


def _is_background(hole: Lifted, others: list[Lifted]) -> bool:
    """A hole is sure if it is blank, in a colour that is seen elsewhere. A fingertip is neither."""
    is_blank = np.linalg.norm(hole.ink - hole.face) < SAME_COLOUR
    return bool(is_blank and any(np.linalg.norm(hole.face - other.face) < 20 for other in others))


def _named(cells: Mapping[Cell, Lifted], layout: Layout, letters: list[Lifted]) -> dict[Cell, NamedTile]:
    """Each cell by the glyph network, with the text reader's opinion where the network can't be sure."""
    named = {cell: _by_glyph(tile, layout, letters) for cell, tile in cells.items()}
    if layout.is_dice or layout.letters == "cyrillic":
        return named
    doubtful = {
        cell: tile.print
        for cell, tile in cells.items()
        if tile.print is not None
        and (named[cell].confidence < _CERTAIN or layout.chances(tile.whole)[0][0] == TEXT)
    }
    for cell, text in zip(doubtful, read_text(list(doubtful.values())), strict=True):
        named[cell] = _with_second_opinion(named[cell], text, cells[cell], layout)
    return named


def _by_glyph(tile: Lifted, layout: Layout, letters: list[Lifted]) -> NamedTile:
    whole, main = layout.chances(tile.whole), layout.chances(tile.main)
    chances = whole if len(whole[0][0]) <= 2 and whole[0][1] > 0.5 else main
    (text, chance), *others = [pair for pair in chances if pair[0] not in (TEXT, NUMBER, JUNK)] or [("I", 0)]
    alternatives = [other for other, other_chance in others[:2] if other_chance > 0.005]
    if layout.is_dice and text in _TWINS:
        alternatives = list(dict.fromkeys([_TWINS[text], *alternatives]))
    if chances is main and tile.parts > 1 and not layout.is_dice:
        chance = min(chance, SURE)
    is_letter = holds_letter(tile, layout) or (chance > SURE and max(tile.size) > 0.55)
    if is_letter or has_colours_of(tile, letters):
        return NamedTile(
            text, chance if is_letter else min(chance, DOUBTFUL), alternatives=tuple(alternatives)
        )
    return NamedTile(HOLE, DOUBTFUL, alternatives=(text,) if tile.parts else ())


def _with_second_opinion(first: NamedTile, second: Text, tile: Lifted, layout: Layout) -> NamedTile:
    text = _MISTAKEN.get(second.text, second.text).replace(" ", "")
    if {text, first.text} == {"I", "L"} and tile.size[0] < 0.35 * tile.size[1]:  # l and I are one stroke
        text = first.text
    if not is_tile(text) or text == HOLE or (first.text == HOLE and second.confidence < SURE):
        return (
            first._replace(confidence=min(first.confidence, SURE - 0.01))
            if first.confidence < 0.97
            else first
        )
    text = parse_tile(text)
    if text == first.text:
        return first._replace(confidence=1 - (1 - first.confidence) * (1 - 0.95 * second.confidence))
    is_beyond_the_network = len(text) > 1 or not text.isascii()
    if is_beyond_the_network and layout.chances(tile.whole)[0][0] == TEXT and first.text != HOLE:
        return NamedTile(text, second.confidence, alternatives=(first.text,))
    chosen, other = (text, first.text) if second.confidence > first.confidence else (first.text, text)
    return NamedTile(chosen, DOUBTFUL, alternatives=(other,))
