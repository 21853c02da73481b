"""Pictures of tiles: a few in rows, a whole set, the board being labelled, and what a reader sees in them."""

import base64
import io
import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from PIL import Image

from workbench.grid.draw.board import OWN_MARK_FILL, OWN_MARK_RADIUS
from workbench.training.labels import in_order
from workbench.ui.svg import (
    BLUE,
    FAINT,
    GREEN,
    INK,
    LINE,
    ORANGE,
    PANEL,
    Markup,
    Svg,
    join,
    picture,
    tag,
    text,
)
from workbench.vision.draw import embedded

if TYPE_CHECKING:
    from workbench.training.explain import Evidence, Filters
    from workbench.training.tile import Tile
    from workbench.vision.questions import Pixels

FACE_PITCH = 72
_CAPTION = 16


class Face(NamedTuple):
    """A tile on the labeller's board. A click on it sends its `place` in the labeller's list."""

    tile: "Tile"
    label: str
    place: int


def as_png(pixels: "Pixels", compress_level: int = 6) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "png", compress_level=compress_level)
    return file.getvalue()


def tile_data_url(tile: "Tile") -> str:
    """A tile's picture, as the `src` of an image."""
    return f"data:image/png;base64,{base64.b64encode(as_png(tile.pixels, 1)).decode()}"


