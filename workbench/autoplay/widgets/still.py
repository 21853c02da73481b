"""The dashboard as a picture, for where widgets don't run. It shows an example, never the screen."""

from workbench.autoplay.registry import game_named
from workbench.grid.draw.board import draw_board
from workbench.ui.svg import FAINT, Svg, picture, place, text


def draw_dashboard(game: str) -> Svg:
    part = game_named(game).part
    board, words = part.example
    plays = part.solve(board, part.usual | {"lexicon": words})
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
