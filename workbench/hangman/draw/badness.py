"""A word's badness, letter by letter."""

from typing import TYPE_CHECKING

from workbench.ui.svg import BLUE, FAINT, Markup, Svg, join, picture, tag, text

if TYPE_CHECKING:
    from workbench.hangman.scoring import Badness, WorstWords


def draw_badness(score: "Badness") -> Svg:
    """What each letter adds, as a bar with its sum."""
    longest = max(score.letters.values(), default=1)

    def row(y: float, letter: str, added: float) -> Markup:
        length = max(2.0, 190 * added / longest)
        return join(
            [
                text(letter, 12, y, 16, anchor="middle", font_weight=700),
                text(f"1000 / {score.popularity[letter]:,}", 30, y, 13, FAINT),
                tag("rect", x=126, y=y - 8, width=length, height=16, rx=3, fill=BLUE),
                text(f"{added:,.2f}", 132 + length, y, 13),
            ]
        )

    rows = [row(14 + 24 * n, *item) for n, item in enumerate(score.letters.items())]
    return picture(384, 24 * len(rows) + 4, f"What each letter adds to the badness of {score.word}", rows)


def draw_scorer_still(score: "Badness", worst: "WorstWords") -> Svg:
    """A word's letters beside the worst words."""
    listed = worst[:10]
    rows = (
        [
            text(f"{entry.rank}. {entry.word}", 410, 66 + 24 * n),
            text(f"{entry.badness:,.2f}", 630, 66 + 24 * n, anchor="end"),
        ]
        for n, entry in enumerate(listed)
    )
    return picture(
        640,
        max(36 + 24 * len(score.letters), 60 + 24 * len(listed)),
        str(score),
        text(str(score), 4, 12, font_weight=700),
        tag("g", draw_badness(score), transform="translate(0 28)"),
        text("The worst words", 410, 42, fill=FAINT),
        rows,
    )
