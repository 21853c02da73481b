"""How Word Hunt looks to the picture reader."""

from workbench.grid.appearance import Appearance, Colour, Marked, Tiles
from workbench.wordhunt import results
from workbench.wordhunt.board import SHAPES, Board

TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")


def _board(tiles: Tiles, marked: Marked) -> Board:
    return Board(tuple(map("".join, tiles)))


def _has_colours(face: Colour, gap: Colour) -> bool:
    """Tan on green. Each channel's ratio is judged, since a photo's colour cast leaves that alone."""
    red, green, blue = (gap + 5) / (face + 5)
    has_blue = face[2] > 0.3 * face[0]
    is_cooler = not has_blue or (0.95 * red < green and 1.05 * red < blue < 1.45 * green)
    return bool(0.25 < green < 1.1 and green / 2.3 < red < 0.85 and is_cooler)


APPEARANCE = Appearance(
    "wordhunt",
    _board,
    shapes=tuple(SHAPES.values()),
    rules="wordhunt",
    has_colours=_has_colours,
    solves_any_grid=True,
    other_screen=results.refusal,
    read_results=results.read_results,
    tutorial=TUTORIAL_ROWS,
)
