import pytest

import workbench as wb
from workbench.wordhunt import Board, Game


@pytest.mark.parametrize(
    ("shape", "board"), [("4x4", "LOST ENSE ISNM PMYR"), ("donut", ".ALP. UWSLT AP.EP STETS .ASS.")]
)
def test_a_seed_keeps_the_board_that_it_gave_in_the_first_release(shape, board):
    assert (
        Game.new(shape=shape, seed=1).board
        == wb.WordHuntGame(shape=shape, seed=1).game.board
        == Board.parse(board)
    )


def test_the_realistic_deal_is_an_option_and_the_widgets_own():
    assert Game.new(seed=1, letters="realistic").board.rows == wb.deal(seed=1).rows
    widget, boards = wb.WordHuntGame(seed=1), []
    for _ in range(8):
        widget._act("deal")
        boards.append("".join(widget.game.board.rows))
    assert max(board.count(letter) for board in boards for letter in board) == 2


def test_later_boards_keep_the_qu_tile():
    widget = wb.WordHuntGame(Board.parse("qi tx", qu=True))
    widget._act("deal")
    assert widget.game.board.qu
