"""Each letter's merit as a bar, and the card that explains a guess."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from workbench.ui.svg import BLUE, FAINT, INK, LINE, ORANGE, Markup, join, picture, tag, text

if TYPE_CHECKING:
    from workbench.hangman.strategies.base import Explanation


def explanation_card(guess: "Explanation") -> Markup:
    bars = letter_bars(
        guess.merits, guess.position.language.alphabet, guess.letter, guess.unit.capitalize(), 600, 140
    )
    return tag(
        "div",
        tag("p", tag("b", f"{guess.strategy} guesses {guess.letter}. "), guess.reason),
        bool(guess.merits) and picture(600, 144, f"Each letter's merit: {guess.unit}", bars),
        bool(guess.weights) and tag("p", describe_weights(guess.weights)),
    )


def letter_bars(
    values: Mapping[str, float], alphabet: str, chosen: str, title: str, width: float, height: float
) -> Markup:
    """Letters with no value are greyed, and the chosen one has a badge. Values may be below 0."""
    pitch, floor = (width - 16) / len(alphabet), height - 24
    lowest = min([0, *values.values()])
    scale = (floor - 38) / (max(values.values(), default=0) - lowest or 1)

    def bar(letter: str, middle: float) -> Markup:
        picked, half = letter == chosen, 0.4 * pitch
        rise, colour = max(1.0, (values[letter] - lowest) * scale), ORANGE if picked else BLUE
        figure, ink = _short_number(values[letter]), INK if picked else FAINT
        style = {"font_weight": picked and 700, "class_": "wb-small-print" if picked else "wb-detail"}
        return join(
            [
                tag("rect", x=middle - half, y=floor - rise, width=2 * half, height=rise, rx=2, fill=colour),
                text(figure, middle, floor - rise - 7, 8.5, ink, "middle", **style),
            ]
        )

    def column(letter: str, middle: float) -> Markup:
        picked = letter == chosen
        ink = "#fff" if picked else INK if letter in values else LINE
        style = {"font_weight": picked and 700, "class_": "wb-small-print"}
        return join(
            [
                letter in values and bool(values[letter] or lowest) and bar(letter, middle),
                picked and tag("circle", cx=middle, cy=floor + 13, r=10, fill=ORANGE),
                text(letter, middle, floor + 13, 13, ink, "middle", **style),
            ]
        )

    return join(
        [
            text(title, 10, 10, 13, FAINT, font_weight=600, class_="wb-small-print"),
            tag("path", d=f"M8 {floor}H{width - 8}", stroke=LINE),
            (column(letter, 8 + (n + 0.5) * pitch) for n, letter in enumerate(alphabet)),
        ]
    )


def describe_weights(weights: Mapping[str, float]) -> str:
    return "Likeliest: " + ", ".join(f"{word} {percent(share)}" for word, share in weights.items())


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.0095 else f"{share:.1%}" if share >= 0.0005 else "~0%"


def _short_number(value: float) -> str:
    """In about three characters."""
    size = abs(value)
    if size >= 999_500:
        return f"{value:.0e}".replace("e+0", "e").replace("e+", "e")
    if size >= 1000:
        return f"{value / 1000:.1f}k" if size < 9950 else f"{value / 1000:.0f}k"
    if size >= 10 or value == int(value):
        return f"{value:.0f}"
    return f"{value:.1f}" if size >= 0.995 else f"{value:.2f}".replace("0.", ".")
