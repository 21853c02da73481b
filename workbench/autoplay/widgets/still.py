"""The dashboard as a picture, for where widgets don't run. It shows an example, never the screen."""

from collections.abc import Sequence

from workbench import spellcast, wordhunt
from workbench.autoplay.session import Play
from workbench.grid.draw.board import draw_board, place
from workbench.ui.svg import FAINT, Svg, picture, text

_EXAMPLES: dict[str, tuple[wordhunt.Board | spellcast.Board, list[str]]] = {
    "wordhunt": (
        wordhunt.Board.parse("pers latg sine ters"),
        ["plasters", "strange", "plates", "slate", "line"],
    ),
    "spellcast": (
        spellcast.Board.parse("nnlro atfoo uidsj arraw teony", dl="A1", gems="B2 D4 E1"),
        ["onwards", "flood", "radio", "ward"],
    ),
}


def draw_dashboard(game: str) -> Svg:
    board, words = _EXAMPLES[game]
    plays = _solved(board, words)
    return picture(
        500,
        270,
        "An example of the dashboard's preview, and of its words",
        place(draw_board(board, path=plays[0].path, pitch=260 / (board.width + 0.4)), 4, 4),
        text("Dashboard, on an example", 284, 16, fill=FAINT),
        (
            [text(play.word, 284, y, 16, font_weight=700), text(f"{play.score:,}", 490, y, 16, anchor="end")]
            for play, y in zip(plays, range(48, 270, 28), strict=False)
        ),
    )


def _solved(board: wordhunt.Board | spellcast.Board, words: list[str]) -> Sequence[Play]:
    return (
        spellcast.solve(board, words) if isinstance(board, spellcast.Board) else wordhunt.solve(board, words)
    )
