import inspect
from types import SimpleNamespace

import pytest
from workbench.wordhunt.search import search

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


def test_words_of_the_users_list_are_marked_without_ranking_the_whole_list():
    lexicon = Lexicon(["cats", "tcas", "dogs"])
    assert [(play.word, play.obscure) for play in solve("ca ts", lexicon)] == [
        ("CATS", False),
        ("TCAS", True),
    ]
    assert "rarities" not in vars(lexicon)


def test_the_users_edits_apply():
    edits.remove("cats", game="wordhunt")
    edits.add("tcas")
    plays = solve("ca ts")
    assert "TCAS" in plays
    assert "CATS" not in plays


def test_a_reading_stands_for_its_board():
    assert solve(SimpleNamespace(board=Board.parse("ca ts"))) == solve("ca ts")


def test_a_spellcast_board_is_refused():
    with pytest.raises(InputError, match="rows"):
        solve(spellcast.Board.parse("abcde fghij klmno pqrst uvwxy"))


@pytest.mark.parametrize("min_length", [0, -1, 3.5, "4", None])
def test_a_bad_minimum_length_is_refused(min_length):
    with pytest.raises(InputError, match="minimum length"):
        solve("ca ts", min_length=min_length)


def test_words_under_three_letters_can_be_listed_but_never_score():
    plays = solve("ca ts", ["a", "at", "cat"], min_length=1)
    assert [(play.word, play.score) for play in plays] == [("CAT", 100), ("A", 0), ("AT", 0)]


def test_a_board_keeps_its_letters_and_its_option():
    board = Board(("QI", "TX"), qu=True).with_letter("B2", "e")
    assert (board, board["A1"], str(board)) == (Board(("QI", "TE"), True), "Q", "QI TE")
    assert solve(board).board.qu and {board} == {grid.Board.parse("(qu)i te")}


def test_the_qu_option_tells_boards_apart_even_with_no_q():
    assert len({Board.parse("ca ts"), Board.parse("ca ts", qu=True)}) == 2


def test_results_have_word_hunt_s_own_kind_of_board():
    general = grid.solve("qi tx", ["quit"], rules="wordhunt").board
    assert (general.qu, general.with_qu().qu, grid.deal("boggle", shape="1x1").qu) == (False, True, True)
    ranked = survey(5, ["quit"], shape="2x2", qu=True).rank("qi tx")
    for board in (solve(general, ["quit"], qu=True).board, ranked.board):
        assert repr(board) == "<Word Hunt board QI TX, with QU>"


def test_another_game_s_board_gets_word_hunt_s_points_and_a_note(caplog):
    assert solve(grid.Board.parse("ca ts", tw="A1"), ["cats"]).total == 400
    assert caplog.messages[0].startswith("This board is not Word Hunt's") and len(caplog.messages) == 1


def test_the_plain_search_is_where_the_first_release_s_notebook_reads_it():
    assert "def extend(" in inspect.getsource(search)
    assert list(search(Board.parse("ca ts"), Lexicon(["cat", "cats"]), 4))[-1].total == 400
