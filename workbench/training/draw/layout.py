"""Panels of one width, which a widget wraps and a still picture lays out in columns."""

from collections.abc import Sequence
from xml.etree import ElementTree

from workbench.ui.svg import FAINT, Svg, picture, place, text

WIDTH = 390
_HEADING = 44
_GAP = 24


def panel(title: str, note: str, height: float, *children: object, width: float = WIDTH) -> Svg:
    """A picture under a title and a line that says how to read it."""
    heading = text(title, 0, 10, 14, font_weight=700), text(note, 0, 28, 11.5, FAINT)
    body = place(picture(width, height, title, *children, overflow="visible"), 0, _HEADING)
    return picture(width, height + _HEADING, f"{title}. {note}", heading, body)


def sheet(label: str, *columns: Sequence[Svg], title: str = "") -> Svg:
    """Columns of panels, side by side."""
    top = 36 if title else 4
    placed, bottom = [], 0.0
    for number, column in enumerate(columns):
        y = float(top)
        for drawn in column:
            placed.append(place(drawn, 4 + number * (WIDTH + _GAP), y))
            y += float(ElementTree.fromstring(drawn).attrib["height"]) + _GAP / 2
        bottom = max(bottom, y)
    heading = title and text(title, 4, 14, min(15, 1400 / len(title)), font_weight=700)
    return picture(len(columns) * (WIDTH + _GAP) - _GAP + 8, bottom, label, heading, placed)
