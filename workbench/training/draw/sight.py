"""What the reader sees: each stage of finding a board, its first filters, and what an answer rests on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.ui.frames import Frame
from workbench.ui.svg import FAINT, ORANGE, Markup, Svg, join, picture, place, tag, text
from workbench.vision.draw import draw_stages, embedded

if TYPE_CHECKING:
    from workbench.training.sight import Evidence, Filters, Stage

_WIDTH, _HEIGHT = 620, 420


def draw_stage(stage: "Stage") -> Frame:
    """A picture with outlines over it, in the middle of a frame of one size."""
    if stage.reading:
        drawn = draw_stages(stage.reading, _HEIGHT)["Tiles"]
        rows, columns = stage.reading.lattice.shape
        body = place(drawn, (_WIDTH - _HEIGHT * columns / max(rows, columns)) / 2, 0)
    else:
        height, width = stage.pixels.shape[:2]
        scale = min(_WIDTH / width, _HEIGHT / height)
        left, top = (_WIDTH - scale * width) / 2, (_HEIGHT - scale * height) / 2
        outlines = [(outline + 0.5) * scale + (left, top) for outline in stage.outlines]
        photo = embedded(stage.pixels, left, top, scale * width, scale * height)
        body = join([photo, _outlines(outlines, "#000", 3.5), _outlines(outlines, "#00c8ff", 1.5)])
    return Frame(picture(_WIDTH, _HEIGHT, stage.caption, body), stage.caption, 2.5)


def draw_filters(filters: "Filters") -> Svg:
    """Each filter's weights as colours, and under it, where on the tile it fires."""
    size, columns = 64, 8
    down = size + 12 + (size + 16) * (filters.responses is not None)
    left = 0 if filters.tile is None else 2 * size + 28

    def drawn(number: int) -> Markup:
        x, y, weights = (
            left + (size + 8) * (number % columns),
            down * (number // columns),
            filters.weights[number],
        )
        colours = (127.5 + 127.5 * weights / (abs(weights).max() or 1)).astype(np.uint8)
        parts = [embedded(_blocky(colours), x, y, size, size)]
        if filters.responses is not None:
            response = filters.responses[number]
            bright = (255 * response / (response.max() or 1)).astype(np.uint8)
            parts.append(embedded(_blocky(bright), x, y + size + 4, size, size))
        return join(parts)

    count = len(filters.weights)
    tile = filters.tile is not None and embedded(_blocky(filters.tile), 0, 0, 2 * size + 4, 2 * size + 4)
    height = down * -(-count // columns)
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
    return picture(
        (size + 8) * columns, (size + 26) * -(-count // columns), repr(evidence), map(drawn, range(count))
    )


def _outlines(outlines: Iterable[Any], colour: str, width: float) -> Markup:
    path = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in outline) + "z" for outline in outlines)
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width) if path else Markup()


def _blocky(pixels: Any) -> Any:
    """Enlarged by repeating, so that each value shows as a square."""
    times = max(1, 96 // len(pixels))
    return pixels.repeat(times, axis=0).repeat(times, axis=1)
