from types import SimpleNamespace

import pytest

import workbench as wb
from tests.page import act
from workbench import Cell, InputError, Lexicon, grid, spellcast
from workbench.lexicon import edits
from workbench.wordhunt import Board, solve, survey


def test_a_word_can_use_all_64_tiles():
    word = "ABCDEFGHIJKLMNOP" * 4
    assert solve(Board((word,)), [word])[0].path == tuple(Cell(0, column) for column in range(64))


def test_points_follow_length():
    points = grid.as_rules("wordhunt").length_points
    assert [points(length) for length in range(2, 11)] == [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]


def test_no_path_crosses_a_hole():
    assert solve(".xxx. xxaxx xc.tx xxxxx .xxx.", ["cat", "act"]).words == ("CAT",)


def test_a_word_counts_once_whatever_its_paths():
    assert [(play.word, play.score) for play in solve("to ol", ["tool"])] == [("TOOL", 400)]


def test_the_qu_tile_is_an_option_and_counts_as_two_letters():
    assert solve("qi tx", ["quit", "qit"]).words == ("QIT",)
    plays = solve("qi tx", ["quit", "qit"], qu=True)
    assert [(play.word, play.score, len(play.path)) for play in plays] == [("QUIT", 400, 3)]


def test_plays_come_best_first_and_then_by_alphabet():
    assert solve("ca ts", ["cat", "act", "scat", "cats"]).words == ("CATS", "SCAT", "ACT", "CAT")


def test_obscure_words_are_marked_and_can_be_left_out():
    plays = solve("dtio fors npat lfin")
    assert not plays["rain"].obscure
    assert any(play.obscure for play in plays)
    assert solve(plays.board, common=True) == plays.where(lambda play: not play.obscure)


def test_words_of_the_users_list_are_marked():
    lexicon = Lexicon(["cats", "tcas", "dogs"])
    assert [(play.word, play.obscure) for play in solve("ca ts", lexicon)] == [
        ("CATS", False),
        ("TCAS", True),
    ]


def test_the_users_edits_apply():
    edits.remove("cats", game="wordhunt")
    edits.add("tcas")
    plays = solve("ca ts")
    assert "TCAS" in plays
    assert "CATS" not in plays


def test_a_reading_stands_for_its_board():
    assert solve(SimpleNamespace(board=Board.parse("ca ts"))) == solve("ca ts")


def test_a_spellcast_board_is_refused(caplog):
    with pytest.raises(InputError, match="rows"):
        solve(spellcast.Board.parse("abcde fghij klmno pqrst uvwxy", dl="A1"))
    assert not caplog.messages


@pytest.mark.parametrize("min_length", [0, -1, 3.5, "4"])
def test_a_bad_minimum_length_is_refused(min_length):
    with pytest.raises(InputError, match="minimum length"):
        solve("ca ts", min_length=min_length)


def test_words_under_three_letters_can_be_listed_but_never_score():
    plays = solve("ca ts", ["a", "at", "cat"], min_length=1)
    assert [(play.word, play.score) for play in plays] == [("CAT", 100), ("AT", 0), ("A", 0)]


def test_another_game_s_board_gets_word_hunt_s_points_and_a_note(caplog):
    assert solve(grid.Board.parse("ca ts", tw="A1"), ["cats"]).total == 400
    assert caplog.messages[0].startswith("This board is not Word Hunt's") and len(caplog.messages) == 1


def test_a_round_on_another_game_s_board_gets_the_note_too(caplog):
    assert wb.wordhunt.Game.new(grid.Board.parse("ca ts", tw="A1"), ["cats"]).play("cats").score == 400
    assert caplog.messages[0].startswith("This board is not Word Hunt's")


def test_rows_may_come_from_a_generator():
    assert solve((row for row in ["ca", "ts"]), ["cats"]).total == 400


@pytest.mark.parametrize("door", [wb, wb.wordhunt])
@pytest.mark.parametrize("board", [Board.parse("ai tx", qu=True), Board(rows=("AI", "TX"), qu=True)])
def test_a_board_with_no_q_yet_keeps_the_qu_option(door, board):
    assert board.qu
    changed = board.with_letter("A1", "q")
    assert (changed["A1"], door.solve(changed, ["quit", "qit"]).words) == ("QU", ("QUIT",))
    assert door.total_scores([Board.parse("ai tx"), changed], ["quit"]).tolist() == [0, 400]
    assert door.climb(board, ["quit"]).total == 400


def test_a_qu_tile_is_the_same_however_it_was_typed():
    board = Board.parse("qi tx", qu=True).with_letter("B2", "e")
    assert (board, board["A1"], board.rows) == (grid.Board.parse("(qu)i te"), "QU", ("QI", "TE"))
    assert survey(5, ["quit"], shape="2x2", qu=True).rank("qi tx").total == 400


@pytest.mark.parametrize("shape", ["4x4", "donut"])
def test_every_door_deals_the_same_board(shape):
    games = [
        wb.wordhunt.Game.new(shape=shape, seed=1),
        wb.practice.Game.new(shape=shape, seed=1),
        wb.WordHuntGame(shape=shape, seed=1).game,
        wb.PracticeGame(shape=shape, seed=1).game,
    ]
    assert {game.board for game in games} == {wb.deal(shape=shape, seed=1)}


def test_its_survey_and_its_climb_are_the_general_ones():
    assert survey(500, seed=1).totals.tolist() == wb.survey(500, seed=1).totals.tolist()
    assert wb.wordhunt.climb(shape="2x2", seed=1) == wb.climb(shape="2x2", seed=1)


def test_later_boards_keep_the_qu_option():
    widget = wb.WordHuntGame("qi tx", qu=True)
    act(widget, "deal")
    assert widget.game.rules.qu and len(widget.game.board.cells) == 16


def test_a_dealt_board_brings_its_language_by_either_door():
    board = wb.deal(language="es", seed=1, holding="año")
    assert "AÑO" in solve(board) and solve(board) == wb.solve(board)
    assert (
        wb.wordhunt.total_scores([board]).tolist()
        == wb.total_scores([board]).tolist()
        == [solve(board).total]
    )
