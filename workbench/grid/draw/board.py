"""Any board as SVG, in the look of its game.

    draw_board(board, path=play.path)               a picture by itself
    draw_board(board, own_mark=False)               a practice game, which the reader may read
    picture(width, height, "...", place(draw_board(board, pitch=50), x, y), ...)     part of a larger picture

`board_size` and `tile_centre` give the measures for laying out around it. widgets/board_view.js makes the
picture interactive, and draws paths in the page from the same parts, which the picture carries in `defs`.
"""

import base64
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import TYPE_CHECKING

from workbench.core import games
from workbench.grid.cell import Cell, route_of
from workbench.grid.draw.skin import Skin, skin_of, square
from workbench.grid.tile import HOLE, typed
from workbench.ui.svg import FAINT, Markup, Svg, join, picture, tag, text

if TYPE_CHECKING:
    from workbench.grid.board import Board
    from workbench.grid.rules import Rules

PITCH = 64

# Our own pictures of a board have a dot wherever four cells meet, which tells the reader that they are not
# the game. The viewer and the live preview have it, and practice games don't.
OWN_MARK_COLOUR = (0, 200, 255)
OWN_MARK_FILL = "#{:02x}{:02x}{:02x}".format(*OWN_MARK_COLOUR)
OWN_MARK_RADIUS = 0.075  # of the distance from one tile to the next

UNIT = 100  # from one tile to the next, in the units that tiles are drawn in
_MARGIN = 20
_GUTTER = 24
_ARROW = "#d81e3f"
_SWAP = "#7a2fe0"
_PICKED = "#b455ff"


def draw_board(
    board: "Board",
    *,
    path: Sequence[Cell] = (),
    swaps: Mapping[Cell, str] | None = None,
    doubts: Collection[Cell] = (),
    blanks: Collection[Cell] = (),
    picked: Collection[Cell] = (),
    under: object = None,
    coordinates: bool = False,
    own_mark: bool = True,
    pitch: float = PITCH,
    rules: "Rules | None" = None,
) -> Svg:
    """The board in its game's look, with `pitch` pixels from one tile to the next.

    `path` starts on a green tile with a ring, follows arrows, and ends in a frame; where tiles need not
    touch, they are numbered instead, since arrows would cross the board. `swaps` gives the new
    letter of each swapped tile. `doubts` get a question mark, `blanks` show no letter, and `picked` tiles
    get a tick. Where `rules` give letters values, each tile shows its own. `under` is more to draw between
    the tiles and their letters, with A1 at (0, 0) and `UNIT` from one tile to the next.
    """
    skin, swaps = skin_of(board.game), swaps or {}
    parts, moves = _parts(skin), (rules or board).moves
    values = rules.values_on(board) if rules else board.values
    frame = square(skin.side + 6, skin.radius + 3, fill="none", stroke=_PICKED, stroke_width=9)
    tiles = tag(
        "g",
        (_face(skin, board, Cell(*cell)) for cell in product(range(board.height), range(board.width))),
        (_at(cell, frame) for cell in sorted(picked)),
        tag("g", class_="wb-cursor"),
        tag("g", marks(board.game, moves, path), under, class_="wb-path"),
        (_lettering(skin, board, cell, swaps.get(cell), cell in blanks) for cell in board.cells),
        (_value(skin, cell, value) for cell, value in values.items() if cell not in blanks),
        tag("g", class_="wb-swaps"),
        (_at(cell, _tick(), class_="wb-picked") for cell in sorted(picked)),
        (_at(cell, _doubt(skin), class_="wb-doubt") for cell in doubts),
        own_mark and _own_mark(board),
        tag("defs", (tag("g", part, data_part=name) for name, part in parts.items())),
        class_="wb-tiles",
        data_moves=moves,
        font_family=skin.font,
    )
    first = _first_centre(coordinates)
    whole = tag(
        "g",
        coordinates and _coordinates(board),
        _panel(skin, board),
        tiles,
        transform=f"scale({pitch / UNIT:g}) translate({first} {first})",
    )
    return picture(*board_size(board, pitch, coordinates), _label(board, path, swaps, blanks), whole)


