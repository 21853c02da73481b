"""The gallows and the pattern, for a page and for a terminal."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.core.wording import printable
from workbench.hangman.position import BLANK, BREAK, Position
from workbench.ui.svg import BLUE, FAINT, INK, LINE, RED, Markup, Svg, join, picture, tag, text

if TYPE_CHECKING:
    from workbench.hangman.game import Game

SIDE = 200
"""The gallows is drawn in a square of this size."""

_WOOD = "#a9743f"
_PARTS = (
    ("M44 14H146M50 50 86 14", _WOOD, 8),
    ("M134 14V44", _WOOD, 3),
    ("M134 44a18 18 0 0 0 0 36a18 18 0 0 0 0-36", INK, 4),
    ("M134 80V128", INK, 4),
    ("M134 92 108 114", INK, 4),
    ("M134 92 160 114", INK, 4),
    ("M134 128 114 164", INK, 4),
    ("M134 128 154 164", INK, 4),
)
_HEAD = 2
_FACES = {
    "won": "M127 57v2M141 57v2M126 67q8 8 16 0",
    "playing": "M127 57v2M141 57v2M129 70h10",
    "lost": "M124 55l6 6m0-6-6 6M138 55l6 6m0-6-6 6M128 72q6-6 12 0",
}
_PARTS_AS_TEXT = (
    (0, 2, "----+"),
    (1, 6, "|"),
    (2, 6, "O"),
    (3, 6, "|"),
    (3, 5, "/"),
    (3, 7, "\\"),
    (4, 5, "/"),
    (4, 7, "\\"),
)


def gallows(lives: int, lives_left: int, won: bool = False) -> Markup:
    """The last miss draws the last part. Those to come are dotted in."""
    drawn = _parts_drawn(lives, lives_left)
    face = _FACES["won" if won else "playing" if lives_left else "lost"]
    return tag(
        "g",
        (
            tag("path", d=path, stroke=LINE, stroke_width=2, stroke_dasharray="1 6")
            for path, _, _ in _PARTS[drawn:]
        ),
        tag("path", d="M16 190H120M50 190V14M28 190 50 164 72 190", stroke=_WOOD, stroke_width=8),
        (tag("path", d=path, stroke=colour, stroke_width=width) for path, colour, width in _PARTS[:drawn]),
        drawn > _HEAD and tag("path", d=face, stroke=INK, stroke_width=2.2),
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def draw_gallows(game: "Game") -> Svg:
    label = f"The gallows, with {game.lives_left} of {game.lives} lives left"
    return picture(SIDE, SIDE, label, gallows(game.lives, game.lives_left, game.won))


def scene(
    position: Position, lives: int, lives_left: int, width: float, new: Collection[int] = (), secret: str = ""
) -> Markup:
    """A gallows 120 high beside the pattern. `new` places stand out, and a `secret` fills the blanks."""
    left, lines = 136, _lines(position.pattern)
    pitch = min(40 / len(lines), (width - 144) / max(map(len, lines)))
    return join(
        [
            tag("g", gallows(lives, lives_left, position.solved), transform="translate(4) scale(0.6)"),
            (
                _slot(
                    position.pattern[place],
                    secret[place : place + 1],
                    place in new,
                    left + column * pitch,
                    60 - (len(lines) - 1 - row) * 1.2 * pitch,
                    pitch,
                )
                for row, line in enumerate(lines)
                for column, place in enumerate(line)
            ),
            text("Wrong", left, 82, 13, FAINT, class_="wb-small-print"),
            text(
                " ".join(position.wrong) or "–",
                left + 66,
                82,
                15 if len(position.wrong) < 18 else 11,
                RED,
                font_weight=700,
                class_=len(position.wrong) < 14 and "wb-small-print",
            ),
            text("Lives", left, 106, 13, FAINT, class_="wb-small-print"),
            text(f"{lives_left} of {lives}", left + 66, 106, 15, font_weight=700, class_="wb-small-print"),
        ]
    )


def draw_game(game: "Game") -> Svg:
    position = replace(game.position, pattern=game.pattern)
    shown = scene(position, game.lives, game.lives_left, 520, secret=game.secret if game.over else "")
    lines = [game.remark, *[f"Clue: {game.clue}"] * bool(game.clue)]
    said = (text(line, 12, 140 + 22 * number, min(15, 900 / len(line))) for number, line in enumerate(lines))
    return picture(520, 134 + 22 * len(lines), " ".join([f"{position}.", *lines]), shown, *said)


def game_as_text(game: "Game") -> str:
    rows = [list(row.ljust(12)) for row in (" +", " |", " |", " |", " |", "===")]
    for row, column, strokes in _PARTS_AS_TEXT[: _parts_drawn(game.lives, game.lives_left)]:
        rows[row][column : column + len(strokes)] = strokes
    notes = [
        "",
        " ".join(game.pattern),
        "",
        f"Wrong: {' '.join(game.wrong)}",
        f"Lives: {game.lives_left}",
        printable(f"Clue: {game.clue}") if game.clue else "",
    ]
    return "\n".join(("".join(row) + note).rstrip() for row, note in zip(rows, notes, strict=True))


def _parts_drawn(lives: int, lives_left: int) -> int:
    parts = len(_PARTS)
    return parts - lives_left if lives <= parts else parts * (lives - lives_left) // lives


def _lines(pattern: str) -> list[range]:
    """The places on each line. A long phrase breaks between its words."""
    longest = max(24, len(pattern) // 3 + 6)
    lines: list[range] = []
    for word in re.finditer(f"[^ {BREAK}]+", pattern):
        start = lines.pop().start if lines and word.end() - lines[-1].start <= longest else word.start()
        lines.append(range(start, word.end()))
    return lines


def _slot(shown: str, hidden: str, new: bool, x: float, y: float, pitch: float) -> Markup:
    """A letter or a blank over a line. Anything else has no line, and a gap between words has nothing."""
    middle, size, is_letter = x + 0.4 * pitch, 0.72 * pitch, shown == BLANK or shown.isalpha()
    colour = BLUE if new else RED if shown == BLANK and hidden else INK
    thickness, above = (0.125 if new else 0.0625) * max(pitch, 20), y - 0.15 * pitch - size / 2
    style = {"font_style": "italic"} if shown == BLANK else {"font_weight": 700}
    return join(
        [
            is_letter and tag("rect", x=x, y=y, width=0.8 * pitch, height=thickness, rx=1.2, fill=colour),
            shown != BREAK
            and text(hidden if shown == BLANK else shown, middle, above, size, colour, "middle", **style),
        ]
    )