def draw_tiles(tiles: Sequence[tuple["Tile", str, str]], label: str, size: int = 64, columns: int = 6) -> Svg:
    """Tiles in rows, each over a bold line and a faint one."""
    across, down = size + 14, size + 42

    def drawn(number: int, tile: "Tile", title: str, note: str) -> Markup:
        x, y = across * (number % columns + 0.5), down * (number // columns)
        return tag(
            "g",
            tag("title", tile.name),
            embedded(tile.pixels, x - size / 2, y, size, size),
            text(title, x, y + size + 11, 12, anchor="middle", font_weight=700),
            text(note, x, y + size + 26, 11, FAINT, "middle"),
        )

    width, height = across * max(1, min(columns, len(tiles))), down * max(1, math.ceil(len(tiles) / columns))
    return picture(width, height, label, (drawn(number, *tile) for number, tile in enumerate(tiles)))


def draw_set(labelled: Sequence["Tile"], unlabelled: int, note: str = "") -> Svg:
    """One tile of each letter, with how many there are."""
    counts, examples = Counter(tile.letter for tile in labelled), {tile.letter: tile for tile in labelled}

    def column(number: int, letter: str) -> Markup:
        x, y = 50 * (number % 13), 30 + 70 * (number // 13)
        example = (
            embedded(examples[letter].pixels, x, y, 44, 44)
            if letter in examples
            else tag("rect", x=x + 1, y=y, width=42, height=44, rx=4, fill="none", stroke=LINE)
        )
        caption = [tag("tspan", letter, font_weight=700, fill=INK), f" {counts[letter]:,}"]
        return join([example, text(caption, x + 22, y + 55, 12, FAINT, "middle")])

    title = f"{len(labelled):,} labelled tiles, and {unlabelled:,} waiting for labels"
    letters = in_order(counts)
    bottom = 30 + 70 * math.ceil(len(letters) / 13)
    columns = (column(number, letter) for number, letter in enumerate(letters))
    footnote = note and text(note, 0, bottom + 10, 12, FAINT)
    heading = text(title, 0, 12, 15, font_weight=700)
    return picture(646, bottom + 22 * bool(note), title, heading, columns, footnote)


def draw_faces(faces: Sequence[Face], current: int) -> Svg:
    """A board's tiles where they lay. A suggestion has a question mark, and a label a tick."""
    cells = [face.tile.cell or (0, number) for number, face in enumerate(faces)]
    shape = profile.shape if (profile := faces[0].tile.profile) else ("#",)
    rows = max(len(shape), *(row + 1 for row, _ in cells))
    columns = max(len(shape[0]), *(column + 1 for _, column in cells))

    def at(row: int, column: int, *children: object, **attributes: object) -> Markup:
        return tag(
            "g", *children, transform=f"translate({FACE_PITCH * column} {FACE_PITCH * row})", **attributes
        )

    blank = tag("rect", x=11, y=5, width=50, height=50, rx=6, fill=PANEL)
    radius = OWN_MARK_RADIUS * FACE_PITCH
    return picture(
        FACE_PITCH * columns,
        FACE_PITCH * rows,
        f"The tile's board: {', '.join(face.label for face in faces)}",
        (at(r, c, blank) for r, row in enumerate(shape) for c, tile in enumerate(row) if tile == "#"),
        (
            at(*cell, _face(face, face.place == current), data_place=face.place)
            for cell, face in zip(cells, faces, strict=True)
        ),
        (
            # These dots tell the reader that this is our own drawing, not a game. They are at half pitch,
            # since it may take the captions for rows of tiles.
            tag("circle", cx=FACE_PITCH * column, cy=FACE_PITCH * row / 2 - 6, r=radius, fill=OWN_MARK_FILL)
            for row, column in product(range(1, 2 * rows), range(1, columns))
        ),
    )


def _face(face: Face, current: bool) -> Markup:
    caption, fill = {
        "waiting": (f"{face.label}?", INK),
        "labelled": (f"✓ {face.label}", GREEN),
        "discarded": ("✕", FAINT),
    }[face.tile.state]
    side, opacity = FACE_PITCH - _CAPTION - 6, 0.3 if face.tile.state == "discarded" else None
    frame = {"fill": BLUE, "fill_opacity": 0.15, "stroke": BLUE, "stroke_width": 2}
    size = min(13, 110 / len(caption))
    return join(
        [
            current and tag("rect", x=1, y=1, width=FACE_PITCH - 2, height=FACE_PITCH - 2, rx=6, **frame),
            embedded(face.tile.pixels, (FACE_PITCH - side) / 2, 5, side, side, opacity=opacity),
            text(caption, FACE_PITCH / 2, FACE_PITCH - 9, size, fill, "middle", font_weight=700),
        ]
    )


def draw_filters(filters: "Filters") -> Svg:
    """Each filter's weights as colours, and under it, where on the tile it fires."""
    size, columns = 64, 8
    down = size + 12 + (size + 16) * (filters.responses is not None)
    left = 0 if filters.tile is None else 2 * size + 28

    def drawn(number: int) -> Markup:
        x, y = left + (size + 8) * (number % columns), down * (number // columns)
        weights = filters.weights[number]
        colours = (127.5 + 127.5 * weights / (abs(weights).max() or 1)).astype(np.uint8)
        parts = [embedded(_blocky(colours), x, y, size, size)]
        if filters.responses is not None:
            response = filters.responses[number]
            bright = (255 * response / (response.max() or 1)).astype(np.uint8)
            parts.append(embedded(_blocky(bright), x, y + size + 4, size, size))
        return join(parts)

    count = len(filters.weights)
    tile = filters.tile is not None and embedded(_blocky(filters.tile), 0, 0, 2 * size + 4, 2 * size + 4)
    height = down * math.ceil(count / columns)
    return picture(left + (size + 8) * columns, height, repr(filters), tile, map(drawn, range(count)))


def draw_evidence(evidence: "Evidence") -> Svg:
    """Each tile, with what doesn't matter dimmed and what matters most ringed."""
    size, columns = 84, evidence.columns

    def drawn(number: int) -> Markup:
        x, y = (size + 8) * (number % columns), (size + 26) * (number // columns)
        tile, weight = evidence.tiles[number], evidence.maps[number]
        weight = weight / (weight.max() or 1)
        lit = (tile * (0.15 + 0.85 * weight[..., None])).astype(np.uint8)
        row, column = (np.array(np.unravel_index(weight.argmax(), weight.shape)) + 0.5) * size / len(tile)
        answer = evidence.answers[number]
        named = ("yes" if answer else "no") if isinstance(answer, bool | None) else answer
        caption = f"{named} {evidence.chances[number]:.0%}"
        return join(
            [
                embedded(lit, x, y, size, size),
                tag("circle", cx=x + column, cy=y + row, r=9, fill="none", stroke=ORANGE, stroke_width=2),
                text(caption, x + size / 2, y + size + 11, 12, FAINT, "middle"),
            ]
        )

    count = len(evidence.tiles)
    height = (size + 26) * math.ceil(count / columns)
    return picture((size + 8) * columns, height, repr(evidence), map(drawn, range(count)))


def _blocky(pixels: Any) -> Any:
    """Enlarged by repeating, so that each value shows as a square."""
    times = max(1, 96 // len(pixels))
    return pixels.repeat(times, axis=0).repeat(times, axis=1)
