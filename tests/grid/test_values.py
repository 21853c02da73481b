"""A board's own values, through every call. test_solver.py holds the searches equal on them."""

import pytest

import workbench as wb
from workbench.grid import Board
from workbench.grid.game import Game

WORDS = wb.Lexicon(["cat", "cats", "act"])
BOARD = Board.parse("ca tx", tl="A1").with_values("9 0 / . 2")


def test_they_come_before_the_table_and_take_bonuses():
    plays = wb.solve(BOARD, WORDS)
    assert (plays["cat"].score, plays.breakdown("cat")) == (28, "9×3 + 0 + 1")
    assert Game.new(BOARD, WORDS).play(["A1", "B1", "A2"]).score == 28
    assert wb.solve(BOARD, WORDS, rules="boggle").total == 2


def test_each_board_of_a_list_keeps_its_own():
    boards = ["ca tx", Board.parse("ca tx").with_values({"A1": 9}), BOARD]
    assert wb.total_scores(boards, WORDS).tolist() == [12, 22, 56]
    assert wb.total_scores(boards[:2], WORDS).tolist() == [12, 22]
    assert wb.survey(10, WORDS, rules="ruzzle", shape="2x2").rank(BOARD).total == 56


def test_a_climb_keeps_the_values_of_the_tiles_that_it_keeps():
    climbed = wb.climb(BOARD, WORDS)
    assert all(total == wb.solve(board, WORDS).total for board, total in climbed.runs[0])
    assert (climbed.board, climbed.total) == (BOARD.with_letter("B2", "S"), 85)


@pytest.mark.parametrize("rules", ["ruzzle", "wordament"])
def test_a_shape_s_values_are_not_dealt(rules):
    assert not wb.deal(rules, WORDS, shape=BOARD, letters="a").values
