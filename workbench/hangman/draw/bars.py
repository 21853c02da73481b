"""A bar for each letter."""

from collections.abc import Mapping

from workbench.hangman.position import ALPHABET
from workbench.ui.svg import BLUE, FAINT, INK, LINE, ORANGE, Markup, join, tag, text


def letter_bars(values: Mapping[str, float], chosen: str, title: str, width: float, height: float) -> Markup:
    """Letters with no value are greyed. The chosen one has a badge."""
    pitch, floor = (width - 16) / len(ALPHABET), height - 24
    scale = (floor - 38) / (max(values.values(), default=0) or 1)

    def bar(letter: str, middle: float) -> Markup:
        value, picked = values.get(letter, 0), letter == chosen
        rise, half = max(1.0, value * scale), 0.4 * pitch
        weight = 700 if picked else None
        return join(
            [
                value > 0
                and [
                    tag(
                        "rect",
                        x=middle - half,
                        y=floor - rise,
                        width=2 * half,
                        height=rise,
                        rx=2,
                        fill=ORANGE if picked else BLUE,
                    ),
                    text(
                        _short(value),
                        middle,
                        floor - rise - 7,
                        8.5,
                        INK if picked else FAINT,
                        "middle",
                        font_weight=weight,
                        class_="wb-small-print" if picked else "wb-detail",
                    ),
                ],
                picked and tag("circle", cx=middle, cy=floor + 13, r=10, fill=ORANGE),
                text(
                    letter,
                    middle,
                    floor + 13,
                    13,
                    "#fff" if picked else INK if letter in values else LINE,
                    "middle",
                    font_weight=weight,
                    class_="wb-small-print",
                ),
            ]
        )

    return join(
        [
            text(title, 10, 10, 13, FAINT, font_weight=600, class_="wb-small-print"),
            tag("path", d=f"M8 {floor}H{width - 8}", stroke=LINE),
            (bar(letter, 8 + (n + 0.5) * pitch) for n, letter in enumerate(ALPHABET)),
        ]
    )


def _short(value: float) -> str:
    """In about three characters."""
    if value >= 1000:
        return f"{value / 1000:.1f}k" if value < 9950 else f"{value / 1000:.0f}k"
    return f"{value:.0f}" if value >= 10 or value == int(value) else f"{value:.1f}"
