"""A game of Antonemo as a picture: the target, the board of steps and the keyboard."""

from collections.abc import Iterator

from workbench.antonemo.game import Game
from workbench.ui.svg import BLUE, FAINT, GREEN, INK, LINE, ORANGE, PAPER, Markup, Svg, picture, tag, text

_WIDTH, _MARGIN = 480, 20
_KEY, _LINE = 44, 26


def draw_game(game: Game, note: str | None = None) -> Svg:
    """`note` stands in for the game's own result."""
    puzzle, middle = game.puzzle, _WIDTH / 2
    rows = puzzle.antonyms.language.keyboard
    key = min(_KEY, (_WIDTH - 2 * _MARGIN) / max(map(len, rows)))
    keys_top = 140 + _LINE * len(game.steps)
    height = keys_top + len(rows) * key + 34
    pitch = min(_KEY, (_WIDTH - 2 * _MARGIN) / len(puzzle.target))
    legend = "Filled keys are active. The target needs those with a dot."
    return picture(
        _WIDTH,
        height,
        f"{puzzle.title}: from the letters {game.active} to {puzzle.target}",
        tag("rect", x=0.5, y=0.5, width=_WIDTH - 1, height=height - 1, rx=12, fill=PAPER, stroke=LINE),
        text(puzzle.title, _MARGIN, 26, 16, font_weight=700),
        text(puzzle.setting, _WIDTH - _MARGIN, 26, 13, FAINT, "end"),
        _keys(game, puzzle.target, 52, pitch, GREEN),
        text(note or game.result, middle, 116, 14, FAINT, "middle"),
        (text(str(step), middle, 142 + _LINE * n, 15, anchor="middle") for n, step in enumerate(game.steps)),
        (_keys(game, row, keys_top + key * n, key, BLUE) for n, row in enumerate(rows)),
        text(legend, middle, height - 20, 12, FAINT, "middle"),
    )


def _keys(game: Game, letters: str, top: float, pitch: float, colour: str) -> Iterator[Markup]:
    size = 0.9 * pitch
    for number, letter in enumerate(letters):
        x, y = _WIDTH / 2 + (number - (len(letters) - 1) / 2) * pitch, top + size / 2
        active, needed = letter in game.active, letter in game.needed
        yield tag(
            "rect",
            x=x - size / 2,
            y=top,
            width=size,
            height=size,
            rx=size / 6,
            fill=colour if active else "none",
            stroke=ORANGE if needed else colour if active else LINE,
            stroke_width=2 if needed else 1,
        )
        ink = "#ffffff" if active else INK if needed else LINE
        yield text(letter, x, y, 0.45 * size, ink, "middle", font_weight=700)
        if needed:
            yield tag("circle", cx=x, cy=y + 0.35 * size, r=size / 16, fill=ORANGE)
