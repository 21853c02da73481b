"""What both graphs are drawn with."""

import math

from workbench.ui.svg import Markup, tag

Point = tuple[float, float]

SOLID, DASHED, DOTTED = None, "7 4", "0.1 5"


def line(path: str, colour: str, dashes: str | None = SOLID, width: float = 2) -> Markup:
    return tag(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=dashes,
        stroke_linecap="round" if dashes == DOTTED else None,
    )


def arrowhead(tail: Point, tip: Point, colour: str) -> Markup:
    """A head at `tip`, for a line that comes from the direction of `tail`. Markers would need unique ids."""
    degrees = math.degrees(math.atan2(tip[1] - tail[1], tip[0] - tail[0]))
    place = f"translate({tip[0]:.1f} {tip[1]:.1f}) rotate({degrees:.0f})"
    return tag("path", d="M0 0L-8 -4.5V4.5z", fill=colour, transform=place)