def board_size(board: "Board", pitch: float = PITCH, coordinates: bool = False) -> tuple[float, float]:
    """The width and height of a board's picture."""
    around = 2 * _MARGIN + _GUTTER * coordinates
    return pitch * (board.width + around / UNIT), pitch * (board.height + around / UNIT)


def tile_centre(cell: Cell, pitch: float = PITCH, coordinates: bool = False) -> tuple[float, float]:
    """Where a tile's centre is in a board's picture."""
    first = _first_centre(coordinates) / UNIT
    return pitch * (cell[1] + first), pitch * (cell[0] + first)


def draw_swaps(board: "Board", swaps: Mapping[Cell, str]) -> Markup:
    """Swapped letters alone, for the board view to lay over a board that is already in the page."""
    return join(_lettering(skin_of(board.game), board, cell, letter) for cell, letter in swaps.items())


def marks(
    game: str, moves: str, path: Sequence[Cell] = (), tints: Mapping[Cell, str] | None = None
) -> Iterator[Markup]:
    """Tinted tiles and a path, piece by piece, for the `wb-path` group of a board's picture."""
    cells = [Cell(*cell) for cell in path]
    for cell, tint in (tints or {}).items():
        yield _tinted(game, cell, tint)
    for number, cell in enumerate(cells):
        yield _part_at(game, "step" if number else "start", cell)
    if len(cells) > 1:
        yield _part_at(game, "last", cells[-1])
    if moves == "any":
        yield from (_numbered(cell, number) for number, cell in enumerate(cells, 1))
        return
    for a, b in pairwise(cells):
        down, across = b.row - a.row, b.column - a.column
        arrow = "diagonal" if down and across else "arrow"
        yield _part_at(game, arrow, a, math.degrees(math.atan2(down, across)))


def _first_centre(coordinates: bool) -> int:
    return UNIT // 2 + _MARGIN + _GUTTER * coordinates


def _at(cell: Cell, *children: object, turn: float = 0, **attributes: object) -> Markup:
    transform = f"translate({cell[1] * UNIT} {cell[0] * UNIT})" + (f" rotate({turn:g})" if turn else "")
    return tag("g", *children, transform=transform, **attributes)


def _panel(skin: Skin, board: "Board") -> Markup:
    reach = _MARGIN - 3
    return tag(
        "rect",
        x=-UNIT / 2 - reach,
        y=-UNIT / 2 - reach,
        width=board.width * UNIT + 2 * reach,
        height=board.height * UNIT + 2 * reach,
        rx=22,
        fill=skin.panel,
        stroke=skin.rim,
        stroke_width=6,
    )


def _face(skin: Skin, board: "Board", cell: Cell) -> Markup:
    hole = board[cell] == HOLE
    return _at(
        cell,
        square(UNIT, 0, fill="none"),
        not hole and skin.face(board, cell),
        class_="wb-hole" if hole else "wb-tile",
        data_cell=cell.name,
        data_row=cell.row,
        data_column=cell.column,
        data_letters=None if hole or cell in board.frozen else board[cell],
    )


def _lettering(skin: Skin, board: "Board", cell: Cell, swap: str | None, blank: bool = False) -> Markup:
    if not swap:
        drawn = skin.lettering(board, cell, "" if blank else board[cell], skin.ink)
    else:
        drawn = join(
            [
                skin.lettering(board, cell, swap, _SWAP),
                tag("rect", x=-21, y=-50, width=42, height=20, rx=8, fill=_SWAP),
                text(f"{board[cell]}→{swap}", 0, -40, 13, "#fff", "middle", font_weight=700),
            ]
        )
    return _at(cell, drawn, class_="wb-lettering", data_of=cell.name)


def _value(skin: Skin, cell: Cell, value: int) -> Markup:
    return _at(cell, text(value, 37, -31, 17, skin.ink, "end"), class_="wb-value")


def _doubt(skin: Skin) -> Markup:
    return join(
        [
            square(
                skin.side, skin.radius, fill="none", stroke="#ff7a00", stroke_width=6, stroke_dasharray="12 7"
            ),
            # To one side, clear of the arrows between this tile and the one below.
            tag("circle", cx=-24, cy=43, r=12, fill="#c85400", stroke="#fff", stroke_width=2),
            text("?", -24, 43, 18, "#fff", "middle", font_weight=700),
        ]
    )


