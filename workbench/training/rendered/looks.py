"""How each game draws its board, with everything that could differ left to chance."""

import math
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from workbench.grid.marks import BONUSES, MARKS
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.training.rendered.canvas import Canvas, Colour, Point, fonts

WHITE = (255, 255, 255)
NAVY = (4, 12, 28)
MAGENTA = (250, 40, 230)
YELLOW = (245, 238, 150)
ORANGE = (225, 115, 60)
AMBER = (250, 165, 75)


@dataclass(frozen=True)
class TileSpec:
    """What to draw in a cell. `face` is a letter, or for a tile with no letter a digit or nothing."""

    face: str
    marks: frozenset[str] = frozenset()
    selected: bool = False

    @property
    def bonus(self) -> str | None:
        return min(self.marks.intersection(BONUSES), default=None)


class Look:
    """One board's style. This base draws the letter grids that are neither game."""

    game: ClassVar[str | None] = None

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.fonts = [rng.choice(fonts("sans", "monospace", "serif"))]
        self.stretch = rng.uniform(0.88, 1.15)
        self.choose_style()

    def choose_style(self) -> None:
        rng = self.rng
        light, dark = self.any_colour(170, 255), self.any_colour(0, 120)
        self.size, self.radius = rng.uniform(0.8, 0.98), rng.choice([0, 0, 0.05, 0.15, 0.5])
        self.height = rng.uniform(0.2, 0.55)
        self.colour, self.ink, self.background = light, dark, self.any_colour(0, 255)
        # Each kind differs from both games in something that a colour cast can't undo.
        match rng.choice(["light letters", "light letters", "small letters", "ruled", "light page", "round"]):
            case "light letters":
                self.colour, self.ink = self.any_colour(0, 170), self.near(WHITE, 30)
            case "small letters":
                self.height, self.radius = rng.uniform(0.14, 0.25), rng.choice([0, 0.03])
            case "ruled":
                self.size, self.radius = rng.uniform(0.965, 0.99), 0
            case "light page":
                self.colour, self.background = self.any_colour(150, 220), self.near(WHITE, 10)
            case "round":
                self.radius = 0.5

    def random_marks(self) -> frozenset[str]:
        return frozenset()

    def draw_background(self, canvas: Canvas) -> None:
        self.draw_panel(canvas, self.rng.uniform(0, 0.3), 0, self.background)

    def draw_tile(self, canvas: Canvas, centre: Point, tile: TileSpec) -> None:
        canvas.box(centre, self.size, self.radius, self.near(self.colour, 8))
        self.draw_face(canvas, centre, tile, self.ink)

    def draw_badges(self, canvas: Canvas, centre: Point, tile: TileSpec) -> None:
        """What overlaps the neighbouring tiles, and so is drawn after them all."""

    def draw_face(self, canvas: Canvas, centre: Point, tile: TileSpec, ink: Colour) -> None:
        rng = self.rng
        place = centre[0] + rng.uniform(-0.015, 0.015), centre[1] + rng.uniform(-0.02, 0.03)
        canvas.text(
            tile.face, place, self.height * rng.uniform(0.95, 1.05), self.font(tile), ink, self.stretch
        )

    def font(self, tile: TileSpec) -> int:
        return self.rng.choice(self.fonts)

    def draw_panel(self, canvas: Canvas, padding: float, radius: float, colour: Colour) -> None:
        rows, columns = canvas.shape
        size = columns + 2 * padding, rows + 2 * padding
        canvas.box(((columns - 1) / 2, (rows - 1) / 2), size, radius, colour)

    def near(self, colour: Colour, spread: int) -> Colour:
        shift = self.rng.randint(-spread, spread)
        return tuple(
            min(255, max(0, part + shift + self.rng.randint(-spread, spread) // 2)) for part in colour
        )

    def any_colour(self, low: int, high: int) -> Colour:
        if self.rng.random() < 0.4:
            return (self.rng.randint(low, high),) * 3
        return tuple(self.rng.randint(low, high) for _ in range(3))


class WordHuntLook(Look):
    """Tan wood on green, with or without a dark panel."""

    game = "wordhunt"

    def choose_style(self) -> None:
        rng = self.rng
        self.fonts = fonts("sans")[:5] if rng.random() < 0.6 else fonts("sans")
        self.size, self.radius = rng.uniform(0.8, 0.92), rng.uniform(0.05, 0.16)
        self.height = rng.uniform(0.37, 0.53)
        self.colour, self.ink = self.near((236, 200, 142), 18), self.near((10, 6, 4), 20)
        self.background = self.near((108, 158, 100), 24)

    def draw_background(self, canvas: Canvas) -> None:
        rng = self.rng
        self.draw_panel(canvas, rng.uniform(0.3, 2), 0, self.background)
        if rng.random() < 0.75:
            padding = rng.uniform(0.06, 0.2)
            self.draw_panel(canvas, padding + rng.uniform(0.03, 0.09), 0.3, self.near((150, 225, 135), 25))
            self.draw_panel(canvas, padding, 0.24, self.near((62, 86, 58), 22))

    def draw_tile(self, canvas: Canvas, centre: Point, tile: TileSpec) -> None:
        rng, (x, y) = self.rng, centre
        colour, size = self.near(self.colour, 6), self.size
        if tile.selected:
            colour = self.near(rng.choice([WHITE, (160, 240, 145), (250, 235, 130)]), 12)
            size = min(0.99, size * rng.uniform(1, 1.12))
        if rng.random() < 0.6:
            canvas.box((x, y + rng.uniform(0.01, 0.06)), size, self.radius, self.near((60, 80, 52), 20))
        canvas.box(centre, size, self.radius, self.near(colour, 22))
        canvas.box(centre, size - rng.uniform(0.02, 0.09), self.radius, colour)
        for _ in range(0 if tile.selected else rng.choice([0, 4, 9])):
            level = y + rng.uniform(-0.36, 0.36)
            ends = [(x - 0.37, level), (x + 0.37, level + rng.uniform(-0.03, 0.03))]
            canvas.line(ends, rng.uniform(0.01, 0.05), self.near(colour, 12))
        self.draw_face(canvas, centre, tile, self.ink)


class SpellCastLook(Look):
    """White tiles on navy, as the game looked in 2022 or later."""

    game = "spellcast"

    def choose_style(self) -> None:
        rng = self.rng
        self.early = rng.random() < 0.3
        self.fonts = fonts("sans") + fonts("monospace")[:1] * (0 if self.early else 3)
        self.size, self.radius = rng.uniform(0.73, 0.85), rng.uniform(0.15, 0.25)
        self.height = rng.uniform(0.27, 0.41)
        self.ink, self.background = self.near(NAVY, 14), self.near(NAVY, 14)
        self.rim = self.near((250, 226, 208), 14)

    def random_marks(self) -> frozenset[str]:
        bonus = self.rng.choices([(), ("dl",), ("tl",)], [64, 18, 18])[0]
        chances = {"x2": 0.15, "gem": 0.4, "frozen": 0.06}
        return frozenset([*bonus, *(mark for mark, chance in chances.items() if self.rng.random() < chance)])

    def font(self, tile: TileSpec) -> int:
        # Verdana's I and J have serifs, as they do in the monospace fonts.
        if tile.face in ("I", "J") and not self.early and self.rng.random() < 0.65:
            return self.rng.choice(fonts("monospace"))
        return super().font(tile)

    def draw_face(self, canvas: Canvas, centre: Point, tile: TileSpec, ink: Colour) -> None:
        stretch = self.stretch
        if tile.face == "I":
            self.stretch *= self.rng.uniform(0.75, 1.1)
        super().draw_face(canvas, centre, tile, ink)
        self.stretch = stretch

    def draw_background(self, canvas: Canvas) -> None:
        rng, (rows, columns) = self.rng, canvas.shape
        padding = rng.uniform(0.05, 0.4)
        self.draw_panel(canvas, padding + rng.uniform(0, 0.8), 0.2, self.near((20, 140, 190), 60))
        self.draw_panel(canvas, padding, 0.2, self.background)
        for _ in range(rng.randint(0, 8)):
            ends = [(rng.randrange(columns), rng.randrange(rows)) for _ in range(2)]
            canvas.line(ends, 0.012, self.near((20, 65, 100), 15))

    def draw_tile(self, canvas: Canvas, centre: Point, tile: TileSpec) -> None:
        rng, (x, y), size = self.rng, centre, self.size
        rim, colour, ink = self.rim, self.near(WHITE, 4), self.ink
        if self.early and (tile.bonus or "x2" in tile.marks):
            ring = self.near((215, 100, 240) if "x2" in tile.marks else YELLOW, 20)
            canvas.box(centre, size + rng.uniform(0.14, 0.22), 0.24, ring, outline=0.022)
            ink = self.near((215, 150, 50), 25) if tile.bonus and rng.random() < 0.8 else ink
        elif "x2" in tile.marks:
            canvas.box(centre, size + rng.uniform(0.06, 0.16), self.radius + 0.05, self.near(MAGENTA, 20))
            size -= rng.uniform(0, 0.06)
        if "frozen" in tile.marks:
            rim, colour = self.near((140, 195, 235), 25), self.near((178, 222, 248), 16)
        elif tile.selected:
            rim, colour, ink = self.near((40, 150, 230), 30), self.near((60, 170, 245), 30), WHITE
        canvas.box(centre, size, self.radius, rim)
        canvas.box(centre, size - rng.uniform(0.04, 0.12), self.radius - 0.03, colour)
        for _ in range(rng.randint(2, 7) if "frozen" in tile.marks else 0):
            ends = [(x + rng.uniform(-0.33, 0.33), y + rng.uniform(-0.33, 0.33)) for _ in range(2)]
            canvas.line(ends, rng.uniform(0.01, 0.04), self.near(WHITE, 15))
        self.draw_face(canvas, centre, tile, ink)

        value = SPELLCAST_VALUES.get(tile.face, 1) * math.prod(MARKS[mark].letter for mark in tile.marks)
        corner = x + size * rng.uniform(0.26, 0.34), y + size * rng.uniform(0.27, 0.35)
        canvas.text(str(value), corner, rng.uniform(0.08, 0.14), rng.choice(self.fonts), self.ink)
        if "gem" in tile.marks:
            self._draw_gem(canvas, x - size * rng.uniform(0.27, 0.36), y + size * rng.uniform(0.22, 0.33))

    def draw_badges(self, canvas: Canvas, centre: Point, tile: TileSpec) -> None:
        if "x2" in tile.marks:
            side = -1 if self.early and not tile.bonus else 1
            colour = self.near((215, 100, 240) if self.early else MAGENTA, 20)
            self._draw_badge(canvas, centre, side, "2X", colour)
        if tile.bonus:
            colour = YELLOW if self.early or tile.bonus == "dl" else self.rng.choice([ORANGE, ORANGE, AMBER])
            self._draw_badge(canvas, centre, -1, MARKS[tile.bonus].label, self.near(colour, 22))

    def _draw_gem(self, canvas: Canvas, x: float, y: float) -> None:
        width, height = self.rng.uniform(0.05, 0.085), self.rng.uniform(0.085, 0.125)
        outline = [(0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5)]
        for scale, colour in ((1, (170, 40, 180)), (0.82, (240, 90, 245)), (0.4, (250, 140, 250))):
            points = [(x + scale * width * dx, y + scale * height * dy) for dx, dy in outline]
            canvas.polygon(points, self.near(colour, 22))

    def _draw_badge(self, canvas: Canvas, centre: Point, side: int, text: str, colour: Colour) -> None:
        rng = self.rng
        reach = self.size / 2 + (rng.uniform(-0.04, 0.04) if self.early else rng.uniform(-0.11, -0.02))
        place = (
            centre[0] + side * (reach + rng.uniform(-0.02, 0.02)),
            centre[1] - reach + rng.uniform(-0.02, 0.02),
        )
        radius = rng.uniform(0.16, 0.21)
        canvas.disc(place, radius, colour)
        canvas.disc(place, radius - rng.uniform(0.012, 0.034), self.background)
        ink = colour if self.early else WHITE
        canvas.text(text, place, radius * rng.uniform(0.6, 0.8), rng.choice(fonts("sans")), ink, self.stretch)
