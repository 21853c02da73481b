"""Words drawn on a board as the game draws them: discs that are joined up, and the spangram in yellow."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from workbench.grid import Board, Cell, Path
from workbench.grid.draw.board import PITCH, UNIT, draw_board
from workbench.grid.draw.skin import square
from workbench.ui.svg import BLUE, FAINT, RED, Markup, Svg, join, picture, place, tag, text

if TYPE_CHECKING:
    from workbench.strands.solutions import Strand

_SPANGRAM = "#f8cd05"
_COLOURS = "#8fd0f0 #9fdf9a #f5aecb #c7b2f2 #ffb784 #7fdccf #c9c9c9 #d3de7c #9fb4f5 #d9b99b #f59f9f #e3a8f0"
_DARK = "#14181f"
_RADIUS = 36
_LINE = 28


def colours_of(strands: Iterable["Strand"]) -> list[str]:
    others = cycle(_COLOURS.split())
    return [_SPANGRAM if strand.is_spangram else next(others) for strand in strands]


def hint_marks(path: Path, colour: str) -> tuple[Markup, Markup, Markup]:
    """More and more of a word: its cells, its first letter too, and its whole path."""
    centres = [(column * UNIT, row * UNIT) for row, column in path]
    discs = join(tag("circle", cx=x, cy=y, r=_RADIUS, fill=colour) for x, y in sorted(centres))
    x, y = centres[0]
    ring = tag("circle", cx=x, cy=y, r=_RADIUS, fill="none", stroke=_DARK, stroke_width=5)
    points = " ".join(f"{x},{y}" for x, y in centres)
    line = tag(
        "polyline", points=points, fill="none", stroke=colour, stroke_width=22, stroke_linejoin="round"
    )
    return discs, join([discs, ring]), join([line, discs, ring])


def flagged(cells: Iterable[Cell], is_bad: bool) -> Markup:
    """A frame round each of these cells."""
    frame = square(84, 13, fill="none", stroke=RED if is_bad else BLUE, stroke_width=9)
    return join(tag("g", frame, transform=f"translate({c * UNIT} {r * UNIT})") for r, c in sorted(cells))


def draw_cover(board: Board, strands: Sequence["Strand"], footnote: str = "", more: object = None) -> Svg:
    """The board with these words on it, and a list of them beside it. `more` is drawn over the words."""
    colours = colours_of(strands)
    paths = [hint_marks(strand.path, colour)[-1] for strand, colour in zip(strands, colours, strict=True)]
    drawn = draw_board(board, under=[paths, more], coordinates=True, pitch=PITCH * 0.75)
    width, height = drawn.size
    legend = [
        (
            tag("circle", cx=width + 22, cy=y, r=8, fill=colour),
            text(strand.word, width + 38, y, 15, font_weight=700),
        )
        for strand, colour, y in zip(
            strands, colours, range(40, 40 + _LINE * len(strands), _LINE), strict=True
        )
    ]
    height = max(height, 40 + _LINE * len(strands))
    note = footnote and text(footnote, 12, height + _LINE / 2, 13, FAINT)
    label = f"Strands board {board}, with {', '.join(strand.word for strand in strands) or 'no words'}"
    whole = max(width + 250, 24 + 7 * len(footnote)), height + _LINE * bool(footnote)
    return picture(*whole, label, place(drawn, 0, 0), legend, note)
