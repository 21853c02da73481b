"""How Word Hunt looks to the picture reader."""

from workbench.grid.appearance import Appearance, Colour, Marked, Tiles
from workbench.wordhunt import results
from workbench.wordhunt.board import SHAPES, Board

TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")


def _board(tiles: Tiles, marked: Marked) -> Board:
    return Board(tuple(map("".join, tiles)))


def _has_colours(face: Colour, gap: Colour) -> bool:
    """Tan on green; or, in a photo with a colour cast, what the cast leaves of that: the ratio of the two."""
    red, green, blue = (gap + 5) / (face + 5)
    is_possible = 0.25 < green < 1.1 and green / 2.3 < red < 0.75
    is_tan = face[2] < 0.3 * face[0] or (face[2] < 0.75 * face[0] and 1.05 * red < min(green, blue))
    return bool(is_possible and (is_tan or (green > 1.12 * red and 0.9 * green < blue < 1.2 * green)))


APPEARANCE = Appearance(
    "wordhunt",
    _board,
    shapes=tuple(SHAPES.values()),
    mimics={"Q": "O"},
    rules="wordhunt",
    has_colours=_has_colours,
    solves_any_grid=True,
    other_screen=results.refusal,
    read_results=results.read_results,
    tutorial=TUTORIAL_ROWS,
)
