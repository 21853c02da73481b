"""A round as a table."""

from workbench.grid import tally
from workbench.grid.draw.tables import captioned
from workbench.grid.game import Game
from workbench.ui.svg import Markup
from workbench.ui.table import beside, table


def game_summary(game: Game) -> Markup:
    """The board with the last swipe, beside the latest verdicts."""
    latest = game.swipes[-8:]
    path = latest[-1].path if latest and game.board.is_path(latest[-1].path) else ()
    rows = ((swipe.word, swipe.score, swipe.verdict) for swipe in latest)
    return beside(captioned(game.board, tally(game.found), path), table(["word", "points", ""], rows))