def _tick() -> Markup:
    return join(
        [
            tag("circle", cx=-41, cy=24, r=12, fill=_PICKED, stroke="#fff", stroke_width=2),
            tag("path", d="M-47 24l4 5 8-10", fill="none", stroke="#fff", stroke_width=3.5),
        ]
    )


def _parts(skin: Skin) -> dict[str, Markup]:
    """The pieces of a path and the cursor, each around (0, 0). Arrows point to the right."""
    outline = {"fill": "none", "stroke_width": 4}
    return {
        "step": square(skin.side, skin.radius, fill=skin.trail),
        "start": join(
            [
                square(skin.side, skin.radius, fill="#9df29a"),
                tag("circle", r=skin.side / 2 - 6, stroke="#0c7a33", **outline),
            ]
        ),
        "last": square(skin.side - 9, skin.radius - 4, stroke=_ARROW, **outline),
        "arrow": _arrow(29, 73),
        "diagonal": _arrow(36, 108),
        "number": _number(0),
        "cursor": join(
            square(skin.side + 8, skin.radius + 4, fill="none", stroke=colour, stroke_width=width)
            for colour, width in (("#fff", 10), ("#1668e3", 7))
        ),
    }


def _number(number: int) -> Markup:
    disc = tag("circle", cx=32, cy=32, r=15, fill=_ARROW, stroke="#fff", stroke_width=2)
    return join([disc, text(number, 32, 32, 18, "#fff", "middle", font_weight=700)])


@lru_cache(maxsize=1024)
def _numbered(cell: Cell, number: int) -> Markup:
    return _at(cell, _number(number))


def _arrow(tail: int, tip: int) -> Markup:
    shape = f"M{tail}-5H{tip - 21}v-9L{tip} 0l-21 14v-9H{tail}z"
    return tag("path", d=shape, fill=_ARROW, stroke="#fff", stroke_width=2, stroke_linejoin="round")


@lru_cache(maxsize=4096)
def _part_at(game: str, part: str, cell: Cell, turn: float = 0) -> Markup:
    return _at(cell, _parts(skin_of(game))[part], turn=turn)


@lru_cache(maxsize=1024)
def _tinted(game: str, cell: Cell, tint: str) -> Markup:
    skin = skin_of(game)
    return _at(cell, square(skin.side, skin.radius, fill=tint))


def _own_mark(board: "Board") -> Markup:
    dots = (
        tag("circle", cx=(column + 0.5) * UNIT, cy=(row + 0.5) * UNIT, r=OWN_MARK_RADIUS * UNIT)
        for row, column in product(range(board.height - 1), range(board.width - 1))
    )
    return tag("g", dots, fill=OWN_MARK_FILL, class_="wb-own-mark")


def _coordinates(board: "Board") -> Iterator[Markup]:
    outside = -(UNIT + _GUTTER) / 2 - _MARGIN
    for column in range(board.width):
        yield text(Cell(0, column).name[:-1], column * UNIT, outside, 17, FAINT, "middle")
    for row in range(board.height):
        yield text(row + 1, outside, row * UNIT, 17, FAINT, "middle")


def _label(board: "Board", path: Sequence[Cell], swaps: Mapping[Cell, str], blanks: Collection[Cell]) -> str:
    rows = (
        "".join("_" if (r, c) in blanks else typed(board[r, c]) for c in range(board.width))
        for r in range(board.height)
    )
    label = f"{games.named(board.game).title} board {' '.join(rows)}"
    if path:
        word = "".join(swaps.get(cell) or board.spell([cell]) for cell in path)
        label += f", with {word} along {route_of(Cell(*cell) for cell in path)}"
    return label


def captioned(board: "Board", caption: str, path: Sequence[Cell] = ()) -> Markup:
    """The board as HTML. It goes in as an image, since GitHub and an untrusted notebook strip out SVG."""
    image = base64.b64encode(draw_board(board, path=path, pitch=48).encode()).decode()
    shown = tag("img", src=f"data:image/svg+xml;base64,{image}", alt=board)
    return tag("div", tag("div", caption, style="margin-bottom:4px"), shown)
