"""Drawing shapes and letters, measured in tile pitches."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from PIL import Image, ImageDraw

from workbench.core.storage import bundled

Colour = tuple[int, ...]
Point = tuple[float, float]


class Canvas:
    """A picture in which (0, 0) is the centre of the first tile and (1, 0) the centre of the next."""

    def __init__(self, shape: tuple[int, int], margin: float, pitch: int, background: Colour) -> None:
        self.shape, self.margin, self.pitch = shape, margin, pitch
        height, width = (round((count - 1 + 2 * margin) * pitch) for count in shape)
        self.image = Image.new("RGB" if len(background) > 1 else "L", (width, height), background)
        self._pen = ImageDraw.Draw(self.image)

    def pixel(self, x: float, y: float) -> Point:
        return (x + self.margin) * self.pitch, (y + self.margin) * self.pitch

    def box(
        self, centre: Point, size: float | Point, radius: float, colour: Colour, outline: float = 0
    ) -> None:
        """A rectangle with round corners: filled, or only an outline of this width."""
        (x, y), (width, height) = centre, size if isinstance(size, tuple) else (size, size)
        corners = (*self.pixel(x - width / 2, y - height / 2), *self.pixel(x + width / 2, y + height / 2))
        paint: dict[str, Any] = (
            {"outline": colour, "width": self._width(outline)} if outline else {"fill": colour}
        )
        if 2 * radius >= min(width, height):
            self._pen.ellipse(corners, **paint)
        else:
            self._pen.rounded_rectangle([round(edge) for edge in corners], int(radius * self.pitch), **paint)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self.box(centre, 2 * radius, radius, colour)

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        self._pen.line([self.pixel(*point) for point in points], colour, self._width(width))

    def polygon(self, points: Sequence[Point], colour: Colour, outline: Colour | None = None) -> None:
        self._pen.polygon([self.pixel(*point) for point in points], colour, outline)

    def text(
        self, text: str, centre: Point, height: float, font: int, colour: Colour, stretch: float = 1
    ) -> None:
        """Capitals and digits of this height, in one of `fonts()`."""
        scale = height * self.pitch / _index()["cap_height"]
        glyphs = [_glyph(font, character) for character in text]
        sizes = [(max(1, round(g.width * scale * stretch)), max(1, round(g.height * scale))) for g in glyphs]
        gap = 0.12 * height * self.pitch
        x, y = self.pixel(*centre)
        x -= (sum(width + gap for width, _ in sizes) - gap) / 2
        for glyph, size in zip(glyphs, sizes, strict=True):
            self.image.paste(
                colour, (round(x), round(y - size[1] / 2)), glyph.resize(size, Image.Resampling.BILINEAR)
            )
            x += size[0] + gap

    def _width(self, width: float) -> int:
        return max(1, round(width * self.pitch))


def fonts(*styles: str) -> list[int]:
    """The fonts of these styles: sans, monospace or serif."""
    return [font for font, (style, _) in enumerate(_index()["fonts"]) if style in styles]


@cache
def _index() -> dict[str, Any]:
    return json.loads(bundled("data", "glyphs", "fonts.json").read_text())


@cache
def _sheet() -> Image.Image:
    with Image.open(bundled("data", "glyphs", "glyphs.png")) as sheet:
        return sheet.convert("L")


@cache
def _glyph(font: int, character: str) -> Image.Image:
    cell, column = _index()["cell"], _index()["characters"].index(character)
    glyph = _sheet().crop((column * cell, font * cell, (column + 1) * cell, (font + 1) * cell))
    left, _, right, _ = glyph.getbbox() or (0, 0, 1, 1)
    return glyph.crop((left, 0, right, cell))
