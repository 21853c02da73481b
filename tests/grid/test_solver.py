from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import Cell, InputError, Lexicon, spellcast
from workbench.grid.scoring import points
from workbench.grid.search import search
from workbench.lexicon import edits
from workbench.wordhunt import Board, solve


@st.composite
def boards(draw, letters):
    height = draw(st.integers(1, 10))
    width = draw(st.integers(1, 64 // height))
    row = st.text(letters + ".", min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=height, max_size=height).filter(lambda rows: "".join(rows).strip(".")))
    return Board(tuple(rows), qu=draw(st.booleans()))


def assert_as_plain_python(board, lexicon, min_length=3):
    expected = {
        step.letters: step.path for step in search(board, lexicon, min_length) if step.outcome == "word"
    }
    plays = solve(board, lexicon, min_length=min_length)
    assert len(plays) == len(expected)
    assert {play.word: play.path for play in plays} == expected


@given(boards("AQUZ"), st.lists(st.text("AQUZ", min_size=1, max_size=5)), st.integers(1, 5))
def test_the_kernel_agrees_with_plain_python_on_any_shape_and_list(board, words, min_length):
    assert_as_plain_python(board, Lexicon(words), min_length)


@given(boards("AEINQRSTU"))
def test_the_kernel_agrees_with_plain_python_in_english(board):
    assert_as_plain_python(board, Lexicon.default())


@pytest.mark.parametrize(
    "rows", ["PERS LATG SINE TERS", "LIGDR MANES IETIL DSRAC SEPES", "SERATIN" * 7 + "PLEASANTREDOING"]
)
def test_dense_boards_overflow_no_queue(rows):
    assert_as_plain_python(Board.parse(rows), Lexicon.default())


def test_a_word_can_use_all_64_tiles():
    word = "ABCDEFGHIJKLMNOP" * 4
    assert solve(Board((word,)), [word])[0].path == tuple(Cell(0, column) for column in range(64))


def test_points_follow_length():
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
