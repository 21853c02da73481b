"""A game of Antonemo as a picture: the target, the board of steps and the keyboard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from workbench.ui.svg import BLUE, FAINT, GREEN, INK, LINE, ORANGE, PAPER, Markup, Svg, picture, tag, text

if TYPE_CHECKING:
    from workbench.antonemo.puzzle import Puzzle
    from workbench.antonemo.solver import Step

_WIDTH, _MARGIN = 480, 20
_KEY, _LINE = 44, 26


def draw_game(puzzle: Puzzle, note: str, steps: Sequence[Step] = ()) -> Svg:
    """A puzzle after some steps, with a note under its target."""
    active, middle = steps[-1].active if steps else puzzle.letters, _WIDTH / 2
    rows = puzzle.antonyms.language.keyboard
    key = min(_KEY, (_WIDTH - 2 * _MARGIN) / max(map(len, rows)))
    keys_top = 140 + _LINE * len(steps)
    height = keys_top + len(rows) * key + 34
    pitch = min(_KEY, (_WIDTH - 2 * _MARGIN) / len(puzzle.target))
    legend = "Filled keys are active. The target needs those with a dot."
    return picture(
        _WIDTH,
        height,
        f"{puzzle.title}: from the letters {active} to {puzzle.target}",
        tag("rect", x=0.5, y=0.5, width=_WIDTH - 1, height=height - 1, rx=12, fill=PAPER, stroke=LINE),
        text(puzzle.title, _MARGIN, 26, 16, font_weight=700),
        text(puzzle.setting, _WIDTH - _MARGIN, 26, 13, FAINT, "end"),
        _keys(puzzle, active, puzzle.target, 52, pitch, GREEN),
        text(note, middle, 116, 14, FAINT, "middle"),
        (text(str(step), middle, 142 + _LINE * n, 15, anchor="middle") for n, step in enumerate(steps)),
        (_keys(puzzle, active, row, keys_top + key * n, key, BLUE) for n, row in enumerate(rows)),
        text(legend, middle, height - 20, 12, FAINT, "middle"),
    )


def _keys(
    puzzle: Puzzle, active: str, letters: str, top: float, pitch: float, colour: str
) -> Iterator[Markup]:
    size = 0.9 * pitch
    for number, letter in enumerate(letters):
        x, y = _WIDTH / 2 + (number - (len(letters) - 1) / 2) * pitch, top + size / 2
        is_active = letter in active
        is_needed = letter in puzzle.target and not is_active
        yield tag(
            "rect",
            x=x - size / 2,
            y=top,
            width=size,
            height=size,
            rx=size / 6,
            fill=colour if is_active else "none",
            stroke=ORANGE if is_needed else colour if is_active else LINE,
            stroke_width=2 if is_needed else 1,
        )
        ink = "#ffffff" if is_active else INK if is_needed else LINE
        yield text(letter, x, y, 0.45 * size, ink, "middle", font_weight=700)
        if is_needed:
            yield tag("circle", cx=x, cy=y + 0.35 * size, r=size / 16, fill=ORANGE)
